// A subclass overrides at least Write(char).

.typedef System.IO.TextWriter as TextWriter

.class public abstract System.IO.TextWriter
    implements System.IDisposable
{
  .method family specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void System.Object::.ctor()
    ret
  }

  .method public newslot virtual instance string get_NewLine()
  {
    ldstr "\n"  ret
  }

  .method public newslot virtual instance void Flush()
  {
    ret
  }

  .method public newslot virtual instance void Close()
  {
    ldarg.0  call instance void TextWriter::Dispose()
    ret
  }

  .method public final newslot virtual instance void Dispose()
  {
    ldarg.0  ldc.i4.1  callvirt instance void TextWriter::Dispose(bool)
    ret
  }

  .method family newslot virtual instance void Dispose(bool disposing)
  {
    ret
  }

  .method public newslot virtual instance void Write(char 'value')
  {
    ret
  }

  .method public newslot virtual instance void Write(string 'value')
  {
    .locals init (int32 i)
    ldarg 'value'  brfalse NoValue
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldarg.0  ldarg 'value'  ldloc i  callvirt instance char System.String::get_Chars(int32)
    callvirt instance void TextWriter::Write(char)
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg 'value'  callvirt instance int32 System.String::get_Length()
    blt Loop
  NoValue:
    ret
  }

  .method public newslot virtual instance void WriteLine()
  {
    ldarg.0  ldarg.0  callvirt instance string TextWriter::get_NewLine()
    callvirt instance void TextWriter::Write(string)
    ret
  }

  .method public newslot virtual instance void WriteLine(string 'value')
  {
    ldarg.0  ldarg 'value'  callvirt instance void TextWriter::Write(string)
    ldarg.0  callvirt instance void TextWriter::WriteLine()
    ret
  }

  .method public newslot virtual instance void Write(bool 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.Boolean::ToString()
    callvirt instance void TextWriter::Write(string)
    ret
  }

  .method public newslot virtual instance void Write(int32 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.Int32::ToString()
    callvirt instance void TextWriter::Write(string)
    ret
  }

  .method public newslot virtual instance void Write(uint32 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.UInt32::ToString()
    callvirt instance void TextWriter::Write(string)
    ret
  }

  .method public newslot virtual instance void Write(int64 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.Int64::ToString()
    callvirt instance void TextWriter::Write(string)
    ret
  }

  .method public newslot virtual instance void Write(uint64 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.UInt64::ToString()
    callvirt instance void TextWriter::Write(string)
    ret
  }

  .method public newslot virtual instance void Write(float32 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.Single::ToString()
    callvirt instance void TextWriter::Write(string)
    ret
  }

  .method public newslot virtual instance void Write(float64 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.Double::ToString()
    callvirt instance void TextWriter::Write(string)
    ret
  }

  .method public newslot virtual instance void Write(object 'value')
  {
    ldarg.0  ldarg 'value'  ldnull  call string System.Values::Text<object>(!!0, string)
    callvirt instance void TextWriter::Write(string)
    ret
  }

  .method public newslot virtual instance void Write(char[] buffer)
  {
    ldarg.0  ldarg buffer  newobj instance void System.String::.ctor(char[])
    callvirt instance void TextWriter::Write(string)
    ret
  }

  .method public newslot virtual instance void Write(valuetype System.ReadOnlySpan`1<char> buffer)
  {
    ldarg.0  ldarg buffer
    newobj instance void System.String::.ctor(valuetype System.ReadOnlySpan`1<char>)
    callvirt instance void TextWriter::Write(string)
    ret
  }

  .method public newslot virtual instance void Write(string format, object arg0)
  {
    ldarg.0  ldarg format  ldarg arg0  call string System.String::Format(string, object)
    callvirt instance void TextWriter::Write(string)
    ret
  }

  .method public newslot virtual instance void Write(string format, object arg0, object arg1)
  {
    ldarg.0  ldarg format  ldarg arg0  ldarg arg1
    call string System.String::Format(string, object, object)
    callvirt instance void TextWriter::Write(string)
    ret
  }

  .method public newslot virtual instance void Write(string format, object arg0, object arg1,
      object arg2)
  {
    ldarg.0  ldarg format  ldarg arg0  ldarg arg1  ldarg arg2
    call string System.String::Format(string, object, object, object)
    callvirt instance void TextWriter::Write(string)
    ret
  }

  .method public newslot virtual instance void Write(string format, object[] arg)
  {
    ldarg.0  ldarg format  ldarg arg  call string System.String::Format(string, object[])
    callvirt instance void TextWriter::Write(string)
    ret
  }

  .method public newslot virtual instance void Write(string format,
      valuetype System.ReadOnlySpan`1<object> arg)
  {
    ldarg.0  ldarg format  ldarg arg
    call string System.String::Format(string, valuetype System.ReadOnlySpan`1<object>)
    callvirt instance void TextWriter::Write(string)
    ret
  }

  .method public newslot virtual instance void WriteLine(bool 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.Boolean::ToString()
    callvirt instance void TextWriter::WriteLine(string)
    ret
  }

  .method public newslot virtual instance void WriteLine(char 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.Char::ToString()
    callvirt instance void TextWriter::WriteLine(string)
    ret
  }

  .method public newslot virtual instance void WriteLine(int32 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.Int32::ToString()
    callvirt instance void TextWriter::WriteLine(string)
    ret
  }

  .method public newslot virtual instance void WriteLine(uint32 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.UInt32::ToString()
    callvirt instance void TextWriter::WriteLine(string)
    ret
  }

  .method public newslot virtual instance void WriteLine(int64 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.Int64::ToString()
    callvirt instance void TextWriter::WriteLine(string)
    ret
  }

  .method public newslot virtual instance void WriteLine(uint64 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.UInt64::ToString()
    callvirt instance void TextWriter::WriteLine(string)
    ret
  }

  .method public newslot virtual instance void WriteLine(float32 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.Single::ToString()
    callvirt instance void TextWriter::WriteLine(string)
    ret
  }

  .method public newslot virtual instance void WriteLine(float64 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.Double::ToString()
    callvirt instance void TextWriter::WriteLine(string)
    ret
  }

  .method public newslot virtual instance void WriteLine(object 'value')
  {
    ldarg.0  ldarg 'value'  ldnull  call string System.Values::Text<object>(!!0, string)
    callvirt instance void TextWriter::WriteLine(string)
    ret
  }

  .method public newslot virtual instance void WriteLine(char[] buffer)
  {
    ldarg.0  ldarg buffer  newobj instance void System.String::.ctor(char[])
    callvirt instance void TextWriter::WriteLine(string)
    ret
  }

  .method public newslot virtual instance void WriteLine(
      valuetype System.ReadOnlySpan`1<char> buffer)
  {
    ldarg.0  ldarg buffer
    newobj instance void System.String::.ctor(valuetype System.ReadOnlySpan`1<char>)
    callvirt instance void TextWriter::WriteLine(string)
    ret
  }

  .method public newslot virtual instance void WriteLine(string format, object arg0)
  {
    ldarg.0  ldarg format  ldarg arg0  call string System.String::Format(string, object)
    callvirt instance void TextWriter::WriteLine(string)
    ret
  }

  .method public newslot virtual instance void WriteLine(string format, object arg0, object arg1)
  {
    ldarg.0  ldarg format  ldarg arg0  ldarg arg1
    call string System.String::Format(string, object, object)
    callvirt instance void TextWriter::WriteLine(string)
    ret
  }

  .method public newslot virtual instance void WriteLine(string format, object arg0, object arg1,
      object arg2)
  {
    ldarg.0  ldarg format  ldarg arg0  ldarg arg1  ldarg arg2
    call string System.String::Format(string, object, object, object)
    callvirt instance void TextWriter::WriteLine(string)
    ret
  }

  .method public newslot virtual instance void WriteLine(string format, object[] arg)
  {
    ldarg.0  ldarg format  ldarg arg  call string System.String::Format(string, object[])
    callvirt instance void TextWriter::WriteLine(string)
    ret
  }

  .method public newslot virtual instance void WriteLine(string format,
      valuetype System.ReadOnlySpan`1<object> arg)
  {
    ldarg.0  ldarg format  ldarg arg
    call string System.String::Format(string, valuetype System.ReadOnlySpan`1<object>)
    callvirt instance void TextWriter::WriteLine(string)
    ret
  }
}
