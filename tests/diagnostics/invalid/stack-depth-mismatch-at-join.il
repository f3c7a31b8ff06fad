// line 21: Join is reached with one value on the stack by the branch and with two by falling through
.assembly extern mscorlib {}
.assembly 'stack-depth-mismatch-at-join' {}

.class private abstract sealed Program extends [mscorlib]System.Object
{
  .method private static bool Ready() cil managed noinlining
  {
    ldc.i4.0
    ret
  }

  .method private static void Main() cil managed
  {
    .entrypoint
    .maxstack 4
    ldc.i4.1
    call bool Program::Ready()
    brtrue Join
    ldc.i4.2
  Join:
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}

// RUN: status 1 kiln check %s 2>&1 | FileCheck %s
// CHECK: .il:21:{{[0-9]+}}: error: stack mismatch where paths join: one reaches this point with 1 value on the stack, another with 2 values
