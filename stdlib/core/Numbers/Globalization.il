// What callers pass to formatting and parsing.

.typedef System.Globalization.CultureInfo as CultureInfo
.typedef System.Globalization.NumberStyles as NumberStyles

.class public sealed System.Globalization.NumberStyles extends System.Enum
{
  .custom instance void System.FlagsAttribute::.ctor()
  .field public specialname rtspecialname int32 value__
  .field public static literal valuetype NumberStyles None = int32(0)
  .field public static literal valuetype NumberStyles AllowLeadingWhite = int32(1)
  .field public static literal valuetype NumberStyles AllowTrailingWhite = int32(2)
  .field public static literal valuetype NumberStyles AllowLeadingSign = int32(4)
  .field public static literal valuetype NumberStyles AllowTrailingSign = int32(8)
  .field public static literal valuetype NumberStyles AllowParentheses = int32(16)
  .field public static literal valuetype NumberStyles AllowDecimalPoint = int32(32)
  .field public static literal valuetype NumberStyles AllowThousands = int32(64)
  .field public static literal valuetype NumberStyles AllowExponent = int32(128)
  .field public static literal valuetype NumberStyles AllowCurrencySymbol = int32(256)
  .field public static literal valuetype NumberStyles AllowHexSpecifier = int32(512)
  .field public static literal valuetype NumberStyles AllowBinarySpecifier = int32(1024)
  .field public static literal valuetype NumberStyles Integer = int32(7)
  .field public static literal valuetype NumberStyles HexNumber = int32(515)
  .field public static literal valuetype NumberStyles BinaryNumber = int32(1027)
  .field public static literal valuetype NumberStyles Number = int32(111)
  .field public static literal valuetype NumberStyles Float = int32(167)
  .field public static literal valuetype NumberStyles Currency = int32(383)
  .field public static literal valuetype NumberStyles Any = int32(511)
}

// There is one culture, so formatting and parsing need not ask their provider for it.
.class public beforefieldinit System.Globalization.CultureInfo
    implements System.IFormatProvider
{
  .field private static initonly class CultureInfo _invariantCulture

  .method private static specialname rtspecialname void .cctor()
  {
    newobj instance void CultureInfo::.ctor()
    stsfld class CultureInfo CultureInfo::_invariantCulture
    ret
  }

  .method private specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void System.Object::.ctor()
    ret
  }

  .method public static class CultureInfo get_InvariantCulture()
  {
    ldsfld class CultureInfo CultureInfo::_invariantCulture
    ret
  }

  .method public static class CultureInfo get_CurrentCulture()
  {
    call class CultureInfo CultureInfo::get_InvariantCulture()
    ret
  }

  .method public newslot virtual instance string get_Name()
  {
    ldstr ""  ret
  }

  .method public virtual instance string ToString()
  {
    ldarg.0  callvirt instance string CultureInfo::get_Name()
    ret
  }

  .method private final newslot virtual instance object IFormatProvider.GetFormat(
      class System.Type formatType)
  {
    .override method instance object System.IFormatProvider::GetFormat(class System.Type)
    ldnull  ret
  }
}
