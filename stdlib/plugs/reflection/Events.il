// Events.

.typedef Kiln.Plugs.Attributes as Attributes
.typedef Kiln.Plugs.CompiledEvent as CompiledEvent
.typedef Kiln.Plugs.CompiledMethod as CompiledMethod
.typedef Kiln.Plugs.CompiledProperty as CompiledProperty
.typedef Kiln.Plugs.IHasRow as IHasRow
.typedef Kiln.Plugs.MemberCore as MemberCore
.typedef Kiln.Plugs.MemberRow as MemberRow
.typedef [System.Runtime]System.Array as Array
.typedef [System.Runtime]System.Collections.Generic.IList`1 as IList`1
.typedef [System.Runtime]System.Reflection.CustomAttributeData as CustomAttributeData
.typedef [System.Runtime]System.Reflection.EventAttributes as EventAttributes
.typedef [System.Runtime]System.Reflection.EventInfo as EventInfo
.typedef [System.Runtime]System.Reflection.MemberInfo as MemberInfo
.typedef [System.Runtime]System.Reflection.MethodInfo as MethodInfo
.typedef [System.Runtime]System.Reflection.Module as Module
.typedef [System.Runtime]System.RuntimeType as RuntimeType
.typedef [System.Runtime]System.RuntimeTypeHandle as RuntimeTypeHandle
.typedef [System.Runtime]System.Type as Type

.class sealed Kiln.Plugs.CompiledEvent extends EventInfo
    implements IHasRow
{
  .field public valuetype MemberCore core

  .method public newslot virtual instance native int get_Row()
  {
    ldarg.0  ldflda valuetype MemberCore CompiledEvent::core
    ldfld valuetype MemberRow* MemberCore::row  ret
  }

  .method public virtual instance string get_Name()
  {
    ldarg.0  ldflda valuetype MemberCore CompiledEvent::core
    call instance string MemberCore::get_Name()  ret
  }

  .method public virtual instance class Type get_DeclaringType()
  {
    ldarg.0  ldflda valuetype MemberCore CompiledEvent::core
    ldfld valuetype MemberRow* MemberCore::row
    call instance class RuntimeType MemberRow::get_Owner()  ret
  }

  .method public virtual instance class Type get_ReflectedType()
  {
    ldarg.0  ldflda valuetype MemberCore CompiledEvent::core
    ldfld class RuntimeType MemberCore::reflected  ret
  }

  .method public virtual instance int32 get_MetadataToken()
  {
    ldarg.0  ldflda valuetype MemberCore CompiledEvent::core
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
    ldarg.0  ldflda valuetype MemberCore CompiledEvent::core
    call instance int32 MemberCore::get_Hash()  ret
  }

  .method public virtual instance bool HasSameMetadataDefinitionAs(class MemberInfo other)
  {
    ldarg.0  ldflda valuetype MemberCore CompiledEvent::core  ldarg.0  ldarg other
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
    .locals init (class CompiledEvent member)
    ldarg other  isinst CompiledEvent  stloc member  ldloc member  brfalse Otherwise
    ldarg.0  ldflda valuetype MemberCore CompiledEvent::core  ldloc member
    ldflda valuetype MemberCore CompiledEvent::core
    call instance bool MemberCore::IsSame(valuetype MemberCore&)  ret
  Otherwise:
    ldc.i4.0  ret
  }

  .method public specialname rtspecialname instance void .ctor(valuetype MemberRow* row,
      class RuntimeType reflected)
  {
    ldarg.0  call instance void EventInfo::.ctor()
    ldarg.0  ldarg row  ldarg reflected
    newobj instance void MemberCore::.ctor(valuetype MemberRow*, class RuntimeType)
    stfld valuetype MemberCore CompiledEvent::core
    ret
  }

  .method public virtual instance valuetype EventAttributes get_Attributes()
  {
    ldc.i4.0 /* None */  ret
  }

  .method public virtual instance class MethodInfo GetAddMethod(bool showsAll)
  {
    ldarg.0  ldflda valuetype MemberCore CompiledEvent::core  ldc.i4.0
    call class CompiledMethod CompiledProperty::AccessorOf(valuetype MemberCore&, int32)
    ldarg showsAll  call class MethodInfo CompiledProperty::Shown(class MethodInfo, bool)  ret
  }

  .method public virtual instance class MethodInfo GetRemoveMethod(bool showsAll)
  {
    ldarg.0  ldflda valuetype MemberCore CompiledEvent::core  ldc.i4.1
    call class CompiledMethod CompiledProperty::AccessorOf(valuetype MemberCore&, int32)
    ldarg showsAll  call class MethodInfo CompiledProperty::Shown(class MethodInfo, bool)  ret
  }

  .method public virtual instance class MethodInfo GetRaiseMethod(bool showsAll)
  {
    ldnull  ret
  }

  .method public virtual instance class MethodInfo[] GetOtherMethods(bool showsAll)
  {
    call !!0[] Array::Empty<class MethodInfo>()  ret
  }

  .method public virtual instance string ToString()
  {
    ldarg.0  callvirt instance class Type EventInfo::get_EventHandlerType()
    callvirt instance string Type::FormatTypeName()  ldstr " "  ldarg.0
    callvirt instance string MemberInfo::get_Name()
    call string string::Concat(string, string, string)  ret
  }
}
