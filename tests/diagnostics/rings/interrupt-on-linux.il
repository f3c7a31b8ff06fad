// RUN: not kiln check %s 2>&1 | FileCheck %s
// CHECK: :[[@LINE+1]]:1: error: Tick handles an interrupt, which needs a bare-metal target
.method static void Tick()
{
  .custom instance void [Kiln]Kiln.InterruptHandlerAttribute::.ctor(int32) = {int32(0)}
  ret
}
