// The generic collections, LINQ and the default comparers that the compiler chooses.
var words = "the quick brown fox jumps over the lazy dog and the quiet cat".Split(' ');
var counts = new Dictionary<string, int>();
foreach (string word in words) counts[word] = counts.GetValueOrDefault(word) + 1;
Console.WriteLine(string.Join(" ", counts.OrderByDescending(p => p.Value).ThenBy(p => p.Key).Take(3)));
foreach (var group in words.Distinct().GroupBy(w => w.Length).OrderBy(g => g.Key))
    Console.WriteLine($"{group.Key}: {string.Join(",", group)} {group.Sum(w => w[0]):N0}");

var cells = new HashSet<Cell> { new() { Row = 1, Name = "a" }, new() { Row = 1, Name = "a" }, new() { Row = 1, Weight = -0.0 }, new() { Row = 1 } };
Console.WriteLine($"{cells.Count} {cells.Contains(new Cell { Row = 1, Name = new string('a', 1) })}");

List<int?> maybe = [3, null, 1];
maybe.Sort();
DayOfWeek[] days = [DayOfWeek.Friday, DayOfWeek.Monday];
Array.Sort(days);
Console.WriteLine($"{string.Join("|", maybe)} {maybe.IndexOf(3)} {days[0]} {(1, "b").CompareTo((1, "a"))}");

object[] boxes = new object[2];
Array.Copy(days, boxes, 2);
Array grid = Array.CreateInstance(typeof(int), [2, 3], [1, 1]);
grid.SetValue(7, 2, 3);
Console.WriteLine($"{boxes[1]} {((int[,])grid)[2, 3]} {grid.GetValue(1, 1)} {new Point(1, 2) with { Y = 5 }}");

object[] covariant = words;
var made = (IList<Point>)Array.CreateInstanceFromArrayType(typeof(Point[]), 2);
Console.WriteLine($"{covariant[1..3].GetType()} {covariant[1..3][1]} {days[1..][0]} {days[2..].Length} {made.Count}");

struct Cell { public int Row; public string Name; public double Weight; }
record Point(int X, int Y);
