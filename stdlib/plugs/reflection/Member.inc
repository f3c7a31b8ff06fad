// What the class MEMBER has in common with those for the other kinds of member.

.field public valuetype MemberCore core

.method public newslot virtual instance native int get_Row()
{
  ldarg.0  ldflda valuetype MemberCore MEMBER::core
  ldfld valuetype MemberRow* MemberCore::row  ret
}

.method public virtual instance string get_Name()
{
  ldarg.0  ldflda valuetype MemberCore MEMBER::core
  call instance string MemberCore::get_Name()  ret
}

.method public virtual instance class Type get_DeclaringType()
{
  ldarg.0  ldflda valuetype MemberCore MEMBER::core
  ldfld valuetype MemberRow* MemberCore::row
  call instance class RuntimeType MemberRow::get_Owner()  ret
}

.method public virtual instance class Type get_ReflectedType()
{
  ldarg.0  ldflda valuetype MemberCore MEMBER::core
  ldfld class RuntimeType MemberCore::reflected  ret
}

.method public virtual instance int32 get_MetadataToken()
{
  ldarg.0  ldflda valuetype MemberCore MEMBER::core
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
  ldarg.0  ldflda valuetype MemberCore MEMBER::core
  call instance int32 MemberCore::get_Hash()  ret
}

.method public virtual instance bool HasSameMetadataDefinitionAs(class MemberInfo other)
{
  ldarg.0  ldflda valuetype MemberCore MEMBER::core  ldarg.0  ldarg other
  call instance bool MemberCore::HasSameDefinition(class MemberInfo, class MemberInfo)  ret
}

.method public virtual instance bool Equals(object other)
{
  .locals init (class MEMBER member)
  ldarg other  isinst MEMBER  stloc member  ldloc member  brfalse Otherwise
  ldarg.0  ldflda valuetype MemberCore MEMBER::core  ldloc member
  ldflda valuetype MemberCore MEMBER::core
  call instance bool MemberCore::IsSame(valuetype MemberCore&)  ret
Otherwise:
  ldc.i4.0  ret
}

#include "HasAttributes.inc"
