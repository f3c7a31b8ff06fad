// A method body in the form that Roslyn's tests print: the second character of a fixed string.
{
  // Code size       32 (0x20)
  .maxstack  2
  .locals init (char* V_0, //text
                pinned string V_1)
  IL_0000:  ldstr      "ok"
  IL_0005:  stloc.1
  IL_0006:  ldloc.1
  IL_0007:  conv.u
  IL_0008:  stloc.0
  IL_0009:  ldloc.0
  IL_000a:  brfalse.s  IL_0014
  IL_000c:  ldloc.0
  IL_000d:  call       "int System.Runtime.CompilerServices.RuntimeHelpers.OffsetToStringData.get"
  IL_0012:  add
  IL_0013:  stloc.0
  IL_0014:  ldloc.0
  IL_0015:  ldc.i4.2
  IL_0016:  add
  IL_0017:  ldind.u2
  IL_0018:  call       "void System.Console.WriteLine(char)"
  IL_001d:  ldnull
  IL_001e:  stloc.1
  IL_001f:  ret
}

// targets: all
