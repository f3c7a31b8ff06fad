// Events, semaphores and mutexes: see stdlib/native/dotnet/wait_handles.c.

.typedef Kiln.Plugs.MutexPlug as MutexPlug
.typedef Kiln.Plugs.WaitHandlePlug as WaitHandlePlug
.typedef Kiln.Plugs.Waits as Waits
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]Microsoft.Win32.SafeHandles.SafeWaitHandle as SafeWaitHandle
.typedef [System.Runtime]System.ApplicationException as ApplicationException
.typedef [System.Runtime]System.DuplicateWaitObjectException as DuplicateWaitObjectException
.typedef [System.Runtime]System.Exception as Exception
.typedef [System.Runtime]System.InvalidOperationException as InvalidOperationException
.typedef [System.Runtime]System.OutOfMemoryException as OutOfMemoryException
.typedef [System.Runtime]System.PlatformNotSupportedException as PlatformNotSupportedException
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1
.typedef [System.Runtime]System.Runtime.InteropServices.InAttribute as InAttribute
.typedef [System.Runtime]System.Runtime.InteropServices.Marshal as Marshal
.typedef [System.Runtime]System.Runtime.InteropServices.SafeHandle as SafeHandle
.typedef [System.Runtime]System.SR as SR
.typedef [System.Runtime]System.Threading.LowLevelLifoSemaphore as LowLevelLifoSemaphore
.typedef [System.Runtime]System.Threading.Semaphore as Semaphore
.typedef [System.Runtime]System.Threading.SynchronizationLockException as SynchronizationLockException
.typedef [System.Runtime]System.Threading.ThreadInterruptedException as ThreadInterruptedException
.typedef [System.Runtime]System.Threading.WaitHandle as WaitHandle

.class abstract sealed Kiln.Plugs.Waits
{
  .method public static pinvokeimpl("kiln:native" as "kiln_dotnet_wait_uninterrupted")
      int32 Uninterrupted(native int handle, int32 timeoutMs) {}

  // Takes a KilnWaitResult, or one of those that wait_handles.c adds. False if the time ran out.
  .method public static bool Check(int32 result)
  {
    ldarg result  neg  switch (Done, TimedOut, NotOwner, Interrupted, Duplicate, TooManyPosts)
  Done:
    ldc.i4.1  ret
  TimedOut:
    ldc.i4.0  ret
  NotOwner:
    newobj instance void SynchronizationLockException::.ctor()  throw
  Interrupted:
    newobj instance void ThreadInterruptedException::.ctor()  throw
  Duplicate:
    newobj instance void DuplicateWaitObjectException::.ctor()  throw
  TooManyPosts:
    call string SR::get_Threading_WaitHandleTooManyPosts()
    newobj instance void InvalidOperationException::.ctor(string)  throw
  }

  .method public static int32 ToWin32(int32 result)
  {
    ldarg result  call bool Waits::Check(int32)  brfalse TimedOut
    ldarg result  ret
  TimedOut:
    ldc.i4 0x102 /* WaitTimeout */  ret
  }
}

.class abstract sealed Kiln.Plugs.WaitHandlePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Threading.WaitHandle, System.Private.CoreLib')}

  .method private static pinvokeimpl("kiln:native" as "kiln_dotnet_wait")
      int32 Wait(native int* handles, int32 count, int32 all, int32 timeoutMs) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_signal")
      int32 Signal(native int handle) {}

  .method public static int32 WaitOneCore(native int handle, int32 timeoutMs, bool isTrivial)
  {
    ldarg isTrivial  brtrue Otherwise
    ldarga handle  conv.u  ldc.i4.1  ldc.i4.0  ldarg timeoutMs
    call int32 WaitHandlePlug::Wait(native int*, int32, int32, int32)  br Join
  Otherwise:
    ldarg handle  ldarg timeoutMs  call int32 Waits::Uninterrupted(native int, int32)
  Join:
    call int32 Waits::ToWin32(int32)  ret
  }

  .method public static int32 WaitMultipleIgnoringSyncContextCore(
      valuetype ReadOnlySpan`1<native int> handles, bool all, int32 timeoutMs)
  {
    .locals init (native int& pinned pin)
    ldarga handles
    call instance !0& modreq(InAttribute)
        valuetype ReadOnlySpan`1<native int>::GetPinnableReference()
    stloc pin  ldloc pin  conv.u
    ldarga handles  call instance int32 valuetype ReadOnlySpan`1<native int>::get_Length()
    ldarg all  ldc.i4.0  cgt.un  ldarg timeoutMs
    call int32 WaitHandlePlug::Wait(native int*, int32, int32, int32)
    call int32 Waits::ToWin32(int32)  ret
  }

  .method public static int32 SignalAndWaitCore(native int signalled, native int awaited,
      int32 timeoutMs)
  {
    ldarg signalled  call int32 WaitHandlePlug::Signal(native int)
    dup  ldc.i4 -2 /* NotOwner */  bne.un Owned
    call string SR::get_Arg_SynchronizationLockException()
    newobj instance void ApplicationException::.ctor(string)  throw
  Owned:
    call bool Waits::Check(int32)  pop
    ldarg awaited  ldarg timeoutMs  ldc.i4.0
    call int32 WaitHandlePlug::WaitOneCore(native int, int32, bool)  ret
  }
}

.class abstract sealed Kiln.Plugs.LowLevelLifoSemaphorePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Threading.LowLevelLifoSemaphore, System.Private.CoreLib')}

  .method public static bool WaitCore(class LowLevelLifoSemaphore self, int32 timeoutMs)
  {
    ldarg self  ldfld class Semaphore LowLevelLifoSemaphore::_semaphore
    callvirt instance class SafeWaitHandle WaitHandle::get_SafeWaitHandle()
    callvirt instance native int SafeHandle::DangerousGetHandle()  ldarg timeoutMs
    call int32 Waits::Uninterrupted(native int, int32)  ldc.i4.m1 /* TimedOut */  ceq  ldc.i4.0
    ceq  ret
  }
}

.class abstract sealed Kiln.Plugs.MutexPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Threading.Mutex, System.Private.CoreLib')}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_mutex_create")
      native int Create(int32 isOwned) {}

  .method public static class SafeWaitHandle CreateMutex(bool isOwned, string name, bool isForUser,
      uint8* errors, uint32 errorsCapacity)
  {
    ldarg name  call bool string::IsNullOrEmpty(string)  brtrue GetHandle
    call string SR::get_PlatformNotSupported_NamedSynchronizationPrimitives()
    newobj instance void PlatformNotSupportedException::.ctor(string)  throw
  GetHandle:
    ldarg isOwned  ldc.i4.0  cgt.un  call native int MutexPlug::Create(int32)
    dup  brtrue SetLastPInvokeError
    newobj instance void OutOfMemoryException::.ctor()  throw
  SetLastPInvokeError:
    ldc.i4.0  call void Marshal::SetLastPInvokeError(int32)
    ldc.i4.1  newobj instance void SafeWaitHandle::.ctor(native int, bool)  ret
  }

  .method public static class SafeWaitHandle OpenMutex(string name, bool isForUser, uint8* errors,
      uint32 errorsCapacity)
  {
    call string SR::get_PlatformNotSupported_NamedSynchronizationPrimitives()
    newobj instance void PlatformNotSupportedException::.ctor(string)  throw
  }
}

// Making or signalling a wait handle fails only for want of memory.
.class abstract sealed Kiln.Plugs.Win32MarshalPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.IO.Win32Marshal, System.Private.CoreLib')}

  .method public static class Exception GetExceptionForWin32Error(int32 'error', string path,
      string details)
  {
    newobj instance void OutOfMemoryException::.ctor()  ret
  }
}
