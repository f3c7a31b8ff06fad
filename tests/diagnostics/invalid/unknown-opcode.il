// line 12: ldc.i4.9 is not an opcode; the short forms stop at ldc.i4.8
.assembly extern mscorlib {}
.assembly 'unknown-opcode' {}

.class private abstract sealed Program extends [mscorlib]System.Object
{
  .method private static void Main() cil managed
  {
    .entrypoint
    .maxstack 4
    ldc.i4.8
    ldc.i4.9
    add
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}

// RUN: status 1 kiln check %s 2>&1 | FileCheck %s
// CHECK: .il:12:{{[0-9]+}}: error: 'ldc.i4.9' is not an opcode
