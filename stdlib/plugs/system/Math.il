// Arithmetic that CoreLib leaves to the JIT or to CoreCLR, beyond the compiler's intrinsics.

.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.Math as Math
.typedef [System.Runtime]System.MathF as MathF
.typedef [System.Runtime]System.Numerics.INumberBase`1 as INumberBase`1
.typedef [System.Runtime]System.Runtime.Intrinsics.X86.Fma as Fma
.typedef [System.Runtime]System.ValueTuple`2 as ValueTuple`2

.class abstract sealed Kiln.Plugs.MathPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Math, System.Private.CoreLib')}

  .method public static pinvokeimpl("kiln:leaf" as "modf")
      float64 ModF(float64 x, float64* whole) {}

  .method public static valuetype ValueTuple`2<float64, float64> SinCos(float64 x)
  {
    ldarg x  call float64 Math::Sin(float64)  ldarg x  call float64 Math::Cos(float64)
    newobj instance void valuetype ValueTuple`2<float64, float64>::.ctor(!0, !1)  ret
  }

  .method public static float64 ReciprocalEstimate(float64 x)
  {
    ldc.r8 1.0  ldarg x  div  ret
  }

  .method public static float64 ReciprocalSqrtEstimate(float64 x)
  {
    ldc.r8 1.0  ldarg x  call float64 Math::Sqrt(float64)  div  ret
  }
}

.class abstract sealed Kiln.Plugs.MathFPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.MathF, System.Private.CoreLib')}

  .method public static pinvokeimpl("kiln:leaf" as "modff")
      float32 ModF(float32 x, float32* whole) {}

  .method public static valuetype ValueTuple`2<float32, float32> SinCos(float32 x)
  {
    ldarg x  call float32 MathF::Sin(float32)  ldarg x  call float32 MathF::Cos(float32)
    newobj instance void valuetype ValueTuple`2<float32, float32>::.ctor(!0, !1)  ret
  }

  .method public static float32 ReciprocalEstimate(float32 x)
  {
    ldc.r4 1.0  ldarg x  div  ret
  }

  .method public static float32 ReciprocalSqrtEstimate(float32 x)
  {
    ldc.r4 1.0  ldarg x  call float32 MathF::Sqrt(float32)  div  ret
  }
}

// As in the JIT, a multiply-add is fused where the processor can. What a native conversion gives
// out of range is left to the platform, and here it saturates.
.class abstract sealed Kiln.Plugs.DoublePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Double, System.Private.CoreLib')}

  .method public static float64 MultiplyAddEstimate(float64 left, float64 right, float64 addend)
  {
    call bool Fma::get_IsSupported()  brtrue Otherwise
    ldarg left  ldarg right  mul  ldarg addend  add  ret
  Otherwise:
    ldarg left  ldarg right  ldarg addend
    call float64 Math::FusedMultiplyAdd(float64, float64, float64)  ret
  }

  .method public static !!T ConvertToIntegerNative<T>(float64 x)
  {
    ldarg x  constrained. !!T  call !0 class INumberBase`1<!!T>::CreateSaturating<float64>(!!0)
    ret
  }
}

.class abstract sealed Kiln.Plugs.SinglePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Single, System.Private.CoreLib')}

  .method public static float32 MultiplyAddEstimate(float32 left, float32 right, float32 addend)
  {
    call bool Fma::get_IsSupported()  brtrue Otherwise
    ldarg left  ldarg right  mul  ldarg addend  add  ret
  Otherwise:
    ldarg left  ldarg right  ldarg addend
    call float32 MathF::FusedMultiplyAdd(float32, float32, float32)  ret
  }

  .method public static !!T ConvertToIntegerNative<T>(float32 x)
  {
    ldarg x  constrained. !!T  call !0 class INumberBase`1<!!T>::CreateSaturating<float32>(!!0)
    ret
  }
}
