// A string's public hash code: see stdlib/native/dotnet/speed/text_hash.c. A dictionary that meets
// many collisions still changes to .NET's Marvin hash.

.typedef Kiln.Plugs.StringHashPlug as StringHashPlug
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.Marvin as Marvin
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1

.class abstract sealed Kiln.Plugs.StringHashPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.String, System.Private.CoreLib')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_hash_text")
      int32 Hash(char& chars, native int count, uint64 seed) {}

  .method public static int32 GetHashCode(string text)
  {
    ldarg text  ldflda char string::_firstChar  ldarg text
    callvirt instance int32 string::get_Length()  conv.i  call uint64 Marvin::get_DefaultSeed()
    call int32 StringHashPlug::Hash(char&, native int, uint64)  ret
  }

  .method public static int32 GetHashCode(valuetype ReadOnlySpan`1<char> text)
  {
    ldarga text  ldfld !0& valuetype ReadOnlySpan`1<char>::_reference  ldarga text
    call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()  conv.i
    call uint64 Marvin::get_DefaultSeed()
    call int32 StringHashPlug::Hash(char&, native int, uint64)  ret
  }
}
