// A ring or a grant that makes no sense is an error, and grants nothing.
// RUN: not kiln check %s 2>&1 | FileCheck %s
#define RING ".custom instance void [Kiln]Kiln.RingAttribute::.ctor(valuetype [Kiln]Kiln.Ring) ="
.assembly kernel
{
  // CHECK: :[[@LINE+1]]:{{.*}} error: 4 is not a ring; they run from 0 (kernel) to 3 (user)
  RING {int32(4)}
  // CHECK: :[[@LINE+1]]:{{.*}} error: the arguments of this Kiln.RingAttribute cannot be read
  RING (01 00 03)
  RING {int32(0)}
  // CHECK: :[[@LINE+1]]:{{.*}} error: the assembly kernel declares its ring twice
  RING {int32(0)}
  // CHECK: :[[@LINE+1]]:{{.*}} error: a grant needs an assembly's name, and a count that is not negative
  .custom instance void [Kiln]Kiln.GrantPortsAttribute::.ctor(string, uint16, int32) = {string('driver') uint16(96) int32(-1)}
}
