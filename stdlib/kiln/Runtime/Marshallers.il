// The classes that P/Invoke copies. The compiler calls ToNative before the call, and Finish after it.

.typedef Kiln.Runtime.Marshallers as Marshallers
.typedef Kiln.Runtime.Utf8 as Utf8
.typedef [System.Runtime]System.ArgumentNullException as ArgumentNullException
.typedef [System.Runtime]System.GC as GC
.typedef [System.Runtime]System.Object as Object
.typedef [System.Runtime]System.Runtime.InteropServices.InAttribute as InAttribute
.typedef [System.Runtime]System.Runtime.InteropServices.NativeMemory as NativeMemory
.typedef [System.Runtime]System.Runtime.InteropServices.CriticalHandle as CriticalHandle
.typedef [System.Runtime]System.Runtime.InteropServices.HandleRef as HandleRef
.typedef [System.Runtime]System.Runtime.InteropServices.SafeHandle as SafeHandle
.typedef [System.Runtime]System.Span`1 as Span`1
.typedef [System.Runtime]System.String as String
.typedef [System.Runtime]System.Text.StringBuilder as StringBuilder

.class private abstract sealed Kiln.Runtime.Marshallers
{
  // A buffer with room for the builder's capacity, and for a NUL that the callee cannot overwrite.
  .method public static native int ToNative(class StringBuilder text, bool isUnicode)
  {
    ldarg text  brfalse NoText
    ldarg text  callvirt instance string Object::ToString()
    ldarg text  callvirt instance int32 StringBuilder::get_Capacity()
    ldc.i4.1  add  ldarg isUnicode  call native int Marshallers::Copy(string, int32, bool)
    ret
  NoText:
    ldc.i4.0  conv.i  ret
  }

  .method public static void Finish(class StringBuilder text, native int buffer, bool isUnicode)
  {
    ldarg text  brtrue HasText
    ret
  HasText:
    ldarg text  callvirt instance class StringBuilder StringBuilder::Clear()
    ldarg isUnicode  brtrue IsUnicode
    ldarg buffer  call string Utf8::Decode(uint8*)
    br Join
  IsUnicode:
    ldarg buffer  newobj instance void String::.ctor(char*)
  Join:
    callvirt instance class StringBuilder StringBuilder::Append(string)
    pop
    ldarg buffer  call void Utf8::Free(void*)
    ret
  }

  // The built-in library has none of these three, and no program on it reaches them.
  .method public static native int ToNative(class SafeHandle owner, bool isUnicode)
  {
    .locals init (bool added)
    ldarg owner  ldstr "pHandle"  call void ArgumentNullException::ThrowIfNull(object, string)
    ldarg owner  ldloca added  call instance void SafeHandle::DangerousAddRef(bool&)
    ldarg owner  call instance native int SafeHandle::DangerousGetHandle()
    ret
  }

  .method public static void Finish(class SafeHandle owner, native int handle, bool isUnicode)
  {
    ldarg owner  call instance void SafeHandle::DangerousRelease()
    ret
  }

  .method public static native int ToNative(class CriticalHandle owner, bool isUnicode)
  {
    ldarg owner  ldfld native int CriticalHandle::handle
    ret
  }

  .method public static void Finish(class CriticalHandle owner, native int handle, bool isUnicode)
  {
    ldarg owner  call void GC::KeepAlive(object)
    ret
  }

  .method public static native int ToNative(valuetype HandleRef owner, bool isUnicode)
  {
    ldarga owner  call instance native int HandleRef::get_Handle()
    ret
  }

  .method public static void Finish(valuetype HandleRef owner, native int handle, bool isUnicode)
  {
    ldarga owner  call instance object HandleRef::get_Wrapper()
    call void GC::KeepAlive(object)
    ret
  }

  // In zeroed memory, with room for this many characters and a NUL.
  .method public static native int Copy(string text, int32 capacity, bool isUnicode)
  {
    .locals init (void* buffer)
    ldarg capacity  conv.i  ldc.i4.1  conv.i  add  ldarg isUnicode  brtrue IsUnicode
    ldc.i4.3 /* Utf8BytesPerChar */  br Join
  IsUnicode:
    ldc.i4.2
  Join:
    conv.u  call void* NativeMemory::AllocZeroed(native uint, native uint)
    stloc buffer
    ldarg isUnicode  brfalse NotUnicode
    ldarg text  ldloc buffer  ldarg capacity
    newobj instance void valuetype Span`1<char>::.ctor(void*, int32)
    callvirt instance void String::CopyTo(valuetype Span`1<char>)
    br Done
  NotUnicode:
    ldarg text  callvirt instance char& modreq(InAttribute) String::GetPinnableReference()
    ldarg text  callvirt instance int32 String::get_Length()
    ldloc buffer  call native int Utf8::Encode(char&, int32, uint8&)
    pop
  Done:
    ldloc buffer  ret
  }
}
