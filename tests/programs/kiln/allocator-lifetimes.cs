// What an allocator runs, and in which order: arguments, constructors, Dispose and finalizers.
// stdlib: core dotnet
// targets: all
using Kiln;

var pool = new FreeListAllocator();
IAllocator allocator = pool;
Noisy plain = allocator.Alloc(() => new Noisy(Say("left"), Say("right")));
GC.Collect();
GC.WaitForPendingFinalizers();
allocator.Free(plain);
Try(() => pool.Free(new object()));
Try(() => pool.Free(null));

Console.WriteLine("-- a constructor that throws");
Try(() => pool.Alloc(() => new Noisy("broken", null)));
Console.WriteLine(pool.Count);

Console.WriteLine("-- a suppressed finalizer");
Noisy quiet = pool.Alloc(() => new Noisy("quiet", ""));
GC.SuppressFinalize(quiet);
using (var other = new ArenaAllocator())
    Try(() => other.Free(quiet));
pool.Free(quiet);
quiet = null;

Console.WriteLine("-- owners that free their parts");
pool.Free(pool.Alloc(() => new Owner(pool, "first")));
pool.Alloc(() => new Owner(pool, "second"));
Console.WriteLine(pool.Count);
pool.Dispose();
pool.Dispose();
Console.WriteLine(pool.Count + " " + pool.ReservedBytes);
Try(() => pool.Alloc(() => new object()));

static string Say(string word)
{
    Console.WriteLine(word);
    return word.ToUpperInvariant();
}

static void Try(Action action)
{
    try { action(); Console.WriteLine("ok"); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name); }
}

class Noisy : IDisposable
{
    readonly string name;

    public Noisy(string first, string second)
    {
        Console.WriteLine("starts zeroed: " + (name == null));
        name = first + second;
        _ = second.Length;
    }

    public void Dispose() => Console.WriteLine("dispose " + name);

    ~Noisy() => Console.WriteLine("finalize " + name);
}

class Owner(IAllocator allocator, string name) : IDisposable
{
    readonly Noisy part = allocator.Alloc(() => new Noisy("part of ", name));

    public void Dispose() => allocator.Free(part);
}
