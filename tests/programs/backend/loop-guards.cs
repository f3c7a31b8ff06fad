// targets: all
// stress: 997
// A loop whose checks are tried ahead must still throw in the right iteration, with the same stores done.
using System;
using System.Runtime.CompilerServices;

class Grid
{
    public int[] Cells;
    public int[][] Rows;
    public int Width;
}

static class Program
{
    const MethodImplOptions Keep = MethodImplOptions.NoInlining;
    static long total;

    [MethodImpl(Keep)] static void Up(int[] a, int from, int to, int k) { for (int i = from; i < to; i++) a[i + k] += i; }
    [MethodImpl(Keep)] static void UpTo(int[] a, int from, int to, int k) { for (int i = from; i <= to; i += 3) a[i - from + k] += 1; }
    [MethodImpl(Keep)] static void Down(int[] a, int from, int to, int k) { for (int i = from; i >= to; i -= 2) a[i + 1] += a[i] + k; }
    [MethodImpl(Keep)] static void Until(int[] a, int from, int to, int k) { for (int i = from; i != to; i--) a[k - i] ^= i; }
    [MethodImpl(Keep)] static void Stride(int[] a, int from, int to, int k) { for (int i = from, n = 0; i < to && n < 40; i += k, n++) a[i] += 2; }
    [MethodImpl(Keep)] static void Sieve(int[] a, int from, int to, int k) { if (k != 0) for (int i = from; i < to; i += k) a[i] += 3; }
    [MethodImpl(Keep)] static void Scaled(int[] a, int from, int to, int k) { for (int i = from; i < to && k != 0; i++) a[i * k + 2] -= 5; }
    [MethodImpl(Keep)] static void Bottom(int[] a, int from, int to, int k) { int i = from; do a[i] += k; while (++i < to); total += i; }
    [MethodImpl(Keep)] static void Unsigned(int[] a, int from, int to, int k) { for (uint i = (uint)from; i < (uint)to; i++) a[(int)i] += k; }
    [MethodImpl(Keep)] static void Two(int[] a, int from, int to, int k) { int j = k; for (int i = from; i < to; i++) a[j--] += a[i]; total += j; }

    [MethodImpl(Keep)]
    static void Fields(int[] a, int from, int to, int k)
    {
        Grid grid = k == 1 ? null : Make(a, k);
        Walk(grid, from, to, k);
    }

    [MethodImpl(Keep)]
    static Grid Make(int[] a, int k) => new Grid { Cells = k == 2 ? null : a, Rows = new[] { a, a, a, null }, Width = 4 };

    [MethodImpl(Keep)]
    static void Walk(Grid g, int from, int to, int row)
    {
        int i = from;
        try
        {
            for (; i < to; i++)
                g.Cells[row * g.Width + i] += g.Rows[row][i];
        }
        finally { total += i; }
    }

    static void Sweep(string name, Action<int[], int, int, int> loop)
    {
        int[] edges = { int.MinValue, -2, -1, 0, 1, 2, 3, 7, 15, 16, 17, int.MaxValue - 1, int.MaxValue };
        total = 0;
        foreach (int from in edges)
        foreach (int to in edges)
        foreach (int k in edges)
        {
            int[] a = new int[16];
            try { loop(from == 7 && to == 16 ? null : a, from, to, k); }
            catch (IndexOutOfRangeException) { total += 1000; }
            catch (NullReferenceException) { total += 7777; }
            foreach (int cell in a)
                total = total * 31 + cell;
        }
        Console.WriteLine(name + " " + total);
    }

    static void Main()
    {
        Sweep("up", Up);
        Sweep("up to", UpTo);
        Sweep("down", Down);
        Sweep("until", Until);
        Sweep("stride", Stride);
        Sweep("sieve", Sieve);
        Sweep("scaled", (a, from, to, k) => Scaled(a, from, to, k == int.MinValue ? 1 << 30 : k));
        Sweep("bottom", Bottom);
        Sweep("unsigned", Unsigned);
        Sweep("two", Two);
        Sweep("fields", Fields);
    }
}
