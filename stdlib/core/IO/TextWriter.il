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

#define WRITE "Write"
#include "TextWriterWrite.inc"

#define WRITE "WriteLine"
#include "TextWriterWrite.inc"

  .method public newslot virtual instance void WriteLine(char 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.Char::ToString()
    callvirt instance void TextWriter::WriteLine(string)
    ret
  }
}
