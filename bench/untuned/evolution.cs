// A genetic algorithm for the travelling salesman, with strategies behind interfaces.
var random = new Random(55);
City[] cities = [.. Enumerable.Range(0, 80).Select(_ => new City(random.Next(1000), random.Next(1000)))];
double[][] distances = [.. cities.Select(from => cities.Select(from.DistanceTo).ToArray())];
IMutation[] mutations = [new Exchange(), new Reversal(), new Relocation()];

List<Tour> population = [.. Enumerable.Range(0, 200).Select(_ =>
{
    int[] order = [.. Enumerable.Range(0, cities.Length)];
    random.Shuffle(order);
    return new Tour(order, distances);
})];

for (int generation = 0; generation <= 3000; generation++)
{
    population.Sort();
    if (generation % 1000 == 0)
        Console.WriteLine($"{generation}: best {population[0].Length:F2}, mean {population.Average(tour => tour.Length):F2}");
    List<Tour> next = population.GetRange(0, 10);
    while (next.Count < population.Count)
    {
        List<int> child = Cross(Choose(), Choose());
        if (random.NextDouble() < 0.4)
            mutations[random.Next(mutations.Length)].Apply(child, random.Next(child.Count), random.Next(child.Count));
        next.Add(new Tour(child, distances));
    }
    population = next;
}

Tour Choose() => Enumerable.Range(0, 4).Select(_ => population[random.Next(population.Count)]).Min()!;

List<int> Cross(Tour mother, Tour father)
{
    int start = random.Next(cities.Length);
    List<int> child = [.. mother.Order.Skip(start).Take(random.Next(cities.Length - start))];
    var used = new bool[cities.Length];
    child.ForEach(city => used[city] = true);
    child.AddRange(father.Order.Where(city => !used[city]));
    return child;
}

record City(double X, double Y)
{
    public double DistanceTo(City other) => Math.Sqrt((X - other.X) * (X - other.X) + (Y - other.Y) * (Y - other.Y));
}

class Tour : IComparable<Tour>
{
    public Tour(IReadOnlyList<int> order, double[][] distances)
    {
        Order = order;
        for (int i = 0; i < order.Count; i++)
            Length += distances[order[i]][order[(i + 1) % order.Count]];
    }

    public IReadOnlyList<int> Order { get; }
    public double Length { get; }

    public int CompareTo(Tour? other) => Length.CompareTo(other!.Length);
}

interface IMutation
{
    void Apply(List<int> order, int first, int second);
}

class Exchange : IMutation
{
    public void Apply(List<int> order, int first, int second) => (order[first], order[second]) = (order[second], order[first]);
}

class Reversal : IMutation
{
    public void Apply(List<int> order, int first, int second) => order.Reverse(Math.Min(first, second), Math.Abs(first - second));
}

class Relocation : IMutation
{
    public void Apply(List<int> order, int first, int second)
    {
        int city = order[first];
        order.RemoveAt(first);
        order.Insert(second, city);
    }
}
