// Threads lock, wait, hash, throw and end while others collect.
// targets: linux
// levels: default
// stress: 200
using System;
using System.Runtime.CompilerServices;
using System.Threading;

class Link(int value, Link next) { public int Value = value; public Link Next = next; }

class Mortal
{
    public static int Finalized;
    ~Mortal() { lock (typeof(Mortal)) Finalized++; }
}

static class Program
{
    const int Threads = 4, Rounds = 3000;
    static readonly object queueLock = new object();
    static readonly object[] gates = new object[Rounds];
    static readonly int[] visits = new int[Rounds], hashes = new int[Rounds];
    static Link queue;
    static int queued, disagreements;
    static volatile bool done, isCalling, isRecording;
    static volatile object contested;
    static volatile int entries;
    [ThreadStatic] static Link own;

    static void Produce()
    {
        for (int i = 0; i < Rounds; i++)
        {
            own = new Link(i, own);
            int hash = i % 2 == 0 ? gates[i].GetHashCode() : 0;
            lock (gates[i])
            {
                hash = hash != 0 ? hash : gates[i].GetHashCode();
                if (visits[i]++ > 0 && hashes[i] != hash)
                    Interlocked.Increment(ref disagreements);
                hashes[i] = hash;
            }
            try { if (i % 10 == 0) throw new InvalidOperationException(); }
            catch (InvalidOperationException) { new Mortal(); }
        }
        for (Link link = own; link != null; link = link.Next)
        {
            lock (queueLock)
            {
                while (queued == 16)
                    Monitor.Wait(queueLock);
                queue = new Link(link.Value, queue);
                queued++;
                Monitor.PulseAll(queueLock);
            }
        }
    }

    // One thread keeps locking an object, while the other makes it need a sync block.
    static void InflateHeldLocks()
    {
        var locker = new Thread(() =>
        {
            for (object gate; (gate = contested) != null;)
                lock (gate)
                    entries++;
        });
        contested = new object();
        locker.Start();
        for (int i = 0; i < Rounds; i++)
        {
            object gate = contested = new object();
            for (int seen = entries, tries = 0; entries - seen < 2 && tries < 1000; tries++) { }
            int hash = gate.GetHashCode();
            lock (gate)
                disagreements += hash != gate.GetHashCode() ? 1 : 0;
        }
        contested = null;
        locker.Join();
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void ThrowIfDone()
    {
        isCalling = true;
        if (done)
            throw new InvalidOperationException();
    }

    // The call is also the branch that closes the loop.
    static void CallUntilDone()
    {
        try { while (true) ThrowIfDone(); }
        catch (InvalidOperationException) { }
    }

    // The counter is an index only in the first few turns.
    [MethodImpl(MethodImplOptions.NoInlining)]
    static void RecordFirstTurns(long[] first, long turns)
    {
        isRecording = true;
        for (long turn = 0; turn < turns; turn++)
        {
            if (done)
                break;
            if (turn < first.Length)
                first[turn] = turn;
        }
    }

    static void Main()
    {
        for (int i = 0; i < Rounds; i++)
            gates[i] = new object();
        // These loops allocate nothing, so only their polls let the others collect.
        Thread spinner = new Thread(() => { while (!done) { } }), caller = new Thread(CallUntilDone);
        spinner.Start();
        caller.Start();
        var recorder = new Thread(() => RecordFirstTurns(new long[9], long.MaxValue - queued));
        recorder.Start();
        while (!isCalling || !isRecording)
            Thread.Sleep(1);
        GC.Collect();
        done = true;

        var producers = new Thread[Threads];
        for (int i = 0; i < Threads; i++)
            (producers[i] = new Thread(Produce)).Start();
        long sum = 0;
        for (int i = 0; i < Threads * Rounds; i++)
        {
            lock (queueLock)
            {
                while (queue == null)
                    Monitor.Wait(queueLock);
                sum += queue.Value;
                queue = queue.Next;
                queued--;
                Monitor.PulseAll(queueLock);
            }
        }
        foreach (Thread producer in producers)
            producer.Join();
        spinner.Join();
        caller.Join();
        recorder.Join();
        InflateHeldLocks();
        GC.Collect();
        GC.WaitForPendingFinalizers();
        int total = 0;
        foreach (int count in visits)
            total += count;
        Console.WriteLine(sum + " " + total + " " + disagreements + " " + Mortal.Finalized);
    }
}
