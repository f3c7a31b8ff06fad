// The optimiser makes this array a vector of 32 bytes, but a frame is aligned to only 16. The switch
// leaves the loop to the vectoriser, as a longer body would.
// RUN: KILN_LLVM_SWITCHES=-unroll-full-max-count=1 kiln build --cpu znver2 --emit llvm %s -o - | FileCheck %s
// CHECK: alloca <4 x double>, align 16
// CHECK-NOT: store {{.*}}, align 32
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Unknown() noinlining { call int32 [mscorlib]System.Console::Read()  ret }

.method static float64 Pick(float64 x) noinlining
{
  .locals init (float64[] four, int32 i, float64& chosen)
  ldc.i4.4  newarr float64  stloc four
next:
  ldloc four  ldloc i  ldloc i  conv.r8  stelem.r8
  ldloc i  ldc.i4.1  add  dup  stloc i  ldc.i4.4  blt next
  ldarga x  stloc chosen
  call int32 Unknown()  brfalse done
  ldloc four  ldc.i4.2  ldelema float64  stloc chosen
done:
  call int32 Unknown()  pop
  ldloc chosen  ldarg x  stind.r8
  ldloc four  ldc.i4.2  ldelem.r8  ret
}

.method static int32 Main()
{
  .entrypoint
  call int32 Unknown()  conv.r8  call float64 Pick(float64)  conv.i4  ret
}
