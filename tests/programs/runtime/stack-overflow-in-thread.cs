// targets: linux
// levels: default
// stress: 0
// exit: 134
// stderr: Stack overflow.
// stderr:    at Program.Descend(Int32 depth)
using System;
using System.Threading;

static class Program
{
    // Each frame is larger than a guard page.
    static int Descend(int depth)
    {
        Span<int> numbers = stackalloc int[5000 + depth % 2];
        numbers[depth % 100] = depth;
        return Descend(depth + 1) + numbers[7];
    }

    static void Main()
    {
        Console.WriteLine("before");
        var thread = new Thread(() => Console.WriteLine(Descend(0)));
        thread.Start();
        thread.Join();
    }
}
