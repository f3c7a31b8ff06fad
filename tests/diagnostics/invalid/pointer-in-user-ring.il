// line 14: code in the user ring turns an integer into an address and writes through it
.assembly extern mscorlib {}
.assembly extern Kiln {}
.assembly 'pointer-in-user-ring'
{
  .custom instance void [Kiln]Kiln.RingAttribute::.ctor(valuetype [Kiln]Kiln.Ring) = (01 00 03 00 00 00 00 00)
}
.method static void Main() cil managed
{
  .entrypoint
  ldc.i4 0xB8000
  conv.u
  ldc.i4.0
  stind.i1
  ret
}

// RUN: status 1 kiln check --target x86_64-none %s 2>&1 | FileCheck %s
// CHECK: .il:14:{{[0-9]+}}: error: <Module>::Main is in the user ring, which may not write through a number, as if it were a managed pointer
