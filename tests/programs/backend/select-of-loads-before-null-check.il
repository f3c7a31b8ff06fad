// LLVM turns a choice between two loads into one load from an address that it knows nothing about.
// Its pass for implicit null checks must not meet such a load before a store.
.assembly extern mscorlib {}
.assembly 'select-of-loads-before-null-check' {}

.class Cell extends [mscorlib]System.Object
{
  .field public static int64 even
  .field public static int64 odd
  .field public static class Cell shared
  .field public int64 item
  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0 call instance void [mscorlib]System.Object::.ctor() ret
  }
}

.method static void Choose(class Cell cell, int32 which) noinlining
{
  .locals init (int64 even, int64 odd)
  ldarg cell ldflda int64 Cell::item
  ldsfld int64 Cell::even stloc even
  ldsfld int64 Cell::odd stloc odd
  ldarg which brtrue second
  ldloc even br chosen
second:
  ldloc odd
chosen:
  stind.i8
  ret
}

.method static void Main(string[] args)
{
  .entrypoint
  ldarg args ldlen conv.i8 dup stsfld int64 Cell::even ldc.i8 7 add stsfld int64 Cell::odd
  newobj instance void Cell::.ctor() volatile. stsfld class Cell Cell::shared
  volatile. ldsfld class Cell Cell::shared ldarg args ldlen conv.i4 ldc.i4.1 add call void Choose(class Cell, int32)
  ldsfld class Cell Cell::shared ldfld int64 Cell::item call void [mscorlib]System.Console::WriteLine(int64)
  .try {
    ldnull ldc.i4.0 call void Choose(class Cell, int32) leave done
  } catch [mscorlib]System.NullReferenceException {
    pop ldstr "null" call void [mscorlib]System.Console::WriteLine(string) leave done
  }
done:
  ret
}
