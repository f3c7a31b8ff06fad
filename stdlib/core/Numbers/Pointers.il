// The integer types of a pointer's size.

.class public sequential sealed System.IntPtr extends System.ValueType
    implements System.IComparable, class System.IComparable`1<native int>,
        class System.IEquatable`1<native int>, System.IFormattable
{
  .field public static initonly native int Zero
  .field private initonly native int _value

  .method public specialname rtspecialname instance void .ctor(int32 'value')
  {
    ldarg.0  ldarg 'value'  conv.i  stfld native int System.IntPtr::_value
    ret
  }

  .method public specialname rtspecialname instance void .ctor(int64 'value')
  {
    ldarg.0  ldarg 'value'  conv.ovf.i  stfld native int System.IntPtr::_value
    ret
  }

  .method public specialname rtspecialname instance void .ctor(void* 'value')
  {
    ldarg.0  ldarg 'value'  stfld native int System.IntPtr::_value
    ret
  }

  .method public static int32 get_Size() internalcall {}

  .method public static native int get_MaxValue()
  {
    call native uint System.UIntPtr::get_MaxValue()
    ldc.i4.1  shr.un  ret
  }

  .method public static native int get_MinValue()
  {
    call native int System.IntPtr::get_MaxValue()
    not  ret
  }

  .method public instance int32 ToInt32()
  {
    ldarg.0  ldind.i  conv.ovf.i4  ret
  }

  .method public instance int64 ToInt64()
  {
    ldarg.0  ldind.i  conv.i8  ret
  }

  .method public instance void* ToPointer()
  {
    ldarg.0  ldind.i  ret
  }

  .method public static native int Add(native int pointer, int32 offset)
  {
    ldarg pointer  ldarg offset  conv.i  add  ret
  }

  .method public static native int Subtract(native int pointer, int32 offset)
  {
    ldarg pointer  ldarg offset  conv.i  sub  ret
  }

  .method public static native int op_Addition(native int pointer, int32 offset)
  {
    ldarg pointer  ldarg offset  conv.i  add  ret
  }

  .method public static native int op_Subtraction(native int pointer, int32 offset)
  {
    ldarg pointer  ldarg offset  conv.i  sub  ret
  }

  .method public static bool op_Equality(native int value1, native int value2)
  {
    ldarg value1  ldarg value2  ceq  ret
  }

  .method public static bool op_Inequality(native int value1, native int value2)
  {
    ldarg value1  ldarg value2  ceq  ldc.i4.0  ceq  ret
  }

  .method public static native int op_Explicit(int32 'value')
  {
    ldarg 'value'  conv.i  ret
  }

  .method public static native int op_Explicit(int64 'value')
  {
    ldarg 'value'  conv.ovf.i  ret
  }

  .method public static native int op_Explicit(void* 'value')
  {
    ldarg 'value'  ret
  }

  .method public static int32 op_Explicit(native int 'value')
  {
    ldarg 'value'  conv.ovf.i4  ret
  }

  .method public static int64 op_Explicit(native int 'value')
  {
    ldarg 'value'  conv.i8  ret
  }

  .method public static void* op_Explicit(native int 'value')
  {
    ldarg 'value'  ret
  }

  #define VALUE "native int"
  #include "Number.inc"
}

.class public sequential sealed System.UIntPtr extends System.ValueType
    implements System.IComparable, class System.IComparable`1<native uint>,
        class System.IEquatable`1<native uint>, System.IFormattable
{
  .field public static initonly native uint Zero
  .field private initonly native uint _value

  .method public specialname rtspecialname instance void .ctor(uint32 'value')
  {
    ldarg.0  ldarg 'value'  conv.u  stfld native uint System.UIntPtr::_value
    ret
  }

  .method public specialname rtspecialname instance void .ctor(uint64 'value')
  {
    ldarg.0  ldarg 'value'  conv.ovf.u.un  stfld native uint System.UIntPtr::_value
    ret
  }

  .method public specialname rtspecialname instance void .ctor(void* 'value')
  {
    ldarg.0  ldarg 'value'  stfld native uint System.UIntPtr::_value
    ret
  }

  .method public static int32 get_Size() internalcall {}

  .method public static native uint get_MaxValue()
  {
    ldc.i4.0  conv.i  not  ret
  }

  .method public static native uint get_MinValue()
  {
    ldc.i4.0  conv.i  ret
  }

  .method public instance uint32 ToUInt32()
  {
    ldarg.0  ldind.i  conv.ovf.u4.un  ret
  }

  .method public instance uint64 ToUInt64()
  {
    ldarg.0  ldind.i  conv.u8  ret
  }

  .method public instance void* ToPointer()
  {
    ldarg.0  ldind.i  ret
  }

  .method public static bool op_Equality(native uint value1, native uint value2)
  {
    ldarg value1  ldarg value2  ceq  ret
  }

  .method public static bool op_Inequality(native uint value1, native uint value2)
  {
    ldarg value1  ldarg value2  ceq  ldc.i4.0  ceq  ret
  }

  .method public static native uint op_Explicit(uint32 'value')
  {
    ldarg 'value'  conv.u  ret
  }

  .method public static native uint op_Explicit(uint64 'value')
  {
    ldarg 'value'  conv.ovf.u.un  ret
  }

  .method public static native uint op_Explicit(void* 'value')
  {
    ldarg 'value'  ret
  }

  .method public static uint32 op_Explicit(native uint 'value')
  {
    ldarg 'value'  conv.ovf.u4.un  ret
  }

  .method public static uint64 op_Explicit(native uint 'value')
  {
    ldarg 'value'  conv.u8  ret
  }

  .method public static void* op_Explicit(native uint 'value')
  {
    ldarg 'value'  ret
  }

  #define VALUE "native uint"
  #include "Number.inc"
}
