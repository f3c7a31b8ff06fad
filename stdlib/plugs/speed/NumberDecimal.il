// Decimal arithmetic, for speed. The simplest cases are inlined, and keep their operands in
// registers; for the others see stdlib/native/dotnet/speed/decimal_arithmetic.c.

.typedef Kiln.Plugs.DecCalcPlug as DecCalcPlug
.typedef Kiln.Plugs.DecimalPlug as DecimalPlug
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.Decimal as Decimal
.typedef [System.Runtime]System.Decimal/DecCalc as DecCalc
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute

.class abstract sealed Kiln.Plugs.DecimalPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Decimal, System.Private.CoreLib')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .method private static valuetype Decimal Make(int32 'flags', uint64 low) aggressiveinlining
  {
    .locals init (valuetype Decimal result)
    ldloca result  initobj Decimal
    ldloca result  ldarg 'flags'  stfld int32 Decimal::_flags
    ldloca result  ldarg low  stfld uint64 Decimal::_lo64
    ldloc result  ret
  }

  // Whether they have one sign and scale, and 63 bits each.
  .method private static bool AreAlike(valuetype Decimal left, valuetype Decimal right)
      aggressiveinlining
  {
    ldarg left  ldfld int32 Decimal::_flags  ldarg right  ldfld int32 Decimal::_flags  xor
    ldarg left  ldfld uint32 Decimal::_hi32  or  ldarg right  ldfld uint32 Decimal::_hi32  or
    ldc.i4.0  ceq  ldarg left  ldfld uint64 Decimal::_lo64  ldarg right
    ldfld uint64 Decimal::_lo64  or  ldc.i4.0  conv.i8  clt  ldc.i4.0  ceq  and  ret
  }

  .method public static valuetype Decimal op_Addition(valuetype Decimal left,
      valuetype Decimal right) aggressiveinlining
  {
    ldarg left  ldarg right
    call bool DecimalPlug::AreAlike(valuetype Decimal, valuetype Decimal)  brtrue Simple
    ldarg left  ldarg right
    call valuetype Decimal Decimal::op_Addition(valuetype Decimal, valuetype Decimal)  ret
  Simple:
    ldarg left  ldfld int32 Decimal::_flags  ldarg left  ldfld uint64 Decimal::_lo64  ldarg right
    ldfld uint64 Decimal::_lo64  add  call valuetype Decimal DecimalPlug::Make(int32, uint64)
    ret
  }

  .method public static valuetype Decimal op_Subtraction(valuetype Decimal left,
      valuetype Decimal right) aggressiveinlining
  {
    ldarg left  ldarg right
    call bool DecimalPlug::AreAlike(valuetype Decimal, valuetype Decimal)  brfalse Original
    ldarg left  ldfld uint64 Decimal::_lo64  ldarg right  ldfld uint64 Decimal::_lo64
    bge.un Simple
  Original:
    ldarg left  ldarg right
    call valuetype Decimal Decimal::op_Subtraction(valuetype Decimal, valuetype Decimal)  ret
  Simple:
    ldarg left  ldfld int32 Decimal::_flags  ldarg left  ldfld uint64 Decimal::_lo64  ldarg right
    ldfld uint64 Decimal::_lo64  sub  call valuetype Decimal DecimalPlug::Make(int32, uint64)
    ret
  }

  // Adding the flags adds the scales, and the signs without a carry.
  .method public static valuetype Decimal op_Multiply(valuetype Decimal left,
      valuetype Decimal right) aggressiveinlining
  {
    .locals init (int32 'flags')
    ldarg left  ldfld int32 Decimal::_flags  ldarg right  ldfld int32 Decimal::_flags  add
    stloc 'flags'
    ldarg left  ldfld uint64 Decimal::_lo64  ldarg right  ldfld uint64 Decimal::_lo64  or
    ldc.i4 32  shr.un  ldarg left  ldfld uint32 Decimal::_hi32  conv.u8  or  ldarg right
    ldfld uint32 Decimal::_hi32  conv.u8  or  ldc.i4.0  conv.i8  ceq  ldloc 'flags'  ldc.i4 16  shr
    conv.u1  ldc.i4 28  cgt  ldc.i4.0  ceq  and  brfalse Original
    ldloc 'flags'  ldarg left  ldfld uint64 Decimal::_lo64  ldarg right
    ldfld uint64 Decimal::_lo64  mul  call valuetype Decimal DecimalPlug::Make(int32, uint64)
    ret
  Original:
    ldarg left  ldarg right
    call valuetype Decimal Decimal::op_Multiply(valuetype Decimal, valuetype Decimal)  ret
  }
}

.class abstract sealed Kiln.Plugs.DecCalcPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Decimal/DecCalc, System.Private.CoreLib')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_decimal_add")
      bool Add(valuetype DecCalc& left, valuetype DecCalc& right, bool subtracts) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_decimal_multiply")
      bool Multiply(valuetype DecCalc& left, valuetype DecCalc& right) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_decimal_divide")
      bool Divide(valuetype DecCalc& left, valuetype DecCalc& right) {}

  .method public static void DecAddSub(valuetype DecCalc& left, valuetype DecCalc& right,
      bool subtracts)
  {
    ldarg left  ldarg right  ldarg subtracts
    call bool DecCalcPlug::Add(valuetype DecCalc&, valuetype DecCalc&, bool)  brtrue Done
    ldarg left  ldarg right  ldarg subtracts
    call void DecCalc::DecAddSub(valuetype DecCalc&, valuetype DecCalc&, bool)
  Done:
    ret
  }

  .method public static void VarDecMul(valuetype DecCalc& left, valuetype DecCalc& right)
  {
    ldarg left  ldarg right
    call bool DecCalcPlug::Multiply(valuetype DecCalc&, valuetype DecCalc&)  brtrue Done
    ldarg left  ldarg right  call void DecCalc::VarDecMul(valuetype DecCalc&, valuetype DecCalc&)
  Done:
    ret
  }

  .method public static void VarDecDiv(valuetype DecCalc& left, valuetype DecCalc& right)
  {
    ldarg left  ldarg right
    call bool DecCalcPlug::Divide(valuetype DecCalc&, valuetype DecCalc&)  brtrue Done
    ldarg left  ldarg right  call void DecCalc::VarDecDiv(valuetype DecCalc&, valuetype DecCalc&)
  Done:
    ret
  }
}
