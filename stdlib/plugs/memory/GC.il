// The GC class, over gc.h.

.typedef Kiln.Plugs.GCPlug as GCPlug
.typedef Kiln.Plugs.GCSettingsPlug as GCSettingsPlug
.typedef Kiln.Plugs.MemoryPressure as MemoryPressure
.typedef Kiln.Plugs.NoGCRegion as NoGCRegion
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [Kiln]Kiln.Runtime.Collector as Collector
.typedef [Kiln]Kiln.Runtime.GcCounters as GcCounters
.typedef [System.Runtime]System.ArgumentNullException as ArgumentNullException
.typedef [System.Runtime]System.GC as GC
.typedef [System.Runtime]System.GC/EndNoGCRegionStatus as EndNoGCRegionStatus
.typedef [System.Runtime]System.GC/StartNoGCRegionStatus as StartNoGCRegionStatus
.typedef [System.Runtime]System.GCMemoryInfoData as GCMemoryInfoData
.typedef [System.Runtime]System.Math as Math
.typedef [System.Runtime]System.OutOfMemoryException as OutOfMemoryException
.typedef [System.Runtime]System.Runtime.CompilerServices.MethodTable as MethodTable
.typedef [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers as RuntimeHelpers
.typedef [System.Runtime]System.Runtime.GCLargeObjectHeapCompactionMode as GCLargeObjectHeapCompactionMode
.typedef [System.Runtime]System.Runtime.GCLatencyMode as GCLatencyMode
.typedef [System.Runtime]System.Runtime.GCSettings/SetLatencyModeStatus as SetLatencyModeStatus
.typedef [System.Runtime]System.Threading.Interlocked as Interlocked

.class abstract sealed Kiln.Plugs.GCPlug
{
  .custom instance void PlugAttribute::.ctor(string) = {string('System.GC, System.Private.CoreLib')}

  .field private static int64 reportedBytes

  .method public static pinvokeimpl("kiln:leaf" as "kiln_gc_generation")
      int32 GetGenerationInternal(object 'instance') {}

  .method public static pinvokeimpl("kiln:leaf" as "kiln_gc_suppress_finalize")
      void SuppressFinalizeInternal(object 'instance') {}

  .method public static pinvokeimpl("kiln:runtime" as "kiln_wait_for_finalizers")
      void _WaitForPendingFinalizers() {}

  .method private static pinvokeimpl("kiln:runtime" as "kiln_gc_collect")
      void RunCollection(int32 generation) {}

  .method private static pinvokeimpl("kiln:runtime" as "kiln_gc_reregister_for_finalize")
      bool Reregister(object 'instance') {}

  .method public static int32 GetMaxGeneration()
  {
    ldc.i4.2 /* MaxGeneration */  ret
  }

  .method public static void _Collect(int32 generation, int32 mode, bool isMemoryLow)
  {
    ldarg generation  call void GCPlug::RunCollection(int32)  ret
  }

  .method public static void ReRegisterForFinalize(object 'instance')
  {
    ldarg 'instance'  ldstr "obj"  call void ArgumentNullException::ThrowIfNull(object, string)
    ldarg 'instance'  call valuetype MethodTable* RuntimeHelpers::GetMethodTable(object)
    call instance bool MethodTable::get_HasFinalizer()  brfalse Result
    ldarg 'instance'  call bool GCPlug::Reregister(object)  brtrue Result
    newobj instance void OutOfMemoryException::.ctor()  throw
  Result:
    ret
  }

  .method public static !!T[] AllocateArray<T>(int32 length, bool isPinned)
  {
    ldarg isPinned  brtrue Otherwise
    ldarg length  newarr !!T  ret
  Otherwise:
    ldarg length  call !!0[] Collector::NewFixedArray<!!T>(int32)  ret
  }

  .method public static !!T[] AllocateUninitializedArray<T>(int32 length, bool isPinned)
  {
    ldarg length  ldarg isPinned  call !!0[] GC::AllocateArray<!!T>(int32, bool)  ret
  }

  .method public static int32 _CollectionCount(int32 generation, int32 special)
  {
    .locals init (valuetype GcCounters counters)
    call valuetype GcCounters GcCounters::Read()  stloc counters
    ldarg generation  ldc.i4.2 /* MaxGeneration */  ble CheckGeneration
    ldc.i4.0  ret
  CheckGeneration:
    ldarg generation  ldc.i4.0  ble Result
    ldloc counters  ldfld int64 GcCounters::majorCollections  conv.i4  ret
  Result:
    ldloc counters  ldfld int64 GcCounters::minorCollections  ldloc counters
    ldfld int64 GcCounters::majorCollections  add  conv.i4  ret
  }

  .method public static int64 GetTotalMemory()
  {
    call valuetype GcCounters GcCounters::Read()  ldfld int64 GcCounters::usedBytes  ret
  }

  .method public static int64 GetAllocatedBytesForCurrentThread()
  {
    call valuetype GcCounters GcCounters::Read()  ldfld int64 GcCounters::threadAllocatedBytes
    ret
  }

  .method public static int64 _GetTotalPauseDuration()
  {
    call valuetype GcCounters GcCounters::Read()  ldfld int64
        GcCounters::totalPauseNs  ldc.i4 100 /* NanosecondsPerTick */
    conv.i8  div  ret
  }

  // The counter includes other threads' unused buffers, so it can fall, which the result must not.
  .method public static int64 GetTotalAllocatedBytes(bool precise)
  {
    .locals init (int64 bytes, int64 reported)
    call valuetype GcCounters GcCounters::Read()  ldfld int64 GcCounters::allocatedBytes
    stloc bytes
  Loop:
    ldsfld int64 GCPlug::reportedBytes  stloc reported
    ldloc reported  ldloc bytes  blt CompareExchange
    ldloc reported  ret
  CompareExchange:
    ldsflda int64 GCPlug::reportedBytes  ldloc bytes  ldloc reported
    call int64 Interlocked::CompareExchange(int64&, int64, int64)  pop
    br Loop
  }

  .method public static void GetMemoryInfo(class GCMemoryInfoData info, int32 kind)
  {
    .locals init (valuetype GcCounters counters)
    call valuetype GcCounters GcCounters::Read()  stloc counters
    ldarg info  ldloc counters  ldfld int64 GcCounters::limitBytes
    stfld int64 GCMemoryInfoData::_totalAvailableMemoryBytes
    ldarg info  ldloc counters  ldfld int64 GcCounters::limitBytes  ldc.i4 10  conv.i8  div
    ldc.i4 9  conv.i8  mul  stfld int64 GCMemoryInfoData::_highMemoryLoadThresholdBytes
    ldarg info  ldloc counters  ldfld int64 GcCounters::committedBytes
    stfld int64 GCMemoryInfoData::_memoryLoadBytes
    ldarg info  ldloc counters  ldfld int64 GcCounters::committedBytes
    stfld int64 GCMemoryInfoData::_totalCommittedBytes
    ldarg info  ldloc counters  ldfld int64 GcCounters::usedBytes
    stfld int64 GCMemoryInfoData::_heapSizeBytes
    ldarg info  ldloc counters  ldfld int64 GcCounters::minorCollections  ldloc counters
    ldfld int64 GcCounters::majorCollections  add  stfld int64 GCMemoryInfoData::_index
    ret
  }

  .method public static void _AddMemoryPressure(uint64 bytes)
  {
    ldarg bytes  call void MemoryPressure::Add(int64)  ret
  }

  .method public static void _RemoveMemoryPressure(uint64 bytes)
  {
    ldarg bytes  call void MemoryPressure::Remove(int64)  ret
  }

  // The collector does not announce collections.
  .method public static bool _RegisterForFullGCNotification(int32 oldPercent, int32 largePercent)
  {
    ldc.i4.0  ret
  }

  .method public static bool _CancelFullGCNotification()
  {
    ldc.i4.0  ret
  }

  .method public static int32 _WaitForFullGCApproach(int32 timeoutMs)
  {
    ldc.i4.4 /* NotApplicable */  ret
  }

  .method public static int32 _WaitForFullGCComplete(int32 timeoutMs)
  {
    ldc.i4.4 /* NotApplicable */  ret
  }

  .method public static int32 _StartNoGCRegion(int64 bytes, bool knowsLargeBytes, int64 largeBytes,
      bool forbidsFull)
  {
    ldarg bytes  ldarg forbidsFull
    call valuetype StartNoGCRegionStatus NoGCRegion::Start(int64, bool)  ret
  }

  .method public static int32 _EndNoGCRegion()
  {
    call valuetype EndNoGCRegionStatus NoGCRegion::End()  ret
  }
}

// A stretch with no collections. Any that happens all the same ends it.
.class abstract sealed Kiln.Plugs.NoGCRegion
{
  // The collector counts the threads' buffers as soon as it hands them out.
  .field private static literal int32 SpareBytes = int32(0x100000)
  .field private static bool isStarted
  .field private static int64 collectionsAtStart
  .field private static int64 allocatedBytesAtEnd

  .method private static pinvokeimpl("kiln:runtime" as "kiln_gc_postpone")
      void Postpone(int64 bytes) {}

  .method public static bool get_IsInForce()
  {
    ldsfld bool NoGCRegion::isStarted  brfalse Otherwise
    ldc.i4.0  call int32 GC::CollectionCount(int32)  conv.i8
    ldsfld int64 NoGCRegion::collectionsAtStart  ceq  ret
  Otherwise:
    ldc.i4.0  ret
  }

  .method public static valuetype StartNoGCRegionStatus Start(int64 bytes,
      bool forbidsFull) synchronized
  {
    .locals init (valuetype GcCounters counters)
    call bool NoGCRegion::get_IsInForce()  brfalse GetCounters
    ldc.i4.3 /* AlreadyInProgress */  ret
  GetCounters:
    call valuetype GcCounters GcCounters::Read()  stloc counters
    ldarg bytes  ldloc counters  ldfld int64 GcCounters::limitBytes  ble CheckForbidsFull
    ldc.i4.2 /* AmountTooLarge */  ret
  CheckForbidsFull:
    ldarg forbidsFull  brtrue SetCounters
    ldarg bytes  ldloc counters  ldfld int64 GcCounters::limitBytes  ldloc counters
    ldfld int64 GcCounters::committedBytes  sub  bgt Otherwise
    ldc.i4.0  br Join
  Otherwise:
    call int32 GC::get_MaxGeneration()
  Join:
    call void GC::Collect(int32)
  SetCounters:
    call valuetype GcCounters GcCounters::Read()  stloc counters
    ldarg bytes  ldloc counters  ldfld int64 GcCounters::limitBytes  ldloc counters
    ldfld int64 GcCounters::committedBytes  sub  ble Postpone
    ldc.i4.1 /* NotEnoughMemory */  ret
  Postpone:
    ldarg bytes  ldc.i4 0x100000 /* SpareBytes */  conv.i8  add
    call void NoGCRegion::Postpone(int64)
    ldc.i4.0  call int32 GC::CollectionCount(int32)  conv.i8
    stsfld int64 NoGCRegion::collectionsAtStart
    ldloc counters  ldfld int64 GcCounters::allocatedBytes  ldarg bytes  add
    stsfld int64 NoGCRegion::allocatedBytesAtEnd
    ldc.i4.1  stsfld bool NoGCRegion::isStarted
    ldc.i4.0 /* Succeeded */  ret
  }

  .method public static valuetype EndNoGCRegionStatus End() synchronized
  {
    ldsfld bool NoGCRegion::isStarted  brtrue GetHasHeld
    ldc.i4.1 /* NotInProgress */  ret
  GetHasHeld:
    call bool NoGCRegion::get_IsInForce()
    ldc.i4.0  stsfld bool NoGCRegion::isStarted
    ldc.i4.0  conv.i8  call void NoGCRegion::Postpone(int64)
    brfalse Result
    ldc.i4.0 /* Succeeded */  ret
  Result:
    call valuetype GcCounters GcCounters::Read()  ldfld int64 GcCounters::allocatedBytes
    ldsfld int64 NoGCRegion::allocatedBytesAtEnd  bgt Otherwise
    ldc.i4.2 /* GCInduced */  ret
  Otherwise:
    ldc.i4.3 /* AllocationExceeded */  ret
  }
}

// Native memory that objects own. It is freed only by their finalizers, so there is a collection
// whenever it has doubled, and has grown by enough to be worth tracing the heap.
.class abstract sealed Kiln.Plugs.MemoryPressure
{
  .field private static int64 bytes
  // The least since the last such collection. A lost update only moves the next one.
  .field private static int64 lowestBytes

  .method public static void Add(int64 added)
  {
    .locals init (int64 total, int64 growth)
    ldsflda int64 MemoryPressure::bytes  ldarg added  call int64 Interlocked::Add(int64&, int64)
    stloc total
    ldloc total  ldsfld int64 MemoryPressure::lowestBytes  sub  stloc growth
    ldloc growth  ldsfld int64 MemoryPressure::lowestBytes  ldc.i4 0x400000 /* MinGrowthBytes */
    conv.i8  call int64 Math::Max(int64, int64)  blt Result
    ldloc growth  call valuetype GcCounters GcCounters::Read()  ldfld int64 GcCounters::usedBytes
    blt Result
    call bool NoGCRegion::get_IsInForce()  brfalse SetLowestBytes
  Result:
    ret
  SetLowestBytes:
    ldloc total  stsfld int64 MemoryPressure::lowestBytes
    call void GC::Collect()
    ret
  }

  .method public static void Remove(int64 removed)
  {
    ldsfld int64 MemoryPressure::lowestBytes  ldsflda int64 MemoryPressure::bytes  ldarg removed
    neg  call int64 Interlocked::Add(int64&, int64)  call int64 Math::Min(int64, int64)
    stsfld int64 MemoryPressure::lowestBytes  ret
  }
}

// The modes are remembered, and change nothing.
.class abstract sealed beforefieldinit Kiln.Plugs.GCSettingsPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Runtime.GCSettings, System.Private.CoreLib')}

  .field private static valuetype GCLatencyMode latency
  .field private static bool compactsOnce

  .method public static bool get_IsServerGC()
  {
    ldc.i4.0  ret
  }

  .method public static valuetype GCLatencyMode GetGCLatencyMode()
  {
    call bool NoGCRegion::get_IsInForce()  brtrue Otherwise
    ldsfld valuetype GCLatencyMode GCSettingsPlug::latency  ret
  Otherwise:
    ldc.i4.4 /* NoGCRegion */  ret
  }

  .method public static valuetype SetLatencyModeStatus SetGCLatencyMode(
      valuetype GCLatencyMode mode)
  {
    call bool NoGCRegion::get_IsInForce()  brfalse SetLatency
    ldc.i4.1 /* NoGCInProgress */  ret
  SetLatency:
    ldarg mode  stsfld valuetype GCLatencyMode GCSettingsPlug::latency
    ldc.i4.0 /* Succeeded */  ret
  }

  .method public static valuetype GCLargeObjectHeapCompactionMode GetLOHCompactionMode()
  {
    ldsfld bool GCSettingsPlug::compactsOnce  brtrue Otherwise
    ldc.i4.1 /* Default */  ret
  Otherwise:
    ldc.i4.2 /* CompactOnce */  ret
  }

  .method public static void SetLOHCompactionMode(valuetype GCLargeObjectHeapCompactionMode mode)
  {
    ldarg mode  ldc.i4.2 /* CompactOnce */  ceq  stsfld bool GCSettingsPlug::compactsOnce  ret
  }

  .method private static specialname rtspecialname void .cctor()
  {
    ldc.i4.1 /* Interactive */  stsfld valuetype GCLatencyMode GCSettingsPlug::latency  ret
  }
}
