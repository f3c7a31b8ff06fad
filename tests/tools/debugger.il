// gdb stops at a line, steps, and shows arguments, locals, objects and the stack.
// RUN: kiln build -g -O0 --stdlib core %s -o %t
// RUN: gdb -nx -batch -ex 'break debugger.il:33' -ex run -ex 'print *point' -ex 'print *point->name' \
// RUN:     -ex next -ex 'info locals' -ex backtrace %t | FileCheck %s
//
// CHECK: Breakpoint 1, Program::Scale{{.*}} (point=0x{{.*}}, factor=6) at {{.*}}debugger.il:33
// CHECK: $1 = {{.*}}x = 7
// CHECK: $2 = {{.*}}u"origin"
// CHECK: {{^}}34
// CHECK: product = 42
// CHECK: #1 {{.*}}Program::Main{{.*}} at {{.*}}debugger.il:44
//
// The same in a guest, through QEMU's stub, which may hang up before it answers the kill.
// RUN: kiln build -g -O0 --stdlib core --target x86_64-none %s -o %t.guest
// RUN: { gdb -nx -batch -ex 'target remote | exec qemu-system-x86_64 -accel tcg -cpu max -nodefaults -nic none -display none -S -gdb stdio -kernel %t.guest' \
// RUN:     -ex 'hbreak debugger.il:33' -ex continue -ex 'print *point' -ex 'print *point->name' \
// RUN:     -ex next -ex 'info locals' -ex backtrace -ex kill %t.guest || true; } | FileCheck %s
.assembly debugger {}

.class Point
{
  .field public int32 x
  .field public string name
  .method void .ctor() { ret }
}

.class Program
{
  .method static int32 Scale(class Point point, int32 factor)
  {
    .locals init (int32 product)
    nop
    ldarg point  ldfld int32 Point::x  ldarg factor  mul  stloc product
    ldloc product  call void [mscorlib]System.Console::WriteLine(int32)
    ldloc product  ret
  }

  .method static void Main()
  {
    .entrypoint
    newobj instance void Point::.ctor()
    dup  ldc.i4.7  stfld int32 Point::x
    dup  ldstr "origin"  stfld string Point::name
    ldc.i4.6  call int32 Program::Scale(class Point, int32)  pop
    ret
  }
}
