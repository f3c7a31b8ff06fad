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

#define VALUE "int16"
#define READ_LITTLE "ReadInt16LittleEndian"
#define READ_BIG "ReadInt16BigEndian"
#define WRITE_LITTLE "WriteInt16LittleEndian"
#define WRITE_BIG "WriteInt16BigEndian"
#include "ByteOrders.inc"

#define VALUE "uint16"
#define READ_LITTLE "ReadUInt16LittleEndian"
#define READ_BIG "ReadUInt16BigEndian"
#define WRITE_LITTLE "WriteUInt16LittleEndian"
#define WRITE_BIG "WriteUInt16BigEndian"
#include "ByteOrders.inc"

#define VALUE "int32"
#define READ_LITTLE "ReadInt32LittleEndian"
#define READ_BIG "ReadInt32BigEndian"
#define WRITE_LITTLE "WriteInt32LittleEndian"
#define WRITE_BIG "WriteInt32BigEndian"
#include "ByteOrders.inc"

#define VALUE "uint32"
#define READ_LITTLE "ReadUInt32LittleEndian"
#define READ_BIG "ReadUInt32BigEndian"
#define WRITE_LITTLE "WriteUInt32LittleEndian"
#define WRITE_BIG "WriteUInt32BigEndian"
#include "ByteOrders.inc"

#define VALUE "int64"
#define READ_LITTLE "ReadInt64LittleEndian"
#define READ_BIG "ReadInt64BigEndian"
#define WRITE_LITTLE "WriteInt64LittleEndian"
#define WRITE_BIG "WriteInt64BigEndian"
#include "ByteOrders.inc"

#define VALUE "uint64"
#define READ_LITTLE "ReadUInt64LittleEndian"
#define READ_BIG "ReadUInt64BigEndian"
#define WRITE_LITTLE "WriteUInt64LittleEndian"
#define WRITE_BIG "WriteUInt64BigEndian"
#include "ByteOrders.inc"
}
