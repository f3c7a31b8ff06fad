// Enums, from the names and values that the compiler lists. CoreLib formats each of ten storage
// types with code of its own; here Kiln.Runtime.EnumFormat formats them all.

.typedef Kiln.Plugs.ByType as ByType
.typedef Kiln.Plugs.EnumPlug as EnumPlug
.typedef Kiln.Plugs.EnumText as EnumText
.typedef Kiln.Plugs.TypeCache as TypeCache
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [Kiln]Kiln.Runtime.EnumDescription as EnumDescription
.typedef [Kiln]Kiln.Runtime.EnumFormat as EnumFormat
.typedef [Kiln]Kiln.Runtime.Intrinsics as Intrinsics
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord
.typedef [System.Runtime]System.Enum as Enum
.typedef [System.Runtime]System.Enum/EnumInfo`1 as EnumInfo`1
.typedef [System.Runtime]System.IFormatProvider as IFormatProvider
.typedef [System.Runtime]System.MemoryExtensions as MemoryExtensions
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1
.typedef [System.Runtime]System.Runtime.CompilerServices.MethodTable as MethodTable
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.RuntimeType as RuntimeType
.typedef [System.Runtime]System.RuntimeTypeHandle as RuntimeTypeHandle
.typedef [System.Runtime]System.Span`1 as Span`1

.class abstract sealed Kiln.Plugs.EnumText
{
  .method public static uint64 Bits(native int 'type', uint8& 'data') aggressiveinlining
  {
    .locals init (int32 size)
    ldarg 'type'  ldfld uint32 TypeRecord::ValueBytes  stloc size
    ldloc size  ldc.i4.4  bne.un NotFour
    ldarg 'data'  ldind.u4  conv.u8  ret
  NotFour:
    ldloc size  ldc.i4.1  bne.un NotOne
    ldarg 'data'  ldind.u1  conv.u8  ret
  NotOne:
    ldloc size  ldc.i4.2  bne.un Eight
    ldarg 'data'  ldind.u2  conv.u8  ret
  Eight:
    ldarg 'data'  ldind.i8  ret
  }

  // Most enums count from zero, so that a value is its own index.
  .method public static string Format(native int 'type', uint8& 'data',
      valuetype ReadOnlySpan`1<char> format) aggressiveinlining
  {
    .locals init (uint64 bits, valuetype EnumDescription* description)
    ldarg 'type'  ldarg 'data'  call uint64 EnumText::Bits(native int, uint8&)  stloc bits
    ldarga format  call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()  brtrue Search
    ldarg 'type'  call valuetype EnumDescription* EnumFormat::Describe(valuetype TypeRecord*)
    stloc description
    ldloc description  ldfld int32 EnumDescription::isFlags  brtrue Search
    ldloc bits  ldloc description  ldfld int32 EnumDescription::count  conv.i8  bge.un Search
    ldloc description  ldloc bits  conv.i4
    call uint64 EnumDescription::Value(valuetype EnumDescription*, int32)  ldloc bits  bne.un Search
    ldloc bits  brfalse Found
    ldloc description  ldloc bits  conv.i4  ldc.i4.1  sub
    call uint64 EnumDescription::Value(valuetype EnumDescription*, int32)  ldloc bits  beq Search
  Found:
    ldloc description  ldloc bits  conv.i4
    call string EnumDescription::Name(valuetype EnumDescription*, int32)  ret
  Search:
    ldarg 'type'  ldloc bits  ldarg format
    call string EnumFormat::Format(valuetype TypeRecord*, uint64, valuetype ReadOnlySpan`1<char>)
    ret
  }

  .method public static bool TryFormat(native int 'type', uint8& 'data',
      valuetype Span`1<char> target, int32& written, valuetype ReadOnlySpan`1<char> format)
  {
    .locals init (string text, bool fits)
    ldarg 'type'  ldarg 'data'  ldarg format
    call string EnumText::Format(native int, uint8&, valuetype ReadOnlySpan`1<char>)  stloc text
    ldloc text  ldarg target  callvirt instance bool string::TryCopyTo(valuetype Span`1<char>)
    stloc fits
    ldarg written  ldloc fits  brtrue Otherwise
    ldc.i4.0  br Join
  Otherwise:
    ldloc text  callvirt instance int32 string::get_Length()
  Join:
    stind.i4
    ldloc fits  ret
  }
}

.class abstract sealed Kiln.Plugs.EnumPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Enum, System.Private.CoreLib')}

  .method public static string ToString(class Enum self)
  {
    ldarg self  ldnull  call string EnumPlug::ToString(class Enum, string)  ret
  }

  .method public static string ToString(class Enum self, string format)
  {
    ldarg self  call native int Intrinsics::TypeOf(object)  ldarg self
    call uint8& Intrinsics::RawData(object)  ldarg format
    call valuetype ReadOnlySpan`1<char> MemoryExtensions::AsSpan(string)
    call string EnumText::Format(native int, uint8&, valuetype ReadOnlySpan`1<char>)  ret
  }

  .method public static bool System.ISpanFormattable.TryFormat(class Enum self,
      valuetype Span`1<char> target, int32& written, valuetype ReadOnlySpan`1<char> format,
      class IFormatProvider provider)
  {
    ldarg self  call native int Intrinsics::TypeOf(object)  ldarg self
    call uint8& Intrinsics::RawData(object)  ldarg target  ldarg written  ldarg format
    call bool EnumText::TryFormat(native int, uint8&, valuetype Span`1<char>, int32&,
        valuetype ReadOnlySpan`1<char>)
    ret
  }

  .method public static bool TryFormatUnconstrained<T>(!!T number, valuetype Span`1<char> target,
      int32& written, valuetype ReadOnlySpan`1<char> format)
  {
    call native int Intrinsics::TypeHandle<!!T>()  ldarga number
    call !!1& Unsafe::As<!!T, uint8>(!!0&)  ldarg target  ldarg written  ldarg format
    call bool EnumText::TryFormat(native int, uint8&, valuetype Span`1<char>, int32&,
        valuetype ReadOnlySpan`1<char>)
    ret
  }

  .method public static bool TryFormat<T>(!!T number, valuetype Span`1<char> target, int32& written,
      valuetype ReadOnlySpan`1<char> format)
  {
    ldarg number  ldarg target  ldarg written  ldarg format
    call bool Enum::TryFormatUnconstrained<!!T>(!!0, valuetype Span`1<char>, int32&,
        valuetype ReadOnlySpan`1<char>)
    ret
  }

  .method public static object InternalBoxEnum(valuetype RuntimeTypeHandle 'type', int64 bits)
  {
    ldarga 'type'  call instance native int RuntimeTypeHandle::get_Value()  ldarg bits
    call object ByType::BoxEnum(valuetype MethodTable*, int64)  ret
  }

  .method public static class EnumInfo`1<!!T> GetEnumInfo<T>(class RuntimeType 'type',
      bool needsNames)
  {
    .locals init (class TypeCache cache, valuetype EnumDescription* description, !!T[] values,
        string[] names, int32 i, uint64 bits)
    ldarg 'type'  call class TypeCache TypeCache::Of(class RuntimeType)  stloc cache
    ldloc cache  ldfld object TypeCache::enumInfo  brtrue Result
    ldarg 'type'  ldfld native int RuntimeType::m_handle
    call native int Intrinsics::DescribeEnum(native int)  stloc description
    ldloc description  ldfld int32 EnumDescription::count  newarr !!T  stloc values
    ldloc values  ldlen  conv.i4  newarr string  stloc names
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloc description  ldloc i
    call uint64 EnumDescription::Value(valuetype EnumDescription*, int32)  stloc bits
    ldloc values  ldloc i  ldloca bits  call !!1& Unsafe::As<uint64, !!T>(!!0&)  ldobj !!T
    stelem !!T
    ldloc names  ldloc i  ldloc description  ldloc i
    call string EnumDescription::Name(valuetype EnumDescription*, int32)  stelem.ref
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc values  ldlen  conv.i4  blt Loop
    ldloc cache  ldloc description  ldfld int32 EnumDescription::isFlags  ldc.i4.0  cgt.un
    ldloc values  ldloc names
    newobj instance void class EnumInfo`1<!!T>::.ctor(bool, !0[], string[])
    stfld object TypeCache::enumInfo
  Result:
    ldloc cache  ldfld object TypeCache::enumInfo  castclass class EnumInfo`1<!!T>  ret
  }
}

// The values are sorted already.
.class abstract sealed Kiln.Plugs.EnumInfoPlug`1<T>
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Enum/EnumInfo`1, System.Private.CoreLib')}

  .method public static void Ctor(class EnumInfo`1<!T> self, bool isFlags, !T[] values,
      string[] names)
  {
    ldarg self  ldarg isFlags  stfld bool class EnumInfo`1<!T>::HasFlagsAttribute
    ldarg self  ldarg values  stfld !0[] class EnumInfo`1<!T>::Values
    ldarg self  ldarg names  stfld string[] class EnumInfo`1<!T>::Names
    ret
  }
}
