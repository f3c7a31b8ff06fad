// Rectangular arrays with lower bounds, of references and of structs, and of rank one.
// targets: all
#include "common.inc"

.class sequential sealed Cell extends [mscorlib]System.ValueType
{
  .field public uint8 Tag
  .field public object Item
}

.method static void Shape(class [mscorlib]System.Array items)
{
  ldstr "{0} from {1} to {2}"  ldarg items
  ldarg items  ldc.i4.0  callvirt instance int32 [mscorlib]System.Array::GetLowerBound(int32)  box int32
  ldarg items  ldc.i4.0  callvirt instance int32 [mscorlib]System.Array::GetUpperBound(int32)  box int32
  call void [mscorlib]System.Console::WriteLine(string, object, object, object)
  ret
}

.method static void Probe(string[0...,0...] names, int32 row, int32 column) noinlining
{
  .try { ldarg names  ldarg row  ldarg column  call instance string string[0...,0...]::Get(int32, int32)  PRINT_TEXT  leave Done }
  catch [mscorlib]System.Exception { PRINT_TYPE  leave Done }
Done:
  ret
}

.method static void Make(int32 lower, int32 length) noinlining
{
  .try
  {
    ldarg lower  ldarg length  ldc.i4.0  ldc.i4.1
    newobj instance void uint8[0...,0...]::.ctor(int32, int32, int32, int32)
    call void Shape(class [mscorlib]System.Array)  leave Done
  }
  catch [mscorlib]System.Exception { PRINT_TYPE  leave Done }
Done:
  ret
}

.method static void Main()
{
  .entrypoint
  .locals init (string[0...,0...] names, valuetype Cell[0...,0...,0...] cells, valuetype Cell& cell, int64[0...] line)
  ldc.i4 -2  ldc.i4.3  ldc.i4 10  ldc.i4.2
  newobj instance void string[0...,0...]::.ctor(int32, int32, int32, int32)  stloc names
  ldloc names  call void Shape(class [mscorlib]System.Array)
  COLLECT
  ldloc names  ldc.i4.0  ldc.i4 11  ldstr "la"  ldstr "st"  call string [mscorlib]System.String::Concat(string, string)
  call instance void string[0...,0...]::Set(int32, int32, string)
  ldc.i4.0  call void [mscorlib]System.GC::Collect(int32)
  ldloc names  callvirt instance object [mscorlib]System.Array::Clone()  castclass string[0...,0...]
  ldc.i4.0  ldc.i4 11  call void Probe(string[0...,0...], int32, int32)
  ldloc names  ldc.i4.1  ldc.i4 10  call void Probe(string[0...,0...], int32, int32)
  ldloc names  ldc.i4 -2  ldc.i4 9  call void Probe(string[0...,0...], int32, int32)
  ldloc names  ldc.i4 0x80000000  ldc.i4 10  call void Probe(string[0...,0...], int32, int32)
  ldnull  ldc.i4.0  ldc.i4.0  call void Probe(string[0...,0...], int32, int32)
  .try
  {
    ldloc names  castclass object[0...,0...]  ldc.i4.0  ldc.i4 10  ldc.i4.1  box int32
    call instance void object[0...,0...]::Set(int32, int32, object)  leave Structs
  }
  catch [mscorlib]System.Exception { PRINT_TYPE  leave Structs }
Structs:
  ldc.i4.2  ldc.i4.3  ldc.i4.4  newobj instance void valuetype Cell[0...,0...,0...]::.ctor(int32, int32, int32)
  dup  stloc cells  ldc.i4.1  ldc.i4.2  ldc.i4.3
  call instance valuetype Cell& valuetype Cell[0...,0...,0...]::Address(int32, int32, int32)  stloc cell
  COLLECT
  ldloc cell  ldc.i4 77  box int32  stfld object Cell::Item
  ldc.i4.0  call void [mscorlib]System.GC::Collect(int32)
  ldloc cells  ldc.i4.1  ldc.i4.2  ldc.i4.3
  call instance valuetype Cell valuetype Cell[0...,0...,0...]::Get(int32, int32, int32)
  ldfld object Cell::Item  PRINT_OBJECT

  ldc.i4.5  ldc.i4.2  newobj instance void int64[0...]::.ctor(int32, int32)  stloc line
  ldloc line  call void Shape(class [mscorlib]System.Array)
  ldloc line  ldc.i4.6  ldc.i8 -9  call instance void int64[0...]::Set(int32, int64)
  ldloc line  ldc.i4.6  callvirt instance object [mscorlib]System.Array::GetValue(int32)  PRINT_OBJECT
  ldloc line  isinst int64[]  ldnull  ceq  PRINT_INT

  ldc.i4.3  ldc.i4.0  call void Make(int32, int32)
  ldc.i4.0  ldc.i4.m1  call void Make(int32, int32)
  ldc.i4 0x7FFFFFFF  ldc.i4.2  call void Make(int32, int32)
  ret
}
