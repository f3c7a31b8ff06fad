// Jagged and rectangular arrays: matrix products, and heat spreading over a plate.
const int Order = 400, Side = 300;

double[][] a = Fill(3), b = Fill(5);
for (int i = 0; i < 6; i++)
    a = Multiply(a, b);
Console.WriteLine((long)(a[Order / 2][Order / 3] * 1e12));

double[,] plate = new double[Side, Side], next = new double[Side, Side];
for (int x = 0; x < Side; x++)
    plate[0, x] = next[0, x] = 100;
for (int step = 0; step < 1500; step++)
{
    Spread(plate, next);
    (plate, next) = (next, plate);
}
Console.WriteLine((long)(plate[20, Side / 2] * 1e12));

static double[][] Fill(int seed)
{
    var matrix = new double[Order][];
    for (int i = 0; i < Order; i++)
    {
        matrix[i] = new double[Order];
        for (int j = 0; j < Order; j++)
            matrix[i][j] = (i * seed + j * j) % 17 / (8.0 * Order);
    }
    return matrix;
}

static double[][] Multiply(double[][] left, double[][] right)
{
    var product = new double[left.Length][];
    for (int i = 0; i < left.Length; i++)
    {
        double[] row = product[i] = new double[right[0].Length];
        for (int k = 0; k < right.Length; k++)
        {
            double factor = left[i][k];
            for (int j = 0; j < row.Length; j++)
                row[j] += factor * right[k][j];
        }
    }
    return product;
}

static void Spread(double[,] from, double[,] to)
{
    for (int y = 1; y < from.GetLength(0) - 1; y++)
    {
        for (int x = 1; x < from.GetLength(1) - 1; x++)
            to[y, x] = 0.25 * (from[y - 1, x] + from[y + 1, x] + from[y, x - 1] + from[y, x + 1]);
    }
}
