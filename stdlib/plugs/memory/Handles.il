// GC handles. As in CoreCLR, a handle is the address of a slot that holds its target.

.typedef Kiln.Plugs.DependentHandlePlug as DependentHandlePlug
.typedef Kiln.Plugs.GCHandlePlug as GCHandlePlug
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.ComAwareWeakReference/ComInfo as ComInfo
.typedef [System.Runtime]System.GC as GC
.typedef [System.Runtime]System.OutOfMemoryException as OutOfMemoryException
.typedef [System.Runtime]System.Runtime.DependentHandle as DependentHandle
.typedef [System.Runtime]System.Runtime.InteropServices.GCHandle as GCHandle
.typedef [System.Runtime]System.Runtime.InteropServices.GCHandleType as GCHandleType

.class abstract sealed Kiln.Plugs.GCHandlePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Runtime.InteropServices.GCHandle, System.Private.CoreLib')}

  .method public static pinvokeimpl("kiln:leaf" as "kiln_gc_handle_destroy")
      void InternalFree(native int handle) {}

  .method public static pinvokeimpl("kiln:leaf" as "kiln_gc_handle_set")
      void InternalSet(native int handle, object target) {}

  .method public static pinvokeimpl("kiln:leaf" as "kiln_gc_handle_compare_exchange")
      object InternalCompareExchange(native int handle, object target, object expected) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_gc_handle_create")
      native int Create(valuetype GCHandleType kind, object target) {}

  .method private static pinvokeimpl("kiln:runtime" as "kiln_gc_handle_create_pinned")
      native int CreatePinned(object target) {}

  .method public static native int InternalAlloc(object target, valuetype GCHandleType kind)
  {
    ldarg kind  ldc.i4.3 /* Pinned */  beq Otherwise
    ldarg kind  ldarg target
    call native int GCHandlePlug::Create(valuetype GCHandleType, object)  br CheckHandle
  Otherwise:
    ldarg target  call native int GCHandlePlug::CreatePinned(object)
  CheckHandle:
    dup  brtrue Result
    newobj instance void OutOfMemoryException::.ctor()  throw
  Result:
    ret
  }
}

// The dependent object is in the slot after the target's.
.class abstract sealed Kiln.Plugs.DependentHandlePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Runtime.DependentHandle, System.Private.CoreLib')}

  .method public static pinvokeimpl("kiln:leaf" as "kiln_gc_handle_set_dependent")
      void InternalSetDependent(native int handle, object dependent) {}

  .method public static void Ctor(valuetype DependentHandle& self, object target, object dependent)
  {
    ldarg self  ldarg target  ldc.i4.4 /* Dependent */
    call native int GCHandle::InternalAlloc(object, valuetype GCHandleType)
    stfld native int DependentHandle::_handle
    ldarg self  ldfld native int DependentHandle::_handle  ldarg dependent
    call void DependentHandlePlug::InternalSetDependent(native int, object)
    ldarg target  call void GC::KeepAlive(object)
    ret
  }

  .method public static void Dispose(valuetype DependentHandle& self)
  {
    ldarg self  ldfld native int DependentHandle::_handle  brfalse SetHandle
    ldarg self  ldfld native int DependentHandle::_handle
    call void GCHandle::InternalFree(native int)
  SetHandle:
    ldarg self  ldc.i4.0  conv.i  stfld native int DependentHandle::_handle
    ret
  }

  .method public static object InternalGetTargetAndDependent(native int handle, object& dependent)
  {
    .locals init (object target)
    ldarg handle  call object GCHandle::InternalGet(native int)  stloc target
    ldarg dependent  ldloc target  brfalse Otherwise
    ldarg handle  sizeof native int  conv.i  add  call object GCHandle::InternalGet(native int)
    br Join
  Otherwise:
    ldnull
  Join:
    stind.ref
    ldloc target  ret
  }

  .method public static object InternalGetDependent(native int handle)
  {
    .locals init (object dependent)
    ldarg handle  ldloca dependent
    call object DependentHandlePlug::InternalGetTargetAndDependent(native int, object&)  pop
    ldloc dependent  ret
  }

  .method public static void InternalSetTargetToNull(native int handle)
  {
    ldarg handle  ldnull  call void GCHandle::InternalSet(native int, object)  ret
  }
}

// There is no COM, so no weak reference is to a COM object.
.class abstract sealed Kiln.Plugs.ComInfoPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.ComAwareWeakReference/ComInfo, System.Private.CoreLib')}

  .method public static class ComInfo FromObject(object target)
  {
    ldnull  ret
  }

  .method public static object ResolveTarget(class ComInfo self)
  {
    ldnull  ret
  }
}
