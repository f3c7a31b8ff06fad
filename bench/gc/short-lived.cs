// The collector: small objects of mixed sizes, nearly all of which die young.
using System.Diagnostics;

var recent = new Order[256];
long total = 0, worstPause = 0;
for (int batch = 0; batch < 20_000; batch++)
{
    long start = Stopwatch.GetTimestamp();
    total += Order.PlaceBatch(recent, batch);
    worstPause = Math.Max(worstPause, Stopwatch.GetTimestamp() - start);
}
Console.WriteLine(total);
Console.Error.WriteLine("worst_pause_us=" + worstPause * 1_000_000 / Stopwatch.Frequency);

sealed class Line(int quantity, Line? next)
{
    public int Total => quantity + (next is null ? 0 : next.Total);
}

sealed class Order(Line lines, int[] codes)
{
    int Total => lines.Total + codes.Length;

    public static long PlaceBatch(Order[] recent, int batch)
    {
        long total = 0;
        for (int i = 0; i < 2000; i++)
        {
            ref Order slot = ref recent[i % 256];
            total += slot is null ? 0 : slot.Total;
            slot = new Order(new Line(i, new Line(batch, null)), new int[i % 8]);
        }
        return total;
    }
}
