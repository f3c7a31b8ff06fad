// An assembly that does not ask for RuntimeWrappedException sees thrown objects as they are.
// exit: 134
// stderr: Unhandled exception. System.Runtime.CompilerServices.RuntimeWrappedException
// stderr:    at Throw(Object thrown)
#include "common.inc"
#define WRAPPER "[mscorlib]System.Runtime.CompilerServices.RuntimeWrappedException"

.class Failing
{
  .field public static int32 number
  .method static specialname rtspecialname void .cctor() { ldstr "from a static constructor" throw }
}

.method static void Throw(object thrown) noinlining { ldarg thrown throw }

.method static void Sort(object thrown)
{
  .try {
    .try {
      .try { ldarg thrown call void Throw(object) leave Done }
      finally { ldstr "finally" PRINT_TEXT endfinally }
    }
    catch WRAPPER { pop ldstr "wrapper" PRINT_TEXT leave Done }
    catch [mscorlib]System.Exception { MESSAGE PRINT_TEXT leave Done }
    catch [mscorlib]System.String { PRINT_OBJECT leave Done }
    catch [mscorlib]System.IComparable { PRINT_TYPE rethrow }
  }
  filter { PRINT_TYPE ldc.i4.1 endfilter } { PRINT_TYPE leave Done }
Done:
  ret
}

.method static void Main()
{
  .entrypoint
  ldstr "a string" call void Sort(object)
  ldstr "an exception" NEW_EXCEPTION call void Sort(object)
  ldc.i4.7 box int32 call void Sort(object)
  newobj instance void [mscorlib]System.Object::.ctor() call void Sort(object)
  ldstr "wrapped by hand" newobj instance void WRAPPER::.ctor(object) call void Sort(object)
  .try { ldsfld int32 Failing::number pop leave Last }
  catch [mscorlib]System.TypeInitializationException {
    callvirt instance class [mscorlib]System.Exception [mscorlib]System.Exception::get_InnerException()
    PRINT_TYPE leave Last
  }
Last:
  ldstr "nobody catches this" call void Throw(object)
  ret
}
