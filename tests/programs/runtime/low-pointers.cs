// An access at or just above null throws, at every level.
using System;
using System.Runtime.CompilerServices;
using System.Threading;

static unsafe class Program
{
    static volatile int zero = 0;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static int* At(int address) => (int*)(zero + address);

    static void Try(string name, Action access)
    {
        try { access(); }
        catch (NullReferenceException) { Console.WriteLine(name); }
    }

    static void Main()
    {
        Try("load", () => Console.WriteLine(*At(8)));
        Try("store", () => *At(64) = 1);
        Try("element", () => Console.WriteLine(At(0)[zero + 3]));
        Try("atomic", () => Interlocked.Increment(ref *At(0)));
        Try("initblk", () => Unsafe.InitBlock(At(0), 1, (uint)zero + 100));
        Try("cpblk", () => { long to; Unsafe.CopyBlock(&to, At(0), (uint)zero + 8); });
    }
}
