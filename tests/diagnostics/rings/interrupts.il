// An interrupt handler must keep away from the heap.
// RUN: not kiln check --target x86_64-none %s 2>&1 | FileCheck %s --implicit-check-not=error:
#define HANDLES ".custom instance void [Kiln]Kiln.InterruptHandlerAttribute::.ctor(int32) ="

.class Lazy
{
  .field public static int32 seed
  .method static void .cctor() { call int32 [mscorlib]System.Console::Read() stsfld int32 Lazy::seed ret }
}

.class Handlers
{
  .field static int32 ticks
  .field static int32[] ring
  .field static object last
  .field static int32 perThread
  .custom instance void [mscorlib]System.ThreadStaticAttribute::.ctor() = (01 00 00 00)
  .field static native int callback
  .field static valuetype [Kiln]Kiln.Port`1<uint8> data

  .method static void Counts()
  {
    HANDLES {int32(0)}
    ldsflda valuetype [Kiln]Kiln.Port`1<uint8> Handlers::data
    call instance !0 valuetype [Kiln]Kiln.Port`1<uint8>::get_Value()
    ldsfld int32 Handlers::ticks  div  stsfld int32 Handlers::ticks
    ret
  }

  .method static void Remember() noinlining
  {
    // CHECK: :[[@LINE+2]]:{{.*}} error: the interrupt handler Handlers::Allocates may interrupt the collector, so it may not allocate or box
    // CHECK: note: it does so in Handlers::Remember, called by Handlers::Allocates
    ldsfld int32 Handlers::ticks  box int32  stsfld object Handlers::last
    ret
  }

  .method static void Allocates() { HANDLES {int32(1)} call void Handlers::Remember() ret }

  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} may not use a reference to an object, a string or an array
  .method static void Buffers() { HANDLES {int32(2)} ldsfld int32[] Handlers::ring ldc.i4.0 ldc.i4.1 stelem.i4 ret }

  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} may not make a virtual, delegate or indirect call
  .method static void Calls() { HANDLES {int32(3)} ldsfld native int Handlers::callback calli void() ret }

  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} may not use a class that has a static constructor
  .method static void Starts() { HANDLES {int32(4)} ldc.i4.0 stsfld int32 Lazy::seed ret }

  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} may not throw or handle exceptions
  .method static void Tries() { HANDLES {int32(5)} .try { call void Handlers::Counts() leave End } finally { ldc.i4.0 stsfld int32 Handlers::ticks endfinally } End: ret }

  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} may not use a thread-static field
  .method static void Local() { HANDLES {int32(7)} ldc.i4.0 stsfld int32 Handlers::perThread ret }

  // CHECK: :[[@LINE+1]]:{{.*}} error: Handlers::Counts already handles interrupt line 0
  .method static void Second() { HANDLES {int32(0)} ret }

  // CHECK: :[[@LINE+1]]:{{.*}} error: there is no interrupt line 16
  .method static void Beyond() { HANDLES {int32(16)} ret }

  // CHECK: :[[@LINE+1]]:{{.*}} error: an interrupt handler must be static void Takes()
  .method static void Takes(int32 n) { HANDLES {int32(6)} ret }

  .method static pinvokeimpl("kiln:native" as "device_wait") void Wait() {}
  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} may not call native code
  .method static void Waits() { HANDLES {int32(9)} call void Handlers::Wait() ret }
}
