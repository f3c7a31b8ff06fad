// TextWriter's overloads of WRITE, which is Write or WriteLine.

.method public newslot virtual instance void WRITE(bool 'value')
{
  ldarg.0  ldarga 'value'  call instance string System.Boolean::ToString()
  callvirt instance void TextWriter::WRITE(string)
  ret
}

.method public newslot virtual instance void WRITE(int32 'value')
{
  ldarg.0  ldarga 'value'  call instance string System.Int32::ToString()
  callvirt instance void TextWriter::WRITE(string)
  ret
}

.method public newslot virtual instance void WRITE(uint32 'value')
{
  ldarg.0  ldarga 'value'  call instance string System.UInt32::ToString()
  callvirt instance void TextWriter::WRITE(string)
  ret
}

.method public newslot virtual instance void WRITE(int64 'value')
{
  ldarg.0  ldarga 'value'  call instance string System.Int64::ToString()
  callvirt instance void TextWriter::WRITE(string)
  ret
}

.method public newslot virtual instance void WRITE(uint64 'value')
{
  ldarg.0  ldarga 'value'  call instance string System.UInt64::ToString()
  callvirt instance void TextWriter::WRITE(string)
  ret
}

.method public newslot virtual instance void WRITE(float32 'value')
{
  ldarg.0  ldarga 'value'  call instance string System.Single::ToString()
  callvirt instance void TextWriter::WRITE(string)
  ret
}

.method public newslot virtual instance void WRITE(float64 'value')
{
  ldarg.0  ldarga 'value'  call instance string System.Double::ToString()
  callvirt instance void TextWriter::WRITE(string)
  ret
}

.method public newslot virtual instance void WRITE(object 'value')
{
  ldarg.0  ldarg 'value'  ldnull  call string System.Values::Text<object>(!!0, string)
  callvirt instance void TextWriter::WRITE(string)
  ret
}

.method public newslot virtual instance void WRITE(char[] buffer)
{
  ldarg.0  ldarg buffer  newobj instance void System.String::.ctor(char[])
  callvirt instance void TextWriter::WRITE(string)
  ret
}

.method public newslot virtual instance void WRITE(valuetype System.ReadOnlySpan`1<char> buffer)
{
  ldarg.0  ldarg buffer
  newobj instance void System.String::.ctor(valuetype System.ReadOnlySpan`1<char>)
  callvirt instance void TextWriter::WRITE(string)
  ret
}

.method public newslot virtual instance void WRITE(string format, object arg0)
{
  ldarg.0  ldarg format  ldarg arg0  call string System.String::Format(string, object)
  callvirt instance void TextWriter::WRITE(string)
  ret
}

.method public newslot virtual instance void WRITE(string format, object arg0, object arg1)
{
  ldarg.0  ldarg format  ldarg arg0  ldarg arg1
  call string System.String::Format(string, object, object)
  callvirt instance void TextWriter::WRITE(string)
  ret
}

.method public newslot virtual instance void WRITE(string format, object arg0, object arg1,
    object arg2)
{
  ldarg.0  ldarg format  ldarg arg0  ldarg arg1  ldarg arg2
  call string System.String::Format(string, object, object, object)
  callvirt instance void TextWriter::WRITE(string)
  ret
}

.method public newslot virtual instance void WRITE(string format, object[] arg)
{
  ldarg.0  ldarg format  ldarg arg  call string System.String::Format(string, object[])
  callvirt instance void TextWriter::WRITE(string)
  ret
}

.method public newslot virtual instance void WRITE(string format,
    valuetype System.ReadOnlySpan`1<object> arg)
{
  ldarg.0  ldarg format  ldarg arg
  call string System.String::Format(string, valuetype System.ReadOnlySpan`1<object>)
  callvirt instance void TextWriter::WRITE(string)
  ret
}

#undef WRITE
