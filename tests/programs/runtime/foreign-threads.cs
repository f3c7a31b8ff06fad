// Threads that C starts enter managed code, keep their statics, collect, and end.
// targets: linux
// levels: default
// stress: 100
using System;
using System.Runtime.InteropServices;

class Link(int value, Link next) { public int Value = value; public Link Next = next; }

static unsafe class Program
{
    [DllImport("libc")]
    static extern int pthread_create(nint* thread, nint attributes, delegate* unmanaged<nint, nint> run, nint argument);
    [DllImport("libc")]
    static extern int pthread_join(nint thread, nint* result);

    [ThreadStatic] static Link own;

    [UnmanagedCallersOnly]
    static nint Run(nint count)
    {
        for (int i = 0; i < count; i++)
            own = new Link(i, own);
        GC.Collect();
        nint sum = 0;
        for (Link link = own; link != null; link = link.Next)
            sum += link.Value;
        return sum;
    }

    static void Main()
    {
        var kept = new Link(42, null);
        nint* threads = stackalloc nint[4];
        long total = 0;
        for (int round = 0; round < 10; round++)
        {
            for (int i = 0; i < 4; i++)
                pthread_create(threads + i, 0, &Run, 500 + i);
            for (int i = 0; i < 4; i++)
            {
                nint result;
                pthread_join(threads[i], &result);
                total += result;
            }
        }
        Console.WriteLine(total + " " + kept.Value);
    }
}
