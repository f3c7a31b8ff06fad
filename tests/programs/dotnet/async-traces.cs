// A trace names async methods as they are written, and marks a rethrow only after other methods.
// levels: 0
// stress: 0
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;

class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Fail()
    {
        ExceptionDispatchInfo captured;
        try { throw new Exception(); }
        catch (Exception exception) { captured = ExceptionDispatchInfo.Capture(exception); }
        captured.Throw();
    }

    static async IAsyncEnumerable<int> Numbers() { await Task.Yield(); yield return 1; Fail(); }
    static async Task Sum<T>(T seed) { await foreach (int number in Numbers()) { } }

    static async Task Main()
    {
        try { await Sum("seed"); }
        catch (Exception exception) { Console.WriteLine(exception.StackTrace); }
    }
}
