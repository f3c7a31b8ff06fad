// A header holds a hash code or a lock; both together, or deep nesting, need a sync block.
// targets: x86_64-linux i386-none
// levels: default
// stress: 50
using System;
using System.Runtime.CompilerServices;
using System.Threading;

static class Program
{
    static void Main()
    {
        var objects = new object[300];
        var hashes = new int[objects.Length];
        int wrong = 0;
        for (int i = 0; i < 20000; i++)
        {
            int at = i % objects.Length;
            if (objects[at] != null && RuntimeHelpers.GetHashCode(objects[at]) != hashes[at])
                wrong++;
            object fresh = objects[at] = new object();
            if (i % 2 == 0)
                hashes[at] = fresh.GetHashCode();
            lock (fresh)
            {
                if (i % 2 == 1)
                    hashes[at] = fresh.GetHashCode();
                wrong += Monitor.IsEntered(fresh) ? 0 : 1;
            }
            wrong += Monitor.IsEntered(fresh) ? 1 : 0;
        }
        Console.WriteLine("wrong: " + wrong);

        object deep = new object();
        for (int i = 0; i < 10000; i++)
            Monitor.Enter(deep);
        GC.Collect();
        Console.WriteLine("waited: " + Monitor.Wait(deep, 1));
        int exits = 0;
        try { for (;; exits++) Monitor.Exit(deep); }
        catch (SynchronizationLockException) { Console.WriteLine("exits: " + exits); }

        lock ("a literal")
            Console.WriteLine(RuntimeHelpers.GetHashCode("a literal") == RuntimeHelpers.GetHashCode("a literal"));
    }
}
