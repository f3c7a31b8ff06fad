.typedef [Kiln]Kiln.Runtime.Collector as Collector
.typedef [Kiln]Kiln.Runtime.GcCounters as GcCounters

.class public sealed System.GCCollectionMode extends System.Enum
{
  .field public specialname rtspecialname int32 value__
  .field public static literal valuetype System.GCCollectionMode Default = int32(0)
  .field public static literal valuetype System.GCCollectionMode Forced = int32(1)
  .field public static literal valuetype System.GCCollectionMode Optimized = int32(2)
  .field public static literal valuetype System.GCCollectionMode Aggressive = int32(3)
}

.class public abstract sealed System.GC
{
  .method public static int32 get_MaxGeneration()
  {
    ldc.i4.2  ret
  }

  .method public static void KeepAlive(object obj) internalcall {}

  .method public static void Collect()
  {
    call int32 System.GC::get_MaxGeneration()
    call void System.GC::CollectGeneration(int32)
    ret
  }

  .method public static void Collect(int32 generation)
  {
    ldarg generation  ldstr "generation"  call void System.Require::NotNegative(int32, string)
    ldarg generation  call void System.GC::CollectGeneration(int32)
    ret
  }

  .method public static void Collect(int32 generation, valuetype System.GCCollectionMode mode)
  {
    ldarg generation  call void System.GC::Collect(int32)
    ret
  }

  .method public static void Collect(int32 generation, valuetype System.GCCollectionMode mode,
      bool blocking)
  {
    ldarg generation  call void System.GC::Collect(int32)
    ret
  }

  .method public static void Collect(int32 generation, valuetype System.GCCollectionMode mode,
      bool blocking, bool compacting)
  {
    ldarg generation  call void System.GC::Collect(int32)
    ret
  }

  .method public static int32 GetGeneration(object obj)
  {
    ldarg obj  ldstr "obj"  call void System.Require::NotNull(object, string)
    ldarg obj  call int32 System.GC::Generation(object)
    ret
  }

  .method public static pinvokeimpl("kiln:runtime" as "kiln_wait_for_finalizers")
      void WaitForPendingFinalizers() {}

  .method public static void SuppressFinalize(object obj)
  {
    ldarg obj  ldstr "obj"  call void System.Require::NotNull(object, string)
    ldarg obj  call void System.GC::Suppress(object)
    ret
  }

  .method public static void ReRegisterForFinalize(object obj)
  {
    ldarg obj  ldstr "obj"  call void System.Require::NotNull(object, string)
    ldarg obj  call bool System.GC::Reregister(object)
    brtrue Valid
    newobj instance void System.OutOfMemoryException::.ctor()
    throw
  Valid:
    ret
  }

  .method public static !!T[] AllocateArray<T>(int32 length, bool 'pinned')
  {
    ldarg 'pinned'  brtrue HasPinned
    ldarg length  newarr !!T  ret
  HasPinned:
    ldarg length  call !!0[] Collector::NewFixedArray<!!T>(int32)
    ret
  }

  .method public static !!T[] AllocateUninitializedArray<T>(int32 length, bool 'pinned')
  {
    ldarg length  ldarg 'pinned'  call !!0[] System.GC::AllocateArray<!!T>(int32, bool)
    ret
  }

  // A collection of the whole heap counts for every generation.
  .method public static int32 CollectionCount(int32 generation)
  {
    .locals init (valuetype GcCounters counters)
    ldarg generation  ldstr "generation"  call void System.Require::NotNegative(int32, string)
    call valuetype GcCounters GcCounters::Read()  stloc counters
    ldarg generation  call int32 System.GC::get_MaxGeneration()
    bgt AboveMaxGeneration
    ldloc counters  ldfld int64 GcCounters::majorCollections
    ldarg generation  brfalse NoGeneration
    ldc.i4.0  conv.i8  br Join
  NoGeneration:
    ldloc counters  ldfld int64 GcCounters::minorCollections
  Join:
    add  conv.i4  ret
  AboveMaxGeneration:
    ldc.i4.0  ret
  }

  .method public static int64 GetTotalMemory(bool forceFullCollection)
  {
    ldarg forceFullCollection  brfalse NoForceFullCollection
    call void System.GC::Collect()
    call void System.GC::WaitForPendingFinalizers()
    call void System.GC::Collect()
  NoForceFullCollection:
    call valuetype GcCounters GcCounters::Read()
    ldfld int64 GcCounters::usedBytes
    ret
  }

  .method public static int64 GetTotalAllocatedBytes(bool precise)
  {
    call valuetype GcCounters GcCounters::Read()
    ldfld int64 GcCounters::allocatedBytes
    ret
  }

  .method public static int64 GetAllocatedBytesForCurrentThread()
  {
    call valuetype GcCounters GcCounters::Read()
    ldfld int64 GcCounters::threadAllocatedBytes
    ret
  }

  .method private static pinvokeimpl("kiln:runtime" as "kiln_gc_collect")
      void CollectGeneration(int32 generation) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_gc_generation")
      int32 Generation(object target) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_gc_suppress_finalize")
      void Suppress(object target) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_gc_reregister_for_finalize")
      bool Reregister(object target) {}
}

// Its finalizer runs after those of ordinary objects that died in the same collection.
.class public abstract System.Runtime.ConstrainedExecution.CriticalFinalizerObject
{
  .method family specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void System.Object::.ctor()
    ret
  }

  .method family virtual instance void Finalize()
  {
    ret
  }
}
