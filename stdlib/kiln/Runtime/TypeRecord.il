// KilnType of runtime/include/kiln/abi.h, as IL sees it.

.typedef Kiln.Runtime.Intrinsics as Intrinsics
.typedef Kiln.Runtime.TypeRecord as TypeRecord
.typedef Kiln.Runtime.Utf8 as Utf8
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.ValueType as ValueType

.class private sequential sealed Kiln.Runtime.TypeRecord extends ValueType
{
  .field public uint32 Flags
  .field public uint32 ClrBaseBytes
  .field public uint32 InstanceBytes
  .field public uint8 ElementType
  .field public uint8 Rank
  .field public uint16 InterfaceCount
  .field public valuetype TypeRecord* Parent
  .field public native uint ReferenceMap
  // A KilnTypeInfo, which starts with the name.
  .field public uint8** Info
  .field public uint32 LastSubclass
  .field public uint32 ValueBytes
  .field public valuetype TypeRecord* Element
  .field public uint32 NullableValueOffset
  .field public uint32 NullableValueBytes

  .method public static valuetype TypeRecord* Of(object 'value')
  {
    ldarg 'value'  call native int Intrinsics::TypeOf(object)
    ret
  }

  .method public static valuetype TypeRecord* Of<T>()
  {
    call native int Intrinsics::TypeHandle<!!T>()
    ret
  }

  .method public instance int32 get_Id()
  {
    ldarg.0  call void* Unsafe::AsPointer<valuetype TypeRecord>(!!0&)
    ldc.i4.0  call native int Intrinsics::TypeById(int32)
    sub  conv.i4  sizeof TypeRecord  div  ret
  }

  // As Type.ToString gives it.
  .method public instance string get_Name()
  {
    ldarg.0  ldfld uint8** TypeRecord::Info
    ldind.i  call string Utf8::Decode(uint8*)
    ret
  }

  .method public instance bool get_IsValueType()
  {
    ldarg.0  ldfld uint32 TypeRecord::Flags
    ldc.i4 0xC0000 /* KindMask */  and  ldc.i4 0x40000 /* ValueKind */  ceq  ret
  }

  .method public instance bool get_IsArray()
  {
    ldarg.0  ldfld uint32 TypeRecord::Flags
    ldc.i4 0xC0000 /* KindMask */  and  ldc.i4 0x80000 /* ArrayKind */  ceq  ret
  }

  .method public instance bool get_IsInterface()
  {
    ldarg.0  ldfld uint32 TypeRecord::Flags
    ldc.i4 0xC0000 /* KindMask */  and  ldc.i4 0xC0000 /* KindMask */  ceq  ret
  }

  .method public instance bool get_IsNullable()
  {
    ldarg.0  ldfld uint32 TypeRecord::Flags
    ldc.i4 0xF0000 /* CategoryMask */  and  ldc.i4 0x50000 /* NullableCategory */  ceq  ret
  }

  .method public instance bool get_IsEnum()
  {
    ldarg.0  ldfld uint32 TypeRecord::Flags
    ldc.i4 0xF0000 /* CategoryMask */  and  ldc.i4 0x60000 /* EnumCategory */  ceq  ret
  }

  .method public instance bool get_IsPrimitive()
  {
    ldarg.0  ldfld uint32 TypeRecord::Flags
    ldc.i4 0xF0000 /* CategoryMask */  and  ldc.i4 0x70000 /* PrimitiveCategory */  ceq  ret
  }

  .method public instance bool get_HasReferences()
  {
    ldarg.0  ldfld uint32 TypeRecord::Flags
    ldc.i4 0x1000000 /* HasReferencesFlag */  and  ldc.i4.0  cgt.un  ret
  }

  // These three are for a primitive or an enum, and go by the codes of ECMA-335 II.23.1.16.
  .method public instance bool get_IsFloat()
  {
    ldarg.0  ldfld uint8 TypeRecord::ElementType  ldc.i4 12 /* Float32 */  sub  ldc.i4.2  clt.un
    ret
  }

  .method public instance bool get_IsSigned()
  {
    ldarg.0  ldfld uint8 TypeRecord::ElementType  ldc.i4.4 /* Int8 */  blt No
    ldarg.0  ldfld uint8 TypeRecord::ElementType  ldc.i4.1  and  ldc.i4.0  ceq  ret
  No:
    ldc.i4.0  ret
  }

  // The value that an integer's zero-extended bits stand for.
  .method public instance int64 Extend(uint64 bits)
  {
    .locals init (int32 unusedBits)
    ldarg.0  call instance bool TypeRecord::get_IsSigned()  brtrue Signed
    ldarg bits  ret
  Signed:
    ldc.i4 64  ldarg.0  ldfld uint32 TypeRecord::ValueBytes  ldc.i4.8  mul  sub  stloc unusedBits
    ldarg bits  ldloc unusedBits  shl  ldloc unusedBits  shr  ret
  }

  // Of an array or string.
  .method public instance native uint get_ElementBytes()
  {
    ldarg.0  ldfld uint32 TypeRecord::Flags
    ldc.i4 0xFFFF /* ElementBytesMask */  and  conv.u  ret
  }

  // The T of a Nullable<T>.
  .method public instance valuetype TypeRecord* get_NullableArgument()
  {
    ldarg.0  ldfld valuetype TypeRecord* TypeRecord::Element
    ldind.i  ldind.i  ret
  }

  .method public static pinvokeimpl("kiln:pure" as "kiln_is_assignable")
      bool IsAssignable(valuetype TypeRecord* from, valuetype TypeRecord* target) {}

  .method public static pinvokeimpl("kiln:leaf" as "kiln_is_instance")
      bool IsInstance(object 'value', valuetype TypeRecord* expected) {}

  // `length` counts the elements, if the type has any.
  .method public static pinvokeimpl("kiln:runtime" as "kiln_allocate")
      object Allocate(valuetype TypeRecord* wanted, int32 length) {}
}
