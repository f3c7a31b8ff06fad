// A plug replaces methods of another type, wherever they are called: here, the library's clock.

using System;
using System.Diagnostics;
using Kiln;

Stopwatch watch = Stopwatch.StartNew();
Console.WriteLine($"{watch.ElapsedMilliseconds} ms");
Console.WriteLine($"{watch.ElapsedMilliseconds} ms");

[Plug(typeof(Stopwatch))]
static class SteadyClock
{
    static long nanoseconds;

    public static long GetTimestamp() => nanoseconds += 1_000_000_000;
}
