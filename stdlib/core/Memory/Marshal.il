// Data for native code. The compiler expands the methods that have no body.

.typedef System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef System.Runtime.InteropServices.Marshal as Marshal
.typedef System.Runtime.InteropServices.NativeMemory as NativeMemory
.typedef [Kiln]Kiln.Runtime.Helpers as Helpers
.typedef [Kiln]Kiln.Runtime.Utf8 as Utf8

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
    .locals init (valuetype System.Span`1<!!T> span)
    ldarg source  ldstr "source"  call void System.Require::NotNull(object, string)
    ldarg source  ldarg start  ldarg length
    newobj instance void valuetype System.Span`1<!!T>::.ctor(!0[], int32, int32)
    stloc span
    ldloca span  ldarg destination  ldarg length
    newobj instance void valuetype System.Span`1<!!T>::.ctor(void*, int32)
    call instance void valuetype System.Span`1<!!T>::CopyTo(valuetype System.Span`1<!0>)
    ret
  }

  .method private static void CopyIn<T>(native int source, !!T[] destination, int32 start,
      int32 length)
  {
    .locals init (valuetype System.Span`1<!!T> span)
    ldarg destination  ldstr "destination"  call void System.Require::NotNull(object, string)
    ldarg source  ldarg length
    newobj instance void valuetype System.Span`1<!!T>::.ctor(void*, int32)
    stloc span
    ldloca span  ldarg destination  ldarg start  ldarg length
    newobj instance void valuetype System.Span`1<!!T>::.ctor(!0[], int32, int32)
    call instance void valuetype System.Span`1<!!T>::CopyTo(valuetype System.Span`1<!0>)
    ret
  }

#define VALUE "uint8"
#define READ "ReadByte"
#define WRITE "WriteByte"
#include "ReadAndWrite.inc"

#define VALUE "int16"
#define READ "ReadInt16"
#define WRITE "WriteInt16"
#include "ReadAndWrite.inc"

#define VALUE "int32"
#define READ "ReadInt32"
#define WRITE "WriteInt32"
#include "ReadAndWrite.inc"

#define VALUE "int64"
#define READ "ReadInt64"
#define WRITE "WriteInt64"
#include "ReadAndWrite.inc"

#define VALUE "native int"
#define READ "ReadIntPtr"
#define WRITE "WriteIntPtr"
#include "ReadAndWrite.inc"
}
