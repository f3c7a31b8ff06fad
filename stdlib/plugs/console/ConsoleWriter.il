// Console.Out and Console.Error in UTF-8. Each call has written all its text when it returns, with
// one system call for a line. The caller holds a lock.

.typedef Kiln.Plugs.ConsoleWriter as ConsoleWriter
.typedef Kiln.Plugs.StandardStream as StandardStream
.typedef [Kiln]Kiln.Runtime.StandardStreams as StandardStreams
.typedef [System.Console]System.Console as Console
.typedef [System.Runtime]System.ArgumentException as ArgumentException
.typedef [System.Runtime]System.ArgumentNullException as ArgumentNullException
.typedef [System.Runtime]System.ArgumentOutOfRangeException as ArgumentOutOfRangeException
.typedef [System.Runtime]System.IFormatProvider as IFormatProvider
.typedef [System.Runtime]System.IO.TextWriter as TextWriter
.typedef [System.Runtime]System.MemoryExtensions as MemoryExtensions
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1
.typedef [System.Runtime]System.Runtime.InteropServices.InAttribute as InAttribute
.typedef [System.Runtime]System.SR as SR
.typedef [System.Runtime]System.Text.Encoding as Encoding

.class sealed Kiln.Plugs.ConsoleWriter extends TextWriter
{
  .field private initonly int32 descriptor

  .method public specialname rtspecialname instance void .ctor(int32 descriptor)
  {
    ldarg.0  call instance void TextWriter::.ctor()
    ldarg.0  ldarg descriptor  stfld int32 ConsoleWriter::descriptor  ret
  }

  .method public virtual instance class Encoding get_Encoding()
  {
    call class Encoding Console::get_OutputEncoding()  ret
  }

  .method public virtual instance void Write(valuetype ReadOnlySpan`1<char> text)
  {
    ldarg.0  ldarg text  ldc.i4.0
    call instance void ConsoleWriter::Send(valuetype ReadOnlySpan`1<char>, bool)  ret
  }

  .method public virtual instance void WriteLine(valuetype ReadOnlySpan`1<char> text)
  {
    .locals init (bool isUsualNewLine)
    ldarg.0  ldfld char[] TextWriter::CoreNewLine  ldlen  conv.i4  ldc.i4.1  bne.un Otherwise
    ldarg.0  ldfld char[] TextWriter::CoreNewLine  ldc.i4.0  ldelem.u2  ldc.i4 10 /* '\n' */  ceq
    br Join
  Otherwise:
    ldc.i4.0
  Join:
    stloc isUsualNewLine
    ldarg.0  ldarg text  ldloc isUsualNewLine
    call instance void ConsoleWriter::Send(valuetype ReadOnlySpan`1<char>, bool)
    ldloc isUsualNewLine  brtrue Result
    ldarg.0  ldarg.0  ldfld char[] TextWriter::CoreNewLine
    callvirt instance void TextWriter::Write(char[])
  Result:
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

  .method private instance void Send(valuetype ReadOnlySpan`1<char> text, bool endsLine)
  {
    .locals init (char* first, char& pinned pin)
    ldarga text
    call instance !0& modreq(InAttribute) valuetype ReadOnlySpan`1<char>::GetPinnableReference()
    stloc pin  ldloc pin  conv.u  stloc first
    ldarg.0  ldfld int32 ConsoleWriter::descriptor  ldloc first  ldarga text
    call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()  ldarg endsLine
    call int32 StandardStreams::Write(int32, char*, int32, bool)
    call void StandardStream::Check(int32)  ldc.i4.0  conv.u  stloc pin
    ret
  }
}
