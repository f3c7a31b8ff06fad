// KilnGcCounters of runtime/include/kiln/gc.h.

.typedef Kiln.Runtime.GcCounters as GcCounters
.typedef [System.Runtime]System.ValueType as ValueType

.class private sequential sealed Kiln.Runtime.GcCounters extends ValueType
{
  .field public int64 minorCollections
  .field public int64 majorCollections
  .field public int64 movedObjects
  .field public int64 pinnedObjects
  .field public int64 totalPauseNs
  .field public int64 maxPauseNs
  .field public int64 allocatedBytes
  .field public int64 threadAllocatedBytes
  .field public int64 usedBytes
  .field public int64 committedBytes
  .field public int64 peakCommittedBytes
  .field public int64 limitBytes

  .method private static pinvokeimpl("kiln:runtime" as "kiln_gc_read_counters")
      void Fill(valuetype GcCounters* counters) {}

  .method public static valuetype GcCounters Read()
  {
    .locals init (valuetype GcCounters counters)
    ldloca counters  conv.u  call void GcCounters::Fill(valuetype GcCounters*)
    ldloc counters  ret
  }
}
