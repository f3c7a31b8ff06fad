// C#'s tuples. Tuple.inc has the members that do not name their items.

#define TUPLE "valuetype System.ValueTuple`1<!T1>"
.class public sequential sealed System.ValueTuple`1<T1> extends System.ValueType
    implements System.IValueTuple, class System.IEquatable`1<TUPLE>,
        class System.IComparable`1<TUPLE>, System.IComparable
{
  .field public !T1 Item1

  .method public specialname rtspecialname instance void .ctor(!T1 item1)
  {
    ldarg.0  ldarg item1  stfld !0 TUPLE::Item1
    ret
  }

  .method private final newslot virtual instance object[] IValueTuple.get_Items()
  {
    .override method instance object[] System.IValueTuple::get_Items()
    ldc.i4.1  newarr object
    dup  ldc.i4.0  ldarg.0  ldfld !0 TUPLE::Item1  box !T1  stelem.ref
    ret
  }

#include "Tuple.inc"
}
#undef TUPLE

#define TUPLE "valuetype System.ValueTuple`2<!T1, !T2>"
.class public sealed System.ValueTuple`2<T1, T2> extends System.ValueType
    implements System.IValueTuple, class System.IEquatable`1<TUPLE>,
        class System.IComparable`1<TUPLE>, System.IComparable
{
  .field public !T1 Item1
  .field public !T2 Item2

  .method public specialname rtspecialname instance void .ctor(!T1 item1, !T2 item2)
  {
    ldarg.0  ldarg item1  stfld !0 TUPLE::Item1
    ldarg.0  ldarg item2  stfld !1 TUPLE::Item2
    ret
  }

  .method private final newslot virtual instance object[] IValueTuple.get_Items()
  {
    .override method instance object[] System.IValueTuple::get_Items()
    ldc.i4.2  newarr object
    dup  ldc.i4.0  ldarg.0  ldfld !0 TUPLE::Item1  box !T1  stelem.ref
    dup  ldc.i4.1  ldarg.0  ldfld !1 TUPLE::Item2  box !T2  stelem.ref
    ret
  }

#include "Tuple.inc"
}
#undef TUPLE

#define TUPLE "valuetype System.ValueTuple`3<!T1, !T2, !T3>"
.class public sealed System.ValueTuple`3<T1, T2, T3> extends System.ValueType
    implements System.IValueTuple, class System.IEquatable`1<TUPLE>,
        class System.IComparable`1<TUPLE>, System.IComparable
{
  .field public !T1 Item1
  .field public !T2 Item2
  .field public !T3 Item3

  .method public specialname rtspecialname instance void .ctor(!T1 item1, !T2 item2, !T3 item3)
  {
    ldarg.0  ldarg item1  stfld !0 TUPLE::Item1
    ldarg.0  ldarg item2  stfld !1 TUPLE::Item2
    ldarg.0  ldarg item3  stfld !2 TUPLE::Item3
    ret
  }

  .method private final newslot virtual instance object[] IValueTuple.get_Items()
  {
    .override method instance object[] System.IValueTuple::get_Items()
    ldc.i4.3  newarr object
    dup  ldc.i4.0  ldarg.0  ldfld !0 TUPLE::Item1  box !T1  stelem.ref
    dup  ldc.i4.1  ldarg.0  ldfld !1 TUPLE::Item2  box !T2  stelem.ref
    dup  ldc.i4.2  ldarg.0  ldfld !2 TUPLE::Item3  box !T3  stelem.ref
    ret
  }

#include "Tuple.inc"
}
#undef TUPLE

#define TUPLE "valuetype System.ValueTuple`4<!T1, !T2, !T3, !T4>"
.class public sealed System.ValueTuple`4<T1, T2, T3, T4> extends System.ValueType
    implements System.IValueTuple, class System.IEquatable`1<TUPLE>,
        class System.IComparable`1<TUPLE>, System.IComparable
{
  .field public !T1 Item1
  .field public !T2 Item2
  .field public !T3 Item3
  .field public !T4 Item4

  .method public specialname rtspecialname instance void .ctor(!T1 item1, !T2 item2, !T3 item3,
      !T4 item4)
  {
    ldarg.0  ldarg item1  stfld !0 TUPLE::Item1
    ldarg.0  ldarg item2  stfld !1 TUPLE::Item2
    ldarg.0  ldarg item3  stfld !2 TUPLE::Item3
    ldarg.0  ldarg item4  stfld !3 TUPLE::Item4
    ret
  }

  .method private final newslot virtual instance object[] IValueTuple.get_Items()
  {
    .override method instance object[] System.IValueTuple::get_Items()
    ldc.i4.4  newarr object
    dup  ldc.i4.0  ldarg.0  ldfld !0 TUPLE::Item1  box !T1  stelem.ref
    dup  ldc.i4.1  ldarg.0  ldfld !1 TUPLE::Item2  box !T2  stelem.ref
    dup  ldc.i4.2  ldarg.0  ldfld !2 TUPLE::Item3  box !T3  stelem.ref
    dup  ldc.i4.3  ldarg.0  ldfld !3 TUPLE::Item4  box !T4  stelem.ref
    ret
  }

#include "Tuple.inc"
}
#undef TUPLE

#define TUPLE "valuetype System.ValueTuple`5<!T1, !T2, !T3, !T4, !T5>"
.class public sealed System.ValueTuple`5<T1, T2, T3, T4, T5> extends System.ValueType
    implements System.IValueTuple, class System.IEquatable`1<TUPLE>,
        class System.IComparable`1<TUPLE>, System.IComparable
{
  .field public !T1 Item1
  .field public !T2 Item2
  .field public !T3 Item3
  .field public !T4 Item4
  .field public !T5 Item5

  .method public specialname rtspecialname instance void .ctor(!T1 item1, !T2 item2, !T3 item3,
      !T4 item4, !T5 item5)
  {
    ldarg.0  ldarg item1  stfld !0 TUPLE::Item1
    ldarg.0  ldarg item2  stfld !1 TUPLE::Item2
    ldarg.0  ldarg item3  stfld !2 TUPLE::Item3
    ldarg.0  ldarg item4  stfld !3 TUPLE::Item4
    ldarg.0  ldarg item5  stfld !4 TUPLE::Item5
    ret
  }

  .method private final newslot virtual instance object[] IValueTuple.get_Items()
  {
    .override method instance object[] System.IValueTuple::get_Items()
    ldc.i4.5  newarr object
    dup  ldc.i4.0  ldarg.0  ldfld !0 TUPLE::Item1  box !T1  stelem.ref
    dup  ldc.i4.1  ldarg.0  ldfld !1 TUPLE::Item2  box !T2  stelem.ref
    dup  ldc.i4.2  ldarg.0  ldfld !2 TUPLE::Item3  box !T3  stelem.ref
    dup  ldc.i4.3  ldarg.0  ldfld !3 TUPLE::Item4  box !T4  stelem.ref
    dup  ldc.i4.4  ldarg.0  ldfld !4 TUPLE::Item5  box !T5  stelem.ref
    ret
  }

#include "Tuple.inc"
}
#undef TUPLE

#define TUPLE "valuetype System.ValueTuple`6<!T1, !T2, !T3, !T4, !T5, !T6>"
.class public sealed System.ValueTuple`6<T1, T2, T3, T4, T5, T6> extends System.ValueType
    implements System.IValueTuple, class System.IEquatable`1<TUPLE>,
        class System.IComparable`1<TUPLE>, System.IComparable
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
    ldarg.0  ldarg item1  stfld !0 TUPLE::Item1
    ldarg.0  ldarg item2  stfld !1 TUPLE::Item2
    ldarg.0  ldarg item3  stfld !2 TUPLE::Item3
    ldarg.0  ldarg item4  stfld !3 TUPLE::Item4
    ldarg.0  ldarg item5  stfld !4 TUPLE::Item5
    ldarg.0  ldarg item6  stfld !5 TUPLE::Item6
    ret
  }

  .method private final newslot virtual instance object[] IValueTuple.get_Items()
  {
    .override method instance object[] System.IValueTuple::get_Items()
    ldc.i4.6  newarr object
    dup  ldc.i4.0  ldarg.0  ldfld !0 TUPLE::Item1  box !T1  stelem.ref
    dup  ldc.i4.1  ldarg.0  ldfld !1 TUPLE::Item2  box !T2  stelem.ref
    dup  ldc.i4.2  ldarg.0  ldfld !2 TUPLE::Item3  box !T3  stelem.ref
    dup  ldc.i4.3  ldarg.0  ldfld !3 TUPLE::Item4  box !T4  stelem.ref
    dup  ldc.i4.4  ldarg.0  ldfld !4 TUPLE::Item5  box !T5  stelem.ref
    dup  ldc.i4.5  ldarg.0  ldfld !5 TUPLE::Item6  box !T6  stelem.ref
    ret
  }

#include "Tuple.inc"
}
#undef TUPLE

#define TUPLE "valuetype System.ValueTuple`7<!T1, !T2, !T3, !T4, !T5, !T6, !T7>"
.class public sealed System.ValueTuple`7<T1, T2, T3, T4, T5, T6,
    T7> extends System.ValueType
    implements System.IValueTuple, class System.IEquatable`1<TUPLE>,
        class System.IComparable`1<TUPLE>, System.IComparable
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
    ldarg.0  ldarg item1  stfld !0 TUPLE::Item1
    ldarg.0  ldarg item2  stfld !1 TUPLE::Item2
    ldarg.0  ldarg item3  stfld !2 TUPLE::Item3
    ldarg.0  ldarg item4  stfld !3 TUPLE::Item4
    ldarg.0  ldarg item5  stfld !4 TUPLE::Item5
    ldarg.0  ldarg item6  stfld !5 TUPLE::Item6
    ldarg.0  ldarg item7  stfld !6 TUPLE::Item7
    ret
  }

  .method private final newslot virtual instance object[] IValueTuple.get_Items()
  {
    .override method instance object[] System.IValueTuple::get_Items()
    ldc.i4.7  newarr object
    dup  ldc.i4.0  ldarg.0  ldfld !0 TUPLE::Item1  box !T1  stelem.ref
    dup  ldc.i4.1  ldarg.0  ldfld !1 TUPLE::Item2  box !T2  stelem.ref
    dup  ldc.i4.2  ldarg.0  ldfld !2 TUPLE::Item3  box !T3  stelem.ref
    dup  ldc.i4.3  ldarg.0  ldfld !3 TUPLE::Item4  box !T4  stelem.ref
    dup  ldc.i4.4  ldarg.0  ldfld !4 TUPLE::Item5  box !T5  stelem.ref
    dup  ldc.i4.5  ldarg.0  ldfld !5 TUPLE::Item6  box !T6  stelem.ref
    dup  ldc.i4.6  ldarg.0  ldfld !6 TUPLE::Item7  box !T7  stelem.ref
    ret
  }

#include "Tuple.inc"
}
#undef TUPLE

#define TUPLE "valuetype System.ValueTuple`8<!T1, !T2, !T3, !T4, !T5, !T6, !T7, !TRest>"
.class public sealed System.ValueTuple`8<T1, T2, T3, T4, T5, T6, T7,
    TRest> extends System.ValueType
    implements System.IValueTuple, class System.IEquatable`1<TUPLE>,
        class System.IComparable`1<TUPLE>, System.IComparable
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
    ldarg.0  ldarg item1  stfld !0 TUPLE::Item1
    ldarg.0  ldarg item2  stfld !1 TUPLE::Item2
    ldarg.0  ldarg item3  stfld !2 TUPLE::Item3
    ldarg.0  ldarg item4  stfld !3 TUPLE::Item4
    ldarg.0  ldarg item5  stfld !4 TUPLE::Item5
    ldarg.0  ldarg item6  stfld !5 TUPLE::Item6
    ldarg.0  ldarg item7  stfld !6 TUPLE::Item7
    ldarg.0  ldarg rest  stfld !7 TUPLE::Rest
    ret
  }

  .method private final newslot virtual instance object[] IValueTuple.get_Items()
  {
    .override method instance object[] System.IValueTuple::get_Items()
    ldc.i4.8  newarr object
    dup  ldc.i4.0  ldarg.0  ldfld !0 TUPLE::Item1  box !T1  stelem.ref
    dup  ldc.i4.1  ldarg.0  ldfld !1 TUPLE::Item2  box !T2  stelem.ref
    dup  ldc.i4.2  ldarg.0  ldfld !2 TUPLE::Item3  box !T3  stelem.ref
    dup  ldc.i4.3  ldarg.0  ldfld !3 TUPLE::Item4  box !T4  stelem.ref
    dup  ldc.i4.4  ldarg.0  ldfld !4 TUPLE::Item5  box !T5  stelem.ref
    dup  ldc.i4.5  ldarg.0  ldfld !5 TUPLE::Item6  box !T6  stelem.ref
    dup  ldc.i4.6  ldarg.0  ldfld !6 TUPLE::Item7  box !T7  stelem.ref
    dup  ldc.i4.7  ldarg.0  ldfld !7 TUPLE::Rest  box !TRest  stelem.ref
    ret
  }

#include "Tuple.inc"
}
#undef TUPLE
