// A pinned local is a pinned slot with volatile accesses, and OffsetToStringData is a constant.
// RUN: kiln build %s -O0 --verify-ir --emit ir | FileCheck %s
.assembly extern mscorlib {}
.assembly extern Kiln {}
.assembly test {}

// CHECK-LABEL: func @{{.*}}First
// CHECK: slot $0 pin: 8 bytes, ref at 0, pinned
// CHECK: store.ref $0, %arg0 volatile
// CHECK: [[PINNED:%[0-9]+]] = load.ref $0 volatile
// CHECK: to_native.ptr [[PINNED]]
// CHECK-NOT: call
// CHECK: 12
// CHECK-NOT: call
// CHECK: store.ref $0, null volatile
.method static char First(string text)
{
  .locals init (string pinned pin)
  ldarg text  stloc pin
  ldloc pin  conv.i
  call int32 [mscorlib]System.Runtime.CompilerServices.RuntimeHelpers::get_OffsetToStringData()
  add  ldind.u2
  ldnull  stloc pin
  ret
}

.method static int32 Main() { .entrypoint  ldstr "a"  call char First(string)  ret }
