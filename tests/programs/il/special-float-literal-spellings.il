// Checks that float constants written as byte lists, bit patterns, integers and exponents load the exact intended bits.
.assembly extern mscorlib {}
.assembly 'special-float-literal-spellings' {}

.method static void Bits64(float64 v) cil managed noinlining
{
  ldarga v
  ldind.i8
  call void [mscorlib]System.Console::WriteLine(uint64)
  ret
}

.method static void Bits32(float32 v) cil managed noinlining
{
  ldarga v
  ldind.u4
  call void [mscorlib]System.Console::WriteLine(uint32)
  ret
}

.method static int32 Main()
{
  .entrypoint
  .maxstack 8
  ldstr "negative quiet NaN as bytes"
  call void [mscorlib]System.Console::WriteLine(string)
  ldc.r8 (00 00 00 00 00 00 F8 FF)
  call void Bits64(float64)
  ldstr "infinity as bytes"
  call void [mscorlib]System.Console::WriteLine(string)
  ldc.r4 (00 00 80 7F)
  call void Bits32(float32)
  ldstr "bytes that look like an exponent"
  call void [mscorlib]System.Console::WriteLine(string)
  ldc.r4 (1E 10 0E 41)
  call void Bits32(float32)
  ldstr "negative infinity as bits"
  call void [mscorlib]System.Console::WriteLine(string)
  ldc.r8 float64(0xFFF0000000000000)
  call void Bits64(float64)
  ldstr "smallest subnormal as bits"
  call void [mscorlib]System.Console::WriteLine(string)
  ldc.r4 float32(0x00000001)
  call void Bits32(float32)
  ldstr "negative zero as bytes"
  call void [mscorlib]System.Console::WriteLine(string)
  ldc.r8 (00 00 00 00 00 00 00 80)
  call void Bits64(float64)
  ldstr "integer spelling"
  call void [mscorlib]System.Console::WriteLine(string)
  ldc.r8 25
  call void Bits64(float64)
  ldstr "trailing point"
  call void [mscorlib]System.Console::WriteLine(string)
  ldc.r8 25.
  call void Bits64(float64)
  ldstr "three-digit exponent"
  call void [mscorlib]System.Console::WriteLine(string)
  ldc.r8 2.5e+001
  call void Bits64(float64)
  ldstr "largest finite"
  call void [mscorlib]System.Console::WriteLine(string)
  ldc.r8 1.7976931348623157e+308
  call void Bits64(float64)
  ldstr "rounded to float32"
  call void [mscorlib]System.Console::WriteLine(string)
  ldc.r4 0.1
  call void Bits32(float32)
  ldc.i4.0
  ret
}

// targets: all
