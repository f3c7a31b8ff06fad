// Loops whose loads are made ahead of time, but not before what makes them safe.
// levels: default
using System;
using System.Runtime.CompilerServices;

class Row { public double[] Cells = new double[1]; }
class Stranger { public long Bits = 0x7654321000; }

static class Program
{
    static readonly int[] shared = new int[2];

    // The array is in the frame, and has no length before the first turn.
    [MethodImpl(MethodImplOptions.NoInlining)]
    static int UseScratch(int[] data, int count, bool isShared)
    {
        int sum = 0;
        for (int i = 0; i < count; i++)
        {
            int[] scratch = isShared ? shared : new int[4];
            scratch[data[i] & 3] = i;
            sum += scratch.Length + scratch[(i * i) & 3];
        }
        return sum;
    }

    // A later turn's row may be of another class.
    [MethodImpl(MethodImplOptions.NoInlining)]
    static void StoreSums(double[] terms, object[] rows)
    {
        for (int i = 0; i < rows.Length; i++)
        {
            double sum = 0;
            for (int k = 0; k < terms.Length; k++)
                sum += terms[k] * i;
            ((Row)rows[i]).Cells[0] = sum;
        }
    }

    static void Main(string[] args)
    {
        Console.WriteLine(UseScratch(new[] { 1, 1, 3, 1, 1, 0 }, 6 - args.Length, false));
        var last = new Row();
        try { StoreSums(new[] { 1.0, 2, 3 }, new object[] { new Row(), last, new Stranger(), last, last }); }
        catch (InvalidCastException) { Console.WriteLine("cast fails after " + (int)last.Cells[0]); }
    }
}
