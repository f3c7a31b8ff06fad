// The seeded Random gives .NET's numbers, but makes 55 at once: see
// stdlib/native/dotnet/speed/random.c.

.typedef Kiln.Plugs.SeededRandomPlug as SeededRandomPlug
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.Random/CompatPrng as CompatPrng
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.Runtime.InteropServices.MemoryMarshal as MemoryMarshal

.class abstract sealed Kiln.Plugs.SeededRandomPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Random/CompatPrng, System.Private.CoreLib')}

  .field private static literal int32 TableLength = int32(55)

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_random_round")
      void Round(int32& table) {}

  // The table starts at the array's second element. _inext counts the numbers that are left in it.
  .method public static int32 InternalSample(valuetype CompatPrng& self) aggressiveinlining
  {
    .locals init (int32& table, int32 left)
    ldarg self  ldfld int32[] CompatPrng::_seedArray
    call !!0& MemoryMarshal::GetArrayDataReference<int32>(!!0[])  ldc.i4.1
    call !!0& Unsafe::Add<int32>(!!0&, int32)  stloc table
    ldarg self  ldfld int32 CompatPrng::_inext  stloc left
    ldloc left  brtrue Take
    ldloc table  call void SeededRandomPlug::Round(int32&)
    ldc.i4 55 /* TableLength */  stloc left
  Take:
    ldarg self  ldloc left  ldc.i4.1  sub  stfld int32 CompatPrng::_inext
    ldloc table  ldc.i4 55 /* TableLength */  ldloc left  sub
    call !!0& Unsafe::Add<int32>(!!0&, int32)  ldind.i4  ret
  }
}
