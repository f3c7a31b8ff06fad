// List, Queue, Stack and LinkedList, also behind their interfaces: a graph and a cache.
var random = new Random(8);
var graph = new List<List<int>>();
for (int node = 0; node < 20_000; node++)
    graph.Add([.. Enumerable.Range(0, random.Next(2, 9)).Select(_ => random.Next(20_000))]);

long depths = 0, reached = 0;
for (int start = 0; start < 200; start++)
{
    depths += Depths(graph, start);
    reached += Reach(graph, start).Count;
}
Console.WriteLine($"{depths} {reached}");

var cache = new RecentCache<int, string>(2000);
for (int i = 0; i < 4_000_000; i++)
    cache.Get(random.Next(60) * random.Next(120), key => key.ToString());
Console.WriteLine(cache.Misses);

static long Depths(IReadOnlyList<IEnumerable<int>> graph, int start)
{
    var seen = new bool[graph.Count];
    var queue = new Queue<(int Node, int Depth)>([(start, 0)]);
    long total = 0;
    while (queue.TryDequeue(out var visit))
    {
        total += visit.Depth;
        foreach (int next in graph[visit.Node])
        {
            if (!seen[next])
                queue.Enqueue((next, visit.Depth + 1));
            seen[next] = true;
        }
    }
    return total;
}

static List<int> Reach(List<List<int>> graph, int start)
{
    var seen = new bool[graph.Count];
    var order = new List<int>();
    var pending = new Stack<int>([start]);
    while (pending.TryPop(out int node))
    {
        if (seen[node])
            continue;
        seen[node] = true;
        order.Add(node);
        foreach (int next in graph[node])
            pending.Push(next);
    }
    return order;
}

class RecentCache<TKey, TValue>(int capacity) where TKey : notnull
{
    readonly Dictionary<TKey, LinkedListNode<(TKey Key, TValue Value)>> nodes = [];
    readonly LinkedList<(TKey Key, TValue Value)> order = new();

    public int Misses { get; private set; }

    public TValue Get(TKey key, Func<TKey, TValue> load)
    {
        if (nodes.TryGetValue(key, out var node))
        {
            order.Remove(node);
            order.AddFirst(node);
            return node.Value.Value;
        }
        Misses++;
        if (nodes.Count == capacity)
        {
            nodes.Remove(order.Last!.Value.Key);
            order.RemoveLast();
        }
        return (nodes[key] = order.AddFirst((key, load(key)))).Value.Value;
    }
}
