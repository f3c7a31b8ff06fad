// REQUIRES: dotnet
// RUN: not kiln build --stdlib dotnet %s -o %t 2>&1 | FileCheck %s
.assembly extern mscorlib {}
.assembly emit {}

.method static void Main()
{
  .entrypoint
  ldstr "made"  ldnull  ldnull
  // CHECK: reflection-emit.il:[[#@LINE+1]]:3: error: System.Reflection.Emit.DynamicMethod makes code at run time
  newobj instance void [mscorlib]System.Reflection.Emit.DynamicMethod::.ctor(string, class [mscorlib]System.Type, class [mscorlib]System.Type[])
  pop
  ret
}
