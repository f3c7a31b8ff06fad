// The messages, HResults and text of the standard exceptions.
#pragma warning disable CS8509
Exception cause = new FormatException("bad");
Exception[] all =
[
    new Exception(), new Exception(null), new Custom(), new SystemException(), new SystemException(null),
    new ArithmeticException(), new OverflowException(null), new InvalidOperationException("why", cause),
    new NotSupportedException(), new NotImplementedException(), new OutOfMemoryException(),
    new ArgumentException(), new ArgumentException("Wrong.", "size"), new ArgumentNullException(),
    new ArgumentNullException("name"), new ArgumentOutOfRangeException("index"),
    new ArgumentOutOfRangeException("index", 7, "Too far."), new ObjectDisposedException("file"),
    new TypeInitializationException("Shop", cause), new KeyNotFoundException(), new Exception(""),
];
foreach (Exception e in all)
    Console.WriteLine($"{e.HResult:X8} {e.StackTrace ?? "no trace"} {e.GetBaseException() == e} {e}");

int zero = all.Length - all.Length, size = -3;
object nothing = null;
Try(() => nothing.ToString());
Try(() => _ = 1 / zero);
Try(() => _ = checked((byte)size));
Try(() => _ = all[size]);
Try(() => _ = new int[size]);
Try(() => ((object[])all)[0] = "text");
Try(() => _ = size switch { 1 => 1 });
Try(() => ArgumentNullException.ThrowIfNull(nothing));
Try(() => ArgumentOutOfRangeException.ThrowIfNegative(size));
Try(() => ArgumentOutOfRangeException.ThrowIfNegativeOrZero(zero));
Try(() => ArgumentOutOfRangeException.ThrowIfGreaterThan(zero, size));
Try(() => ObjectDisposedException.ThrowIf(true, cause));
Try(() => Monitor.Exit(cause));
Try(() => _ = Broken.Value);
Try(() => _ = Broken.Value);

try { Broken.Fail(); }
catch (Exception e) { Console.WriteLine(e.StackTrace.Split('\n')[0].Trim().StartsWith("at Broken.Fail()")); }

static void Try(Action action)
{
    try { action(); }
    catch (Exception e) { Console.WriteLine($"{e.HResult:X8} {e.GetType()}: {e.Message} {e.InnerException?.Message}"); }
}

class Custom : Exception;

static class Broken
{
    public static readonly int Value = int.Parse("many");

    [System.Runtime.CompilerServices.MethodImpl(System.Runtime.CompilerServices.MethodImplOptions.NoInlining)]
    public static void Fail() => throw new Custom();
}
