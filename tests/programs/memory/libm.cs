// Every function of the C maths library that Math and MathF use. Bare metal has another library
// than Linux, so the last digits are left out.
// targets: all
// options: --cpu x86-64
// levels: default
// stress: 0

using System.Runtime.CompilerServices;

foreach (double value in new[] { 0.3, -0.75, 2.5, 1e10, -0.0, double.PositiveInfinity, double.NaN })
{
    double x = Opaque(value);
    Show(Math.Sin(x), Math.Cos(x), Math.Tan(x), Math.Asin(x), Math.Acos(x), Math.Atan(x), Math.Atan2(x, -2));
    Show(Math.Sinh(x), Math.Cosh(x), Math.Tanh(x), Math.Asinh(x), Math.Acosh(x), Math.Atanh(x));
    Show(Math.Exp(x), Math.Log(x), Math.Log2(x), Math.Log10(x), Math.Pow(x, 1.5), Math.Pow(2, x), Math.Pow(10, x));
    Show(Math.Cbrt(x), Math.Sqrt(x), Math.Floor(x), Math.Ceiling(x), Math.Round(x), Math.Truncate(x), x % 0.7,
        Math.FusedMultiplyAdd(x, 10, -3));
    float f = (float)x;
    Show(MathF.Sin(f), MathF.Cos(f), MathF.Tan(f), MathF.Atan2(f, 3), MathF.Exp(f), MathF.Log(f), MathF.Pow(f, 3),
        MathF.Floor(f), MathF.Round(f), f % 0.7f);
}

[MethodImpl(MethodImplOptions.NoInlining)]
static double Opaque(double value) => value;

static void Show(params double[] results)
{
    foreach (double result in results)
        Console.Write((result == (float)result ? result.ToString("G5") : result.ToString("G13")) + " ");
    Console.WriteLine();
}
