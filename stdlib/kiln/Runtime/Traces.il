// Stack traces: arrays of frames, innermost first, and their text.

.typedef Kiln.Runtime.Traces as Traces
.typedef Kiln.Runtime.Utf8 as Utf8
.typedef [System.Runtime]System.Runtime.InteropServices.MemoryMarshal as MemoryMarshal

.class private abstract sealed Kiln.Runtime.Traces
{
  .method public static native int[] Capture() noinlining
  {
    .locals init (native int[] frames, native int& pinned pin)
    ldc.i4.0  conv.u  ldc.i4.0  call int32 Traces::CaptureFrames(native int*, int32)
    newarr native int  stloc frames
    ldloc frames  call !!0& MemoryMarshal::GetArrayDataReference<native int>(!!0[])
    stloc pin
    ldloc pin  conv.u
    ldloc frames  ldlen  conv.i4  call int32 Traces::CaptureFrames(native int*, int32)
    pop
    ldc.i4.0  conv.u  stloc pin
    ldloc frames  ret
  }

  .method public static string Format(native int[] frames)
  {
    .locals init (uint8[] text, uint8* bytes, uint8& pinned pin)
    ldarg frames  call !!0& MemoryMarshal::GetArrayDataReference<native int>(!!0[])
    ldarg frames  ldlen  conv.i4  ldc.i4.0  conv.u  ldc.i4.0
    call int32 Traces::FormatFrames(native int&, int32, uint8*, int32)
    newarr uint8  stloc text
    ldloc text  call !!0& MemoryMarshal::GetArrayDataReference<uint8>(!!0[])
    stloc pin
    ldloc pin  conv.u  stloc bytes
    ldarg frames  call !!0& MemoryMarshal::GetArrayDataReference<native int>(!!0[])
    ldarg frames  ldlen  conv.i4  ldloc bytes  ldloc text  ldlen  conv.i4
    call int32 Traces::FormatFrames(native int&, int32, uint8*, int32)
    pop
    ldloc bytes  ldloc text  ldlen  conv.i4  call string Utf8::Decode(uint8*, int32)
    ret
  }

  .method private static pinvokeimpl("kiln:runtime" as "kiln_trace_capture")
      int32 CaptureFrames(native int* frames, int32 capacity) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_trace_format")
      int32 FormatFrames(native int& frames, int32 count, uint8* text, int32 capacity) {}
}
