// The tuples of up to five items.

.class public sequential sealed System.ValueTuple`1<T1> extends System.ValueType
    implements System.IValueTuple, class System.IEquatable`1<valuetype System.ValueTuple`1<!T1>>,
        class System.IComparable`1<valuetype System.ValueTuple`1<!T1>>, System.IComparable
{
  .field public !T1 Item1

  .method public specialname rtspecialname instance void .ctor(!T1 item1)
  {
    ldarg.0  ldarg item1  stfld !0 valuetype System.ValueTuple`1<!T1>::Item1
    ret
  }

  .method private final newslot virtual instance object[] IValueTuple.get_Items()
  {
    .override method instance object[] System.IValueTuple::get_Items()
    ldc.i4.1  newarr object  dup  ldc.i4.0  ldarg.0
    ldfld !0 valuetype System.ValueTuple`1<!T1>::Item1
    box !T1  stelem.ref
    ret
  }

  .method public final newslot virtual instance bool Equals(
      valuetype System.ValueTuple`1<!T1> other)
  {
    ldarg.0  ldobj valuetype System.ValueTuple`1<!T1>
    box valuetype System.ValueTuple`1<!T1>
    ldarg other  box valuetype System.ValueTuple`1<!T1>
    call bool System.Tuples::AreEqual(class System.IValueTuple, object)
    ret
  }

  .method public final newslot virtual instance int32 CompareTo(
      valuetype System.ValueTuple`1<!T1> other)
  {
    ldarg.0  ldobj valuetype System.ValueTuple`1<!T1>
    box valuetype System.ValueTuple`1<!T1>
    ldarg other  box valuetype System.ValueTuple`1<!T1>
    call int32 System.Tuples::Compare(class System.IValueTuple, class System.IValueTuple)
    ret
  }

  .method public virtual instance bool Equals(object obj)
  {
    ldarg.0  ldobj valuetype System.ValueTuple`1<!T1>
    box valuetype System.ValueTuple`1<!T1>
    ldarg obj  call bool System.Tuples::AreEqual(class System.IValueTuple, object)
    ret
  }

  .method private final newslot virtual instance int32 IComparable.CompareTo(object other)
  {
    .override method instance int32 System.IComparable::CompareTo(object)
    ldarg.0  ldobj valuetype System.ValueTuple`1<!T1>
    box valuetype System.ValueTuple`1<!T1>
    ldarg other  call int32 System.Tuples::CompareToObject(class System.IValueTuple, object)
    ret
  }

  .method public virtual instance int32 GetHashCode()
  {
    ldarg.0  ldobj valuetype System.ValueTuple`1<!T1>
    box valuetype System.ValueTuple`1<!T1>
    call int32 System.Tuples::Hash(class System.IValueTuple)
    ret
  }

  .method public virtual instance string ToString()
  {
    ldarg.0  ldobj valuetype System.ValueTuple`1<!T1>
    box valuetype System.ValueTuple`1<!T1>
    call string System.Tuples::Format(class System.IValueTuple)
    ret
  }
}

.class public sealed System.ValueTuple`2<T1, T2> extends System.ValueType
    implements System.IValueTuple,
        class System.IEquatable`1<valuetype System.ValueTuple`2<!T1, !T2>>,
        class System.IComparable`1<valuetype System.ValueTuple`2<!T1, !T2>>, System.IComparable
{
  .field public !T1 Item1
  .field public !T2 Item2

  .method public specialname rtspecialname instance void .ctor(!T1 item1, !T2 item2)
  {
    ldarg.0  ldarg item1  stfld !0 valuetype System.ValueTuple`2<!T1, !T2>::Item1
    ldarg.0  ldarg item2  stfld !1 valuetype System.ValueTuple`2<!T1, !T2>::Item2
    ret
  }

  .method private final newslot virtual instance object[] IValueTuple.get_Items()
  {
    .override method instance object[] System.IValueTuple::get_Items()
    ldc.i4.2  newarr object  dup  ldc.i4.0  ldarg.0
    ldfld !0 valuetype System.ValueTuple`2<!T1, !T2>::Item1
    box !T1  stelem.ref
    dup  ldc.i4.1  ldarg.0  ldfld !1 valuetype System.ValueTuple`2<!T1, !T2>::Item2
    box !T2  stelem.ref
    ret
  }

  .method public final newslot virtual instance bool Equals(
      valuetype System.ValueTuple`2<!T1, !T2> other)
  {
    ldarg.0  ldobj valuetype System.ValueTuple`2<!T1, !T2>
    box valuetype System.ValueTuple`2<!T1, !T2>
    ldarg other  box valuetype System.ValueTuple`2<!T1, !T2>
    call bool System.Tuples::AreEqual(class System.IValueTuple, object)
    ret
  }

  .method public final newslot virtual instance int32 CompareTo(
      valuetype System.ValueTuple`2<!T1, !T2> other)
  {
    ldarg.0  ldobj valuetype System.ValueTuple`2<!T1, !T2>
    box valuetype System.ValueTuple`2<!T1, !T2>
    ldarg other  box valuetype System.ValueTuple`2<!T1, !T2>
    call int32 System.Tuples::Compare(class System.IValueTuple, class System.IValueTuple)
    ret
  }

  .method public virtual instance bool Equals(object obj)
  {
    ldarg.0  ldobj valuetype System.ValueTuple`2<!T1, !T2>
    box valuetype System.ValueTuple`2<!T1, !T2>
    ldarg obj  call bool System.Tuples::AreEqual(class System.IValueTuple, object)
    ret
  }

  .method private final newslot virtual instance int32 IComparable.CompareTo(object other)
  {
    .override method instance int32 System.IComparable::CompareTo(object)
    ldarg.0  ldobj valuetype System.ValueTuple`2<!T1, !T2>
    box valuetype System.ValueTuple`2<!T1, !T2>
    ldarg other  call int32 System.Tuples::CompareToObject(class System.IValueTuple, object)
    ret
  }

  .method public virtual instance int32 GetHashCode()
  {
    ldarg.0  ldobj valuetype System.ValueTuple`2<!T1, !T2>
    box valuetype System.ValueTuple`2<!T1, !T2>
    call int32 System.Tuples::Hash(class System.IValueTuple)
    ret
  }

  .method public virtual instance string ToString()
  {
    ldarg.0  ldobj valuetype System.ValueTuple`2<!T1, !T2>
    box valuetype System.ValueTuple`2<!T1, !T2>
    call string System.Tuples::Format(class System.IValueTuple)
    ret
  }
}

.class public sealed System.ValueTuple`3<T1, T2, T3> extends System.ValueType
    implements System.IValueTuple,
        class System.IEquatable`1<valuetype System.ValueTuple`3<!T1, !T2, !T3>>,
        class System.IComparable`1<valuetype System.ValueTuple`3<!T1, !T2, !T3>>, System.IComparable
{
  .field public !T1 Item1
  .field public !T2 Item2
  .field public !T3 Item3

  .method public specialname rtspecialname instance void .ctor(!T1 item1, !T2 item2, !T3 item3)
  {
    ldarg.0  ldarg item1  stfld !0 valuetype System.ValueTuple`3<!T1, !T2, !T3>::Item1
    ldarg.0  ldarg item2  stfld !1 valuetype System.ValueTuple`3<!T1, !T2, !T3>::Item2
    ldarg.0  ldarg item3  stfld !2 valuetype System.ValueTuple`3<!T1, !T2, !T3>::Item3
    ret
  }

  .method private final newslot virtual instance object[] IValueTuple.get_Items()
  {
    .override method instance object[] System.IValueTuple::get_Items()
    ldc.i4.3  newarr object  dup  ldc.i4.0  ldarg.0
    ldfld !0 valuetype System.ValueTuple`3<!T1, !T2, !T3>::Item1
    box !T1  stelem.ref
    dup  ldc.i4.1  ldarg.0  ldfld !1 valuetype System.ValueTuple`3<!T1, !T2, !T3>::Item2
    box !T2  stelem.ref
    dup  ldc.i4.2  ldarg.0  ldfld !2 valuetype System.ValueTuple`3<!T1, !T2, !T3>::Item3
    box !T3  stelem.ref
    ret
  }

  .method public final newslot virtual instance bool Equals(
      valuetype System.ValueTuple`3<!T1, !T2, !T3> other)
  {
    ldarg.0  ldobj valuetype System.ValueTuple`3<!T1, !T2, !T3>
    box valuetype System.ValueTuple`3<!T1, !T2, !T3>
    ldarg other  box valuetype System.ValueTuple`3<!T1, !T2, !T3>
    call bool System.Tuples::AreEqual(class System.IValueTuple, object)
    ret
  }

  .method public final newslot virtual instance int32 CompareTo(
      valuetype System.ValueTuple`3<!T1, !T2, !T3> other)
  {
    ldarg.0  ldobj valuetype System.ValueTuple`3<!T1, !T2, !T3>
    box valuetype System.ValueTuple`3<!T1, !T2, !T3>
    ldarg other  box valuetype System.ValueTuple`3<!T1, !T2, !T3>
    call int32 System.Tuples::Compare(class System.IValueTuple, class System.IValueTuple)
    ret
  }

  .method public virtual instance bool Equals(object obj)
  {
    ldarg.0  ldobj valuetype System.ValueTuple`3<!T1, !T2, !T3>
    box valuetype System.ValueTuple`3<!T1, !T2, !T3>
    ldarg obj  call bool System.Tuples::AreEqual(class System.IValueTuple, object)
    ret
  }

  .method private final newslot virtual instance int32 IComparable.CompareTo(object other)
  {
    .override method instance int32 System.IComparable::CompareTo(object)
    ldarg.0  ldobj valuetype System.ValueTuple`3<!T1, !T2, !T3>
    box valuetype System.ValueTuple`3<!T1, !T2, !T3>
    ldarg other  call int32 System.Tuples::CompareToObject(class System.IValueTuple, object)
    ret
  }

  .method public virtual instance int32 GetHashCode()
  {
    ldarg.0  ldobj valuetype System.ValueTuple`3<!T1, !T2, !T3>
    box valuetype System.ValueTuple`3<!T1, !T2, !T3>
    call int32 System.Tuples::Hash(class System.IValueTuple)
    ret
  }

  .method public virtual instance string ToString()
  {
    ldarg.0  ldobj valuetype System.ValueTuple`3<!T1, !T2, !T3>
    box valuetype System.ValueTuple`3<!T1, !T2, !T3>
    call string System.Tuples::Format(class System.IValueTuple)
    ret
  }
}

.class public sealed System.ValueTuple`4<T1, T2, T3, T4> extends System.ValueType
    implements System.IValueTuple,
        class System.IEquatable`1<valuetype System.ValueTuple`4<!T1, !T2, !T3, !T4>>,
        class System.IComparable`1<valuetype System.ValueTuple`4<!T1, !T2, !T3, !T4>>,
        System.IComparable
{
  .field public !T1 Item1
  .field public !T2 Item2
  .field public !T3 Item3
  .field public !T4 Item4

  .method public specialname rtspecialname instance void .ctor(!T1 item1, !T2 item2, !T3 item3,
      !T4 item4)
  {
    ldarg.0  ldarg item1  stfld !0 valuetype System.ValueTuple`4<!T1, !T2, !T3, !T4>::Item1
    ldarg.0  ldarg item2  stfld !1 valuetype System.ValueTuple`4<!T1, !T2, !T3, !T4>::Item2
    ldarg.0  ldarg item3  stfld !2 valuetype System.ValueTuple`4<!T1, !T2, !T3, !T4>::Item3
    ldarg.0  ldarg item4  stfld !3 valuetype System.ValueTuple`4<!T1, !T2, !T3, !T4>::Item4
    ret
  }

  .method private final newslot virtual instance object[] IValueTuple.get_Items()
  {
    .override method instance object[] System.IValueTuple::get_Items()
    ldc.i4.4  newarr object  dup  ldc.i4.0  ldarg.0
    ldfld !0 valuetype System.ValueTuple`4<!T1, !T2, !T3, !T4>::Item1
    box !T1  stelem.ref
    dup  ldc.i4.1  ldarg.0  ldfld !1 valuetype System.ValueTuple`4<!T1, !T2, !T3, !T4>::Item2
    box !T2  stelem.ref
    dup  ldc.i4.2  ldarg.0  ldfld !2 valuetype System.ValueTuple`4<!T1, !T2, !T3, !T4>::Item3
    box !T3  stelem.ref
    dup  ldc.i4.3  ldarg.0  ldfld !3 valuetype System.ValueTuple`4<!T1, !T2, !T3, !T4>::Item4
    box !T4  stelem.ref
    ret
  }

  .method public final newslot virtual instance bool Equals(
      valuetype System.ValueTuple`4<!T1, !T2, !T3, !T4> other)
  {
    ldarg.0  ldobj valuetype System.ValueTuple`4<!T1, !T2, !T3, !T4>
    box valuetype System.ValueTuple`4<!T1, !T2, !T3, !T4>
    ldarg other  box valuetype System.ValueTuple`4<!T1, !T2, !T3, !T4>
    call bool System.Tuples::AreEqual(class System.IValueTuple, object)
    ret
  }

  .method public final newslot virtual instance int32 CompareTo(
      valuetype System.ValueTuple`4<!T1, !T2, !T3, !T4> other)
  {
    ldarg.0  ldobj valuetype System.ValueTuple`4<!T1, !T2, !T3, !T4>
    box valuetype System.ValueTuple`4<!T1, !T2, !T3, !T4>
    ldarg other  box valuetype System.ValueTuple`4<!T1, !T2, !T3, !T4>
    call int32 System.Tuples::Compare(class System.IValueTuple, class System.IValueTuple)
    ret
  }

  .method public virtual instance bool Equals(object obj)
  {
    ldarg.0  ldobj valuetype System.ValueTuple`4<!T1, !T2, !T3, !T4>
    box valuetype System.ValueTuple`4<!T1, !T2, !T3, !T4>
    ldarg obj  call bool System.Tuples::AreEqual(class System.IValueTuple, object)
    ret
  }

  .method private final newslot virtual instance int32 IComparable.CompareTo(object other)
  {
    .override method instance int32 System.IComparable::CompareTo(object)
    ldarg.0  ldobj valuetype System.ValueTuple`4<!T1, !T2, !T3, !T4>
    box valuetype System.ValueTuple`4<!T1, !T2, !T3, !T4>
    ldarg other  call int32 System.Tuples::CompareToObject(class System.IValueTuple, object)
    ret
  }

  .method public virtual instance int32 GetHashCode()
  {
    ldarg.0  ldobj valuetype System.ValueTuple`4<!T1, !T2, !T3, !T4>
    box valuetype System.ValueTuple`4<!T1, !T2, !T3, !T4>
    call int32 System.Tuples::Hash(class System.IValueTuple)
    ret
  }

  .method public virtual instance string ToString()
  {
    ldarg.0  ldobj valuetype System.ValueTuple`4<!T1, !T2, !T3, !T4>
    box valuetype System.ValueTuple`4<!T1, !T2, !T3, !T4>
    call string System.Tuples::Format(class System.IValueTuple)
    ret
  }
}

.class public sealed System.ValueTuple`5<T1, T2, T3, T4, T5> extends System.ValueType
    implements System.IValueTuple,
        class System.IEquatable`1<valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5>>,
        class System.IComparable`1<valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5>>,
        System.IComparable
{
  .field public !T1 Item1
  .field public !T2 Item2
  .field public !T3 Item3
  .field public !T4 Item4
  .field public !T5 Item5

  .method public specialname rtspecialname instance void .ctor(!T1 item1, !T2 item2, !T3 item3,
      !T4 item4, !T5 item5)
  {
    ldarg.0  ldarg item1  stfld !0 valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5>::Item1
    ldarg.0  ldarg item2  stfld !1 valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5>::Item2
    ldarg.0  ldarg item3  stfld !2 valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5>::Item3
    ldarg.0  ldarg item4  stfld !3 valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5>::Item4
    ldarg.0  ldarg item5  stfld !4 valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5>::Item5
    ret
  }

  .method private final newslot virtual instance object[] IValueTuple.get_Items()
  {
    .override method instance object[] System.IValueTuple::get_Items()
    ldc.i4.5  newarr object  dup  ldc.i4.0  ldarg.0
    ldfld !0 valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5>::Item1
    box !T1  stelem.ref
    dup  ldc.i4.1  ldarg.0  ldfld !1 valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5>::Item2
    box !T2  stelem.ref
    dup  ldc.i4.2  ldarg.0  ldfld !2 valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5>::Item3
    box !T3  stelem.ref
    dup  ldc.i4.3  ldarg.0  ldfld !3 valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5>::Item4
    box !T4  stelem.ref
    dup  ldc.i4.4  ldarg.0  ldfld !4 valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5>::Item5
    box !T5  stelem.ref
    ret
  }

  .method public final newslot virtual instance bool Equals(
      valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5> other)
  {
    ldarg.0  ldobj valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5>
    box valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5>
    ldarg other  box valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5>
    call bool System.Tuples::AreEqual(class System.IValueTuple, object)
    ret
  }

  .method public final newslot virtual instance int32 CompareTo(
      valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5> other)
  {
    ldarg.0  ldobj valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5>
    box valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5>
    ldarg other  box valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5>
    call int32 System.Tuples::Compare(class System.IValueTuple, class System.IValueTuple)
    ret
  }

  .method public virtual instance bool Equals(object obj)
  {
    ldarg.0  ldobj valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5>
    box valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5>
    ldarg obj  call bool System.Tuples::AreEqual(class System.IValueTuple, object)
    ret
  }

  .method private final newslot virtual instance int32 IComparable.CompareTo(object other)
  {
    .override method instance int32 System.IComparable::CompareTo(object)
    ldarg.0  ldobj valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5>
    box valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5>
    ldarg other  call int32 System.Tuples::CompareToObject(class System.IValueTuple, object)
    ret
  }

  .method public virtual instance int32 GetHashCode()
  {
    ldarg.0  ldobj valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5>
    box valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5>
    call int32 System.Tuples::Hash(class System.IValueTuple)
    ret
  }

  .method public virtual instance string ToString()
  {
    ldarg.0  ldobj valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5>
    box valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5>
    call string System.Tuples::Format(class System.IValueTuple)
    ret
  }
}
