// Array, Span and their errors.
// stress: 20
using System.Collections;
using System.Runtime.InteropServices;

int[] numbers = [5, 3, 9, 1, 7];
Array.Copy(numbers, 0, numbers, 1, 3);
Show(() => Text(numbers) + Array.IndexOf(numbers, 3) + Array.LastIndexOf(numbers, 5) + Array.FindIndex(numbers, n => n > 5));
Array.Sort(numbers);
Show(() => Text(numbers) + Array.BinarySearch(numbers, 7) + Array.BinarySearch(numbers, 4));
Array.Reverse(numbers);
Array.Clear(numbers, 1, 2);
Array.Resize(ref numbers, 6);
Show(() => Text(numbers) + Text(numbers[^3..]) + Text((int[])numbers.Clone()));
Try(() => Array.Copy(numbers, new int[2], 3));
Try(() => Array.Copy(numbers, -1, numbers, 0, 1));
Try(() => Array.Copy(numbers, numbers, -1));
Try(() => Array.Copy(null, numbers, 1));
Try(() => Array.Clear(numbers, 5, 2));
Try(() => Array.Copy(numbers, new string[6], 1));
Try(() => Array.Copy(numbers, new short[6], 1));
Try(() => Array.Copy(new object[] { "a", 1 }, new string[2], 2));
Try(() => Array.Copy(new object[] { null }, numbers, 1));
Try(() => Array.Copy(new int[1, 1], numbers, 1));
Show(() => { var wide = new double[2]; Array.Copy(new[] { -1, 2 }, wide, 2); return Text(wide); });
Show(() => { var boxed = new object[2]; Array.Copy(new[] { 'a', 'b' }, boxed, 2); return Text(boxed); });
Show(() => { var bytes = new byte[4]; Buffer.BlockCopy(new[] { 0x01020304 }, 1, bytes, 0, 3); return Text(bytes); });

int[,] grid = { { 1, 2, 3 }, { 4, 5, 6 } };
grid.SetValue((short)9, 1, 0);
Show(() => $"{grid.Rank} {grid.Length} {grid.GetLength(1)} {grid.GetUpperBound(0)} {grid.GetValue(1, 0)}");
foreach (object item in (IEnumerable)grid)
    Console.Write(item);
Show(() => grid.GetLength(2));
Show(() => grid.GetValue(0));
Show(() => grid.GetValue(2, 0));
Try(() => grid.SetValue(1L, 0, 0));
Try(() => grid.SetValue("x", 0, 0));

IList<string> list = new[] { "a", "b" };
Show(() => list.Count + list[1] + list.IndexOf("b") + list.Contains("c") + ((IReadOnlyList<object>)list)[0]);
Show(() => list[2]);
Try(() => list.Add("c"));

// Equal keys show that the order of an unstable sort is .NET's too.
var pairs = new (int Key, int Place)[60];
for (int i = 0; i < pairs.Length; i++)
    pairs[i] = (i * 37 % 7, i);
Array.Sort(pairs, (a, b) => a.Key - b.Key);
Show(() => Text(Array.ConvertAll(pairs, pair => pair.Place)));
string[] words = ["pear", null, "apple", "fig"];
Array.Sort(words);
Show(() => Text(words));
Try(() => Array.Sort(new[] { new object(), new object() }));

Span<int> span = stackalloc int[] { 4, 3, 2, 1 };
span[1..].Sort();
span[..2].CopyTo(span[1..]);
Console.WriteLine(Text(span.ToArray()) + span.ToString() + span.Contains(3) + span.SequenceEqual([4, 4, 1, 3]));
Console.WriteLine(MemoryMarshal.AsBytes(span).Length + " " + " x ".AsSpan().Trim().ToString());
Try(() => numbers.AsSpan(2, 9));
Try(() => numbers.AsSpan().CopyTo(new int[1]));
Try(() => _ = numbers.AsSpan()[6]);
Try(() => _ = new Span<object>(new string[1]));
Try(() => _ = numbers[4..2]);

static string Text<T>(T[] items) => "[" + string.Join(" ", items) + "] ";

static void Show(Func<object> action)
{
    try { Console.WriteLine(action() ?? "null"); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
}

static void Try(Action action)
{
    try { action(); Console.WriteLine("ok"); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
}
