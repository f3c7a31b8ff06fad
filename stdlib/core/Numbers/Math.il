// The compiler expands the methods that have no body.

.class public abstract sealed System.Math
{
  .field public static literal float64 PI = float64(3.141592653589793)
  .field public static literal float64 E = float64(2.718281828459045)
  .field public static literal float64 Tau = float64(6.283185307179586)

  .method public static int64 BigMul(int32 a, int32 b)
  {
    ldarg a  conv.i8  ldarg b  conv.i8  mul  ret
  }

  .method public static int32 DivRem(int32 a, int32 b, [out] int32& result)
  {
    ldarg result  ldarg a  ldarg b  rem  stind.i4
    ldarg a  ldarg b  div  ret
  }

  .method public static int64 DivRem(int64 a, int64 b, [out] int64& result)
  {
    ldarg result  ldarg a  ldarg b  rem  stind.i8
    ldarg a  ldarg b  div  ret
  }

  .method public static valuetype System.ValueTuple`2<int32, int32> DivRem(int32 left, int32 right)
  {
    ldarg left  ldarg right  div  ldarg left  ldarg right  rem
    newobj instance void valuetype System.ValueTuple`2<int32, int32>::.ctor(!0, !1)
    ret
  }

  .method public static valuetype System.ValueTuple`2<int64, int64> DivRem(int64 left, int64 right)
  {
    ldarg left  ldarg right  div  ldarg left  ldarg right  rem
    newobj instance void valuetype System.ValueTuple`2<int64, int64>::.ctor(!0, !1)
    ret
  }

  .method public static int8 Abs(int8 'value')
  {
    ldarg 'value'  conv.i8  ldc.i4 -128 /* MinValue */  conv.i8
    call int64 System.Math::Magnitude(int64, int64)
    conv.i1  ret
  }

  .method public static int16 Abs(int16 'value')
  {
    ldarg 'value'  conv.i8  ldc.i4 -32768 /* MinValue */  conv.i8
    call int64 System.Math::Magnitude(int64, int64)
    conv.i2  ret
  }

  .method public static int32 Abs(int32 'value')
  {
    ldarg 'value'  conv.i8  ldc.i4 -2147483648 /* MinValue */  conv.i8
    call int64 System.Math::Magnitude(int64, int64)
    conv.i4  ret
  }

  .method public static int64 Abs(int64 'value')
  {
    ldarg 'value'  ldc.i8 -9223372036854775808 /* MinValue */
    call int64 System.Math::Magnitude(int64, int64)
    ret
  }

  .method public static float32 Abs(float32 'value') internalcall {}

  .method public static int32 Sign(int32 'value')
  {
    ldarg 'value'  conv.i8  call int32 System.Math::Sign(int64)
    ret
  }

  .method public static int32 Sign(int64 'value')
  {
    ldarg 'value'  ldc.i4.0  conv.i8  call int32 class System.Number`1<int64>::Compare(!0, !0)
    ret
  }

  .method public static int32 Sign(float32 'value')
  {
    ldarg 'value'  conv.r8  call int32 System.Math::Sign(float64)
    ret
  }

  .method public static float32 Min(float32 val1, float32 val2)
  {
    ldarg val1  ldarg val2  call float32 System.MathF::Min(float32, float32)
    ret
  }

  .method public static float32 Max(float32 val1, float32 val2)
  {
    ldarg val1  ldarg val2  call float32 System.MathF::Max(float32, float32)
    ret
  }

  .method public static float32 Clamp(float32 'value', float32 min, float32 max)
  {
    ldarg 'value'  ldarg min  ldarg max  call !0 class System.Number`1<float32>::Clamp(!0, !0, !0)
    ret
  }

  .method public static float64 Clamp(float64 'value', float64 min, float64 max)
  {
    ldarg 'value'  ldarg min  ldarg max  call !0 class System.Number`1<float64>::Clamp(!0, !0, !0)
    ret
  }

  .method private static int64 Magnitude(int64 'value', int64 minimum)
  {
    ldarg 'value'  ldarg minimum  bne.un Valid
    call void System.Math::ThrowNegateOverflow()
  Valid:
    ldarg 'value'  ldc.i4.0  conv.i8  blt Negative
    ldarg 'value'  ret
  Negative:
    ldarg 'value'  neg  ret
  }

  .method private static void ThrowNegateOverflow() noinlining
  {
    ldstr "Negating the minimum value of a twos complement number is invalid."
    newobj instance void System.OverflowException::.ctor(string)
    throw
  }

  #define VALUE "float64"
  #include "Functions.inc"

  #define VALUE "int8"
  #include "Bounds.inc"

  #define VALUE "uint8"
  #include "Bounds.inc"

  #define VALUE "int16"
  #include "Bounds.inc"

  #define VALUE "uint16"
  #include "Bounds.inc"

  #define VALUE "int32"
  #include "Bounds.inc"

  #define VALUE "uint32"
  #include "Bounds.inc"

  #define VALUE "int64"
  #include "Bounds.inc"

  #define VALUE "uint64"
  #include "Bounds.inc"

  #define VALUE "native int"
  #include "Bounds.inc"

  #define VALUE "native uint"
  #include "Bounds.inc"
}

.class public abstract sealed System.MathF
{
  .field public static literal float32 PI = float32(3.1415927410125732)
  .field public static literal float32 E = float32(2.7182817459106445)
  .field public static literal float32 Tau = float32(6.2831854820251465)

  #define VALUE "float32"
  #include "Functions.inc"
}

.class public sealed System.MidpointRounding extends System.Enum
{
  .field public specialname rtspecialname int32 value__
  .field public static literal valuetype System.MidpointRounding ToEven = int32(0)
  .field public static literal valuetype System.MidpointRounding AwayFromZero = int32(1)
  .field public static literal valuetype System.MidpointRounding ToZero = int32(2)
  .field public static literal valuetype System.MidpointRounding ToNegativeInfinity = int32(3)
  .field public static literal valuetype System.MidpointRounding ToPositiveInfinity = int32(4)
}
