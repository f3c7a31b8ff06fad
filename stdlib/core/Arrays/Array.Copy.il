// Copying and clearing elements.

.typedef System.Collections.ICollection as ICollection
.typedef System.Collections.IEnumerable as IEnumerable
.typedef System.Collections.IList as IList
.typedef System.Runtime.InteropServices.MemoryMarshal as MemoryMarshal
.typedef [Kiln]Kiln.Runtime.Helpers as Helpers
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord

.class public abstract System.Array
    implements System.ICloneable, IList, ICollection, IEnumerable
{
  .method public final newslot virtual instance void CopyTo(class System.Array 'array', int32 index)
  {
    ldarg 'array'  brfalse Valid
    ldarg 'array'  callvirt instance int32 System.Array::get_Rank()
    ldc.i4.1  beq Valid
    ldstr "Only single dimensional arrays are supported for the requested action."
    newobj instance void System.ArgumentException::.ctor(string)
    throw
  Valid:
    ldarg 'array'  ldstr "destinationArray"  call void System.Require::NotNull(object, string)
    ldarg.0  ldarg.0  ldc.i4.0  call instance int32 System.Array::GetLowerBound(int32)
    ldarg 'array'  ldarg index  ldarg.0  call instance int32 System.Array::get_Length()
    call void System.Array::Copy(class System.Array, int32, class System.Array, int32, int32)
    ret
  }

  .method public static void Copy(class System.Array sourceArray,
      class System.Array destinationArray, int64 length)
  {
    ldarg length  ldarg length  conv.i4  conv.i8  beq Valid
    ldstr "length"  ldstr "Arrays larger than 2GB are not supported."
    call void System.Require::ThrowOutOfRange(string, string)
  Valid:
    ldarg sourceArray  ldarg destinationArray  ldarg length  conv.i4
    call void System.Array::Copy(class System.Array, class System.Array, int32)
    ret
  }

  .method public static void Copy(class System.Array sourceArray,
      class System.Array destinationArray, int32 length)
  {
    ldarg sourceArray  ldstr "sourceArray"  call void System.Require::NotNull(object, string)
    ldarg destinationArray  ldstr "destinationArray"
    call void System.Require::NotNull(object, string)
    ldarg sourceArray  ldarg sourceArray  ldc.i4.0
    callvirt instance int32 System.Array::GetLowerBound(int32)
    ldarg destinationArray  ldarg destinationArray  ldc.i4.0
    callvirt instance int32 System.Array::GetLowerBound(int32)
    ldarg length
    call void System.Array::Copy(class System.Array, int32, class System.Array, int32, int32)
    ret
  }

  .method public static void Copy(class System.Array sourceArray, int32 sourceIndex,
      class System.Array destinationArray, int32 destinationIndex, int32 length) noinlining
  {
    ldarg sourceArray  ldstr "sourceArray"  call void System.Require::NotNull(object, string)
    ldarg destinationArray  ldstr "destinationArray"
    call void System.Require::NotNull(object, string)
    ldarg sourceArray  callvirt instance int32 System.Array::get_Rank()
    ldarg destinationArray  callvirt instance int32 System.Array::get_Rank()
    beq Valid
    ldstr "The specified arrays must have the same number of dimensions."
    newobj instance void System.RankException::.ctor(string)
    throw
  Valid:
    ldarg length  ldstr "length"  call void System.Require::NotNegative(int32, string)
    ldarg sourceArray  ldarg sourceIndex  ldstr "sourceIndex"
    callvirt instance int32 System.Array::OffsetOf(int32, string)
    starg sourceIndex
    ldarg destinationArray  ldarg destinationIndex  ldstr "destinationIndex"
    callvirt instance int32 System.Array::OffsetOf(int32, string)
    starg destinationIndex
    ldarg sourceIndex  ldarg length  add  ldarg sourceArray
    callvirt instance int32 System.Array::get_Length()
    ble.un Valid2
    ldstr "Source array was not long enough. Check the source index, length, and the array's "
        + "lower bounds."
    ldstr "sourceArray"  newobj instance void System.ArgumentException::.ctor(string, string)
    throw
  Valid2:
    ldarg destinationIndex  ldarg length  add  ldarg destinationArray
    callvirt instance int32 System.Array::get_Length()
    ble.un Valid3
    ldstr "Destination array was not long enough. Check the destination index, length, and the "
        + "array's lower bounds."
    ldstr "destinationArray"  newobj instance void System.ArgumentException::.ctor(string, string)
    throw
  Valid3:
    ldarg destinationArray  callvirt instance valuetype TypeRecord* System.Array::get_Element()
    ldarg sourceArray  callvirt instance valuetype TypeRecord* System.Array::get_Element()
    call bool System.Array::HoldsAsItIs(valuetype TypeRecord*, valuetype TypeRecord*)
    brfalse Otherwise
    ldarg sourceArray  ldarg sourceIndex  ldarg destinationArray  ldarg destinationIndex
    ldarg length
    call void System.Array::CopyElements(class System.Array, int32, class System.Array, int32,
        int32)
    ret
  Otherwise:
    ldarg sourceArray  ldarg sourceIndex  ldarg destinationArray  ldarg destinationIndex
    ldarg length
    call void System.Array::CopyConverting(class System.Array, int32, class System.Array, int32,
        int32)
    ret
  }

  .method public static void Clear(class System.Array 'array')
  {
    ldarg 'array'  ldstr "array"  call void System.Require::NotNull(object, string)
    ldarg 'array'  ldarg 'array'  ldc.i4.0
    callvirt instance int32 System.Array::GetLowerBound(int32)
    ldarg 'array'  callvirt instance int32 System.Array::get_Length()
    call void System.Array::Clear(class System.Array, int32, int32)
    ret
  }

  .method public static void Clear(class System.Array 'array', int32 index, int32 length)
  {
    .locals init (int32 offset)
    ldarg 'array'  ldstr "array"  call void System.Require::NotNull(object, string)
    ldarg index  ldarg 'array'  ldc.i4.0  callvirt instance int32 System.Array::GetLowerBound(int32)
    sub  stloc offset
    ldarg index  ldarg 'array'  ldc.i4.0  callvirt instance int32 System.Array::GetLowerBound(int32)
    blt Invalid
    ldloc offset  ldarg length  or  ldc.i4.0  blt Invalid
    ldloc offset  ldarg length  add  ldarg 'array'
    callvirt instance int32 System.Array::get_Length()
    ble.un Valid
  Invalid:
    call void Helpers::ThrowIndexOutOfRange()
  Valid:
    ldarg 'array'  ldloc offset  callvirt instance uint8& System.Array::At(int32)
    ldc.i4.0  ldarg length  conv.u  ldarg 'array'  call valuetype TypeRecord* TypeRecord::Of(object)
    call instance native uint TypeRecord::get_ElementBytes()
    mul  call void System.Buffer::Fill(uint8&, int32, native uint)
    ret
  }

  .method public static void Resize<T>(!!T[]& 'array', int32 newSize)
  {
    .locals init (!!T[] old, !!T[] resized)
    ldarg newSize  ldc.i4.0  bge Valid
    ldstr "newSize"  ldstr "Non-negative number required."
    call void System.Require::ThrowOutOfRange(string, string)
  Valid:
    ldarg 'array'  ldind.ref  stloc old
    ldloc old  brfalse Otherwise
    ldloc old  ldlen  conv.i4  ldarg newSize  bne.un Otherwise
    ret
  Otherwise:
    ldarg newSize  newarr !!T  stloc resized
    ldloc old  brfalse NoOld
    ldloc resized  call !!0& MemoryMarshal::GetArrayDataReference<!!T>(!!0[])
    ldloc old  call !!0& MemoryMarshal::GetArrayDataReference<!!T>(!!0[])
    ldloc old  ldlen  conv.i4  ldarg newSize  call int32 System.Math::Min(int32, int32)
    call void System.Buffer::Move<!!T>(!!0&, !!0&, int32)
  NoOld:
    ldarg 'array'  ldloc resized  stind.ref
    ret
  }

  .method private instance int32 OffsetOf(int32 index, string name)
  {
    ldarg index  ldarg.0  ldc.i4.0  call instance int32 System.Array::GetLowerBound(int32)
    bge Valid
    ldarg index  box int32  ldarg.0  ldc.i4.0
    call instance int32 System.Array::GetLowerBound(int32)
    box int32  ldarg name  call void System.Require::ThrowBelow(object, object, string)
  Valid:
    ldarg index  ldarg.0  ldc.i4.0  call instance int32 System.Array::GetLowerBound(int32)
    sub  ret
  }

  .method private static bool HoldsAsItIs(valuetype TypeRecord* target,
      valuetype TypeRecord* source)
  {
    ldarg source  ldarg target  bne.un NotTarget
    ldc.i4.1  ret
  NotTarget:
    ldarg source  call instance bool TypeRecord::get_IsValueType()
    brtrue IsValueType
    ldarg source  ldarg target
    call bool TypeRecord::IsAssignable(valuetype TypeRecord*, valuetype TypeRecord*)
    ret
  IsValueType:
    // Integers and enums that differ at most in their sign.
    ldarg source  call bool System.Boxing::IsInteger(valuetype TypeRecord*)
    brfalse No
    ldarg target  call bool System.Boxing::IsInteger(valuetype TypeRecord*)
    brfalse No
    ldarg source  ldfld uint32 TypeRecord::ValueBytes
    ldarg target  ldfld uint32 TypeRecord::ValueBytes
    ceq  ret
  No:
    ldc.i4.0  ret
  }

  // Boxes, unboxes, casts or widens each element.
  .method private static void CopyConverting(class System.Array source, int32 sourceOffset,
      class System.Array destination, int32 destinationOffset, int32 length)
  {
    .locals init (valuetype TypeRecord* from, valuetype TypeRecord* target, bool widens, int32 i,
        object item)
    ldarg source  callvirt instance valuetype TypeRecord* System.Array::get_Element()
    stloc from
    ldarg destination  callvirt instance valuetype TypeRecord* System.Array::get_Element()
    stloc target
    ldloc from  call instance bool TypeRecord::get_IsValueType()
    brfalse NotValueType
    ldloc target  call instance bool TypeRecord::get_IsValueType()
    br Join
  NotValueType:
    ldc.i4.0
  Join:
    stloc widens
    ldloc widens  brtrue Otherwise
    ldloc from  ldloc target
    call bool System.Array::MayConvert(valuetype TypeRecord*, valuetype TypeRecord*)
    ldc.i4.0  ceq  br Join2
  Otherwise:
    ldloc from  ldloc target
    call bool System.Boxing::Widens(valuetype TypeRecord*, valuetype TypeRecord*)
    ldc.i4.0  ceq
  Join2:
    brfalse Valid
    ldstr "Source array type cannot be assigned to destination array type."
    newobj instance void System.ArrayTypeMismatchException::.ctor(string)
    throw
  Valid:
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldarg source  ldarg sourceOffset  ldloc i  add
    callvirt instance object System.Array::Load(int32)
    stloc item
    ldloc item  brfalse Valid2
    ldloc target  call instance bool TypeRecord::get_IsValueType()
    brtrue Valid2
    ldloc item  ldloc target  call bool TypeRecord::IsInstance(object, valuetype TypeRecord*)
    brtrue Valid2
    ldloc item  ldloc target  call void Helpers::ThrowInvalidCast(object, native int)
  Valid2:
    ldloc widens  brtrue Otherwise2
    ldloc target  call instance bool TypeRecord::get_IsValueType()
    brfalse Otherwise2
    ldloc target  call instance bool TypeRecord::get_IsNullable()
    brtrue Otherwise2
    ldloc item  ldloc target  call bool TypeRecord::IsInstance(object, valuetype TypeRecord*)
    br Join3
  Otherwise2:
    ldc.i4.1
  Join3:
    brfalse Invalid
    ldloc target  ldarg destination  ldarg destinationOffset  ldloc i  add
    callvirt instance uint8& System.Array::At(int32)
    ldloc item  call bool System.Boxing::TryStore(valuetype TypeRecord*, uint8&, object)
    brtrue Valid3
  Invalid:
    ldstr "At least one element in the source array could not be cast down to the destination "
        + "array type."
    newobj instance void System.InvalidCastException::.ctor(string)
    throw
  Valid3:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg length  blt Loop
    ret
  }

  .method private static bool MayConvert(valuetype TypeRecord* from, valuetype TypeRecord* target)
  {
    ldarg from  ldarg target
    call bool TypeRecord::IsAssignable(valuetype TypeRecord*, valuetype TypeRecord*)
    brtrue Yes
    ldarg target  ldarg from
    call bool TypeRecord::IsAssignable(valuetype TypeRecord*, valuetype TypeRecord*)
    brtrue Yes
    ldarg from  call instance bool TypeRecord::get_IsValueType()
    brtrue No
    ldarg target  call instance bool TypeRecord::get_IsValueType()
    brtrue No
    ldarg from  call instance bool TypeRecord::get_IsInterface()
    brtrue IsInterface
    ldarg target  call instance bool TypeRecord::get_IsInterface()
    ret
  IsInterface:
    ldc.i4.1  ret
  No:
    ldc.i4.0  ret
  Yes:
    ldc.i4.1  ret
  }

  .method private static pinvokeimpl("kiln:leaf" as "kiln_array_copy")
      void CopyElements(class System.Array source, int32 sourceOffset,
          class System.Array destination, int32 destinationOffset, int32 count) {}
}
