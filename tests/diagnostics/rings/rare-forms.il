// The user ring's rules for forms that C# does not write.
// RUN: not kiln check %s 2>&1 | FileCheck %s
.assembly user
{
  .custom instance void [Kiln]Kiln.RingAttribute::.ctor(valuetype [Kiln]Kiln.Ring) = {int32(3)}
}

// CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not give a generic type an explicit layout
.class explicit sealed Union`1<T> extends [mscorlib]System.ValueType { .field [0] int32 bits }

.class sequential sealed Large extends [mscorlib]System.ValueType
{
  .size 4096
  .field private valuetype [mscorlib]System.Index first
}

.class Program
{
  .field int32 count

  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not take variable arguments
  .method static vararg void Many() { arglist pop ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not call Program::Many, which takes variable arguments
  .method static void CallsMany() { ldc.i4.1 call vararg void Program::Many(..., int32) ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not use typed references
  .method static void Typed(int32 n) { ldarga n mkrefany int32 pop ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not leave out run-time checks
  .method static void Unchecked(int32[] a) { ldarg a ldc.i4.0 .emitbyte 0xFE .emitbyte 0x19 .emitbyte 2 ldelem.i4 pop ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not change its own 'this'
  .method instance void Swap() { ldnull starg 0 ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not take the address of a managed pointer
  .method static void Twice(int32& n) { ldarga n pop ret }
  .method static void Takes(int32& n) { ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not pass a pointer into its frame to a tail call
  .method static void Tail(int32 n) { ldarga n tail. call void Program::Takes(int32&) ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not pass a read-only reference to Program::Takes
  .method static void Lend(int32[] a) { ldarg a ldc.i4.0 readonly. ldelema int32 call void Program::Takes(int32&) ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not return a read-only reference as a writable one
  .method static int32& Give(int32[] a) { ldarg a ldc.i4.0 readonly. ldelema int32 ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not join a path
  .method static void Join(int32& a, int64& b) { ldarg a ldc.i4.0 brtrue Both pop ldarg b Both: pop ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not leave a large struct local uninitialised
  .method static void Stale() { .locals (valuetype Large large) ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not copy raw memory
  .method static void Copy(int32& a) { ldarg a ldarg a ldc.i4.4 cpblk ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not fill raw memory
  .method static void Fill(int32& a) { ldarg a ldc.i4.0 ldc.i4.4 initblk ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not construct an object with Program::Swap
  .method static void Build() { newobj instance void Program::Swap() pop ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not read through a number, as if it were a managed pointer
  .method static int32 Peek(native int n) { ldarg n ldind.i4 ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not use a System.String as a boxed Buffer
  .method static object Bind() { ldstr "" ldftn instance void Buffer::Clear() newobj instance void [mscorlib]System.Action::.ctor(object, native int) ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not index an inline array with anything but a constant that is in range
  .method static int32& Past(valuetype Buffer& b) { ldarg b ldc.i4.4 call !!1& Program::InlineArrayElementRef<valuetype Buffer, int32>(!!0&, int32) ret }
  .method static !!E& InlineArrayElementRef<B, E>(!!B& buffer, int32 index)
  {
    ldarg.0 call !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!B, !!E>(!!0&)
    ldarg.1 call !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<!!E>(!!0&, int32)
    ret
  }

  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not export a method to native code
  .method static void Entry() { .custom instance void [System.Runtime]System.Runtime.InteropServices.UnmanagedCallersOnlyAttribute::.ctor() ret }
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not declare an UnsafeAccessor
  .method static int32& count(class Program) { .custom instance void [System.Runtime]System.Runtime.CompilerServices.UnsafeAccessorAttribute::.ctor(valuetype [System.Runtime]System.Runtime.CompilerServices.UnsafeAccessorKind) = {int32(3)} }
}

.class sequential sealed Buffer extends [mscorlib]System.ValueType
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = {int32(4)}
  .field public int32 first
  .method public instance void Clear() { ret }
}

.class Base
{
  .method public virtual instance void Run() { ret }
  .method public virtual instance void Stop() { ret }
}

// CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not override a method with Base::Stop, which is not its own
.class Derived extends Base { .override Base::Run with instance void Base::Stop() }
