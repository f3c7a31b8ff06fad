// PosixSignalRegistration and Console.CancelKeyPress: see stdlib/native/dotnet/linux/signals.c.

.typedef Kiln.Plugs.Signals as Signals
.typedef [System.Runtime]System.IO.IOException as IOException
.typedef [System.Runtime]System.Runtime.InteropServices.PosixSignal as PosixSignal
.typedef [System.Runtime]System.Threading.Thread as Thread
.typedef [System.Runtime]System.Threading.ThreadStart as ThreadStart

.class abstract sealed Kiln.Plugs.Signals
{
  .field private static method unmanaged int32 *(int32, valuetype PosixSignal) 'handler'

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_signals_open")
      int32 Open() {}

  .method private static pinvokeimpl("kiln:native" as "kiln_dotnet_signals_next")
      int32 Next(valuetype PosixSignal* signal) {}

  .method public static void Listen(method unmanaged int32 *(int32, valuetype PosixSignal) callback)
  {
    ldarg callback
    stsfld method unmanaged int32 *(int32, valuetype PosixSignal) Signals::'handler'
    call int32 Signals::Open()  brtrue GetListener
    ldstr "Signals cannot be received."  newobj instance void IOException::.ctor(string)  throw
  GetListener:
    ldnull  ldftn void Signals::Dispatch()
    newobj instance void ThreadStart::.ctor(object, native int)
    newobj instance void Thread::.ctor(class ThreadStart)
    dup  ldc.i4.1  callvirt instance void Thread::set_IsBackground(bool)
    callvirt instance void Thread::UnsafeStart()
    ret
  }

  .method private static void Dispatch()
  {
    .locals init (valuetype PosixSignal signal, int32 number,
        method unmanaged int32 *(int32, valuetype PosixSignal) function)
  Loop:
    ldloca signal  conv.u  call int32 Signals::Next(valuetype PosixSignal*)  stloc number
    ldsfld method unmanaged int32 *(int32, valuetype PosixSignal) Signals::'handler'  stloc function
    ldloc number  ldloc signal  ldloc function
    calli unmanaged cdecl int32(int32, valuetype PosixSignal)  brtrue Loop
    ldloc number  call void [System.Runtime]Interop/Sys::HandleNonCanceledPosixSignal(int32)
    br Loop
  }
}
