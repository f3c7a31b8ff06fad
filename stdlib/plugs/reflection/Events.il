// Events.

.typedef Kiln.Plugs.CompiledEvent as CompiledEvent
.typedef Kiln.Plugs.CompiledMethod as CompiledMethod
.typedef Kiln.Plugs.CompiledProperty as CompiledProperty
.typedef Kiln.Plugs.IHasRow as IHasRow
.typedef Kiln.Plugs.MemberCore as MemberCore
.typedef Kiln.Plugs.MemberRow as MemberRow
.typedef [System.Runtime]System.Array as Array
.typedef [System.Runtime]System.Reflection.EventAttributes as EventAttributes
.typedef [System.Runtime]System.Reflection.EventInfo as EventInfo
.typedef [System.Runtime]System.Reflection.MemberInfo as MemberInfo
.typedef [System.Runtime]System.Reflection.MethodInfo as MethodInfo
.typedef [System.Runtime]System.Reflection.Module as Module
.typedef [System.Runtime]System.RuntimeType as RuntimeType
.typedef [System.Runtime]System.Type as Type

.class sealed Kiln.Plugs.CompiledEvent extends EventInfo
    implements IHasRow
{
#define MEMBER "CompiledEvent"
#include "Member.inc"
#undef MEMBER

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
