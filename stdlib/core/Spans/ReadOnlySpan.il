// The compiler knows the fields, and expands the indexer.

.typedef System.Reflection.MemberInfo as MemberInfo
.typedef System.Runtime.CompilerServices.IsByRefLikeAttribute as IsByRefLikeAttribute
.typedef System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef System.Runtime.InteropServices.InAttribute as InAttribute
.typedef System.Runtime.InteropServices.MemoryMarshal as MemoryMarshal

.class public sequential sealed System.ReadOnlySpan`1<T> extends System.ValueType
{
  .custom instance void IsByRefLikeAttribute::.ctor()
  .field assembly initonly !T& _reference
  .field private initonly int32 _length

  .method public instance !T& modreq(InAttribute) get_Item(int32 index) internalcall {}

  .method public specialname rtspecialname instance void .ctor(!T[] 'array')
  {
    ldarg.0  ldarg 'array'  ldc.i4.0  ldarg 'array'  brfalse NoArray
    ldarg 'array'  ldlen  conv.i4  br Done
  NoArray:
    ldc.i4.0
  Done:
    call instance void valuetype System.ReadOnlySpan`1<!T>::.ctor(!0[], int32, int32)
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
    ldarg.0  initobj valuetype System.ReadOnlySpan`1<!T>
    ret
  HasArray:
    ldarg.0  ldarg 'array'  call !!0& MemoryMarshal::GetArrayDataReference<!T>(!!0[])
    ldarg start  conv.u  call !!0& Unsafe::Add<!T>(!!0&, native uint)
    stfld !0& valuetype System.ReadOnlySpan`1<!T>::_reference
    ldarg.0  ldarg length  stfld int32 valuetype System.ReadOnlySpan`1<!T>::_length
    ret
  }

  .method public specialname rtspecialname instance void .ctor(void* pointer, int32 length)
  {
    ldarg.0  ldarg pointer  call !!0& Unsafe::AsRef<!T>(void*)
    ldarg length  call instance void valuetype System.ReadOnlySpan`1<!T>::.ctor(!0&, int32)
    call void System.Require::NoReferences<!T>()
    ldarg length  ldc.i4.0  bge Valid
    ldnull  call void System.Require::ThrowOutOfRange(string)
  Valid:
    ret
  }

  .method public specialname rtspecialname instance void .ctor(!T& reference)
  {
    ldarg.0  ldarg reference  call !!0& Unsafe::AsRef<!T>(!!0&)
    ldc.i4.1  call instance void valuetype System.ReadOnlySpan`1<!T>::.ctor(!0&, int32)
    ret
  }

  .method assembly specialname rtspecialname instance void .ctor(!T& first, int32 length)
  {
    ldarg.0  ldarg first  stfld !0& valuetype System.ReadOnlySpan`1<!T>::_reference
    ldarg.0  ldarg length  stfld int32 valuetype System.ReadOnlySpan`1<!T>::_length
    ret
  }

  .method public static valuetype System.ReadOnlySpan`1<!T> op_Implicit(!T[] 'array')
  {
    ldarg 'array'  newobj instance void valuetype System.ReadOnlySpan`1<!T>::.ctor(!0[])
    ret
  }

  .method public static valuetype System.ReadOnlySpan`1<!T> get_Empty()
  {
    .locals init (valuetype System.ReadOnlySpan`1<!T> result)
    ldloca result  initobj valuetype System.ReadOnlySpan`1<!T>
    ldloc result  ret
  }

  .method public instance int32 get_Length()
  {
    ldarg.0  ldfld int32 valuetype System.ReadOnlySpan`1<!T>::_length
    ret
  }

  .method public instance bool get_IsEmpty()
  {
    ldarg.0  ldfld int32 valuetype System.ReadOnlySpan`1<!T>::_length
    ldc.i4.0  ceq  ret
  }

  .method public instance !T& modreq(InAttribute) GetPinnableReference()
  {
    ldarg.0  ldfld int32 valuetype System.ReadOnlySpan`1<!T>::_length
    brfalse NoLength
    ldarg.0  ldfld !0& valuetype System.ReadOnlySpan`1<!T>::_reference
    ret
  NoLength:
    call !!0& Unsafe::NullRef<!T>()
    ret
  }

  .method public instance valuetype System.ReadOnlySpan`1<!T> Slice(int32 start)
  {
    ldarg start  ldc.i4.0  ldarg.0  ldfld int32 valuetype System.ReadOnlySpan`1<!T>::_length
    call void System.Require::Slice(int32, int32, int32)
    ldarg.0  ldfld !0& valuetype System.ReadOnlySpan`1<!T>::_reference
    ldarg start  conv.u  call !!0& Unsafe::Add<!T>(!!0&, native uint)
    ldarg.0  ldfld int32 valuetype System.ReadOnlySpan`1<!T>::_length
    ldarg start  sub  newobj instance void valuetype System.ReadOnlySpan`1<!T>::.ctor(!0&, int32)
    ret
  }

  .method public instance valuetype System.ReadOnlySpan`1<!T> Slice(int32 start, int32 length)
  {
    ldarg start  ldarg length  ldarg.0  ldfld int32 valuetype System.ReadOnlySpan`1<!T>::_length
    call void System.Require::Slice(int32, int32, int32)
    ldarg.0  ldfld !0& valuetype System.ReadOnlySpan`1<!T>::_reference
    ldarg start  conv.u  call !!0& Unsafe::Add<!T>(!!0&, native uint)
    ldarg length  newobj instance void valuetype System.ReadOnlySpan`1<!T>::.ctor(!0&, int32)
    ret
  }

  .method public static bool op_Equality(valuetype System.ReadOnlySpan`1<!T> left,
      valuetype System.ReadOnlySpan`1<!T> right)
  {
    ldarg left  ldfld int32 valuetype System.ReadOnlySpan`1<!T>::_length
    ldarg right  ldfld int32 valuetype System.ReadOnlySpan`1<!T>::_length
    bne.un NotLength
    ldarga left  ldfld !0& valuetype System.ReadOnlySpan`1<!T>::_reference
    ldarga right  ldfld !0& valuetype System.ReadOnlySpan`1<!T>::_reference
    call bool Unsafe::AreSame<!T>(!!0&, !!0&)
    ret
  NotLength:
    ldc.i4.0  ret
  }

  .method public static bool op_Inequality(valuetype System.ReadOnlySpan`1<!T> left,
      valuetype System.ReadOnlySpan`1<!T> right)
  {
    ldarg left  ldarg right
    call bool valuetype System.ReadOnlySpan`1<!T>::op_Equality(valuetype System.ReadOnlySpan`1<!0>,
        valuetype System.ReadOnlySpan`1<!0>)
    ldc.i4.0  ceq  ret
  }

  .method public instance valuetype System.ReadOnlySpan`1/Enumerator<!T> GetEnumerator()
  {
    ldarg.0  ldobj valuetype System.ReadOnlySpan`1<!T>
    newobj instance void valuetype System.ReadOnlySpan`1/Enumerator<!T>::.ctor(
        valuetype System.ReadOnlySpan`1<!0>)
    ret
  }

  .class nested public sequential sealed Enumerator<T> extends System.ValueType
  {
    .custom instance void IsByRefLikeAttribute::.ctor()
    .field private initonly valuetype System.ReadOnlySpan`1<!T> _span
    .field private int32 _index

    .method assembly specialname rtspecialname instance void .ctor(
        valuetype System.ReadOnlySpan`1<!T> span)
    {
      ldarg.0  ldarg span
      stfld valuetype System.ReadOnlySpan`1<!0>
          valuetype System.ReadOnlySpan`1/Enumerator<!T>::_span
      ldarg.0  ldc.i4.m1  stfld int32 valuetype System.ReadOnlySpan`1/Enumerator<!T>::_index
      ret
    }

    .method public instance bool MoveNext()
    {
      ldarg.0  ldfld int32 valuetype System.ReadOnlySpan`1/Enumerator<!T>::_index
      ldc.i4.1  add  ldarg.0
      ldflda valuetype System.ReadOnlySpan`1<!0>
          valuetype System.ReadOnlySpan`1/Enumerator<!T>::_span
      call instance int32 valuetype System.ReadOnlySpan`1<!T>::get_Length()
      blt BelowLength
      ldc.i4.0  ret
    BelowLength:
      ldarg.0  ldarg.0  ldfld int32 valuetype System.ReadOnlySpan`1/Enumerator<!T>::_index
      ldc.i4.1  add  stfld int32 valuetype System.ReadOnlySpan`1/Enumerator<!T>::_index
      ldc.i4.1  ret
    }

    .method public instance !T& modreq(InAttribute) get_Current()
    {
      ldarg.0
      ldflda valuetype System.ReadOnlySpan`1<!0>
          valuetype System.ReadOnlySpan`1/Enumerator<!T>::_span
      ldarg.0  ldfld int32 valuetype System.ReadOnlySpan`1/Enumerator<!T>::_index
      call instance !0& modreq(InAttribute) valuetype System.ReadOnlySpan`1<!T>::get_Item(int32)
      ret
    }
  }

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
    .locals init (int32 held)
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
    stloc held
    ldloca held  call instance string System.Int32::ToString()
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
