// Generic virtual methods, variance, static and default interface members, and boxing of T.
// targets: all
// stress: 10
Conventions<int>.Show();
Visitor[] visitors = [new Visitor(), new Loud<int>(), new Loud<string>()];
foreach (Visitor visitor in visitors)
{
    Func<double, string> bound = visitor.Visit;
    Console.WriteLine(visitor.Visit(1) + " " + visitor.Visit("s") + " " + bound(2.5) + " " + ((IVisitor)visitor).Visit((1, "t")));
}
IVisitor boxed = new Tally();
Console.WriteLine(boxed.Visit(1) + boxed.Visit("") + Twice(new Tally()));
Console.WriteLine(new Visitor().Copy().GetType() + " " + visitors[1].Copy().GetType());

object strings = new[] { "a" }, numbers = new[] { 1 }, sink = (Action<object>)Console.WriteLine;
Console.WriteLine($"{strings is IEnumerable<IComparable>} {strings is IList<object>} {numbers is IEnumerable<object>} {numbers is uint[]} {numbers is IList<uint>} {numbers is Small[]} {numbers is float[]}");
Console.WriteLine($"{sink is Action<string[]>} {sink is Action<int>} {(object)new[] { new[] { "" } } is IReadOnlyList<object[]>}");
((Action<string>)sink)("contravariant");
ISource<object> source = new TwoSources();
Console.WriteLine(source.Get() + " " + ((ISource<Exception>)source).Get().Message);

Console.WriteLine(Sum<Meters>(new(1), new(2)) + " " + Label<Meters>() + " " + ((INamed)new Diamond()).Name() + " " + Name(new Plain()));

Console.WriteLine($"{Cast<int?>(5)} {Cast<int?>(null) == null} {Cast<Small>(1)} {Cast<int>(Small.One)} {Is<int?>(5)} {Is<IComparable>((int?)5)} {Is<object>((int?)null)}");
Console.WriteLine(Catches<InvalidCastException>(() => Cast<Small?>(1)) + " " + Catches<NullReferenceException>(() => Cast<int>(null)) + " " + Catches<SystemException>(() => Cast<long>(1)));

Counter<string>.Value += 2;
Counter<object>.Value += 3;
Console.WriteLine(Counter<string>.Value + " " + Counter<object>.Value + " " + Counter<Counter<int>>.Value);
Console.WriteLine(Nest(1, 3) + " " + Length(new Wrapper<Span<int>>(stackalloc int[4]).Item));

static string Twice<T>(T visitor) where T : IVisitor => visitor.Visit(0) + visitor.Visit(0L);
static T Sum<T>(T left, T right) where T : IAddable<T> => left + right + T.Zero;
static string Label<T>() where T : IAddable<T> => T.Label;
static string Name<T>(T named) where T : INamed => named.Name();
static T Cast<T>(object item) => (T)item;
static bool Is<T>(object item) => item is T;
static string Nest<T>(T item, int depth) => depth == 0 ? typeof(T).ToString() : Nest(new[] { item }, depth - 1);
static int Length(Span<int> span) => span.Length;

static bool Catches<T>(Action action) where T : Exception
{
    try { action(); }
    catch (T) { return true; }
    return false;
}

enum Small { One = 1 }

interface IVisitor { string Visit<T>(T item); }

class Visitor : IVisitor
{
    public virtual string Visit<T>(T item) => typeof(T).Name;
    public virtual Visitor Copy() => new();
}

class Loud<TVoice> : Visitor
{
    public override string Visit<T>(T item) => typeof(TVoice).Name + ":" + base.Visit(item) + "=" + item;
    public override Loud<TVoice> Copy() => new();
}

struct Tally : IVisitor
{
    int count;

    public string Visit<T>(T item) => (++count).ToString();
}

interface ISource<out T> { T Get(); }

class TwoSources : ISource<string>, ISource<FormatException>
{
    string ISource<string>.Get() => "the first one declared";
    FormatException ISource<FormatException>.Get() => new("the only exception");
}

interface IAddable<T> where T : IAddable<T>
{
    static abstract T Zero { get; }
    static abstract T operator +(T left, T right);
    static virtual string Label => "some " + typeof(T).Name;
}

record struct Meters(int Length) : IAddable<Meters>
{
    public static Meters Zero => new(100);
    public static Meters operator +(Meters left, Meters right) => new(left.Length + right.Length);
}

interface INamed { string Name() => "default for " + GetType().Name; }
interface ILeft : INamed { string INamed.Name() => "left"; }
interface IRight : INamed;
class Diamond : IRight, ILeft;
struct Plain : INamed;

class Counter<T>
{
    public static int Value = typeof(T).Name.Length;
}

ref struct Wrapper<T>(T item) where T : allows ref struct
{
    public T Item = item;
}

// The overloads differ only in a modifier inside the function pointer's signature.
static unsafe class Conventions<T>
{
    static string Name(delegate* unmanaged[SuppressGCTransition]<void> function) => "suppressed";
    static string Name(delegate* unmanaged<void> function) => "plain";

    public static void Show() =>
        Console.WriteLine(Name((delegate* unmanaged[SuppressGCTransition]<void>)null) + " " + Name((delegate* unmanaged<void>)null));
}
