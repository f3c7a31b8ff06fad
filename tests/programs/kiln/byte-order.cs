// [ByteOrder] on every kind of field, in every place, and through the addresses that C# takes.
// stdlib: core dotnet
// targets: all
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Kiln;

var headers = new Header[1];
ref Header header = ref headers[0];
header = new Header { Tag = 1, Small = -2, Kind = Kind.Reply, Length = 0x00FF, Stamp = 0x0102030405060708, Ratio = 1.5f, Weight = -2 };
header.Length += 1;
headers[0].Small--;
header.Kind |= Kind.Urgent;
header.Ratio *= 2;
Console.WriteLine(Convert.ToHexString(MemoryMarshal.AsBytes(headers.AsSpan()).ToArray()));
Console.WriteLine(header.Length.ToString() + " " + header.Small.ToString("D2") + " " + header.Kind.ToString() + $" {header.Stamp:X} {header.Ratio} {header.Weight}");
Console.WriteLine((header.Small < 0) + " " + (header.Length == 256) + " " + (header.Length > header.Tag) + " " + header.Length.CompareTo(255) + " " + (header.Small >> 1));

// Both orders meet at a join.
var mixed = new Mixed { Big = 0x11223344, Little = 0x55667788 };
foreach (bool big in new[] { true, false })
{
    uint chosen = big ? mixed.Big : mixed.Little;
    mixed.Copy = ~chosen ^ mixed.Big & 0xFF00;
    Console.WriteLine($"{mixed.Copy:X8} {mixed.Little:X8}");
}
Mixed.Shared = 0x1234;
Mixed.Shared++;
header.Small = (short)mixed.Big;
Console.WriteLine($"{Mixed.Shared:X} {header.Small:X} {Read(header)}");

[MethodImpl(MethodImplOptions.NoInlining)]
static uint Read(Header byValue) => byValue.Length;

[Flags]
enum Kind : ushort { Reply = 1, Urgent = 0x100 }

[ByteOrder(Endian.Big), StructLayout(LayoutKind.Sequential, Pack = 1)]
struct Header
{
    public byte Tag;
    public short Small;
    public Kind Kind;
    public uint Length;
    public long Stamp;
    public float Ratio;
    public double Weight;
}

class Mixed
{
    [ByteOrder(Endian.Big)] public static ushort Shared;
    [ByteOrder(Endian.Big)] public uint Big;
    [ByteOrder(Endian.Big)] public uint Copy;
    [ByteOrder(Endian.Little)] public uint Little;
}
