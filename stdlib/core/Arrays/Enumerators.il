// The interfaces of arrays.

.typedef System.Collections.Generic.IEnumerator`1 as IEnumerator`1
.typedef System.Collections.IEnumerator as IEnumerator
.typedef System.Runtime.CompilerServices.Unsafe as Unsafe

// A T[] implements the generic collection interfaces by these methods, in which `this` is the array.
.class private sealed System.SZArrayHelper
{
  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void System.Object::.ctor()
    ret
  }

  .method assembly instance class IEnumerator`1<!!T> GetEnumerator<T>()
  {
    ldarg.0  call !!0 Unsafe::As<!!T[]>(object)
    newobj instance void class System.VectorEnumerator`1<!!T>::.ctor(!0[])
    ret
  }

  .method assembly instance int32 get_Count<T>()
  {
    ldarg.0  call !!0 Unsafe::As<!!T[]>(object)
    ldlen  conv.i4  ret
  }

  .method assembly instance bool get_IsReadOnly<T>()
  {
    ldc.i4.1  ret
  }

  .method assembly instance !!T get_Item<T>(int32 index)
  {
    ldarg index  ldarg.0  call instance int32 System.SZArrayHelper::get_Count<!!T>()
    call void System.Require::Index(int32, int32)
    ldarg.0  call !!0 Unsafe::As<!!T[]>(object)
    ldarg index  ldelem !!T  ret
  }

  .method assembly instance void set_Item<T>(int32 index, !!T item)
  {
    ldarg index  ldarg.0  call instance int32 System.SZArrayHelper::get_Count<!!T>()
    call void System.Require::Index(int32, int32)
    ldarg.0  call !!0 Unsafe::As<!!T[]>(object)
    ldarg index  ldarg item  stelem !!T
    ret
  }

  .method assembly instance int32 IndexOf<T>(!!T item)
  {
    ldarg.0  call !!0 Unsafe::As<!!T[]>(object)
    ldarg item  call int32 System.Array::IndexOf<!!T>(!!0[], !!0)
    ret
  }

  .method assembly instance bool Contains<T>(!!T item)
  {
    ldarg.0  ldarg item  call instance int32 System.SZArrayHelper::IndexOf<!!T>(!!0)
    ldc.i4.0  clt  ldc.i4.0  ceq  ret
  }

  .method assembly instance void CopyTo<T>(!!T[] destination, int32 index)
  {
    ldarg.0  call !!0 Unsafe::As<!!T[]>(object)
    ldc.i4.0  ldarg destination  ldarg index  ldarg.0
    call instance int32 System.SZArrayHelper::get_Count<!!T>()
    call void System.Array::Copy(class System.Array, int32, class System.Array, int32, int32)
    ret
  }

  .method assembly instance void Clear<T>()
  {
    ldstr "Collection is read-only."
    newobj instance void System.NotSupportedException::.ctor(string)
    throw
  }

  .method assembly instance void Add<T>(!!T item)
  {
    call class System.Exception System.Array::FixedSize()
    throw
  }

  .method assembly instance void Insert<T>(int32 index, !!T item)
  {
    call class System.Exception System.Array::FixedSize()
    throw
  }

  .method assembly instance bool Remove<T>(!!T item)
  {
    call class System.Exception System.Array::FixedSize()
    throw
  }

  .method assembly instance void RemoveAt<T>(int32 index)
  {
    call class System.Exception System.Array::FixedSize()
    throw
  }
}

// A position among `length` elements, which starts before the first.
.class private abstract System.Enumeration
{
  .field private int32 _length
  .field family int32 _index

  .method family specialname rtspecialname instance void .ctor(int32 length)
  {
    ldarg.0  ldarg length  stfld int32 System.Enumeration::_length
    ldarg.0  ldc.i4.m1  stfld int32 System.Enumeration::_index
    ldarg.0  call instance void System.Object::.ctor()
    ret
  }

  .method public final newslot virtual instance bool MoveNext()
  {
    ldarg.0  ldfld int32 System.Enumeration::_index
    ldarg.0  ldfld int32 System.Enumeration::_length
    bge AtLeastLength
    ldarg.0  ldarg.0  ldfld int32 System.Enumeration::_index
    ldc.i4.1  add  stfld int32 System.Enumeration::_index
  AtLeastLength:
    ldarg.0  ldfld int32 System.Enumeration::_index
    ldarg.0  ldfld int32 System.Enumeration::_length
    clt  ret
  }

  .method public final newslot virtual instance void Reset()
  {
    ldarg.0  ldc.i4.m1  stfld int32 System.Enumeration::_index
    ret
  }

  .method public final newslot virtual instance void Dispose()
  {
    ret
  }

  .method family instance int32 get_Index()
  {
    ldarg.0  ldfld int32 System.Enumeration::_index
    ldarg.0  ldfld int32 System.Enumeration::_length
    call void System.Enumeration::RequireCurrent(int32, int32)
    ldarg.0  ldfld int32 System.Enumeration::_index
    ret
  }

  .method public static void RequireCurrent(int32 index, int32 count)
  {
    ldarg index  ldarg count  blt.un Valid
    ldarg index  ldc.i4.0  blt Invalid
    ldstr "Enumeration already finished."
    br Join
  Invalid:
    ldstr "Enumeration has not started. Call MoveNext."
  Join:
    call void System.Require::ThrowInvalidOperation(string)
  Valid:
    ret
  }
}

.class private sealed System.VectorEnumerator`1<T> extends System.Enumeration
    implements class IEnumerator`1<!T>, System.IDisposable, IEnumerator
{
  .field private !T[] _items

  .method public specialname rtspecialname instance void .ctor(!T[] items)
  {
    ldarg.0  ldarg items  stfld !0[] class System.VectorEnumerator`1<!T>::_items
    ldarg.0  ldarg.0  ldfld !0[] class System.VectorEnumerator`1<!T>::_items
    ldlen  conv.i4  call instance void System.Enumeration::.ctor(int32)
    ret
  }

  .method public final newslot virtual instance !T get_Current()
  {
    ldarg.0  ldfld !0[] class System.VectorEnumerator`1<!T>::_items
    ldarg.0  call instance int32 System.Enumeration::get_Index()
    ldelem !T  ret
  }

  .method private final newslot virtual instance object IEnumerator.get_Current()
  {
    .override method instance object IEnumerator::get_Current()
    ldarg.0  call instance !0 class System.VectorEnumerator`1<!T>::get_Current()
    box !T  ret
  }
}

.class private sealed System.ArrayEnumerator extends System.Enumeration
    implements IEnumerator
{
  .field private class System.Array _items

  .method public specialname rtspecialname instance void .ctor(class System.Array items)
  {
    ldarg.0  ldarg items  stfld class System.Array System.ArrayEnumerator::_items
    ldarg.0  ldarg.0  ldfld class System.Array System.ArrayEnumerator::_items
    callvirt instance int32 System.Array::get_Length()
    call instance void System.Enumeration::.ctor(int32)
    ret
  }

  .method public final newslot virtual instance object get_Current()
  {
    ldarg.0  ldfld class System.Array System.ArrayEnumerator::_items
    ldarg.0  call instance int32 System.Enumeration::get_Index()
    callvirt instance object System.Array::Load(int32)
    ret
  }
}
