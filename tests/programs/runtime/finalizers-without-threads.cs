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
    [ThreadStatic] public static string Owner;

    ~Mortal()
    {
        lock (Gate)
        {
            if (IsBusy || Owner != null)
                Intrusions++;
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
            litter = new byte[1000];
        Console.WriteLine("intrusions: " + Mortal.Intrusions + ", owner: " + Mortal.Owner);
    }
}
