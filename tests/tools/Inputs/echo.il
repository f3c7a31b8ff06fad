// Prints its other arguments and then its input, a line each, and exits with its first argument.
.assembly extern mscorlib {}
.assembly echo {}

.method static int32 Main(string[] args) cil managed
{
  .entrypoint
  .locals init (int32 i)
NextArgument:
  ldloc i
  ldc.i4.1
  add
  dup
  stloc i
  ldarg args
  ldlen
  conv.i4
  bge NextLine
  ldstr "["
  ldarg args
  ldloc i
  ldelem.ref
  ldstr "]"
  call string [mscorlib]System.String::Concat(string, string, string)
  call void [mscorlib]System.Console::WriteLine(string)
  br NextArgument
NextLine:
  call string [mscorlib]System.Console::ReadLine()
  dup
  brfalse Done
  call void [mscorlib]System.Console::WriteLine(string)
  br NextLine
Done:
  pop
  ldarg args
  ldc.i4.0
  ldelem.ref
  call int32 [mscorlib]System.Int32::Parse(string)
  ret
}
