// Values as plain bytes, in either order.

.typedef Kiln.Runtime.Bytes`1 as Bytes`1
.typedef Kiln.Runtime.TypeRecord as TypeRecord
.typedef [System.Runtime]System.ArgumentException as ArgumentException
.typedef [System.Runtime]System.ArgumentOutOfRangeException as ArgumentOutOfRangeException
.typedef [System.Runtime]System.Buffers.Binary.BinaryPrimitives as BinaryPrimitives
.typedef [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers as RuntimeHelpers
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.RuntimeTypeHandle as RuntimeTypeHandle
.typedef [System.Runtime]System.String as String
.typedef [System.Runtime]System.Type as Type

.class private abstract sealed Kiln.Runtime.Bytes`1<T>
{
  .method private static bool get_IsScalar()
  {
    ldtoken !T  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call instance bool Type::get_IsPrimitive()
    brtrue IsPrimitive
    ldtoken !T  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call instance bool Type::get_IsEnum()
    ret
  IsPrimitive:
    ldc.i4.1  ret
  }

  // That a T is nothing but its bytes, and can be stored in this order.
  .method public static void Require(valuetype Kiln.Endian order)
  {
    call bool RuntimeHelpers::IsReferenceOrContainsReferences<!T>()
    brfalse NotReferenceOrContainsReferences
    ldstr "holds references, so it cannot be read or written as bytes."
    call void class Bytes`1<!T>::Refuse(string)
  NotReferenceOrContainsReferences:
    ldarg order  ldc.i4.1 /* Big */  ble.un Valid
    ldstr "order"  newobj instance void ArgumentOutOfRangeException::.ctor(string)
    throw
  Valid:
    call bool class Bytes`1<!T>::get_IsScalar()
    brtrue Done
    ldarg order  ldc.i4.1 /* Big */  bne.un Done
    ldstr "is no number, so it has no byte order. Mark its fields with [ByteOrder], and pass "
        + "Endian.Little."
    call void class Bytes`1<!T>::Refuse(string)
  Done:
    ret
  }

  // That one instruction can move a T.
  .method public static void RequireWidth(int32 widestBytes)
  {
    sizeof !T  ldarg widestBytes  bgt AboveWidestBytes
    sizeof !T  sizeof !T  ldc.i4.1  sub  and  brfalse Done
  AboveWidestBytes:
    ldstr "has no size that a single access can have."
    call void class Bytes`1<!T>::Refuse(string)
  Done:
    ret
  }

  // To that order, or back from it.
  .method public static !T Convert(!T item, valuetype Kiln.Endian order)
  {
    call bool class Bytes`1<!T>::get_IsScalar()
    brfalse NotScalar
    ldarg order  brtrue HasOrder
  NotScalar:
    ldarg item  ret
  HasOrder:
    sizeof !T  ldc.i4.2  bne.un NotTwo
    ldarg item  call !!0 class Bytes`1<!T>::To<uint16>(!0)
    call uint16 BinaryPrimitives::ReverseEndianness(uint16)
    call !0 class Bytes`1<!T>::From<uint16>(!!0)
    ret
  NotTwo:
    sizeof !T  ldc.i4.4  bne.un Otherwise
    ldarg item  call !!0 class Bytes`1<!T>::To<uint32>(!0)
    call uint32 BinaryPrimitives::ReverseEndianness(uint32)
    call !0 class Bytes`1<!T>::From<uint32>(!!0)
    ret
  Otherwise:
    sizeof !T  ldc.i4.8  bne.un Done
    ldarg item  call !!0 class Bytes`1<!T>::To<uint64>(!0)
    call uint64 BinaryPrimitives::ReverseEndianness(uint64)
    call !0 class Bytes`1<!T>::From<uint64>(!!0)
    ret
  Done:
    ldarg item  ret
  }

  // TBits is the unsigned integer of T's size.
  .method public static !!TBits To<TBits>(!T item)
  {
    ldarga item  call !!1& Unsafe::As<!T, !!TBits>(!!0&)
    ldobj !!TBits  ret
  }

  .method public static !T From<TBits>(!!TBits bits)
  {
    ldarga bits  call !!1& Unsafe::As<!!TBits, !T>(!!0&)
    ldobj !T  ret
  }

  .method private static void Refuse(string reason) noinlining
  {
    ldstr "The type '"  call valuetype TypeRecord* TypeRecord::Of<!T>()
    call instance string TypeRecord::get_Name()
    ldstr "' "  ldarg reason  call string String::Concat(string, string, string, string)
    newobj instance void ArgumentException::.ctor(string)
    throw
  }
}
