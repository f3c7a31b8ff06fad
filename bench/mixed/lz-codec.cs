// Systems style: an LZ77 codec and an edit distance on spans, ref structs and stackalloc.
using System.Buffers;
using System.Buffers.Binary;

var random = new Random(11);
byte[] text = new byte[1 << 20];
for (int at = 0; at < text.Length;)
{
    int length = Math.Min(random.Next(3, 24), text.Length - at);
    if (at > 4096 && random.Next(3) > 0) text.AsSpan(at - random.Next(32, 4096), length).CopyTo(text.AsSpan(at));
    else for (int i = 0; i < length; i++) text[at + i] = (byte)('a' + random.Next(20));
    at += length;
}
long packed = 0, distance = 0;
for (int round = 0; round < 40; round++)
{
    byte[] buffer = ArrayPool<byte>.Shared.Rent(text.Length * 2), restored = ArrayPool<byte>.Shared.Rent(text.Length);
    int size = Compress(text.AsSpan(round), buffer);
    int length = Expand(buffer.AsSpan(0, size), restored);
    packed += restored.AsSpan(0, length).SequenceEqual(text.AsSpan(round)) ? size : -1;
    for (int i = 0; i < 60; i++) distance += Distance(text.AsSpan(round * 5000 + i, 200), restored.AsSpan(i * 300, 200));
    ArrayPool<byte>.Shared.Return(buffer);
    ArrayPool<byte>.Shared.Return(restored);
}
Console.WriteLine($"{packed} {distance}");

static int Compress(ReadOnlySpan<byte> input, Span<byte> output)
{
    Span<int> table = stackalloc int[4096];
    var writer = new Writer(output);
    int anchor = 0, at = 1;
    while (at + 4 <= input.Length)
    {
        ref int slot = ref table[(int)(BinaryPrimitives.ReadUInt32LittleEndian(input[at..]) * 2654435761u >> 20)];
        int candidate = slot, length = 0;
        slot = at;
        while (at + length < input.Length && input[candidate + length] == input[at + length]) length++;
        if (length < 4) { at++; continue; }
        writer.Number(at - anchor); writer.Bytes(input[anchor..at]); writer.Number(length); writer.Number(at - candidate);
        anchor = at += length;
    }
    writer.Number(input.Length - anchor); writer.Bytes(input[anchor..]); writer.Number(0);
    return writer.Length;
}
static int Expand(ReadOnlySpan<byte> input, Span<byte> output)
{
    for (int at = 0; ;)
    {
        int literals = Number(ref input);
        input[..literals].CopyTo(output[at..]);
        input = input[literals..];
        at += literals;
        int length = Number(ref input);
        if (length == 0) return at;
        for (int back = Number(ref input); length > 0; length--, at++) output[at] = output[at - back];
    }
}
static int Number(ref ReadOnlySpan<byte> input)
{
    for (int value = 0, shift = 0; ; shift += 7)
    {
        byte next = input[0];
        input = input[1..];
        value |= (next & 127) << shift;
        if (next < 128) return value;
    }
}
static int Distance(ReadOnlySpan<byte> a, ReadOnlySpan<byte> b)
{
    Span<int> row = stackalloc int[b.Length + 1];
    for (int j = 0; j < row.Length; j++) row[j] = j;
    foreach (byte letter in a)
    {
        int diagonal = row[0]++;
        for (int j = 1; j < row.Length; j++)
            (diagonal, row[j]) = (row[j], Math.Min(Math.Min(row[j], row[j - 1]) + 1, diagonal + (letter == b[j - 1] ? 0 : 1)));
    }
    return row[^1];
}
ref struct Writer(Span<byte> target)
{
    readonly Span<byte> target = target;
    public int Length { get; private set; }
    public void Bytes(ReadOnlySpan<byte> bytes) { bytes.CopyTo(target[Length..]); Length += bytes.Length; }
    public void Number(int value)
    {
        for (; value >= 128; value >>= 7) target[Length++] = (byte)(value | 128);
        target[Length++] = (byte)value;
    }
}
