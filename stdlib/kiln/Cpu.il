// Control of the processor, for the kernel ring on bare metal. Interrupts start disabled.

.typedef Kiln.Runtime.Intrinsics as Intrinsics

.class public abstract sealed Kiln.Cpu
{
  .method public static void EnableInterrupts()
  {
    call void Intrinsics::EnableInterrupts()
    ret
  }

  .method public static void DisableInterrupts()
  {
    call void Intrinsics::DisableInterrupts()
    ret
  }

  .method public static void Halt()
  {
    call void Intrinsics::Halt()
    ret
  }

  // Enables interrupts and halts in one step, so that none can come in between.
  .method public static void WaitForInterrupt()
  {
    // Also what makes this a compile error on Linux.
    call void Intrinsics::DisableInterrupts()
    call void Kiln.Cpu::EnableAndHalt()
    ret
  }

  .method private static pinvokeimpl("kiln:leaf" as "kiln_platform_wait_for_interrupt")
      void EnableAndHalt() {}
}
