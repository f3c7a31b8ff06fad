// RUN: not kiln check %s 2>&1 | FileCheck %s
.class interface IShape {}
.class Holder`1<(IShape) T> { .method public static void Run() { ret } }
.method static void Values<valuetype T>() { ret }
.method static void Makes<.ctor T>() { ret }

// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: the prefix volatile. cannot come before add
.method static void Prefix() { ldc.i4.1 ldc.i4.1 volatile. add pop ret }
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: System.Int32& cannot be boxed
.method static void BoxPointer(int32& p) { ldarg p box int32& pop ret }
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: an array's elements cannot be void
.method static void Nothing() { ldc.i4.1 newarr void pop ret }
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: localloc needs its size to be all that is on the stack
.method static void Crowded() { ldc.i4.1 ldc.i4.8 localloc pop pop ret }
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: Values needs its T to be a value type that is not nullable, and System.String is not one
.method static void NotValue() { call void Values<string>() ret }
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: Makes needs its T to be a type with a public constructor
.method static void NotNew() { call void Makes<class IShape>() ret }
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: Holder`1 needs its T to be a IShape, and Holder`1[IShape] is not one
.method static void NotShape() { call void class Holder`1<class Holder`1<class IShape>>::Run() ret }
