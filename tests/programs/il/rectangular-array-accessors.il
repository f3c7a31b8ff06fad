// Checks the constructor and the Get, Set and Address methods of rectangular arrays, with per-dimension bounds and lower bounds.
.assembly extern mscorlib {}
.assembly 'rectangular-array-accessors' {}

.method static void Probe(int64[0...,0...] grid, int32 r, int32 c) cil managed noinlining
{
  .maxstack 3
  .try
  {
    ldarg.0
    ldarg.1
    ldarg.2
    call instance int64 int64[0...,0...]::Get(int32, int32)
    call void [mscorlib]System.Console::WriteLine(int64)
    leave done
  }
  catch [mscorlib]System.IndexOutOfRangeException
  {
    pop
    ldstr "out of range"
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
  .locals init (int64[0...,0...] grid, string[0...,0...,0...] cube, int64[0...,0...] shifted)
  ldc.i4.3
  ldc.i4.5
  newobj instance void int64[0...,0...]::.ctor(int32, int32)
  stloc grid
  ldloc grid
  ldc.i4.1
  ldc.i4.0
  ldc.i8 7000000000
  call instance void int64[0...,0...]::Set(int32, int32, int64)
  ldloc grid
  ldc.i4.2
  ldc.i4.4
  call instance int64& int64[0...,0...]::Address(int32, int32)
  ldc.i8 -6
  stind.i8
  ldloc grid
  callvirt instance int32 [mscorlib]System.Array::get_Length()
  call void [mscorlib]System.Console::WriteLine(int32)
  ldloc grid
  callvirt instance int32 [mscorlib]System.Array::get_Rank()
  call void [mscorlib]System.Console::WriteLine(int32)
  ldloc grid
  ldc.i4.1
  callvirt instance int32 [mscorlib]System.Array::GetLength(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ldloc grid
  ldc.i4 1
  ldc.i4 0
  call void Probe(int64[0...,0...], int32, int32)
  ldloc grid
  ldc.i4 2
  ldc.i4 4
  call void Probe(int64[0...,0...], int32, int32)
  ldloc grid
  ldc.i4 0
  ldc.i4 1
  call void Probe(int64[0...,0...], int32, int32)
  ldloc grid
  ldc.i4 0
  ldc.i4 5
  call void Probe(int64[0...,0...], int32, int32)
  ldloc grid
  ldc.i4 3
  ldc.i4 0
  call void Probe(int64[0...,0...], int32, int32)
  ldloc grid
  ldc.i4 1
  ldc.i4 -1
  call void Probe(int64[0...,0...], int32, int32)
  ldstr "rows 10..11, columns -2..0"
  call void [mscorlib]System.Console::WriteLine(string)
  ldc.i4 10
  ldc.i4.2
  ldc.i4 -2
  ldc.i4.3
  newobj instance void int64[0...,0...]::.ctor(int32, int32, int32, int32)
  stloc shifted
  ldloc shifted
  ldc.i4 11
  ldc.i4 -2
  ldc.i8 42
  call instance void int64[0...,0...]::Set(int32, int32, int64)
  ldloc shifted
  ldc.i4 11
  ldc.i4 -2
  call void Probe(int64[0...,0...], int32, int32)
  ldloc shifted
  ldc.i4 0
  ldc.i4 0
  call void Probe(int64[0...,0...], int32, int32)
  ldc.i4.2
  ldc.i4.3
  ldc.i4.4
  newobj instance void string[0...,0...,0...]::.ctor(int32, int32, int32)
  stloc cube
  ldloc cube
  ldc.i4.1
  ldc.i4.2
  ldc.i4.3
  ldstr "last "
  ldstr "corner"
  call string [mscorlib]System.String::Concat(string, string)
  call instance void string[0...,0...,0...]::Set(int32, int32, int32, string)
  call void [mscorlib]System.GC::Collect()
  ldloc cube
  ldc.i4.1
  ldc.i4.2
  ldc.i4.3
  call instance string string[0...,0...,0...]::Get(int32, int32, int32)
  call void [mscorlib]System.Console::WriteLine(string)
  ldc.i4.0
  ret
}

// targets: all
