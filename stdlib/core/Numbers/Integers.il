// The integer types of fixed size.

.class public sequential sealed System.SByte extends System.ValueType
    implements System.IComparable, class System.IComparable`1<int8>,
        class System.IEquatable`1<int8>, System.IFormattable
{
  .field public static literal int8 MinValue = int8(-128)
  .field public static literal int8 MaxValue = int8(127)
  .field private initonly int8 m_value

  #define VALUE "int8"
  #include "Number.inc"
}

.class public sequential sealed System.Byte extends System.ValueType
    implements System.IComparable, class System.IComparable`1<uint8>,
        class System.IEquatable`1<uint8>, System.IFormattable
{
  .field public static literal uint8 MinValue = uint8(0)
  .field public static literal uint8 MaxValue = uint8(255)
  .field private initonly uint8 m_value

  #define VALUE "uint8"
  #include "Number.inc"
}

.class public sequential sealed System.Int16 extends System.ValueType
    implements System.IComparable, class System.IComparable`1<int16>,
        class System.IEquatable`1<int16>, System.IFormattable
{
  .field public static literal int16 MinValue = int16(-32768)
  .field public static literal int16 MaxValue = int16(32767)
  .field private initonly int16 m_value

  #define VALUE "int16"
  #include "Number.inc"
}

.class public sequential sealed System.UInt16 extends System.ValueType
    implements System.IComparable, class System.IComparable`1<uint16>,
        class System.IEquatable`1<uint16>, System.IFormattable
{
  .field public static literal uint16 MinValue = uint16(0)
  .field public static literal uint16 MaxValue = uint16(65535)
  .field private initonly uint16 m_value

  #define VALUE "uint16"
  #include "Number.inc"
}

.class public sequential sealed System.Int32 extends System.ValueType
    implements System.IComparable, class System.IComparable`1<int32>,
        class System.IEquatable`1<int32>, System.IFormattable
{
  .field public static literal int32 MinValue = int32(-2147483648)
  .field public static literal int32 MaxValue = int32(2147483647)
  .field private initonly int32 m_value

  #define VALUE "int32"
  #include "Number.inc"
}

.class public sequential sealed System.UInt32 extends System.ValueType
    implements System.IComparable, class System.IComparable`1<uint32>,
        class System.IEquatable`1<uint32>, System.IFormattable
{
  .field public static literal uint32 MinValue = uint32(0)
  .field public static literal uint32 MaxValue = uint32(4294967295)
  .field private initonly uint32 m_value

  #define VALUE "uint32"
  #include "Number.inc"
}

.class public sequential sealed System.Int64 extends System.ValueType
    implements System.IComparable, class System.IComparable`1<int64>,
        class System.IEquatable`1<int64>, System.IFormattable
{
  .field public static literal int64 MinValue = int64(-9223372036854775808)
  .field public static literal int64 MaxValue = int64(9223372036854775807)
  .field private initonly int64 m_value

  #define VALUE "int64"
  #include "Number.inc"
}

.class public sequential sealed System.UInt64 extends System.ValueType
    implements System.IComparable, class System.IComparable`1<uint64>,
        class System.IEquatable`1<uint64>, System.IFormattable
{
  .field public static literal uint64 MinValue = uint64(0)
  .field public static literal uint64 MaxValue = uint64(18446744073709551615)
  .field private initonly uint64 m_value

  #define VALUE "uint64"
  #include "Number.inc"
}
