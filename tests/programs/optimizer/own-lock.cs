// A lock made of atomics alone still orders the accesses around its calls.
// levels: default
using System;
using System.Runtime.CompilerServices;
using System.Threading;

struct Gate
{
    int state;
    public uint Noise;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static uint Mix(uint x) => (x * 31) ^ (x >> 7);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static uint MixWell(uint x) => Mix(Mix(Mix(Mix(Mix(Mix(Mix(Mix(x))))))));

    // It calls nothing, and is too long to be inlined.
    public void Enter()
    {
        while (Interlocked.CompareExchange(ref state, 1, 0) != 0)
            Noise = MixWell(MixWell(MixWell(MixWell(MixWell(MixWell(MixWell(MixWell(Noise))))))));
    }

    public void Exit() => Volatile.Write(ref state, 0);
}

static class Program
{
    static Gate gate, other;
    static int balance, hasRead;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static int ReadTwice()
    {
        int before = balance;
        hasRead = before + 1;
        gate.Enter();
        return balance - before;
    }

    static void Main()
    {
        other.Enter();
        gate.Enter();
        var reader = new Thread(() => Console.WriteLine(ReadTwice()));
        reader.Start();
        while (Volatile.Read(ref hasRead) == 0)
            Thread.Yield();
        balance = 7;
        gate.Exit();
        reader.Join();
    }
}
