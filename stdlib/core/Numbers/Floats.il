// The floating-point types.

.class public sequential sealed System.Single extends System.ValueType
    implements System.IComparable, class System.IComparable`1<float32>,
        class System.IEquatable`1<float32>, System.IFormattable
{
  .field public static literal float32 MinValue = float32(-3.4028234663852886e38)
  .field public static literal float32 MaxValue = float32(3.4028234663852886e38)
  .field public static literal float32 Epsilon = float32(1.401298464324817e-45)
  .field public static literal float32 PositiveInfinity = float32(0x7F800000)
  .field public static literal float32 NegativeInfinity = float32(0xFF800000)
  .field public static literal float32 NaN = float32(0xFFC00000)
  .field private initonly float32 m_value

  #define VALUE "float32"
  #include "Number.inc"

  #define VALUE "float32"
  #include "Floating.inc"
}

.class public sequential sealed System.Double extends System.ValueType
    implements System.IComparable, class System.IComparable`1<float64>,
        class System.IEquatable`1<float64>, System.IFormattable
{
  .field public static literal float64 MinValue = float64(-1.7976931348623157e308)
  .field public static literal float64 MaxValue = float64(1.7976931348623157e308)
  .field public static literal float64 Epsilon = float64(5.0e-324)
  .field public static literal float64 PositiveInfinity = float64(0x7FF0000000000000)
  .field public static literal float64 NegativeInfinity = float64(0xFFF0000000000000)
  .field public static literal float64 NaN = float64(0xFFF8000000000000)
  .field private initonly float64 m_value

  #define VALUE "float64"
  #include "Number.inc"

  #define VALUE "float64"
  #include "Floating.inc"
}
