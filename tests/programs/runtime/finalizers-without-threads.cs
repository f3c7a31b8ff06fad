// A program that starts no thread still has its finalizers run, apart from its own state.
// targets: x86_64-linux i386-none
// levels: default
// stress: 1000
using System;
using System.Threading;

class Mortal
{
    public static readonly object Gate = new object();
    public static volatile bool IsBusy;
    public static volatile int Finalized, Intrusions;
    public static int Balance;
    [ThreadStatic] public static string Owner;

    ~Mortal()
    {
        lock (Gate)
        {
            if (IsBusy || Owner != null)
                Intrusions++;
            Interlocked.Increment(ref Balance);
            Finalized++;
        }
    }
}

static class Program
{
    static object litter;

    static void Abandon()
    {
        for (int i = 0; i < 10; i++)
            litter = new Mortal();
        litter = null;
    }

    static void Main()
    {
        Mortal.Owner = "main";
        lock (Mortal.Gate)
        {
            Mortal.IsBusy = true;
            Abandon();
            GC.Collect();
            for (int i = 0; i < 1000; i++)
                litter = new byte[1000];
            Mortal.IsBusy = false;
        }
        while (Mortal.Finalized == 0)
        {
            Interlocked.Increment(ref Mortal.Balance);
            litter = new byte[1000];
            Interlocked.Decrement(ref Mortal.Balance);
        }
        Console.WriteLine("counted: " + (Mortal.Balance > 0));
        Console.WriteLine("intrusions: " + Mortal.Intrusions + ", owner: " + Mortal.Owner);
    }
}
