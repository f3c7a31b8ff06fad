// Virtual calls on objects that lack the method. On .NET the last one calls whatever is in the same
// slot of the other class, or crashes; kiln throws.
// exit: 134
// stderr: Unable to cast object of type 'Plain' to type 'Square'
#include "common.inc"
#define CONSTRUCTOR ".method public specialname rtspecialname instance void .ctor() { ldarg.0 call instance void [mscorlib]System.Object::.ctor() ret }"

.class interface abstract IShape { .method public virtual newslot instance int32 Sides() { ldc.i4.1 ret } }
.class interface abstract IUnknownShape implements IShape
{
  .method public virtual newslot abstract final instance int32 Again() { .override IShape::Sides }
}
.class Square implements IShape { CONSTRUCTOR .method public virtual newslot instance int32 Sides() { ldc.i4.4 ret } }
.class Blob implements IUnknownShape { CONSTRUCTOR }
.class Plain { CONSTRUCTOR .method public virtual newslot instance int32 Other() { ldc.i4.7 ret } }

.method static void Call(object shape) noinlining
{
  .try { ldarg shape callvirt instance int32 IShape::Sides() PRINT_INT leave Next }
  catch [mscorlib]System.EntryPointNotFoundException { PRINT_TYPE leave Next }
Next:
  .try {
    ldarg shape dup ldvirtftn instance int32 IShape::Sides()
    newobj instance void class [mscorlib]System.Func`1<int32>::.ctor(object, native int)
    pop ldstr "bound" PRINT_TEXT leave Done
  }
  catch [mscorlib]System.EntryPointNotFoundException { PRINT_TYPE leave Done }
Done:
  ret
}

.method static void Main()
{
  .entrypoint
  newobj instance void Square::.ctor() call void Call(object)
  newobj instance void Blob::.ctor() call void Call(object)
  newobj instance void Plain::.ctor() call void Call(object)
  newobj instance void Plain::.ctor() callvirt instance int32 Square::Sides() pop
  ret
}
