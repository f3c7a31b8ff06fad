// The user ring's rules for forms that C# does not write.
// RUN: not kiln check %s 2>&1 | FileCheck %s
.assembly user
{
  .custom instance void [Kiln]Kiln.RingAttribute::.ctor(valuetype [Kiln]Kiln.Ring) = {int32(3)}
}

// CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not give a generic type an explicit layout
.class explicit sealed Union`1<T> extends [mscorlib]System.ValueType { .field [0] int32 bits }

.class sequential sealed Large extends [mscorlib]System.ValueType
{
  .size 4096
  .field private valuetype [mscorlib]System.Index first
}

.class Program
{
  .field int32 count

  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not take variable arguments
  .method static vararg void Many() { arglist pop ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not call Program::Many, which takes variable arguments
  .method static void CallsMany() { ldc.i4.1 call vararg void Program::Many(..., int32) ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not use typed references
  .method static void Typed(int32 n) { ldarga n mkrefany int32 pop ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not leave out run-time checks
  .method static void Unchecked(int32[] a) { ldarg a ldc.i4.0 .emitbyte 0xFE .emitbyte 0x19 .emitbyte 2 ldelem.i4 pop ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not change its own 'this'
  .method instance void Swap() { ldnull starg 0 ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not take the address of a managed pointer
  .method static void Twice(int32& n) { ldarga n pop ret }
  .method static void Takes(int32& n) { ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not pass a pointer into its frame to a tail call
  .method static void Tail(int32 n) { ldarga n tail. call void Program::Takes(int32&) ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not pass a read-only reference to Program::Takes
  .method static void Lend(int32[] a) { ldarg a ldc.i4.0 readonly. ldelema int32 call void Program::Takes(int32&) ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not return a read-only reference as a writable one
  .method static int32& Give(int32[] a) { ldarg a ldc.i4.0 readonly. ldelema int32 ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not join a path
  .method static void Join(int32& a, int64& b) { ldarg a ldc.i4.0 brtrue Both pop ldarg b Both: pop ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not leave a large struct local uninitialised
  .method static void Stale() { .locals (valuetype Large large) ret }
}
