// The exceptions that carry more than a message.

.typedef System.Runtime.CompilerServices.RuntimeWrappedException as RuntimeWrappedException
.typedef System.Runtime.CompilerServices.SwitchExpressionException as SwitchExpressionException
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord

.class public sealed System.TypeInitializationException extends System.SystemException
{
  .field private initonly string _typeName

  .method public specialname rtspecialname instance void .ctor(string fullTypeName,
      class System.Exception innerException)
  {
    ldarg.0  ldstr "The type initializer for '"
    ldarg fullTypeName  ldstr "' threw an exception."
    call string System.String::Concat(string, string, string)
    ldarg innerException
    call instance void System.SystemException::.ctor(string, class System.Exception)
    ldarg.0  ldarg fullTypeName  stfld string System.TypeInitializationException::_typeName
    ldarg.0  ldc.i4 0x80131534  call instance void System.Exception::set_HResult(int32)
    ret
  }

  .method public instance string get_TypeName()
  {
    ldarg.0  ldfld string System.TypeInitializationException::_typeName
    dup  brtrue HasTypeName
    pop
    ldstr ""
  HasTypeName:
    ret
  }
}

.class public System.ObjectDisposedException extends System.InvalidOperationException
{
  .field private initonly string _objectName

  .method public specialname rtspecialname instance void .ctor(string objectName)
  {
    ldarg.0  ldarg objectName  ldnull
    call instance void System.ObjectDisposedException::.ctor(string, string)
    ret
  }

  .method public specialname rtspecialname instance void .ctor(string objectName, string message)
  {
    ldarg.0  ldarg message  dup  brtrue HasMessage
    pop
    ldstr "Cannot access a disposed object."
  HasMessage:
    call instance void System.InvalidOperationException::.ctor(string)
    ldarg.0  ldarg objectName  stfld string System.ObjectDisposedException::_objectName
    ldarg.0  ldc.i4 0x80131622  call instance void System.Exception::set_HResult(int32)
    ret
  }

  .method public instance string get_ObjectName()
  {
    ldarg.0  ldfld string System.ObjectDisposedException::_objectName
    dup  brtrue HasObjectName
    pop
    ldstr ""
  HasObjectName:
    ret
  }

  .method public virtual instance string get_Message()
  {
    ldarg.0  call instance string System.ObjectDisposedException::get_ObjectName()
    callvirt instance int32 System.String::get_Length()
    brfalse NoLength
    ldarg.0  call instance string System.Exception::get_Message()
    ldstr "\nObject name: '"  ldarg.0  ldfld string System.ObjectDisposedException::_objectName
    ldstr "'."  call string System.String::Concat(string, string, string, string)
    ret
  NoLength:
    ldarg.0  call instance string System.Exception::get_Message()
    ret
  }

  .method public static void ThrowIf(bool condition, object 'instance')
  {
    ldarg condition  brfalse Valid
    ldarg 'instance'  brfalse Invalid
    ldarg 'instance'  call valuetype TypeRecord* TypeRecord::Of(object)
    call instance string TypeRecord::get_Name()
    br Join
  Invalid:
    ldnull
  Join:
    newobj instance void System.ObjectDisposedException::.ctor(string)
    throw
  Valid:
    ret
  }
}

.class public sealed System.Reflection.TargetInvocationException extends System.ApplicationException
{
  .method public specialname rtspecialname instance void .ctor(class System.Exception inner)
  {
    ldarg.0  ldstr "Exception has been thrown by the target of an invocation."
    ldarg inner
    call instance void System.ApplicationException::.ctor(string, class System.Exception)
    ldarg.0  ldc.i4 0x80131604  call instance void System.Exception::set_HResult(int32)
    ret
  }
}

.class public sealed System.Runtime.CompilerServices.SwitchExpressionException
    extends System.InvalidOperationException
{
  .field private initonly object _unmatchedValue

  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  ldstr "Non-exhaustive switch expression failed to match its input."
    call instance void System.InvalidOperationException::.ctor(string)
    ret
  }

  .method public specialname rtspecialname instance void .ctor(object unmatchedValue)
  {
    ldarg.0  call instance void SwitchExpressionException::.ctor()
    ldarg.0  ldarg unmatchedValue  stfld object SwitchExpressionException::_unmatchedValue
    ret
  }

  .method public instance object get_UnmatchedValue()
  {
    ldarg.0  ldfld object SwitchExpressionException::_unmatchedValue
    ret
  }

  .method public virtual instance string get_Message()
  {
    ldarg.0  call instance object SwitchExpressionException::get_UnmatchedValue()
    brfalse NoUnmatchedValue
    ldarg.0  call instance string System.Exception::get_Message()
    ldstr "\nUnmatched value was "  ldarg.0
    call instance object SwitchExpressionException::get_UnmatchedValue()
    callvirt instance string System.Object::ToString()
    ldstr "."  call string System.String::Concat(string, string, string, string)
    ret
  NoUnmatchedValue:
    ldarg.0  call instance string System.Exception::get_Message()
    ret
  }
}

// What a `catch (Exception)` sees of a thrown object that is no exception.
.class public sealed System.Runtime.CompilerServices.RuntimeWrappedException
    extends System.Exception
{
  .field private initonly object _wrappedException

  .method public specialname rtspecialname instance void .ctor(object thrownObject)
  {
    ldarg.0
    ldstr "An object that does not derive from System.Exception has been wrapped in a "
        + "RuntimeWrappedException."
    call instance void System.Exception::.ctor(string)
    ldarg.0  ldarg thrownObject  stfld object RuntimeWrappedException::_wrappedException
    ldarg.0  ldc.i4 0x8013153E  call instance void System.Exception::set_HResult(int32)
    ret
  }

  .method public instance object get_WrappedException()
  {
    ldarg.0  ldfld object RuntimeWrappedException::_wrappedException
    ret
  }
}
