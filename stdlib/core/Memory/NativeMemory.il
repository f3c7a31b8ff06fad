// Memory outside the heap.

.typedef System.Numerics.BitOperations as BitOperations
.typedef System.Runtime.InteropServices.NativeMemory as NativeMemory
.typedef [Kiln]Kiln.Runtime.Utf8 as Utf8

.class public abstract sealed System.Runtime.InteropServices.NativeMemory
{
  // C may answer a request for nothing with null, so these ask for a byte at least.
  .method public static void* Alloc(native uint byteCount)
  {
    ldarg byteCount  ldc.i4.1  conv.i  call native uint System.Math::Max(native uint, native uint)
    call void* NativeMemory::Malloc(native uint)
    call void* NativeMemory::Checked(void*)
    ret
  }

  .method public static void* Alloc(native uint elementCount, native uint elementSize)
  {
    ldarg elementCount  ldarg elementSize
    call void* NativeMemory::AllocZeroed(native uint, native uint)
    ret
  }

  .method public static void* AllocZeroed(native uint byteCount)
  {
    ldarg byteCount  ldc.i4.1  conv.i
    call void* NativeMemory::AllocZeroed(native uint, native uint)
    ret
  }

  .method public static void* AllocZeroed(native uint elementCount, native uint elementSize)
  {
    ldarg elementCount  brfalse Otherwise
    ldarg elementSize  brfalse Otherwise
    ldarg elementCount  ldarg elementSize  call void* NativeMemory::Calloc(native uint, native uint)
    br Done
  Otherwise:
    ldc.i4.1  conv.i  call void* NativeMemory::Malloc(native uint)
  Done:
    call void* NativeMemory::Checked(void*)
    ret
  }

  .method public static void* Realloc(void* ptr, native uint byteCount)
  {
    ldarg ptr  ldarg byteCount  ldc.i4.1  conv.i
    call native uint System.Math::Max(native uint, native uint)
    call void* NativeMemory::Resize(void*, native uint)
    call void* NativeMemory::Checked(void*)
    ret
  }

  .method public static void Free(void* ptr)
  {
    ldarg ptr  call void Utf8::Free(void*)
    ret
  }

  .method public static void* AlignedAlloc(native uint byteCount, native uint 'alignment')
  {
    ldarg 'alignment'  conv.u8  call int32 BitOperations::PopCount(uint64)
    ldc.i4.1  beq Valid
    ldstr "The alignment must be a power of two."
    newobj instance void System.ArgumentException::.ctor(string)  throw
  Valid:
    ldarg 'alignment'  sizeof native uint  conv.u
    call native uint System.Math::Max(native uint, native uint)
    ldarg byteCount  call void* NativeMemory::Align(native uint, native uint)
    call void* NativeMemory::Checked(void*)
    ret
  }

  .method public static pinvokeimpl("kiln:leaf" as "SystemNative_AlignedFree")
      void AlignedFree(void* ptr) {}

  .method private static pinvokeimpl("kiln:leaf" as "SystemNative_AlignedAlloc")
      void* Align(native uint 'alignment', native uint byteCount) {}

  .method public static void Clear(void* ptr, native uint byteCount)
  {
    ldarg ptr  ldarg byteCount  ldc.i4.0  call void NativeMemory::Fill(void*, native uint, uint8)
    ret
  }

  .method public static void Fill(void* ptr, native uint byteCount, uint8 'value')
  {
    ldarg ptr  ldarg 'value'  ldarg byteCount
    call void System.Buffer::Fill(uint8&, int32, native uint)
    ret
  }

  .method public static void Copy(void* source, void* destination, native uint byteCount)
  {
    ldarg destination  ldarg source  ldarg byteCount
    call void System.Buffer::Move(uint8&, uint8&, native uint)
    ret
  }

  .method private static void* Checked(void* memory)
  {
    ldarg memory  ldc.i4.0  conv.u  bne.un Valid
    newobj instance void System.OutOfMemoryException::.ctor()
    throw
  Valid:
    ldarg memory  ret
  }

  .method private static pinvokeimpl("kiln:leaf" as "malloc")
      void* Malloc(native uint byteCount) {}

  .method private static pinvokeimpl("kiln:leaf" as "calloc")
      void* Calloc(native uint count, native uint byteCount) {}

  .method private static pinvokeimpl("kiln:leaf" as "realloc")
      void* Resize(void* memory, native uint byteCount) {}
}
