// stress: 2000
// The sorts, hash tables and case changes that kiln replaces for speed, on awkward data.
using System.Runtime.Serialization;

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

// So must it with CompareTo, which for a struct may even change its copy of the pivot.
foreach (int size in (int[])[17, 60, 700])
{
    Console.Write(SortedOrder(size, i => i % 40 == 39 ? null : new Row(i, random.Next(30), ""), row => row?.Id ?? 0));
    Console.Write(SortedOrder(size, i => (random.Next(9), random.Next(9) == 0 ? double.NaN : 1, $"{i % 3}"), pair => pair.Item1 + pair.Item3[0]));
    Console.Write(SortedOrder(size, i => new Fickle(random.Next(50)), fickle => fickle.Key));
    Console.Write(SortedOrder(size, i => new Unfair(i), unfair => unfair.Key));
    double[] keys = [.. Enumerable.Range(0, size).Select(i => i % 9 == 0 ? odd[i % 7] : random.Next(20))];
    int[] values = [.. Enumerable.Range(0, size)];
    Array.Sort(keys, values);
    Console.Write(Digest(values));
    try
    {
        values.AsSpan(..^5).Sort(values.AsSpan(5));
    }
    catch (ArgumentException)
    {
    }
    Console.WriteLine(Digest(values));
}

// Equal strings that are different objects end up where .NET puts them.
foreach (string alphabet in (string[])["ab", "a\0\u00fe", "z\u00ff\u0100\uffff"])
{
    foreach (int kinds in (int[])[1, 2, 3, 4])
    {
        string[] words = [.. Enumerable.Range(0, 900).Select(_ => "same" + new string(random.GetItems(alphabet.AsSpan(), random.Next(11))))];
        words = kinds == 1 ? [.. words.Select(string.Intern)] : words;
        var places = new Dictionary<object, int>(ReferenceEqualityComparer.Instance);
        foreach (string word in words)
            places.TryAdd(word, places.Count);
        Array.Sort(words, kinds == 3 ? StringComparer.Ordinal : kinds == 4 ? StringComparer.InvariantCulture : null);
        Console.Write(Digest(words.Select(word => places[word])));
    }
    Console.WriteLine();
}

// A heap gives up equal priorities in .NET's order.
Console.WriteLine(Drain(_ => random.Next(40)) + Drain(_ => (ulong)random.NextInt64(-5, 5)) +
    Drain(i => i % 5 == 0 ? odd[i % 7] : random.Next(20)) + Drain(i => i % 9 == 0 ? float.NaN : random.Next(9)));

// Strings of each length that differ in one place, or only in what follows them.
int unequal = 0;
for (int length = 0; length < 20; length++)
{
    string plain = new('a', length);
    for (int place = 0; place <= length; place++)
        unequal += (plain == (plain[..place] + "\u0161" + plain)[..length] ? 0 : 1) + (plain.Equals((plain[..place] + "b" + plain)[..length]) ? 0 : 1000);
}
Console.WriteLine(unequal);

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

// Separators at the edges of each block of text, and one that is zero.
foreach (char separator in ",\0")
{
    var lengths = new List<int>();
    for (int length = 1; length < 140; length++)
    {
        string line = new(random.GetItems<char>([separator, ';', 'a', '\u012c', 'b', 'c'], length));
        lengths.AddRange(line.Split(separator).Concat(line.Split([';', separator], 9, StringSplitOptions.RemoveEmptyEntries)).Select(part => part.Length));
        lengths.AddRange((line.Replace($"{separator}", "<>") + line.Replace(";", "")).Select(letter => (int)letter));
    }
    Console.WriteLine(Digest(lengths));
}

// A copy keeps the gaps of a set that is not much too large, which shows in the order of later items.
foreach (int kept in (int[])[10, 40, 60, 95])
{
    var set = new HashSet<int>(Enumerable.Range(0, 100));
    set.RemoveWhere(n => n * 37 % 100 >= kept);
    var copy = new HashSet<int>(set) { -1, -2 };
    Console.WriteLine($"{copy.ToList().IndexOf(-1)} {copy.Capacity} {exact.EnsureCapacity(kept * 300)} {exact.Sum(pair => exact[pair.Key])}");
}

#pragma warning disable SYSLIB0050, SYSLIB0051
foreach (int capacity in (int[])[0, 100])
{
    SerializationInfo info = new(typeof(object), new FormatterConverter()), setInfo = new(typeof(object), new FormatterConverter());
    new Dictionary<int, int>(capacity).GetObjectData(info, default);
    new HashSet<int>(capacity).GetObjectData(setInfo, default);
    Console.WriteLine($"{info.GetInt32("HashSize")} {setInfo.GetInt32("Capacity")} {info.MemberCount} {setInfo.MemberCount}");
}

static string Digest(IEnumerable<int> numbers) => $"{numbers.Aggregate(0L, (sum, n) => (sum * 31) + n):x} ";

static string SortedOrder<T>(int size, Func<int, T> make, Func<T, int> id)
{
    T[] items = [.. Enumerable.Range(0, size).Select(make)];
    try
    {
        Array.Sort(items);
    }
    catch (SystemException e)
    {
        Console.Write(e.GetType().Name);
    }
    return Digest(items.Select(id));
}

static string Drain<T>(Func<int, T> priority)
{
    var queue = new PriorityQueue<int, T>();
    var order = new List<int>();
    for (int i = 0; i < 900; i++)
    {
        queue.Enqueue(i, priority(i));
        if (i % 3 == 0)
            order.Add(i % 2 == 0 ? queue.Dequeue() : queue.EnqueueDequeue(-i, priority(i)));
    }
    while (queue.Count > 0)
        order.Add(queue.Dequeue());
    return Digest(order);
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

sealed class Row(int id, double weight, string name) : IComparable<Row>
{
    public readonly int Id = id;
    public readonly double Weight = weight;
    public readonly string Name = name;

    public int CompareTo(Row? other) => other == null ? 1 : Weight.CompareTo(other.Weight);
}

record struct Fickle(int Key) : IComparable<Fickle>
{
    public int CompareTo(Fickle other) => (Key ^= 1) - other.Key;
}

readonly record struct Unfair(int Key) : IComparable<Unfair>
{
    public int CompareTo(Unfair other) => Key % 4 == 0 ? 1 : ((Key * 31) ^ other.Key) % 3 - 1;
}
