// Virtual calls and casts become tests of the type id, or a load from a table.
// RUN: kiln build %s -O2 --verify-ir --emit ir | FileCheck %s
.assembly extern mscorlib {}
.assembly extern Kiln {}
.assembly test {}

.class abstract Shape { .method public abstract virtual instance int32 Sides() {} }
.class S3 extends Shape
{
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method public virtual instance int32 Sides() noinlining { ldc.i4 3  ret }
}
.class S4 extends Shape
{
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method public virtual instance int32 Sides() noinlining { ldc.i4 4  ret }
}
.class S5 extends Shape
{
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method public virtual instance int32 Sides() noinlining { ldc.i4 5  ret }
}
.class S6 extends Shape
{
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method public virtual instance int32 Sides() noinlining { ldc.i4 6  ret }
}
.class S7 extends Shape
{
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method public virtual instance int32 Sides() noinlining { ldc.i4 7  ret }
}
.class S8 extends Shape
{
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method public virtual instance int32 Sides() noinlining { ldc.i4 8  ret }
}
.class S9 extends Shape
{
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method public virtual instance int32 Sides() noinlining { ldc.i4 9  ret }
}

.class Holder { .field public static class Shape Kept }

// CHECK-LABEL: func @{{.*}}OneClass
// CHECK-NOT: type_id
// CHECK: call.i32 @S3::Sides
.method static int32 OneClass() noinlining
{
  ldsfld class Shape Holder::Kept  callvirt instance int32 Shape::Sides()  ret
}

// CHECK-LABEL: func @{{.*}}TwoClasses
// CHECK: [[ID:%[0-9]+]] = type_id.i32 %arg0
// CHECK-NEXT: cmp eq [[ID]]
// CHECK-DAG: call.i32 @S4::Sides
// CHECK-DAG: call.i32 @S5::Sides
// CHECK-NOT: call
.method static int32 TwoClasses(class Shape shape) noinlining
{
  ldarg shape  callvirt instance int32 Shape::Sides()  ret
}

// CHECK-LABEL: func @{{.*}}AnyClass
// CHECK: ptr_add.ptr @kiln.dispatch
// CHECK: call_indirect
.method static int32 AnyClass(class Shape& shape) noinlining
{
  ldarg shape  ldind.ref  callvirt instance int32 Shape::Sides()  ret
}

// CHECK-LABEL: func @{{.*}}IsShape
// CHECK: type_id
// CHECK-NEXT: sub.i32
// CHECK-NEXT: cmp ule %{{[0-9]+}}, 6
.method static object IsShape(object& item) noinlining { ldarg item  ldind.ref  isinst Shape  ret }

.method static void Main()
{
  .entrypoint
  .locals init (class Shape shape)
  newobj instance void S3::.ctor()  stsfld class Shape Holder::Kept
  call int32 OneClass()  pop
  newobj instance void S4::.ctor()  call int32 TwoClasses(class Shape)  pop
  newobj instance void S5::.ctor()  call int32 TwoClasses(class Shape)  pop
  newobj instance void S6::.ctor()  stloc shape
  newobj instance void S7::.ctor()  stloc shape
  newobj instance void S8::.ctor()  stloc shape
  newobj instance void S9::.ctor()  stloc shape
  ldloca shape  call int32 AnyClass(class Shape&)  pop
  ldloca shape  call object IsShape(object&)  pop
  ret
}
