// Locals become values, and checks that cannot fail go.
// RUN: kiln build %s -O0 --verify-ir --emit ir | FileCheck %s
.assembly extern mscorlib {}
.assembly extern Kiln {}
.assembly test {}

.class sequential sealed Pair extends [mscorlib]System.ValueType
{
  .field public int32 A
  .field public object B
}

// CHECK-LABEL: func @{{.*}}Struct
// CHECK-NEXT: b0:
// CHECK-NEXT: return %arg0
.method static int32 Struct(int32 x)
{
  .locals init (valuetype Pair p, valuetype Pair q, int32& r)
  ldloca p  ldflda int32 Pair::A  stloc r
  ldloc r  ldarg x  stind.i4
  ldloc p  stloc q
  ldloca q  ldfld int32 Pair::A  ret
}

// CHECK-LABEL: func @{{.*}}Sum
// CHECK: null_check %arg0
// CHECK-NOT: _check
// CHECK: return
.method static int32 Sum(int32[] items)
{
  .locals init (int32 i, int32 sum)
  br test
body:
  ldloc sum  ldarg items  ldloc i  ldelem.i4  add  stloc sum
  ldloc i  ldc.i4.1  add  stloc i
test:
  ldloc i  ldarg items  ldlen  conv.i4  blt body
  ldloc sum  ret
}

// The check is of the pointer that the loop starts from.
// CHECK-LABEL: func @{{.*}}Walk
// CHECK: null_check %arg0
.method static void Walk(int32& item)
{
next:
  ldarg item  ldc.i4.4  add  starg item
  ldarg item  ldind.i4  brtrue next
  ret
}

// A local that a protected block changes reaches the handler through memory.
// CHECK-LABEL: func @{{.*}}Progress
// CHECK: store.i32 $0, 1
// CHECK: store.i32 $0, 2
// CHECK: caught
// CHECK-NEXT: load.i32 $0
.method static int32 Progress(int32[] items)
{
  .locals init (int32 step)
  .try {
    ldc.i4.1  stloc step
    ldarg items  ldc.i4.0  ldelem.i4  pop
    ldc.i4.2  stloc step
    ldarg items  ldc.i4.1  ldelem.i4  pop
    leave done
  } catch [mscorlib]System.Object { pop  leave done }
done:
  ldloc step  ret
}

.method static void Main()
{
  .entrypoint
  .locals init (int32 x)
  ldc.i4.1  call int32 Struct(int32)  pop
  ldnull  call int32 Sum(int32[])  pop
  ldloca x  call void Walk(int32&)
  ldnull  call int32 Progress(int32[])  pop
  ret
}
