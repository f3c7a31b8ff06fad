// Numbers as text, in the invariant culture. stdlib/native/number.h has the constants and the rules.

.typedef System.Globalization.NumberStyles as NumberStyles
.typedef System.Runtime.CompilerServices.Unsafe as Unsafe

.class private abstract sealed System.NumberText
{
  // The commonest case, which needs no format and so leaves the rest out of most programs.
  .method public static string FormatDecimal(int64 number, bool isSigned) noinlining
  {
    .locals init (int32 signLength, uint64 magnitude, int32 length, string text, uint64 rest)
    ldarg isSigned  brfalse NotSigned
    ldarg number  ldc.i4.0  conv.i8  blt Negative
  NotSigned:
    ldc.i4.0  br Join
  Negative:
    ldc.i4.1
  Join:
    stloc signLength
    ldloc signLength  brtrue HasSignLength
    ldarg number  br Join2
  HasSignLength:
    ldarg number  neg
  Join2:
    stloc magnitude
    ldloc signLength  ldc.i4.1  add  stloc length
    ldloc magnitude  stloc rest
    br Test
  Loop:
    ldloc length  ldc.i4.1  add  stloc length
    ldloc rest  ldc.i4 10  conv.i8  div.un  stloc rest
  Test:
    ldloc rest  ldc.i4 10  conv.i8  bge.un Loop
    ldloc length  call string System.String::FastAllocateString(int32)
    stloc text
    ldloc text  ldc.i4 45 /* '-' */  stfld char System.String::_firstChar
    br Test2
  Loop2:
    ldloc text  ldflda char System.String::_firstChar
    ldloc length  ldc.i4.1  sub  dup  stloc length
    call !!0& Unsafe::Add<char>(!!0&, int32)
    ldc.i4 48 /* '0' */  ldloc magnitude  ldc.i4 10  conv.i8  rem.un  conv.i4  add
    conv.u2  stind.i2
    ldloc magnitude  ldc.i4 10  conv.i8  div.un  stloc magnitude
  Test2:
    ldloc length  ldloc signLength  bgt Loop2
    ldloc text  ret
  }

  .method public static string Format(int64 bits, int32 kind, string format) noinlining
  {
    .locals (char* usual, int32 length, string text)
    ldc.i4 128  conv.u  localloc  stloc usual
    ldarg bits  ldarg kind  ldarg format  ldflda char System.String::_firstChar
    ldloc usual  ldc.i4 64 /* UsualLength */
    call int32 System.NumberText::Format(int64, int32, char&, char&, int32)
    stloc length
    ldloc length  ldc.i4.0  bge Valid
    ldstr "Format specifier was invalid."
    newobj instance void System.FormatException::.ctor(string)
    throw
  Valid:
    ldloc length  ldc.i4 64 /* UsualLength */  bgt AboveUsualLength
    ldloc usual  ldloc length  call string System.String::Copy(char&, int32)
    ret
  AboveUsualLength:
    ldloc length  call string System.String::FastAllocateString(int32)
    stloc text
    ldarg bits  ldarg kind  ldarg format  ldflda char System.String::_firstChar
    ldloc text  ldflda char System.String::_firstChar
    ldloc length  call int32 System.NumberText::Format(int64, int32, char&, char&, int32)
    pop
    ldloc text  ret
  }

  .method public static int32 Parse(valuetype System.ReadOnlySpan`1<char> text,
      valuetype NumberStyles style, int32 kind, [out] int64& bits)
  {
    ldarg style  ldc.i4 -2048 /* beyond the flags */  and  brfalse Valid
    ldstr "An undefined NumberStyles value is being used."
    ldstr "style"  newobj instance void System.ArgumentException::.ctor(string, string)
    throw
  Valid:
    ldarg style  ldc.i4 512 /* AllowHexSpecifier */  blt Valid3
    ldarg kind  ldc.i4 32 /* Float */  and  brfalse Valid2
    ldstr "The number styles AllowHexSpecifier and AllowBinarySpecifier are not supported on "
        + "floating point data types."
    ldstr "style"  newobj instance void System.ArgumentException::.ctor(string, string)
    throw
  Valid2:
    ldarg style  ldc.i4 -516 /* all but HexNumber */  and  brfalse Valid3
    ldarg style  ldc.i4 -1028 /* all but BinaryNumber */  and  brfalse Valid3
    ldstr "With the AllowHexSpecifier or AllowBinarySpecifier bit set in the enum bit field, the "
        + "only other valid bits that can be combined into the enum value must be "
        + "AllowLeadingWhite and AllowTrailingWhite."
    ldstr "style"  newobj instance void System.ArgumentException::.ctor(string, string)
    throw
  Valid3:
    ldarga text  ldfld !0& valuetype System.ReadOnlySpan`1<char>::_reference
    ldarga text  call instance int32 valuetype System.ReadOnlySpan`1<char>::get_Length()
    ldarg style  ldarg kind  ldarg bits
    call int32 System.NumberText::Parse(char&, int32, int32, int32, int64&)
    ret
  }

  .method public static void ThrowOverflow(int32 kind) noinlining
  {
    .locals init (bool isSigned, int32 bitCount, string noun)
    ldarg kind  ldc.i4 16 /* Signed */  and  ldc.i4.0  cgt.un  stloc isSigned
    ldc.i4.8  ldarg kind  ldc.i4 -17 /* all but Signed */  and  mul  stloc bitCount
    ldloc bitCount  ldc.i4.8  beq Otherwise
    ldloc isSigned  brtrue IsSigned
    ldstr "a UInt"  br Join
  IsSigned:
    ldstr "an Int"
  Join:
    ldloca bitCount  call instance string System.Int32::ToString()
    call string System.String::Concat(string, string)
    br Join2
  Otherwise:
    ldloc isSigned  brtrue IsSigned2
    ldstr "an unsigned byte"  br Join2
  IsSigned2:
    ldstr "a signed byte"
  Join2:
    stloc noun
    ldstr "Value was either too large or too small for "
    ldloc noun  ldstr "."  call string System.String::Concat(string, string, string)
    newobj instance void System.OverflowException::.ctor(string)
    throw
  }

  .method private static pinvokeimpl("kiln:leaf" as "kiln_number_format")
      int32 Format(int64 bits, int32 kind, char& format, char& text, int32 capacity) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_number_parse")
      int32 Parse(char& text, int32 length, int32 style, int32 kind, [out] int64& bits) {}
}
