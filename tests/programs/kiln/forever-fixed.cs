// [ForeverFixed] on fields, properties and parameters, and the [Lockable] hint.
// stdlib: core dotnet
// targets: all
using System.Runtime.CompilerServices;
using Kiln;

var device = new Device();
device.Status = new Registers(7);
Device.Shared = new int[4];
Console.WriteLine($"{Fixed.IsFixed(device.Ring)} {Fixed.IsFixed(device.Status)} {device.Status.Value} {Fixed.IsFixed(Device.Shared)} {Fixed.IsFixed(device)}");
Console.WriteLine(Device.Takes(new byte[2]) + " " + Device.Takes(device.Ring) + " " + device.Block.IsFixed);

device.Ring = null;
device.Ring = Hide(Fixed.NewArray<byte>(1));
try { device.Ring = Hide(new byte[9]); }
catch (ArgumentException) { Console.WriteLine("refused, and still of length " + device.Ring.Length); }
try { Device.Takes(Hide(new byte[9])); }
catch (ArgumentException) { Console.WriteLine("refused as an argument"); }

Slot slot = default;
slot.Bytes ??= new byte[1];
Console.WriteLine($"{Fixed.IsFixed(slot.Bytes)} {Fixed.IsFixed(device.Queue)} {Fixed.IsFixed(device.Grid)}");
try { (slot.Bytes, slot.Count) = (Hide(new byte[9]), 9); }
catch (ArgumentException) { Console.WriteLine("refused through its address"); }
try { new Func<byte[], bool>(Device.Takes)(new byte[9]); }
catch (ArgumentException) { Console.WriteLine("refused through a delegate"); }

MemoryLock.Lock(device.Packet);
nint address = MemoryLock.AddressOf(device.Packet);
MemoryLock.Unlock(device.Packet);
GC.Collect();
MemoryLock.Lock(device.Packet);
Console.WriteLine(MemoryLock.AddressOf(device.Packet) == address);

[MethodImpl(MethodImplOptions.NoInlining)]
static T Hide<T>(T item) => item;

record Registers(int Value);

struct Slot
{
    [ForeverFixed] public byte[] Bytes;
    public int Count;
}

class Device
{
    [ForeverFixed] public static int[] Shared;
    [ForeverFixed] public byte[] Ring = new byte[64];
    [ForeverFixed] public ManagedMemoryBlock Block = new(16);
    [Lockable] public byte[] Packet = new byte[64];

    [ForeverFixed] public Registers Status { get; set; }
    [ForeverFixed] public byte[] Queue { get; } = new byte[4];
    [ForeverFixed] public int[,] Grid = new int[2, 2];

    public static bool Takes([ForeverFixed] byte[] buffer) => Fixed.IsFixed(buffer);
}
