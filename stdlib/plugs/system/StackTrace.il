// StackTrace and StackFrame, from the text of a trace. A frame is one line of it.

.typedef Kiln.Plugs.TracedMethod as TracedMethod
.typedef Kiln.Plugs.TypeNames as TypeNames
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [Kiln]Kiln.Runtime.Intrinsics as Intrinsics
.typedef [Kiln]Kiln.Runtime.Traces as Traces
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord
.typedef [System.Runtime]System.Diagnostics.StackFrame as StackFrame
.typedef [System.Runtime]System.Diagnostics.StackTrace as StackTrace
.typedef [System.Runtime]System.Diagnostics.StackTrace/TraceFormat as TraceFormat
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.Exception as Exception
.typedef [System.Runtime]System.Globalization.CultureInfo as CultureInfo
.typedef [System.Runtime]System.Math as Math
.typedef [System.Runtime]System.NotSupportedException as NotSupportedException
.typedef [System.Runtime]System.Reflection.Binder as Binder
.typedef [System.Runtime]System.Reflection.BindingFlags as BindingFlags
.typedef [System.Runtime]System.Reflection.MemberInfo as MemberInfo
.typedef [System.Runtime]System.Reflection.MemberTypes as MemberTypes
.typedef [System.Runtime]System.Reflection.MethodAttributes as MethodAttributes
.typedef [System.Runtime]System.Reflection.MethodBase as MethodBase
.typedef [System.Runtime]System.Reflection.MethodImplAttributes as MethodImplAttributes
.typedef [System.Runtime]System.Reflection.Module as Module
.typedef [System.Runtime]System.Reflection.ParameterInfo as ParameterInfo
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.RuntimeMethodHandle as RuntimeMethodHandle
.typedef [System.Runtime]System.StringComparison as StringComparison
.typedef [System.Runtime]System.StringSplitOptions as StringSplitOptions
.typedef [System.Runtime]System.Text.StringBuilder as StringBuilder
.typedef [System.Runtime]System.Type as Type

// A method of which only its line in a trace is known.
.class sealed Kiln.Plugs.TracedMethod extends MethodBase
{
  // Set when a method is handed out, so that printing a trace does not bring in the types' names.
  .field public static method class Type *(string) findType
  .field public initonly string line

  .method private specialname rtspecialname instance void .ctor(string line)
  {
    ldarg.0  call instance void MethodBase::.ctor()
    ldarg.0  ldarg line  stfld string TracedMethod::line  ret
  }

  // Leaves out the frames that are making the trace, and `skipped` more.
  .method public static class StackFrame[] Frames(native int[] addresses, int32 skipped)
  {
    .locals init (string[] lines, int32 first, class StackFrame[] frames, int32 i,
        class StackFrame frame)
    ldarg addresses  brfalse Otherwise
    ldarg addresses  call string Traces::Format(native int[])  br Join
  Otherwise:
    ldstr ""
  Join:
    ldc.i4 10 /* '\n' */  ldc.i4.1 /* RemoveEmptyEntries */
    callvirt instance string[] string::Split(char, valuetype StringSplitOptions)  stloc lines
    ldc.i4.0  stloc first  br Test
  Loop:
    ldloc first  ldc.i4.1  add  stloc first
  Test:
    ldloc first  ldloc lines  ldlen  conv.i4  bge GetFrames
    ldloc lines  ldloc first  ldelem.ref  ldstr "   at System.Diagnostics.Stack"  ldc.i4.4 /* Ordinal */
    callvirt instance bool string::StartsWith(string, valuetype StringComparison)  brtrue Loop
  GetFrames:
    ldloc lines  ldlen  conv.i4  ldloc first  sub  ldarg skipped  sub  ldc.i4.0
    call int32 Math::Max(int32, int32)  newarr StackFrame  stloc frames
    call void Intrinsics::MarkAllocated<class StackFrame>()
    ldc.i4.0  stloc i  br Test2
  Loop2:
    call native int Intrinsics::TypeHandle<class StackFrame>()  ldc.i4.0
    call object TypeRecord::Allocate(valuetype TypeRecord*, int32)
    call !!0 Unsafe::As<class StackFrame>(object)  stloc frame
    ldloc frame  ldc.i4.m1 /* OFFSET_UNKNOWN */  stfld int32 StackFrame::_ilOffset
    ldloc frame  ldc.i4.m1 /* OFFSET_UNKNOWN */  stfld int32 StackFrame::_nativeOffset
    ldloc frame  ldloc lines  ldloc first  ldarg skipped  add  ldloc i  add  ldelem.ref
    newobj instance void TracedMethod::.ctor(string)  stfld class MethodBase StackFrame::_method
    ldloc frames  ldloc i  ldloc frame  stelem.ref
    ldloc i  ldc.i4.1  add  stloc i
  Test2:
    ldloc i  ldloc frames  ldlen  conv.i4  blt Loop2
    ldloc frames  ret
  }

  // Where the method's own name starts and ends.
  .method private instance int32 FindName(int32& end)
  {
    .locals init (int32 start, int32 depth, int32 i)
    ldstr "   at "  call instance int32 string::get_Length()  stloc start
    ldc.i4.0  stloc depth
    ldarg end  ldarg.0  ldfld string TracedMethod::line
    callvirt instance int32 string::get_Length()  stind.i4
    ldloc start  stloc i  br Test
  Loop:
    ldarg.0  ldfld string TracedMethod::line  ldloc i
    callvirt instance char string::get_Chars(int32)  ldc.i4 91 /* '[' */  bne.un CheckLine
    ldloc depth  ldc.i4.1  add  stloc depth  br Next
  CheckLine:
    ldarg.0  ldfld string TracedMethod::line  ldloc i
    callvirt instance char string::get_Chars(int32)  ldc.i4 93 /* ']' */  bne.un CheckDepth
    ldloc depth  ldc.i4.1  sub  stloc depth  br Next
  CheckDepth:
    ldloc depth  brtrue CheckDepth2
    ldarg.0  ldfld string TracedMethod::line  ldloc i
    callvirt instance char string::get_Chars(int32)  ldc.i4 46 /* '.' */  bne.un CheckDepth2
    ldloc i  ldloc start  ble CheckDepth2
    ldloc i  ldc.i4.1  add  stloc start  br Next
  CheckDepth2:
    ldloc depth  brtrue Next
    ldarg end  ldloc i  ldc.i4.1  add  stind.i4
  Next:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg.0  ldfld string TracedMethod::line
    callvirt instance int32 string::get_Length()  bge Result
    ldarg.0  ldfld string TracedMethod::line  ldloc i
    callvirt instance char string::get_Chars(int32)  ldc.i4 40 /* '(' */  bne.un Loop
  Result:
    ldloc start  ret
  }

  .method public virtual instance string get_Name()
  {
    .locals init (int32 start, int32 end)
    ldarg.0  ldloca end  call instance int32 TracedMethod::FindName(int32&)  stloc start
    ldarg.0  ldfld string TracedMethod::line  ldloc start  ldloc end  ldloc start  sub
    callvirt instance string string::Substring(int32, int32)  ret
  }

  .method public virtual instance class Type get_DeclaringType()
  {
    .locals init (int32 end, method class Type *(string) function)
    ldsfld method class Type *(string) TracedMethod::findType  stloc function  ldarg.0
    ldfld string TracedMethod::line  ldstr "   at "  call instance int32 string::get_Length()
    ldarg.0  ldloca end  call instance int32 TracedMethod::FindName(int32&)  ldc.i4.1  sub
    ldstr "   at "  call instance int32 string::get_Length()  sub  ldc.i4.0
    call int32 Math::Max(int32, int32)
    callvirt instance string string::Substring(int32, int32)  ldloc function
    calli class Type(string)  ret
  }

  .method public virtual instance class Type get_ReflectedType()
  {
    ldarg.0  callvirt instance class Type MemberInfo::get_DeclaringType()  ret
  }

  .method public virtual instance class Module get_Module()
  {
    ldarg.0  callvirt instance class Type MemberInfo::get_DeclaringType()  dup  brtrue Otherwise
    pop  call class Exception TracedMethod::Unknown()  throw
  Otherwise:
    callvirt instance class Module Type::get_Module()  ret
  }

  .method public virtual instance valuetype MemberTypes get_MemberType()
  {
    ldarg.0  callvirt instance string MemberInfo::get_Name()  ldc.i4.0
    callvirt instance char string::get_Chars(int32)  ldc.i4 46 /* '.' */  beq Otherwise
    ldc.i4.8 /* Method */  ret
  Otherwise:
    ldc.i4.1 /* Constructor */  ret
  }

  .method public virtual instance string ToString()
  {
    .locals init (int32 end)
    ldarg.0  ldfld string TracedMethod::line  ldarg.0  ldloca end
    call instance int32 TracedMethod::FindName(int32&)
    callvirt instance string string::Substring(int32)  ret
  }

  .method private static class Exception Unknown()
  {
    ldstr "A stack frame's method has only a name and a declaring type."
    newobj instance void NotSupportedException::.ctor(string)  ret
  }

  .method public virtual instance valuetype MethodAttributes get_Attributes()
  {
    call class Exception TracedMethod::Unknown()  throw
  }

  .method public virtual instance valuetype RuntimeMethodHandle get_MethodHandle()
  {
    call class Exception TracedMethod::Unknown()  throw
  }

  .method public virtual instance valuetype MethodImplAttributes GetMethodImplementationFlags()
  {
    call class Exception TracedMethod::Unknown()  throw
  }

  .method public virtual instance class ParameterInfo[] GetParameters()
  {
    call class Exception TracedMethod::Unknown()  throw
  }

  .method public virtual instance object[] GetCustomAttributes(bool inherits)
  {
    call class Exception TracedMethod::Unknown()  throw
  }

  .method public virtual instance object[] GetCustomAttributes(class Type 'filter', bool inherits)
  {
    call class Exception TracedMethod::Unknown()  throw
  }

  .method public virtual instance bool IsDefined(class Type 'filter', bool inherits)
  {
    call class Exception TracedMethod::Unknown()  throw
  }

  .method public virtual instance object Invoke(object target, valuetype BindingFlags 'flags',
      class Binder binder, object[] arguments, class CultureInfo culture)
  {
    call class Exception TracedMethod::Unknown()  throw
  }
}

.class abstract sealed Kiln.Plugs.StackTracePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Diagnostics.StackTrace, System.Private.CoreLib')}

  .method public static void CaptureStackTrace(class StackTrace self, int32 skipped,
      bool needsFiles, class Exception exception)
  {
    .custom instance void StackTraceHiddenAttribute::.ctor()
    ldarg self  ldarg exception  brfalse Otherwise
    ldarg exception  ldfld object Exception::_stackTrace  castclass native int[]  br Join
  Otherwise:
    call native int[] Traces::Capture()
  Join:
    ldarg skipped  call class StackFrame[] TracedMethod::Frames(native int[], int32)
    stfld class StackFrame[] StackTrace::_stackFrames
    ldarg self  ldarg self  ldfld class StackFrame[] StackTrace::_stackFrames  ldlen  conv.i4
    stfld int32 StackTrace::_numOfFrames
    ret
  }

  .method public static void ToString(class StackTrace self, valuetype TraceFormat format,
      class StringBuilder text)
  {
    .locals init (int32 i)
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloc i  ldc.i4.0  ble Append
    ldarg text  ldc.i4 10 /* '\n' */
    callvirt instance class StringBuilder StringBuilder::Append(char)  pop
  Append:
    ldarg text  ldarg self  ldfld class StackFrame[] StackTrace::_stackFrames  ldloc i  ldelem.ref
    ldfld class MethodBase StackFrame::_method  isinst TracedMethod  dup  brtrue Otherwise
    pop  ldnull  br Join
  Otherwise:
    ldfld string TracedMethod::line
  Join:
    callvirt instance class StringBuilder StringBuilder::Append(string)  pop
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg self  ldfld int32 StackTrace::_numOfFrames  blt Loop
    ldarg format  ldc.i4.1 /* TrailingNewLine */  bne.un Result
    ldarg text  ldc.i4 10 /* '\n' */
    callvirt instance class StringBuilder StringBuilder::Append(char)  pop
  Result:
    ret
  }
}

// A frame has no file or offset to give.
.class abstract sealed Kiln.Plugs.StackFramePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Diagnostics.StackFrame, System.Private.CoreLib')}

  .method public static void BuildStackFrame(class StackFrame self, int32 skipped, bool needsFiles)
  {
    .custom instance void StackTraceHiddenAttribute::.ctor()
    .locals init (class StackFrame[] frames)
    call native int[] Traces::Capture()  ldarg skipped
    call class StackFrame[] TracedMethod::Frames(native int[], int32)  stloc frames
    ldloc frames  ldlen  brfalse Result
    ldarg self  ldloc frames  ldc.i4.0  ldelem.ref  ldfld class MethodBase StackFrame::_method
    stfld class MethodBase StackFrame::_method
  Result:
    ret
  }

  .method public static class MethodBase GetMethod(class StackFrame self)
  {
    ldftn class Type TypeNames::FindTraced(string)
    stsfld method class Type *(string) TracedMethod::findType
    ldarg self  ldfld class MethodBase StackFrame::_method  ret
  }

  .method public static string ToString(class StackFrame self)
  {
    ldarg self  ldfld class MethodBase StackFrame::_method  brfalse Otherwise
    ldarg self  ldfld class MethodBase StackFrame::_method
    callvirt instance string MemberInfo::get_Name()
    ldstr " at offset <offset unknown> in file:line:column <filename unknown>:0:0\n"
    call string string::Concat(string, string)  ret
  Otherwise:
    ldstr "<null>\n"  ret
  }
}
