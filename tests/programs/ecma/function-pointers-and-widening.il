// Delegates of function pointers that the compiler cannot see, jagged constructors, and how .NET
// widens an int32 that meets a native int.
#include "common.inc"
#define HIDE "call native int Hide(native int)"
#define CALL_FUNC "newobj instance void class [mscorlib]System.Func`1<object>::.ctor(object, native int) callvirt instance !0 class [mscorlib]System.Func`1<object>::Invoke()"
#define NEW_CONVERTER "newobj instance void class [mscorlib]System.Func`2<object, object>::.ctor(object, native int)"
#define CONVERT "callvirt instance !1 class [mscorlib]System.Func`2<object, object>::Invoke(!0)"

.method static native int Hide(native int) noinlining { ldarg.0 ret }
.method static object Describe(object) { ldstr "got " ldarg.0 call string [mscorlib]System.String::Concat(object, object) ret }

.method static void Main()
{
  .entrypoint
  ldc.i4.3 box int32 ldftn instance string [mscorlib]System.Int32::ToString() HIDE CALL_FUNC PRINT_OBJECT
  ldnull ldftn object Describe(object) HIDE CALL_FUNC PRINT_OBJECT
  ldstr "a target" ldftn object Describe(object) HIDE CALL_FUNC PRINT_OBJECT
  ldstr "ignored" ldftn object Describe(object) HIDE NEW_CONVERTER ldstr "an argument" CONVERT PRINT_OBJECT
  ldc.i4.4 box int32 dup ldvirtftn instance string [mscorlib]System.Object::ToString() HIDE CALL_FUNC PRINT_OBJECT
  ldnull ldftn instance string [mscorlib]System.Object::ToString() NEW_CONVERTER ldstr "overridden" CONVERT PRINT_OBJECT

  ldc.i4.2 ldc.i4.3 newobj instance void int32[][][]::.ctor(int32, int32)
  ldc.i4.1 ldelem.ref dup ldlen conv.i4 PRINT_INT ldc.i4.2 ldelem.ref ldnull ceq PRINT_INT

  ldc.i4.m1 ldc.i4.2 conv.i HIDE div.un conv.i8 PRINT_LONG
  ldc.i4.m1 ldc.i4.m1 conv.i HIDE bne.un Different
  ldstr "equal" PRINT_TEXT
Different:
  ret
}
