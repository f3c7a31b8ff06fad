// line 14: add cannot combine an object reference with a float64
.assembly extern mscorlib {}
.assembly 'add-object-and-float' {}

.class private abstract sealed Program extends [mscorlib]System.Object
{
  .method private static void Main() cil managed
  {
    .entrypoint
    .maxstack 4
    .locals init (float64 sum)
    newobj instance void [mscorlib]System.Object::.ctor()
    ldc.r8 1.5
    add
    stloc.0
    ldloc.0
    call void [mscorlib]System.Console::WriteLine(float64)
    ret
  }
}

// RUN: status 1 kiln check %s 2>&1 | FileCheck %s
// CHECK: .il:14:{{[0-9]+}}: error: add cannot combine an object reference with a float64
