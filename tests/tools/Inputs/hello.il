.assembly extern mscorlib {}
.assembly hello {}

.class Program extends [mscorlib]System.Object
{
  .method static void Greet() cil managed noinlining
  {
    ldstr "hello"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }

  .method static void Main() cil managed
  {
    .entrypoint
    call void Program::Greet()
    ret
  }
}
