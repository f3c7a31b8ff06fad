// Searching, filling and ordering elements.

.typedef System.Collections.Generic.IComparer`1 as IComparer`1
.typedef System.Collections.ICollection as ICollection
.typedef System.Collections.IEnumerable as IEnumerable
.typedef System.Collections.IList as IList
.typedef System.Runtime.InteropServices.MemoryMarshal as MemoryMarshal

.class public abstract System.Array
    implements System.ICloneable, IList, ICollection, IEnumerable
{
  .method public static int32 IndexOf(class System.Array 'array', object 'value')
  {
    .locals init (int32 i)
    ldarg 'array'  ldstr "array"  call void System.Require::NotNull(object, string)
    ldarg 'array'  callvirt instance int32 System.Array::get_Rank()
    ldc.i4.1  beq Valid
    ldstr "Only single dimension arrays are supported here."
    newobj instance void System.RankException::.ctor(string)
    throw
  Valid:
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldarg 'array'  ldloc i  callvirt instance object System.Array::Load(int32)
    ldarg 'value'  call bool System.Object::Equals(object, object)
    brfalse Otherwise
    ldarg 'array'  ldc.i4.0  callvirt instance int32 System.Array::GetLowerBound(int32)
    ldloc i  add  ret
  Otherwise:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg 'array'  callvirt instance int32 System.Array::get_Length()
    blt Loop
    ldarg 'array'  ldc.i4.0  callvirt instance int32 System.Array::GetLowerBound(int32)
    ldc.i4.1  sub  ret
  }

  .method public static int32 IndexOf<T>(!!T[] 'array', !!T 'value')
  {
    ldarg 'array'  ldarg 'value'  ldc.i4.0  call int32 System.Array::IndexOf<!!T>(!!0[], !!0, int32)
    ret
  }

  .method public static int32 IndexOf<T>(!!T[] 'array', !!T 'value', int32 startIndex)
  {
    .locals init (valuetype System.Span`1<!!T> span)
    ldarg 'array'  ldarg 'value'  ldarg startIndex  ldarg 'array'
    call valuetype System.Span`1<!!0> System.Array::All<!!T>(!!0[])
    stloc span
    ldloca span  call instance int32 valuetype System.Span`1<!!T>::get_Length()
    ldarg startIndex  sub  call int32 System.Array::IndexOf<!!T>(!!0[], !!0, int32, int32)
    ret
  }

  .method public static int32 IndexOf<T>(!!T[] 'array', !!T 'value', int32 startIndex, int32 count)
  {
    .locals init (int32 found, valuetype System.Span`1<!!T> span)
    ldarg startIndex  ldarg count  ldarg 'array'
    call valuetype System.Span`1<!!0> System.Array::All<!!T>(!!0[])
    stloc span
    ldloca span  call instance int32 valuetype System.Span`1<!!T>::get_Length()
    call void System.Require::SearchRange(int32, int32, int32)
    ldarg 'array'  call valuetype System.Span`1<!!0> System.Array::All<!!T>(!!0[])
    stloc span
    ldloca span  ldarg startIndex  ldarg count
    call instance valuetype System.Span`1<!0> valuetype System.Span`1<!!T>::Slice(int32, int32)
    call valuetype System.ReadOnlySpan`1<!0> valuetype System.Span`1<!!T>::op_Implicit(
        valuetype System.Span`1<!0>)
    ldarg 'value'
    call int32 System.MemoryExtensions::IndexOf<!!T>(valuetype System.ReadOnlySpan`1<!!0>, !!0)
    stloc found
    ldloc found  ldc.i4.0  blt Negative
    ldarg startIndex  ldloc found  add  ret
  Negative:
    ldloc found  ret
  }

  .method public static int32 LastIndexOf<T>(!!T[] 'array', !!T 'value')
  {
    ldarg 'array'  call valuetype System.Span`1<!!0> System.Array::All<!!T>(!!0[])
    call valuetype System.ReadOnlySpan`1<!0> valuetype System.Span`1<!!T>::op_Implicit(
        valuetype System.Span`1<!0>)
    ldarg 'value'
    call int32 System.MemoryExtensions::LastIndexOf<!!T>(valuetype System.ReadOnlySpan`1<!!0>, !!0)
    ret
  }

  .method public static int32 FindIndex<T>(!!T[] 'array', class System.Predicate`1<!!T> match)
  {
    .locals init (int32 i)
    ldarg 'array'  ldstr "array"  call void System.Require::NotNull(object, string)
    ldarg match  ldstr "match"  call void System.Require::NotNull(object, string)
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldarg match  ldarg 'array'  ldloc i  ldelem !!T
    callvirt instance bool class System.Predicate`1<!!T>::Invoke(!0)
    brfalse Otherwise
    ldloc i  ret
  Otherwise:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg 'array'  ldlen  conv.i4  blt Loop
    ldc.i4.m1  ret
  }

  .method public static !!T Find<T>(!!T[] 'array', class System.Predicate`1<!!T> match)
  {
    .locals init (int32 index, !!T result)
    ldarg 'array'  ldarg match
    call int32 System.Array::FindIndex<!!T>(!!0[], class System.Predicate`1<!!0>)
    stloc index
    ldloc index  ldc.i4.0  blt Negative
    ldarg 'array'  ldloc index  ldelem !!T  ret
  Negative:
    ldloca result  initobj !!T  ldloc result  ret
  }

  .method public static bool Exists<T>(!!T[] 'array', class System.Predicate`1<!!T> match)
  {
    ldarg 'array'  ldarg match
    call int32 System.Array::FindIndex<!!T>(!!0[], class System.Predicate`1<!!0>)
    ldc.i4.0  clt  ldc.i4.0  ceq  ret
  }

  .method public static bool TrueForAll<T>(!!T[] 'array', class System.Predicate`1<!!T> match)
  {
    .locals init (int32 i)
    ldarg 'array'  ldstr "array"  call void System.Require::NotNull(object, string)
    ldarg match  ldstr "match"  call void System.Require::NotNull(object, string)
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldarg match  ldarg 'array'  ldloc i  ldelem !!T
    callvirt instance bool class System.Predicate`1<!!T>::Invoke(!0)
    brtrue Otherwise
    ldc.i4.0  ret
  Otherwise:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg 'array'  ldlen  conv.i4  blt Loop
    ldc.i4.1  ret
  }

  .method public static void ForEach<T>(!!T[] 'array', class System.Action`1<!!T> action)
  {
    .locals init (int32 i)
    ldarg 'array'  ldstr "array"  call void System.Require::NotNull(object, string)
    ldarg action  ldstr "action"  call void System.Require::NotNull(object, string)
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldarg action  ldarg 'array'  ldloc i  ldelem !!T
    callvirt instance void class System.Action`1<!!T>::Invoke(!0)
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg 'array'  ldlen  conv.i4  blt Loop
    ret
  }

  .method public static !!TOutput[] ConvertAll<TInput, TOutput>(!!TInput[] 'array',
      class System.Converter`2<!!TInput, !!TOutput> converter)
  {
    .locals init (!!TOutput[] converted, int32 i)
    ldarg 'array'  ldstr "array"  call void System.Require::NotNull(object, string)
    ldarg converter  ldstr "converter"  call void System.Require::NotNull(object, string)
    ldarg 'array'  ldlen  conv.i4  newarr !!TOutput  stloc converted
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldloc converted  ldloc i  ldarg converter  ldarg 'array'  ldloc i  ldelem !!TInput
    callvirt instance !1 class System.Converter`2<!!TInput, !!TOutput>::Invoke(!0)
    stelem !!TOutput
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg 'array'  ldlen  conv.i4  blt Loop
    ldloc converted  ret
  }

  // The complement of the place where it belongs, if it is not there.
  .method public static int32 BinarySearch<T>(!!T[] 'array', !!T 'value')
  {
    .locals init (int32 low, int32 high, valuetype System.Span`1<!!T> span, int32 middle,
        int32 order)
    ldc.i4.0  stloc low
    ldarg 'array'  call valuetype System.Span`1<!!0> System.Array::All<!!T>(!!0[])
    stloc span
    ldloca span  call instance int32 valuetype System.Span`1<!!T>::get_Length()
    ldc.i4.1  sub  stloc high
    br Test
  Loop:
    ldloc low  ldloc high  add  ldc.i4.1  shr.un  stloc middle
    ldarg 'array'  ldloc middle  ldelem !!T  ldarg 'value'
    call int32 System.Values::Compare<!!T>(!!0, !!0)
    stloc order
    ldloc order  brtrue HasOrder
    ldloc middle  ret
  HasOrder:
    ldloc order  ldc.i4.0  bge NotNegative
    ldloc middle  ldc.i4.1  add  stloc low
    br Test
  NotNegative:
    ldloc middle  ldc.i4.1  sub  stloc high
  Test:
    ldloc low  ldloc high  ble Loop
    ldloc low  not  ret
  }

  .method public static void Fill<T>(!!T[] 'array', !!T 'value')
  {
    .locals init (valuetype System.Span`1<!!T> span)
    ldarg 'array'  ldarg 'value'  ldc.i4.0  ldarg 'array'
    call valuetype System.Span`1<!!0> System.Array::All<!!T>(!!0[])
    stloc span
    ldloca span  call instance int32 valuetype System.Span`1<!!T>::get_Length()
    call void System.Array::Fill<!!T>(!!0[], !!0, int32, int32)
    ret
  }

  .method public static void Fill<T>(!!T[] 'array', !!T 'value', int32 startIndex, int32 count)
  {
    .locals init (valuetype System.Span`1<!!T> span, int32 i)
    ldarg startIndex  ldarg count  ldarg 'array'
    call valuetype System.Span`1<!!0> System.Array::All<!!T>(!!0[])
    stloc span
    ldloca span  call instance int32 valuetype System.Span`1<!!T>::get_Length()
    call void System.Require::SearchRange(int32, int32, int32)
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldarg 'array'  ldarg startIndex  ldloc i  add  ldarg 'value'  stelem !!T
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg count  blt Loop
    ret
  }

  .method public static void Reverse<T>(!!T[] 'array')
  {
    ldarg 'array'  call valuetype System.Span`1<!!0> System.Array::All<!!T>(!!0[])
    call void System.MemoryExtensions::Reverse<!!T>(valuetype System.Span`1<!!0>)
    ret
  }

  .method public static void Reverse<T>(!!T[] 'array', int32 index, int32 length)
  {
    ldarg 'array'  ldarg index  ldarg length
    call valuetype System.Span`1<!!0> System.Array::Part<!!T>(!!0[], int32, int32)
    call void System.MemoryExtensions::Reverse<!!T>(valuetype System.Span`1<!!0>)
    ret
  }

  .method public static void Sort<T>(!!T[] 'array')
  {
    ldarg 'array'  call valuetype System.Span`1<!!0> System.Array::All<!!T>(!!0[])
    call void System.MemoryExtensions::Sort<!!T>(valuetype System.Span`1<!!0>)
    ret
  }

  .method public static void Sort<T>(!!T[] 'array', int32 index, int32 length)
  {
    ldarg 'array'  ldarg index  ldarg length
    call valuetype System.Span`1<!!0> System.Array::Part<!!T>(!!0[], int32, int32)
    call void System.MemoryExtensions::Sort<!!T>(valuetype System.Span`1<!!0>)
    ret
  }

  .method public static void Sort<T>(!!T[] 'array', class System.Comparison`1<!!T> comparison)
  {
    ldarg 'array'  call valuetype System.Span`1<!!0> System.Array::All<!!T>(!!0[])
    ldarg comparison
    call void System.MemoryExtensions::Sort<!!T>(valuetype System.Span`1<!!0>,
        class System.Comparison`1<!!0>)
    ret
  }

  .method public static void Sort<T>(!!T[] 'array', class IComparer`1<!!T> comparer)
  {
    ldarg comparer  brtrue HasComparer
    ldarg 'array'  call void System.Array::Sort<!!T>(!!0[])
    ret
  HasComparer:
    ldarg 'array'  ldarg comparer  dup
    ldvirtftn instance int32 class IComparer`1<!!T>::Compare(!0, !0)
    newobj instance void class System.Comparison`1<!!T>::.ctor(object, native int)
    call void System.Array::Sort<!!T>(!!0[], class System.Comparison`1<!!0>)
    ret
  }

  // Reordering elements is safe also in an array of a more derived type, so this does not check.
  .method private static valuetype System.Span`1<!!T> All<T>(!!T[] 'array')
  {
    ldarg 'array'  ldstr "array"  call void System.Require::NotNull(object, string)
    ldarg 'array'  call !!0& MemoryMarshal::GetArrayDataReference<!!T>(!!0[])
    ldarg 'array'  ldlen  conv.i4
    newobj instance void valuetype System.Span`1<!!T>::.ctor(!0&, int32)
    ret
  }

  .method private static valuetype System.Span`1<!!T> Part<T>(!!T[] 'array', int32 index,
      int32 length)
  {
    .locals init (valuetype System.Span`1<!!T> result)
    ldarg index  ldarg length  ldarg 'array'
    call valuetype System.Span`1<!!0> System.Array::All<!!T>(!!0[])
    stloc result
    ldloca result  call instance int32 valuetype System.Span`1<!!T>::get_Length()
    call void System.Require::Part(int32, int32, int32)
    ldarg 'array'  call valuetype System.Span`1<!!0> System.Array::All<!!T>(!!0[])
    stloc result
    ldloca result  ldarg index  ldarg length
    call instance valuetype System.Span`1<!0> valuetype System.Span`1<!!T>::Slice(int32, int32)
    ret
  }
}
