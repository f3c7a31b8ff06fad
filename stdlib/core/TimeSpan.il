// As much of it as Stopwatch needs.

.class public sequential sealed System.TimeSpan extends System.ValueType
{
  .field public static literal int64 TicksPerMillisecond = int64(10000)
  .field public static literal int64 TicksPerSecond = int64(10000000)
  .field public static literal int64 TicksPerDay = int64(864000000000)
  .field private initonly int64 _ticks

  .method public specialname rtspecialname instance void .ctor(int64 ticks)
  {
    ldarg.0  ldarg ticks  stfld int64 System.TimeSpan::_ticks
    ret
  }

  .method public instance int64 get_Ticks()
  {
    ldarg.0  ldfld int64 System.TimeSpan::_ticks
    ret
  }

  .method public instance float64 get_TotalSeconds()
  {
    ldarg.0  call instance int64 System.TimeSpan::get_Ticks()
    conv.r8  ldc.r8 10000000.0  div  ret
  }

  .method public instance float64 get_TotalMilliseconds()
  {
    ldarg.0  call instance int64 System.TimeSpan::get_Ticks()
    conv.r8  ldc.r8 10000.0  div  ret
  }

  .method public instance float64 get_TotalMicroseconds()
  {
    ldarg.0  call instance int64 System.TimeSpan::get_Ticks()
    conv.r8  ldc.r8 10.0  div  ret
  }

  .method public instance float64 get_TotalNanoseconds()
  {
    ldarg.0  call instance int64 System.TimeSpan::get_Ticks()
    conv.r8  ldc.r8 100.0  mul  ret
  }

  // [-][days.]hh:mm:ss[.fffffff]
  .method public virtual instance string ToString()
  {
    .locals init (int64 days, int64 seconds, int64 fraction, string time, int64 number)
    ldarg.0  call instance int64 System.TimeSpan::get_Ticks()
    ldc.i8 864000000000 /* TicksPerDay */  div  call int64 System.Math::Abs(int64)
    stloc days
    ldarg.0  call instance int64 System.TimeSpan::get_Ticks()
    ldc.i8 864000000000 /* TicksPerDay */  rem  ldc.i4 10000000 /* TicksPerSecond */
    conv.i8  div  call int64 System.Math::Abs(int64)
    stloc seconds
    ldarg.0  call instance int64 System.TimeSpan::get_Ticks()
    ldc.i4 10000000 /* TicksPerSecond */  conv.i8  rem  call int64 System.Math::Abs(int64)
    stloc fraction
    ldloc seconds  ldc.i4 3600  conv.i8  div  ldc.i4 10000  conv.i8  mul  ldloc seconds
    ldc.i4 60  conv.i8  div  ldc.i4 60  conv.i8  rem  ldc.i4 100  conv.i8  mul  add
    ldloc seconds  ldc.i4 60  conv.i8  rem  add  stloc number
    ldloca number  ldstr "00:00:00"  call instance string System.Int64::ToString(string)
    stloc time
    ldarg.0  call instance int64 System.TimeSpan::get_Ticks()
    ldc.i4.0  conv.i8  blt Negative
    ldstr ""  br Join
  Negative:
    ldstr "-"
  Join:
    ldloc days  brfalse NoDays
    ldloca days  call instance string System.Int64::ToString()
    ldstr "."  call string System.String::Concat(string, string)
    br Join2
  NoDays:
    ldstr ""
  Join2:
    ldloc time  ldloc fraction  brfalse NoFraction
    ldstr "."  ldloca fraction  ldstr "D7"  call instance string System.Int64::ToString(string)
    call string System.String::Concat(string, string)
    br Done
  NoFraction:
    ldstr ""
  Done:
    call string System.String::Concat(string, string, string, string)
    ret
  }
}
