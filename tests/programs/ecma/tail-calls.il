// A million tail calls of each kind must not grow the stack.
// targets: all
// stress: 50000
#include "common.inc"

.class sequential sealed Wide extends [mscorlib]System.ValueType
{
  .field public int64 A
  .field public int64 B
  .field public int64 C
  .field public object D
}

.class Walker
{
  .method public instance void .ctor() { ldarg.0  call instance void [mscorlib]System.Object::.ctor()  ret }
  .method public newslot virtual instance int32 Walk(int32 left, int32 sum) noinlining
  {
    .maxstack 11
    ldarg left  brfalse Done
    ldarg.0  ldarg left  ldarg sum  ldc.r8 1  ldc.i8 2  ldc.i4.3  ldc.i4.4  ldc.i4.5  ldc.i4.6  ldc.i4.7
    ldftn int32 Many(class Walker, int32, int32, float64, int64, int32, int32, int32, int32, int32)
    tail. calli int32(class Walker, int32, int32, float64, int64, int32, int32, int32, int32, int32)
    ret
  Done:
    ldarg sum  ret
  }
}

.method static int32 Many(class Walker walker, int32 left, int32 sum, float64 a, int64 b, int32 c, int32 d, int32 e, int32 f, int32 g) noinlining
{
  ldarg walker  ldarg left  ldc.i4.1  sub  ldarg sum  ldarg g  add  ldarg b  conv.i4  sub
  tail. callvirt instance int32 Walker::Walk(int32, int32)
  ret
}

.method static valuetype Wide Ping(int32 left, valuetype Wide wide) noinlining
{
  ldarg left  brfalse Done
  ldarga wide  ldarg left  box int32  stfld object Wide::D
  ldarg wide  ldarg wide  ldarg left
  tail. call valuetype Wide Pong(valuetype Wide, valuetype Wide, int32)
  ret
Done:
  ldarg wide  ret
}

.method static valuetype Wide Pong(valuetype Wide spare, valuetype Wide wide, int32 left) noinlining
{
  ldarga wide  dup  ldfld int64 Wide::C  ldc.i8 3  add  stfld int64 Wide::C
  ldarg left  ldc.i4.1  sub  ldarg wide
  tail. call valuetype Wide Ping(int32, valuetype Wide)
  ret
}

.method static void Main()
{
  .entrypoint
  .locals init (valuetype Wide wide)
  newobj instance void Walker::.ctor()  ldc.i4 1000000  ldc.i4.0
  callvirt instance int32 Walker::Walk(int32, int32)  PRINT_INT
  ldc.i4 1000000  ldloc wide  call valuetype Wide Ping(int32, valuetype Wide)
  dup  ldfld int64 Wide::C  PRINT_LONG
  ldfld object Wide::D  PRINT_OBJECT
  ret
}
