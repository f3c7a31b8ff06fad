// String.Format, for items such as {0}, {1,-8} and {2,10:N0}, with no custom formatter.

.typedef Kiln.Plugs.CompositeFormatPlug as CompositeFormatPlug
.typedef Kiln.Plugs.FormatItem as FormatItem
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.DateTime as DateTime
.typedef [System.Runtime]System.Decimal as Decimal
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.Enum as Enum
.typedef [System.Runtime]System.Globalization.CultureInfo as CultureInfo
.typedef [System.Runtime]System.IFormatProvider as IFormatProvider
.typedef [System.Runtime]System.ISpanFormattable as ISpanFormattable
.typedef [System.Runtime]System.Math as Math
.typedef [System.Runtime]System.MemoryExtensions as MemoryExtensions
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1
.typedef [System.Runtime]System.Runtime.InteropServices.InAttribute as InAttribute
.typedef [System.Runtime]System.Span`1 as Span`1
.typedef [System.Runtime]System.Text.ValueStringBuilder as ValueStringBuilder
.typedef [System.Runtime]System.ValueType as ValueType

// A format item: {index,width:format}. A negative width pads on the right.
.class sequential sealed Kiln.Plugs.FormatItem extends ValueType
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor()

  .field public valuetype ReadOnlySpan`1<char> format
  .field public int32 index
  .field public int32 width

  // Of at most three digits; -1 if there are none.
  .method private static int32 ReadNumber(string text, int32& 'at') aggressiveinlining
  {
    .locals init (int32 number)
    ldc.i4.m1  stloc number  br Test
  Loop:
    ldc.i4 10  ldloc number  ldc.i4.0  call int32 Math::Max(int32, int32)  mul  ldarg text
    ldarg 'at'  ldind.i4  callvirt instance char string::get_Chars(int32)  add
    ldc.i4 48 /* '0' */  sub
    stloc number
    ldarg 'at'  ldarg 'at'  ldind.i4  ldc.i4.1  add  stind.i4
  Test:
    ldarg 'at'  ldind.i4  ldarg text  callvirt instance int32 string::get_Length()  bge.un Done
    ldloc number  ldc.i4 100  bge Done
    ldarg text  ldarg 'at'  ldind.i4  callvirt instance char string::get_Chars(int32)
    call bool char::IsAsciiDigit(char)  brtrue Loop
  Done:
    ldloc number  ret
  }

  .method private static bool Accept(string text, int32& 'at', char wanted) aggressiveinlining
  {
    ldarg 'at'  ldind.i4  ldarg text  callvirt instance int32 string::get_Length()  bge.un Absent
    ldarg text  ldarg 'at'  ldind.i4  callvirt instance char string::get_Chars(int32)
    ldarg wanted  beq Advance
  Absent:
    ldc.i4.0  ret
  Advance:
    ldarg 'at'  ldarg 'at'  ldind.i4  ldc.i4.1  add  stind.i4
    ldc.i4.1  ret
  }

  // Returns where the item ends, or -1 unless it is of the plain form.
  .method public instance int32 Read(string text, int32 'at') aggressiveinlining
  {
    .locals init (bool padsRight, int32 start)
    ldarg text  ldarga 'at'  ldc.i4 123 /* '{' */
    call bool FormatItem::Accept(string, int32&, char)
    brtrue Index
    ldc.i4.m1  ret
  Index:
    ldarg.0  ldarg text  ldarga 'at'  call int32 FormatItem::ReadNumber(string, int32&)
    stfld int32 FormatItem::index
    ldarg text  ldarga 'at'  ldc.i4 44 /* ',' */  call bool FormatItem::Accept(string, int32&, char)
    brfalse Format
    ldarg text  ldarga 'at'  ldc.i4 45 /* '-' */  call bool FormatItem::Accept(string, int32&, char)
    stloc padsRight
    ldarg.0  ldarg text  ldarga 'at'  call int32 FormatItem::ReadNumber(string, int32&)
    stfld int32 FormatItem::width
    ldarg.0  ldfld int32 FormatItem::width  ldc.i4.0  bge HaveWidth
    ldc.i4.m1  ret
  HaveWidth:
    ldloc padsRight  brfalse Format
    ldarg.0  ldarg.0  ldfld int32 FormatItem::width  neg  stfld int32 FormatItem::width
  Format:
    ldarg text  ldarga 'at'  ldc.i4 58 /* ':' */  call bool FormatItem::Accept(string, int32&, char)
    brfalse Close
    ldarg 'at'  stloc start  br Test
  Loop:
    ldarg 'at'  ldc.i4.1  add  starg 'at'
  Test:
    ldarg 'at'  ldarg text  callvirt instance int32 string::get_Length()  bge HaveFormat
    ldarg text  ldarg 'at'  callvirt instance char string::get_Chars(int32)  ldc.i4 125 /* '}' */
    beq HaveFormat
    ldarg text  ldarg 'at'  callvirt instance char string::get_Chars(int32)  ldc.i4 123 /* '{' */
    bne.un Loop
  HaveFormat:
    ldarg 'at'  ldloc start  ble Close
    ldarg.0  ldarg text  ldloc start  ldarg 'at'  ldloc start  sub
    call valuetype ReadOnlySpan`1<char> MemoryExtensions::AsSpan(string, int32, int32)
    stfld valuetype ReadOnlySpan`1<char> FormatItem::format
  Close:
    ldarg text  ldarga 'at'  ldc.i4 125 /* '}' */
    call bool FormatItem::Accept(string, int32&, char)
    brtrue Closed
    ldc.i4.m1  ret
  Closed:
    ldarg 'at'  ret
  }
}

.class abstract sealed Kiln.Plugs.CompositeFormatPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Text.ValueStringBuilder, System.Private.CoreLib')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .method public static void AppendFormatHelper(valuetype ValueStringBuilder& self,
      class IFormatProvider provider, string format, valuetype ReadOnlySpan`1<object> args)
  {
    .locals init (int32 start)
    ldarg self  ldfld int32 ValueStringBuilder::_pos  stloc start
    ldarg format  brfalse Original
    ldarg provider  brfalse Invariant
    ldarg provider  call class CultureInfo CultureInfo::get_InvariantCulture()  bne.un Original
  Invariant:
    ldarg self  ldarg provider  ldarg format  ldarg args
    call bool CompositeFormatPlug::TryAppend(valuetype ValueStringBuilder&, class IFormatProvider,
        string, valuetype ReadOnlySpan`1<object>)
    brfalse Original
    ret
  Original:
    ldarg self  ldloc start  stfld int32 ValueStringBuilder::_pos
    ldarg self  ldarg provider  ldarg format  ldarg args
    call instance void ValueStringBuilder::AppendFormatHelper(class IFormatProvider, string,
        valuetype ReadOnlySpan`1<object>)
    ret
  }

  .method private static bool IsBuiltIn(object item)
  {
    ldarg item  isinst int32  brtrue BuiltIn
    ldarg item  isinst float64  brtrue BuiltIn
    ldarg item  isinst int64  brtrue BuiltIn
    ldarg item  isinst Decimal  brtrue BuiltIn
    ldarg item  isinst Enum  brtrue BuiltIn
    ldarg item  isinst float32  brtrue BuiltIn
    ldarg item  isinst uint32  brtrue BuiltIn
    ldarg item  isinst uint64  brtrue BuiltIn
    ldarg item  isinst char  brtrue BuiltIn
    ldarg item  isinst DateTime  ldnull  cgt.un  ret
  BuiltIn:
    ldc.i4.1  ret
  }

  // Runs none of the program's own code, so that giving up part of the way leaves no trace.
  .method private static bool TryAppend(valuetype ValueStringBuilder& self,
      class IFormatProvider provider, string format, valuetype ReadOnlySpan`1<object> args)
  {
    .locals init (int32 'at', char next, valuetype FormatItem item, int32 start, int32 length,
        int32 padding, valuetype Span`1<char> 'field', int32 i, char moved)
    ldc.i4.0  stloc 'at'  br MoreFormat
  NextChar:
    ldarg format  ldloc 'at'  callvirt instance char string::get_Chars(int32)  stloc next
    ldloc next  ldc.i4 123 /* '{' */  beq Item
    ldloc next  ldc.i4 125 /* '}' */  beq Item
    ldarg self  ldloc next  call instance void ValueStringBuilder::Append(char)
    ldloc 'at'  ldc.i4.1  add  stloc 'at'
    br MoreFormat
  Item:
    ldloca item  initobj FormatItem
    ldloca item  ldarg format  ldloc 'at'  call instance int32 FormatItem::Read(string, int32)
    stloc 'at'
    ldloc 'at'  ldc.i4.0  blt Decline
    ldloc item  ldfld int32 FormatItem::index  ldarga args
    call instance int32 valuetype ReadOnlySpan`1<object>::get_Length()  blt.un AppendItem
  Decline:
    ldc.i4.0  ret
  AppendItem:
    ldarg self  ldfld int32 ValueStringBuilder::_pos  stloc start
    ldarg self  ldarg provider  ldloc item  ldfld valuetype ReadOnlySpan`1<char> FormatItem::format
    ldarga args  ldloc item  ldfld int32 FormatItem::index
    call instance !0& modreq(InAttribute) valuetype ReadOnlySpan`1<object>::get_Item(int32)
    ldind.ref
    call bool CompositeFormatPlug::TryAppend(valuetype ValueStringBuilder&, class IFormatProvider,
        valuetype ReadOnlySpan`1<char>, object)
    brtrue Pad
    ldc.i4.0  ret
  Pad:
    ldarg self  ldfld int32 ValueStringBuilder::_pos  ldloc start  sub  stloc length
    ldloc item  ldfld int32 FormatItem::width  call int32 Math::Abs(int32)  ldloc length  sub
    stloc padding
    ldloc padding  ldc.i4.0  ble MoreFormat
    ldarg self  ldc.i4 32 /* space */  ldloc padding
    call instance void ValueStringBuilder::Append(char, int32)
    ldloc item  ldfld int32 FormatItem::width  ldc.i4.0  blt MoreFormat
    ldarg self  ldflda valuetype Span`1<char> ValueStringBuilder::_chars  ldloc start  ldloc item
    ldfld int32 FormatItem::width
    call instance valuetype Span`1<!0> valuetype Span`1<char>::Slice(int32, int32)  stloc 'field'
    ldloc length  ldc.i4.1  sub  stloc i  br MoreToMove
  MoveRight:
    ldloca 'field'  ldloc i  call instance !0& valuetype Span`1<char>::get_Item(int32)  ldind.u2
    stloc moved
    ldloca 'field'  ldloc i  call instance !0& valuetype Span`1<char>::get_Item(int32)
    ldc.i4 32 /* space */
    stind.i2
    ldloca 'field'  ldloc i  ldloc padding  add
    call instance !0& valuetype Span`1<char>::get_Item(int32)  ldloc moved  stind.i2
    ldloc i  ldc.i4.1  sub  stloc i
  MoreToMove:
    ldloc i  ldc.i4.0  bge MoveRight
  MoreFormat:
    ldloc 'at'  ldarg format  callvirt instance int32 string::get_Length()  blt NextChar
    ldc.i4.1  ret
  }

  .method private static bool TryAppend(valuetype ValueStringBuilder& self,
      class IFormatProvider provider, valuetype ReadOnlySpan`1<char> format, object item)
      aggressiveinlining
  {
    .locals init (string text, int32 length)
    ldarg item  isinst string  stloc text  ldloc text  brfalse NotText
    ldarg self  ldloc text  call instance void ValueStringBuilder::Append(string)
    ldc.i4.1  ret
  NotText:
    ldarg item  call bool CompositeFormatPlug::IsBuiltIn(object)  brfalse Decline
    ldarg item  castclass ISpanFormattable  ldarg self
    ldflda valuetype Span`1<char> ValueStringBuilder::_chars  ldarg self
    ldfld int32 ValueStringBuilder::_pos
    call instance valuetype Span`1<!0> valuetype Span`1<char>::Slice(int32)  ldloca length
    ldarg format  ldarg provider
    callvirt instance bool ISpanFormattable::TryFormat(valuetype Span`1<char>, int32&,
        valuetype ReadOnlySpan`1<char>, class IFormatProvider)
    brtrue Advance
  Decline:
    ldc.i4.0  ret
  Advance:
    ldarg self  ldflda int32 ValueStringBuilder::_pos  dup  ldind.i4  ldloc length  add  stind.i4
    ldc.i4.1  ret
  }
}
