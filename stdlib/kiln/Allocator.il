// Objects in memory that the program manages. The collector never moves or finalizes them, but
// traces and updates their references. An allocator serves one thread at a time.

.typedef Kiln.Runtime.IPlacer as IPlacer
.typedef Kiln.Runtime.Intrinsics as Intrinsics
.typedef Kiln.Runtime.Startup as Startup
.typedef Kiln.Runtime.TypeRecord as TypeRecord
.typedef [System.Runtime]System.ArgumentException as ArgumentException
.typedef [System.Runtime]System.Exception as Exception
.typedef [System.Runtime]System.Func`1 as Func`1
.typedef [System.Runtime]System.IDisposable as IDisposable
.typedef [System.Runtime]System.InvalidOperationException as InvalidOperationException
.typedef [System.Runtime]System.Object as Object
.typedef [System.Runtime]System.ObjectDisposedException as ObjectDisposedException
.typedef [System.Runtime]System.OutOfMemoryException as OutOfMemoryException
.typedef [System.Runtime]System.Threading.Interlocked as Interlocked
.typedef [System.Runtime]System.ValueType as ValueType

.class public interface abstract Kiln.IAllocator
    implements IDisposable
{
  // `maker` is a lambda of the form `() => new T(...)`.
  .method public newslot abstract virtual instance !!T Alloc<class T>(class Func`1<!!T> maker) {}
  .method public newslot abstract virtual instance void Free(object target) {}
}

// Everything about the life of objects. A subclass only supplies memory.
.class public abstract Kiln.Allocator
    implements Kiln.IAllocator, IDisposable, IPlacer
{
  .field private static int32 s_count
  .field private initonly int32 _id
  .field private valuetype Kiln.Allocator/Entry* _newest
  // The object whose constructor is running, if any.
  .field private valuetype Kiln.Allocator/Entry* _building
  .field private bool _isFreeingAll
  .field private bool _isDisposed
  .field private int32 _count

  .method family specialname rtspecialname instance void .ctor()
  {
    ldarg.0  ldsflda int32 Kiln.Allocator::s_count
    call int32 Interlocked::Increment(int32&)
    stfld int32 Kiln.Allocator::_id
    ldarg.0  call instance void Object::.ctor()
    ret
  }

  // How many of its objects are alive.
  .method public instance int32 get_Count()
  {
    ldarg.0  ldfld int32 Kiln.Allocator::_count
    ret
  }

  // Memory outside the heap, aligned to 8 bytes; or 0 if there is none left.
  .method family newslot abstract virtual instance native int Reserve(int32 byteCount) {}
  .method family newslot abstract virtual instance void Release(native int memory,
      int32 byteCount) {}

  // Called once, by Dispose, after the last Release.
  .method family newslot abstract virtual instance void ReleaseAll() {}

  .method public final newslot virtual instance !!T Alloc<class T>(class Func`1<!!T> maker)
  {
    .locals init (valuetype Kiln.Allocator/Entry* outer, !!T result,
        valuetype Kiln.Allocator/Entry* failed)
    ldarg.0  ldfld valuetype Kiln.Allocator/Entry* Kiln.Allocator::_building
    stloc outer
    ldarg.0  ldc.i4.0  conv.u  stfld valuetype Kiln.Allocator/Entry* Kiln.Allocator::_building
    .try
    {
      ldarg maker  ldarg.0  call !!0 Intrinsics::Place<!!T>(class Func`1<!!0>, object)
      ldarg.0  ldc.i4.0  conv.u  stfld valuetype Kiln.Allocator/Entry* Kiln.Allocator::_building
      stloc result
      leave Done
    }
    finally
    {
      ldarg.0  ldfld valuetype Kiln.Allocator/Entry* Kiln.Allocator::_building
      stloc failed
      ldarg.0  ldloc outer  stfld valuetype Kiln.Allocator/Entry* Kiln.Allocator::_building
      // As in the heap, an object whose constructor threw is finalized but not disposed.
      ldloc failed  ldc.i4.0  conv.u  beq IsZero
      ldarg.0  ldloc failed  ldc.i4.0
      call instance void Kiln.Allocator::Destroy(valuetype Kiln.Allocator/Entry*, bool)
    IsZero:
      endfinally
    }
  Done:
    ldloc result  ret
  }

  // Runs Dispose, then the finalizer unless that was suppressed. Null is ignored.
  .method public final newslot virtual instance void Free(object target)
  {
    .locals init (valuetype Kiln.Allocator/Entry* entry)
    ldarg target  brtrue HasTarget
    ret
  HasTarget:
    ldarg target  call void* Kiln.Allocator::StorageOf(object)
    sizeof Kiln.Allocator/Entry
    sub  stloc entry
    ldarg target  call bool Kiln.Allocator::IsPlaced(object)
    brfalse Invalid
    ldloc entry  ldfld int32 Kiln.Allocator/Entry::Owner
    ldarg.0  ldfld int32 Kiln.Allocator::_id
    beq Valid
  Invalid:
    ldstr "The object is not a live object of this allocator."
    ldstr "target"  newobj instance void ArgumentException::.ctor(string, string)
    throw
  Valid:
    ldarg.0  ldloc entry  ldc.i4.1
    call instance void Kiln.Allocator::Destroy(valuetype Kiln.Allocator/Entry*, bool)
    ret
  }

  .method public final newslot virtual instance void Dispose()
  {
    ldarg.0  ldfld bool Kiln.Allocator::_isDisposed
    brtrue IsDisposed
    ldarg.0  ldfld bool Kiln.Allocator::_isFreeingAll
    brfalse NotFreeingAll
  IsDisposed:
    ret
  NotFreeingAll:
    .try
    {
      ldarg.0  call instance void Kiln.Allocator::FreeAll()
      leave Done
    }
    finally
    {
      ldarg.0  ldc.i4.1  stfld bool Kiln.Allocator::_isDisposed
      ldarg.0  callvirt instance void Kiln.Allocator::ReleaseAll()
      endfinally
    }
  Done:
    ret
  }

  // Newest first. The memory goes only when all have ended, so that they may use and free one
  // another meanwhile. If any throw, the rest still end, and the first exception goes on.
  .method family instance void FreeAll()
  {
    .locals init (class Exception failure, valuetype Kiln.Allocator/Entry* entry,
        class Exception thrown)
    ldnull  stloc failure
    ldarg.0  ldc.i4.1  stfld bool Kiln.Allocator::_isFreeingAll
    ldarg.0  ldfld valuetype Kiln.Allocator/Entry* Kiln.Allocator::_newest
    stloc entry
    br Test
  Loop:
    .try
    {
      ldarg.0  ldloc entry  ldc.i4.1
      call instance void Kiln.Allocator::Destroy(valuetype Kiln.Allocator/Entry*, bool)
      leave Join
    }
    catch Exception
    {
      stloc thrown
      ldloc failure  brtrue HasFailure
      ldloc thrown  stloc failure
    HasFailure:
      leave Join
    }
  Join:
    ldloc entry  ldfld valuetype Kiln.Allocator/Entry* Kiln.Allocator/Entry::Older
    stloc entry
  Test:
    ldloc entry  ldc.i4.0  conv.u  bne.un Loop
    ldarg.0  ldc.i4.0  stfld bool Kiln.Allocator::_isFreeingAll
    br Test2
  Loop2:
    ldarg.0  ldarg.0  ldfld valuetype Kiln.Allocator/Entry* Kiln.Allocator::_newest
    call instance void Kiln.Allocator::Remove(valuetype Kiln.Allocator/Entry*)
  Test2:
    ldarg.0  ldfld valuetype Kiln.Allocator/Entry* Kiln.Allocator::_newest
    ldc.i4.0  conv.u  bne.un Loop2
    ldloc failure  brfalse Valid
    ldloc failure  throw
  Valid:
    ret
  }

  .method private final newslot virtual instance object IPlacer.Place(native int shape)
  {
    .override method instance object IPlacer::Place(native int)
    .locals init (int32 byteCount, valuetype Kiln.Allocator/Entry* entry)
    ldarg.0  ldfld bool Kiln.Allocator::_isDisposed
    brtrue Invalid
    ldarg.0  ldfld bool Kiln.Allocator::_isFreeingAll
    brfalse Valid
  Invalid:
    ldarg.0  call valuetype TypeRecord* TypeRecord::Of(object)
    call instance string TypeRecord::get_Name()
    newobj instance void ObjectDisposedException::.ctor(string)
    throw
  Valid:
    ldarg shape  call int32 Kiln.Allocator::BytesFor(valuetype TypeRecord*)
    stloc byteCount
    ldarg.0  ldloc byteCount  callvirt instance native int Kiln.Allocator::Reserve(int32)
    stloc entry
    ldloc entry  ldc.i4.0  conv.u  bne.un Valid2
    newobj instance void OutOfMemoryException::.ctor()
    throw
  Valid2:
    ldloc entry  ldc.i4.7  conv.i  and  brfalse Valid3
    ldstr "Reserve gave memory that is not aligned to 8 bytes."
    newobj instance void InvalidOperationException::.ctor(string)
    throw
  Valid3:
    ldloc entry  sizeof Kiln.Allocator/Entry
    add  ldarg shape  call instance int32 TypeRecord::get_Id()
    call object Kiln.Allocator::PlaceIn(void*, int32)
    dup  brtrue Valid4
    ldarg.0  ldloc entry  ldloc byteCount
    callvirt instance void Kiln.Allocator::Release(native int, int32)
    newobj instance void OutOfMemoryException::.ctor()
    throw
  Valid4:
    ldarg.0  ldloc entry  call instance void Kiln.Allocator::Add(valuetype Kiln.Allocator/Entry*)
    ldarg.0  ldloc entry  stfld valuetype Kiln.Allocator/Entry* Kiln.Allocator::_building
    ret
  }

  .method private instance void Destroy(valuetype Kiln.Allocator/Entry* entry, bool disposes)
  {
    ldarg entry  ldfld bool Kiln.Allocator/Entry::HasEnded
    brfalse NoEnded
    ret
  NoEnded:
    ldarg entry  ldc.i4.1  stfld bool Kiln.Allocator/Entry::HasEnded
    .try
    {
      ldarg entry  sizeof Kiln.Allocator/Entry
      add  call object Kiln.Allocator::ObjectIn(void*)
      ldarg disposes  call void Kiln.Allocator::End(object, bool)
      leave Done
    }
    finally
    {
      ldarg.0  ldfld bool Kiln.Allocator::_isFreeingAll
      brtrue IsFreeingAll
      ldarg.0  ldarg entry
      call instance void Kiln.Allocator::Remove(valuetype Kiln.Allocator/Entry*)
    IsFreeingAll:
      endfinally
    }
  Done:
    ret
  }

  .method private static void End(object target, bool disposes)
  {
    .locals init (class IDisposable disposable)
    .try
    {
      ldarg disposes  brfalse Next
      ldarg target  isinst IDisposable  stloc disposable
      ldloc disposable  brfalse Next
      ldloc disposable  callvirt instance void IDisposable::Dispose()
    Next:
      leave Done2
    }
    finally
    {
      ldarg target  call bool Kiln.Allocator::NeedsFinalizer(object)
      brfalse Done
      ldarg target  call void Startup::RunFinalizer(object)
    Done:
      endfinally
    }
  Done2:
    ret
  }

  .method private instance void Add(valuetype Kiln.Allocator/Entry* entry)
  {
    ldarg entry  ldarg.0  ldfld valuetype Kiln.Allocator/Entry* Kiln.Allocator::_newest
    stfld valuetype Kiln.Allocator/Entry* Kiln.Allocator/Entry::Older
    ldarg entry  ldc.i4.0  conv.u  stfld valuetype Kiln.Allocator/Entry* Kiln.Allocator/Entry::Newer
    ldarg entry  ldarg.0  ldfld int32 Kiln.Allocator::_id
    stfld int32 Kiln.Allocator/Entry::Owner
    ldarg entry  ldc.i4.0  stfld bool Kiln.Allocator/Entry::HasEnded
    ldarg.0  ldfld valuetype Kiln.Allocator/Entry* Kiln.Allocator::_newest
    ldc.i4.0  conv.u  beq IsZero
    ldarg.0  ldfld valuetype Kiln.Allocator/Entry* Kiln.Allocator::_newest
    ldarg entry  stfld valuetype Kiln.Allocator/Entry* Kiln.Allocator/Entry::Newer
  IsZero:
    ldarg.0  ldarg entry  stfld valuetype Kiln.Allocator/Entry* Kiln.Allocator::_newest
    ldarg.0  dup  ldfld int32 Kiln.Allocator::_count  ldc.i4.1  add
    stfld int32 Kiln.Allocator::_count
    ret
  }

  .method private instance void Remove(valuetype Kiln.Allocator/Entry* entry)
  {
    .locals init (int32 byteCount)
    ldarg entry  ldfld valuetype Kiln.Allocator/Entry* Kiln.Allocator/Entry::Older
    ldc.i4.0  conv.u  beq IsZero
    ldarg entry  ldfld valuetype Kiln.Allocator/Entry* Kiln.Allocator/Entry::Older
    ldarg entry  ldfld valuetype Kiln.Allocator/Entry* Kiln.Allocator/Entry::Newer
    stfld valuetype Kiln.Allocator/Entry* Kiln.Allocator/Entry::Newer
  IsZero:
    ldarg entry  ldfld valuetype Kiln.Allocator/Entry* Kiln.Allocator/Entry::Newer
    ldc.i4.0  conv.u  beq IsZero2
    ldarg entry  ldfld valuetype Kiln.Allocator/Entry* Kiln.Allocator/Entry::Newer
    ldarg entry  ldfld valuetype Kiln.Allocator/Entry* Kiln.Allocator/Entry::Older
    stfld valuetype Kiln.Allocator/Entry* Kiln.Allocator/Entry::Older
    br Join
  IsZero2:
    ldarg.0  ldarg entry  ldfld valuetype Kiln.Allocator/Entry* Kiln.Allocator/Entry::Older
    stfld valuetype Kiln.Allocator/Entry* Kiln.Allocator::_newest
  Join:
    ldarg.0  dup  ldfld int32 Kiln.Allocator::_count  ldc.i4.1  sub
    stfld int32 Kiln.Allocator::_count
    ldarg entry  sizeof Kiln.Allocator/Entry
    add  call object Kiln.Allocator::ObjectIn(void*)
    call valuetype TypeRecord* TypeRecord::Of(object)
    call int32 Kiln.Allocator::BytesFor(valuetype TypeRecord*)
    stloc byteCount
    ldarg entry  sizeof Kiln.Allocator/Entry
    add  call object Kiln.Allocator::ObjectIn(void*)
    call bool Kiln.Allocator::Unplace(object)
    pop
    ldarg.0  ldarg entry  ldloc byteCount
    callvirt instance void Kiln.Allocator::Release(native int, int32)
    ret
  }

  .method private static int32 BytesFor(valuetype TypeRecord* shape)
  {
    sizeof Kiln.Allocator/Entry
    ldarg shape  ldfld uint32 TypeRecord::InstanceBytes
    add  ret
  }

  .method private static pinvokeimpl("kiln:leaf" as "kiln_gc_place")
      object PlaceIn(void* memory, int32 typeId) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_gc_unplace")
      bool Unplace(object target) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_gc_is_placed")
      bool IsPlaced(object target) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_placed_storage")
      void* StorageOf(object target) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_placed_object")
      object ObjectIn(void* memory) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_needs_finalizer")
      bool NeedsFinalizer(object target) {}

  // Comes just before each object. Its size is a multiple of 8 on every target.
  .class nested private sequential sealed Entry extends ValueType
  {
    .field public valuetype Kiln.Allocator/Entry* Older
    .field public valuetype Kiln.Allocator/Entry* Newer
    .field public int32 Owner
    .field public bool HasEnded
  }
}
