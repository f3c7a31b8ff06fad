// Loops whose loads are made ahead of time, but not before what makes them safe.
// levels: default
using System;
using System.Runtime.CompilerServices;

class Row { public double[] Cells = new double[1]; }
struct Entry { public long Weight; public int[] Totals, Counts; }
class Table { public int Width; public double[] Sums; }
class Stranger { public long Bits = 0x7654321000; }

// The two fields have one name, but only the second has its address taken.
class Ledger { public class Node { public int Count; } }
class Tally { public class Node { public int Count; } }

static class Program
{
    static readonly int[] shared = new int[2];
    static object neighbour;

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

    // Only the inner loop's test shows that the table is there.
    [MethodImpl(MethodImplOptions.NoInlining)]
    static void SumRows(double[] terms, Table table, int count)
    {
        for (int i = 0; i < count; i++)
        {
            double sum = 0;
            for (int k = 0; k < table.Width; k++)
                sum += terms[i + k];
            table.Sums[i] = sum;
        }
    }

    // Only the checks of a varying index show that the grid has a first entry.
    [MethodImpl(MethodImplOptions.NoInlining)]
    static long Weigh(string[] words, Entry[,] grid)
    {
        long sum = 0;
        for (int i = 0; i < words.Length; i++)
            sum += grid[words[i].Length, words[i].Length].Weight + grid[0, 0].Counts[i];
        return sum;
    }

    // One branch tests both what varies and what does not.
    [MethodImpl(MethodImplOptions.NoInlining)]
    static int SumUpTo(int[] items, int count, int stop)
    {
        int sum = 0;
        for (int i = 0; i < count; i++)
        {
            if (items == null | i == stop)
                throw new InvalidOperationException();
            sum += items[i];
        }
        return sum;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static int SumCounts(Ledger.Node start, Tally.Node node, ref int count, int turns)
    {
        int sum = start.Count;
        for (int i = 0; i < turns; i++)
        {
            count += i;
            sum += node.Count;
        }
        return sum;
    }

    // Only the end of the inner loop shows that there are places.
    [MethodImpl(MethodImplOptions.NoInlining)]
    static void SumWhileNull(double[] terms, int[] places, double[] sums)
    {
        for (int i = 0; i < sums.Length; i++)
        {
            double sum = i;
            for (int k = 0; places == null; k++)
                sum += terms[k];
            sums[places[i]] = sum;
        }
    }

    // Only the end of the inner loop shows that the count is not negative.
    [MethodImpl(MethodImplOptions.NoInlining)]
    static void SumExactly(double[] terms, Row[] rows, int count, int turns)
    {
        int rowCount = rows.Length;
        for (int i = 0; i < turns; i++)
        {
            double sum = i;
            for (int k = 0; k != count; k++)
                sum += terms[k];
            if (count >= rowCount)
                throw new InvalidOperationException();
            rows[count].Cells[i] = sum;
        }
    }

    // The step is positive on paper, but the counter wraps and never gets to the end.
    [MethodImpl(MethodImplOptions.NoInlining)]
    static long SumByHalfTurns(int[] items, int start, int end)
    {
        long sum = 0;
        for (int i = start, j = 0; i < end; i -= int.MinValue)
            sum += items[j++];
        return sum;
    }

    static void Main(string[] args)
    {
        Console.WriteLine(UseScratch(new[] { 1, 1, 3, 1, 1, 0 }, 6 - args.Length, false));
        var last = new Row();
        try { StoreSums(new[] { 1.0, 2, 3 }, new object[] { new Row(), last, new Stranger(), last, last }); }
        catch (InvalidCastException) { Console.WriteLine("cast fails after " + (int)last.Cells[0]); }
        var table = new Table { Width = args.Length, Sums = new double[args.Length] };
        try { SumRows(new double[9], args.Length > 0 ? table : null, args.Length + 8); }
        catch (NullReferenceException) { Console.WriteLine("no table"); }
        var empty = new Entry[args.Length, args.Length];
        neighbour = new Stranger();
        try { Console.WriteLine(Weigh(new[] { "a", "bc" }, empty)); }
        catch (IndexOutOfRangeException) { Console.WriteLine("no entry"); }
        try { Console.WriteLine(SumUpTo(args.Length > 0 ? shared : null, args.Length + 2, args.Length + 1)); }
        catch (InvalidOperationException) { Console.WriteLine("no items"); }
        var node = new Tally.Node();
        Console.WriteLine(SumCounts(new Ledger.Node { Count = args.Length }, node, ref node.Count, args.Length + 10));
        try { SumWhileNull(new double[9], args.Length > 0 ? shared : null, new double[9]); }
        catch (IndexOutOfRangeException) { Console.WriteLine("no places"); }
        try { SumExactly(new double[9], new[] { last }, args.Length - 1000000000, args.Length + 8); }
        catch (IndexOutOfRangeException) { Console.WriteLine("no such count"); }
        try { Console.WriteLine(SumByHalfTurns(new int[9], args.Length, args.Length + 5)); }
        catch (IndexOutOfRangeException) { Console.WriteLine("no end"); }
    }
}
