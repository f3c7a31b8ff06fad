// Text on the standard streams, in UTF-8. As in .NET each write reaches the system at once, so
// none is lost or out of order, however the program ends.

.typedef Kiln.Runtime.StandardStreams as StandardStreams
.typedef Kiln.Runtime.Utf8 as Utf8
.typedef [System.Runtime]System.Exception as Exception
.typedef [System.Runtime]System.IO.IOException as IOException
.typedef [System.Runtime]System.Runtime.InteropServices.InAttribute as InAttribute
.typedef [System.Runtime]System.String as String

.class private abstract sealed Kiln.Runtime.StandardStreams
{
  .method public static void Write(int32 descriptor, string text, bool endsLine)
  {
    .locals init (int32 failure)
    ldarg descriptor  ldarg text  ldarg endsLine
    call int32 StandardStreams::TryWrite(int32, string, bool)
    stloc failure
    ldloc failure  brfalse Valid
    ldloc failure  call void StandardStreams::ThrowFailure(int32)
  Valid:
    ret
  }

  .method private static void ThrowFailure(int32 failure) noinlining
  {
    ldarg failure  call uint8* StandardStreams::ErrorMessage(int32)
    call string Utf8::Decode(uint8*)
    newobj instance void IOException::.ctor(string)
    dup  ldarg failure  callvirt instance void Exception::set_HResult(int32)
    throw
  }

  // `descriptor` is 1 or 2. A null text is empty. Gives 0 or an errno.
  .method public static int32 TryWrite(int32 descriptor, string text, bool endsLine)
  {
    .locals init (char* chars, char& pinned pin)
    ldarg text  brtrue HasText
    ldstr ""  starg text
  HasText:
    ldarg text  callvirt instance char& modreq(InAttribute) String::GetPinnableReference()
    stloc pin
    ldloc pin  conv.u  stloc chars
    ldarg descriptor  ldloc chars  ldarg text  callvirt instance int32 String::get_Length()
    ldarg endsLine  call int32 StandardStreams::Write(int32, char*, int32, bool)
    ret
  }

  .method private static pinvokeimpl("kiln:leaf" as "kiln_error_message")
      uint8* ErrorMessage(int32 failure) {}

  .method private static pinvokeimpl("kiln:native" as "kiln_console_write")
      int32 Write(int32 descriptor, char* chars, int32 length, bool endsLine) {}

  // The next UTF-16 code unit of the input, or -1 at its end.
  .method public static pinvokeimpl("kiln:native" as "kiln_console_read")
      int32 Read(bool consume) {}
}
