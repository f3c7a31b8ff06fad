// Integers in either byte order, within spans of bytes.

.typedef System.Buffers.Binary.BinaryPrimitives as BinaryPrimitives
.typedef System.Runtime.InteropServices.MemoryMarshal as MemoryMarshal

.class public abstract sealed System.Buffers.Binary.BinaryPrimitives
{
  .method public static int16 ReverseEndianness(int16 'value') internalcall {}
  .method public static uint16 ReverseEndianness(uint16 'value') internalcall {}
  .method public static int32 ReverseEndianness(int32 'value') internalcall {}
  .method public static uint32 ReverseEndianness(uint32 'value') internalcall {}
  .method public static int64 ReverseEndianness(int64 'value') internalcall {}
  .method public static uint64 ReverseEndianness(uint64 'value') internalcall {}

  .method public static uint8 ReverseEndianness(uint8 'value')
  {
    ldarg 'value'  ret
  }

  .method public static int8 ReverseEndianness(int8 'value')
  {
    ldarg 'value'  ret
  }

  .method public static int16 ReadInt16LittleEndian(valuetype System.ReadOnlySpan`1<uint8> source)
  {
    ldarg source  call !!0 MemoryMarshal::Read<int16>(valuetype System.ReadOnlySpan`1<uint8>)
    ret
  }

  .method public static int16 ReadInt16BigEndian(valuetype System.ReadOnlySpan`1<uint8> source)
  {
    ldarg source  call !!0 MemoryMarshal::Read<int16>(valuetype System.ReadOnlySpan`1<uint8>)
    call int16 BinaryPrimitives::ReverseEndianness(int16)
    ret
  }

  .method public static void WriteInt16LittleEndian(valuetype System.Span`1<uint8> destination,
      int16 'value')
  {
    ldarg destination  ldarga 'value'
    call void MemoryMarshal::Write<int16>(valuetype System.Span`1<uint8>, !!0&)
    ret
  }

  .method public static void WriteInt16BigEndian(valuetype System.Span`1<uint8> destination,
      int16 'value')
  {
    ldarg destination  ldarg 'value'  call int16 BinaryPrimitives::ReverseEndianness(int16)
    call void BinaryPrimitives::WriteInt16LittleEndian(valuetype System.Span`1<uint8>, int16)
    ret
  }

  .method public static uint16 ReadUInt16LittleEndian(valuetype System.ReadOnlySpan`1<uint8> source)
  {
    ldarg source  call !!0 MemoryMarshal::Read<uint16>(valuetype System.ReadOnlySpan`1<uint8>)
    ret
  }

  .method public static uint16 ReadUInt16BigEndian(valuetype System.ReadOnlySpan`1<uint8> source)
  {
    ldarg source  call !!0 MemoryMarshal::Read<uint16>(valuetype System.ReadOnlySpan`1<uint8>)
    call uint16 BinaryPrimitives::ReverseEndianness(uint16)
    ret
  }

  .method public static void WriteUInt16LittleEndian(valuetype System.Span`1<uint8> destination,
      uint16 'value')
  {
    ldarg destination  ldarga 'value'
    call void MemoryMarshal::Write<uint16>(valuetype System.Span`1<uint8>, !!0&)
    ret
  }

  .method public static void WriteUInt16BigEndian(valuetype System.Span`1<uint8> destination,
      uint16 'value')
  {
    ldarg destination  ldarg 'value'  call uint16 BinaryPrimitives::ReverseEndianness(uint16)
    call void BinaryPrimitives::WriteUInt16LittleEndian(valuetype System.Span`1<uint8>, uint16)
    ret
  }

  .method public static int32 ReadInt32LittleEndian(valuetype System.ReadOnlySpan`1<uint8> source)
  {
    ldarg source  call !!0 MemoryMarshal::Read<int32>(valuetype System.ReadOnlySpan`1<uint8>)
    ret
  }

  .method public static int32 ReadInt32BigEndian(valuetype System.ReadOnlySpan`1<uint8> source)
  {
    ldarg source  call !!0 MemoryMarshal::Read<int32>(valuetype System.ReadOnlySpan`1<uint8>)
    call int32 BinaryPrimitives::ReverseEndianness(int32)
    ret
  }

  .method public static void WriteInt32LittleEndian(valuetype System.Span`1<uint8> destination,
      int32 'value')
  {
    ldarg destination  ldarga 'value'
    call void MemoryMarshal::Write<int32>(valuetype System.Span`1<uint8>, !!0&)
    ret
  }

  .method public static void WriteInt32BigEndian(valuetype System.Span`1<uint8> destination,
      int32 'value')
  {
    ldarg destination  ldarg 'value'  call int32 BinaryPrimitives::ReverseEndianness(int32)
    call void BinaryPrimitives::WriteInt32LittleEndian(valuetype System.Span`1<uint8>, int32)
    ret
  }

  .method public static uint32 ReadUInt32LittleEndian(valuetype System.ReadOnlySpan`1<uint8> source)
  {
    ldarg source  call !!0 MemoryMarshal::Read<uint32>(valuetype System.ReadOnlySpan`1<uint8>)
    ret
  }

  .method public static uint32 ReadUInt32BigEndian(valuetype System.ReadOnlySpan`1<uint8> source)
  {
    ldarg source  call !!0 MemoryMarshal::Read<uint32>(valuetype System.ReadOnlySpan`1<uint8>)
    call uint32 BinaryPrimitives::ReverseEndianness(uint32)
    ret
  }

  .method public static void WriteUInt32LittleEndian(valuetype System.Span`1<uint8> destination,
      uint32 'value')
  {
    ldarg destination  ldarga 'value'
    call void MemoryMarshal::Write<uint32>(valuetype System.Span`1<uint8>, !!0&)
    ret
  }

  .method public static void WriteUInt32BigEndian(valuetype System.Span`1<uint8> destination,
      uint32 'value')
  {
    ldarg destination  ldarg 'value'  call uint32 BinaryPrimitives::ReverseEndianness(uint32)
    call void BinaryPrimitives::WriteUInt32LittleEndian(valuetype System.Span`1<uint8>, uint32)
    ret
  }

  .method public static int64 ReadInt64LittleEndian(valuetype System.ReadOnlySpan`1<uint8> source)
  {
    ldarg source  call !!0 MemoryMarshal::Read<int64>(valuetype System.ReadOnlySpan`1<uint8>)
    ret
  }

  .method public static int64 ReadInt64BigEndian(valuetype System.ReadOnlySpan`1<uint8> source)
  {
    ldarg source  call !!0 MemoryMarshal::Read<int64>(valuetype System.ReadOnlySpan`1<uint8>)
    call int64 BinaryPrimitives::ReverseEndianness(int64)
    ret
  }

  .method public static void WriteInt64LittleEndian(valuetype System.Span`1<uint8> destination,
      int64 'value')
  {
    ldarg destination  ldarga 'value'
    call void MemoryMarshal::Write<int64>(valuetype System.Span`1<uint8>, !!0&)
    ret
  }

  .method public static void WriteInt64BigEndian(valuetype System.Span`1<uint8> destination,
      int64 'value')
  {
    ldarg destination  ldarg 'value'  call int64 BinaryPrimitives::ReverseEndianness(int64)
    call void BinaryPrimitives::WriteInt64LittleEndian(valuetype System.Span`1<uint8>, int64)
    ret
  }

  .method public static uint64 ReadUInt64LittleEndian(valuetype System.ReadOnlySpan`1<uint8> source)
  {
    ldarg source  call !!0 MemoryMarshal::Read<uint64>(valuetype System.ReadOnlySpan`1<uint8>)
    ret
  }

  .method public static uint64 ReadUInt64BigEndian(valuetype System.ReadOnlySpan`1<uint8> source)
  {
    ldarg source  call !!0 MemoryMarshal::Read<uint64>(valuetype System.ReadOnlySpan`1<uint8>)
    call uint64 BinaryPrimitives::ReverseEndianness(uint64)
    ret
  }

  .method public static void WriteUInt64LittleEndian(valuetype System.Span`1<uint8> destination,
      uint64 'value')
  {
    ldarg destination  ldarga 'value'
    call void MemoryMarshal::Write<uint64>(valuetype System.Span`1<uint8>, !!0&)
    ret
  }

  .method public static void WriteUInt64BigEndian(valuetype System.Span`1<uint8> destination,
      uint64 'value')
  {
    ldarg destination  ldarg 'value'  call uint64 BinaryPrimitives::ReverseEndianness(uint64)
    call void BinaryPrimitives::WriteUInt64LittleEndian(valuetype System.Span`1<uint8>, uint64)
    ret
  }
}
