// Conversions that check their range. Floating-point numbers round to even, and null is zero.

.typedef System.Globalization.NumberStyles as NumberStyles
.typedef System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord

.class public abstract sealed System.Convert
{
  .method public static uint8 ToByte(char 'value')
  {
    ldarg 'value'  conv.u8  call !!0 System.Convert::FromSigned<uint8>(int64)
    ret
  }

  .method public static uint8 ToByte(int32 'value')
  {
    ldarg 'value'  conv.i8  call !!0 System.Convert::FromSigned<uint8>(int64)
    ret
  }

  .method public static uint8 ToByte(uint32 'value')
  {
    ldarg 'value'  conv.u8  call !!0 System.Convert::FromSigned<uint8>(int64)
    ret
  }

  .method public static uint8 ToByte(int64 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromSigned<uint8>(int64)
    ret
  }

  .method public static uint8 ToByte(uint64 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromUnsigned<uint8>(uint64)
    ret
  }

  .method public static uint8 ToByte(bool 'value')
  {
    ldarg 'value'  ldc.i4.0  cgt.un  conv.i8  call !!0 System.Convert::FromSigned<uint8>(int64)
    ret
  }

  .method public static uint8 ToByte(float64 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromFloat<uint8>(float64)
    ret
  }

  .method public static uint8 ToByte(float32 'value')
  {
    ldarg 'value'  conv.r8  call !!0 System.Convert::FromFloat<uint8>(float64)
    ret
  }

  .method public static uint8 ToByte(string 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromText<uint8>(string)
    ret
  }

  .method public static uint8 ToByte(string 'value', int32 fromBase)
  {
    ldarg 'value'  ldarg fromBase  call !!0 System.Convert::FromDigits<uint8>(string, int32)
    ret
  }

  .method public static uint8 ToByte(object 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromObject<uint8>(object)
    ret
  }

  .method public static int16 ToInt16(char 'value')
  {
    ldarg 'value'  conv.u8  call !!0 System.Convert::FromSigned<int16>(int64)
    ret
  }

  .method public static int16 ToInt16(int32 'value')
  {
    ldarg 'value'  conv.i8  call !!0 System.Convert::FromSigned<int16>(int64)
    ret
  }

  .method public static int16 ToInt16(uint32 'value')
  {
    ldarg 'value'  conv.u8  call !!0 System.Convert::FromSigned<int16>(int64)
    ret
  }

  .method public static int16 ToInt16(int64 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromSigned<int16>(int64)
    ret
  }

  .method public static int16 ToInt16(uint64 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromUnsigned<int16>(uint64)
    ret
  }

  .method public static int16 ToInt16(bool 'value')
  {
    ldarg 'value'  ldc.i4.0  cgt.un  conv.i8  call !!0 System.Convert::FromSigned<int16>(int64)
    ret
  }

  .method public static int16 ToInt16(float64 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromFloat<int16>(float64)
    ret
  }

  .method public static int16 ToInt16(float32 'value')
  {
    ldarg 'value'  conv.r8  call !!0 System.Convert::FromFloat<int16>(float64)
    ret
  }

  .method public static int16 ToInt16(string 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromText<int16>(string)
    ret
  }

  .method public static int16 ToInt16(string 'value', int32 fromBase)
  {
    ldarg 'value'  ldarg fromBase  call !!0 System.Convert::FromDigits<int16>(string, int32)
    ret
  }

  .method public static int16 ToInt16(object 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromObject<int16>(object)
    ret
  }

  .method public static int32 ToInt32(char 'value')
  {
    ldarg 'value'  conv.u8  call !!0 System.Convert::FromSigned<int32>(int64)
    ret
  }

  .method public static int32 ToInt32(int32 'value')
  {
    ldarg 'value'  conv.i8  call !!0 System.Convert::FromSigned<int32>(int64)
    ret
  }

  .method public static int32 ToInt32(uint32 'value')
  {
    ldarg 'value'  conv.u8  call !!0 System.Convert::FromSigned<int32>(int64)
    ret
  }

  .method public static int32 ToInt32(int64 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromSigned<int32>(int64)
    ret
  }

  .method public static int32 ToInt32(uint64 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromUnsigned<int32>(uint64)
    ret
  }

  .method public static int32 ToInt32(bool 'value')
  {
    ldarg 'value'  ldc.i4.0  cgt.un  conv.i8  call !!0 System.Convert::FromSigned<int32>(int64)
    ret
  }

  .method public static int32 ToInt32(float64 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromFloat<int32>(float64)
    ret
  }

  .method public static int32 ToInt32(float32 'value')
  {
    ldarg 'value'  conv.r8  call !!0 System.Convert::FromFloat<int32>(float64)
    ret
  }

  .method public static int32 ToInt32(string 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromText<int32>(string)
    ret
  }

  .method public static int32 ToInt32(string 'value', int32 fromBase)
  {
    ldarg 'value'  ldarg fromBase  call !!0 System.Convert::FromDigits<int32>(string, int32)
    ret
  }

  .method public static int32 ToInt32(object 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromObject<int32>(object)
    ret
  }

  .method public static uint32 ToUInt32(char 'value')
  {
    ldarg 'value'  conv.u8  call !!0 System.Convert::FromSigned<uint32>(int64)
    ret
  }

  .method public static uint32 ToUInt32(int32 'value')
  {
    ldarg 'value'  conv.i8  call !!0 System.Convert::FromSigned<uint32>(int64)
    ret
  }

  .method public static uint32 ToUInt32(uint32 'value')
  {
    ldarg 'value'  conv.u8  call !!0 System.Convert::FromSigned<uint32>(int64)
    ret
  }

  .method public static uint32 ToUInt32(int64 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromSigned<uint32>(int64)
    ret
  }

  .method public static uint32 ToUInt32(uint64 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromUnsigned<uint32>(uint64)
    ret
  }

  .method public static uint32 ToUInt32(bool 'value')
  {
    ldarg 'value'  ldc.i4.0  cgt.un  conv.i8  call !!0 System.Convert::FromSigned<uint32>(int64)
    ret
  }

  .method public static uint32 ToUInt32(float64 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromFloat<uint32>(float64)
    ret
  }

  .method public static uint32 ToUInt32(float32 'value')
  {
    ldarg 'value'  conv.r8  call !!0 System.Convert::FromFloat<uint32>(float64)
    ret
  }

  .method public static uint32 ToUInt32(string 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromText<uint32>(string)
    ret
  }

  .method public static uint32 ToUInt32(string 'value', int32 fromBase)
  {
    ldarg 'value'  ldarg fromBase  call !!0 System.Convert::FromDigits<uint32>(string, int32)
    ret
  }

  .method public static uint32 ToUInt32(object 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromObject<uint32>(object)
    ret
  }

  .method public static int64 ToInt64(char 'value')
  {
    ldarg 'value'  conv.u8  call !!0 System.Convert::FromSigned<int64>(int64)
    ret
  }

  .method public static int64 ToInt64(int32 'value')
  {
    ldarg 'value'  conv.i8  call !!0 System.Convert::FromSigned<int64>(int64)
    ret
  }

  .method public static int64 ToInt64(uint32 'value')
  {
    ldarg 'value'  conv.u8  call !!0 System.Convert::FromSigned<int64>(int64)
    ret
  }

  .method public static int64 ToInt64(int64 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromSigned<int64>(int64)
    ret
  }

  .method public static int64 ToInt64(uint64 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromUnsigned<int64>(uint64)
    ret
  }

  .method public static int64 ToInt64(bool 'value')
  {
    ldarg 'value'  ldc.i4.0  cgt.un  conv.i8  call !!0 System.Convert::FromSigned<int64>(int64)
    ret
  }

  .method public static int64 ToInt64(float64 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromFloat<int64>(float64)
    ret
  }

  .method public static int64 ToInt64(float32 'value')
  {
    ldarg 'value'  conv.r8  call !!0 System.Convert::FromFloat<int64>(float64)
    ret
  }

  .method public static int64 ToInt64(string 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromText<int64>(string)
    ret
  }

  .method public static int64 ToInt64(string 'value', int32 fromBase)
  {
    ldarg 'value'  ldarg fromBase  call !!0 System.Convert::FromDigits<int64>(string, int32)
    ret
  }

  .method public static int64 ToInt64(object 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromObject<int64>(object)
    ret
  }

  .method public static uint64 ToUInt64(char 'value')
  {
    ldarg 'value'  conv.u8  call !!0 System.Convert::FromSigned<uint64>(int64)
    ret
  }

  .method public static uint64 ToUInt64(int32 'value')
  {
    ldarg 'value'  conv.i8  call !!0 System.Convert::FromSigned<uint64>(int64)
    ret
  }

  .method public static uint64 ToUInt64(uint32 'value')
  {
    ldarg 'value'  conv.u8  call !!0 System.Convert::FromSigned<uint64>(int64)
    ret
  }

  .method public static uint64 ToUInt64(int64 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromSigned<uint64>(int64)
    ret
  }

  .method public static uint64 ToUInt64(uint64 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromUnsigned<uint64>(uint64)
    ret
  }

  .method public static uint64 ToUInt64(bool 'value')
  {
    ldarg 'value'  ldc.i4.0  cgt.un  conv.i8  call !!0 System.Convert::FromSigned<uint64>(int64)
    ret
  }

  .method public static uint64 ToUInt64(float64 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromFloat<uint64>(float64)
    ret
  }

  .method public static uint64 ToUInt64(float32 'value')
  {
    ldarg 'value'  conv.r8  call !!0 System.Convert::FromFloat<uint64>(float64)
    ret
  }

  .method public static uint64 ToUInt64(string 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromText<uint64>(string)
    ret
  }

  .method public static uint64 ToUInt64(string 'value', int32 fromBase)
  {
    ldarg 'value'  ldarg fromBase  call !!0 System.Convert::FromDigits<uint64>(string, int32)
    ret
  }

  .method public static uint64 ToUInt64(object 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromObject<uint64>(object)
    ret
  }

  .method public static int32 ToInt32(int8 'value')
  {
    ldarg 'value'  ret
  }

  .method public static int32 ToInt32(uint8 'value')
  {
    ldarg 'value'  ret
  }

  .method public static int32 ToInt32(int16 'value')
  {
    ldarg 'value'  ret
  }

  .method public static int32 ToInt32(uint16 'value')
  {
    ldarg 'value'  ret
  }

  .method public static float64 ToDouble(int32 'value')
  {
    ldarg 'value'  conv.r8  ret
  }

  .method public static float64 ToDouble(uint32 'value')
  {
    ldarg 'value'  conv.r.un  conv.r8  ret
  }

  .method public static float64 ToDouble(int64 'value')
  {
    ldarg 'value'  conv.r8  ret
  }

  .method public static float64 ToDouble(uint64 'value')
  {
    ldarg 'value'  conv.r.un  conv.r8  ret
  }

  .method public static float64 ToDouble(float32 'value')
  {
    ldarg 'value'  conv.r8  ret
  }

  .method public static float64 ToDouble(float64 'value')
  {
    ldarg 'value'  ret
  }

  .method public static float32 ToSingle(int32 'value')
  {
    ldarg 'value'  conv.r4  ret
  }

  .method public static bool ToBoolean(int32 'value')
  {
    ldarg 'value'  ldc.i4.0  cgt.un  ret
  }

  .method public static float32 ToSingle(int64 'value')
  {
    ldarg 'value'  conv.r4  ret
  }

  .method public static bool ToBoolean(int64 'value')
  {
    ldarg 'value'  ldc.i4.0  conv.i8  cgt.un  ret
  }

  .method public static float32 ToSingle(float64 'value')
  {
    ldarg 'value'  conv.r4  ret
  }

  .method public static bool ToBoolean(float64 'value')
  {
    ldarg 'value'  ldc.r8 0.0  ceq  ldc.i4.0  ceq  ret
  }

  .method public static string ToString(bool 'value')
  {
    ldarga 'value'  call instance string System.Boolean::ToString()
    ret
  }

  .method public static string ToString(char 'value')
  {
    ldarga 'value'  call instance string System.Char::ToString()
    ret
  }

  .method public static string ToString(int32 'value')
  {
    ldarga 'value'  call instance string System.Int32::ToString()
    ret
  }

  .method public static string ToString(uint32 'value')
  {
    ldarga 'value'  call instance string System.UInt32::ToString()
    ret
  }

  .method public static string ToString(int64 'value')
  {
    ldarga 'value'  call instance string System.Int64::ToString()
    ret
  }

  .method public static string ToString(uint64 'value')
  {
    ldarga 'value'  call instance string System.UInt64::ToString()
    ret
  }

  .method public static string ToString(float32 'value')
  {
    ldarga 'value'  call instance string System.Single::ToString()
    ret
  }

  .method public static string ToString(float64 'value')
  {
    ldarga 'value'  call instance string System.Double::ToString()
    ret
  }

  .method public static string ToString(object 'value')
  {
    ldarg 'value'  call string System.Values::Text<object>(!!0)
    dup  brtrue HasText
    pop
    ldstr ""
  HasText:
    ret
  }

  .method public static string ToString(uint8 'value', int32 toBase)
  {
    ldarg 'value'  conv.u8  ldarg toBase  call string System.Convert::ToString(int64, int32)
    ret
  }

  .method public static string ToString(int32 'value', int32 toBase)
  {
    ldarg toBase  ldc.i4 10  beq Otherwise
    ldarg 'value'  conv.u8  br Join
  Otherwise:
    ldarg 'value'  conv.i8
  Join:
    ldarg toBase  call string System.Convert::ToString(int64, int32)
    ret
  }

  .method public static string ToString(int64 'value', int32 toBase)
  {
    .locals init (string text, uint64 rest)
    ldarg toBase  call void System.Convert::RequireBase(int32)
    ldarg toBase  ldc.i4 10  bne.un Otherwise
    ldarga 'value'  call instance string System.Int64::ToString()
    ret
  Otherwise:
    ldstr ""  stloc text
    ldarg 'value'  stloc rest
    br Test
  Loop:
    ldstr "0123456789abcdef"  ldloc rest  ldarg toBase  conv.u8  rem.un  conv.i4  ldc.i4.1
    call instance string System.String::Substring(int32, int32)
    ldloc text  call string System.String::Concat(string, string)
    stloc text
    ldloc rest  ldarg toBase  conv.u8  div.un  stloc rest
  Test:
    ldloc rest  brtrue Loop
    ldloc text  callvirt instance int32 System.String::get_Length()
    brfalse Loop
    ldloc text  ret
  }

  .method public static string ToHexString(uint8[] inArray)
  {
    ldarg inArray  ldstr "inArray"  call void System.Require::NotNull(object, string)
    ldarg inArray  call string System.BitConverter::ToString(uint8[])
    ldstr "-"  ldstr ""  callvirt instance string System.String::Replace(string, string)
    ret
  }

  .method public static bool ToBoolean(string 'value')
  {
    ldarg 'value'  brfalse NoValue
    ldarg 'value'  call bool System.Boolean::Parse(string)
    ret
  NoValue:
    ldc.i4.0  ret
  }

  .method public static float64 ToDouble(string 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromText<float64>(string)
    ret
  }

  .method public static float32 ToSingle(string 'value')
  {
    ldarg 'value'  call !!0 System.Convert::FromText<float32>(string)
    ret
  }

  .method public static char ToChar(uint8 'value')
  {
    ldarg 'value'  ret
  }

  .method public static char ToChar(int32 'value')
  {
    ldarg 'value'  ldc.i4 0xFFFF  ble.un Valid
    ldstr "Value was either too large or too small for a character."
    newobj instance void System.OverflowException::.ctor(string)
    throw
  Valid:
    ldarg 'value'  conv.u2  ret
  }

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
    .locals init (float64 wide, float32 single, valuetype TypeRecord* shape, bool held, bool held2)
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
    ldc.i4.0  ceq  stloc held
    ldloc held  brfalse NoHeld
    ldarg boxed  isinst bool  brtrue IsBool
    ldarg boxed  isinst char  brfalse NotChar
  IsBool:
    ldc.i4.1  stloc held2
    br Join
  NotChar:
    ldc.i4.0  stloc held2
  Join:
    ldloc held2  ldc.i4.0  ceq  stloc held
  NoHeld:
    ldloc held  brfalse NoHeld2
    ldstr "Unable to cast object of type '"
    ldloc shape  call instance string TypeRecord::get_Name()
    ldstr "' to type 'System.IConvertible'."
    call string System.String::Concat(string, string, string)
    newobj instance void System.InvalidCastException::.ctor(string)
    throw
  NoHeld2:
    ldloc shape  call bool System.Boxing::IsSigned(valuetype TypeRecord*)
    brtrue IsSigned
    ldarg boxed  call uint64 System.Boxing::Bits(object)
    call !!0 System.Convert::FromUnsigned<!!T>(uint64)
    ret
  IsSigned:
    ldarg boxed  call uint64 System.Boxing::Bits(object)
    ldloc shape  call int64 System.Boxing::Extend(uint64, valuetype TypeRecord*)
    call !!0 System.Convert::FromSigned<!!T>(int64)
    ret
  }

  // In the other bases the digits are the number's bits, so they may reach its sign.
  .method private static !!T FromDigits<T>(string text, int32 radix)
  {
    .locals init (int32 start, uint64 bits, int32 i, int32 digit)
    ldarg radix  call void System.Convert::RequireBase(int32)
    ldarg text  brfalse NoText
    ldarg radix  ldc.i4 10  bne.un Otherwise
  NoText:
    ldarg text  call !!0 System.Convert::FromText<!!T>(string)
    ret
  Otherwise:
    ldarg text  ldc.i4 45 /* '-' */  callvirt instance bool System.String::StartsWith(char)
    brfalse NotStartsWith
    ldstr "String cannot contain a minus sign if the base is not 10."
    newobj instance void System.ArgumentException::.ctor(string)
    throw
  NotStartsWith:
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
    ldloc digit  ldarg radix  blt.un Valid
    ldloc i  ldloc start  beq Invalid
    ldstr "Additional non-parsable characters are at the end of the string."
    br Join2
  Invalid:
    ldstr "Could not find any recognizable digits."
  Join2:
    newobj instance void System.FormatException::.ctor(string)
    throw
  Valid:
    ldloc bits  ldc.i4.m1  conv.i8  ldc.i4 64  ldc.i4.8  sizeof !!T  mul  sub  ldc.i4 63
    and  shr.un  ldarg radix  conv.u8  div.un  ble.un Valid2
    sizeof !!T  ldc.i4.4  blt Invalid2
    sizeof !!T  br Join3
  Invalid2:
    call int32 class System.Number`1<!!T>::get_Kind()
  Join3:
    call void System.NumberText::ThrowOverflow(int32)
  Valid2:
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
