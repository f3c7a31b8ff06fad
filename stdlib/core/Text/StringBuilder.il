.typedef System.Collections.Generic.IEnumerable`1 as IEnumerable`1
.typedef System.Text.StringBuilder as StringBuilder

.class public sealed System.Text.StringBuilder
{
  .field private char[] _chars
  .field private int32 _length

  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  ldc.i4 16 /* DefaultCapacity */  call instance void StringBuilder::.ctor(int32)
    ret
  }

  .method public specialname rtspecialname instance void .ctor(int32 capacity)
  {
    ldarg.0  call instance void System.Object::.ctor()
    ldarg capacity  ldstr "capacity"  call void System.Require::NotNegative(int32, string)
    ldarg.0  ldarg capacity  brfalse NoCapacity
    ldarg capacity  br Join
  NoCapacity:
    ldc.i4 16 /* DefaultCapacity */
  Join:
    newarr char  stfld char[] StringBuilder::_chars
    ret
  }

  .method public specialname rtspecialname instance void .ctor(string 'value')
  {
    ldarg.0  call instance void StringBuilder::.ctor()
    ldarg.0  ldarg 'value'  call instance class StringBuilder StringBuilder::Append(string)
    pop
    ret
  }

  .method public specialname rtspecialname instance void .ctor(string 'value', int32 capacity)
  {
    ldarg.0  ldarg capacity  call instance void StringBuilder::.ctor(int32)
    ldarg.0  ldarg 'value'  call instance class StringBuilder StringBuilder::Append(string)
    pop
    ret
  }

  .method public instance int32 get_Capacity()
  {
    ldarg.0  ldfld char[] StringBuilder::_chars
    ldlen  conv.i4  ret
  }

  .method public instance int32 get_Length()
  {
    ldarg.0  ldfld int32 StringBuilder::_length
    ret
  }

  .method public instance void set_Length(int32 'value')
  {
    ldarg 'value'  ldstr "value"  call void System.Require::NotNegative(int32, string)
    ldarg 'value'  ldarg.0  ldfld int32 StringBuilder::_length
    ble AtMostLength
    ldarg.0  ldc.i4.0 /* '\0' */  ldarg 'value'  ldarg.0  ldfld int32 StringBuilder::_length
    sub  call instance class StringBuilder StringBuilder::Append(char, int32)
    pop
  AtMostLength:
    ldarg.0  ldarg 'value'  stfld int32 StringBuilder::_length
    ret
  }

  .method public instance char get_Chars(int32 index)
  {
    .locals init (valuetype System.Span`1<char> span)
    ldarg.0  call instance valuetype System.Span`1<char> StringBuilder::get_Used()
    stloc span
    ldloca span  ldarg index  call instance !0& valuetype System.Span`1<char>::get_Item(int32)
    ldind.u2  ret
  }

  .method public instance void set_Chars(int32 index, char 'value')
  {
    ldarg index  ldarg.0  ldfld int32 StringBuilder::_length
    call void System.Require::Index(int32, int32)
    ldarg.0  ldfld char[] StringBuilder::_chars
    ldarg index  ldarg 'value'  stelem.i2
    ret
  }

  .method public virtual instance string ToString()
  {
    ldarg.0  call instance valuetype System.Span`1<char> StringBuilder::get_Used()
    call valuetype System.ReadOnlySpan`1<!0> valuetype System.Span`1<char>::op_Implicit(
        valuetype System.Span`1<!0>)
    newobj instance void System.String::.ctor(valuetype System.ReadOnlySpan`1<char>)
    ret
  }

  .method public instance string ToString(int32 startIndex, int32 length)
  {
    ldarg.0  callvirt instance string System.Object::ToString()
    ldarg startIndex  ldarg length  callvirt instance string System.String::Substring(int32, int32)
    ret
  }

  .method public instance class StringBuilder Clear()
  {
    ldarg.0  ldc.i4.0  stfld int32 StringBuilder::_length
    ldarg.0  ret
  }

  .method public instance class StringBuilder Append(char 'value')
  {
    .locals init (valuetype System.Span`1<char> span)
    ldarg.0  ldc.i4.1  call instance valuetype System.Span`1<char> StringBuilder::Extend(int32)
    stloc span
    ldloca span  ldc.i4.0  call instance !0& valuetype System.Span`1<char>::get_Item(int32)
    ldarg 'value'  stind.i2
    ldarg.0  ret
  }

  .method public instance class StringBuilder Append(char 'value', int32 repeatCount)
  {
    .locals init (valuetype System.Span`1<char> span)
    ldarg repeatCount  ldstr "repeatCount"  call void System.Require::NotNegative(int32, string)
    ldarg.0  ldarg repeatCount
    call instance valuetype System.Span`1<char> StringBuilder::Extend(int32)
    stloc span
    ldloca span  ldarg 'value'  call instance void valuetype System.Span`1<char>::Fill(!0)
    ldarg.0  ret
  }

  .method public instance class StringBuilder Append(
      valuetype System.ReadOnlySpan`1<char> 'value') noinlining
  {
    ldarga 'value'  ldarg.0  ldarga 'value'
    call instance int32 valuetype System.ReadOnlySpan`1<char>::get_Length()
    call instance valuetype System.Span`1<char> StringBuilder::Extend(int32)
    call instance void valuetype System.ReadOnlySpan`1<char>::CopyTo(valuetype System.Span`1<!0>)
    ldarg.0  ret
  }

  .method public instance class StringBuilder Append(string 'value')
  {
    ldarg.0  ldarg 'value'
    call valuetype System.ReadOnlySpan`1<char> System.MemoryExtensions::AsSpan(string)
    call instance class StringBuilder StringBuilder::Append(valuetype System.ReadOnlySpan`1<char>)
    ret
  }

  .method public instance class StringBuilder Append(string 'value', int32 startIndex, int32 count)
  {
    ldarg startIndex  ldstr "startIndex"  call void System.Require::NotNegative(int32, string)
    ldarg count  ldstr "count"  call void System.Require::NotNegative(int32, string)
    ldarg startIndex  ldarg count  or  brfalse Nothing
    ldarg 'value'  ldstr "value"  call void System.Require::NotNull(object, string)
    ldarg count  brtrue Something
  Nothing:
    ldarg.0  ret
  Something:
    ldarg startIndex  ldarg count  add
    ldarg 'value'  callvirt instance int32 System.String::get_Length()
    ldstr "startIndex"  call void System.Require::Position(int32, int32, string)
    ldarg.0  ldarg 'value'  ldarg startIndex  ldarg count
    call valuetype System.ReadOnlySpan`1<char> System.MemoryExtensions::AsSpan(string, int32, int32)
    call instance class StringBuilder StringBuilder::Append(valuetype System.ReadOnlySpan`1<char>)
    ret
  }

  .method public instance class StringBuilder Append(char[] 'value')
  {
    ldarg.0  ldarg 'value'  newobj instance void valuetype System.ReadOnlySpan`1<char>::.ctor(!0[])
    call instance class StringBuilder StringBuilder::Append(valuetype System.ReadOnlySpan`1<char>)
    ret
  }

  .method public instance class StringBuilder Append(char[] 'value', int32 startIndex,
      int32 charCount)
  {
    ldarg startIndex  ldstr "startIndex"  call void System.Require::NotNegative(int32, string)
    ldarg charCount  ldstr "charCount"  call void System.Require::NotNegative(int32, string)
    ldarg startIndex  ldarg charCount  or  brfalse Valid
    ldarg 'value'  ldstr "value"  call void System.Require::NotNull(object, string)
    ldarg startIndex  ldarg charCount  add  ldarg 'value'  ldlen  conv.i4
    ldstr "charCount"  call void System.Require::Position(int32, int32, string)
  Valid:
    ldarg.0  ldarg 'value'  ldarg startIndex  ldarg charCount
    newobj instance void valuetype System.ReadOnlySpan`1<char>::.ctor(!0[], int32, int32)
    call instance class StringBuilder StringBuilder::Append(valuetype System.ReadOnlySpan`1<char>)
    ret
  }

  .method public instance class StringBuilder Append(class StringBuilder 'value')
  {
    ldarg 'value'  brfalse NoValue
    ldarg.0  ldarg 'value'
    callvirt instance valuetype System.Span`1<char> StringBuilder::get_Used()
    call valuetype System.ReadOnlySpan`1<!0> valuetype System.Span`1<char>::op_Implicit(
        valuetype System.Span`1<!0>)
    call instance class StringBuilder StringBuilder::Append(valuetype System.ReadOnlySpan`1<char>)
    ret
  NoValue:
    ldarg.0  ret
  }

  .method public instance class StringBuilder Append(object 'value')
  {
    ldarg.0  ldarg 'value'  call string System.Values::Text<object>(!!0)
    call instance class StringBuilder StringBuilder::Append(string)
    ret
  }

  .method public instance class StringBuilder Append(bool 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.Boolean::ToString()
    call instance class StringBuilder StringBuilder::Append(string)
    ret
  }

  .method public instance class StringBuilder Append(int8 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.SByte::ToString()
    call instance class StringBuilder StringBuilder::Append(string)
    ret
  }

  .method public instance class StringBuilder Append(uint8 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.Byte::ToString()
    call instance class StringBuilder StringBuilder::Append(string)
    ret
  }

  .method public instance class StringBuilder Append(int16 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.Int16::ToString()
    call instance class StringBuilder StringBuilder::Append(string)
    ret
  }

  .method public instance class StringBuilder Append(uint16 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.UInt16::ToString()
    call instance class StringBuilder StringBuilder::Append(string)
    ret
  }

  .method public instance class StringBuilder Append(int32 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.Int32::ToString()
    call instance class StringBuilder StringBuilder::Append(string)
    ret
  }

  .method public instance class StringBuilder Append(uint32 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.UInt32::ToString()
    call instance class StringBuilder StringBuilder::Append(string)
    ret
  }

  .method public instance class StringBuilder Append(int64 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.Int64::ToString()
    call instance class StringBuilder StringBuilder::Append(string)
    ret
  }

  .method public instance class StringBuilder Append(uint64 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.UInt64::ToString()
    call instance class StringBuilder StringBuilder::Append(string)
    ret
  }

  .method public instance class StringBuilder Append(float32 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.Single::ToString()
    call instance class StringBuilder StringBuilder::Append(string)
    ret
  }

  .method public instance class StringBuilder Append(float64 'value')
  {
    ldarg.0  ldarga 'value'  call instance string System.Double::ToString()
    call instance class StringBuilder StringBuilder::Append(string)
    ret
  }

  .method public instance class StringBuilder AppendLine()
  {
    ldarg.0  ldc.i4 10 /* '\n' */  call instance class StringBuilder StringBuilder::Append(char)
    ret
  }

  .method public instance class StringBuilder AppendLine(string 'value')
  {
    ldarg.0  ldarg 'value'  call instance class StringBuilder StringBuilder::Append(string)
    ldc.i4 10 /* '\n' */  callvirt instance class StringBuilder StringBuilder::Append(char)
    ret
  }

  .method public instance class StringBuilder AppendJoin<T>(string separator,
      class IEnumerable`1<!!T> values)
  {
    ldarg.0  ldarg separator  ldarg values
    call string System.String::Join<!!T>(string, class IEnumerable`1<!!0>)
    call instance class StringBuilder StringBuilder::Append(string)
    ret
  }

  .method public instance class StringBuilder Insert(int32 index, char 'value')
  {
    ldarg.0  ldarg index  ldarga 'value'  call instance string System.Char::ToString()
    call instance class StringBuilder StringBuilder::Insert(int32, string)
    ret
  }

  .method public instance class StringBuilder Insert(int32 index, int32 'value')
  {
    ldarg.0  ldarg index  ldarga 'value'  call instance string System.Int32::ToString()
    call instance class StringBuilder StringBuilder::Insert(int32, string)
    ret
  }

  .method public instance class StringBuilder Insert(int32 index, int64 'value')
  {
    ldarg.0  ldarg index  ldarga 'value'  call instance string System.Int64::ToString()
    call instance class StringBuilder StringBuilder::Insert(int32, string)
    ret
  }

  .method public instance class StringBuilder Insert(int32 index, object 'value')
  {
    ldarg 'value'  brtrue HasValue
    ldarg.0  ret
  HasValue:
    ldarg.0  ldarg index  ldarg 'value'  call string System.Values::Text<object>(!!0)
    call instance class StringBuilder StringBuilder::Insert(int32, string)
    ret
  }

  .method public instance class StringBuilder Insert(int32 index, string 'value')
  {
    .locals init (valuetype System.Span`1<char> after, valuetype System.Span`1<char> span,
        valuetype System.Span`1<char> other, valuetype System.Span`1<char> third)
    ldarg index  ldarg.0  ldfld int32 StringBuilder::_length
    ldstr "index"  call void System.Require::Position(int32, int32, string)
    ldarg.0  call instance valuetype System.Span`1<char> StringBuilder::get_Used()
    stloc span
    ldloca span  ldarg index
    call instance valuetype System.Span`1<!0> valuetype System.Span`1<char>::Slice(int32)
    stloc after
    ldarg 'value'  brtrue HasValue
    ldstr ""  starg 'value'
  HasValue:
    ldarg.0  ldarg 'value'  callvirt instance int32 System.String::get_Length()
    call instance valuetype System.Span`1<char> StringBuilder::Extend(int32)
    pop
    ldloca after  ldarg.0  call instance valuetype System.Span`1<char> StringBuilder::get_Used()
    stloc other
    ldloca other  ldarg index  ldarg 'value'  callvirt instance int32 System.String::get_Length()
    add  call instance valuetype System.Span`1<!0> valuetype System.Span`1<char>::Slice(int32)
    call instance void valuetype System.Span`1<char>::CopyTo(valuetype System.Span`1<!0>)
    ldarg 'value'  ldarg.0  call instance valuetype System.Span`1<char> StringBuilder::get_Used()
    stloc third
    ldloca third  ldarg index
    call instance valuetype System.Span`1<!0> valuetype System.Span`1<char>::Slice(int32)
    callvirt instance void System.String::CopyTo(valuetype System.Span`1<char>)
    ldarg.0  ret
  }

  .method public instance class StringBuilder Remove(int32 startIndex, int32 length)
  {
    .locals init (valuetype System.Span`1<char> span, valuetype System.Span`1<char> other,
        valuetype System.Span`1<char> third)
    ldarg length  ldstr "length"  call void System.Require::NotNegative(int32, string)
    ldarg startIndex  ldstr "startIndex"  call void System.Require::NotNegative(int32, string)
    ldarg length  ldarg.0  ldfld int32 StringBuilder::_length
    ldarg startIndex  sub  ble Next
    ldc.i4.m1  ldc.i4.0  ldstr "length"  call void System.Require::Position(int32, int32, string)
  Next:
    ldarg.0  call instance valuetype System.Span`1<char> StringBuilder::get_Used()
    stloc span
    ldloca span  ldarg startIndex  ldarg length  add
    call instance valuetype System.Span`1<!0> valuetype System.Span`1<char>::Slice(int32)
    stloc other
    ldloca other  ldarg.0  call instance valuetype System.Span`1<char> StringBuilder::get_Used()
    stloc third
    ldloca third  ldarg startIndex
    call instance valuetype System.Span`1<!0> valuetype System.Span`1<char>::Slice(int32)
    call instance void valuetype System.Span`1<char>::CopyTo(valuetype System.Span`1<!0>)
    ldarg.0  ldarg.0  ldfld int32 StringBuilder::_length
    ldarg length  sub  stfld int32 StringBuilder::_length
    ldarg.0  ret
  }

  .method public instance class StringBuilder Replace(char oldChar, char newChar)
  {
    ldarg.0  ldarg.0  callvirt instance string System.Object::ToString()
    ldarg oldChar  ldarg newChar  callvirt instance string System.String::Replace(char, char)
    call instance class StringBuilder StringBuilder::Assign(string)
    ret
  }

  .method public instance class StringBuilder Replace(string oldValue, string newValue)
  {
    ldarg.0  ldarg.0  callvirt instance string System.Object::ToString()
    ldarg oldValue  ldarg newValue  callvirt instance string System.String::Replace(string, string)
    call instance class StringBuilder StringBuilder::Assign(string)
    ret
  }

  .method private instance class StringBuilder Assign(string text)
  {
    ldarg.0  call instance class StringBuilder StringBuilder::Clear()
    ldarg text  callvirt instance class StringBuilder StringBuilder::Append(string)
    ret
  }

  .method private instance valuetype System.Span`1<char> get_Used()
  {
    ldarg.0  ldfld char[] StringBuilder::_chars
    ldc.i4.0  ldarg.0  ldfld int32 StringBuilder::_length
    newobj instance void valuetype System.Span`1<char>::.ctor(!0[], int32, int32)
    ret
  }

  // Makes the text longer, and gives the new part.
  .method private instance valuetype System.Span`1<char> Extend(int32 count)
  {
    .locals init (int32 start)
    ldarg.0  ldfld int32 StringBuilder::_length
    stloc start
    ldarg count  ldarg.0  ldfld char[] StringBuilder::_chars
    ldlen  conv.i4  ldloc start  sub  ble Next
    ldarg.0  ldarg count  call instance void StringBuilder::Grow(int32)
  Next:
    ldarg.0  ldloc start  ldarg count  add  stfld int32 StringBuilder::_length
    ldarg.0  ldfld char[] StringBuilder::_chars
    ldloc start  ldarg count
    newobj instance void valuetype System.Span`1<char>::.ctor(!0[], int32, int32)
    ret
  }

  .method private instance void Grow(int32 count) noinlining
  {
    ldarg count  call int32 System.Array::get_MaxLength()
    ldarg.0  ldfld int32 StringBuilder::_length
    sub  ble Valid
    newobj instance void System.OutOfMemoryException::.ctor()
    throw
  Valid:
    ldarg.0  ldflda char[] StringBuilder::_chars
    ldc.i4.2  conv.i8  ldarg.0  ldfld char[] StringBuilder::_chars
    ldlen  conv.i4  conv.i8  mul  ldarg.0  ldfld int32 StringBuilder::_length
    ldarg count  add  conv.i8  call int64 System.Math::Max(int64, int64)
    call int32 System.Array::get_MaxLength()
    conv.i8  call int64 System.Math::Min(int64, int64)
    conv.i4  call void System.Array::Resize<char>(!!0[]&, int32)
    ret
  }
}
