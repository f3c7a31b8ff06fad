// Dictionary and HashSet, with integer, string and record keys.
var random = new Random(1);

var counts = new Dictionary<int, int>();
for (int i = 0; i < 8_000_000; i++)
{
    int key = random.Next(50_000);
    counts[key] = counts.GetValueOrDefault(key) + 1;
}
Console.WriteLine($"{counts.Count} keys, the commonest {counts.Values.Max()} times");

string[] names = [.. Enumerable.Range(0, 20_000).Select(i => $"customer-{i * 7919}")];
var balances = new Dictionary<string, long>();
for (int i = 0; i < 5_000_000; i++)
{
    string name = names[random.Next(names.Length)];
    if (!balances.TryAdd(name, i) && (balances[name] += i) % 16 == 0)
        balances.Remove(name);
}
Console.WriteLine($"{balances.Count} customers hold {balances.Values.Sum()}");

var visited = new HashSet<Point>();
var walker = new Point(0, 0);
for (int i = 0; i < 4_000_000; i++)
{
    walker = new Point(walker.X + random.Next(3) - 1, walker.Y + random.Next(3) - 1);
    visited.Add(walker);
}
Console.WriteLine($"{visited.Count} places, ending at {walker}");

readonly record struct Point(int X, int Y);
