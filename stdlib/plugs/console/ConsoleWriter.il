// Console.Out and Console.Error in UTF-8. Each call has written all its text when it returns, with
// one system call for a line. The caller holds a lock.

.typedef Kiln.Plugs.ConsoleWriter as ConsoleWriter
.typedef Kiln.Plugs.StandardStream as StandardStream
.typedef [System.Console]System.Console as Console
.typedef [System.Runtime]System.ArgumentException as ArgumentException
.typedef [System.Runtime]System.ArgumentNullException as ArgumentNullException
.typedef [System.Runtime]System.ArgumentOutOfRangeException as ArgumentOutOfRangeException
.typedef [System.Runtime]System.Buffers.OperationStatus as OperationStatus
.typedef [System.Runtime]System.IFormatProvider as IFormatProvider
.typedef [System.Runtime]System.IO.TextWriter as TextWriter
.typedef [System.Runtime]System.MemoryExtensions as MemoryExtensions
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.Runtime.InteropServices.InAttribute as InAttribute
.typedef [System.Runtime]System.Runtime.InteropServices.MemoryMarshal as MemoryMarshal
.typedef [System.Runtime]System.SR as SR
.typedef [System.Runtime]System.Span`1 as Span`1
.typedef [System.Runtime]System.Text.Encoding as Encoding
.typedef [System.Runtime]System.Text.Unicode.Utf8 as Utf8

.class sealed Kiln.Plugs.ConsoleWriter extends TextWriter
{
  .field private static literal int32 BufferBytes = int32(0x1000)
  .field private initonly int32 descriptor
  .field private initonly uint8[] buffer
  .field private int32 used
  // The high surrogate with which the last text ended, or 0.
  .field private char pending

  .method public specialname rtspecialname instance void .ctor(int32 descriptor)
  {
    ldarg.0  ldc.i4 0x1000 /* BufferBytes */  newarr uint8  stfld uint8[] ConsoleWriter::buffer
    ldarg.0  call instance void TextWriter::.ctor()
    ldarg.0  ldarg descriptor  stfld int32 ConsoleWriter::descriptor  ret
  }

  .method public virtual instance class Encoding get_Encoding()
  {
    call class Encoding Console::get_OutputEncoding()  ret
  }

  .method public virtual instance void Write(valuetype ReadOnlySpan`1<char> text)
  {
    ldarg.0  ldarg text  call instance void ConsoleWriter::Append(valuetype ReadOnlySpan`1<char>)
    ldarg.0  call instance void ConsoleWriter::Send()
    ret
  }

  .method public virtual instance void WriteLine(valuetype ReadOnlySpan`1<char> text)
  {
    ldarg.0  ldarg text  call instance void ConsoleWriter::Append(valuetype ReadOnlySpan`1<char>)
    ldarg.0  ldarg.0  ldfld char[] TextWriter::CoreNewLine
    newobj instance void valuetype ReadOnlySpan`1<char>::.ctor(!0[])
    callvirt instance void TextWriter::Write(valuetype ReadOnlySpan`1<char>)
    ret
  }

  .method public virtual instance void Write(char letter)
  {
    ldarg.0  ldarga letter  newobj instance void valuetype ReadOnlySpan`1<char>::.ctor(!0&)
    callvirt instance void TextWriter::Write(valuetype ReadOnlySpan`1<char>)  ret
  }

  .method public virtual instance void Write(string text)
  {
    ldarg.0  ldarg text  call valuetype ReadOnlySpan`1<char> MemoryExtensions::AsSpan(string)
    callvirt instance void TextWriter::Write(valuetype ReadOnlySpan`1<char>)  ret
  }

  .method public virtual instance void Write(char[] text)
  {
    ldarg.0  ldarg text  newobj instance void valuetype ReadOnlySpan`1<char>::.ctor(!0[])
    callvirt instance void TextWriter::Write(valuetype ReadOnlySpan`1<char>)  ret
  }

  .method public virtual instance void Write(char[] text, int32 index, int32 count)
  {
    ldarg text  ldstr "buffer"  call void ArgumentNullException::ThrowIfNull(object, string)
    ldarg index  ldstr "index"
    call void ArgumentOutOfRangeException::ThrowIfNegative<int32>(!!0, string)
    ldarg count  ldstr "count"
    call void ArgumentOutOfRangeException::ThrowIfNegative<int32>(!!0, string)
    ldarg text  ldlen  conv.i4  ldarg index  sub  ldarg count  bge Write
    call string SR::get_Argument_InvalidOffLen()
    newobj instance void ArgumentException::.ctor(string)  throw
  Write:
    ldarg.0  ldarg text  ldarg index  ldarg count
    newobj instance void valuetype ReadOnlySpan`1<char>::.ctor(!0[], int32, int32)
    callvirt instance void TextWriter::Write(valuetype ReadOnlySpan`1<char>)
    ret
  }

  .method public virtual instance void WriteLine(string text)
  {
    ldarg.0  ldarg text  call valuetype ReadOnlySpan`1<char> MemoryExtensions::AsSpan(string)
    callvirt instance void TextWriter::WriteLine(valuetype ReadOnlySpan`1<char>)  ret
  }

  .method public virtual instance void WriteLine(int32 number)
  {
    ldarg.0  ldarga number  ldarg.0
    callvirt instance class IFormatProvider TextWriter::get_FormatProvider()
    call instance string int32::ToString(class IFormatProvider)
    callvirt instance void TextWriter::WriteLine(string)  ret
  }

  .method public virtual instance void WriteLine(int64 number)
  {
    ldarg.0  ldarga number  ldarg.0
    callvirt instance class IFormatProvider TextWriter::get_FormatProvider()
    call instance string int64::ToString(class IFormatProvider)
    callvirt instance void TextWriter::WriteLine(string)  ret
  }

  .method public virtual instance void WriteLine(float64 number)
  {
    ldarg.0  ldarga number  ldarg.0
    callvirt instance class IFormatProvider TextWriter::get_FormatProvider()
    call instance string float64::ToString(class IFormatProvider)
    callvirt instance void TextWriter::WriteLine(string)  ret
  }

  .method private instance void Append(valuetype ReadOnlySpan`1<char> text)
  {
    .locals init (uint32 pair)
    br Test
  Loop:
    ldarg.0  ldfld char ConsoleWriter::pending  ldarga text  ldc.i4.0
    call instance !0& modreq(InAttribute) valuetype ReadOnlySpan`1<char>::get_Item(int32)
    ldind.u2  ldc.i4 16  shl  or  stloc pair
    ldarg.0  ldc.i4.0  stfld char ConsoleWriter::pending
    ldarg.0  ldloca pair  call !!1& Unsafe::As<uint32, char>(!!0&)  ldc.i4.2
    call valuetype ReadOnlySpan`1<!!0> MemoryMarshal::CreateReadOnlySpan<char>(!!0&, int32)
    call instance void ConsoleWriter::Encode(valuetype ReadOnlySpan`1<char>)
    ldarga text  ldc.i4.1
    call instance valuetype ReadOnlySpan`1<!0> valuetype ReadOnlySpan`1<char>::Slice(int32)
    starg text
  Test:
    ldarg.0  ldfld char ConsoleWriter::pending  brfalse Encode
    ldarga text  call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()  ldc.i4.0
    bgt Loop
  Encode:
    ldarg.0  ldarg text  call instance void ConsoleWriter::Encode(valuetype ReadOnlySpan`1<char>)
    ret
  }

  .method private instance void Encode(valuetype ReadOnlySpan`1<char> text)
  {
    .locals init (int32 read, int32 written, valuetype Span`1<uint8> span)
  Loop:
    ldarg text  ldarg.0  ldfld uint8[] ConsoleWriter::buffer
    newobj instance void valuetype Span`1<uint8>::.ctor(!0[])  stloc span  ldloca span  ldarg.0
    ldfld int32 ConsoleWriter::used
    call instance valuetype Span`1<!0> valuetype Span`1<uint8>::Slice(int32)  ldloca read
    ldloca written  ldc.i4.1  ldc.i4.0
    call valuetype OperationStatus Utf8::FromUtf16(valuetype ReadOnlySpan`1<char>,
        valuetype Span`1<uint8>, int32&, int32&, bool, bool)
    ldarg.0  ldarg.0  ldfld int32 ConsoleWriter::used  ldloc written  add
    stfld int32 ConsoleWriter::used
    ldarga text  ldloc read
    call instance valuetype ReadOnlySpan`1<!0> valuetype ReadOnlySpan`1<char>::Slice(int32)
    starg text
    dup  ldc.i4.2 /* NeedMoreData */  bne.un CheckStatus
    ldarg.0  ldarga text  ldc.i4.0
    call instance !0& modreq(InAttribute) valuetype ReadOnlySpan`1<char>::get_Item(int32)
    ldind.u2  stfld char ConsoleWriter::pending
  CheckStatus:
    ldc.i4.1 /* DestinationTooSmall */  beq Send
    ret
  Send:
    ldarg.0  call instance void ConsoleWriter::Send()
    br Loop
  }

  .method private instance void Send()
  {
    .locals init (int32 count)
    ldarg.0  ldfld int32 ConsoleWriter::used  stloc count
    ldarg.0  ldc.i4.0  stfld int32 ConsoleWriter::used
    ldarg.0  ldfld int32 ConsoleWriter::descriptor  ldarg.0  ldfld uint8[] ConsoleWriter::buffer
    ldc.i4.0  ldloc count
    newobj instance void valuetype ReadOnlySpan`1<uint8>::.ctor(!0[], int32, int32)
    call void StandardStream::Send(int32, valuetype ReadOnlySpan`1<uint8>)
    ret
  }
}
