// The bits and bytes of numbers. The compiler expands the methods that have no body.

.typedef System.Buffers.Binary.BinaryPrimitives as BinaryPrimitives
.typedef System.Net.IPAddress as IPAddress
.typedef System.Numerics.BitOperations as BitOperations
.typedef System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef System.Text.StringBuilder as StringBuilder

.class public abstract sealed System.BitConverter
{
  .field public static initonly bool IsLittleEndian

  .method public static int64 DoubleToInt64Bits(float64 'value')
  {
    ldarg 'value'  call !!1 Unsafe::BitCast<float64, int64>(!!0)
    ret
  }

  .method public static uint64 DoubleToUInt64Bits(float64 'value')
  {
    ldarg 'value'  call !!1 Unsafe::BitCast<float64, uint64>(!!0)
    ret
  }

  .method public static float64 Int64BitsToDouble(int64 'value')
  {
    ldarg 'value'  call !!1 Unsafe::BitCast<int64, float64>(!!0)
    ret
  }

  .method public static float64 UInt64BitsToDouble(uint64 'value')
  {
    ldarg 'value'  call !!1 Unsafe::BitCast<uint64, float64>(!!0)
    ret
  }

  .method public static int32 SingleToInt32Bits(float32 'value')
  {
    ldarg 'value'  call !!1 Unsafe::BitCast<float32, int32>(!!0)
    ret
  }

  .method public static uint32 SingleToUInt32Bits(float32 'value')
  {
    ldarg 'value'  call !!1 Unsafe::BitCast<float32, uint32>(!!0)
    ret
  }

  .method public static float32 Int32BitsToSingle(int32 'value')
  {
    ldarg 'value'  call !!1 Unsafe::BitCast<int32, float32>(!!0)
    ret
  }

  .method public static float32 UInt32BitsToSingle(uint32 'value')
  {
    ldarg 'value'  call !!1 Unsafe::BitCast<uint32, float32>(!!0)
    ret
  }

  .method public static uint8[] GetBytes(int16 'value')
  {
    ldarg 'value'  call uint8[] System.BitConverter::Bytes<int16>(!!0)
    ret
  }

  .method public static uint8[] GetBytes(uint16 'value')
  {
    ldarg 'value'  call uint8[] System.BitConverter::Bytes<uint16>(!!0)
    ret
  }

  .method public static uint8[] GetBytes(int32 'value')
  {
    ldarg 'value'  call uint8[] System.BitConverter::Bytes<int32>(!!0)
    ret
  }

  .method public static uint8[] GetBytes(uint32 'value')
  {
    ldarg 'value'  call uint8[] System.BitConverter::Bytes<uint32>(!!0)
    ret
  }

  .method public static uint8[] GetBytes(int64 'value')
  {
    ldarg 'value'  call uint8[] System.BitConverter::Bytes<int64>(!!0)
    ret
  }

  .method public static uint8[] GetBytes(uint64 'value')
  {
    ldarg 'value'  call uint8[] System.BitConverter::Bytes<uint64>(!!0)
    ret
  }

  .method public static uint8[] GetBytes(float32 'value')
  {
    ldarg 'value'  call uint8[] System.BitConverter::Bytes<float32>(!!0)
    ret
  }

  .method public static uint8[] GetBytes(float64 'value')
  {
    ldarg 'value'  call uint8[] System.BitConverter::Bytes<float64>(!!0)
    ret
  }

  .method public static int16 ToInt16(uint8[] 'value', int32 startIndex)
  {
    ldarg 'value'  ldarg startIndex  call !!0 System.BitConverter::Read<int16>(uint8[], int32)
    ret
  }

  .method public static uint16 ToUInt16(uint8[] 'value', int32 startIndex)
  {
    ldarg 'value'  ldarg startIndex  call !!0 System.BitConverter::Read<uint16>(uint8[], int32)
    ret
  }

  .method public static int32 ToInt32(uint8[] 'value', int32 startIndex)
  {
    ldarg 'value'  ldarg startIndex  call !!0 System.BitConverter::Read<int32>(uint8[], int32)
    ret
  }

  .method public static uint32 ToUInt32(uint8[] 'value', int32 startIndex)
  {
    ldarg 'value'  ldarg startIndex  call !!0 System.BitConverter::Read<uint32>(uint8[], int32)
    ret
  }

  .method public static int64 ToInt64(uint8[] 'value', int32 startIndex)
  {
    ldarg 'value'  ldarg startIndex  call !!0 System.BitConverter::Read<int64>(uint8[], int32)
    ret
  }

  .method public static uint64 ToUInt64(uint8[] 'value', int32 startIndex)
  {
    ldarg 'value'  ldarg startIndex  call !!0 System.BitConverter::Read<uint64>(uint8[], int32)
    ret
  }

  .method public static float32 ToSingle(uint8[] 'value', int32 startIndex)
  {
    ldarg 'value'  ldarg startIndex  call !!0 System.BitConverter::Read<float32>(uint8[], int32)
    ret
  }

  .method public static float64 ToDouble(uint8[] 'value', int32 startIndex)
  {
    ldarg 'value'  ldarg startIndex  call !!0 System.BitConverter::Read<float64>(uint8[], int32)
    ret
  }

  .method public static string ToString(uint8[] 'value')
  {
    .locals init (class StringBuilder text, int32 i)
    ldarg 'value'  ldstr "value"  call void System.Require::NotNull(object, string)
    newobj instance void StringBuilder::.ctor()
    stloc text
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldloc text  ldloc i  brfalse Otherwise
    ldstr "-"  br Join
  Otherwise:
    ldstr ""
  Join:
    callvirt instance class StringBuilder StringBuilder::Append(string)
    ldarg 'value'  ldloc i  ldelema uint8  ldstr "X2"
    call instance string System.Byte::ToString(string)
    callvirt instance class StringBuilder StringBuilder::Append(string)
    pop
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg 'value'  ldlen  conv.i4  blt Loop
    ldloc text  callvirt instance string System.Object::ToString()
    ret
  }

  .method private static uint8[] Bytes<T>(!!T number)
  {
    sizeof !!T  newarr uint8
    dup  ldc.i4.0  ldelema uint8  ldarg number  call void Unsafe::WriteUnaligned<!!T>(uint8&, !!0)
    ret
  }

  .method private static !!T Read<T>(uint8[] bytes, int32 start)
  {
    ldarg bytes  ldstr "value"  call void System.Require::NotNull(object, string)
    ldarg start  ldarg bytes  ldlen  conv.i4  blt.un Valid
    ldstr "startIndex"
    ldstr "Index was out of range. Must be non-negative and less than the size of the collection."
    call void System.Require::ThrowOutOfRange(string, string)
  Valid:
    ldarg start  ldarg bytes  ldlen  conv.i4  sizeof !!T  sub  ble Valid2
    ldstr "The array starting from the specified index is not long enough to read a value of the "
        + "specified type."
    ldstr "value"  newobj instance void System.ArgumentException::.ctor(string, string)
    throw
  Valid2:
    ldarg bytes  ldarg start  ldelema uint8  call !!0 Unsafe::ReadUnaligned<!!T>(uint8&)
    ret
  }
}

.class public abstract sealed System.Numerics.BitOperations
{
  .method public static int32 PopCount(uint32 'value') internalcall {}
  .method public static int32 PopCount(uint64 'value') internalcall {}
  .method public static int32 LeadingZeroCount(uint32 'value') internalcall {}
  .method public static int32 LeadingZeroCount(uint64 'value') internalcall {}
  .method public static int32 TrailingZeroCount(int32 'value') internalcall {}
  .method public static int32 TrailingZeroCount(uint32 'value') internalcall {}
  .method public static int32 TrailingZeroCount(int64 'value') internalcall {}
  .method public static int32 TrailingZeroCount(uint64 'value') internalcall {}

  .method public static int32 Log2(uint32 'value')
  {
    ldc.i4 31  ldarg 'value'  ldc.i4.1  or  call int32 BitOperations::LeadingZeroCount(uint32)
    xor  ret
  }

  .method public static int32 Log2(uint64 'value')
  {
    ldc.i4 63  ldarg 'value'  ldc.i4.1  conv.i8  or
    call int32 BitOperations::LeadingZeroCount(uint64)
    xor  ret
  }

  .method public static bool IsPow2(int32 'value')
  {
    ldarg 'value'  ldc.i4.0  ble AtMostZero
    ldarg 'value'  ldarg 'value'  ldc.i4.1  sub  and  ldc.i4.0  ceq  ret
  AtMostZero:
    ldc.i4.0  ret
  }

  .method public static bool IsPow2(uint32 'value')
  {
    ldarg 'value'  call int32 BitOperations::PopCount(uint32)
    ldc.i4.1  ceq  ret
  }

  .method public static uint32 RoundUpToPowerOf2(uint32 'value')
  {
    ldc.i8 0x100000000  ldarg 'value'  ldc.i4.1  sub
    call int32 BitOperations::LeadingZeroCount(uint32)
    ldc.i4 63  and  shr.un  conv.u4  ret
  }

  .method public static uint32 RotateLeft(uint32 'value', int32 offset)
  {
    ldarg 'value'  ldarg offset  ldc.i4 31  and  shl  ldarg 'value'  ldarg offset  neg
    ldc.i4 31  and  shr.un  or  ret
  }

  .method public static uint64 RotateLeft(uint64 'value', int32 offset)
  {
    ldarg 'value'  ldarg offset  ldc.i4 63  and  shl  ldarg 'value'  ldarg offset  neg
    ldc.i4 63  and  shr.un  or  ret
  }

  .method public static uint32 RotateRight(uint32 'value', int32 offset)
  {
    ldarg 'value'  ldarg offset  neg  call uint32 BitOperations::RotateLeft(uint32, int32)
    ret
  }

  .method public static uint64 RotateRight(uint64 'value', int32 offset)
  {
    ldarg 'value'  ldarg offset  neg  call uint64 BitOperations::RotateLeft(uint64, int32)
    ret
  }
}

.class public System.Net.IPAddress
{
  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void System.Object::.ctor()
    ret
  }

  .method public static int16 HostToNetworkOrder(int16 host)
  {
    ldarg host  call int16 BinaryPrimitives::ReverseEndianness(int16)
    ret
  }

  .method public static int32 HostToNetworkOrder(int32 host)
  {
    ldarg host  call int32 BinaryPrimitives::ReverseEndianness(int32)
    ret
  }

  .method public static int64 HostToNetworkOrder(int64 host)
  {
    ldarg host  call int64 BinaryPrimitives::ReverseEndianness(int64)
    ret
  }

  .method public static int16 NetworkToHostOrder(int16 network)
  {
    ldarg network  call int16 IPAddress::HostToNetworkOrder(int16)
    ret
  }

  .method public static int32 NetworkToHostOrder(int32 network)
  {
    ldarg network  call int32 IPAddress::HostToNetworkOrder(int32)
    ret
  }

  .method public static int64 NetworkToHostOrder(int64 network)
  {
    ldarg network  call int64 IPAddress::HostToNetworkOrder(int64)
    ret
  }
}
