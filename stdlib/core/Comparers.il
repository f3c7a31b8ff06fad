// Default equality, order and hashing of values of any type.

.typedef System.Collections.Generic.Comparer`1 as Comparer`1
.typedef System.Collections.Generic.ComparisonComparer`1 as ComparisonComparer`1
.typedef System.Collections.Generic.DefaultEqualityComparer`1 as DefaultEqualityComparer`1
.typedef System.Collections.Generic.EqualityComparer`1 as EqualityComparer`1
.typedef System.Collections.Generic.IComparer`1 as IComparer`1
.typedef System.Collections.Generic.IEqualityComparer`1 as IEqualityComparer`1

.class public abstract beforefieldinit System.Collections.Generic.EqualityComparer`1<T>
    implements class IEqualityComparer`1<!T>
{
  .field private static initonly class EqualityComparer`1<!T> _default

  .method family specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void System.Object::.ctor()
    ret
  }

  .method private static specialname rtspecialname void .cctor()
  {
    newobj instance void class DefaultEqualityComparer`1<!T>::.ctor()
    stsfld class EqualityComparer`1<!0> class EqualityComparer`1<!T>::_default
    ret
  }

  .method public static class EqualityComparer`1<!T> get_Default()
  {
    ldsfld class EqualityComparer`1<!0> class EqualityComparer`1<!T>::_default
    ret
  }

  .method public newslot abstract virtual instance bool Equals(!T x, !T y) {}
  .method public newslot abstract virtual instance int32 GetHashCode(!T obj) {}
}

.class private sealed System.Collections.Generic.DefaultEqualityComparer`1<T>
    extends class EqualityComparer`1<!T>
{
  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void class EqualityComparer`1<!T>::.ctor()
    ret
  }

  .method public virtual instance bool Equals(!T x, !T y)
  {
    ldarg x  ldarg y  call bool System.Values::AreEqual<!T>(!!0, !!0)
    ret
  }

  .method public virtual instance int32 GetHashCode(!T obj)
  {
    ldarg obj  call int32 System.Values::Hash<!T>(!!0)
    ret
  }
}

.class public abstract beforefieldinit System.Collections.Generic.Comparer`1<T>
    implements class IComparer`1<!T>
{
  .field private static initonly class Comparer`1<!T> _default

  .method family specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void System.Object::.ctor()
    ret
  }

  .method private static specialname rtspecialname void .cctor()
  {
    ldnull  ldftn int32 System.Values::Compare<!T>(!!0, !!0)
    newobj instance void class System.Comparison`1<!T>::.ctor(object, native int)
    newobj instance void class ComparisonComparer`1<!T>::.ctor(class System.Comparison`1<!0>)
    stsfld class Comparer`1<!0> class Comparer`1<!T>::_default
    ret
  }

  .method public static class Comparer`1<!T> get_Default()
  {
    ldsfld class Comparer`1<!0> class Comparer`1<!T>::_default
    ret
  }

  .method public static class Comparer`1<!T> Create(class System.Comparison`1<!T> comparison)
  {
    ldarg comparison  ldstr "comparison"  call void System.Require::NotNull(object, string)
    ldarg comparison
    newobj instance void class ComparisonComparer`1<!T>::.ctor(class System.Comparison`1<!0>)
    ret
  }

  .method public newslot abstract virtual instance int32 Compare(!T x, !T y) {}
}

.class private sealed System.Collections.Generic.ComparisonComparer`1<T>
    extends class Comparer`1<!T>
{
  .field private class System.Comparison`1<!T> _comparison

  .method public specialname rtspecialname instance void .ctor(
      class System.Comparison`1<!T> comparison)
  {
    ldarg.0  ldarg comparison
    stfld class System.Comparison`1<!0> class ComparisonComparer`1<!T>::_comparison
    ldarg.0  call instance void class Comparer`1<!T>::.ctor()
    ret
  }

  .method public virtual instance int32 Compare(!T x, !T y)
  {
    ldarg.0  ldfld class System.Comparison`1<!0> class ComparisonComparer`1<!T>::_comparison
    ldarg x  ldarg y  callvirt instance int32 class System.Comparison`1<!T>::Invoke(!0, !0)
    ret
  }
}

.class private abstract sealed System.Values
{
  .method public static bool AreEqual<T>(!!T x, !!T y)
  {
    ldarg x  box !!T  brfalse Next
    ldarg y  box !!T  brtrue Otherwise
  Next:
    ldarg x  box !!T  brtrue No
    ldarg y  box !!T  ldnull  ceq  ret
  No:
    ldc.i4.0  ret
  Otherwise:
    ldarg x  box !!T  isinst class System.IEquatable`1<!!T>
    brtrue IsIEquatable
    ldarga x  ldarg y  box !!T  constrained. !!T
    callvirt instance bool System.Object::Equals(object)
    ret
  IsIEquatable:
    ldarg x  box !!T  castclass class System.IEquatable`1<!!T>
    ldarg y  callvirt instance bool class System.IEquatable`1<!!T>::Equals(!0)
    ret
  }

  .method public static int32 Compare<T>(!!T x, !!T y)
  {
    ldarg x  box !!T  brtrue Otherwise
    ldarg y  box !!T  brfalse Done
    ldc.i4.m1  ret
  Done:
    ldc.i4.0  ret
  Otherwise:
    ldarg y  box !!T  brtrue Otherwise2
    ldc.i4.1  ret
  Otherwise2:
    ldarg x  box !!T  isinst class System.IComparable`1<!!T>
    brfalse NotIComparable
    ldarg x  box !!T  castclass class System.IComparable`1<!!T>
    ldarg y  callvirt instance int32 class System.IComparable`1<!!T>::CompareTo(!0)
    ret
  NotIComparable:
    ldarg x  box !!T  isinst System.IComparable
    brfalse Invalid
    ldarg x  box !!T  castclass System.IComparable
    ldarg y  box !!T  callvirt instance int32 System.IComparable::CompareTo(object)
    ret
  Invalid:
    ldstr "At least one object must implement IComparable."
    newobj instance void System.ArgumentException::.ctor(string)
    throw
  }

  .method public static int32 Hash<T>(!!T item)
  {
    ldarg item  box !!T  brfalse NoItem
    ldarga item  constrained. !!T  callvirt instance int32 System.Object::GetHashCode()
    ret
  NoItem:
    ldc.i4.0  ret
  }

  // Null gives null.
  .method public static string Text<T>(!!T item)
  {
    ldarg item  box !!T  brfalse NoItem
    ldarga item  constrained. !!T  callvirt instance string System.Object::ToString()
    ret
  NoItem:
    ldnull  ret
  }

  .method public static string Text<T>(!!T item, string format)
  {
    ldarg item  box !!T  isinst System.IFormattable
    brtrue IsIFormattable
    ldarg item  call string System.Values::Text<!!T>(!!0)
    ret
  IsIFormattable:
    ldarg item  box !!T  castclass System.IFormattable
    ldarg format  ldnull
    callvirt instance string System.IFormattable::ToString(string, class System.IFormatProvider)
    ret
  }

  // In an interpolated string. A primitive goes by ToString(), which needs no formatting code.
  .method public static string HoleText<T>(!!T item)
  {
    ldtoken !!T
    call class System.Type System.Type::GetTypeFromHandle(valuetype System.RuntimeTypeHandle)
    call instance bool System.Type::get_IsPrimitive()
    brtrue IsPrimitive
    ldarg item  ldnull  call string System.Values::Text<!!T>(!!0, string)
    ret
  IsPrimitive:
    ldarg item  call string System.Values::Text<!!T>(!!0)
    ret
  }
}

.class public sequential sealed System.HashCode extends System.ValueType
{
  .field private int32 _hash

  .method public instance void Add<T>(!!T 'value')
  {
    ldarg.0  ldarg.0  ldfld int32 System.HashCode::_hash
    ldarg 'value'  call int32 System.Values::Hash<!!T>(!!0)
    call int32 System.HashCode::Mix(int32, int32)
    stfld int32 System.HashCode::_hash
    ret
  }

  .method public instance int32 ToHashCode()
  {
    ldarg.0  ldfld int32 System.HashCode::_hash
    ret
  }

  .method public static int32 Combine<T1>(!!T1 value1)
  {
    ldc.i4.0  ldarg value1  call int32 System.Values::Hash<!!T1>(!!0)
    call int32 System.HashCode::Mix(int32, int32)
    ret
  }

  .method public static int32 Combine<T1, T2>(!!T1 value1, !!T2 value2)
  {
    ldarg value1  call int32 System.HashCode::Combine<!!T1>(!!0)
    ldarg value2  call int32 System.Values::Hash<!!T2>(!!0)
    call int32 System.HashCode::Mix(int32, int32)
    ret
  }

  .method public static int32 Combine<T1, T2, T3>(!!T1 value1, !!T2 value2, !!T3 value3)
  {
    ldarg value1  ldarg value2  call int32 System.HashCode::Combine<!!T1, !!T2>(!!0, !!1)
    ldarg value3  call int32 System.Values::Hash<!!T3>(!!0)
    call int32 System.HashCode::Mix(int32, int32)
    ret
  }

  .method public static int32 Combine<T1, T2, T3, T4>(!!T1 value1, !!T2 value2, !!T3 value3,
      !!T4 value4)
  {
    ldarg value1  ldarg value2  ldarg value3
    call int32 System.HashCode::Combine<!!T1, !!T2, !!T3>(!!0, !!1, !!2)
    ldarg value4  call int32 System.Values::Hash<!!T4>(!!0)
    call int32 System.HashCode::Mix(int32, int32)
    ret
  }

  // Multiplying by the golden ratio carries each bit upwards, and the shift brings it down again.
  .method assembly static int32 Mix(int32 hash, int32 next)
  {
    ldarg hash  ldarg next  add  ldc.i4.1  add  ldc.i4 0x9E3779B1  mul
    dup  ldc.i4 15  shr.un  xor  ret
  }
}
