// Checks that a filter runs before the finally and fault handlers nested inside it, and that each sees the writes of the one before.
.assembly extern mscorlib {}
.assembly 'filter-runs-before-inner-finally' {}

.method static void Thrower(int32& step) cil managed noinlining
{
  .maxstack 3
  .try
  {
    .try
    {
      newobj instance void [mscorlib]System.InvalidOperationException::.ctor()
      throw
    }
    fault
    {
      ldstr "fault in callee"
      call void [mscorlib]System.Console::WriteLine(string)
      ldarg.0
      ldind.i4
      call void [mscorlib]System.Console::WriteLine(int32)
      ldarg.0
      ldc.i4 30
      stind.i4
      endfault
    }
  }
  finally
  {
    ldstr "finally in callee"
    call void [mscorlib]System.Console::WriteLine(string)
    ldarg.0
    ldind.i4
    call void [mscorlib]System.Console::WriteLine(int32)
    ldarg.0
    ldc.i4 40
    stind.i4
    endfinally
  }
}

.method static int32 Main()
{
  .entrypoint
  .maxstack 8
  .locals init (int32 step)
  ldc.i4 10
  stloc step
  .try
  {
    .try
    {
      .try
      {
        ldloca step
        call void Thrower(int32&)
        leave done
      }
      filter
      {
        pop
        ldstr "declining filter"
        call void [mscorlib]System.Console::WriteLine(string)
        ldloc step
        call void [mscorlib]System.Console::WriteLine(int32)
        ldc.i4 15
        stloc step
        ldc.i4.0
        endfilter
      }
      {
        pop
        ldstr "wrong handler"
        call void [mscorlib]System.Console::WriteLine(string)
        leave done
      }
    }
    finally
    {
      ldstr "finally in caller"
      call void [mscorlib]System.Console::WriteLine(string)
      ldloc step
      call void [mscorlib]System.Console::WriteLine(int32)
      ldc.i4 50
      stloc step
      endfinally
    }
  }
  filter
  {
    pop
    ldstr "accepting filter"
    call void [mscorlib]System.Console::WriteLine(string)
    ldloc step
    dup
    call void [mscorlib]System.Console::WriteLine(int32)
    ldc.i4 15
    ceq
    ldc.i4 20
    stloc step
    endfilter
  }
  {
    pop
    ldstr "handler"
    call void [mscorlib]System.Console::WriteLine(string)
    ldloc step
    call void [mscorlib]System.Console::WriteLine(int32)
    leave done
  }
done:
  ldstr "done"
  call void [mscorlib]System.Console::WriteLine(string)
  ldc.i4.0
  ret
}

// targets: all
