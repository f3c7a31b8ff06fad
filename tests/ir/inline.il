// Inlining, and what all callers agree on.
// RUN: kiln build %s -O2 --verify-ir --emit ir | FileCheck %s
.assembly extern mscorlib {}
.assembly extern Kiln {}
.assembly test {}

.method static bool IsSmall(int32 x)
{
  ldarg x  ldc.i4 10  blt yes
  ldc.i4.0  ret
yes:
  ldc.i4.1  ret
}

// The inlined result is not made and then tested: each path jumps straight to its answer.
// CHECK-LABEL: func @{{.*}}Threads
// CHECK-NOT: call
// CHECK: cmp lt %arg0, 10
// CHECK-NOT: cmp
// CHECK: }
.method static int32 Threads(int32 x) noinlining
{
  ldarg x  call bool IsSmall(int32)  brtrue small
  ldc.i4 100  ret
small:
  ldc.i4 200  ret
}

// CHECK-LABEL: func @{{.*}}Scales
// CHECK: mul.i32 %arg0, 7
.method static int32 Scales(int32 x, int32 factor) noinlining { ldarg x  ldarg factor  mul  ret }

.method static int32 Main(string[] args)
{
  .entrypoint
  ldarg args  ldlen  conv.i4  call int32 Threads(int32)  ldc.i4.7  call int32 Scales(int32, int32)
  ret
}
