// What the library asks of the collector and the runtime: memory pressure, trimming the shared pool,
// no-GC regions, Array.Initialize and stack frames.
// env: KILN_HEAP_LIMIT=32M
using System.Buffers;
using System.Diagnostics;
using System.Runtime.CompilerServices;

for (int i = 0; i < 100; i++) NativeBlock.Abandon();
GC.WaitForPendingFinalizers();
Console.WriteLine($"pressure frees native memory: {NativeBlock.Freed > 0}");

Console.WriteLine(GC.TryStartNoGCRegion(12 << 20));
int collections = GC.CollectionCount(0);
var chain = new LinkedList<byte[]>();
while (chain.Count < 10_000) chain.AddLast(new byte[1000]);
Console.WriteLine($"{System.Runtime.GCSettings.LatencyMode}: {GC.CollectionCount(0) - collections} collections");
GC.EndNoGCRegion();
GC.Collect(0);
Console.WriteLine(chain.Sum(link => link.Length));
chain.Clear();

// Near the heap's limit the pool gives up what it holds. .NET does that when the machine is short.
WeakReference pooled = RentAndReturn();
var ballast = new List<byte[]>();
while (pooled.IsAlive && ballast.Count < 28)
{
    ballast.Add(new byte[1 << 20]);
    Array.Fill(ballast[^1], (byte)1);
    for (int i = 0; i < 2; i++) { GC.Collect(); GC.WaitForPendingFinalizers(); }
}
Console.WriteLine($"the pool is trimmed: {!pooled.IsAlive}");
ballast.Clear();

var cells = new Cell[2, 2];
cells.Initialize();
new int[1].Initialize();
Console.WriteLine(cells[1, 1].Value);

Console.WriteLine(Probe.Caller());
try { Probe.Throw(); } catch (Exception e) { Console.WriteLine(e.TargetSite.Name); }

[MethodImpl(MethodImplOptions.NoInlining)]
static WeakReference RentAndReturn()
{
    byte[] array = ArrayPool<byte>.Shared.Rent(1 << 20);
    ArrayPool<byte>.Shared.Return(array);
    return new WeakReference(array);
}

class NativeBlock
{
    const int Bytes = 1 << 20;
    public static int Freed;
    NativeBlock() => GC.AddMemoryPressure(Bytes);
    ~NativeBlock() { GC.RemoveMemoryPressure(Bytes); Freed++; }
    [MethodImpl(MethodImplOptions.NoInlining)] public static void Abandon() => _ = new NativeBlock();
}

struct Cell
{
    public int Value;
    public Cell() => Value = 3;
}

static class Probe
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static string Caller() => $"{new StackFrame(0).GetMethod().Name} {new StackTrace().GetFrame(1).GetMethod().DeclaringType}";
    [MethodImpl(MethodImplOptions.NoInlining)] public static void Throw() => throw new InvalidOperationException();
}
