// Sorting where the result cannot depend on the algorithm: see stdlib/native/dotnet/speed/sort_*.c.

.typedef Kiln.Plugs.EnumerableSorterPlug`2 as EnumerableSorterPlug`2
.typedef Kiln.Plugs.KeyOrder as KeyOrder
.typedef Kiln.Plugs.NativeSort as NativeSort
.typedef Kiln.Plugs.TextSort as TextSort
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Linq]System.Linq.Enumerable/EnumerableSorter`1 as EnumerableSorter`1
.typedef [System.Linq]System.Linq.Enumerable/EnumerableSorter`2 as EnumerableSorter`2
.typedef [System.Runtime]System.Collections.Generic.Comparer`1 as Comparer`1
.typedef [System.Runtime]System.Collections.Generic.EqualityComparer`1 as EqualityComparer`1
.typedef [System.Runtime]System.Collections.Generic.GenericArraySortHelper`1 as GenericArraySortHelper`1
.typedef [System.Runtime]System.Collections.Generic.IComparer`1 as IComparer`1
.typedef [System.Runtime]System.CultureAwareComparer as CultureAwareComparer
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.Globalization.CompareOptions as CompareOptions
.typedef [System.Runtime]System.MemoryExtensions as MemoryExtensions
.typedef [System.Runtime]System.OrdinalCaseSensitiveComparer as OrdinalCaseSensitiveComparer
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.Runtime.InteropServices.MemoryMarshal as MemoryMarshal
.typedef [System.Runtime]System.RuntimeTypeHandle as RuntimeTypeHandle
.typedef [System.Runtime]System.Span`1 as Span`1
.typedef [System.Runtime]System.Type as Type

.class abstract sealed Kiln.Plugs.KeyOrder
{
  .field public static literal int32 None = int32(-1)
  .field public static literal int32 Unsigned = int32(0)
  .field public static literal int32 Signed = int32(1)
  .field public static literal int32 Float = int32(2)
  .field public static literal int32 Text = int32(3)

  // A constant for each T.
  .method public static int32 OfNumber<T>() aggressiveinlining
  {
    ldtoken !!T  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    ldtoken int32  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call bool Type::op_Equality(class Type, class Type)  brtrue Signed
    ldtoken !!T  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    ldtoken int64  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call bool Type::op_Equality(class Type, class Type)  brtrue Signed
    ldtoken !!T  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    ldtoken int16  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call bool Type::op_Equality(class Type, class Type)  brtrue Signed
    ldtoken !!T  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    ldtoken int8  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call bool Type::op_Equality(class Type, class Type)  brfalse TryUnsigned
  Signed:
    ldc.i4.1 /* Signed */  ret
  TryUnsigned:
    ldtoken !!T  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    ldtoken uint32  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call bool Type::op_Equality(class Type, class Type)  brtrue Unsigned
    ldtoken !!T  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    ldtoken uint64  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call bool Type::op_Equality(class Type, class Type)  brtrue Unsigned
    ldtoken !!T  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    ldtoken uint16  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call bool Type::op_Equality(class Type, class Type)  brtrue Unsigned
    ldtoken !!T  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    ldtoken uint8  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call bool Type::op_Equality(class Type, class Type)  brtrue Unsigned
    ldtoken !!T  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    ldtoken char  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call bool Type::op_Equality(class Type, class Type)  brfalse TryFloat
  Unsigned:
    ldc.i4.0 /* Unsigned */  ret
  TryFloat:
    ldtoken !!T  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    ldtoken float64  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call bool Type::op_Equality(class Type, class Type)  brtrue Float
    ldtoken !!T  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    ldtoken float32  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call bool Type::op_Equality(class Type, class Type)  brfalse None
  Float:
    ldc.i4.2 /* Float */  ret
  None:
    ldc.i4.m1 /* None */  ret
  }

  // Globalization is invariant, so a culture's order is ordinal too.
  .method public static bool IsOrdinal(object comparer)
  {
    .locals init (class CultureAwareComparer byCulture)
    ldarg comparer  isinst CultureAwareComparer  stloc byCulture
    ldloc byCulture  brfalse NotByCulture
    ldloc byCulture  ldfld valuetype CompareOptions CultureAwareComparer::_options
    ldc.i4.0 /* None */  ceq  ret
  NotByCulture:
    ldarg comparer  isinst OrdinalCaseSensitiveComparer  brtrue Ordinal
    ldarg comparer  call class Comparer`1<!0> class Comparer`1<string>::get_Default()  ceq  ret
  Ordinal:
    ldc.i4.1  ret
  }
}

.class abstract sealed Kiln.Plugs.GenericArraySortHelperPlug`1<T>
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Collections.Generic.GenericArraySortHelper`1, System.Private.CoreLib')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  // NaNs have been moved away. Only floats can be refused.
  .method public static void IntroSort(valuetype Span`1<!T> keys, int32 depthLimit)
  {
    .locals init (int32 order)
    call int32 KeyOrder::OfNumber<!T>()  stloc order
    ldloc order  ldc.i4.m1 /* None */  beq Original
    ldarga keys  ldfld !0& valuetype Span`1<!T>::_reference
    call !!1& Unsafe::As<!T, uint8>(!!0&)  ldarga keys
    call instance int32 valuetype Span`1<!T>::get_Length()  sizeof !T  ldloc order
    call bool NativeSort::TrySort(uint8&, int32, int32, int32)  brtrue Done
    ldloc order  ldc.i4.2 /* Float */  beq Original
  Done:
    ret
  Original:
    ldarg keys  ldarg depthLimit
    call void class GenericArraySortHelper`1<!T>::IntroSort(valuetype Span`1<!0>, int32)
    ret
  }

  .method public static void Sort(class GenericArraySortHelper`1<!T> self,
      valuetype Span`1<!T> keys, class IComparer`1<!T> comparer)
  {
    ldtoken !T  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    ldtoken string  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call bool Type::op_Equality(class Type, class Type)  brfalse Original
    ldarg comparer  brfalse Ordinal
    ldarg comparer  call bool KeyOrder::IsOrdinal(object)  brfalse Original
  Ordinal:
    ldarga keys  ldfld !0& valuetype Span`1<!T>::_reference
    call !!1& Unsafe::As<!T, string>(!!0&)  ldarga keys
    call instance int32 valuetype Span`1<!T>::get_Length()
    call valuetype Span`1<!!0> MemoryMarshal::CreateSpan<string>(!!0&, int32)
    call bool TextSort::TrySort(valuetype Span`1<string>)  brfalse Original
    ret
  Original:
    ldarg self  ldarg keys  ldarg comparer
    callvirt instance void class GenericArraySortHelper`1<!T>::Sort(valuetype Span`1<!0>,
        class IComparer`1<!0>)
    ret
  }
}

// Equal strings can be told apart, and .NET leaves them in no simple order. So where there are
// such, the strings are only ranked, and .NET's sort then runs on the ranks.
.class abstract sealed Kiln.Plugs.TextSort
{
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .field private static literal int32 FewestStrings = int32(48)

  .method public static bool TrySort(valuetype Span`1<string> texts)
  {
    .locals init (int32[] indexes, int32[] ranks, int32 i)
    ldarga texts  call instance int32 valuetype Span`1<string>::get_Length()
    ldc.i4 48 /* FewestStrings */  bge Enough
    ldc.i4.0  ret
  Enough:
    ldarga texts  call instance int32 valuetype Span`1<string>::get_Length()  newarr int32
    stloc indexes
    ldc.i4.0  stloc i  br Test
  Loop:
    ldarga texts  ldloc i  call instance !0& valuetype Span`1<string>::get_Item(int32)  ldind.ref
    brtrue NotNull
    ldc.i4.0  ret
  NotNull:
    ldloc indexes  ldloc i  ldloc i  stelem.i4
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc indexes  ldlen  conv.i4  blt Loop
    ldloc indexes  ldc.i4.0  ldelema int32  ldloc indexes  ldlen  conv.i4  conv.i  ldarga texts
    ldfld !0& valuetype Span`1<string>::_reference  call !!1& Unsafe::As<string, uint8>(!!0&)
    call int32 Unsafe::SizeOf<string>()  conv.i  ldc.i4.3 /* Text */  ldc.i4.0  ldc.i4.1
    call bool NativeSort::TrySortIndexes(int32&, native int, uint8&, native int, int32, bool, bool)
    brtrue Sorted
    ldc.i4.0  ret
  Sorted:
    ldloc indexes  ldlen  conv.i4  newarr int32  stloc ranks
    ldarg texts  ldloc indexes  ldloc ranks
    call bool TextSort::Rank(valuetype Span`1<string>, int32[], int32[])  brfalse Arrange
    ldloc ranks  newobj instance void valuetype Span`1<int32>::.ctor(!0[])  ldarg texts
    call void MemoryExtensions::Sort<int32, string>(valuetype Span`1<!!0>, valuetype Span`1<!!1>)
    br Done
  Arrange:
    ldarg texts  ldloc indexes  call void TextSort::Arrange(valuetype Span`1<string>, int32[])
  Done:
    ldc.i4.1  ret
  }

  // An index has its sign bit set if its string equals the one before; this clears it. True if
  // two different objects have the same rank.
  .method private static bool Rank(valuetype Span`1<string> texts, int32[] indexes, int32[] ranks)
  {
    .locals init (bool hasTwins, int32 rank, int32 i, int32 tie)
    ldc.i4.0  stloc hasTwins
    ldc.i4.0  stloc rank
    ldc.i4.1  stloc i  br Test
  Loop:
    ldarg indexes  ldloc i  ldelem.i4  ldc.i4 31  shr.un  stloc tie
    ldarg indexes  ldloc i  ldarg indexes  ldloc i  ldelem.i4  ldc.i4 0x7FFFFFFF /* MaxValue */  and
    stelem.i4
    ldloc hasTwins  brtrue SetRank
    ldloc tie  brfalse SetRank
    ldarga texts  ldarg indexes  ldloc i  ldc.i4.1  sub  ldelem.i4
    call instance !0& valuetype Span`1<string>::get_Item(int32)  ldind.ref  ldarga texts
    ldarg indexes  ldloc i  ldelem.i4  call instance !0& valuetype Span`1<string>::get_Item(int32)
    ldind.ref  ceq  ldc.i4.0  ceq  stloc hasTwins
  SetRank:
    ldloc rank  ldc.i4.1  ldloc tie  sub  add  stloc rank
    ldarg ranks  ldarg indexes  ldloc i  ldelem.i4  ldloc rank  stelem.i4
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg indexes  ldlen  conv.i4  blt Loop
    ldloc hasTwins  ret
  }

  .method private static void Arrange(valuetype Span`1<string> texts, int32[] indexes)
  {
    .locals init (string[] unsorted, int32 i)
    ldarga texts  call instance !0[] valuetype Span`1<string>::ToArray()  stloc unsorted
    ldc.i4.0  stloc i  br Test
  Loop:
    ldarga texts  ldloc i  call instance !0& valuetype Span`1<string>::get_Item(int32)
    ldloc unsorted  ldarg indexes  ldloc i  ldelem.i4  ldelem.ref  stind.ref
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg indexes  ldlen  conv.i4  blt Loop
    ret
  }
}

.class abstract sealed Kiln.Plugs.NativeSort
{
  .method private static pinvokeimpl("kiln:native" as "kiln_dotnet_sort_8")
      bool Sort8(uint8* items, native int count, int32 order) {}

  .method private static pinvokeimpl("kiln:native" as "kiln_dotnet_sort_16")
      bool Sort16(uint8* items, native int count, int32 order) {}

  .method private static pinvokeimpl("kiln:native" as "kiln_dotnet_sort_32")
      bool Sort32(uint8* items, native int count, int32 order) {}

  .method private static pinvokeimpl("kiln:native" as "kiln_dotnet_sort_64")
      bool Sort64(uint8* items, native int count, int32 order) {}

  .method public static pinvokeimpl("kiln:leaf" as "kiln_dotnet_sort_indexes")
      bool TrySortIndexes(int32& indexes, native int count, uint8& keys, native int widthBytes,
          int32 order, bool descending, bool marksTies) {}

  .method public static bool TrySort(uint8& first, int32 count, int32 widthBytes, int32 order)
      aggressiveinlining
  {
    .locals init (uint8* items, uint8& pinned pin)
    ldarg first  stloc pin
    ldloc pin  conv.u  stloc items
    ldarg widthBytes  ldc.i4.1  bne.un Not8Bits
    ldloc items  ldarg count  conv.i  ldarg order
    call bool NativeSort::Sort8(uint8*, native int, int32)  ret
  Not8Bits:
    ldarg widthBytes  ldc.i4.2  bne.un Not16Bits
    ldloc items  ldarg count  conv.i  ldarg order
    call bool NativeSort::Sort16(uint8*, native int, int32)  ret
  Not16Bits:
    ldarg widthBytes  ldc.i4.4  bne.un Not32Bits
    ldloc items  ldarg count  conv.i  ldarg order
    call bool NativeSort::Sort32(uint8*, native int, int32)  ret
  Not32Bits:
    ldloc items  ldarg count  conv.i  ldarg order
    call bool NativeSort::Sort64(uint8*, native int, int32)  ret
  }
}

.class abstract sealed Kiln.Plugs.EnumerableSorterPlug`2<TElement, TKey>
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Linq.Enumerable/EnumerableSorter`2, System.Linq')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  // Sorts by this key alone, and leaves each run of equal keys to the next sorter.
  .method public static void QuickSort(class EnumerableSorter`2<!TElement, !TKey> self, int32[] map,
      int32 first, int32 last)
  {
    ldarg self  ldarg map  ldarg first  ldarg last
    call bool class EnumerableSorterPlug`2<!TElement, !TKey>::TrySort(
        class EnumerableSorter`2<!0, !1>, int32[], int32, int32)
    brtrue Done
    ldarg self  ldarg map  ldarg first  ldarg last
    callvirt instance void class EnumerableSorter`1<!TElement>::QuickSort(int32[], int32, int32)
  Done:
    ret
  }

  .method public static void PartialQuickSort(class EnumerableSorter`2<!TElement, !TKey> self,
      int32[] map, int32 first, int32 last, int32 firstWanted, int32 lastWanted)
  {
    ldarg self  ldarg map  ldarg first  ldarg last
    call bool class EnumerableSorterPlug`2<!TElement, !TKey>::TrySort(
        class EnumerableSorter`2<!0, !1>, int32[], int32, int32)
    brtrue Done
    ldarg self  ldarg map  ldarg first  ldarg last  ldarg firstWanted  ldarg lastWanted
    callvirt instance void class EnumerableSorter`1<!TElement>::PartialQuickSort(int32[], int32,
        int32, int32, int32)
  Done:
    ret
  }

  // A plug cannot add a virtual method. So without a map, this answers IsPlain.
  .method public static int32 Min(class EnumerableSorter`2<!TElement, !TKey> self, int32[] map,
      int32 count)
  {
    ldarg map  brtrue Original
    ldarg self
    call bool class EnumerableSorterPlug`2<!TElement, !TKey>::IsPlain(
        class EnumerableSorter`2<!0, !1>)
    ret
  Original:
    ldarg self  ldarg map  ldarg count
    callvirt instance int32 class EnumerableSorter`1<!TElement>::Min(int32[], int32)  ret
  }

  // Whether this sorter and the later ones compare without calling code of the user's.
  .method private static bool IsPlain(class EnumerableSorter`2<!TElement, !TKey> self)
  {
    ldtoken !TKey  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    ldtoken string  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call bool Type::op_Equality(class Type, class Type)  brfalse NotText
    ldarg self  ldfld class IComparer`1<!1> class EnumerableSorter`2<!TElement, !TKey>::_comparer
    call bool KeyOrder::IsOrdinal(object)  brtrue AskNext
    ldc.i4.0  ret
  NotText:
    call int32 KeyOrder::OfNumber<!TKey>()  ldc.i4.m1 /* None */  beq NotPlain
    ldarg self  ldfld class IComparer`1<!1> class EnumerableSorter`2<!TElement, !TKey>::_comparer
    call class Comparer`1<!0> class Comparer`1<!TKey>::get_Default()  beq AskNext
  NotPlain:
    ldc.i4.0  ret
  AskNext:
    ldarg self
    ldfld class EnumerableSorter`1<!0> class EnumerableSorter`2<!TElement, !TKey>::_next
    brfalse Plain
    // The type of the next sorter's key is known only to its own virtual methods: see Min.
    ldarg self
    ldfld class EnumerableSorter`1<!0> class EnumerableSorter`2<!TElement, !TKey>::_next  ldnull
    ldc.i4.0  callvirt instance int32 class EnumerableSorter`1<!TElement>::Min(int32[], int32)
    ldc.i4.0  cgt.un  ret
  Plain:
    ldc.i4.1  ret
  }

  .method private static bool TrySort(class EnumerableSorter`2<!TElement, !TKey> self, int32[] map,
      int32 first, int32 last)
  {
    .locals init (int32 order, !TKey[] keys, int32 end)
    ldtoken !TKey  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    ldtoken string  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call bool Type::op_Equality(class Type, class Type)  brtrue Text
    call int32 KeyOrder::OfNumber<!TKey>()  br HaveOrder
  Text:
    ldc.i4.3 /* Text */
  HaveOrder:
    stloc order
    ldloc order  ldc.i4.m1 /* None */  beq Decline
    ldarg first  ldarg last  bge Decline
    ldarg self
    call bool class EnumerableSorterPlug`2<!TElement, !TKey>::IsPlain(
        class EnumerableSorter`2<!0, !1>)
    brtrue SortByKey
  Decline:
    ldc.i4.0  ret
  SortByKey:
    ldarg self  ldfld !1[] class EnumerableSorter`2<!TElement, !TKey>::_keys  stloc keys
    ldarg map  ldarg first  ldelema int32  ldarg last  ldarg first  sub  ldc.i4.1  add  conv.i
    ldloc keys  call !!0& MemoryMarshal::GetArrayDataReference<!TKey>(!!0[])
    call !!1& Unsafe::As<!TKey, uint8>(!!0&)  sizeof !TKey  conv.i  ldloc order  ldarg self
    ldfld bool class EnumerableSorter`2<!TElement, !TKey>::_descending  ldc.i4.0
    call bool NativeSort::TrySortIndexes(int32&, native int, uint8&, native int, int32, bool, bool)
    brtrue Sorted
    ldc.i4.0  ret
  Sorted:
    ldarg self
    ldfld class EnumerableSorter`1<!0> class EnumerableSorter`2<!TElement, !TKey>::_next
    brtrue MoreRuns
    ldc.i4.1  ret
  StartRun:
    ldarg first  stloc end  br MoreTies
  ExtendRun:
    ldloc end  ldc.i4.1  add  stloc end
  MoreTies:
    ldloc end  ldarg last  bge SortRun
    call class EqualityComparer`1<!0> class EqualityComparer`1<!TKey>::get_Default()  ldloc keys
    ldarg map  ldarg first  ldelem.i4  ldelem !TKey  ldloc keys  ldarg map  ldloc end  ldc.i4.1  add
    ldelem.i4  ldelem !TKey
    callvirt instance bool class EqualityComparer`1<!TKey>::Equals(!0, !0)  brtrue ExtendRun
  SortRun:
    ldloc end  ldarg first  ble NextRun
    ldarg self
    ldfld class EnumerableSorter`1<!0> class EnumerableSorter`2<!TElement, !TKey>::_next  ldarg map
    ldarg first  ldloc end
    callvirt instance void class EnumerableSorter`1<!TElement>::QuickSort(int32[], int32, int32)
  NextRun:
    ldloc end  ldc.i4.1  add  starg first
  MoreRuns:
    ldarg first  ldarg last  blt StartRun
    ldc.i4.1  ret
  }
}
