// Most strings in JSON are short and ASCII, and need none of the layers of an encoding.

.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.Buffers.OperationStatus as OperationStatus
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1
.typedef [System.Runtime]System.Runtime.InteropServices.MemoryMarshal as MemoryMarshal
.typedef [System.Runtime]System.Span`1 as Span`1
.typedef [System.Runtime]System.Text.Ascii as Ascii
.typedef [System.Text.Json]System.Text.Json.JsonReaderHelper as JsonReaderHelper
.typedef [System.Text.Json]System.Text.Json.JsonWriterHelper as JsonWriterHelper

.class abstract sealed Kiln.Plugs.JsonWriterHelperPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Text.Json.JsonWriterHelper, System.Text.Json')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .method public static valuetype OperationStatus ToUtf8(valuetype ReadOnlySpan`1<char> text,
      valuetype Span`1<uint8> bytes, int32& length)
  {
    ldarg text  ldarg bytes  ldarg length
    call valuetype OperationStatus Ascii::FromUtf16(valuetype ReadOnlySpan`1<char>,
        valuetype Span`1<uint8>, int32&)
    brfalse WasAscii
    ldarg text  ldarg bytes  ldarg length
    call valuetype OperationStatus JsonWriterHelper::ToUtf8(valuetype ReadOnlySpan`1<char>,
        valuetype Span`1<uint8>, int32&)
    ret
  WasAscii:
    ldc.i4.0 /* Done */  ret
  }
}

.class abstract sealed Kiln.Plugs.JsonReaderHelperPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Text.Json.JsonReaderHelper, System.Text.Json')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .method public static string TranscodeHelper(valuetype ReadOnlySpan`1<uint8> bytes)
  {
    .locals init (string text, int32 length)
    ldarga bytes
    call instance int32 valuetype ReadOnlySpan`1<uint8>::get_Length()  brfalse Original
    ldarg bytes  call bool Ascii::IsValid(valuetype ReadOnlySpan`1<uint8>)  brtrue Widen
  Original:
    ldarg bytes  call string JsonReaderHelper::TranscodeHelper(valuetype ReadOnlySpan`1<uint8>)
    ret
  Widen:
    ldarga bytes  call instance int32 valuetype ReadOnlySpan`1<uint8>::get_Length()  conv.i
    call string string::FastAllocateString(native int)  stloc text
    ldarg bytes  ldloc text  ldflda char string::_firstChar  ldloc text
    callvirt instance int32 string::get_Length()
    call valuetype Span`1<!!0> MemoryMarshal::CreateSpan<char>(!!0&, int32)  ldloca length
    call valuetype OperationStatus Ascii::ToUtf16(valuetype ReadOnlySpan`1<uint8>,
        valuetype Span`1<char>, int32&)
    pop
    ldloc text  ret
  }
}
