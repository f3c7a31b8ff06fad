// A new object that shares a variable with others still becomes registers.
// RUN: kiln build %s -O2 --verify-ir --emit ir | FileCheck %s
.assembly extern mscorlib {}
.assembly test {}

.class abstract Source
{
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method public abstract virtual instance int32 Next() {}
  .method public virtual instance class Source Open(int32 count) { ldarg.0  ret }
}

.class Empty extends Source
{
  .field public static initonly class Empty Shared
  .method specialname rtspecialname static void .cctor()
  {
    newobj instance void Empty::.ctor()  stsfld class Empty Empty::Shared  ret
  }
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method public virtual instance int32 Next() { ldc.i4.0  ret }
  .method public virtual instance class Source Open(int32 count)
  {
    ldarg count  newobj instance void Countdown::.ctor(int32)  ret
  }
}

.class Countdown extends Source
{
  .field int32 left
  .method public specialname rtspecialname instance void .ctor(int32 count)
  {
    ldarg.0  ldarg count  stfld int32 Countdown::left  ret
  }
  .method public virtual instance int32 Next()
  {
    ldarg.0  ldarg.0  ldfld int32 Countdown::left  ldc.i4.1  sub  stfld int32 Countdown::left
    ldarg.0  ldfld int32 Countdown::left  ret
  }
  .method public virtual instance class Source Open(int32 count) { ldsfld class Empty Empty::Shared  ret }
}

// No call in Sum can reach this class, so Sum does not test for it.
.class Endless extends Source
{
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method public virtual instance int32 Next() noinlining { ldc.i4.1  ret }
}

// CHECK-LABEL: func @{{.*}}Sum
// CHECK-NOT: {{slot|new|store|call}}
// CHECK: {{^}$}}
.method static int32 Sum(class Source source, int32 count) noinlining
{
  .locals init (class Source opened, int32 sum)
  ldarg source  ldarg count  callvirt instance class Source Source::Open(int32)  stloc opened
next:
  ldloc opened  callvirt instance int32 Source::Next()
  dup  ldloc sum  add  stloc sum
  brtrue next
  ldloc sum  ret
}

// Where no array has a lower bound, none is subtracted.
// CHECK-LABEL: func @{{.*}}Corner
// CHECK-NOT: sub
// CHECK: return
.method static int32 Corner(int32[,] grid, int32 at) noinlining
{
  ldarg grid  ldarg at  ldarg at  call instance int32 int32[,]::Get(int32, int32)  ret
}

.method static int32 Main(string[] args)
{
  .entrypoint
  .locals init (int32 count)
  ldarg args  ldlen  conv.i4  stloc count
again:
  ldsfld class Empty Empty::Shared  ldloc count  call int32 Sum(class Source, int32)  pop
  ldloc count  newobj instance void Countdown::.ctor(int32)  ldc.i4.5
  call int32 Sum(class Source, int32)  pop
  ldloc count  ldloc count  newobj instance void int32[,]::.ctor(int32, int32)  ldloc count
  call int32 Corner(int32[,], int32)  brtrue again
  newobj instance void Endless::.ctor()  callvirt instance int32 Source::Next()  ret
}
