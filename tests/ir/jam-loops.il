// Four turns' sums are made side by side, beside the original loop, once the stored array is known
// not to be the one that is read.
// RUN: kiln build --stdlib core --verify-ir --emit ir %s -o - | FileCheck %s
// CHECK-LABEL: func {{.*}}Smooth
// CHECK: cmp {{eq|ne}} %arg{{[01]}}, %arg{{[01]}}
// CHECK: fadd.f64
// CHECK-NEXT: fadd.f64
// CHECK-NEXT: fadd.f64
// CHECK-NEXT: fadd.f64
.assembly jam {}

.method static void Smooth(float64[] samples, float64[] sums, int32 width) noinlining
{
  .locals init (int32 at, int32 offset, float64 sum)
Outer:
  ldloc at  ldarg sums  ldlen  conv.i4  bge Done
  ldc.r8 0  stloc sum  ldc.i4.0  stloc offset
Inner:
  ldloc offset  ldarg width  bge Store
  ldloc sum  ldarg samples  ldloc at  ldloc offset  add  ldelem.r8  add  stloc sum
  ldloc offset  ldc.i4.1  add  stloc offset  br Inner
Store:
  ldarg sums  ldloc at  ldloc sum  stelem.r8
  ldloc at  ldc.i4.1  add  stloc at  br Outer
Done:
  ret
}

.method static void Main(string[] args)
{
  .entrypoint
  ldc.i4 99  newarr float64  ldarg args  ldlen  newarr float64  ldarg args  ldlen  conv.i4
  call void Smooth(float64[], float64[], int32)  ret
}
