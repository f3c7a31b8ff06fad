// BigInteger's inner loops, for speed: see stdlib/native/dotnet/speed/big_integer.c.

.typedef Kiln.Plugs.BigIntegerCalculatorPlug as BigIntegerCalculatorPlug
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime.Numerics]System.Numerics.BigIntegerCalculator as BigIntegerCalculator
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.OutOfMemoryException as OutOfMemoryException
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1
.typedef [System.Runtime]System.Runtime.InteropServices.InAttribute as InAttribute
.typedef [System.Runtime]System.Span`1 as Span`1

.class abstract sealed Kiln.Plugs.BigIntegerCalculatorPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Numerics.BigIntegerCalculator, System.Runtime.Numerics')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .method assembly static pinvokeimpl("kiln:leaf" as "kiln_dotnet_big_scale")
      uint32 Scale(uint32& digits, native int count, uint32 factor, uint32& product) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_big_take")
      uint32 Take(uint32& digits, native int count, uint32 factor, uint32& rest) {}

  .method assembly static pinvokeimpl("kiln:leaf" as "kiln_dotnet_big_add")
      int64 AddDigits(uint32& left, uint32& right, native int count, bool subtracts, uint32& sum) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_big_divide")
      uint32 DivideDigits(uint32& digits, native int count, uint32 divisor, uint64 rest,
          uint32& quotient) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_big_mix")
      void Mix(uint32& x, uint32& y, native int count, int64 a, int64 b, int64 c, int64 d) {}

  .method private static pinvokeimpl("kiln:native" as "kiln_dotnet_big_multiply")
      bool MultiplyDigits(uint32* left, native int leftCount, uint32* right, native int rightCount,
          uint32* product) {}

  .method public static void Add(valuetype ReadOnlySpan`1<uint32> left,
      valuetype ReadOnlySpan`1<uint32> right, valuetype Span`1<uint32> sum)
  {
    .locals init (int64 carry)
    ldarga left  ldfld !0& valuetype ReadOnlySpan`1<uint32>::_reference  ldarga right
    ldfld !0& valuetype ReadOnlySpan`1<uint32>::_reference  ldarga right
    call instance int32 valuetype ReadOnlySpan`1<uint32>::get_Length()  conv.i  ldc.i4.0
    ldarga sum  ldfld !0& valuetype Span`1<uint32>::_reference
    call int64 BigIntegerCalculatorPlug::AddDigits(uint32&, uint32&, native int, bool, uint32&)
    stloc carry
    ldarg left  ldarg sum  ldarga sum  ldfld !0& valuetype Span`1<uint32>::_reference  ldarga right
    call instance int32 valuetype ReadOnlySpan`1<uint32>::get_Length()  ldloc carry
    call void BigIntegerCalculator::Add(valuetype ReadOnlySpan`1<uint32>, valuetype Span`1<uint32>,
        uint32&, int32, int64)
    ret
  }

  .method public static void Subtract(valuetype ReadOnlySpan`1<uint32> left,
      valuetype ReadOnlySpan`1<uint32> right, valuetype Span`1<uint32> difference)
  {
    .locals init (int64 carry)
    ldarga left  ldfld !0& valuetype ReadOnlySpan`1<uint32>::_reference  ldarga right
    ldfld !0& valuetype ReadOnlySpan`1<uint32>::_reference  ldarga right
    call instance int32 valuetype ReadOnlySpan`1<uint32>::get_Length()  conv.i  ldc.i4.1
    ldarga difference  ldfld !0& valuetype Span`1<uint32>::_reference
    call int64 BigIntegerCalculatorPlug::AddDigits(uint32&, uint32&, native int, bool, uint32&)
    stloc carry
    ldarg left  ldarg difference  ldarga difference  ldfld !0& valuetype Span`1<uint32>::_reference
    ldarga right  call instance int32 valuetype ReadOnlySpan`1<uint32>::get_Length()  ldloc carry
    call void BigIntegerCalculator::Subtract(valuetype ReadOnlySpan`1<uint32>,
        valuetype Span`1<uint32>, uint32&, int32, int64)
    ret
  }

  .method public static void Divide(valuetype ReadOnlySpan`1<uint32> left, uint32 right,
      valuetype Span`1<uint32> quotient, uint64& rest)
  {
    ldarg rest  ldarg left  ldarg right  ldarg rest  ldind.i8
    ldarga quotient  ldfld !0& valuetype Span`1<uint32>::_reference
    call uint32 BigIntegerCalculatorPlug::DivideByDigit(valuetype ReadOnlySpan`1<uint32>, uint32,
        uint64, uint32&)
    conv.u8  stind.i8
    ret
  }

  .method public static uint32 Remainder(valuetype ReadOnlySpan`1<uint32> left, uint32 right)
  {
    ldarg left  ldarg right  ldc.i8 0  ldc.i4.0  conv.u
    call uint32 BigIntegerCalculatorPlug::DivideByDigit(valuetype ReadOnlySpan`1<uint32>, uint32,
        uint64, uint32&)
    ret
  }

  .method private static uint32 DivideByDigit(valuetype ReadOnlySpan`1<uint32> left, uint32 right,
      uint64 rest, uint32& quotient)
  {
    ldarg right  brtrue Divide
    newobj instance void [System.Runtime]System.DivideByZeroException::.ctor()  throw
  Divide:
    ldarga left  ldfld !0& valuetype ReadOnlySpan`1<uint32>::_reference
    ldarga left  call instance int32 valuetype ReadOnlySpan`1<uint32>::get_Length()  conv.i
    ldarg right  ldarg rest  ldarg quotient
    call uint32 BigIntegerCalculatorPlug::DivideDigits(uint32&, native int, uint32, uint64, uint32&)
    ret
  }

  .method public static int32 LehmerCore(valuetype Span`1<uint32> x, valuetype Span`1<uint32> y,
      int64 a, int64 b, int64 c, int64 d)
  {
    ldarga x  ldfld !0& valuetype Span`1<uint32>::_reference
    ldarga y  ldfld !0& valuetype Span`1<uint32>::_reference
    ldarga y  call instance int32 valuetype Span`1<uint32>::get_Length()  conv.i
    ldarg a  ldarg b  ldarg c  ldarg d
    call void BigIntegerCalculatorPlug::Mix(uint32&, uint32&, native int, int64, int64, int64, int64)
    ldarga y  call instance int32 valuetype Span`1<uint32>::get_Length()  ret
  }

  // The factor is one digit of a quotient.
  .method public static uint32 SubtractDivisor(valuetype Span`1<uint32> rest,
      valuetype ReadOnlySpan`1<uint32> divisor, uint64 factor)
  {
    ldarga divisor  ldfld !0& valuetype ReadOnlySpan`1<uint32>::_reference  ldarga divisor
    call instance int32 valuetype ReadOnlySpan`1<uint32>::get_Length()  conv.i  ldarg factor
    conv.u4  ldarga rest  ldfld !0& valuetype Span`1<uint32>::_reference
    call uint32 BigIntegerCalculatorPlug::Take(uint32&, native int, uint32, uint32&)  ret
  }

  .method public static void Multiply(valuetype ReadOnlySpan`1<uint32> left, uint32 right,
      valuetype Span`1<uint32> product)
  {
    ldarga product  ldarga left  call instance int32 valuetype ReadOnlySpan`1<uint32>::get_Length()
    call instance !0& valuetype Span`1<uint32>::get_Item(int32)  ldarga left
    ldfld !0& valuetype ReadOnlySpan`1<uint32>::_reference  ldarga left
    call instance int32 valuetype ReadOnlySpan`1<uint32>::get_Length()  conv.i  ldarg right
    ldarga product  ldfld !0& valuetype Span`1<uint32>::_reference
    call uint32 BigIntegerCalculatorPlug::Scale(uint32&, native int, uint32, uint32&)  stind.i4
    ret
  }

  // The product is zero to begin with.
  .method public static void Multiply(valuetype ReadOnlySpan`1<uint32> left,
      valuetype ReadOnlySpan`1<uint32> right, valuetype Span`1<uint32> product)
  {
    .locals init (uint32* rightDigits, uint32* productDigits, uint32& pinned leftPin,
        uint32& pinned rightPin, uint32& pinned productPin)
    ldarga left  call instance int32 valuetype ReadOnlySpan`1<uint32>::get_Length()  brfalse Zero
    ldarga right  call instance int32 valuetype ReadOnlySpan`1<uint32>::get_Length()
    brtrue Multiply
  Zero:
    ret
  Multiply:
    ldarga product  ldc.i4.0  ldarga left
    call instance int32 valuetype ReadOnlySpan`1<uint32>::get_Length()  ldarga right
    call instance int32 valuetype ReadOnlySpan`1<uint32>::get_Length()  add
    call instance valuetype Span`1<!0> valuetype Span`1<uint32>::Slice(int32, int32)
    starg product
    ldarga left
    call instance !0& modreq(InAttribute) valuetype ReadOnlySpan`1<uint32>::GetPinnableReference()
    stloc leftPin  ldloc leftPin  conv.u
    ldarga right
    call instance !0& modreq(InAttribute) valuetype ReadOnlySpan`1<uint32>::GetPinnableReference()
    stloc rightPin  ldloc rightPin  conv.u  stloc rightDigits
    ldarga product
    call instance !0& valuetype Span`1<uint32>::GetPinnableReference()  stloc productPin
    ldloc productPin  conv.u  stloc productDigits
    ldarga left  call instance int32 valuetype ReadOnlySpan`1<uint32>::get_Length()  conv.i
    ldloc rightDigits  ldarga right
    call instance int32 valuetype ReadOnlySpan`1<uint32>::get_Length()  conv.i  ldloc productDigits
    call bool BigIntegerCalculatorPlug::MultiplyDigits(uint32*, native int, uint32*, native int,
        uint32*)
    brtrue Unpin
    newobj instance void OutOfMemoryException::.ctor()  throw
  Unpin:
    ldc.i4.0  conv.u  stloc leftPin  ldc.i4.0  conv.u  stloc rightPin
    ldc.i4.0  conv.u  stloc productPin
    ret
  }

  .method public static void Square(valuetype ReadOnlySpan`1<uint32> number,
      valuetype Span`1<uint32> product)
  {
    ldarg number  ldarg number  ldarg product
    call void BigIntegerCalculator::Multiply(valuetype ReadOnlySpan`1<uint32>,
        valuetype ReadOnlySpan`1<uint32>, valuetype Span`1<uint32>)
    ret
  }
}
