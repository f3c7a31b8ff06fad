// Managed variable arguments, which .NET has only on Windows: the output follows from ECMA-335.
// targets: all
#include "common.inc"

.class sequential sealed Named extends [mscorlib]System.ValueType
{
  .field public int64 Number
  .field public string Name
  .method public virtual instance string ToString() { ldarg.0  ldfld string Named::Name  ret }
}

.method static vararg void Show(string title)
{
  .locals init (valuetype [mscorlib]System.ArgIterator rest)
  ldarg title  PRINT_TEXT
  ldloca rest  arglist
  call instance void [mscorlib]System.ArgIterator::.ctor(valuetype [mscorlib]System.RuntimeArgumentHandle)
  br Test
Loop:
  COLLECT
  ldloca rest  call instance typedref [mscorlib]System.ArgIterator::GetNextArg()
  call object [mscorlib]System.TypedReference::ToObject(typedref)  PRINT_OBJECT
Test:
  ldloca rest  call instance int32 [mscorlib]System.ArgIterator::GetRemainingCount()  brtrue Loop
  ret
}

.method static string Fresh(string text)
{
  ldarg text  ldstr "!"  call string [mscorlib]System.String::Concat(string, string)  ret
}

.method static void Main()
{
  .entrypoint
  .locals init (valuetype Named named)
  ldstr "none"  call vararg void Show(string)
  ldloca named  ldstr "in a struct"  call string Fresh(string)  stfld string Named::Name
  ldstr "five"  ldc.i4 -3  ldc.r4 1.5  ldstr "moved"  call string Fresh(string)  ldloc named  ldc.i8 0x100000000
  call vararg void Show(string, ..., int8, float32, string, valuetype Named, int64)
  ret
}
