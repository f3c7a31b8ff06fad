// Shorthand for the IL tests in this folder.
.assembly extern mscorlib {}
.assembly test {}

#define PRINT_INT "call void [mscorlib]System.Console::WriteLine(int32)"
#define PRINT_LONG "call void [mscorlib]System.Console::WriteLine(int64)"
#define PRINT_DOUBLE "call void [mscorlib]System.Console::WriteLine(float64)"
#define PRINT_TEXT "call void [mscorlib]System.Console::WriteLine(string)"
#define PRINT_OBJECT "call void [mscorlib]System.Console::WriteLine(object)"
#define PRINT_TYPE "callvirt instance class [mscorlib]System.Type [mscorlib]System.Object::GetType() call void [mscorlib]System.Console::WriteLine(object)"
#define COLLECT "call void [mscorlib]System.GC::Collect()"
#define NEW_EXCEPTION "newobj instance void [mscorlib]System.Exception::.ctor(string)"
#define MESSAGE "callvirt instance string [mscorlib]System.Exception::get_Message()"
