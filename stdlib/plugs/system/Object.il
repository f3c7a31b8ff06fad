// Objects: their types, hashes, copies and casts.

.typedef Kiln.Plugs.ByType as ByType
.typedef Kiln.Plugs.Native as Native
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [Kiln]Kiln.Runtime.Helpers as Helpers
.typedef [Kiln]Kiln.Runtime.Intrinsics as Intrinsics
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord
.typedef [System.Runtime]System.ArgumentNullException as ArgumentNullException
.typedef [System.Runtime]System.Array as Array
.typedef [System.Runtime]System.Buffer as Buffer
.typedef [System.Runtime]System.Delegate as Delegate
.typedef [System.Runtime]System.Range as Range
.typedef [System.Runtime]System.Reflection.CorElementType as CorElementType
.typedef [System.Runtime]System.Runtime.CompilerServices.CastHelpers as CastHelpers
.typedef [System.Runtime]System.Runtime.CompilerServices.MethodTable as MethodTable
.typedef [System.Runtime]System.Runtime.CompilerServices.QCallTypeHandle as QCallTypeHandle
.typedef [System.Runtime]System.Runtime.CompilerServices.TypeHandle as TypeHandle
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.Runtime.InteropServices.MemoryMarshal as MemoryMarshal
.typedef [System.Runtime]System.Runtime.InteropServices.NativeMemory as NativeMemory
.typedef [System.Runtime]System.RuntimeMethodHandle as RuntimeMethodHandle
.typedef [System.Runtime]System.RuntimeType as RuntimeType
.typedef [System.Runtime]System.RuntimeTypeHandle as RuntimeTypeHandle
.typedef [System.Runtime]System.SpanHelpers as SpanHelpers
.typedef [System.Runtime]System.Type as Type
.typedef [System.Runtime]System.ValueTuple`2 as ValueTuple`2

.class abstract sealed Kiln.Plugs.ObjectPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Object, System.Private.CoreLib')}

  .method public static class Type GetType(object self)
  {
    ldarg self  call native int Intrinsics::TypeOf(object)
    call object Intrinsics::TypeObject(native int)
    call !!0 Unsafe::As<class RuntimeType>(object)  ret
  }

  .method public static object MemberwiseClone(object self)
  {
    ldarg self  call object Native::Clone(object)  ret
  }
}

.class abstract sealed Kiln.Plugs.RuntimeHelpersPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Runtime.CompilerServices.RuntimeHelpers, System.Private.CoreLib')}

  .method public static pinvokeimpl("kiln:leaf" as "kiln_hash_code")
      int32 GetHashCode(object 'instance') {}

  .method public static pinvokeimpl("kiln:leaf" as "kiln_hash_code_peek")
      int32 TryGetHashCode(object 'instance') {}

  .method public static pinvokeimpl("kiln:leaf" as "kiln_stack_has_room")
      bool TryEnsureSufficientExecutionStack() {}

  .method public static bool ContentEquals(object first, object second)
  {
    .locals init (valuetype TypeRecord* 'type')
    ldarg first  call native int Intrinsics::TypeOf(object)  stloc 'type'
    ldarg first  call uint8& Intrinsics::RawData(object)  ldarg second
    call uint8& Intrinsics::RawData(object)  ldloc 'type'  ldfld uint32 TypeRecord::ValueBytes
    conv.u  call bool SpanHelpers::SequenceEqual(uint8&, uint8&, native uint)  ret
  }

  // Only arrays use this overload.
  .method public static object Box(valuetype MethodTable* 'type', uint8& 'data')
  {
    ldarg 'type'  ldarg 'data'  call object ByType::BoxElement(valuetype MethodTable*, uint8&)
    ret
  }

  .method public static int32 SizeOf(valuetype QCallTypeHandle 'type')
  {
    ldarg 'type'  ldfld native int QCallTypeHandle::_handle  ldfld uint32 TypeRecord::ValueBytes
    ret
  }

  .method public static native int AllocateTypeAssociatedMemory(valuetype QCallTypeHandle 'type',
      uint32 size)
  {
    ldarg size  conv.u  call void* NativeMemory::AllocZeroed(native uint)  ret
  }

  // The part has the array's own type, which may be covariant, and needs no preparing.
  .method public static !!T[] GetSubArray<T>(!!T[] whole, valuetype Range range)
  {
    .locals init (int32 start, int32 length, bool isExact)
    ldarg whole  ldstr "array"  call void ArgumentNullException::ThrowIfNull(object, string)
    ldarga range  ldarg whole  ldlen  conv.i4
    call instance valuetype ValueTuple`2<int32, int32> Range::GetOffsetAndLength(int32)  dup
    ldfld !0 valuetype ValueTuple`2<int32, int32>::Item1  stloc start
    ldfld !1 valuetype ValueTuple`2<int32, int32>::Item2  stloc length
    ldarg whole  call native int Intrinsics::TypeOf(object)
    call native int Intrinsics::TypeHandle<!!T[]>()  ceq  stloc isExact
    ldloc isExact  brfalse GetPart
    ldloc length  brtrue GetPart
    call !!0[] Array::Empty<!!T>()  ret
  GetPart:
    ldloc isExact  brtrue Otherwise
    ldarg whole  call native int Intrinsics::TypeOf(object)  ldloc length
    call object TypeRecord::Allocate(valuetype TypeRecord*, int32)
    call !!0 Unsafe::As<!!T[]>(object)  br Memmove
  Otherwise:
    ldloc length  newarr !!T
  Memmove:
    dup  call !!0& MemoryMarshal::GetArrayDataReference<!!T>(!!0[])  ldarg whole
    call !!0& MemoryMarshal::GetArrayDataReference<!!T>(!!0[])  ldloc start
    call !!0& Unsafe::Add<!!T>(!!0&, int32)  ldloc length  conv.u
    call void Buffer::Memmove<!!T>(!!0&, !!0&, native uint)
    ret
  }

  // All code is compiled already.
  .method public static void PrepareDelegate(class Delegate target)
  {
    ret
  }

  .method public static void PrepareMethod(valuetype RuntimeMethodHandle 'method',
      valuetype RuntimeTypeHandle[] typeArguments)
  {
    ret
  }
}

.class abstract sealed Kiln.Plugs.MethodTablePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Runtime.CompilerServices.MethodTable, System.Private.CoreLib')}

  .method public static uint32 GetNumInstanceFieldBytes(valuetype MethodTable& self)
  {
    ldarg self  call !!1& Unsafe::As<valuetype MethodTable, valuetype TypeRecord>(!!0&)
    ldfld uint32 TypeRecord::ValueBytes  ret
  }

  .method public static valuetype CorElementType GetPrimitiveCorElementType(
      valuetype MethodTable& self)
  {
    ldarg self  call !!1& Unsafe::As<valuetype MethodTable, valuetype TypeRecord>(!!0&)
    ldfld uint8 TypeRecord::ElementType  ret
  }

  // Only asked of Nullable<T>.
  .method public static valuetype MethodTable* InstantiationArg0(valuetype MethodTable& self)
  {
    ldarg self  ldfld valuetype MethodTable*** MethodTable::PerInstInfo  ldind.i  ldind.i  ret
  }
}

.class abstract sealed Kiln.Plugs.TypeHandlePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Runtime.CompilerServices.TypeHandle, System.Private.CoreLib')}

  .method public static int32 GetCorElementType(void* 'type')
  {
    .locals init (valuetype MethodTable* table)
    ldarg 'type'  stloc table
    ldloc table  call instance bool MethodTable::get_IsPrimitive()  brfalse Result
    ldloc table  call instance bool MethodTable::get_IsTruePrimitive()  brtrue Result
    ldc.i4 17 /* VALUETYPE */  ret
  Result:
    ldarg 'type'  ldfld uint8 TypeRecord::ElementType  ret
  }

  .method public static bool CanCastTo(valuetype TypeHandle& self, valuetype TypeHandle target)
  {
    ldarg self  ldfld void* TypeHandle::m_asTAddr  ldarg target  ldfld void* TypeHandle::m_asTAddr
    call bool TypeRecord::IsAssignable(valuetype TypeRecord*, valuetype TypeRecord*)  ret
  }

  // For reflection, a T is also a Nullable<T>.
  .method public static bool CanCastToForReflection(valuetype TypeHandle source,
      valuetype TypeHandle target)
  {
    ldarga target  call instance valuetype MethodTable* TypeHandle::AsMethodTable()  ldarga source
    call instance valuetype MethodTable* TypeHandle::AsMethodTable()
    call bool CastHelpers::IsNullableForType(valuetype MethodTable*, valuetype MethodTable*)
    brfalse Result
    ldc.i4.1  ret
  Result:
    ldarg source  ldfld void* TypeHandle::m_asTAddr  ldarg target
    ldfld void* TypeHandle::m_asTAddr
    call bool TypeRecord::IsAssignable(valuetype TypeRecord*, valuetype TypeRecord*)  ret
  }
}

.class abstract sealed Kiln.Plugs.CastHelpersPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Runtime.CompilerServices.CastHelpers, System.Private.CoreLib')}

  .method public static object IsInstanceOfAny(void* 'type', object 'instance')
  {
    ldarg 'instance'  brtrue CheckCanCastToForReflection
    ldnull  ret
  CheckCanCastToForReflection:
    ldarg 'instance'  call native int Intrinsics::TypeOf(object)
    newobj instance void TypeHandle::.ctor(void*)  ldarg 'type'
    newobj instance void TypeHandle::.ctor(void*)
    call bool TypeHandle::CanCastToForReflection(valuetype TypeHandle, valuetype TypeHandle)
    brfalse Result
    ldarg 'instance'  ret
  Result:
    ldnull  ret
  }

  .method public static object ChkCastAny(void* 'type', object 'instance')
  {
    ldarg 'type'  ldarg 'instance'  call object CastHelpers::IsInstanceOfAny(void*, object)
    ldarg 'instance'  beq Result
    ldarg 'instance'  ldarg 'type'  call void Helpers::ThrowInvalidCast(object, native int)
  Result:
    ldarg 'instance'  ret
  }

  .method public static void ThrowInvalidCastException(object 'instance', void* 'type')
  {
    ldarg 'instance'  ldarg 'type'  call void Helpers::ThrowInvalidCast(object, native int)  ret
  }
}
