// Console's three streams, with none of the terminal's machinery. That is .NET's own, and is
// compiled only into programs that use colours, keys or the cursor.

.typedef Kiln.Plugs.ConsolePalPlug as ConsolePalPlug
.typedef Kiln.Plugs.ConsolePlug as ConsolePlug
.typedef Kiln.Plugs.ConsoleWriter as ConsoleWriter
.typedef Kiln.Plugs.StandardStream as StandardStream
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [Kiln]Kiln.Runtime.Intrinsics as Intrinsics
.typedef [Kiln]Kiln.Runtime.StandardStreams as StandardStreams
.typedef [System.Console]System.Console as Console
.typedef [System.Console]System.ConsolePal as ConsolePal
.typedef [System.Console]System.IO.ConsoleStream as ConsoleStream
.typedef [System.Console]System.IO.SyncTextReader as SyncTextReader
.typedef [System.Runtime]System.IO.FileAccess as FileAccess
.typedef [System.Runtime]System.IO.Stream as Stream
.typedef [System.Runtime]System.IO.StreamReader as StreamReader
.typedef [System.Runtime]System.IO.TextReader as TextReader
.typedef [System.Runtime]System.IO.TextWriter as TextWriter
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1
.typedef [System.Runtime]System.Runtime.InteropServices.InAttribute as InAttribute
.typedef [System.Runtime]System.Span`1 as Span`1
.typedef [System.Runtime]System.Text.Encoding as Encoding
.typedef [System.Runtime]System.Threading.Interlocked as Interlocked
.typedef [System.Runtime]System.Threading.Volatile as Volatile

.class abstract sealed Kiln.Plugs.ConsolePlug
{
  .custom instance void PlugAttribute::.ctor(string) = {string('System.Console, System.Console')}

  // Null until the program chooses an encoding, so that others need no StreamWriter.
  .field public static method class TextWriter *(int32) openEncoded

  .method public static class TextWriter get_Out()
  {
    ldsflda class TextWriter Console::s_out  call !!0 Volatile::Read<class TextWriter>(!!0&)  dup
    brtrue Result
    pop  ldsflda class TextWriter Console::s_out  ldc.i4.1 /* Output */
    call class TextWriter ConsolePlug::Open(class TextWriter&, int32)
  Result:
    ret
  }

  .method public static class TextWriter get_Error()
  {
    ldsflda class TextWriter Console::s_error  call !!0 Volatile::Read<class TextWriter>(!!0&)
    dup  brtrue Result
    pop  ldsflda class TextWriter Console::s_error  ldc.i4.2 /* Error */
    call class TextWriter ConsolePlug::Open(class TextWriter&, int32)
  Result:
    ret
  }

  .method private static class TextWriter Open(class TextWriter& writer,
      int32 descriptor) noinlining
  {
    .locals init (class TextWriter opened)
    ldsfld method class TextWriter *(int32) ConsolePlug::openEncoded  ldc.i4.0  conv.u
    bne.un Otherwise
    ldarg descriptor  newobj instance void ConsoleWriter::.ctor(int32)
    call class TextWriter TextWriter::Synchronized(class TextWriter)  br Join
  Otherwise:
    ldarg descriptor  ldsfld method class TextWriter *(int32) ConsolePlug::openEncoded
    calli class TextWriter(int32)
  Join:
    stloc opened
    ldarg writer  ldloc opened  ldnull
    call !!0 Interlocked::CompareExchange<class TextWriter>(!!0&, !!0, !!0)  dup  brtrue Result
    pop  ldloc opened
  Result:
    ret
  }

  // A terminal does its own echo and line editing.
  .method public static class TextReader get_In()
  {
    .locals init (class StreamReader reader)
    ldsflda class TextReader Console::s_in  call !!0 Volatile::Read<class TextReader>(!!0&)
    brtrue Result
    ldc.i4.0 /* Input */  newobj instance void StandardStream::.ctor(int32)
    call class Encoding Console::get_InputEncoding()  ldc.i4.0  ldc.i4 0x1000  ldc.i4.1
    newobj instance void StreamReader::.ctor(class Stream, class Encoding, bool, int32, bool)
    stloc reader
    ldsflda class TextReader Console::s_in  ldloc reader
    call class SyncTextReader SyncTextReader::GetSynchronizedTextReader(class TextReader)  ldnull
    call !!0 Interlocked::CompareExchange<class TextReader>(!!0&, !!0, !!0)  pop
  Result:
    ldsfld class TextReader Console::s_in  ret
  }
}

.class abstract sealed Kiln.Plugs.ConsolePalPlug
{
  .custom instance void PlugAttribute::.ctor(string) = {string('System.ConsolePal, System.Console')}

  .method public static class Stream OpenStandardInput()
  {
    ldc.i4.0 /* Input */  newobj instance void StandardStream::.ctor(int32)  ret
  }

  .method public static class Stream OpenStandardOutput()
  {
    ldc.i4.1 /* Output */  newobj instance void StandardStream::.ctor(int32)  ret
  }

  .method public static class Stream OpenStandardError()
  {
    ldc.i4.2 /* Error */  newobj instance void StandardStream::.ctor(int32)  ret
  }

  .method public static class Encoding get_InputEncoding()
  {
    call class Encoding Encoding::get_Default()  ret
  }

  .method public static class Encoding get_OutputEncoding()
  {
    call class Encoding Encoding::get_Default()  ret
  }

  .method public static void SetConsoleOutputEncoding(class Encoding encoding)
  {
    ldftn class TextWriter ConsolePalPlug::OpenEncoded(int32)
    stsfld method class TextWriter *(int32) ConsolePlug::openEncoded  ret
  }

  .method private static class TextWriter OpenEncoded(int32 descriptor)
  {
    ldarg descriptor  newobj instance void StandardStream::.ctor(int32)
    call class TextWriter Console::CreateOutputWriter(class Stream)  ret
  }

  // Output does not pass through ConsolePal, so it cannot know where the cursor is.
  .method public static void CheckTerminalSettingsInvalidated()
  {
    call void ConsolePal::EnsureConsoleInitialized()
    call void ConsolePal::InvalidateCachedCursorPosition()
    ldc.i4.m1  stsfld int32 ConsolePal::s_windowWidth
    ret
  }
}

.class abstract sealed Kiln.Plugs.ConsoleSysPlug
{
  .custom instance void PlugAttribute::.ctor(string) = {string('Interop/Sys, System.Console')}

  .method public static void SetTerminalInvalidationHandler(method unmanaged void *() 'handler')
  {
    ret
  }
}

.class sealed Kiln.Plugs.StandardStream extends ConsoleStream
{
  .field private initonly int32 descriptor

  .method private static pinvokeimpl("kiln:native" as "kiln_platform_read")
      native int ReadSome(uint8* bytes, native int capacity) {}

  .method private static pinvokeimpl("kiln:native" as "kiln_platform_write")
      int32 WriteAll(int32 descriptor, uint8* bytes, native int count) {}

  .method private static pinvokeimpl("kiln:native" as "SystemNative_UninitializeConsoleAfterRead")
      void EndWaitForKeys() {}

  .method public specialname rtspecialname instance void .ctor(int32 descriptor)
  {
    ldarg.0  ldarg descriptor  brfalse Otherwise
    ldc.i4.2 /* Write */  br Join
  Otherwise:
    ldc.i4.1 /* Read */
  Join:
    call instance void ConsoleStream::.ctor(valuetype FileAccess)
    ldarg.0  ldarg descriptor  stfld int32 StandardStream::descriptor  ret
  }

  .method public virtual instance int32 Read(valuetype Span`1<uint8> bytes)
  {
    .locals init (uint8& pinned pin)
    ldarga bytes  call instance int32 valuetype Span`1<uint8>::get_Length()  brtrue CheckIntrinsics
    ldc.i4.0  ret
  CheckIntrinsics:
    call bool Intrinsics::IsBareMetal()  brtrue GetFirst
    call void StandardStream::EndWaitForKeys()
  GetFirst:
    ldarga bytes  call instance !0& valuetype Span`1<uint8>::GetPinnableReference()  stloc pin
    ldloc pin  conv.u
    ldarga bytes  call instance int32 valuetype Span`1<uint8>::get_Length()  conv.i
    call native int StandardStream::ReadSome(uint8*, native int)  conv.i4  ret
  }

  .method public virtual instance void Write(valuetype ReadOnlySpan`1<uint8> bytes)
  {
    .locals init (uint8* first, uint8& pinned pin)
    ldarga bytes
    call instance !0& modreq(InAttribute) valuetype ReadOnlySpan`1<uint8>::GetPinnableReference()
    stloc pin  ldloc pin  conv.u  stloc first
    ldarg.0  ldfld int32 StandardStream::descriptor  ldloc first  ldarga bytes
    call instance int32 valuetype ReadOnlySpan`1<uint8>::get_Length()  conv.i
    call int32 StandardStream::WriteAll(int32, uint8*, native int)
    call void StandardStream::Check(int32)  ldc.i4.0  conv.u  stloc pin
    ret
  }

  .method public static void Check(int32 failure)
  {
    ldarg failure  brfalse Result
    ldarg failure  call void StandardStreams::ThrowFailure(int32)
  Result:
    ret
  }
}
