// Variables whose type is known only at run time.

.typedef System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [Kiln]Kiln.Runtime.Intrinsics as Intrinsics
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord

.class private abstract sealed System.Boxing
{
  // What `ldobj` and `box` give.
  .method public static object Load(valuetype TypeRecord* shape, uint8& variable)
  {
    .locals init (object boxed)
    ldarg shape  call instance bool TypeRecord::get_IsValueType()
    brtrue IsValueType
    ldarg variable  call !!1& Unsafe::As<uint8, object>(!!0&)
    ldind.ref  ret
  IsValueType:
    ldarg shape  call instance bool TypeRecord::get_IsNullable()
    brfalse NotNullable
    ldarg variable  ldind.u1  brfalse NoVariable
    ldarg shape  call instance valuetype TypeRecord* TypeRecord::get_NullableArgument()
    ldarg variable  ldarg shape  ldfld uint32 TypeRecord::NullableValueOffset
    call !!0& Unsafe::Add<uint8>(!!0&, int32)
    call object System.Boxing::Load(valuetype TypeRecord*, uint8&)
    ret
  NoVariable:
    ldnull  ret
  NotNullable:
    ldarg shape  ldc.i4.0  call object TypeRecord::Allocate(valuetype TypeRecord*, int32)
    stloc boxed
    ldarg shape  ldloc boxed  call uint8& Intrinsics::RawData(object)
    ldarg variable  call void System.Boxing::Copy(valuetype TypeRecord*, uint8&, uint8&)
    ldloc boxed  ret
  }

  // Stores a value of the variable's type, or a primitive that widens to it. Null zeroes it.
  .method public static bool TryStore(valuetype TypeRecord* shape, uint8& variable, object boxed)
  {
    ldarg boxed  brtrue HasBoxed
    ldarg variable  ldc.i4.0  ldarg shape  ldfld uint32 TypeRecord::ValueBytes
    call void Unsafe::InitBlockUnaligned(uint8&, uint8, uint32)
    ldc.i4.1  ret
  HasBoxed:
    ldarg shape  call instance bool TypeRecord::get_IsNullable()
    brfalse NotNullable
    ldarg boxed  call valuetype TypeRecord* TypeRecord::Of(object)
    ldarg shape  call instance valuetype TypeRecord* TypeRecord::get_NullableArgument()
    beq IsNullableArgument
    ldc.i4.0  ret
  IsNullableArgument:
    ldarg variable  ldc.i4.1  stind.i1
    ldarg shape  call instance valuetype TypeRecord* TypeRecord::get_NullableArgument()
    ldarg variable  ldarg shape  ldfld uint32 TypeRecord::NullableValueOffset
    call !!0& Unsafe::Add<uint8>(!!0&, int32)
    ldarg boxed  call bool System.Boxing::TryStore(valuetype TypeRecord*, uint8&, object)
    ret
  NotNullable:
    ldarg boxed  ldarg shape  call bool TypeRecord::IsInstance(object, valuetype TypeRecord*)
    brtrue IsInstance
    ldarg shape  call instance bool TypeRecord::get_IsPrimitive()
    brtrue IsPrimitive
    ldarg shape  call instance bool TypeRecord::get_IsEnum()
    brfalse NotEnum
  IsPrimitive:
    ldarg shape  ldarg variable  ldarg boxed
    call bool System.Boxing::TryWiden(valuetype TypeRecord*, uint8&, object)
    ret
  NotEnum:
    ldc.i4.0  ret
  IsInstance:
    ldarg shape  call instance bool TypeRecord::get_IsValueType()
    brfalse NotValueType
    ldarg shape  ldarg variable  ldarg boxed  call uint8& Intrinsics::RawData(object)
    call void System.Boxing::Copy(valuetype TypeRecord*, uint8&, uint8&)
    br Yes
  NotValueType:
    ldarg variable  call !!1& Unsafe::As<uint8, object>(!!0&)
    ldarg boxed  stind.ref
  Yes:
    ldc.i4.1  ret
  }

  // Whether the types are primitives or enums, of which the second has room for the first.
  .method public static bool Widens(valuetype TypeRecord* from, valuetype TypeRecord* target)
  {
    .locals init (int32 source, int32 wanted)
    ldarg from  ldfld uint8 TypeRecord::ElementType
    stloc source
    ldarg target  ldfld uint8 TypeRecord::ElementType
    stloc wanted
    ldloc source  ldc.i4.2 /* Boolean */  blt No
    ldloc source  ldc.i4 13 /* Float64 */  bgt No
    ldloc wanted  ldc.i4 13 /* Float64 */  ble AtMostFloat64
  No:
    ldc.i4.0  ret
  AtMostFloat64:
    ldloc source  ldloc wanted  bne.un NotWanted
    ldc.i4.1  ret
  NotWanted:
    ldloc source  ldc.i4.2 /* Boolean */  beq IsBoolean
    ldloc wanted  ldc.i4.2 /* Boolean */  bgt AboveBoolean
  IsBoolean:
    ldc.i4.0  ret
  AboveBoolean:
    ldloc wanted  ldc.i4 12 /* Float32 */  blt BelowFloat32
    ldloc source  ldloc wanted  clt  ret
  BelowFloat32:
    ldloc source  ldc.i4 12 /* Float32 */  blt FromInteger
    ldc.i4.0  ret
  FromInteger:
    ldarg from  ldfld uint32 TypeRecord::ValueBytes
    ldarg target  ldfld uint32 TypeRecord::ValueBytes
    bne.un NotValueBytes
    ldloc source  ldc.i4.3 /* Char */  beq IsChar
    ldloc source  ldc.i4.7 /* UInt16 */  bne.un NotUInt16
    ldloc wanted  ldc.i4.3 /* Char */  ceq  ret
  NotUInt16:
    ldc.i4.0  ret
  IsChar:
    ldloc wanted  ldc.i4.7 /* UInt16 */  ceq  ret
  NotValueBytes:
    ldarg from  ldfld uint32 TypeRecord::ValueBytes
    ldarg target  ldfld uint32 TypeRecord::ValueBytes
    bge.un AtLeastValueBytes
    ldarg target  call instance bool TypeRecord::get_IsSigned()
    brtrue IsSigned
    ldarg from  call instance bool TypeRecord::get_IsSigned()
    ldc.i4.0  ceq  ret
  IsSigned:
    ldc.i4.1  ret
  AtLeastValueBytes:
    ldc.i4.0  ret
  }

  .method public static bool IsInteger(valuetype TypeRecord* shape)
  {
    ldarg shape  ldfld uint8 TypeRecord::ElementType
    ldc.i4.4 /* Int8 */  blt BelowInt8
    ldarg shape  ldfld uint8 TypeRecord::ElementType
    ldc.i4 11 /* UInt64 */  cgt  ldc.i4.0  ceq  ret
  BelowInt8:
    ldc.i4.0  ret
  }

  // The bits of a boxed integer or enum, zero-extended.
  .method public static uint64 Bits(object boxed)
  {
    .locals init (uint64 bits)
    ldc.i4.0  conv.i8  stloc bits
    ldloca bits  call !!1& Unsafe::As<uint64, uint8>(!!0&)
    ldarg boxed  call uint8& Intrinsics::RawData(object)
    ldarg boxed  call valuetype TypeRecord* TypeRecord::Of(object)
    ldfld uint32 TypeRecord::ValueBytes
    conv.u  call void System.Buffer::Move(uint8&, uint8&, native uint)
    ldloc bits  ret
  }

  // The value of a boxed integer or enum.
  .method public static int64 Value(object boxed)
  {
    ldarg boxed  call valuetype TypeRecord* TypeRecord::Of(object)
    ldarg boxed  call uint64 System.Boxing::Bits(object)
    call instance int64 TypeRecord::Extend(uint64)
    ret
  }

  .method private static bool TryWiden(valuetype TypeRecord* shape, uint8& variable, object boxed)
  {
    .locals init (valuetype TypeRecord* source, bool isSigned, int64 number, float32 single)
    ldarg boxed  call valuetype TypeRecord* TypeRecord::Of(object)
    stloc source
    ldloc source  ldarg shape
    call bool System.Boxing::Widens(valuetype TypeRecord*, valuetype TypeRecord*)
    brtrue Widens
    ldc.i4.0  ret
  Widens:
    ldloc source  call instance bool TypeRecord::get_IsSigned()
    stloc isSigned
    ldarg boxed  call int64 System.Boxing::Value(object)
    stloc number
    ldarg shape  ldfld uint8 TypeRecord::ElementType
    ldc.i4 12 /* Float32 */  bne.un NotFloat32
    ldarg variable  call !!1& Unsafe::As<uint8, float32>(!!0&)
    ldloc isSigned  brtrue IsSigned
    ldloc number  conv.r.un  conv.r4  br Join
  IsSigned:
    ldloc number  conv.r4
  Join:
    stind.r4
    br Yes
  NotFloat32:
    ldarg shape  ldfld uint8 TypeRecord::ElementType
    ldc.i4 13 /* Float64 */  beq IsFloat64
    ldarg variable  ldloca number  call !!1& Unsafe::As<int64, uint8>(!!0&)
    ldarg shape  ldfld uint32 TypeRecord::ValueBytes
    conv.u  call void System.Buffer::Move(uint8&, uint8&, native uint)
    br Yes
  IsFloat64:
    ldarg variable  call !!1& Unsafe::As<uint8, float64>(!!0&)
    ldarg boxed  isinst float32  brfalse NotSingle
    ldarg boxed  unbox.any float32  stloc single
    br Join2
  NotSingle:
    ldloc isSigned  brtrue IsSigned2
    ldloc number  conv.r.un  conv.r8  br Join3
  IsSigned2:
    ldloc number  conv.r8  br Join3
  Join2:
    ldloc single  conv.r8
  Join3:
    stind.r8
  Yes:
    ldc.i4.1  ret
  }

  .method private static void Copy(valuetype TypeRecord* shape, uint8& destination, uint8& source)
  {
    ldarg shape  call instance bool TypeRecord::get_HasReferences()
    brfalse NoReferences
    ldarg destination  ldarg source  ldarg shape  ldfld uint32 TypeRecord::ValueBytes
    conv.u  call void System.Buffer::MoveReferences(uint8&, uint8&, native uint)
    ret
  NoReferences:
    ldarg destination  ldarg source  ldarg shape  ldfld uint32 TypeRecord::ValueBytes
    conv.u  call void System.Buffer::Move(uint8&, uint8&, native uint)
    ret
  }
}
