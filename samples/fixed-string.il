// C#'s `fixed (char* p = text)`: a pinned local holds the string still while a pointer walks it.
// To see the pin in the GC info:
//     kiln build samples/fixed-string.il -o fixed-string
//     kiln gcinfo fixed-string --method Spell --disasm

.assembly extern mscorlib {}
.assembly 'fixed-string' {}

.class Program
{
  .method static void Spell(string text) noinlining
  {
    .locals init (string pinned pin, char* next)
    ldarg text  stloc pin
    ldloc pin  conv.u
    call int32 [mscorlib]System.Runtime.CompilerServices.RuntimeHelpers::get_OffsetToStringData()
    add  stloc next
    br Test
  Loop:
    // Without the pin, this would move the string and leave the pointer behind.
    call void [mscorlib]System.GC::Collect()
    ldloc next  ldind.u2  call void [mscorlib]System.Console::WriteLine(char)
    ldloc next  ldc.i4.2  add  stloc next
  Test:
    // A NUL follows the last character.
    ldloc next  ldind.u2  brtrue Loop
    ldnull  stloc pin
    ret
  }

  .method static void Main()
  {
    .entrypoint
    // A literal never moves, so make a string in the heap.
    ldstr "ki"  ldstr "ln"  call string [mscorlib]System.String::Concat(string, string)
    call void Program::Spell(string)
    ret
  }
}
