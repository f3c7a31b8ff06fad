// async and await: calls that mostly finish at once, an async stream, and a channel.
using System.Threading.Channels;

long total = 0;
for (int key = 0; key < 5_000_000; key++)
    total += await Handle(key);
Console.WriteLine(total);

var channel = Channel.CreateBounded<int>(256);
Task producer = Task.Run(async () =>
{
    await foreach (int item in Generate(1_000_000))
        await channel.Writer.WriteAsync(item);
    channel.Writer.Complete();
});
long received = 0;
await foreach (int item in channel.Reader.ReadAllAsync())
    received += item;
await producer;
Console.WriteLine(received);

int[] results = await Task.WhenAll(Enumerable.Range(0, 100_000).Select(key => Task.Run(() => Handle(key))));
Console.WriteLine(results.Sum(result => (long)result));

static async Task<int> Handle(int key) => await Lookup(key) + await Lookup(key + 1) % 5;

static async ValueTask<int> Lookup(int key)
{
    if (key % 100 == 0)
        await Task.Yield();
    return key % 1000;
}

static async IAsyncEnumerable<int> Generate(int count)
{
    for (int key = 0; key < count; key++)
        yield return await Lookup(key);
}
