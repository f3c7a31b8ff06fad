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
    ldarg.0  ldc.i4.1  stfld bool Stopwatch::_isRunning
    ret
  }

  .method public instance void Stop()
  {
    ldarg.0  ldarg.0  call instance int64 Stopwatch::get_ElapsedTicks()
    stfld int64 Stopwatch::_elapsed
    ldarg.0  ldc.i4.0  stfld bool Stopwatch::_isRunning
    ret
  }

  .method public instance void Reset()
  {
    ldarg.0  ldc.i4.0  conv.i8  stfld int64 Stopwatch::_elapsed
    ldarg.0  ldc.i4.0  stfld bool Stopwatch::_isRunning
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
