// Delegates that are open over an instance method, closed over a static one, or over a boxed struct.
// targets: all
#include "common.inc"
.typedef class [mscorlib]System.Func`1<string> as Closed
.typedef class [mscorlib]System.Func`2<object, string> as Open

.class sequential sealed Counter extends [mscorlib]System.ValueType
{
  .field public int32 Count
  .method public virtual instance string ToString()
  {
    ldarg.0  dup  ldfld int32 Counter::Count  ldc.i4.1  add  stfld int32 Counter::Count
    ldarg.0  ldflda int32 Counter::Count  call instance string [mscorlib]System.Int32::ToString()  ret
  }
}

.class Named
{
  .method public instance void .ctor() { ldarg.0  call instance void [mscorlib]System.Object::.ctor()  ret }
  .method public instance string Greet() { ldstr "greeted"  ret }
}

.method static string Quote(object item)
{
  ldstr "<{0}>"  ldarg item  call string [mscorlib]System.String::Format(string, object)  ret
}

.method static void Main()
{
  .entrypoint
  .locals init (valuetype Counter counter)
  ldstr "bound"  ldftn string Quote(object)  newobj instance void Closed::.ctor(object, native int)
  dup  callvirt instance !0 Closed::Invoke()  PRINT_TEXT
  callvirt instance object [mscorlib]System.Delegate::get_Target()  PRINT_OBJECT

  ldnull  ldftn string Quote(object)  newobj instance void Closed::.ctor(object, native int)
  callvirt instance !0 Closed::Invoke()  PRINT_TEXT

  ldnull  ldftn string Quote(object)  newobj instance void Open::.ctor(object, native int)
  ldstr "open"  callvirt instance !1 Open::Invoke(!0)  PRINT_TEXT

  ldnull  ldftn instance string Named::Greet()
  newobj instance void class [mscorlib]System.Func`2<class Named, string>::.ctor(object, native int)
  newobj instance void Named::.ctor()
  callvirt instance !1 class [mscorlib]System.Func`2<class Named, string>::Invoke(!0)  PRINT_TEXT

  ldloc counter  box Counter  dup  ldvirtftn instance string [mscorlib]System.Object::ToString()
  newobj instance void Closed::.ctor(object, native int)
  dup  call class [mscorlib]System.Delegate [mscorlib]System.Delegate::Combine(class [mscorlib]System.Delegate, class [mscorlib]System.Delegate)
  COLLECT
  castclass Closed  callvirt instance !0 Closed::Invoke()  PRINT_TEXT

  .try
  {
    ldnull  ldftn instance string Named::Greet()  newobj instance void Closed::.ctor(object, native int)
    pop  leave Done
  }
  catch [mscorlib]System.Exception { MESSAGE  PRINT_TEXT  leave Done }
Done:
  ret
}
