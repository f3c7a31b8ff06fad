// What Span and ReadOnlySpan have in common. SPAN is the type, and READ_ONLY modifies a reference to
// an element. The compiler knows the fields, and expands the indexer.

.custom instance void IsByRefLikeAttribute::.ctor()
.field assembly initonly !T& _reference
.field private initonly int32 _length

.method public instance !T& READ_ONLY get_Item(int32 index) internalcall {}

.method public specialname rtspecialname instance void .ctor(!T[] 'array')
{
  ldarg.0  ldarg 'array'  ldc.i4.0  ldarg 'array'  brfalse NoArray
  ldarg 'array'  ldlen  conv.i4  br Done
NoArray:
  ldc.i4.0
Done:
  call instance void valuetype SPAN<!T>::.ctor(!0[], int32, int32)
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
  ldarg.0  initobj valuetype SPAN<!T>
  ret
HasArray:
#ifdef IS_WRITABLE
  // Its stores are not checked, so the array must not be of a more derived type.
  ldtoken !T
  call class System.Type System.Type::GetTypeFromHandle(valuetype System.RuntimeTypeHandle)
  call instance bool System.Type::get_IsValueType()
  brtrue Valid
  ldarg 'array'  call valuetype TypeRecord* TypeRecord::Of(object)
  call valuetype TypeRecord* TypeRecord::Of<!T[]>()
  beq Valid
  call void Helpers::ThrowArrayTypeMismatch()
Valid:
#endif
  ldarg.0  ldarg 'array'  call !!0& MemoryMarshal::GetArrayDataReference<!T>(!!0[])
  ldarg start  conv.u  call !!0& Unsafe::Add<!T>(!!0&, native uint)
  stfld !0& valuetype SPAN<!T>::_reference
  ldarg.0  ldarg length  stfld int32 valuetype SPAN<!T>::_length
  ret
}

.method public specialname rtspecialname instance void .ctor(void* pointer, int32 length)
{
  ldarg.0  ldarg pointer  call !!0& Unsafe::AsRef<!T>(void*)
  ldarg length  call instance void valuetype SPAN<!T>::.ctor(!0&, int32)
  call void System.Require::NoReferences<!T>()
  ldarg length  ldc.i4.0  bge Valid
  ldnull  call void System.Require::ThrowOutOfRange(string)
Valid:
  ret
}

.method public specialname rtspecialname instance void .ctor(!T& reference)
{
  ldarg.0  ldarg reference  call !!0& Unsafe::AsRef<!T>(!!0&)
  ldc.i4.1  call instance void valuetype SPAN<!T>::.ctor(!0&, int32)
  ret
}

.method assembly specialname rtspecialname instance void .ctor(!T& first, int32 length)
{
  ldarg.0  ldarg first  stfld !0& valuetype SPAN<!T>::_reference
  ldarg.0  ldarg length  stfld int32 valuetype SPAN<!T>::_length
  ret
}

.method public static valuetype SPAN<!T> op_Implicit(!T[] 'array')
{
  ldarg 'array'  newobj instance void valuetype SPAN<!T>::.ctor(!0[])
  ret
}

.method public static valuetype SPAN<!T> get_Empty()
{
  .locals init (valuetype SPAN<!T> result)
  ldloca result  initobj valuetype SPAN<!T>
  ldloc result  ret
}

.method public instance int32 get_Length()
{
  ldarg.0  ldfld int32 valuetype SPAN<!T>::_length
  ret
}

.method public instance bool get_IsEmpty()
{
  ldarg.0  ldfld int32 valuetype SPAN<!T>::_length
  ldc.i4.0  ceq  ret
}

.method public instance !T& READ_ONLY GetPinnableReference()
{
  ldarg.0  ldfld int32 valuetype SPAN<!T>::_length
  brfalse NoLength
  ldarg.0  ldfld !0& valuetype SPAN<!T>::_reference
  ret
NoLength:
  call !!0& Unsafe::NullRef<!T>()
  ret
}

.method public instance valuetype SPAN<!T> Slice(int32 start)
{
  ldarg start  ldc.i4.0  ldarg.0  ldfld int32 valuetype SPAN<!T>::_length
  call void System.Require::Slice(int32, int32, int32)
  ldarg.0  ldfld !0& valuetype SPAN<!T>::_reference
  ldarg start  conv.u  call !!0& Unsafe::Add<!T>(!!0&, native uint)
  ldarg.0  ldfld int32 valuetype SPAN<!T>::_length
  ldarg start  sub  newobj instance void valuetype SPAN<!T>::.ctor(!0&, int32)
  ret
}

.method public instance valuetype SPAN<!T> Slice(int32 start, int32 length)
{
  ldarg start  ldarg length  ldarg.0  ldfld int32 valuetype SPAN<!T>::_length
  call void System.Require::Slice(int32, int32, int32)
  ldarg.0  ldfld !0& valuetype SPAN<!T>::_reference
  ldarg start  conv.u  call !!0& Unsafe::Add<!T>(!!0&, native uint)
  ldarg length  newobj instance void valuetype SPAN<!T>::.ctor(!0&, int32)
  ret
}

.method public static bool op_Equality(valuetype SPAN<!T> left,
    valuetype SPAN<!T> right)
{
  ldarg left  ldfld int32 valuetype SPAN<!T>::_length
  ldarg right  ldfld int32 valuetype SPAN<!T>::_length
  bne.un NotLength
  ldarga left  ldfld !0& valuetype SPAN<!T>::_reference
  ldarga right  ldfld !0& valuetype SPAN<!T>::_reference
  call bool Unsafe::AreSame<!T>(!!0&, !!0&)
  ret
NotLength:
  ldc.i4.0  ret
}

.method public static bool op_Inequality(valuetype SPAN<!T> left,
    valuetype SPAN<!T> right)
{
  ldarg left  ldarg right
  call bool valuetype SPAN<!T>::op_Equality(valuetype SPAN<!0>,
      valuetype SPAN<!0>)
  ldc.i4.0  ceq  ret
}

.method public instance valuetype ENUMERATOR<!T> GetEnumerator()
{
  ldarg.0  ldobj valuetype SPAN<!T>
  newobj instance void valuetype ENUMERATOR<!T>::.ctor(valuetype SPAN<!0>)
  ret
}

.class nested public sequential sealed Enumerator<T> extends System.ValueType
{
  .custom instance void IsByRefLikeAttribute::.ctor()
  .field private initonly valuetype SPAN<!T> _span
  .field private int32 _index

  .method assembly specialname rtspecialname instance void .ctor(valuetype SPAN<!T> span)
  {
    ldarg.0  ldarg span
    stfld valuetype SPAN<!0>
        valuetype ENUMERATOR<!T>::_span
    ldarg.0  ldc.i4.m1  stfld int32 valuetype ENUMERATOR<!T>::_index
    ret
  }

  .method public instance bool MoveNext()
  {
    ldarg.0  ldfld int32 valuetype ENUMERATOR<!T>::_index
    ldc.i4.1  add  ldarg.0
    ldflda valuetype SPAN<!0>
        valuetype ENUMERATOR<!T>::_span
    call instance int32 valuetype SPAN<!T>::get_Length()
    blt BelowLength
    ldc.i4.0  ret
  BelowLength:
    ldarg.0  ldarg.0  ldfld int32 valuetype ENUMERATOR<!T>::_index
    ldc.i4.1  add  stfld int32 valuetype ENUMERATOR<!T>::_index
    ldc.i4.1  ret
  }

  .method public instance !T& READ_ONLY get_Current()
  {
    ldarg.0
    ldflda valuetype SPAN<!0>
        valuetype ENUMERATOR<!T>::_span
    ldarg.0  ldfld int32 valuetype ENUMERATOR<!T>::_index
    call instance !0& READ_ONLY valuetype SPAN<!T>::get_Item(int32)
    ret
  }
}

#undef SPAN
#undef ENUMERATOR
#undef READ_ONLY
