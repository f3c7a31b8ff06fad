// A type parameter of a type or a method. In all else it passes for Object.

.typedef Kiln.Plugs.GenericParameter as GenericParameter
.typedef Kiln.Plugs.GenericParameterRow as GenericParameterRow
.typedef Kiln.Plugs.RowList as RowList
.typedef Kiln.Plugs.Shapes as Shapes
.typedef [Kiln]Kiln.Runtime.Helpers as Helpers
.typedef [System.Runtime]System.Array as Array
.typedef [System.Runtime]System.Collections.Generic.IList`1 as IList`1
.typedef [System.Runtime]System.Reflection.CustomAttributeData as CustomAttributeData
.typedef [System.Runtime]System.Reflection.GenericParameterAttributes as GenericParameterAttributes
.typedef [System.Runtime]System.Reflection.MemberInfo as MemberInfo
.typedef [System.Runtime]System.Reflection.MethodBase as MethodBase
.typedef [System.Runtime]System.Reflection.TypeDelegator as TypeDelegator
.typedef [System.Runtime]System.RuntimeTypeHandle as RuntimeTypeHandle
.typedef [System.Runtime]System.Type as Type

.class sealed Kiln.Plugs.GenericParameter extends TypeDelegator
{
  .field private initonly class MemberInfo owner
  .field private initonly int32 position
  // Null if the owner is not known.
  .field private initonly valuetype GenericParameterRow* row

  .method public specialname rtspecialname instance void .ctor(class MemberInfo owner,
      int32 position, valuetype GenericParameterRow* row)
  {
    ldarg.0  ldtoken object  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call instance void TypeDelegator::.ctor(class Type)
    ldarg.0  ldarg owner  stfld class MemberInfo GenericParameter::owner
    ldarg.0  ldarg position  stfld int32 GenericParameter::position
    ldarg.0  ldarg row  stfld valuetype GenericParameterRow* GenericParameter::row
    ret
  }

  .method public virtual instance string get_Name()
  {
    ldarg.0  ldfld valuetype GenericParameterRow* GenericParameter::row  ldc.i4.0  conv.u
    beq Otherwise
    ldarg.0  ldfld valuetype GenericParameterRow* GenericParameter::row
    ldfld native int GenericParameterRow::name  call string Helpers::StringFromNative(native int)
    ret
  Otherwise:
    ldstr "T"  ret
  }

  .method public virtual instance string get_FullName()
  {
    ldnull  ret
  }

  .method public virtual instance string get_AssemblyQualifiedName()
  {
    ldnull  ret
  }

  .method public virtual instance string ToString()
  {
    ldarg.0  callvirt instance string MemberInfo::get_Name()  ret
  }

  .method public virtual instance class Type get_BaseType()
  {
    ldtoken object  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)  ret
  }

  .method public virtual instance class Type get_UnderlyingSystemType()
  {
    ldarg.0  ret
  }

  .method public virtual instance bool get_IsGenericParameter()
  {
    ldc.i4.1  ret
  }

  .method public virtual instance bool get_IsGenericTypeParameter()
  {
    ldarg.0  ldfld class MemberInfo GenericParameter::owner  isinst MethodBase  ldnull  cgt.un
    ldc.i4.0  ceq  ret
  }

  .method public virtual instance bool get_IsGenericMethodParameter()
  {
    ldarg.0  ldfld class MemberInfo GenericParameter::owner  isinst MethodBase  ldnull  cgt.un  ret
  }

  .method public virtual instance bool get_ContainsGenericParameters()
  {
    ldc.i4.1  ret
  }

  .method public virtual instance int32 get_GenericParameterPosition()
  {
    ldarg.0  ldfld int32 GenericParameter::position  ret
  }

  .method public virtual instance class Type get_DeclaringType()
  {
    ldarg.0  ldfld class MemberInfo GenericParameter::owner  isinst Type  dup  brtrue Result
    pop  ldarg.0  ldfld class MemberInfo GenericParameter::owner  dup  brtrue Otherwise
    pop  ldnull  ret
  Otherwise:
    callvirt instance class Type MemberInfo::get_DeclaringType()
  Result:
    ret
  }

  .method public virtual instance class MethodBase get_DeclaringMethod()
  {
    ldarg.0  ldfld class MemberInfo GenericParameter::owner  isinst MethodBase  ret
  }

  .method public virtual instance valuetype GenericParameterAttributes
      get_GenericParameterAttributes()
  {
    ldarg.0  ldfld valuetype GenericParameterRow* GenericParameter::row  ldc.i4.0 /* None */
    conv.u  beq Otherwise
    ldarg.0  ldfld valuetype GenericParameterRow* GenericParameter::row
    ldfld valuetype GenericParameterAttributes GenericParameterRow::'flags'  ret
  Otherwise:
    ldc.i4.0  ret
  }

  .method public virtual instance class Type[] GetGenericParameterConstraints()
  {
    ldarg.0  ldfld valuetype GenericParameterRow* GenericParameter::row  ldc.i4.0  conv.u
    beq Otherwise
    ldarg.0  ldfld valuetype GenericParameterRow* GenericParameter::row
    ldfld valuetype RowList* GenericParameterRow::constraints  br Join
  Otherwise:
    ldc.i4.0  conv.u
  Join:
    call class Type[] Shapes::Types(valuetype RowList*)  ret
  }

  .method public virtual instance class IList`1<class CustomAttributeData> GetCustomAttributesData()
  {
    call !!0[] Array::Empty<class CustomAttributeData>()  ret
  }

  .method public virtual instance bool Equals(class Type other)
  {
    .locals init (class GenericParameter parameter)
    ldarg other  isinst GenericParameter  stloc parameter  ldloc parameter  brfalse Otherwise
    ldloc parameter  ldfld int32 GenericParameter::position  ldarg.0
    ldfld int32 GenericParameter::position  bne.un Otherwise
    ldloc parameter  ldfld class MemberInfo GenericParameter::owner  ldarg.0
    ldfld class MemberInfo GenericParameter::owner  call bool object::Equals(object, object)
    ret
  Otherwise:
    ldc.i4.0  ret
  }

  .method public virtual instance bool Equals(object other)
  {
    ldarg.0  ldarg other  isinst Type  callvirt instance bool Type::Equals(class Type)  ret
  }

  .method public virtual instance int32 GetHashCode()
  {
    ldarg.0  ldfld int32 GenericParameter::position  ret
  }
}
