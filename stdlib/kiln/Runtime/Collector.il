// runtime/include/kiln/gc.h, as IL sees it.

.typedef Kiln.Runtime.Collector as Collector
.typedef Kiln.Runtime.Helpers as Helpers
.typedef Kiln.Runtime.Intrinsics as Intrinsics
.typedef Kiln.Runtime.TypeRecord as TypeRecord
.typedef [System.Runtime]System.Array as Array
.typedef [System.Runtime]System.OutOfMemoryException as OutOfMemoryException
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.Runtime.InteropServices.InAttribute as InAttribute
.typedef [System.Runtime]System.String as String

.class private abstract sealed Kiln.Runtime.Collector
{
  // A zeroed object that never moves.
  .method public static object AllocateFixed(native int shape, int32 length)
  {
    ldarg shape  call instance int32 TypeRecord::get_Id()
    ldarg length  ldc.i4.1 /* FixedSpace */  call object Collector::Allocate(int32, int32, int32)
    dup  brtrue Valid
    pop
    newobj instance void OutOfMemoryException::.ctor()
    throw
  Valid:
    ret
  }

  .method public static !!T[] NewFixedArray<T>(int32 length)
  {
    ldarg length  ldc.i4.0  bge Valid
    call void Helpers::ThrowOverflow()
  Valid:
    ldarg length  call int32 Array::get_MaxLength()
    ble Valid2
    call void Helpers::ThrowArrayTooLarge()
  Valid2:
    call void Intrinsics::MarkAllocated<!!T[]>()
    call native int Intrinsics::TypeHandle<!!T[]>()
    ldarg length  call object Collector::AllocateFixed(native int, int32)
    call !!0 Unsafe::As<!!T[]>(object)
    ret
  }

  // The first element of an array or string, or else the first field.
  .method public static native int DataAddress(object still)
  {
    .locals init (string text, uint8* fields)
    ldarg still  isinst string  stloc text
    ldloc text  brfalse NoText
    ldloc text  callvirt instance char& modreq(InAttribute) String::GetPinnableReference()
    call !!0& Unsafe::AsRef<char>(!!0&)
    call void* Unsafe::AsPointer<char>(!!0&)
    ret
  NoText:
    ldarg still  call uint8& Intrinsics::RawData(object)
    call void* Unsafe::AsPointer<uint8>(!!0&)
    stloc fields
    ldarg still  call valuetype TypeRecord* TypeRecord::Of(object)
    call instance bool TypeRecord::get_IsArray()
    brtrue IsArray
    ldloc fields  ret
  IsArray:
    ldloc fields  sizeof native int  add  ldc.i4.8  ldarg still
    call valuetype TypeRecord* TypeRecord::Of(object)
    ldfld uint8 TypeRecord::Rank
    mul  add  ret
  }

  .method private static pinvokeimpl("kiln:runtime" as "kiln_gc_allocate")
      object Allocate(int32 typeId, int32 length, int32 space) {}

  .method public static pinvokeimpl("kiln:leaf" as "kiln_gc_is_fixed")
      bool IsFixed(object target) {}

  .method public static pinvokeimpl("kiln:runtime" as "kiln_gc_lock")
      bool Lock(object target) {}

  .method public static pinvokeimpl("kiln:leaf" as "kiln_gc_unlock")
      bool Unlock(object target) {}

  .method public static pinvokeimpl("kiln:leaf" as "kiln_gc_is_locked")
      bool IsLocked(object target) {}
}
