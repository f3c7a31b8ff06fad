// Threads. Each Thread owns a record in stdlib/native/dotnet/threads.c, where the QCalls that are
// not plugged here are also found.

.typedef Kiln.Plugs.Lifetime as Lifetime
.typedef Kiln.Plugs.ThreadPlug as ThreadPlug
.typedef Kiln.Plugs.Waits as Waits
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [Kiln]Kiln.Runtime.ExportAttribute as ExportAttribute
.typedef [Kiln]Kiln.Runtime.Intrinsics as Intrinsics
.typedef [Kiln]Kiln.Runtime.Startup as Startup
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord
.typedef [System.Runtime]System.ArgumentOutOfRangeException as ArgumentOutOfRangeException
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.Environment as Environment
.typedef [System.Runtime]System.GC as GC
.typedef [System.Runtime]System.OutOfMemoryException as OutOfMemoryException
.typedef [System.Runtime]System.PlatformNotSupportedException as PlatformNotSupportedException
.typedef [System.Runtime]System.Runtime.CompilerServices.ObjectHandleOnStack as ObjectHandleOnStack
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.SR as SR
.typedef [System.Runtime]System.ThreadStaticAttribute as ThreadStaticAttribute
.typedef [System.Runtime]System.Threading.Interlocked as Interlocked
.typedef [System.Runtime]System.Threading.Thread as Thread
.typedef [System.Runtime]System.Threading.Thread/StartHelper as StartHelper
.typedef [System.Runtime]System.Threading.ThreadPriority as ThreadPriority
.typedef [System.Runtime]System.Threading.ThreadState as ThreadState
.typedef [System.Runtime]System.Threading.ThreadStateException as ThreadStateException

.class abstract sealed Kiln.Plugs.ThreadPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Threading.Thread, System.Private.CoreLib')}

  // 0 until it is asked for. It is kept here, and not in C, because finalizers that borrow a
  // thread's stack have their own thread statics.
  .field private static int32 currentId
  .custom instance void ThreadStaticAttribute::.ctor()

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_thread_next_id")
      int32 NextId() {}

  // Pure, so that an iterator's test for the thread that made it can be folded.
  .method private static pinvokeimpl("kiln:pure" as "kiln_dotnet_thread_id")
      int32 IdIn(int32& cell) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_thread_create")
      native int CreateRecord() {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_thread_destroy")
      void DestroyRecord(native int 'record') {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_thread_claim")
      int32 Claim(native int 'record') {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_thread_begin")
      void Begin(native int 'record') {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_thread_adopt")
      void Adopt(native int 'record') {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_thread_end")
      void End(native int 'record') {}

  .method private static pinvokeimpl("kiln:native" as "kiln_dotnet_thread_join")
      int32 WaitForEnd(native int 'record', int32 timeoutMs) {}

  .method private static pinvokeimpl("kiln:native" as "kiln_dotnet_thread_sleep")
      int32 SleepFor(int32 timeoutMs) {}

  .method private static pinvokeimpl("kiln:runtime" as "kiln_thread_start")
      int32 StartNative(void* entry, object argument, native int stackBytes) {}

  .method private static void Prepare(class Thread thread, int32 id)
  {
    ldarg thread  ldarg id  stfld int32 Thread::_managedThreadId
    ldarg thread  ldc.i4.2 /* Normal */  stfld int32 Thread::_priority
    ldarg thread  call native int ThreadPlug::CreateRecord()
    stfld native int Thread::_DONT_USE_InternalThread
    ldarg thread  ldfld native int Thread::_DONT_USE_InternalThread  brtrue Result
    newobj instance void OutOfMemoryException::.ctor()  throw
  Result:
    ret
  }

  .method public static void Initialize(class Thread self)
  {
    ldarg self  call int32 ThreadPlug::NextId()
    call void ThreadPlug::Prepare(class Thread, int32)  ret
  }

  .method assembly static int32 CurrentId()
  {
    ldsflda int32 ThreadPlug::currentId  call int32 ThreadPlug::IdIn(int32&)  ret
  }

  // Every async method can reach this, and it runs once.
  .method public static class Thread InitializeCurrentThread() noinlining
  {
    call void Intrinsics::MarkAllocated<class Thread>()
    call native int Intrinsics::TypeHandle<class Thread>()  ldc.i4.0
    call object TypeRecord::Allocate(valuetype TypeRecord*, int32)
    call !!0 Unsafe::As<class Thread>(object)
    dup  call int32 Environment::get_CurrentManagedThreadId()
    call void ThreadPlug::Prepare(class Thread, int32)
    dup  ldfld native int Thread::_DONT_USE_InternalThread
    call void ThreadPlug::Adopt(native int)
    dup  stsfld class Thread Thread::t_currentThread  ret
  }

  .method public static void InternalFinalize(class Thread self)
  {
    ldarg self  ldfld native int Thread::_DONT_USE_InternalThread
    call void ThreadPlug::DestroyRecord(native int)
    ldarg self  ldc.i4.0  conv.i  stfld native int Thread::_DONT_USE_InternalThread
    ret
  }

  .method public static void StartCore(class Thread self)
  {
    call bool Intrinsics::IsBareMetal()  brfalse UsesThreads
    ldstr "Bare metal has one thread."
    newobj instance void PlatformNotSupportedException::.ctor(string)  throw
  UsesThreads:
    call void Intrinsics::UsesThreads()
    ldftn void Lifetime::AfterMain()  stsfld method void *() Startup::AfterMain
    ldarg self  ldfld native int Thread::_DONT_USE_InternalThread
    call int32 ThreadPlug::Claim(native int)  brtrue CheckStartNative
    ldstr "Thread is running or terminated; it cannot restart."
    newobj instance void ThreadStateException::.ctor(string)  throw
  CheckStartNative:
    ldftn void ThreadPlug::Run(class Thread)  ldarg self  ldarg self
    ldfld class StartHelper Thread::_startHelper  ldfld int32 StartHelper::_maxStackSize  conv.i
    call int32 ThreadPlug::StartNative(void*, object, native int)  brfalse End
    ret
  End:
    ldarg self  ldfld native int Thread::_DONT_USE_InternalThread
    call void ThreadPlug::End(native int)
    newobj instance void OutOfMemoryException::.ctor()  throw
  }

  .method private static void Run(class Thread thread)
  {
    .custom instance void ExportAttribute::.ctor()
    .custom instance void StackTraceHiddenAttribute::.ctor()
    ldarg thread  stsfld class Thread Thread::t_currentThread
    ldarg thread  ldfld native int Thread::_DONT_USE_InternalThread
    call void ThreadPlug::Begin(native int)
    ldarg thread  ldfld int32 Thread::_managedThreadId  volatile. stsfld int32 ThreadPlug::currentId
    ldarg thread  call void ThreadPlug::RunBody(class Thread)
    ldarg thread  ldc.i4.1  stfld bool Thread::_isDead
    ldarg thread  ldfld native int Thread::_DONT_USE_InternalThread
    call void ThreadPlug::End(native int)
    ldarg thread  call void GC::KeepAlive(object)
    ret
  }

  // Apart, so that no reading of the thread's id can move to before it is set.
  .method private static void RunBody(class Thread thread) noinlining
  {
    .custom instance void StackTraceHiddenAttribute::.ctor()
    ldarg thread  callvirt instance void Thread::StartCallback()  ret
  }

  .method public static bool Join(valuetype ObjectHandleOnStack handle, int32 timeoutMs)
  {
    .locals init (int32 result)
    ldarg handle  ldfld void* ObjectHandleOnStack::_ptr
    call !!0 Unsafe::Read<class Thread>(void*)
    dup  callvirt instance valuetype ThreadState Thread::get_ThreadState()  ldc.i4.8 /* Unstarted */
    and  brfalse GetResult
    ldstr "Thread has not been started."  newobj instance void ThreadStateException::.ctor(string)
    throw
  GetResult:
    dup  ldfld native int Thread::_DONT_USE_InternalThread  ldarg timeoutMs
    call int32 ThreadPlug::WaitForEnd(native int, int32)  stloc result
    call void GC::KeepAlive(object)
    ldloc result  call bool Waits::Check(int32)  ret
  }

  .method public static void SleepInternal(int32 timeoutMs)
  {
    ldarg timeoutMs  call int32 ThreadPlug::SleepFor(int32)  call bool Waits::Check(int32)  pop
    ret
  }

  // Linux gives all of a program's threads the same priority.
  .method public static void set_Priority(class Thread self, valuetype ThreadPriority priority)
  {
    ldarg self  ldfld bool Thread::_isDead  brfalse CheckPriority
    call string SR::get_ThreadState_Dead_Priority()
    newobj instance void ThreadStateException::.ctor(string)  throw
  CheckPriority:
    ldarg priority  ldc.i4.4 /* Highest */  ble.un SetPriority
    ldstr "value"  call string SR::get_Argument_InvalidFlag()
    newobj instance void ArgumentOutOfRangeException::.ctor(string, string)  throw
  SetPriority:
    ldarg self  ldarg priority  stfld int32 Thread::_priority
    ldarg self  ldc.i4.1  stfld bool Thread::_mayNeedResetForThreadPool
    ret
  }

  .method public static void ThreadNameChanged(class Thread self, string name)
  {
    ret
  }

  .method public static int32 get_OptimalMaxSpinWaitsPerSpinIteration()
  {
    ldc.i4.8  ret
  }

  // Idle threads of the pool call this between their looks for work. With nothing else to run, a
  // yield returns at once, and they would keep taking cache lines from the busy ones.
  .method public static void UninterruptibleSleep0()
  {
    call bool Thread::Yield()  pop
    ldc.i4 64  call void Thread::SpinWait(int32)  ret
  }

  .method public static uint64 GetCurrentOSThreadId()
  {
    call uint32 [System.Runtime]Interop/Sys::TryGetUInt32OSThreadId()  conv.u8  ret
  }

  // The compiler places the polls.
  .method public static void FastPollGC()
  {
    ret
  }
}

.class abstract sealed Kiln.Plugs.InterlockedPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Threading.Interlocked, System.Private.CoreLib')}

  .method public static pinvokeimpl("kiln:native" as "kiln_platform_fence_all_threads")
      void _MemoryBarrierProcessWide() {}
}

.class abstract sealed Kiln.Plugs.VolatilePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Threading.Volatile, System.Private.CoreLib')}

  .method public static void ReadBarrier()
  {
    call void Interlocked::MemoryBarrier()  ret
  }

  .method public static void WriteBarrier()
  {
    call void Interlocked::MemoryBarrier()  ret
  }
}
