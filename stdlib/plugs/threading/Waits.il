// Monitors and wait handles.

.typedef Kiln.Plugs.LockPlug as LockPlug
.typedef Kiln.Plugs.MonitorPlug as MonitorPlug
.typedef Kiln.Plugs.MutexPlug as MutexPlug
.typedef Kiln.Plugs.WaitHandlePlug as WaitHandlePlug
.typedef Kiln.Plugs.Waits as Waits
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]Microsoft.Win32.SafeHandles.SafeWaitHandle as SafeWaitHandle
.typedef [System.Runtime]System.ApplicationException as ApplicationException
.typedef [System.Runtime]System.ArgumentNullException as ArgumentNullException
.typedef [System.Runtime]System.ArgumentOutOfRangeException as ArgumentOutOfRangeException
.typedef [System.Runtime]System.DuplicateWaitObjectException as DuplicateWaitObjectException
.typedef [System.Runtime]System.Environment as Environment
.typedef [System.Runtime]System.Exception as Exception
.typedef [System.Runtime]System.OutOfMemoryException as OutOfMemoryException
.typedef [System.Runtime]System.PlatformNotSupportedException as PlatformNotSupportedException
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1
.typedef [System.Runtime]System.Runtime.InteropServices.InAttribute as InAttribute
.typedef [System.Runtime]System.Runtime.InteropServices.Marshal as Marshal
.typedef [System.Runtime]System.Runtime.InteropServices.SafeHandle as SafeHandle
.typedef [System.Runtime]System.SR as SR
.typedef [System.Runtime]System.Threading.Interlocked as Interlocked
.typedef [System.Runtime]System.Threading.Lock as Lock
.typedef [System.Runtime]System.Threading.Lock/State as State
.typedef [System.Runtime]System.Threading.Lock/ThreadId as ThreadId
.typedef [System.Runtime]System.Threading.LowLevelLifoSemaphore as LowLevelLifoSemaphore
.typedef [System.Runtime]System.Threading.Monitor/EnterHelperResult as EnterHelperResult
.typedef [System.Runtime]System.Threading.Monitor/LeaveHelperAction as LeaveHelperAction
.typedef [System.Runtime]System.Threading.Semaphore as Semaphore
.typedef [System.Runtime]System.Threading.SynchronizationLockException as SynchronizationLockException
.typedef [System.Runtime]System.Threading.ThreadInterruptedException as ThreadInterruptedException
.typedef [System.Runtime]System.Threading.WaitHandle as WaitHandle

.class abstract sealed Kiln.Plugs.Waits
{
  // KilnWaitResult, and one more from wait_handles.c.
  .field public static literal int32 TimedOut = int32(-1)
  .field public static literal int32 NotOwner = int32(-2)
  .field public static literal int32 Interrupted = int32(-3)
  .field public static literal int32 Duplicate = int32(-4)

  .method public static pinvokeimpl("kiln:native" as "kiln_dotnet_wait_uninterrupted")
      int32 Uninterrupted(native int handle, int32 timeoutMs) {}

  // False if the time ran out.
  .method public static bool Check(int32 result)
  {
    ldarg result  ldc.i4 -2 /* NotOwner */  bne.un CheckResult
    newobj instance void SynchronizationLockException::.ctor()  throw
  CheckResult:
    ldarg result  ldc.i4 -3 /* Interrupted */  bne.un CheckResult2
    newobj instance void ThreadInterruptedException::.ctor()  throw
  CheckResult2:
    ldarg result  ldc.i4 -4 /* Duplicate */  bne.un Result
    newobj instance void DuplicateWaitObjectException::.ctor()  throw
  Result:
    ldarg result  ldc.i4.m1 /* TimedOut */  ceq  ldc.i4.0  ceq  ret
  }

  .method public static int32 ToWin32(int32 result)
  {
    ldarg result  call bool Waits::Check(int32)  brtrue Otherwise
    ldc.i4 0x102 /* WaitTimeout */  ret
  Otherwise:
    ldarg result  ret
  }
}

.class abstract sealed Kiln.Plugs.MonitorPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Threading.Monitor, System.Private.CoreLib')}

  .field private static int64 contentionCount

  .method private static pinvokeimpl("kiln:leaf" as "kiln_monitor_try_enter")
      int32 TryTake(object monitor) {}

  .method private static pinvokeimpl("kiln:runtime" as "kiln_monitor_enter")
      int32 Take(object monitor, int32 timeoutMs) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_monitor_exit")
      int32 Release(object monitor) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_monitor_is_entered")
      int32 IsHeld(object monitor) {}

  .method private static pinvokeimpl("kiln:runtime" as "kiln_monitor_wait")
      int32 WaitForPulse(object monitor, int32 timeoutMs) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_monitor_pulse")
      int32 Wake(object monitor, int32 all) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_mark_waiting")
      void MarkWaiting(bool isWaiting) {}

  .method public static int64 GetLockContentionCount()
  {
    ldsfld int64 MonitorPlug::contentionCount  ret
  }

  .method public static bool TryEnter_FastPath(object monitor)
  {
    ldarg monitor  call int32 MonitorPlug::TryTake(object)  ldc.i4.0  cgt.un  ret
  }

  .method public static valuetype EnterHelperResult TryEnter_FastPath_WithTimeout(object monitor,
      int32 timeoutMs)
  {
    ldarg monitor  call int32 MonitorPlug::TryTake(object)  brtrue Otherwise
    ldc.i4.2 /* UseSlowPath */  ret
  Otherwise:
    ldc.i4.1 /* Entered */  ret
  }

  .method public static void Enter_Slowpath(object monitor)
  {
    ldarg monitor  ldc.i4.m1 /* Infinite */  call bool MonitorPlug::Acquire(object, int32)  pop
    ret
  }

  .method public static bool TryEnter_Slowpath(object monitor)
  {
    ldarg monitor  ldc.i4.0  call bool MonitorPlug::Acquire(object, int32)  ret
  }

  .method public static bool TryEnter_Slowpath(object monitor, int32 timeoutMs)
  {
    ldarg timeoutMs  ldc.i4.m1 /* Infinite */  ldstr "timeout"
    call void ArgumentOutOfRangeException::ThrowIfLessThan<int32>(!!0, !!0, string)
    ldarg monitor  ldarg timeoutMs  call bool MonitorPlug::Acquire(object, int32)  ret
  }

  .method private static bool Acquire(object monitor, int32 timeoutMs) noinlining
  {
    ldarg timeoutMs  brfalse MarkWaiting
    ldsflda int64 MonitorPlug::contentionCount  call int64 Interlocked::Increment(int64&)  pop
  MarkWaiting:
    ldc.i4.1  call void MonitorPlug::MarkWaiting(bool)
    ldarg monitor  ldarg timeoutMs  call int32 MonitorPlug::Take(object, int32)
    ldc.i4.0  call void MonitorPlug::MarkWaiting(bool)
    call bool Waits::Check(int32)  ret
  }

  .method public static valuetype LeaveHelperAction Exit_FastPath(object monitor)
  {
    ldarg monitor  call int32 MonitorPlug::Release(object)  brtrue Otherwise
    ldc.i4.4 /* Error */  ret
  Otherwise:
    ldc.i4.0 /* None */  ret
  }

  .method public static void Exit_Slowpath(valuetype LeaveHelperAction action,
      object monitor) noinlining
  {
    newobj instance void SynchronizationLockException::.ctor()  throw
  }

  .method public static bool IsEnteredNative(object monitor)
  {
    ldarg monitor  call int32 MonitorPlug::IsHeld(object)  ldc.i4.0  cgt.un  ret
  }

  .method public static bool Wait(object monitor, int32 timeoutMs)
  {
    ldarg monitor  ldstr "obj"  call void ArgumentNullException::ThrowIfNull(object, string)
    ldarg timeoutMs  ldc.i4.m1 /* Infinite */  ldstr "millisecondsTimeout"
    call void ArgumentOutOfRangeException::ThrowIfLessThan<int32>(!!0, !!0, string)
    ldc.i4.1  call void MonitorPlug::MarkWaiting(bool)
    ldarg monitor  ldarg timeoutMs  call int32 MonitorPlug::WaitForPulse(object, int32)
    ldc.i4.0  call void MonitorPlug::MarkWaiting(bool)
    call bool Waits::Check(int32)  ret
  }

  .method public static void Pulse(object monitor)
  {
    ldarg monitor  ldc.i4.0  call void MonitorPlug::Signal(object, int32)  ret
  }

  .method public static void PulseAll(object monitor)
  {
    ldarg monitor  ldc.i4.1  call void MonitorPlug::Signal(object, int32)  ret
  }

  .method private static void Signal(object monitor, int32 all)
  {
    ldarg monitor  ldstr "obj"  call void ArgumentNullException::ThrowIfNull(object, string)
    ldarg monitor  ldarg all  call int32 MonitorPlug::Wake(object, int32)  brtrue Result
    newobj instance void SynchronizationLockException::.ctor()  throw
  Result:
    ret
  }
}

// With no threads, finalizers borrow the main one. They must wait while it holds a Lock.
.class abstract sealed Kiln.Plugs.LockPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Threading.Lock, System.Private.CoreLib')}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_finalizers_hold")
      void HoldFinalizers(int32 change) {}

  .method public static valuetype ThreadId TryEnter_Inlined(class Lock self, int32 timeoutMs)
  {
    .locals init (valuetype ThreadId owner)
    call valuetype ThreadId ThreadId::get_Current_NoInitialize()  stloc owner
    ldloca owner  call instance bool ThreadId::get_IsInitialized()  brfalse SetOwner
    ldarg self  call bool State::TryLock(class Lock)  brfalse SetOwner
    ldarg self  ldloca owner  call instance uint32 ThreadId::get_Id()
    stfld uint32 Lock::_owningThreadId  br CheckIsInitialized
  SetOwner:
    ldarg self  ldarg timeoutMs  ldloc owner
    callvirt instance valuetype ThreadId Lock::TryEnterSlow(int32, valuetype ThreadId)
    stloc owner
  CheckIsInitialized:
    ldloca owner  call instance bool ThreadId::get_IsInitialized()  brfalse Result
    ldc.i4.1  call void LockPlug::HoldFinalizers(int32)
  Result:
    ldloc owner  ret
  }

  .method public static void ExitImpl(class Lock self)
  {
    .locals init (valuetype State state)
    ldc.i4.m1  call void LockPlug::HoldFinalizers(int32)
    ldarg self  ldfld uint32 Lock::_recursionCount  ldc.i4.0  ble.un SetOwningThreadId
    ldarg self  dup  ldfld uint32 Lock::_recursionCount  ldc.i4.1  sub
    stfld uint32 Lock::_recursionCount
    ret
  SetOwningThreadId:
    ldarg self  ldc.i4.0  stfld uint32 Lock::_owningThreadId
    ldarg self  call valuetype State State::Unlock(class Lock)  stloc state
    ldloca state  call instance bool State::get_HasAnyWaiters()  brfalse Result
    ldarg self  ldloc state  callvirt instance void Lock::SignalWaiterIfNecessary(valuetype State)
  Result:
    ret
  }
}

// The system's id would not tell finalizers from the thread that they borrow.
.class abstract sealed Kiln.Plugs.LockOwnerPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Threading.Lock/ThreadId, System.Private.CoreLib')}

  .method public static void InitializeForCurrentThread(valuetype ThreadId& self)
  {
    .locals init (uint32 scratch)
    ldarg self  call int32 Environment::get_CurrentManagedThreadId()  dup  stloc scratch
    stfld uint32 ThreadId::_id  ldloc scratch  stsfld uint32 ThreadId::t_threadId  ret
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
    ldarg signalled  call int32 WaitHandlePlug::Signal(native int)  brtrue Result
    call string SR::get_Arg_SynchronizationLockException()
    newobj instance void ApplicationException::.ctor(string)  throw
  Result:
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
