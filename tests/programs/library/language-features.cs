// What Roslyn emits for everyday C# must all be in the built-in library.
// stress: 10
using System.Runtime.CompilerServices;

foreach (string word in new[] { "one", "three", "seven", "eight", "nine", null })
    Console.Write(word switch { "one" => 1, "two" => 2, "three" => 3, "four" => 4, "five" => 5, "six" => 6, "seven" => 7, "eight" => 8, _ => -1 });
Console.WriteLine("two".AsSpan() is "two");

var (name, count) = ("pair", 2);
var nine = (1, 2, 3, 4, 5, 6, 7, 8, name);
Console.WriteLine(nine + " " + (count, (string)null) + " " + (name, count).Equals(("pair", 2)) + " " + (1, 2).CompareTo((1, 3)));

int[] head = [1, 2, 3];
int[] joined = [0, .. head, 4];
ReadOnlySpan<string> names = ["a", name];
ReadOnlySpan<long> constants = [10, 20];
IEnumerable<int> sequence = [7, count];
Console.WriteLine(string.Join(",", joined[1..^1]) + joined[^1] + names[1] + constants[1] + string.Join(",", sequence) + "u8"u8.Length);
Console.WriteLine(joined is [0, var second, .., 4] ? second : -1);
Range range = 1..^2;
Console.WriteLine(range + " " + Sum(1, 2, count) + name + '!');

Quad quad = default;
for (int i = 0; i < 4; i++)
    quad[i] = "q" + i;
foreach (string item in quad[1..])
    Console.Write(item);
Console.WriteLine();

foreach (int square in Squares())
{
    if (square > 9)
        break;
    Console.Write(square + " ");
}

object monitor = new();
Lock gate = new();
lock (monitor)
    lock (gate)
        using (var bell = Make<Bell>())
        {
            Action handler = () => Console.WriteLine("rung " + Monitor.IsEntered(monitor) + " " + gate.IsHeldByCurrentThread);
            bell.Rung += handler;
            bell.Ring();
            bell.Rung -= handler;
            bell.Ring();
        }

Person person = new("Ada", 36);
Console.WriteLine(person with { Age = 37 } + " " + (person == new Person("Ada", 36)) + " " + new Point(1, 2.5));
Console.WriteLine(person.GetHashCode() == new Person("Ada", 36).GetHashCode());
Console.WriteLine(new { name, count } + " " + new { name }.Equals(new { name }));

static int Sum(params ReadOnlySpan<int> numbers) => numbers is [var first, .. var rest] ? first + Sum(rest) : 0;

static T Make<T>() where T : new() => new T();

static IEnumerable<int> Squares()
{
    try
    {
        for (int i = 1; ; i++)
            yield return i * i;
    }
    finally { Console.WriteLine("finished"); }
}

record Person(string Name, int Age);

readonly record struct Point(int X, double Y);

[InlineArray(4)]
struct Quad { string _element; }

class Bell : IDisposable
{
    public event Action Rung;

    public void Ring() => Rung?.Invoke();
    public void Dispose() => Console.WriteLine("disposed");
}
