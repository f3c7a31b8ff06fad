// Division, shifts and conversions at the edges, with operands that the compiler cannot see.
// targets: all
// stress: 100
using System.Runtime.CompilerServices;

foreach (double d in new[] { double.NaN, -1e30, -2147483648.9, -129, -0.9, 255.9, 65536, 2147483648, 4294967296, 9223372036854775808, 1e19, double.PositiveInfinity })
{
    float f = (float)d;
    Console.WriteLine($"{(sbyte)d} {(byte)d} {(short)d} {(ushort)d} {(int)d} {(uint)d} {(long)d} {(ulong)d} {(int)f} {(ulong)f} {Try(() => checked((int)d))} {Try(() => checked((ulong)d))}");
}
foreach (ulong u in new ulong[] { 0x8000008000000001, 0xFFFFFFFFFFFFFFFF, 0x20000000000001, 0x80000081 })
    Console.WriteLine($"{(float)u:F0} {(double)u:F0} {(float)(long)u:F0} {(float)(uint)u:F0} {u / Hide(10ul)} {u % Hide(1ul << 33)}");
foreach (long n in new[] { long.MinValue, int.MinValue, -7, 1L << 32 })
{
    foreach (int m in new[] { -1, 0, 2, 33 })
    {
        int i = (int)n;
        Console.Write($"{Try(() => n / m)} {Try(() => n % m)} {Try(() => i / m)} {Try(() => i % m)} {Try(() => checked(n * m))} ");
        Console.WriteLine($"{Try(() => checked(i - m))} {Try(() => checked((ulong)n * (ulong)m))} {n >> m} {n >>> m} {i << m} {(uint)i >> m}");
    }
}
Console.WriteLine($"{Hide(-5.5) % 2} {Hide(1f) % 0} {Hide(1e308) % 3} {Hide(0.1f) + Hide(0.2f)} {Hide(16777216f) + 1 + 1} {-Hide(0.0)} {Hide(0.1) * 10 - 1}");
double nan = Hide(double.NaN);
Console.WriteLine($"{nan < 1} {nan >= 1} {!(nan > 1)} {nan != Hide(nan)} {Hide(0.0) == Hide(-0.0)}");

[MethodImpl(MethodImplOptions.NoInlining)]
static T Hide<T>(T item) => item;

static string Try<T>(Func<T> operation)
{
    try { return operation().ToString(); }
    catch (ArithmeticException e) { return e.GetType().Name[..4]; }
}
