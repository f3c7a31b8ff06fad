// The compiler knows these fields: a boxed Nullable<T> is null or a boxed T.

.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord

.class public sequential sealed System.Nullable`1<valuetype T> extends System.ValueType
{
  .field private initonly bool hasValue
  .field assembly !T 'value'

  .method public specialname rtspecialname instance void .ctor(!T 'value')
  {
    ldarg.0  ldarg 'value'  stfld !0 valuetype System.Nullable`1<!T>::'value'
    ldarg.0  ldc.i4.1  stfld bool valuetype System.Nullable`1<!T>::hasValue
    ret
  }

  .method public instance bool get_HasValue()
  {
    ldarg.0  ldfld bool valuetype System.Nullable`1<!T>::hasValue
    ret
  }

  .method public instance !T get_Value()
  {
    ldarg.0  ldfld bool valuetype System.Nullable`1<!T>::hasValue
    brtrue Valid
    ldstr "Nullable object must have a value."
    call void System.Require::ThrowInvalidOperation(string)
  Valid:
    ldarg.0  ldfld !0 valuetype System.Nullable`1<!T>::'value'
    ret
  }

  .method public instance !T GetValueOrDefault()
  {
    ldarg.0  ldfld !0 valuetype System.Nullable`1<!T>::'value'
    ret
  }

  .method public instance !T GetValueOrDefault(!T defaultValue)
  {
    ldarg.0  ldfld bool valuetype System.Nullable`1<!T>::hasValue
    brtrue HasValue
    ldarg defaultValue  ret
  HasValue:
    ldarg.0  ldfld !0 valuetype System.Nullable`1<!T>::'value'
    ret
  }

  .method public virtual instance bool Equals(object other)
  {
    ldarg.0  ldfld bool valuetype System.Nullable`1<!T>::hasValue
    brtrue HasValue
    ldarg other  ldnull  ceq  ret
  HasValue:
    ldarg other  brfalse NoOther
    ldarg.0  ldflda !0 valuetype System.Nullable`1<!T>::'value'
    ldarg other  constrained. !T  callvirt instance bool System.Object::Equals(object)
    ret
  NoOther:
    ldc.i4.0  ret
  }

  .method public virtual instance int32 GetHashCode()
  {
    ldarg.0  ldfld bool valuetype System.Nullable`1<!T>::hasValue
    brtrue HasValue
    ldc.i4.0  ret
  HasValue:
    ldarg.0  ldflda !0 valuetype System.Nullable`1<!T>::'value'
    constrained. !T  callvirt instance int32 System.Object::GetHashCode()
    ret
  }

  .method public virtual instance string ToString()
  {
    ldarg.0  ldfld bool valuetype System.Nullable`1<!T>::hasValue
    brtrue HasValue
    ldstr ""  ret
  HasValue:
    ldarg.0  ldflda !0 valuetype System.Nullable`1<!T>::'value'
    constrained. !T  callvirt instance string System.Object::ToString()
    ret
  }

  .method public static valuetype System.Nullable`1<!T> op_Implicit(!T 'value')
  {
    ldarg 'value'  newobj instance void valuetype System.Nullable`1<!T>::.ctor(!0)
    ret
  }

  .method public static !T op_Explicit(valuetype System.Nullable`1<!T> 'value')
  {
    ldarga 'value'  call instance !0 valuetype System.Nullable`1<!T>::get_Value()
    ret
  }
}

.class public abstract sealed System.Nullable
{
  .method public static class System.Type GetUnderlyingType(class System.Type nullableType)
  {
    ldarg nullableType  ldstr "nullableType"  call void System.Require::NotNull(object, string)
    ldarg nullableType  callvirt instance valuetype TypeRecord* System.Type::get_Record()
    call instance bool TypeRecord::get_IsNullable()
    brtrue IsNullable
    ldnull  ret
  IsNullable:
    ldarg nullableType  callvirt instance valuetype TypeRecord* System.Type::get_Record()
    call instance valuetype TypeRecord* TypeRecord::get_NullableArgument()
    call class System.Type System.RuntimeType::Of(valuetype TypeRecord*)
    ret
  }
}
