// The common patterns of dates, for speed: see stdlib/native/dotnet/speed/dates.h.

.typedef Kiln.Plugs.DateTimeFormatPlug as DateTimeFormatPlug
.typedef Kiln.Plugs.DateTimeParsePlug as DateTimeParsePlug
.typedef Kiln.Plugs.FastNumbers as FastNumbers
.typedef Kiln.Plugs.FormatRequest as FormatRequest
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.Collections.Generic.ValueListBuilder`1 as ValueListBuilder`1
.typedef [System.Runtime]System.DateTime as DateTime
.typedef [System.Runtime]System.DateTimeFormat as DateTimeFormat
.typedef [System.Runtime]System.DateTimeParse as DateTimeParse
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.Globalization.CultureInfo as CultureInfo
.typedef [System.Runtime]System.Globalization.DateTimeFormatInfo as DateTimeFormatInfo
.typedef [System.Runtime]System.Globalization.DateTimeStyles as DateTimeStyles
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1
.typedef [System.Runtime]System.Span`1 as Span`1
.typedef [System.Runtime]System.TimeSpan as TimeSpan

.class abstract sealed Kiln.Plugs.DateTimeFormatPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.DateTimeFormat, System.Private.CoreLib')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_format_date")
      int32 FormatDate(valuetype FormatRequest& 'request', int64 ticks) {}

  .method assembly static bool IsInvariant(class DateTimeFormatInfo info)
  {
    ldarg info  call class CultureInfo CultureInfo::get_InvariantCulture()
    ldfld class DateTimeFormatInfo CultureInfo::_dateTimeInfo  ceq  ret
  }

  .method public static void FormatCustomized<TChar>(valuetype DateTime 'date',
      valuetype ReadOnlySpan`1<char> pattern, class DateTimeFormatInfo info,
      valuetype TimeSpan offset, valuetype ValueListBuilder`1<!!TChar>& text)
  {
    .locals init (valuetype FormatRequest 'request', int32 length)
    ldarg pattern  ldarg text
    ldflda valuetype Span`1<!0> valuetype ValueListBuilder`1<!!TChar>::_span  ldarg text
    ldfld int32 valuetype ValueListBuilder`1<!!TChar>::_pos
    call instance valuetype Span`1<!0> valuetype Span`1<!!TChar>::Slice(int32)
    call valuetype FormatRequest FastNumbers::Request<!!TChar>(valuetype ReadOnlySpan`1<char>,
        valuetype Span`1<!!0>)
    stloc 'request'
    ldarg info  call bool DateTimeFormatPlug::IsInvariant(class DateTimeFormatInfo)
    brtrue Invariant
    ldc.i4.0  br HaveLength
  Invariant:
    ldloca 'request'  ldarga 'date'  call instance int64 DateTime::get_Ticks()
    call int32 DateTimeFormatPlug::FormatDate(valuetype FormatRequest&, int64)
  HaveLength:
    stloc length
    ldarg text  ldflda int32 valuetype ValueListBuilder`1<!!TChar>::_pos  dup  ldind.i4
    ldloc length  add  stind.i4
    ldloc length  brtrue Done
    ldarg 'date'  ldarg pattern  ldarg info  ldarg offset  ldarg text
    call void DateTimeFormat::FormatCustomized<!!TChar>(valuetype DateTime,
        valuetype ReadOnlySpan`1<char>, class DateTimeFormatInfo, valuetype TimeSpan,
        valuetype ValueListBuilder`1<!!0>&)
  Done:
    ret
  }
}

.class abstract sealed Kiln.Plugs.DateTimeParsePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.DateTimeParse, System.Private.CoreLib')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_parse_date")
      int64 ParseDate(char& text, int32 length) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_parse_date_exactly")
      int64 ParseDateExactly(char& text, int32 length, char& pattern, int32 patternLength) {}

  // The other styles give a kind to a date that has no time zone.
  .method private static bool Accepts(int64 ticks, class DateTimeFormatInfo info,
      valuetype DateTimeStyles styles)
  {
    ldarg ticks  ldc.i4.0  conv.i8  blt Decline
    ldarg styles  ldc.i4 -129 /* ~RoundtripKind */  and  brtrue Decline
    ldarg info  call bool DateTimeFormatPlug::IsInvariant(class DateTimeFormatInfo)  ret
  Decline:
    ldc.i4.0  ret
  }

  .method public static valuetype DateTime Parse(valuetype ReadOnlySpan`1<char> text,
      class DateTimeFormatInfo info, valuetype DateTimeStyles styles)
  {
    .locals init (int64 ticks)
    ldarga text  ldfld !0& valuetype ReadOnlySpan`1<char>::_reference  ldarga text
    call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()
    call int64 DateTimeParsePlug::ParseDate(char&, int32)  stloc ticks
    ldloc ticks  ldarg info  ldarg styles
    call bool DateTimeParsePlug::Accepts(int64, class DateTimeFormatInfo, valuetype DateTimeStyles)
    brtrue Accepted
    ldarg text  ldarg info  ldarg styles
    call valuetype DateTime DateTimeParse::Parse(valuetype ReadOnlySpan`1<char>,
        class DateTimeFormatInfo, valuetype DateTimeStyles)
    ret
  Accepted:
    ldloc ticks  newobj instance void DateTime::.ctor(int64)  ret
  }

  .method public static bool TryParse(valuetype ReadOnlySpan`1<char> text,
      class DateTimeFormatInfo info, valuetype DateTimeStyles styles, valuetype DateTime& result)
  {
    .locals init (int64 ticks)
    ldarga text  ldfld !0& valuetype ReadOnlySpan`1<char>::_reference  ldarga text
    call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()
    call int64 DateTimeParsePlug::ParseDate(char&, int32)  stloc ticks
    ldloc ticks  ldarg info  ldarg styles
    call bool DateTimeParsePlug::Accepts(int64, class DateTimeFormatInfo, valuetype DateTimeStyles)
    brtrue Accepted
    ldarg text  ldarg info  ldarg styles  ldarg result
    call bool DateTimeParse::TryParse(valuetype ReadOnlySpan`1<char>, class DateTimeFormatInfo,
        valuetype DateTimeStyles, valuetype DateTime&)
    ret
  Accepted:
    ldarg result  ldloc ticks  newobj instance void DateTime::.ctor(int64)  stobj DateTime
    ldc.i4.1  ret
  }

  .method public static valuetype DateTime ParseExact(valuetype ReadOnlySpan`1<char> text,
      valuetype ReadOnlySpan`1<char> pattern, class DateTimeFormatInfo info,
      valuetype DateTimeStyles styles)
  {
    .locals init (int64 ticks)
    ldarga text  ldfld !0& valuetype ReadOnlySpan`1<char>::_reference  ldarga text
    call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()  ldarga pattern
    ldfld !0& valuetype ReadOnlySpan`1<char>::_reference  ldarga pattern
    call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()
    call int64 DateTimeParsePlug::ParseDateExactly(char&, int32, char&, int32)  stloc ticks
    ldloc ticks  ldarg info  ldarg styles
    call bool DateTimeParsePlug::Accepts(int64, class DateTimeFormatInfo, valuetype DateTimeStyles)
    brtrue Accepted
    ldarg text  ldarg pattern  ldarg info  ldarg styles
    call valuetype DateTime DateTimeParse::ParseExact(valuetype ReadOnlySpan`1<char>,
        valuetype ReadOnlySpan`1<char>, class DateTimeFormatInfo, valuetype DateTimeStyles)
    ret
  Accepted:
    ldloc ticks  newobj instance void DateTime::.ctor(int64)  ret
  }

  .method public static bool TryParseExact(valuetype ReadOnlySpan`1<char> text,
      valuetype ReadOnlySpan`1<char> pattern, class DateTimeFormatInfo info,
      valuetype DateTimeStyles styles, valuetype DateTime& result)
  {
    .locals init (int64 ticks)
    ldarga text  ldfld !0& valuetype ReadOnlySpan`1<char>::_reference  ldarga text
    call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()  ldarga pattern
    ldfld !0& valuetype ReadOnlySpan`1<char>::_reference  ldarga pattern
    call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()
    call int64 DateTimeParsePlug::ParseDateExactly(char&, int32, char&, int32)  stloc ticks
    ldloc ticks  ldarg info  ldarg styles
    call bool DateTimeParsePlug::Accepts(int64, class DateTimeFormatInfo, valuetype DateTimeStyles)
    brtrue Accepted
    ldarg text  ldarg pattern  ldarg info  ldarg styles  ldarg result
    call bool DateTimeParse::TryParseExact(valuetype ReadOnlySpan`1<char>,
        valuetype ReadOnlySpan`1<char>, class DateTimeFormatInfo, valuetype DateTimeStyles,
        valuetype DateTime&)
    ret
  Accepted:
    ldarg result  ldloc ticks  newobj instance void DateTime::.ctor(int64)  stobj DateTime
    ldc.i4.1  ret
  }
}
