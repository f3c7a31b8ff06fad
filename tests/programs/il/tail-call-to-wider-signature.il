// Checks that tail calls use constant stack over three million round trips when the callee takes more arguments than the caller.
.assembly extern mscorlib {}
.assembly 'tail-call-to-wider-signature' {}

.method static int64 Few(int32 left, int64 total, string word) cil managed noinlining
{
  .maxstack 12
  ldarg.0
  brtrue more
  ldarg.2
  call void [mscorlib]System.Console::WriteLine(string)
  ldarg.1
  ret
more:
  ldarg.0
  ldarg.1
  ldc.i8 1
  ldc.i8 2
  ldc.i8 3
  ldc.i8 4
  ldc.i8 5
  ldc.i8 6
  ldarg.0
  conv.i8
  ldarg.2
  tail.
  call int64 Many(int32, int64, int64, int64, int64, int64, int64, int64, int64, string)
  ret
}

.method static int64 Many(int32 left, int64 total, int64 a, int64 b, int64 c, int64 d, int64 e, int64 f, int64 g, string word) cil managed noinlining
{
  .maxstack 4
  ldarg left
  ldc.i4.1
  sub
  ldarg total
  ldarg a
  add
  ldarg b
  sub
  ldarg c
  add
  ldarg d
  sub
  ldarg e
  add
  ldarg f
  add
  ldarg g
  add
  ldarg word
  tail.
  call int64 Few(int32, int64, string)
  ret
}

.method static int32 Main()
{
  .entrypoint
  .maxstack 8
  ldc.i4 3000000
  ldc.i8 0
  ldstr "reached the bottom"
  call int64 Few(int32, int64, string)
  call void [mscorlib]System.Console::WriteLine(int64)
  ldc.i4.0
  ret
}

// targets: all
