// Searching: Dijkstra's algorithm over a weighted grid, with a generic heap of structs.
const int Side = 700;

var costs = new byte[Side * Side];
uint seed = 7;
for (int i = 0; i < costs.Length; i++)
{
    seed = seed * 1664525 + 1013904223;
    costs[i] = (byte)(1 + (seed >> 24) % 9);
}
for (int start = 0; start < 20; start++)
    Console.WriteLine(Distances(costs, start * 24_001)[costs.Length - 1]);

static int[] Distances(byte[] costs, int start)
{
    var distances = new int[costs.Length];
    for (int i = 0; i < distances.Length; i++)
        distances[i] = int.MaxValue;
    var frontier = new Heap<Visit>();
    Relax(start, 0);
    while (frontier.TryPop(out Visit visit))
    {
        if (visit.Distance > distances[visit.Cell])
            continue;
        int x = visit.Cell % Side, y = visit.Cell / Side;
        if (x > 0) Relax(visit.Cell - 1, visit.Distance);
        if (x < Side - 1) Relax(visit.Cell + 1, visit.Distance);
        if (y > 0) Relax(visit.Cell - Side, visit.Distance);
        if (y < Side - 1) Relax(visit.Cell + Side, visit.Distance);
    }
    return distances;

    void Relax(int cell, int before)
    {
        int distance = before + costs[cell];
        if (distance >= distances[cell])
            return;
        distances[cell] = distance;
        frontier.Push(new Visit(cell, distance));
    }
}

readonly struct Visit(int cell, int distance) : IComparable<Visit>
{
    public int Cell { get; } = cell;
    public int Distance { get; } = distance;
    public int CompareTo(Visit other) => Distance.CompareTo(other.Distance);
}

class Heap<T> where T : IComparable<T>
{
    T[] items = new T[16];
    int count;

    public void Push(T item)
    {
        if (count == items.Length)
            Array.Resize(ref items, count * 2);
        int hole = count++;
        for (; hole > 0 && item.CompareTo(items[(hole - 1) / 2]) < 0; hole = (hole - 1) / 2)
            items[hole] = items[(hole - 1) / 2];
        items[hole] = item;
    }

    public bool TryPop(out T least)
    {
        least = items[0];
        if (count == 0)
            return false;
        T last = items[--count];
        int hole = 0;
        for (int child = 1; child < count; child = 2 * hole + 1)
        {
            if (child + 1 < count && items[child + 1].CompareTo(items[child]) < 0)
                child++;
            if (last.CompareTo(items[child]) <= 0)
                break;
            items[hole] = items[child];
            hole = child;
        }
        items[hole] = last;
        return true;
    }
}
