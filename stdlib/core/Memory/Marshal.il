// Memory outside the heap.

.typedef System.Numerics.BitOperations as BitOperations
.typedef System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef System.Runtime.InteropServices.Marshal as Marshal
.typedef System.Runtime.InteropServices.NativeMemory as NativeMemory
.typedef [Kiln]Kiln.Runtime.Helpers as Helpers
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

  // The address of the whole block is kept just before the aligned part.
  .method public static void* AlignedAlloc(native uint byteCount, native uint 'alignment')
  {
    .locals init (native uint extra, native uint block, native uint* aligned)
    ldarg 'alignment'  conv.u8  call int32 BitOperations::PopCount(uint64)
    ldc.i4.1  beq Valid
    ldstr "The alignment must be a power of two."
    newobj instance void System.ArgumentException::.ctor(string)
    throw
  Valid:
    ldarg 'alignment'  sizeof native uint  conv.i  add  stloc extra
    ldarg byteCount  ldloc extra  add  ldloc extra  bge.un Valid2
    newobj instance void System.OutOfMemoryException::.ctor()
    throw
  Valid2:
    ldarg byteCount  ldloc extra  add  call void* NativeMemory::Alloc(native uint)
    stloc block
    ldloc block  ldloc extra  add  ldarg 'alignment'  ldc.i4.1  conv.i  sub  not  and
    stloc aligned
    ldloc aligned  ldc.i4.m1  conv.i  sizeof native uint  mul  add  ldloc block  stind.i
    ldloc aligned  ret
  }

  .method public static void AlignedFree(void* ptr)
  {
    ldarg ptr  ldc.i4.0  conv.u  beq IsZero
    ldarg ptr  ldc.i4.m1  conv.i  sizeof void*  mul  add  ldind.i
    call void NativeMemory::Free(void*)
  IsZero:
    ret
  }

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

.class public abstract sealed System.Runtime.InteropServices.Marshal
{
  .method public static int32 SizeOf<T>()
      cil managed internalcall {}
  .method public static int32 SizeOf<T>(!!T structure)
      cil managed internalcall {}
  .method public static int32 SizeOf(class System.Type t)
      cil managed internalcall {}
  .method public static native int OffsetOf<T>(string fieldName)
      cil managed internalcall {}
  .method public static native int OffsetOf(class System.Type t, string fieldName)
      cil managed internalcall {}
  .method public static !!T PtrToStructure<T>(native int ptr)
      cil managed internalcall {}
  .method public static void PtrToStructure<T>(native int ptr, !!T structure)
      cil managed internalcall {}
  .method public static object PtrToStructure(native int ptr, class System.Type structureType)
      cil managed internalcall {}
  .method public static void StructureToPtr<T>(!!T structure, native int ptr, bool fDeleteOld)
      cil managed internalcall {}
  .method public static void DestroyStructure<T>(native int ptr)
      cil managed internalcall {}
  .method public static native int GetFunctionPointerForDelegate<TDelegate>(!!TDelegate d)
      cil managed internalcall {}
  .method public static !!TDelegate GetDelegateForFunctionPointer<TDelegate>(native int ptr)
      cil managed internalcall {}

  .field private static int32 t_lastError
  .custom instance void System.ThreadStaticAttribute::.ctor()

  .method public static int32 GetLastPInvokeError()
  {
    ldsfld int32 Marshal::t_lastError
    ret
  }

  .method public static int32 GetLastWin32Error()
  {
    ldsfld int32 Marshal::t_lastError
    ret
  }

  .method public static void SetLastPInvokeError(int32 'error')
  {
    ldarg 'error'  stsfld int32 Marshal::t_lastError
    ret
  }

  .method public static int32 GetLastSystemError()
  {
    call int32* Helpers::Errno()
    ldind.i4  ret
  }

  .method public static void SetLastSystemError(int32 'error')
  {
    call int32* Helpers::Errno()
    ldarg 'error'  stind.i4
    ret
  }

  .method public static native int AllocHGlobal(int32 cb)
  {
    ldarg cb  conv.i  call native int Marshal::AllocHGlobal(native int)
    ret
  }

  .method public static native int AllocHGlobal(native int cb)
  {
    ldarg cb  call void* NativeMemory::Alloc(native uint)
    ret
  }

  .method public static native int ReAllocHGlobal(native int pv, native int cb)
  {
    ldarg pv  ldarg cb  call void* NativeMemory::Realloc(void*, native uint)
    ret
  }

  .method public static void FreeHGlobal(native int hglobal)
  {
    ldarg hglobal  call void NativeMemory::Free(void*)
    ret
  }

  .method public static native int AllocCoTaskMem(int32 cb)
  {
    ldarg cb  call native int Marshal::AllocHGlobal(int32)
    ret
  }

  .method public static void FreeCoTaskMem(native int ptr)
  {
    ldarg ptr  call void Marshal::FreeHGlobal(native int)
    ret
  }

  .method public static native int StringToHGlobalAnsi(string s)
  {
    ldarg s  call uint8* Utf8::Encode(string)
    ret
  }

  .method public static native int StringToCoTaskMemUTF8(string s)
  {
    ldarg s  call uint8* Utf8::Encode(string)
    ret
  }

  .method public static string PtrToStringUTF8(native int ptr)
  {
    ldarg ptr  call string Utf8::Decode(uint8*)
    ret
  }

  .method public static string PtrToStringUTF8(native int ptr, int32 byteLen)
  {
    ldarg ptr  brtrue Valid
    ldstr "ptr"  call void System.Require::ThrowNull(string)
  Valid:
    ldarg byteLen  ldstr "byteLen"  call void System.Require::NotNegative(int32, string)
    ldarg ptr  ldarg byteLen  call string Utf8::Decode(uint8*, int32)
    ret
  }

  .method public static string PtrToStringAnsi(native int ptr)
  {
    ldarg ptr  call string Marshal::PtrToStringUTF8(native int)
    ret
  }

  .method public static string PtrToStringAnsi(native int ptr, int32 len)
  {
    ldarg ptr  ldarg len  call string Marshal::PtrToStringUTF8(native int, int32)
    ret
  }

  .method public static string PtrToStringUni(native int ptr)
  {
    ldarg ptr  brfalse NoPtr
    ldarg ptr  newobj instance void System.String::.ctor(char*)
    ret
  NoPtr:
    ldnull  ret
  }

  .method public static void Copy(uint8[] source, int32 startIndex, native int destination,
      int32 length)
  {
    ldarg source  ldarg startIndex  ldarg destination  ldarg length
    call void Marshal::CopyOut<uint8>(!!0[], int32, native int, int32)
    ret
  }

  .method public static void Copy(int32[] source, int32 startIndex, native int destination,
      int32 length)
  {
    ldarg source  ldarg startIndex  ldarg destination  ldarg length
    call void Marshal::CopyOut<int32>(!!0[], int32, native int, int32)
    ret
  }

  .method public static void Copy(native int source, uint8[] destination, int32 startIndex,
      int32 length)
  {
    ldarg source  ldarg destination  ldarg startIndex  ldarg length
    call void Marshal::CopyIn<uint8>(native int, !!0[], int32, int32)
    ret
  }

  .method public static void Copy(native int source, int32[] destination, int32 startIndex,
      int32 length)
  {
    ldarg source  ldarg destination  ldarg startIndex  ldarg length
    call void Marshal::CopyIn<int32>(native int, !!0[], int32, int32)
    ret
  }

  .method private static void CopyOut<T>(!!T[] source, int32 start, native int destination,
      int32 length)
  {
    .locals init (valuetype System.Span`1<!!T> held)
    ldarg source  ldstr "source"  call void System.Require::NotNull(object, string)
    ldarg source  ldarg start  ldarg length
    newobj instance void valuetype System.Span`1<!!T>::.ctor(!0[], int32, int32)
    stloc held
    ldloca held  ldarg destination  ldarg length
    newobj instance void valuetype System.Span`1<!!T>::.ctor(void*, int32)
    call instance void valuetype System.Span`1<!!T>::CopyTo(valuetype System.Span`1<!0>)
    ret
  }

  .method private static void CopyIn<T>(native int source, !!T[] destination, int32 start,
      int32 length)
  {
    .locals init (valuetype System.Span`1<!!T> held)
    ldarg destination  ldstr "destination"  call void System.Require::NotNull(object, string)
    ldarg source  ldarg length
    newobj instance void valuetype System.Span`1<!!T>::.ctor(void*, int32)
    stloc held
    ldloca held  ldarg destination  ldarg start  ldarg length
    newobj instance void valuetype System.Span`1<!!T>::.ctor(!0[], int32, int32)
    call instance void valuetype System.Span`1<!!T>::CopyTo(valuetype System.Span`1<!0>)
    ret
  }

  .method public static uint8 ReadByte(native int ptr)
  {
    ldarg ptr  ldc.i4.0  call uint8 Marshal::ReadByte(native int, int32)
    ret
  }

  .method public static uint8 ReadByte(native int ptr, int32 ofs)
  {
    ldarg ptr  ldarg ofs  conv.i  add  call !!0 Unsafe::ReadUnaligned<uint8>(void*)
    ret
  }

  .method public static void WriteByte(native int ptr, uint8 val)
  {
    ldarg ptr  ldc.i4.0  ldarg val  call void Marshal::WriteByte(native int, int32, uint8)
    ret
  }

  .method public static void WriteByte(native int ptr, int32 ofs, uint8 val)
  {
    ldarg ptr  ldarg ofs  conv.i  add  ldarg val
    call void Unsafe::WriteUnaligned<uint8>(void*, !!0)
    ret
  }

  .method public static int16 ReadInt16(native int ptr)
  {
    ldarg ptr  ldc.i4.0  call int16 Marshal::ReadInt16(native int, int32)
    ret
  }

  .method public static int16 ReadInt16(native int ptr, int32 ofs)
  {
    ldarg ptr  ldarg ofs  conv.i  add  call !!0 Unsafe::ReadUnaligned<int16>(void*)
    ret
  }

  .method public static void WriteInt16(native int ptr, int16 val)
  {
    ldarg ptr  ldc.i4.0  ldarg val  call void Marshal::WriteInt16(native int, int32, int16)
    ret
  }

  .method public static void WriteInt16(native int ptr, int32 ofs, int16 val)
  {
    ldarg ptr  ldarg ofs  conv.i  add  ldarg val
    call void Unsafe::WriteUnaligned<int16>(void*, !!0)
    ret
  }

  .method public static int32 ReadInt32(native int ptr)
  {
    ldarg ptr  ldc.i4.0  call int32 Marshal::ReadInt32(native int, int32)
    ret
  }

  .method public static int32 ReadInt32(native int ptr, int32 ofs)
  {
    ldarg ptr  ldarg ofs  conv.i  add  call !!0 Unsafe::ReadUnaligned<int32>(void*)
    ret
  }

  .method public static void WriteInt32(native int ptr, int32 val)
  {
    ldarg ptr  ldc.i4.0  ldarg val  call void Marshal::WriteInt32(native int, int32, int32)
    ret
  }

  .method public static void WriteInt32(native int ptr, int32 ofs, int32 val)
  {
    ldarg ptr  ldarg ofs  conv.i  add  ldarg val
    call void Unsafe::WriteUnaligned<int32>(void*, !!0)
    ret
  }

  .method public static int64 ReadInt64(native int ptr)
  {
    ldarg ptr  ldc.i4.0  call int64 Marshal::ReadInt64(native int, int32)
    ret
  }

  .method public static int64 ReadInt64(native int ptr, int32 ofs)
  {
    ldarg ptr  ldarg ofs  conv.i  add  call !!0 Unsafe::ReadUnaligned<int64>(void*)
    ret
  }

  .method public static void WriteInt64(native int ptr, int64 val)
  {
    ldarg ptr  ldc.i4.0  ldarg val  call void Marshal::WriteInt64(native int, int32, int64)
    ret
  }

  .method public static void WriteInt64(native int ptr, int32 ofs, int64 val)
  {
    ldarg ptr  ldarg ofs  conv.i  add  ldarg val
    call void Unsafe::WriteUnaligned<int64>(void*, !!0)
    ret
  }

  .method public static native int ReadIntPtr(native int ptr)
  {
    ldarg ptr  ldc.i4.0  call native int Marshal::ReadIntPtr(native int, int32)
    ret
  }

  .method public static native int ReadIntPtr(native int ptr, int32 ofs)
  {
    ldarg ptr  ldarg ofs  conv.i  add  call !!0 Unsafe::ReadUnaligned<native int>(void*)
    ret
  }

  .method public static void WriteIntPtr(native int ptr, native int val)
  {
    ldarg ptr  ldc.i4.0  ldarg val  call void Marshal::WriteIntPtr(native int, int32, native int)
    ret
  }

  .method public static void WriteIntPtr(native int ptr, int32 ofs, native int val)
  {
    ldarg ptr  ldarg ofs  conv.i  add  ldarg val
    call void Unsafe::WriteUnaligned<native int>(void*, !!0)
    ret
  }
}
