// Packed and explicit layouts, and references in every place that the collector must find.
// targets: all
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

static unsafe class Program
{
    static Mixed stored;

    [ThreadStatic]
    static Mixed perThread;

    static void Main()
    {
        Console.WriteLine($"{sizeof(Packed)} {sizeof(Sized)} {sizeof(Empty)} {sizeof(Pair<Packed, short>)} {sizeof(Text)} {Unsafe.SizeOf<byte?>()}");
        var packed = new Packed[2];
        packed[1].Wide = 0x1122334455667788;
        packed[1].Real += 0.5;
        Console.WriteLine(Convert.ToHexString(MemoryMarshal.AsBytes(packed.AsSpan(1)).ToArray()));

        Outliving.Show();
        stored = Make(1);
        perThread = Make(2);
        Mixed? maybe = Make(3);
        object boxed = Make(4);
        var many = new Many<Mixed>();
        many[69] = Make(5);
        var holder = new Pair<byte, Many<Mixed>>[1];
        holder[0].Second = many;
        var cursor = new Cursor { Target = ref (new Mixed[3])[2] };
        cursor.Target = Make(6);
        var overlay = new Overlay { First = Fresh(7), Number = -1 };
        GC.Collect();
        Console.WriteLine($"{stored} {perThread} {maybe} {boxed} {many[69]} {holder[0].Second[69]} {cursor.Target} {overlay.Second}");
        Console.WriteLine(Join(Make(8), Fresh(9), 1.5, Make(10), Fresh(11), in cursor.Target, Fresh(12), Fresh(13), Fresh(14), Make(15)));

        ref int end = ref Unsafe.Add(ref Numbers()[0], 3);
        ref int nothing = ref MemoryMarshal.GetArrayDataReference(new int[0]);
        GC.Collect();
        Console.WriteLine(Unsafe.Subtract(ref end, 1) + " " + Unsafe.IsNullRef(ref nothing));

        // The value is read before the call replaces it, and the address follows its array.
        Mixed[] items = [Make(16)];
        items[0].Last = items[0].First + Replace(items);
        Console.WriteLine(items[0]);

        try { Console.WriteLine(((Far)null).Last); }
        catch (NullReferenceException) { Console.WriteLine("null, far from its start"); }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static string Fresh(int number) => number.ToString();

    [MethodImpl(MethodImplOptions.NoInlining)]
    static Mixed Make(int number) => new() { First = Fresh(number), Number = number, Last = Fresh(-number) };

    [MethodImpl(MethodImplOptions.NoInlining)]
    static int[] Numbers() => [1, 2, 3];

    [MethodImpl(MethodImplOptions.NoInlining)]
    static string Replace(Mixed[] items)
    {
        items[0] = Make(17);
        GC.Collect();
        return "!";
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static string Join(Mixed a, string b, double c, Mixed d, string e, in Mixed f, string g, string h, string i, Mixed j)
    {
        GC.Collect();
        return $"{a} {b} {c} {d} {e} {f} {g} {h} {i} {j}";
    }
}

[StructLayout(LayoutKind.Sequential, Pack = 1)]
struct Packed
{
    public byte Tag;
    public long Wide;
    public double Real;
}

[StructLayout(LayoutKind.Sequential, Size = 21)]
struct Sized { public int Number; }

struct Empty;

struct Pair<TFirst, TSecond>
{
    public TFirst First;
    public TSecond Second;
}

unsafe struct Text { public fixed char Chars[5]; }

struct Mixed
{
    public string First;
    public long Number;
    public string Last;

    public override string ToString() => First + "/" + Number + "/" + Last;
}

[InlineArray(70)]
struct Many<T> { T element; }

ref struct Cursor { public ref Mixed Target; }

[StructLayout(LayoutKind.Explicit)]
struct Overlay
{
    [FieldOffset(0)] public long Number;
    [FieldOffset(8)] public string First;
    [FieldOffset(8)] public object Second;
}

[StructLayout(LayoutKind.Explicit)]
class Far { [FieldOffset(5_000_000)] public int Last; }

// Pointers that outlive the method that makes them: into a box, and to fields that the compiler knows.
static class Outliving
{
    interface IView { [UnscopedRef] void View(out Span<int> span); }

    struct Cell(int first) : IView
    {
        int value = first;
        [UnscopedRef] public void View(out Span<int> span) => span = new Span<int>(ref value);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static Span<int> ViewOf(int value)
    {
        ((IView)new Cell(value)).View(out Span<int> span);
        return span;
    }

    [MethodImpl(MethodImplOptions.NoInlining)] static ref readonly string Empty() => ref string.Empty;
    [MethodImpl(MethodImplOptions.NoInlining)] static ref readonly bool IsLittle() => ref BitConverter.IsLittleEndian;

    public static void Show()
    {
        ref readonly string empty = ref Empty();
        ref readonly bool isLittle = ref IsLittle();
        Span<int> first = ViewOf(5), second = ViewOf(6);
        Console.WriteLine(first[0] + " " + second[0]);
        Console.WriteLine(empty.Length + " " + isLittle + " " + Unsafe.AreSame(in empty, in string.Empty));
    }
}
