// What a Type can say from its KilnType alone: names, kinds, elements and relations.

.typedef Kiln.Plugs.RuntimeTypeHandlePlug as RuntimeTypeHandlePlug
.typedef Kiln.Plugs.RuntimeTypePlug as RuntimeTypePlug
.typedef Kiln.Plugs.TypeCache as TypeCache
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [Kiln]Kiln.Runtime.Intrinsics as Intrinsics
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord
.typedef [Kiln]Kiln.Runtime.TypeSpelling as TypeSpelling
.typedef [System.Runtime]System.ArgumentNullException as ArgumentNullException
.typedef [System.Runtime]System.Math as Math
.typedef [System.Runtime]System.Reflection.CorElementType as CorElementType
.typedef [System.Runtime]System.Runtime.CompilerServices.MethodTable as MethodTable
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.Runtime.InteropServices.GCHandle as GCHandle
.typedef [System.Runtime]System.Runtime.InteropServices.GCHandleType as GCHandleType
.typedef [System.Runtime]System.RuntimeType as RuntimeType
.typedef [System.Runtime]System.RuntimeTypeHandle as RuntimeTypeHandle
.typedef [System.Runtime]System.Threading.Interlocked as Interlocked
.typedef [System.Runtime]System.Type as Type
.typedef [System.Runtime]System.TypeCode as TypeCode

// What has been worked out about a type. RuntimeType::m_cache is a handle to it.
.class sealed Kiln.Plugs.TypeCache
{
  .field public string text
  .field public string name
  .field public object enumInfo
  .field public object members
  .field public native int shape
  .field public native int interfaces

  .method public static class TypeCache Of(class RuntimeType 'type')
  {
    .locals init (native int handle)
    ldarg 'type'  ldfld native int RuntimeType::m_cache  brtrue Result
    newobj instance void TypeCache::.ctor()  ldc.i4.2 /* Normal */
    call native int GCHandle::InternalAlloc(object, valuetype GCHandleType)  stloc handle
    ldarg 'type'  ldflda native int RuntimeType::m_cache  ldloc handle  ldc.i4.0  conv.i
    call native int Interlocked::CompareExchange(native int&, native int, native int)
    brfalse Result
    ldloc handle  call void GCHandle::InternalFree(native int)
  Result:
    ldarg 'type'  ldfld native int RuntimeType::m_cache
    call object GCHandle::InternalGet(native int)  call !!0 Unsafe::As<class TypeCache>(object)
    ret
  }

  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void object::.ctor()  ret
  }
}

.class abstract sealed Kiln.Plugs.RuntimeTypePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.RuntimeType, System.Private.CoreLib')}

  .method public static string ToString(class RuntimeType self)
  {
    .locals init (class TypeCache cache, string result)
    ldarg self  call class TypeCache TypeCache::Of(class RuntimeType)
    stloc cache  ldloc cache  ldfld string TypeCache::text  dup  brtrue Result
    pop  ldloc cache  ldarg self  ldfld native int RuntimeType::m_handle
    call instance string TypeRecord::get_Name()  dup  stloc result  stfld string TypeCache::text
    ldloc result
  Result:
    ret
  }

  .method public static string get_Name(class RuntimeType self)
  {
    .locals init (class TypeCache cache, string result)
    ldarg self  call class TypeCache TypeCache::Of(class RuntimeType)
    stloc cache  ldloc cache  ldfld string TypeCache::name  dup  brtrue Result
    pop  ldloc cache  ldarg self  call string RuntimeTypePlug::FindName(class RuntimeType)  dup
    stloc result  stfld string TypeCache::name  ldloc result
  Result:
    ret
  }

  .method private static string FindName(class RuntimeType 'type')
  {
    .locals init (string text, class RuntimeType element)
    ldarg 'type'  call string RuntimeTypePlug::ToString(class RuntimeType)  stloc text
    ldarg 'type'  call class RuntimeType RuntimeTypeHandle::GetElementType(class RuntimeType)
    stloc element
    ldloc element  ldnull  call bool Type::op_Inequality(class Type, class Type)
    brfalse NoElement
    ldloc element  call string RuntimeTypePlug::get_Name(class RuntimeType)  ldloc text
    ldloc element  call string RuntimeTypePlug::ToString(class RuntimeType)
    callvirt instance int32 string::get_Length()
    callvirt instance string string::Substring(int32)
    call string string::Concat(string, string)  ret
  NoElement:
    ldloc text  call string TypeSpelling::Name(string)  ret
  }

  .method public static string get_Namespace(class RuntimeType self)
  {
    ldarg self  call string RuntimeTypePlug::ToString(class RuntimeType)
    call string TypeSpelling::Namespace(string)  ret
  }

  .method public static class RuntimeType GetBaseType(class RuntimeType self)
  {
    ldarg self  callvirt instance class RuntimeType RuntimeType::GetParentType()  ret
  }

  .method public static valuetype TypeCode GetTypeCodeImpl(class RuntimeType self)
  {
    ldarg self  call valuetype TypeCode Type::GetRuntimeTypeCode(class RuntimeType)  ret
  }

  .method public static bool get_IsCollectible(class RuntimeType self)
  {
    ldc.i4.0  ret
  }

  .method public static bool IsAssignableFrom(class RuntimeType self, class Type source)
  {
    .locals init (class RuntimeType known)
    ldarg source  brtrue Otherwise
    ldnull  br Join
  Otherwise:
    ldarg source  callvirt instance class Type Type::get_UnderlyingSystemType()
  Join:
    isinst RuntimeType  stloc known  ldloc known  brfalse Otherwise2
    ldloc known  ldarg self
    call bool RuntimeTypeHandle::CanCastTo(class RuntimeType, class RuntimeType)  ret
  Otherwise2:
    ldc.i4.0  ret
  }
}

.class abstract sealed Kiln.Plugs.RuntimeTypeHandlePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.RuntimeTypeHandle, System.Private.CoreLib')}

  .method public static class RuntimeType GetRuntimeTypeFromHandle(native int 'type')
  {
    ldarg 'type'  call object Intrinsics::TypeObject(native int)
    call !!0 Unsafe::As<class RuntimeType>(object)  ret
  }

  .method public static class RuntimeType GetRuntimeType(valuetype MethodTable* 'type')
  {
    ldarg 'type'
    call class RuntimeType RuntimeTypeHandlePlug::GetRuntimeTypeFromHandle(native int)  ret
  }

  .method public static object InternalAllocNoChecks(valuetype MethodTable* 'type')
  {
    ldarg 'type'  ldc.i4.0  call object TypeRecord::Allocate(valuetype TypeRecord*, int32)  ret
  }

  .method public static int32 GetArrayRank(class RuntimeType 'type')
  {
    ldarg 'type'  ldfld native int RuntimeType::m_handle  ldfld uint8 TypeRecord::Rank  ldc.i4.1
    call int32 Math::Max(int32, int32)  ret
  }

  .method public static native int GetElementTypeHandle(native int 'type')
  {
    ldarg 'type'  call instance bool MethodTable::get_IsNullable()  brfalse Result
    ldc.i4.0  conv.i  ret
  Result:
    ldarg 'type'  ldfld valuetype TypeRecord* TypeRecord::Element  ret
  }

  .method public static bool IsGenericVariable(class RuntimeType 'type')
  {
    .locals init (valuetype CorElementType kind)
    ldarg 'type'  callvirt instance valuetype CorElementType RuntimeType::GetCorElementType()
    stloc kind
    ldloc kind  ldc.i4 19 /* VAR */  beq Otherwise
    ldloc kind  ldc.i4 30 /* MVAR */  ceq  ret
  Otherwise:
    ldc.i4.1  ret
  }
}

.class abstract sealed Kiln.Plugs.NullablePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Nullable, System.Private.CoreLib')}

  .method public static class Type GetUnderlyingType(class Type 'type')
  {
    .locals init (class RuntimeType known)
    ldarg 'type'  ldstr "nullableType"
    call void ArgumentNullException::ThrowIfNull(object, string)
    ldarg 'type'  isinst RuntimeType  stloc known  ldloc known  brfalse Result
    ldloc known  callvirt instance bool RuntimeType::get_IsNullableOfT()  brtrue Result2
  Result:
    ldnull  ret
  Result2:
    ldloc known  ldfld native int RuntimeType::m_handle
    call instance valuetype MethodTable* MethodTable::InstantiationArg0()
    call class RuntimeType RuntimeTypeHandle::GetRuntimeType(valuetype MethodTable*)  ret
  }
}
