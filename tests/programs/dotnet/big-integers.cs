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
            BigInteger[] results = [a + b, a - b, a * b, a * a, a * uint.MaxValue, (a * b + b - 1) / b, a % b];
            foreach (BigInteger result in results)
                digest = (digest * 31 + result % 1_000_000_007) % 1_000_000_007;
        }
    Console.WriteLine($"{leftDigits}: {(long)digest} {(long)BigInteger.ModPow(3, 65537, Make(leftDigits, false)).GetBitLength()}");
}

BigInteger Make(int digits, bool allOnes)
{
    var bytes = new byte[4 * digits];
    if (allOnes) Array.Fill(bytes, byte.MaxValue);
    else random.NextBytes(bytes);
    return new BigInteger(bytes, isUnsigned: true);
}
