// Convert's overloads of CONVERT, which give the integer type VALUE.

.method public static VALUE CONVERT(char 'value')
{
  ldarg 'value'  conv.u8  call !!0 System.Convert::FromSigned<VALUE>(int64)
  ret
}

.method public static VALUE CONVERT(int32 'value')
{
  ldarg 'value'  conv.i8  call !!0 System.Convert::FromSigned<VALUE>(int64)
  ret
}

.method public static VALUE CONVERT(uint32 'value')
{
  ldarg 'value'  conv.u8  call !!0 System.Convert::FromSigned<VALUE>(int64)
  ret
}

.method public static VALUE CONVERT(int64 'value')
{
  ldarg 'value'  call !!0 System.Convert::FromSigned<VALUE>(int64)
  ret
}

.method public static VALUE CONVERT(uint64 'value')
{
  ldarg 'value'  call !!0 System.Convert::FromUnsigned<VALUE>(uint64)
  ret
}

.method public static VALUE CONVERT(bool 'value')
{
  ldarg 'value'  ldc.i4.0  cgt.un  conv.i8  call !!0 System.Convert::FromSigned<VALUE>(int64)
  ret
}

.method public static VALUE CONVERT(float64 'value')
{
  ldarg 'value'  call !!0 System.Convert::FromFloat<VALUE>(float64)
  ret
}

.method public static VALUE CONVERT(float32 'value')
{
  ldarg 'value'  conv.r8  call !!0 System.Convert::FromFloat<VALUE>(float64)
  ret
}

.method public static VALUE CONVERT(string 'value')
{
  ldarg 'value'  call !!0 System.Convert::FromText<VALUE>(string)
  ret
}

.method public static VALUE CONVERT(string 'value', int32 fromBase)
{
  ldarg 'value'  ldarg fromBase  call !!0 System.Convert::FromDigits<VALUE>(string, int32)
  ret
}

.method public static VALUE CONVERT(object 'value')
{
  ldarg 'value'  call !!0 System.Convert::FromObject<VALUE>(object)
  ret
}

#undef VALUE
#undef CONVERT
