// ECMA-335 forbids each of these, but .NET runs them, so kiln only warns.
.assembly extern mscorlib {}
.assembly lenient {}

.class Counter
{
  .field public int32 count
  .method public void Start() { ldarg.0 ldc.i4.7 stfld int32 Counter::count ret }
}

.method static void Main()
{
  .entrypoint
  .locals init (uint8& inside, int32 n)
  newobj instance void Counter::Start()
  ldfld int32 Counter::count
  call void [mscorlib]System.Console::WriteLine(int32)

  ldstr "text" stloc inside
  ldloc inside conv.u ldc.i4.0 conv.u ceq
  call void [mscorlib]System.Console::WriteLine(bool)

  ldloca n conv.r8 ldloca n conv.r8 ceq
  call void [mscorlib]System.Console::WriteLine(bool)
  ret
}
