// Checks that a managed pointer into an array, object or box keeps it alive and follows it when no ordinary reference remains.
.assembly extern mscorlib {}
.assembly 'interior-pointer-is-only-root' {}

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

.class Node extends [mscorlib]System.Object
{
  .field public int64 pad
  .field public string text
  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ret
  }
}

.method static int32& IntoArray() cil managed noinlining
{
  .maxstack 4
  ldc.i4.8
  newarr [mscorlib]System.Int32
  dup
  ldc.i4.2
  ldc.i4 222
  stelem.i4
  dup
  ldc.i4.3
  ldc.i4 333
  stelem.i4
  ldc.i4.3
  ldelema [mscorlib]System.Int32
  ret
}

.method static string& IntoObject() cil managed noinlining
{
  .maxstack 4
  newobj instance void Node::.ctor()
  dup
  ldstr "still "
  ldstr "here"
  call string [mscorlib]System.String::Concat(string, string)
  stfld string Node::text
  ldflda string Node::text
  ret
}

.method static int64& IntoBox() cil managed noinlining
{
  ldc.i8 123456789012
  box [mscorlib]System.Int64
  unbox [mscorlib]System.Int64
  ret
}

.method static void ReadLater(int64& p) cil managed noinlining
{
  call void Churn()
  ldarg.0
  ldind.i8
  call void [mscorlib]System.Console::WriteLine(int64)
  ret
}

.method static int32 Main()
{
  .entrypoint
  .maxstack 8
  .locals init (int32& element)
  call void Churn()
  ldstr "in a local"
  call void [mscorlib]System.Console::WriteLine(string)
  call int32& IntoArray()
  stloc element
  call void Churn()
  ldloc element
  ldind.i4
  call void [mscorlib]System.Console::WriteLine(int32)
  ldloc element
  ldc.i4.4
  sub
  ldind.i4
  call void [mscorlib]System.Console::WriteLine(int32)
  ldstr "on the evaluation stack"
  call void [mscorlib]System.Console::WriteLine(string)
  call string& IntoObject()
  call void Churn()
  ldind.ref
  call void [mscorlib]System.Console::WriteLine(string)
  ldstr "in an argument"
  call void [mscorlib]System.Console::WriteLine(string)
  call int64& IntoBox()
  call void ReadLater(int64&)
  ldc.i4.0
  ret
}

// targets: all
