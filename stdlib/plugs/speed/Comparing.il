// CompareTo for floats, whose only branch is the predictable one for NaN.

.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute

.class abstract sealed Kiln.Plugs.DoubleComparingPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Double, System.Private.CoreLib')}

  .method public static int32 CompareTo(float64& self, float64 other) aggressiveinlining
  {
    ldarg self  ldind.r8  call bool float64::IsNaN(float64)  ldarg other
    call bool float64::IsNaN(float64)  or  brfalse NoNaN
    ldarg other  call bool float64::IsNaN(float64)  ldc.i4.0  cgt.un  ldarg self  ldind.r8
    call bool float64::IsNaN(float64)  ldc.i4.0  cgt.un  sub  ret
  NoNaN:
    ldarg self  ldind.r8  ldarg other  cgt  ldarg self  ldind.r8  ldarg other  clt  sub  ret
  }
}

.class abstract sealed Kiln.Plugs.SingleComparingPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Single, System.Private.CoreLib')}

  .method public static int32 CompareTo(float32& self, float32 other)
  {
    .locals init (float64 widened)
    ldarg self  ldind.r4  conv.r8  stloc widened  ldloca widened  ldarg other  conv.r8
    call instance int32 float64::CompareTo(float64)  ret
  }
}
