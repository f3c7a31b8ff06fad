// What Roslyn makes of safe C# must pass the verifier.
using System;
using Kiln;

[assembly: Ring(Ring.User)]

interface IShape { int Area(); }
record struct Square(int Side) : IShape { public readonly int Area() => Side * Side; }
class Animal { protected int legs = 4; public virtual string Name => "animal"; }
class Bird : Animal { public override string Name => base.Name + (legs - 2); }
class Fish : Animal { }

ref struct Reader(ReadOnlySpan<byte> bytes)
{
    ReadOnlySpan<byte> _rest = bytes;

    public ReadOnlySpan<byte> Take(int count)
    {
        ReadOnlySpan<byte> taken = _rest.Slice(0, count);
        _rest = _rest.Slice(count);
        return taken;
    }
}

static class Program
{
    static ref int Larger(ref int a, ref int b) => ref a > b ? ref a : ref b;
    static ref int First(Span<int> numbers) => ref numbers[0];
    static int Measure<T>(in T shape) where T : IShape => shape.Area();
    static Func<int> Counter(int start) => () => start++;

    static int Sum(params ReadOnlySpan<int> numbers)
    {
        int sum = 0;
        foreach (int number in numbers)
            sum += number;
        return sum;
    }

    static ReadOnlySpan<byte> Second(ReadOnlySpan<byte> bytes)
    {
        var reader = new Reader(bytes);
        reader.Take(1);
        return reader.Take(1);
    }

    static void Main(string[] args)
    {
        int a = args.Length, b = 2;
        Larger(ref a, ref b) = 7;
        int[] numbers = [1, 2, 3, 4];
        First(numbers) = b;
        Animal animal = a == 0 ? new Bird() : new Fish();
        Func<string> describe = animal.ToString;
        var grid = new int[2, 2];
        grid[1, 1] += 5;
        int? maybe = (object)b as int?;
        Console.WriteLine($"{numbers[0]} {animal.Name} {describe()} {grid[1, 1]} {maybe}");
        Console.WriteLine(Measure(new Square(3)) + Counter(10)() + Sum(a, b, 1) + Second("abc"u8)[0]);
        try { throw new InvalidOperationException("caught"); }
        catch (Exception e) when (e.Message != null) { Console.WriteLine(e.Message); }
    }
}
