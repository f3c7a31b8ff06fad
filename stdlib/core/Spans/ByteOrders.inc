// BinaryPrimitives' four members for the integer type VALUE.

.method public static VALUE READ_LITTLE(valuetype System.ReadOnlySpan`1<uint8> source)
{
  ldarg source  call !!0 MemoryMarshal::Read<VALUE>(valuetype System.ReadOnlySpan`1<uint8>)
  ret
}

.method public static VALUE READ_BIG(valuetype System.ReadOnlySpan`1<uint8> source)
{
  ldarg source  call !!0 MemoryMarshal::Read<VALUE>(valuetype System.ReadOnlySpan`1<uint8>)
  call VALUE BinaryPrimitives::ReverseEndianness(VALUE)
  ret
}

.method public static void WRITE_LITTLE(valuetype System.Span`1<uint8> destination,
    VALUE 'value')
{
  ldarg destination  ldarga 'value'
  call void MemoryMarshal::Write<VALUE>(valuetype System.Span`1<uint8>, !!0&)
  ret
}

.method public static void WRITE_BIG(valuetype System.Span`1<uint8> destination,
    VALUE 'value')
{
  ldarg destination  ldarg 'value'  call VALUE BinaryPrimitives::ReverseEndianness(VALUE)
  call void BinaryPrimitives::WRITE_LITTLE(valuetype System.Span`1<uint8>, VALUE)
  ret
}

#undef VALUE
#undef READ_LITTLE
#undef READ_BIG
#undef WRITE_LITTLE
#undef WRITE_BIG
