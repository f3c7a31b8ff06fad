// Some of the library is only for the kernel ring.
// RUN: not kiln check %s 2>&1 | FileCheck %s
.assembly user
{
  .custom instance void [Kiln]Kiln.RingAttribute::.ctor(valuetype [Kiln]Kiln.Ring) = {int32(3)}
}

.class Program
{
  .method static void Cast(object o)
  {
    ldarg o
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not use System.Runtime.CompilerServices.Unsafe::As, which is for the kernel ring
    call !!0 [mscorlib]System.Runtime.CompilerServices.Unsafe::As<string>(object)
    pop ret
  }

  .method static void Native()
  {
    ldc.i4.8
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not use System.Runtime.InteropServices.Marshal::AllocHGlobal
    call native int [mscorlib]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
    pop ret
  }

  .method static void Where(object o)
  {
    ldarg o
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not use Kiln.Fixed::AddressOf
    call native int [Kiln]Kiln.Fixed::AddressOf(object)
    pop ret
  }

  .method static void Map()
  {
    ldc.i8 4096 ldc.i4.0
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not use Kiln.Mapped::At
    call valuetype [Kiln]Kiln.Mapped`1<!!0> [Kiln]Kiln.Mapped::At<int32>(uint64, valuetype [Kiln]Kiln.Endian)
    pop ret
  }

  .method static void Free(class [Kiln]Kiln.IAllocator a, object o)
  {
    ldarg a ldarg o
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not use Kiln.IAllocator::Free
    callvirt instance void [Kiln]Kiln.IAllocator::Free(object)
    ret
  }

  .method static void Forge(class [Kiln]Kiln.ManagedMemoryBlock b)
  {
    ldarg b ldc.i4.0 ldc.i4.0
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not make a Kiln.Port`1[System.Byte] from bytes
    callvirt instance !!0 [Kiln]Kiln.ManagedMemoryBlock::Read<valuetype [Kiln]Kiln.Port`1<uint8>>(int32, valuetype [Kiln]Kiln.Endian)
    pop ret
  }

  .method static void Grow(string s)
  {
    ldarg s ldc.i4 999
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not use System.String::_stringLength, which is not accessible to it
    stfld int32 [mscorlib]System.String::_stringLength
    ret
  }
}
