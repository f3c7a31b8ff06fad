// Values that C sees in another form: bool, char, strings, inline arrays, and what holds them.
// targets: linux
// stress: 3
using System;
using System.Runtime.InteropServices;

struct Flags { public bool Wide; public char Letter; [MarshalAs(UnmanagedType.U1)] public bool Narrow; public short Number; }
struct Named { public string Name; }
struct Halves { public bool Quotient, Remainder; }

[StructLayout(LayoutKind.Sequential, CharSet = CharSet.Unicode)]
struct Record
{
    public char Letter;
    [MarshalAs(UnmanagedType.ByValTStr, SizeConst = 4)] public string Code;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 2)] public Flags[] Flags;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 3, ArraySubType = UnmanagedType.U1)] public bool[] Bits;
}

[StructLayout(LayoutKind.Sequential)]
class Label
{
    [MarshalAs(UnmanagedType.ByValTStr, SizeConst = 6)] public string Text;
    public bool Shown;
}

struct Owner { public string Narrow; [MarshalAs(UnmanagedType.LPWStr)] public string Wide; public Absolute Function; }

delegate int Absolute(int number);
delegate int Comparer(ref Flags left, ref Flags right);
[UnmanagedFunctionPointer(CallingConvention.Cdecl, CharSet = CharSet.Unicode)]
delegate string Join(string text, char letter, Named named, out bool done);

static unsafe class Program
{
    [DllImport("libc")] static extern nint strlen(Named text);
    [DllImport("libc")] static extern Halves div(int dividend, int divisor);
    [DllImport("libc")] static extern nint memcpy(byte[] to, in Record from, nint count);
    [DllImport("libc")] static extern nint memcpy(out Record to, byte[] from, nint count);
    [DllImport("libc")] static extern nint memcpy([In, Out] Label to, Label from, nint count);
    [DllImport("libc")] static extern nint memcpy([Out] bool[] to, char[] from, nint count);
    [DllImport("libc")] static extern nint memcpy(byte[] to, [MarshalAs(UnmanagedType.LPArray, ArraySubType = UnmanagedType.U2)] char[] from, int count);
    [DllImport("libc")] static extern void qsort([In, Out] Flags[] items, nint count, nint size, Comparer compare);
    [DllImport("libc")] static extern int asprintf(out string text, string format, int number);
    [DllImport("libc")] static extern Absolute dlsym(nint library, string name);
    [DllImport("libc")] static extern char toupper(char letter);

    static string Show(Flags flags) => $"{flags.Wide}/{(int)flags.Letter}/{flags.Narrow}/{flags.Number}";

    static void Main()
    {
        Console.WriteLine($"{Marshal.SizeOf<Flags>()} {Marshal.SizeOf<Record>()} {Marshal.SizeOf<Label>()} {Marshal.OffsetOf<Record>("Bits")} {Marshal.SizeOf<bool>()}");
        Console.WriteLine($"{strlen(new Named { Name = "naïve" })} {div(8, 4).Quotient} {div(8, 4).Remainder} {toupper('a')} {(int)toupper('é')}");

        var flags = new[] { new Flags { Wide = true, Letter = 'z', Number = 9 }, new Flags { Letter = 'é', Narrow = true, Number = 3 } };
        var record = new Record { Letter = 'é', Code = "too long", Flags = flags };
        var bytes = new byte[Marshal.SizeOf<Record>()];
        memcpy(bytes, in record, bytes.Length);
        Console.WriteLine(Convert.ToHexString(bytes));
        bytes[29] = 7;
        memcpy(out record, bytes, bytes.Length);
        Console.WriteLine($"{record.Letter} {record.Code} {Show(record.Flags[0])} {Show(record.Flags[1])} {record.Bits[0]} {record.Bits[1]}");
        record.Bits = new bool[1];
        try { memcpy(bytes, in record, 1); }
        catch (ArgumentException exception) { Console.WriteLine(exception.Message); }

        var label = new Label();
        memcpy(label, new Label { Text = "labelled", Shown = true }, 12);
        var truths = new bool[2];
        memcpy(truths, "\0\0\0\0\0\0x\0".ToCharArray(), 8);
        memcpy(bytes, "é".ToCharArray(), 2);
        Console.WriteLine($"{label.Text} {label.Shown} {truths[0]} {truths[1]} {bytes[0]}");

        qsort(flags, 2, Marshal.SizeOf<Flags>(), (ref Flags left, ref Flags right) => { left.Narrow = right.Narrow = true; return left.Number - right.Number; });
        asprintf(out string text, "%d sheep", 12);
        Absolute absolute = dlsym(0, "abs");
        Console.WriteLine($"{Show(flags[0])} {Show(flags[1])} {text} {absolute(-4)} {dlsym(0, "no such name") == null}");

        byte* memory = stackalloc byte[Marshal.SizeOf<Owner>()];
        Marshal.StructureToPtr(new Owner { Narrow = "narrow", Wide = "wide", Function = absolute }, (nint)memory, false);
        Owner owner = Marshal.PtrToStructure<Owner>((nint)memory);
        Marshal.DestroyStructure<Owner>((nint)memory);
        Console.WriteLine($"{owner.Narrow} {owner.Wide} {owner.Function(-5)} {Marshal.PtrToStructure<Label>(0) == null}");
        GC.KeepAlive(absolute);

        Join join = (string first, char letter, Named named, out bool done) => { done = true; return first + letter + named.Name; };
        var throughC = Marshal.GetDelegateForFunctionPointer<Join>(Marshal.GetFunctionPointerForDelegate(join));
        Console.WriteLine($"{throughC("caf", 'é', new Named { Name = "s" }, out bool joined)} {joined}");
        GC.KeepAlive(join);
    }
}
