// Text as bytes. What cannot be converted becomes U+FFFD in UTF-8, and '?' in ASCII.

.typedef System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef System.Runtime.InteropServices.InAttribute as InAttribute
.typedef System.Runtime.InteropServices.MemoryMarshal as MemoryMarshal
.typedef System.Text.AsciiEncoding as AsciiEncoding
.typedef System.Text.Encoding as Encoding
.typedef System.Text.StringBuilder as StringBuilder
.typedef System.Text.Utf8Encoding as Utf8Encoding
.typedef [Kiln]Kiln.Runtime.Utf8 as Utf8

.class public abstract beforefieldinit System.Text.Encoding
{
  .field private static initonly class Encoding s_utf8
  .field private static initonly class Encoding s_ascii

  .method private static specialname rtspecialname void .cctor()
  {
    newobj instance void Utf8Encoding::.ctor()
    stsfld class Encoding Encoding::s_utf8
    newobj instance void AsciiEncoding::.ctor()
    stsfld class Encoding Encoding::s_ascii
    ret
  }

  .method famandassem specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void System.Object::.ctor()
    ret
  }

  .method public static class Encoding get_UTF8()
  {
    ldsfld class Encoding Encoding::s_utf8
    ret
  }

  .method public static class Encoding get_ASCII()
  {
    ldsfld class Encoding Encoding::s_ascii
    ret
  }

  .method public newslot virtual instance uint8[] GetBytes(string s)
  {
    ldarg s  ldstr "s"  call void System.Require::NotNull(object, string)
    ldarg.0  ldarg s  callvirt instance uint8[] Encoding::Encode(string)
    ret
  }

  .method public newslot virtual instance int32 GetByteCount(string s)
  {
    ldarg s  ldstr "chars"  call void System.Require::NotNull(object, string)
    ldarg.0  ldarg s  callvirt instance uint8[] Encoding::GetBytes(string)
    ldlen  conv.i4  ret
  }

  .method public newslot virtual instance string GetString(uint8[] bytes)
  {
    ldarg bytes  ldstr "bytes"  call void System.Require::NotNull(object, string)
    ldarg.0  ldarg bytes
    call valuetype System.ReadOnlySpan`1<!0> valuetype System.ReadOnlySpan`1<uint8>::op_Implicit(
        !0[])
    callvirt instance string Encoding::Decode(valuetype System.ReadOnlySpan`1<uint8>)
    ret
  }

  .method public newslot virtual instance string GetString(uint8[] bytes, int32 index, int32 count)
  {
    ldarg bytes  brtrue HasBytes
    ldstr "bytes"  ldstr "Array cannot be null."
    newobj instance void System.ArgumentNullException::.ctor(string, string)
    throw
  HasBytes:
    ldarg index  ldarg count  or  ldc.i4.0  bge NotNegative
    ldarg.0  ldarg index  call instance string Encoding::NegativeParameter(int32)
    ldstr "Non-negative number required."
    call void System.Require::ThrowOutOfRange(string, string)
  NotNegative:
    ldarg index  ldarg count  add  ldarg bytes  ldlen  conv.i4  ble.un Valid
    ldstr "bytes"  ldstr "Index and count must refer to a location within the buffer."
    call void System.Require::ThrowOutOfRange(string, string)
  Valid:
    ldarg.0  ldarg bytes  ldarg index  ldarg count
    newobj instance void valuetype System.ReadOnlySpan`1<uint8>::.ctor(!0[], int32, int32)
    callvirt instance string Encoding::Decode(valuetype System.ReadOnlySpan`1<uint8>)
    ret
  }

  // .NET's two encodings name the parameters of GetString differently.
  .method private instance string NegativeParameter(int32 index)
  {
    ldarg.0  isinst AsciiEncoding  brtrue Ascii
    ldarg index  ldc.i4.0  blt Index
    ldstr "count"  ret
  Index:
    ldstr "index"  ret
  Ascii:
    ldarg index  ldc.i4.0  blt ByteIndex
    ldstr "byteCount"  ret
  ByteIndex:
    ldstr "byteIndex"  ret
  }

  .method public instance string GetString(valuetype System.ReadOnlySpan`1<uint8> bytes)
  {
    ldarg.0  ldarg bytes
    callvirt instance string Encoding::Decode(valuetype System.ReadOnlySpan`1<uint8>)
    ret
  }

  .method famandassem newslot abstract virtual instance uint8[] Encode(string text) {}
  .method famandassem newslot abstract virtual instance string Decode(
      valuetype System.ReadOnlySpan`1<uint8> bytes) {}
}

.class private sealed System.Text.Utf8Encoding extends Encoding
{
  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void Encoding::.ctor()
    ret
  }

  .method famandassem virtual instance uint8[] Encode(string text)
  {
    .locals init (uint8[] bytes)
    ldarg text  ldflda char System.String::_firstChar
    ldarg text  callvirt instance int32 System.String::get_Length()
    call !!0& Unsafe::NullRef<uint8>()
    call native int Utf8::Encode(char&, int32, uint8&)
    conv.i8  conv.ovf.i  newarr uint8  stloc bytes
    ldarg text  ldflda char System.String::_firstChar
    ldarg text  callvirt instance int32 System.String::get_Length()
    ldloc bytes  call !!0& MemoryMarshal::GetArrayDataReference<uint8>(!!0[])
    call native int Utf8::Encode(char&, int32, uint8&)
    pop
    ldloc bytes  ret
  }

  .method famandassem virtual instance string Decode(valuetype System.ReadOnlySpan`1<uint8> bytes)
  {
    .locals init (uint8& pinned pin)
    ldarg bytes  call !!0& MemoryMarshal::GetReference<uint8>(valuetype System.ReadOnlySpan`1<!!0>)
    stloc pin
    ldloc pin  conv.u
    ldarga bytes  call instance int32 valuetype System.ReadOnlySpan`1<uint8>::get_Length()
    call string Utf8::Decode(uint8*, int32)
    ret
  }
}

.class private sealed System.Text.AsciiEncoding extends Encoding
{
  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void Encoding::.ctor()
    ret
  }

  .method famandassem virtual instance uint8[] Encode(string text)
  {
    .locals init (uint8[] bytes, int32 i)
    ldarg text  callvirt instance int32 System.String::get_Length()
    newarr uint8  stloc bytes
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldloc bytes  ldloc i  ldarg text  ldloc i
    callvirt instance char System.String::get_Chars(int32)
    call char AsciiEncoding::Replace(char)
    conv.u1  stelem.i1
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc bytes  ldlen  conv.i4  blt Loop
    ldloc bytes  ret
  }

  .method famandassem virtual instance string Decode(valuetype System.ReadOnlySpan`1<uint8> bytes)
  {
    .locals init (class StringBuilder text, int32 i)
    ldarga bytes  call instance int32 valuetype System.ReadOnlySpan`1<uint8>::get_Length()
    newobj instance void StringBuilder::.ctor(int32)
    stloc text
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldloc text  ldarga bytes  ldloc i
    call instance !0& modreq(InAttribute) valuetype System.ReadOnlySpan`1<uint8>::get_Item(int32)
    ldind.u1  call char AsciiEncoding::Replace(char)
    callvirt instance class StringBuilder StringBuilder::Append(char)
    pop
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarga bytes  call instance int32 valuetype System.ReadOnlySpan`1<uint8>::get_Length()
    blt Loop
    ldloc text  callvirt instance string System.Object::ToString()
    ret
  }

  .method private static char Replace(char c)
  {
    ldarg c  call bool System.Char::IsAscii(char)
    brtrue IsAscii
    ldc.i4 63 /* '?' */  ret
  IsAscii:
    ldarg c  ret
  }
}
