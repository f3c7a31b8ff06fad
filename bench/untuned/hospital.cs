// A simulation by events: patients are coroutines that wait for time to pass and for staff.
var simulation = new Simulation();
var random = new Random(21);
Resource nurses = new("nurses", 4), doctors = new("doctors", 6), scanners = new("scanners", 2);
var stays = new Dictionary<Urgency, List<double>>();

simulation.Start(Arrivals());
simulation.Run();
foreach (var (urgency, times) in stays.OrderBy(pair => pair.Key))
{
    times.Sort();
    Console.WriteLine($"{urgency,-8} {times.Count,7} mean {times.Average():F3} p95 {times[times.Count * 95 / 100]:F3}");
}
Console.WriteLine(string.Join(", ", new[] { nurses, doctors, scanners }.Select(resource => $"{resource.Name} {resource.LongestQueue}")));

IEnumerable<Request> Arrivals()
{
    for (int i = 0; i < 1_200_000; i++)
    {
        yield return new Delay(random.NextDouble() * 6);
        simulation.Start(Patient(random.Next(10) switch { 0 => Urgency.Critical, < 4 => Urgency.Serious, _ => Urgency.Minor }));
    }
}

IEnumerable<Request> Patient(Urgency urgency)
{
    double arrival = simulation.Now;
    foreach (Request request in Visit(nurses, urgency, 18))
        yield return request;
    if (urgency != Urgency.Minor)
    {
        foreach (Request request in Visit(scanners, urgency, 24))
            yield return request;
    }
    foreach (Request request in Visit(doctors, urgency, 32))
        yield return request;
    if (!stays.TryGetValue(urgency, out var times))
        stays[urgency] = times = [];
    times.Add(simulation.Now - arrival);
}

IEnumerable<Request> Visit(Resource resource, Urgency urgency, double longest)
{
    yield return new Acquire(resource, urgency);
    try
    {
        yield return new Delay(random.NextDouble() * longest);
    }
    finally
    {
        resource.Release(simulation);
    }
}

enum Urgency { Critical, Serious, Minor }

abstract record Request;
record Delay(double Minutes) : Request;
record Acquire(Resource Resource, Urgency Urgency) : Request;

class Resource(string name, int free)
{
    readonly PriorityQueue<IEnumerator<Request>, (Urgency, long)> waiting = new();
    long tickets;

    public string Name => name;
    public int LongestQueue { get; private set; }

    public bool TryTake(IEnumerator<Request> process, Urgency urgency)
    {
        if (free > 0)
        {
            free--;
            return true;
        }
        waiting.Enqueue(process, (urgency, tickets++));
        LongestQueue = Math.Max(LongestQueue, waiting.Count);
        return false;
    }

    public void Release(Simulation simulation)
    {
        if (waiting.Count > 0)
            simulation.Schedule(waiting.Dequeue(), 0);
        else
            free++;
    }
}

class Simulation
{
    readonly PriorityQueue<IEnumerator<Request>, double> agenda = new();

    public double Now { get; private set; }

    public void Start(IEnumerable<Request> process) => Schedule(process.GetEnumerator(), 0);

    public void Schedule(IEnumerator<Request> process, double delay) => agenda.Enqueue(process, Now + delay);

    public void Run()
    {
        while (agenda.TryDequeue(out var process, out double time))
        {
            Now = time;
            while (process.MoveNext())
            {
                if (process.Current is Acquire(var resource, var urgency) && resource.TryTake(process, urgency))
                    continue;
                if (process.Current is Delay delay)
                    Schedule(process, delay.Minutes);
                break;
            }
        }
    }
}
