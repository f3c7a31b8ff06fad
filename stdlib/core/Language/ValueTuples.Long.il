// The tuples of six or more items.

.class public sealed System.ValueTuple`6<T1, T2, T3, T4, T5, T6> extends System.ValueType
    implements System.IValueTuple,
        class System.IEquatable`1<valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>>,
        class System.IComparable`1<valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>>,
        System.IComparable
{
  .field public !T1 Item1
  .field public !T2 Item2
  .field public !T3 Item3
  .field public !T4 Item4
  .field public !T5 Item5
  .field public !T6 Item6

  .method public specialname rtspecialname instance void .ctor(!T1 item1, !T2 item2, !T3 item3,
      !T4 item4, !T5 item5, !T6 item6)
  {
    ldarg.0  ldarg item1
    stfld !0 valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>::Item1
    ldarg.0  ldarg item2
    stfld !1 valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>::Item2
    ldarg.0  ldarg item3
    stfld !2 valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>::Item3
    ldarg.0  ldarg item4
    stfld !3 valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>::Item4
    ldarg.0  ldarg item5
    stfld !4 valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>::Item5
    ldarg.0  ldarg item6
    stfld !5 valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>::Item6
    ret
  }

  .method private final newslot virtual instance object[] IValueTuple.get_Items()
  {
    .override method instance object[] System.IValueTuple::get_Items()
    ldc.i4.6  newarr object  dup  ldc.i4.0  ldarg.0
    ldfld !0 valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>::Item1
    box !T1  stelem.ref
    dup  ldc.i4.1  ldarg.0
    ldfld !1 valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>::Item2
    box !T2  stelem.ref
    dup  ldc.i4.2  ldarg.0
    ldfld !2 valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>::Item3
    box !T3  stelem.ref
    dup  ldc.i4.3  ldarg.0
    ldfld !3 valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>::Item4
    box !T4  stelem.ref
    dup  ldc.i4.4  ldarg.0
    ldfld !4 valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>::Item5
    box !T5  stelem.ref
    dup  ldc.i4.5  ldarg.0
    ldfld !5 valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>::Item6
    box !T6  stelem.ref
    ret
  }

  .method public final newslot virtual instance bool Equals(
      valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6> other)
  {
    ldarg.0  ldobj valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>
    box valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>
    ldarg other  box valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>
    call bool System.Tuples::AreEqual(class System.IValueTuple, object)
    ret
  }

  .method public final newslot virtual instance int32 CompareTo(
      valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6> other)
  {
    ldarg.0  ldobj valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>
    box valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>
    ldarg other  box valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>
    call int32 System.Tuples::Compare(class System.IValueTuple, class System.IValueTuple)
    ret
  }

  .method public virtual instance bool Equals(object obj)
  {
    ldarg.0  ldobj valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>
    box valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>
    ldarg obj  call bool System.Tuples::AreEqual(class System.IValueTuple, object)
    ret
  }

  .method private final newslot virtual instance int32 IComparable.CompareTo(object other)
  {
    .override method instance int32 System.IComparable::CompareTo(object)
    ldarg.0  ldobj valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>
    box valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>
    ldarg other  call int32 System.Tuples::CompareToObject(class System.IValueTuple, object)
    ret
  }

  .method public virtual instance int32 GetHashCode()
  {
    ldarg.0  ldobj valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>
    box valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>
    call int32 System.Tuples::Hash(class System.IValueTuple)
    ret
  }

  .method public virtual instance string ToString()
  {
    ldarg.0  ldobj valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>
    box valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>
    call string System.Tuples::Format(class System.IValueTuple)
    ret
  }
}

.class public sealed System.ValueTuple`7<T1, T2, T3, T4, T5, T6,
    T7> extends System.ValueType
    implements System.IValueTuple,
        class System.IEquatable`1<valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>>,
        class System.IComparable`1<valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6,
        !T7>>, System.IComparable
{
  .field public !T1 Item1
  .field public !T2 Item2
  .field public !T3 Item3
  .field public !T4 Item4
  .field public !T5 Item5
  .field public !T6 Item6
  .field public !T7 Item7

  .method public specialname rtspecialname instance void .ctor(!T1 item1, !T2 item2, !T3 item3,
      !T4 item4, !T5 item5, !T6 item6, !T7 item7)
  {
    ldarg.0  ldarg item1
    stfld !0 valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>::Item1
    ldarg.0  ldarg item2
    stfld !1 valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>::Item2
    ldarg.0  ldarg item3
    stfld !2 valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>::Item3
    ldarg.0  ldarg item4
    stfld !3 valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>::Item4
    ldarg.0  ldarg item5
    stfld !4 valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>::Item5
    ldarg.0  ldarg item6
    stfld !5 valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>::Item6
    ldarg.0  ldarg item7
    stfld !6 valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>::Item7
    ret
  }

  .method private final newslot virtual instance object[] IValueTuple.get_Items()
  {
    .override method instance object[] System.IValueTuple::get_Items()
    ldc.i4.7  newarr object  dup  ldc.i4.0  ldarg.0
    ldfld !0 valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>::Item1
    box !T1  stelem.ref
    dup  ldc.i4.1  ldarg.0
    ldfld !1 valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>::Item2
    box !T2  stelem.ref
    dup  ldc.i4.2  ldarg.0
    ldfld !2 valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>::Item3
    box !T3  stelem.ref
    dup  ldc.i4.3  ldarg.0
    ldfld !3 valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>::Item4
    box !T4  stelem.ref
    dup  ldc.i4.4  ldarg.0
    ldfld !4 valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>::Item5
    box !T5  stelem.ref
    dup  ldc.i4.5  ldarg.0
    ldfld !5 valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>::Item6
    box !T6  stelem.ref
    dup  ldc.i4.6  ldarg.0
    ldfld !6 valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>::Item7
    box !T7  stelem.ref
    ret
  }

  .method public final newslot virtual instance bool Equals(
      valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7> other)
  {
    ldarg.0  ldobj valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>
    box valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>
    ldarg other  box valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>
    call bool System.Tuples::AreEqual(class System.IValueTuple, object)
    ret
  }

  .method public final newslot virtual instance int32 CompareTo(
      valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7> other)
  {
    ldarg.0  ldobj valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>
    box valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>
    ldarg other  box valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>
    call int32 System.Tuples::Compare(class System.IValueTuple, class System.IValueTuple)
    ret
  }

  .method public virtual instance bool Equals(object obj)
  {
    ldarg.0  ldobj valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>
    box valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>
    ldarg obj  call bool System.Tuples::AreEqual(class System.IValueTuple, object)
    ret
  }

  .method private final newslot virtual instance int32 IComparable.CompareTo(object other)
  {
    .override method instance int32 System.IComparable::CompareTo(object)
    ldarg.0  ldobj valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>
    box valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>
    ldarg other  call int32 System.Tuples::CompareToObject(class System.IValueTuple, object)
    ret
  }

  .method public virtual instance int32 GetHashCode()
  {
    ldarg.0  ldobj valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>
    box valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>
    call int32 System.Tuples::Hash(class System.IValueTuple)
    ret
  }

  .method public virtual instance string ToString()
  {
    ldarg.0  ldobj valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>
    box valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>
    call string System.Tuples::Format(class System.IValueTuple)
    ret
  }
}

.class public sealed System.ValueTuple`8<T1, T2, T3, T4, T5, T6, T7,
    TRest> extends System.ValueType
    implements System.IValueTuple,
        class System.IEquatable`1<valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7,
        !TRest>>, class System.IComparable`1<valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5,
        !T6, !T7, !TRest>>, System.IComparable
{
  .field public !T1 Item1
  .field public !T2 Item2
  .field public !T3 Item3
  .field public !T4 Item4
  .field public !T5 Item5
  .field public !T6 Item6
  .field public !T7 Item7
  .field public !TRest Rest

  .method public specialname rtspecialname instance void .ctor(!T1 item1, !T2 item2, !T3 item3,
      !T4 item4, !T5 item5, !T6 item6, !T7 item7, !TRest rest)
  {
    ldarg.0  ldarg item1
    stfld !0 valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>::Item1
    ldarg.0  ldarg item2
    stfld !1 valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>::Item2
    ldarg.0  ldarg item3
    stfld !2 valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>::Item3
    ldarg.0  ldarg item4
    stfld !3 valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>::Item4
    ldarg.0  ldarg item5
    stfld !4 valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>::Item5
    ldarg.0  ldarg item6
    stfld !5 valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>::Item6
    ldarg.0  ldarg item7
    stfld !6 valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>::Item7
    ldarg.0  ldarg rest
    stfld !7 valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>::Rest
    ret
  }

  .method private final newslot virtual instance object[] IValueTuple.get_Items()
  {
    .override method instance object[] System.IValueTuple::get_Items()
    ldc.i4.8  newarr object  dup  ldc.i4.0  ldarg.0
    ldfld !0 valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>::Item1
    box !T1  stelem.ref
    dup  ldc.i4.1  ldarg.0
    ldfld !1 valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>::Item2
    box !T2  stelem.ref
    dup  ldc.i4.2  ldarg.0
    ldfld !2 valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>::Item3
    box !T3  stelem.ref
    dup  ldc.i4.3  ldarg.0
    ldfld !3 valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>::Item4
    box !T4  stelem.ref
    dup  ldc.i4.4  ldarg.0
    ldfld !4 valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>::Item5
    box !T5  stelem.ref
    dup  ldc.i4.5  ldarg.0
    ldfld !5 valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>::Item6
    box !T6  stelem.ref
    dup  ldc.i4.6  ldarg.0
    ldfld !6 valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>::Item7
    box !T7  stelem.ref
    dup  ldc.i4.7  ldarg.0
    ldfld !7 valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>::Rest
    box !TRest  stelem.ref
    ret
  }

  .method public final newslot virtual instance bool Equals(
      valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest> other)
  {
    ldarg.0  ldobj valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>
    box valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>
    ldarg other  box valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>
    call bool System.Tuples::AreEqual(class System.IValueTuple, object)
    ret
  }

  .method public final newslot virtual instance int32 CompareTo(
      valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest> other)
  {
    ldarg.0  ldobj valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>
    box valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>
    ldarg other  box valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>
    call int32 System.Tuples::Compare(class System.IValueTuple, class System.IValueTuple)
    ret
  }

  .method public virtual instance bool Equals(object obj)
  {
    ldarg.0  ldobj valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>
    box valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>
    ldarg obj  call bool System.Tuples::AreEqual(class System.IValueTuple, object)
    ret
  }

  .method private final newslot virtual instance int32 IComparable.CompareTo(object other)
  {
    .override method instance int32 System.IComparable::CompareTo(object)
    ldarg.0  ldobj valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>
    box valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>
    ldarg other  call int32 System.Tuples::CompareToObject(class System.IValueTuple, object)
    ret
  }

  .method public virtual instance int32 GetHashCode()
  {
    ldarg.0  ldobj valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>
    box valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>
    call int32 System.Tuples::Hash(class System.IValueTuple)
    ret
  }

  .method public virtual instance string ToString()
  {
    ldarg.0  ldobj valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>
    box valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>
    call string System.Tuples::Format(class System.IValueTuple)
    ret
  }
}
