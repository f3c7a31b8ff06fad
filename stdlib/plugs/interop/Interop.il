// Calls of libSystem.Native that need no function of their own, or no transition. The others are in
// stdlib/native/dotnet.

.typedef Kiln.Plugs.Signals as Signals
.typedef Kiln.Plugs.SysPlug as SysPlug
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.Runtime.InteropServices.PosixSignal as PosixSignal

.class abstract sealed Kiln.Plugs.SysPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('Interop/Sys, System.Private.CoreLib')}

  .method public static pinvokeimpl("kiln:leaf" as "malloc")
      void* Malloc(native uint size) {}

  .method public static pinvokeimpl("kiln:leaf" as "calloc")
      void* Calloc(native uint count, native uint size) {}

  .method public static pinvokeimpl("kiln:leaf" as "realloc")
      void* Realloc(void* block, native uint size) {}

  .method public static pinvokeimpl("kiln:leaf" as "free")
      void Free(void* block) {}

  .method public static pinvokeimpl("kiln:leaf" as "kiln_platform_monotonic_ns")
      int64 GetTimestamp() {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_platform_wall_clock_ns")
      int64 WallClockNanoseconds() {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_platform_write")
      int32 WriteStream(int32 'stream', uint8* bytes, native int count) {}

  .method public static int64 GetLowResolutionTimestamp()
  {
    call int64 SysPlug::GetTimestamp()  ldc.i4 1000000  conv.i8  div  ret
  }

  .method public static int64 GetSystemTimeAsTicks()
  {
    call int64 SysPlug::WallClockNanoseconds()  ldc.i4 100 /* NanosecondsPerTick */  conv.i8  div
    ret
  }

  .method public static void Log(uint8* bytes, int32 count)
  {
    ldc.i4.1  ldarg bytes  ldarg count  conv.i
    call int32 SysPlug::WriteStream(int32, uint8*, native int)  pop  ret
  }

  .method public static void LogError(uint8* bytes, int32 count)
  {
    ldc.i4.2  ldarg bytes  ldarg count  conv.i
    call int32 SysPlug::WriteStream(int32, uint8*, native int)  pop  ret
  }

  .method public static void SetPosixSignalHandler(
      method unmanaged int32 *(int32, valuetype PosixSignal) 'handler')
  {
    ldarg 'handler'
    call void Signals::Listen(method unmanaged int32 *(int32, valuetype PosixSignal))  ret
  }
}
