// Objects that stay in their frame are not allocated, once calls are inlined.
// RUN: kiln build %s -O2 --verify-ir --emit ir | FileCheck %s
.assembly extern mscorlib {}
.assembly extern Kiln {}
.assembly test {}

.class Cell
{
  .field public int32 Value
  .field public static class Cell Leaked
  .method public specialname rtspecialname instance void .ctor(int32 x)
  {
    ldarg.0  ldarg x  stfld int32 Cell::Value  ret
  }
  .method public instance int32 Get() { ldarg.0  ldfld int32 Cell::Value  ret }
  .method public instance int32 Peek() noinlining { ldarg.0  ldfld int32 Cell::Value  ret }
  .method public instance void Leak() noinlining { ldarg.0  stsfld class Cell Cell::Leaked  ret }
}

// CHECK-LABEL: func @{{.*}}Box
// CHECK-NEXT: b0:
// CHECK-NEXT: return %arg0
.method static int32 Box(int32 x) noinlining { ldarg x  box int32  unbox.any int32  ret }

// CHECK-LABEL: func @{{.*}}Closure
// CHECK-NEXT: b0:
// CHECK-NEXT: return %arg0
.method static int32 Closure(int32 x) noinlining
{
  ldarg x  newobj instance void Cell::.ctor(int32)
  ldftn instance int32 Cell::Get()
  newobj instance void class [mscorlib]System.Func`1<int32>::.ctor(object, native int)
  callvirt instance !0 class [mscorlib]System.Func`1<int32>::Invoke()
  ret
}

// CHECK-LABEL: func @{{.*}}Lent
// CHECK-NEXT: slot $0: 16 bytes
// CHECK-NOT: new
// CHECK: call.i32 @Cell::Peek
.method static int32 Lent(int32 x) noinlining
{
  ldarg x  newobj instance void Cell::.ctor(int32)  call instance int32 Cell::Peek()  ret
}

// CHECK-LABEL: func @{{.*}}Escapes
// CHECK: new.ref Cell
.method static void Escapes(int32 x) noinlining
{
  ldarg x  newobj instance void Cell::.ctor(int32)  call instance void Cell::Leak()  ret
}

// The object of one turn is still needed in the next, so they cannot share a slot.
// CHECK-LABEL: func @{{.*}}Overlaps
// CHECK: new.ref Cell
.method static void Overlaps(int32 x) noinlining
{
  .locals init (class Cell previous)
next:
  ldarg x  newobj instance void Cell::.ctor(int32)
  ldloc previous  brfalse keep
  ldloc previous  call instance int32 Cell::Peek()  brfalse done
keep:
  stloc previous  br next
done:
  pop  ret
}

.method static void Main(string[] args)
{
  .entrypoint
  ldarg args  ldlen  conv.i4  call int32 Box(int32)  call int32 Closure(int32)
  call int32 Lent(int32)  dup  call void Escapes(int32)  call void Overlaps(int32)
  ret
}
