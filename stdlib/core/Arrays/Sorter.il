// Introsort. It is not stable, so it picks its pivots as .NET does and leaves equal elements in
// the same order.

.typedef System.Numerics.BitOperations as BitOperations
.typedef System.Runtime.CompilerServices.IsByRefLikeAttribute as IsByRefLikeAttribute

.class private sequential sealed System.Sorter`1<T> extends System.ValueType
{
  .custom instance void IsByRefLikeAttribute::.ctor()
  .field private initonly valuetype System.Span`1<!T> _items
  // Null for the elements' own order.
  .field private initonly class System.Comparison`1<!T> _comparison

  .method public specialname rtspecialname instance void .ctor(valuetype System.Span`1<!T> items,
      class System.Comparison`1<!T> comparison)
  {
    ldarg.0  ldarg items  stfld valuetype System.Span`1<!0> valuetype System.Sorter`1<!T>::_items
    ldarg.0  ldarg comparison
    stfld class System.Comparison`1<!0> valuetype System.Sorter`1<!T>::_comparison
    ret
  }

  .method public instance void Sort()
  {
    .locals init (class System.Exception failure)
    .try
    {
      ldarg.0  ldc.i4.0  ldarg.0
      ldflda valuetype System.Span`1<!0> valuetype System.Sorter`1<!T>::_items
      call instance int32 valuetype System.Span`1<!T>::get_Length()
      ldc.i4.1  sub  ldc.i4.2  ldarg.0
      ldflda valuetype System.Span`1<!0> valuetype System.Sorter`1<!T>::_items
      call instance int32 valuetype System.Span`1<!T>::get_Length()
      call int32 BitOperations::Log2(uint32)
      ldc.i4.1  add  mul
      call instance void valuetype System.Sorter`1<!T>::Sort(int32, int32, int32)
      leave Valid
    }
    catch System.IndexOutOfRangeException
    {
      pop
      ldstr "Unable to sort because the IComparer.Compare() method returns inconsistent results."
      newobj instance void System.ArgumentException::.ctor(string)
      throw
    }
    catch System.Exception
    {
      stloc failure
      ldstr "Failed to compare two elements in the array."
      ldloc failure
      newobj instance void System.InvalidOperationException::.ctor(string, class System.Exception)
      throw
    }
  Valid:
    ret
  }

  .method private instance void Sort(int32 low, int32 high, int32 depth)
  {
    .locals init (int32 pivot)
    br Test
  Loop:
    ldarg depth  brtrue HasDepth
    ldarg.0  ldarg low  ldarg high
    call instance void valuetype System.Sorter`1<!T>::HeapSort(int32, int32)
    ret
  HasDepth:
    ldarg.0  ldarg low  ldarg high
    call instance int32 valuetype System.Sorter`1<!T>::Partition(int32, int32)
    stloc pivot
    ldarg.0  ldloc pivot  ldc.i4.1  add  ldarg high  ldarg depth  ldc.i4.1  sub
    call instance void valuetype System.Sorter`1<!T>::Sort(int32, int32, int32)
    ldloc pivot  ldc.i4.1  sub  starg high
    ldarg depth  ldc.i4.1  sub  starg depth
  Test:
    ldarg high  ldarg low  sub  ldc.i4 16 /* SmallLength */  bge Loop
    ldarg high  ldarg low  sub  ldc.i4.2  bne.un NotTwo
    ldarg.0  ldarg low  ldarg low  ldc.i4.1  add  ldarg high
    call instance void valuetype System.Sorter`1<!T>::OrderThree(int32, int32, int32)
    ret
  NotTwo:
    ldarg.0  ldarg low  ldarg high
    call instance void valuetype System.Sorter`1<!T>::InsertionSort(int32, int32)
    ret
  }

  .method private instance int32 Partition(int32 low, int32 high)
  {
    .locals init (int32 middle, !T pivot, int32 left, int32 right)
    ldarg low  ldarg high  ldarg low  sub  ldc.i4.2  div  add  stloc middle
    ldarg.0  ldarg low  ldloc middle  ldarg high
    call instance void valuetype System.Sorter`1<!T>::OrderThree(int32, int32, int32)
    ldarg.0  ldflda valuetype System.Span`1<!0> valuetype System.Sorter`1<!T>::_items
    ldloc middle  call instance !0& valuetype System.Span`1<!T>::get_Item(int32)
    ldobj !T  stloc pivot
    ldarg.0  ldloc middle  ldarg high  ldc.i4.1  sub
    call instance void valuetype System.Sorter`1<!T>::Swap(int32, int32)
    ldarg low  stloc left
    ldarg high  ldc.i4.1  sub  stloc right
  Loop:
    ldarg.0  ldarg.0  ldflda valuetype System.Span`1<!0> valuetype System.Sorter`1<!T>::_items
    ldloc left  ldc.i4.1  add  dup  stloc left
    call instance !0& valuetype System.Span`1<!T>::get_Item(int32)
    ldobj !T  ldloc pivot  call instance bool valuetype System.Sorter`1<!T>::IsLess(!0, !0)
    brtrue Loop
  Loop2:
    ldarg.0  ldloc pivot  ldarg.0
    ldflda valuetype System.Span`1<!0> valuetype System.Sorter`1<!T>::_items
    ldloc right  ldc.i4.1  sub  dup  stloc right
    call instance !0& valuetype System.Span`1<!T>::get_Item(int32)
    ldobj !T  call instance bool valuetype System.Sorter`1<!T>::IsLess(!0, !0)
    brtrue Loop2
    ldloc left  ldloc right  bge AtLeastRight
    ldarg.0  ldloc left  ldloc right
    call instance void valuetype System.Sorter`1<!T>::Swap(int32, int32)
    br Loop
  AtLeastRight:
    ldarg.0  ldloc left  ldarg high  ldc.i4.1  sub
    call instance void valuetype System.Sorter`1<!T>::Swap(int32, int32)
    ldloc left  ret
  }

  .method private instance void InsertionSort(int32 low, int32 high)
  {
    .locals init (int32 next, !T item, int32 place)
    ldarg low  ldc.i4.1  add  stloc next
    br Test2
  Loop:
    ldarg.0  ldflda valuetype System.Span`1<!0> valuetype System.Sorter`1<!T>::_items
    ldloc next  call instance !0& valuetype System.Span`1<!T>::get_Item(int32)
    ldobj !T  stloc item
    ldloc next  stloc place
    br Test
  Loop2:
    ldarg.0  ldflda valuetype System.Span`1<!0> valuetype System.Sorter`1<!T>::_items
    ldloc place  call instance !0& valuetype System.Span`1<!T>::get_Item(int32)
    ldarg.0  ldflda valuetype System.Span`1<!0> valuetype System.Sorter`1<!T>::_items
    ldloc place  ldc.i4.1  sub  call instance !0& valuetype System.Span`1<!T>::get_Item(int32)
    ldobj !T  stobj !T
    ldloc place  ldc.i4.1  sub  stloc place
  Test:
    ldloc place  ldarg low  ble AtMostLow
    ldarg.0  ldloc item  ldarg.0
    ldflda valuetype System.Span`1<!0> valuetype System.Sorter`1<!T>::_items
    ldloc place  ldc.i4.1  sub  call instance !0& valuetype System.Span`1<!T>::get_Item(int32)
    ldobj !T  call instance bool valuetype System.Sorter`1<!T>::IsLess(!0, !0)
    brtrue Loop2
  AtMostLow:
    ldarg.0  ldflda valuetype System.Span`1<!0> valuetype System.Sorter`1<!T>::_items
    ldloc place  call instance !0& valuetype System.Span`1<!T>::get_Item(int32)
    ldloc item  stobj !T
    ldloc next  ldc.i4.1  add  stloc next
  Test2:
    ldloc next  ldarg high  ble Loop
    ret
  }

  .method private instance void HeapSort(int32 low, int32 high)
  {
    .locals init (int32 count, int32 node)
    ldarg high  ldarg low  sub  ldc.i4.1  add  stloc count
    ldloc count  ldc.i4.2  div  stloc node
    br Test
  Loop:
    ldarg.0  ldarg low  ldc.i4.1  sub  ldloc node  ldloc count
    call instance void valuetype System.Sorter`1<!T>::SiftDown(int32, int32, int32)
    ldloc node  ldc.i4.1  sub  stloc node
  Test:
    ldloc node  ldc.i4.1  bge Loop
    br Test2
  Loop2:
    ldarg.0  ldarg low  ldarg low  ldloc count  add  ldc.i4.1  sub
    call instance void valuetype System.Sorter`1<!T>::Swap(int32, int32)
    ldarg.0  ldarg low  ldc.i4.1  sub  ldc.i4.1  ldloc count  ldc.i4.1  sub
    call instance void valuetype System.Sorter`1<!T>::SiftDown(int32, int32, int32)
    ldloc count  ldc.i4.1  sub  stloc count
  Test2:
    ldloc count  ldc.i4.1  bgt Loop2
    ret
  }

  // Nodes count from 1, after `origin`.
  .method private instance void SiftDown(int32 origin, int32 node, int32 count)
  {
    .locals init (int32 child)
    br Test
  Loop:
    ldc.i4.2  ldarg node  mul  stloc child
    ldloc child  ldarg count  bge Next
    ldarg.0  ldarg.0  ldflda valuetype System.Span`1<!0> valuetype System.Sorter`1<!T>::_items
    ldarg origin  ldloc child  add  call instance !0& valuetype System.Span`1<!T>::get_Item(int32)
    ldobj !T  ldarg.0  ldflda valuetype System.Span`1<!0> valuetype System.Sorter`1<!T>::_items
    ldarg origin  ldloc child  add  ldc.i4.1  add
    call instance !0& valuetype System.Span`1<!T>::get_Item(int32)
    ldobj !T  call instance bool valuetype System.Sorter`1<!T>::IsLess(!0, !0)
    brfalse Next
    ldloc child  ldc.i4.1  add  stloc child
  Next:
    ldarg.0  ldarg.0  ldflda valuetype System.Span`1<!0> valuetype System.Sorter`1<!T>::_items
    ldarg origin  ldarg node  add  call instance !0& valuetype System.Span`1<!T>::get_Item(int32)
    ldobj !T  ldarg.0  ldflda valuetype System.Span`1<!0> valuetype System.Sorter`1<!T>::_items
    ldarg origin  ldloc child  add  call instance !0& valuetype System.Span`1<!T>::get_Item(int32)
    ldobj !T  call instance bool valuetype System.Sorter`1<!T>::IsLess(!0, !0)
    brtrue IsLess
    ret
  IsLess:
    ldarg.0  ldarg origin  ldarg node  add  ldarg origin  ldloc child  add
    call instance void valuetype System.Sorter`1<!T>::Swap(int32, int32)
    ldloc child  starg node
  Test:
    ldarg node  ldarg count  ldc.i4.2  div  ble Loop
    ret
  }

  .method private instance void OrderThree(int32 first, int32 second, int32 third)
  {
    ldarg.0  ldarg first  ldarg second
    call instance void valuetype System.Sorter`1<!T>::Order(int32, int32)
    ldarg.0  ldarg first  ldarg third
    call instance void valuetype System.Sorter`1<!T>::Order(int32, int32)
    ldarg.0  ldarg second  ldarg third
    call instance void valuetype System.Sorter`1<!T>::Order(int32, int32)
    ret
  }

  .method private instance void Order(int32 first, int32 second)
  {
    ldarg.0  ldarg.0  ldflda valuetype System.Span`1<!0> valuetype System.Sorter`1<!T>::_items
    ldarg first  call instance !0& valuetype System.Span`1<!T>::get_Item(int32)
    ldobj !T  ldarg.0  ldflda valuetype System.Span`1<!0> valuetype System.Sorter`1<!T>::_items
    ldarg second  call instance !0& valuetype System.Span`1<!T>::get_Item(int32)
    ldobj !T  call instance int32 valuetype System.Sorter`1<!T>::Compare(!0, !0)
    ldc.i4.0  ble AtMostZero
    ldarg.0  ldarg first  ldarg second
    call instance void valuetype System.Sorter`1<!T>::Swap(int32, int32)
  AtMostZero:
    ret
  }

  .method private instance void Swap(int32 first, int32 second)
  {
    .locals init (!T item)
    ldarg.0  ldflda valuetype System.Span`1<!0> valuetype System.Sorter`1<!T>::_items
    ldarg first  call instance !0& valuetype System.Span`1<!T>::get_Item(int32)
    ldobj !T  stloc item
    ldarg.0  ldflda valuetype System.Span`1<!0> valuetype System.Sorter`1<!T>::_items
    ldarg first  call instance !0& valuetype System.Span`1<!T>::get_Item(int32)
    ldarg.0  ldflda valuetype System.Span`1<!0> valuetype System.Sorter`1<!T>::_items
    ldarg second  call instance !0& valuetype System.Span`1<!T>::get_Item(int32)
    ldobj !T  stobj !T
    ldarg.0  ldflda valuetype System.Span`1<!0> valuetype System.Sorter`1<!T>::_items
    ldarg second  call instance !0& valuetype System.Span`1<!T>::get_Item(int32)
    ldloc item  stobj !T
    ret
  }

  .method private instance bool IsLess(!T left, !T right)
  {
    ldarg.0  ldarg left  ldarg right
    call instance int32 valuetype System.Sorter`1<!T>::Compare(!0, !0)
    ldc.i4.0  clt  ret
  }

  .method private instance int32 Compare(!T left, !T right)
  {
    ldarg.0  ldfld class System.Comparison`1<!0> valuetype System.Sorter`1<!T>::_comparison
    brfalse NoComparison
    ldarg.0  ldfld class System.Comparison`1<!0> valuetype System.Sorter`1<!T>::_comparison
    ldarg left  ldarg right  callvirt instance int32 class System.Comparison`1<!T>::Invoke(!0, !0)
    ret
  NoComparison:
    ldarg left  ldarg right  call int32 System.Values::Compare<!T>(!!0, !!0)
    ret
  }
}
