// PriorityQueue with numbers for priorities. The least of four children is found with no branch,
// and is the same one as .NET's: the first of equals.

.typedef Kiln.Plugs.KeyOrder as KeyOrder
.typedef Kiln.Plugs.PriorityQueuePlug`2 as PriorityQueuePlug`2
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Collections]System.Collections.Generic.PriorityQueue`2 as PriorityQueue`2
.typedef [System.Runtime]System.Collections.Generic.Comparer`1 as Comparer`1
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.Math as Math
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.Runtime.InteropServices.MemoryMarshal as MemoryMarshal
.typedef [System.Runtime]System.RuntimeTypeHandle as RuntimeTypeHandle
.typedef [System.Runtime]System.Type as Type
.typedef [System.Runtime]System.ValueTuple`2 as ValueTuple`2

.class abstract sealed Kiln.Plugs.PriorityQueuePlug`2<TElement, TPriority>
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Collections.Generic.PriorityQueue`2, System.Collections')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .method public static void MoveDownDefaultComparer(
      class PriorityQueue`2<!TElement, !TPriority> self,
      valuetype ValueTuple`2<!TElement, !TPriority> node, int32 index)
  {
    .locals init (valuetype ValueTuple`2<!TElement, !TPriority>[] nodes, int64 size,
        native int first, valuetype ValueTuple`2<!TElement, !TPriority>& children, native int left,
        native int right, native int least)
    call int32 KeyOrder::OfNumber<!TPriority>()  ldc.i4.m1 /* None */  beq Original
    ldarg self
    ldfld valuetype ValueTuple`2<!0, !1>[] class PriorityQueue`2<!TElement, !TPriority>::_nodes
    stloc nodes
    // Another thread may have replaced the array.
    ldarg self  ldfld int32 class PriorityQueue`2<!TElement, !TPriority>::_size  ldloc nodes  ldlen
    conv.i4  call int32 Math::Min(int32, int32)  conv.i8  stloc size
    ldc.i4.4  conv.i  ldarg index  conv.i  mul
    ldc.i4.1  conv.i  add  stloc first  br HasFourChildren
  Loop:
    ldloc nodes
    call !!0& MemoryMarshal::GetArrayDataReference<valuetype ValueTuple`2<!TElement, !TPriority>>(
        !!0[])
    ldloc first
    call !!0& Unsafe::Add<valuetype ValueTuple`2<!TElement, !TPriority>>(!!0&, native int)
    stloc children
    ldloc children  ldc.i4.1
    call !!0& Unsafe::Add<valuetype ValueTuple`2<!TElement, !TPriority>>(!!0&, int32)
    ldfld !1 valuetype ValueTuple`2<!TElement, !TPriority>::Item2  ldloc children
    ldfld !1 valuetype ValueTuple`2<!TElement, !TPriority>::Item2
    call native int class PriorityQueuePlug`2<!TElement, !TPriority>::IsLess(!1, !1)  stloc left
    ldc.i4.2  conv.i  ldloc children  ldc.i4.3
    call !!0& Unsafe::Add<valuetype ValueTuple`2<!TElement, !TPriority>>(!!0&, int32)
    ldfld !1 valuetype ValueTuple`2<!TElement, !TPriority>::Item2  ldloc children  ldc.i4.2
    call !!0& Unsafe::Add<valuetype ValueTuple`2<!TElement, !TPriority>>(!!0&, int32)
    ldfld !1 valuetype ValueTuple`2<!TElement, !TPriority>::Item2
    call native int class PriorityQueuePlug`2<!TElement, !TPriority>::IsLess(!1, !1)  add
    stloc right
    ldloc left  ldloc right  ldloc left  sub  ldloc children  ldloc right
    call !!0& Unsafe::Add<valuetype ValueTuple`2<!TElement, !TPriority>>(!!0&, native int)
    ldfld !1 valuetype ValueTuple`2<!TElement, !TPriority>::Item2  ldloc children  ldloc left
    call !!0& Unsafe::Add<valuetype ValueTuple`2<!TElement, !TPriority>>(!!0&, native int)
    ldfld !1 valuetype ValueTuple`2<!TElement, !TPriority>::Item2
    call native int class PriorityQueuePlug`2<!TElement, !TPriority>::IsLess(!1, !1)  neg  and
    add  stloc least
    ldloc children  ldloc least
    call !!0& Unsafe::Add<valuetype ValueTuple`2<!TElement, !TPriority>>(!!0&, native int)
    ldfld !1 valuetype ValueTuple`2<!TElement, !TPriority>::Item2  ldarg node
    ldfld !1 valuetype ValueTuple`2<!TElement, !TPriority>::Item2
    call native int class PriorityQueuePlug`2<!TElement, !TPriority>::IsLess(!1, !1)
    brtrue MoveChildUp
    ldloc nodes  ldarg index  ldarg node  stelem valuetype ValueTuple`2<!TElement, !TPriority>
    ret
  MoveChildUp:
    ldloc nodes  ldarg index  ldloc children  ldloc least
    call !!0& Unsafe::Add<valuetype ValueTuple`2<!TElement, !TPriority>>(!!0&, native int)
    ldobj valuetype ValueTuple`2<!TElement, !TPriority>
    stelem valuetype ValueTuple`2<!TElement, !TPriority>
    ldloc first  ldloc least  add  conv.i4  starg index
    ldc.i4.4  conv.i  ldarg index  conv.i  mul  ldc.i4.1  conv.i  add  stloc first
  HasFourChildren:
    ldloc first  ldc.i4.4  conv.i  add  conv.i8  ldloc size  ble Loop
  Original:
    ldarg self  ldarg node  ldarg index
    callvirt instance void class PriorityQueue`2<!TElement, !TPriority>::MoveDownDefaultComparer(
        valuetype ValueTuple`2<!0, !1>, int32)
    ret
  }

  // 1 or 0. NaN is less than any other number.
  .method private static native int IsLess(!TPriority first, !TPriority second) aggressiveinlining
  {
    .locals init (float64 bound)
    call int32 KeyOrder::OfNumber<!TPriority>()  ldc.i4.2 /* Float */  beq Float
    call class Comparer`1<!0> class Comparer`1<!TPriority>::get_Default()  ldarg first
    ldarg second  callvirt instance int32 class Comparer`1<!TPriority>::Compare(!0, !0)  ldc.i4.0
    clt  conv.i  ret
  Float:
    ldarg second  call float64 class PriorityQueuePlug`2<!TElement, !TPriority>::AsDouble(!1)
    stloc bound
    ldarg first  call float64 class PriorityQueuePlug`2<!TElement, !TPriority>::AsDouble(!1)
    ldloc bound  clt.un  ldloc bound  call bool float64::IsNaN(float64)  ldc.i4.0  ceq  and
    brtrue Less
    ldc.i4.0  br Done
  Less:
    ldc.i4.1
  Done:
    conv.i  ret
  }

  .method private static float64 AsDouble(!TPriority number) aggressiveinlining
  {
    ldtoken !TPriority  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    ldtoken float32  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call bool Type::op_Equality(class Type, class Type)  brfalse Double
    ldarg number  box !TPriority  unbox.any float32  conv.r8  ret
  Double:
    ldarg number  box !TPriority  unbox.any float64  ret
  }
}
