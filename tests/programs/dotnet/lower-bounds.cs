// Arrays are indexed from zero unless the program can make one that is not, here through the library.
// stress: 0
var grid = (int[,])Array.CreateInstance(typeof(int), [2, 3], [5, -1]);
grid[6, 1] = 4;
Console.WriteLine($"{grid[6, 1]} {grid.GetLowerBound(1)} {grid.GetUpperBound(0)} {new int[2, 3].GetUpperBound(1)}");

// The library refuses the sizes that an array's constructor does, even with no elements.
foreach (var (lengths, bounds) in new (int[], int[])[] {
    ([65536, 65536, 0], [0, 0, 0]), ([0, 65536, 65536], [0, 0, 0]), ([0, int.MaxValue], [0, 0]),
    ([0, 2], [0, int.MaxValue]), ([1, 1], [0, int.MaxValue]) })
{
    try { Console.WriteLine(Array.CreateInstance(typeof(int), lengths, bounds).Length); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
}
GC.KeepAlive(new int[1, 1, 1]);
