// Puzzle-solving style: a sparse Game of Life and word ladders, with tuples, sets and LINQ.
var random = new Random(13);
var alive = Enumerable.Range(0, 2500).Select(_ => (X: random.Next(80), Y: random.Next(80))).ToHashSet();
for (int generation = 0; generation < 350; generation++)
    alive = alive.SelectMany(Neighbours).GroupBy(cell => cell).Where(g => g.Count() == 3 || g.Count() == 2 && alive.Contains(g.Key)).Select(g => g.Key).ToHashSet();
Console.WriteLine($"{alive.Count} {alive.Max(cell => cell.X)}");

var words = Enumerable.Range(0, 9000).Select(_ => new string(Enumerable.Range(0, 5).Select(_ => (char)('a' + random.Next(8))).ToArray())).Distinct().ToList();
var known = new HashSet<string>(words);
foreach (string start in words.Take(40).Chunk(20).Select(chunk => chunk.Select(Farthest).MaxBy(result => result.Steps).ToString()))
    Console.WriteLine(start);

(string Word, int Steps) Farthest(string start)
{
    var steps = new Dictionary<string, int> { [start] = 0 };
    var queue = new Queue<string>(new[] { start });
    string word = start;
    while (queue.Count > 0)
    {
        word = queue.Dequeue();
        for (int i = 0; i < word.Length; i++)
            foreach (char letter in "abcdefgh")
            {
                string next = word[..i] + letter + word[(i + 1)..];
                if (known.Contains(next) && steps.TryAdd(next, steps[word] + 1)) queue.Enqueue(next);
            }
    }
    return (word, steps[word]);
}
static IEnumerable<(int X, int Y)> Neighbours((int X, int Y) cell) =>
    from dx in new[] { -1, 0, 1 } from dy in new[] { -1, 0, 1 } where dx != 0 || dy != 0 select (cell.X + dx, cell.Y + dy);
