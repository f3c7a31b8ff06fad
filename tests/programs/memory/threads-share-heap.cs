// Threads rewire one graph while minor collections, marking steps and compactions go on.
// stress: 200
// targets: linux
// levels: default

using System.Runtime.InteropServices;

var shared = new Cell?[20_000];
var threads = new Thread[4];
int faults = 0;
for (int t = 0; t < threads.Length; t++)
{
    var random = new Random(t);
    threads[t] = new Thread(() =>
    {
        for (int i = 0; i < 30_000; i++)
        {
            if (!Step(shared, random, i))
                Interlocked.Increment(ref faults);
        }
    });
    threads[t].Start();
}
foreach (Thread thread in threads)
    thread.Join();
foreach (Cell? cell in shared)
    faults += cell is null || cell.IsIntact ? 0 : 1;
Console.WriteLine($"faults: {faults}");

static bool Step(Cell?[] shared, Random random, int step)
{
    var fresh = new Cell(random.Next(step % 1000 == 0 ? 120_000 : 200));
    Cell? old = Interlocked.Exchange(ref shared[random.Next(shared.Length)], fresh);
    Cell? other = shared[random.Next(shared.Length)];
    if (old is not null && other is not null)
        (old.Link, other.Link) = (null, old);
    if (step % 100 == 0)
        Array.Copy(shared, random.Next(1000), shared, random.Next(19_000), 100);
    if (step % 20_000 == 0)
        GC.Collect();
    if (step % 50 == 0)
    {
        GCHandle pin = GCHandle.Alloc(fresh.Bytes, GCHandleType.Pinned);
        nint address = pin.AddrOfPinnedObject();
        fresh.Link = new Cell(1000);
        bool stayed = address == pin.AddrOfPinnedObject();
        pin.Free();
        return stayed;
    }
    return other is null || (other.IsIntact && other.Link?.IsIntact != false);
}

sealed class Cell
{
    public readonly byte[] Bytes;
    public Cell? Link;

    public Cell(int length)
    {
        Bytes = new byte[length + 1];
        Bytes[^1] = (byte)length;
    }

    public bool IsIntact => Bytes[^1] == (byte)(Bytes.Length - 1);
}
