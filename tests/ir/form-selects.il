// A binary search keeps one branch on its data, for equality. Its division by a variable is in a
// loop that waits for it, so it stays an integer division; the one in Count does not.
// RUN: kiln build --stdlib core --emit ir %s -o - | FileCheck %s
// RUN: kiln build --stdlib core --emit llvm %s -o - | FileCheck %s --check-prefix LLVM
// CHECK-LABEL: func {{.*}}Search
// CHECK: select.i32
// CHECK-NEXT: select.i32
// CHECK-NEXT: jump
// LLVM-DAG: sdiv i32
// LLVM-DAG: fdiv <{{[0-9]+}} x double>
.assembly selects {}

.method static int32 Search(int32[] values, int32 key, int32 parts) noinlining
{
  .locals init (int32 low, int32 high, int32 middle)
  ldarg values  ldlen  conv.i4  stloc high
Test:
  ldloc low  ldloc high  bge Missing
  ldloc high  ldloc low  sub  ldarg parts  div  ldloc low  add  stloc middle
  ldarg values  ldloc middle  ldelem.i4  ldarg key  blt Above
  ldarg values  ldloc middle  ldelem.i4  ldarg key  ble Found
  ldloc middle  stloc high  br Test
Above:
  ldloc middle  ldc.i4.1  add  stloc low  br Test
Found:
  ldloc middle  ret
Missing:
  ldc.i4.m1  ret
}

.method static int32 Count(int32 number) noinlining
{
  .locals init (int32 divisor, int32 count)
  ldc.i4.1  stloc divisor
Test:
  ldloc divisor  ldarg number  bge Done
  ldarg number  ldloc divisor  rem.un  ldc.i4.0  ceq  ldloc count  add  stloc count
  ldloc divisor  ldc.i4.1  add  stloc divisor  br Test
Done:
  ldloc count  ret
}

.method static int32 Main(string[] args)
{
  .entrypoint
  ldarg args  ldlen  newarr int32  ldarg args  ldlen  conv.i4  dup
  call int32 Search(int32[], int32, int32)  call int32 Count(int32)  ret
}
