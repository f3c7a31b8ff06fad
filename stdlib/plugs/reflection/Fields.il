// Fields.

.typedef Kiln.Plugs.CompiledField as CompiledField
.typedef Kiln.Plugs.GenericsRow as GenericsRow
.typedef Kiln.Plugs.IHasRow as IHasRow
.typedef Kiln.Plugs.Indexes as Indexes
.typedef Kiln.Plugs.Invocation as Invocation
.typedef Kiln.Plugs.MemberCore as MemberCore
.typedef Kiln.Plugs.MemberRow as MemberRow
.typedef Kiln.Plugs.RowIndex as RowIndex
.typedef Kiln.Plugs.ValueRow as ValueRow
.typedef [System.Runtime]System.ArgumentException as ArgumentException
.typedef [System.Runtime]System.FieldAccessException as FieldAccessException
.typedef [System.Runtime]System.Globalization.CultureInfo as CultureInfo
.typedef [System.Runtime]System.InvalidOperationException as InvalidOperationException
.typedef [System.Runtime]System.PlatformNotSupportedException as PlatformNotSupportedException
.typedef [System.Runtime]System.Reflection.Binder as Binder
.typedef [System.Runtime]System.Reflection.BindingFlags as BindingFlags
.typedef [System.Runtime]System.Reflection.FieldAttributes as FieldAttributes
.typedef [System.Runtime]System.Reflection.FieldInfo as FieldInfo
.typedef [System.Runtime]System.Reflection.MemberInfo as MemberInfo
.typedef [System.Runtime]System.Reflection.Module as Module
.typedef [System.Runtime]System.Reflection.TargetException as TargetException
.typedef [System.Runtime]System.RuntimeFieldHandle as RuntimeFieldHandle
.typedef [System.Runtime]System.RuntimeType as RuntimeType
.typedef [System.Runtime]System.SR as SR
.typedef [System.Runtime]System.Type as Type

.class sealed Kiln.Plugs.CompiledField extends FieldInfo
    implements IHasRow
{
#define MEMBER "CompiledField"
#include "Member.inc"
#undef MEMBER

  .method public specialname rtspecialname instance void .ctor(valuetype MemberRow* row,
      class RuntimeType reflected)
  {
    ldarg.0  call instance void FieldInfo::.ctor()
    ldarg.0  ldarg row  ldarg reflected
    newobj instance void MemberCore::.ctor(valuetype MemberRow*, class RuntimeType)
    stfld valuetype MemberCore CompiledField::core
    ret
  }

  .method public virtual instance valuetype FieldAttributes get_Attributes()
  {
    ldarg.0  ldflda valuetype MemberCore CompiledField::core
    ldfld valuetype MemberRow* MemberCore::row  ldfld uint16 MemberRow::'flags'  ret
  }

  .method public virtual instance class Type get_FieldType()
  {
    ldarg.0  ldflda valuetype MemberCore CompiledField::core
    ldfld valuetype MemberRow* MemberCore::row  ldfld int32 MemberRow::'type'  ldarg.0
    call class Type GenericsRow::Resolve(int32, class MemberInfo)  ret
  }

  .method public virtual instance valuetype RuntimeFieldHandle get_FieldHandle()
  {
    newobj instance void PlatformNotSupportedException::.ctor()  throw
  }

  .method public virtual instance string ToString()
  {
    ldarg.0  callvirt instance class Type FieldInfo::get_FieldType()
    callvirt instance string Type::FormatTypeName()  ldstr " "  ldarg.0
    callvirt instance string MemberInfo::get_Name()
    call string string::Concat(string, string, string)  ret
  }

  .method public virtual instance object GetRawConstantValue()
  {
    ldarg.0  call instance bool FieldInfo::get_IsLiteral()  brtrue Otherwise
    newobj instance void InvalidOperationException::.ctor()  throw
  Otherwise:
    ldarg.0  ldflda valuetype MemberCore CompiledField::core
    ldfld valuetype MemberRow* MemberCore::row  ldfld native int MemberRow::extra
    call instance object ValueRow::RawValue()  ret
  }

  .method public virtual instance object GetValue(object target)
  {
    ldarg.0  call instance bool FieldInfo::get_IsLiteral()  brtrue Otherwise
    ldarg.0  ldarg target  ldnull  call instance object CompiledField::Use(object, object[])  ret
  Otherwise:
    ldarg.0  ldflda valuetype MemberCore CompiledField::core
    ldfld valuetype MemberRow* MemberCore::row  ldfld native int MemberRow::extra
    call instance object ValueRow::Value()  ret
  }

  .method public virtual instance void SetValue(object target, object item,
      valuetype BindingFlags 'flags', class Binder binder, class CultureInfo culture)
  {
    ldarg.0  call instance bool FieldInfo::get_IsLiteral()  brfalse CheckIsStatic
    call string SR::get_Acc_ReadOnly()  newobj instance void FieldAccessException::.ctor(string)
    throw
  CheckIsStatic:
    ldarg.0  call instance bool FieldInfo::get_IsStatic()  brfalse Use
    ldarg.0  call instance bool FieldInfo::get_IsInitOnly()  brfalse Use
    call string SR::get_RFLCT_CannotSetInitonlyStaticField()  ldarg.0
    callvirt instance string MemberInfo::get_Name()  ldarg.0
    callvirt instance class Type MemberInfo::get_DeclaringType()
    call string SR::Format(string, object, object)
    newobj instance void FieldAccessException::.ctor(string)  throw
  Use:
    ldarg.0  ldarg target  ldc.i4.1  newarr object  dup  ldc.i4.0  ldarg item  ldarg.0
    callvirt instance class Type FieldInfo::get_FieldType()
    call object Invocation::Coerce(object, class Type)  stelem.ref
    call instance object CompiledField::Use(object, object[])  pop
    ret
  }

  .method private instance object Use(object target, object[] arguments)
  {
    ldarg.0  call instance bool FieldInfo::get_IsStatic()  brtrue CheckIsStatic
    ldarg target  brtrue CheckIsStatic
    call string SR::get_RFLCT_Targ_StatFldReqTarg()
    newobj instance void TargetException::.ctor(string)  throw
  CheckIsStatic:
    ldarg.0  call instance bool FieldInfo::get_IsStatic()  brtrue Result
    ldarg.0  callvirt instance class Type MemberInfo::get_DeclaringType()  ldarg target
    callvirt instance bool Type::IsInstanceOfType(object)  brtrue Result
    call string SR::get_Arg_FieldDeclTarget()  ldarg.0
    callvirt instance string MemberInfo::get_Name()  ldarg.0
    callvirt instance class Type MemberInfo::get_DeclaringType()  ldarg target
    callvirt instance class Type object::GetType()
    call string SR::Format(string, object, object, object)
    newobj instance void ArgumentException::.ctor(string)  throw
  Result:
    ldarg.0  ldflda valuetype MemberCore CompiledField::core  ldarg.0
    call valuetype RowIndex* Indexes::FieldCode()
    call instance native int MemberCore::Invoker(class MemberInfo, valuetype RowIndex*)
    ldarg target  ldarg arguments  call object Invocation::Run(native int, object, object[])
    ret
  }
}
