// Span.inc has the members that ReadOnlySpan has too.

.typedef System.Runtime.CompilerServices.IsByRefLikeAttribute as IsByRefLikeAttribute
.typedef System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef System.Runtime.InteropServices.MemoryMarshal as MemoryMarshal
.typedef [Kiln]Kiln.Runtime.Helpers as Helpers
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord

.class public sequential sealed System.Span`1<T> extends System.ValueType
{
#define SPAN "System.Span`1"
#define ENUMERATOR "System.Span`1/Enumerator"
#define READ_ONLY ""
#define IS_WRITABLE
#include "Span.inc"
#undef IS_WRITABLE

  .method public static valuetype System.ReadOnlySpan`1<!T> op_Implicit(
      valuetype System.Span`1<!T> span)
  {
    ldarga span  ldfld !0& valuetype System.Span`1<!T>::_reference
    ldarg span  ldfld int32 valuetype System.Span`1<!T>::_length
    newobj instance void valuetype System.ReadOnlySpan`1<!T>::.ctor(!0&, int32)
    ret
  }

  .method public instance void Fill(!T 'value')
  {
    .locals init (int32 i)
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldarg.0  ldfld !0& valuetype System.Span`1<!T>::_reference
    ldloc i  call !!0& Unsafe::Add<!T>(!!0&, int32)
    ldarg 'value'  stobj !T
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg.0  ldfld int32 valuetype System.Span`1<!T>::_length
    blt Loop
    ret
  }

  .method public instance void Clear()
  {
    .locals init (!T zero)
    ldarg.0  ldloca zero  initobj !T  ldloc zero
    call instance void valuetype System.Span`1<!T>::Fill(!0)
    ret
  }

  .method public instance void CopyTo(valuetype System.Span`1<!T> destination)
  {
    .locals init (valuetype System.ReadOnlySpan`1<!T> span)
    ldarg.0
    call instance valuetype System.ReadOnlySpan`1<!0> valuetype System.Span`1<!T>::get_ReadOnly()
    stloc span
    ldloca span  ldarg destination
    call instance void valuetype System.ReadOnlySpan`1<!T>::CopyTo(valuetype System.Span`1<!0>)
    ret
  }

  .method public instance bool TryCopyTo(valuetype System.Span`1<!T> destination)
  {
    .locals init (valuetype System.ReadOnlySpan`1<!T> span)
    ldarg.0
    call instance valuetype System.ReadOnlySpan`1<!0> valuetype System.Span`1<!T>::get_ReadOnly()
    stloc span
    ldloca span  ldarg destination
    call instance bool valuetype System.ReadOnlySpan`1<!T>::TryCopyTo(valuetype System.Span`1<!0>)
    ret
  }

  .method public instance !T[] ToArray()
  {
    .locals init (valuetype System.ReadOnlySpan`1<!T> span)
    ldarg.0
    call instance valuetype System.ReadOnlySpan`1<!0> valuetype System.Span`1<!T>::get_ReadOnly()
    stloc span
    ldloca span  call instance !0[] valuetype System.ReadOnlySpan`1<!T>::ToArray()
    ret
  }

  .method public virtual instance string ToString()
  {
    .locals init (valuetype System.ReadOnlySpan`1<!T> span)
    ldarg.0
    call instance valuetype System.ReadOnlySpan`1<!0> valuetype System.Span`1<!T>::get_ReadOnly()
    stloc span
    ldloca span  ldstr "System.Span<"
    call instance string valuetype System.ReadOnlySpan`1<!T>::Describe(string)
    ret
  }

  .method private instance valuetype System.ReadOnlySpan`1<!T> get_ReadOnly()
  {
    ldarg.0  ldobj valuetype System.Span`1<!T>
    call valuetype System.ReadOnlySpan`1<!0> valuetype System.Span`1<!T>::op_Implicit(
        valuetype System.Span`1<!0>)
    ret
  }
}
