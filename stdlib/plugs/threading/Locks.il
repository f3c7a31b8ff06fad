// Monitor and Lock.

.typedef Kiln.Plugs.LockPlug as LockPlug
.typedef Kiln.Plugs.MonitorPlug as MonitorPlug
.typedef Kiln.Plugs.Waits as Waits
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.ArgumentNullException as ArgumentNullException
.typedef [System.Runtime]System.ArgumentOutOfRangeException as ArgumentOutOfRangeException
.typedef [System.Runtime]System.Environment as Environment
.typedef [System.Runtime]System.Threading.Lock as Lock
.typedef [System.Runtime]System.Threading.Lock/State as State
.typedef [System.Runtime]System.Threading.Lock/ThreadId as ThreadId
.typedef [System.Runtime]System.Threading.Monitor/EnterHelperResult as EnterHelperResult
.typedef [System.Runtime]System.Threading.Monitor/LeaveHelperAction as LeaveHelperAction
.typedef [System.Runtime]System.Threading.SynchronizationLockException as SynchronizationLockException

.class abstract sealed Kiln.Plugs.MonitorPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Threading.Monitor, System.Private.CoreLib')}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_monitor_try_enter")
      int32 TryTake(object monitor) {}

  .method private static pinvokeimpl("kiln:runtime" as "kiln_dotnet_monitor_enter")
      int32 Take(object monitor, int32 timeoutMs) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_monitor_exit")
      int32 Release(object monitor) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_monitor_is_entered")
      int32 IsHeld(object monitor) {}

  .method private static pinvokeimpl("kiln:runtime" as "kiln_dotnet_monitor_wait")
      int32 WaitForPulse(object monitor, int32 timeoutMs) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_monitor_pulse")
      int32 Wake(object monitor, int32 all) {}

  .method public static pinvokeimpl("kiln:leaf" as "kiln_dotnet_contention_count")
      int64 GetLockContentionCount() {}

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
    ldarg timeoutMs  ldc.i4.m1 /* Infinite */  ldnull
    call void ArgumentOutOfRangeException::ThrowIfLessThan<int32>(!!0, !!0, string)
    ldarg monitor  ldarg timeoutMs  call bool MonitorPlug::Acquire(object, int32)  ret
  }

  .method private static bool Acquire(object monitor, int32 timeoutMs) noinlining
  {
    ldarg monitor  ldarg timeoutMs  call int32 MonitorPlug::Take(object, int32)
    call bool Waits::Check(int32)
    ret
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
    ldarg monitor  ldarg timeoutMs  call int32 MonitorPlug::WaitForPulse(object, int32)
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
    ldarg self
    call int32 Environment::get_CurrentManagedThreadId()  dup  stsfld uint32 ThreadId::t_threadId
    stfld uint32 ThreadId::_id
    ret
  }
}
