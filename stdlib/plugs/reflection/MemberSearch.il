// Finding members. The library's own overloads and its binder choose among these candidates.

.typedef Kiln.Plugs.CompiledMethod as CompiledMethod
.typedef Kiln.Plugs.CompiledProperty as CompiledProperty
.typedef Kiln.Plugs.Indexes as Indexes
.typedef Kiln.Plugs.MemberFilter as MemberFilter
.typedef Kiln.Plugs.MemberLists as MemberLists
.typedef Kiln.Plugs.RowIndex as RowIndex
.typedef Kiln.Plugs.RowList as RowList
.typedef Kiln.Plugs.Shapes as Shapes
.typedef Kiln.Plugs.TypeMembersPlug as TypeMembersPlug
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.ArgumentException as ArgumentException
.typedef [System.Runtime]System.ArgumentNullException as ArgumentNullException
.typedef [System.Runtime]System.Reflection.AmbiguousMatchException as AmbiguousMatchException
.typedef [System.Runtime]System.Reflection.BindingFlags as BindingFlags
.typedef [System.Runtime]System.Reflection.CallingConventions as CallingConventions
.typedef [System.Runtime]System.Reflection.ConstructorInfo as ConstructorInfo
.typedef [System.Runtime]System.Reflection.CustomAttributeExtensions as CustomAttributeExtensions
.typedef [System.Runtime]System.Reflection.DefaultMemberAttribute as DefaultMemberAttribute
.typedef [System.Runtime]System.Reflection.EventInfo as EventInfo
.typedef [System.Runtime]System.Reflection.FieldInfo as FieldInfo
.typedef [System.Runtime]System.Reflection.MemberInfo as MemberInfo
.typedef [System.Runtime]System.Reflection.MemberTypes as MemberTypes
.typedef [System.Runtime]System.Reflection.MethodBase as MethodBase
.typedef [System.Runtime]System.Reflection.MethodInfo as MethodInfo
.typedef [System.Runtime]System.Reflection.ParameterInfo as ParameterInfo
.typedef [System.Runtime]System.Reflection.PropertyInfo as PropertyInfo
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.RuntimeType as RuntimeType
.typedef [System.Runtime]System.RuntimeType/ListBuilder`1 as ListBuilder`1
.typedef [System.Runtime]System.StringComparison as StringComparison
.typedef [System.Runtime]System.ThrowHelper as ThrowHelper
.typedef [System.Runtime]System.Type as Type
.typedef [System.Runtime]System.ValueType as ValueType

// The name and the BindingFlags of a search.
.class sequential sealed Kiln.Plugs.MemberFilter extends ValueType
{
  .field private initonly string name
  .field private initonly valuetype BindingFlags 'flags'
  .field private initonly bool isPrefix

  .method public specialname rtspecialname instance void .ctor(string name,
      valuetype BindingFlags 'flags', bool allowsPrefix)
  {
    ldarg.0  ldarg allowsPrefix  brfalse Otherwise
    ldarg name  brfalse Otherwise
    ldarg name  ldc.i4 42 /* '*' */  callvirt instance bool string::EndsWith(char)  br Join
  Otherwise:
    ldc.i4.0
  Join:
    stfld bool MemberFilter::isPrefix
    ldarg.0  ldarg.0  ldfld bool MemberFilter::isPrefix  brtrue Otherwise2
    ldarg name  br Join2
  Otherwise2:
    ldarg name  ldc.i4.0  ldarg name  callvirt instance int32 string::get_Length()  ldc.i4.1  sub
    callvirt instance string string::Substring(int32, int32)
  Join2:
    stfld string MemberFilter::name
    ldarg.0  ldarg 'flags'  stfld valuetype BindingFlags MemberFilter::'flags'
    ret
  }

  .method private instance bool Has(valuetype BindingFlags flag)
  {
    ldarg.0  ldfld valuetype BindingFlags MemberFilter::'flags'  ldarg flag  and  ldc.i4.0  cgt.un
    ret
  }

  .method public instance bool Takes(class MemberInfo member, bool isPublic)
  {
    .locals init (valuetype StringComparison comparison)
    ldarg.0  ldarg isPublic  brtrue Otherwise
    ldc.i4 32 /* NonPublic */  br Join
  Otherwise:
    ldc.i4 16 /* Public */
  Join:
    call instance bool MemberFilter::Has(valuetype BindingFlags)  brtrue GetComparison
    ldc.i4.0  ret
  GetComparison:
    ldarg.0  ldc.i4.1 /* IgnoreCase */
    call instance bool MemberFilter::Has(valuetype BindingFlags)  brtrue Otherwise2
    ldc.i4.4 /* Ordinal */  br Join2
  Otherwise2:
    ldc.i4.5 /* OrdinalIgnoreCase */
  Join2:
    stloc comparison
    ldarg.0  ldfld string MemberFilter::name  brfalse Otherwise4
    ldarg.0  ldfld bool MemberFilter::isPrefix  brtrue Otherwise3
    ldarg member  callvirt instance string MemberInfo::get_Name()  ldarg.0
    ldfld string MemberFilter::name  ldloc comparison
    callvirt instance bool string::Equals(string, valuetype StringComparison)  ret
  Otherwise3:
    ldarg member  callvirt instance string MemberInfo::get_Name()  ldarg.0
    ldfld string MemberFilter::name  ldloc comparison
    callvirt instance bool string::StartsWith(string, valuetype StringComparison)  ret
  Otherwise4:
    ldc.i4.1  ret
  }

  .method public instance bool Takes(class MemberInfo member, bool isPublic, bool isStatic)
  {
    ldarg.0  ldarg isStatic  brtrue Otherwise
    ldc.i4.4 /* Instance */  br Join
  Otherwise:
    ldc.i4.8 /* Static */
  Join:
    call instance bool MemberFilter::Has(valuetype BindingFlags)  brfalse Result
    ldarg.0  ldarg member  ldarg isPublic
    call instance bool MemberFilter::Takes(class MemberInfo, bool)  brtrue CheckMember
  Result:
    ldc.i4.0  ret
  CheckMember:
    ldarg member  callvirt instance class Type MemberInfo::get_DeclaringType()  ldarg member
    callvirt instance class Type MemberInfo::get_ReflectedType()  bne.un Result2
    ldc.i4.1  ret
  Result2:
    ldarg.0  ldc.i4.2 /* DeclaredOnly */
    call instance bool MemberFilter::Has(valuetype BindingFlags)  brtrue Otherwise3
    ldarg isStatic  brfalse Otherwise2
    ldarg.0  ldc.i4 64 /* FlattenHierarchy */
    call instance bool MemberFilter::Has(valuetype BindingFlags)  ret
  Otherwise2:
    ldc.i4.1  ret
  Otherwise3:
    ldc.i4.0  ret
  }

  // The library's filter does the rest: it needs no flags of the method's, since those have passed.
  .method public instance bool Takes(class MethodBase member,
      valuetype CallingConventions convention, class Type[] types)
  {
    ldarg.0  ldarg member  ldarg member  callvirt instance bool MethodBase::get_IsPublic()
    ldarg member  callvirt instance bool MethodBase::get_IsStatic()
    call instance bool MemberFilter::Takes(class MemberInfo, bool, bool)  brfalse Otherwise
    ldarg member  ldc.i4.0 /* Default */  ldarg.0
    ldfld valuetype BindingFlags MemberFilter::'flags'  ldarg convention  ldarg types
    call bool RuntimeType::FilterApplyMethodBase(class MethodBase, valuetype BindingFlags,
        valuetype BindingFlags, valuetype CallingConventions, class Type[])
    ret
  Otherwise:
    ldc.i4.0  ret
  }

  // The first, which is the most derived, unless another of the same class has the name too.
  .method public static !!T Single<T>(valuetype ListBuilder`1<!!T> candidates)
  {
    .locals init (!!T result)
    ldarga candidates  call instance int32 valuetype ListBuilder`1<!!T>::get_Count()  ldc.i4.1
    ble Result
    ldarga candidates  ldc.i4.1  call instance !0 valuetype ListBuilder`1<!!T>::get_Item(int32)
    box !!T  callvirt instance class Type MemberInfo::get_DeclaringType()  ldarga candidates
    ldc.i4.0  call instance !0 valuetype ListBuilder`1<!!T>::get_Item(int32)  box !!T
    callvirt instance class Type MemberInfo::get_DeclaringType()
    call bool Type::op_Equality(class Type, class Type)  brfalse Result
    ldarga candidates  ldc.i4.0  call instance !0 valuetype ListBuilder`1<!!T>::get_Item(int32)
    box !!T
    call class AmbiguousMatchException ThrowHelper::GetAmbiguousMatchException(class MemberInfo)
    throw
  Result:
    ldarga candidates  call instance int32 valuetype ListBuilder`1<!!T>::get_Count()
    brfalse Otherwise
    ldarga candidates  ldc.i4.0  call instance !0 valuetype ListBuilder`1<!!T>::get_Item(int32)
    ret
  Otherwise:
    ldloca result  initobj !!T  ldloc result  ret
  }
}

.class abstract sealed Kiln.Plugs.TypeMembersPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.RuntimeType, System.Private.CoreLib')}

  .method public static valuetype ListBuilder`1<class FieldInfo> GetFieldCandidates(
      class RuntimeType self, string name, valuetype BindingFlags 'flags', bool allowsPrefix)
  {
    .locals init (valuetype MemberFilter 'filter', valuetype ListBuilder`1<class FieldInfo> found,
        class FieldInfo[] all, int32 index, class FieldInfo member)
    ldloca 'filter'  ldarg name  ldarg 'flags'  ldarg allowsPrefix
    call instance void MemberFilter::.ctor(string, valuetype BindingFlags, bool)
    ldloca found  ldc.i4.0
    call instance void valuetype ListBuilder`1<class FieldInfo>::.ctor(int32)
    ldarg self  call class FieldInfo[] MemberLists::Fields(class RuntimeType)  stloc all
    ldc.i4.0  stloc index  br Test
  Loop:
    ldloc all  ldloc index  ldelem.ref  stloc member
    ldloca 'filter'  ldloc member  ldloc member  callvirt instance bool FieldInfo::get_IsPublic()
    ldloc member  callvirt instance bool FieldInfo::get_IsStatic()
    call instance bool MemberFilter::Takes(class MemberInfo, bool, bool)  brfalse Join
    ldloca found  ldloc member
    call instance void valuetype ListBuilder`1<class FieldInfo>::Add(!0)
  Join:
    ldloc index  ldc.i4.1  add  stloc index
  Test:
    ldloc index  ldloc all  ldlen  conv.i4  blt Loop
    ldloc found  ret
  }

  .method public static valuetype ListBuilder`1<class MethodInfo> GetMethodCandidates(
      class RuntimeType self, string name, int32 genericCount, valuetype BindingFlags 'flags',
      valuetype CallingConventions convention, class Type[] types, bool allowsPrefix)
  {
    .locals init (valuetype MemberFilter 'filter', valuetype ListBuilder`1<class MethodInfo> found,
        class MethodInfo[] all, int32 index, class MethodInfo member)
    ldloca 'filter'  ldarg name  ldarg 'flags'  ldarg allowsPrefix
    call instance void MemberFilter::.ctor(string, valuetype BindingFlags, bool)
    ldloca found  ldc.i4.0
    call instance void valuetype ListBuilder`1<class MethodInfo>::.ctor(int32)
    ldarg self  call class MethodInfo[] MemberLists::Methods(class RuntimeType)  stloc all
    ldc.i4.0  stloc index  br Test
  Loop:
    ldloc all  ldloc index  ldelem.ref  stloc member
    ldloca 'filter'  ldloc member  ldarg convention  ldarg types
    call instance bool MemberFilter::Takes(class MethodBase, valuetype CallingConventions,
        class Type[])
    brfalse Join
    ldarg genericCount  ldc.i4.0  blt Add
    ldarg genericCount  ldloc member
    callvirt instance class Type[] MethodBase::GetGenericArguments()  ldlen  conv.i4  bne.un Join
  Add:
    ldloca found  ldloc member
    call instance void valuetype ListBuilder`1<class MethodInfo>::Add(!0)
  Join:
    ldloc index  ldc.i4.1  add  stloc index
  Test:
    ldloc index  ldloc all  ldlen  conv.i4  blt Loop
    ldloc found  ret
  }

  .method public static valuetype ListBuilder`1<class ConstructorInfo> GetConstructorCandidates(
      class RuntimeType self, string name, valuetype BindingFlags 'flags',
      valuetype CallingConventions convention, class Type[] types, bool allowsPrefix)
  {
    .locals init (valuetype MemberFilter 'filter',
        valuetype ListBuilder`1<class ConstructorInfo> found, class ConstructorInfo[] all,
        int32 index, class ConstructorInfo member)
    ldloca 'filter'  ldarg name  ldarg 'flags'  ldarg allowsPrefix
    call instance void MemberFilter::.ctor(string, valuetype BindingFlags, bool)
    ldloca found  ldc.i4.0
    call instance void valuetype ListBuilder`1<class ConstructorInfo>::.ctor(int32)
    ldarg self  call class ConstructorInfo[] MemberLists::Constructors(class RuntimeType)
    stloc all  ldc.i4.0  stloc index  br Test
  Loop:
    ldloc all  ldloc index  ldelem.ref  stloc member
    ldloca 'filter'  ldloc member  ldarg convention  ldarg types
    call instance bool MemberFilter::Takes(class MethodBase, valuetype CallingConventions,
        class Type[])
    brfalse Join
    ldloca found  ldloc member
    call instance void valuetype ListBuilder`1<class ConstructorInfo>::Add(!0)
  Join:
    ldloc index  ldc.i4.1  add  stloc index
  Test:
    ldloc index  ldloc all  ldlen  conv.i4  blt Loop
    ldloc found  ret
  }

  .method public static valuetype ListBuilder`1<class PropertyInfo> GetPropertyCandidates(
      class RuntimeType self, string name, valuetype BindingFlags 'flags', class Type[] types,
      bool allowsPrefix)
  {
    .locals init (valuetype MemberFilter 'filter',
        valuetype ListBuilder`1<class PropertyInfo> found, class PropertyInfo[] all, int32 index,
        class PropertyInfo member, class CompiledProperty known)
    ldloca 'filter'  ldarg name  ldarg 'flags'  ldarg allowsPrefix
    call instance void MemberFilter::.ctor(string, valuetype BindingFlags, bool)
    ldloca found  ldc.i4.0
    call instance void valuetype ListBuilder`1<class PropertyInfo>::.ctor(int32)
    ldarg self  call class PropertyInfo[] MemberLists::Properties(class RuntimeType)
    stloc all  ldc.i4.0  stloc index  br Test
  Loop:
    ldloc all  ldloc index  ldelem.ref  stloc member
    ldloc member  call !!0 Unsafe::As<class CompiledProperty>(object)  stloc known
    ldloca 'filter'  ldloc member  ldloc known
    callvirt instance bool CompiledProperty::get_IsPublic()  ldloc known
    callvirt instance class CompiledMethod CompiledProperty::get_Accessor()
    callvirt instance bool MethodBase::get_IsStatic()
    call instance bool MemberFilter::Takes(class MemberInfo, bool, bool)  brfalse Join
    ldarg types  brfalse Add
    ldarg types  ldlen  conv.i4  ldloc member
    callvirt instance class ParameterInfo[] PropertyInfo::GetIndexParameters()  ldlen  conv.i4
    bne.un Join
  Add:
    ldloca found  ldloc member
    call instance void valuetype ListBuilder`1<class PropertyInfo>::Add(!0)
  Join:
    ldloc index  ldc.i4.1  add  stloc index
  Test:
    ldloc index  ldloc all  ldlen  conv.i4  blt Loop
    ldloc found  ret
  }

  .method public static valuetype ListBuilder`1<class EventInfo> GetEventCandidates(
      class RuntimeType self, string name, valuetype BindingFlags 'flags', bool allowsPrefix)
  {
    .locals init (valuetype MemberFilter 'filter', valuetype ListBuilder`1<class EventInfo> found,
        class EventInfo[] all, int32 index, class EventInfo member)
    ldloca 'filter'  ldarg name  ldarg 'flags'  ldarg allowsPrefix
    call instance void MemberFilter::.ctor(string, valuetype BindingFlags, bool)
    ldloca found  ldc.i4.0
    call instance void valuetype ListBuilder`1<class EventInfo>::.ctor(int32)
    ldarg self  call class EventInfo[] MemberLists::Events(class RuntimeType)  stloc all
    ldc.i4.0  stloc index  br Test
  Loop:
    ldloc all  ldloc index  ldelem.ref  stloc member
    ldloca 'filter'  ldloc member  ldloc member
    callvirt instance class MethodInfo EventInfo::get_AddMethod()
    callvirt instance bool MethodBase::get_IsPublic()  ldloc member
    callvirt instance class MethodInfo EventInfo::get_AddMethod()
    callvirt instance bool MethodBase::get_IsStatic()
    call instance bool MemberFilter::Takes(class MemberInfo, bool, bool)  brfalse Join
    ldloca found  ldloc member
    call instance void valuetype ListBuilder`1<class EventInfo>::Add(!0)
  Join:
    ldloc index  ldc.i4.1  add  stloc index
  Test:
    ldloc index  ldloc all  ldlen  conv.i4  blt Loop
    ldloc found  ret
  }

  .method public static valuetype ListBuilder`1<class Type> GetNestedTypeCandidates(
      class RuntimeType self, string name, valuetype BindingFlags 'flags', bool allowsPrefix)
  {
    .locals init (valuetype MemberFilter 'filter', valuetype ListBuilder`1<class Type> found,
        class Type[] all, int32 index, class Type member)
    ldloca 'filter'  ldarg name  ldarg 'flags'  ldarg allowsPrefix
    call instance void MemberFilter::.ctor(string, valuetype BindingFlags, bool)
    ldloca found  ldc.i4.0  call instance void valuetype ListBuilder`1<class Type>::.ctor(int32)
    ldarg self  call valuetype RowIndex* Indexes::NestedTypes()
    call valuetype RowList* MemberLists::Declared(class RuntimeType, valuetype RowIndex*)
    call class Type[] Shapes::Types(valuetype RowList*)  stloc all  ldc.i4.0  stloc index
    br Test
  Loop:
    ldloc all  ldloc index  ldelem.ref  stloc member
    ldloca 'filter'  ldloc member  ldloc member  callvirt instance bool Type::get_IsNestedPublic()
    call instance bool MemberFilter::Takes(class MemberInfo, bool)  brfalse Join
    ldloca found  ldloc member  call instance void valuetype ListBuilder`1<class Type>::Add(!0)
  Join:
    ldloc index  ldc.i4.1  add  stloc index
  Test:
    ldloc index  ldloc all  ldlen  conv.i4  blt Loop
    ldloc found  ret
  }

  .method public static class FieldInfo GetField(class RuntimeType self, string name,
      valuetype BindingFlags 'flags')
  {
    ldarg self  ldarg name  call string TypeMembersPlug::Required(string)  ldarg 'flags'  ldc.i4.0
    callvirt instance valuetype ListBuilder`1<class FieldInfo> RuntimeType::GetFieldCandidates(
        string, valuetype BindingFlags, bool)
    call !!0 MemberFilter::Single<class FieldInfo>(valuetype ListBuilder`1<!!0>)  ret
  }

  .method public static class EventInfo GetEvent(class RuntimeType self, string name,
      valuetype BindingFlags 'flags')
  {
    ldarg self  ldarg name  call string TypeMembersPlug::Required(string)  ldarg 'flags'  ldc.i4.0
    callvirt instance valuetype ListBuilder`1<class EventInfo> RuntimeType::GetEventCandidates(
        string, valuetype BindingFlags, bool)
    call !!0 MemberFilter::Single<class EventInfo>(valuetype ListBuilder`1<!!0>)  ret
  }

  .method public static class Type GetNestedType(class RuntimeType self, string name,
      valuetype BindingFlags 'flags')
  {
    ldarg self  ldarg name  call string TypeMembersPlug::Required(string)  ldarg 'flags'  ldc.i4.0
    callvirt instance valuetype ListBuilder`1<class Type> RuntimeType::GetNestedTypeCandidates(
        string, valuetype BindingFlags, bool)
    call !!0 MemberFilter::Single<class Type>(valuetype ListBuilder`1<!!0>)  ret
  }

  .method public static string GetDefaultMemberName(class RuntimeType self)
  {
    ldarg self  ldc.i4.1
    call !!0 CustomAttributeExtensions::GetCustomAttribute<class DefaultMemberAttribute>(
        class MemberInfo, bool)
    dup  brtrue Otherwise
    pop  ldnull  ret
  Otherwise:
    call instance string DefaultMemberAttribute::get_MemberName()  ret
  }

  .method public static class MemberInfo GetMemberWithSameMetadataDefinitionAs(
      class RuntimeType self, class MemberInfo member)
  {
    .locals init (class Type owner, class MemberInfo[] all, int32 index,
        class MemberInfo candidate)
    ldarg member  ldstr "member"  call void ArgumentNullException::ThrowIfNull(object, string)
    ldarg self  stloc owner  br Test2
  Loop:
    ldloc owner  ldarg member  callvirt instance string MemberInfo::get_Name()  ldarg member
    callvirt instance valuetype MemberTypes MemberInfo::get_MemberType()
    ldc.i4 60 /* Instance, Static, Public, NonPublic */
    callvirt instance class MemberInfo[] Type::GetMember(string, valuetype MemberTypes,
        valuetype BindingFlags)
    stloc all  ldc.i4.0  stloc index  br Test
  Loop2:
    ldloc all  ldloc index  ldelem.ref  stloc candidate
    ldloc candidate  ldarg member
    callvirt instance bool MemberInfo::HasSameMetadataDefinitionAs(class MemberInfo)
    brfalse Otherwise
    ldloc candidate  ret
  Otherwise:
    ldloc index  ldc.i4.1  add  stloc index
  Test:
    ldloc index  ldloc all  ldlen  conv.i4  blt Loop2
    ldloc owner  callvirt instance class Type Type::get_BaseType()  stloc owner
  Test2:
    ldloc owner  brtrue Loop
    ldarg member
    call class ArgumentException Type::CreateGetMemberWithSameMetadataDefinitionAsNotFoundException(
        class MemberInfo)
    throw
  }

  .method private static string Required(string name)
  {
    ldarg name  ldstr "name"  call void ArgumentNullException::ThrowIfNull(object, string)
    ldarg name  ret
  }
}
