// The decimal digits of a large BigInteger, by halving it. .NET's way takes quadratic time.

.typedef Kiln.Plugs.BigIntegerTextPlug as BigIntegerTextPlug
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime.Numerics]System.Number as Number
.typedef [System.Runtime.Numerics]System.Numerics.BigInteger as BigInteger
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.Globalization.NumberFormatInfo as NumberFormatInfo
.typedef [System.Runtime]System.MemoryExtensions as MemoryExtensions
.typedef [System.Runtime]System.Numerics.BitOperations as BitOperations
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1
.typedef [System.Runtime]System.Runtime.InteropServices.InAttribute as InAttribute
.typedef [System.Runtime]System.Span`1 as Span`1

.class abstract sealed Kiln.Plugs.BigIntegerTextPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Number, System.Runtime.Numerics')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  // A piece of PieceLength decimal digits is left to .NET: it has fewer than FewestWords.
  .field private static literal int32 FewestWords = int32(64)
  .field private static literal int32 PieceLength = int32(144)
  .field private static literal int32 MostLevels = int32(24)

  .method public static string FormatBigInteger(bool toSpan, valuetype BigInteger number,
      string format, valuetype ReadOnlySpan`1<char> formatSpan, class NumberFormatInfo info,
      valuetype Span`1<char> destination, int32& written, bool& fits)
  {
    .locals init (char[] digits, string text)
    ldarg number  ldfld uint32[] BigInteger::_bits  brfalse Original
    ldarg number  ldfld uint32[] BigInteger::_bits  ldlen  conv.i4  ldc.i4 64 /* FewestWords */
    blt Original
    ldarg formatSpan  call bool BigIntegerTextPlug::IsPlain(valuetype ReadOnlySpan`1<char>)
    brtrue Large
  Original:
    ldarg toSpan  ldarg number  ldarg format  ldarg formatSpan  ldarg info  ldarg destination
    ldarg written  ldarg fits
    call string Number::FormatBigInteger(bool, valuetype BigInteger, string,
        valuetype ReadOnlySpan`1<char>, class NumberFormatInfo, valuetype Span`1<char>, int32&,
        bool&)
    ret
  Large:
    ldarg written  ldc.i4.0  stind.i4
    ldarg fits  ldc.i4.0  stind.i1
    // A word makes between 9.6 and 9.7 digits.
    ldarg toSpan  brfalse Write
    ldarga destination  call instance int32 valuetype Span`1<char>::get_Length()  conv.i8
    ldarg number  ldfld uint32[] BigInteger::_bits  ldlen  conv.i4  ldc.i4.1  sub  conv.i8
    ldc.i4 96  conv.i8  mul  ldc.i4 10  conv.i8  div  bge Write
    ldnull  ret
  Write:
    ldarg number  ldfld uint32[] BigInteger::_bits  ldlen  conv.i4  conv.i8  ldc.i4 97  conv.i8
    mul  ldc.i4 10  conv.i8  div  ldc.i4.1  conv.i8  add  conv.ovf.i  newarr char  stloc digits
    ldarg number  call valuetype BigInteger BigInteger::Abs(valuetype BigInteger)  ldloc digits
    call valuetype Span`1<!0> valuetype Span`1<char>::op_Implicit(!0[])  ldc.i4 24 /* MostLevels */
    newarr BigInteger
    call void BigIntegerTextPlug::Write(valuetype BigInteger, valuetype Span`1<char>,
        valuetype BigInteger[])
    ldarg number  ldfld int32 BigInteger::_sign  ldc.i4.0  blt Negative
    ldnull  br HaveSign
  Negative:
    ldarg info  callvirt instance string NumberFormatInfo::get_NegativeSign()
  HaveSign:
    call valuetype ReadOnlySpan`1<char> MemoryExtensions::AsSpan(string)
    ldloc digits  newobj instance void valuetype ReadOnlySpan`1<char>::.ctor(!0[])
    ldc.i4 48 /* '0' */
    call valuetype ReadOnlySpan`1<char> MemoryExtensions::TrimStart(valuetype ReadOnlySpan`1<char>,
        char)
    call string string::Concat(valuetype ReadOnlySpan`1<char>, valuetype ReadOnlySpan`1<char>)
    stloc text
    ldarg toSpan  brtrue Copy
    ldloc text  ret
  Copy:
    ldarg fits  ldloc text  ldarg destination
    callvirt instance bool string::TryCopyTo(valuetype Span`1<char>)  stind.i1
    ldarg fits  ldind.u1  brfalse Done
    ldarg written  ldloc text  callvirt instance int32 string::get_Length()  stind.i4
  Done:
    ldnull  ret
  }

  .method private static bool IsPlain(valuetype ReadOnlySpan`1<char> format)
  {
    ldarga format  call instance bool valuetype ReadOnlySpan`1<char>::get_IsEmpty()
    brtrue Plain
    ldarga format  call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()  ldc.i4.1
    bne.un NotPlain
    ldstr "DdGgRr"  ldarga format  ldc.i4.0
    call instance !0& modreq(InAttribute) valuetype ReadOnlySpan`1<char>::get_Item(int32)
    ldind.u2  call instance bool string::Contains(char)  ret
  NotPlain:
    ldc.i4.0  ret
  Plain:
    ldc.i4.1  ret
  }

  // Pads with zeroes.
  .method private static void Write(valuetype BigInteger number, valuetype Span`1<char> digits,
      valuetype BigInteger[] powers)
  {
    .locals init (int32 level, int32 split, valuetype BigInteger low, string piece)
    ldarga digits  call instance int32 valuetype Span`1<char>::get_Length()
    ldc.i4 144 /* PieceLength */  bgt Halve
    ldarg number  ldnull  call class NumberFormatInfo NumberFormatInfo::get_InvariantInfo()
    call string Number::FormatBigInteger(valuetype BigInteger, string, class NumberFormatInfo)
    stloc piece
    ldarga digits  ldc.i4 48 /* '0' */  call instance void valuetype Span`1<char>::Fill(!0)
    ldloc piece  ldarga digits  ldarga digits
    call instance int32 valuetype Span`1<char>::get_Length()  ldloc piece
    callvirt instance int32 string::get_Length()  sub
    call instance valuetype Span`1<!0> valuetype Span`1<char>::Slice(int32)
    callvirt instance void string::CopyTo(valuetype Span`1<char>)
    ret
  Halve:
    ldarga digits  call instance int32 valuetype Span`1<char>::get_Length()  ldc.i4.1  sub
    ldc.i4 144 /* PieceLength */  div  call int32 BitOperations::Log2(uint32)  stloc level
    ldarga digits  call instance int32 valuetype Span`1<char>::get_Length()
    ldc.i4 144 /* PieceLength */  ldloc level  shl  sub  stloc split
    ldarg number  ldloc level  ldarg powers
    call valuetype BigInteger BigIntegerTextPlug::PowerOfTen(int32, valuetype BigInteger[])
    ldloca low
    call valuetype BigInteger BigInteger::DivRem(valuetype BigInteger, valuetype BigInteger,
        valuetype BigInteger&)
    ldarga digits  ldc.i4.0  ldloc split
    call instance valuetype Span`1<!0> valuetype Span`1<char>::Slice(int32, int32)  ldarg powers
    call void BigIntegerTextPlug::Write(valuetype BigInteger, valuetype Span`1<char>,
        valuetype BigInteger[])
    ldloc low  ldarga digits  ldloc split
    call instance valuetype Span`1<!0> valuetype Span`1<char>::Slice(int32)  ldarg powers
    call void BigIntegerTextPlug::Write(valuetype BigInteger, valuetype Span`1<char>,
        valuetype BigInteger[])
    ret
  }

  // With PieceLength << level zeroes.
  .method private static valuetype BigInteger PowerOfTen(int32 level, valuetype BigInteger[] powers)
  {
    ldarg powers  ldarg level  ldelema BigInteger  call instance bool BigInteger::get_IsZero()
    brfalse Known
    ldarg powers  ldarg level  ldarg level  brfalse Least
    ldarg level  ldc.i4.1  sub  ldarg powers
    call valuetype BigInteger BigIntegerTextPlug::PowerOfTen(int32, valuetype BigInteger[])
    ldc.i4.2  call valuetype BigInteger BigInteger::Pow(valuetype BigInteger, int32)  br Store
  Least:
    ldc.i4 10  call valuetype BigInteger BigInteger::op_Implicit(int32)
    ldc.i4 144 /* PieceLength */
    call valuetype BigInteger BigInteger::Pow(valuetype BigInteger, int32)
  Store:
    stelem BigInteger
  Known:
    ldarg powers  ldarg level  ldelem BigInteger  ret
  }
}
