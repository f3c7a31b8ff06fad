// A listing pasted from a verbatim C# string, with an indexer, a setter, an array and a result.
// exit: 105
{
  // Code size       60 (0x3c)
  .maxstack  3
  .locals init (System.Text.StringBuilder V_0, //text
                int[] V_1)
  IL_0000:  ldstr      ""abc""
  IL_0005:  newobj     ""System.Text.StringBuilder..ctor(string)""
  IL_000a:  stloc.0
  IL_000b:  ldloc.0
  IL_000c:  ldc.i4.2
  IL_000d:  callvirt   ""void System.Text.StringBuilder.Length.set""
  IL_0012:  ldloc.0
  IL_0013:  call       ""void System.Console.WriteLine(object)""
  IL_0018:  call       ""int[] System.Array.Empty<int>()""
  IL_001d:  stloc.1
  IL_001e:  ldstr      ""hi""
  IL_0023:  ldc.i4.1
  IL_0024:  call       ""char string.this[int].get""
  IL_0029:  ret
}
