// Checks that a finalizer cannot enter a Lock that the main thread holds, and has an id of its own;
// and that a handler of ProcessExit sees what Main returned, and can change it.
// exit: 4
using System.Runtime.CompilerServices;

lock (Guarded.Gate)
{
    Abandon();
    GC.Collect();
    GC.WaitForPendingFinalizers();
}
Console.WriteLine($"{Guarded.Outcome} {Guarded.ThreadId != Environment.CurrentManagedThreadId}");

AppDomain.CurrentDomain.ProcessExit += (_, _) => Console.WriteLine(Environment.ExitCode++);
return 3;

[MethodImpl(MethodImplOptions.NoInlining)] static void Abandon() => _ = new Guarded();

class Guarded
{
    public static readonly Lock Gate = new();
    public static string Outcome = "not finalized";
    public static int ThreadId;

    ~Guarded()
    {
        Outcome = Gate.TryEnter() ? "entered" : "kept out";
        ThreadId = Environment.CurrentManagedThreadId;
    }
}
