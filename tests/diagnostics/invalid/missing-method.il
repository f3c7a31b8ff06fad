// line 20: Program has no method int64 Twice(int32); the only Twice returns int32
.assembly extern mscorlib {}
.assembly 'missing-method' {}

.class private abstract sealed Program extends [mscorlib]System.Object
{
  .method private static int32 Twice(int32 n) cil managed
  {
    ldarg.0
    ldarg.0
    add
    ret
  }

  .method private static void Main() cil managed
  {
    .entrypoint
    .maxstack 4
    ldc.i4.s 21
    call int64 Program::Twice(int32)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}

// RUN: status 1 kiln check %s 2>&1 | FileCheck %s
// CHECK: .il:20:{{[0-9]+}}: error: Program has no method int64 Twice(int32)
