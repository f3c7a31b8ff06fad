// An image codec after JPEG: colour conversion, a cosine transform on blocks, and run lengths in bits.
const int Width = 1024, Height = 768, Block = 8;

var cosines = new float[Block, Block];
for (int u = 0; u < Block; u++)
    for (int x = 0; x < Block; x++)
        cosines[u, x] = (float)Math.Round(Math.Cos((2 * x + 1) * u * Math.PI / 16) * (u == 0 ? Math.Sqrt(0.125) : 0.5), 5);
int[] zigzag = [.. Enumerable.Range(0, 64).OrderBy(i => i / 8 + i % 8).ThenBy(i => (i / 8 + i % 8) % 2 == 0 ? i % 8 : i / 8)];

var pixels = new Pixel[Width * Height];
uint noise = 1;
for (int i = 0; i < pixels.Length; i++)
{
    noise = noise * 1664525 + 1013904223;
    int x = i % Width, y = i / Width;
    pixels[i] = new Pixel((byte)(x * y >> 9), (byte)((x / 48 + y / 48) % 2 * 120 + (noise >> 28)), (byte)(x + y >> 3));
}

for (int quality = 2; quality <= 14; quality += 2)
{
    var writer = new BitWriter();
    Encode(pixel => 0.299f * pixel.Red + 0.587f * pixel.Green + 0.114f * pixel.Blue - 128, quality, writer);
    Encode(pixel => -0.169f * pixel.Red - 0.331f * pixel.Green + 0.5f * pixel.Blue, 2 * quality, writer);
    Encode(pixel => 0.5f * pixel.Red - 0.419f * pixel.Green - 0.081f * pixel.Blue, 2 * quality, writer);
    Console.WriteLine($"{quality}: {writer.Bytes.Count} bytes, {writer.Bytes.Aggregate(0u, (hash, next) => hash * 31 + next):x8}");
}

void Encode(Func<Pixel, float> channel, int step, BitWriter writer)
{
    Span<float> samples = stackalloc float[Block * Block], turned = stackalloc float[Block * Block];
    for (int top = 0; top < Height; top += Block)
    {
        for (int left = 0; left < Width; left += Block)
        {
            for (int i = 0; i < samples.Length; i++)
                samples[i] = channel(pixels[(top + i / Block) * Width + left + i % Block]);
            Transform(samples, turned);
            Transform(turned, samples);
            int zeroes = 0;
            foreach (int place in zigzag)
            {
                int level = (int)MathF.Round(samples[place] / (step + place / Block + place % Block));
                if (level == 0)
                {
                    zeroes++;
                    continue;
                }
                writer.WriteGolomb((uint)zeroes);
                writer.WriteGolomb((uint)(level > 0 ? 2 * level - 1 : -2 * level));
                zeroes = 0;
            }
            writer.WriteGolomb((uint)zeroes);
        }
    }
}

// Transforms each row, and writes it as a column.
void Transform(ReadOnlySpan<float> input, Span<float> output)
{
    for (int row = 0; row < Block; row++)
    {
        for (int u = 0; u < Block; u++)
        {
            float sum = 0;
            for (int x = 0; x < Block; x++)
                sum += input[row * Block + x] * cosines[u, x];
            output[u * Block + row] = sum;
        }
    }
}

readonly record struct Pixel(byte Red, byte Green, byte Blue);

class BitWriter
{
    ulong pending;
    int count;

    public List<byte> Bytes { get; } = [];

    public void WriteGolomb(uint number)
    {
        int length = 2 * System.Numerics.BitOperations.Log2(number + 1) + 1;
        pending = pending << length | number + 1;
        for (count += length; count >= 8; count -= 8)
            Bytes.Add((byte)(pending >> count - 8));
    }
}
