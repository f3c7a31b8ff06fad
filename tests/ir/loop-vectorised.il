// A checked loop over arrays in fields is vectorised, behind its guard; the original still throws.
// RUN: kiln build --stdlib core --emit llvm %s -o - | FileCheck %s
// CHECK-LABEL: define {{.*}}Pair::Add
// CHECK-DAG: add <4 x i32>
// CHECK-DAG: ThrowIndexOutOfRange
// CHECK: {{^}}}
.assembly loop {}

.class Pair
{
  .field public int32[] left
  .field public int32[] right

  .method void .ctor() { ret }

  .method void Add(int32 count, int32 shift) noinlining
  {
    .locals init (int32 i)
    br test
  body:
    ldarg.0  ldfld int32[] Pair::left  ldloc i
    ldarg.0  ldfld int32[] Pair::left  ldloc i  ldelem.i4
    ldarg.0  ldfld int32[] Pair::right  ldloc i  ldarg shift  add  ldelem.i4
    add  stelem.i4
    ldloc i  ldc.i4.1  add  stloc i
  test:
    ldloc i  ldarg count  blt body
    ret
  }
}

.method static void Main(string[] args)
{
  .entrypoint
  newobj instance void Pair::.ctor()
  dup  ldarg.0  ldlen  newarr int32  stfld int32[] Pair::left
  dup  ldarg.0  ldlen  newarr int32  stfld int32[] Pair::right
  ldarg.0  ldlen  conv.i4  dup
  call instance void Pair::Add(int32, int32)
  ret
}
