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
    ldc.i4 786432 /* KindMask */  and  ldc.i4 262144 /* ValueKind */  ceq  ret
  }

  .method public instance bool get_IsArray()
  {
    ldarg.0  ldfld uint32 TypeRecord::Flags
    ldc.i4 786432 /* KindMask */  and  ldc.i4 524288 /* ArrayKind */  ceq  ret
  }

  .method public instance bool get_IsInterface()
  {
    ldarg.0  ldfld uint32 TypeRecord::Flags
    ldc.i4 786432 /* KindMask */  and  ldc.i4 786432 /* KindMask */  ceq  ret
  }

  .method public instance bool get_IsNullable()
  {
    ldarg.0  ldfld uint32 TypeRecord::Flags
    ldc.i4 983040 /* CategoryMask */  and  ldc.i4 327680 /* NullableCategory */  ceq  ret
  }

  .method public instance bool get_IsEnum()
  {
    ldarg.0  ldfld uint32 TypeRecord::Flags
    ldc.i4 983040 /* CategoryMask */  and  ldc.i4 393216 /* EnumCategory */  ceq  ret
  }

  .method public instance bool get_IsPrimitive()
  {
    ldarg.0  ldfld uint32 TypeRecord::Flags
    ldc.i4 983040 /* CategoryMask */  and  ldc.i4 458752 /* PrimitiveCategory */  ceq  ret
  }

  .method public instance bool get_HasReferences()
  {
    ldarg.0  ldfld uint32 TypeRecord::Flags
    ldc.i4 16777216 /* HasReferencesFlag */  and  ldc.i4.0  cgt.un  ret
  }

  // Of an array or string.
  .method public instance native uint get_ElementBytes()
  {
    ldarg.0  ldfld uint32 TypeRecord::Flags
    ldc.i4 65535 /* ElementBytesMask */  and  conv.u  ret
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
