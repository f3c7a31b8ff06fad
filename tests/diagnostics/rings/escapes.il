// In the user ring a managed pointer cannot outlive its target.
// RUN: not kiln check %s 2>&1 | FileCheck %s
.assembly user
{
  .custom instance void [Kiln]Kiln.RingAttribute::.ctor(valuetype [Kiln]Kiln.Ring) = {int32(3)}
}

.class value sealed Box
{
  .custom instance void [mscorlib]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor()
  .field public int32& target
}

.class Program
{
  .method static int32& Same(int32& p) { ldarg p ret }

  .method static int32& Local(int32 n)
  {
    .locals init (int32& p)
    ldarga n stloc p ldloc p
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not return a pointer that may be into its own frame
    ret
  }

  .method static int32& Laundered(int32 n)
  {
    ldarga n call int32& Program::Same(int32&)
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not return a pointer that may be into its own frame
    ret
  }

  .method static valuetype Box Wrapped(int32 n)
  {
    .locals init (valuetype Box b)
    ldloca b ldarga n stfld int32& Box::target ldloc b
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not return a pointer that may be into its own frame
    ret
  }

  .method static void Stored(valuetype Box& b, int32& p)
  {
    ldarg b ldarg p
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not store a managed pointer where it could outlive its target
    stfld int32& Box::target
    ret
  }

  .method static void Covariant(object[] a)
  {
    ldarg a ldc.i4.0 readonly. ldelema object ldnull
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not write through a read-only reference
    stind.ref
    ret
  }

  .method static void Constant()
  {
    ldnull
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not write to Empty, which is read-only here
    stsfld string [mscorlib]System.String::Empty
    ret
  }
}
