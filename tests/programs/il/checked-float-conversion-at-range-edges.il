// Checks that conv.ovf from a float throws for exactly the values whose truncation does not fit the target type.
.assembly extern mscorlib {}
.assembly 'checked-float-conversion-at-range-edges' {}

.method static void ToInt64(float64 v) cil managed noinlining
{
  .maxstack 2
  .try
  {
    ldarg.0
    conv.ovf.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    leave done
  }
  catch [mscorlib]System.OverflowException
  {
    pop
    ldstr "overflow"
    call void [mscorlib]System.Console::WriteLine(string)
    leave done
  }
done:
  ret
}

.method static void ToUInt64(float64 v) cil managed noinlining
{
  .maxstack 2
  .try
  {
    ldarg.0
    conv.ovf.u8
    call void [mscorlib]System.Console::WriteLine(uint64)
    leave done
  }
  catch [mscorlib]System.OverflowException
  {
    pop
    ldstr "overflow"
    call void [mscorlib]System.Console::WriteLine(string)
    leave done
  }
done:
  ret
}

.method static void ToInt32(float64 v) cil managed noinlining
{
  .maxstack 2
  .try
  {
    ldarg.0
    conv.ovf.i4
    call void [mscorlib]System.Console::WriteLine(int32)
    leave done
  }
  catch [mscorlib]System.OverflowException
  {
    pop
    ldstr "overflow"
    call void [mscorlib]System.Console::WriteLine(string)
    leave done
  }
done:
  ret
}

.method static void ToUInt32(float64 v) cil managed noinlining
{
  .maxstack 2
  .try
  {
    ldarg.0
    conv.ovf.u4
    call void [mscorlib]System.Console::WriteLine(uint32)
    leave done
  }
  catch [mscorlib]System.OverflowException
  {
    pop
    ldstr "overflow"
    call void [mscorlib]System.Console::WriteLine(string)
    leave done
  }
done:
  ret
}

.method static void ToInt16Un(float64 v) cil managed noinlining
{
  .maxstack 2
  .try
  {
    ldarg.0
    conv.ovf.i2.un
    call void [mscorlib]System.Console::WriteLine(int32)
    leave done
  }
  catch [mscorlib]System.OverflowException
  {
    pop
    ldstr "overflow"
    call void [mscorlib]System.Console::WriteLine(string)
    leave done
  }
done:
  ret
}

.method static int32 Main()
{
  .entrypoint
  .maxstack 8
  ldstr "ToInt64"
  call void [mscorlib]System.Console::WriteLine(string)
  ldc.r8 float64(0x43DFFFFFFFFFFFFF)
  call void ToInt64(float64)
  ldc.r8 float64(0x43E0000000000000)
  call void ToInt64(float64)
  ldc.r8 float64(0xC3E0000000000000)
  call void ToInt64(float64)
  ldc.r8 float64(0xC3E0000000000001)
  call void ToInt64(float64)
  ldc.r8 float64(0x7FF8000000000000)
  call void ToInt64(float64)
  ldstr "ToUInt64"
  call void [mscorlib]System.Console::WriteLine(string)
  ldc.r8 float64(0x43E0000000000000)
  call void ToUInt64(float64)
  ldc.r8 float64(0x43EFFFFFFFFFFFFF)
  call void ToUInt64(float64)
  ldc.r8 float64(0x43F0000000000000)
  call void ToUInt64(float64)
  ldc.r8 -0.75
  call void ToUInt64(float64)
  ldc.r8 -1.0
  call void ToUInt64(float64)
  ldstr "ToInt32"
  call void [mscorlib]System.Console::WriteLine(string)
  ldc.r8 2147483647.75
  call void ToInt32(float64)
  ldc.r8 2147483648.0
  call void ToInt32(float64)
  ldc.r8 -2147483648.75
  call void ToInt32(float64)
  ldc.r8 -2147483649.0
  call void ToInt32(float64)
  ldc.r8 float64(0x7FF0000000000000)
  call void ToInt32(float64)
  ldstr "ToUInt32"
  call void [mscorlib]System.Console::WriteLine(string)
  ldc.r8 4294967295.5
  call void ToUInt32(float64)
  ldc.r8 4294967296.0
  call void ToUInt32(float64)
  ldstr "ToInt16Un"
  call void [mscorlib]System.Console::WriteLine(string)
  ldc.r8 -7.0
  call void ToInt16Un(float64)
  ldc.r8 32768.0
  call void ToInt16Un(float64)
  ldc.i4.0
  ret
}

// targets: all
