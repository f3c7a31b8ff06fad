// Making strings and reading them. The characters are followed by a NUL.

.typedef System.Collections.Generic.IEnumerable`1 as IEnumerable`1
.typedef System.Collections.Generic.IEnumerator`1 as IEnumerator`1
.typedef System.Collections.IEnumerable as IEnumerable
.typedef System.Collections.IEnumerator as IEnumerator
.typedef System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef System.Runtime.InteropServices.InAttribute as InAttribute
.typedef System.Runtime.InteropServices.MemoryMarshal as MemoryMarshal
.typedef [Kiln]Kiln.Runtime.Utf8 as Utf8

.class public sealed System.String
    implements System.IComparable, class System.IComparable`1<string>,
        class System.IEquatable`1<string>, class IEnumerable`1<char>, IEnumerable, System.ICloneable
{
  .field public static initonly string Empty
  .field private initonly int32 _stringLength
  .field assembly char _firstChar

  .method public instance int32 get_Length() internalcall {}
  .method public instance char get_Chars(int32 index) internalcall {}
  .method assembly static string FastAllocateString(int32 length) internalcall {}

  // For `newobj`, the compiler calls the Ctor that has the same parameters.
  .method public specialname rtspecialname instance void .ctor(char c, int32 count) internalcall {}
  .method public specialname rtspecialname instance void .ctor(char[] 'value') internalcall {}
  .method public specialname rtspecialname instance void .ctor(char[] 'value', int32 startIndex,
      int32 length) internalcall {}
  .method public specialname rtspecialname instance void .ctor(char* 'value') internalcall {}
  .method public specialname rtspecialname instance void .ctor(char* 'value', int32 startIndex,
      int32 length) internalcall {}
  .method public specialname rtspecialname instance void .ctor(int8* 'value') internalcall {}
  .method public specialname rtspecialname instance void .ctor(int8* 'value', int32 startIndex,
      int32 length) internalcall {}
  .method public specialname rtspecialname instance void .ctor(
      valuetype System.ReadOnlySpan`1<char> 'value') internalcall {}

  .method private static string Ctor(char c, int32 count)
  {
    .locals init (string text, int32 i)
    ldarg count  ldc.i4.0  bgt Positive
    ldarg count  brfalse Valid
    ldarg count  call class System.Exception System.String::NegativeCount(int32)
    throw
  Valid:
    ldstr ""  ret
  Positive:
    ldarg count  call string System.String::FastAllocateString(int32)
    stloc text
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldloc text  ldflda char System.String::_firstChar
    ldloc i  call !!0& Unsafe::Add<char>(!!0&, int32)
    ldarg c  stind.i2
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg count  blt Loop
    ldloc text  ret
  }

  .method private static string Ctor(char[] 'value')
  {
    ldarg 'value'  brfalse NoValue
    ldarg 'value'  call !!0& MemoryMarshal::GetArrayDataReference<char>(!!0[])
    ldarg 'value'  ldlen  conv.i4  call string System.String::Copy(char&, int32)
    ret
  NoValue:
    ldstr ""  ret
  }

  .method private static string Ctor(char[] 'value', int32 startIndex, int32 length)
  {
    ldarg 'value'  ldstr "value"  call void System.Require::NotNull(object, string)
    ldarg startIndex  ldstr "startIndex"  call void System.Require::NotNegative(int32, string)
    ldarg length  ldstr "length"  call void System.Require::NotNegative(int32, string)
    ldarg startIndex  ldarg 'value'  ldlen  conv.i4  ldarg length  sub  ldstr "startIndex"
    call void System.Require::AtMost(int32, int32, string)
    ldarg 'value'  call !!0& MemoryMarshal::GetArrayDataReference<char>(!!0[])
    ldarg startIndex  call !!0& Unsafe::Add<char>(!!0&, int32)
    ldarg length  call string System.String::Copy(char&, int32)
    ret
  }

  .method private static string Ctor(char* 'value')
  {
    .locals init (int32 length)
    ldc.i4.0  stloc length
    br Test
  Loop:
    ldloc length  ldc.i4.1  add  stloc length
  Test:
    ldarg 'value'  ldc.i4.0  conv.u  beq IsZero
    ldarg 'value'  ldloc length  conv.i  ldc.i4.2  mul  add  ldind.u2  brtrue Loop
  IsZero:
    ldarg 'value'  ldc.i4.0  ldloc length  call string System.String::Ctor(char*, int32, int32)
    ret
  }

  .method private static string Ctor(char* 'value', int32 startIndex, int32 length)
  {
    ldarg length  ldstr "length"  call void System.Require::NotNegative(int32, string)
    ldarg startIndex  ldstr "startIndex"  call void System.Require::NotNegative(int32, string)
    ldarg 'value'  ldarg startIndex  conv.i  ldc.i4.2  mul  add  ldarg length
    call string System.String::Copy(char&, int32)
    ret
  }

  .method private static string Ctor(int8* 'value')
  {
    ldarg 'value'  call string Utf8::Decode(uint8*)
    dup  brtrue Done
    pop
    ldstr ""
  Done:
    ret
  }

  .method private static string Ctor(int8* 'value', int32 startIndex, int32 length)
  {
    ldarg startIndex  ldstr "startIndex"  call void System.Require::NotNegative(int32, string)
    ldarg length  ldstr "length"  call void System.Require::NotNegative(int32, string)
    ldarg 'value'  ldarg startIndex  add  ldarg length  call string Utf8::Decode(uint8*, int32)
    ret
  }

  .method private static string Ctor(valuetype System.ReadOnlySpan`1<char> 'value')
  {
    ldarga 'value'  ldfld !0& valuetype System.ReadOnlySpan`1<char>::_reference
    ldarga 'value'  call instance int32 valuetype System.ReadOnlySpan`1<char>::get_Length()
    call string System.String::Copy(char&, int32)
    ret
  }

  .method assembly static string Copy(char& source, int32 length)
  {
    ldarg length  brtrue HasLength
    ldstr ""  ret
  HasLength:
    ldarg length  call string System.String::FastAllocateString(int32)
    dup  ldflda char System.String::_firstChar
    ldarg source  ldarg length  call void System.Buffer::Move<char>(!!0&, !!0&, int32)
    ret
  }

  // Every program can reach this, so it does without Require, which boxes and formats.
  .method private static class System.Exception NegativeCount(int32 count) noinlining
  {
    .locals init (string number)
    ldarg count  conv.i8  ldc.i4.1  call string System.NumberText::FormatDecimal(int64, bool)
    stloc number
    ldstr "count"  ldloc number  ldstr "count ('"  ldloc number
    ldstr "') must be a non-negative value."
    call string System.String::Concat(string, string, string)
    newobj instance void System.ArgumentOutOfRangeException::.ctor(string, object, string)
    ret
  }

  .method public instance char& modreq(InAttribute) GetPinnableReference()
  {
    ldarg.0  ldflda char System.String::_firstChar
    ret
  }

  .method public static valuetype System.ReadOnlySpan`1<char> op_Implicit(string 'value')
  {
    ldarg 'value'
    call valuetype System.ReadOnlySpan`1<char> System.MemoryExtensions::AsSpan(string)
    ret
  }

  .method public virtual instance string ToString()
  {
    ldarg.0  ret
  }

  .method public instance string ToString(class System.IFormatProvider provider)
  {
    ldarg.0  ret
  }

  .method public final newslot virtual instance object Clone()
  {
    ldarg.0  ret
  }

  .method public static bool IsNullOrEmpty(string 'value')
  {
    ldarg 'value'  brfalse NoValue
    ldarg 'value'  callvirt instance int32 System.String::get_Length()
    ldc.i4.0  ceq  ret
  NoValue:
    ldc.i4.1  ret
  }

  .method public static bool IsNullOrWhiteSpace(string 'value')
  {
    ldarg 'value'
    call valuetype System.ReadOnlySpan`1<char> System.MemoryExtensions::AsSpan(string)
    call bool System.MemoryExtensions::IsWhiteSpace(valuetype System.ReadOnlySpan`1<char>)
    ret
  }

  .method public instance char[] ToCharArray()
  {
    .locals init (valuetype System.ReadOnlySpan`1<char> span)
    ldarg.0  call instance valuetype System.ReadOnlySpan`1<char> System.String::get_Span()
    stloc span
    ldloca span  call instance !0[] valuetype System.ReadOnlySpan`1<char>::ToArray()
    ret
  }

  .method public instance char[] ToCharArray(int32 startIndex, int32 length)
  {
    ldarg startIndex  ldarg.0  call instance int32 System.String::get_Length()
    ble.un Within
    ldarg startIndex  box uint32  ldarg.0  call instance int32 System.String::get_Length()
    box uint32  ldstr "startIndex"  call void System.Require::ThrowAbove(object, object, string)
  Within:
    ldarg startIndex  ldarg.0  call instance int32 System.String::get_Length()
    ldarg length  sub  ldstr "startIndex"  call void System.Require::AtMost(int32, int32, string)
    ldarg length  ldstr "length"  call void System.Require::NotNegative(int32, string)
    ldarg.0  ldarg startIndex  ldarg length
    call instance string System.String::Substring(int32, int32)
    callvirt instance char[] System.String::ToCharArray()
    ret
  }

  .method public instance void CopyTo(valuetype System.Span`1<char> destination)
  {
    .locals init (valuetype System.ReadOnlySpan`1<char> span)
    ldarg.0  call instance valuetype System.ReadOnlySpan`1<char> System.String::get_Span()
    stloc span
    ldloca span  ldarg destination
    call instance void valuetype System.ReadOnlySpan`1<char>::CopyTo(valuetype System.Span`1<!0>)
    ret
  }

  .method public instance class System.CharEnumerator GetEnumerator()
  {
    ldarg.0  newobj instance void System.CharEnumerator::.ctor(string)
    ret
  }

  .method private final newslot virtual instance class IEnumerator`1<char> IEnumerableOfT.GetEnumerator()
  {
    .override method instance class IEnumerator`1<!0> class IEnumerable`1<char>::GetEnumerator()
    ldarg.0  call instance class System.CharEnumerator System.String::GetEnumerator()
    ret
  }

  .method private final newslot virtual instance class IEnumerator IEnumerable.GetEnumerator()
  {
    .override method instance class IEnumerator IEnumerable::GetEnumerator()
    ldarg.0  call instance class System.CharEnumerator System.String::GetEnumerator()
    ret
  }

  .method private instance valuetype System.ReadOnlySpan`1<char> get_Span()
  {
    ldarg.0  ldflda char System.String::_firstChar
    ldarg.0  call instance int32 System.String::get_Length()
    newobj instance void valuetype System.ReadOnlySpan`1<char>::.ctor(!0&, int32)
    ret
  }
}

.class public sealed System.CharEnumerator
    implements class IEnumerator`1<char>, System.IDisposable, IEnumerator
{
  .field private initonly string _text
  .field private int32 _index

  .method assembly specialname rtspecialname instance void .ctor(string text)
  {
    ldarg.0  ldc.i4.m1  stfld int32 System.CharEnumerator::_index
    ldarg.0  call instance void System.Object::.ctor()
    ldarg.0  ldarg text  stfld string System.CharEnumerator::_text
    ret
  }

  .method public final newslot virtual instance bool MoveNext()
  {
    ldarg.0  ldfld int32 System.CharEnumerator::_index
    ldarg.0  ldfld string System.CharEnumerator::_text
    callvirt instance int32 System.String::get_Length()
    bge AtLeastLength
    ldarg.0  ldarg.0  ldfld int32 System.CharEnumerator::_index
    ldc.i4.1  add  stfld int32 System.CharEnumerator::_index
  AtLeastLength:
    ldarg.0  ldfld int32 System.CharEnumerator::_index
    ldarg.0  ldfld string System.CharEnumerator::_text
    callvirt instance int32 System.String::get_Length()
    clt  ret
  }

  .method public final newslot virtual instance char get_Current()
  {
    ldarg.0  ldfld int32 System.CharEnumerator::_index
    ldarg.0  ldfld string System.CharEnumerator::_text
    callvirt instance int32 System.String::get_Length()
    call void System.Enumeration::RequireCurrent(int32, int32)
    ldarg.0  ldfld string System.CharEnumerator::_text
    ldarg.0  ldfld int32 System.CharEnumerator::_index
    callvirt instance char System.String::get_Chars(int32)
    ret
  }

  .method private final newslot virtual instance object IEnumerator.get_Current()
  {
    .override method instance object IEnumerator::get_Current()
    ldarg.0  call instance char System.CharEnumerator::get_Current()
    box char  ret
  }

  .method public final newslot virtual instance void Reset()
  {
    ldarg.0  ldc.i4.m1  stfld int32 System.CharEnumerator::_index
    ret
  }

  .method public final newslot virtual instance void Dispose()
  {
    ret
  }
}
