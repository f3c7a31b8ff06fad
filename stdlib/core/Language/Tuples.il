// What all tuples do. Each hands its items to this code as objects.

.typedef [Kiln]Kiln.Runtime.Intrinsics as Intrinsics
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord

.class private interface abstract System.IValueTuple
{
  .method public newslot abstract virtual instance object[] get_Items() {}
}

.class private abstract sealed System.Tuples
{
  .method public static string Format(class System.IValueTuple tuple)
  {
    .locals init (object[] items, string rest)
    ldarg tuple  callvirt instance object[] System.IValueTuple::get_Items()
    stloc items
    // The eighth item is a tuple of the rest, whose text goes on inside the same brackets.
    ldloc items  ldlen  conv.i4  ldc.i4.8  bne.un Next
    ldloc items  ldc.i4.7  ldelem.ref  isinst System.IValueTuple
    brfalse Next
    ldloc items  ldc.i4.7  ldelem.ref  callvirt instance string System.Object::ToString()
    stloc rest
    ldloc items  ldc.i4.7  ldloc rest  ldc.i4.1  ldloc rest
    callvirt instance int32 System.String::get_Length()
    ldc.i4.2  sub  callvirt instance string System.String::Substring(int32, int32)
    stelem.ref
  Next:
    ldstr "("  ldstr ", "  ldloc items  call string System.String::Join(string, object[])
    ldstr ")"  call string System.String::Concat(string, string, string)
    ret
  }

  .method public static int32 Hash(class System.IValueTuple tuple)
  {
    .locals init (object[] items, int32 hash, int32 i)
    ldarg tuple  callvirt instance object[] System.IValueTuple::get_Items()
    stloc items
    ldc.i4.0  stloc hash
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldloc hash  ldloc items  ldloc i  ldelem.ref  call int32 System.Values::Hash<object>(!!0)
    call int32 System.HashCode::Mix(int32, int32)
    stloc hash
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc items  ldlen  conv.i4  blt Loop
    ldloc hash  ret
  }

  .method public static bool AreEqual(class System.IValueTuple left, object right)
  {
    ldarg right  brfalse NoRight
    ldarg left  call native int Intrinsics::TypeOf(object)
    ldarg right  call native int Intrinsics::TypeOf(object)
    beq Otherwise
  NoRight:
    ldc.i4.0  ret
  Otherwise:
    ldarg left  callvirt instance object[] System.IValueTuple::get_Items()
    call valuetype System.ReadOnlySpan`1<!0> valuetype System.ReadOnlySpan`1<object>::op_Implicit(
        !0[])
    ldarg right  castclass System.IValueTuple
    callvirt instance object[] System.IValueTuple::get_Items()
    call valuetype System.ReadOnlySpan`1<!0> valuetype System.ReadOnlySpan`1<object>::op_Implicit(
        !0[])
    call bool System.MemoryExtensions::SequenceEqual<object>(valuetype System.ReadOnlySpan`1<!!0>,
        valuetype System.ReadOnlySpan`1<!!0>)
    ret
  }

  .method public static int32 Compare(class System.IValueTuple left, class System.IValueTuple right)
  {
    .locals init (object[] leftItems, object[] rightItems, int32 order, int32 i)
    ldarg left  callvirt instance object[] System.IValueTuple::get_Items()
    stloc leftItems
    ldarg right  callvirt instance object[] System.IValueTuple::get_Items()
    stloc rightItems
    ldc.i4.0  stloc order
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldloc leftItems  ldloc i  ldelem.ref  ldloc rightItems  ldloc i  ldelem.ref
    call int32 System.Values::Compare<object>(!!0, !!0)
    stloc order
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc order  brtrue HasOrder
    ldloc i  ldloc leftItems  ldlen  conv.i4  blt Loop
  HasOrder:
    ldloc order  ret
  }

  .method public static int32 CompareToObject(class System.IValueTuple left, object right)
  {
    ldarg right  brtrue HasRight
    ldc.i4.1  ret
  HasRight:
    ldarg left  call valuetype TypeRecord* TypeRecord::Of(object)
    ldarg right  call valuetype TypeRecord* TypeRecord::Of(object)
    beq Valid
    ldstr "The parameter should be a ValueTuple type of appropriate arity."
    ldstr "other"  newobj instance void System.ArgumentException::.ctor(string, string)
    throw
  Valid:
    ldarg left  ldarg right  castclass System.IValueTuple
    call int32 System.Tuples::Compare(class System.IValueTuple, class System.IValueTuple)
    ret
  }
}
