// Listing and parsing an enum's names, by the table of Intrinsics::DescribeEnum.

.typedef System.Globalization.NumberStyles as NumberStyles
.typedef System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef System.Runtime.InteropServices.InAttribute as InAttribute
.typedef [Kiln]Kiln.Runtime.EnumDescription as EnumDescription
.typedef [Kiln]Kiln.Runtime.EnumFormat as EnumFormat
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord

.class private sequential sealed System.EnumNames extends System.ValueType
{
  .field private initonly valuetype TypeRecord* _shape
  .field private initonly valuetype EnumDescription* _table

  .method public specialname rtspecialname instance void .ctor(valuetype TypeRecord* shape)
  {
    ldarg.0  ldarg shape  stfld valuetype TypeRecord* System.EnumNames::_shape
    ldarg.0  ldarg shape
    call valuetype EnumDescription* EnumFormat::Describe(valuetype TypeRecord*)
    stfld valuetype EnumDescription* System.EnumNames::_table
    ret
  }

  .method public instance int32 get_Count()
  {
    ldarg.0  ldfld valuetype EnumDescription* System.EnumNames::_table
    ldfld int32 EnumDescription::count  ret
  }

  .method public instance uint64* get_Values()
  {
    ldarg.0  ldfld valuetype EnumDescription* System.EnumNames::_table
    sizeof EnumDescription  add  ret
  }

  .method public instance valuetype System.ReadOnlySpan`1<string> get_All()
  {
    ldarg.0  call instance uint64* System.EnumNames::get_Values()
    ldarg.0  call instance int32 System.EnumNames::get_Count()
    conv.i  ldc.i4.8  mul  add  call !!0& Unsafe::AsRef<string>(void*)
    ldarg.0  call instance int32 System.EnumNames::get_Count()
    newobj instance void valuetype System.ReadOnlySpan`1<string>::.ctor(!0&, int32)
    ret
  }

  // Null if the value has no name.
  .method public instance string Find(uint64 bits)
  {
    ldarg.0  ldfld valuetype EnumDescription* System.EnumNames::_table
    ldarg bits  call string EnumDescription::FindName(valuetype EnumDescription*, uint64)
    ret
  }

  .method public instance uint64 Parse(string text, bool ignoreCase)
  {
    .locals init (uint64 bits)
    ldarg text  ldstr "value"  call void System.Require::NotNull(object, string)
    ldarg text  call bool System.String::IsNullOrWhiteSpace(string)
    brfalse Valid
    ldstr "Must specify valid information for parsing in the string."
    ldstr "value"  newobj instance void System.ArgumentException::.ctor(string, string)
    throw
  Valid:
    ldarg.0  ldarg text  ldarg ignoreCase  ldloca bits
    call instance int32 System.EnumNames::TryParse(string, bool, uint64&)
    dup  ldc.i4.2 /* TooLarge */  bne.un Valid2
    ldarg.0  call instance int32 System.EnumNames::get_Kind()
    call void System.NumberText::ThrowOverflow(int32)
  Valid2:
    ldc.i4.1 /* Malformed */  bne.un Valid3
    ldstr "Requested value '"  ldarg text  callvirt instance string System.String::TrimStart()
    ldstr "' was not found."
    call string System.String::Concat(string, string, string)
    newobj instance void System.ArgumentException::.ctor(string)
    throw
  Valid3:
    ldloc bits  ret
  }

  // As on .NET, an enum of floats takes no number, and one of chars a single digit or sign.
  .method private instance int32 ParseNumber(string text, int64& number)
  {
    ldarg.0  ldfld valuetype TypeRecord* System.EnumNames::_shape
    call instance bool TypeRecord::get_IsFloat()
    brtrue Malformed
    ldarg.0  call instance bool System.EnumNames::get_IsChar()
    brtrue Character
    ldarg text  call valuetype System.ReadOnlySpan`1<char> System.MemoryExtensions::AsSpan(string)
    ldc.i4.7 /* Integer */  ldarg.0  call instance int32 System.EnumNames::get_Kind()
    ldarg number
    call int32 System.NumberText::Parse(valuetype System.ReadOnlySpan`1<char>,
        valuetype NumberStyles, int32, int64&)
    ret
  Character:
    ldarg text  callvirt instance string System.String::TrimStart()
    starg text
    ldarg text  callvirt instance int32 System.String::get_Length()
    ldc.i4.1  bne.un Malformed
    ldstr "0123456789+-"  ldarg text  call instance bool System.String::Contains(string)
    brfalse Malformed
    ldarg number  ldarg text  ldc.i4.0  callvirt instance char System.String::get_Chars(int32)
    conv.u8  stind.i8
    ldc.i4.0 /* Parsed */  ret
  Malformed:
    ldc.i4.1 /* Malformed */  ret
  }

  // A number, or names with commas between them. Gives a status of NumberText.
  .method public instance int32 TryParse(string text, bool ignoreCase, [out] uint64& bits)
  {
    .locals init (int32 status, int64 number, string[] words, int32 i, int32 index)
    ldarg.0  ldarg text  ldloca number
    call instance int32 System.EnumNames::ParseNumber(string, int64&)
    stloc status
    ldarg bits  ldloc number  stind.i8
    ldloc status  ldc.i4.1 /* Malformed */  beq IsMalformed
    ldloc status  ret
  IsMalformed:
    ldarg text  ldc.i4 44 /* ',' */  ldc.i4.2 /* TrimEntries */
    callvirt instance string[] System.String::Split(char, valuetype System.StringSplitOptions)
    stloc words
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldarg.0  ldloc words  ldloc i  ldelem.ref  ldarg ignoreCase  brtrue HasIgnoreCase
    ldc.i4.4 /* Ordinal */  br Join
  HasIgnoreCase:
    ldc.i4.5 /* OrdinalIgnoreCase */
  Join:
    call instance int32 System.EnumNames::IndexOf(string, valuetype System.StringComparison)
    stloc index
    ldloc index  ldc.i4.0  bge NotNegative
    ldc.i4.1 /* Malformed */  ret
  NotNegative:
    ldarg bits  ldarg bits  ldind.i8  ldarg.0  call instance uint64* System.EnumNames::get_Values()
    ldloc index  conv.i  ldc.i4.8  mul  add  ldind.i8  or  stind.i8
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc words  ldlen  conv.i4  blt Loop
    ldc.i4.0 /* Parsed */  ret
  }

  .method private instance int32 IndexOf(string name, valuetype System.StringComparison comparison)
  {
    .locals init (int32 i, valuetype System.ReadOnlySpan`1<string> span)
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldarg.0  call instance valuetype System.ReadOnlySpan`1<string> System.EnumNames::get_All()
    stloc span
    ldloca span  ldloc i
    call instance !0& modreq(InAttribute) valuetype System.ReadOnlySpan`1<string>::get_Item(int32)
    ldind.ref  ldarg name  ldarg comparison
    callvirt instance bool System.String::Equals(string, valuetype System.StringComparison)
    brfalse Otherwise
    ldloc i  ret
  Otherwise:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg.0  call instance int32 System.EnumNames::get_Count()
    blt Loop
    ldc.i4.m1  ret
  }

  .method private instance bool get_IsChar()
  {
    ldarg.0  ldfld valuetype TypeRecord* System.EnumNames::_shape
    ldfld uint8 TypeRecord::ElementType
    ldc.i4.3 /* Char */  ceq  ret
  }

  .method private instance int32 get_Kind()
  {
    ldarg.0  ldfld valuetype TypeRecord* System.EnumNames::_shape
    ldfld uint32 TypeRecord::ValueBytes
    ldarg.0  ldfld valuetype TypeRecord* System.EnumNames::_shape
    call instance bool TypeRecord::get_IsSigned()
    brtrue IsSigned
    ldc.i4.0  br Done
  IsSigned:
    ldc.i4 16 /* Signed */
  Done:
    or  ret
  }
}
