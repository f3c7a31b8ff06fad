// Under .NET's library a member's handle is empty, so it cannot be compared.
// REQUIRES: dotnet
// RUN: status 1 kiln check --stdlib dotnet %s 2>&1 | FileCheck %s
// RUN: status 134 kiln run -O0 --stdlib dotnet %root/tests/programs/library/handles-and-rare-enums.il 2>%t
// RUN: grep "Handles of members cannot be compared" %t
.assembly extern System.Runtime {}
.assembly handles {}

.method static int32 Main()
{
  .entrypoint
  ldtoken method int32 Main()
  dup
  // CHECK: :[[@LINE+1]]:{{.*}} error: System.RuntimeMethodHandle::op_Equality needs handles
  call bool [System.Runtime]System.RuntimeMethodHandle::op_Equality(
      valuetype [System.Runtime]System.RuntimeMethodHandle, valuetype [System.Runtime]System.RuntimeMethodHandle)
  ret
}
