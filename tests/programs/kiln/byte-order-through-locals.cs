// C# keeps a field's address in a local for a deconstruction and for a `ref` local.
using System;
using Kiln;

var header = new Header();
var plain = new ushort[2];
for (ushort i = 1; i < 3; i++)
{
    (header.Source, header.Target) = (i, i > 1 ? (ushort)0x1234 : (ushort)0x5678);
    (plain[0], plain[1]) = (header.Source, header.Target);
    (header.Source, header.Target) = (header.Target, header.Source);
    Show(header, plain);
}
ref ushort source = ref header.Source;
for (int i = 0; i < 3; i++) source += 0x100;
Show(header, plain);

static unsafe void Show(Header header, ushort[] plain)
{
    byte* bytes = (byte*)&header;
    Console.WriteLine($"{bytes[0]:X2} {bytes[1]:X2} {bytes[2]:X2} {bytes[3]:X2}, {plain[0]:X} {plain[1]:X}");
}

[ByteOrder(Endian.Big)]
struct Header { public ushort Source, Target; }
