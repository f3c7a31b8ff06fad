// RUN: not kiln check %s 2>&1 | FileCheck %s
.class Box`1<class T> { .field public static int32 count }
.class interface IKey`1<valuetype T> {}
.class Any`1<T> extends class Box`1<!T> {}

// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: Box`1 needs its T to be a reference type, and System.Int32 is not one
.class Numbers extends class Box`1<int32> {}
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: IKey`1 needs its T to be a value type that is not nullable, and System.String
.class Name implements class IKey`1<string> {}
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: Box`1 needs its T to be a reference type, and System.Char is not one
.class Holder { .field class Any`1<class Box`1<char>> nested }
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: Box`1 needs its T to be a reference type, and System.Int64 is not one
.method static void Inherited() { ldnull isinst class Any`1<int64> pop ret }
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: Box`1 needs its T to be a reference type, and System.Double is not one
.method static void Field() { ldsfld int32 class Box`1<float64>::count pop ret }
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: Any`1 needs its T to be a class or a value type, and System.Int32* is not one
.method static void Pointer() { ldnull isinst class Any`1<int32*> pop ret }

.class Base { .method public newslot virtual instance void Run() { ret } }
.class Twice extends Base
{
  .method public newslot virtual instance void First() { .override Base::Run ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} error: Twice overrides Base::Run twice
  .method public newslot virtual instance void Second() { .override Base::Run ret }
}
.class InTurn extends Base
{
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} error: InTurn::First overrides Base::Run, so its own class cannot override it in turn
  .method public newslot virtual instance void First() { .override Base::Run ret }
  .method public newslot virtual instance void Second() { .override InTurn::First ret }
}
