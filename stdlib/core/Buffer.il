// Bulk copies.

.typedef System.Runtime.CompilerServices.RuntimeHelpers as RuntimeHelpers
.typedef System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord

.class public abstract sealed System.Buffer
{
  .method public static int32 ByteLength(class System.Array 'array')
  {
    ldarg 'array'  ldstr "array"
    call native uint System.Buffer::PrimitiveBytes(class System.Array, string)
    conv.ovf.i4.un  ret
  }

  .method public static void BlockCopy(class System.Array src, int32 srcOffset,
      class System.Array dst, int32 dstOffset, int32 count)
  {
    .locals init (native uint sourceBytes, native uint destinationBytes)
    ldarg src  ldstr "src"  call void System.Require::NotNull(object, string)
    ldarg dst  ldstr "dst"  call void System.Require::NotNull(object, string)
    ldarg src  ldstr "src"
    call native uint System.Buffer::PrimitiveBytes(class System.Array, string)
    stloc sourceBytes
    ldarg dst  ldstr "dst"
    call native uint System.Buffer::PrimitiveBytes(class System.Array, string)
    stloc destinationBytes
    ldarg srcOffset  ldstr "srcOffset"  call void System.Require::NotNegative(int32, string)
    ldarg dstOffset  ldstr "dstOffset"  call void System.Require::NotNegative(int32, string)
    ldarg count  ldstr "count"  call void System.Require::NotNegative(int32, string)
    ldarg srcOffset  ldarg count  add  conv.u  ldloc sourceBytes  bgt.un Invalid
    ldarg dstOffset  ldarg count  add  conv.u  ldloc destinationBytes  ble.un Valid
  Invalid:
    call void System.Require::ThrowOffsetAndLength()
  Valid:
    ldarg dst  callvirt instance uint8& System.Array::get_Data()
    ldarg dstOffset  call !!0& Unsafe::Add<uint8>(!!0&, int32)
    ldarg src  callvirt instance uint8& System.Array::get_Data()
    ldarg srcOffset  call !!0& Unsafe::Add<uint8>(!!0&, int32)
    ldarg count  conv.i  call void System.Buffer::Move(uint8&, uint8&, native uint)
    ret
  }

  .method public static void MemoryCopy(void* source, void* destination,
      int64 destinationSizeInBytes, int64 sourceBytesToCopy)
  {
    ldarg sourceBytesToCopy  ldarg destinationSizeInBytes  ble Valid
    ldstr "sourceBytesToCopy"  call void System.Require::ThrowOutOfRange(string)
  Valid:
    ldarg destination  ldarg source  ldarg sourceBytesToCopy  conv.ovf.u
    call void System.Buffer::Move(uint8&, uint8&, native uint)
    ret
  }

  // The ranges may overlap.
  .method assembly static void Move<T>(!!T& destination, !!T& source, int32 count)
  {
    .locals init (native uint byteCount)
    ldarg count  conv.u  sizeof !!T  conv.i  mul  stloc byteCount
    call bool RuntimeHelpers::IsReferenceOrContainsReferences<!!T>()
    brfalse NotReferenceOrContainsReferences
    ldarg destination  call !!1& Unsafe::As<!!T, uint8>(!!0&)
    ldarg source  call !!1& Unsafe::As<!!T, uint8>(!!0&)
    ldloc byteCount  call void System.Buffer::MoveReferences(uint8&, uint8&, native uint)
    ret
  NotReferenceOrContainsReferences:
    ldarg destination  call !!1& Unsafe::As<!!T, uint8>(!!0&)
    ldarg source  call !!1& Unsafe::As<!!T, uint8>(!!0&)
    ldloc byteCount  call void System.Buffer::Move(uint8&, uint8&, native uint)
    ret
  }

  .method private static native uint PrimitiveBytes(class System.Array 'array', string name)
  {
    .locals init (valuetype TypeRecord* element)
    ldarg 'array'  ldarg name  call void System.Require::NotNull(object, string)
    ldarg 'array'  call valuetype TypeRecord* TypeRecord::Of(object)
    ldfld valuetype TypeRecord* TypeRecord::Element
    stloc element
    ldloc element  call instance bool TypeRecord::get_IsPrimitive()
    brtrue Valid
    ldloc element  call instance bool TypeRecord::get_IsEnum()
    brtrue Valid
    ldstr "Object must be an array of primitives."
    ldarg name  newobj instance void System.ArgumentException::.ctor(string, string)
    throw
  Valid:
    ldarg 'array'  callvirt instance int32 System.Array::get_Length()
    conv.i  ldloc element  ldfld uint32 TypeRecord::ValueBytes
    conv.u  mul  ret
  }

  .method assembly static pinvokeimpl("kiln:leaf" as "memmove")
      void Move(uint8& destination, uint8& source, native uint byteCount) {}

  .method assembly static pinvokeimpl("kiln:leaf" as "kiln_gc_move_range")
      void MoveReferences(uint8& destination, uint8& source, native uint byteCount) {}

  .method assembly static pinvokeimpl("kiln:leaf" as "memset")
      void Fill(uint8& destination, int32 filler, native uint byteCount) {}

  .method assembly static pinvokeimpl("kiln:leaf" as "memcmp")
      int32 Compare(uint8& left, uint8& right, native uint byteCount) {}
}
