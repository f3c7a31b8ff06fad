// Standard and custom formats of integers and floating-point numbers.
// stress: 50
string[] formats =
[
    "", "G3", "g17", "R", "F", "F0", "F3", "N", "N0", "E", "e2", "P1", "C", "0.00", "#,##0", "0.###",
    "0.0%", "0.00E+00", "#,#.0;(#.0);nil", "0,,.0M", "'#'0\\#", "D5", "X", "b", "Z",
];
IFormattable[] numbers =
[
    0, -1234567, (sbyte)-2, (byte)200, long.MinValue, ulong.MaxValue, -0.0, 0.125, 2.5, -1234.5678,
    1e15, 1e17, 1e23, 0.0001, 0.00001, double.Epsilon, 0.1f, 1e9f, float.MaxValue, double.NaN,
    double.NegativeInfinity,
];
foreach (IFormattable number in numbers)
{
    foreach (string format in formats)
    {
        try { Console.Write(number.ToString(format, null) + " | "); }
        catch (FormatException) { Console.Write("invalid | "); }
    }
    Console.WriteLine();
}
Console.WriteLine(double.MaxValue.ToString("F0"));
Console.WriteLine(0.1 + 0.2);
Console.WriteLine(1f / 3);
Console.WriteLine($"{int.MinValue} {uint.MaxValue} {(nint)(-5)} {(nuint)5} {short.MinValue} {true} {'c'}");
Console.WriteLine($"[{1.5,8:F2}] [{"left",-6}] [{255:x4}] [{(object)null}] [{7,2}]");
Console.WriteLine("{0,5}|{1,-5}|{0:D3}|{{}}|{2}", 1, "ab", null);
Console.WriteLine("{0}{1}{2}{3}{4}", 1, 2L, 3.5, '4', "5");
foreach (string format in new[] { "{", "}", "{1}", "{x}", "{0,}", "{0:{}", "{0 ,2 }", "{0:D2}}}" })
{
    try { Console.WriteLine(string.Format(format, 5)); }
    catch (FormatException e) { Console.WriteLine(e.Message); }
}
