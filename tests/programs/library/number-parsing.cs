// Parse, TryParse and Convert, with their errors.
// stress: 20
using System.Globalization;

foreach (string text in new[] { "0", " -12 ", "+7", "2147483647", "2147483648", "-2147483648", "1.5", "1,000", "", "x", "1 2", null })
    Show(() => int.Parse(text));
foreach (string text in new[] { "1e3", "-.5", "1,234.5", "5e-324", "2e-324", "1e309", "-0", "nan", "-Infinity", "9007199254740993", "1e", "." })
    Show(() => double.Parse(text));
Show(() => float.Parse("16777217"));
Show(() => byte.Parse("256"));
Show(() => sbyte.Parse("-129"));
Show(() => ulong.Parse("18446744073709551615"));
Show(() => ulong.Parse("-1"));
Show(() => short.Parse("FFFF", NumberStyles.HexNumber));
Show(() => long.Parse("(1,000.00)", NumberStyles.Any, CultureInfo.InvariantCulture));
Show(() => int.Parse("a42".AsSpan(1)));
Show(() => int.TryParse("12x", out int n) + " " + n);
Show(() => double.TryParse("2.5", out double d) + " " + d);
foreach (string zero in new[] { "-0", "-0.", "-0.00", "(0.0)", "-0e5", "0.0" })
    Show(() => uint.TryParse(zero, System.Globalization.NumberStyles.Any, null, out _) + " " + int.Parse(zero, System.Globalization.NumberStyles.Any));
Show(() => bool.Parse(" tRUE "));
Show(() => bool.Parse("yes"));
Show(() => char.Parse("ab"));

Show(() => Convert.ToInt32(2.5) + " " + Convert.ToInt32(3.5) + " " + Convert.ToInt64(-0.5));
Show(() => Convert.ToInt32(3e9));
Show(() => Convert.ToInt64(1e19));
Show(() => Convert.ToByte(-1));
Show(() => Convert.ToUInt32(-1L));
Show(() => Convert.ToInt32((object)"12") + Convert.ToInt32((object)(byte)3) + Convert.ToInt32((string)null));
Show(() => Convert.ToInt32(new object()));
Show(() => Convert.ToInt32("ffffffff", 16) + " " + Convert.ToInt64("0x1F", 16) + " " + Convert.ToByte("101", 2));
Show(() => Convert.ToInt32("12", 2));
Show(() => Convert.ToInt32("100000000", 16));
Show(() => Convert.ToString(-1, 2) + " " + Convert.ToString(255L, 16) + " " + Convert.ToString(-8, 10));
Show(() => Convert.ToChar(65) + Convert.ToHexString(new byte[] { 1, 0xAB }));
Show(() => Convert.ToChar(-1));

static void Show(Func<object> action)
{
    try { Console.WriteLine(action() ?? "null"); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
}
