// The conversions behind Convert's overloads, for any integer type T.

.typedef System.Globalization.NumberStyles as NumberStyles
.typedef System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord

.class public abstract sealed System.Convert
{
  .method private static !!T FromSigned<T>(int64 number)
  {
    ldarg number  ldc.i4.0  conv.i8  blt Negative
    ldarg number  call !!0 System.Convert::FromUnsigned<!!T>(uint64)
    ret
  Negative:
    call bool class System.Number`1<!!T>::get_IsSigned()
    brfalse Invalid
    ldarg number  ldc.i4.8  sizeof !!T  mul  ldc.i4.1  sub  ldc.i4 63  and  shr  ldc.i4.m1
    conv.i8  beq Valid
  Invalid:
    call int32 class System.Number`1<!!T>::get_Kind()
    call void System.NumberText::ThrowOverflow(int32)
  Valid:
    ldarga number  call !!1& Unsafe::As<int64, !!T>(!!0&)
    ldobj !!T  ret
  }

  .method private static !!T FromUnsigned<T>(uint64 number)
  {
    ldarg number  ldc.i4.8  sizeof !!T  mul  ldc.i4.1  sub  ldc.i4 63  and  shr.un
    call bool class System.Number`1<!!T>::get_IsSigned()
    ldc.i4.0  ceq  conv.u8  ble.un Valid
    call int32 class System.Number`1<!!T>::get_Kind()
    call void System.NumberText::ThrowOverflow(int32)
  Valid:
    ldarga number  call !!1& Unsafe::As<uint64, !!T>(!!0&)
    ldobj !!T  ret
  }

  .method private static !!T FromFloat<T>(float64 number)
  {
    ldarg number  call float64 System.Math::Round(float64)
    starg number
    // The small types are reached by way of Int32, whose overflow comes first.
    sizeof !!T  ldc.i4.4  bge NotSmall
    ldarg number  call !!0 System.Convert::FromFloat<int32>(float64)
    conv.i8  call !!0 System.Convert::FromSigned<!!T>(int64)
    ret
  NotSmall:
    sizeof !!T  ldc.i4.8  bge Valid
    ldarg number  call float64 System.Math::Abs(float64)
    ldc.r8 1.0e18  blt Valid
    call int32 class System.Number`1<!!T>::get_Kind()
    call void System.NumberText::ThrowOverflow(int32)
  Valid:
    sizeof !!T  ldc.i4.8  blt Otherwise
    call bool class System.Number`1<!!T>::get_IsSigned()
    brtrue Otherwise
    ldarg number  conv.ovf.u8  call !!0 System.Convert::FromUnsigned<!!T>(uint64)
    ret
  Otherwise:
    ldarg number  conv.ovf.i8  call !!0 System.Convert::FromSigned<!!T>(int64)
    ret
  }

  .method private static !!T FromText<T>(string text)
  {
    .locals init (!!T result)
    ldarg text  brfalse NoText
    ldarg text  call valuetype NumberStyles class System.Number`1<!!T>::get_DefaultStyle()
    call !0 class System.Number`1<!!T>::Parse(string, valuetype NumberStyles)
    ret
  NoText:
    ldloca result  initobj !!T  ldloc result  ret
  }

  .method private static !!T FromObject<T>(object boxed)
  {
    .locals init (float64 wide, float32 single, valuetype TypeRecord* shape)
    ldarg boxed  brfalse NoBoxed
    ldarg boxed  isinst string  brfalse NotString
  NoBoxed:
    ldarg boxed  castclass string  call !!0 System.Convert::FromText<!!T>(string)
    ret
  NotString:
    ldarg boxed  isinst float64  brfalse NotFloat64
    ldarg boxed  unbox.any float64  stloc wide
    ldloc wide  call !!0 System.Convert::FromFloat<!!T>(float64)
    ret
  NotFloat64:
    ldarg boxed  isinst float32  brfalse NotFloat32
    ldarg boxed  unbox.any float32  stloc single
    ldloc single  conv.r8  call !!0 System.Convert::FromFloat<!!T>(float64)
    ret
  NotFloat32:
    ldarg boxed  call valuetype TypeRecord* TypeRecord::Of(object)
    stloc shape
    ldloc shape  call bool System.Boxing::IsInteger(valuetype TypeRecord*)
    brtrue Valid
    ldarg boxed  isinst bool  brtrue Valid
    ldarg boxed  isinst char  brtrue Valid
    ldstr "Unable to cast object of type '"
    ldloc shape  call instance string TypeRecord::get_Name()
    ldstr "' to type 'System.IConvertible'."
    call string System.String::Concat(string, string, string)
    newobj instance void System.InvalidCastException::.ctor(string)
    throw
  Valid:
    ldloc shape  call instance bool TypeRecord::get_IsSigned()
    brtrue IsSigned
    ldarg boxed  call uint64 System.Boxing::Bits(object)
    call !!0 System.Convert::FromUnsigned<!!T>(uint64)
    ret
  IsSigned:
    ldarg boxed  call int64 System.Boxing::Value(object)
    call !!0 System.Convert::FromSigned<!!T>(int64)
    ret
  }

  // In the other bases the digits are the number's bits, so they may reach its sign.
  .method private static !!T FromDigits<T>(string text, int32 radix)
  {
    .locals init (int32 start, uint64 bits, int32 i, int32 digit)
    ldarg radix  call void System.Convert::RequireBase(int32)
    ldarg text  brfalse NoText
    ldarg text  callvirt instance int32 System.String::get_Length()
    brtrue NotEmpty
    // .NET gives this sentence as the parameter's name.
    ldstr "Index was out of range. Must be non-negative and less than the size of the collection."
    call void System.Require::ThrowOutOfRange(string)
  NotEmpty:
    ldarg radix  ldc.i4 10  bne.un Otherwise
  NoText:
    ldarg text  call !!0 System.Convert::FromText<!!T>(string)
    ret
  Otherwise:
    ldarg text  ldc.i4 45 /* '-' */  callvirt instance bool System.String::StartsWith(char)
    brfalse Valid
    ldstr "String cannot contain a minus sign if the base is not 10."
    newobj instance void System.ArgumentException::.ctor(string)
    throw
  Valid:
    ldarg text  ldc.i4 43 /* '+' */  callvirt instance bool System.String::StartsWith(char)
    ldc.i4.0  cgt.un  stloc start
    ldarg radix  ldc.i4 16  bne.un Next
    ldarg text  ldloc start  callvirt instance string System.String::Substring(int32)
    ldstr "0x"  ldc.i4.5 /* OrdinalIgnoreCase */
    callvirt instance bool System.String::StartsWith(string, valuetype System.StringComparison)
    brfalse Next
    ldloc start  ldc.i4.2  add  stloc start
  Next:
    ldc.i4.0  conv.i8  stloc bits
    ldloc start  stloc i
    br Test
  Loop:
    ldloc i  ldarg text  callvirt instance int32 System.String::get_Length()
    blt BelowLength
    ldc.i4.m1  br Join
  BelowLength:
    ldstr "0123456789abcdef"  ldarg text  ldloc i
    callvirt instance char System.String::get_Chars(int32)
    call char System.Char::ToLower(char)
    call instance int32 System.String::IndexOf(char)
  Join:
    stloc digit
    ldloc digit  ldarg radix  blt.un Valid2
    ldloc i  ldloc start  beq Invalid
    ldstr "Additional non-parsable characters are at the end of the string."
    br Join2
  Invalid:
    ldstr "Could not find any recognizable digits."
  Join2:
    newobj instance void System.FormatException::.ctor(string)
    throw
  Valid2:
    ldloc bits  ldc.i4.m1  conv.i8  ldc.i4 64  ldc.i4.8  sizeof !!T  mul  sub  ldc.i4 63
    and  shr.un  ldarg radix  conv.u8  div.un  ble.un Valid3
    sizeof !!T  ldc.i4.4  blt Invalid2
    sizeof !!T  br Join3
  Invalid2:
    call int32 class System.Number`1<!!T>::get_Kind()
  Join3:
    call void System.NumberText::ThrowOverflow(int32)
  Valid3:
    ldloc bits  ldarg radix  conv.u8  mul  ldloc digit  conv.u8  add  stloc bits
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg text  callvirt instance int32 System.String::get_Length()
    blt Loop
    ldloc i  ldloc start  beq Loop
    ldloca bits  call !!1& Unsafe::As<uint64, !!T>(!!0&)
    ldobj !!T  ret
  }

  .method private static void RequireBase(int32 radix)
  {
    ldarg radix  ldc.i4.2  beq Valid
    ldarg radix  ldc.i4.8  beq Valid
    ldarg radix  ldc.i4 10  beq Valid
    ldarg radix  ldc.i4 16  beq Valid
    ldstr "Invalid Base."  newobj instance void System.ArgumentException::.ctor(string)
    throw
  Valid:
    ret
  }
}
