// An enum's values and names, as the compiler lists them.

.typedef Kiln.Runtime.EnumDescription as EnumDescription
.typedef Kiln.Runtime.Intrinsics as Intrinsics
.typedef Kiln.Runtime.TypeRecord as TypeRecord
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.ValueType as ValueType

// What Intrinsics::DescribeEnum gives. `count` rising values follow it, and then their names.
.class private sequential sealed Kiln.Runtime.EnumDescription extends ValueType
{
  .field public int32 count
  .field public int32 isFlags

  .method public static uint64 Value(valuetype EnumDescription* description, int32 index)
  {
    ldarg description  sizeof EnumDescription  add  ldarg index  conv.i  ldc.i4.8  mul  add
    ldind.i8  ret
  }

  .method public static string Name(valuetype EnumDescription* description, int32 index)
  {
    ldarg description  sizeof EnumDescription  add  ldarg description
    ldfld int32 EnumDescription::count  conv.i  ldc.i4.8  mul  add  ldarg index  conv.i
    sizeof string  mul  add  call !!0 Unsafe::Read<string>(void*)  ret
  }

  // For an enum of floats, the id of that type follows the names.
  .method public static valuetype TypeRecord* FloatType(valuetype EnumDescription* description)
  {
    ldarg description  sizeof EnumDescription  add
    ldarg description  ldfld int32 EnumDescription::count  ldc.i4.8  sizeof string  add  mul  add
    ldind.i4  call native int Intrinsics::TypeById(int32)  ret
  }

  // Null if the value has no name.
  .method public static string FindName(valuetype EnumDescription* description, uint64 bits)
  {
    .locals init (int32 low, int32 high, int32 middle)
    ldc.i4.0  stloc low
    ldarg description  ldfld int32 EnumDescription::count  stloc high  br Test
  Loop:
    ldloc low  ldloc high  add  ldc.i4.1  shr  stloc middle
    ldarg description  ldloc middle
    call uint64 EnumDescription::Value(valuetype EnumDescription*, int32)  ldarg bits
    bge.un Lower
    ldloc middle  ldc.i4.1  add  stloc low  br Test
  Lower:
    ldloc middle  stloc high
  Test:
    ldloc low  ldloc high  blt Loop
    ldloc low  ldarg description  ldfld int32 EnumDescription::count  beq Missing
    ldarg description  ldloc low
    call uint64 EnumDescription::Value(valuetype EnumDescription*, int32)  ldarg bits
    beq Found
  Missing:
    ldnull  ret
  Found:
    ldarg description  ldloc low
    call string EnumDescription::Name(valuetype EnumDescription*, int32)  ret
  }

  // Takes the largest values first. Null if some bits have no name.
  .method public static string JoinFlags(valuetype EnumDescription* description, uint64 bits)
  {
    .locals init (string text, int32 i, uint64 flag, string name)
    ldarg bits  brtrue NotZero
    ldarg description  ldarg bits
    call string EnumDescription::FindName(valuetype EnumDescription*, uint64)
    ret
  NotZero:
    ldnull  stloc text
    ldarg description  ldfld int32 EnumDescription::count  ldc.i4.1  sub  stloc i  br Test
  Loop:
    ldarg description  ldloc i
    call uint64 EnumDescription::Value(valuetype EnumDescription*, int32)  stloc flag
    ldloc flag  brfalse Next
    ldarg bits  ldloc flag  and  ldloc flag  bne.un Next
    ldarg bits  ldloc flag  sub  starg bits
    ldarg description  ldloc i
    call string EnumDescription::Name(valuetype EnumDescription*, int32)  stloc name
    ldloc text  brfalse First
    ldloc name  ldstr ", "  ldloc text  call string string::Concat(string, string, string)
    br Join
  First:
    ldloc name
  Join:
    stloc text
  Next:
    ldloc i  ldc.i4.1  sub  stloc i
  Test:
    ldloc i  ldc.i4.0  bge Loop
    ldarg bits  brfalse AllNamed
    ldnull  ret
  AllNamed:
    ldloc text  ret
  }
}
