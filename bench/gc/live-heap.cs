// The collector: about 200 MB of live objects, which are replaced and relinked at random.
using System.Diagnostics;

var store = new Store(2_000_000);
long worstPause = 0;
for (int batch = 0; batch < 8000; batch++)
{
    long start = Stopwatch.GetTimestamp();
    if (batch < 2000)
        store.Fill(batch * 1000, 1000);
    else
        store.Mutate(1000);
    worstPause = Math.Max(worstPause, Stopwatch.GetTimestamp() - start);
}
Console.WriteLine(store.Sum());
Console.Error.WriteLine("worst_pause_us=" + worstPause * 1_000_000 / Stopwatch.Frequency);

sealed class Record(long key)
{
    public readonly long Key = key;
    public byte[] Payload = new byte[24 + key % 32];
}

sealed class Store(int count)
{
    readonly Record[] records = new Record[count];
    ulong state = 1;

    int Next()
    {
        state = state * 6364136223846793005 + 1442695040888963407;
        return (int)((state >> 32) * (ulong)records.Length >> 32);
    }

    public void Fill(int first, int length)
    {
        for (int i = first; i < first + length; i++)
            records[i] = new Record(i);
    }

    public void Mutate(int times)
    {
        for (int i = 0; i < times; i++)
        {
            records[Next()] = new Record(Next());
            if (i % 4 == 0)
            {
                Record a = records[Next()], b = records[Next()];
                (a.Payload, b.Payload) = (b.Payload, a.Payload);
            }
        }
    }

    public long Sum()
    {
        long sum = 0;
        foreach (Record record in records)
            sum += record.Key * record.Payload.Length;
        return sum;
    }
}
