// Checks that a delegate made with ldvirtftn binds to the override of a class, interface or boxed value type method.
.assembly extern mscorlib {}
.assembly 'delegate-bound-through-ldvirtftn' {}

.class sealed Teller extends [mscorlib]System.MulticastDelegate
{
  .method public specialname rtspecialname instance void .ctor(object target, native int fn) runtime managed {}
  .method public virtual instance string Invoke() runtime managed {}
}

.class interface abstract INamed
{
  .method public abstract virtual newslot instance string Name() {}
}

.class Tool extends [mscorlib]System.Object implements INamed
{
  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ret
  }
  .method public virtual newslot instance string Name()
  {
    ldstr "tool"
    ret
  }
}

.class Saw extends Tool
{
  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0
    call instance void Tool::.ctor()
    ret
  }
  .method public virtual instance string Name()
  {
    ldstr "saw"
    ret
  }
}

.class Jigsaw extends Saw
{
  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0
    call instance void Saw::.ctor()
    ret
  }
  // A new slot: calls through Tool or INamed must not reach it.
  .method public virtual newslot instance string Name()
  {
    ldstr "jigsaw"
    ret
  }
}

.class sequential sealed Tag extends [mscorlib]System.ValueType implements INamed
{
  .field public string text
  .method public virtual final newslot instance string Name()
  {
    ldarg.0
    ldfld string Tag::text
    ret
  }
}

.method static int32 Main()
{
  .entrypoint
  .maxstack 8
  .locals init (valuetype Tag tag)
  newobj instance void Saw::.ctor()
  dup
  ldvirtftn instance string Tool::Name()
  newobj instance void Teller::.ctor(object, native int)
  callvirt instance string Teller::Invoke()
  call void [mscorlib]System.Console::WriteLine(string)
  newobj instance void Saw::.ctor()
  ldftn instance string Tool::Name()
  newobj instance void Teller::.ctor(object, native int)
  callvirt instance string Teller::Invoke()
  call void [mscorlib]System.Console::WriteLine(string)
  newobj instance void Jigsaw::.ctor()
  dup
  ldvirtftn instance string INamed::Name()
  newobj instance void Teller::.ctor(object, native int)
  callvirt instance string Teller::Invoke()
  call void [mscorlib]System.Console::WriteLine(string)
  newobj instance void Jigsaw::.ctor()
  dup
  ldvirtftn instance string Jigsaw::Name()
  newobj instance void Teller::.ctor(object, native int)
  callvirt instance string Teller::Invoke()
  call void [mscorlib]System.Console::WriteLine(string)
  ldloca tag
  ldstr "boxed tag"
  stfld string Tag::text
  ldloc tag
  box Tag
  dup
  ldvirtftn instance string INamed::Name()
  newobj instance void Teller::.ctor(object, native int)
  callvirt instance string Teller::Invoke()
  call void [mscorlib]System.Console::WriteLine(string)
  .try
  {
    ldnull
    dup
    ldvirtftn instance string Tool::Name()
    newobj instance void Teller::.ctor(object, native int)
    callvirt instance string Teller::Invoke()
    call void [mscorlib]System.Console::WriteLine(string)
    leave done
  }
  catch [mscorlib]System.NullReferenceException
  {
    pop
    ldstr "null receiver"
    call void [mscorlib]System.Console::WriteLine(string)
    leave done
  }
done:
  ldc.i4.0
  ret
}

// targets: all
