// Changed copies and parts of a string.

.typedef System.Collections.Generic.IEnumerable`1 as IEnumerable`1
.typedef System.Collections.IEnumerable as IEnumerable
.typedef System.Runtime.CompilerServices.Unsafe as Unsafe

.class public sealed System.StringSplitOptions extends System.Enum
{
  .custom instance void System.FlagsAttribute::.ctor()
  .field public specialname rtspecialname int32 value__
  .field public static literal valuetype System.StringSplitOptions None = int32(0)
  .field public static literal valuetype System.StringSplitOptions RemoveEmptyEntries = int32(1)
  .field public static literal valuetype System.StringSplitOptions TrimEntries = int32(2)
}

.class public sealed System.String
    implements System.IComparable, class System.IComparable`1<string>,
        class System.IEquatable`1<string>, class IEnumerable`1<char>, IEnumerable, System.ICloneable
{
  .method public instance string Substring(int32 startIndex)
  {
    ldarg.0  ldarg startIndex  ldarg.0  call instance int32 System.String::get_Length()
    ldarg startIndex  sub  call instance string System.String::Substring(int32, int32)
    ret
  }

  .method public instance string Substring(int32 startIndex, int32 length)
  {
    ldarg startIndex  conv.u8  ldarg length  conv.u8  add  ldarg.0
    call instance int32 System.String::get_Length()
    conv.u8  ble.un AtMostLength
    ldarg.0  ldarg startIndex  ldarg length
    call instance void System.String::ThrowBadSubstring(int32, int32)
  AtMostLength:
    ldarg length  ldarg.0  call instance int32 System.String::get_Length()
    beq IsLength
    ldarg.0  ldflda char System.String::_firstChar
    ldarg startIndex  call !!0& Unsafe::Add<char>(!!0&, int32)
    ldarg length  call string System.String::Copy(char&, int32)
    ret
  IsLength:
    ldarg.0  ret
  }

  .method private instance void ThrowBadSubstring(int32 startIndex, int32 length) noinlining
  {
    ldarg startIndex  ldstr "startIndex"  call void System.Require::NotNegative(int32, string)
    ldarg startIndex  ldarg.0  call instance int32 System.String::get_Length()
    ble Valid
    ldstr "startIndex"  ldstr "startIndex cannot be larger than length of string."
    call void System.Require::ThrowOutOfRange(string, string)
  Valid:
    ldarg length  ldstr "length"  call void System.Require::NotNegative(int32, string)
    ldstr "length"  ldstr "Index and length must refer to a location within the string."
    call void System.Require::ThrowOutOfRange(string, string)
    ret
  }

  .method public instance string Insert(int32 startIndex, string 'value')
  {
    .locals init (valuetype System.ReadOnlySpan`1<char> span,
        valuetype System.ReadOnlySpan`1<char> other)
    ldarg 'value'  ldstr "value"  call void System.Require::NotNull(object, string)
    ldarg startIndex  ldarg.0  call instance int32 System.String::get_Length()
    ble.un Valid
    ldarg startIndex  box uint32  ldarg.0  call instance int32 System.String::get_Length()
    box uint32  ldstr "startIndex"  call void System.Require::ThrowAbove(object, object, string)
  Valid:
    ldarg.0  call instance valuetype System.ReadOnlySpan`1<char> System.String::get_Span()
    stloc span
    ldloca span  ldc.i4.0  ldarg startIndex
    call instance valuetype System.ReadOnlySpan`1<!0> valuetype System.ReadOnlySpan`1<char>::Slice(
        int32, int32)
    ldarg 'value'  callvirt instance valuetype System.ReadOnlySpan`1<char> System.String::get_Span()
    ldarg.0  call instance valuetype System.ReadOnlySpan`1<char> System.String::get_Span()
    stloc other
    ldloca other  ldarg startIndex
    call instance valuetype System.ReadOnlySpan`1<!0> valuetype System.ReadOnlySpan`1<char>::Slice(
        int32)
    call string System.String::Concat(valuetype System.ReadOnlySpan`1<char>,
        valuetype System.ReadOnlySpan`1<char>, valuetype System.ReadOnlySpan`1<char>)
    ret
  }

  .method public instance string Remove(int32 startIndex)
  {
    ldarg startIndex  ldarg.0  call instance int32 System.String::get_Length()
    ble.un Valid
    ldstr "startIndex"  ldarg startIndex  ldc.i4.0  blt Invalid
    ldstr "startIndex cannot be larger than length of string."
    br Join
  Invalid:
    ldstr "StartIndex cannot be less than zero."
  Join:
    call void System.Require::ThrowOutOfRange(string, string)
  Valid:
    ldarg.0  ldc.i4.0  ldarg startIndex  call instance string System.String::Substring(int32, int32)
    ret
  }

  .method public instance string Remove(int32 startIndex, int32 count)
  {
    .locals init (valuetype System.ReadOnlySpan`1<char> span,
        valuetype System.ReadOnlySpan`1<char> other)
    ldarg startIndex  ldstr "startIndex"  call void System.Require::NotNegative(int32, string)
    ldarg count  ldstr "count"  call void System.Require::NotNegative(int32, string)
    ldarg count  ldarg.0  call instance int32 System.String::get_Length()
    ldarg startIndex  sub  ldstr "count"  call void System.Require::AtMost(int32, int32, string)
    ldarg.0  call instance valuetype System.ReadOnlySpan`1<char> System.String::get_Span()
    stloc span
    ldloca span  ldc.i4.0  ldarg startIndex
    call instance valuetype System.ReadOnlySpan`1<!0> valuetype System.ReadOnlySpan`1<char>::Slice(
        int32, int32)
    ldarg.0  call instance valuetype System.ReadOnlySpan`1<char> System.String::get_Span()
    stloc other
    ldloca other  ldarg startIndex  ldarg count  add
    call instance valuetype System.ReadOnlySpan`1<!0> valuetype System.ReadOnlySpan`1<char>::Slice(
        int32)
    call string System.String::Concat(valuetype System.ReadOnlySpan`1<char>,
        valuetype System.ReadOnlySpan`1<char>)
    ret
  }

  .method public instance string Replace(char oldChar, char newChar)
  {
    .locals init (string replaced, int32 i)
    ldarg.0  ldarg oldChar  call instance bool System.String::Contains(char)
    brtrue Otherwise
    ldarg.0  ret
  Otherwise:
    ldarg.0  call instance int32 System.String::get_Length()
    call string System.String::FastAllocateString(int32)
    stloc replaced
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldloc replaced  ldflda char System.String::_firstChar
    ldloc i  call !!0& Unsafe::Add<char>(!!0&, int32)
    ldarg.0  ldloc i  call instance char System.String::get_Chars(int32)
    ldarg oldChar  beq IsOldChar
    ldarg.0  ldloc i  call instance char System.String::get_Chars(int32)
    br Join
  IsOldChar:
    ldarg newChar
  Join:
    stind.i2
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg.0  call instance int32 System.String::get_Length()
    blt Loop
    ldloc replaced  ret
  }

  .method public instance string Replace(string oldValue, string newValue)
  {
    ldarg oldValue  ldstr "oldValue"
    call void System.ArgumentException::ThrowIfNullOrEmpty(string, string)
    ldarg newValue  ldarg.0  ldarg oldValue  ldc.i4.0 /* None */
    call instance string[] System.String::Split(string, valuetype System.StringSplitOptions)
    call string System.String::Join(string, string[])
    ret
  }

  .method public instance string PadLeft(int32 totalWidth)
  {
    ldarg.0  ldarg totalWidth  ldc.i4 32 /* ' ' */
    call instance string System.String::PadLeft(int32, char)
    ret
  }

  .method public instance string PadLeft(int32 totalWidth, char paddingChar)
  {
    ldarg.0  ldarg totalWidth  ldarg paddingChar
    call instance string System.String::Padding(int32, char)
    ldarg.0  call string System.String::Concat(string, string)
    ret
  }

  .method public instance string PadRight(int32 totalWidth)
  {
    ldarg.0  ldarg totalWidth  ldc.i4 32 /* ' ' */
    call instance string System.String::PadRight(int32, char)
    ret
  }

  .method public instance string PadRight(int32 totalWidth, char paddingChar)
  {
    ldarg.0  ldarg.0  ldarg totalWidth  ldarg paddingChar
    call instance string System.String::Padding(int32, char)
    call string System.String::Concat(string, string)
    ret
  }

  .method private instance string Padding(int32 totalWidth, char filler)
  {
    ldarg totalWidth  ldstr "totalWidth"  call void System.Require::NotNegative(int32, string)
    ldarg filler  ldarg totalWidth  ldarg.0  call instance int32 System.String::get_Length()
    sub  ldc.i4.0  call int32 System.Math::Max(int32, int32)
    newobj instance void System.String::.ctor(char, int32)
    ret
  }

  .method public instance string ToUpper()
  {
    ldarg.0  call instance string System.String::ToUpperInvariant()
    ret
  }

  .method public instance string ToLower()
  {
    ldarg.0  call instance string System.String::ToLowerInvariant()
    ret
  }

  .method public instance string ToUpperInvariant()
  {
    ldarg.0  ldc.i4.1  call instance string System.String::WithCase(bool)
    ret
  }

  .method public instance string ToLowerInvariant()
  {
    ldarg.0  ldc.i4.0  call instance string System.String::WithCase(bool)
    ret
  }

  .method private instance string WithCase(bool upper)
  {
    ldarg.0  ldflda char System.String::_firstChar
    ldarg.0  call instance int32 System.String::get_Length()
    call string System.String::Copy(char&, int32)
    dup  ldflda char System.String::_firstChar
    ldarg.0  call instance int32 System.String::get_Length()
    ldarg upper  call void System.String::ChangeCase(char&, int32, bool)
    ret
  }

  .method private static pinvokeimpl("kiln:leaf" as "kiln_utf16_change_case")
      void ChangeCase(char& chars, int32 length, bool toUpper) {}

  .method public instance string Trim()
  {
    ldarg.0  call instance string System.String::TrimStart()
    callvirt instance string System.String::TrimEnd()
    ret
  }

  .method public instance string Trim(char trimChar)
  {
    ldarg.0  ldarg trimChar  call instance string System.String::TrimStart(char)
    ldarg trimChar  callvirt instance string System.String::TrimEnd(char)
    ret
  }

  .method public instance string Trim(char[] trimChars)
  {
    ldarg.0  ldarg trimChars  call instance string System.String::TrimStart(char[])
    ldarg trimChars  callvirt instance string System.String::TrimEnd(char[])
    ret
  }

  .method public instance string TrimStart()
  {
    .locals init (valuetype System.ReadOnlySpan`1<char> span)
    ldarg.0  ldarg.0  ldloca span  initobj valuetype System.ReadOnlySpan`1<char>
    ldloc span  call instance int32 System.String::Leading(valuetype System.ReadOnlySpan`1<char>)
    call instance string System.String::Substring(int32)
    ret
  }

  .method public instance string TrimStart(char trimChar)
  {
    ldarg.0  ldarg.0  ldarga trimChar
    newobj instance void valuetype System.ReadOnlySpan`1<char>::.ctor(!0&)
    call instance int32 System.String::Leading(valuetype System.ReadOnlySpan`1<char>)
    call instance string System.String::Substring(int32)
    ret
  }

  .method public instance string TrimStart(char[] trimChars)
  {
    ldarg.0  ldarg.0  ldarg trimChars
    call valuetype System.ReadOnlySpan`1<!0> valuetype System.ReadOnlySpan`1<char>::op_Implicit(
        !0[])
    call instance int32 System.String::Leading(valuetype System.ReadOnlySpan`1<char>)
    call instance string System.String::Substring(int32)
    ret
  }

  .method public instance string TrimEnd()
  {
    .locals init (valuetype System.ReadOnlySpan`1<char> span)
    ldarg.0  ldc.i4.0  ldarg.0  ldloca span  initobj valuetype System.ReadOnlySpan`1<char>
    ldloc span
    call instance int32 System.String::BeforeTrailing(valuetype System.ReadOnlySpan`1<char>)
    call instance string System.String::Substring(int32, int32)
    ret
  }

  .method public instance string TrimEnd(char trimChar)
  {
    ldarg.0  ldc.i4.0  ldarg.0  ldarga trimChar
    newobj instance void valuetype System.ReadOnlySpan`1<char>::.ctor(!0&)
    call instance int32 System.String::BeforeTrailing(valuetype System.ReadOnlySpan`1<char>)
    call instance string System.String::Substring(int32, int32)
    ret
  }

  .method public instance string TrimEnd(char[] trimChars)
  {
    ldarg.0  ldc.i4.0  ldarg.0  ldarg trimChars
    call valuetype System.ReadOnlySpan`1<!0> valuetype System.ReadOnlySpan`1<char>::op_Implicit(
        !0[])
    call instance int32 System.String::BeforeTrailing(valuetype System.ReadOnlySpan`1<char>)
    call instance string System.String::Substring(int32, int32)
    ret
  }

  .method private instance int32 Leading(valuetype System.ReadOnlySpan`1<char> set)
  {
    .locals init (int32 count)
    ldc.i4.0  stloc count
    br Test
  Loop:
    ldloc count  ldc.i4.1  add  stloc count
  Test:
    ldloc count  ldarg.0  call instance int32 System.String::get_Length()
    bge AtLeastLength
    ldarg.0  ldloc count  call instance char System.String::get_Chars(int32)
    ldarg set  call bool System.String::IsInSet(char, valuetype System.ReadOnlySpan`1<char>)
    brtrue Loop
  AtLeastLength:
    ldloc count  ret
  }

  .method private instance int32 BeforeTrailing(valuetype System.ReadOnlySpan`1<char> set)
  {
    .locals init (int32 count)
    ldarg.0  call instance int32 System.String::get_Length()
    stloc count
    br Test
  Loop:
    ldloc count  ldc.i4.1  sub  stloc count
  Test:
    ldloc count  ldc.i4.0  ble AtMostZero
    ldarg.0  ldloc count  ldc.i4.1  sub  call instance char System.String::get_Chars(int32)
    ldarg set  call bool System.String::IsInSet(char, valuetype System.ReadOnlySpan`1<char>)
    brtrue Loop
  AtMostZero:
    ldloc count  ret
  }

  // An empty set stands for white space.
  .method private static bool IsInSet(char c, valuetype System.ReadOnlySpan`1<char> set)
  {
    ldarga set  call instance bool valuetype System.ReadOnlySpan`1<char>::get_IsEmpty()
    brtrue IsEmpty
    ldarg set  ldarg c
    call bool System.MemoryExtensions::Contains<char>(valuetype System.ReadOnlySpan`1<!!0>, !!0)
    ret
  IsEmpty:
    ldarg c  call bool System.Char::IsWhiteSpace(char)
    ret
  }

  .method public instance string[] Split(char separator,
      valuetype System.StringSplitOptions options)
  {
    ldarg.0  ldarg separator  ldc.i4 2147483647 /* MaxValue */  ldarg options
    call instance string[] System.String::Split(char, int32, valuetype System.StringSplitOptions)
    ret
  }

  .method public instance string[] Split(char separator, int32 count,
      valuetype System.StringSplitOptions options)
  {
    ldarg.0  ldarga separator
    newobj instance void valuetype System.ReadOnlySpan`1<char>::.ctor(!0&)
    ldnull  ldarg count  ldarg options
    call instance string[] System.String::Split(valuetype System.ReadOnlySpan`1<char>, string,
        int32, valuetype System.StringSplitOptions)
    ret
  }

  .method public instance string[] Split(char[] separator)
  {
    ldarg.0  ldarg separator  ldc.i4.0 /* None */
    call instance string[] System.String::Split(char[], valuetype System.StringSplitOptions)
    ret
  }

  .method public instance string[] Split(char[] separator,
      valuetype System.StringSplitOptions options)
  {
    ldarg.0  ldarg separator
    call valuetype System.ReadOnlySpan`1<!0> valuetype System.ReadOnlySpan`1<char>::op_Implicit(
        !0[])
    ldnull  ldc.i4 2147483647 /* MaxValue */  ldarg options
    call instance string[] System.String::Split(valuetype System.ReadOnlySpan`1<char>, string,
        int32, valuetype System.StringSplitOptions)
    ret
  }

  .method public instance string[] Split(valuetype System.ReadOnlySpan`1<char> separator)
  {
    ldarg.0  ldarg separator  ldnull  ldc.i4 2147483647 /* MaxValue */
    ldc.i4.0 /* None */
    call instance string[] System.String::Split(valuetype System.ReadOnlySpan`1<char>, string,
        int32, valuetype System.StringSplitOptions)
    ret
  }

  .method public instance string[] Split(string separator,
      valuetype System.StringSplitOptions options)
  {
    ldarg.0  ldarg separator  ldc.i4 2147483647 /* MaxValue */  ldarg options
    call instance string[] System.String::Split(string, int32, valuetype System.StringSplitOptions)
    ret
  }

  .method public instance string[] Split(string separator, int32 count,
      valuetype System.StringSplitOptions options)
  {
    .locals init (valuetype System.ReadOnlySpan`1<char> span)
    ldarg.0  ldloca span  initobj valuetype System.ReadOnlySpan`1<char>
    ldloc span  ldarg separator  dup  brtrue HasSeparator
    pop
    ldstr ""
  HasSeparator:
    ldarg count  ldarg options
    call instance string[] System.String::Split(valuetype System.ReadOnlySpan`1<char>, string,
        int32, valuetype System.StringSplitOptions)
    ret
  }

  // Splits at `word`, or without one at the characters of `set`.
  .method private instance string[] Split(valuetype System.ReadOnlySpan`1<char> set, string word,
      int32 limit, valuetype System.StringSplitOptions options)
  {
    .locals init (string[] parts, int32 count, int32 start, int32 end, string part)
    ldarg limit  ldstr "count"  call void System.Require::NotNegative(int32, string)
    ldarg options  ldc.i4.3 /* RemoveEmptyEntries, TrimEntries */  ble.un KnownOptions
    ldstr "Value of flags is invalid."
    ldstr "options"  newobj instance void System.ArgumentException::.ctor(string, string)
    throw
  KnownOptions:
    ldc.i4.4  newarr string  stloc parts
    ldc.i4.0  stloc count
    ldc.i4.0  stloc start
    br Test
  Loop:
    ldarg.0  ldarg set  ldarg word  ldloc start
    call instance int32 System.String::FindSeparator(valuetype System.ReadOnlySpan`1<char>, string,
        int32)
    stloc end
    ldarg.0  ldloc start  ldloc end  ldarg options
    call instance string System.String::Part(int32, int32, valuetype System.StringSplitOptions)
    stloc part
    ldloc part  brtrue HasPart
    ldarg limit  ldc.i4.1  bne.un Next2
  HasPart:
    // The last part takes all that is left.
    ldloc count  ldarg limit  ldc.i4.1  sub  bne.un Next
    ldarg.0  ldloc start  ldarg.0  call instance int32 System.String::get_Length()
    dup  stloc end
    ldarg options
    call instance string System.String::Part(int32, int32, valuetype System.StringSplitOptions)
    stloc part
  Next:
    ldloc count  ldloc parts  ldlen  conv.i4  bne.un NotLength
    ldloca parts  ldc.i4.2  ldloc count  mul  call void System.Array::Resize<string>(!!0[]&, int32)
  NotLength:
    ldloc part  brfalse Next2
    ldloc parts  ldloc count  dup  ldc.i4.1  add  stloc count
    ldloc part  stelem.ref
  Next2:
    ldloc end  ldarg word  call bool System.String::IsNullOrEmpty(string)
    brtrue IsNullOrEmpty
    ldarg word  callvirt instance int32 System.String::get_Length()
    br Join
  IsNullOrEmpty:
    ldc.i4.1
  Join:
    add  stloc start
  Test:
    ldloc start  ldarg.0  call instance int32 System.String::get_Length()
    bgt AboveLength
    ldloc count  ldarg limit  blt Loop
  AboveLength:
    ldloca parts  ldloc count  call void System.Array::Resize<string>(!!0[]&, int32)
    ldloc parts  ret
  }

  .method private instance int32 FindSeparator(valuetype System.ReadOnlySpan`1<char> set,
      string word, int32 position)
  {
    .locals init (int32 found)
    ldarg word  brfalse NoWord
    ldarg word  callvirt instance int32 System.String::get_Length()
    brfalse NoLength
    ldarg.0  ldarg word  ldarg position  call instance int32 System.String::IndexOf(string, int32)
    br Join
  NoLength:
    ldc.i4.m1
  Join:
    stloc found
    ldloc found  ldc.i4.0  blt Negative
    ldloc found  ret
  Negative:
    ldarg.0  call instance int32 System.String::get_Length()
    ret
  Loop:
    ldarg position  ldc.i4.1  add  starg position
  NoWord:
    ldarg position  ldarg.0  call instance int32 System.String::get_Length()
    bge AtLeastLength
    ldarg.0  ldarg position  call instance char System.String::get_Chars(int32)
    ldarg set  call bool System.String::IsInSet(char, valuetype System.ReadOnlySpan`1<char>)
    brfalse Loop
  AtLeastLength:
    ldarg position  ret
  }

  // Null if the options leave it out.
  .method private instance string Part(int32 start, int32 end,
      valuetype System.StringSplitOptions options)
  {
    .locals init (string part)
    ldarg.0  ldarg start  ldarg end  ldarg start  sub
    call instance string System.String::Substring(int32, int32)
    stloc part
    ldarg options  ldc.i4.2 /* TrimEntries */  and  brfalse Next
    ldloc part  callvirt instance string System.String::Trim()
    stloc part
  Next:
    ldloc part  callvirt instance int32 System.String::get_Length()
    brtrue HasLength
    ldarg options  ldc.i4.1 /* RemoveEmptyEntries */  and  brtrue Done
  HasLength:
    ldloc part  ret
  Done:
    ldnull  ret
  }
}
