// Values are handled as their bits, zero-extended.

.typedef System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [Kiln]Kiln.Runtime.EnumFormat as EnumFormat
.typedef [Kiln]Kiln.Runtime.Intrinsics as Intrinsics
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord

.class public abstract System.Enum extends System.ValueType
    implements System.IComparable, System.IFormattable
{
  .method family specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void System.ValueType::.ctor()
    ret
  }

  .method public virtual instance string ToString()
  {
    ldarg.0  call valuetype TypeRecord* TypeRecord::Of(object)
    ldarg.0  call uint64 System.Boxing::Bits(object)
    ldc.i4.0  call string EnumFormat::Names(valuetype TypeRecord*, uint64, bool)
    ret
  }

  .method public final newslot virtual instance string ToString(string format,
      class System.IFormatProvider provider)
  {
    ldarg.0  ldarg format  call instance string System.Enum::ToString(string)
    ret
  }

  .method public instance string ToString(string format)
  {
    ldarg.0  call valuetype TypeRecord* TypeRecord::Of(object)
    ldarg.0  call uint64 System.Boxing::Bits(object)
    ldarg format  call valuetype System.ReadOnlySpan`1<char> System.MemoryExtensions::AsSpan(string)
    call string EnumFormat::Format(valuetype TypeRecord*, uint64,
        valuetype System.ReadOnlySpan`1<char>)
    ret
  }

  .method public virtual instance bool Equals(object obj)
  {
    ldarg obj  brfalse No
    ldarg obj  call valuetype TypeRecord* TypeRecord::Of(object)
    ldarg.0  call valuetype TypeRecord* TypeRecord::Of(object)
    bne.un No
    ldarg obj  call uint64 System.Boxing::Bits(object)
    ldarg.0  call uint64 System.Boxing::Bits(object)
    ceq  ret
  No:
    ldc.i4.0  ret
  }

  .method public virtual instance int32 GetHashCode()
  {
    .locals init (int64 number)
    ldarg.0  call valuetype TypeRecord* TypeRecord::Of(object)
    ldfld uint8 TypeRecord::ElementType
    ldc.i4.3 /* Char */  bne.un NotChar
    ldarg.0  call uint8& Intrinsics::RawData(object)
    call !!1& Unsafe::As<uint8, char>(!!0&)
    call instance int32 System.Char::GetHashCode()
    ret
  NotChar:
    ldarg.0  call valuetype TypeRecord* TypeRecord::Of(object)
    ldfld uint32 TypeRecord::ValueBytes
    ldc.i4.8  beq Otherwise
    ldarg.0  call int64 System.Boxing::Value(object)
    conv.i4  ret
  Otherwise:
    ldarg.0  call int64 System.Boxing::Value(object)
    stloc number
    ldloca number  call instance int32 System.Int64::GetHashCode()
    ret
  }

  .method public final newslot virtual instance int32 CompareTo(object target)
  {
    .locals init (int64 other, uint64 unsignedNumber, int64 number, float64 real)
    ldarg target  brtrue HasTarget
    ldc.i4.1  ret
  HasTarget:
    ldarg target  call valuetype TypeRecord* TypeRecord::Of(object)
    ldarg.0  call valuetype TypeRecord* TypeRecord::Of(object)
    call void System.Enum::RequireSame(valuetype TypeRecord*, valuetype TypeRecord*)
    ldarg.0  call valuetype TypeRecord* TypeRecord::Of(object)
    call instance bool TypeRecord::get_IsFloat()
    brfalse Integer
    ldarg.0  call float64 System.Enum::FloatOf(object)
    stloc real
    ldloca real  ldarg target  call float64 System.Enum::FloatOf(object)
    call instance int32 System.Double::CompareTo(float64)
    ret
  Integer:
    ldarg target  call int64 System.Boxing::Value(object)
    stloc other
    ldarg.0  call valuetype TypeRecord* TypeRecord::Of(object)
    ldfld uint32 TypeRecord::ValueBytes
    ldc.i4.4  bge.un Otherwise
    ldarg.0  call int64 System.Boxing::Value(object)
    ldloc other  sub  conv.i4  ret
  Otherwise:
    ldarg.0  call valuetype TypeRecord* TypeRecord::Of(object)
    call instance bool TypeRecord::get_IsSigned()
    brtrue IsSigned
    ldarg.0  call int64 System.Boxing::Value(object)
    stloc unsignedNumber
    ldloca unsignedNumber  ldloc other  call instance int32 System.UInt64::CompareTo(uint64)
    ret
  IsSigned:
    ldarg.0  call int64 System.Boxing::Value(object)
    stloc number
    ldloca number  ldloc other  call instance int32 System.Int64::CompareTo(int64)
    ret
  }

  .method public instance bool HasFlag(class System.Enum flag)
  {
    ldarg flag  ldstr "flag"  call void System.Require::NotNull(object, string)
    ldarg flag  call valuetype TypeRecord* TypeRecord::Of(object)
    ldarg.0  call valuetype TypeRecord* TypeRecord::Of(object)
    beq Valid
    ldc.i4.5  newarr string  dup  ldc.i4.0  ldstr "The argument type, '"  stelem.ref
    dup  ldc.i4.1  ldarg flag  call valuetype TypeRecord* TypeRecord::Of(object)
    call instance string TypeRecord::get_Name()
    stelem.ref
    dup  ldc.i4.2  ldstr "', is not the same as the enum type '"
    stelem.ref
    dup  ldc.i4.3  ldarg.0  call valuetype TypeRecord* TypeRecord::Of(object)
    call instance string TypeRecord::get_Name()
    stelem.ref
    dup  ldc.i4.4  ldstr "'."  stelem.ref
    call string System.String::Concat(string[])
    newobj instance void System.ArgumentException::.ctor(string)
    throw
  Valid:
    ldarg flag  call uint64 System.Boxing::Bits(object)
    ldarg.0  call uint64 System.Boxing::Bits(object)
    not  and  ldc.i4.0  conv.i8  ceq  ret
  }

  .method public static string GetName<valuetype TEnum>(!!TEnum 'value')
  {
    .locals init (valuetype System.EnumNames names)
    call valuetype System.EnumNames System.Enum::NamesOf<!!TEnum>()
    stloc names
    ldloca names  ldarg 'value'  box !!TEnum  call uint64 System.Boxing::Bits(object)
    call instance string System.EnumNames::Find(uint64)
    ret
  }

  .method public static string GetName(class System.Type enumType, object 'value')
  {
    .locals init (valuetype System.EnumNames names)
    ldarg enumType  ldstr "enumType"  call void System.Require::NotNull(object, string)
    ldarg 'value'  call void System.Enum::RequireIntegral(object)
    ldarg enumType  call valuetype System.EnumNames System.Enum::NamesOf(class System.Type)
    stloc names
    ldloca names  ldarg enumType  ldarg 'value'
    call object System.Enum::ToObject(class System.Type, object)
    call uint64 System.Boxing::Bits(object)
    call instance string System.EnumNames::Find(uint64)
    ret
  }

  .method public static bool IsDefined<valuetype TEnum>(!!TEnum 'value')
  {
    ldarg 'value'  call string System.Enum::GetName<!!TEnum>(!!0)
    ldnull  cgt.un  ret
  }

  .method public static bool IsDefined(class System.Type enumType, object 'value')
  {
    .locals init (string name)
    ldarg enumType  ldstr "enumType"  call void System.Require::NotNull(object, string)
    ldarg 'value'  ldstr "value"  call void System.Require::NotNull(object, string)
    ldarg 'value'  isinst string  stloc name
    ldloc name  brtrue HasName
    ldarg enumType  call valuetype TypeRecord* System.Enum::RequireEnum(class System.Type)
    ldarg 'value'  call void System.Enum::RequireValueOf(valuetype TypeRecord*, object)
    ldarg enumType  ldarg 'value'  call string System.Enum::GetName(class System.Type, object)
    ldnull  cgt.un  ret
  HasName:
    ldarg enumType  call string[] System.Enum::GetNames(class System.Type)
    ldloc name  call int32 System.Array::IndexOf<string>(!!0[], !!0)
    ldc.i4.0  clt  ldc.i4.0  ceq  ret
  }

  .method public static string[] GetNames<valuetype TEnum>()
  {
    .locals init (valuetype System.EnumNames names, valuetype System.ReadOnlySpan`1<string> span)
    call valuetype System.EnumNames System.Enum::NamesOf<!!TEnum>()
    stloc names
    ldloca names  call instance valuetype System.ReadOnlySpan`1<string> System.EnumNames::get_All()
    stloc span
    ldloca span  call instance !0[] valuetype System.ReadOnlySpan`1<string>::ToArray()
    ret
  }

  .method public static string[] GetNames(class System.Type enumType)
  {
    .locals init (valuetype System.EnumNames names, valuetype System.ReadOnlySpan`1<string> span)
    ldarg enumType  call valuetype System.EnumNames System.Enum::NamesOf(class System.Type)
    stloc names
    ldloca names  call instance valuetype System.ReadOnlySpan`1<string> System.EnumNames::get_All()
    stloc span
    ldloca span  call instance !0[] valuetype System.ReadOnlySpan`1<string>::ToArray()
    ret
  }

  .method public static !!TEnum[] GetValues<valuetype TEnum>()
  {
    .locals init (valuetype System.EnumNames names, !!TEnum[] values, int32 i)
    call valuetype System.EnumNames System.Enum::NamesOf<!!TEnum>()
    stloc names
    ldloca names  call instance int32 System.EnumNames::get_Count()
    newarr !!TEnum  stloc values
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldloc values  ldloc i  ldloca names  call instance uint64* System.EnumNames::get_Values()
    ldloc i  conv.i  ldc.i4.8  mul  add  ldobj !!TEnum  stelem !!TEnum
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc values  ldlen  conv.i4  blt Loop
    ldloc values  ret
  }

  .method public static !!TEnum Parse<valuetype TEnum>(string 'value')
  {
    ldarg 'value'  ldc.i4.0  call !!0 System.Enum::Parse<!!TEnum>(string, bool)
    ret
  }

  .method public static !!TEnum Parse<valuetype TEnum>(string 'value', bool ignoreCase)
  {
    .locals init (uint64 bits, valuetype System.EnumNames names)
    call valuetype System.EnumNames System.Enum::NamesOf<!!TEnum>()
    stloc names
    ldloca names  ldarg 'value'  ldarg ignoreCase
    call instance uint64 System.EnumNames::Parse(string, bool)
    stloc bits
    ldloca bits  call !!1& Unsafe::As<uint64, !!TEnum>(!!0&)
    ldobj !!TEnum  ret
  }

  .method public static object Parse(class System.Type enumType, string 'value')
  {
    ldarg enumType  ldarg 'value'  ldc.i4.0
    call object System.Enum::Parse(class System.Type, string, bool)
    ret
  }

  .method public static object Parse(class System.Type enumType, string 'value', bool ignoreCase)
  {
    .locals init (valuetype System.EnumNames names)
    ldarg 'value'  ldstr "value"  call void System.Require::NotNull(object, string)
    ldarg enumType  ldarg enumType
    call valuetype System.EnumNames System.Enum::NamesOf(class System.Type)
    stloc names
    ldloca names  ldarg 'value'  ldarg ignoreCase
    call instance uint64 System.EnumNames::Parse(string, bool)
    call object System.Enum::ToObject(class System.Type, int64)
    ret
  }

  .method public static bool TryParse<valuetype TEnum>(string 'value', [out] !!TEnum& result)
  {
    ldarg 'value'  ldc.i4.0  ldarg result
    call bool System.Enum::TryParse<!!TEnum>(string, bool, !!0&)
    ret
  }

  .method public static bool TryParse<valuetype TEnum>(string 'value', bool ignoreCase,
      [out] !!TEnum& result)
  {
    .locals init (int32 status, uint64 bits, valuetype System.EnumNames names, !!TEnum zero)
    call valuetype System.EnumNames System.Enum::NamesOf<!!TEnum>()
    stloc names
    ldloca names  ldarg 'value'  dup  brtrue HasValue
    pop
    ldstr ""
  HasValue:
    ldarg ignoreCase  ldloca bits
    call instance int32 System.EnumNames::TryParse(string, bool, uint64&)
    stloc status
    ldarg result  ldloc status  brfalse NoStatus
    ldloca zero  initobj !!TEnum  ldloc zero  br Join
  NoStatus:
    ldloca bits  call !!1& Unsafe::As<uint64, !!TEnum>(!!0&)
    ldobj !!TEnum
  Join:
    stobj !!TEnum
    ldloc status  ldc.i4.0 /* Parsed */  ceq  ret
  }

  .method public static object ToObject(class System.Type enumType, int32 'value')
  {
    ldarg enumType  ldarg 'value'  conv.i8
    call object System.Enum::ToObject(class System.Type, int64)
    ret
  }

  .method public static object ToObject(class System.Type enumType, int64 'value')
  {
    call void Intrinsics::BoxesByType()
    ldarg enumType  call valuetype TypeRecord* System.Enum::RequireEnum(class System.Type)
    ldarga 'value'  call !!1& Unsafe::As<int64, uint8>(!!0&)
    call object System.Boxing::Load(valuetype TypeRecord*, uint8&)
    ret
  }

  .method public static object ToObject(class System.Type enumType, object 'value')
  {
    ldarg 'value'  isinst bool  brtrue Valid
    ldarg 'value'  call void System.Enum::RequireIntegral(object)
  Valid:
    ldarg enumType  ldarg 'value'  call int64 System.Boxing::Value(object)
    call object System.Enum::ToObject(class System.Type, int64)
    ret
  }

  .method private static void RequireSame(valuetype TypeRecord* given, valuetype TypeRecord* wanted)
  {
    ldarg given  ldarg wanted  beq Valid
    ldc.i4.5  newarr string  dup  ldc.i4.0
    ldstr "Object must be the same type as the enum. The type passed in was '"
    stelem.ref
    dup  ldc.i4.1  ldarg given  call instance string TypeRecord::get_Name()
    stelem.ref
    dup  ldc.i4.2  ldstr "'; the enum type was '"  stelem.ref
    dup  ldc.i4.3  ldarg wanted  call instance string TypeRecord::get_Name()
    stelem.ref
    dup  ldc.i4.4  ldstr "'."  stelem.ref
    call string System.String::Concat(string[])
    newobj instance void System.ArgumentException::.ctor(string)
    throw
  Valid:
    ret
  }

  // The value must be of the enum or of exactly its underlying type.
  .method private static void RequireValueOf(valuetype TypeRecord* shape, object 'value')
  {
    .locals init (valuetype TypeRecord* given)
    ldarg 'value'  call valuetype TypeRecord* TypeRecord::Of(object)
    stloc given
    ldloc given  call instance bool TypeRecord::get_IsEnum()
    brfalse NotEnum
    ldloc given  ldarg shape
    call void System.Enum::RequireSame(valuetype TypeRecord*, valuetype TypeRecord*)
    ret
  NotEnum:
    ldloc given  call bool System.Enum::IsIntegral(valuetype TypeRecord*)
    brtrue Integral
    call void EnumFormat::ThrowUnknownType()
  Integral:
    ldloc given  ldfld uint8 TypeRecord::ElementType
    ldarg shape  ldfld uint8 TypeRecord::ElementType
    beq Valid
    ldstr "Enum underlying type and the object must be same type or object must be a String. Type "
        + "passed in was '{0}'; the enum underlying type was 'System.{1}'."
    ldloc given  call instance string TypeRecord::get_Name()
    ldarg shape  call string System.Enum::UnderlyingName(valuetype TypeRecord*)
    call string System.String::Format(string, object, object)
    newobj instance void System.ArgumentException::.ctor(string)
    throw
  Valid:
    ret
  }

  .method private static string UnderlyingName(valuetype TypeRecord* shape)
  {
    ldstr "Boolean Char SByte Byte Int16 UInt16 Int32 UInt32 Int64 UInt64 Single Double IntPtr "
        + "UIntPtr"
    ldc.i4 32 /* ' ' */  ldc.i4.0 /* None */
    call instance string[] System.String::Split(char, valuetype System.StringSplitOptions)
    ldarg shape  ldfld uint8 TypeRecord::ElementType
    dup  ldc.i4 24 /* IntPtr */  blt Listed
    ldc.i4 10 /* the codes between Double and IntPtr */  sub
  Listed:
    ldc.i4.2 /* Boolean */  sub  ldelem.ref  ret
  }

  .method private static bool IsIntegral(valuetype TypeRecord* shape)
  {
    ldarg shape  ldfld uint8 TypeRecord::ElementType
    ldc.i4.3 /* Char */  ceq
    ldarg shape  call bool System.Boxing::IsInteger(valuetype TypeRecord*)
    or  ret
  }

  .method private static void RequireIntegral(object 'value')
  {
    ldarg 'value'  ldstr "value"  call void System.Require::NotNull(object, string)
    ldarg 'value'  call valuetype TypeRecord* TypeRecord::Of(object)
    call bool System.Enum::IsIntegral(valuetype TypeRecord*)
    brtrue Valid
    ldstr "The value passed in must be an enum base or an underlying type for an enum, such as an "
        + "Int32."
    ldstr "value"  newobj instance void System.ArgumentException::.ctor(string, string)
    throw
  Valid:
    ret
  }

  .method private static float64 FloatOf(object boxed)
  {
    ldarg boxed  call uint8& Intrinsics::RawData(object)
    ldarg boxed  call valuetype TypeRecord* TypeRecord::Of(object)
    ldfld uint32 TypeRecord::ValueBytes
    ldc.i4.8  beq Wide
    ldind.r4  conv.r8  ret
  Wide:
    ldind.r8  ret
  }

  .method private static valuetype System.EnumNames NamesOf<TEnum>()
  {
    call valuetype TypeRecord* TypeRecord::Of<!!TEnum>()
    newobj instance void System.EnumNames::.ctor(valuetype TypeRecord*)
    ret
  }

  .method private static valuetype System.EnumNames NamesOf(class System.Type enumType)
  {
    ldarg enumType  call valuetype TypeRecord* System.Enum::RequireEnum(class System.Type)
    newobj instance void System.EnumNames::.ctor(valuetype TypeRecord*)
    ret
  }

  .method private static valuetype TypeRecord* RequireEnum(class System.Type enumType)
  {
    ldarg enumType  ldstr "enumType"  call void System.Require::NotNull(object, string)
    ldarg enumType  callvirt instance bool System.Type::get_IsEnum()
    brtrue Valid
    ldstr "Type provided must be an Enum."
    ldstr "enumType"  newobj instance void System.ArgumentException::.ctor(string, string)
    throw
  Valid:
    ldarg enumType  callvirt instance valuetype TypeRecord* System.Type::get_Record()
    ret
  }
}
