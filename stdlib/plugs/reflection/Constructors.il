// Constructors.

.typedef Kiln.Plugs.CompiledConstructor as CompiledConstructor
.typedef Kiln.Plugs.IHasRow as IHasRow
.typedef Kiln.Plugs.Indexes as Indexes
.typedef Kiln.Plugs.Invocation as Invocation
.typedef Kiln.Plugs.MemberCore as MemberCore
.typedef Kiln.Plugs.MemberRow as MemberRow
.typedef Kiln.Plugs.RowIndex as RowIndex
.typedef [System.Runtime]System.Globalization.CultureInfo as CultureInfo
.typedef [System.Runtime]System.MemberAccessException as MemberAccessException
.typedef [System.Runtime]System.NotSupportedException as NotSupportedException
.typedef [System.Runtime]System.PlatformNotSupportedException as PlatformNotSupportedException
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1
.typedef [System.Runtime]System.Reflection.Binder as Binder
.typedef [System.Runtime]System.Reflection.BindingFlags as BindingFlags
.typedef [System.Runtime]System.Reflection.CallingConventions as CallingConventions
.typedef [System.Runtime]System.Reflection.ConstructorInfo as ConstructorInfo
.typedef [System.Runtime]System.Reflection.MemberInfo as MemberInfo
.typedef [System.Runtime]System.Reflection.MethodAttributes as MethodAttributes
.typedef [System.Runtime]System.Reflection.MethodBase as MethodBase
.typedef [System.Runtime]System.Reflection.MethodImplAttributes as MethodImplAttributes
.typedef [System.Runtime]System.Reflection.Module as Module
.typedef [System.Runtime]System.Reflection.ParameterInfo as ParameterInfo
.typedef [System.Runtime]System.RuntimeMethodHandle as RuntimeMethodHandle
.typedef [System.Runtime]System.RuntimeType as RuntimeType
.typedef [System.Runtime]System.SR as SR
.typedef [System.Runtime]System.Type as Type

.class sealed Kiln.Plugs.CompiledConstructor extends ConstructorInfo
    implements IHasRow
{
#define MEMBER "CompiledConstructor"
#include "Member.inc"
#include "MethodBase.inc"
#undef MEMBER

  .method public specialname rtspecialname instance void .ctor(valuetype MemberRow* row)
  {
    ldarg.0  call instance void ConstructorInfo::.ctor()
    ldarg.0  ldarg row  ldarg row  call instance class RuntimeType MemberRow::get_Owner()
    newobj instance void MemberCore::.ctor(valuetype MemberRow*, class RuntimeType)
    stfld valuetype MemberCore CompiledConstructor::core
    ret
  }

  .method public virtual instance bool get_ContainsGenericParameters()
  {
    ldarg.0  callvirt instance class Type MemberInfo::get_DeclaringType()
    callvirt instance bool Type::get_ContainsGenericParameters()  ret
  }

  .method public virtual instance string ToString()
  {
    ldarg.0  ldflda valuetype MemberCore CompiledConstructor::core  ldarg.0  ldstr "Void "  ldarg.0
    callvirt instance string MemberInfo::get_Name()  call string string::Concat(string, string)
    call instance string MemberCore::Signature(class MethodBase, string)  ret
  }

  .method public virtual instance object Invoke(valuetype BindingFlags 'flags', class Binder binder,
      object[] arguments, class CultureInfo culture)
  {
    ldarg.0  callvirt instance class Type MemberInfo::get_DeclaringType()
    callvirt instance bool Type::get_IsAbstract()  brfalse Result
    call string SR::get_Acc_CreateAbstEx()  ldarg.0
    callvirt instance class Type MemberInfo::get_DeclaringType()
    call string SR::Format(string, object)
    newobj instance void MemberAccessException::.ctor(string)  throw
  Result:
    ldarg.0  ldarg.0  ldflda valuetype MemberCore CompiledConstructor::core  ldarg.0
    call valuetype RowIndex* Indexes::ConstructorCode()
    call instance native int MemberCore::Invoker(class MemberInfo, valuetype RowIndex*)  ldnull
    ldarg 'flags'  ldarg arguments
    call object Invocation::Call(class MethodBase, native int, object, valuetype BindingFlags,
        object[])
    ret
  }

  .method public virtual instance object Invoke(object target, valuetype BindingFlags 'flags',
      class Binder binder, object[] arguments, class CultureInfo culture)
  {
    ldstr "A constructor can only be invoked to make a new object."
    newobj instance void NotSupportedException::.ctor(string)  throw
  }
}
