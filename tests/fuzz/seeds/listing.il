// Each form of Roslyn's listings.
{
  // Code size       99 (0x63)
  .maxstack  3
  .locals init (System.Collections.Generic.List<int>.Enumerator V_0, //e
                pinned byte& V_1,
                int?[][,] V_2,
                (int a, string b) V_3,
                delegate* unmanaged[Cdecl]<int, void> V_4)
 -IL_0000:  ldstr      ""say ""hi"" \n""
  IL_0005:  callvirt   "char string.this[int].get"
  IL_000a:  call       ""ref readonly int System.ReadOnlySpan<int>.this[int].get""
  IL_000f:  callvirt   "void System.Text.StringBuilder.Length.set"
  IL_0014:  newobj     "System.Collections.Generic.Dictionary<string, long>..ctor(int)"
  IL_0019:  call       "int[] System.Array.Empty<int>()"
  IL_001e:  call       "bool int.TryParse(string, out int)"
  IL_0023:  ldsfld     "string string.Empty"
  IL_0028:  call       "int[*,*].Get"
  IL_002d:  box        "decimal"
  IL_0032:  ldtoken    "ulong"
  IL_0037:  ldc.r8     -Infinity
  IL_0040:  calli      "delegate*<int, bool>"
  IL_0045:  switch    (
        IL_0000,
        IL_0005)
  .try
  {
    IL_0052:  leave.s    IL_0060
  }
  catch System.Exception
  {
    IL_0054:  leave.s    IL_0060
  }
  filter
  {
    IL_0056:  endfilter
  }  // end filter
  {  // handler
    IL_0058:  leave.s    IL_0060
  }
  IL_0060:  ldarg.0
  IL_0061:  ldlen
  IL_0062:  ret
}
