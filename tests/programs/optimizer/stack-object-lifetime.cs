// An object in the frame keeps what it refers to for as long as it is used, and no longer.
// levels: default
using System;
using System.Runtime.CompilerServices;

sealed class Holder
{
    public object Held;
    public int Visits;
}

static class Program
{
    static WeakReference watched;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Fill(Holder holder) => watched = new WeakReference(holder.Held = new int[100]);

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Visit(Holder holder) => holder.Visits += ((int[])holder.Held).Length;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Report(string when)
    {
        GC.Collect();
        Console.WriteLine(when + ": " + watched.IsAlive);
    }

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    static void Main(string[] args)
    {
        var first = new Holder();
        Fill(first);
        Report("before a use");
        Visit(first);
        Report("after the last use");

        var second = new Holder();
        Fill(second);
        for (int turn = args.Length; turn < 2; turn++)
        {
            Visit(second);
            Report("in a loop");
        }
        Report("after the loop");

        var third = new Holder();
        Fill(third);
        try
        {
            Visit(third);
            Report("before a handler's use");
            Console.WriteLine(args[0]);
        }
        catch (IndexOutOfRangeException)
        {
            Visit(third);
        }
        Report("after the handler");
    }
}
