// Constructors, and the parameters of all that has any.

.typedef Kiln.Plugs.Attributes as Attributes
.typedef Kiln.Plugs.CompiledConstructor as CompiledConstructor
.typedef Kiln.Plugs.CompiledParameter as CompiledParameter
.typedef Kiln.Plugs.GenericsRow as GenericsRow
.typedef Kiln.Plugs.IHasRow as IHasRow
.typedef Kiln.Plugs.Indexes as Indexes
.typedef Kiln.Plugs.Invocation as Invocation
.typedef Kiln.Plugs.MemberCore as MemberCore
.typedef Kiln.Plugs.MemberRow as MemberRow
.typedef Kiln.Plugs.RowIndex as RowIndex
.typedef Kiln.Plugs.RowList as RowList
.typedef Kiln.Plugs.Shapes as Shapes
.typedef Kiln.Plugs.ValueRow as ValueRow
.typedef [System.Runtime]System.Collections.Generic.IList`1 as IList`1
.typedef [System.Runtime]System.DBNull as DBNull
.typedef [System.Runtime]System.Globalization.CultureInfo as CultureInfo
.typedef [System.Runtime]System.MemberAccessException as MemberAccessException
.typedef [System.Runtime]System.NotSupportedException as NotSupportedException
.typedef [System.Runtime]System.PlatformNotSupportedException as PlatformNotSupportedException
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1
.typedef [System.Runtime]System.Reflection.Binder as Binder
.typedef [System.Runtime]System.Reflection.BindingFlags as BindingFlags
.typedef [System.Runtime]System.Reflection.CallingConventions as CallingConventions
.typedef [System.Runtime]System.Reflection.ConstructorInfo as ConstructorInfo
.typedef [System.Runtime]System.Reflection.CustomAttributeData as CustomAttributeData
.typedef [System.Runtime]System.Reflection.MemberInfo as MemberInfo
.typedef [System.Runtime]System.Reflection.MethodAttributes as MethodAttributes
.typedef [System.Runtime]System.Reflection.MethodBase as MethodBase
.typedef [System.Runtime]System.Reflection.MethodImplAttributes as MethodImplAttributes
.typedef [System.Runtime]System.Reflection.Missing as Missing
.typedef [System.Runtime]System.Reflection.Module as Module
.typedef [System.Runtime]System.Reflection.ParameterAttributes as ParameterAttributes
.typedef [System.Runtime]System.Reflection.ParameterInfo as ParameterInfo
.typedef [System.Runtime]System.RuntimeMethodHandle as RuntimeMethodHandle
.typedef [System.Runtime]System.RuntimeType as RuntimeType
.typedef [System.Runtime]System.RuntimeTypeHandle as RuntimeTypeHandle
.typedef [System.Runtime]System.SR as SR
.typedef [System.Runtime]System.Type as Type

.class sealed Kiln.Plugs.CompiledConstructor extends ConstructorInfo
    implements IHasRow
{
  .field public valuetype MemberCore core

  .method public newslot virtual instance native int get_Row()
  {
    ldarg.0  ldflda valuetype MemberCore CompiledConstructor::core
    ldfld valuetype MemberRow* MemberCore::row  ret
  }

  .method public virtual instance string get_Name()
  {
    ldarg.0  ldflda valuetype MemberCore CompiledConstructor::core
    call instance string MemberCore::get_Name()  ret
  }

  .method public virtual instance class Type get_DeclaringType()
  {
    ldarg.0  ldflda valuetype MemberCore CompiledConstructor::core
    ldfld valuetype MemberRow* MemberCore::row
    call instance class RuntimeType MemberRow::get_Owner()  ret
  }

  .method public virtual instance class Type get_ReflectedType()
  {
    ldarg.0  ldflda valuetype MemberCore CompiledConstructor::core
    ldfld class RuntimeType MemberCore::reflected  ret
  }

  .method public virtual instance int32 get_MetadataToken()
  {
    ldarg.0  ldflda valuetype MemberCore CompiledConstructor::core
    ldfld valuetype MemberRow* MemberCore::row  ldfld int32 MemberRow::token  ret
  }

  .method public virtual instance class Module get_Module()
  {
    ldarg.0  callvirt instance class Type MemberInfo::get_DeclaringType()
    callvirt instance class Module Type::get_Module()  ret
  }

  .method public virtual instance bool get_IsCollectible()
  {
    ldc.i4.0  ret
  }

  .method public virtual instance int32 GetHashCode()
  {
    ldarg.0  ldflda valuetype MemberCore CompiledConstructor::core
    call instance int32 MemberCore::get_Hash()  ret
  }

  .method public virtual instance bool HasSameMetadataDefinitionAs(class MemberInfo other)
  {
    ldarg.0  ldflda valuetype MemberCore CompiledConstructor::core  ldarg.0  ldarg other
    call instance bool MemberCore::HasSameDefinition(class MemberInfo, class MemberInfo)  ret
  }

  .method public virtual instance object[] GetCustomAttributes(bool inherits)
  {
    ldarg.0  ldtoken object  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    ldarg inherits  call object[] Attributes::Make(object, class Type, bool)  ret
  }

  .method public virtual instance object[] GetCustomAttributes(class Type 'filter', bool inherits)
  {
    ldarg.0  ldarg 'filter'  ldarg inherits
    call object[] Attributes::Make(object, class Type, bool)  ret
  }

  .method public virtual instance bool IsDefined(class Type 'filter', bool inherits)
  {
    ldarg.0  ldarg 'filter'  ldarg inherits
    call bool Attributes::IsDefined(object, class Type, bool)  ret
  }

  .method public virtual instance class IList`1<class CustomAttributeData> GetCustomAttributesData()
  {
    ldarg.0  call class IList`1<class CustomAttributeData> Attributes::Data(object)  ret
  }

  .method public virtual instance bool Equals(object other)
  {
    .locals init (class CompiledConstructor member)
    ldarg other  isinst CompiledConstructor  stloc member  ldloc member  brfalse Otherwise
    ldarg.0  ldflda valuetype MemberCore CompiledConstructor::core  ldloc member
    ldflda valuetype MemberCore CompiledConstructor::core
    call instance bool MemberCore::IsSame(valuetype MemberCore&)  ret
  Otherwise:
    ldc.i4.0  ret
  }

  .method public specialname rtspecialname instance void .ctor(valuetype MemberRow* row)
  {
    ldarg.0  call instance void ConstructorInfo::.ctor()
    ldarg.0  ldarg row  ldarg row  call instance class RuntimeType MemberRow::get_Owner()
    newobj instance void MemberCore::.ctor(valuetype MemberRow*, class RuntimeType)
    stfld valuetype MemberCore CompiledConstructor::core
    ret
  }

  .method public virtual instance valuetype MethodAttributes get_Attributes()
  {
    ldarg.0  ldflda valuetype MemberCore CompiledConstructor::core
    ldfld valuetype MemberRow* MemberCore::row  ldfld uint16 MemberRow::'flags'  ret
  }

  .method public virtual instance valuetype MethodImplAttributes GetMethodImplementationFlags()
  {
    ldarg.0  ldflda valuetype MemberCore CompiledConstructor::core
    ldfld valuetype MemberRow* MemberCore::row  ldfld uint16 MemberRow::implementationFlags  ret
  }

  .method public virtual instance valuetype CallingConventions get_CallingConvention()
  {
    ldarg.0  call instance bool MethodBase::get_IsStatic()  brtrue Otherwise
    ldc.i4 33  ret
  Otherwise:
    ldc.i4.1 /* Standard */  ret
  }

  .method public virtual instance valuetype RuntimeMethodHandle get_MethodHandle()
  {
    .locals init (valuetype RuntimeMethodHandle result)
    newobj instance void PlatformNotSupportedException::.ctor()  throw
  }

  .method public virtual instance bool get_ContainsGenericParameters()
  {
    ldarg.0  callvirt instance class Type MemberInfo::get_DeclaringType()
    callvirt instance bool Type::get_ContainsGenericParameters()  ret
  }

  .method public virtual instance class ParameterInfo[] GetParameters()
  {
    .locals init (valuetype ReadOnlySpan`1<class ParameterInfo> span)
    ldarg.0
    callvirt instance valuetype ReadOnlySpan`1<class ParameterInfo>
        MethodBase::GetParametersAsSpan()
    stloc span  ldloca span
    call instance !0[] valuetype ReadOnlySpan`1<class ParameterInfo>::ToArray()  ret
  }

  .method public virtual instance valuetype ReadOnlySpan`1<class ParameterInfo>
      GetParametersAsSpan()
  {
    ldarg.0  ldflda valuetype MemberCore CompiledConstructor::core  ldarg.0
    call instance class ParameterInfo[] MemberCore::Parameters(class MemberInfo)
    call valuetype ReadOnlySpan`1<!0> valuetype ReadOnlySpan`1<class ParameterInfo>::op_Implicit(
        !0[])
    ret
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

  .method public virtual instance object[] GetCustomAttributes(bool inherits)
  {
    ldarg.0  ldtoken object  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    ldc.i4.0  call object[] Attributes::Make(object, class Type, bool)  ret
  }

  .method public virtual instance object[] GetCustomAttributes(class Type 'filter', bool inherits)
  {
    ldarg.0  ldarg 'filter'  ldc.i4.0  call object[] Attributes::Make(object, class Type, bool)
    ret
  }

  .method public virtual instance bool IsDefined(class Type 'filter', bool inherits)
  {
    ldarg.0  ldarg 'filter'  ldc.i4.0  call bool Attributes::IsDefined(object, class Type, bool)
    ret
  }

  .method public virtual instance class IList`1<class CustomAttributeData> GetCustomAttributesData()
  {
    ldarg.0  call class IList`1<class CustomAttributeData> Attributes::Data(object)  ret
  }
}
