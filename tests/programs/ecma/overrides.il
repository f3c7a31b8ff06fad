// Slots: newslot, .override under another name, and interfaces that a subclass implements again.
// targets: all
#include "common.inc"

.class interface abstract IShape { .method public newslot abstract virtual instance string Name() {} }
.class interface abstract IBox<T> { .method public newslot abstract virtual instance string Take(!T item) {} }

.class A implements IShape
{
  .method public instance void .ctor() { ldarg.0  call instance void [mscorlib]System.Object::.ctor()  ret }
  .method public newslot virtual instance string Name() { ldstr "A.Name"  ret }
  .method public newslot virtual instance string Other() { ldstr "A.Other"  ret }
}

// Hides Name without taking over the interface, and overrides Other under a new name.
.class B extends A
{
  .method public instance void .ctor() { ldarg.0  call instance void A::.ctor()  ret }
  .method public newslot virtual instance string Name() { ldstr "B.Name"  ret }
  .method public newslot virtual instance string Renamed() { .override A::Other  ldstr "B.Renamed"  ret }
}

.class C extends B implements IShape
{
  .method public instance void .ctor() { ldarg.0  call instance void B::.ctor()  ret }
  .method public virtual instance string Renamed() { ldstr "C.Renamed"  ret }
}

.class D extends C
{
  .method public instance void .ctor() { ldarg.0  call instance void C::.ctor()  ret }
  .method public virtual instance string Name() { ldstr "D.Name"  ret }
  .method public virtual instance string Other() { ldstr "D.Other"  ret }
}

.class Both<T> implements class IBox<!T>, class IBox<int32>
{
  .method public instance void .ctor() { ldarg.0  call instance void [mscorlib]System.Object::.ctor()  ret }
  .method public newslot virtual instance string Take(!T item) { ldstr "generic"  ret }
  .method private newslot virtual final instance string TakeNumber(int32 item)
  {
    .override method instance string class IBox<int32>::Take(!0)
    ldstr "number"  ret
  }
}

.method static void Show(class A shape) noinlining
{
  ldstr "{0} {1} {2}"
  ldarg shape  callvirt instance string A::Name()
  ldarg shape  callvirt instance string IShape::Name()
  ldarg shape  callvirt instance string A::Other()
  call void [mscorlib]System.Console::WriteLine(string, object, object, object)
  ret
}

.method static void Main()
{
  .entrypoint
  newobj instance void A::.ctor()  call void Show(class A)
  newobj instance void B::.ctor()  call void Show(class A)
  newobj instance void C::.ctor()  call void Show(class A)
  newobj instance void D::.ctor()  call void Show(class A)
  newobj instance void D::.ctor()  callvirt instance string B::Renamed()  PRINT_TEXT
  newobj instance void class Both<string>::.ctor()  dup
  ldnull  callvirt instance string class IBox<string>::Take(!0)  PRINT_TEXT
  ldc.i4.0  callvirt instance string class IBox<int32>::Take(!0)  PRINT_TEXT
  ret
}
