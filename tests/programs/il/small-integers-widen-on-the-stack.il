// Checks that 8-bit and 16-bit values are plain int32 on the stack and are truncated only when stored, passed or returned.
.assembly extern mscorlib {}
.assembly 'small-integers-widen-on-the-stack' {}

.class Cell extends [mscorlib]System.Object
{
  .field public static int8 tiny
  .field public static uint16 half
}

.method static void Mix(int16 a, int16 b, uint8 c, char d) cil managed noinlining
{
  .maxstack 3
  ldarg.0
  ldarg.1
  or
  call void [mscorlib]System.Console::WriteLine(int32)
  ldarg.0
  ldarg.1
  mul
  call void [mscorlib]System.Console::WriteLine(int32)
  ldarg.2
  ldc.i4 24
  shl
  ldarg.3
  xor
  call void [mscorlib]System.Console::WriteLine(uint32)
  ldarg.2
  not
  call void [mscorlib]System.Console::WriteLine(int32)
  ldarg.0
  ldc.i4.4
  shr.un
  call void [mscorlib]System.Console::WriteLine(int32)
  ldarg.0
  ldarg.2
  clt.un
  call void [mscorlib]System.Console::WriteLine(bool)
  ret
}

.method static int8 Narrow(int32 v) cil managed noinlining
{
  ldarg.0
  ret
}

.method static int32 Widen(uint8 v) cil managed noinlining
{
  ldarg.0
  ret
}

.method static int32 Join(bool pick, int8 a, uint16 b) cil managed noinlining
{
  ldarg.0
  brtrue left
  ldarg.2
  br both
left:
  ldarg.1
both:
  ret
}

.method static int32 Main()
{
  .entrypoint
  .maxstack 8
  .locals init (int8 small)
  ldc.i4 -300
  ldc.i4 1025
  ldc.i4 200
  ldc.i4 0xF00D
  call void Mix(int16, int16, uint8, char)
  ldstr "stores"
  call void [mscorlib]System.Console::WriteLine(string)
  ldc.i4 0x1F0
  dup
  stloc small
  call void [mscorlib]System.Console::WriteLine(int32)
  ldloc small
  call void [mscorlib]System.Console::WriteLine(int32)
  ldc.i4 0x281
  stsfld int8 Cell::tiny
  ldsfld int8 Cell::tiny
  call void [mscorlib]System.Console::WriteLine(int32)
  ldc.i4.m1
  stsfld uint16 Cell::half
  ldsfld uint16 Cell::half
  call void [mscorlib]System.Console::WriteLine(int32)
  ldstr "calls"
  call void [mscorlib]System.Console::WriteLine(string)
  ldc.i4 0x3C0
  call int8 Narrow(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ldc.i4 0x3C0
  call int32 Widen(uint8)
  call void [mscorlib]System.Console::WriteLine(int32)
  ldc.i4.1
  ldc.i4 -2
  ldc.i4 65000
  call int32 Join(bool, int8, uint16)
  call void [mscorlib]System.Console::WriteLine(int32)
  ldc.i4.0
  ldc.i4 -2
  ldc.i4 65000
  call int32 Join(bool, int8, uint16)
  call void [mscorlib]System.Console::WriteLine(int32)
  ldc.i4.0
  ret
}

// targets: all
