// The members of Math and MathF for the floating-point type VALUE.

.method public static VALUE Abs(VALUE x) internalcall {}
.method public static VALUE Sqrt(VALUE x) internalcall {}
.method public static VALUE Cbrt(VALUE x) internalcall {}
.method public static VALUE Floor(VALUE x) internalcall {}
.method public static VALUE Ceiling(VALUE x) internalcall {}
.method public static VALUE Truncate(VALUE x) internalcall {}
.method public static VALUE Round(VALUE x) internalcall {}
.method public static VALUE Sin(VALUE x) internalcall {}
.method public static VALUE Cos(VALUE x) internalcall {}
.method public static VALUE Tan(VALUE x) internalcall {}
.method public static VALUE Asin(VALUE x) internalcall {}
.method public static VALUE Acos(VALUE x) internalcall {}
.method public static VALUE Atan(VALUE x) internalcall {}
.method public static VALUE Sinh(VALUE x) internalcall {}
.method public static VALUE Cosh(VALUE x) internalcall {}
.method public static VALUE Tanh(VALUE x) internalcall {}
.method public static VALUE Asinh(VALUE x) internalcall {}
.method public static VALUE Acosh(VALUE x) internalcall {}
.method public static VALUE Atanh(VALUE x) internalcall {}
.method public static VALUE Exp(VALUE x) internalcall {}
.method public static VALUE Log(VALUE x) internalcall {}
.method public static VALUE Log2(VALUE x) internalcall {}
.method public static VALUE Log10(VALUE x) internalcall {}
.method public static VALUE Atan2(VALUE y, VALUE x) internalcall {}
.method public static VALUE Pow(VALUE x, VALUE y) internalcall {}
.method public static VALUE CopySign(VALUE x, VALUE y) internalcall {}
.method public static VALUE FusedMultiplyAdd(VALUE x, VALUE y, VALUE z) internalcall {}

.method public static VALUE Log(VALUE x, VALUE newBase)
{
  ldarg newBase  ldc.r8 1.0  beq Done
  ldarg x  ldc.r8 1.0  beq Otherwise
  ldarg newBase  ldc.r8 0.0  beq Done
  ldarg newBase  ldc.r8 float64(0x7FF0000000000000)  bne.un Otherwise
Done:
  ldc.r8 float64(0xFFF8000000000000)  ret
Otherwise:
  ldarg x  call VALUE .this::Log(VALUE)
  ldarg newBase  call VALUE .this::Log(VALUE)
  div  ret
}

// NaN wins, and -0 is less than +0.
.method public static VALUE Min(VALUE x, VALUE y)
{
  ldarg x  ldarg y  blt Done2
  ldarg x  ldarg x  bne.un Done2
  ldarg x  ldarg y  bne.un Done
  ldc.r8 1.0  ldarg x  call VALUE .this::CopySign(VALUE, VALUE)
  ldc.r8 0.0  blt Done2
Done:
  ldarg y  ret
Done2:
  ldarg x  ret
}

.method public static VALUE Max(VALUE x, VALUE y)
{
  ldarg x  ldarg y  bgt Done2
  ldarg x  ldarg x  bne.un Done2
  ldarg x  ldarg y  bne.un Done
  ldc.r8 1.0  ldarg y  call VALUE .this::CopySign(VALUE, VALUE)
  ldc.r8 0.0  blt Done2
Done:
  ldarg y  ret
Done2:
  ldarg x  ret
}

.method public static int32 Sign(VALUE x)
{
  ldarg x  ldarg x  beq Valid
  ldstr "Function does not accept floating point Not-a-Number values."
  newobj instance void System.ArithmeticException::.ctor(string)
  throw
Valid:
  ldarg x  ldc.r8 0.0  blt Negative
  ldarg x  ldc.r8 0.0  cgt  ret
Negative:
  ldc.i4.m1  ret
}

.method public static VALUE Round(VALUE x, valuetype System.MidpointRounding mode)
{
  .locals init (VALUE whole, int32 number)
  ldarg mode  switch (Case0, Case1, Case2, Case3, Case4)
  br Join
Case0:
  ldarg x  call VALUE .this::Round(VALUE)
  ret
Case1:
  ldarg x  call VALUE .this::Truncate(VALUE)
  stloc whole
  ldarg x  ldloc whole  sub  call VALUE .this::Abs(VALUE)
  ldc.r8 0.5  blt Done
  ldloc whole  ldc.r8 1.0  ldarg x  call VALUE .this::CopySign(VALUE, VALUE)
  add  ret
Done:
  ldloc whole  ret
Case2:
  ldarg x  call VALUE .this::Truncate(VALUE)
  ret
Case3:
  ldarg x  call VALUE .this::Floor(VALUE)
  ret
Case4:
  ldarg x  call VALUE .this::Ceiling(VALUE)
  ret
Join:
  ldstr "The value '"  ldarg mode  stloc number
  ldloca number  call instance string System.Int32::ToString()
  ldstr "' is not valid for this usage of the type MidpointRounding."
  call string System.String::Concat(string, string, string)
  ldstr "mode"  newobj instance void System.ArgumentException::.ctor(string, string)
  throw
}

.method public static VALUE Round(VALUE x, int32 digits)
{
  ldarg x  ldarg digits  ldc.i4.0 /* ToEven */
  call VALUE .this::Round(VALUE, int32, valuetype System.MidpointRounding)
  ret
}

.method public static VALUE Round(VALUE x, int32 digits,
    valuetype System.MidpointRounding mode)
{
  .locals init (bool isSingle, VALUE scale)
  call int32 System.Runtime.CompilerServices.Unsafe::SizeOf<VALUE>()
  ldc.i4.4  ceq  stloc isSingle
  ldarg digits  ldloc isSingle  brtrue IsSingle
  ldc.i4 15  br Join
IsSingle:
  ldc.i4.6
Join:
  ble.un Valid
  ldstr "digits"  ldstr "Rounding digits must be between 0 and "
  ldloc isSingle  brtrue Invalid
  ldstr "15"  br Join2
Invalid:
  ldstr "6"
Join2:
  ldstr ", inclusive."  call string System.String::Concat(string, string, string)
  call void System.Require::ThrowOutOfRange(string, string)
Valid:
  // Larger numbers have no fraction.
  ldarg x  call VALUE .this::Abs(VALUE)
  conv.r8  ldloc isSingle  brtrue IsSingle2
  ldc.r8 10000000000000000.0  br Join3
IsSingle2:
  ldc.r8 100000000.0
Join3:
  blt Otherwise
  ldarg x  ret
Otherwise:
  ldc.r8 1.0  stloc scale
  br Test
Loop:
  ldloc scale  ldc.r8 10.0  mul  stloc scale
  ldarg digits  ldc.i4.1  sub  starg digits
Test:
  ldarg digits  ldc.i4.0  bgt Loop
  ldarg x  ldloc scale  mul  ldarg mode
  call VALUE .this::Round(VALUE, valuetype System.MidpointRounding)
  ldloc scale  div  ret
}

#undef VALUE
