// What the numeric types do, written once. The tests of T are constants in each instance.

.typedef System.Globalization.NumberStyles as NumberStyles
.typedef System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord

.class private abstract sealed System.Number`1<T>
{
  .method public static valuetype NumberStyles get_DefaultStyle()
  {
    call bool class System.Number`1<!T>::get_IsFloat()
    brtrue IsFloat
    ldc.i4.7 /* Integer */  ret
  IsFloat:
    ldc.i4 231 /* Float, AllowThousands */  ret
  }

  .method private static bool get_IsFloat()
  {
    ldtoken !T
    call class System.Type System.Type::GetTypeFromHandle(valuetype System.RuntimeTypeHandle)
    ldtoken float32
    call class System.Type System.Type::GetTypeFromHandle(valuetype System.RuntimeTypeHandle)
    call bool System.Type::op_Equality(class System.Type, class System.Type)
    brtrue Same
    ldtoken !T
    call class System.Type System.Type::GetTypeFromHandle(valuetype System.RuntimeTypeHandle)
    ldtoken float64
    call class System.Type System.Type::GetTypeFromHandle(valuetype System.RuntimeTypeHandle)
    call bool System.Type::op_Equality(class System.Type, class System.Type)
    ret
  Same:
    ldc.i4.1  ret
  }

  .method public static bool get_IsSigned()
  {
    ldtoken !T
    call class System.Type System.Type::GetTypeFromHandle(valuetype System.RuntimeTypeHandle)
    ldtoken int32
    call class System.Type System.Type::GetTypeFromHandle(valuetype System.RuntimeTypeHandle)
    call bool System.Type::op_Equality(class System.Type, class System.Type)
    brtrue Yes
    ldtoken !T
    call class System.Type System.Type::GetTypeFromHandle(valuetype System.RuntimeTypeHandle)
    ldtoken int64
    call class System.Type System.Type::GetTypeFromHandle(valuetype System.RuntimeTypeHandle)
    call bool System.Type::op_Equality(class System.Type, class System.Type)
    brtrue Yes
    ldtoken !T
    call class System.Type System.Type::GetTypeFromHandle(valuetype System.RuntimeTypeHandle)
    ldtoken int16
    call class System.Type System.Type::GetTypeFromHandle(valuetype System.RuntimeTypeHandle)
    call bool System.Type::op_Equality(class System.Type, class System.Type)
    brtrue Yes
    ldtoken !T
    call class System.Type System.Type::GetTypeFromHandle(valuetype System.RuntimeTypeHandle)
    ldtoken int8
    call class System.Type System.Type::GetTypeFromHandle(valuetype System.RuntimeTypeHandle)
    call bool System.Type::op_Equality(class System.Type, class System.Type)
    brtrue Yes
    ldtoken !T
    call class System.Type System.Type::GetTypeFromHandle(valuetype System.RuntimeTypeHandle)
    ldtoken native int
    call class System.Type System.Type::GetTypeFromHandle(valuetype System.RuntimeTypeHandle)
    call bool System.Type::op_Equality(class System.Type, class System.Type)
    ret
  Yes:
    ldc.i4.1  ret
  }

  .method public static bool IsLess(!T left, !T right)
  {
    call bool class System.Number`1<!T>::get_IsFloat()
    brtrue IsFloat
    call bool class System.Number`1<!T>::get_IsSigned()
    brtrue IsSigned
    ldarg left  call int64 class System.Number`1<!T>::ToInt64(!0)
    ldarg right  call int64 class System.Number`1<!T>::ToInt64(!0)
    clt.un  ret
  IsSigned:
    ldarg left  call int64 class System.Number`1<!T>::ToInt64(!0)
    ldarg right  call int64 class System.Number`1<!T>::ToInt64(!0)
    clt  ret
  IsFloat:
    ldarg left  call float64 class System.Number`1<!T>::ToDouble(!0)
    ldarg right  call float64 class System.Number`1<!T>::ToDouble(!0)
    clt  ret
  }

  // As in .NET, the small integers give their difference, and NaN comes before every number.
  .method public static int32 Compare(!T left, !T right)
  {
    sizeof !T  ldc.i4.4  bge Otherwise
    ldarg left  call int64 class System.Number`1<!T>::ToInt64(!0)
    ldarg right  call int64 class System.Number`1<!T>::ToInt64(!0)
    sub  conv.i4  ret
  Otherwise:
    ldarg left  ldarg right  call bool class System.Number`1<!T>::IsLess(!0, !0)
    brfalse NotLess
    ldc.i4.m1  ret
  NotLess:
    ldarg right  ldarg left  call bool class System.Number`1<!T>::IsLess(!0, !0)
    brfalse NotLess2
    ldc.i4.1  ret
  NotLess2:
    call bool class System.Number`1<!T>::get_IsFloat()
    brtrue IsFloat
    ldc.i4.0  ret
  IsFloat:
    ldarg right  call float64 class System.Number`1<!T>::ToDouble(!0)
    call bool System.Double::IsNaN(float64)
    ldc.i4.0  cgt.un  ldarg left  call float64 class System.Number`1<!T>::ToDouble(!0)
    call bool System.Double::IsNaN(float64)
    ldc.i4.0  cgt.un  sub  ret
  }

  .method public static int32 CompareToObject(!T left, object right)
  {
    ldarg right  brtrue HasRight
    ldc.i4.1  ret
  HasRight:
    ldarg right  isinst !T  brtrue Valid
    call string class System.Number`1<!T>::get_Name()
    call void System.Require::ThrowWrongType(string)
  Valid:
    ldarg left  ldarg right  unbox.any !T  call int32 class System.Number`1<!T>::Compare(!0, !0)
    ret
  }

  .method public static !T Clamp(!T number, !T min, !T max)
  {
    ldarg max  ldarg min  call bool class System.Number`1<!T>::IsLess(!0, !0)
    brfalse Valid
    ldarg min  ldarg max  call void class System.Number`1<!T>::ThrowBadBounds(!0, !0)
  Valid:
    ldarg number  ldarg min  call bool class System.Number`1<!T>::IsLess(!0, !0)
    brtrue IsLess2
    ldarg max  ldarg number  call bool class System.Number`1<!T>::IsLess(!0, !0)
    brtrue IsLess
    ldarg number  ret
  IsLess:
    ldarg max  ret
  IsLess2:
    ldarg min  ret
  }

  // Both zeros hash alike, and so do all NaNs.
  .method public static int32 Hash(!T number)
  {
    .locals init (int64 bits)
    call bool class System.Number`1<!T>::get_IsFloat()
    brfalse Otherwise
    ldarg number  call float64 class System.Number`1<!T>::ToDouble(!0)
    ldc.r8 0.0  bne.un Otherwise
    ldc.i4.0  ret
  Otherwise:
    call bool class System.Number`1<!T>::get_IsFloat()
    brfalse Otherwise2
    ldarg number  call float64 class System.Number`1<!T>::ToDouble(!0)
    call bool System.Double::IsNaN(float64)
    brfalse Otherwise2
    sizeof !T  ldc.i4.4  beq Done
    ldc.i4 0x7FF00000  ret
  Done:
    ldc.i4 0x7F800000  ret
  Otherwise2:
    ldarg number  call int64 class System.Number`1<!T>::ToInt64(!0)
    stloc bits
    sizeof !T  ldc.i4.8  beq Otherwise3
    ldloc bits  conv.i4  ret
  Otherwise3:
    ldloc bits  ldloc bits  ldc.i4 32  shr  xor  conv.i4  ret
  }

  .method public static string Format(!T number)
  {
    call bool class System.Number`1<!T>::get_IsFloat()
    brtrue IsFloat
    ldarg number  call int64 class System.Number`1<!T>::ToInt64(!0)
    call bool class System.Number`1<!T>::get_IsSigned()
    call string System.NumberText::FormatDecimal(int64, bool)
    ret
  IsFloat:
    ldarg number  call int64 class System.Number`1<!T>::ToInt64(!0)
    call int32 class System.Number`1<!T>::get_Kind()
    ldstr ""  call string System.NumberText::Format(int64, int32, string)
    ret
  }

  .method public static string Format(!T number, string format)
  {
    ldarg number  call int64 class System.Number`1<!T>::ToInt64(!0)
    call int32 class System.Number`1<!T>::get_Kind()
    ldarg format  dup  brtrue HasFormat
    pop
    ldstr ""
  HasFormat:
    call string System.NumberText::Format(int64, int32, string)
    ret
  }

  .method public static !T Parse(string text, valuetype NumberStyles style)
  {
    ldarg text  ldstr "s"  call void System.Require::NotNull(object, string)
    ldarg text  call valuetype System.ReadOnlySpan`1<char> System.MemoryExtensions::AsSpan(string)
    ldarg style
    call !0 class System.Number`1<!T>::Parse(valuetype System.ReadOnlySpan`1<char>,
        valuetype NumberStyles)
    ret
  }

  .method public static !T Parse(valuetype System.ReadOnlySpan`1<char> text,
      valuetype NumberStyles style)
  {
    .locals init (int64 bits)
    ldarg text  ldarg style  call int32 class System.Number`1<!T>::get_Kind()
    ldloca bits
    call int32 System.NumberText::Parse(valuetype System.ReadOnlySpan`1<char>,
        valuetype NumberStyles, int32, int64&)
    dup  ldc.i4.1 /* Malformed */  bne.un Valid
    ldstr "The input string '"  ldarga text  constrained. valuetype System.ReadOnlySpan`1<char>
    callvirt instance string System.Object::ToString()
    ldstr "' was not in a correct format."
    call string System.String::Concat(string, string, string)
    newobj instance void System.FormatException::.ctor(string)
    throw
  Valid:
    ldc.i4.2 /* TooLarge */  bne.un Valid2
    call int32 class System.Number`1<!T>::get_Kind()
    call void System.NumberText::ThrowOverflow(int32)
  Valid2:
    ldloca bits  call !!1& Unsafe::As<int64, !T>(!!0&)
    ldobj !T  ret
  }

  .method public static bool TryParse(valuetype System.ReadOnlySpan`1<char> text,
      valuetype NumberStyles style, [out] !T& result)
  {
    .locals init (int64 bits)
    ldarg text  ldarg style  call int32 class System.Number`1<!T>::get_Kind()
    ldloca bits
    call int32 System.NumberText::Parse(valuetype System.ReadOnlySpan`1<char>,
        valuetype NumberStyles, int32, int64&)
    ldarg result  ldloca bits  call !!1& Unsafe::As<int64, !T>(!!0&)
    ldobj !T  stobj !T
    ldc.i4.0 /* Parsed */  ceq  ret
  }

  .method private static void ThrowBadBounds(!T min, !T max) noinlining
  {
    ldc.i4.5  newarr string  dup  ldc.i4.0  ldstr "'"  stelem.ref
    dup  ldc.i4.1  ldarg min  call string class System.Number`1<!T>::Format(!0)
    stelem.ref
    dup  ldc.i4.2  ldstr "' cannot be greater than "
    stelem.ref
    dup  ldc.i4.3  ldarg max  call string class System.Number`1<!T>::Format(!0)
    stelem.ref
    dup  ldc.i4.4  ldstr "."  stelem.ref
    call string System.String::Concat(string[])
    newobj instance void System.ArgumentException::.ctor(string)
    throw
  }

  .method private static string get_Name()
  {
    call valuetype TypeRecord* TypeRecord::Of<!T>()
    call instance string TypeRecord::get_Name()
    ldstr "System."  call instance int32 System.String::get_Length()
    callvirt instance string System.String::Substring(int32)
    ret
  }

  // As stdlib/native/number.h has it.
  .method public static int32 get_Kind()
  {
    sizeof !T  call bool class System.Number`1<!T>::get_IsSigned()
    brtrue IsSigned
    ldc.i4.0  br Join
  IsSigned:
    ldc.i4 16 /* Signed */
  Join:
    or  call bool class System.Number`1<!T>::get_IsFloat()
    brtrue IsFloat
    ldc.i4.0  br Done
  IsFloat:
    ldc.i4 32 /* Float */
  Done:
    or  ret
  }

  .method private static float64 ToDouble(!T number)
  {
    sizeof !T  ldc.i4.4  beq Otherwise
    ldarga number  call !!1& Unsafe::As<!T, float64>(!!0&)
    ldind.r8  ret
  Otherwise:
    ldarga number  call !!1& Unsafe::As<!T, float32>(!!0&)
    ldind.r4  conv.r8  ret
  }

  // An integer's value, or a float's bits.
  .method private static int64 ToInt64(!T number)
  {
    sizeof !T  ldc.i4.8  bne.un Otherwise
    ldarga number  call !!1& Unsafe::As<!T, int64>(!!0&)
    ldind.i8  ret
  Otherwise:
    sizeof !T  ldc.i4.4  bne.un Otherwise2
    call bool class System.Number`1<!T>::get_IsSigned()
    brtrue IsSigned
    ldarga number  call !!1& Unsafe::As<!T, uint32>(!!0&)
    ldind.u4  conv.u8  ret
  IsSigned:
    ldarga number  call !!1& Unsafe::As<!T, int32>(!!0&)
    ldind.i4  conv.i8  ret
  Otherwise2:
    sizeof !T  ldc.i4.2  bne.un NotTwo
    call bool class System.Number`1<!T>::get_IsSigned()
    brtrue IsSigned2
    ldarga number  call !!1& Unsafe::As<!T, uint16>(!!0&)
    ldind.u2  conv.u8  ret
  IsSigned2:
    ldarga number  call !!1& Unsafe::As<!T, int16>(!!0&)
    ldind.i2  conv.i8  ret
  NotTwo:
    call bool class System.Number`1<!T>::get_IsSigned()
    brtrue IsSigned3
    ldarga number  call !!1& Unsafe::As<!T, uint8>(!!0&)
    ldind.u1  conv.u8  ret
  IsSigned3:
    ldarga number  call !!1& Unsafe::As<!T, int8>(!!0&)
    ldind.i1  conv.i8  ret
  }
}
