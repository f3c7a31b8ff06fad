// BigInteger: digits of pi by a spigot, a factorial in decimal, and modular powers.
using System.Numerics;
using System.Text;

Console.WriteLine(PiDigits(3000)[^40..]);

BigInteger factorial = 1;
for (int n = 2; n <= 18_000; n++)
    factorial *= n;
Console.WriteLine(factorial.ToString().Sum(digit => digit - '0'));

BigInteger modulus = BigInteger.Pow(2, 1279) - 1, value = 3;
for (int i = 0; i < 25; i++)
    value = BigInteger.ModPow(value + i, modulus / 7, modulus);
Console.WriteLine(value % 1_000_000_007);

static string PiDigits(int count)
{
    var digits = new StringBuilder();
    BigInteger numerator = 1, accumulator = 0, denominator = 1;
    for (int k = 1; digits.Length < count; k++)
    {
        accumulator = (accumulator + numerator * 2) * (2 * k + 1);
        denominator *= 2 * k + 1;
        numerator *= k;
        if (numerator > accumulator)
            continue;
        BigInteger digit = (numerator * 3 + accumulator) / denominator;
        if (digit != (numerator * 4 + accumulator) / denominator)
            continue;
        digits.Append((int)digit);
        accumulator = (accumulator - denominator * digit) * 10;
        numerator *= 10;
    }
    return digits.ToString();
}
