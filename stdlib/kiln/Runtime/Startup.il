// The start and end of a program, and the rest of runtime/include/kiln/exports.h.

.typedef Kiln.Runtime.ExportAttribute as ExportAttribute
.typedef Kiln.Runtime.Intrinsics as Intrinsics
.typedef Kiln.Runtime.StandardStreams as StandardStreams
.typedef Kiln.Runtime.Startup as Startup
.typedef Kiln.Runtime.TypeRecord as TypeRecord
.typedef Kiln.Runtime.Utf8 as Utf8
.typedef [System.Runtime]System.Environment as Environment
.typedef [System.Runtime]System.Exception as Exception
.typedef [System.Runtime]System.Object as Object
.typedef [System.Runtime]System.OutOfMemoryException as OutOfMemoryException
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe

.class private abstract sealed Kiln.Runtime.Startup
{
  // Set by a library that has work to do once the entry point has returned.
  .field public static method void *() AfterMain
  // Set by a library that wants to see an unhandled exception before it is printed.
  .field public static method void *(object) BeforeUnhandled

  .method public static int32 RunProgram()
  {
    .custom instance void ExportAttribute::.ctor(string) = {string('kiln_run_program')}
    call bool Intrinsics::MainTakesArguments()  brtrue WithArguments
    ldnull  br Run
  WithArguments:
    ldc.i4.1  call string[] Startup::Arguments(int32)
  Run:
    call int32 Intrinsics::RunMain(string[])
    // What runs after Main can read its result as ExitCode, and change it.
    call bool Intrinsics::MainReturnsCode()  brtrue KeepCode
    pop  br Finish
  KeepCode:
    call void Environment::set_ExitCode(int32)
  Finish:
    ldsfld method void *() Startup::AfterMain  brfalse Done
    ldsfld method void *() Startup::AfterMain  calli void()
  Done:
    call int32 Environment::get_ExitCode()  ret
  }

  // Argument 0 is the program's name.
  .method public static string[] Arguments(int32 first)
  {
    .locals init (string[] arguments, int32 i)
    call int32 Startup::ArgumentCount()
    ldarg first  sub  newarr string  stloc arguments
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldloc arguments  ldloc i  ldarg first  ldloc i  add  call uint8* Startup::Argument(int32)
    call string Utf8::Decode(uint8*)
    stelem.ref
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc arguments  ldlen  conv.i4  blt Loop
    ldloc arguments  ret
  }

  .method public static void ReportUnhandled(object thrown)
  {
    .custom instance void ExportAttribute::.ctor(string) = {string('kiln_report_unhandled')}
    .locals init (string description)
    ldsfld method void *(object) Startup::BeforeUnhandled
    ldc.i4.0  conv.u  beq IsZero
    ldarg thrown  ldsfld method void *(object) Startup::BeforeUnhandled  calli void(object)
  IsZero:
    .try
    {
      ldarg thrown  callvirt instance string Object::ToString()
      stloc description
      leave Join
    }
    catch Object
    {
      pop
      ldarg thrown  call valuetype TypeRecord* TypeRecord::Of(object)
      call instance string TypeRecord::get_Name()
      stloc description
      leave Join
    }
  Join:
    // In two writes, since there may be no memory left to join them.
    ldc.i4.2 /* Error */  ldstr "Unhandled exception. "  ldc.i4.0
    call int32 StandardStreams::TryWrite(int32, string, bool)
    pop
    ldc.i4.2 /* Error */  ldloc description  ldc.i4.1
    call int32 StandardStreams::TryWrite(int32, string, bool)
    pop
    ret
  }

  .method public static void RunFinalizer(object target)
  {
    .custom instance void ExportAttribute::.ctor(string) = {string('kiln_finalize')}
    ldarg target
    callvirt instance void [System.Runtime]System.Object::Finalize()
    ret
  }

  .method public static object NewOutOfMemory()
  {
    .custom instance void ExportAttribute::.ctor(string) = {string('kiln_new_out_of_memory')}
    ldstr "Exception of type 'System.OutOfMemoryException' was thrown."
    newobj instance void OutOfMemoryException::.ctor(string)
    ret
  }

  .method public static object& TraceField(object thrown)
  {
    .custom instance void ExportAttribute::.ctor(string) = {string('kiln_trace_field')}
    .locals init (class Exception exception)
    ldarg thrown  isinst Exception  stloc exception
    ldloc exception  brfalse NoException
    ldloc exception  ldflda object Exception::_stackTrace
    ret
  NoException:
    call !!0& Unsafe::NullRef<object>()
    ret
  }

  .method public static native int TraceType()
  {
    .custom instance void ExportAttribute::.ctor(string) = {string('kiln_trace_type')}
    call void Intrinsics::MarkAllocated<native int[]>()
    call native int Intrinsics::TypeHandle<native int[]>()
    ret
  }

  .method private static pinvokeimpl("kiln:leaf" as "kiln_argument_count")
      int32 ArgumentCount() {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_argument")
      uint8* Argument(int32 index) {}
}
