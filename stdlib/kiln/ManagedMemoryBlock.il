// Bytes in the heap, which safe code may read and write as any type that holds no references.

.typedef Kiln.Runtime.Bytes`1 as Bytes`1
.typedef Kiln.Runtime.Collector as Collector
.typedef [System.Runtime]System.ArgumentNullException as ArgumentNullException
.typedef [System.Runtime]System.ArgumentOutOfRangeException as ArgumentOutOfRangeException
.typedef [System.Runtime]System.Object as Object
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.Runtime.InteropServices.MemoryMarshal as MemoryMarshal
.typedef [System.Runtime]System.ValueType as ValueType

.class public sealed Kiln.ManagedMemoryBlock
{
  .field private initonly uint8[] _bytes

  // A block that is itself made in the fixed space keeps its bytes there too.
  .method public specialname rtspecialname instance void .ctor(int32 length)
  {
    ldarg.0  call instance void Object::.ctor()
    ldarg.0  ldarg.0  call bool Collector::IsFixed(object)
    brtrue IsFixed
    ldarg length  newarr uint8  br Done
  IsFixed:
    ldarg length  call !!0[] Kiln.Fixed::NewArray<uint8>(int32)
  Done:
    stfld uint8[] Kiln.ManagedMemoryBlock::_bytes
    ret
  }

  .method public specialname rtspecialname instance void .ctor(uint8[] bytes)
  {
    ldarg.0  call instance void Object::.ctor()
    ldarg bytes  ldstr "bytes"  call void ArgumentNullException::ThrowIfNull(object, string)
    ldarg.0  ldarg bytes  stfld uint8[] Kiln.ManagedMemoryBlock::_bytes
    ret
  }

  .method public static class Kiln.ManagedMemoryBlock NewFixed(int32 length)
  {
    ldarg length  call !!0[] Kiln.Fixed::NewArray<uint8>(int32)
    newobj instance void Kiln.ManagedMemoryBlock::.ctor(uint8[])
    ret
  }

  .method public instance uint8[] get_Bytes()
  {
    ldarg.0  ldfld uint8[] Kiln.ManagedMemoryBlock::_bytes
    ret
  }

  .method public instance int32 get_Length()
  {
    ldarg.0  ldfld uint8[] Kiln.ManagedMemoryBlock::_bytes
    ldlen  conv.i4  ret
  }

  .method public instance uint8 get_Item(int32 offset)
  {
    ldarg.0  ldfld uint8[] Kiln.ManagedMemoryBlock::_bytes
    ldarg offset  ldelem.u1  ret
  }

  .method public instance void set_Item(int32 offset, uint8 'value')
  {
    ldarg.0  ldfld uint8[] Kiln.ManagedMemoryBlock::_bytes
    ldarg offset  ldarg 'value'  stelem.i1
    ret
  }

  .method public instance !!T Read<valuetype T>(int32 offset, valuetype Kiln.Endian order)
  {
    .locals init (valuetype Kiln.MemoryView`1<!!T> view)
    ldarg.0  ldarg offset  ldarg order
    call instance valuetype Kiln.MemoryView`1<!!0> Kiln.ManagedMemoryBlock::View<!!T>(int32,
        valuetype Kiln.Endian)
    stloc view
    ldloca view  call instance !0 valuetype Kiln.MemoryView`1<!!T>::get_Value()
    ret
  }

  .method public instance void Write<valuetype T>(int32 offset, !!T 'value',
      valuetype Kiln.Endian order)
  {
    .locals init (valuetype Kiln.MemoryView`1<!!T> view)
    ldarg.0  ldarg offset  ldarg order
    call instance valuetype Kiln.MemoryView`1<!!0> Kiln.ManagedMemoryBlock::View<!!T>(int32,
        valuetype Kiln.Endian)
    stloc view
    ldloca view  ldarg 'value'  call instance void valuetype Kiln.MemoryView`1<!!T>::set_Value(!0)
    ret
  }

  .method public instance valuetype Kiln.MemoryView`1<!!T> View<valuetype T>(int32 offset,
      valuetype Kiln.Endian order)
  {
    ldarg order  call void class Bytes`1<!!T>::Require(valuetype Kiln.Endian)
    ldarg offset  ldc.i4.0  blt Invalid
    ldarg offset  ldarg.0  call instance int32 Kiln.ManagedMemoryBlock::get_Length()
    sizeof !!T  sub  ble Valid
  Invalid:
    call void Kiln.ManagedMemoryBlock::ThrowOutside()
  Valid:
    ldarg.0  ldfld uint8[] Kiln.ManagedMemoryBlock::_bytes
    ldarg offset  ldarg order
    newobj instance void valuetype Kiln.MemoryView`1<!!T>::.ctor(uint8[], int32,
        valuetype Kiln.Endian)
    ret
  }

  .method public instance bool get_IsFixed()
  {
    ldarg.0  ldfld uint8[] Kiln.ManagedMemoryBlock::_bytes
    call bool Kiln.Fixed::IsFixed(object)
    ret
  }

  .method public instance bool get_IsLocked()
  {
    ldarg.0  ldfld uint8[] Kiln.ManagedMemoryBlock::_bytes
    call bool Kiln.MemoryLock::IsLocked(object)
    ret
  }

  .method public instance void Lock()
  {
    ldarg.0  ldfld uint8[] Kiln.ManagedMemoryBlock::_bytes
    call void Kiln.MemoryLock::Lock(object)
    ret
  }

  .method public instance void Unlock()
  {
    ldarg.0  ldfld uint8[] Kiln.ManagedMemoryBlock::_bytes
    call void Kiln.MemoryLock::Unlock(object)
    ret
  }

  // Of a block that is fixed or locked.
  .method public instance native int get_Address()
  {
    ldarg.0  call instance bool Kiln.ManagedMemoryBlock::get_IsFixed()
    brtrue IsFixed
    ldarg.0  ldfld uint8[] Kiln.ManagedMemoryBlock::_bytes
    call native int Kiln.MemoryLock::AddressOf(object)
    ret
  IsFixed:
    ldarg.0  ldfld uint8[] Kiln.ManagedMemoryBlock::_bytes
    call native int Kiln.Fixed::AddressOf(object)
    ret
  }

  // The bytes of a block, or any other object as it is.
  .method assembly static object Unwrap(object target)
  {
    .locals init (class Kiln.ManagedMemoryBlock block)
    ldarg target  ldstr "target"  call void ArgumentNullException::ThrowIfNull(object, string)
    ldarg target  isinst Kiln.ManagedMemoryBlock
    stloc block
    ldloc block  brtrue HasBlock
    ldarg target  ret
  HasBlock:
    ldloc block  ldfld uint8[] Kiln.ManagedMemoryBlock::_bytes
    ret
  }

  .method private static void ThrowOutside() noinlining
  {
    ldstr "offset"  ldstr "The value does not lie within the block."
    newobj instance void ArgumentOutOfRangeException::.ctor(string, string)
    throw
  }
}

// A variable within a block. It keeps the array and an offset, so it follows the bytes as they move.
.class public sequential sealed Kiln.MemoryView`1<valuetype T> extends ValueType
{
  .field private initonly uint8[] _bytes
  .field private initonly int32 _offset
  .field private initonly valuetype Kiln.Endian _order

  .method assembly specialname rtspecialname instance void .ctor(uint8[] bytes, int32 offset,
      valuetype Kiln.Endian order)
  {
    ldarg.0  ldarg bytes  stfld uint8[] valuetype Kiln.MemoryView`1<!T>::_bytes
    ldarg.0  ldarg offset  stfld int32 valuetype Kiln.MemoryView`1<!T>::_offset
    ldarg.0  ldarg order  stfld valuetype Kiln.Endian valuetype Kiln.MemoryView`1<!T>::_order
    ret
  }

  .method public instance !T get_Value()
  {
    ldarg.0  call instance uint8& valuetype Kiln.MemoryView`1<!T>::get_Start()
    call !!0 Unsafe::ReadUnaligned<!T>(uint8&)
    ldarg.0  ldfld valuetype Kiln.Endian valuetype Kiln.MemoryView`1<!T>::_order
    call !0 class Bytes`1<!T>::Convert(!0, valuetype Kiln.Endian)
    ret
  }

  .method public instance void set_Value(!T 'value')
  {
    ldarg.0  call instance uint8& valuetype Kiln.MemoryView`1<!T>::get_Start()
    ldarg 'value'  ldarg.0  ldfld valuetype Kiln.Endian valuetype Kiln.MemoryView`1<!T>::_order
    call !0 class Bytes`1<!T>::Convert(!0, valuetype Kiln.Endian)
    call void Unsafe::WriteUnaligned<!T>(uint8&, !!0)
    ret
  }

  .method private instance uint8& get_Start()
  {
    ldarg.0  ldfld uint8[] valuetype Kiln.MemoryView`1<!T>::_bytes
    call !!0& MemoryMarshal::GetArrayDataReference<uint8>(!!0[])
    ldarg.0  ldfld int32 valuetype Kiln.MemoryView`1<!T>::_offset
    call !!0& Unsafe::Add<uint8>(!!0&, int32)
    ret
  }
}
