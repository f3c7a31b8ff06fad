// line 14: mul needs two operands but the stack holds one
.assembly extern mscorlib {}
.assembly 'stack-underflow' {}

.class private abstract sealed Program extends [mscorlib]System.Object
{
  .method private static void Main() cil managed
  {
    .entrypoint
    .maxstack 4
    ldc.i4.2
    ldc.i4.3
    add
    mul
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}

// RUN: status 1 kiln check %s 2>&1 | FileCheck %s
// CHECK: .il:14:{{[0-9]+}}: error: stack underflow: mul needs 2 operands, but the stack holds 1
