// Checks that [UnsafeAccessor] reaches private constructors, methods and fields.
using System;
using System.Runtime.CompilerServices;

class Safe
{
    static int opened = 3;
    string secret;
    Safe(string secret) => this.secret = secret;
    string Open(int times) => secret + times;
    string Open(string key) => key + secret;
    static int Count() => opened;
}

struct Counter { int count; void Step() => count++; }

static class Program
{
    [UnsafeAccessor(UnsafeAccessorKind.Constructor)] static extern Safe Make(string secret);
    [UnsafeAccessor(UnsafeAccessorKind.Method)] static extern string Open(Safe safe, string key);
    [UnsafeAccessor(UnsafeAccessorKind.StaticMethod)] static extern int Count(Safe none);
    [UnsafeAccessor(UnsafeAccessorKind.Field, Name = "secret")] static extern ref string Secret(Safe safe);
    [UnsafeAccessor(UnsafeAccessorKind.StaticField, Name = "opened")] static extern ref int Opened(Safe none);
    [UnsafeAccessor(UnsafeAccessorKind.Method)] static extern void Step(ref Counter counter);
    [UnsafeAccessor(UnsafeAccessorKind.Field, Name = "count")] static extern ref int Steps(ref Counter counter);

    static void Main()
    {
        Safe safe = Make("gold");
        Secret(safe) += "en";
        Opened(null) += 4;
        Counter counter = default;
        Step(ref counter);
        Console.WriteLine(Open(safe, "key ") + " " + Count(null) + " " + Steps(ref counter));
    }
}
