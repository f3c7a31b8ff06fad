// The user ring cannot pass one type off as another.
// RUN: not kiln check %s 2>&1 | FileCheck %s
.assembly user
{
  .custom instance void [Kiln]Kiln.RingAttribute::.ctor(valuetype [Kiln]Kiln.Ring) = {int32(3)}
}

.class Cell { .field public int64 bits  .method public virtual void Run() { ret } .method public void .ctor() { ret } }

.class Program
{
  .method static int64 Field(string s)
  {
    ldarg s
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not use a System.String as a Cell
    ldfld int64 Cell::bits
    ret
  }

  .method static class Cell Result(object o)
  {
    ldarg o
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not use a System.Object as a Cell
    ret
  }

  .method static void Argument(object o)
  {
    ldarg o
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not use a System.Object as a System.String
    call int64 Program::Field(string)
    pop ret
  }

  .method static int64 Join(bool b, string s, class Cell c)
  {
    ldarg s ldarg b brtrue Both pop ldarg c
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not use a System.Object as a Cell
    Both: ldfld int64 Cell::bits
    ret
  }

  .method static int64 Wider(uint8& b)
  {
    ldarg b
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not access a System.Byte as System.Int64
    ldind.i8
    ret
  }

  .method static object Element(int64& a)
  {
    ldarg a
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not access a System.Int64 as an object
    ldind.ref
    ret
  }

  .method static void Length(object o)
  {
    ldarg o
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not use a System.Object as an array
    ldlen
    pop ret
  }

  .method static void Again(class Cell c)
  {
    ldarg c
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not run the constructor Cell::.ctor on an object that exists
    call instance void Cell::.ctor()
    ret
  }

  .method static void Skip(class Cell c)
  {
    ldarg c
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not call the virtual Cell::Run directly
    call instance void Cell::Run()
    ret
  }

  .method static void Address(native int f)
  {
    ldnull ldarg f
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not make a delegate from anything but ldftn
    newobj void [mscorlib]System.Action::.ctor(object, native int)
    pop ret
  }

  .method static void Target(string s)
  {
    ldarg s ldftn void Program::Again(class Cell)
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not use a System.String as a Cell
    newobj void [mscorlib]System.Action::.ctor(object, native int)
    pop ret
  }

  .method static void Signature()
  {
    ldnull ldftn class Cell Program::Result(object)
    // CHECK-DAG: :[[@LINE+1]]:{{.*}} which may not make a System.Action of Program::Result, whose signature is another
    newobj void [mscorlib]System.Action::.ctor(object, native int)
    pop ret
  }
}
