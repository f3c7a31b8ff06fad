// The compiler knows the fields, and expands the indexer.

.typedef System.Runtime.CompilerServices.IsByRefLikeAttribute as IsByRefLikeAttribute
.typedef System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef System.Runtime.InteropServices.MemoryMarshal as MemoryMarshal
.typedef [Kiln]Kiln.Runtime.Helpers as Helpers
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord

.class public sequential sealed System.Span`1<T> extends System.ValueType
{
  .custom instance void IsByRefLikeAttribute::.ctor()
  .field assembly initonly !T& _reference
  .field private initonly int32 _length

  .method public instance !T& get_Item(int32 index) internalcall {}

  .method public specialname rtspecialname instance void .ctor(!T[] 'array')
  {
    ldarg.0  ldarg 'array'  ldc.i4.0  ldarg 'array'  brfalse NoArray
    ldarg 'array'  ldlen  conv.i4  br Done
  NoArray:
    ldc.i4.0
  Done:
    call instance void valuetype System.Span`1<!T>::.ctor(!0[], int32, int32)
    ret
  }

  .method public specialname rtspecialname instance void .ctor(!T[] 'array', int32 start,
      int32 length)
  {
    ldarg start  ldarg length  ldarg 'array'  brfalse NoArray
    ldarg 'array'  ldlen  conv.i4  br Join
  NoArray:
    ldc.i4.0
  Join:
    call void System.Require::Slice(int32, int32, int32)
    ldarg 'array'  brtrue HasArray
    ldarg.0  initobj valuetype System.Span`1<!T>
    ret
  HasArray:
    ldtoken !T
    call class System.Type System.Type::GetTypeFromHandle(valuetype System.RuntimeTypeHandle)
    call instance bool System.Type::get_IsValueType()
    brtrue Valid
    ldarg 'array'  call valuetype TypeRecord* TypeRecord::Of(object)
    call valuetype TypeRecord* TypeRecord::Of<!T[]>()
    beq Valid
    call void Helpers::ThrowArrayTypeMismatch()
  Valid:
    ldarg.0  ldarg 'array'  call !!0& MemoryMarshal::GetArrayDataReference<!T>(!!0[])
    ldarg start  conv.u  call !!0& Unsafe::Add<!T>(!!0&, native uint)
    stfld !0& valuetype System.Span`1<!T>::_reference
    ldarg.0  ldarg length  stfld int32 valuetype System.Span`1<!T>::_length
    ret
  }

  .method public specialname rtspecialname instance void .ctor(void* pointer, int32 length)
  {
    ldarg.0  ldarg pointer  call !!0& Unsafe::AsRef<!T>(void*)
    ldarg length  call instance void valuetype System.Span`1<!T>::.ctor(!0&, int32)
    call void System.Require::NoReferences<!T>()
    ldarg length  ldc.i4.0  bge Valid
    ldnull  call void System.Require::ThrowOutOfRange(string)
  Valid:
    ret
  }

  .method public specialname rtspecialname instance void .ctor(!T& reference)
  {
    ldarg.0  ldarg reference  call !!0& Unsafe::AsRef<!T>(!!0&)
    ldc.i4.1  call instance void valuetype System.Span`1<!T>::.ctor(!0&, int32)
    ret
  }

  .method assembly specialname rtspecialname instance void .ctor(!T& first, int32 length)
  {
    ldarg.0  ldarg first  stfld !0& valuetype System.Span`1<!T>::_reference
    ldarg.0  ldarg length  stfld int32 valuetype System.Span`1<!T>::_length
    ret
  }

  .method public static valuetype System.Span`1<!T> op_Implicit(!T[] 'array')
  {
    ldarg 'array'  newobj instance void valuetype System.Span`1<!T>::.ctor(!0[])
    ret
  }

  .method public static valuetype System.Span`1<!T> get_Empty()
  {
    .locals init (valuetype System.Span`1<!T> result)
    ldloca result  initobj valuetype System.Span`1<!T>
    ldloc result  ret
  }

  .method public instance int32 get_Length()
  {
    ldarg.0  ldfld int32 valuetype System.Span`1<!T>::_length
    ret
  }

  .method public instance bool get_IsEmpty()
  {
    ldarg.0  ldfld int32 valuetype System.Span`1<!T>::_length
    ldc.i4.0  ceq  ret
  }

  .method public instance !T& GetPinnableReference()
  {
    ldarg.0  ldfld int32 valuetype System.Span`1<!T>::_length
    brfalse NoLength
    ldarg.0  ldfld !0& valuetype System.Span`1<!T>::_reference
    ret
  NoLength:
    call !!0& Unsafe::NullRef<!T>()
    ret
  }

  .method public instance valuetype System.Span`1<!T> Slice(int32 start)
  {
    ldarg start  ldc.i4.0  ldarg.0  ldfld int32 valuetype System.Span`1<!T>::_length
    call void System.Require::Slice(int32, int32, int32)
    ldarg.0  ldfld !0& valuetype System.Span`1<!T>::_reference
    ldarg start  conv.u  call !!0& Unsafe::Add<!T>(!!0&, native uint)
    ldarg.0  ldfld int32 valuetype System.Span`1<!T>::_length
    ldarg start  sub  newobj instance void valuetype System.Span`1<!T>::.ctor(!0&, int32)
    ret
  }

  .method public instance valuetype System.Span`1<!T> Slice(int32 start, int32 length)
  {
    ldarg start  ldarg length  ldarg.0  ldfld int32 valuetype System.Span`1<!T>::_length
    call void System.Require::Slice(int32, int32, int32)
    ldarg.0  ldfld !0& valuetype System.Span`1<!T>::_reference
    ldarg start  conv.u  call !!0& Unsafe::Add<!T>(!!0&, native uint)
    ldarg length  newobj instance void valuetype System.Span`1<!T>::.ctor(!0&, int32)
    ret
  }

  .method public static bool op_Equality(valuetype System.Span`1<!T> left,
      valuetype System.Span`1<!T> right)
  {
    ldarg left  ldfld int32 valuetype System.Span`1<!T>::_length
    ldarg right  ldfld int32 valuetype System.Span`1<!T>::_length
    bne.un NotLength
    ldarga left  ldfld !0& valuetype System.Span`1<!T>::_reference
    ldarga right  ldfld !0& valuetype System.Span`1<!T>::_reference
    call bool Unsafe::AreSame<!T>(!!0&, !!0&)
    ret
  NotLength:
    ldc.i4.0  ret
  }

  .method public static bool op_Inequality(valuetype System.Span`1<!T> left,
      valuetype System.Span`1<!T> right)
  {
    ldarg left  ldarg right
    call bool valuetype System.Span`1<!T>::op_Equality(valuetype System.Span`1<!0>,
        valuetype System.Span`1<!0>)
    ldc.i4.0  ceq  ret
  }

  .method public instance valuetype System.Span`1/Enumerator<!T> GetEnumerator()
  {
    ldarg.0  ldobj valuetype System.Span`1<!T>
    newobj instance void valuetype System.Span`1/Enumerator<!T>::.ctor(valuetype System.Span`1<!0>)
    ret
  }

  .class nested public sequential sealed Enumerator<T> extends System.ValueType
  {
    .custom instance void IsByRefLikeAttribute::.ctor()
    .field private initonly valuetype System.Span`1<!T> _span
    .field private int32 _index

    .method assembly specialname rtspecialname instance void .ctor(valuetype System.Span`1<!T> span)
    {
      ldarg.0  ldarg span
      stfld valuetype System.Span`1<!0> valuetype System.Span`1/Enumerator<!T>::_span
      ldarg.0  ldc.i4.m1  stfld int32 valuetype System.Span`1/Enumerator<!T>::_index
      ret
    }

    .method public instance bool MoveNext()
    {
      ldarg.0  ldfld int32 valuetype System.Span`1/Enumerator<!T>::_index
      ldc.i4.1  add  ldarg.0
      ldflda valuetype System.Span`1<!0> valuetype System.Span`1/Enumerator<!T>::_span
      call instance int32 valuetype System.Span`1<!T>::get_Length()
      blt BelowLength
      ldc.i4.0  ret
    BelowLength:
      ldarg.0  ldarg.0  ldfld int32 valuetype System.Span`1/Enumerator<!T>::_index
      ldc.i4.1  add  stfld int32 valuetype System.Span`1/Enumerator<!T>::_index
      ldc.i4.1  ret
    }

    .method public instance !T& get_Current()
    {
      ldarg.0  ldflda valuetype System.Span`1<!0> valuetype System.Span`1/Enumerator<!T>::_span
      ldarg.0  ldfld int32 valuetype System.Span`1/Enumerator<!T>::_index
      call instance !0& valuetype System.Span`1<!T>::get_Item(int32)
      ret
    }
  }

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
    .locals init (!T held)
    ldarg.0  ldloca held  initobj !T  ldloc held
    call instance void valuetype System.Span`1<!T>::Fill(!0)
    ret
  }

  .method public instance void CopyTo(valuetype System.Span`1<!T> destination)
  {
    .locals init (valuetype System.ReadOnlySpan`1<!T> held)
    ldarg.0
    call instance valuetype System.ReadOnlySpan`1<!0> valuetype System.Span`1<!T>::get_ReadOnly()
    stloc held
    ldloca held  ldarg destination
    call instance void valuetype System.ReadOnlySpan`1<!T>::CopyTo(valuetype System.Span`1<!0>)
    ret
  }

  .method public instance bool TryCopyTo(valuetype System.Span`1<!T> destination)
  {
    .locals init (valuetype System.ReadOnlySpan`1<!T> held)
    ldarg.0
    call instance valuetype System.ReadOnlySpan`1<!0> valuetype System.Span`1<!T>::get_ReadOnly()
    stloc held
    ldloca held  ldarg destination
    call instance bool valuetype System.ReadOnlySpan`1<!T>::TryCopyTo(valuetype System.Span`1<!0>)
    ret
  }

  .method public instance !T[] ToArray()
  {
    .locals init (valuetype System.ReadOnlySpan`1<!T> held)
    ldarg.0
    call instance valuetype System.ReadOnlySpan`1<!0> valuetype System.Span`1<!T>::get_ReadOnly()
    stloc held
    ldloca held  call instance !0[] valuetype System.ReadOnlySpan`1<!T>::ToArray()
    ret
  }

  .method public virtual instance string ToString()
  {
    .locals init (valuetype System.ReadOnlySpan`1<!T> held)
    ldarg.0
    call instance valuetype System.ReadOnlySpan`1<!0> valuetype System.Span`1<!T>::get_ReadOnly()
    stloc held
    ldloca held  ldstr "System.Span<"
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
