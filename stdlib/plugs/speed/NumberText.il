// The common cases of formatting and parsing, for speed: see stdlib/native/dotnet/speed/numbers.h.

.typedef Kiln.Plugs.FastNumbers as FastNumbers
.typedef Kiln.Plugs.FormatRequest as FormatRequest
.typedef Kiln.Plugs.ShortText as ShortText
.typedef Kiln.Plugs.Utf8ParserPlug as Utf8ParserPlug
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.Buffers.Text.Utf8Parser as Utf8Parser
.typedef [System.Runtime]System.Decimal as Decimal
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.Globalization.CultureInfo as CultureInfo
.typedef [System.Runtime]System.Globalization.NumberFormatInfo as NumberFormatInfo
.typedef [System.Runtime]System.Globalization.NumberStyles as NumberStyles
.typedef [System.Runtime]System.IFormatProvider as IFormatProvider
.typedef [System.Runtime]System.MemoryExtensions as MemoryExtensions
.typedef [System.Runtime]System.Number as Number
.typedef [System.Runtime]System.Number/ParsingStatus as ParsingStatus
.typedef [System.Runtime]System.Numerics.INumberBase`1 as INumberBase`1
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.Runtime.InteropServices.MemoryMarshal as MemoryMarshal
.typedef [System.Runtime]System.RuntimeTypeHandle as RuntimeTypeHandle
.typedef [System.Runtime]System.Span`1 as Span`1
.typedef [System.Runtime]System.Type as Type
.typedef [System.Runtime]System.ValueType as ValueType

// KilnFormatRequest.
.class sequential sealed Kiln.Plugs.FormatRequest extends ValueType
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor()

  .field public char& format
  .field public uint8& text
  .field public int32 formatLength
  .field public int32 capacity
  .field public int32 width
}

// Room for a text that will become a string.
.class sequential sealed Kiln.Plugs.ShortText extends ValueType
{
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .size 128

  .field public int64 first

  .method public instance valuetype Span`1<char> Room()
  {
    ldarg.0  ldflda int64 ShortText::first  call !!1& Unsafe::As<int64, char>(!!0&)  ldc.i4 64
    call valuetype Span`1<!!0> MemoryMarshal::CreateSpan<char>(!!0&, int32)  ret
  }

  .method public instance string Take(int32 length)
  {
    ldarg.0  ldflda int64 ShortText::first  call !!1& Unsafe::As<int64, char>(!!0&)  ldarg length
    call valuetype ReadOnlySpan`1<!!0> MemoryMarshal::CreateReadOnlySpan<char>(!!0&, int32)
    newobj instance void string::.ctor(valuetype ReadOnlySpan`1<char>)  ret
  }
}

// Each method gives 0 or false to decline.
.class abstract sealed Kiln.Plugs.FastNumbers
{
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_format_integer")
      int32 FormatInteger(valuetype FormatRequest& 'request', uint64 magnitude, bool isNegative,
          uint64 bits) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_format_float")
      int32 FormatFloat(valuetype FormatRequest& 'request', uint64 bits, bool isSingle) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_format_decimal")
      int32 FormatDecimal(valuetype FormatRequest& 'request', valuetype Decimal& number) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_parse_float")
      bool ParseFloat(uint8& text, int32 length, int32 width, valuetype NumberStyles style,
          bool isSingle, uint8& result) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_parse_decimal")
      bool ParseDecimal(uint8& text, int32 length, int32 width, valuetype NumberStyles style,
          valuetype Decimal& result) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_parse_integer")
      int64 ParseInteger(uint8& text, int32 length, int32 width) {}

  // Asks the provider nothing, since .NET's own code may not.
  .method public static bool IsInvariant(class IFormatProvider provider) aggressiveinlining
  {
    .locals init (class CultureInfo invariant)
    ldarg provider  brtrue HaveProvider
    call class CultureInfo CultureInfo::get_CurrentCulture()  starg provider
  HaveProvider:
    call class CultureInfo CultureInfo::get_InvariantCulture()  stloc invariant
    ldarg provider  ldloc invariant  beq Invariant
    ldarg provider  ldloc invariant  ldfld class NumberFormatInfo CultureInfo::_numInfo  ceq  ret
  Invariant:
    ldc.i4.1  ret
  }

  .method public static valuetype FormatRequest Request<TChar>(
      valuetype ReadOnlySpan`1<char> format, valuetype Span`1<!!TChar> text) aggressiveinlining
  {
    .locals init (valuetype FormatRequest 'request')
    ldloca 'request'  initobj FormatRequest
    ldloca 'request'  ldarga format  ldfld !0& valuetype ReadOnlySpan`1<char>::_reference
    stfld char& FormatRequest::format
    ldloca 'request'  ldarga text  ldfld !0& valuetype Span`1<!!TChar>::_reference
    call !!1& Unsafe::As<!!TChar, uint8>(!!0&)  stfld uint8& FormatRequest::text
    ldloca 'request'  ldarga format
    call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()
    stfld int32 FormatRequest::formatLength
    ldloca 'request'  ldarga text  call instance int32 valuetype Span`1<!!TChar>::get_Length()
    stfld int32 FormatRequest::capacity
    ldloca 'request'  call int32 Unsafe::SizeOf<!!TChar>()  stfld int32 FormatRequest::width
    ldloc 'request'  ret
  }

  .method public static int32 Integer<TChar>(int64 number, bool isSigned, int64 mask,
      valuetype ReadOnlySpan`1<char> format, class IFormatProvider provider,
      valuetype Span`1<!!TChar> text)
  {
    .locals init (valuetype FormatRequest 'request', bool isNegative)
    ldarg provider  call bool FastNumbers::IsInvariant(class IFormatProvider)  brtrue Invariant
    ldc.i4.0  ret
  Invariant:
    ldarg format  ldarg text
    call valuetype FormatRequest FastNumbers::Request<!!TChar>(valuetype ReadOnlySpan`1<char>,
        valuetype Span`1<!!0>)
    stloc 'request'
    ldarg isSigned  ldarg number  ldc.i4.0  conv.i8  clt  and  stloc isNegative
    ldloca 'request'  ldloc isNegative  brtrue Negative
    ldarg number  br HaveMagnitude
  Negative:
    ldarg number  neg
  HaveMagnitude:
    ldloc isNegative  ldarg number  ldarg mask  and
    call int32 FastNumbers::FormatInteger(valuetype FormatRequest&, uint64, bool, uint64)  ret
  }

  // Null to decline.
  .method public static string IntegerString(int64 number, bool isSigned, int64 mask, string format,
      class IFormatProvider provider)
  {
    .locals (valuetype ShortText text, int32 length)
    ldloca text  call void Unsafe::SkipInit<valuetype ShortText>(!!0&)
    ldarg number  ldarg isSigned  ldarg mask  ldarg format
    call valuetype ReadOnlySpan`1<char> MemoryExtensions::AsSpan(string)  ldarg provider
    ldloca text  call instance valuetype Span`1<char> ShortText::Room()
    call int32 FastNumbers::Integer<char>(int64, bool, int64, valuetype ReadOnlySpan`1<char>,
        class IFormatProvider, valuetype Span`1<!!0>)
    stloc length
    ldloc length  brfalse Decline
    ldloca text  ldloc length  call instance string ShortText::Take(int32)  ret
  Decline:
    ldnull  ret
  }

  .method private static bool IsHandled<TFloat>()
  {
    ldtoken !!TFloat  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    ldtoken float64  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call bool Type::op_Equality(class Type, class Type)  ldtoken !!TFloat
    call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)  ldtoken float32
    call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call bool Type::op_Equality(class Type, class Type)  or  ret
  }

  .method public static int32 Float<TFloat, TChar>(!!TFloat number,
      valuetype ReadOnlySpan`1<char> format, class NumberFormatInfo info,
      valuetype Span`1<!!TChar> text)
  {
    .locals init (valuetype FormatRequest 'request')
    call bool FastNumbers::IsHandled<!!TFloat>()  brfalse Decline
    ldarg info  call bool FastNumbers::IsInvariant(class IFormatProvider)  brtrue Invariant
  Decline:
    ldc.i4.0  ret
  Invariant:
    ldarg format  ldarg text
    call valuetype FormatRequest FastNumbers::Request<!!TChar>(valuetype ReadOnlySpan`1<char>,
        valuetype Span`1<!!0>)
    stloc 'request'
    ldtoken !!TFloat  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    ldtoken float32  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call bool Type::op_Equality(class Type, class Type)  brfalse Double
    ldloca 'request'  ldarga number  call !!1& Unsafe::As<!!TFloat, uint32>(!!0&)  ldind.u4
    conv.u8  ldc.i4.1
    call int32 FastNumbers::FormatFloat(valuetype FormatRequest&, uint64, bool)  ret
  Double:
    ldloca 'request'  ldarga number  call !!1& Unsafe::As<!!TFloat, uint64>(!!0&)  ldind.i8
    ldc.i4.0  call int32 FastNumbers::FormatFloat(valuetype FormatRequest&, uint64, bool)  ret
  }

  .method public static int32 Decimal<TChar>(valuetype Decimal number,
      valuetype ReadOnlySpan`1<char> format, class NumberFormatInfo info,
      valuetype Span`1<!!TChar> text)
  {
    .locals init (valuetype FormatRequest 'request')
    ldarg info  call bool FastNumbers::IsInvariant(class IFormatProvider)  brtrue Invariant
    ldc.i4.0  ret
  Invariant:
    ldarg format  ldarg text
    call valuetype FormatRequest FastNumbers::Request<!!TChar>(valuetype ReadOnlySpan`1<char>,
        valuetype Span`1<!!0>)
    stloc 'request'
    ldloca 'request'  ldarga number
    call int32 FastNumbers::FormatDecimal(valuetype FormatRequest&, valuetype Decimal&)  ret
  }

  .method public static bool ParseWhole<TChar, TInteger>(valuetype ReadOnlySpan`1<!!TChar> text,
      bool allowsSign, !!TInteger& result) aggressiveinlining
  {
    .locals init (int64 number)
    ldarga text  ldfld !0& valuetype ReadOnlySpan`1<!!TChar>::_reference
    call !!1& Unsafe::As<!!TChar, uint8>(!!0&)  ldarga text
    call instance int32 valuetype ReadOnlySpan`1<!!TChar>::get_Length()
    call int32 Unsafe::SizeOf<!!TChar>()
    call int64 FastNumbers::ParseInteger(uint8&, int32, int32)  stloc number
    ldarg result  ldloc number  constrained. !!TInteger
    call !0 class INumberBase`1<!!TInteger>::CreateTruncating<int64>(!!0)  stobj !!TInteger
    ldloc number  ldc.i8 -9223372036854775808 /* MinValue */  beq Decline
    ldarg result  ldobj !!TInteger  call int64 int64::CreateSaturating<!!TInteger>(!!0)
    ldloc number  bne.un Decline
    ldarg allowsSign  brtrue Accepted
    ldarga text  ldfld !0& valuetype ReadOnlySpan`1<!!TChar>::_reference
    call !!1& Unsafe::As<!!TChar, uint8>(!!0&)  ldind.u1  ldc.i4 45 /* '-' */  ceq
    ldc.i4.0  ceq  ret
  Accepted:
    ldc.i4.1  ret
  Decline:
    ldc.i4.0  ret
  }

  .method public static bool Parse<TChar, TNumber>(valuetype ReadOnlySpan`1<!!TChar> text,
      valuetype NumberStyles style, !!TNumber& result)
  {
    .locals init (uint8& first)
    ldarga text  ldfld !0& valuetype ReadOnlySpan`1<!!TChar>::_reference
    call !!1& Unsafe::As<!!TChar, uint8>(!!0&)  stloc first
    ldtoken !!TNumber  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    ldtoken Decimal  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call bool Type::op_Equality(class Type, class Type)  brfalse NotDecimal
    ldloc first  ldarga text  call instance int32 valuetype ReadOnlySpan`1<!!TChar>::get_Length()
    call int32 Unsafe::SizeOf<!!TChar>()  ldarg style  ldarg result
    call !!1& Unsafe::As<!!TNumber, valuetype Decimal>(!!0&)
    call bool FastNumbers::ParseDecimal(uint8&, int32, int32, valuetype NumberStyles,
        valuetype Decimal&)
    ret
  NotDecimal:
    call bool FastNumbers::IsHandled<!!TNumber>()  brfalse Decline
    ldloc first  ldarga text  call instance int32 valuetype ReadOnlySpan`1<!!TChar>::get_Length()
    call int32 Unsafe::SizeOf<!!TChar>()  ldarg style  ldtoken !!TNumber
    call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)  ldtoken float32
    call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call bool Type::op_Equality(class Type, class Type)  ldarg result
    call !!1& Unsafe::As<!!TNumber, uint8>(!!0&)
    call bool FastNumbers::ParseFloat(uint8&, int32, int32, valuetype NumberStyles, bool, uint8&)
    ret
  Decline:
    ldc.i4.0  ret
  }
}

.class abstract sealed Kiln.Plugs.NumberTextPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Number, System.Private.CoreLib')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .method public static string FormatInt32(int32 number, int32 mask, string format,
      class IFormatProvider provider)
  {
    ldarg format  brfalse NoFormat
    ldarg number  conv.i8  ldc.i4.1  ldarg mask  conv.u8  ldarg format  ldarg provider
    call string FastNumbers::IntegerString(int64, bool, int64, string, class IFormatProvider)
    br Tried
  NoFormat:
    ldnull
  Tried:
    dup  brtrue Done
    pop  ldarg number  ldarg mask  ldarg format  ldarg provider
    call string Number::FormatInt32(int32, int32, string, class IFormatProvider)
  Done:
    ret
  }

  .method public static string FormatUInt32(uint32 number, string format,
      class IFormatProvider provider)
  {
    ldarg format  brfalse NoFormat
    ldarg number  conv.u8  ldc.i4.0  ldc.i4.m1  conv.i8  ldarg format  ldarg provider
    call string FastNumbers::IntegerString(int64, bool, int64, string, class IFormatProvider)
    br Tried
  NoFormat:
    ldnull
  Tried:
    dup  brtrue Done
    pop  ldarg number  ldarg format  ldarg provider
    call string Number::FormatUInt32(uint32, string, class IFormatProvider)
  Done:
    ret
  }

  .method public static string FormatInt64(int64 number, string format,
      class IFormatProvider provider)
  {
    ldarg format  brfalse NoFormat
    ldarg number  ldc.i4.1  ldc.i4.m1  conv.i8  ldarg format  ldarg provider
    call string FastNumbers::IntegerString(int64, bool, int64, string, class IFormatProvider)
    br Tried
  NoFormat:
    ldnull
  Tried:
    dup  brtrue Done
    pop  ldarg number  ldarg format  ldarg provider
    call string Number::FormatInt64(int64, string, class IFormatProvider)
  Done:
    ret
  }

  .method public static string FormatUInt64(uint64 number, string format,
      class IFormatProvider provider)
  {
    ldarg format  brfalse NoFormat
    ldarg number  ldc.i4.0  ldc.i4.m1  conv.i8  ldarg format  ldarg provider
    call string FastNumbers::IntegerString(int64, bool, int64, string, class IFormatProvider)
    br Tried
  NoFormat:
    ldnull
  Tried:
    dup  brtrue Done
    pop  ldarg number  ldarg format  ldarg provider
    call string Number::FormatUInt64(uint64, string, class IFormatProvider)
  Done:
    ret
  }

  .method public static bool TryFormatInt32<TChar>(int32 number, int32 mask,
      valuetype ReadOnlySpan`1<char> format, class IFormatProvider provider,
      valuetype Span`1<!!TChar> text, int32& length)
  {
    .locals init (int32 written)
    ldarga format
    call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()  brfalse Original
    ldarg length  ldarg number  conv.i8  ldc.i4.1  ldarg mask  conv.u8  ldarg format  ldarg provider
    ldarg text
    call int32 FastNumbers::Integer<!!TChar>(int64, bool, int64, valuetype ReadOnlySpan`1<char>,
        class IFormatProvider, valuetype Span`1<!!0>)
    dup  stloc written  stind.i4  ldloc written  brtrue Done
  Original:
    ldarg number  ldarg mask  ldarg format  ldarg provider  ldarg text  ldarg length
    call bool Number::TryFormatInt32<!!TChar>(int32, int32, valuetype ReadOnlySpan`1<char>,
        class IFormatProvider, valuetype Span`1<!!0>, int32&)
    ret
  Done:
    ldc.i4.1  ret
  }

  .method public static bool TryFormatUInt32<TChar>(uint32 number,
      valuetype ReadOnlySpan`1<char> format, class IFormatProvider provider,
      valuetype Span`1<!!TChar> text, int32& length)
  {
    .locals init (int32 written)
    ldarga format
    call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()  brfalse Original
    ldarg length  ldarg number  conv.u8  ldc.i4.0  ldc.i4.m1  conv.i8  ldarg format  ldarg provider
    ldarg text
    call int32 FastNumbers::Integer<!!TChar>(int64, bool, int64, valuetype ReadOnlySpan`1<char>,
        class IFormatProvider, valuetype Span`1<!!0>)
    dup  stloc written  stind.i4  ldloc written  brtrue Done
  Original:
    ldarg number  ldarg format  ldarg provider  ldarg text  ldarg length
    call bool Number::TryFormatUInt32<!!TChar>(uint32, valuetype ReadOnlySpan`1<char>,
        class IFormatProvider, valuetype Span`1<!!0>, int32&)
    ret
  Done:
    ldc.i4.1  ret
  }

  .method public static bool TryFormatInt64<TChar>(int64 number,
      valuetype ReadOnlySpan`1<char> format, class IFormatProvider provider,
      valuetype Span`1<!!TChar> text, int32& length)
  {
    .locals init (int32 written)
    ldarga format
    call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()  brfalse Original
    ldarg length  ldarg number  ldc.i4.1  ldc.i4.m1  conv.i8  ldarg format  ldarg provider
    ldarg text
    call int32 FastNumbers::Integer<!!TChar>(int64, bool, int64, valuetype ReadOnlySpan`1<char>,
        class IFormatProvider, valuetype Span`1<!!0>)
    dup  stloc written  stind.i4  ldloc written  brtrue Done
  Original:
    ldarg number  ldarg format  ldarg provider  ldarg text  ldarg length
    call bool Number::TryFormatInt64<!!TChar>(int64, valuetype ReadOnlySpan`1<char>,
        class IFormatProvider, valuetype Span`1<!!0>, int32&)
    ret
  Done:
    ldc.i4.1  ret
  }

  .method public static bool TryFormatUInt64<TChar>(uint64 number,
      valuetype ReadOnlySpan`1<char> format, class IFormatProvider provider,
      valuetype Span`1<!!TChar> text, int32& length)
  {
    .locals init (int32 written)
    ldarga format
    call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()  brfalse Original
    ldarg length  ldarg number  ldc.i4.0  ldc.i4.m1  conv.i8  ldarg format  ldarg provider
    ldarg text
    call int32 FastNumbers::Integer<!!TChar>(int64, bool, int64, valuetype ReadOnlySpan`1<char>,
        class IFormatProvider, valuetype Span`1<!!0>)
    dup  stloc written  stind.i4  ldloc written  brtrue Done
  Original:
    ldarg number  ldarg format  ldarg provider  ldarg text  ldarg length
    call bool Number::TryFormatUInt64<!!TChar>(uint64, valuetype ReadOnlySpan`1<char>,
        class IFormatProvider, valuetype Span`1<!!0>, int32&)
    ret
  Done:
    ldc.i4.1  ret
  }

  .method public static string FormatFloat<TFloat>(!!TFloat number, string format,
      class NumberFormatInfo info)
  {
    .locals (valuetype ShortText text, int32 length)
    ldloca text  call void Unsafe::SkipInit<valuetype ShortText>(!!0&)
    ldarg number  ldarg format
    call valuetype ReadOnlySpan`1<char> MemoryExtensions::AsSpan(string)  ldarg info  ldloca text
    call instance valuetype Span`1<char> ShortText::Room()
    call int32 FastNumbers::Float<!!TFloat, char>(!!0, valuetype ReadOnlySpan`1<char>,
        class NumberFormatInfo, valuetype Span`1<!!1>)
    stloc length
    ldloc length  brtrue Formatted
    ldarg number  ldarg format  ldarg info
    call string Number::FormatFloat<!!TFloat>(!!0, string, class NumberFormatInfo)  ret
  Formatted:
    ldloca text  ldloc length  call instance string ShortText::Take(int32)  ret
  }

  .method public static bool TryFormatFloat<TFloat, TChar>(!!TFloat number,
      valuetype ReadOnlySpan`1<char> format, class NumberFormatInfo info,
      valuetype Span`1<!!TChar> text, int32& length)
  {
    .locals init (int32 written)
    ldarg length  ldarg number  ldarg format  ldarg info  ldarg text
    call int32 FastNumbers::Float<!!TFloat, !!TChar>(!!0, valuetype ReadOnlySpan`1<char>,
        class NumberFormatInfo, valuetype Span`1<!!1>)
    dup  stloc written  stind.i4  ldloc written  brtrue Done
    ldarg number  ldarg format  ldarg info  ldarg text  ldarg length
    call bool Number::TryFormatFloat<!!TFloat, !!TChar>(!!0, valuetype ReadOnlySpan`1<char>,
        class NumberFormatInfo, valuetype Span`1<!!1>, int32&)
    ret
  Done:
    ldc.i4.1  ret
  }

  .method public static string FormatDecimal(valuetype Decimal number,
      valuetype ReadOnlySpan`1<char> format, class NumberFormatInfo info)
  {
    .locals (valuetype ShortText text, int32 length)
    ldloca text  call void Unsafe::SkipInit<valuetype ShortText>(!!0&)
    ldarg number  ldarg format  ldarg info  ldloca text
    call instance valuetype Span`1<char> ShortText::Room()
    call int32 FastNumbers::Decimal<char>(valuetype Decimal, valuetype ReadOnlySpan`1<char>,
        class NumberFormatInfo, valuetype Span`1<!!0>)
    stloc length
    ldloc length  brtrue Formatted
    ldarg number  ldarg format  ldarg info
    call string Number::FormatDecimal(valuetype Decimal, valuetype ReadOnlySpan`1<char>,
        class NumberFormatInfo)
    ret
  Formatted:
    ldloca text  ldloc length  call instance string ShortText::Take(int32)  ret
  }

  .method public static bool TryFormatDecimal<TChar>(valuetype Decimal number,
      valuetype ReadOnlySpan`1<char> format, class NumberFormatInfo info,
      valuetype Span`1<!!TChar> text, int32& length)
  {
    .locals init (int32 written)
    ldarg length  ldarg number  ldarg format  ldarg info  ldarg text
    call int32 FastNumbers::Decimal<!!TChar>(valuetype Decimal, valuetype ReadOnlySpan`1<char>,
        class NumberFormatInfo, valuetype Span`1<!!0>)
    dup  stloc written  stind.i4  ldloc written  brtrue Done
    ldarg number  ldarg format  ldarg info  ldarg text  ldarg length
    call bool Number::TryFormatDecimal<!!TChar>(valuetype Decimal, valuetype ReadOnlySpan`1<char>,
        class NumberFormatInfo, valuetype Span`1<!!0>, int32&)
    ret
  Done:
    ldc.i4.1  ret
  }

  .method public static valuetype ParsingStatus TryParseBinaryIntegerStyle<TChar, TInteger>(
      valuetype ReadOnlySpan`1<!!TChar> text, valuetype NumberStyles style,
      class NumberFormatInfo info, !!TInteger& result) aggressiveinlining
  {
    ldarg info  callvirt instance bool NumberFormatInfo::get_HasInvariantNumberSigns()
    brfalse Original
    ldarg text  ldarg style  ldc.i4.4 /* AllowLeadingSign */  and  ldc.i4.0  cgt.un
    ldarg result
    call bool FastNumbers::ParseWhole<!!TChar, !!TInteger>(valuetype ReadOnlySpan`1<!!0>, bool,
        !!1&)
    brtrue Done
  Original:
    ldarg text  ldarg style  ldarg info  ldarg result
    call valuetype ParsingStatus Number::TryParseBinaryIntegerStyle<!!TChar, !!TInteger>(
        valuetype ReadOnlySpan`1<!!0>, valuetype NumberStyles, class NumberFormatInfo, !!1&)
    ret
  Done:
    ldc.i4.0 /* OK */  ret
  }

  .method public static bool TryParseFloat<TChar, TFloat>(valuetype ReadOnlySpan`1<!!TChar> text,
      valuetype NumberStyles style, class NumberFormatInfo info, !!TFloat& result)
  {
    ldarg info  call bool FastNumbers::IsInvariant(class IFormatProvider)  brfalse Original
    ldarg text  ldarg style  ldarg result
    call bool FastNumbers::Parse<!!TChar, !!TFloat>(valuetype ReadOnlySpan`1<!!0>,
        valuetype NumberStyles, !!1&)
    brtrue Done
  Original:
    ldarg text  ldarg style  ldarg info  ldarg result
    call bool Number::TryParseFloat<!!TChar, !!TFloat>(valuetype ReadOnlySpan`1<!!0>,
        valuetype NumberStyles, class NumberFormatInfo, !!1&)
    ret
  Done:
    ldc.i4.1  ret
  }

  .method public static valuetype ParsingStatus TryParseDecimal<TChar>(
      valuetype ReadOnlySpan`1<!!TChar> text, valuetype NumberStyles style,
      class NumberFormatInfo info, valuetype Decimal& result)
  {
    ldarg info  call bool FastNumbers::IsInvariant(class IFormatProvider)  brfalse Original
    ldarg text  ldarg style  ldarg result
    call bool FastNumbers::Parse<!!TChar, valuetype Decimal>(valuetype ReadOnlySpan`1<!!0>,
        valuetype NumberStyles, !!1&)
    brtrue Done
  Original:
    ldarg text  ldarg style  ldarg info  ldarg result
    call valuetype ParsingStatus Number::TryParseDecimal<!!TChar>(valuetype ReadOnlySpan`1<!!0>,
        valuetype NumberStyles, class NumberFormatInfo, valuetype Decimal&)
    ret
  Done:
    ldc.i4.0 /* OK */  ret
  }
}

.class abstract sealed Kiln.Plugs.NumberFormatInfoPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Globalization.NumberFormatInfo, System.Private.CoreLib')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .method public static class NumberFormatInfo GetInstance(class IFormatProvider provider)
      aggressiveinlining
  {
    ldarg provider  call bool FastNumbers::IsInvariant(class IFormatProvider)  brtrue Invariant
    ldnull  br Tried
  Invariant:
    call class CultureInfo CultureInfo::get_InvariantCulture()
    ldfld class NumberFormatInfo CultureInfo::_numInfo
  Tried:
    dup  brtrue Done
    pop  ldarg provider
    call class NumberFormatInfo NumberFormatInfo::GetInstance(class IFormatProvider)
  Done:
    ret
  }
}

// System.Text.Json reads numbers with these.
.class abstract sealed Kiln.Plugs.Utf8ParserPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Buffers.Text.Utf8Parser, System.Private.CoreLib')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .method private static bool ParseAll<TNumber>(valuetype ReadOnlySpan`1<uint8> text,
      !!TNumber& result, int32& length, char format)
  {
    ldarg format  brtrue Decline
    ldarg text  ldc.i4 167 /* Float */  ldarg result
    call bool FastNumbers::Parse<uint8, !!TNumber>(valuetype ReadOnlySpan`1<!!0>,
        valuetype NumberStyles, !!1&)
    brtrue Parsed
  Decline:
    ldc.i4.0  ret
  Parsed:
    ldarg length  ldarga text  call instance int32 valuetype ReadOnlySpan`1<uint8>::get_Length()
    stind.i4
    ldc.i4.1  ret
  }

  .method private static bool ParseWhole<TInteger>(valuetype ReadOnlySpan`1<uint8> text,
      !!TInteger& result, int32& length)
  {
    ldarg length  ldarga text  call instance int32 valuetype ReadOnlySpan`1<uint8>::get_Length()
    stind.i4
    ldarg text  ldc.i4.1  ldarg result
    call bool FastNumbers::ParseWhole<uint8, !!TInteger>(valuetype ReadOnlySpan`1<!!0>, bool, !!1&)
    ret
  }

  .method public static bool TryParseInt32D(valuetype ReadOnlySpan`1<uint8> text, int32& result,
      int32& length)
  {
    ldarg text  ldarg result  ldarg length
    call bool Utf8ParserPlug::ParseWhole<int32>(valuetype ReadOnlySpan`1<uint8>, !!0&, int32&)
    brtrue Done
    ldarg text  ldarg result  ldarg length
    call bool Utf8Parser::TryParseInt32D(valuetype ReadOnlySpan`1<uint8>, int32&, int32&)  ret
  Done:
    ldc.i4.1  ret
  }

  .method public static bool TryParseInt64D(valuetype ReadOnlySpan`1<uint8> text, int64& result,
      int32& length)
  {
    ldarg text  ldarg result  ldarg length
    call bool Utf8ParserPlug::ParseWhole<int64>(valuetype ReadOnlySpan`1<uint8>, !!0&, int32&)
    brtrue Done
    ldarg text  ldarg result  ldarg length
    call bool Utf8Parser::TryParseInt64D(valuetype ReadOnlySpan`1<uint8>, int64&, int32&)  ret
  Done:
    ldc.i4.1  ret
  }

  .method public static bool TryParse(valuetype ReadOnlySpan`1<uint8> text, float64& result,
      int32& length, char format)
  {
    ldarg text  ldarg result  ldarg length  ldarg format
    call bool Utf8ParserPlug::ParseAll<float64>(valuetype ReadOnlySpan`1<uint8>, !!0&, int32&, char)
    brtrue Done
    ldarg text  ldarg result  ldarg length  ldarg format
    call bool Utf8Parser::TryParse(valuetype ReadOnlySpan`1<uint8>, float64&, int32&, char)
    ret
  Done:
    ldc.i4.1  ret
  }

  .method public static bool TryParse(valuetype ReadOnlySpan`1<uint8> text, float32& result,
      int32& length, char format)
  {
    ldarg text  ldarg result  ldarg length  ldarg format
    call bool Utf8ParserPlug::ParseAll<float32>(valuetype ReadOnlySpan`1<uint8>, !!0&, int32&, char)
    brtrue Done
    ldarg text  ldarg result  ldarg length  ldarg format
    call bool Utf8Parser::TryParse(valuetype ReadOnlySpan`1<uint8>, float32&, int32&, char)
    ret
  Done:
    ldc.i4.1  ret
  }

  .method public static bool TryParse(valuetype ReadOnlySpan`1<uint8> text,
      valuetype Decimal& result, int32& length, char format)
  {
    ldarg text  ldarg result  ldarg length  ldarg format
    call bool Utf8ParserPlug::ParseAll<valuetype Decimal>(valuetype ReadOnlySpan`1<uint8>, !!0&,
        int32&, char)
    brtrue Done
    ldarg text  ldarg result  ldarg length  ldarg format
    call bool Utf8Parser::TryParse(valuetype ReadOnlySpan`1<uint8>, valuetype Decimal&, int32&,
        char)
    ret
  Done:
    ldc.i4.1  ret
  }
}
