// Measuring time.

.typedef System.Diagnostics.Stopwatch as Stopwatch

.class public beforefieldinit System.Diagnostics.Stopwatch
{
  // A timestamp counts nanoseconds.
  .field public static initonly int64 Frequency
  .field public static initonly bool IsHighResolution
  .field private int64 _elapsed
  .field private int64 _started
  .field private bool _isRunning

  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void System.Object::.ctor()
    ret
  }

  .method private static specialname rtspecialname void .cctor()
  {
    ldc.i4 1000000000  conv.i8  stsfld int64 Stopwatch::Frequency
    ldc.i4.1  stsfld bool Stopwatch::IsHighResolution
    ret
  }

  .method public instance bool get_IsRunning()
  {
    ldarg.0  ldfld bool Stopwatch::_isRunning
    ret
  }

  .method private instance void set_IsRunning(bool 'value')
  {
    ldarg.0  ldarg 'value'  stfld bool Stopwatch::_isRunning
    ret
  }

  .method public static pinvokeimpl("kiln:leaf" as "kiln_platform_monotonic_ns")
      int64 GetTimestamp() {}

  .method public static valuetype System.TimeSpan GetElapsedTime(int64 startingTimestamp)
  {
    call int64 Stopwatch::GetTimestamp()
    ldarg startingTimestamp  sub  ldc.i4 100  conv.i8  div
    newobj instance void System.TimeSpan::.ctor(int64)
    ret
  }

  .method public static class Stopwatch StartNew()
  {
    newobj instance void Stopwatch::.ctor()
    dup  callvirt instance void Stopwatch::Start()
    ret
  }

  .method public instance void Start()
  {
    ldarg.0  call instance bool Stopwatch::get_IsRunning()
    brtrue IsRunning
    ldarg.0  call int64 Stopwatch::GetTimestamp()
    stfld int64 Stopwatch::_started
  IsRunning:
    ldarg.0  ldc.i4.1  call instance void Stopwatch::set_IsRunning(bool)
    ret
  }

  .method public instance void Stop()
  {
    ldarg.0  ldarg.0  call instance int64 Stopwatch::get_ElapsedTicks()
    stfld int64 Stopwatch::_elapsed
    ldarg.0  ldc.i4.0  call instance void Stopwatch::set_IsRunning(bool)
    ret
  }

  .method public instance void Reset()
  {
    ldarg.0  ldc.i4.0  conv.i8  stfld int64 Stopwatch::_elapsed
    ldarg.0  ldc.i4.0  call instance void Stopwatch::set_IsRunning(bool)
    ret
  }

  .method public instance void Restart()
  {
    ldarg.0  call instance void Stopwatch::Reset()
    ldarg.0  call instance void Stopwatch::Start()
    ret
  }

  .method public instance int64 get_ElapsedTicks()
  {
    ldarg.0  call instance bool Stopwatch::get_IsRunning()
    brtrue IsRunning
    ldarg.0  ldfld int64 Stopwatch::_elapsed
    ret
  IsRunning:
    ldarg.0  ldfld int64 Stopwatch::_elapsed
    call int64 Stopwatch::GetTimestamp()
    add  ldarg.0  ldfld int64 Stopwatch::_started
    sub  ret
  }

  .method public instance int64 get_ElapsedMilliseconds()
  {
    ldarg.0  call instance int64 Stopwatch::get_ElapsedTicks()
    ldc.i4 1000000  conv.i8  div  ret
  }

  .method public instance valuetype System.TimeSpan get_Elapsed()
  {
    ldarg.0  call instance int64 Stopwatch::get_ElapsedTicks()
    ldc.i4 100  conv.i8  div  newobj instance void System.TimeSpan::.ctor(int64)
    ret
  }
}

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
    .locals init (int64 days, int64 seconds, int64 fraction, string time, int64 held)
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
    ldloc seconds  ldc.i4 60  conv.i8  rem  add  stloc held
    ldloca held  ldstr "00:00:00"  call instance string System.Int64::ToString(string)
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
