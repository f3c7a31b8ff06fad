.typedef System.Globalization.UnicodeCategory as UnicodeCategory

.class public sequential sealed System.Char extends System.ValueType
    implements System.IComparable, class System.IComparable`1<char>,
        class System.IEquatable`1<char>, System.IFormattable
{
  .field public static literal char MinValue = char(0)
  .field public static literal char MaxValue = char(65535)
  .field private initonly char m_value

  .method public virtual instance string ToString()
  {
    ldarg.0  ldind.u2  ldc.i4.1  newobj instance void System.String::.ctor(char, int32)
    ret
  }

  .method public static string ToString(char c)
  {
    ldarg c  ldc.i4.1  newobj instance void System.String::.ctor(char, int32)
    ret
  }

  .method private final newslot virtual instance string IFormattable.ToString(string format,
      class System.IFormatProvider provider)
  {
    .override method instance string System.IFormattable::ToString(string,
        class System.IFormatProvider)
    ldarg.0  call instance string System.Char::ToString()
    ret
  }

  .method public virtual instance int32 GetHashCode()
  {
    ldarg.0  ldind.u2  ldarg.0  ldind.u2  ldc.i4 16  shl  or  ret
  }

  .method public virtual instance bool Equals(object obj)
  {
    ldarg obj  isinst char  brfalse NotChar
    ldarg.0  ldind.u2  ldarg obj  unbox.any char  ceq  ret
  NotChar:
    ldc.i4.0  ret
  }

  .method public final newslot virtual instance bool Equals(char obj)
  {
    ldarg.0  ldind.u2  ldarg obj  ceq  ret
  }

  .method public final newslot virtual instance int32 CompareTo(char 'value')
  {
    ldarg.0  ldind.u2  ldarg 'value'  sub  ret
  }

  .method public final newslot virtual instance int32 CompareTo(object 'value')
  {
    ldarg.0  ldind.u2  ldarg 'value'
    call int32 class System.Number`1<char>::CompareToObject(!0, object)
    ret
  }

  .method public static char Parse(string s)
  {
    ldarg s  ldstr "s"  call void System.Require::NotNull(object, string)
    ldarg s  callvirt instance int32 System.String::get_Length()
    ldc.i4.1  beq Valid
    ldstr "String must be exactly one character long."
    newobj instance void System.FormatException::.ctor(string)
    throw
  Valid:
    ldarg s  ldc.i4.0  callvirt instance char System.String::get_Chars(int32)
    ret
  }

  .method public static bool IsBetween(char c, char minInclusive, char maxInclusive)
  {
    ldarg c  ldarg minInclusive  sub  ldarg maxInclusive  ldarg minInclusive  sub  cgt.un
    ldc.i4.0  ceq  ret
  }

  .method public static bool IsAscii(char c)
  {
    ldarg c  ldc.i4 0x80  clt  ret
  }

  .method public static bool IsAsciiDigit(char c)
  {
    ldarg c  ldc.i4 48 /* '0' */  ldc.i4 57 /* '9' */
    call bool System.Char::IsBetween(char, char, char)
    ret
  }

  .method public static bool IsAsciiLetterLower(char c)
  {
    ldarg c  ldc.i4 97 /* 'a' */  ldc.i4 122 /* 'z' */
    call bool System.Char::IsBetween(char, char, char)
    ret
  }

  .method public static bool IsAsciiLetterUpper(char c)
  {
    ldarg c  ldc.i4 65 /* 'A' */  ldc.i4 90 /* 'Z' */
    call bool System.Char::IsBetween(char, char, char)
    ret
  }

  .method public static bool IsAsciiLetter(char c)
  {
    ldarg c  ldc.i4 0x20  or  conv.u2  call bool System.Char::IsAsciiLetterLower(char)
    ret
  }

  .method public static bool IsAsciiLetterOrDigit(char c)
  {
    ldarg c  call bool System.Char::IsAsciiLetter(char)
    brtrue IsAsciiLetter
    ldarg c  call bool System.Char::IsAsciiDigit(char)
    ret
  IsAsciiLetter:
    ldc.i4.1  ret
  }

  .method public static bool IsAsciiHexDigit(char c)
  {
    ldarg c  call bool System.Char::IsAsciiDigit(char)
    brtrue IsAsciiDigit
    ldarg c  ldc.i4 0x20  or  conv.u2  ldc.i4 97 /* 'a' */  ldc.i4 102 /* 'f' */
    call bool System.Char::IsBetween(char, char, char)
    ret
  IsAsciiDigit:
    ldc.i4.1  ret
  }

  .method public static bool IsDigit(char c)
  {
    ldarg c  call bool System.Char::IsAscii(char)
    brtrue IsAscii
    ldarg c  call valuetype UnicodeCategory System.Char::GetUnicodeCategory(char)
    ldc.i4.8 /* DecimalDigitNumber */  ceq  ret
  IsAscii:
    ldarg c  call bool System.Char::IsAsciiDigit(char)
    ret
  }

  .method public static bool IsLetter(char c)
  {
    ldarg c  call bool System.Char::IsAscii(char)
    brtrue IsAscii
    ldarg c  call valuetype UnicodeCategory System.Char::GetUnicodeCategory(char)
    ldc.i4.4 /* OtherLetter */  cgt  ldc.i4.0  ceq  ret
  IsAscii:
    ldarg c  call bool System.Char::IsAsciiLetter(char)
    ret
  }

  .method public static bool IsLetterOrDigit(char c)
  {
    ldarg c  call bool System.Char::IsLetter(char)
    brtrue IsLetter
    ldarg c  call bool System.Char::IsDigit(char)
    ret
  IsLetter:
    ldc.i4.1  ret
  }

  .method public static bool IsUpper(char c)
  {
    ldarg c  call bool System.Char::IsAscii(char)
    brtrue IsAscii
    ldarg c  call valuetype UnicodeCategory System.Char::GetUnicodeCategory(char)
    ldc.i4.0 /* UppercaseLetter */  ceq  ret
  IsAscii:
    ldarg c  call bool System.Char::IsAsciiLetterUpper(char)
    ret
  }

  .method public static bool IsLower(char c)
  {
    ldarg c  call bool System.Char::IsAscii(char)
    brtrue IsAscii
    ldarg c  call valuetype UnicodeCategory System.Char::GetUnicodeCategory(char)
    ldc.i4.1 /* LowercaseLetter */  ceq  ret
  IsAscii:
    ldarg c  call bool System.Char::IsAsciiLetterLower(char)
    ret
  }

  .method public static bool IsNumber(char c)
  {
    ldarg c  ldc.i4.8 /* DecimalDigitNumber */  ldc.i4 10 /* OtherNumber */
    call bool System.Char::IsIn(char, valuetype UnicodeCategory, valuetype UnicodeCategory)
    ret
  }

  .method public static bool IsSeparator(char c)
  {
    ldarg c  ldc.i4 11 /* SpaceSeparator */  ldc.i4 13 /* ParagraphSeparator */
    call bool System.Char::IsIn(char, valuetype UnicodeCategory, valuetype UnicodeCategory)
    ret
  }

  .method public static bool IsPunctuation(char c)
  {
    ldarg c  ldc.i4 18 /* ConnectorPunctuation */  ldc.i4 24 /* OtherPunctuation */
    call bool System.Char::IsIn(char, valuetype UnicodeCategory, valuetype UnicodeCategory)
    ret
  }

  .method public static bool IsSymbol(char c)
  {
    ldarg c  ldc.i4 25 /* MathSymbol */  ldc.i4 28 /* OtherSymbol */
    call bool System.Char::IsIn(char, valuetype UnicodeCategory, valuetype UnicodeCategory)
    ret
  }

  .method public static bool IsControl(char c)
  {
    ldarg c  ldc.i4 32 /* ' ' */  blt Yes
    ldarg c  ldc.i4 0x7F  ldc.i4 0x9F  call bool System.Char::IsBetween(char, char, char)
    ret
  Yes:
    ldc.i4.1  ret
  }

  .method public static bool IsWhiteSpace(char c)
  {
    ldarg c  call bool System.Char::IsAscii(char)
    brtrue IsAscii
    ldarg c  ldc.i4 0x85  beq Yes
    ldarg c  call bool System.Char::IsSeparator(char)
    ret
  Yes:
    ldc.i4.1  ret
  IsAscii:
    ldarg c  ldc.i4 32 /* ' ' */  beq Yes2
    ldarg c  ldc.i4 9 /* '\t' */  ldc.i4 13 /* '\r' */
    call bool System.Char::IsBetween(char, char, char)
    ret
  Yes2:
    ldc.i4.1  ret
  }

  .method public static bool IsSurrogate(char c)
  {
    ldarg c  ldc.i4 0xF800  and  ldc.i4 0xD800  ceq  ret
  }

  .method public static bool IsHighSurrogate(char c)
  {
    ldarg c  ldc.i4 0xFC00  and  ldc.i4 0xD800  ceq  ret
  }

  .method public static bool IsLowSurrogate(char c)
  {
    ldarg c  ldc.i4 0xFC00  and  ldc.i4 0xDC00  ceq  ret
  }

  .method public static char ToUpper(char c)
  {
    ldarg c  call char System.Char::ToUpperInvariant(char)
    ret
  }

  .method public static char ToLower(char c)
  {
    ldarg c  call char System.Char::ToLowerInvariant(char)
    ret
  }

  .method public static char ToUpperInvariant(char c)
  {
    ldarg c  call bool System.Char::IsAsciiLetterLower(char)
    brtrue IsAsciiLetterLower
    ldarg c  call bool System.Char::IsAscii(char)
    brtrue IsAscii
    ldarg c  ldc.i4.1  call int32 System.Char::ChangeCase(int32, bool)
    conv.u2  ret
  IsAscii:
    ldarg c  ret
  IsAsciiLetterLower:
    ldarg c  ldc.i4 0x20  sub  conv.u2  ret
  }

  .method public static char ToLowerInvariant(char c)
  {
    ldarg c  call bool System.Char::IsAsciiLetterUpper(char)
    brtrue IsAsciiLetterUpper
    ldarg c  call bool System.Char::IsAscii(char)
    brtrue IsAscii
    ldarg c  ldc.i4.0  call int32 System.Char::ChangeCase(int32, bool)
    conv.u2  ret
  IsAscii:
    ldarg c  ret
  IsAsciiLetterUpper:
    ldarg c  ldc.i4 0x20  add  conv.u2  ret
  }

  .method private static bool IsIn(char c, valuetype UnicodeCategory first,
      valuetype UnicodeCategory last)
  {
    ldarg c  call valuetype UnicodeCategory System.Char::GetUnicodeCategory(char)
    ldarg first  sub  ldarg last  ldarg first  sub  cgt.un  ldc.i4.0  ceq  ret
  }

  .method public static valuetype UnicodeCategory GetUnicodeCategory(char c)
  {
    ldarg c  call int32 System.Char::Category(int32)
    ret
  }

  .method private static pinvokeimpl("kiln:pure" as "kiln_unicode_category")
      int32 Category(int32 unit) {}

  .method private static pinvokeimpl("kiln:pure" as "kiln_unicode_change_case")
      int32 ChangeCase(int32 codePoint, bool toUpper) {}
}

.class public sealed System.Globalization.UnicodeCategory extends System.Enum
{
  .field public specialname rtspecialname int32 value__
  .field public static literal valuetype UnicodeCategory UppercaseLetter = int32(0)
  .field public static literal valuetype UnicodeCategory LowercaseLetter = int32(1)
  .field public static literal valuetype UnicodeCategory TitlecaseLetter = int32(2)
  .field public static literal valuetype UnicodeCategory ModifierLetter = int32(3)
  .field public static literal valuetype UnicodeCategory OtherLetter = int32(4)
  .field public static literal valuetype UnicodeCategory NonSpacingMark = int32(5)
  .field public static literal valuetype UnicodeCategory SpacingCombiningMark = int32(6)
  .field public static literal valuetype UnicodeCategory EnclosingMark = int32(7)
  .field public static literal valuetype UnicodeCategory DecimalDigitNumber = int32(8)
  .field public static literal valuetype UnicodeCategory LetterNumber = int32(9)
  .field public static literal valuetype UnicodeCategory OtherNumber = int32(10)
  .field public static literal valuetype UnicodeCategory SpaceSeparator = int32(11)
  .field public static literal valuetype UnicodeCategory LineSeparator = int32(12)
  .field public static literal valuetype UnicodeCategory ParagraphSeparator = int32(13)
  .field public static literal valuetype UnicodeCategory Control = int32(14)
  .field public static literal valuetype UnicodeCategory Format = int32(15)
  .field public static literal valuetype UnicodeCategory Surrogate = int32(16)
  .field public static literal valuetype UnicodeCategory PrivateUse = int32(17)
  .field public static literal valuetype UnicodeCategory ConnectorPunctuation = int32(18)
  .field public static literal valuetype UnicodeCategory DashPunctuation = int32(19)
  .field public static literal valuetype UnicodeCategory OpenPunctuation = int32(20)
  .field public static literal valuetype UnicodeCategory ClosePunctuation = int32(21)
  .field public static literal valuetype UnicodeCategory InitialQuotePunctuation = int32(22)
  .field public static literal valuetype UnicodeCategory FinalQuotePunctuation = int32(23)
  .field public static literal valuetype UnicodeCategory OtherPunctuation = int32(24)
  .field public static literal valuetype UnicodeCategory MathSymbol = int32(25)
  .field public static literal valuetype UnicodeCategory CurrencySymbol = int32(26)
  .field public static literal valuetype UnicodeCategory ModifierSymbol = int32(27)
  .field public static literal valuetype UnicodeCategory OtherSymbol = int32(28)
  .field public static literal valuetype UnicodeCategory OtherNotAssigned = int32(29)
}
