// The smallest program: kiln run samples/hello.il

.assembly extern System.Console {}
.assembly hello {}

.method static void Main()
{
  .entrypoint
  ldstr "Hello, world!"
  call void [System.Console]System.Console::WriteLine(string)
  ret
}
