// line 20: the label Done is not defined in this method, only in another one
.assembly extern mscorlib {}
.assembly 'undefined-label' {}

.class private abstract sealed Program extends [mscorlib]System.Object
{
  .method private static bool Ready() cil managed
  {
    br Done
  Done:
    ldc.i4.1
    ret
  }

  .method private static void Main() cil managed
  {
    .entrypoint
    .maxstack 4
    call bool Program::Ready()
    brtrue Done
    ldstr "not ready"
    call void [mscorlib]System.Console::WriteLine(string)
  Finish:
    ret
  }
}

// RUN: status 1 kiln check %s 2>&1 | FileCheck %s
// CHECK: .il:20:{{[0-9]+}}: error: the label 'Done' is not defined in this method, only in 'Ready'
