// A write through the address of a fixed, locked or pinned object shows in its fields.
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Kiln;

class Status { public int Value; }
class Counter { public int Value = 0; }
class Locked { public int Value; }
class LockedChild : Locked;

static unsafe class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Overwrite(Status status, int* address) { status.Value = 1; *address = 2; return status.Value; }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Overwrite(Locked locked, int* address) { locked.Value = 1; *address = 3; return locked.Value; }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Count(Counter counter, int* address)
    {
        int sum = 0;
        for (int i = 0; i < 4; i++) { sum += counter.Value; ++*address; }
        return sum;
    }

    static void Main()
    {
        Status status = Fixed.New(() => new Status());
        Console.WriteLine(Overwrite(status, (int*)Fixed.AddressOf(status)));

        var locked = new LockedChild();
        MemoryLock.Lock(locked);
        Console.WriteLine(Overwrite(locked, (int*)MemoryLock.AddressOf(locked)));

        var counter = new Counter();
        Console.WriteLine(Count(counter, (int*)GCHandle.Alloc(counter, GCHandleType.Pinned).AddrOfPinnedObject()));
    }
}
