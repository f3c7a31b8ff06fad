// Knuth's subtractive generator, arranged so that a seed gives the same numbers as on .NET.

.typedef System.Diagnostics.Stopwatch as Stopwatch
.typedef System.Runtime.CompilerServices.RuntimeHelpers as RuntimeHelpers

.class public System.Random
{
  // Indexed from 1.
  .field private initonly int32[] _state
  .field private int32 _position

  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call int64 Stopwatch::GetTimestamp()
    conv.i4  newobj instance void System.Object::.ctor()
    call int32 RuntimeHelpers::GetHashCode(object)
    call int32 System.HashCode::Mix(int32, int32)
    call instance void System.Random::.ctor(int32)
    ret
  }

  .method public specialname rtspecialname instance void .ctor(int32 Seed)
  {
    .locals init (int32 previous, int32 current, int32 i, int32 place, int32 round, int32 j)
    ldarg.0  ldc.i4 56  newarr int32  stfld int32[] System.Random::_state
    ldarg.0  call instance void System.Object::.ctor()
    ldc.i4 161803398 /* GoldenSeed */  ldarg Seed  ldc.i4 -2147483648 /* MinValue */
    beq IsMinValue
    ldarg Seed  call int32 System.Math::Abs(int32)
    br Join
  IsMinValue:
    ldc.i4 2147483647 /* Modulus */
  Join:
    sub  stloc previous
    ldc.i4.1  stloc current
    ldarg.0  ldfld int32[] System.Random::_state
    ldc.i4 55 /* Length */  ldloc previous  stelem.i4
    ldc.i4.1  stloc i
    br Test
  Loop:
    ldc.i4 21  ldloc i  mul  ldc.i4 55 /* Length */  rem  stloc place
    ldarg.0  ldfld int32[] System.Random::_state
    ldloc place  ldloc current  stelem.i4
    ldloc previous  ldloc current  call int32 System.Random::Subtract(int32, int32)
    stloc current
    ldarg.0  ldfld int32[] System.Random::_state
    ldloc place  ldelem.i4  stloc previous
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldc.i4 55 /* Length */  blt Loop
    ldc.i4.0  stloc round
    br Test3
  Loop2:
    ldc.i4.1  stloc j
    br Test2
  Loop3:
    ldarg.0  ldfld int32[] System.Random::_state
    ldloc j  ldarg.0  ldfld int32[] System.Random::_state
    ldloc j  ldelem.i4  ldarg.0  ldfld int32[] System.Random::_state
    ldc.i4.1  ldloc j  ldc.i4 30  add  ldc.i4 55 /* Length */  rem  add  ldelem.i4
    call int32 System.Random::Subtract(int32, int32)
    stelem.i4
    ldloc j  ldc.i4.1  add  stloc j
  Test2:
    ldloc j  ldc.i4 55 /* Length */  ble Loop3
    ldloc round  ldc.i4.1  add  stloc round
  Test3:
    ldloc round  ldc.i4.4  blt Loop2
    ret
  }

  .method public newslot virtual instance int32 Next()
  {
    ldarg.0  call instance int32 System.Random::Step()
    ret
  }

  .method private instance int32 Step()
  {
    .locals init (int32 difference, int32 result)
    ldarg.0  ldarg.0  ldfld int32 System.Random::_position
    ldc.i4 55 /* Length */  rem  ldc.i4.1  add  stfld int32 System.Random::_position
    ldarg.0  ldfld int32[] System.Random::_state
    ldarg.0  ldfld int32 System.Random::_position
    ldelem.i4  ldarg.0  ldfld int32[] System.Random::_state
    ldarg.0  ldfld int32 System.Random::_position
    ldc.i4 20  add  ldc.i4 55 /* Length */  rem  ldc.i4.1  add  ldelem.i4  sub
    stloc difference
    ldarg.0  ldfld int32[] System.Random::_state
    ldarg.0  ldfld int32 System.Random::_position
    ldloc difference  ldc.i4 2147483647 /* Modulus */  beq IsModulus
    ldloc difference  ldc.i4.0  call int32 System.Random::Subtract(int32, int32)
    br Join
  IsModulus:
    ldc.i4 2147483646
  Join:
    dup  stloc result
    stelem.i4
    ldloc result  ret
  }

  .method public newslot virtual instance int32 Next(int32 maxValue)
  {
    ldarg maxValue  ldstr "maxValue"  call void System.Require::NotNegative(int32, string)
    ldarg.0  callvirt instance float64 System.Random::Sample()
    ldarg maxValue  conv.r8  mul  conv.i4  ret
  }

  .method public newslot virtual instance int32 Next(int32 minValue, int32 maxValue)
  {
    .locals init (int64 range)
    ldarg minValue  ldarg maxValue  ble Valid
    ldstr "minValue"  ldstr "'minValue' cannot be greater than maxValue."
    call void System.Require::ThrowOutOfRange(string, string)
  Valid:
    ldarg maxValue  conv.i8  ldarg minValue  conv.i8  sub  stloc range
    ldloc range  ldc.i4 2147483647 /* Modulus */  conv.i8  ble AtMostModulus
    ldarg.0  call instance float64 System.Random::WideSample()
    br Join
  AtMostModulus:
    ldarg.0  callvirt instance float64 System.Random::Sample()
  Join:
    ldloc range  conv.r8  mul  conv.i8  ldarg minValue  conv.i8  add  conv.i4  ret
  }

  .method public newslot virtual instance float64 NextDouble()
  {
    ldarg.0  callvirt instance float64 System.Random::Sample()
    ret
  }

  .method public newslot virtual instance void NextBytes(uint8[] buffer)
  {
    .locals init (int32 i)
    ldarg buffer  ldstr "buffer"  call void System.Require::NotNull(object, string)
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldarg buffer  ldloc i  ldarg.0  call instance int32 System.Random::Step()
    conv.u1  stelem.i1
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg buffer  ldlen  conv.i4  blt Loop
    ret
  }

  .method family newslot virtual instance float64 Sample()
  {
    ldarg.0  call instance int32 System.Random::Step()
    conv.r8  ldc.r8 4.656612875245797e-10  mul  ret
  }

  // With 32 bits: a second number gives the sign.
  .method private instance float64 WideSample()
  {
    .locals init (int32 magnitude)
    ldarg.0  call instance int32 System.Random::Step()
    stloc magnitude
    ldarg.0  call instance int32 System.Random::Step()
    ldc.i4.2  rem  brfalse Otherwise
    ldloc magnitude  br Join
  Otherwise:
    ldloc magnitude  neg
  Join:
    conv.r8  ldc.r8 2147483646.0  add  ldc.r8 4294967293.0  div  ret
  }

  .method private static int32 Subtract(int32 left, int32 right)
  {
    ldarg left  ldarg right  sub  ldc.i4.0  blt Negative
    ldarg left  ldarg right  sub  ret
  Negative:
    ldarg left  ldarg right  sub  ldc.i4 2147483647 /* Modulus */  add  ret
  }
}
