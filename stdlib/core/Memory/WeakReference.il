// References that do not keep their targets alive.

.typedef System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef System.Runtime.DependentHandle as DependentHandle
.typedef System.Runtime.InteropServices.GCHandle as GCHandle
.typedef System.Runtime.InteropServices.GCHandleType as GCHandleType

.class public System.WeakReference
{
  .field private valuetype GCHandle _handle
  .field private initonly bool _tracks

  .method public specialname rtspecialname instance void .ctor(object target)
  {
    ldarg.0  ldarg target  ldc.i4.0  call instance void System.WeakReference::.ctor(object, bool)
    ret
  }

  .method public specialname rtspecialname instance void .ctor(object target,
      bool trackResurrection)
  {
    ldarg.0  call instance void System.Object::.ctor()
    ldarg.0  ldarg trackResurrection  stfld bool System.WeakReference::_tracks
    ldarg.0  ldarg target  ldarg trackResurrection  brtrue HasTrackResurrection
    ldc.i4.0 /* Weak */  br Join
  HasTrackResurrection:
    ldc.i4.1 /* WeakTrackResurrection */
  Join:
    call valuetype GCHandle GCHandle::Alloc(object, valuetype GCHandleType)
    stfld valuetype GCHandle System.WeakReference::_handle
    ret
  }

  .method public newslot virtual instance bool get_TrackResurrection()
  {
    ldarg.0  ldfld bool System.WeakReference::_tracks
    ret
  }

  .method public newslot virtual instance bool get_IsAlive()
  {
    ldarg.0  callvirt instance object System.WeakReference::get_Target()
    ldnull  cgt.un  ret
  }

  // The finalizer must not free the handle while it is being used.
  .method public newslot virtual instance object get_Target()
  {
    ldarg.0  ldflda valuetype GCHandle System.WeakReference::_handle
    call instance bool GCHandle::get_IsAllocated()
    brtrue IsAllocated
    ldnull  br Join
  IsAllocated:
    ldarg.0  ldflda valuetype GCHandle System.WeakReference::_handle
    call instance object GCHandle::get_Target()
  Join:
    ldarg.0  call void System.GC::KeepAlive(object)
    ret
  }

  .method public newslot virtual instance void set_Target(object 'value')
  {
    ldarg.0  ldflda valuetype GCHandle System.WeakReference::_handle
    ldarg 'value'  call instance void GCHandle::set_Target(object)
    ldarg.0  call void System.GC::KeepAlive(object)
    ret
  }

  .method family virtual instance void Finalize()
  {
    .try
    {
      ldarg.0  ldflda valuetype GCHandle System.WeakReference::_handle
      call instance bool GCHandle::get_IsAllocated()
      brfalse NotAllocated
      ldarg.0  ldflda valuetype GCHandle System.WeakReference::_handle
      call instance void GCHandle::Free()
    NotAllocated:
      leave Done
    }
    finally
    {
      ldarg.0  call instance void System.Object::Finalize()
      endfinally
    }
  Done:
    ret
  }
}

.class public sealed System.WeakReference`1<class T>
{
  .field private initonly class System.WeakReference _reference

  .method public specialname rtspecialname instance void .ctor(!T target)
  {
    ldarg.0  ldarg target  ldc.i4.0
    call instance void class System.WeakReference`1<!T>::.ctor(!0, bool)
    ret
  }

  .method public specialname rtspecialname instance void .ctor(!T target, bool trackResurrection)
  {
    ldarg.0  call instance void System.Object::.ctor()
    ldarg.0  ldarg target  box !T  ldarg trackResurrection
    newobj instance void System.WeakReference::.ctor(object, bool)
    stfld class System.WeakReference class System.WeakReference`1<!T>::_reference
    ret
  }

  .method public instance bool TryGetTarget([out] !T& target)
  {
    ldarg target  ldarg.0
    ldfld class System.WeakReference class System.WeakReference`1<!T>::_reference
    callvirt instance object System.WeakReference::get_Target()
    call !!0 Unsafe::As<!T>(object)
    stobj !T
    ldarg target  ldobj !T  box !T  ldnull  cgt.un  ret
  }

  .method public instance void SetTarget(!T target)
  {
    ldarg.0  ldfld class System.WeakReference class System.WeakReference`1<!T>::_reference
    ldarg target  box !T  callvirt instance void System.WeakReference::set_Target(object)
    ret
  }
}

// Keeps Dependent alive for as long as Target is, which it does not keep alive.
.class public sequential sealed System.Runtime.DependentHandle extends System.ValueType
    implements System.IDisposable
{
  .field private native int _slots

  .method public specialname rtspecialname instance void .ctor(object target, object dependent)
  {
    ldarg.0  ldc.i4.4 /* Kind */  ldarg target  call native int GCHandle::Create(int32, object)
    stfld native int DependentHandle::_slots
    ldarg.0  ldfld native int DependentHandle::_slots
    brtrue Valid
    newobj instance void System.OutOfMemoryException::.ctor()
    throw
  Valid:
    ldarg.0  ldarg dependent  call instance void DependentHandle::set_Dependent(object)
    ret
  }

  .method public instance bool get_IsAllocated()
  {
    ldarg.0  ldfld native int DependentHandle::_slots
    ldc.i4.0  conv.i  cgt.un  ret
  }

  .method public instance object get_Target()
  {
    ldarg.0  call instance native int DependentHandle::get_Slots()
    call object GCHandle::Read(native int)
    ret
  }

  .method public instance void set_Target(object 'value')
  {
    ldarg 'value'  brfalse Valid
    newobj instance void System.InvalidOperationException::.ctor()
    throw
  Valid:
    ldarg.0  call instance native int DependentHandle::get_Slots()
    ldnull  call void GCHandle::Write(native int, object)
    ret
  }

  .method public instance object get_Dependent()
  {
    ldarg.0
    call instance valuetype System.ValueTuple`2<object,
        object> DependentHandle::get_TargetAndDependent()
    ldfld !1 valuetype System.ValueTuple`2<object, object>::Item2
    ret
  }

  .method public instance void set_Dependent(object 'value')
  {
    ldarg.0  call instance native int DependentHandle::get_Slots()
    ldarg 'value'  call void DependentHandle::SetDependent(native int, object)
    ret
  }

  .method public instance valuetype System.ValueTuple`2<object, object> get_TargetAndDependent()
  {
    ldarg.0  call instance object DependentHandle::get_Target()
    dup  brfalse NoTarget
    ldarg.0  call instance native int DependentHandle::get_Slots()
    sizeof native int  conv.i  add  call object GCHandle::Read(native int)
    br Done
  NoTarget:
    ldnull
  Done:
    newobj instance void valuetype System.ValueTuple`2<object, object>::.ctor(!0, !1)
    ret
  }

  .method public final newslot virtual instance void Dispose()
  {
    ldarg.0  ldfld native int DependentHandle::_slots
    brfalse NoSlots
    ldarg.0  ldfld native int DependentHandle::_slots
    call void GCHandle::Destroy(native int)
  NoSlots:
    ldarg.0  ldc.i4.0  conv.i  stfld native int DependentHandle::_slots
    ret
  }

  .method private instance native int get_Slots()
  {
    ldarg.0  ldfld native int DependentHandle::_slots
    brtrue Valid
    newobj instance void System.InvalidOperationException::.ctor()
    throw
  Valid:
    ldarg.0  ldfld native int DependentHandle::_slots
    ret
  }

  .method private static pinvokeimpl("kiln:leaf" as "kiln_gc_handle_set_dependent")
      void SetDependent(native int slots, object dependent) {}
}
