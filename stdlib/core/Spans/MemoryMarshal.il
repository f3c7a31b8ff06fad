.typedef System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef System.Runtime.InteropServices.MemoryMarshal as MemoryMarshal

.class public abstract sealed System.Runtime.InteropServices.MemoryMarshal
{
  .method public static !!T& GetArrayDataReference<T>(!!T[] 'array') internalcall {}

  .method public static uint8& GetArrayDataReference(class System.Array 'array')
  {
    ldarg 'array'  callvirt instance uint8& System.Array::get_Data()
    ret
  }

  .method public static !!T& GetReference<T>(valuetype System.Span`1<!!T> span)
  {
    ldarga span  ldfld !0& valuetype System.Span`1<!!T>::_reference
    ret
  }

  .method public static !!T& GetReference<T>(valuetype System.ReadOnlySpan`1<!!T> span)
  {
    ldarga span  ldfld !0& valuetype System.ReadOnlySpan`1<!!T>::_reference
    ret
  }

  .method public static valuetype System.Span`1<!!T> CreateSpan<T>(!!T& reference, int32 length)
  {
    ldarg reference  call !!0& Unsafe::AsRef<!!T>(!!0&)
    ldarg length  newobj instance void valuetype System.Span`1<!!T>::.ctor(!0&, int32)
    ret
  }

  .method public static valuetype System.ReadOnlySpan`1<!!T> CreateReadOnlySpan<T>(!!T& reference,
      int32 length)
  {
    ldarg reference  call !!0& Unsafe::AsRef<!!T>(!!0&)
    ldarg length  newobj instance void valuetype System.ReadOnlySpan`1<!!T>::.ctor(!0&, int32)
    ret
  }

  .method public static valuetype System.Span`1<uint8> AsBytes<T>(valuetype System.Span`1<!!T> span)
  {
    ldarg span
    call valuetype System.Span`1<!!1> MemoryMarshal::Cast<!!T, uint8>(valuetype System.Span`1<!!0>)
    ret
  }

  .method public static valuetype System.ReadOnlySpan`1<uint8> AsBytes<T>(
      valuetype System.ReadOnlySpan`1<!!T> span)
  {
    ldarg span
    call valuetype System.ReadOnlySpan`1<!!1> MemoryMarshal::Cast<!!T, uint8>(
        valuetype System.ReadOnlySpan`1<!!0>)
    ret
  }

  .method public static valuetype System.ReadOnlySpan`1<!!TTo> Cast<TFrom, TTo>(
      valuetype System.ReadOnlySpan`1<!!TFrom> span)
  {
    ldarga span  ldfld !0& valuetype System.ReadOnlySpan`1<!!TFrom>::_reference
    ldarga span  call instance int32 valuetype System.ReadOnlySpan`1<!!TFrom>::get_Length()
    newobj instance void valuetype System.Span`1<!!TFrom>::.ctor(!0&, int32)
    call valuetype System.Span`1<!!1> MemoryMarshal::Cast<!!TFrom, !!TTo>(
        valuetype System.Span`1<!!0>)
    call valuetype System.ReadOnlySpan`1<!0> valuetype System.Span`1<!!TTo>::op_Implicit(
        valuetype System.Span`1<!0>)
    ret
  }

  .method public static valuetype System.Span`1<!!TTo> Cast<TFrom, TTo>(
      valuetype System.Span`1<!!TFrom> span)
  {
    call void System.Require::NoReferences<!!TFrom>()
    call void System.Require::NoReferences<!!TTo>()
    ldarga span  ldfld !0& valuetype System.Span`1<!!TFrom>::_reference
    call !!1& Unsafe::As<!!TFrom, !!TTo>(!!0&)
    ldarga span  call instance int32 valuetype System.Span`1<!!TFrom>::get_Length()
    conv.i8  sizeof !!TFrom  conv.i8  mul.ovf  sizeof !!TTo  conv.i8  div  conv.ovf.i4
    newobj instance void valuetype System.Span`1<!!TTo>::.ctor(!0&, int32)
    ret
  }

  .method public static !!T Read<T>(valuetype System.ReadOnlySpan`1<uint8> source)
  {
    ldarga source  call instance int32 valuetype System.ReadOnlySpan`1<uint8>::get_Length()
    call void MemoryMarshal::RequireRoom<!!T>(int32)
    ldarga source  ldfld !0& valuetype System.ReadOnlySpan`1<uint8>::_reference
    call !!0 Unsafe::ReadUnaligned<!!T>(uint8&)
    ret
  }

  .method public static void Write<T>(valuetype System.Span`1<uint8> destination, !!T& 'value')
  {
    ldarga destination  call instance int32 valuetype System.Span`1<uint8>::get_Length()
    call void MemoryMarshal::RequireRoom<!!T>(int32)
    ldarga destination  ldfld !0& valuetype System.Span`1<uint8>::_reference
    ldarg 'value'  ldobj !!T  call void Unsafe::WriteUnaligned<!!T>(uint8&, !!0)
    ret
  }

  .method public static !!T& AsRef<T>(valuetype System.Span`1<uint8> span)
  {
    ldarga span  call instance int32 valuetype System.Span`1<uint8>::get_Length()
    call void MemoryMarshal::RequireRoom<!!T>(int32)
    ldarga span  ldfld !0& valuetype System.Span`1<uint8>::_reference
    call !!1& Unsafe::As<uint8, !!T>(!!0&)
    ret
  }

  .method private static void RequireRoom<T>(int32 length)
  {
    call void System.Require::NoReferences<!!T>()
    sizeof !!T  ldarg length  ble Valid
    ldstr "length"  call void System.Require::ThrowOutOfRange(string)
  Valid:
    ret
  }
}
