// Putting strings together. Null counts as empty.

.typedef System.Collections.Generic.IEnumerable`1 as IEnumerable`1
.typedef System.Collections.Generic.IEnumerator`1 as IEnumerator`1
.typedef System.Collections.IEnumerable as IEnumerable
.typedef System.Collections.IEnumerator as IEnumerator
.typedef System.Runtime.CompilerServices.DefaultInterpolatedStringHandler as DefaultInterpolatedStringHandler
.typedef System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef System.Runtime.InteropServices.InAttribute as InAttribute
.typedef System.Text.StringBuilder as StringBuilder
.typedef [Kiln]Kiln.Runtime.Helpers as Helpers

.class public sealed System.String
    implements System.IComparable, class System.IComparable`1<string>,
        class System.IEquatable`1<string>, class IEnumerable`1<char>, IEnumerable, System.ICloneable
{
  .method public static string Concat(string str0, string str1)
  {
    ldarg str0  call bool System.String::IsNullOrEmpty(string)
    brfalse NotNullOrEmpty
    ldarg str1  dup  brtrue Done
    pop
    ldstr ""
  Done:
    ret
  NotNullOrEmpty:
    ldarg str1  call bool System.String::IsNullOrEmpty(string)
    brfalse NotNullOrEmpty2
    ldarg str0  ret
  NotNullOrEmpty2:
    ldarg str0  callvirt instance int32 System.String::get_Length()
    ldarg str1  callvirt instance int32 System.String::get_Length()
    add  call string System.String::FastAllocateString(int32)
    dup  dup  ldc.i4.0  ldarg str0  callvirt instance int32 System.String::Put(int32, string)
    ldarg str1  callvirt instance int32 System.String::Put(int32, string)
    pop
    ret
  }

  .method public static string Concat(string str0, string str1, string str2)
  {
    ldarg str0  ldarg str1  ldarg str2  ldnull
    call string System.String::Concat(string, string, string, string)
    ret
  }

  .method public static string Concat(string str0, string str1, string str2, string str3) noinlining
  {
    ldarg str0  call int64 System.String::LengthOf(string)
    ldarg str1  call int64 System.String::LengthOf(string)
    add  ldarg str2  call int64 System.String::LengthOf(string)
    add  ldarg str3  call int64 System.String::LengthOf(string)
    add  call string System.String::Allocate(int64)
    dup  dup  dup  dup  ldc.i4.0  ldarg str0
    callvirt instance int32 System.String::Put(int32, string)
    ldarg str1  callvirt instance int32 System.String::Put(int32, string)
    ldarg str2  callvirt instance int32 System.String::Put(int32, string)
    ldarg str3  callvirt instance int32 System.String::Put(int32, string)
    pop
    ret
  }

  .method public static string Concat(string[] values) noinlining
  {
    .locals init (int64 length, string joined, int32 i, int32 j, int32 position)
    ldarg values  ldstr "values"  call void System.Require::NotNull(object, string)
    ldc.i4.0  conv.i8  stloc length
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldloc length  ldarg values  ldloc i  ldelem.ref  call int64 System.String::LengthOf(string)
    add  stloc length
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg values  ldlen  conv.i4  blt Loop
    ldloc length  call string System.String::Allocate(int64)
    stloc joined
    ldc.i4.0  stloc j
    ldc.i4.0  stloc position
    br Test2
  Loop2:
    ldloc joined  ldloc position  ldarg values  ldloc j  ldelem.ref
    callvirt instance int32 System.String::Put(int32, string)
    stloc position
    ldloc j  ldc.i4.1  add  stloc j
  Test2:
    ldloc j  ldarg values  ldlen  conv.i4  blt Loop2
    ldloc joined  ret
  }

  .method public static string Concat(valuetype System.ReadOnlySpan`1<char> str0,
      valuetype System.ReadOnlySpan`1<char> str1)
  {
    .locals init (valuetype System.ReadOnlySpan`1<char> span)
    ldarg str0  ldarg str1  ldloca span  initobj valuetype System.ReadOnlySpan`1<char>
    ldloc span  ldloca span  initobj valuetype System.ReadOnlySpan`1<char>
    ldloc span
    call string System.String::Concat(valuetype System.ReadOnlySpan`1<char>,
        valuetype System.ReadOnlySpan`1<char>, valuetype System.ReadOnlySpan`1<char>,
        valuetype System.ReadOnlySpan`1<char>)
    ret
  }

  .method public static string Concat(valuetype System.ReadOnlySpan`1<char> str0,
      valuetype System.ReadOnlySpan`1<char> str1, valuetype System.ReadOnlySpan`1<char> str2)
  {
    .locals init (valuetype System.ReadOnlySpan`1<char> span)
    ldarg str0  ldarg str1  ldarg str2  ldloca span  initobj valuetype System.ReadOnlySpan`1<char>
    ldloc span
    call string System.String::Concat(valuetype System.ReadOnlySpan`1<char>,
        valuetype System.ReadOnlySpan`1<char>, valuetype System.ReadOnlySpan`1<char>,
        valuetype System.ReadOnlySpan`1<char>)
    ret
  }

  .method public static string Concat(valuetype System.ReadOnlySpan`1<char> str0,
      valuetype System.ReadOnlySpan`1<char> str1, valuetype System.ReadOnlySpan`1<char> str2,
      valuetype System.ReadOnlySpan`1<char> str3) noinlining
  {
    ldarga str0  call instance int32 valuetype System.ReadOnlySpan`1<char>::get_Length()
    conv.i8  ldarga str1  call instance int32 valuetype System.ReadOnlySpan`1<char>::get_Length()
    conv.i8  add  ldarga str2
    call instance int32 valuetype System.ReadOnlySpan`1<char>::get_Length()
    conv.i8  add  ldarga str3
    call instance int32 valuetype System.ReadOnlySpan`1<char>::get_Length()
    conv.i8  add  call string System.String::Allocate(int64)
    dup  dup  dup  dup  ldc.i4.0  ldarg str0
    callvirt instance int32 System.String::Put(int32, valuetype System.ReadOnlySpan`1<char>)
    ldarg str1
    callvirt instance int32 System.String::Put(int32, valuetype System.ReadOnlySpan`1<char>)
    ldarg str2
    callvirt instance int32 System.String::Put(int32, valuetype System.ReadOnlySpan`1<char>)
    ldarg str3
    callvirt instance int32 System.String::Put(int32, valuetype System.ReadOnlySpan`1<char>)
    pop
    ret
  }

  .method public static string Concat(object arg0)
  {
    ldarg arg0  call string System.Values::Text<object>(!!0)
    dup  brtrue HasText
    pop
    ldstr ""
  HasText:
    ret
  }

  .method public static string Concat(object arg0, object arg1)
  {
    ldarg arg0  call string System.Values::Text<object>(!!0)
    ldarg arg1  call string System.Values::Text<object>(!!0)
    call string System.String::Concat(string, string)
    ret
  }

  .method public static string Concat(object arg0, object arg1, object arg2)
  {
    ldarg arg0  call string System.Values::Text<object>(!!0)
    ldarg arg1  call string System.Values::Text<object>(!!0)
    ldarg arg2  call string System.Values::Text<object>(!!0)
    call string System.String::Concat(string, string, string)
    ret
  }

  .method public static string Concat(object[] args)
  {
    ldarg args  ldstr "args"  call void System.Require::NotNull(object, string)
    ldnull  ldarg args  call string System.String::Join(string, object[])
    ret
  }

  .method public static string Concat(valuetype System.ReadOnlySpan`1<string> values)
  {
    ldnull  ldarg values
    call string System.String::Join(string, valuetype System.ReadOnlySpan`1<string>)
    ret
  }

  .method public static string Concat(valuetype System.ReadOnlySpan`1<object> args)
  {
    ldnull  ldarg args
    call string System.String::Join(string, valuetype System.ReadOnlySpan`1<object>)
    ret
  }

  .method public static string Concat(class IEnumerable`1<string> values)
  {
    ldnull  ldarg values  call string System.String::Join<string>(string, class IEnumerable`1<!!0>)
    ret
  }

  .method public static string Concat<T>(class IEnumerable`1<!!T> values)
  {
    ldnull  ldarg values  call string System.String::Join<!!T>(string, class IEnumerable`1<!!0>)
    ret
  }

  .method public static string Join(string separator, string[] 'value')
  {
    ldarg 'value'  ldstr "value"  call void System.Require::NotNull(object, string)
    ldarg separator  ldarg 'value'
    call valuetype System.ReadOnlySpan`1<!0> valuetype System.ReadOnlySpan`1<string>::op_Implicit(
        !0[])
    call string System.String::JoinSpan<string>(string, valuetype System.ReadOnlySpan`1<!!0>)
    ret
  }

  .method public static string Join(string separator, object[] values)
  {
    ldarg values  ldstr "values"  call void System.Require::NotNull(object, string)
    ldarg separator  ldarg values
    call valuetype System.ReadOnlySpan`1<!0> valuetype System.ReadOnlySpan`1<object>::op_Implicit(
        !0[])
    call string System.String::JoinSpan<object>(string, valuetype System.ReadOnlySpan`1<!!0>)
    ret
  }

  .method public static string Join(string separator,
      valuetype System.ReadOnlySpan`1<string> 'value')
  {
    ldarg separator  ldarg 'value'
    call string System.String::JoinSpan<string>(string, valuetype System.ReadOnlySpan`1<!!0>)
    ret
  }

  .method public static string Join(string separator,
      valuetype System.ReadOnlySpan`1<object> values)
  {
    ldarg separator  ldarg values
    call string System.String::JoinSpan<object>(string, valuetype System.ReadOnlySpan`1<!!0>)
    ret
  }

  .method public static string Join(string separator, class IEnumerable`1<string> values)
  {
    ldarg separator  ldarg values
    call string System.String::Join<string>(string, class IEnumerable`1<!!0>)
    ret
  }

  .method public static string Join(char separator, string[] 'value')
  {
    ldarga separator  call instance string System.Char::ToString()
    ldarg 'value'  call string System.String::Join(string, string[])
    ret
  }

  .method public static string Join(char separator, object[] values)
  {
    ldarga separator  call instance string System.Char::ToString()
    ldarg values  call string System.String::Join(string, object[])
    ret
  }

  .method public static string Join(char separator, valuetype System.ReadOnlySpan`1<string> 'value')
  {
    ldarga separator  call instance string System.Char::ToString()
    ldarg 'value'
    call string System.String::JoinSpan<string>(string, valuetype System.ReadOnlySpan`1<!!0>)
    ret
  }

  .method public static string Join(char separator, valuetype System.ReadOnlySpan`1<object> values)
  {
    ldarga separator  call instance string System.Char::ToString()
    ldarg values
    call string System.String::JoinSpan<object>(string, valuetype System.ReadOnlySpan`1<!!0>)
    ret
  }

  .method public static string Join<T>(char separator, class IEnumerable`1<!!T> values)
  {
    ldarga separator  call instance string System.Char::ToString()
    ldarg values  call string System.String::Join<!!T>(string, class IEnumerable`1<!!0>)
    ret
  }

  .method public static string Join<T>(string separator, class IEnumerable`1<!!T> values)
  {
    .locals init (class StringBuilder joined, string before, class IEnumerator`1<!!T> items)
    ldarg values  ldstr "values"  call void System.Require::NotNull(object, string)
    newobj instance void StringBuilder::.ctor()
    stloc joined
    ldnull  stloc before
    ldarg values
    callvirt instance class IEnumerator`1<!0> class IEnumerable`1<!!T>::GetEnumerator()
    stloc items
    .try
    {
      br Test
    Loop:
      ldloc joined  ldloc before
      callvirt instance class StringBuilder StringBuilder::Append(string)
      ldloc items  callvirt instance !0 class IEnumerator`1<!!T>::get_Current()
      call string System.Values::Text<!!T>(!!0)
      callvirt instance class StringBuilder StringBuilder::Append(string)
      pop
      ldarg separator  stloc before
    Test:
      ldloc items  callvirt instance bool IEnumerator::MoveNext()
      brtrue Loop
      leave Join
    }
    finally
    {
      ldloc items  brfalse NoItems
      ldloc items  callvirt instance void System.IDisposable::Dispose()
    NoItems:
      endfinally
    }
  Join:
    ldloc joined  callvirt instance string System.Object::ToString()
    ret
  }

  .method public static string Format(string format, object arg0)
  {
    ldarg format  ldarga arg0
    newobj instance void valuetype System.ReadOnlySpan`1<object>::.ctor(!0&)
    call string System.String::Format(string, valuetype System.ReadOnlySpan`1<object>)
    ret
  }

  .method public static string Format(string format, object arg0, object arg1)
  {
    ldarg format  ldc.i4.2  newarr object  dup  ldc.i4.0  ldarg arg0  stelem.ref
    dup  ldc.i4.1  ldarg arg1  stelem.ref
    call string System.String::Format(string, object[])
    ret
  }

  .method public static string Format(string format, object arg0, object arg1, object arg2)
  {
    ldarg format  ldc.i4.3  newarr object  dup  ldc.i4.0  ldarg arg0  stelem.ref
    dup  ldc.i4.1  ldarg arg1  stelem.ref
    dup  ldc.i4.2  ldarg arg2  stelem.ref
    call string System.String::Format(string, object[])
    ret
  }

  .method public static string Format(string format, object[] args)
  {
    newobj instance void StringBuilder::.ctor()
    ldarg format  ldarg args
    call instance class StringBuilder StringBuilder::AppendFormat(string, object[])
    callvirt instance string System.Object::ToString()
    ret
  }

  .method public static string Format(string format, valuetype System.ReadOnlySpan`1<object> args)
  {
    newobj instance void StringBuilder::.ctor()
    ldarg format  ldarg args
    call instance class StringBuilder StringBuilder::AppendFormat(string,
        valuetype System.ReadOnlySpan`1<object>)
    callvirt instance string System.Object::ToString()
    ret
  }

  .method public static string Format(class System.IFormatProvider provider, string format,
      object arg0)
  {
    ldarg format  ldarg arg0  call string System.String::Format(string, object)
    ret
  }

  .method public static string Format(class System.IFormatProvider provider, string format,
      object arg0, object arg1)
  {
    ldarg format  ldarg arg0  ldarg arg1  call string System.String::Format(string, object, object)
    ret
  }

  .method public static string Format(class System.IFormatProvider provider, string format,
      object arg0, object arg1, object arg2)
  {
    ldarg format  ldarg arg0  ldarg arg1  ldarg arg2
    call string System.String::Format(string, object, object, object)
    ret
  }

  .method public static string Format(class System.IFormatProvider provider, string format,
      object[] args)
  {
    ldarg format  ldarg args  call string System.String::Format(string, object[])
    ret
  }

  .method public static string Format(class System.IFormatProvider provider, string format,
      valuetype System.ReadOnlySpan`1<object> args)
  {
    ldarg format  ldarg args
    call string System.String::Format(string, valuetype System.ReadOnlySpan`1<object>)
    ret
  }

  .method public static string Create(class System.IFormatProvider provider,
      valuetype DefaultInterpolatedStringHandler& 'handler')
  {
    ldarg 'handler'  call instance string DefaultInterpolatedStringHandler::ToStringAndClear()
    ret
  }

  .method private static string JoinSpan<T>(string separator,
      valuetype System.ReadOnlySpan`1<!!T> items)
  {
    .locals init (class StringBuilder joined, int32 i)
    newobj instance void StringBuilder::.ctor()
    stloc joined
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldloc joined  ldloc i  brfalse Otherwise
    ldarg separator  br Join
  Otherwise:
    ldnull
  Join:
    callvirt instance class StringBuilder StringBuilder::Append(string)
    ldarga items  ldloc i
    call instance !0& modreq(InAttribute) valuetype System.ReadOnlySpan`1<!!T>::get_Item(int32)
    ldobj !!T  call string System.Values::Text<!!T>(!!0)
    callvirt instance class StringBuilder StringBuilder::Append(string)
    pop
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarga items  call instance int32 valuetype System.ReadOnlySpan`1<!!T>::get_Length()
    blt Loop
    ldloc joined  callvirt instance string System.Object::ToString()
    ret
  }

  .method private static int64 LengthOf(string text)
  {
    ldarg text  brfalse NoText
    ldarg text  callvirt instance int32 System.String::get_Length()
    br Done
  NoText:
    ldc.i4.0
  Done:
    conv.i8  ret
  }

  .method private static string Allocate(int64 length)
  {
    ldarg length  brfalse NoLength
    ldarg length  ldc.i4 0x3FFFFFDF  conv.i8  ble Valid
    newobj instance void System.OutOfMemoryException::.ctor()
    throw
  Valid:
    ldarg length  conv.i4  call string System.String::FastAllocateString(int32)
    ret
  NoLength:
    ldstr ""  ret
  }

  // These fill a new string, and give the position after the part.
  .method private instance int32 Put(int32 position, string part)
  {
    ldarg part  brfalse NoPart
    ldarg.0  ldarg position  ldarg part
    callvirt instance valuetype System.ReadOnlySpan`1<char> System.String::get_Span()
    call instance int32 System.String::Put(int32, valuetype System.ReadOnlySpan`1<char>)
    ret
  NoPart:
    ldarg position  ret
  }

  .method private instance int32 Put(int32 position, valuetype System.ReadOnlySpan`1<char> part)
  {
    // Another thread may have changed an array of parts since they were measured.
    ldarga part  call instance int32 valuetype System.ReadOnlySpan`1<char>::get_Length()
    ldarg.0  call instance int32 System.String::get_Length()
    ldarg position  sub  ble Valid
    call void Helpers::ThrowIndexOutOfRange()
  Valid:
    ldarg.0  ldflda char System.String::_firstChar
    ldarg position  call !!0& Unsafe::Add<char>(!!0&, int32)
    ldarga part  ldfld !0& valuetype System.ReadOnlySpan`1<char>::_reference
    ldarga part  call instance int32 valuetype System.ReadOnlySpan`1<char>::get_Length()
    call void System.Buffer::Move<char>(!!0&, !!0&, int32)
    ldarg position  ldarga part
    call instance int32 valuetype System.ReadOnlySpan`1<char>::get_Length()
    add  ret
  }
}
