// Threads: Parallel.For, a concurrent dictionary and queue, locks and interlocked counters.
using System.Collections.Concurrent;

const int Workers = 4;

long divisors = 0;
Parallel.For(1, 250_000, () => 0L, (n, _, count) =>
{
    for (int d = 1; d * d <= n; d++)
        count += n % d == 0 ? 1 : 0;
    return count;
}, count => Interlocked.Add(ref divisors, count));
Console.WriteLine(divisors);

var totals = new ConcurrentDictionary<int, long>();
var finished = new ConcurrentQueue<Job>();
var gate = new Lock();
long audited = 0;
Thread[] threads = [.. Enumerable.Range(0, Workers).Select(worker => new Thread(() => Work(worker)))];
foreach (Thread thread in threads)
    thread.Start();
foreach (Thread thread in threads)
    thread.Join();
Console.WriteLine($"{totals.Count} {totals.Values.Sum()} {audited + finished.Sum(job => job.Cost)}");

void Work(int worker)
{
    var random = new Random(worker);
    for (int i = 0; i < 1_200_000; i++)
    {
        var job = new Job(random.Next(10_000), random.Next(100));
        totals.AddOrUpdate(job.Account, job.Cost, (_, total) => total + job.Cost);
        if (i % 8 != 0)
            continue;
        finished.Enqueue(job);
        if (finished.TryDequeue(out Job? oldest))
        {
            lock (gate)
                audited += oldest.Cost;
        }
    }
}

record Job(int Account, long Cost);
