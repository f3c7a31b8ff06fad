// The shape of an array, and its elements as objects. After the length, a rectangular array holds
// a length for each dimension, then as many lower bounds.

.typedef System.Collections.ICollection as ICollection
.typedef System.Collections.IEnumerable as IEnumerable
.typedef System.Collections.IEnumerator as IEnumerator
.typedef System.Collections.IList as IList
.typedef System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [Kiln]Kiln.Runtime.Helpers as Helpers
.typedef [Kiln]Kiln.Runtime.Intrinsics as Intrinsics
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord

.class public abstract System.Array
    implements System.ICloneable, IList, ICollection, IEnumerable
{
  .method family specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void System.Object::.ctor()
    ret
  }

  .method public static int32 get_MaxLength()
  {
    ldc.i4 0x7FFFFFC7  ret
  }

  .method public instance int32 get_Length() internalcall {}

  .method public instance int64 get_LongLength()
  {
    ldarg.0  call instance int32 System.Array::get_Length()
    conv.i8  ret
  }

  .method public instance int32 get_Rank()
  {
    ldarg.0  call instance int32 System.Array::get_BoundsCount()
    ldc.i4.1  call int32 System.Math::Max(int32, int32)
    ret
  }

  .method public instance int32 GetLength(int32 dimension)
  {
    ldarg.0  ldarg dimension  call instance void System.Array::RequireDimension(int32)
    ldarg.0  call instance int32 System.Array::get_BoundsCount()
    brfalse NoBoundsCount
    ldarg.0  call instance int32& System.Array::get_Bounds()
    ldarg dimension  call !!0& Unsafe::Add<int32>(!!0&, int32)
    ldind.i4  ret
  NoBoundsCount:
    ldarg.0  call instance int32 System.Array::get_Length()
    ret
  }

  .method public instance int64 GetLongLength(int32 dimension)
  {
    ldarg.0  ldarg dimension  call instance int32 System.Array::GetLength(int32)
    conv.i8  ret
  }

  .method public instance int32 GetLowerBound(int32 dimension)
  {
    ldarg.0  ldarg dimension  call instance void System.Array::RequireDimension(int32)
    ldarg.0  call instance int32 System.Array::get_BoundsCount()
    brfalse NoBoundsCount
    ldarg.0  call instance int32& System.Array::get_Bounds()
    ldarg.0  call instance int32 System.Array::get_BoundsCount()
    ldarg dimension  add  call !!0& Unsafe::Add<int32>(!!0&, int32)
    ldind.i4  ret
  NoBoundsCount:
    ldc.i4.0  ret
  }

  .method public instance int32 GetUpperBound(int32 dimension)
  {
    ldarg.0  ldarg dimension  call instance int32 System.Array::GetLowerBound(int32)
    ldarg.0  ldarg dimension  call instance int32 System.Array::GetLength(int32)
    add  ldc.i4.1  sub  ret
  }

  .method public final newslot virtual instance object Clone()
  {
    ldarg.0  call instance object System.Object::MemberwiseClone()
    ret
  }

  .method public static !!T[] Empty<T>()
  {
    ldsfld !0[] class System.EmptyArray`1<!!T>::Value
    ret
  }

  .method public instance object GetValue(int32 index)
  {
    ldarg.0  ldarg.0  ldarg index  call instance int32 System.Array::Locate(int32)
    call instance object System.Array::Load(int32)
    ret
  }

  .method public instance object GetValue(int32 index1, int32 index2)
  {
    ldarg.0  ldarg.0  ldarg index1  ldarg index2
    call instance int32 System.Array::Locate(int32, int32)
    call instance object System.Array::Load(int32)
    ret
  }

  .method public instance object GetValue(int32 index1, int32 index2, int32 index3)
  {
    ldarg.0  ldarg.0  ldarg index1  ldarg index2  ldarg index3
    call instance int32 System.Array::Locate(int32, int32, int32)
    call instance object System.Array::Load(int32)
    ret
  }

  .method public instance object GetValue(int32[] indices)
  {
    ldarg.0  ldarg.0  ldarg indices  call instance int32 System.Array::Locate(int32[])
    call instance object System.Array::Load(int32)
    ret
  }

  .method public instance void SetValue(object 'value', int32 index)
  {
    ldarg.0  ldarg.0  ldarg index  call instance int32 System.Array::Locate(int32)
    ldarg 'value'  call instance void System.Array::Store(int32, object)
    ret
  }

  .method public instance void SetValue(object 'value', int32 index1, int32 index2)
  {
    ldarg.0  ldarg.0  ldarg index1  ldarg index2
    call instance int32 System.Array::Locate(int32, int32)
    ldarg 'value'  call instance void System.Array::Store(int32, object)
    ret
  }

  .method public instance void SetValue(object 'value', int32 index1, int32 index2, int32 index3)
  {
    ldarg.0  ldarg.0  ldarg index1  ldarg index2  ldarg index3
    call instance int32 System.Array::Locate(int32, int32, int32)
    ldarg 'value'  call instance void System.Array::Store(int32, object)
    ret
  }

  .method public instance void SetValue(object 'value', int32[] indices)
  {
    ldarg.0  ldarg.0  ldarg indices  call instance int32 System.Array::Locate(int32[])
    ldarg 'value'  call instance void System.Array::Store(int32, object)
    ret
  }

  .method public final newslot virtual instance class IEnumerator GetEnumerator()
  {
    ldarg.0  newobj instance void System.ArrayEnumerator::.ctor(class System.Array)
    ret
  }

  .method public final newslot virtual instance bool get_IsFixedSize()
  {
    ldc.i4.1  ret
  }

  .method public final newslot virtual instance bool get_IsReadOnly()
  {
    ldc.i4.0  ret
  }

  .method public final newslot virtual instance bool get_IsSynchronized()
  {
    ldc.i4.0  ret
  }

  .method public final newslot virtual instance object get_SyncRoot()
  {
    ldarg.0  ret
  }

  .method private final newslot virtual instance int32 ICollection.get_Count()
  {
    .override method instance int32 ICollection::get_Count()
    ldarg.0  call instance int32 System.Array::get_Length()
    ret
  }

  .method private final newslot virtual instance object IList.get_Item(int32 index)
  {
    .override method instance object IList::get_Item(int32)
    ldarg.0  ldarg index  call instance object System.Array::GetValue(int32)
    ret
  }

  .method private final newslot virtual instance void IList.set_Item(int32 index, object 'value')
  {
    .override method instance void IList::set_Item(int32, object)
    ldarg.0  ldarg 'value'  ldarg index  call instance void System.Array::SetValue(object, int32)
    ret
  }

  .method private final newslot virtual instance int32 IList.IndexOf(object 'value')
  {
    .override method instance int32 IList::IndexOf(object)
    ldarg.0  ldarg 'value'  call int32 System.Array::IndexOf(class System.Array, object)
    ret
  }

  .method private final newslot virtual instance bool IList.Contains(object 'value')
  {
    .override method instance bool IList::Contains(object)
    ldarg.0  ldarg 'value'  call int32 System.Array::IndexOf(class System.Array, object)
    ldarg.0  ldc.i4.0  call instance int32 System.Array::GetLowerBound(int32)
    clt  ldc.i4.0  ceq  ret
  }

  .method private final newslot virtual instance void IList.Clear()
  {
    .override method instance void IList::Clear()
    ldarg.0  call void System.Array::Clear(class System.Array)
    ret
  }

  .method private final newslot virtual instance int32 IList.Add(object 'value')
  {
    .override method instance int32 IList::Add(object)
    call class System.Exception System.Array::FixedSize()
    throw
  }

  .method private final newslot virtual instance void IList.Insert(int32 index, object 'value')
  {
    .override method instance void IList::Insert(int32, object)
    call class System.Exception System.Array::FixedSize()
    throw
  }

  .method private final newslot virtual instance void IList.Remove(object 'value')
  {
    .override method instance void IList::Remove(object)
    call class System.Exception System.Array::FixedSize()
    throw
  }

  .method private final newslot virtual instance void IList.RemoveAt(int32 index)
  {
    .override method instance void IList::RemoveAt(int32)
    call class System.Exception System.Array::FixedSize()
    throw
  }

  .method assembly static class System.Exception FixedSize()
  {
    ldstr "Collection was of a fixed size."
    newobj instance void System.NotSupportedException::.ctor(string)
    ret
  }

  // An offset counts elements from the first, whatever the shape.
  .method assembly instance object Load(int32 offset)
  {
    call void Intrinsics::BoxesByType()
    ldarg.0  call instance valuetype TypeRecord* System.Array::get_Element()
    ldarg.0  ldarg offset  call instance uint8& System.Array::At(int32)
    call object System.Boxing::Load(valuetype TypeRecord*, uint8&)
    ret
  }

  .method private instance void Store(int32 offset, object 'value')
  {
    ldarg.0  call instance valuetype TypeRecord* System.Array::get_Element()
    ldarg.0  ldarg offset  call instance uint8& System.Array::At(int32)
    ldarg 'value'  call bool System.Boxing::TryStore(valuetype TypeRecord*, uint8&, object)
    brfalse Otherwise
    ret
  Otherwise:
    ldarg.0  call instance valuetype TypeRecord* System.Array::get_Element()
    call instance bool TypeRecord::get_IsPrimitive()
    brfalse Valid
    ldarg 'value'  call valuetype TypeRecord* TypeRecord::Of(object)
    call instance bool TypeRecord::get_IsPrimitive()
    ldarg 'value'  call valuetype TypeRecord* TypeRecord::Of(object)
    call instance bool TypeRecord::get_IsEnum()
    or  brfalse Valid
    ldstr "Cannot widen from source type to target type either because the source type is a not a "
        + "primitive type or the conversion cannot be accomplished."
    newobj instance void System.ArgumentException::.ctor(string)
    throw
  Valid:
    ldstr "Object cannot be stored in an array of this type."
    newobj instance void System.InvalidCastException::.ctor(string)
    throw
  }

  .method private instance int32 Locate(int32 index)
  {
    ldarg.0  call instance int32 System.Array::get_Rank()
    ldc.i4.1  beq Valid
    ldstr "Array was not a one-dimensional array."
    newobj instance void System.ArgumentException::.ctor(string)
    throw
  Valid:
    ldarg.0  ldc.i4.0  ldc.i4.0  ldarg index
    call instance int32 System.Array::Step(int32, int32, int32)
    ret
  }

  .method private instance int32 Locate(int32 first, int32 second)
  {
    ldarg.0  call instance int32 System.Array::get_Rank()
    ldc.i4.2  beq Valid
    ldstr "Array was not a two-dimensional array."
    newobj instance void System.ArgumentException::.ctor(string)
    throw
  Valid:
    ldarg.0  ldarg.0  ldc.i4.0  ldc.i4.0  ldarg first
    call instance int32 System.Array::Step(int32, int32, int32)
    ldc.i4.1  ldarg second  call instance int32 System.Array::Step(int32, int32, int32)
    ret
  }

  .method private instance int32 Locate(int32 first, int32 second, int32 third)
  {
    ldarg.0  call instance int32 System.Array::get_Rank()
    ldc.i4.3  beq Valid
    ldstr "Array was not a three-dimensional array."
    newobj instance void System.ArgumentException::.ctor(string)
    throw
  Valid:
    ldarg.0  ldarg.0  ldarg.0  ldc.i4.0  ldc.i4.0  ldarg first
    call instance int32 System.Array::Step(int32, int32, int32)
    ldc.i4.1  ldarg second  call instance int32 System.Array::Step(int32, int32, int32)
    ldc.i4.2  ldarg third  call instance int32 System.Array::Step(int32, int32, int32)
    ret
  }

  .method private instance int32 Locate(int32[] indices)
  {
    .locals init (int32 offset, int32 i)
    ldarg indices  ldstr "indices"  call void System.Require::NotNull(object, string)
    ldarg indices  ldlen  conv.i4  ldarg.0  call instance int32 System.Array::get_Rank()
    beq Valid
    ldstr "Indices length does not match the array rank."
    newobj instance void System.ArgumentException::.ctor(string)
    throw
  Valid:
    ldc.i4.0  stloc offset
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldarg.0  ldloc offset  ldloc i  ldarg indices  ldloc i  ldelem.i4
    call instance int32 System.Array::Step(int32, int32, int32)
    stloc offset
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg indices  ldlen  conv.i4  blt Loop
    ldloc offset  ret
  }

  .method private instance int32 Step(int32 offset, int32 dimension, int32 index)
  {
    ldarg index  ldarg.0  ldarg dimension  call instance int32 System.Array::GetLowerBound(int32)
    sub  starg index
    ldarg index  ldarg.0  ldarg dimension  call instance int32 System.Array::GetLength(int32)
    blt.un Valid
    call void Helpers::ThrowIndexOutOfRange()
  Valid:
    ldarg offset  ldarg.0  ldarg dimension  call instance int32 System.Array::GetLength(int32)
    mul  ldarg index  add  ret
  }

  .method private instance void RequireDimension(int32 dimension)
  {
    ldarg dimension  ldarg.0  call instance int32 System.Array::get_Rank()
    blt.un Valid
    call void System.Array::ThrowBadDimension()
  Valid:
    ret
  }

  .method private static void ThrowBadDimension() noinlining
  {
    ldstr "Array does not have that many dimensions."
    newobj instance void System.IndexOutOfRangeException::.ctor(string)
    throw
  }

  .method private instance valuetype TypeRecord* get_Element()
  {
    ldarg.0  call valuetype TypeRecord* TypeRecord::Of(object)
    ldfld valuetype TypeRecord* TypeRecord::Element
    ret
  }

  .method private instance int32 get_BoundsCount()
  {
    ldarg.0  call valuetype TypeRecord* TypeRecord::Of(object)
    ldfld uint8 TypeRecord::Rank
    ret
  }

  .method private instance int32& get_Bounds()
  {
    ldarg.0  call uint8& Intrinsics::RawData(object)
    sizeof native int  call !!0& Unsafe::Add<uint8>(!!0&, int32)
    call !!1& Unsafe::As<uint8, int32>(!!0&)
    ret
  }

  .method assembly instance uint8& get_Data()
  {
    ldarg.0  call instance int32& System.Array::get_Bounds()
    ldc.i4.2  ldarg.0  call instance int32 System.Array::get_BoundsCount()
    mul  call !!0& Unsafe::Add<int32>(!!0&, int32)
    call !!1& Unsafe::As<int32, uint8>(!!0&)
    ret
  }

  .method private instance uint8& At(int32 offset)
  {
    ldarg.0  call instance uint8& System.Array::get_Data()
    ldarg offset  conv.u  ldarg.0  call valuetype TypeRecord* TypeRecord::Of(object)
    call instance native uint TypeRecord::get_ElementBytes()
    mul  call !!0& Unsafe::Add<uint8>(!!0&, native uint)
    ret
  }
}

.class private abstract sealed beforefieldinit System.EmptyArray`1<T>
{
  .field public static initonly !T[] Value

  .method private static specialname rtspecialname void .cctor()
  {
    ldc.i4.0  newarr !T  stsfld !0[] class System.EmptyArray`1<!T>::Value
    ret
  }
}
