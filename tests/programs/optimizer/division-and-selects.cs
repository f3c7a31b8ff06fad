// Divisions by variables in loops, which go through doubles, and branches that become selects.
using System;
using System.Runtime.CompilerServices;

static class Program
{
    static readonly long[] Edges =
    [
        0, 1, -1, 2, -2, 3, 7, -7, 1000, 65537, int.MaxValue, int.MaxValue - 1, int.MinValue, int.MinValue + 1,
        uint.MaxValue, (1L << 52) - 1, (1L << 52) - 2, 1L << 52, (1L << 53) + 1, (1L << 26) + 1, long.MaxValue, long.MinValue,
    ];

    static void Main()
    {
        int[] ints = new int[Edges.Length];
        for (int i = 0; i < ints.Length; i++)
            ints[i] = (int)Edges[i];
        foreach (long divisor in Edges)
        {
            try
            {
                Console.WriteLine(Unsigned(ints, (uint)divisor) + " " + Wide(Edges, divisor) + " " + Signed(ints, (int)divisor));
            }
            catch (ArithmeticException e)
            {
                Console.WriteLine(e is DivideByZeroException ? "zero" : "overflow");
            }
        }

        int[] sorted = [int.MinValue, -5, -5, 0, 3, 8, 9, int.MaxValue];
        foreach (int key in ints)
            Console.Write(Search(sorted, key) + " ");
        Console.WriteLine(Least(Edges) + " " + Successors(ints));
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static long Signed(int[] values, int divisor)
    {
        int sum = 0;
        for (int i = 0; i < values.Length; i++)
            sum += values[i] / divisor * i ^ values[i] % divisor;
        return sum;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static long Unsigned(int[] values, uint divisor)
    {
        uint sum = 0;
        for (int i = 0; i < values.Length; i++)
            sum += (uint)values[i] / divisor * (uint)i ^ (uint)values[i] % divisor;
        return sum;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static long Wide(long[] values, long divisor)
    {
        long sum = 0;
        foreach (long value in values)
            sum = sum * 31 + value / divisor + value % divisor * 3 + (long)((ulong)value % (ulong)divisor);
        return sum;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Search(int[] values, int key)
    {
        int low = 0, high = values.Length - 1;
        while (low <= high)
        {
            int middle = (low + high) >> 1;
            int order = values[middle].CompareTo(key);
            if (order == 0)
                return middle;
            if (order < 0)
                low = middle + 1;
            else
                high = middle - 1;
        }
        return ~low;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Least(long[] values)
    {
        int best = 0, at = 0;
        long least = values[0];
        while (++at < values.Length)
        {
            long value = values[at];
            if (value.CompareTo(least) < 0)
                (best, least) = (at, value);
        }
        return best;
    }

    // The first addition cannot overflow, since its branch says so. The second can.
    [MethodImpl(MethodImplOptions.NoInlining)]
    static long Successors(int[] values)
    {
        long sum = 0;
        foreach (int value in values)
        {
            int bounded = value < 100 ? value + 1 : 0;
            sum += bounded + (value + 1 > value ? 1000L : 1L);
        }
        return sum;
    }
}
