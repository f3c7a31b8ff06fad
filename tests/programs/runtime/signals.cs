// Events, semaphores and interruption.
// stdlib: dotnet
// levels: default
using System;
using System.Threading;

static class Program
{
    static void Interrupted(string name, Action wait)
    {
        var thread = new Thread(() =>
        {
            try { wait(); }
            catch (ThreadInterruptedException) { Console.WriteLine(name + " was interrupted"); }
        });
        thread.Start();
        Thread.Sleep(20);
        thread.Interrupt();
        thread.Join();
    }

    static void Main()
    {
        var first = new AutoResetEvent(false);
        var second = new Semaphore(2, 3);
        WaitHandle[] both = [first, second];
        Console.WriteLine(WaitHandle.WaitAll(both, 5) + " " + WaitHandle.WaitAny(both, 5));
        new Thread(() => first.Set()).Start();
        Console.WriteLine(WaitHandle.WaitAll(both) + " " + WaitHandle.WaitAny(both, 0));
        Console.WriteLine(second.Release(3));
        try { second.Release(); }
        catch (SemaphoreFullException) { Console.WriteLine("full"); }

        var reply = new AutoResetEvent(false);
        int turns = 0;
        var partner = new Thread(() => { for (int i = 0; i < 2000; i++) { first.WaitOne(); turns++; reply.Set(); } });
        partner.Start();
        for (int i = 0; i < 2000; i++) { turns++; first.Set(); reply.WaitOne(); }
        Console.WriteLine(turns);

        object gate = new object();
        Interrupted("Sleep", () => Thread.Sleep(Timeout.Infinite));
        Interrupted("WaitOne", () => first.WaitOne());
        Interrupted("Wait", () => { lock (gate) Monitor.Wait(gate); });
        lock (gate)
            Interrupted("Enter", () => Monitor.Enter(gate));
    }
}
