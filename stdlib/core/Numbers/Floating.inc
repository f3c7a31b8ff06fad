// The classification of the floating-point type VALUE.

.method public static bool IsNaN(VALUE x)
{
  ldarg x  ldarg x  ceq  ldc.i4.0  ceq  ret
}

.method public static bool IsFinite(VALUE x)
{
  ldarg x  call VALUE System.Math::Abs(VALUE)
  ldc.r8 float64(0x7FF0000000000000)  clt  ret
}

.method public static bool IsInfinity(VALUE x)
{
  ldarg x  call VALUE System.Math::Abs(VALUE)
  ldc.r8 float64(0x7FF0000000000000)  ceq  ret
}

.method public static bool IsPositiveInfinity(VALUE x)
{
  ldarg x  ldc.r8 float64(0x7FF0000000000000)  ceq  ret
}

.method public static bool IsNegativeInfinity(VALUE x)
{
  ldarg x  ldc.r8 float64(0xFFF0000000000000)  ceq  ret
}

.method public static bool IsNegative(VALUE x)
{
  ldc.r8 1.0  ldarg x  conv.r8  call float64 System.Math::CopySign(float64, float64)
  ldc.r8 0.0  clt  ret
}

.method public static bool op_Equality(VALUE left, VALUE right)
{
  ldarg left  ldarg right  ceq  ret
}

.method public static bool op_Inequality(VALUE left, VALUE right)
{
  ldarg left  ldarg right  ceq  ldc.i4.0  ceq  ret
}

#undef VALUE
