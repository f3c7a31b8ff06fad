// The user ring has no unmanaged pointers.
// RUN: not kiln check %s 2>&1 | FileCheck %s
.assembly user
{
  .custom instance void [Kiln]Kiln.RingAttribute::.ctor(valuetype [Kiln]Kiln.Ring) = {int32(3)}
}

.class Program
{
  .method static void Read()
  {
    ldc.i4 4096 conv.u
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not read through a number
    ldind.i4
    pop ret
  }

  .method static void Leak(int32 n)
  {
    ldarga n
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not use a System.Int32& as a number
    conv.u
    pop ret
  }

  .method static void Step(int32 n)
  {
    ldarga n ldc.i4 64
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not use a System.Int32& as a number
    add
    pop ret
  }

  .method static void Take(int32* p)
  {
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not use an unmanaged pointer, such as this System.Int32*
    ldarg p
    pop ret
  }

  .method static void Indirect(native int f)
  {
    ldarg f
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not call through a function pointer
    calli void()
    ret
  }

  .method static void Stack()
  {
    ldc.i4.8
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not allocate on the stack
    localloc
    pop ret
  }

  .method static void Fill(uint8& b)
  {
    ldarg b ldc.i4.0 ldc.i4 99
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not fill raw memory
    initblk
    ret
  }

  .method static void Copy(uint8& b)
  {
    ldarg b ldarg b ldc.i4 99
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not copy raw memory
    cpblk
    ret
  }

  .method static void Jump()
  {
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not use jmp
    jmp void Program::Stack()
  }
}
