// Conversions that check their range. Floating-point numbers round to even, and null is zero.

.class public abstract sealed System.Convert
{
#define VALUE "uint8"
#define CONVERT "ToByte"
#include "ToInteger.inc"

#define VALUE "int16"
#define CONVERT "ToInt16"
#include "ToInteger.inc"

#define VALUE "int32"
#define CONVERT "ToInt32"
#include "ToInteger.inc"

#define VALUE "uint32"
#define CONVERT "ToUInt32"
#include "ToInteger.inc"

#define VALUE "int64"
#define CONVERT "ToInt64"
#include "ToInteger.inc"

#define VALUE "uint64"
#define CONVERT "ToUInt64"
#include "ToInteger.inc"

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
}
