// The process and the machine.

.typedef System.Diagnostics.Stopwatch as Stopwatch
.typedef [Kiln]Kiln.Runtime.Startup as Startup
.typedef [Kiln]Kiln.Runtime.Traces as Traces
.typedef [Kiln]Kiln.Runtime.Utf8 as Utf8

.class public abstract sealed System.Environment
{
  .field private static int32 _exitCode

  .method public static int32 get_ExitCode()
  {
    ldsfld int32 System.Environment::_exitCode
    ret
  }

  .method public static void set_ExitCode(int32 'value')
  {
    ldarg 'value'  stsfld int32 System.Environment::_exitCode
    ret
  }

  .method public static string get_NewLine()
  {
    ldstr "\n"  ret
  }

  .method public static bool get_Is64BitProcess()
  {
    sizeof native int  ldc.i4.8  ceq  ret
  }

  .method public static int64 get_TickCount64()
  {
    call int64 Stopwatch::GetTimestamp()
    ldc.i4 1000000  conv.i8  div  ret
  }

  .method public static int32 get_TickCount()
  {
    call int64 System.Environment::get_TickCount64()
    conv.i4  ret
  }

  .method public static string get_StackTrace()
  {
    call native int[] Traces::Capture()
    call string Traces::Format(native int[])
    ret
  }

  .method public static pinvokeimpl("kiln:leaf" as "kiln_platform_processor_count")
      int32 get_ProcessorCount() {}

  .method public static pinvokeimpl("kiln:pure" as "kiln_thread_id")
      int32 get_CurrentManagedThreadId() {}

  .method public static pinvokeimpl("kiln:runtime" as "kiln_exit")
      void Exit(int32 exitCode) {}

  .method public static void FailFast(string message)
  {
    ldarg message  dup  brtrue HasMessage
    pop
    ldstr ""
  HasMessage:
    call uint8* Utf8::Encode(string)
    call void System.Environment::Fail(uint8*)
    ret
  }

  .method public static string[] GetCommandLineArgs()
  {
    ldc.i4.0  call string[] Startup::Arguments(int32)
    ret
  }

  .method public static string GetEnvironmentVariable(string variable)
  {
    .locals init (uint8* text)
    ldarg variable  ldstr "variable"  call void System.Require::NotNull(object, string)
    ldarg variable  call uint8* Utf8::Encode(string)
    dup  call uint8* System.Environment::Lookup(uint8*)
    stloc text
    call void Utf8::Free(void*)
    ldloc text  call string Utf8::Decode(uint8*)
    ret
  }

  .method private static pinvokeimpl("kiln:runtime" as "kiln_fail_fast")
      void Fail(uint8* message) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_platform_environment")
      uint8* Lookup(uint8* name) {}
}
