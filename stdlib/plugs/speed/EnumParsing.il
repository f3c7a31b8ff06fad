// Parsing a text that is just one name of an enum, for speed.

.typedef [Kiln]Kiln.Runtime.EnumDescription as EnumDescription
.typedef Kiln.Plugs.EnumParsingPlug as EnumParsingPlug
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [Kiln]Kiln.Runtime.Intrinsics as Intrinsics
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.Enum as Enum
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.Runtime.InteropServices.InAttribute as InAttribute
.typedef [System.Runtime]System.RuntimeTypeHandle as RuntimeTypeHandle
.typedef [System.Runtime]System.Type as Type

.class abstract sealed Kiln.Plugs.EnumParsingPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Enum, System.Private.CoreLib')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  // -1 unless the text is ASCII, and holds no separator, and spells a name.
  .method private static int32 Find(valuetype EnumDescription* description,
      valuetype ReadOnlySpan`1<char> text, bool ignoresCase)
  {
    .locals init (int32 index, string name, int32 'at', char unit)
    ldarga text  call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()  brfalse Decline
    ldarga text  ldc.i4.0
    call instance !0& modreq(InAttribute) valuetype ReadOnlySpan`1<char>::get_Item(int32)
    ldind.u2  ldc.i4 65 /* 'A' */  bge Search
  Decline:
    ldc.i4.m1  ret
  Search:
    ldc.i4.0  stloc index  br MoreNames
  TryName:
    ldarg description  ldloc index
    call string EnumDescription::Name(valuetype EnumDescription*, int32)  stloc name
    ldloc name  callvirt instance int32 string::get_Length()  ldarga text
    call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()  bne.un NextName
    ldc.i4.0  stloc 'at'  br MoreChars
  CompareChar:
    ldarga text  ldloc 'at'
    call instance !0& modreq(InAttribute) valuetype ReadOnlySpan`1<char>::get_Item(int32)
    ldind.u2  stloc unit
    ldloc unit  ldc.i4 48 /* '0' */  sub  ldc.i4 74 /* 'z' - '0' */  ble.un PlainChar
    ldc.i4.m1  ret
  PlainChar:
    ldloc unit  ldloc name  ldloc 'at'
    callvirt instance char string::get_Chars(int32)  beq NextChar
    ldarg ignoresCase  brfalse Compared
    ldloc unit  ldloc name  ldloc 'at'  callvirt instance char string::get_Chars(int32)  xor
    ldc.i4 32 /* the case bit */  bne.un Compared
    ldloc unit  call bool char::IsAsciiLetter(char)  brfalse Compared
  NextChar:
    ldloc 'at'  ldc.i4.1  add  stloc 'at'
  MoreChars:
    ldloc 'at'  ldarga text  call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()
    blt CompareChar
  Compared:
    ldloc 'at'  ldarga text  call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()
    bne.un NextName
    ldloc index  ret
  NextName:
    ldloc index  ldc.i4.1  add  stloc index
  MoreNames:
    ldloc index  ldarg description  ldfld int32 EnumDescription::count  blt TryName
    ldc.i4.m1  ret
  }

  .method public static bool TryParse<T>(valuetype ReadOnlySpan`1<char> text, bool ignoresCase,
      bool throws, !!T& result)
  {
    .locals init (valuetype EnumDescription* description, int32 index, uint64 bits)
    ldtoken !!T  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    callvirt instance bool Type::get_IsEnum()  brfalse Original
    call native int Intrinsics::TypeHandle<!!T>()
    call native int Intrinsics::DescribeEnum(native int)  stloc description
    ldloc description  ldarg text  ldarg ignoresCase
    call int32 EnumParsingPlug::Find(valuetype EnumDescription*, valuetype ReadOnlySpan`1<char>,
        bool)
    stloc index
    ldloc index  ldc.i4.0  blt Original
    ldloc description  ldloc index
    call uint64 EnumDescription::Value(valuetype EnumDescription*, int32)  stloc bits
    ldarg result  ldloca bits  call !!1& Unsafe::As<uint64, !!T>(!!0&)  ldobj !!T  stobj !!T
    ldc.i4.1  ret
  Original:
    ldarg text  ldarg ignoresCase  ldarg throws  ldarg result
    call bool Enum::TryParse<!!T>(valuetype ReadOnlySpan`1<char>, bool, bool, !!0&)  ret
  }
}
