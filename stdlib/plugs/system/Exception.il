// Exceptions and stack traces. A trace is the return addresses that the runtime recorded, and is
// made into text only when it is asked for.

.typedef Kiln.Plugs.CompiledAssembly as CompiledAssembly
.typedef Kiln.Plugs.ExceptionPlug as ExceptionPlug
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [Kiln]Kiln.Runtime.Traces as Traces
.typedef [System.Runtime]System.Array as Array
.typedef [System.Runtime]System.Diagnostics.StackFrame as StackFrame
.typedef [System.Runtime]System.Diagnostics.StackTrace as StackTrace
.typedef [System.Runtime]System.Exception as Exception
.typedef [System.Runtime]System.Exception/DispatchState as DispatchState
.typedef [System.Runtime]System.Exception/ExceptionMessageKind as ExceptionMessageKind
.typedef [System.Runtime]System.Reflection.Assembly as Assembly
.typedef [System.Runtime]System.Reflection.MemberInfo as MemberInfo
.typedef [System.Runtime]System.Reflection.MethodBase as MethodBase
.typedef [System.Runtime]System.Runtime.InteropServices.MemoryMarshal as MemoryMarshal
.typedef [System.Runtime]System.SR as SR
.typedef [System.Runtime]System.Span`1 as Span`1
.typedef [System.Runtime]System.Type as Type
.typedef [System.Runtime]System.TypeLoadException as TypeLoadException

// _stackTrace holds the frames of the last throw. _watsonBuckets, of no other use here, holds the
// frames of those before it that an ExceptionDispatchInfo carried on, each followed by a 0.
.class abstract sealed Kiln.Plugs.ExceptionPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Exception, System.Private.CoreLib')}

  .method public static string GetStackTrace(class Exception self)
  {
    .locals init (valuetype Span`1<native int> earlier, valuetype Span`1<native int> latest,
        native int[] last, native int[] frames, int32 count)
    ldarg self  ldfld uint8[] Exception::_watsonBuckets
    newobj instance void valuetype Span`1<uint8>::.ctor(!0[])
    call valuetype Span`1<!!1> MemoryMarshal::Cast<uint8, native int>(valuetype Span`1<!!0>)
    stloc earlier
    ldloca earlier  call instance int32 valuetype Span`1<native int>::get_Length()  stloc count
    ldarg self  ldfld object Exception::_stackTrace  castclass native int[]  stloc last
    ldloc count  ldloc last  ldlen  conv.i4  add  newarr native int  stloc frames
    ldloca earlier  ldloc frames  newobj instance void valuetype Span`1<native int>::.ctor(!0[])
    call instance void valuetype Span`1<native int>::CopyTo(valuetype Span`1<!0>)
    ldloc last  newobj instance void valuetype Span`1<native int>::.ctor(!0[])  stloc latest
    ldloca latest  ldloc frames  ldloc count  ldloc last  ldlen  conv.i4
    newobj instance void valuetype Span`1<native int>::.ctor(!0[], int32, int32)
    call instance void valuetype Span`1<native int>::CopyTo(valuetype Span`1<!0>)
    ldloc frames  call string Traces::Format(native int[])  ret
  }

  .method public static valuetype DispatchState CaptureDispatchState(class Exception self)
  {
    .locals init (uint8[] earlier, valuetype Span`1<uint8> last, int32 end,
        valuetype Span`1<uint8> span)
    ldarg self  ldfld uint8[] Exception::_watsonBuckets  stloc earlier
    ldarg self  ldfld object Exception::_stackTrace  brfalse Result
    ldarg self  ldfld object Exception::_stackTrace  castclass native int[]
    newobj instance void valuetype Span`1<native int>::.ctor(!0[])
    call valuetype Span`1<uint8> MemoryMarshal::AsBytes<native int>(valuetype Span`1<!!0>)
    stloc last
    ldloc earlier  newobj instance void valuetype Span`1<uint8>::.ctor(!0[])  stloc span
    ldloca span  call instance int32 valuetype Span`1<uint8>::get_Length()  stloc end
    ldloca earlier  ldloc end  ldloca last
    call instance int32 valuetype Span`1<uint8>::get_Length()  add  sizeof native int  add
    call void Array::Resize<uint8>(!!0[]&, int32)
    ldloca last  ldloc earlier  newobj instance void valuetype Span`1<uint8>::.ctor(!0[])
    stloc span  ldloca span  ldloc end
    call instance valuetype Span`1<!0> valuetype Span`1<uint8>::Slice(int32)
    call instance void valuetype Span`1<uint8>::CopyTo(valuetype Span`1<!0>)
  Result:
    ldnull  ldarg self  ldfld string Exception::_remoteStackTraceString  ldc.i4.0  conv.i
    ldloc earlier
    newobj instance void DispatchState::.ctor(object, string, native uint, uint8[])  ret
  }

  .method public static void PrepareForForeignExceptionRaise()
  {
    ret
  }

  .method public static bool IsImmutableAgileException(class Exception exception)
  {
    ldc.i4.0  ret
  }

  .method public static class MethodBase get_TargetSite(class Exception self)
  {
    ldarg self  newobj instance void StackTrace::.ctor(class Exception)  ldc.i4.0
    callvirt instance class StackFrame StackTrace::GetFrame(int32)  dup  brtrue Otherwise
    pop  ldnull  ret
  Otherwise:
    callvirt instance class MethodBase StackFrame::GetMethod()  ret
  }

  .method public static string get_Source(class Exception self)
  {
    ldarg self  ldfld string Exception::_source  brtrue Known
    ldarg self  ldarg self  call string ExceptionPlug::FindSource(class Exception)
    stfld string Exception::_source
  Known:
    ldarg self  ldfld string Exception::_source  ret
  }

  .method private static string FindSource(class Exception exception)
  {
    ldarg exception  callvirt instance class MethodBase Exception::get_TargetSite()
    dup  brfalse Unknown
    callvirt instance class Type MemberInfo::get_DeclaringType()  dup  brfalse Unknown
    callvirt instance class Assembly Type::get_Assembly()  isinst CompiledAssembly
    dup  brfalse Unknown
    call instance string CompiledAssembly::get_Name()  ret
  Unknown:
    pop  ldnull  ret
  }

  // The other kinds are for aborted and interrupted threads.
  .method public static string GetMessageFromNativeResources(valuetype ExceptionMessageKind kind)
  {
    ldarg kind  ldc.i4.3 /* OutOfMemory */  bne.un Result
    ldstr "Insufficient memory to continue the execution of the program."  ret
  Result:
    ldstr "Thread was interrupted from a waiting state."  ret
  }
}

.class abstract sealed Kiln.Plugs.FileLoadExceptionPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.IO.FileLoadException, System.Private.CoreLib')}

  .method public static string FormatFileLoadExceptionMessage(string fileName, int32 hResult)
  {
    ldstr "Could not load file or assembly '"  ldarg fileName  ldstr "'."
    call string string::Concat(string, string, string)  ret
  }
}

// Only CoreCLR makes one that has a class name and no message.
.class abstract sealed Kiln.Plugs.TypeLoadExceptionPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.TypeLoadException, System.Private.CoreLib')}

  .method public static void SetMessageField(class TypeLoadException self)
  {
    ldarg self  ldfld string Exception::_message  brtrue Done
    ldarg self  call string SR::get_Arg_TypeLoadException()  stfld string Exception::_message
  Done:
    ret
  }
}

// There is no managed debugger to tell.
.class abstract sealed Kiln.Plugs.DebuggerPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Diagnostics.Debugger, System.Private.CoreLib')}

  .method public static void Break()
  {
    ret
  }

  .method public static bool Launch()
  {
    ldc.i4.0  ret
  }

  .method public static void Log(int32 level, string category, string message)
  {
    ret
  }
}
