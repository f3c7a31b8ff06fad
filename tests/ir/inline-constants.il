// Calls that return a constant fold, also through a chain, before reachability sees the dead branch.
// RUN: kiln build %s -O0 --verify-ir --emit ir | FileCheck %s --implicit-check-not=Fallback --implicit-check-not=IsSupported
.assembly extern mscorlib {}
.assembly extern Kiln {}
.assembly test {}

.method static int32 Level() { ldc.i4.3  ret }
.method static bool IsSupported() { call int32 Level()  ldc.i4.2  cgt  ret }
.method static int32 Opaque() noinlining { ldc.i4.5  ret }
.method static int32 Fallback() { call void [mscorlib]System.Console::NoSuchMethod()  ldc.i4.0  ret }

// CHECK-LABEL: func @{{.*}}Choose
// CHECK-NEXT: b0:
// CHECK-NEXT: [[RESULT:%[0-9]+]] = call.i32 @{{.*}}Opaque
// CHECK-NEXT: return [[RESULT]]
.method static int32 Choose()
{
  .locals init (bool supported)
  call bool IsSupported()  stloc supported
  ldloc supported  brtrue fast
  call int32 Fallback()  ret
fast:
  call int32 Opaque()  ret
}

.method static int32 Main() { .entrypoint  call int32 Choose()  ret }
