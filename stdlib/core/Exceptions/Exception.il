.typedef System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [Kiln]Kiln.Runtime.Traces as Traces
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord

.class public System.Exception
{
  .field assembly string _message
  .field private initonly class System.Exception _innerException
  // The runtime stores the frames here at each throw, as a native int[].
  .field assembly object _stackTrace
  .field private int32 _hResult
  .field private string _helpLink

  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  ldnull  ldnull
    call instance void System.Exception::.ctor(string, class System.Exception)
    ret
  }

  .method public specialname rtspecialname instance void .ctor(string message)
  {
    ldarg.0  ldarg message  ldnull
    call instance void System.Exception::.ctor(string, class System.Exception)
    ret
  }

  .method public specialname rtspecialname instance void .ctor(string message,
      class System.Exception innerException)
  {
    ldarg.0  call instance void System.Object::.ctor()
    ldarg.0  ldarg message  stfld string System.Exception::_message
    ldarg.0  ldarg innerException  stfld class System.Exception System.Exception::_innerException
    ldarg.0  ldc.i4 0x80131500  call instance void System.Exception::set_HResult(int32)
    ret
  }

  .method public instance int32 get_HResult()
  {
    ldarg.0  ldfld int32 System.Exception::_hResult
    ret
  }

  .method public instance void set_HResult(int32 'value')
  {
    ldarg.0  ldarg 'value'  stfld int32 System.Exception::_hResult
    ret
  }

  .method public newslot virtual instance string get_HelpLink()
  {
    ldarg.0  ldfld string System.Exception::_helpLink
    ret
  }

  .method public newslot virtual instance void set_HelpLink(string 'value')
  {
    ldarg.0  ldarg 'value'  stfld string System.Exception::_helpLink
    ret
  }

  .method public newslot virtual instance string get_Message()
  {
    ldarg.0  ldfld string System.Exception::_message
    dup  brtrue HasMessage
    pop
    ldstr "Exception of type '"  ldarg.0  call valuetype TypeRecord* TypeRecord::Of(object)
    call instance string TypeRecord::get_Name()
    ldstr "' was thrown."  call string System.String::Concat(string, string, string)
  HasMessage:
    ret
  }

  .method public instance class System.Exception get_InnerException()
  {
    ldarg.0  ldfld class System.Exception System.Exception::_innerException
    ret
  }

  .method public newslot virtual instance string get_StackTrace()
  {
    ldarg.0  ldfld object System.Exception::_stackTrace
    brfalse NoStackTrace
    ldarg.0  ldfld object System.Exception::_stackTrace
    call !!0 Unsafe::As<native int[]>(object)
    call string Traces::Format(native int[])
    ret
  NoStackTrace:
    ldnull  ret
  }

  .method public newslot virtual instance class System.Exception GetBaseException()
  {
    .locals init (class System.Exception cause)
    ldarg.0  stloc cause
    br Test
  Loop:
    ldloc cause  ldfld class System.Exception System.Exception::_innerException
    stloc cause
  Test:
    ldloc cause  ldfld class System.Exception System.Exception::_innerException
    brtrue Loop
    ldloc cause  ret
  }

  .method public instance class System.Type GetType()
  {
    ldarg.0  call instance class System.Type System.Object::GetType()
    ret
  }

  .method public virtual instance string ToString()
  {
    .locals init (string text, string message, string trace)
    ldarg.0  call valuetype TypeRecord* TypeRecord::Of(object)
    call instance string TypeRecord::get_Name()
    stloc text
    ldarg.0  callvirt instance string System.Exception::get_Message()
    stloc message
    ldloc message  call bool System.String::IsNullOrEmpty(string)
    brtrue IsNullOrEmpty
    ldloc text  ldstr ": "  ldloc message  call string System.String::Concat(string, string, string)
    stloc text
  IsNullOrEmpty:
    ldarg.0  ldfld class System.Exception System.Exception::_innerException
    brfalse NoInnerException
    ldloc text  ldstr "\n ---> "  ldarg.0
    ldfld class System.Exception System.Exception::_innerException
    callvirt instance string System.Object::ToString()
    ldstr "\n   --- End of inner exception stack trace ---"
    call string System.String::Concat(string, string, string, string)
    stloc text
  NoInnerException:
    ldarg.0  callvirt instance string System.Exception::get_StackTrace()
    stloc trace
    ldloc trace  brfalse NoTrace
    ldloc text  ldstr "\n"  ldloc trace  call string System.String::Concat(string, string, string)
    ret
  NoTrace:
    ldloc text  ret
  }
}
