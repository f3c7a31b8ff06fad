// Sorting by comparing. The sort is not stable, so to give .NET's order it must make .NET's swaps.
// But if the comparison only reads, the elements to swap can be found a block at a time, with no
// branch on its result.

.typedef Kiln.Plugs.Compiler as Compiler
.typedef Kiln.Plugs.IPivot`1 as IPivot`1
.typedef Kiln.Plugs.KeyOrder as KeyOrder
.typedef Kiln.Plugs.KeyedPartitionPlug`2 as KeyedPartitionPlug`2
.typedef Kiln.Plugs.Orderer`1 as Orderer`1
.typedef Kiln.Plugs.Ordering`1 as Ordering`1
.typedef Kiln.Plugs.Partition`3 as Partition`3
.typedef Kiln.Plugs.PivotByCompareTo`1 as PivotByCompareTo`1
.typedef Kiln.Plugs.PivotByComparison`1 as PivotByComparison`1
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.Collections.Generic.ArraySortHelper`1 as ArraySortHelper`1
.typedef [System.Runtime]System.Collections.Generic.GenericArraySortHelper`1 as GenericArraySortHelper`1
.typedef [System.Runtime]System.Collections.Generic.GenericArraySortHelper`2 as GenericArraySortHelper`2
.typedef [System.Runtime]System.Comparison`1 as Comparison`1
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.Math as Math
.typedef [System.Runtime]System.Numerics.BitOperations as BitOperations
.typedef [System.Runtime]System.Object as Object
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.Span`1 as Span`1
.typedef [System.Runtime]System.ValueType as ValueType

.class interface abstract Kiln.Plugs.IPivot`1<T>
{
  .method public newslot abstract virtual instance bool IsAfter(!T key) {}

  .method public newslot abstract virtual instance bool IsBefore(!T key) {}
}

.class sequential sealed Kiln.Plugs.PivotByComparison`1<T> extends ValueType
    implements class IPivot`1<!T>
{
  .field public !T pivot
  .field public class Comparison`1<!T> compare

  .method public newslot virtual instance bool IsAfter(!T key) aggressiveinlining
  {
    ldarg.0  ldfld class Comparison`1<!0> valuetype PivotByComparison`1<!T>::compare  ldarg key
    ldarg.0  ldfld !0 valuetype PivotByComparison`1<!T>::pivot
    callvirt instance int32 class Comparison`1<!T>::Invoke(!0, !0)  ldc.i4.0  clt  ret
  }

  .method public newslot virtual instance bool IsBefore(!T key) aggressiveinlining
  {
    ldarg.0  ldfld class Comparison`1<!0> valuetype PivotByComparison`1<!T>::compare  ldarg.0
    ldfld !0 valuetype PivotByComparison`1<!T>::pivot  ldarg key
    callvirt instance int32 class Comparison`1<!T>::Invoke(!0, !0)  ldc.i4.0  clt  ret
  }
}

.class sequential sealed beforefieldinit Kiln.Plugs.PivotByCompareTo`1<T> extends ValueType
    implements class IPivot`1<!T>
{
  .field private static initonly class Ordering`1<!T> ordering
  .field public !T pivot

  .method public newslot virtual instance bool IsAfter(!T key) aggressiveinlining
  {
    ldarg.0  ldflda !0 valuetype PivotByCompareTo`1<!T>::pivot  ldarga key
    call bool class GenericArraySortHelper`1<!T>::GreaterThan(!0&, !0&)  ret
  }

  .method public newslot virtual instance bool IsBefore(!T key) aggressiveinlining
  {
    ldarg.0  ldflda !0 valuetype PivotByCompareTo`1<!T>::pivot  ldarga key
    call bool class GenericArraySortHelper`1<!T>::LessThan(!0&, !0&)  ret
  }

  // A null pivot has rules of its own.
  .method public static bool Suits(valuetype Span`1<!T> keys)
  {
    .locals init (int32 last)
    ldarga keys  call instance int32 valuetype Span`1<!T>::get_Length()  ldc.i4.1  sub  stloc last
    ldsfld class Ordering`1<!0> valuetype PivotByCompareTo`1<!T>::ordering
    call bool Compiler::OnlyReads<!T, class Ordering`1<!T>>(!!1)  brfalse Unsuited
    ldarga keys  ldc.i4.0  call instance !0& valuetype Span`1<!T>::get_Item(int32)  ldobj !T
    box !T  brfalse Unsuited
    ldarga keys  ldloc last  ldc.i4.1  shr
    call instance !0& valuetype Span`1<!T>::get_Item(int32)  ldobj !T  box !T  brfalse Unsuited
    ldarga keys  ldloc last  call instance !0& valuetype Span`1<!T>::get_Item(int32)  ldobj !T
    box !T  ldnull  cgt.un  ret
  Unsuited:
    ldc.i4.0  ret
  }

  .method private static specialname rtspecialname void .cctor()
  {
    newobj instance void class Orderer`1<!T>::.ctor()
    ldftn instance bool class Orderer`1<!T>::IsAfter(!0&, !0)
    newobj instance void class Ordering`1<!T>::.ctor(object, native int)
    stsfld class Ordering`1<!0> valuetype PivotByCompareTo`1<!T>::ordering  ret
  }
}

// These two put CompareTo in the form that the compiler can be asked about.
.class sealed Kiln.Plugs.Ordering`1<T> extends [System.Runtime]System.MulticastDelegate
{
  .method public specialname rtspecialname instance void .ctor(object target, native int 'method')
      runtime managed {}

  .method public newslot virtual instance bool Invoke(!T& pivot, !T key) runtime managed {}
}

.class sealed Kiln.Plugs.Orderer`1<T>
{
  .method public instance bool IsAfter(!T& pivot, !T key)
  {
    ldarg pivot  ldarga key  call bool class GenericArraySortHelper`1<!T>::GreaterThan(!0&, !0&)
    ret
  }

  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void object::.ctor()  ret
  }
}

// The pivot is the last key but one. Values, unless there are none, move with their keys.
.class abstract sealed Kiln.Plugs.Partition`3<T, TValue, TPivot>
{
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .field private static literal int32 BlockLength = int32(64)

  // Returns the pivot's new place. With a faulty comparison, .NET's scans stop at the ends in
  // some sorts, and throw in the others.
  .method public static int32 Run(valuetype Span`1<!T> keys, valuetype Span`1<!TValue> values,
      !TPivot pivot, bool stopsAtEnds) aggressiveinlining
  {
    .locals init (int32 end, int32 low, int32 high)
    ldarga keys  call instance int32 valuetype Span`1<!T>::get_Length()  ldc.i4.2  sub  stloc end
    ldc.i4.0  stloc low
    ldloc end  stloc high
    // The blocks compare keys that .NET might never reach. If it would, the scans throw again.
    .try {
      ldarg keys  ldarg values  ldarg pivot  ldloca low  ldloca high
      call void class Partition`3<!T, !TValue, !TPivot>::SwapInBlocks(valuetype Span`1<!0>,
          valuetype Span`1<!1>, !2, int32&, int32&)
      leave ScanUp
    }
    catch Object {
      pop
      leave ScanUp
    }
  ScanUp:
    ldloc low  ldc.i4.1  add  stloc low
    ldarga pivot  ldarga keys  ldloc low  call instance !0& valuetype Span`1<!T>::get_Item(int32)
    ldobj !T  constrained. !TPivot  callvirt instance bool class IPivot`1<!T>::IsAfter(!0)
    brfalse ScanDown
    ldarg stopsAtEnds  brfalse ScanUp
    ldloc low  ldloc end  blt ScanUp
  ScanDown:
    ldloc high  ldc.i4.1  sub  stloc high
    ldarga pivot  ldarga keys  ldloc high  call instance !0& valuetype Span`1<!T>::get_Item(int32)
    ldobj !T  constrained. !TPivot  callvirt instance bool class IPivot`1<!T>::IsBefore(!0)
    brfalse Scanned
    ldarg stopsAtEnds  brfalse ScanDown
    ldloc high  ldc.i4.0  bgt ScanDown
  Scanned:
    ldloc low  ldloc high  bge PlacePivot
    ldarg keys  ldarg values  ldloc low  ldloc high
    call void class Partition`3<!T, !TValue, !TPivot>::Swap(valuetype Span`1<!0>,
        valuetype Span`1<!1>, int32, int32)
    br ScanUp
  PlacePivot:
    ldarg keys  ldarg values  ldloc low  ldloc end
    call void class Partition`3<!T, !TValue, !TPivot>::Swap(valuetype Span`1<!0>,
        valuetype Span`1<!1>, int32, int32)
    ldloc low  ret
  }

  // Makes the first of the swaps, and sets low and high to the last pair. Bit n of lows marks
  // keys[lowBase + n] as out of place, and bit n of highs keys[highBase - n].
  .method private static void SwapInBlocks(valuetype Span`1<!T> keys,
      valuetype Span`1<!TValue> values, !TPivot pivot, int32& low, int32& high) aggressiveinlining
  {
    .locals init (int32 unseen, int32 unseenEnd, int32 lowBase, int32 highBase, uint64 lows,
        uint64 highs, int32 lowAt, int32 highAt, int32 left, int32 right)
    ldarg low  ldind.i4  ldc.i4.1  add  stloc unseen
    ldarg high  ldind.i4  stloc unseenEnd
    ldc.i4.0  stloc lowBase
    ldc.i4.0  stloc highBase
    ldc.i4.0  conv.i8  stloc lows
    ldc.i4.0  conv.i8  stloc highs  br MoreUnseen
  NextBlocks:
    // Each side marks a block once its last is used up. The low side leaves half of what is unseen.
    ldloc lows  brtrue FillHighs
    ldloc unseen  stloc lowBase
    ldloc unseen  ldc.i4 64 /* BlockLength */  ldloc unseenEnd  ldloc unseen  sub  ldc.i4.1  add
    ldc.i4.1  shr  call int32 Math::Min(int32, int32)  add  stloc unseen
    ldloc unseen  ldc.i4.1  sub  stloc lowAt  br MoreToMarkLow
  MarkLow:
    ldloc lows  ldc.i4.2  conv.i8  mul  ldarga pivot  ldarga keys
    ldfld !0& valuetype Span`1<!T>::_reference  ldloc lowAt
    call !!0& Unsafe::Add<!T>(!!0&, int32)  ldobj !T  constrained. !TPivot
    callvirt instance bool class IPivot`1<!T>::IsAfter(!0)  ldc.i4.0  ceq  conv.u8  add
    stloc lows
    ldloc lowAt  ldc.i4.1  sub  stloc lowAt
  MoreToMarkLow:
    ldloc lowAt  ldloc lowBase  bge MarkLow
  FillHighs:
    ldloc highs  brtrue MorePairs
    ldloc unseenEnd  ldc.i4.1  sub  stloc highBase
    ldloc unseenEnd  ldc.i4 64 /* BlockLength */  ldloc unseenEnd  ldloc unseen  sub
    call int32 Math::Min(int32, int32)  sub  stloc unseenEnd
    ldloc unseenEnd  stloc highAt  br MoreToMarkHigh
  MarkHigh:
    ldloc highs  ldc.i4.2  conv.i8  mul  ldarga pivot  ldarga keys
    ldfld !0& valuetype Span`1<!T>::_reference  ldloc highAt
    call !!0& Unsafe::Add<!T>(!!0&, int32)  ldobj !T  constrained. !TPivot
    callvirt instance bool class IPivot`1<!T>::IsBefore(!0)  ldc.i4.0  ceq  conv.u8  add
    stloc highs
    ldloc highAt  ldc.i4.1  add  stloc highAt
  MoreToMarkHigh:
    ldloc highAt  ldloc highBase  ble MarkHigh
    br MorePairs
  SwapPair:
    ldloc lowBase  ldloc lows  call int32 BitOperations::TrailingZeroCount(uint64)  add
    stloc left
    ldloc highBase  ldloc highs  call int32 BitOperations::TrailingZeroCount(uint64)  sub
    stloc right
    ldarg keys  ldarg values  ldloc left  ldloc right
    call void class Partition`3<!T, !TValue, !TPivot>::Swap(valuetype Span`1<!0>,
        valuetype Span`1<!1>, int32, int32)
    ldarg low  ldloc left  stind.i4
    ldarg high  ldloc right  stind.i4
    ldloc lows  ldloc lows  ldc.i4.1  conv.i8  sub  and  stloc lows
    ldloc highs  ldloc highs  ldc.i4.1  conv.i8  sub  and  stloc highs
  MorePairs:
    ldloc lows  brfalse MoreUnseen
    ldloc highs  brtrue SwapPair
  MoreUnseen:
    ldloc unseen  ldloc unseenEnd  blt NextBlocks
    ret
  }

  .method private static void Swap(valuetype Span`1<!T> keys, valuetype Span`1<!TValue> values,
      int32 first, int32 second) aggressiveinlining
  {
    ldarg keys  ldarg first  ldarg second
    call void class ArraySortHelper`1<!T>::Swap(valuetype Span`1<!0>, int32, int32)
    ldarga values  call instance bool valuetype Span`1<!TValue>::get_IsEmpty()  brtrue Done
    ldarg values  ldarg first  ldarg second
    call void class ArraySortHelper`1<!TValue>::Swap(valuetype Span`1<!0>, int32, int32)
  Done:
    ret
  }
}

// Each of these three first moves the median of three keys next to the end.
.class abstract sealed Kiln.Plugs.ArraySortHelperPlug`1<T>
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Collections.Generic.ArraySortHelper`1, System.Private.CoreLib')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .method public static int32 PickPivotAndPartition(valuetype Span`1<!T> keys,
      class Comparison`1<!T> compare)
  {
    .locals init (int32 last, int32 middle, valuetype PivotByComparison`1<!T> median,
        valuetype Span`1<!T> noValues)
    ldarg compare  call bool Compiler::OnlyReads<!T, class Comparison`1<!T>>(!!1)  brtrue InBlocks
    ldarg keys  ldarg compare
    call int32 class ArraySortHelper`1<!T>::PickPivotAndPartition(valuetype Span`1<!0>,
        class Comparison`1<!0>)
    ret
  InBlocks:
    ldarga keys  call instance int32 valuetype Span`1<!T>::get_Length()  ldc.i4.1  sub  stloc last
    ldloc last  ldc.i4.1  shr  stloc middle
    ldarg keys  ldarg compare  ldc.i4.0  ldloc middle
    call void class ArraySortHelper`1<!T>::SwapIfGreater(valuetype Span`1<!0>,
        class Comparison`1<!0>, int32, int32)
    ldarg keys  ldarg compare  ldc.i4.0  ldloc last
    call void class ArraySortHelper`1<!T>::SwapIfGreater(valuetype Span`1<!0>,
        class Comparison`1<!0>, int32, int32)
    ldarg keys  ldarg compare  ldloc middle  ldloc last
    call void class ArraySortHelper`1<!T>::SwapIfGreater(valuetype Span`1<!0>,
        class Comparison`1<!0>, int32, int32)
    ldloca median  ldarga keys  ldloc middle
    call instance !0& valuetype Span`1<!T>::get_Item(int32)  ldobj !T
    stfld !0 valuetype PivotByComparison`1<!T>::pivot
    ldloca median  ldarg compare
    stfld class Comparison`1<!0> valuetype PivotByComparison`1<!T>::compare
    ldarg keys  ldloc middle  ldloc last  ldc.i4.1  sub
    call void class ArraySortHelper`1<!T>::Swap(valuetype Span`1<!0>, int32, int32)
    ldarg keys  ldloca noValues  initobj valuetype Span`1<!T>  ldloc noValues  ldloc median
    ldc.i4.0
    call int32 class Partition`3<!T, !T, valuetype PivotByComparison`1<!T>>::Run(
        valuetype Span`1<!0>, valuetype Span`1<!1>, !2, bool)
    ret
  }
}

.class abstract sealed Kiln.Plugs.ComparablePartitionPlug`1<T>
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Collections.Generic.GenericArraySortHelper`1, System.Private.CoreLib')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .method public static int32 PickPivotAndPartition(valuetype Span`1<!T> keys)
  {
    .locals init (int32 last, int32 middle, valuetype PivotByCompareTo`1<!T> median,
        valuetype Span`1<!T> noValues)
    ldarg keys  call bool valuetype PivotByCompareTo`1<!T>::Suits(valuetype Span`1<!0>)
    brtrue InBlocks
    ldarg keys
    call int32 class GenericArraySortHelper`1<!T>::PickPivotAndPartition(valuetype Span`1<!0>)
    ret
  InBlocks:
    ldarga keys  call instance int32 valuetype Span`1<!T>::get_Length()  ldc.i4.1  sub  stloc last
    ldloc last  ldc.i4.1  shr  stloc middle
    ldarga keys  ldc.i4.0  call instance !0& valuetype Span`1<!T>::get_Item(int32)  ldarga keys
    ldloc middle  call instance !0& valuetype Span`1<!T>::get_Item(int32)
    call void class GenericArraySortHelper`1<!T>::SwapIfGreater(!0&, !0&)
    ldarga keys  ldc.i4.0  call instance !0& valuetype Span`1<!T>::get_Item(int32)  ldarga keys
    ldloc last  call instance !0& valuetype Span`1<!T>::get_Item(int32)
    call void class GenericArraySortHelper`1<!T>::SwapIfGreater(!0&, !0&)
    ldarga keys  ldloc middle  call instance !0& valuetype Span`1<!T>::get_Item(int32)
    ldarga keys  ldloc last  call instance !0& valuetype Span`1<!T>::get_Item(int32)
    call void class GenericArraySortHelper`1<!T>::SwapIfGreater(!0&, !0&)
    ldloca median  ldarga keys  ldloc middle
    call instance !0& valuetype Span`1<!T>::get_Item(int32)  ldobj !T
    stfld !0 valuetype PivotByCompareTo`1<!T>::pivot
    ldarg keys  ldloc middle  ldloc last  ldc.i4.1  sub
    call void class ArraySortHelper`1<!T>::Swap(valuetype Span`1<!0>, int32, int32)
    ldarg keys  ldloca noValues  initobj valuetype Span`1<!T>  ldloc noValues  ldloc median
    ldc.i4.1
    call int32 class Partition`3<!T, !T, valuetype PivotByCompareTo`1<!T>>::Run(
        valuetype Span`1<!0>, valuetype Span`1<!1>, !2, bool)
    ret
  }
}

.class abstract sealed Kiln.Plugs.KeyedPartitionPlug`2<T, TValue>
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Collections.Generic.GenericArraySortHelper`2, System.Private.CoreLib')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  // The comparison of an object might read the values.
  .method public static int32 PickPivotAndPartition(valuetype Span`1<!T> keys,
      valuetype Span`1<!TValue> values)
  {
    .locals init (int32 last, int32 middle, valuetype PivotByCompareTo`1<!T> median)
    call int32 KeyOrder::OfNumber<!T>()  ldc.i4.m1 /* None */  beq Original
    ldarg keys  ldarg values
    call bool class KeyedPartitionPlug`2<!T, !TValue>::Overlap(valuetype Span`1<!0>,
        valuetype Span`1<!1>)
    brfalse InBlocks
  Original:
    ldarg keys  ldarg values
    call int32 class GenericArraySortHelper`2<!T, !TValue>::PickPivotAndPartition(
        valuetype Span`1<!0>, valuetype Span`1<!1>)
    ret
  InBlocks:
    ldarga keys  call instance int32 valuetype Span`1<!T>::get_Length()  ldc.i4.1  sub  stloc last
    ldloc last  ldc.i4.1  shr  stloc middle
    ldarg keys  ldarg values  ldc.i4.0  ldloc middle
    call void class GenericArraySortHelper`2<!T, !TValue>::SwapIfGreaterWithValues(
        valuetype Span`1<!0>, valuetype Span`1<!1>, int32, int32)
    ldarg keys  ldarg values  ldc.i4.0  ldloc last
    call void class GenericArraySortHelper`2<!T, !TValue>::SwapIfGreaterWithValues(
        valuetype Span`1<!0>, valuetype Span`1<!1>, int32, int32)
    ldarg keys  ldarg values  ldloc middle  ldloc last
    call void class GenericArraySortHelper`2<!T, !TValue>::SwapIfGreaterWithValues(
        valuetype Span`1<!0>, valuetype Span`1<!1>, int32, int32)
    ldloca median  ldarga keys  ldloc middle
    call instance !0& valuetype Span`1<!T>::get_Item(int32)  ldobj !T
    stfld !0 valuetype PivotByCompareTo`1<!T>::pivot
    ldarg keys  ldarg values  ldloc middle  ldloc last  ldc.i4.1  sub
    call void class GenericArraySortHelper`2<!T, !TValue>::Swap(valuetype Span`1<!0>,
        valuetype Span`1<!1>, int32, int32)
    ldarg keys  ldarg values  ldloc median  ldc.i4.0
    call int32 class Partition`3<!T, !TValue, valuetype PivotByCompareTo`1<!T>>::Run(
        valuetype Span`1<!0>, valuetype Span`1<!1>, !2, bool)
    ret
  }

  .method private static bool Overlap(valuetype Span`1<!T> keys, valuetype Span`1<!TValue> values)
  {
    .locals init (int64 distance)
    ldarga keys  ldfld !0& valuetype Span`1<!T>::_reference  ldarga values
    ldfld !0& valuetype Span`1<!TValue>::_reference  call !!1& Unsafe::As<!TValue, !T>(!!0&)
    call native int Unsafe::ByteOffset<!T>(!!0&, !!0&)  conv.i8  stloc distance
    ldloc distance  ldarga keys  call instance int32 valuetype Span`1<!T>::get_Length()  conv.i8
    call int32 Unsafe::SizeOf<!T>()  conv.i8  mul  bge Apart
    ldloc distance  neg  ldarga values  call instance int32 valuetype Span`1<!TValue>::get_Length()
    conv.i8  call int32 Unsafe::SizeOf<!TValue>()  conv.i8  mul  clt  ret
  Apart:
    ldc.i4.0  ret
  }
}
