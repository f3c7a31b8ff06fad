// Fixed objects never move and are still collected. Locks nest.
// stdlib: core dotnet
// targets: all
using System.Runtime.CompilerServices;
using Kiln;

string[] names = Fixed.NewArray<string>(2);
int seed = 4;
Cell cell = Fixed.New(() => new Cell(seed.ToString() + "2"));
nint namesAddress = Fixed.AddressOf(names), cellAddress = Fixed.AddressOf(cell);
names[1] = cell.Text + "!";
GC.Collect(0);
GC.Collect();
Console.WriteLine(names[1] + " " + (Fixed.AddressOf(names) == namesAddress) + " " + (Fixed.AddressOf(cell) == cellAddress));
Try(() => Fixed.AddressOf(new Cell("movable")));
Try(() => Fixed.NewArray<int>(-1));
Try(() => Fixed.IsFixed(null));

WeakReference dropped = Drop();
GC.Collect();
Console.WriteLine(dropped.IsAlive);

int[] numbers = [1, 2, 3];
Try(() => MemoryLock.AddressOf(numbers));
MemoryLock.Lock(numbers);
nint address = MemoryLock.AddressOf(numbers);
MemoryLock.Lock(numbers);
MemoryLock.Unlock(numbers);
GC.Collect();
unsafe { ((int*)address)[2] = 30; }
Console.WriteLine(numbers[2] + " " + MemoryLock.IsLocked(numbers));
MemoryLock.Unlock(numbers);
Console.WriteLine(MemoryLock.IsLocked(numbers));
Try(() => MemoryLock.Unlock(numbers));

[MethodImpl(MethodImplOptions.NoInlining)]
static WeakReference Drop() => new(Fixed.NewArray<byte>(10));

static void Try(Action action)
{
    try { action(); Console.WriteLine("ok"); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name); }
}

class Cell(string text)
{
    public string Text = text;
}
