// Console's overloads of WRITE, which is Write or WriteLine.

.method public static void WRITE(bool 'value') noinlining
{
  ldarga 'value'  call instance string System.Boolean::ToString()
  call void System.Console::WRITE(string)
  ret
}

.method public static void WRITE(char 'value') noinlining
{
  ldarga 'value'  call instance string System.Char::ToString()
  call void System.Console::WRITE(string)
  ret
}

.method public static void WRITE(int32 'value') noinlining
{
  ldarga 'value'  call instance string System.Int32::ToString()
  call void System.Console::WRITE(string)
  ret
}

.method public static void WRITE(uint32 'value') noinlining
{
  ldarga 'value'  call instance string System.UInt32::ToString()
  call void System.Console::WRITE(string)
  ret
}

.method public static void WRITE(int64 'value') noinlining
{
  ldarga 'value'  call instance string System.Int64::ToString()
  call void System.Console::WRITE(string)
  ret
}

.method public static void WRITE(uint64 'value') noinlining
{
  ldarga 'value'  call instance string System.UInt64::ToString()
  call void System.Console::WRITE(string)
  ret
}

.method public static void WRITE(float32 'value') noinlining
{
  ldarga 'value'  call instance string System.Single::ToString()
  call void System.Console::WRITE(string)
  ret
}

.method public static void WRITE(float64 'value') noinlining
{
  ldarga 'value'  call instance string System.Double::ToString()
  call void System.Console::WRITE(string)
  ret
}

.method public static void WRITE(object 'value') noinlining
{
  ldarg 'value'  ldnull  call string System.Values::Text<object>(!!0, string)
  call void System.Console::WRITE(string)
  ret
}

.method public static void WRITE(char[] buffer) noinlining
{
  ldarg buffer  newobj instance void System.String::.ctor(char[])
  call void System.Console::WRITE(string)
  ret
}

.method public static void WRITE(valuetype System.ReadOnlySpan`1<char> buffer) noinlining
{
  ldarg buffer  newobj instance void System.String::.ctor(valuetype System.ReadOnlySpan`1<char>)
  call void System.Console::WRITE(string)
  ret
}

.method public static void WRITE(string format, object arg0) noinlining
{
  ldarg format  ldarg arg0  call string System.String::Format(string, object)
  call void System.Console::WRITE(string)
  ret
}

.method public static void WRITE(string format, object arg0, object arg1) noinlining
{
  ldarg format  ldarg arg0  ldarg arg1  call string System.String::Format(string, object, object)
  call void System.Console::WRITE(string)
  ret
}

.method public static void WRITE(string format, object arg0, object arg1, object arg2) noinlining
{
  ldarg format  ldarg arg0  ldarg arg1  ldarg arg2
  call string System.String::Format(string, object, object, object)
  call void System.Console::WRITE(string)
  ret
}

.method public static void WRITE(string format, object[] arg) noinlining
{
  ldarg format  ldarg arg  dup  brtrue Next
  pop
  ldc.i4.2  newarr object
Next:
  call string System.String::Format(string, object[])
  call void System.Console::WRITE(string)
  ret
}

.method public static void WRITE(string format,
    valuetype System.ReadOnlySpan`1<object> arg) noinlining
{
  ldarg format  ldarg arg
  call string System.String::Format(string, valuetype System.ReadOnlySpan`1<object>)
  call void System.Console::WRITE(string)
  ret
}

.method public static void WRITE(char[] buffer, int32 index, int32 count) noinlining
{
  ldarg buffer  ldarg index  ldarg count
  newobj instance void System.String::.ctor(char[], int32, int32)
  call void System.Console::WRITE(string)
  ret
}

#undef WRITE
