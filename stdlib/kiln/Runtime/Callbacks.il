// Delegates that native code calls.

.typedef Kiln.Runtime.Callbacks as Callbacks
.typedef Kiln.Runtime.TypeRecord as TypeRecord
.typedef [System.Runtime]System.GC as GC
.typedef [System.Runtime]System.NotSupportedException as NotSupportedException
.typedef [System.Runtime]System.Object as Object
.typedef [System.Runtime]System.Runtime.InteropServices.GCHandle as GCHandle
.typedef [System.Runtime]System.Runtime.InteropServices.GCHandleType as GCHandleType
.typedef [System.Runtime]System.String as String
.typedef [System.Runtime]System.Threading.Monitor as Monitor

// Native code calls a delegate through one of a fixed number of entry points, each with a weak handle.
.class private abstract sealed beforefieldinit Kiln.Runtime.Callbacks
{
  .field private static initonly object s_gate

  .method private static specialname rtspecialname void .cctor()
  {
    newobj instance void Object::.ctor()
    stsfld object Callbacks::s_gate
    ret
  }

  .method public static int32 Bind(valuetype GCHandle* handles, int32 count, object callback)
  {
    .locals init (int32 index)
    ldarg handles  ldarg count  ldarg callback
    call int32 Callbacks::TryBind(valuetype GCHandle*, int32, object)
    stloc index
    ldloc index  ldc.i4.0  blt Negative
    ldloc index  ret
  Negative:
    call void GC::Collect()
    ldarg handles  ldarg count  ldarg callback
    call int32 Callbacks::TryBind(valuetype GCHandle*, int32, object)
    stloc index
    ldloc index  ldc.i4.0  bge Valid
    ldstr "Too many live delegates of the type '"
    ldarg callback  call valuetype TypeRecord* TypeRecord::Of(object)
    call instance string TypeRecord::get_Name()
    ldstr "' have been passed to native code."
    call string String::Concat(string, string, string)
    newobj instance void NotSupportedException::.ctor(string)
    throw
  Valid:
    ldloc index  ret
  }

  // Gives -1 if all are taken.
  .method private static int32 TryBind(valuetype GCHandle* handles, int32 count, object callback)
  {
    .locals init (object gate, bool isTaken, int32 vacant, int32 i, object target, int32 result)
    ldsfld object Callbacks::s_gate
    stloc gate
    ldc.i4.0  stloc isTaken
    .try
    {
      ldloc gate  ldloca isTaken  call void Monitor::Enter(object, bool&)
      ldc.i4.m1  stloc vacant
      ldarg count  ldc.i4.1  sub  stloc i
      br Test
    Loop:
      ldarg handles  ldloc i  conv.i  sizeof GCHandle  mul  add
      call instance bool GCHandle::get_IsAllocated()
      brtrue IsAllocated
      ldnull  br Join
    IsAllocated:
      ldarg handles  ldloc i  conv.i  sizeof GCHandle  mul  add
      call instance object GCHandle::get_Target()
    Join:
      stloc target
      ldloc target  ldarg callback  bne.un NotCallback
      ldloc i  stloc result
      leave Done
    NotCallback:
      ldloc target  brtrue HasTarget
      ldloc i  stloc vacant
    HasTarget:
      ldloc i  ldc.i4.1  sub  stloc i
    Test:
      ldloc i  ldc.i4.0  bge Loop
      ldloc vacant  ldc.i4.0  bge NotNegative
      ldloc vacant  stloc result
      leave Done
    NotNegative:
      ldarg handles  ldloc vacant  conv.i  sizeof GCHandle  mul  add
      call instance bool GCHandle::get_IsAllocated()
      brfalse NotAllocated
      ldarg handles  ldloc vacant  conv.i  sizeof GCHandle  mul  add  ldarg callback
      call instance void GCHandle::set_Target(object)
      br Join2
    NotAllocated:
      ldarg handles  ldloc vacant  conv.i  sizeof GCHandle  mul  add  ldarg callback
      ldc.i4.0 /* Weak */  call valuetype GCHandle GCHandle::Alloc(object, valuetype GCHandleType)
      stobj GCHandle
    Join2:
      ldloc vacant  stloc result
      leave Done
    }
    finally
    {
      ldloc isTaken  brfalse Next
      ldloc gate  call void Monitor::Exit(object)
    Next:
      endfinally
    }
  Done:
    ldloc result  ret
  }
}
