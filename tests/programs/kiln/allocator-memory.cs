// Placed objects keep their references right, memory is used again, and a program can bring its own.
// stdlib: core dotnet
// targets: all
// stress: 20
using System.Runtime.InteropServices;
using Kiln;

using var pool = new FreeListAllocator();
Link chain = null;
for (int i = 0; i < 100; i++)
    chain = pool.Alloc(() => new Link(chain, i.ToString()));
GC.Collect();
chain.Text = "young " + chain.Text;
GC.Collect(0);
int length = 0;
for (Link link = chain; link != null; link = link.Next)
    length += link.Text.Length;
Console.WriteLine(length + " " + chain.Text + " " + Fixed.IsFixed(chain) + " " + (chain is IComparable));

long reserved = pool.ReservedBytes;
for (int i = 0; i < 5000; i++)
    pool.Free(pool.Alloc(() => new Link(chain, null)));
Console.WriteLine(pool.ReservedBytes == reserved);

for (int i = 0; i < 2; i++)
{
    Large large = pool.Alloc(() => new Large());
    Console.WriteLine(large.Bytes.Last);
    large.Bytes.Last = 1;
    pool.Free(large);
}

using (var single = new OneSlot())
{
    Link only = single.Alloc(() => new Link(null, "only"));
    Try(() => single.Alloc(() => new Link(null, "one too many")));
    Console.WriteLine(only.Text);
}

static void Try(Action action)
{
    try { action(); Console.WriteLine("ok"); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name); }
}

class Link(Link next, string text)
{
    public Link Next = next;
    public string Text = text;
}

[StructLayout(LayoutKind.Explicit)]
struct Filler
{
    [FieldOffset(70000)] public byte Last;
}

class Large
{
    public Filler Bytes;
}

class OneSlot : Allocator
{
    readonly nint slot = Marshal.AllocHGlobal(128);

    protected override nint Reserve(int byteCount) => Count == 0 && byteCount <= 128 ? slot : 0;
    protected override void Release(nint memory, int byteCount) => Console.WriteLine("released " + (memory == slot));
    protected override void ReleaseAll() => Marshal.FreeHGlobal(slot);
}
