// targets: all
// stress: 0
// exit: 134
// stderr: Stack overflow.
// stderr:    at Program.Descend(Int32 depth)
// stderr:    at Program.Main()
using System;

static class Program
{
    static volatile int deepest;

    static void Descend(int depth)
    {
        if (depth >= 0)
            Descend(depth + 1);
        deepest = depth;
    }

    static void Main()
    {
        Console.WriteLine("before");
        try { Descend(0); }
        catch (Exception) { Console.WriteLine("it cannot be caught"); }
    }
}
