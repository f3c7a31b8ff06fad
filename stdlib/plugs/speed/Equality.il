// Equality of short strings, with no call and no branch on their length.

.typedef Kiln.Plugs.StringEqualityPlug as StringEqualityPlug
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.Math as Math
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe

.class abstract sealed Kiln.Plugs.StringEqualityPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.String, System.Private.CoreLib')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  // The lengths are equal. Four words cover 4 to 16 characters; a string of two still fills one.
  .method public static bool EqualsHelper(string first, string second) aggressiveinlining
  {
    .locals init (int32 bytes, int32 last)
    ldarg first  callvirt instance int32 string::get_Length()  ldc.i4.2  sub  ldc.i4 14
    ble.un Short
    ldarg first  ldarg second  call bool string::EqualsHelper(string, string)  ret
  Short:
    ldc.i4.2  ldarg first  callvirt instance int32 string::get_Length()  mul  stloc bytes
    ldloc bytes  ldc.i4.8  sub  ldc.i4.0  call int32 Math::Max(int32, int32)  stloc last
    ldarg first  ldarg second  ldc.i4.0
    call uint64 StringEqualityPlug::Difference(string, string, int32)  ldarg first  ldarg second
    ldloc last  ldc.i4.8  call int32 Math::Min(int32, int32)
    call uint64 StringEqualityPlug::Difference(string, string, int32)  or  ldarg first
    ldarg second  ldloc last  ldc.i4 16  call int32 Math::Min(int32, int32)
    call uint64 StringEqualityPlug::Difference(string, string, int32)  or  ldarg first
    ldarg second  ldloc last  call uint64 StringEqualityPlug::Difference(string, string, int32)
    or
    // Shifts out what lies beyond a string of two or three characters.
    ldc.i4.8  ldloc last  ldc.i4.8  add  ldloc bytes  sub  mul  ldc.i4 63  and  shl  ldc.i4.0
    conv.i8  ceq  ret
  }

  .method private static uint64 Difference(string first, string second, int32 offset)
      aggressiveinlining
  {
    ldarg first  ldarg offset  call uint64 StringEqualityPlug::WordAt(string, int32)
    ldarg second  ldarg offset  call uint64 StringEqualityPlug::WordAt(string, int32)  xor  ret
  }

  .method private static uint64 WordAt(string text, int32 offset) aggressiveinlining
  {
    ldarg text  ldflda char string::_firstChar  call !!1& Unsafe::As<char, uint8>(!!0&)
    ldarg offset  conv.u  call !!0& Unsafe::AddByteOffset<uint8>(!!0&, native uint)
    call !!0 Unsafe::ReadUnaligned<uint64>(uint8&)  ret
  }
}
