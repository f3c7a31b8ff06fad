// With WrapNonExceptionThrows, as C# has it, handlers see a RuntimeWrappedException.
.assembly extern mscorlib {}
.assembly test
{
  .custom instance void [mscorlib]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor()
      = {property bool WrapNonExceptionThrows = bool(true)}
}
#define WRAPPER "[mscorlib]System.Runtime.CompilerServices.RuntimeWrappedException"
#define PRINT "call void [mscorlib]System.Console::WriteLine(object)"
#define PRINT_TYPE "callvirt instance class [mscorlib]System.Type [mscorlib]System.Object::GetType() call void [mscorlib]System.Console::WriteLine(object)"

.method static void Main()
{
  .entrypoint
  .try {
    .try { ldstr "a string" throw }
    catch [mscorlib]System.String { PRINT leave Next }
    catch [mscorlib]System.Exception { PRINT_TYPE rethrow }
  }
  filter { PRINT_TYPE ldc.i4.0 endfilter } { pop leave Next }
  catch WRAPPER { call instance object WRAPPER::get_WrappedException() PRINT leave Next }
Next:
  .try { ldc.i4.7 box int32 throw }
  catch [mscorlib]System.Object { PRINT_TYPE leave Done }
Done:
  ret
}
