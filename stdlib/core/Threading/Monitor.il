// Locks.

.typedef System.Runtime.CompilerServices.IsByRefLikeAttribute as IsByRefLikeAttribute
.typedef System.Threading.Lock as Lock
.typedef System.Threading.Monitor as Monitor
.typedef System.Threading.SynchronizationLockException as SynchronizationLockException
.typedef System.Threading.Timeout as Timeout

.class public abstract sealed System.Threading.Monitor
{
  .method public static void Enter(object obj)
  {
    ldarg obj  ldc.i4.m1 /* Infinite */  call bool Monitor::TryEnter(object, int32)
    pop
    ret
  }

  .method public static void Enter(object obj, bool& lockTaken)
  {
    ldarg obj  ldc.i4.m1 /* Infinite */  ldarg lockTaken
    call void Monitor::TryEnter(object, int32, bool&)
    ret
  }

  .method public static bool TryEnter(object obj)
  {
    ldarg obj  ldc.i4.0  call bool Monitor::TryEnter(object, int32)
    ret
  }

  .method public static void TryEnter(object obj, bool& lockTaken)
  {
    ldarg obj  ldc.i4.0  ldarg lockTaken  call void Monitor::TryEnter(object, int32, bool&)
    ret
  }

  .method public static void TryEnter(object obj, int32 millisecondsTimeout, bool& lockTaken)
  {
    ldarg lockTaken  ldind.u1  brfalse Valid
    ldstr "Argument must be initialized to false"
    ldstr "lockTaken"  newobj instance void System.ArgumentException::.ctor(string, string)
    throw
  Valid:
    ldarg lockTaken  ldarg obj  ldarg millisecondsTimeout
    call bool Monitor::TryEnter(object, int32)
    stind.i1
    ret
  }

  .method public static bool TryEnter(object obj, int32 millisecondsTimeout)
  {
    ldarg obj  ldnull  call void System.Require::NotNull(object, string)
    ldarg obj  call bool Monitor::EnterAtOnce(object)
    brtrue Yes
    ldarg obj  ldarg millisecondsTimeout  call int32 Timeout::Checked(int32)
    call int32 Monitor::EnterWithin(object, int32)
    ldc.i4.0 /* Done */  ceq  ret
  Yes:
    ldc.i4.1  ret
  }

  .method public static void Exit(object obj)
  {
    ldarg obj  ldnull  call void System.Require::NotNull(object, string)
    ldarg obj  call bool Monitor::Release(object)
    brtrue Valid
    call void Monitor::ThrowNotOwner()
  Valid:
    ret
  }

  .method public static bool IsEntered(object obj)
  {
    ldarg obj  ldstr "obj"  call void System.Require::NotNull(object, string)
    ldarg obj  call bool Monitor::IsHeld(object)
    ret
  }

  .method public static bool Wait(object obj)
  {
    ldarg obj  ldc.i4.m1 /* Infinite */  call bool Monitor::Wait(object, int32)
    ret
  }

  .method public static bool Wait(object obj, int32 millisecondsTimeout)
  {
    ldarg obj  ldstr "obj"  call void System.Require::NotNull(object, string)
    ldarg obj  ldarg millisecondsTimeout  call int32 Timeout::Checked(int32)
    call int32 Monitor::WaitWithin(object, int32)
    dup  ldc.i4 -2 /* NotOwner */  bne.un Valid
    call void Monitor::ThrowNotOwner()
  Valid:
    ldc.i4.0 /* Done */  ceq  ret
  }

  .method public static void Pulse(object obj)
  {
    ldarg obj  ldstr "obj"  call void System.Require::NotNull(object, string)
    ldarg obj  ldc.i4.0  call bool Monitor::Wake(object, int32)
    brtrue Valid
    call void Monitor::ThrowNotOwner()
  Valid:
    ret
  }

  .method public static void PulseAll(object obj)
  {
    ldarg obj  ldstr "obj"  call void System.Require::NotNull(object, string)
    ldarg obj  ldc.i4.1  call bool Monitor::Wake(object, int32)
    brtrue Valid
    call void Monitor::ThrowNotOwner()
  Valid:
    ret
  }

  .method private static void ThrowNotOwner() noinlining
  {
    newobj instance void SynchronizationLockException::.ctor()
    throw
  }

  .method private static pinvokeimpl("kiln:leaf" as "kiln_monitor_try_enter")
      bool EnterAtOnce(object target) {}

  .method private static pinvokeimpl("kiln:runtime" as "kiln_monitor_enter")
      int32 EnterWithin(object target, int32 milliseconds) {}

  .method private static pinvokeimpl("kiln:runtime" as "kiln_monitor_wait")
      int32 WaitWithin(object target, int32 milliseconds) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_monitor_exit")
      bool Release(object target) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_monitor_pulse")
      bool Wake(object target, int32 all) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_monitor_is_entered")
      bool IsHeld(object target) {}
}

.class public sealed System.Threading.Lock
{
  .field private initonly object _monitor

  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  newobj instance void System.Object::.ctor()
    stfld object Lock::_monitor
    ldarg.0  call instance void System.Object::.ctor()
    ret
  }

  .method public instance bool get_IsHeldByCurrentThread()
  {
    ldarg.0  ldfld object Lock::_monitor
    call bool Monitor::IsEntered(object)
    ret
  }

  .method public instance void Enter()
  {
    ldarg.0  ldfld object Lock::_monitor
    call void Monitor::Enter(object)
    ret
  }

  .method public instance bool TryEnter()
  {
    ldarg.0  ldfld object Lock::_monitor
    call bool Monitor::TryEnter(object)
    ret
  }

  .method public instance void Exit()
  {
    ldarg.0  ldfld object Lock::_monitor
    call void Monitor::Exit(object)
    ret
  }

  .method public instance valuetype System.Threading.Lock/Scope EnterScope()
  {
    ldarg.0  call instance void Lock::Enter()
    ldarg.0  newobj instance void System.Threading.Lock/Scope::.ctor(class Lock)
    ret
  }

  .class nested public sequential sealed Scope extends System.ValueType
  {
    .custom instance void IsByRefLikeAttribute::.ctor()
    .field private class Lock _held

    .method assembly specialname rtspecialname instance void .ctor(class Lock held)
    {
      ldarg.0  ldarg held  stfld class Lock System.Threading.Lock/Scope::_held
      ret
    }

    .method public instance void Dispose()
    {
      ldarg.0  ldfld class Lock System.Threading.Lock/Scope::_held
      brfalse Next
      ldarg.0  ldfld class Lock System.Threading.Lock/Scope::_held
      callvirt instance void Lock::Exit()
    Next:
      ldarg.0  ldnull  stfld class Lock System.Threading.Lock/Scope::_held
      ret
    }
  }
}

.class public abstract sealed System.Threading.Timeout
{
  .field public static literal int32 Infinite = int32(-1)

  .method assembly static int32 Checked(int32 milliseconds)
  {
    ldarg milliseconds  ldc.i4.m1 /* Infinite */  bge Valid
    ldarg milliseconds  box int32  ldc.i4.m1 /* Infinite */  box int32
    ldstr "millisecondsTimeout"  call void System.Require::ThrowBelow(object, object, string)
  Valid:
    ldarg milliseconds  ret
  }
}
