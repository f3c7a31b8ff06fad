// The standard ways to hold an object still, or to watch it die.

using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

static unsafe class Program
{
    static void Main()
    {
        // A short pin costs one store. Everything else stays free to move.
        var buffer = new byte[16];
        fixed (byte* bytes = buffer)
        {
            GC.Collect();
            bytes[0] = 42;
        }
        Console.WriteLine($"written through a pointer: {buffer[0]}");

        // A long pin outlives the method that made it.
        GCHandle pin = GCHandle.Alloc(new byte[16], GCHandleType.Pinned);
        nint address = pin.AddrOfPinnedObject();
        GC.Collect();
        Console.WriteLine($"still at its address: {pin.AddrOfPinnedObject() == address}");
        pin.Free();

        WeakReference watcher = MakeAndDrop();
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Console.WriteLine($"alive: {watcher.IsAlive}");
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static WeakReference MakeAndDrop() => new(new Resource());
}

class Resource
{
    ~Resource() => Console.WriteLine("finalized");
}
