// Conversion between strings and C's text. Invalid input becomes U+FFFD, as in .NET.

.typedef Kiln.Runtime.Utf8 as Utf8
.typedef [System.Runtime]System.OutOfMemoryException as OutOfMemoryException
.typedef [System.Runtime]System.Runtime.InteropServices.InAttribute as InAttribute
.typedef [System.Runtime]System.String as String

.class private abstract sealed Kiln.Runtime.Utf8
{
  // Null gives null.
  .method public static string Decode(uint8* text)
  {
    ldarg text  ldc.i4.0  conv.u  beq IsZero
    ldarg text  ldarg text  call native uint Utf8::Length(uint8*)
    conv.i4  call string Utf8::Decode(uint8*, int32)
    ret
  IsZero:
    ldnull  ret
  }

  .method public static string Decode(uint8* text, int32 byteCount)
  {
    .locals init (char* chars, char& pinned pin)
    ldc.i4.0 /* '\0' */  ldarg text  ldarg byteCount  ldc.i4.0 /* '\0' */  conv.u
    call int32 Utf8::ToUtf16(uint8*, int32, char*)
    newobj instance void String::.ctor(char, int32)
    dup  callvirt instance char& modreq(InAttribute) String::GetPinnableReference()
    stloc pin
    ldloc pin  conv.u  stloc chars
    ldarg text  ldarg byteCount  ldloc chars  call int32 Utf8::ToUtf16(uint8*, int32, char*)
    pop
    ldc.i4.0  conv.u  stloc pin
    ret
  }

  // A copy that ends with NUL, for Free to release. Null gives null.
  .method public static uint8* Encode(string text)
  {
    ldarg text  brtrue HasText
    ldc.i4.0  conv.u  ret
  HasText:
    ldarg text  callvirt instance char& modreq(InAttribute) String::GetPinnableReference()
    ldarg text  callvirt instance int32 String::get_Length()
    call uint8* Utf8::CopyToHeap(char&, int32)
    dup  ldc.i4.0  conv.u  bne.un Valid
    newobj instance void OutOfMemoryException::.ctor()
    throw
  Valid:
    ret
  }

  // Gives the size of the result. With a null reference for `bytes` it only measures.
  .method public static pinvokeimpl("kiln:leaf" as "kiln_utf16_to_utf8")
      native int Encode(char& chars, int32 length, uint8& bytes) {}

  .method public static pinvokeimpl("kiln:leaf" as "free")
      void Free(void* text) {}

  .method private static pinvokeimpl("kiln:leaf" as "strlen")
      native uint Length(uint8* text) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_utf8_to_utf16")
      int32 ToUtf16(uint8* text, int32 byteCount, char* chars) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_utf16_to_c_string")
      uint8* CopyToHeap(char& chars, int32 length) {}
}
