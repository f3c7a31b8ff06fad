// Marshal's methods READ and WRITE, for the integer type VALUE.

.method public static VALUE READ(native int ptr)
{
  ldarg ptr  ldc.i4.0  call VALUE Marshal::READ(native int, int32)
  ret
}

.method public static VALUE READ(native int ptr, int32 ofs)
{
  ldarg ptr  ldarg ofs  conv.i  add  call !!0 Unsafe::ReadUnaligned<VALUE>(void*)
  ret
}

.method public static void WRITE(native int ptr, VALUE val)
{
  ldarg ptr  ldc.i4.0  ldarg val  call void Marshal::WRITE(native int, int32, VALUE)
  ret
}

.method public static void WRITE(native int ptr, int32 ofs, VALUE val)
{
  ldarg ptr  ldarg ofs  conv.i  add  ldarg val
  call void Unsafe::WriteUnaligned<VALUE>(void*, !!0)
  ret
}

#undef VALUE
#undef READ
#undef WRITE
