// line 9: the int32 field Bits overlaps the object reference Item in an explicit layout
.assembly extern mscorlib {}
.assembly 'reference-overlaps-integer' {}

.class public explicit sealed Cell extends [mscorlib]System.ValueType
{
  .field [0] public int64 Tag
  .field [8] public object Item
  .field [10] public int32 Bits
}

.class private abstract sealed Program extends [mscorlib]System.Object
{
  .method private static void Main() cil managed
  {
    .entrypoint
    .maxstack 4
    .locals init (valuetype Cell cell)
    ldloca.s cell
    ldc.i4.1
    stfld int32 Cell::Bits
    ldloca.s cell
    ldfld int32 Cell::Bits
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}

// RUN: status 1 kiln check %s 2>&1 | FileCheck %s
// CHECK: .il:9:{{[0-9]+}}: error: the int32 field Bits overlaps the object reference Item in an explicit layout
