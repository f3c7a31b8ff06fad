// targets: all
// stress: 3
// References that the optimiser moves into vectors, registers and loop pointers must follow a collection.
using System;
using System.Runtime.CompilerServices;

sealed class Cell(int value)
{
    public readonly int Value = value;
}

sealed class Quad
{
    public Cell A, B, C, D;
}

static class Program
{
    const MethodImplOptions Keep = MethodImplOptions.NoInlining;

    [MethodImpl(Keep)] static int Churn() => new int[Environment.TickCount & 3].Length & 0;

    [MethodImpl(Keep)]
    static void CopyFields(Quad to, Quad from)
    {
        Cell a = from.A, b = from.B, c = from.C, d = from.D;
        to.A = a; to.B = b; to.C = c; to.D = d;
    }

    [MethodImpl(Keep)]
    static void SwapAcrossCall(Quad to, Quad from)
    {
        Cell a = from.A, b = from.B, c = from.C, d = from.D;
        Churn();
        to.A = b; to.B = a; to.C = d; to.D = c;
    }

    [MethodImpl(Keep)]
    static void CopyElements(Cell[] to, Cell[] from)
    {
        for (int i = 0; i < to.Length; i++)
            to[i] = from[i];
    }

    [MethodImpl(Keep)]
    static void CopyMarked(Cell[] to, Cell[] from, long[] marks)
    {
        for (int i = 0; i < to.Length; i++)
            if (marks[i] != 0)
                to[i] = from[i];
    }

    [MethodImpl(Keep)]
    static long WalkBackwards(long[] values)
    {
        long sum = 0;
        ref long at = ref values[values.Length - 1];
        for (int i = values.Length; i > 0; i--, at = ref Unsafe.Add(ref at, i > 0 ? -1 : 0))
            sum = sum * 3 + at + Churn();
        return sum;
    }

    [MethodImpl(Keep)]
    static int ManyAcrossThrow(int n)
    {
        Cell a = new(1), b = new(2), c = new(3), d = new(4), e = new(5), f = new(6), g = new(7), h = new(8);
        try { n = Use(a, b, c, d, e, f, g, h) / n; }
        catch (DivideByZeroException) { n = Use(h, g, f, e, d, c, b, a); }
        return n + Use(a, c, e, g, b, d, f, h);
    }

    [MethodImpl(Keep)]
    static int Use(Cell a, Cell b, Cell c, Cell d, Cell e, Cell f, Cell g, Cell h) =>
        Churn() + Show([a, b, c, d, e, f, g, h]);

    static int Show(Cell[] cells)
    {
        int digits = 0;
        foreach (Cell cell in cells)
            digits = digits * 10 + (cell?.Value ?? 0);
        return digits;
    }

    static Cell[] Young(int count)
    {
        var cells = new Cell[count];
        for (int i = 0; i < count; i++)
            cells[i] = new Cell(i % 9 + 1);
        return cells;
    }

    static void Main()
    {
        Quad old = new(), other = new();
        Cell[] all = new Cell[70], some = new Cell[70];
        long[] marks = new long[70];
        for (int i = 0; i < marks.Length; i++)
            marks[i] = i % 3;
        GC.Collect();
        CopyFields(old, new Quad { A = new(1), B = new(2), C = new(3), D = new(4) });
        SwapAcrossCall(other, new Quad { A = new(5), B = new(6), C = new(7), D = new(8) });
        CopyElements(all, Young(70));
        CopyMarked(some, Young(70), marks);
        GC.Collect(0);
        Console.WriteLine(Use(old.A, old.B, old.C, old.D, other.A, other.B, other.C, other.D));
        Console.WriteLine(Show(all));
        Console.WriteLine(Show(some));
        Console.WriteLine(WalkBackwards(marks));
        Console.WriteLine(ManyAcrossThrow(0));
        Console.WriteLine(ManyAcrossThrow(7));
    }
}
