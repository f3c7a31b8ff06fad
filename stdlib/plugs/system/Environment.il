// The process: its variables and its end.

.typedef Kiln.Plugs.ChangedVariable as ChangedVariable
.typedef Kiln.Plugs.EnvironmentPlug as EnvironmentPlug
.typedef Kiln.Plugs.Lifetime as Lifetime
.typedef Kiln.Plugs.Native as Native
.typedef Kiln.Plugs.ThreadPlug as ThreadPlug
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [Kiln]Kiln.Runtime.Helpers as Helpers
.typedef [Kiln]Kiln.Runtime.Intrinsics as Intrinsics
.typedef [Kiln]Kiln.Runtime.Startup as Startup
.typedef [System.Runtime]System.AppContextConfigHelper as AppContextConfigHelper
.typedef [System.Runtime]System.Collections.Hashtable as Hashtable
.typedef [System.Runtime]System.Collections.IDictionary as IDictionary
.typedef [System.Runtime]System.Environment as Environment
.typedef [System.Runtime]System.Exception as Exception
.typedef [System.Runtime]System.Threading.StackCrawlMark as StackCrawlMark
.typedef [System.Runtime]System.Threading.Volatile as Volatile

// As in .NET, a variable that the program sets is not seen by native code.
.class sealed Kiln.Plugs.ChangedVariable
{
  .field public static class ChangedVariable newest
  .field public class ChangedVariable older
  .field public string name
  // Null if it was removed.
  .field public string text

  .method public static class ChangedVariable Find(string name)
  {
    .locals init (class ChangedVariable variable)
    ldsfld class ChangedVariable ChangedVariable::newest  stloc variable  br Test
  Loop:
    ldloc variable  ldfld class ChangedVariable ChangedVariable::older  stloc variable
  Test:
    ldloc variable  brfalse Result
    ldloc variable  ldfld string ChangedVariable::name  ldarg name
    call bool string::op_Inequality(string, string)  brtrue Loop
  Result:
    ldloc variable  ret
  }

  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void object::.ctor()  ret
  }
}

.class abstract sealed Kiln.Plugs.EnvironmentPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Environment, System.Private.CoreLib')}

  .method public static pinvokeimpl("kiln:leaf" as "kiln_platform_processor_count")
      int32 GetProcessorCount() {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_platform_environment")
      native int FindVariable(native int name) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_environment")
      native int* AllVariables() {}

  .method public static int32 get_ExitCode()
  {
    ldsfld int32 Lifetime::exitCode  ret
  }

  .method public static void set_ExitCode(int32 code)
  {
    ldarg code  stsfld int32 Lifetime::exitCode  ret
  }

  .method public static void Exit(int32 code)
  {
    ldarg code  call void Lifetime::Exit(int32)  ret
  }

  .method public static string[] GetCommandLineArgsNative()
  {
    ldc.i4.0  call string[] Startup::Arguments(int32)  ret
  }

  .method public static int32 get_CurrentManagedThreadId()
  {
    call int32 ThreadPlug::CurrentId()  ret
  }

  .method public static string GetEnvironmentVariableCore(string name)
  {
    .locals init (class ChangedVariable changed, native int found)
    ldarg name  call class ChangedVariable ChangedVariable::Find(string)  stloc changed
    ldloc changed  brfalse GetNativeName
    ldloc changed  ldfld string ChangedVariable::text  ret
  GetNativeName:
    ldarg name  call native int Helpers::StringToNative(string)
    dup  call native int EnvironmentPlug::FindVariable(native int)  stloc found
    call void Helpers::FreeNative(native int)
    ldloc found  call string Helpers::StringFromNative(native int)  ret
  }

  .method public static string GetEnvironmentVariableCore_NoArrayPool(string name)
  {
    ldarg name  call string Environment::GetEnvironmentVariableCore(string)  ret
  }

  .method public static void SetEnvironmentVariableCore(string name, string text) synchronized
  {
    .locals init (class ChangedVariable changed)
    ldarg name  call class ChangedVariable ChangedVariable::Find(string)  stloc changed
    ldloc changed  brfalse Write
    ldloc changed  ldarg text  stfld string ChangedVariable::text  ret
  Write:
    ldsflda class ChangedVariable ChangedVariable::newest
    newobj instance void ChangedVariable::.ctor()  dup
    ldsfld class ChangedVariable ChangedVariable::newest
    stfld class ChangedVariable ChangedVariable::older  dup  ldarg name
    stfld string ChangedVariable::name  dup  ldarg text  stfld string ChangedVariable::text
    call void Volatile::Write<class ChangedVariable>(!!0&, !!0)
    ret
  }

  .method public static class IDictionary GetEnvironmentVariables()
  {
    .locals init (class Hashtable variables, native int* entry, string pair, int32 equals,
        class ChangedVariable changed)
    newobj instance void Hashtable::.ctor()  stloc variables
    call native int* EnvironmentPlug::AllVariables()  stloc entry  br Test
  Loop:
    ldloc entry  ldind.i  call string Helpers::StringFromNative(native int)  stloc pair
    ldloc pair  ldc.i4 61 /* '=' */  callvirt instance int32 string::IndexOf(char)  stloc equals
    ldloc equals  ldc.i4.0  ble Next
    ldloc variables  ldloc pair  ldc.i4.0  ldloc equals
    callvirt instance string string::Substring(int32, int32)  ldloc pair  ldloc equals  ldc.i4.1
    add  callvirt instance string string::Substring(int32)
    callvirt instance void Hashtable::set_Item(object, object)
  Next:
    ldloc entry  sizeof native int  add  stloc entry
  Test:
    ldloc entry  ldind.i  brtrue Loop
    ldsfld class ChangedVariable ChangedVariable::newest  stloc changed  br Test2
  Loop2:
    ldloc changed  ldfld string ChangedVariable::text  brtrue SetVariables
    ldloc variables  ldloc changed  ldfld string ChangedVariable::name
    callvirt instance void Hashtable::Remove(object)  br Next2
  SetVariables:
    ldloc variables  ldloc changed  ldfld string ChangedVariable::name  ldloc changed
    ldfld string ChangedVariable::text
    callvirt instance void Hashtable::set_Item(object, object)
  Next2:
    ldloc changed  ldfld class ChangedVariable ChangedVariable::older  stloc changed
  Test2:
    ldloc changed  brtrue Loop2
    ldloc variables  ret
  }

  .method public static void FailFast(valuetype StackCrawlMark& mark, string message,
      class Exception exception, string source)
  {
    ldarg source  brfalse CheckException
    ldarg source  ldstr "\n"  ldarg message  call string string::Concat(string, string, string)
    starg message
  CheckException:
    ldarg exception  brfalse FailFast
    ldarg message  ldstr "\n"  ldarg exception  callvirt instance string object::ToString()
    call string string::Concat(string, string, string)  starg message
  FailFast:
    ldarg message  dup  brtrue HasMessage
    pop  ldstr ""
  HasMessage:
    call native int Helpers::StringToNative(string)  call void Native::FailFast(native int)
    ret
  }
}

.class abstract sealed Kiln.Plugs.AppContextPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.AppContext, System.Private.CoreLib')}

  .method public static string GetBaseDirectoryCore()
  {
    .locals init (string path)
    call string Environment::get_ProcessPath()  stloc path
    ldloc path  brtrue Result
    ldstr ""  ret
  Result:
    ldloc path  ldc.i4.0  ldloc path  ldc.i4 47 /* '/' */
    callvirt instance int32 string::LastIndexOf(char)
    ldc.i4.1  add  callvirt instance string string::Substring(int32, int32)  ret
  }
}

.class abstract sealed Kiln.Plugs.RuntimeInformationPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Runtime.InteropServices.RuntimeInformation, System.Private.CoreLib')}

  .method public static string get_RuntimeIdentifier()
  {
    call bool Intrinsics::IsBareMetal()  brtrue Otherwise
    ldstr "linux-x64"  ret
  Otherwise:
    ldstr "unknown"  ret
  }
}

// Nothing is compiled at run time.
.class abstract sealed Kiln.Plugs.JitInfoPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Runtime.JitInfo, System.Private.CoreLib')}

  .method public static int64 GetCompiledILBytes(bool isForThread)
  {
    ldc.i4.0  conv.i8  ret
  }

  .method public static int64 GetCompiledMethodCount(bool isForThread)
  {
    ldc.i4.0  conv.i8  ret
  }

  .method public static int64 GetCompilationTimeInTicks(bool isForThread)
  {
    ldc.i4.0  conv.i8  ret
  }
}

// Read at each use, so that Main can still set the switch.
.class abstract sealed Kiln.Plugs.GlobalizationModePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Globalization.GlobalizationMode, System.Private.CoreLib')}

  .method public static bool get_PredefinedCulturesOnly()
  {
    ldstr "System.Globalization.PredefinedCulturesOnly"
    ldstr "DOTNET_SYSTEM_GLOBALIZATION_PREDEFINED_CULTURES_ONLY"  ldc.i4.1
    call bool AppContextConfigHelper::GetBooleanConfig(string, string, bool)  ret
  }
}
