// BigInteger's commonest operations, written straight into the result. .NET works in a buffer and
// then copies it.

.typedef Kiln.Plugs.BigIntegerCalculatorPlug as BigIntegerCalculatorPlug
.typedef Kiln.Plugs.BigIntegerPlug as BigIntegerPlug
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime.Numerics]System.Numerics.BigInteger as BigInteger
.typedef [System.Runtime.Numerics]System.Numerics.BigIntegerCalculator as BigIntegerCalculator
.typedef [System.Runtime]System.Array as Array
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.Math as Math
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1
.typedef [System.Runtime]System.Runtime.InteropServices.InAttribute as InAttribute
.typedef [System.Runtime]System.Runtime.InteropServices.MemoryMarshal as MemoryMarshal
.typedef [System.Runtime]System.Span`1 as Span`1

// A number that fits in its sign has no digits. At most one of the operands is such a number.
.class abstract sealed Kiln.Plugs.BigIntegerPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Numerics.BigInteger, System.Runtime.Numerics')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .method public static valuetype BigInteger Add(valuetype ReadOnlySpan`1<uint32> left,
      int32 leftSign, valuetype ReadOnlySpan`1<uint32> right, int32 rightSign)
  {
    ldarg left  ldarg leftSign  ldarg right  ldarg rightSign  ldc.i4.0
    call valuetype BigInteger BigIntegerPlug::AddOrSubtract(valuetype ReadOnlySpan`1<uint32>, int32,
        valuetype ReadOnlySpan`1<uint32>, int32, bool)
    ret
  }

  .method public static valuetype BigInteger Subtract(valuetype ReadOnlySpan`1<uint32> left,
      int32 leftSign, valuetype ReadOnlySpan`1<uint32> right, int32 rightSign)
  {
    ldarg left  ldarg leftSign  ldarg right  ldarg rightSign  ldc.i4.1
    call valuetype BigInteger BigIntegerPlug::AddOrSubtract(valuetype ReadOnlySpan`1<uint32>, int32,
        valuetype ReadOnlySpan`1<uint32>, int32, bool)
    ret
  }

  .method public static valuetype BigInteger Multiply(valuetype ReadOnlySpan`1<uint32> left,
      int32 leftSign, valuetype ReadOnlySpan`1<uint32> right, int32 rightSign)
  {
    ldarga left  call instance bool valuetype ReadOnlySpan`1<uint32>::get_IsEmpty()
    brfalse LeftIsLarge
    ldarg right  ldarg leftSign  ldarg leftSign  ldarg rightSign  xor  ldc.i4.0  clt
    call valuetype BigInteger BigIntegerPlug::Times(valuetype ReadOnlySpan`1<uint32>, int32, bool)
    ret
  LeftIsLarge:
    ldarga right  call instance bool valuetype ReadOnlySpan`1<uint32>::get_IsEmpty()
    brfalse Original
    ldarg left  ldarg rightSign  ldarg leftSign  ldarg rightSign  xor  ldc.i4.0  clt
    call valuetype BigInteger BigIntegerPlug::Times(valuetype ReadOnlySpan`1<uint32>, int32, bool)
    ret
  Original:
    ldarg left  ldarg leftSign  ldarg right  ldarg rightSign
    call valuetype BigInteger BigInteger::Multiply(valuetype ReadOnlySpan`1<uint32>, int32,
        valuetype ReadOnlySpan`1<uint32>, int32)
    ret
  }

  .method private static valuetype BigInteger AddOrSubtract(valuetype ReadOnlySpan`1<uint32> left,
      int32 leftSign, valuetype ReadOnlySpan`1<uint32> right, int32 rightSign, bool subtracts)
  {
    .locals init (uint32 digit)
    ldarga left  call instance bool valuetype ReadOnlySpan`1<uint32>::get_IsEmpty()
    brtrue LeftIsSmall
    ldarg rightSign  br HaveSmall
  LeftIsSmall:
    ldarg leftSign
  HaveSmall:
    call uint32 BigIntegerPlug::Magnitude(int32)  stloc digit
    ldarga left  call instance bool valuetype ReadOnlySpan`1<uint32>::get_IsEmpty()
    brfalse LeftIsLarge
    ldloca digit  ldc.i4.1
    call valuetype ReadOnlySpan`1<!!0> MemoryMarshal::CreateReadOnlySpan<uint32>(!!0&, int32)
    starg left  br HaveDigits
  LeftIsLarge:
    ldarga right  call instance bool valuetype ReadOnlySpan`1<uint32>::get_IsEmpty()
    brfalse HaveDigits
    ldloca digit  ldc.i4.1
    call valuetype ReadOnlySpan`1<!!0> MemoryMarshal::CreateReadOnlySpan<uint32>(!!0&, int32)
    starg right
  HaveDigits:
    ldarg subtracts  brtrue CompareValues
    ldarga left  call instance int32 valuetype ReadOnlySpan`1<uint32>::get_Length()  ldarga right
    call instance int32 valuetype ReadOnlySpan`1<uint32>::get_Length()  clt  br Compared
  CompareValues:
    ldarg left  ldarg right
    call int32 BigIntegerCalculator::Compare(valuetype ReadOnlySpan`1<uint32>,
        valuetype ReadOnlySpan`1<uint32>)
    ldc.i4.0  clt
  Compared:
    brfalse LeftIsGreater
    ldarg right  ldarg left  ldarg subtracts  ldarg leftSign  ldc.i4.0  clt  ldarg subtracts  ceq
    ldc.i4.0  ceq
    call valuetype BigInteger BigIntegerPlug::Combine(valuetype ReadOnlySpan`1<uint32>,
        valuetype ReadOnlySpan`1<uint32>, bool, bool)
    ret
  LeftIsGreater:
    ldarg left  ldarg right  ldarg subtracts  ldarg leftSign  ldc.i4.0  clt
    call valuetype BigInteger BigIntegerPlug::Combine(valuetype ReadOnlySpan`1<uint32>,
        valuetype ReadOnlySpan`1<uint32>, bool, bool)
    ret
  }

  .method private static valuetype BigInteger Combine(valuetype ReadOnlySpan`1<uint32> greater,
      valuetype ReadOnlySpan`1<uint32> lesser, bool subtracts, bool isNegative)
  {
    .locals init (uint32[] digits, int64 carry, int32 done, valuetype ReadOnlySpan`1<uint32> rest,
        valuetype Span`1<uint32> room)
    ldarga greater  call instance int32 valuetype ReadOnlySpan`1<uint32>::get_Length()
    newarr uint32  stloc digits
    ldarga greater  ldfld !0& valuetype ReadOnlySpan`1<uint32>::_reference  ldarga lesser
    ldfld !0& valuetype ReadOnlySpan`1<uint32>::_reference  ldarga lesser
    call instance int32 valuetype ReadOnlySpan`1<uint32>::get_Length()  conv.i  ldarg subtracts
    ldloc digits  ldc.i4.0  ldelema uint32
    call int64 BigIntegerCalculatorPlug::AddDigits(uint32&, uint32&, native int, bool, uint32&)
    stloc carry
    ldarga lesser  call instance int32 valuetype ReadOnlySpan`1<uint32>::get_Length()  stloc done
    br MoreCarry
  Carry:
    ldloc carry  ldarga greater  ldloc done
    call instance !0& modreq(InAttribute) valuetype ReadOnlySpan`1<uint32>::get_Item(int32)
    ldind.u4  conv.u8  add  stloc carry
    ldloc digits  ldloc done  ldloc carry  conv.u4  stelem.i4
    ldloc carry  ldc.i4 32  shr  stloc carry
    ldloc done  ldc.i4.1  add  stloc done
  MoreCarry:
    ldloc carry  brfalse CopyRest
    ldloc done  ldloc digits  ldlen  conv.i4  blt Carry
  CopyRest:
    ldloc done  ldloc digits  ldlen  conv.i4  bge Finish
    ldarga greater  ldloc done
    call instance valuetype ReadOnlySpan`1<!0> valuetype ReadOnlySpan`1<uint32>::Slice(int32)
    stloc rest  ldloca rest  ldloc digits
    newobj instance void valuetype Span`1<uint32>::.ctor(!0[])  stloc room  ldloca room
    ldloc done  call instance valuetype Span`1<!0> valuetype Span`1<uint32>::Slice(int32)
    call instance void valuetype ReadOnlySpan`1<uint32>::CopyTo(valuetype Span`1<!0>)
  Finish:
    ldloc digits  ldloc carry  conv.u4  ldarg isNegative
    call valuetype BigInteger BigIntegerPlug::Finish(uint32[], uint32, bool)  ret
  }

  .method private static valuetype BigInteger Times(valuetype ReadOnlySpan`1<uint32> number,
      int32 signedFactor, bool isNegative)
  {
    .locals init (uint32 factor, bool grows, uint32[] digits, uint32 carry)
    ldarg signedFactor  call uint32 BigIntegerPlug::Magnitude(int32)  stloc factor
    ldarga number  ldarga number
    call instance int32 valuetype ReadOnlySpan`1<uint32>::get_Length()  ldc.i4.1  sub
    call instance !0& modreq(InAttribute) valuetype ReadOnlySpan`1<uint32>::get_Item(int32)
    ldind.u4  conv.u8  ldloc factor  conv.u8  mul  ldc.i4.m1 /* MaxValue */  conv.u8  cgt.un
    stloc grows
    ldarga number  call instance int32 valuetype ReadOnlySpan`1<uint32>::get_Length()  ldloc grows
    ldc.i4.0  cgt.un  add  newarr uint32  stloc digits
    ldarga number  ldfld !0& valuetype ReadOnlySpan`1<uint32>::_reference  ldarga number
    call instance int32 valuetype ReadOnlySpan`1<uint32>::get_Length()  conv.i  ldloc factor
    ldloc digits  ldc.i4.0  ldelema uint32
    call uint32 BigIntegerCalculatorPlug::Scale(uint32&, native int, uint32, uint32&)
    stloc carry
    ldloc grows  brtrue StoreCarry
    ldloc digits  ldloc carry  ldarg isNegative
    call valuetype BigInteger BigIntegerPlug::Finish(uint32[], uint32, bool)  ret
  StoreCarry:
    ldloc digits  ldarga number  call instance int32 valuetype ReadOnlySpan`1<uint32>::get_Length()
    ldloc carry  stelem.i4
    ldloc digits  ldc.i4.0  ldarg isNegative
    call valuetype BigInteger BigIntegerPlug::Finish(uint32[], uint32, bool)  ret
  }

  // The length of the digits was a guess, and is seldom wrong.
  .method private static valuetype BigInteger Finish(uint32[] digits, uint32 carry, bool isNegative)
  {
    ldarg carry  brfalse Carried
    ldarga digits  ldarg digits  ldlen  conv.i4  ldc.i4.1  add
    call void Array::Resize<uint32>(!!0[]&, int32)
    ldarg digits  ldarg digits  ldlen  conv.i4  ldc.i4.1  sub  ldarg carry  stelem.i4
  Carried:
    ldarg digits  ldlen  conv.i4  ldc.i4.1  beq Trim
    ldarg digits  ldarg digits  ldlen  conv.i4  ldc.i4.1  sub  ldelem.u4  brtrue Keep
  Trim:
    ldarg digits  newobj instance void valuetype ReadOnlySpan`1<uint32>::.ctor(!0[])
    ldarg isNegative
    newobj instance void BigInteger::.ctor(valuetype ReadOnlySpan`1<uint32>, bool)  ret
  Keep:
    ldarg isNegative  brtrue Negative
    ldc.i4.1  br HaveSign
  Negative:
    ldc.i4.m1
  HaveSign:
    ldarg digits  newobj instance void BigInteger::.ctor(int32, uint32[])  ret
  }

  .method private static uint32 Magnitude(int32 sign)
  {
    ldarg sign  conv.i8  call int64 Math::Abs(int64)  conv.u4  ret
  }
}
