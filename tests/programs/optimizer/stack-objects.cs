// Objects that stay in their frame keep their identity, their fields and what they refer to.
// stdlib: core dotnet
using System;
using System.Runtime.CompilerServices;

int count = args.Length + 5;

// Each turn's object is fresh, and the one before is still intact.
Cell? previous = null;
for (int i = 0; i < count; i++)
{
    var cell = new Cell();
    Add(cell, i);
    Console.WriteLine(cell.Value + " " + previous?.Value + " " + (cell == previous));
    previous = cell;
}

for (int i = 0; i < 3; i++)
{
    var cell = new Cell();
    Name(cell, i);
    GC.Collect();
    Console.WriteLine(cell.Text + cell.Value);
    Add(cell, 9);
}

Cell left = new Cell(), right = new Cell();
Add(count > 4 ? left : right, 3);
Console.WriteLine(left.Value + " " + right.Value + " " + Same(left, right) + " " + Same(left, left));

var progress = new Cell();
try
{
    progress.Value = 1;
    Add(null!, progress.Value++);
    progress.Value = 3;
}
catch (NullReferenceException) when (progress.Value == 2)
{
    Console.WriteLine("stopped at " + progress.Value);
}

object[] names = new string[2];
try { Put(names, new Cell()); }
catch (ArrayTypeMismatchException) { Console.WriteLine("mismatch"); }
Put(names, "kept" + count);
GC.Collect();
Console.WriteLine(names[1]);

try { Console.WriteLine(At(new[] { 1, 2, 3 }, count - 3) + At(new[] { 4, 5 }, count)); }
catch (IndexOutOfRangeException) { Console.WriteLine("bounds"); }

IShape shape = count > 4 ? new Square { Side = 3 } : new Circle();
shape.Grow();
Console.WriteLine(shape.Size + " " + (shape is Square));
Console.WriteLine(Inside(new Cell { Value = 8 }) + Outlives(count));

[MethodImpl(MethodImplOptions.NoInlining)] static void Add(Cell cell, int amount) => cell.Value += amount;
[MethodImpl(MethodImplOptions.NoInlining)] static void Name(Cell cell, int i) => cell.Text += "name" + i;
[MethodImpl(MethodImplOptions.NoInlining)] static bool Same(object a, object b) => a == b;
[MethodImpl(MethodImplOptions.NoInlining)] static void Put(object[] items, object item) => items[1] = item;
[MethodImpl(MethodImplOptions.NoInlining)] static int At(int[] items, int i) => items[i];
[MethodImpl(MethodImplOptions.NoInlining)] static ref int Inside(Cell cell) => ref cell.Value;
[MethodImpl(MethodImplOptions.NoInlining)] static ref int Outlives(int x) => ref Inside(new Cell { Value = x });

class Cell { public int Value; public string? Text; }
interface IShape { int Size { get; } void Grow(); }
struct Square : IShape { public int Side; public int Size => Side * Side; public void Grow() => Side++; }
struct Circle : IShape { public int Size => 0; public void Grow() { } }
