// line 19: control runs past this last instruction when the branch is not taken
.assembly extern mscorlib {}
.assembly 'fall-off-end-of-method' {}

.class private abstract sealed Program extends [mscorlib]System.Object
{
  .method private static void Main() cil managed
  {
    .entrypoint
    .maxstack 4
    .locals init (bool finished)
    br Test
  Done:
    ret
  Test:
    ldstr "testing"
    call void [mscorlib]System.Console::WriteLine(string)
    ldloc.0
    brtrue Done
  }
}

// RUN: status 1 kiln check %s 2>&1 | FileCheck %s
// CHECK: .il:19:{{[0-9]+}}: error: control runs past the end of the method after this instruction
