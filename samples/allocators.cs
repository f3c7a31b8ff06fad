// Ordinary classes in memory that the program manages.

using System;
using Kiln;

using (var pool = new FreeListAllocator())
{
    int number = 7;
    Connection first = pool.Alloc(() => new Connection("client " + number));
    pool.Alloc(() => new Connection("server"));

    // The collector leaves the object where it is, and still keeps its name alive.
    GC.Collect();
    pool.Free(first);
    Console.WriteLine($"{pool.Count} left for the pool to free");
}

using var frame = new ArenaAllocator();
for (int tick = 0; tick < 2; tick++)
{
    frame.Alloc(() => new Connection("of tick " + tick));
    frame.Reset();
}

class Connection(string name) : IDisposable
{
    public void Dispose() => Console.WriteLine("closing " + name);
}
