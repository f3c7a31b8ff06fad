// Comparing and searching. As under .NET's invariant globalization, every comparison is ordinal.

.typedef System.Collections.Generic.IEnumerable`1 as IEnumerable`1
.typedef System.Collections.IEnumerable as IEnumerable
.typedef System.Runtime.CompilerServices.Unsafe as Unsafe

.class public sealed System.StringComparison extends System.Enum
{
  .field public specialname rtspecialname int32 value__
  .field public static literal valuetype System.StringComparison CurrentCulture = int32(0)
  .field public static literal valuetype System.StringComparison CurrentCultureIgnoreCase = int32(1)
  .field public static literal valuetype System.StringComparison InvariantCulture = int32(2)
  .field public static literal valuetype System.StringComparison InvariantCultureIgnoreCase = int32(
      3)
  .field public static literal valuetype System.StringComparison Ordinal = int32(4)
  .field public static literal valuetype System.StringComparison OrdinalIgnoreCase = int32(5)
}

.class public sealed System.String
    implements System.IComparable, class System.IComparable`1<string>,
        class System.IEquatable`1<string>, class IEnumerable`1<char>, IEnumerable, System.ICloneable
{
  .method public static bool Equals(string a, string b)
  {
    ldarg a  ldarg b  beq Yes
    ldarg a  brfalse No
    ldarg b  brfalse No
    ldarg a  callvirt instance int32 System.String::get_Length()
    ldarg b  callvirt instance int32 System.String::get_Length()
    bne.un No
    ldarg a  ldflda char System.String::_firstChar
    call !!1& Unsafe::As<char, uint8>(!!0&)
    ldarg b  ldflda char System.String::_firstChar
    call !!1& Unsafe::As<char, uint8>(!!0&)
    ldarg a  callvirt instance int32 System.String::get_Length()
    ldc.i4.2  mul  conv.u  call int32 System.Buffer::Compare(uint8&, uint8&, native uint)
    ldc.i4.0  ceq  ret
  No:
    ldc.i4.0  ret
  Yes:
    ldc.i4.1  ret
  }

  .method public static bool Equals(string a, string b,
      valuetype System.StringComparison comparisonType)
  {
    ldarg a  ldarg comparisonType
    call string System.String::Fold(string, valuetype System.StringComparison)
    ldarg b  ldarg comparisonType
    call string System.String::Fold(string, valuetype System.StringComparison)
    call bool System.String::Equals(string, string)
    ret
  }

  .method public final newslot virtual instance bool Equals(string 'value')
  {
    ldarg.0  ldarg 'value'  call bool System.String::Equals(string, string)
    ret
  }

  .method public instance bool Equals(string 'value',
      valuetype System.StringComparison comparisonType)
  {
    ldarg.0  ldarg 'value'  ldarg comparisonType
    call bool System.String::Equals(string, string, valuetype System.StringComparison)
    ret
  }

  .method public virtual instance bool Equals(object obj)
  {
    ldarg.0  ldarg obj  isinst string  call bool System.String::Equals(string, string)
    ret
  }

  .method public static bool op_Equality(string a, string b)
  {
    ldarg a  ldarg b  call bool System.String::Equals(string, string)
    ret
  }

  .method public static bool op_Inequality(string a, string b)
  {
    ldarg a  ldarg b  call bool System.String::Equals(string, string)
    ldc.i4.0  ceq  ret
  }

  // FNV-1a.
  .method public virtual instance int32 GetHashCode()
  {
    .locals init (uint32 hash, int32 i)
    ldc.i4 0x811C9DC5  stloc hash
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldloc hash  ldarg.0  ldloc i  call instance char System.String::get_Chars(int32)
    xor  ldc.i4 0x1000193  mul  stloc hash
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg.0  call instance int32 System.String::get_Length()
    blt Loop
    ldloc hash  ret
  }

  .method public static int32 CompareOrdinal(string strA, string strB)
  {
    .locals init (int32 count, int32 order)
    ldarg strA  brtrue Otherwise
    ldarg strB  brfalse Done
    ldc.i4.m1  ret
  Done:
    ldc.i4.0  ret
  Otherwise:
    ldarg strB  brtrue Otherwise2
    ldc.i4.1  ret
  Otherwise2:
    // .NET compares characters in pairs, and so may take in the final NUL of the shorter string.
    ldarg strA  callvirt instance int32 System.String::get_Length()
    ldarg strB  callvirt instance int32 System.String::get_Length()
    call int32 System.Math::Min(int32, int32)
    ldc.i4.1  add  ldc.i4 -2  and  ldc.i4.1  call int32 System.Math::Max(int32, int32)
    stloc count
    ldarg strA  ldflda char System.String::_firstChar
    ldloc count  newobj instance void valuetype System.ReadOnlySpan`1<char>::.ctor(!0&, int32)
    ldarg strB  ldflda char System.String::_firstChar
    ldloc count  newobj instance void valuetype System.ReadOnlySpan`1<char>::.ctor(!0&, int32)
    call int32 System.MemoryExtensions::SequenceCompareTo<char>(
        valuetype System.ReadOnlySpan`1<!!0>, valuetype System.ReadOnlySpan`1<!!0>)
    stloc order
    ldloc order  brtrue HasOrder
    ldarg strA  callvirt instance int32 System.String::get_Length()
    ldarg strB  callvirt instance int32 System.String::get_Length()
    sub  ret
  HasOrder:
    ldloc order  ret
  }

  .method public static int32 Compare(string strA, string strB)
  {
    ldarg strA  brfalse Otherwise
    ldarg strB  brfalse Otherwise
    ldarg strA  callvirt instance valuetype System.ReadOnlySpan`1<char> System.String::get_Span()
    ldarg strB  callvirt instance valuetype System.ReadOnlySpan`1<char> System.String::get_Span()
    call int32 System.MemoryExtensions::SequenceCompareTo<char>(
        valuetype System.ReadOnlySpan`1<!!0>, valuetype System.ReadOnlySpan`1<!!0>)
    ret
  Otherwise:
    ldarg strA  ldarg strB  call int32 System.String::CompareOrdinal(string, string)
    ret
  }

  .method public static int32 Compare(string strA, string strB, bool ignoreCase)
  {
    ldarg strA  ldarg strB  ldarg ignoreCase  brtrue HasIgnoreCase
    ldc.i4.0 /* CurrentCulture */  br Done
  HasIgnoreCase:
    ldc.i4.1 /* CurrentCultureIgnoreCase */
  Done:
    call int32 System.String::Compare(string, string, valuetype System.StringComparison)
    ret
  }

  .method public static int32 Compare(string strA, string strB,
      valuetype System.StringComparison comparisonType)
  {
    ldarg comparisonType  ldc.i4.4 /* Ordinal */  beq IsOrdinal
    ldarg strA  ldarg comparisonType
    call string System.String::Fold(string, valuetype System.StringComparison)
    ldarg strB  ldarg comparisonType
    call string System.String::Fold(string, valuetype System.StringComparison)
    call int32 System.String::Compare(string, string)
    ret
  IsOrdinal:
    ldarg strA  ldarg strB  call int32 System.String::CompareOrdinal(string, string)
    ret
  }

  .method public final newslot virtual instance int32 CompareTo(string strB)
  {
    ldarg.0  ldarg strB  call int32 System.String::Compare(string, string)
    ret
  }

  .method public final newslot virtual instance int32 CompareTo(object 'value')
  {
    ldarg 'value'  brfalse Valid
    ldarg 'value'  isinst string  brtrue Valid
    ldstr "String"  call void System.Require::ThrowWrongType(string)
  Valid:
    ldarg.0  ldarg 'value'  isinst string  call int32 System.String::Compare(string, string)
    ret
  }

  .method public instance bool StartsWith(char 'value')
  {
    ldarg.0  call instance int32 System.String::get_Length()
    brfalse NoLength
    ldarg.0  ldfld char System.String::_firstChar
    ldarg 'value'  ceq  ret
  NoLength:
    ldc.i4.0  ret
  }

  .method public instance bool StartsWith(string 'value')
  {
    ldarg.0  call instance valuetype System.ReadOnlySpan`1<char> System.String::get_Span()
    ldarg 'value'  call valuetype System.ReadOnlySpan`1<char> System.String::Sought(string)
    call bool System.MemoryExtensions::StartsWith<char>(valuetype System.ReadOnlySpan`1<!!0>,
        valuetype System.ReadOnlySpan`1<!!0>)
    ret
  }

  .method public instance bool StartsWith(string 'value',
      valuetype System.StringComparison comparisonType)
  {
    ldarg 'value'  ldstr "value"  call void System.Require::NotNull(object, string)
    ldarg.0  ldarg comparisonType
    call string System.String::Fold(string, valuetype System.StringComparison)
    ldarg 'value'  ldarg comparisonType
    call string System.String::Fold(string, valuetype System.StringComparison)
    callvirt instance bool System.String::StartsWith(string)
    ret
  }

  .method public instance bool EndsWith(char 'value')
  {
    ldarg.0  call instance int32 System.String::get_Length()
    brfalse NoLength
    ldarg.0  ldarg.0  call instance int32 System.String::get_Length()
    ldc.i4.1  sub  call instance char System.String::get_Chars(int32)
    ldarg 'value'  ceq  ret
  NoLength:
    ldc.i4.0  ret
  }

  .method public instance bool EndsWith(string 'value')
  {
    ldarg.0  call instance valuetype System.ReadOnlySpan`1<char> System.String::get_Span()
    ldarg 'value'  call valuetype System.ReadOnlySpan`1<char> System.String::Sought(string)
    call bool System.MemoryExtensions::EndsWith<char>(valuetype System.ReadOnlySpan`1<!!0>,
        valuetype System.ReadOnlySpan`1<!!0>)
    ret
  }

  .method public instance bool EndsWith(string 'value',
      valuetype System.StringComparison comparisonType)
  {
    ldarg 'value'  ldstr "value"  call void System.Require::NotNull(object, string)
    ldarg.0  ldarg comparisonType
    call string System.String::Fold(string, valuetype System.StringComparison)
    ldarg 'value'  ldarg comparisonType
    call string System.String::Fold(string, valuetype System.StringComparison)
    callvirt instance bool System.String::EndsWith(string)
    ret
  }

  .method public instance bool Contains(char 'value')
  {
    ldarg.0  ldarg 'value'  call instance int32 System.String::IndexOf(char)
    ldc.i4.0  clt  ldc.i4.0  ceq  ret
  }

  .method public instance bool Contains(string 'value')
  {
    ldarg.0  ldarg 'value'  call instance int32 System.String::IndexOf(string)
    ldc.i4.0  clt  ldc.i4.0  ceq  ret
  }

  .method public instance bool Contains(string 'value',
      valuetype System.StringComparison comparisonType)
  {
    ldarg.0  ldarg 'value'  ldarg comparisonType
    call instance int32 System.String::IndexOf(string, valuetype System.StringComparison)
    ldc.i4.0  clt  ldc.i4.0  ceq  ret
  }

  .method public instance int32 IndexOf(char 'value')
  {
    ldarg.0  call instance valuetype System.ReadOnlySpan`1<char> System.String::get_Span()
    ldarg 'value'
    call int32 System.MemoryExtensions::IndexOf<char>(valuetype System.ReadOnlySpan`1<!!0>, !!0)
    ret
  }

  .method public instance int32 IndexOf(char 'value', int32 startIndex)
  {
    ldarg.0  ldarg 'value'  ldarg startIndex  ldarg.0
    call instance int32 System.String::get_Length()
    ldarg startIndex  sub  call instance int32 System.String::IndexOf(char, int32, int32)
    ret
  }

  .method public instance int32 IndexOf(char 'value', int32 startIndex, int32 count)
  {
    ldarg.0  ldarg startIndex  ldarg count
    call instance valuetype System.ReadOnlySpan`1<char> System.String::SearchRange(int32, int32)
    ldarg 'value'
    call int32 System.MemoryExtensions::IndexOf<char>(valuetype System.ReadOnlySpan`1<!!0>, !!0)
    ldarg startIndex  call int32 System.String::Shift(int32, int32)
    ret
  }

  .method public instance int32 IndexOf(string 'value')
  {
    ldarg.0  call instance valuetype System.ReadOnlySpan`1<char> System.String::get_Span()
    ldarg 'value'  call valuetype System.ReadOnlySpan`1<char> System.String::Sought(string)
    call int32 System.MemoryExtensions::IndexOf<char>(valuetype System.ReadOnlySpan`1<!!0>,
        valuetype System.ReadOnlySpan`1<!!0>)
    ret
  }

  .method public instance int32 IndexOf(string 'value', int32 startIndex)
  {
    ldarg.0  ldarg 'value'  ldarg startIndex  ldarg.0
    call instance int32 System.String::get_Length()
    ldarg startIndex  sub  call instance int32 System.String::IndexOf(string, int32, int32)
    ret
  }

  .method public instance int32 IndexOf(string 'value', int32 startIndex, int32 count)
  {
    ldarg 'value'  ldstr "value"  call void System.Require::NotNull(object, string)
    ldarg.0  ldarg startIndex  ldarg count
    call instance valuetype System.ReadOnlySpan`1<char> System.String::SearchRange(int32, int32)
    ldarg 'value'  call valuetype System.ReadOnlySpan`1<char> System.String::Sought(string)
    call int32 System.MemoryExtensions::IndexOf<char>(valuetype System.ReadOnlySpan`1<!!0>,
        valuetype System.ReadOnlySpan`1<!!0>)
    ldarg startIndex  call int32 System.String::Shift(int32, int32)
    ret
  }

  .method public instance int32 IndexOf(string 'value',
      valuetype System.StringComparison comparisonType)
  {
    ldarg.0  ldarg 'value'  ldc.i4.0  ldarg comparisonType
    call instance int32 System.String::IndexOf(string, int32, valuetype System.StringComparison)
    ret
  }

  .method public instance int32 IndexOf(string 'value', int32 startIndex,
      valuetype System.StringComparison comparisonType)
  {
    ldarg 'value'  ldstr "value"  call void System.Require::NotNull(object, string)
    ldarg.0  ldarg comparisonType
    call string System.String::Fold(string, valuetype System.StringComparison)
    ldarg 'value'  ldarg comparisonType
    call string System.String::Fold(string, valuetype System.StringComparison)
    ldarg startIndex  callvirt instance int32 System.String::IndexOf(string, int32)
    ret
  }

  .method public instance int32 IndexOfAny(char[] anyOf)
  {
    .locals init (int32 i)
    ldarg anyOf  ldstr "anyOf"  call void System.Require::NotNull(object, string)
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldarg anyOf  newobj instance void valuetype System.ReadOnlySpan`1<char>::.ctor(!0[])
    ldarg.0  ldloc i  call instance char System.String::get_Chars(int32)
    call bool System.MemoryExtensions::Contains<char>(valuetype System.ReadOnlySpan`1<!!0>, !!0)
    brfalse Otherwise
    ldloc i  ret
  Otherwise:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg.0  call instance int32 System.String::get_Length()
    blt Loop
    ldc.i4.m1  ret
  }

  .method public instance int32 LastIndexOf(char 'value')
  {
    ldarg.0  call instance valuetype System.ReadOnlySpan`1<char> System.String::get_Span()
    ldarg 'value'
    call int32 System.MemoryExtensions::LastIndexOf<char>(valuetype System.ReadOnlySpan`1<!!0>, !!0)
    ret
  }

  .method public instance int32 LastIndexOf(string 'value')
  {
    ldarg.0  call instance valuetype System.ReadOnlySpan`1<char> System.String::get_Span()
    ldarg 'value'  call valuetype System.ReadOnlySpan`1<char> System.String::Sought(string)
    call int32 System.MemoryExtensions::LastIndexOf<char>(valuetype System.ReadOnlySpan`1<!!0>,
        valuetype System.ReadOnlySpan`1<!!0>)
    ret
  }

  .method public instance int32 LastIndexOf(string 'value',
      valuetype System.StringComparison comparisonType)
  {
    ldarg 'value'  ldstr "value"  call void System.Require::NotNull(object, string)
    ldarg.0  ldarg comparisonType
    call string System.String::Fold(string, valuetype System.StringComparison)
    ldarg 'value'  ldarg comparisonType
    call string System.String::Fold(string, valuetype System.StringComparison)
    callvirt instance int32 System.String::LastIndexOf(string)
    ret
  }

  .method private static valuetype System.ReadOnlySpan`1<char> Sought(string 'value')
  {
    ldarg 'value'  ldstr "value"  call void System.Require::NotNull(object, string)
    ldarg 'value'  callvirt instance valuetype System.ReadOnlySpan`1<char> System.String::get_Span()
    ret
  }

  .method private instance valuetype System.ReadOnlySpan`1<char> SearchRange(int32 start,
      int32 count)
  {
    .locals init (valuetype System.ReadOnlySpan`1<char> result)
    ldarg start  ldarg count  ldarg.0  call instance int32 System.String::get_Length()
    call void System.Require::SearchRange(int32, int32, int32)
    ldarg.0  call instance valuetype System.ReadOnlySpan`1<char> System.String::get_Span()
    stloc result
    ldloca result  ldarg start  ldarg count
    call instance valuetype System.ReadOnlySpan`1<!0> valuetype System.ReadOnlySpan`1<char>::Slice(
        int32, int32)
    ret
  }

  .method private static int32 Shift(int32 found, int32 start)
  {
    ldarg found  ldc.i4.0  blt Negative
    ldarg found  ldarg start  add  ret
  Negative:
    ldarg found  ret
  }

  // The text as the comparison sees it. Changing case never changes a length.
  .method private static string Fold(string text, valuetype System.StringComparison comparison)
  {
    ldarg comparison  ldc.i4.5 /* OrdinalIgnoreCase */  ble.un Valid
    ldstr "The string comparison type passed in is currently not supported."
    ldstr "comparisonType"  newobj instance void System.ArgumentException::.ctor(string, string)
    throw
  Valid:
    ldarg text  brfalse NoText
    ldarg comparison  ldc.i4.1  and  brtrue Otherwise
  NoText:
    ldarg text  ret
  Otherwise:
    ldarg text  callvirt instance string System.String::ToUpperInvariant()
    ret
  }
}
