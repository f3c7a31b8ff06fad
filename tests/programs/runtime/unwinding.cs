// Callee-saved registers, frames of varying size and nested throws, across unwinding.
// targets: all
using System;
using System.Runtime.CompilerServices;

class Box(int value) { public int Value = value; }
class Carrier(Box box) : Exception { public Box Box = box; }

static unsafe class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static Box Make(int value) => new Box(value);

    // Each level keeps its own references in the same registers.
    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Descend(int depth, int catchAt)
    {
        Box a = Make(depth), b = Make(depth * 10), c = Make(depth * 100), d = Make(depth * 1000);
        if (depth == 0)
            throw new Carrier(Make(7));
        int below = depth == catchAt ? Guard(depth - 1) : Descend(depth - 1, catchAt);
        return below + a.Value + b.Value + c.Value + d.Value;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Guard(int depth)
    {
        try { return Descend(depth, -1); }
        catch (Carrier carrier) { return carrier.Box.Value; }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static int WithStackalloc(int count)
    {
        Box kept = Make(count);
        int* numbers = stackalloc int[count];
        for (int i = 0; i < count; i++)
        {
            try { Wide(kept, 1, 2, 3, 4, 5, 6, 7, Make(i)); }
            catch (Carrier carrier) { numbers[i] = carrier.Box.Value; }
        }
        int sum = kept.Value;
        for (int i = 0; i < count; i++)
            sum += numbers[i];
        return sum;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Wide(Box first, long a, long b, long c, long d, long e, long f, long g, Box last)
    {
        Box sum = Make((int)(a + b + c + d + e + f + g));
        throw new Carrier(Make(first.Value + sum.Value + last.Value));
    }

    // Vector code wants this buffer aligned, on every target.
    [MethodImpl(MethodImplOptions.NoInlining)]
    static int WithFixedBuffer()
    {
        int* numbers = stackalloc int[48];
        for (int i = 0; i < 48; i++)
            numbers[i] = Guard(0) + i;
        int sum = 0;
        for (int i = 0; i < 48; i++)
            sum += numbers[i];
        return sum;
    }

    static bool ThrowsInside(Box box)
    {
        GC.Collect();
        return Guard(3) + box.Value == 12;
    }

    static int Rethrow(int depth)
    {
        try { return depth == 0 ? Descend(0, -1) : Rethrow(depth - 1); }
        catch (Carrier carrier) when (depth % 2 == 0) { carrier.Box = Make(carrier.Box.Value + 1); throw; }
    }

    static void Main()
    {
        Console.WriteLine(Descend(9, 5));
        Console.WriteLine(WithStackalloc(Make(50).Value));
        Console.WriteLine(WithFixedBuffer());

        Box outer = Make(5);
        try
        {
            try { Descend(2, -1); }
            finally { Console.WriteLine("finally " + Guard(2)); }
        }
        catch (Carrier) when (Descend(1, -1) == 0) { Console.WriteLine("a filter that throws is false"); }
        catch (Carrier carrier) when (ThrowsInside(outer)) { Console.WriteLine("caught " + carrier.Box.Value); }

        try { Rethrow(100); }
        catch (Carrier carrier) { Console.WriteLine("rethrown " + carrier.Box.Value); }

        int caught = 0;
        for (int i = 0; i < 300; i++)
        {
            Box box = i % 3 == 0 ? null : Make(i);
            try { outer.Value += box.Value; }
            catch (NullReferenceException) { caught++; }
        }
        Console.WriteLine(caught + " " + outer.Value);
    }
}
