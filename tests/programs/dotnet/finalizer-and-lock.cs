// Checks that a finalizer cannot enter a Lock that the main thread holds.
using System.Runtime.CompilerServices;

lock (Guarded.Gate)
{
    Abandon();
    GC.Collect();
    GC.WaitForPendingFinalizers();
}
Console.WriteLine(Guarded.Outcome);

[MethodImpl(MethodImplOptions.NoInlining)] static void Abandon() => _ = new Guarded();

class Guarded
{
    public static readonly Lock Gate = new();
    public static string Outcome = "not finalized";
    ~Guarded() => Outcome = Gate.TryEnter() ? "entered" : "kept out";
}
