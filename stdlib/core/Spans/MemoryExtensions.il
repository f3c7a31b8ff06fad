// Making spans, and searching and ordering them.

.typedef System.Runtime.InteropServices.InAttribute as InAttribute

.class public abstract sealed System.MemoryExtensions
{
  .method public static valuetype System.ReadOnlySpan`1<char> AsSpan(string text)
  {
    .locals init (valuetype System.ReadOnlySpan`1<char> result)
    ldarg text  brfalse NoText
    ldarg text  ldflda char System.String::_firstChar
    ldarg text  callvirt instance int32 System.String::get_Length()
    newobj instance void valuetype System.ReadOnlySpan`1<char>::.ctor(!0&, int32)
    ret
  NoText:
    ldloca result  initobj valuetype System.ReadOnlySpan`1<char>
    ldloc result  ret
  }

  .method public static valuetype System.ReadOnlySpan`1<char> AsSpan(string text, int32 start)
  {
    .locals init (valuetype System.ReadOnlySpan`1<char> result)
    ldarg text  ldarg start  ldarg text
    call valuetype System.ReadOnlySpan`1<char> System.MemoryExtensions::AsSpan(string)
    stloc result
    ldloca result  call instance int32 valuetype System.ReadOnlySpan`1<char>::get_Length()
    ldarg start  sub
    call valuetype System.ReadOnlySpan`1<char> System.MemoryExtensions::AsSpan(string, int32, int32)
    ret
  }

  .method public static valuetype System.ReadOnlySpan`1<char> AsSpan(string text, int32 start,
      int32 length)
  {
    .locals init (valuetype System.ReadOnlySpan`1<char> result)
    ldarg start  conv.u8  ldarg length  conv.u8  add  ldarg text
    call valuetype System.ReadOnlySpan`1<char> System.MemoryExtensions::AsSpan(string)
    stloc result
    ldloca result  call instance int32 valuetype System.ReadOnlySpan`1<char>::get_Length()
    conv.u8  ble.un Valid
    ldstr "start"  call void System.Require::ThrowOutOfRange(string)
  Valid:
    ldarg text  call valuetype System.ReadOnlySpan`1<char> System.MemoryExtensions::AsSpan(string)
    stloc result
    ldloca result  ldarg start  ldarg length
    call instance valuetype System.ReadOnlySpan`1<!0> valuetype System.ReadOnlySpan`1<char>::Slice(
        int32, int32)
    ret
  }

  .method public static valuetype System.Span`1<!!T> AsSpan<T>(!!T[] 'array')
  {
    ldarg 'array'  newobj instance void valuetype System.Span`1<!!T>::.ctor(!0[])
    ret
  }

  .method public static valuetype System.Span`1<!!T> AsSpan<T>(!!T[] 'array', int32 start)
  {
    .locals init (valuetype System.Span`1<!!T> result)
    ldarg 'array'  newobj instance void valuetype System.Span`1<!!T>::.ctor(!0[])
    stloc result
    ldloca result  ldarg start
    call instance valuetype System.Span`1<!0> valuetype System.Span`1<!!T>::Slice(int32)
    ret
  }

  .method public static valuetype System.Span`1<!!T> AsSpan<T>(!!T[] 'array', int32 start,
      int32 length)
  {
    ldarg 'array'  ldarg start  ldarg length
    newobj instance void valuetype System.Span`1<!!T>::.ctor(!0[], int32, int32)
    ret
  }

  .method public static valuetype System.Span`1<!!T> AsSpan<T>(!!T[] 'array',
      valuetype System.Range range)
  {
    .locals init (int32 start, int32 length, valuetype System.Span`1<!!T> result)
    ldarga range  ldarg 'array'
    call valuetype System.Span`1<!!0> System.MemoryExtensions::AsSpan<!!T>(!!0[])
    stloc result
    ldloca result  call instance int32 valuetype System.Span`1<!!T>::get_Length()
    call instance valuetype System.ValueTuple`2<int32, int32> System.Range::GetOffsetAndLength(
        int32)
    dup  ldfld !0 valuetype System.ValueTuple`2<int32, int32>::Item1
    stloc start
    ldfld !1 valuetype System.ValueTuple`2<int32, int32>::Item2
    stloc length
    ldarg 'array'  ldloc start  ldloc length
    newobj instance void valuetype System.Span`1<!!T>::.ctor(!0[], int32, int32)
    ret
  }

  .method public static void CopyTo<T>(!!T[] source, valuetype System.Span`1<!!T> destination)
  {
    .locals init (valuetype System.ReadOnlySpan`1<!!T> span)
    ldarg source  newobj instance void valuetype System.ReadOnlySpan`1<!!T>::.ctor(!0[])
    stloc span
    ldloca span  ldarg destination
    call instance void valuetype System.ReadOnlySpan`1<!!T>::CopyTo(valuetype System.Span`1<!0>)
    ret
  }

  .method public static bool Contains<T>(valuetype System.ReadOnlySpan`1<!!T> span, !!T 'value')
  {
    ldarg span  ldarg 'value'
    call int32 System.MemoryExtensions::IndexOf<!!T>(valuetype System.ReadOnlySpan`1<!!0>, !!0)
    ldc.i4.0  clt  ldc.i4.0  ceq  ret
  }

  .method public static int32 IndexOf<T>(valuetype System.ReadOnlySpan`1<!!T> span, !!T 'value')
  {
    .locals init (int32 i)
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldarga span  ldloc i
    call instance !0& modreq(InAttribute) valuetype System.ReadOnlySpan`1<!!T>::get_Item(int32)
    ldobj !!T  ldarg 'value'  call bool System.Values::AreEqual<!!T>(!!0, !!0)
    brfalse Otherwise
    ldloc i  ret
  Otherwise:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarga span  call instance int32 valuetype System.ReadOnlySpan`1<!!T>::get_Length()
    blt Loop
    ldc.i4.m1  ret
  }

  .method public static int32 IndexOf<T>(valuetype System.ReadOnlySpan`1<!!T> span,
      valuetype System.ReadOnlySpan`1<!!T> 'value')
  {
    .locals init (int32 i)
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldarga span  ldloc i
    call instance valuetype System.ReadOnlySpan`1<!0> valuetype System.ReadOnlySpan`1<!!T>::Slice(
        int32)
    ldarg 'value'
    call bool System.MemoryExtensions::StartsWith<!!T>(valuetype System.ReadOnlySpan`1<!!0>,
        valuetype System.ReadOnlySpan`1<!!0>)
    brfalse Otherwise
    ldloc i  ret
  Otherwise:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarga span  call instance int32 valuetype System.ReadOnlySpan`1<!!T>::get_Length()
    ldarga 'value'  call instance int32 valuetype System.ReadOnlySpan`1<!!T>::get_Length()
    sub  ble Loop
    ldc.i4.m1  ret
  }

  .method public static int32 LastIndexOf<T>(valuetype System.ReadOnlySpan`1<!!T> span, !!T 'value')
  {
    .locals init (int32 i)
    ldarga span  call instance int32 valuetype System.ReadOnlySpan`1<!!T>::get_Length()
    ldc.i4.1  sub  stloc i
    br Test
  Loop:
    ldloc i  ldc.i4.1  sub  stloc i
  Test:
    ldloc i  ldc.i4.0  blt Negative
    ldarga span  ldloc i
    call instance !0& modreq(InAttribute) valuetype System.ReadOnlySpan`1<!!T>::get_Item(int32)
    ldobj !!T  ldarg 'value'  call bool System.Values::AreEqual<!!T>(!!0, !!0)
    brfalse Loop
  Negative:
    ldloc i  ret
  }

  .method public static int32 LastIndexOf<T>(valuetype System.ReadOnlySpan`1<!!T> span,
      valuetype System.ReadOnlySpan`1<!!T> 'value')
  {
    .locals init (int32 i)
    ldarga span  call instance int32 valuetype System.ReadOnlySpan`1<!!T>::get_Length()
    ldarga 'value'  call instance int32 valuetype System.ReadOnlySpan`1<!!T>::get_Length()
    sub  stloc i
    br Test
  Loop:
    ldarga span  ldloc i
    call instance valuetype System.ReadOnlySpan`1<!0> valuetype System.ReadOnlySpan`1<!!T>::Slice(
        int32)
    ldarg 'value'
    call bool System.MemoryExtensions::StartsWith<!!T>(valuetype System.ReadOnlySpan`1<!!0>,
        valuetype System.ReadOnlySpan`1<!!0>)
    brfalse Otherwise
    ldloc i  ret
  Otherwise:
    ldloc i  ldc.i4.1  sub  stloc i
  Test:
    ldloc i  ldc.i4.0  bge Loop
    ldc.i4.m1  ret
  }

  .method public static bool StartsWith<T>(valuetype System.ReadOnlySpan`1<!!T> span,
      valuetype System.ReadOnlySpan`1<!!T> 'value')
  {
    .locals init (int32 i)
    ldarga 'value'  call instance int32 valuetype System.ReadOnlySpan`1<!!T>::get_Length()
    ldarga span  call instance int32 valuetype System.ReadOnlySpan`1<!!T>::get_Length()
    ble AtMostLength
    ldc.i4.0  ret
  AtMostLength:
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldarga span  ldloc i
    call instance !0& modreq(InAttribute) valuetype System.ReadOnlySpan`1<!!T>::get_Item(int32)
    ldobj !!T  ldarga 'value'  ldloc i
    call instance !0& modreq(InAttribute) valuetype System.ReadOnlySpan`1<!!T>::get_Item(int32)
    ldobj !!T  call bool System.Values::AreEqual<!!T>(!!0, !!0)
    brtrue AreEqual
    ldc.i4.0  ret
  AreEqual:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarga 'value'  call instance int32 valuetype System.ReadOnlySpan`1<!!T>::get_Length()
    blt Loop
    ldc.i4.1  ret
  }

  .method public static bool EndsWith<T>(valuetype System.ReadOnlySpan`1<!!T> span,
      valuetype System.ReadOnlySpan`1<!!T> 'value')
  {
    ldarga 'value'  call instance int32 valuetype System.ReadOnlySpan`1<!!T>::get_Length()
    ldarga span  call instance int32 valuetype System.ReadOnlySpan`1<!!T>::get_Length()
    bgt AboveLength
    ldarga span  ldarga span  call instance int32 valuetype System.ReadOnlySpan`1<!!T>::get_Length()
    ldarga 'value'  call instance int32 valuetype System.ReadOnlySpan`1<!!T>::get_Length()
    sub
    call instance valuetype System.ReadOnlySpan`1<!0> valuetype System.ReadOnlySpan`1<!!T>::Slice(
        int32)
    ldarg 'value'
    call bool System.MemoryExtensions::StartsWith<!!T>(valuetype System.ReadOnlySpan`1<!!0>,
        valuetype System.ReadOnlySpan`1<!!0>)
    ret
  AboveLength:
    ldc.i4.0  ret
  }

  .method public static bool SequenceEqual<T>(valuetype System.ReadOnlySpan`1<!!T> span,
      valuetype System.ReadOnlySpan`1<!!T> other)
  {
    ldarga span  call instance int32 valuetype System.ReadOnlySpan`1<!!T>::get_Length()
    ldarga other  call instance int32 valuetype System.ReadOnlySpan`1<!!T>::get_Length()
    bne.un NotLength
    ldarg span  ldarg other
    call bool System.MemoryExtensions::StartsWith<!!T>(valuetype System.ReadOnlySpan`1<!!0>,
        valuetype System.ReadOnlySpan`1<!!0>)
    ret
  NotLength:
    ldc.i4.0  ret
  }

  .method public static bool SequenceEqual<T>(valuetype System.Span`1<!!T> span,
      valuetype System.ReadOnlySpan`1<!!T> other)
  {
    ldarg other  ldarg span
    call valuetype System.ReadOnlySpan`1<!0> valuetype System.Span`1<!!T>::op_Implicit(
        valuetype System.Span`1<!0>)
    call bool System.MemoryExtensions::SequenceEqual<!!T>(valuetype System.ReadOnlySpan`1<!!0>,
        valuetype System.ReadOnlySpan`1<!!0>)
    ret
  }

  .method public static int32 SequenceCompareTo<T>(valuetype System.ReadOnlySpan`1<!!T> span,
      valuetype System.ReadOnlySpan`1<!!T> other)
  {
    .locals init (int32 i, int32 order)
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldarga span  ldloc i
    call instance !0& modreq(InAttribute) valuetype System.ReadOnlySpan`1<!!T>::get_Item(int32)
    ldobj !!T  ldarga other  ldloc i
    call instance !0& modreq(InAttribute) valuetype System.ReadOnlySpan`1<!!T>::get_Item(int32)
    ldobj !!T  call int32 System.Values::Compare<!!T>(!!0, !!0)
    stloc order
    ldloc order  brfalse NoOrder
    ldloc order  ret
  NoOrder:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarga span  call instance int32 valuetype System.ReadOnlySpan`1<!!T>::get_Length()
    bge AtLeastLength
    ldloc i  ldarga other  call instance int32 valuetype System.ReadOnlySpan`1<!!T>::get_Length()
    blt Loop
  AtLeastLength:
    ldarga span  call instance int32 valuetype System.ReadOnlySpan`1<!!T>::get_Length()
    ldarga other  call instance int32 valuetype System.ReadOnlySpan`1<!!T>::get_Length()
    sub  ret
  }

  .method public static void Reverse<T>(valuetype System.Span`1<!!T> span)
  {
    .locals init (int32 low, int32 high, !!T item)
    ldc.i4.0  stloc low
    ldarga span  call instance int32 valuetype System.Span`1<!!T>::get_Length()
    ldc.i4.1  sub  stloc high
    br Test
  Loop:
    ldarga span  ldloc low  call instance !0& valuetype System.Span`1<!!T>::get_Item(int32)
    ldobj !!T  stloc item
    ldarga span  ldloc low  call instance !0& valuetype System.Span`1<!!T>::get_Item(int32)
    ldarga span  ldloc high  call instance !0& valuetype System.Span`1<!!T>::get_Item(int32)
    ldobj !!T  stobj !!T
    ldarga span  ldloc high  call instance !0& valuetype System.Span`1<!!T>::get_Item(int32)
    ldloc item  stobj !!T
    ldloc low  ldc.i4.1  add  stloc low
    ldloc high  ldc.i4.1  sub  stloc high
  Test:
    ldloc low  ldloc high  blt Loop
    ret
  }

  .method public static void Sort<T>(valuetype System.Span`1<!!T> span)
  {
    .locals init (valuetype System.Sorter`1<!!T> sorter)
    ldarg span  ldnull
    newobj instance void valuetype System.Sorter`1<!!T>::.ctor(valuetype System.Span`1<!0>,
        class System.Comparison`1<!0>)
    stloc sorter
    ldloca sorter  call instance void valuetype System.Sorter`1<!!T>::Sort()
    ret
  }

  .method public static void Sort<T>(valuetype System.Span`1<!!T> span,
      class System.Comparison`1<!!T> comparison)
  {
    .locals init (valuetype System.Sorter`1<!!T> sorter)
    ldarg comparison  ldstr "comparison"  call void System.Require::NotNull(object, string)
    ldarg span  ldarg comparison
    newobj instance void valuetype System.Sorter`1<!!T>::.ctor(valuetype System.Span`1<!0>,
        class System.Comparison`1<!0>)
    stloc sorter
    ldloca sorter  call instance void valuetype System.Sorter`1<!!T>::Sort()
    ret
  }

  .method public static bool IsWhiteSpace(valuetype System.ReadOnlySpan`1<char> span)
  {
    .locals init (valuetype System.ReadOnlySpan`1<char> other)
    ldarg span
    call valuetype System.ReadOnlySpan`1<char> System.MemoryExtensions::TrimStart(
        valuetype System.ReadOnlySpan`1<char>)
    stloc other
    ldloca other  call instance bool valuetype System.ReadOnlySpan`1<char>::get_IsEmpty()
    ret
  }

  .method public static valuetype System.ReadOnlySpan`1<char> Trim(
      valuetype System.ReadOnlySpan`1<char> span)
  {
    ldarg span
    call valuetype System.ReadOnlySpan`1<char> System.MemoryExtensions::TrimStart(
        valuetype System.ReadOnlySpan`1<char>)
    call valuetype System.ReadOnlySpan`1<char> System.MemoryExtensions::TrimEnd(
        valuetype System.ReadOnlySpan`1<char>)
    ret
  }

  .method public static valuetype System.ReadOnlySpan`1<char> TrimStart(
      valuetype System.ReadOnlySpan`1<char> span)
  {
    .locals init (int32 start)
    ldc.i4.0  stloc start
    br Test
  Loop:
    ldloc start  ldc.i4.1  add  stloc start
  Test:
    ldloc start  ldarga span
    call instance int32 valuetype System.ReadOnlySpan`1<char>::get_Length()
    bge AtLeastLength
    ldarga span  ldloc start
    call instance !0& modreq(InAttribute) valuetype System.ReadOnlySpan`1<char>::get_Item(int32)
    ldind.u2  call bool System.Char::IsWhiteSpace(char)
    brtrue Loop
  AtLeastLength:
    ldarga span  ldloc start
    call instance valuetype System.ReadOnlySpan`1<!0> valuetype System.ReadOnlySpan`1<char>::Slice(
        int32)
    ret
  }

  .method public static valuetype System.ReadOnlySpan`1<char> TrimEnd(
      valuetype System.ReadOnlySpan`1<char> span)
  {
    .locals init (int32 end)
    ldarga span  call instance int32 valuetype System.ReadOnlySpan`1<char>::get_Length()
    stloc end
    br Test
  Loop:
    ldloc end  ldc.i4.1  sub  stloc end
  Test:
    ldloc end  ldc.i4.0  ble AtMostZero
    ldarga span  ldloc end  ldc.i4.1  sub
    call instance !0& modreq(InAttribute) valuetype System.ReadOnlySpan`1<char>::get_Item(int32)
    ldind.u2  call bool System.Char::IsWhiteSpace(char)
    brtrue Loop
  AtMostZero:
    ldarga span  ldc.i4.0  ldloc end
    call instance valuetype System.ReadOnlySpan`1<!0> valuetype System.ReadOnlySpan`1<char>::Slice(
        int32, int32)
    ret
  }
}
