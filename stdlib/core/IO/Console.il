// Each call is one write to the system. None is inlined, which keeps callers small.

.typedef System.IO.StandardReader as StandardReader
.typedef System.IO.StandardWriter as StandardWriter
.typedef System.IO.TextReader as TextReader
.typedef System.IO.TextWriter as TextWriter
.typedef [Kiln]Kiln.Runtime.StandardStreams as StandardStreams

.class public abstract sealed System.Console
{
  // Null until the program asks for a writer, or sets one.
  .field private static class TextWriter s_out
  .field private static class TextWriter s_error
  .field private static class TextReader s_in

  .method public static class TextWriter get_Out()
  {
    ldsfld class TextWriter System.Console::s_out
    dup  brtrue HasOut
    pop
    ldc.i4.1 /* Output */  newobj instance void StandardWriter::.ctor(int32)
    dup  stsfld class TextWriter System.Console::s_out
  HasOut:
    ret
  }

  .method public static class TextWriter get_Error()
  {
    ldsfld class TextWriter System.Console::s_error
    dup  brtrue HasError
    pop
    ldc.i4.2 /* Error */  newobj instance void StandardWriter::.ctor(int32)
    dup  stsfld class TextWriter System.Console::s_error
  HasError:
    ret
  }

  .method public static class TextReader get_In()
  {
    ldsfld class TextReader System.Console::s_in
    dup  brtrue HasIn
    pop
    newobj instance void StandardReader::.ctor()
    dup  stsfld class TextReader System.Console::s_in
  HasIn:
    ret
  }

  .method public static void SetOut(class TextWriter newOut)
  {
    ldarg newOut  ldstr "newOut"  call void System.Require::NotNull(object, string)
    ldarg newOut  stsfld class TextWriter System.Console::s_out
    ret
  }

  .method public static void SetError(class TextWriter newError)
  {
    ldarg newError  ldstr "newError"  call void System.Require::NotNull(object, string)
    ldarg newError  stsfld class TextWriter System.Console::s_error
    ret
  }

  .method public static void SetIn(class TextReader newIn)
  {
    ldarg newIn  ldstr "newIn"  call void System.Require::NotNull(object, string)
    ldarg newIn  stsfld class TextReader System.Console::s_in
    ret
  }

  .method public static int32 Read() noinlining
  {
    call class TextReader System.Console::get_In()
    callvirt instance int32 TextReader::Read()
    ret
  }

  .method public static string ReadLine() noinlining
  {
    call class TextReader System.Console::get_In()
    callvirt instance string TextReader::ReadLine()
    ret
  }

  .method public static void WriteLine() noinlining
  {
    ldstr ""  call void System.Console::WriteLine(string)
    ret
  }

  .method public static void Write(string 'value') noinlining
  {
    ldsfld class TextWriter System.Console::s_out
    brtrue HasOut
    ldc.i4.1 /* Output */  ldarg 'value'  ldc.i4.0
    call void StandardStreams::Write(int32, string, bool)
    ret
  HasOut:
    ldsfld class TextWriter System.Console::s_out
    ldarg 'value'  callvirt instance void TextWriter::Write(string)
    ret
  }

#define WRITE "Write"
#include "ConsoleWrite.inc"

  .method public static void WriteLine(string 'value') noinlining
  {
    ldsfld class TextWriter System.Console::s_out
    brtrue HasOut
    ldc.i4.1 /* Output */  ldarg 'value'  ldc.i4.1
    call void StandardStreams::Write(int32, string, bool)
    ret
  HasOut:
    ldsfld class TextWriter System.Console::s_out
    ldarg 'value'  callvirt instance void TextWriter::WriteLine(string)
    ret
  }

#define WRITE "WriteLine"
#include "ConsoleWrite.inc"
}
