// line 5: First inherits from itself through Second and Third
.assembly extern mscorlib {}
.assembly 'inheritance-cycle' {}

.class public First extends Second
{
}

.class public Second extends Third
{
}

.class public Third extends First
{
}

.class private abstract sealed Program extends [mscorlib]System.Object
{
  .method private static void Main() cil managed
  {
    .entrypoint
    .maxstack 4
    ldc.i4.1
    newarr First
    ldlen
    conv.i4
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}

// RUN: status 1 kiln check %s 2>&1 | FileCheck %s
// CHECK: .il:5:{{[0-9]+}}: error: inheritance cycle: First inherits from itself through Second and Third
