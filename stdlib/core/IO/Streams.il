// The readers and writers of the standard streams and of strings.

.typedef System.IO.StandardWriter as StandardWriter
.typedef System.IO.StringWriter as StringWriter
.typedef System.IO.TextReader as TextReader
.typedef System.IO.TextWriter as TextWriter
.typedef System.Text.StringBuilder as StringBuilder
.typedef [Kiln]Kiln.Runtime.StandardStreams as StandardStreams

.class private sealed System.IO.StandardWriter extends TextWriter
{
  .field private int32 _descriptor

  .method public specialname rtspecialname instance void .ctor(int32 descriptor)
  {
    ldarg.0  ldarg descriptor  stfld int32 StandardWriter::_descriptor
    ldarg.0  call instance void TextWriter::.ctor()
    ret
  }

  .method public virtual instance void Write(char 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.Char::ToString()
    callvirt instance void TextWriter::Write(string)
    ret
  }

  .method public virtual instance void Write(string 'value')
  {
    ldarg.0  ldfld int32 StandardWriter::_descriptor
    ldarg 'value'  ldc.i4.0  call void StandardStreams::Write(int32, string, bool)
    ret
  }

  .method public virtual instance void WriteLine(string 'value')
  {
    ldarg.0  ldfld int32 StandardWriter::_descriptor
    ldarg 'value'  ldc.i4.1  call void StandardStreams::Write(int32, string, bool)
    ret
  }
}

.class public System.IO.StringWriter extends TextWriter
{
  .field private initonly class StringBuilder _text

  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  newobj instance void StringBuilder::.ctor()
    call instance void StringWriter::.ctor(class StringBuilder)
    ret
  }

  .method public specialname rtspecialname instance void .ctor(class StringBuilder sb)
  {
    ldarg.0  call instance void TextWriter::.ctor()
    ldarg sb  ldstr "sb"  call void System.Require::NotNull(object, string)
    ldarg.0  ldarg sb  stfld class StringBuilder StringWriter::_text
    ret
  }

  .method public newslot virtual instance class StringBuilder GetStringBuilder()
  {
    ldarg.0  ldfld class StringBuilder StringWriter::_text
    ret
  }

  .method public virtual instance void Write(char 'value')
  {
    ldarg.0  ldfld class StringBuilder StringWriter::_text
    ldarg 'value'  callvirt instance class StringBuilder StringBuilder::Append(char)
    pop
    ret
  }

  .method public virtual instance void Write(string 'value')
  {
    ldarg.0  ldfld class StringBuilder StringWriter::_text
    ldarg 'value'  callvirt instance class StringBuilder StringBuilder::Append(string)
    pop
    ret
  }

  .method public virtual instance string ToString()
  {
    ldarg.0  ldfld class StringBuilder StringWriter::_text
    callvirt instance string System.Object::ToString()
    ret
  }
}

.class public abstract System.IO.TextReader
    implements System.IDisposable
{
  .method family specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void System.Object::.ctor()
    ret
  }

  .method public newslot virtual instance int32 Peek()
  {
    ldc.i4.m1  ret
  }

  .method public newslot virtual instance int32 Read()
  {
    ldc.i4.m1  ret
  }

  // A line ends with CR, LF or both. Null at the end of the input.
  .method public newslot virtual instance string ReadLine()
  {
    .locals init (int32 c, class StringBuilder line)
    ldarg.0  callvirt instance int32 TextReader::Read()
    stloc c
    ldloc c  ldc.i4.0  bge NotNegative
    ldnull  ret
  NotNegative:
    newobj instance void StringBuilder::.ctor()
    stloc line
    br Test
  Loop:
    ldloc line  ldloc c  conv.u2  callvirt instance class StringBuilder StringBuilder::Append(char)
    pop
    ldarg.0  callvirt instance int32 TextReader::Read()
    stloc c
  Test:
    ldloc c  ldc.i4.0  blt Next
    ldloc c  ldc.i4 10 /* '\n' */  beq Next
    ldloc c  ldc.i4 13 /* '\r' */  bne.un Loop
  Next:
    ldloc c  ldc.i4 13 /* '\r' */  bne.un Next2
    ldarg.0  callvirt instance int32 TextReader::Peek()
    ldc.i4 10 /* '\n' */  bne.un Next2
    ldarg.0  callvirt instance int32 TextReader::Read()
    pop
  Next2:
    ldloc line  callvirt instance string System.Object::ToString()
    ret
  }

  .method public newslot virtual instance string ReadToEnd()
  {
    .locals init (class StringBuilder text, int32 c)
    newobj instance void StringBuilder::.ctor()
    stloc text
    ldarg.0  callvirt instance int32 TextReader::Read()
    stloc c
    br Test
  Loop:
    ldloc text  ldloc c  conv.u2  callvirt instance class StringBuilder StringBuilder::Append(char)
    pop
    ldarg.0  callvirt instance int32 TextReader::Read()
    stloc c
  Test:
    ldloc c  ldc.i4.0  bge Loop
    ldloc text  callvirt instance string System.Object::ToString()
    ret
  }

  .method public final newslot virtual instance void Dispose()
  {
    ldarg.0  ldc.i4.1  callvirt instance void TextReader::Dispose(bool)
    ret
  }

  .method family newslot virtual instance void Dispose(bool disposing)
  {
    ret
  }
}

.class private sealed System.IO.StandardReader extends TextReader
{
  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void TextReader::.ctor()
    ret
  }

  .method public virtual instance int32 Peek()
  {
    ldc.i4.0  call int32 StandardStreams::Read(bool)
    ret
  }

  .method public virtual instance int32 Read()
  {
    ldc.i4.1  call int32 StandardStreams::Read(bool)
    ret
  }
}
