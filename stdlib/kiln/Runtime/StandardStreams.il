// Text on the standard streams, in UTF-8. As in .NET each write reaches the system at once, so
// none is lost or out of order, however the program ends.

.typedef Kiln.Runtime.StandardStreams as StandardStreams
.typedef [System.Runtime]System.Runtime.InteropServices.InAttribute as InAttribute
.typedef [System.Runtime]System.String as String

.class private abstract sealed Kiln.Runtime.StandardStreams
{
  // `descriptor` is 1 or 2. A null text is empty.
  .method public static void Write(int32 descriptor, string text, bool endsLine)
  {
    .locals init (char* chars, char& pinned pin)
    ldarg text  brtrue HasText
    ldstr ""  starg text
  HasText:
    ldarg text  callvirt instance char& modreq(InAttribute) String::GetPinnableReference()
    stloc pin
    ldloc pin  conv.u  stloc chars
    ldarg descriptor  ldloc chars  ldarg text  callvirt instance int32 String::get_Length()
    ldarg endsLine  call void StandardStreams::Write(int32, char*, int32, bool)
    ldc.i4.0  conv.u  stloc pin
    ret
  }

  .method public static pinvokeimpl("kiln:native" as "kiln_console_write")
      void Write(int32 descriptor, char* chars, int32 length, bool endsLine) {}

  // The next UTF-16 code unit of the input, or -1 at its end.
  .method public static pinvokeimpl("kiln:native" as "kiln_console_read")
      int32 Read(bool consume) {}
}
