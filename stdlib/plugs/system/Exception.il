// Exceptions and stack traces. A trace is the return addresses that the runtime recorded, and is
// made into text only when it is asked for.

.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [Kiln]Kiln.Runtime.Traces as Traces
.typedef [System.Runtime]System.Array as Array
.typedef [System.Runtime]System.Diagnostics.StackFrame as StackFrame
.typedef [System.Runtime]System.Diagnostics.StackTrace as StackTrace
.typedef [System.Runtime]System.Diagnostics.StackTrace/TraceFormat as TraceFormat
.typedef [System.Runtime]System.Exception as Exception
.typedef [System.Runtime]System.Exception/DispatchState as DispatchState
.typedef [System.Runtime]System.Exception/ExceptionMessageKind as ExceptionMessageKind
.typedef [System.Runtime]System.Math as Math
.typedef [System.Runtime]System.Reflection.MethodBase as MethodBase
.typedef [System.Runtime]System.Runtime.InteropServices.MemoryMarshal as MemoryMarshal
.typedef [System.Runtime]System.SR as SR
.typedef [System.Runtime]System.Span`1 as Span`1
.typedef [System.Runtime]System.Text.StringBuilder as StringBuilder
.typedef [System.Runtime]System.TypeLoadException as TypeLoadException

// _stackTrace holds the frames of the last throw. _watsonBuckets, of no other use here, holds the
// frames of those before it that an ExceptionDispatchInfo carried on, each followed by a 0.
.class abstract sealed Kiln.Plugs.ExceptionPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Exception, System.Private.CoreLib')}

  .method public static string GetStackTrace(class Exception self)
  {
    .locals init (string text, valuetype Span`1<native int> earlier, int32 start, int32 i,
        valuetype Span`1<native int> span)
    ldstr ""  stloc text
    ldarg self  ldfld uint8[] Exception::_watsonBuckets
    newobj instance void valuetype Span`1<uint8>::.ctor(!0[])
    call valuetype Span`1<!!1> MemoryMarshal::Cast<uint8, native int>(valuetype Span`1<!!0>)
    stloc earlier
    ldc.i4.0  stloc start
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloca earlier  ldloc i  call instance !0& valuetype Span`1<native int>::get_Item(int32)
    ldind.i  brtrue Next
    ldloc text  ldloca earlier  ldloc start  ldloc i  ldloc start  sub
    call instance valuetype Span`1<!0> valuetype Span`1<native int>::Slice(int32, int32)
    stloc span  ldloca span  call instance !0[] valuetype Span`1<native int>::ToArray()
    call string Traces::Format(native int[])
    ldstr "\n--- End of stack trace from previous location ---\n"
    call string string::Concat(string, string, string)  stloc text
    ldloc i  ldc.i4.1  add  stloc start
  Next:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloca earlier  call instance int32 valuetype Span`1<native int>::get_Length()
    blt Loop
    ldloc text  ldarg self  ldfld object Exception::_stackTrace  castclass native int[]
    call string Traces::Format(native int[])  call string string::Concat(string, string)  ret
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

  // Frames have names, but no MethodBase.
  .method public static class MethodBase get_TargetSite(class Exception self)
  {
    ldnull  ret
  }

  .method public static string get_Source(class Exception self)
  {
    ldarg self  ldfld string Exception::_source  ret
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

// A frame's native offset is its address.
.class abstract sealed Kiln.Plugs.StackTracePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Diagnostics.StackTrace, System.Private.CoreLib')}

  .method public static void CaptureStackTrace(class StackTrace self, int32 skipped,
      bool needsFiles, class Exception exception)
  {
    .locals init (native int[] addresses, valuetype Span`1<native int> span, int32 i,
        class StackFrame frame)
    ldarg exception  brfalse Otherwise
    ldarg exception  ldfld object Exception::_stackTrace  castclass native int[]  br Join
  Otherwise:
    call native int[] Traces::Capture()
  Join:
    stloc addresses
    ldarg self  ldloc addresses  newobj instance void valuetype Span`1<native int>::.ctor(!0[])
    stloc span  ldloca span  call instance int32 valuetype Span`1<native int>::get_Length()
    ldarg skipped  sub  ldc.i4.0  call int32 Math::Max(int32, int32)
    stfld int32 StackTrace::_numOfFrames
    ldarg self  ldarg self  ldfld int32 StackTrace::_numOfFrames  newarr StackFrame
    stfld class StackFrame[] StackTrace::_stackFrames
    ldc.i4.0  stloc i  br Test
  Loop:
    ldc.i4 0x7FFFFFFF /* MaxValue */  newobj instance void StackFrame::.ctor(int32)  stloc frame
    ldloc frame  ldloc addresses  ldarg skipped  ldloc i  add  ldelem.i  conv.i4
    stfld int32 StackFrame::_nativeOffset
    ldarg self  ldfld class StackFrame[] StackTrace::_stackFrames  ldloc i  ldloc frame  stelem.ref
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg self  ldfld int32 StackTrace::_numOfFrames  blt Loop
    ret
  }

  .method public static void ToString(class StackTrace self, valuetype TraceFormat format,
      class StringBuilder text)
  {
    .locals init (native int[] addresses, int32 i)
    ldarg self  ldfld int32 StackTrace::_numOfFrames  newarr native int  stloc addresses
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloc addresses  ldloc i  ldarg self  ldfld class StackFrame[] StackTrace::_stackFrames
    ldloc i  ldelem.ref  ldfld int32 StackFrame::_nativeOffset  conv.i  stelem.i
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc addresses  ldlen  conv.i4  blt Loop
    ldarg text  ldloc addresses  call string Traces::Format(native int[])
    callvirt instance class StringBuilder StringBuilder::Append(string)  pop
    ldarg format  ldc.i4.1 /* TrailingNewLine */  bne.un Result
    ldarg text  ldc.i4 10  callvirt instance class StringBuilder StringBuilder::Append(char)  pop
  Result:
    ret
  }
}

.class abstract sealed Kiln.Plugs.StackFramePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Diagnostics.StackFrame, System.Private.CoreLib')}

  .method public static void BuildStackFrame(class StackFrame self, int32 skipped, bool needsFiles)
  {
    .locals init (native int[] addresses)
    ldarg skipped  ldc.i4 0x7FFFFFFF /* MaxValue */  bne.un GetAddresses
    ret
  GetAddresses:
    call native int[] Traces::Capture()  stloc addresses
    ldarg skipped  ldloc addresses  ldlen  conv.i4  bge Result
    ldarg self  ldloc addresses  ldarg skipped  ldelem.i  conv.i4
    stfld int32 StackFrame::_nativeOffset
  Result:
    ret
  }

  .method public static string ToString(class StackFrame self)
  {
    ldc.i4.1  newarr native int  dup  ldc.i4.0  ldarg self  ldfld int32 StackFrame::_nativeOffset
    conv.i  stelem.i  call string Traces::Format(native int[])  ldstr "\n"
    call string string::Concat(string, string)  ret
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
    .locals init (class TypeLoadException scratch)
    ldarg self  stloc scratch  ldloc scratch  ldfld string Exception::_message  brtrue Result
    ldloc scratch  call string SR::get_Arg_TypeLoadException()  stfld string Exception::_message
  Result:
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
