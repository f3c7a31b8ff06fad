// Composite formats such as "{0,8:X}", and the handlers that C# fills for interpolated strings.

.typedef System.Runtime.CompilerServices.DefaultInterpolatedStringHandler as DefaultInterpolatedStringHandler
.typedef System.Runtime.CompilerServices.IsByRefLikeAttribute as IsByRefLikeAttribute
.typedef System.Runtime.InteropServices.InAttribute as InAttribute
.typedef System.Text.FormatReader as FormatReader
.typedef System.Text.StringBuilder as StringBuilder

.class public sealed System.Text.StringBuilder
{
  .method public instance class StringBuilder AppendFormat(string format, object arg0)
  {
    ldarg.0  ldarg format  ldarga arg0
    newobj instance void valuetype System.ReadOnlySpan`1<object>::.ctor(!0&)
    call instance class StringBuilder StringBuilder::AppendFormat(string,
        valuetype System.ReadOnlySpan`1<object>)
    ret
  }

  .method public instance class StringBuilder AppendFormat(string format, object arg0, object arg1)
  {
    ldarg.0  ldarg format  ldc.i4.2  newarr object  dup  ldc.i4.0  ldarg arg0  stelem.ref
    dup  ldc.i4.1  ldarg arg1  stelem.ref
    call instance class StringBuilder StringBuilder::AppendFormat(string, object[])
    ret
  }

  .method public instance class StringBuilder AppendFormat(string format, object arg0, object arg1,
      object arg2)
  {
    ldarg.0  ldarg format  ldc.i4.3  newarr object  dup  ldc.i4.0  ldarg arg0  stelem.ref
    dup  ldc.i4.1  ldarg arg1  stelem.ref
    dup  ldc.i4.2  ldarg arg2  stelem.ref
    call instance class StringBuilder StringBuilder::AppendFormat(string, object[])
    ret
  }

  .method public instance class StringBuilder AppendFormat(string format, object[] args)
  {
    ldarg format  ldstr "format"  call void System.Require::NotNull(object, string)
    ldarg args  ldstr "args"  call void System.Require::NotNull(object, string)
    ldarg.0  ldarg format  ldarg args
    newobj instance void valuetype System.ReadOnlySpan`1<object>::.ctor(!0[])
    call instance class StringBuilder StringBuilder::AppendFormat(string,
        valuetype System.ReadOnlySpan`1<object>)
    ret
  }

  .method public instance class StringBuilder AppendFormat(string format,
      valuetype System.ReadOnlySpan`1<object> args)
  {
    .locals init (valuetype FormatReader reader)
    ldarg format  ldstr "format"  call void System.Require::NotNull(object, string)
    ldarg format  newobj instance void FormatReader::.ctor(string)
    stloc reader
    ldloca reader  ldarg.0  ldarg args
    call instance void FormatReader::AppendAll(class StringBuilder,
        valuetype System.ReadOnlySpan`1<object>)
    ldarg.0  ret
  }

  // The handler has already appended its parts.
  .method public instance class StringBuilder Append(
      valuetype System.Text.StringBuilder/AppendInterpolatedStringHandler& 'handler')
  {
    ldarg.0  ret
  }

  .method public instance class StringBuilder AppendLine(
      valuetype System.Text.StringBuilder/AppendInterpolatedStringHandler& 'handler')
  {
    ldarg.0  call instance class StringBuilder StringBuilder::AppendLine()
    ret
  }

  // Pads on the left to `width`, or on the right if that is negative.
  .method assembly instance void AppendAligned(valuetype System.ReadOnlySpan`1<char> text,
      int32 width)
  {
    ldarg width  ldarga text
    call instance int32 valuetype System.ReadOnlySpan`1<char>::get_Length()
    ble AtMostLength
    ldarg.0  ldc.i4 32 /* ' ' */  ldarg width  ldarga text
    call instance int32 valuetype System.ReadOnlySpan`1<char>::get_Length()
    sub  call instance class StringBuilder StringBuilder::Append(char, int32)
    pop
  AtMostLength:
    ldarg.0  ldarg text
    call instance class StringBuilder StringBuilder::Append(valuetype System.ReadOnlySpan`1<char>)
    pop
    ldarg width  neg  ldarga text
    call instance int32 valuetype System.ReadOnlySpan`1<char>::get_Length()
    ble AtMostLength2
    ldarg.0  ldc.i4 32 /* ' ' */  ldarg width  neg  ldarga text
    call instance int32 valuetype System.ReadOnlySpan`1<char>::get_Length()
    sub  call instance class StringBuilder StringBuilder::Append(char, int32)
    pop
  AtMostLength2:
    ret
  }

  .class nested public sequential sealed AppendInterpolatedStringHandler extends System.ValueType
  {
    .field private initonly class StringBuilder _builder

    .method public specialname rtspecialname instance void .ctor(int32 literalLength,
        int32 formattedCount, class StringBuilder stringBuilder)
    {
      ldarg.0  ldarg stringBuilder
      stfld class StringBuilder System.Text.StringBuilder/AppendInterpolatedStringHandler::_builder
      ret
    }

    #include "Handler.inc"
  }
}

.class private sequential sealed System.Text.FormatReader extends System.ValueType
{
  .field private string _format
  .field private int32 _position

  .method public specialname rtspecialname instance void .ctor(string format)
  {
    ldarg.0  ldarg format  stfld string FormatReader::_format
    ldarg.0  ldc.i4.0  stfld int32 FormatReader::_position
    ret
  }

  .method public instance void AppendAll(class StringBuilder text,
      valuetype System.ReadOnlySpan`1<object> args)
  {
    .locals init (char c, int32 index)
    br Test
  Loop:
    ldarg.0  ldfld string FormatReader::_format
    ldarg.0  ldarg.0  ldfld int32 FormatReader::_position
    stloc index
    ldloc index  ldc.i4.1  add  stfld int32 FormatReader::_position
    ldloc index  callvirt instance char System.String::get_Chars(int32)
    stloc c
    ldloc c  ldc.i4 123 /* '{' */  beq Otherwise
    ldloc c  ldc.i4 125 /* '}' */  beq Otherwise
    ldarg text  ldloc c  callvirt instance class StringBuilder StringBuilder::Append(char)
    pop
    br Test
  Otherwise:
    ldarg.0  call instance char FormatReader::get_Next()
    ldloc c  bne.un Otherwise2
    ldarg text  ldarg.0  ldfld string FormatReader::_format
    ldarg.0  ldarg.0  ldfld int32 FormatReader::_position
    stloc index
    ldloc index  ldc.i4.1  add  stfld int32 FormatReader::_position
    ldloc index  callvirt instance char System.String::get_Chars(int32)
    callvirt instance class StringBuilder StringBuilder::Append(char)
    pop
    br Test
  Otherwise2:
    ldloc c  ldc.i4 123 /* '{' */  bne.un Otherwise3
    ldarg.0  ldarg text  ldarg args
    call instance void FormatReader::AppendItem(class StringBuilder,
        valuetype System.ReadOnlySpan`1<object>)
    br Test
  Otherwise3:
    ldarg.0  ldstr "Unexpected closing brace without a corresponding opening brace."
    call instance void FormatReader::ThrowInvalid(string)
  Test:
    ldarg.0  ldfld int32 FormatReader::_position
    ldarg.0  ldfld string FormatReader::_format
    callvirt instance int32 System.String::get_Length()
    blt Loop
    ret
  }

  .method private instance void AppendItem(class StringBuilder text,
      valuetype System.ReadOnlySpan`1<object> args)
  {
    .locals init (int32 index, int32 width, string itemFormat,
        class System.IFormattable formattable, int32 start)
    ldarg.0  call instance int32 FormatReader::ReadNumber()
    stloc index
    ldc.i4.0  stloc width
    ldarg.0  ldc.i4 44 /* ',' */  call instance bool FormatReader::Skip(char)
    brfalse Next
    ldarg.0  call instance void FormatReader::SkipSpaces()
    ldarg.0  ldc.i4 45 /* '-' */  call instance bool FormatReader::Skip(char)
    brtrue Otherwise
    ldarg.0  call instance int32 FormatReader::ReadNumber()
    br Join
  Otherwise:
    ldarg.0  call instance int32 FormatReader::ReadNumber()
    neg
  Join:
    stloc width
  Next:
    ldnull  stloc itemFormat
    ldarg.0  ldc.i4 58 /* ':' */  call instance bool FormatReader::Skip(char)
    brfalse Next3
    ldarg.0  ldfld int32 FormatReader::_position
    stloc start
    br Test
  Loop:
    ldarg.0  ldarg.0  ldfld int32 FormatReader::_position
    ldc.i4.1  add  stfld int32 FormatReader::_position
  Test:
    ldarg.0  call instance char FormatReader::get_Next()
    ldc.i4 125 /* '}' */  beq Next2
    ldarg.0  call instance char FormatReader::get_Next()
    ldc.i4 123 /* '{' */  bne.un Loop
  Next2:
    ldarg.0  ldfld int32 FormatReader::_position
    ldloc start  ble Next3
    ldarg.0  ldfld string FormatReader::_format
    ldloc start  ldarg.0  ldfld int32 FormatReader::_position
    ldloc start  sub  callvirt instance string System.String::Substring(int32, int32)
    stloc itemFormat
  Next3:
    ldarg.0  ldc.i4 125 /* '}' */  call instance bool FormatReader::Skip(char)
    brtrue Next4
    ldarg.0  call instance void FormatReader::ThrowUnclosed()
  Next4:
    ldloc index  ldarga args
    call instance int32 valuetype System.ReadOnlySpan`1<object>::get_Length()
    blt Valid
    ldstr "Index (zero based) must be greater than or equal to zero and less than the size of the "
        + "argument list."
    newobj instance void System.FormatException::.ctor(string)
    throw
  Valid:
    ldarg text  ldarga args  ldloc index
    call instance !0& modreq(InAttribute) valuetype System.ReadOnlySpan`1<object>::get_Item(int32)
    ldind.ref  isinst System.IFormattable
    stloc formattable
    ldloc formattable  brtrue HasFormattable
    ldarga args  ldloc index
    call instance !0& modreq(InAttribute) valuetype System.ReadOnlySpan`1<object>::get_Item(int32)
    ldind.ref  call string System.Values::Text<object>(!!0)
    br Join2
  HasFormattable:
    ldloc formattable  ldloc itemFormat  ldnull
    callvirt instance string System.IFormattable::ToString(string, class System.IFormatProvider)
  Join2:
    call valuetype System.ReadOnlySpan`1<char> System.MemoryExtensions::AsSpan(string)
    ldloc width
    callvirt instance void StringBuilder::AppendAligned(valuetype System.ReadOnlySpan`1<char>,
        int32)
    ret
  }

  .method private instance int32 ReadNumber()
  {
    .locals init (int32 number, int32 result)
    ldarg.0  call instance char FormatReader::get_Next()
    call bool System.Char::IsAsciiDigit(char)
    brtrue IsAsciiDigit
    ldarg.0  ldstr "Expected an ASCII digit."
    call instance void FormatReader::ThrowInvalid(string)
  IsAsciiDigit:
    ldc.i4.0  stloc number
    br Test
  Loop:
    ldc.i4 10  ldloc number  mul  ldarg.0  ldfld string FormatReader::_format
    ldarg.0  ldarg.0  ldfld int32 FormatReader::_position
    stloc result
    ldloc result  ldc.i4.1  add  stfld int32 FormatReader::_position
    ldloc result  callvirt instance char System.String::get_Chars(int32)
    add  ldc.i4 48 /* '0' */  sub  stloc number
  Test:
    ldarg.0  call instance char FormatReader::get_Next()
    call bool System.Char::IsAsciiDigit(char)
    brfalse NotAsciiDigit
    ldloc number  ldc.i4 1000000 /* Limit */  blt Loop
  NotAsciiDigit:
    ldarg.0  call instance void FormatReader::SkipSpaces()
    ldloc number  ret
  }

  .method private instance void SkipSpaces()
  {
    br Test
  Loop:
    ldarg.0  ldarg.0  ldfld int32 FormatReader::_position
    ldc.i4.1  add  stfld int32 FormatReader::_position
  Test:
    ldarg.0  call instance char FormatReader::get_Next()
    ldc.i4 32 /* ' ' */  beq Loop
    ret
  }

  .method private instance bool Skip(char expected)
  {
    ldarg.0  call instance char FormatReader::get_Next()
    ldarg expected  beq IsExpected
    ldc.i4.0  ret
  IsExpected:
    ldarg.0  ldarg.0  ldfld int32 FormatReader::_position
    ldc.i4.1  add  stfld int32 FormatReader::_position
    ldc.i4.1  ret
  }

  .method private instance char get_Next()
  {
    ldarg.0  ldfld int32 FormatReader::_position
    ldarg.0  ldfld string FormatReader::_format
    callvirt instance int32 System.String::get_Length()
    bne.un NotLength
    ldarg.0  call instance void FormatReader::ThrowUnclosed()
  NotLength:
    ldarg.0  ldfld string FormatReader::_format
    ldarg.0  ldfld int32 FormatReader::_position
    callvirt instance char System.String::get_Chars(int32)
    ret
  }

  .method private instance void ThrowUnclosed()
  {
    ldarg.0  ldstr "Format item ends prematurely."
    call instance void FormatReader::ThrowInvalid(string)
    ret
  }

  .method private instance void ThrowInvalid(string cause)
  {
    ldstr "Input string was not in a correct format. Failure to parse near offset "
    ldarg.0  ldflda int32 FormatReader::_position
    call instance string System.Int32::ToString()
    ldstr ". "  ldarg cause  call string System.String::Concat(string, string, string, string)
    newobj instance void System.FormatException::.ctor(string)
    throw
  }
}

.class public sequential sealed System.Runtime.CompilerServices.DefaultInterpolatedStringHandler
    extends System.ValueType
{
  .custom instance void IsByRefLikeAttribute::.ctor()
  .field private initonly class StringBuilder _builder

  .method public specialname rtspecialname instance void .ctor(int32 literalLength,
      int32 formattedCount)
  {
    ldarg.0  ldarg literalLength  ldc.i4 11 /* UsualHoleLength */  ldarg formattedCount
    mul  add  newobj instance void StringBuilder::.ctor(int32)
    stfld class StringBuilder DefaultInterpolatedStringHandler::_builder
    ret
  }

  .method public specialname rtspecialname instance void .ctor(int32 literalLength,
      int32 formattedCount, class System.IFormatProvider provider)
  {
    ldarg.0  ldarg literalLength  ldarg formattedCount
    call instance void DefaultInterpolatedStringHandler::.ctor(int32, int32)
    ret
  }

  .method public virtual instance string ToString()
  {
    ldarg.0  ldfld class StringBuilder DefaultInterpolatedStringHandler::_builder
    callvirt instance string System.Object::ToString()
    ret
  }

  .method public instance string ToStringAndClear()
  {
    ldarg.0  constrained. DefaultInterpolatedStringHandler
    callvirt instance string System.Object::ToString()
    ldarg.0  ldfld class StringBuilder DefaultInterpolatedStringHandler::_builder
    callvirt instance class StringBuilder StringBuilder::Clear()
    pop
    ret
  }

  #include "Handler.inc"
}
