// All the members of a type, inherited ones too, those of the most derived class first.

.typedef Kiln.Plugs.CompiledConstructor as CompiledConstructor
.typedef Kiln.Plugs.CompiledEvent as CompiledEvent
.typedef Kiln.Plugs.CompiledField as CompiledField
.typedef Kiln.Plugs.CompiledMethod as CompiledMethod
.typedef Kiln.Plugs.CompiledProperty as CompiledProperty
.typedef Kiln.Plugs.FromRow as FromRow
.typedef Kiln.Plugs.Indexes as Indexes
.typedef Kiln.Plugs.MemberLists as MemberLists
.typedef Kiln.Plugs.MemberRow as MemberRow
.typedef Kiln.Plugs.RowIndex as RowIndex
.typedef Kiln.Plugs.RowList as RowList
.typedef Kiln.Plugs.TypeCache as TypeCache
.typedef [System.Runtime]System.Collections.Generic.List`1 as List`1
.typedef [System.Runtime]System.Collections.Generic.List`1/Enumerator as Enumerator
.typedef [System.Runtime]System.Exception as Exception
.typedef [System.Runtime]System.Reflection.ConstructorInfo as ConstructorInfo
.typedef [System.Runtime]System.Reflection.EventInfo as EventInfo
.typedef [System.Runtime]System.Reflection.FieldInfo as FieldInfo
.typedef [System.Runtime]System.Reflection.MemberInfo as MemberInfo
.typedef [System.Runtime]System.Reflection.MethodBase as MethodBase
.typedef [System.Runtime]System.Reflection.MethodInfo as MethodInfo
.typedef [System.Runtime]System.Reflection.PropertyInfo as PropertyInfo
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.RuntimeType as RuntimeType
.typedef [System.Runtime]System.RuntimeType/ListBuilder`1 as ListBuilder`1
.typedef [System.Runtime]System.Type as Type

.class sealed Kiln.Plugs.MemberLists
{
  .field private class FieldInfo[] fields
  .field private class MethodInfo[] methods
  .field private class ConstructorInfo[] constructors
  .field private class PropertyInfo[] properties
  .field private class EventInfo[] events

  .method private static class MemberLists Of(class RuntimeType 'type')
  {
    .locals init (class TypeCache cache, object made)
    ldarg 'type'  call class TypeCache TypeCache::Of(class RuntimeType)  stloc cache
    ldloc cache  ldfld object TypeCache::members  dup  brtrue Join
    pop  ldloc cache  newobj instance void MemberLists::.ctor()  dup  stloc made
    stfld object TypeCache::members  ldloc made
  Join:
    call !!0 Unsafe::As<class MemberLists>(object)  ret
  }

  .method public static valuetype RowList* Declared(class RuntimeType 'type',
      valuetype RowIndex* index)
  {
    .locals init (valuetype RowList* list)
    ldarg index  ldarg 'type'  ldfld native int RuntimeType::m_handle
    call instance native int RowIndex::Find(native int)  stloc list
    ldloc list  ldc.i4.0  conv.u  bne.un Result
    ldarg 'type'  callvirt instance bool Type::get_HasElementType()  brtrue Result
    ldstr "the members of"  ldarg 'type'  ldstr "Name the type with typeof to include them."
    call class Exception FromRow::NotCompiled(string, object, string)  throw
  Result:
    ldloc list  ret
  }

  // The rows of the type and of its bases.
  .method public static class List`1<native int> Rows(class RuntimeType 'type',
      valuetype RowIndex* index, bool inherits)
  {
    .locals init (class List`1<native int> rows, valuetype RowList* list, int32 i)
    newobj instance void class List`1<native int>::.ctor()  stloc rows  br Test2
  Loop:
    ldarg 'type'  ldarg index
    call valuetype RowList* MemberLists::Declared(class RuntimeType, valuetype RowIndex*)
    stloc list
    ldc.i4.0  stloc i  br Test
  Loop2:
    ldloc rows  ldloc list  ldloc i  call instance native int RowList::At(int32)
    callvirt instance void class List`1<native int>::Add(!0)
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc list  ldc.i4.0  conv.u  beq Next
    ldloc i  ldloc list  call instance int32 RowList::get_Count()  blt Loop2
  Next:
    ldarg inherits  brtrue Otherwise
    ldnull  br Join
  Otherwise:
    ldarg 'type'  callvirt instance class RuntimeType RuntimeType::GetBaseType()
  Join:
    starg 'type'
  Test2:
    ldarg 'type'  brtrue Loop
    ldloc rows  ret
  }

  .method public static class FieldInfo[] Fields(class RuntimeType 'type')
  {
    .locals init (class MemberLists lists, valuetype ListBuilder`1<class FieldInfo> found,
        valuetype Enumerator<native int> rows, class CompiledField member, class FieldInfo[] result)
    ldarg 'type'  call class MemberLists MemberLists::Of(class RuntimeType)  stloc lists
    ldloc lists  ldfld class FieldInfo[] MemberLists::fields  brfalse GetFound
    ldloc lists  ldfld class FieldInfo[] MemberLists::fields  ret
  GetFound:
    ldloca found  ldc.i4.0
    call instance void valuetype ListBuilder`1<class FieldInfo>::.ctor(int32)
    ldarg 'type'  call valuetype RowIndex* Indexes::Fields()  ldc.i4.1
    call class List`1<native int> MemberLists::Rows(class RuntimeType, valuetype RowIndex*, bool)
    callvirt instance valuetype Enumerator<!0> class List`1<native int>::GetEnumerator()
    stloc rows
    br Test
  Loop:
    ldloca rows  call instance !0 valuetype Enumerator<native int>::get_Current()
    ldarg 'type'
    newobj instance void CompiledField::.ctor(valuetype MemberRow*, class RuntimeType)
    stloc member
    ldloc member  callvirt instance bool FieldInfo::get_IsPrivate()  brfalse Add
    ldloc member  callvirt instance class Type MemberInfo::get_DeclaringType()  ldarg 'type'
    bne.un Test
  Add:
    ldloca found  ldloc member
    call instance void valuetype ListBuilder`1<class FieldInfo>::Add(!0)
  Test:
    ldloca rows  call instance bool valuetype Enumerator<native int>::MoveNext()  brtrue Loop
  Result:
    ldloc lists  ldloca found
    call instance !0[] valuetype ListBuilder`1<class FieldInfo>::ToArray()  dup  stloc result
    stfld class FieldInfo[] MemberLists::fields  ldloc result  ret
  }

  .method public static class MethodInfo[] Methods(class RuntimeType 'type')
  {
    .locals init (class MemberLists lists, valuetype ListBuilder`1<class MethodInfo> found,
        valuetype ListBuilder`1<class MethodInfo> overrides, valuetype Enumerator<native int> rows,
        class CompiledMethod member, bool isHidden, int32 i, class MethodInfo[] result)
    ldarg 'type'  call class MemberLists MemberLists::Of(class RuntimeType)  stloc lists
    ldloc lists  ldfld class MethodInfo[] MemberLists::methods  brfalse GetFound
    ldloc lists  ldfld class MethodInfo[] MemberLists::methods  ret
  GetFound:
    ldloca found  ldc.i4.0
    call instance void valuetype ListBuilder`1<class MethodInfo>::.ctor(int32)
    ldloca overrides  ldc.i4.0
    call instance void valuetype ListBuilder`1<class MethodInfo>::.ctor(int32)
    ldarg 'type'  call valuetype RowIndex* Indexes::Methods()  ldc.i4.1
    call class List`1<native int> MemberLists::Rows(class RuntimeType, valuetype RowIndex*, bool)
    callvirt instance valuetype Enumerator<!0> class List`1<native int>::GetEnumerator()
    stloc rows
    br Test2
  Loop:
    ldloca rows  call instance !0 valuetype Enumerator<native int>::get_Current()
    ldarg 'type'
    newobj instance void CompiledMethod::.ctor(valuetype MemberRow*, class RuntimeType)
    stloc member
    ldloc member  callvirt instance bool MethodBase::get_IsPrivate()  brfalse Otherwise
    ldloc member  callvirt instance class Type MemberInfo::get_DeclaringType()  ldarg 'type'  ceq
    ldc.i4.0  ceq  br Join
  Otherwise:
    ldc.i4.0
  Join:
    stloc isHidden
    ldc.i4.0  stloc i  br Test
  Loop2:
    ldloca overrides  ldloc i
    call instance !0 valuetype ListBuilder`1<class MethodInfo>::get_Item(int32)  ldloc member
    call bool CompiledMethod::Overrides(class MethodInfo, class CompiledMethod)  stloc isHidden
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc isHidden  brtrue CheckIsHidden
    ldloc i  ldloca overrides
    call instance int32 valuetype ListBuilder`1<class MethodInfo>::get_Count()  blt Loop2
  CheckIsHidden:
    ldloc isHidden  brtrue CheckIsHidden2
    ldloca found  ldloc member
    call instance void valuetype ListBuilder`1<class MethodInfo>::Add(!0)
  CheckIsHidden2:
    ldloc isHidden  brtrue Test2
    ldloc member  callvirt instance bool CompiledMethod::get_IsOverride()  brfalse Test2
    ldloca overrides  ldloc member
    call instance void valuetype ListBuilder`1<class MethodInfo>::Add(!0)
  Test2:
    ldloca rows  call instance bool valuetype Enumerator<native int>::MoveNext()  brtrue Loop
  Result:
    ldloc lists  ldloca found
    call instance !0[] valuetype ListBuilder`1<class MethodInfo>::ToArray()  dup  stloc result
    stfld class MethodInfo[] MemberLists::methods  ldloc result  ret
  }

  .method public static class ConstructorInfo[] Constructors(class RuntimeType 'type')
  {
    .locals init (class MemberLists lists, valuetype ListBuilder`1<class ConstructorInfo> found,
        valuetype Enumerator<native int> rows, native int row, class ConstructorInfo[] result)
    ldarg 'type'  call class MemberLists MemberLists::Of(class RuntimeType)  stloc lists
    ldloc lists  ldfld class ConstructorInfo[] MemberLists::constructors  brfalse GetFound
    ldloc lists  ldfld class ConstructorInfo[] MemberLists::constructors  ret
  GetFound:
    ldloca found  ldc.i4.0
    call instance void valuetype ListBuilder`1<class ConstructorInfo>::.ctor(int32)
    ldarg 'type'  call valuetype RowIndex* Indexes::Constructors()  ldc.i4.0
    call class List`1<native int> MemberLists::Rows(class RuntimeType, valuetype RowIndex*, bool)
    callvirt instance valuetype Enumerator<!0> class List`1<native int>::GetEnumerator()
    stloc rows
    br Test
  Loop:
    ldloca rows  call instance !0 valuetype Enumerator<native int>::get_Current()  stloc row
    ldloca found  ldloc row
    newobj instance void CompiledConstructor::.ctor(valuetype MemberRow*)
    call instance void valuetype ListBuilder`1<class ConstructorInfo>::Add(!0)
  Test:
    ldloca rows  call instance bool valuetype Enumerator<native int>::MoveNext()  brtrue Loop
  Result:
    ldloc lists  ldloca found
    call instance !0[] valuetype ListBuilder`1<class ConstructorInfo>::ToArray()  dup  stloc result
    stfld class ConstructorInfo[] MemberLists::constructors  ldloc result  ret
  }

  .method public static class PropertyInfo[] Properties(class RuntimeType 'type')
  {
    .locals init (class MemberLists lists, valuetype ListBuilder`1<class PropertyInfo> found,
        valuetype Enumerator<native int> rows, class CompiledProperty member, bool isHidden,
        int32 i, class PropertyInfo[] result)
    ldarg 'type'  call class MemberLists MemberLists::Of(class RuntimeType)  stloc lists
    ldloc lists  ldfld class PropertyInfo[] MemberLists::properties  brfalse GetFound
    ldloc lists  ldfld class PropertyInfo[] MemberLists::properties  ret
  GetFound:
    ldloca found  ldc.i4.0
    call instance void valuetype ListBuilder`1<class PropertyInfo>::.ctor(int32)
    ldarg 'type'  call valuetype RowIndex* Indexes::Properties()  ldc.i4.1
    call class List`1<native int> MemberLists::Rows(class RuntimeType, valuetype RowIndex*, bool)
    callvirt instance valuetype Enumerator<!0> class List`1<native int>::GetEnumerator()
    stloc rows
    br Test2
  Loop:
    ldloca rows  call instance !0 valuetype Enumerator<native int>::get_Current()
    ldarg 'type'
    newobj instance void CompiledProperty::.ctor(valuetype MemberRow*, class RuntimeType)
    stloc member
    ldloc member  callvirt instance class CompiledMethod CompiledProperty::get_Accessor()  ldnull
    ceq  stloc isHidden
    ldc.i4.0  stloc i  br Test
  Loop2:
    ldloca found  ldloc i
    call instance !0 valuetype ListBuilder`1<class PropertyInfo>::get_Item(int32)
    call !!0 Unsafe::As<class CompiledProperty>(object)  ldloc member
    callvirt instance bool CompiledProperty::Hides(class CompiledProperty)  stloc isHidden
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc isHidden  brtrue CheckIsHidden
    ldloc i  ldloca found
    call instance int32 valuetype ListBuilder`1<class PropertyInfo>::get_Count()  blt Loop2
  CheckIsHidden:
    ldloc isHidden  brtrue Test2
    ldloca found  ldloc member
    call instance void valuetype ListBuilder`1<class PropertyInfo>::Add(!0)
  Test2:
    ldloca rows  call instance bool valuetype Enumerator<native int>::MoveNext()  brtrue Loop
  Result:
    ldloc lists  ldloca found
    call instance !0[] valuetype ListBuilder`1<class PropertyInfo>::ToArray()  dup  stloc result
    stfld class PropertyInfo[] MemberLists::properties  ldloc result  ret
  }

  .method public static class EventInfo[] Events(class RuntimeType 'type')
  {
    .locals init (class MemberLists lists, valuetype ListBuilder`1<class EventInfo> found,
        valuetype Enumerator<native int> rows, class CompiledEvent member, bool isHidden, int32 i,
        class EventInfo[] result)
    ldarg 'type'  call class MemberLists MemberLists::Of(class RuntimeType)  stloc lists
    ldloc lists  ldfld class EventInfo[] MemberLists::events  brfalse GetFound
    ldloc lists  ldfld class EventInfo[] MemberLists::events  ret
  GetFound:
    ldloca found  ldc.i4.0
    call instance void valuetype ListBuilder`1<class EventInfo>::.ctor(int32)
    ldarg 'type'  call valuetype RowIndex* Indexes::Events()  ldc.i4.1
    call class List`1<native int> MemberLists::Rows(class RuntimeType, valuetype RowIndex*, bool)
    callvirt instance valuetype Enumerator<!0> class List`1<native int>::GetEnumerator()
    stloc rows
    br Test2
  Loop:
    ldloca rows  call instance !0 valuetype Enumerator<native int>::get_Current()
    ldarg 'type'
    newobj instance void CompiledEvent::.ctor(valuetype MemberRow*, class RuntimeType)
    stloc member
    ldloc member  callvirt instance class MethodInfo EventInfo::get_AddMethod()  ldnull  ceq
    stloc isHidden
    ldc.i4.0  stloc i  br Test
  Loop2:
    ldloca found  ldloc i
    call instance !0 valuetype ListBuilder`1<class EventInfo>::get_Item(int32)
    callvirt instance string MemberInfo::get_Name()  ldloc member
    callvirt instance string MemberInfo::get_Name()
    call bool string::op_Equality(string, string)  stloc isHidden
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc isHidden  brtrue CheckIsHidden
    ldloc i  ldloca found
    call instance int32 valuetype ListBuilder`1<class EventInfo>::get_Count()  blt Loop2
  CheckIsHidden:
    ldloc isHidden  brtrue Test2
    ldloca found  ldloc member
    call instance void valuetype ListBuilder`1<class EventInfo>::Add(!0)
  Test2:
    ldloca rows  call instance bool valuetype Enumerator<native int>::MoveNext()  brtrue Loop
  Result:
    ldloc lists  ldloca found
    call instance !0[] valuetype ListBuilder`1<class EventInfo>::ToArray()  dup  stloc result
    stfld class EventInfo[] MemberLists::events  ldloc result  ret
  }

  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void object::.ctor()  ret
  }
}
