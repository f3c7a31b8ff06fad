// The exceptions that name a parameter.

.class public System.ArgumentException extends System.SystemException
{
  .field private initonly string _paramName

  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  ldnull  ldnull  ldnull
    call instance void System.ArgumentException::.ctor(string, string, class System.Exception)
    ret
  }

  .method public specialname rtspecialname instance void .ctor(string message)
  {
    ldarg.0  ldarg message  ldnull  ldnull
    call instance void System.ArgumentException::.ctor(string, string, class System.Exception)
    ret
  }

  .method public specialname rtspecialname instance void .ctor(string message,
      class System.Exception innerException)
  {
    ldarg.0  ldarg message  ldnull  ldarg innerException
    call instance void System.ArgumentException::.ctor(string, string, class System.Exception)
    ret
  }

  .method public specialname rtspecialname instance void .ctor(string message, string paramName)
  {
    ldarg.0  ldarg message  ldarg paramName  ldnull
    call instance void System.ArgumentException::.ctor(string, string, class System.Exception)
    ret
  }

  .method public specialname rtspecialname instance void .ctor(string message, string paramName,
      class System.Exception innerException)
  {
    ldarg.0  ldarg message  dup  brtrue HasMessage
    pop
    ldstr "Value does not fall within the expected range."
  HasMessage:
    ldarg innerException
    call instance void System.SystemException::.ctor(string, class System.Exception)
    ldarg.0  ldarg paramName  stfld string System.ArgumentException::_paramName
    ldarg.0  ldc.i4 0x80070057  call instance void System.Exception::set_HResult(int32)
    ret
  }

  .method public newslot virtual instance string get_ParamName()
  {
    ldarg.0  ldfld string System.ArgumentException::_paramName
    ret
  }

  .method public virtual instance string get_Message()
  {
    ldarg.0  ldfld string System.ArgumentException::_paramName
    call bool System.String::IsNullOrEmpty(string)
    brtrue IsNullOrEmpty
    ldarg.0  call instance string System.Exception::get_Message()
    ldstr " (Parameter '"  ldarg.0  ldfld string System.ArgumentException::_paramName
    ldstr "')"  call string System.String::Concat(string, string, string, string)
    ret
  IsNullOrEmpty:
    ldarg.0  call instance string System.Exception::get_Message()
    ret
  }

  .method public static void ThrowIfNullOrEmpty(string argument, string paramName)
  {
    ldarg argument  ldarg paramName  call void System.Require::NotNull(object, string)
    ldarg argument  callvirt instance int32 System.String::get_Length()
    brtrue Valid
    ldstr "The value cannot be an empty string."
    ldarg paramName  newobj instance void System.ArgumentException::.ctor(string, string)
    throw
  Valid:
    ret
  }
}

.class public System.ArgumentNullException extends System.ArgumentException
{
  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  ldnull  ldnull  ldnull
    call instance void System.ArgumentNullException::.ctor(string, string, class System.Exception)
    ret
  }

  .method public specialname rtspecialname instance void .ctor(string paramName)
  {
    ldarg.0  ldarg paramName  ldnull  ldnull
    call instance void System.ArgumentNullException::.ctor(string, string, class System.Exception)
    ret
  }

  .method public specialname rtspecialname instance void .ctor(string paramName, string message)
  {
    ldarg.0  ldarg paramName  ldarg message  ldnull
    call instance void System.ArgumentNullException::.ctor(string, string, class System.Exception)
    ret
  }

  .method public specialname rtspecialname instance void .ctor(string message,
      class System.Exception innerException)
  {
    ldarg.0  ldnull  ldarg message  ldarg innerException
    call instance void System.ArgumentNullException::.ctor(string, string, class System.Exception)
    ret
  }

  .method private specialname rtspecialname instance void .ctor(string paramName, string message,
      class System.Exception innerException)
  {
    ldarg.0  ldarg message  dup  brtrue HasMessage
    pop
    ldstr "Value cannot be null."
  HasMessage:
    ldarg paramName  ldarg innerException
    call instance void System.ArgumentException::.ctor(string, string, class System.Exception)
    ldarg.0  ldc.i4 0x80004003  call instance void System.Exception::set_HResult(int32)
    ret
  }

  .method public static void ThrowIfNull(object argument, string paramName)
  {
    ldarg argument  ldarg paramName  call void System.Require::NotNull(object, string)
    ret
  }
}

.class public System.ArgumentOutOfRangeException extends System.ArgumentException
{
  .field private initonly object _actualValue

  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  ldnull  ldnull  ldnull  ldnull
    call instance void System.ArgumentOutOfRangeException::.ctor(string, object, string,
        class System.Exception)
    ret
  }

  .method public specialname rtspecialname instance void .ctor(string paramName)
  {
    ldarg.0  ldarg paramName  ldnull  ldnull  ldnull
    call instance void System.ArgumentOutOfRangeException::.ctor(string, object, string,
        class System.Exception)
    ret
  }

  .method public specialname rtspecialname instance void .ctor(string paramName, string message)
  {
    ldarg.0  ldarg paramName  ldnull  ldarg message  ldnull
    call instance void System.ArgumentOutOfRangeException::.ctor(string, object, string,
        class System.Exception)
    ret
  }

  .method public specialname rtspecialname instance void .ctor(string message,
      class System.Exception innerException)
  {
    ldarg.0  ldnull  ldnull  ldarg message  ldarg innerException
    call instance void System.ArgumentOutOfRangeException::.ctor(string, object, string,
        class System.Exception)
    ret
  }

  .method public specialname rtspecialname instance void .ctor(string paramName, object actualValue,
      string message)
  {
    ldarg.0  ldarg paramName  ldarg actualValue  ldarg message  ldnull
    call instance void System.ArgumentOutOfRangeException::.ctor(string, object, string,
        class System.Exception)
    ret
  }

  .method private specialname rtspecialname instance void .ctor(string paramName,
      object actualValue, string message, class System.Exception innerException)
  {
    ldarg.0  ldarg message  dup  brtrue HasMessage
    pop
    ldstr "Specified argument was out of the range of valid values."
  HasMessage:
    ldarg paramName  ldarg innerException
    call instance void System.ArgumentException::.ctor(string, string, class System.Exception)
    ldarg.0  ldarg actualValue  stfld object System.ArgumentOutOfRangeException::_actualValue
    ldarg.0  ldc.i4 0x80131502  call instance void System.Exception::set_HResult(int32)
    ret
  }

  .method public newslot virtual instance object get_ActualValue()
  {
    ldarg.0  ldfld object System.ArgumentOutOfRangeException::_actualValue
    ret
  }

  .method public virtual instance string get_Message()
  {
    ldarg.0  ldfld object System.ArgumentOutOfRangeException::_actualValue
    brfalse NoActualValue
    ldarg.0  call instance string System.ArgumentException::get_Message()
    ldstr "\nActual value was "  ldarg.0
    ldfld object System.ArgumentOutOfRangeException::_actualValue
    callvirt instance string System.Object::ToString()
    ldstr "."  call string System.String::Concat(string, string, string, string)
    ret
  NoActualValue:
    ldarg.0  call instance string System.ArgumentException::get_Message()
    ret
  }

  .method public static void ThrowIfNegative<(class System.IComparable`1<!!T>) T>(!!T 'value',
      string paramName)
  {
    .locals init (!!T zero)
    ldarga 'value'  ldloc zero  constrained. !!T
    callvirt instance int32 class System.IComparable`1<!!T>::CompareTo(!0)
    ldc.i4.0  bge Valid
    ldarg 'value'  box !!T  ldarg paramName  call void System.Require::ThrowNegative(object, string)
  Valid:
    ret
  }

  .method public static void ThrowIfZero<(class System.IComparable`1<!!T>) T>(!!T 'value',
      string paramName)
  {
    .locals init (!!T zero)
    ldarga 'value'  ldloc zero  constrained. !!T
    callvirt instance int32 class System.IComparable`1<!!T>::CompareTo(!0)
    brtrue Valid
    ldarg 'value'  box !!T  ldarg paramName  ldstr "a non-zero value."
    call void System.Require::ThrowBrokenRule(object, string, string)
  Valid:
    ret
  }

  .method public static void ThrowIfNegativeOrZero<(class System.IComparable`1<!!T>) T>(!!T 'value',
      string paramName)
  {
    .locals init (!!T zero)
    ldarga 'value'  ldloc zero  constrained. !!T
    callvirt instance int32 class System.IComparable`1<!!T>::CompareTo(!0)
    ldc.i4.0  bgt Valid
    ldarg 'value'  box !!T  ldarg paramName  ldstr "a non-negative and non-zero value."
    call void System.Require::ThrowBrokenRule(object, string, string)
  Valid:
    ret
  }

  .method public static void ThrowIfGreaterThan<(class System.IComparable`1<!!T>) T>(!!T 'value',
      !!T other, string paramName)
  {
    ldarga 'value'  ldarg other  constrained. !!T
    callvirt instance int32 class System.IComparable`1<!!T>::CompareTo(!0)
    ldc.i4.0  ble Valid
    ldarg 'value'  box !!T  ldarg other  box !!T  ldarg paramName
    call void System.Require::ThrowAbove(object, object, string)
  Valid:
    ret
  }

  .method public static void ThrowIfLessThan<(class System.IComparable`1<!!T>) T>(!!T 'value',
      !!T other, string paramName)
  {
    ldarga 'value'  ldarg other  constrained. !!T
    callvirt instance int32 class System.IComparable`1<!!T>::CompareTo(!0)
    ldc.i4.0  bge Valid
    ldarg 'value'  box !!T  ldarg other  box !!T  ldarg paramName
    call void System.Require::ThrowBelow(object, object, string)
  Valid:
    ret
  }

  .method public static void ThrowIfGreaterThanOrEqual<(class System.IComparable`1<!!T>) T>(
      !!T 'value', !!T other, string paramName)
  {
    ldarga 'value'  ldarg other  constrained. !!T
    callvirt instance int32 class System.IComparable`1<!!T>::CompareTo(!0)
    ldc.i4.0  blt Valid
    ldarg 'value'  box !!T  ldarg paramName  ldstr "less than '"  ldarga other  constrained. !!T
    callvirt instance string System.Object::ToString()
    ldstr "'."  call string System.String::Concat(string, string, string)
    call void System.Require::ThrowBrokenRule(object, string, string)
  Valid:
    ret
  }
}
