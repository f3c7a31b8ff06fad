// RUN: not kiln check %s 2>&1 | FileCheck %s
#define PLUG ".custom instance void [Kiln]Kiln.PlugAttribute::.ctor(string) ="
.class abstract Clock
{
  .method public static void Tick() { ret }
  .method public abstract virtual instance void Ring() {}
}
.class First { PLUG {string('Clock')} .method public static void Tick() { ret } }
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: Clock::Tick has two plugs, in First and in Second
.class Second { PLUG {string('Clock')} .method public static void Tick() { ret } }
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: Clock::Ring is abstract, so it has no body
.class Bell { PLUG {string('Clock')} .method public static void Ring(class Clock) { ret } }
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: the plug void Tock() matches no method of Clock
.class Typo { PLUG {string('Clock')} .method public static void Tock() { ret } }
// CHECK-DAG: :[[@LINE+2]]:{{.*}} warning: Shy::Tick is not public
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: the plug Shy matches nothing
.class Shy { PLUG {string('Clock')} .method private static void Tick() { ret } }
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: Own is a plug itself
.class Own { PLUG {string('Own')} .method public static void Tick() { ret } }

.class sequential Node { .field string name }
.class sequential Chain { .field class Chain next }
.class sequential Holder { .field object item }
// CHECK-DAG: error: Node cannot be passed to native code: {{.*}} pass a GCHandle instead, or give each such field a MarshalAs
.method static pinvokeimpl("c") void TakeNode(class Node) preservesig {}
// CHECK-DAG: error: Holder cannot be passed to native code: {{.*}} pass a GCHandle instead
.method static pinvokeimpl("c") void TakeHolder(class Holder) preservesig {}
// CHECK-DAG: error: Chain cannot be passed to native code: {{.*}} GCHandle
.method static pinvokeimpl("c") void TakeChain(class Chain) preservesig {}
// CHECK-DAG: error: System.String cannot be passed to native code: kiln cannot marshal System.String as UnmanagedType 19
.method static pinvokeimpl("c") void TakeText(string marshal(bstr)) preservesig {}
// CHECK-DAG: :[[@LINE+1]]:{{.*}} warning: Count lacks preservesig
.method static pinvokeimpl("c") int32 Count() {}

.method static void Main()
{
  .entrypoint
  ldnull call void TakeNode(class Node)
  ldnull call void TakeHolder(class Holder)
  ldnull call void TakeChain(class Chain)
  ldnull call void TakeText(string)
  call int32 Count() pop
  ret
}
