// P/Invoke into libc: strings, structs by value, errno, and callbacks that collect.
// targets: linux
using System.Runtime.InteropServices;
using System.Text;

static unsafe class Program
{
    struct Quotient { public int Whole, Remainder; }
    struct LongQuotient { public long Whole, Remainder; }

    delegate int Comparer(int* left, int* right);

    [DllImport("libc")] static extern nint strlen(string text);
    [DllImport("libc")] static extern string strdup(string text);
    [DllImport("libc")] static extern Quotient div(int dividend, int divisor);
    [DllImport("libc")] static extern LongQuotient lldiv(long dividend, long divisor);
    [DllImport("libc", EntryPoint = "isalpha")] static extern bool IsLetter(int c);
    [DllImport("libm.so.6")] static extern double frexp(double number, out int exponent);
    [DllImport("libm.so.6")] static extern float ldexpf(float number, int exponent);
    [DllImport("libc", SetLastError = true)] static extern int close(int descriptor);
    [DllImport("libc")] static extern nint write(int descriptor, byte[] bytes, nint count);
    [DllImport("libc")] static extern void qsort(int[] items, nint count, nint size, delegate* unmanaged<int*, int*, int> compare);
    [DllImport("libc")] static extern void qsort(ref int first, nint count, nint size, Comparer compare);
    [DllImport("libc")] static extern nint strcat(StringBuilder text, string more);
    [DllImport("libc")] static extern nint memcpy(out nint first, string[] words, nint count);
    [DllImport("libc")] static extern void no_such_function();
    [DllImport("no-such-library")] static extern void anything();

    [UnmanagedCallersOnly]
    static int Rising(int* left, int* right)
    {
        GC.Collect();
        return *left - *right;
    }

    static void Main()
    {
        Console.WriteLine(strlen("grüß") + " " + strdup("grüß") + " " + IsLetter('a') + " " + IsLetter('1'));
        Console.WriteLine(div(7, 2).Remainder + " " + lldiv(1L << 40, 3).Whole + " " + frexp(24, out int exponent) + " " + exponent + " " + ldexpf(1.5f, 2));
        Console.WriteLine(close(-1) + " " + Marshal.GetLastPInvokeError());

        var builder = new StringBuilder("grü", 8);
        strcat(builder, "ße");
        memcpy(out nint first, ["word", null], sizeof(nint));
        Console.WriteLine(builder + " " + builder.Length + " " + (first != 0));

        Console.Write("in ");
        write(1, "the right"u8.ToArray(), 9);
        Console.WriteLine(" order");

        int[] numbers = [3, 1, 2];
        qsort(numbers, 3, 4, &Rising);
        Console.WriteLine(string.Join(",", numbers));
        string calls = "";
        qsort(ref numbers[0], 3, 4, (left, right) => { calls += "."; return *right - *left; });
        Console.WriteLine(string.Join(",", numbers) + " " + (calls.Length > 1));

        try { no_such_function(); }
        catch (EntryPointNotFoundException e) { Console.WriteLine(e.Message); }
        try { anything(); }
        catch (DllNotFoundException e) { Console.WriteLine(e.Message[..46]); }
    }
}
