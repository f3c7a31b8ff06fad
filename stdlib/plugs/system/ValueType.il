// Equality of structs that do not define it, by the fields that the compiler lists.

.typedef Kiln.Plugs.ByType as ByType
.typedef Kiln.Plugs.FieldDescription as FieldDescription
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [Kiln]Kiln.Runtime.Intrinsics as Intrinsics
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord
.typedef [System.Runtime]System.Reflection.CorElementType as CorElementType
.typedef [System.Runtime]System.Runtime.CompilerServices.MethodTable as MethodTable
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.ValueType as ValueType

// Intrinsics::DescribeFields gives a count, in the space of one of these, and then one per field.
.class sequential sealed Kiln.Plugs.FieldDescription extends ValueType
{
  .field public int32 offset
  .field public int32 typeId

  .method public static valuetype FieldDescription* First(object boxed, int32& count)
  {
    .locals init (valuetype FieldDescription* header)
    ldarg boxed  call native int Intrinsics::TypeOf(object)
    call native int Intrinsics::DescribeFields(native int)  stloc header
    ldarg count  ldloc header  ldfld int32 FieldDescription::offset  stind.i4
    ldloc header  sizeof FieldDescription  add  ret
  }

  // Its size if two values are equal exactly when their bits are; else 0.
  .method public instance uint32 BitwiseBytes()
  {
    .locals init (valuetype TypeRecord* 'type', valuetype CorElementType kind)
    ldarg.0  ldfld int32 FieldDescription::typeId  call native int Intrinsics::TypeById(int32)
    stloc 'type'
    ldloc 'type'  ldfld uint8 TypeRecord::ElementType  stloc kind
    ldloc kind  ldc.i4 15 /* PTR */  beq Result
    ldloc kind  ldc.i4 27 /* FNPTR */  bne.un CheckKind
  Result:
    sizeof native int  ret
  CheckKind:
    ldloc kind  ldc.i4 12 /* R4 */  beq Result2
    ldloc kind  ldc.i4 13 /* R8 */  bne.un Result3
  Result2:
    ldc.i4.0  ret
  Result3:
    ldloc 'type'  call instance bool MethodTable::get_IsPrimitive()  brtrue Otherwise
    ldc.i4.0  ret
  Otherwise:
    ldloc 'type'  ldfld uint32 TypeRecord::ValueBytes  ret
  }

  .method public instance uint64 Bits(object boxed, uint32 size)
  {
    .locals init (uint8& 'data')
    ldarg boxed  call uint8& Intrinsics::RawData(object)  ldarg.0
    ldfld int32 FieldDescription::offset  call !!0& Unsafe::Add<uint8>(!!0&, int32)
    stloc 'data'
    ldarg size  ldc.i4.4  bne.un CheckSize
    ldloc 'data'  call !!0 Unsafe::ReadUnaligned<uint32>(uint8&)  conv.u8  ret
  CheckSize:
    ldarg size  ldc.i4.8  bne.un Result
    ldloc 'data'  call !!0 Unsafe::ReadUnaligned<uint64>(uint8&)  ret
  Result:
    ldarg size  ldc.i4.2  beq Otherwise
    ldloc 'data'  ldind.u1  br Join
  Otherwise:
    ldloc 'data'  call !!0 Unsafe::ReadUnaligned<uint16>(uint8&)
  Join:
    conv.u8  ret
  }

  .method public instance object Read(object boxed)
  {
    .locals init (valuetype MethodTable* 'type', uint8& 'data')
    ldarg.0  ldfld int32 FieldDescription::typeId  call native int Intrinsics::TypeById(int32)
    stloc 'type'
    ldarg boxed  call uint8& Intrinsics::RawData(object)  ldarg.0
    ldfld int32 FieldDescription::offset  call !!0& Unsafe::Add<uint8>(!!0&, int32)
    stloc 'data'
    ldloc 'type'  call instance bool MethodTable::get_IsValueType()  brtrue Otherwise
    ldloc 'data'  call !!1& Unsafe::As<uint8, object>(!!0&)  ldind.ref  ret
  Otherwise:
    ldloc 'type'  ldloc 'data'  call object ByType::Box(valuetype MethodTable*, uint8&)  ret
  }
}

.class abstract sealed Kiln.Plugs.ValueTypePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.ValueType, System.Private.CoreLib')}

  .method public static bool Equals(class ValueType self, object other)
  {
    .locals init (valuetype FieldDescription* member, int32 count, uint32 size, object mine,
        object theirs)
    ldarg other  brfalse Result
    ldarg self  call native int Intrinsics::TypeOf(object)  ldarg other
    call native int Intrinsics::TypeOf(object)  beq GetMember
  Result:
    ldc.i4.0  ret
  GetMember:
    ldarg self  ldloca count
    call valuetype FieldDescription* FieldDescription::First(object, int32&)  stloc member
    br Test
  Loop:
    ldloc member  call instance uint32 FieldDescription::BitwiseBytes()  stloc size
    ldloc size  brfalse GetMine
    ldloc member  ldarg self  ldloc size
    call instance uint64 FieldDescription::Bits(object, uint32)  ldloc member  ldarg other
    ldloc size  call instance uint64 FieldDescription::Bits(object, uint32)  beq Next
    ldc.i4.0  ret
  GetMine:
    ldloc member  ldarg self  call instance object FieldDescription::Read(object)  stloc mine
    ldloc member  ldarg other  call instance object FieldDescription::Read(object)  stloc theirs
    ldloc mine  brfalse Otherwise
    ldloc mine  ldloc theirs  callvirt instance bool object::Equals(object)  ldc.i4.0  ceq
    br Join
  Otherwise:
    ldloc theirs  ldnull  cgt.un
  Join:
    brfalse Next
    ldc.i4.0  ret
  Next:
    ldloc count  ldc.i4.1  sub  stloc count
    ldloc member  sizeof FieldDescription  add  stloc member
  Test:
    ldloc count  ldc.i4.0  bgt Loop
    ldc.i4.1  ret
  }

  // As in .NET, only the first field that is not null is asked for its hash code.
  .method public static int32 GetHashCode(class ValueType self)
  {
    .locals init (int64 hash, bool isFirst, valuetype FieldDescription* member, int32 count,
        uint32 size, object first)
    ldc.i4.0  conv.i8  stloc hash
    ldc.i4.1  stloc isFirst
    ldarg self  ldloca count
    call valuetype FieldDescription* FieldDescription::First(object, int32&)  stloc member
    br Test
  Loop:
    ldloc member  call instance uint32 FieldDescription::BitwiseBytes()  stloc size
    ldloc size  brfalse GetFirst
    ldloc hash  ldloc member  ldarg self  ldloc size
    call instance uint64 FieldDescription::Bits(object, uint32)  xor  stloc hash  br SetHash
  GetFirst:
    ldloc isFirst  brtrue Otherwise
    ldnull  br Join
  Otherwise:
    ldloc member  ldarg self  call instance object FieldDescription::Read(object)
  Join:
    stloc first
    ldloc first  brfalse Next
    ldloc hash  ldloc first  callvirt instance int32 object::GetHashCode()  conv.i8  xor
    stloc hash
  SetHash:
    ldloc hash  ldloc hash  ldc.i4 32  shr  xor  ldc.i8 0x9E3779B97F4A7C15  mul  stloc hash
    ldc.i4.0  stloc isFirst
  Next:
    ldloc count  ldc.i4.1  sub  stloc count
    ldloc member  sizeof FieldDescription  add  stloc member
  Test:
    ldloc count  ldc.i4.0  bgt Loop
    ldloc hash  ldc.i4 32  shr  conv.i4  ret
  }
}
