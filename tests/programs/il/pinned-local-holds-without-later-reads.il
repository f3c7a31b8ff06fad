// Checks that a pinned local that is never read again keeps its array in place until it is cleared, while a call result waits on the stack.
.assembly extern mscorlib {}
.assembly 'pinned-local-holds-without-later-reads' {}

// Leaves garbage behind, collects, then refills the freed space with other values.
.method static void Churn() cil managed noinlining
{
  .maxstack 4
  .locals init (int32 i)
  call void [mscorlib]System.GC::Collect()
again:
  ldc.i4.8
  newarr [mscorlib]System.Int32
  dup
  ldc.i4.3
  ldc.i4.m1
  stelem.i4
  stsfld object Sink::last
  ldloc i
  ldc.i4.1
  add
  dup
  stloc i
  ldc.i4 2000
  blt again
  call void [mscorlib]System.GC::Collect()
  ret
}

.class Sink extends [mscorlib]System.Object
{
  .field public static object last
}

.method static int32 WriteRaw(native int address, int32 v) cil managed noinlining
{
  .maxstack 2
  call void Churn()
  ldarg.0
  ldarg.1
  stind.i4
  ldarg.0
  ldc.i4.4
  add
  ldind.i4
  ret
}

.method static int32 ViaArrayPin(int32[] data) cil managed noinlining
{
  .maxstack 3
  .locals init (int32[] pinned pin)
  ldarg.0
  dup
  stloc pin
  ldc.i4.0
  ldelema [mscorlib]System.Int32
  conv.u
  ldc.i4 71
  call int32 WriteRaw(native int, int32)
  ldnull
  stloc pin
  ret
}

.method static int32 ViaElementPin(int32[] data) cil managed noinlining
{
  .maxstack 3
  .locals init (int32& pinned pin, native int before)
  ldarg.0
  ldc.i4.0
  ldelema [mscorlib]System.Int32
  stloc pin
  ldloc pin
  conv.u
  dup
  stloc before
  ldc.i4 72
  call int32 WriteRaw(native int, int32)
  ldarg.0
  ldc.i4.0
  ldelema [mscorlib]System.Int32
  conv.u
  ldloc before
  ceq
  call void [mscorlib]System.Console::WriteLine(bool)
  ldc.i4.0
  conv.u
  stloc pin
  ret
}

.method static int32[] Fresh(int32 second) cil managed noinlining
{
  .maxstack 4
  call void Churn()
  ldc.i4 64
  newarr [mscorlib]System.Int64
  stsfld object Sink::last
  ldc.i4.4
  newarr [mscorlib]System.Int32
  dup
  ldc.i4.1
  ldarg.0
  stelem.i4
  ret
}

.method static int32 Main()
{
  .entrypoint
  .maxstack 8
  ldc.i4 501
  call int32[] Fresh(int32)
  dup
  call int32 ViaArrayPin(int32[])
  call void [mscorlib]System.Console::WriteLine(int32)
  call void Churn()
  ldc.i4.0
  ldelem.i4
  call void [mscorlib]System.Console::WriteLine(int32)
  ldc.i4 502
  call int32[] Fresh(int32)
  dup
  call int32 ViaElementPin(int32[])
  call void [mscorlib]System.Console::WriteLine(int32)
  call void Churn()
  ldc.i4.0
  ldelem.i4
  call void [mscorlib]System.Console::WriteLine(int32)
  ldc.i4.0
  ret
}

// targets: all
