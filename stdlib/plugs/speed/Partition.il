// Sorting with a comparison. The sort is not stable, so to give .NET's order it must make .NET's
// swaps. But if the comparison only reads, the elements to swap can be found a block at a time,
// with no branch on its result.

.typedef Kiln.Plugs.ArraySortHelperPlug`1 as ArraySortHelperPlug`1
.typedef Kiln.Plugs.Compiler as Compiler
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.Collections.Generic.ArraySortHelper`1 as ArraySortHelper`1
.typedef [System.Runtime]System.Comparison`1 as Comparison`1
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.Math as Math
.typedef [System.Runtime]System.Numerics.BitOperations as BitOperations
.typedef [System.Runtime]System.Object as Object
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.Span`1 as Span`1

.class abstract sealed Kiln.Plugs.ArraySortHelperPlug`1<T>
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Collections.Generic.ArraySortHelper`1, System.Private.CoreLib')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .field private static literal int32 BlockLength = int32(64)

  .method public static int32 PickPivotAndPartition(valuetype Span`1<!T> keys,
      class Comparison`1<!T> compare)
  {
    .locals init (int32 last, int32 middle, !T pivot, int32 low, int32 high, int32 place)
    ldarg compare  call bool Compiler::OnlyReads<!T>(class Comparison`1<!!0>)  brtrue GetLast
    ldarg keys  ldarg compare
    call int32 class ArraySortHelper`1<!T>::PickPivotAndPartition(valuetype Span`1<!0>,
        class Comparison`1<!0>)
    ret
  GetLast:
    // The median of three goes next to the end.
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
    ldarga keys  ldloc middle  call instance !0& valuetype Span`1<!T>::get_Item(int32)  ldobj !T
    stloc pivot
    ldarg keys  ldloc middle  ldloc last  ldc.i4.1  sub
    call void class ArraySortHelper`1<!T>::Swap(valuetype Span`1<!0>, int32, int32)
    ldc.i4.0  stloc low
    ldloc last  ldc.i4.1  sub  stloc high
    .try {
      ldarg keys  ldarg compare  ldloc pivot  ldloca low  ldloca high
      call void class ArraySortHelperPlug`1<!T>::SwapInBlocks(valuetype Span`1<!0>,
          class Comparison`1<!0>, !0, int32&, int32&)
      leave GetPlace
    }
    catch Object {
      pop
      leave GetPlace
    }
  GetPlace:
    ldarg keys  ldarg compare  ldloc pivot  ldloc low  ldloc high
    call int32 class ArraySortHelperPlug`1<!T>::SwapSingly(valuetype Span`1<!0>,
        class Comparison`1<!0>, !0, int32, int32)
    stloc place
    ldloc place  ldloc last  ldc.i4.1  sub  beq Result
    ldarg keys  ldloc place  ldloc last  ldc.i4.1  sub
    call void class ArraySortHelper`1<!T>::Swap(valuetype Span`1<!0>, int32, int32)
  Result:
    ldloc place  ret
  }

  // Goes on from the last pair that was swapped. Returns where the pivot belongs.
  .method private static int32 SwapSingly(valuetype Span`1<!T> keys, class Comparison`1<!T> compare,
      !T pivot, int32 low, int32 high)
  {
  Loop:
    ldarg low  ldc.i4.1  add  starg low
    ldarg compare  ldarga keys  ldarg low  call instance !0& valuetype Span`1<!T>::get_Item(int32)
    ldobj !T  ldarg pivot  callvirt instance int32 class Comparison`1<!T>::Invoke(!0, !0)
    ldc.i4.0  blt Loop
  Loop2:
    ldarg high  ldc.i4.1  sub  starg high
    ldarg compare  ldarg pivot  ldarga keys  ldarg high
    call instance !0& valuetype Span`1<!T>::get_Item(int32)  ldobj !T
    callvirt instance int32 class Comparison`1<!T>::Invoke(!0, !0)  ldc.i4.0  blt Loop2
    ldarg low  ldarg high  blt Swap
    ldarg low  ret
  Swap:
    ldarg keys  ldarg low  ldarg high
    call void class ArraySortHelper`1<!T>::Swap(valuetype Span`1<!0>, int32, int32)
    br Loop
  }

  // Makes the first of SwapSingly's swaps, and sets low and high to the last pair. Bit n of lows
  // marks keys[lowBase + n] as out of place, and bit n of highs keys[highBase - n].
  .method private static void SwapInBlocks(valuetype Span`1<!T> keys,
      class Comparison`1<!T> compare, !T pivot, int32& low, int32& high)
  {
    .locals init (int32 unseen, int32 unseenEnd, int32 lowBase, int32 highBase, uint64 lows,
        uint64 highs, int32 'at', int32 at2, int32 left, int32 right)
    ldarg low  ldind.i4  ldc.i4.1  add  stloc unseen
    ldarg high  ldind.i4  stloc unseenEnd
    ldc.i4.0  stloc lowBase
    ldc.i4.0  stloc highBase
    ldc.i4.0  conv.i8  stloc lows
    ldc.i4.0  conv.i8  stloc highs  br Test4
  Loop:
    ldloc lows  brtrue CheckHighs
    ldloc unseen  stloc lowBase
    ldloc unseen  ldc.i4 64 /* BlockLength */  ldloc unseenEnd  ldloc unseen  sub  ldc.i4.1  add
    ldc.i4.1  shr  call int32 Math::Min(int32, int32)  add  stloc unseen
    ldloc unseen  ldc.i4.1  sub  stloc 'at'  br Test
  Loop2:
    ldloc lows  ldc.i4.2  conv.i8  mul  ldarg compare  ldarga keys
    ldfld !0& valuetype Span`1<!T>::_reference  ldloc 'at'
    call !!0& Unsafe::Add<!T>(!!0&, int32)  ldobj !T  ldarg pivot
    callvirt instance int32 class Comparison`1<!T>::Invoke(!0, !0)  ldc.i4.0  clt  ldc.i4.0  ceq
    conv.u8  add  stloc lows
    ldloc 'at'  ldc.i4.1  sub  stloc 'at'
  Test:
    ldloc 'at'  ldloc lowBase  bge Loop2
  CheckHighs:
    ldloc highs  brtrue Test3
    ldloc unseenEnd  ldc.i4.1  sub  stloc highBase
    ldloc unseenEnd  ldc.i4 64 /* BlockLength */  ldloc unseenEnd  ldloc unseen  sub
    call int32 Math::Min(int32, int32)  sub  stloc unseenEnd
    ldloc unseenEnd  stloc at2  br Test2
  Loop3:
    ldloc highs  ldc.i4.2  conv.i8  mul  ldarg compare  ldarg pivot  ldarga keys
    ldfld !0& valuetype Span`1<!T>::_reference  ldloc at2
    call !!0& Unsafe::Add<!T>(!!0&, int32)  ldobj !T
    callvirt instance int32 class Comparison`1<!T>::Invoke(!0, !0)  ldc.i4.0  clt  ldc.i4.0  ceq
    conv.u8  add  stloc highs
    ldloc at2  ldc.i4.1  add  stloc at2
  Test2:
    ldloc at2  ldloc highBase  ble Loop3
    br Test3
  Loop4:
    ldloc lowBase  ldloc lows  call int32 BitOperations::TrailingZeroCount(uint64)  add
    stloc left
    ldloc highBase  ldloc highs  call int32 BitOperations::TrailingZeroCount(uint64)  sub
    stloc right
    ldarg keys  ldloc left  ldloc right
    call void class ArraySortHelper`1<!T>::Swap(valuetype Span`1<!0>, int32, int32)
    ldarg low  ldloc left  stind.i4
    ldarg high  ldloc right  stind.i4
    ldloc lows  ldloc lows  ldc.i4.1  conv.i8  sub  and  stloc lows
    ldloc highs  ldloc highs  ldc.i4.1  conv.i8  sub  and  stloc highs
  Test3:
    ldloc lows  brfalse Test4
    ldloc highs  brtrue Loop4
  Test4:
    ldloc unseen  ldloc unseenEnd  blt Loop
    ret
  }
}
