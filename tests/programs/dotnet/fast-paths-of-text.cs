// Numbers, dates and enums have fast paths that must agree with .NET's own code. Each line is a hash
// of many seeded results. The first argument is how many rounds to run; a second lists the results.
// stress: 50000
using System.Buffers.Text;
using System.Globalization;
using System.Text;

int rounds = args.Length > 0 ? int.Parse(args[0]) : 4000;
var random = new Random(rounds);
ulong hash = 0;

var custom = (CultureInfo)CultureInfo.InvariantCulture.Clone();
custom.NumberFormat.NumberDecimalSeparator = ",";
custom.NumberFormat.NumberGroupSeparator = ".";
custom.NumberFormat.NegativeSign = "~";
custom.NumberFormat.NumberDecimalDigits = 3;
custom.DateTimeFormat.DateSeparator = "|";
custom.DateTimeFormat.TimeSeparator = ".";
IFormatProvider[] providers = [null, null, null, CultureInfo.InvariantCulture, NumberFormatInfo.InvariantInfo, custom];

Check("double", () => Format(AnyDouble(), NumberFormat()));
Check("shortest double", () => Format(AnyDouble(), null));
Check("float", () => Format(AnyFloat(), NumberFormat()));
Check("shortest float", () => Format(AnyFloat(), null));
Check("int", () => Format((int)AnyLong(), NumberFormat()) + Format((short)AnyLong(), NumberFormat()) + Format((uint)AnyLong(), NumberFormat()));
Check("long", () => Format(AnyLong(), NumberFormat()) + Format((ulong)AnyLong(), NumberFormat()));
Check("decimal", () => Format(AnyDecimal(), NumberFormat()));
Check("parsing", () => Parse(NumberText(), Pick(NumberStyles.Float, NumberStyles.Float, NumberStyles.Number, NumberStyles.Integer, NumberStyles.None), Pick(providers)));
Check("sum", () => Bits(AnyDecimal() + AnyDecimal()) + Bits(AnyDecimal() - AnyDecimal()));
Check("cancellation", () => AnyDecimal() is var x && x * 1.0m is var y ? Bits(x - y) + Bits(-x + x) + Bits(y - x / 3 * 3) : "");
Check("product", () => Bits(AnyDecimal() * AnyDecimal()));
Check("quotient", () => Bits(AnyDecimal() / AnyDecimal()));
Check("short quotient", () => Bits(AnyDecimal() / (Pick(1m, 1.0m, 0.01m) * Pick(1, 2, 3, 5, 8, 25, 100, 125, 1 << 20, 1_000_000, 1220703125))));
Check("exact quotient", () => AnyDecimal() is var x ? Bits(AnyDecimal() * x / x) : "");
Check("date", () => Format(AnyDate(), DatePattern()));
Check("date parsing", () => ParseDate(Pick("yyyy-MM-dd", "yyyy-MM-dd HH:mm", "yyyy-MM-ddTHH:mm:ss", "yyyy-MM-dd HH:mm:ss.fff", "yyyy-MM-ddTHH:mm:ss.fffffff", "dd/MM/yyyy", "yyyyMMddHHmmss", "dd.MM.yyyy", "yyyy-MM-ddTHH:mm:ssZ", DatePattern())));
Check("enum", () => Pick("Red", "red", "GREEN", "Gree", "Blue ", " Blue", "Red,Blue", "2", "", "A_1", "a\u007f1", "Same") is var name
    ? $"{(Colour)random.Next(-1, 7)} {(Small)random.Next(-2, 3)} {Enum.TryParse(name, random.Next(2) == 0, out Colour colour)} {(int)colour} {Enum.TryParse(name, true, out Small small)} {small}" : "");
Check("composite", () => string.Format(Pick(providers), Pieces(4, "{0}", "{1,9:N1}", "{2,-5}", "{3,4}", "{{", "}}", "text ", "{0:X4}", "{1,300}", "{0 , 3 }", "{", "}", "{4}", "{0:{", "{10}", "{0:}", "{0,}", "{00001}", "{2,1000}", "{2,-}", "{0,3}"),
    random.Next(5000), AnyDouble(), "ab", Pick<object>(null, Colour.Blue, 'c', true, 7u, AnyDate())));
Check("interpolation", () => $"{AnyLong(),12}{$"{new string('x', random.Next(300))}{AnyDouble(),-9:F1}"}{AnyDecimal(),300}");

CultureInfo.CurrentCulture = custom;
Check("current culture", () => Format(AnyDouble(), "N2") + Format(-AnyLong(), "D3") + Format(AnyDate(), "dd/MM HH:mm") + Parse(NumberText(), NumberStyles.Float, null));

void Check(string name, Func<string> make)
{
    hash = 0;
    for (int i = 0; i < rounds; i++)
    {
        string result;
        try
        {
            result = make();
        }
        catch (Exception exception)
        {
            result = exception.Message;
        }
        if (args.Length > 1)
            Console.WriteLine(result);
        foreach (char unit in result)
            hash = (hash + unit) * 0x100000001B3;
    }
    Console.WriteLine($"{name}: {hash}");
}

T Pick<T>(params T[] choices) => choices[random.Next(choices.Length)];

string Pieces(int most, params string[] pieces) => string.Concat(Enumerable.Range(0, random.Next(1, most + 1)).Select(_ => Pick(pieces)));

long AnyLong() => random.Next(4) switch
{
    0 => (long)Math.Pow(10, random.Next(19)) * random.Next(-9, 10) + random.Next(-1, 2),
    1 => (1L << random.Next(64)) - random.Next(2),
    _ => random.NextInt64(long.MinValue, long.MaxValue) >> random.Next(64),
};

double AnyDouble() => random.Next(6) switch
{
    0 => BitConverter.Int64BitsToDouble(random.NextInt64(long.MinValue, long.MaxValue)),
    1 => Math.ScaleB(AnyLong(), -random.Next(70)),
    2 => AnyLong() / Math.Pow(10, random.Next(23)),
    3 => BitConverter.Int64BitsToDouble(BitConverter.DoubleToInt64Bits(Math.Pow(Pick(2, 10), random.Next(-40, 55))) + random.Next(-1, 2)),
    4 => Pick(0, -0.0, double.NaN, double.PositiveInfinity, double.Epsilon, random.Next(-999, 999) / 8.0, random.Next(9999) / 1000.0),
    _ => (random.NextDouble() - 0.5) * Math.Pow(10, random.Next(-13, 18)),
};

float AnyFloat() => random.Next(3) == 0 ? BitConverter.Int32BitsToSingle(random.Next(0x2C000000, 0x4C000000)) : (float)AnyDouble();

decimal AnyDecimal()
{
    UInt128 bits = random.Next(4) switch
    {
        0 => (UInt128)random.Next(Pick(3, 100, 100_000)),
        1 => (UInt128)Int128.Abs((Int128)AnyLong() * Pick(1, 1000, 1_000_000_000)),
        2 => (UInt128.MaxValue >> 32) / Pick(1UL, 2UL, 3UL, 10UL, 1000UL, 1UL << 32) - (uint)random.Next(3),
        _ => new UInt128((ulong)random.NextInt64(1L << 32), (ulong)random.NextInt64(long.MinValue, long.MaxValue)) >> Pick(0, random.Next(96)),
    };
    return new decimal((int)bits, (int)(bits >> 32), (int)(bits >> 64), random.Next(3) == 0, (byte)Pick(0, 2, 28, random.Next(29), random.Next(29)));
}

DateTime AnyDate() => random.Next(3) == 0
    ? new DateTime(Pick(1, 100, 400, 1900, 2000, 2024, 9998), Pick(1, 2, 12), 28).AddHours(random.Next(120))
    : new DateTime(random.NextInt64(DateTime.MaxValue.Ticks));

string NumberFormat() => random.Next(5) switch
{
    0 => Pick(null, "", "G", "R", "F", "N", "P", "E", "e", "g", "D", "X", "C", "B"),
    1 => Pick("0.00", "#,##0.00", "0.###", "000", "#.##", "#,###", "0.0%", Pieces(6, "#", "#", "0", "0", "0", ",", ".", "%")),
    _ => Pick("F", "F", "N", "f", "P", "E", "G", "g", "R", "D", "X", "x") + random.Next(Pick(4, 4, 32)),
};

string DatePattern() => Pieces(7, "yyyy", "y", "MM", "M", "dd", "d", "HH", "H", "hh", "mm", "m", "ss", "fff", "f", "tt", "t", "-", "/", ":", " ", ".", "T", "'at'", Pick("'", "F", "\\d", "é", "g"));

string NumberText() => random.Next(4) switch
{
    0 => AnyDouble().ToString(Pick("R", "E15", "F3", "G19"), CultureInfo.InvariantCulture),
    1 => AnyDecimal().ToString(CultureInfo.InvariantCulture),
    2 => $"{AnyLong()}{Pick("", "", ".5", ".0", $"e{random.Next(-30, 30)}")}",
    _ => Pieces(5, "0", "00", "1234", "9", "99999999", "16777217", "-", "+", ".", ".", "e", ",", " ", "/", ":", "\0", "\u0130"),
};

string Format<T>(T value, string format) where T : ISpanFormattable, IUtf8SpanFormattable
{
    IFormatProvider provider = Pick(providers);
    string text = value.ToString(format, provider);
    int room = Math.Max(0, text.Length + Pick(-1, 0, 80));
    char[] chars = new char[room];
    byte[] bytes = new byte[room];
    return $"{format} {text} {value.TryFormat(chars, out int length, format, provider)} {(length > 0 ? new string(chars) : "")} "
        + $"{value.TryFormat(bytes, out length, format, provider)} {(length > 0 ? Encoding.UTF8.GetString(bytes) : "")}";
}

string Bits(decimal number) => string.Join(',', decimal.GetBits(number)) + ' ';

string Parse(string text, NumberStyles style, IFormatProvider provider)
{
    byte[] bytes = Encoding.UTF8.GetBytes(text);
    return $"{text} {double.TryParse(text, style, provider, out double wide)} {BitConverter.DoubleToInt64Bits(wide)} "
        + $"{float.TryParse(bytes, style, provider, out float single)} {BitConverter.SingleToInt32Bits(single)} "
        + $"{decimal.TryParse(text, style, provider, out decimal exact)} {Bits(exact)}"
        + $"{int.TryParse(text, style, provider, out int small)} {small} {long.TryParse(bytes, style, provider, out long large)} {large} "
        + $"{ulong.TryParse(text, style, provider, out ulong natural)} {natural} {sbyte.TryParse(text, style, provider, out sbyte tiny)} {tiny} "
        + $"{Utf8Parser.TryParse(bytes, out small, out int used)} {used} {small} {Utf8Parser.TryParse(bytes, out large, out used)} {used} {large} "
        + $"{Utf8Parser.TryParse(bytes, out wide, out int length)} {length} {BitConverter.DoubleToInt64Bits(wide)} "
        + $"{Utf8Parser.TryParse(bytes, out single, out length)} {length} {BitConverter.SingleToInt32Bits(single)} "
        + $"{Utf8Parser.TryParse(bytes, out exact, out length)} {length} {Bits(exact)}";
}

// What a text leaves out is taken from today's date, so only whole dates are shown.
string ParseDate(string pattern)
{
    char[] chars = AnyDate().ToString(pattern).ToCharArray();
    if (chars.Length > 0 && random.Next(2) == 0)
        chars[random.Next(chars.Length)] = Pick('0', '1', '2', '3', '6', '9', ' ', 'T');
    string text = new(chars);
    if (!pattern.Contains("yyyy") || !pattern.Contains("MM") || !pattern.Contains("dd") || pattern.Contains("ddd"))
        return "";
    DateTimeStyles style = Pick(DateTimeStyles.None, DateTimeStyles.RoundtripKind, DateTimeStyles.AssumeUniversal | DateTimeStyles.AdjustToUniversal);
    style = pattern.EndsWith('Z') ? DateTimeStyles.RoundtripKind : style;
    string exactly = $"{DateTime.TryParseExact(text, pattern, Pick(providers), style, out DateTime date)} {date.Ticks} {date.Kind}";
    return pattern.StartsWith("yyyy-MM-dd") ? $"{text} {exactly} {DateTime.TryParse(text, Pick(providers), style, out date)} {date.Ticks} {date.Kind}" : $"{text} {pattern} {exactly}";
}

enum Colour { Red, Green, Blue, A_1, red = 5, Same = 6 }

enum Small : sbyte { Red = -1, Green = 1 }
