// What the user ring may not declare.
// RUN: not kiln check %s 2>&1 | FileCheck %s
.assembly user
{
  .custom instance void [Kiln]Kiln.RingAttribute::.ctor(valuetype [Kiln]Kiln.Ring) = {int32(3)}
}

// CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not declare a plug
.class Replacement
{
  .custom instance void [Kiln]Kiln.PlugAttribute::.ctor(string) = {string('Program, user')}
}

// CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not derive from Kiln.Allocator
.class abstract Pool extends [Kiln]Kiln.Allocator {}

.class explicit Union
{
  .field [0] string text
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not overlap fields other than numbers
  .field [0] int32[] numbers
}

.class Program
{
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not declare a P/Invoke
  .method static pinvokeimpl("libc") int32 getpid() {}
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not declare a method that the runtime supplies
  .method static void Hidden() internalcall {}
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not declare an unmanaged pointer
  .field static uint8* cursor
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not make a Kiln.Port`1[System.Byte] from raw data
  .field static valuetype [Kiln]Kiln.Port`1<uint8> serial at Number
  .data Number = int64(0x3F8)
}
