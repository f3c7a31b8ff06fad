// Arrays are indexed from zero unless the program can make one that is not, here through the library.
// stress: 0
var grid = (int[,])Array.CreateInstance(typeof(int), [2, 3], [5, -1]);
grid[6, 1] = 4;
Console.WriteLine($"{grid[6, 1]} {grid.GetLowerBound(1)} {grid.GetUpperBound(0)} {new int[2, 3].GetUpperBound(1)}");
