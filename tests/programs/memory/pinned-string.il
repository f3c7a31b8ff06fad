// PrintFirst has one pinned stack slot, and OffsetToStringData becomes a constant in it.
.assembly extern mscorlib {}
.assembly 'pinned-string' {}

.class Program extends [mscorlib]System.Object
{
  .method static void PrintFirst(string text) cil managed noinlining
  {
    .locals init (string pinned pin)
    ldarg.0
    stloc pin
    ldloc pin
    conv.i
    call int32 [mscorlib]System.Runtime.CompilerServices.RuntimeHelpers::get_OffsetToStringData()
    add
    ldind.u2
    call void [mscorlib]System.Console::WriteLine(char)
    ldnull
    stloc pin
    ret
  }

  .method static void Main() cil managed
  {
    .entrypoint
    ldstr "pin"
    call void Program::PrintFirst(string)
    ldstr "slot"
    call void Program::PrintFirst(string)
    ret
  }
}

// targets: all
