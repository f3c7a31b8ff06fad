// Constructors that run at compile time, at start-up or lazily all behave as if they ran lazily.
// stdlib: core dotnet
using System;

Settings.Scale = 3;
Console.WriteLine(Scaled.Value);
Console.WriteLine(Tables.Squares[9] + Tables.Roots.Length + Tables.Grid[1][2]);
Console.WriteLine(Tables.Third + " " + Tables.Origin.Y + " " + Tables.Origin.Name);
Console.WriteLine(Tables.Twice(21));
Console.WriteLine(ReferenceEquals(Tables.Ring, Tables.Ring.Next.Next));
Console.WriteLine(ReferenceEquals(Alias.Squares, Tables.Squares));

// What the constructor made can change, and can hold young objects across collections.
Tables.Squares[2] = 100;
Console.WriteLine(Copy.Second);
Tables.Ring.Next = new Node { Value = 7 };
Tables.Items[1] = "young" + Settings.Scale;
GC.Collect();
Console.WriteLine(Tables.Ring.Next.Value + " " + Tables.Items[0] + " " + Tables.Items[1]);
int hash = Tables.Ring.GetHashCode();
lock (Tables.Ring)
    Console.WriteLine(hash == Tables.Ring.GetHashCode());
Tables.Counter.Increment();
Console.WriteLine(Tables.Counter.Count);

Large.Items[99_999] += 5;
Console.WriteLine(Large.Items[99_999] + Large.Items.Length);
Console.WriteLine(Second.Value + " " + First.Value);

for (int i = 0; i < args.Length; i++)
    Noisy.Value++;
for (int i = 0; i < 3; i++)
{
    Console.WriteLine("turn " + i);
    Noisy.Value += i;
}
Console.WriteLine(Noisy.Value);

for (int i = 0; i < 2; i++)
{
    try { Console.WriteLine(Failing.Value); }
    catch (TypeInitializationException e) { Console.WriteLine(e.InnerException is IndexOutOfRangeException); }
}

class Node { public Node Next = null!; public int Value; }
struct Place { public int X, Y; public string Name; }
struct Tally { public int Count; public void Increment() => Count++; }

static class Settings { public static int Scale = 1; static Settings() { } }
static class Scaled { public static readonly int Value; static Scaled() => Value = Settings.Scale * 10; }

static class Tables
{
    public static readonly int[] Squares = new int[10];
    public static readonly double[] Roots = { 1, 1.5, 2 };
    public static readonly byte[][] Grid = { new byte[] { 1, 2, 3 }, new byte[] { 4, 5, 6 } };
    public static readonly object[] Items = { 42, "old" };
    public static readonly Place Origin = new Place { X = 1, Y = 2, Name = "origin" };
    public static readonly Func<int, int> Twice = x => 2 * x;
    public static readonly Node Ring = new Node { Next = new Node() };
    public static readonly long Third;
    public static Tally Counter = new Tally { Count = 4 };

    static Tables()
    {
        for (int i = 0; i < Squares.Length; i++)
            Squares[i] = i * i;
        Ring.Next.Next = Ring;
        Third = (long)(1e18 / 3) + (int)(float)Roots[1] + (-7 >> 1) % 3;
    }
}

static class Alias { public static readonly int[] Squares = Tables.Squares; }
static class Copy { public static readonly int Second; static Copy() => Second = Tables.Squares[2]; }
static class Large { public static readonly int[] Items = new int[100_000]; static Large() => Items[99_999] = 1; }
static class First { public static int Value; static First() => Value = Second.Value + 1; }
static class Second { public static int Value; static Second() => Value = First.Value + 10; }
static class Noisy { public static int Value; static Noisy() => Console.WriteLine("noisy"); }
static class Failing { public static int Value; static Failing() => Value = (new int[2])[Tables.Squares.Length]; }
