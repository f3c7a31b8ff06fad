// BigInteger's plugged loops, at odd and even lengths on both sides of Karatsuba's threshold, with
// random digits and with digits that carry all the way.
// levels: 0
using System.Numerics;

var random = new Random(1);
int[] lengths = [1, 2, 3, 4, 7, 46, 47, 48, 49, 50, 95, 96, 97, 99, 193, 400, 1001];
foreach (int leftDigits in lengths)
{
    BigInteger digest = 0;
    foreach (int rightDigits in lengths)
        foreach (bool allOnes in new[] { false, true })
        {
            BigInteger a = Make(leftDigits, allOnes), b = Make(rightDigits, allOnes);
            BigInteger[] results = [a + b, a - b, a * b, a * a, a * uint.MaxValue, (a * b + b - 1) / b, a % b,
                BigInteger.GreatestCommonDivisor(a * 1_000_003, b * 1_000_003), -a - b, (a + 1) - (a - b)];
            foreach (BigInteger result in results)
                digest = (digest * 31 + result % 1_000_000_007) % 1_000_000_007;
        }
    Console.WriteLine($"{leftDigits}: {(long)digest} {(long)BigInteger.ModPow(3, 65537, Make(leftDigits, false)).GetBitLength()}");
}

// One operand that is small, with results on either side of each change of form.
int[] small = [0, 1, -1, 10, int.MaxValue, -int.MaxValue];
BigInteger[] large = [int.MinValue, 1L << 31, uint.MaxValue, 1L << 32, -(1L << 32), ulong.MaxValue, Make(3, true), -Make(4, false), Make(5, true) / 10 + 1];
foreach (BigInteger a in large)
    Console.WriteLine(string.Join(' ', small.SelectMany(b => new[] { a + b, b + a, a - b, b - a, a * b, b * a, b == 0 ? a - a : a / b, b == 0 ? a + a : a % b })
        .Select(result => result == BigInteger.Parse(result.ToString()) ? (result % 9973).ToString() : "not canonical")));
try
{
    Console.WriteLine(large[5] % small[0]);
}
catch (DivideByZeroException e)
{
    Console.WriteLine($"{e.Message} {e.StackTrace.Contains("Kiln")}");
}

// Decimal digits, also where whole pieces are zeroes or nines, and in room that is just enough.
foreach (BigInteger number in new[] { Make(63, false), Make(64, true), -Make(700, false), BigInteger.Pow(10, 1152), BigInteger.Pow(10, 2304) - 1 })
{
    string text = number.ToString();
    var room = new char[text.Length];
    Console.WriteLine($"{text.Length} {text.Aggregate(0L, (sum, digit) => (sum * 31) + digit)} {$"{number}" == text} {number.ToString("D3000").Length} " +
        $"{number.TryFormat(room.AsSpan(1), out int written)} {written} {number.TryFormat(room, out written)} {written}");
}

BigInteger Make(int digits, bool allOnes)
{
    var bytes = new byte[4 * digits];
    if (allOnes) Array.Fill(bytes, byte.MaxValue);
    else random.NextBytes(bytes);
    return new BigInteger(bytes, isUnsigned: true);
}
