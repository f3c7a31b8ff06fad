// Math, and the comparison and bits of numbers.
using System.Buffers.Binary;
using System.Numerics;

Show(() => Math.Abs(-5) + " " + Math.Abs(-2.5) + " " + Math.Abs(-1.5f) + " " + Math.Sign(-3L));
Show(() => Math.Abs(int.MinValue));
Show(() => Math.Sign(double.NaN));
Show(() => Math.Min(0.0, -0.0) + " " + Math.Max(-0.0, 0.0) + " " + Math.Max(1, double.NaN) + " " + Math.Min(float.NaN, 1));
Show(() => Math.Max(1u, uint.MaxValue) + " " + Math.Min(-1L, 1L) + " " + Math.Max(1ul, ulong.MaxValue) + " " + Math.Clamp(7, 1, 5));
Show(() => Math.Clamp(1, 5, 2));
Show(() => Math.Round(2.5) + " " + Math.Round(2.5, MidpointRounding.AwayFromZero) + " " + Math.Round(1.2345, 2) + " " + MathF.Round(-1.25f, 1));
Show(() => Math.Round(0.49999999999999994, MidpointRounding.AwayFromZero));
Show(() => Math.Round(1.0, 16));
Show(() => Math.Floor(-1.5) + " " + Math.Ceiling(-0.5) + " " + Math.Truncate(1.9) + " " + Math.Sqrt(2) + " " + Math.Pow(2, 10));
Show(() => Math.Log(8, 2) + " " + Math.Log(8, 1) + " " + Math.Sin(1).ToString("F12") + " " + MathF.Exp(1).ToString("F5"));
Show(() => Math.DivRem(-7, 2) + " " + Math.BigMul(int.MaxValue, 4));
Show(() => 1.CompareTo(2) + " " + ((byte)9).CompareTo((byte)2) + " " + uint.MaxValue.CompareTo(1u) + " " + 'a'.CompareTo('d'));
Show(() => double.NaN.CompareTo(1.0) + " " + double.NaN.Equals(double.NaN) + " " + 0.0.Equals(-0.0) + " " + 1.Equals(1L));
Show(() => 1.CompareTo("x"));
Show(() => (-1L).GetHashCode() + " " + 1.5.GetHashCode() + " " + 1.5f.GetHashCode() + " " + 'a'.GetHashCode() + " " + ((short)-2).GetHashCode());
Show(() => double.IsNaN(0 / Zero()) + " " + double.IsInfinity(1 / Zero()) + " " + float.IsFinite(1) + " " + double.IsNegative(-Zero()));
Show(() => BitOperations.PopCount(0xF0F0u) + " " + BitOperations.Log2(1000ul) + " " + BitOperations.RotateLeft(0x80000001u, 4) + " " + BitOperations.RoundUpToPowerOf2(17u));
Show(() => BitConverter.DoubleToInt64Bits(1) + " " + BitConverter.ToString(BitConverter.GetBytes(0x01020304)));
Show(() => BitConverter.ToInt32(new byte[5], 2));
Show(() => BinaryPrimitives.ReadUInt32BigEndian(new byte[] { 1, 2, 3, 4 }).ToString("X8"));
Show(() => BinaryPrimitives.ReadInt16LittleEndian(new byte[1]));
Show(() => new TimeSpan(-937840050000) + " " + new TimeSpan(15000).TotalMilliseconds);

foreach (Random random in new Random[] { new(42), new(int.MinValue) })
    for (int i = 0; i < 20; i++)
        Console.Write($"{random.Next(100) + random.Next(int.MinValue, 1 << 30) + random.Next() + random.NextDouble()}{(i < 19 ? ' ' : '\n')}");

static double Zero() => 0;

static void Show(Func<object> action)
{
    try { Console.WriteLine(action() ?? "null"); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
}
