// Split and Replace find single characters 64 at a time: see
// stdlib/native/dotnet/speed/text_search.c.

.typedef Kiln.Plugs.StringSplittingPlug as StringSplittingPlug
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.Collections.Generic.ValueListBuilder`1 as ValueListBuilder`1
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.MemoryExtensions as MemoryExtensions
.typedef [System.Runtime]System.Numerics.BitOperations as BitOperations
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.Runtime.InteropServices.InAttribute as InAttribute
.typedef [System.Runtime]System.Span`1 as Span`1

.class abstract sealed Kiln.Plugs.StringSplittingPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.String, System.Private.CoreLib')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .field private static literal int32 MaskLength = int32(64)
  .field private static literal int32 NearbyPlaces = int32(128)

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_match_chars")
      uint64 Match(char& chars, native int count, char first, char second) {}

  .method public static void MakeSeparatorListAny(valuetype ReadOnlySpan`1<char> text,
      valuetype ReadOnlySpan`1<char> separators, valuetype ValueListBuilder`1<int32>& places)
  {
    ldarga separators  call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()  ldc.i4.1
    beq Find
    ldarga separators  call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()  ldc.i4.2
    bne.un Original
  Find:
    ldarg text  ldarga separators  ldc.i4.0
    call instance !0& modreq(InAttribute) valuetype ReadOnlySpan`1<char>::get_Item(int32)
    ldind.u2  ldarga separators  ldarga separators
    call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()  ldc.i4.1  sub
    call instance !0& modreq(InAttribute) valuetype ReadOnlySpan`1<char>::get_Item(int32)
    ldind.u2  ldarg places
    call void StringSplittingPlug::Find(valuetype ReadOnlySpan`1<char>, char, char,
        valuetype ValueListBuilder`1<int32>&)
    ret
  Original:
    ldarg text  ldarg separators  ldarg places
    call void string::MakeSeparatorListAny(valuetype ReadOnlySpan`1<char>,
        valuetype ReadOnlySpan`1<char>, valuetype ValueListBuilder`1<int32>&)
    ret
  }

  .method public static string Replace(string text, string old, string replacement)
  {
    .locals init (valuetype ValueListBuilder`1<int32> places, valuetype Span`1<int32> nearby)
    ldarg old  brfalse Original
    ldarg old  callvirt instance int32 string::get_Length()  ldc.i4.1  bne.un Original
    ldarg replacement  brfalse Original
    ldarg replacement  callvirt instance int32 string::get_Length()  ldc.i4.1  bne.un Find
  Original:
    ldarg text  ldarg old  ldarg replacement
    callvirt instance string string::Replace(string, string)  ret
  Find:
    ldc.i4 0x200  conv.u  localloc  ldc.i4 128 /* NearbyPlaces */
    newobj instance void valuetype Span`1<int32>::.ctor(void*, int32)  stloc nearby  ldloca places
    ldloc nearby
    call instance void valuetype ValueListBuilder`1<int32>::.ctor(valuetype Span`1<!0>)
    ldarg text  call valuetype ReadOnlySpan`1<char> MemoryExtensions::AsSpan(string)  ldarg old
    ldc.i4.0  callvirt instance char string::get_Chars(int32)  ldarg old  ldc.i4.0
    callvirt instance char string::get_Chars(int32)  ldloca places
    call void StringSplittingPlug::Find(valuetype ReadOnlySpan`1<char>, char, char,
        valuetype ValueListBuilder`1<int32>&)
    ldloca places  call instance int32 valuetype ValueListBuilder`1<int32>::get_Length()
    brfalse Dispose
    ldarg text  ldc.i4.1  ldarg replacement  ldloca places
    call instance valuetype ReadOnlySpan`1<!0> valuetype ValueListBuilder`1<int32>::AsSpan()
    callvirt instance string string::ReplaceHelper(int32, string, valuetype ReadOnlySpan`1<int32>)
    starg text
  Dispose:
    ldloca places  call instance void valuetype ValueListBuilder`1<int32>::Dispose()
    ldarg text  ret
  }

  .method private static void Find(valuetype ReadOnlySpan`1<char> text, char first, char second,
      valuetype ValueListBuilder`1<int32>& places) aggressiveinlining
  {
    .locals init (int32 start, uint64 found)
    ldc.i4.0  stloc start  br MoreText
  NextMask:
    ldarga text  ldfld !0& valuetype ReadOnlySpan`1<char>::_reference  ldloc start
    call !!0& Unsafe::Add<char>(!!0&, int32)  ldarga text
    call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()  ldloc start  sub  conv.i
    ldarg first  ldarg second
    call uint64 StringSplittingPlug::Match(char&, native int, char, char)  stloc found
    br MorePlaces
  AppendPlace:
    ldarg places  ldloc start  ldloc found  call int32 BitOperations::TrailingZeroCount(uint64)
    add  call instance void valuetype ValueListBuilder`1<int32>::Append(!0)
    ldloc found  ldloc found  ldc.i4.1  conv.i8  sub  and  stloc found
  MorePlaces:
    ldloc found  brtrue AppendPlace
    ldloc start  ldc.i4 64 /* MaskLength */  add  stloc start
  MoreText:
    // Unsigned, since the last step in the longest spans overflows.
    ldloc start  ldarga text  call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()
    blt.un NextMask
    ret
  }
}
