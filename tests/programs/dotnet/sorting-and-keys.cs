// stress: 2000
// The sorts, hash tables and case changes that kiln replaces for speed, on awkward data.
var random = new Random(11);
int[] sizes = [0, 1, 2, 3, 7, 20, 21, 22, 64, 257, 1000, 8192, 8193, 20_000];
Func<int, long>[] shapes =
[
    _ => random.NextInt64(long.MinValue, long.MaxValue), _ => random.Next(5) - 2, i => i, i => -i, _ => 7,
    _ => 1L << random.Next(64), i => i % 50 == 0 ? long.MinValue + i : random.Next(100_000),
    _ => (random.Next(3) * (1L << 40)) + random.Next(40),
];
double[] odd = [double.NaN, -0.0, 0.0, double.PositiveInfinity, double.NegativeInfinity, double.Epsilon, -double.NaN];

Check("long", n => n, n => n);
Check("ulong", n => (ulong)n, n => (long)n);
Check("int", n => (int)n, n => n);
Check("char", n => (char)n, n => n);
Check("sbyte", n => (sbyte)n, n => n);
Check("float", n => n % 11 == 0 ? float.NaN : n / 3f, n => BitConverter.SingleToInt32Bits(n));
Check("double", n => n % 5 == 0 ? odd[(ulong)n % 7] : n / 3.0, BitConverter.DoubleToInt64Bits);
Check("string", n => n % 13 == 0 ? null : n % 7 == 0 ? new string('\0', (int)(n & 3)) : $"key\uffff{n % 3}"[..(3 + (int)(n & 1))] + n, s => s?.Length ?? -1);

int calls = 0;
var counting = Comparer<int>.Create((a, b) => ++calls * 0 + a.CompareTo(b));
Console.WriteLine($"{Enumerable.Range(0, 500).OrderBy(n => n % 7).ThenBy(n => n * 37 % 11, counting).ToList()[250]} after {calls} calls");

// A comparison that only reads is called in another order, which must not show: not in the order of
// equal items, nor in what a throw leaves, nor if it is inconsistent or reads the array itself.
foreach (int size in (int[])[17, 100, 129, 3000])
{
    Row?[] rows = new Row?[size];
    Comparison<Row?>[] comparisons =
    [
        (a, b) => a!.Weight.CompareTo(b!.Weight), (a, b) => string.CompareOrdinal(a!.Name, b!.Name),
        (a, b) => ((a!.Id * 31) ^ b!.Id) % 3 - 1, (a, b) => a!.Id / (b!.Id - 40) - 1,
        (a, b) => a!.Id % rows[size / 3]!.Id - b!.Id % rows[size / 3]!.Id, (a, b) => calls++ % 2 + a!.Id - b!.Id,
    ];
    foreach (Comparison<Row?> comparison in comparisons)
    {
        long order = 0;
        foreach (int missing in (int[])[-1, size * 2 / 3])
        {
            for (int i = 0; i < size; i++)
                rows[i] = i == missing ? null : new Row(i + 1, i % 9 == 0 ? odd[i % 7] : random.Next(30), $"r{random.Next(50)}");
            try
            {
                Array.Sort(rows, comparison);
            }
            catch (SystemException e)
            {
                order += e.Message.Length;
            }
            foreach (Row? row in rows)
                order = (order * 31) + (row?.Id ?? 0);
        }
        Console.Write($"{order:x} ");
    }
    Console.WriteLine(calls);
}

var exact = new Dictionary<string, int>();
var caseless = new Dictionary<string, int>(StringComparer.OrdinalIgnoreCase);
long texts = 0, agreed = 0;
for (int i = 0; i < 20_000; i++)
{
    string alphabet = i % 10 == 0 ? "aAéÉ\u017fs" : i % 3 == 0 ? "az" : "aAzZ@[`{\0 ";
    string text = new(random.GetItems(alphabet.AsSpan(), random.Next(i % 2 == 0 ? 5 : 40)));
    exact[text] = caseless[text] = i;
    string upper = text.ToUpperInvariant(), lower = text.ToLowerInvariant();
    foreach (char letter in upper + lower)
        texts = (texts * 31) + letter;
    texts += (ReferenceEquals(upper, text) ? 1 : 0) + (ReferenceEquals(lower, text) ? 2 : 0);
    ReadOnlySpan<char> inside = $"x{text}y".AsSpan(1, text.Length);
    if (exact.GetAlternateLookup<ReadOnlySpan<char>>()[inside] == i && caseless[upper] == i &&
        caseless.GetAlternateLookup<ReadOnlySpan<char>>()[inside] == i && string.GetHashCode(inside) == text.GetHashCode())
        agreed++;
}
Console.WriteLine($"{exact.Count} {caseless.Count} {texts} {agreed}");
Console.WriteLine(Enumerable.Range(0, 50_000).Select(n => $"item{n}".GetHashCode() & 0xFFFF).Distinct().Count() > 34_000);

// Short copies of text, of each length and overlapping either way.
long moved = 0;
for (int length = 0; length < 40; length++)
{
    for (int shift = -3; shift <= 3; shift++)
    {
        char[] chars = [.. Enumerable.Range(0, 48).Select(n => (char)n)];
        chars.AsSpan(3, length).CopyTo(chars.AsSpan(3 + shift));
        moved = chars.Aggregate(moved, (sum, letter) => (sum * 31) + letter);
    }
}
Console.WriteLine($"{moved} {new Random(int.MinValue).NextDouble()} {char.ToUpper('é')}{char.ToLower('Q')}");

// A copy keeps the gaps of a set that is not much too large, which shows in the order of later items.
foreach (int kept in (int[])[10, 40, 60, 95])
{
    var set = new HashSet<int>(Enumerable.Range(0, 100));
    set.RemoveWhere(n => n * 37 % 100 >= kept);
    var copy = new HashSet<int>(set) { -1, -2 };
    Console.WriteLine($"{copy.ToList().IndexOf(-1)} {copy.Capacity} {exact.EnsureCapacity(kept * 300)} {exact.Sum(pair => exact[pair.Key])}");
}

void Check<T>(string name, Func<long, T> make, Func<T, long> bits)
{
    long sorted = 0, ordered = 0;
    foreach (int size in sizes)
    {
        foreach (var shape in shapes)
        {
            var keys = new T[size];
            var indexes = new List<int>();
            for (int i = 0; i < size; i++)
            {
                keys[i] = make(shape(i));
                indexes.Add(i);
            }
            if (size <= 8193)
            {
                Mix(indexes.OrderBy(i => keys[i]));
                Mix(indexes.OrderByDescending(i => keys[i]).ThenByDescending(i => i % 3));
                Mix(indexes.OrderBy(i => i % 2).ThenBy(i => keys[i]).Skip(2).Take(9));
            }
            Array.Sort(keys);
            foreach (T key in keys)
                sorted = (sorted * 31) + bits(key);
        }
    }
    Console.WriteLine($"{name} {sorted} {ordered}");

    void Mix(IEnumerable<int> indexes)
    {
        foreach (int index in indexes)
            ordered = (ordered * 31) + index;
    }
}

sealed class Row(int id, double weight, string name)
{
    public readonly int Id = id;
    public readonly double Weight = weight;
    public readonly string Name = name;
}
