// The parameters of methods, constructors and indexers.

.typedef Kiln.Plugs.Attributes as Attributes
.typedef Kiln.Plugs.CompiledParameter as CompiledParameter
.typedef Kiln.Plugs.GenericsRow as GenericsRow
.typedef Kiln.Plugs.IHasRow as IHasRow
.typedef Kiln.Plugs.MemberRow as MemberRow
.typedef Kiln.Plugs.RowList as RowList
.typedef Kiln.Plugs.Shapes as Shapes
.typedef Kiln.Plugs.ValueRow as ValueRow
.typedef [System.Runtime]System.Collections.Generic.IList`1 as IList`1
.typedef [System.Runtime]System.DBNull as DBNull
.typedef [System.Runtime]System.Reflection.CustomAttributeData as CustomAttributeData
.typedef [System.Runtime]System.Reflection.MemberInfo as MemberInfo
.typedef [System.Runtime]System.Reflection.Missing as Missing
.typedef [System.Runtime]System.Reflection.ParameterAttributes as ParameterAttributes
.typedef [System.Runtime]System.Reflection.ParameterInfo as ParameterInfo
.typedef [System.Runtime]System.RuntimeTypeHandle as RuntimeTypeHandle
.typedef [System.Runtime]System.Type as Type

.class sealed Kiln.Plugs.CompiledParameter extends ParameterInfo
    implements IHasRow
{
  .field private initonly valuetype MemberRow* row

  .method public specialname rtspecialname instance void .ctor(valuetype MemberRow* row,
      class MemberInfo member, int32 position)
  {
    ldarg.0  call instance void ParameterInfo::.ctor()
    ldarg.0  ldarg row  stfld valuetype MemberRow* CompiledParameter::row
    ldarg.0  ldarg member  stfld class MemberInfo ParameterInfo::MemberImpl
    ldarg.0  ldarg position  stfld int32 ParameterInfo::PositionImpl
    ldarg.0  ldarg row  ldfld uint16 MemberRow::'flags'
    stfld valuetype ParameterAttributes ParameterInfo::AttrsImpl
    ldarg.0  ldarg row  ldfld int32 MemberRow::'type'  ldarg member
    call class Type GenericsRow::Resolve(int32, class MemberInfo)
    stfld class Type ParameterInfo::ClassImpl
    ret
  }

  .method public newslot virtual instance native int get_Row()
  {
    ldarg.0  ldfld valuetype MemberRow* CompiledParameter::row  ret
  }

  .method public virtual instance string get_Name()
  {
    .locals init (string result)
    ldarg.0  ldfld string ParameterInfo::NameImpl  dup  brtrue Result
    pop  ldarg.0  ldarg.0  ldfld valuetype MemberRow* CompiledParameter::row
    call instance string MemberRow::get_Name()  dup  stloc result
    stfld string ParameterInfo::NameImpl  ldloc result
  Result:
    ret
  }

  .method public virtual instance bool get_HasDefaultValue()
  {
    ldarg.0  ldfld valuetype MemberRow* CompiledParameter::row  ldfld native int MemberRow::extra
    ldc.i4.0  conv.i  cgt.un  ret
  }

  .method public virtual instance object get_DefaultValue()
  {
    ldarg.0  callvirt instance bool ParameterInfo::get_HasDefaultValue()  brtrue Otherwise
    ldarg.0  call instance object CompiledParameter::get_NoDefault()  ret
  Otherwise:
    ldarg.0  ldfld valuetype MemberRow* CompiledParameter::row  ldfld native int MemberRow::extra
    call instance object ValueRow::Value()  ret
  }

  .method public virtual instance object get_RawDefaultValue()
  {
    ldarg.0  callvirt instance bool ParameterInfo::get_HasDefaultValue()  brtrue Otherwise
    ldarg.0  call instance object CompiledParameter::get_NoDefault()  ret
  Otherwise:
    ldarg.0  ldfld valuetype MemberRow* CompiledParameter::row  ldfld native int MemberRow::extra
    call instance object ValueRow::RawValue()  ret
  }

  .method public virtual instance class Type[] GetRequiredCustomModifiers()
  {
    ldarg.0  ldfld valuetype MemberRow* CompiledParameter::row
    ldfld valuetype RowList* MemberRow::parts
    call class Type[] Shapes::Types(valuetype RowList*)  ret
  }

  .method private instance object get_NoDefault()
  {
    ldarg.0  call instance bool ParameterInfo::get_IsOptional()  brtrue Otherwise
    ldsfld class DBNull DBNull::Value  ret
  Otherwise:
    ldsfld class Missing Missing::Value  ret
  }

#include "HasAttributes.inc"
}
