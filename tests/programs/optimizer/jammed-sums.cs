// Sums that are made for several turns of an outer loop at once, where that must not show: with
// a result that is also an operand, with rows that are short or missing, and with early exits.
using System;
using System.Runtime.CompilerServices;

static class Program
{
    static uint seed = 1;

    static double[] Row(int length)
    {
        var row = new double[length];
        for (int i = 0; i < length; i++)
            row[i] = (seed = (seed * 1664525) + 1013904223) / 4e9 - 0.5;
        return row;
    }

    static double[][] Matrix(int size)
    {
        var rows = new double[size][];
        for (int i = 0; i < size; i++)
            rows[i] = Row(size);
        return rows;
    }

    static void Main()
    {
        foreach (int size in new[] { 0, 1, 3, 4, 5, 8, 11 })
        {
            for (int twist = 0; twist < 8; twist++)
            {
                double[][] left = Matrix(size), right = Matrix(size), product = Matrix(size);
                double[] vector = Row(size), image = Row(size);
                if (size > 2)
                {
                    if (twist == 1) product = left;
                    if (twist == 2) product[1] = right[size - 1];
                    if (twist == 3) right[1] = Row(size - 2);
                    if (twist == 4) product[1] = Row(size - 1);
                    if (twist == 5) left[size - 1] = null;
                    if (twist == 6) image = vector;
                    if (twist == 7) image = left[2];
                }
                long hash = 0;
                try
                {
                    hash = Nearest(left, vector, size, 0.1 * twist);
                    Apply(left, vector, image, size);
                    Multiply(left, right, product, size);
                }
                catch (Exception e)
                {
                    hash += e is NullReferenceException ? 1000 : 2000;
                }
                hash = Mix(hash, image);
                foreach (double[] row in product)
                    hash = Mix(hash, row);
                Console.Write(hash + " ");
            }
            Console.WriteLine();
        }
    }

    static long Mix(long hash, double[] values)
    {
        foreach (double value in values)
            hash = (hash * 31) + BitConverter.DoubleToInt64Bits(value);
        return hash;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Multiply(double[][] left, double[][] right, double[][] product, int size)
    {
        for (int i = 0; i < size; i++)
        {
            for (int j = 0; j < size; j++)
            {
                double sum = 0;
                for (int k = 0; k < size; k++)
                    sum += left[i][k] * right[k][j];
                product[i][j] = sum;
            }
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Apply(double[][] matrix, double[] vector, double[] image, int size)
    {
        for (int i = size - 1; i >= 0; i--)
        {
            double sum = vector[i], squares = 0;
            for (int k = 0; k < size; k++)
            {
                sum -= matrix[i][k] * vector[k];
                squares += vector[k] * vector[k];
            }
            double gain = sum > 0 ? sum : squares;
            image[i] += gain;
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Nearest(double[][] points, double[] target, int size, double closeEnough)
    {
        int best = -1;
        double least = double.MaxValue;
        for (int i = 0; i < size - 1; i++)
        {
            double distance = 0;
            for (int k = 0; k < size; k++)
                distance += (points[i][k] - target[k]) * (points[i][k] - target[k]);
            if (distance < least)
            {
                (best, least) = (i, distance);
                if (distance < closeEnough)
                    break;
            }
        }
        return best;
    }
}
