// Span.inc has the members that Span has too.

.typedef System.Reflection.MemberInfo as MemberInfo
.typedef System.Runtime.CompilerServices.IsByRefLikeAttribute as IsByRefLikeAttribute
.typedef System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef System.Runtime.InteropServices.InAttribute as InAttribute
.typedef System.Runtime.InteropServices.MemoryMarshal as MemoryMarshal

.class public sequential sealed System.ReadOnlySpan`1<T> extends System.ValueType
{
#define SPAN "System.ReadOnlySpan`1"
#define ENUMERATOR "System.ReadOnlySpan`1/Enumerator"
#define READ_ONLY "modreq(InAttribute)"
#include "Span.inc"

  .method public static valuetype System.ReadOnlySpan`1<!T> CastUp<class (!T) TDerived>(
      valuetype System.ReadOnlySpan`1<!!TDerived> items)
  {
    ldarga items  ldfld !0& valuetype System.ReadOnlySpan`1<!!TDerived>::_reference
    call !!1& Unsafe::As<!!TDerived, !T>(!!0&)
    ldarg items  ldfld int32 valuetype System.ReadOnlySpan`1<!!TDerived>::_length
    newobj instance void valuetype System.ReadOnlySpan`1<!T>::.ctor(!0&, int32)
    ret
  }

  .method public instance void CopyTo(valuetype System.Span`1<!T> destination)
  {
    ldarg.0  ldarg destination
    call instance bool valuetype System.ReadOnlySpan`1<!T>::TryCopyTo(valuetype System.Span`1<!0>)
    brtrue Valid
    call void System.Require::ThrowDestinationTooShort()
  Valid:
    ret
  }

  .method public instance bool TryCopyTo(valuetype System.Span`1<!T> destination)
  {
    ldarg.0  ldfld int32 valuetype System.ReadOnlySpan`1<!T>::_length
    ldarga destination  call instance int32 valuetype System.Span`1<!T>::get_Length()
    ble AtMostLength
    ldc.i4.0  ret
  AtMostLength:
    ldarga destination  ldfld !0& valuetype System.Span`1<!T>::_reference
    ldarg.0  ldfld !0& valuetype System.ReadOnlySpan`1<!T>::_reference
    ldarg.0  ldfld int32 valuetype System.ReadOnlySpan`1<!T>::_length
    call void System.Buffer::Move<!T>(!!0&, !!0&, int32)
    ldc.i4.1  ret
  }

  .method public instance !T[] ToArray()
  {
    ldarg.0  ldfld int32 valuetype System.ReadOnlySpan`1<!T>::_length
    brtrue HasLength
    call !!0[] System.Array::Empty<!T>()
    ret
  HasLength:
    ldarg.0  ldfld int32 valuetype System.ReadOnlySpan`1<!T>::_length
    newarr !T
    dup  call !!0& MemoryMarshal::GetArrayDataReference<!T>(!!0[])
    ldarg.0  ldfld !0& valuetype System.ReadOnlySpan`1<!T>::_reference
    ldarg.0  ldfld int32 valuetype System.ReadOnlySpan`1<!T>::_length
    call void System.Buffer::Move<!T>(!!0&, !!0&, int32)
    ret
  }

  .method public virtual instance string ToString()
  {
    ldarg.0  ldstr "System.ReadOnlySpan<"
    call instance string valuetype System.ReadOnlySpan`1<!T>::Describe(string)
    ret
  }

  .method assembly instance string Describe(string prefix)
  {
    .locals init (int32 number)
    ldtoken !T
    call class System.Type System.Type::GetTypeFromHandle(valuetype System.RuntimeTypeHandle)
    ldtoken char
    call class System.Type System.Type::GetTypeFromHandle(valuetype System.RuntimeTypeHandle)
    call bool System.Type::op_Equality(class System.Type, class System.Type)
    brtrue Same
    ldc.i4.5  newarr string  dup  ldc.i4.0  ldarg prefix  stelem.ref
    dup  ldc.i4.1  ldtoken !T
    call class System.Type System.Type::GetTypeFromHandle(valuetype System.RuntimeTypeHandle)
    callvirt instance string MemberInfo::get_Name()
    stelem.ref
    dup  ldc.i4.2  ldstr ">["  stelem.ref
    dup  ldc.i4.3  ldarg.0  ldfld int32 valuetype System.ReadOnlySpan`1<!T>::_length
    stloc number
    ldloca number  call instance string System.Int32::ToString()
    stelem.ref
    dup  ldc.i4.4  ldstr "]"  stelem.ref
    call string System.String::Concat(string[])
    ret
  Same:
    ldarg.0  ldfld !0& valuetype System.ReadOnlySpan`1<!T>::_reference
    call !!1& Unsafe::As<!T, char>(!!0&)
    ldarg.0  ldfld int32 valuetype System.ReadOnlySpan`1<!T>::_length
    call string System.String::Copy(char&, int32)
    ret
  }
}
