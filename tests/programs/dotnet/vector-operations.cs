// Checks portable vector operations, x86 intrinsics against their portable equivalents, and the
// library's vectorised searches at every length around a vector's.
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;
using System.Runtime.Intrinsics.X86;
using System.Text;

Vector128<int> numbers = Hide(Vector128.Create(3, -7, int.MaxValue, 12));
Vector128<float> reals = Hide(Vector128.Create(1e8f, 1f, -1e8f, -2.5f));
Vector128<byte> bytes = Hide(Vector128.CreateSequence((byte)200, (byte)9));
Console.WriteLine($"{numbers + Vector128<int>.One} {numbers * 3} {numbers >> 33} {numbers >>> 1} {Vector128.Abs(-numbers)}");
Console.WriteLine($"{Vector128.Sum(reals)} {Vector128.Round(reals)} {Vector128.ConvertToInt32(reals * 100)} {Vector128.Min(reals, Vector128.Create(float.NaN))}");
Console.WriteLine($"{Vector128.GreaterThan(bytes, Vector128.Create((byte)127)).ExtractMostSignificantBits():x} {Vector128.WidenUpper(bytes.AsSByte())} {Vector128.Narrow(numbers, -numbers)}");
Console.WriteLine($"{Vector128.Shuffle(numbers, Hide(Vector128.Create(3, 4, -1, 0)))} {Vector256.Shuffle(Vector256.Create(numbers, -numbers), Hide(Vector256.Create(7, 0, 8, 4, 3, 3, -5, 5)))}");
Console.WriteLine($"{Vector3.Cross(Hide(new Vector3(1, 2, 3)), Vector3.UnitY)} {Vector.Sum(new Vector<short>(3)) / Vector<short>.Count}");
Console.WriteLine($"{Vector128.ConvertToInt32Native(reals * 100)} {Vector128.ConvertToInt64Native(Hide(Vector128.Create(double.NaN, -7.9)))}");
try { Console.WriteLine(numbers.GetElement(Hide(4))); } catch (ArgumentOutOfRangeException) { Console.WriteLine("no such lane"); }

Console.WriteLine($"{Sse2.Shuffle(numbers, 0x1B)} {Sse2.Shuffle(numbers, Hide((byte)0x4E))} {Sse2.UnpackHigh(numbers, -numbers)} {Sse2.ShiftRightLogical128BitLane(numbers, 4)}");
Console.WriteLine($"{Sse2.PackSignedSaturate(numbers, numbers)} {Sse2.Multiply(numbers.AsUInt32(), numbers.AsUInt32())} {Sse.AddScalar(reals, reals)} {Sse2.MoveMask(bytes):x}");
Console.WriteLine(!Ssse3.IsSupported || Ssse3.AlignRight(numbers, -numbers, 12) == Vector128.Create(-12, 3, -7, int.MaxValue));
Console.WriteLine(!Avx2.IsSupported || Avx2.Permute2x128(numbers.ToVector256(), Vector256<int>.One, 0x08) == Vector256.Create(Vector128<int>.Zero, numbers));
Console.WriteLine($"{Math.BigMul(Hide(ulong.MaxValue), 0xFEDCBA9876543210, out ulong low):x} {low:x} {BitOperations.Crc32C(Hide(1u), 0x12345678u):x}");

#pragma warning disable SYSLIB5004
Console.WriteLine($"{X86Base.X64.DivRem(Hide(5UL), 3UL, 7UL)} {X86Base.X64.DivRem(Hide(5UL), -3L, 700L)} {X86Base.DivRem(Hide(0u), -1, -9)} {Hide(1m) / 7}");

int wrong = 0;
for (int length = 1; length < 100; length++)
{
    string text = new string('a', length - 1) + "é";
    if (text.IndexOf('é') != length - 1 || text.AsSpan().IndexOfAny("xyzé!?") != length - 1 || text.LastIndexOf('b') != -1) wrong++;
    if (Encoding.UTF8.GetString(Encoding.UTF8.GetBytes(text)) != text) wrong++;
    if (Enumerable.Range(1, length).ToArray().Sum() != length * (length + 1) / 2) wrong++;
}
Console.WriteLine($"{wrong} wrong");

[MethodImpl(MethodImplOptions.NoInlining)] static T Hide<T>(T value) => value;
