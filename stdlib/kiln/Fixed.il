// Objects that hold still: for ever, or between a lock and its unlock. Given a
// ManagedMemoryBlock, these methods act on its bytes.

.typedef Kiln.Runtime.Collector as Collector
.typedef Kiln.Runtime.IPlacer as IPlacer
.typedef Kiln.Runtime.Intrinsics as Intrinsics
.typedef [System.Runtime]System.ArgumentException as ArgumentException
.typedef [System.Runtime]System.Func`1 as Func`1
.typedef [System.Runtime]System.InvalidOperationException as InvalidOperationException
.typedef [System.Runtime]System.Object as Object
.typedef [System.Runtime]System.OutOfMemoryException as OutOfMemoryException

.class public abstract sealed Kiln.Fixed
{
  .method public static !!T[] NewArray<T>(int32 length)
  {
    ldarg length  call !!0[] Collector::NewFixedArray<!!T>(int32)
    ret
  }

  // `maker` is a lambda of the form `() => new T(...)`.
  .method public static !!T New<class T>(class Func`1<!!T> maker)
  {
    ldarg maker  ldsfld class Kiln.FixedPlacer Kiln.FixedPlacer::Instance
    call !!0 Intrinsics::Place<!!T>(class Func`1<!!0>, object)
    ret
  }

  .method public static bool IsFixed(object target)
  {
    ldarg target  call object Kiln.ManagedMemoryBlock::Unwrap(object)
    call bool Collector::IsFixed(object)
    ret
  }

  // Of the first element, or of the first field. It stays valid for as long as the object lives.
  .method public static native int AddressOf(object target)
  {
    ldarg target  call bool Kiln.Fixed::IsFixed(object)
    brtrue Valid
    call void Kiln.Fixed::ThrowNotFixed()
  Valid:
    ldarg target  call object Kiln.ManagedMemoryBlock::Unwrap(object)
    call native int Collector::DataAddress(object)
    ret
  }

  // The compiler calls this on a value for a [ForeverFixed] variable, unless it knows the answer.
  .method assembly static void Check(object target)
  {
    ldarg target  brfalse Valid
    ldarg target  call bool Kiln.Fixed::IsFixed(object)
    brtrue Valid
    call void Kiln.Fixed::ThrowNotFixed()
  Valid:
    ret
  }

  .method private static void ThrowNotFixed() noinlining
  {
    ldstr "The object is not fixed. Make it with Fixed.New or Fixed.NewArray."
    newobj instance void ArgumentException::.ctor(string)
    throw
  }
}

.class private sealed beforefieldinit Kiln.FixedPlacer
    implements IPlacer
{
  .field public static initonly class Kiln.FixedPlacer Instance

  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void Object::.ctor()
    ret
  }

  .method private static specialname rtspecialname void .cctor()
  {
    newobj instance void Kiln.FixedPlacer::.ctor()
    stsfld class Kiln.FixedPlacer Kiln.FixedPlacer::Instance
    ret
  }

  .method public final newslot virtual instance object Place(native int shape)
  {
    ldarg shape  ldc.i4.0  call object Collector::AllocateFixed(native int, int32)
    ret
  }
}

// Locks nest. A locked object is also kept alive.
.class public abstract sealed Kiln.MemoryLock
{
  .method public static void Lock(object target)
  {
    ldarg target  call object Kiln.ManagedMemoryBlock::Unwrap(object)
    call bool Collector::Lock(object)
    brtrue Valid
    newobj instance void OutOfMemoryException::.ctor()
    throw
  Valid:
    ret
  }

  .method public static void Unlock(object target)
  {
    ldarg target  call object Kiln.ManagedMemoryBlock::Unwrap(object)
    call bool Collector::Unlock(object)
    brtrue Valid
    call void Kiln.MemoryLock::ThrowNotLocked()
  Valid:
    ret
  }

  .method public static bool IsLocked(object target)
  {
    ldarg target  call object Kiln.ManagedMemoryBlock::Unwrap(object)
    call bool Collector::IsLocked(object)
    ret
  }

  // Of the first element, or of the first field. It stays valid until the last unlock.
  .method public static native int AddressOf(object target)
  {
    ldarg target  call bool Kiln.MemoryLock::IsLocked(object)
    brtrue Valid
    call void Kiln.MemoryLock::ThrowNotLocked()
  Valid:
    ldarg target  call object Kiln.ManagedMemoryBlock::Unwrap(object)
    call native int Collector::DataAddress(object)
    ret
  }

  .method private static void ThrowNotLocked() noinlining
  {
    ldstr "The object is not locked."
    newobj instance void InvalidOperationException::.ctor(string)
    throw
  }
}
