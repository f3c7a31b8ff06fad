// Checks that a generic method which calls itself on an ever larger value type compiles in finite time and works for the few levels really used.
.assembly extern mscorlib {}
.assembly 'generic-recursion-with-shallow-use' {}

.class sequential sealed Wrap`1<T> extends [mscorlib]System.ValueType
{
  .field public !0 inner
  .field public int32 mark
}

.method static int32 Nest<T>(!!0 seed, int32 levels) cil managed noinlining
{
  .maxstack 3
  .locals init (valuetype Wrap`1<!!0> wrapped)
  ldarg.1
  brtrue deeper
  sizeof !!0
  ret
deeper:
  ldloca wrapped
  ldarg.0
  stfld !0 valuetype Wrap`1<!!0>::inner
  ldloc wrapped
  ldarg.1
  ldc.i4.1
  sub
  call int32 Nest<valuetype Wrap`1<!!0> >(!!0, int32)
  ret
}

.method static int32 Main()
{
  .entrypoint
  .maxstack 8
  ldc.i4.7
  ldc.i4.0
  call int32 Nest<int32>(!!0, int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ldc.i4.7
  ldc.i4.1
  call int32 Nest<int32>(!!0, int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ldc.i4.7
  ldc.i4.2
  call int32 Nest<int32>(!!0, int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ldc.i4.7
  ldc.i4.3
  call int32 Nest<int32>(!!0, int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ldc.i4.0
  ret
}

// targets: all
