// Checks that [UnsafeAccessor] reaches private constructors, methods and fields, and types by name.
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

class Vault
{
    class Key { string Cut(Key other) => other == this ? "same" : "other"; }
    static class Locks { static int Count() => 2; }
}

class Shelf<T>
{
    string Put(int item) => "number";
    string Put(T item) => "item";
}

static class Shelves<T>
{
    [UnsafeAccessor(UnsafeAccessorKind.Method, Name = "Put")] public static extern string PutItem(Shelf<T> shelf, T item);
    [UnsafeAccessor(UnsafeAccessorKind.Method, Name = "Put")] public static extern string PutNumber(Shelf<T> shelf, int item);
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
    [UnsafeAccessor(UnsafeAccessorKind.Constructor)]
    [return: UnsafeAccessorType("Vault+Key")] static extern object MakeKey();
    [UnsafeAccessor(UnsafeAccessorKind.Method)]
    static extern string Cut([UnsafeAccessorType("Vault+Key")] object key, [UnsafeAccessorType("Vault+Key")] object other);
    [UnsafeAccessor(UnsafeAccessorKind.StaticMethod, Name = "Count")]
    static extern int Locks([UnsafeAccessorType("Vault+Locks")] object none);

    static void Main()
    {
        Safe safe = Make("gold");
        Secret(safe) += "en";
        Opened(null) += 4;
        Counter counter = default;
        Step(ref counter);
        Console.WriteLine(Open(safe, "key ") + " " + Count(null) + " " + Steps(ref counter));
        Console.WriteLine(Shelves<int>.PutItem(new(), 1) + " " + Shelves<int>.PutNumber(new(), 1));
        object key = MakeKey();
        Console.WriteLine(key + " " + Cut(key, key) + " " + Locks(null));
        try { Cut(key, "no key"); }
        catch (InvalidCastException) { Console.WriteLine("no key"); }
    }
}
