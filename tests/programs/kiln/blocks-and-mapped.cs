// Values in both byte orders, through blocks, views and variables mapped over a fixed block.
// stdlib: core dotnet
// targets: all
using Kiln;

var block = new ManagedMemoryBlock(12);
MemoryView<long> wide = block.View<long>(3, Endian.Big);
MemoryView<Kind> kind = block.View<Kind>(9, Endian.Big);
wide.Value = 0x0102030405060708;
GC.Collect();
Console.WriteLine(BitConverter.ToString(block.Bytes) + " " + kind.Value + " " + block.Read<short>(3, Endian.Little));
block.Write(1, -2.0, Endian.Big);
Console.WriteLine(block[1] + " " + block.Read<double>(1, Endian.Big) + " " + block.Read<Pair>(9, Endian.Little).Second);
Try(() => block.View<int>(8, Endian.Big));
Try(() => block.View<int>(9, Endian.Big));
Try(() => block.Read<byte>(-1, Endian.Little));
Try(() => block.Read<int>(int.MaxValue, Endian.Little));
Try(() => block.Read<Pair>(0, Endian.Big));
Try(() => _ = block[12]);
Try(() => _ = default(MemoryView<int>).Value);

Try(() => _ = block.Address);
MemoryLock.Lock(block);
unsafe { Console.WriteLine(block.IsLocked + " " + ((byte*)block.Address)[1]); }
block.Unlock();

ManagedMemoryBlock device = Fixed.New(() => new ManagedMemoryBlock(16));
Console.WriteLine(device.IsFixed + " " + ManagedMemoryBlock.NewFixed(1).IsFixed);
ulong address = (nuint)device.Address;
Mapped<uint> register = Mapped.At<uint>(address, Endian.Big);
register.Value = 0xA1B2C3D4;
register = Mapped.At<uint>(address + 4, Endian.Little);
register.Value += 1;
Mapped.At<float>(address + 8, Endian.Big).Value = 1;
Console.WriteLine(BitConverter.ToString(device.Bytes) + " " + Mapped.At<ushort>(address + 2, Endian.Big).Value);
Try(() => Mapped.At<uint>(address + 1, Endian.Big));
Try(() => _ = default(Mapped<byte>).Value);
GC.KeepAlive(device);

static void Try(Action action)
{
    try { action(); Console.WriteLine("ok"); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name); }
}

enum Kind : ushort { Last = 0x0708 }

struct Pair
{
    public byte First, Second;
}
