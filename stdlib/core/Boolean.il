.class public sequential sealed beforefieldinit System.Boolean extends System.ValueType
    implements System.IComparable, class System.IComparable`1<bool>, class System.IEquatable`1<bool>
{
  .field public static initonly string TrueString
  .field public static initonly string FalseString
  .field private initonly bool m_value

  .method private static specialname rtspecialname void .cctor()
  {
    ldstr "True"  stsfld string System.Boolean::TrueString
    ldstr "False"  stsfld string System.Boolean::FalseString
    ret
  }

  .method public virtual instance string ToString()
  {
    ldarg.0  ldind.u1  brtrue Done
    ldstr "False"  ret
  Done:
    ldstr "True"  ret
  }

  .method public instance string ToString(class System.IFormatProvider provider)
  {
    ldarg.0  call instance string System.Boolean::ToString()
    ret
  }

  .method public virtual instance int32 GetHashCode()
  {
    ldarg.0  ldind.u1  ldc.i4.0  cgt.un  ret
  }

  .method public virtual instance bool Equals(object obj)
  {
    ldarg obj  isinst bool  brfalse NotBool
    ldarg.0  ldind.u1  ldarg obj  unbox.any bool  ceq  ret
  NotBool:
    ldc.i4.0  ret
  }

  .method public final newslot virtual instance bool Equals(bool obj)
  {
    ldarg.0  ldind.u1  ldarg obj  ceq  ret
  }

  .method public final newslot virtual instance int32 CompareTo(bool 'value')
  {
    ldarg.0  ldind.u1  ldarg 'value'  beq IsValue
    ldarg.0  ldind.u1  brtrue Done
    ldc.i4.m1  ret
  Done:
    ldc.i4.1  ret
  IsValue:
    ldc.i4.0  ret
  }

  .method public final newslot virtual instance int32 CompareTo(object obj)
  {
    ldarg obj  brtrue Otherwise
    ldc.i4.1  ret
  Otherwise:
    ldarg obj  isinst bool  brtrue Valid
    ldstr "Boolean"  call void System.Require::ThrowWrongType(string)
  Valid:
    ldarg.0  ldarg obj  unbox.any bool  call instance int32 System.Boolean::CompareTo(bool)
    ret
  }

  .method public static bool Parse(string 'value')
  {
    .locals init (bool result)
    ldarg 'value'  ldstr "value"  call void System.Require::NotNull(object, string)
    ldarg 'value'  ldloca result  call bool System.Boolean::TryParse(string, bool&)
    brtrue Valid
    ldstr "String '"  ldarg 'value'  ldstr "' was not recognized as a valid Boolean."
    call string System.String::Concat(string, string, string)
    newobj instance void System.FormatException::.ctor(string)
    throw
  Valid:
    ldloc result  ret
  }

  .method public static bool TryParse(string 'value', [out] bool& result)
  {
    .locals init (string word)
    ldarg 'value'  dup  brtrue HasValue
    pop
    ldstr ""
  HasValue:
    ldc.i4.0 /* '\0' */  ldc.i4 32 /* ' ' */
    callvirt instance string System.String::Replace(char, char)
    callvirt instance string System.String::Trim()
    stloc word
    ldarg result  ldloc word  ldstr "True"  ldc.i4.5 /* OrdinalIgnoreCase */
    callvirt instance bool System.String::Equals(string, valuetype System.StringComparison)
    stind.i1
    ldarg result  ldind.u1  brtrue HasResult
    ldloc word  ldstr "False"  ldc.i4.5 /* OrdinalIgnoreCase */
    callvirt instance bool System.String::Equals(string, valuetype System.StringComparison)
    ret
  HasResult:
    ldc.i4.1  ret
  }
}
