.typedef System.Threading.Interlocked as Interlocked
.typedef System.Threading.Monitor as Monitor
.typedef System.Threading.ParameterizedThreadStart as ParameterizedThreadStart
.typedef System.Threading.Thread as Thread
.typedef System.Threading.ThreadStart as ThreadStart
.typedef System.Threading.ThreadStateException as ThreadStateException
.typedef System.Threading.Timeout as Timeout
.typedef System.Threading.Volatile as Volatile
.typedef [Kiln]Kiln.Runtime.ExportAttribute as ExportAttribute
.typedef [Kiln]Kiln.Runtime.Intrinsics as Intrinsics
.typedef [Kiln]Kiln.Runtime.Startup as Startup

.class public sealed System.Threading.ThreadStart extends System.MulticastDelegate
{
  .method public specialname rtspecialname instance void .ctor(object 'object',
      native int 'method') runtime managed {}
  .method public newslot virtual instance void Invoke() runtime managed {}
}

.class public sealed System.Threading.ParameterizedThreadStart extends System.MulticastDelegate
{
  .method public specialname rtspecialname instance void .ctor(object 'object',
      native int 'method') runtime managed {}
  .method public newslot virtual instance void Invoke(object obj) runtime managed {}
}

.class public sealed beforefieldinit System.Threading.Thread
{
  // Guards the state of every thread, and is pulsed when one changes.
  .field private static initonly object s_states
  .field private static int32 s_foregroundCount
  .field private static bool s_isForegroundDone
  .field private initonly class System.Delegate _start
  .field private initonly int32 _stackBytes
  .field private object _argument
  .field private bool _isStarted
  .field private bool _isRunning
  .field private bool _hasEnded
  .field private bool _isBackground
  .field private string _name

  .method private static specialname rtspecialname void .cctor()
  {
    newobj instance void System.Object::.ctor()
    stsfld object Thread::s_states
    ret
  }

  .method public specialname rtspecialname instance void .ctor(class ThreadStart start)
  {
    ldarg.0  ldarg start  ldc.i4.0  call instance void Thread::.ctor(class System.Delegate, int32)
    ret
  }

  .method public specialname rtspecialname instance void .ctor(class ThreadStart start,
      int32 maxStackSize)
  {
    ldarg.0  ldarg start  ldarg maxStackSize
    call instance void Thread::.ctor(class System.Delegate, int32)
    ret
  }

  .method public specialname rtspecialname instance void .ctor(class ParameterizedThreadStart start)
  {
    ldarg.0  ldarg start  ldc.i4.0  call instance void Thread::.ctor(class System.Delegate, int32)
    ret
  }

  .method private specialname rtspecialname instance void .ctor(class System.Delegate start,
      int32 stackBytes)
  {
    ldarg.0  call instance void System.Object::.ctor()
    ldarg start  ldstr "start"  call void System.Require::NotNull(object, string)
    ldarg stackBytes  ldstr "maxStackSize"  call void System.Require::NotNegative(int32, string)
    ldarg.0  ldarg start  stfld class System.Delegate Thread::_start
    ldarg.0  ldarg stackBytes  stfld int32 Thread::_stackBytes
    ret
  }

  .method public instance string get_Name()
  {
    ldarg.0  ldfld string Thread::_name
    ret
  }

  .method public instance void set_Name(string 'value')
  {
    ldarg.0  ldarg 'value'  stfld string Thread::_name
    ret
  }

  .method public instance bool get_IsAlive()
  {
    ldarg.0  ldflda bool Thread::_hasEnded  call bool Volatile::Read(bool&)  brtrue No
    ldarg.0  ldflda bool Thread::_isRunning  call bool Volatile::Read(bool&)  ret
  No:
    ldc.i4.0  ret
  }

  .method public instance bool get_IsBackground()
  {
    ldarg.0  ldfld bool Thread::_isBackground
    ret
  }

  .method public instance void set_IsBackground(bool 'value')
  {
    ldarg.0  ldarg.0  ldflda bool Thread::_isBackground
    ldarg 'value'  call instance void Thread::Change(bool&, bool)
    ret
  }

  .method public instance void Start()
  {
    ldarg.0  ldnull  call instance void Thread::Start(object)
    ret
  }

  .method public instance void Start(object parameter)
  {
    call void Intrinsics::UsesThreads()
    ldarg.0  ldflda bool Thread::_isStarted
    ldc.i4.1  call !!0 Interlocked::Exchange<bool>(!!0&, !!0)
    brfalse Valid
    ldstr "Thread is running or terminated; it cannot restart."
    newobj instance void ThreadStateException::.ctor(string)
    throw
  Valid:
    ldarg.0  ldarg parameter  stfld object Thread::_argument
    ldftn void Thread::WaitForForeground()
    stsfld method void *() Startup::AfterMain
    ldarg.0  ldarg.0  ldflda bool Thread::_isRunning
    ldc.i4.1  call instance void Thread::Change(bool&, bool)
    ldftn void Thread::Run(class Thread)
    ldarg.0  ldarg.0  ldfld int32 Thread::_stackBytes
    conv.i  call int32 Thread::StartThread(method void *(class Thread), object, native uint)
    brfalse Otherwise
    ret
  Otherwise:
    ldarg.0  ldarg.0  ldflda bool Thread::_hasEnded
    ldc.i4.1  call instance void Thread::Change(bool&, bool)
    call bool Intrinsics::IsBareMetal()
    brtrue Invalid
    newobj instance void System.OutOfMemoryException::.ctor()
    br Join
  Invalid:
    newobj instance void System.PlatformNotSupportedException::.ctor()
  Join:
    throw
  }

  .method public instance void Join()
  {
    ldarg.0  ldfld bool Thread::_isStarted  brtrue Valid
    ldstr "Thread has not been started."
    newobj instance void ThreadStateException::.ctor(string)  throw
  Valid:
    ldarg.0  ldflda bool Thread::_hasEnded  call void Thread::Await(bool&)
    ret
  }

  .method public static void Sleep(int32 millisecondsTimeout)
  {
    ldarg millisecondsTimeout  call int32 Timeout::Checked(int32)
    call int32 Thread::SleepFor(int32)
    pop
    ret
  }

  .method public static bool Yield()
  {
    ldc.i4.0  call int32 Thread::SleepFor(int32)
    pop
    ldc.i4.1  ret
  }

  .method public static void MemoryBarrier()
  {
    call void Interlocked::MemoryBarrier()
    ret
  }

  .method private static void Run(class Thread thread)
  {
    .custom instance void ExportAttribute::.ctor()
    .locals init (class ThreadStart start)
    ldarg thread  ldfld class System.Delegate Thread::_start
    isinst ThreadStart  stloc start
    ldloc start  brfalse NoStart
    ldloc start  callvirt instance void ThreadStart::Invoke()
    br Join
  NoStart:
    ldarg thread  ldfld class System.Delegate Thread::_start
    castclass ParameterizedThreadStart
    ldarg thread  ldfld object Thread::_argument
    callvirt instance void ParameterizedThreadStart::Invoke(object)
  Join:
    ldarg thread  ldarg thread  ldflda bool Thread::_hasEnded
    ldc.i4.1  callvirt instance void Thread::Change(bool&, bool)
    ret
  }

  // Sets one of the flags on which it depends whether the thread keeps the program running.
  .method private instance void Change(bool& flag, bool state)
  {
    ldsfld object Thread::s_states  call void Monitor::Enter(object)
    .try {
      ldsfld int32 Thread::s_foregroundCount
      ldarg.0  call instance int32 Thread::get_ForegroundCount()  sub
      ldarg flag  ldarg state  stind.i1
      ldarg.0  call instance int32 Thread::get_ForegroundCount()  add
      dup  stsfld int32 Thread::s_foregroundCount
      ldc.i4.0  ceq  stsfld bool Thread::s_isForegroundDone
      ldsfld object Thread::s_states  call void Monitor::PulseAll(object)
      leave Done
    } finally {
      ldsfld object Thread::s_states  call void Monitor::Exit(object)
      endfinally
    }
  Done:
    ret
  }

  .method private instance int32 get_ForegroundCount()
  {
    ldarg.0  call instance bool Thread::get_IsAlive()
    ldarg.0  ldfld bool Thread::_isBackground  cgt.un
    ret
  }

  .method private static void WaitForForeground()
  {
    ldsflda bool Thread::s_isForegroundDone  call void Thread::Await(bool&)
    ret
  }

  .method private static void Await(bool& flag)
  {
    ldsfld object Thread::s_states  call void Monitor::Enter(object)
    .try {
      br Test
    Loop:
      ldsfld object Thread::s_states  call bool Monitor::Wait(object)  pop
    Test:
      ldarg flag  ldind.u1  brfalse Loop
      leave Done
    } finally {
      ldsfld object Thread::s_states  call void Monitor::Exit(object)
      endfinally
    }
  Done:
    ret
  }

  .method private static pinvokeimpl("kiln:runtime" as "kiln_thread_start")
      int32 StartThread(method void *(class Thread) entry, object argument,
          native uint stackBytes) {}

  .method private static pinvokeimpl("kiln:native" as "kiln_thread_sleep")
      int32 SleepFor(int32 milliseconds) {}
}
