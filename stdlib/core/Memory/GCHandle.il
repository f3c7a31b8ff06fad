.typedef System.Runtime.InteropServices.GCHandle as GCHandle
.typedef System.Runtime.InteropServices.GCHandleType as GCHandleType
.typedef [Kiln]Kiln.Runtime.Collector as Collector
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord

.class public sealed System.Runtime.InteropServices.GCHandleType extends System.Enum
{
  .field public specialname rtspecialname int32 value__
  .field public static literal valuetype GCHandleType Weak = int32(0)
  .field public static literal valuetype GCHandleType WeakTrackResurrection = int32(1)
  .field public static literal valuetype GCHandleType Normal = int32(2)
  .field public static literal valuetype GCHandleType Pinned = int32(3)
}

.class public sequential sealed System.Runtime.InteropServices.GCHandle extends System.ValueType
    implements class System.IEquatable`1<valuetype GCHandle>
{
  // The address of the collector's slot, with bit 0 set if it pins.
  .field private native int _handle

  .method private specialname rtspecialname instance void .ctor(native int handle)
  {
    ldarg.0  ldarg handle  stfld native int GCHandle::_handle
    ret
  }

  .method public static valuetype GCHandle Alloc(object 'value')
  {
    ldarg 'value'  ldc.i4.2 /* Normal */
    call valuetype GCHandle GCHandle::Alloc(object, valuetype GCHandleType)
    ret
  }

  .method public static valuetype GCHandle Alloc(object 'value', valuetype GCHandleType 'type')
  {
    .locals init (native int slot)
    ldarg 'type'  ldc.i4.3 /* Pinned */  ble.un Valid
    ldstr "type"  ldstr "Enum value was out of legal range."
    call void System.Require::ThrowOutOfRange(string, string)
  Valid:
    ldarg 'type'  ldc.i4.3 /* Pinned */  ceq
    dup  brtrue Otherwise
    ldarg 'type'  ldarg 'value'  call native int GCHandle::Create(int32, object)
    br Join
  Otherwise:
    ldarg 'value'  call object GCHandle::Pinnable(object)
    call native int GCHandle::CreatePinned(object)
  Join:
    stloc slot
    ldloc slot  brtrue Valid2
    newobj instance void System.OutOfMemoryException::.ctor()
    throw
  Valid2:
    brtrue Otherwise2
    ldloc slot  br Done
  Otherwise2:
    ldloc slot  ldc.i4.1 /* PinnedBit */  conv.i  or
  Done:
    newobj instance void GCHandle::.ctor(native int)
    ret
  }

  .method public instance void Free()
  {
    ldarg.0  call instance native int GCHandle::get_Slot()
    ldarg.0  ldc.i4.0  conv.i  stfld native int GCHandle::_handle
    call void GCHandle::Destroy(native int)
    ret
  }

  .method public instance bool get_IsAllocated()
  {
    ldarg.0  ldfld native int GCHandle::_handle
    ldc.i4.0  conv.i  cgt.un  ret
  }

  .method public instance object get_Target()
  {
    ldarg.0  call instance native int GCHandle::get_Slot()
    call object GCHandle::Read(native int)
    ret
  }

  .method public instance void set_Target(object 'value')
  {
    ldarg.0  call instance native int GCHandle::get_Slot()
    ldarg.0  call instance bool GCHandle::get_IsPinned()
    brtrue IsPinned
    ldarg 'value'  br Done
  IsPinned:
    ldarg 'value'  call object GCHandle::Pinnable(object)
  Done:
    call void GCHandle::Write(native int, object)
    ret
  }

  .method public instance native int AddrOfPinnedObject()
  {
    .locals init (object target)
    ldarg.0  call instance object GCHandle::get_Target()
    stloc target
    ldarg.0  call instance bool GCHandle::get_IsPinned()
    brtrue Valid
    ldstr "Handle is not pinned."  call void System.Require::ThrowInvalidOperation(string)
  Valid:
    ldloc target  brfalse NoTarget
    ldloc target  call native int Collector::DataAddress(object)
    ret
  NoTarget:
    ldc.i4.0  conv.i  ret
  }

  .method public static valuetype GCHandle FromIntPtr(native int 'value')
  {
    ldarg 'value'  brtrue Valid
    call void GCHandle::ThrowNotInitialized()
  Valid:
    ldarg 'value'  newobj instance void GCHandle::.ctor(native int)
    ret
  }

  .method public static native int ToIntPtr(valuetype GCHandle 'value')
  {
    ldarg 'value'  ldfld native int GCHandle::_handle
    ret
  }

  .method public static valuetype GCHandle op_Explicit(native int 'value')
  {
    ldarg 'value'  call valuetype GCHandle GCHandle::FromIntPtr(native int)
    ret
  }

  .method public static native int op_Explicit(valuetype GCHandle 'value')
  {
    ldarg 'value'  ldfld native int GCHandle::_handle
    ret
  }

  .method public static bool op_Equality(valuetype GCHandle a, valuetype GCHandle b)
  {
    ldarg a  ldfld native int GCHandle::_handle
    ldarg b  ldfld native int GCHandle::_handle
    ceq  ret
  }

  .method public static bool op_Inequality(valuetype GCHandle a, valuetype GCHandle b)
  {
    ldarg a  ldfld native int GCHandle::_handle
    ldarg b  ldfld native int GCHandle::_handle
    ceq  ldc.i4.0  ceq  ret
  }

  .method public final newslot virtual instance bool Equals(valuetype GCHandle other)
  {
    ldarg.0  ldfld native int GCHandle::_handle
    ldarg other  ldfld native int GCHandle::_handle
    ceq  ret
  }

  .method public virtual instance int32 GetHashCode()
  {
    ldarg.0  ldflda native int GCHandle::_handle
    call instance int32 System.IntPtr::GetHashCode()
    ret
  }

  .method private instance bool get_IsPinned()
  {
    ldarg.0  ldfld native int GCHandle::_handle
    ldc.i4.1 /* PinnedBit */  conv.i  and  ldc.i4.0  conv.i  cgt.un  ret
  }

  .method private instance native int get_Slot()
  {
    ldarg.0  ldfld native int GCHandle::_handle
    brtrue Valid
    call void GCHandle::ThrowNotInitialized()
  Valid:
    ldarg.0  ldfld native int GCHandle::_handle
    ldc.i4 -2  conv.i  and  ret
  }

  .method private static void ThrowNotInitialized()
  {
    ldstr "Handle is not initialized."
    call void System.Require::ThrowInvalidOperation(string)
    ret
  }

  .method private static object Pinnable(object target)
  {
    ldarg target  brfalse Valid
    ldarg target  call valuetype TypeRecord* TypeRecord::Of(object)
    call instance bool TypeRecord::get_HasReferences()
    brfalse Valid
    ldstr "Object contains references."
    ldstr "value"  newobj instance void System.ArgumentException::.ctor(string, string)
    throw
  Valid:
    ldarg target  ret
  }

  // The collector changes the slot, so each read must be made anew.
  .method assembly static object Read(native int slot)
  {
    ldarg slot
    volatile. ldind.ref
    ret
  }

  .method assembly static pinvokeimpl("kiln:leaf" as "kiln_gc_handle_set")
      void Write(native int slot, object target) {}

  .method assembly static pinvokeimpl("kiln:leaf" as "kiln_gc_handle_create")
      native int Create(int32 kind, object target) {}

  .method private static pinvokeimpl("kiln:runtime" as "kiln_gc_handle_create_pinned")
      native int CreatePinned(object target) {}

  .method assembly static pinvokeimpl("kiln:leaf" as "kiln_gc_handle_destroy")
      void Destroy(native int slot) {}
}
