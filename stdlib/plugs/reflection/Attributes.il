// Custom attributes. Each request makes new objects, as on .NET.

.typedef Kiln.Plugs.AttributeRow as AttributeRow
.typedef Kiln.Plugs.Attributes as Attributes
.typedef Kiln.Plugs.CompiledAttributeData as CompiledAttributeData
.typedef Kiln.Plugs.CompiledField as CompiledField
.typedef Kiln.Plugs.CompiledMethod as CompiledMethod
.typedef Kiln.Plugs.FromRow as FromRow
.typedef Kiln.Plugs.IHasRow as IHasRow
.typedef Kiln.Plugs.Indexes as Indexes
.typedef Kiln.Plugs.Invocation as Invocation
.typedef Kiln.Plugs.RowIndex as RowIndex
.typedef Kiln.Plugs.RowList as RowList
.typedef Kiln.Plugs.ShapeRow as ShapeRow
.typedef Kiln.Plugs.Shapes as Shapes
.typedef Kiln.Plugs.ValueRow as ValueRow
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord
.typedef [System.Runtime]System.ArgumentNullException as ArgumentNullException
.typedef [System.Runtime]System.Array as Array
.typedef [System.Runtime]System.Attribute as Attribute
.typedef [System.Runtime]System.AttributeUsageAttribute as AttributeUsageAttribute
.typedef [System.Runtime]System.Collections.Generic.IList`1 as IList`1
.typedef [System.Runtime]System.Collections.Generic.List`1 as List`1
.typedef [System.Runtime]System.Collections.ObjectModel.ReadOnlyCollection`1 as ReadOnlyCollection`1
.typedef [System.Runtime]System.NonSerializedAttribute as NonSerializedAttribute
.typedef [System.Runtime]System.Reflection.Binder as Binder
.typedef [System.Runtime]System.Reflection.BindingFlags as BindingFlags
.typedef [System.Runtime]System.Reflection.CustomAttributeData as CustomAttributeData
.typedef [System.Runtime]System.Reflection.EventInfo as EventInfo
.typedef [System.Runtime]System.Reflection.FieldAttributes as FieldAttributes
.typedef [System.Runtime]System.Reflection.FieldInfo as FieldInfo
.typedef [System.Runtime]System.Reflection.MemberInfo as MemberInfo
.typedef [System.Runtime]System.Reflection.MethodBase as MethodBase
.typedef [System.Runtime]System.Reflection.MethodInfo as MethodInfo
.typedef [System.Runtime]System.Reflection.ParameterInfo as ParameterInfo
.typedef [System.Runtime]System.Reflection.ParameterModifier as ParameterModifier
.typedef [System.Runtime]System.Reflection.PropertyInfo as PropertyInfo
.typedef [System.Runtime]System.Reflection.TypeAttributes as TypeAttributes
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.RuntimeType as RuntimeType
.typedef [System.Runtime]System.RuntimeTypeHandle as RuntimeTypeHandle
.typedef [System.Runtime]System.SerializableAttribute as SerializableAttribute
.typedef [System.Runtime]System.Type as Type

.class abstract sealed Kiln.Plugs.Attributes
{
  .method public static valuetype RowList* Of(native int key)
  {
    call valuetype RowIndex* Indexes::Attributes()  ldarg key
    call instance native int RowIndex::Find(native int)  ret
  }

  // The instances of a generic type share the attributes of its definition.
  .method public static valuetype RowList* Of(class RuntimeType 'type')
  {
    ldarg 'type'  callvirt instance bool Type::get_IsConstructedGenericType()  brtrue Otherwise
    ldarg 'type'  ldfld native int RuntimeType::m_handle  br Join
  Otherwise:
    ldarg 'type'  call valuetype ShapeRow* Shapes::Of(class RuntimeType)
    ldfld native int ShapeRow::definition
  Join:
    call valuetype RowList* Attributes::Of(native int)  ret
  }

  .method private static valuetype RowList* Of(object subject)
  {
    .locals init (class RuntimeType 'type')
    ldarg subject  isinst RuntimeType  stloc 'type'  ldloc 'type'  brfalse Result
    ldloc 'type'  call valuetype RowList* Attributes::Of(class RuntimeType)  ret
  Result:
    ldarg subject  castclass IHasRow  callvirt instance native int IHasRow::get_Row()
    call valuetype RowList* Attributes::Of(native int)  ret
  }

  // What it inherits attributes from, or null.
  .method private static object Parent(object subject)
  {
    .locals init (class RuntimeType 'type')
    ldarg subject  isinst RuntimeType  stloc 'type'  ldloc 'type'  brtrue Otherwise2
    ldarg subject  isinst CompiledMethod  dup  brtrue Otherwise
    pop  ldnull  ret
  Otherwise:
    call instance class CompiledMethod CompiledMethod::Overridden()  ret
  Otherwise2:
    ldloc 'type'  callvirt instance class RuntimeType RuntimeType::GetBaseType()  ret
  }

  // The attribute that a flag of the metadata stands for, or null.
  .method private static class Attribute FromFlags(object subject)
  {
    .locals init (class RuntimeType 'type', class CompiledField member)
    ldarg subject  isinst RuntimeType  stloc 'type'  ldloc 'type'  brfalse Result
    ldloc 'type'  callvirt instance valuetype TypeAttributes
        Type::get_Attributes()  ldc.i4 0x2000 /* Serializable */
    and  brtrue Otherwise
    ldnull  ret
  Otherwise:
    newobj instance void SerializableAttribute::.ctor()  ret
  Result:
    ldarg subject  isinst CompiledField  stloc member  ldloc member  brfalse Join
    ldloc member  callvirt instance valuetype FieldAttributes FieldInfo::get_Attributes()
    ldc.i4 128 /* NotSerialized */  and  brtrue Otherwise2
  Join:
    ldnull  ret
  Otherwise2:
    newobj instance void NonSerializedAttribute::.ctor()  ret
  }

  .method private static class List`1<native int> Select(object subject, class Type 'filter',
      bool inherits)
  {
    .locals init (class List`1<native int> rows, object owner, valuetype RowList* list,
        int32 derivedCount, int32 i, valuetype AttributeRow* row)
    ldarg 'filter'  ldstr "attributeType"
    call void ArgumentNullException::ThrowIfNull(object, string)
    newobj instance void class List`1<native int>::.ctor()  stloc rows
    ldarg subject  stloc owner  br Test2
  Loop:
    ldloc owner  call valuetype RowList* Attributes::Of(object)  stloc list
    ldloc rows  callvirt instance int32 class List`1<native int>::get_Count()  stloc derivedCount
    ldc.i4.0  stloc i  br Test
  Loop2:
    ldloc list  ldloc i  call instance native int RowList::At(int32)  stloc row
    ldloc row  ldfld native int AttributeRow::'type'
    call class RuntimeType FromRow::Type(native int)  ldarg 'filter'
    call bool Attributes::Matches(class Type, class Type)  brfalse Next
    ldloc owner  ldarg subject  beq Add
    ldloc row  ldloc rows  ldloc derivedCount
    call bool Attributes::IsInherited(valuetype AttributeRow*, class List`1<native int>, int32)
    brfalse Next
  Add:
    ldloc rows  ldloc row  callvirt instance void class List`1<native int>::Add(!0)
  Next:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc list  ldc.i4.0  conv.u  beq Next2
    ldloc i  ldloc list  call instance int32 RowList::get_Count()  blt Loop2
  Next2:
    ldarg inherits  brtrue Otherwise
    ldnull  br Join
  Otherwise:
    ldloc owner  call object Attributes::Parent(object)
  Join:
    stloc owner
  Test2:
    ldloc owner  brtrue Loop
    ldloc rows  ret
  }

  .method private static bool Matches(class Type 'type', class Type 'filter')
  {
    ldarg 'filter'  callvirt instance bool Type::get_IsGenericTypeDefinition()  brtrue Test
    ldarg 'filter'  ldarg 'type'  callvirt instance bool Type::IsAssignableFrom(class Type)  ret
  Loop:
    ldarg 'type'  callvirt instance bool Type::get_IsConstructedGenericType()  brfalse Next
    ldarg 'type'  callvirt instance class Type Type::GetGenericTypeDefinition()  ldarg 'filter'
    call bool Type::op_Equality(class Type, class Type)  brfalse Next
    ldc.i4.1  ret
  Next:
    ldarg 'type'  callvirt instance class Type Type::get_BaseType()  starg 'type'
  Test:
    ldarg 'type'  brtrue Loop
    ldc.i4.0  ret
  }

  // The first `derivedCount` rows come from more derived classes, and may hide this one.
  .method private static bool IsInherited(valuetype AttributeRow* row,
      class List`1<native int> rows, int32 derivedCount)
  {
    .locals init (class AttributeUsageAttribute usage, int32 i)
    ldarg row  ldfld native int AttributeRow::'type'
    call class RuntimeType FromRow::Type(native int)
    call class AttributeUsageAttribute Attribute::InternalGetAttributeUsage(class Type)
    stloc usage
    ldc.i4.0  stloc i  br Test
  Loop:
    ldarg rows  ldloc i  callvirt instance !0 class List`1<native int>::get_Item(int32)
    ldfld native int AttributeRow::'type'  ldarg row  ldfld native int AttributeRow::'type'
    bne.un Next
    ldc.i4.0  ret
  Next:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc usage  callvirt instance bool AttributeUsageAttribute::get_AllowMultiple()  brtrue Result
    ldloc i  ldarg derivedCount  blt Loop
  Result:
    ldloc usage  callvirt instance bool AttributeUsageAttribute::get_Inherited()  ret
  }

  .method public static bool IsDefined(object subject, class Type 'filter', bool inherits)
  {
    ldarg subject  ldarg 'filter'  ldarg inherits
    call class List`1<native int> Attributes::Select(object, class Type, bool)
    callvirt instance int32 class List`1<native int>::get_Count()  ldc.i4.0  bgt Otherwise
    ldarg 'filter'  ldarg subject  call class Attribute Attributes::FromFlags(object)
    callvirt instance bool Type::IsInstanceOfType(object)  ret
  Otherwise:
    ldc.i4.1  ret
  }

  .method public static object[] Make(object subject, class Type 'filter', bool inherits)
  {
    .locals init (class List`1<native int> rows, class Attribute implied, int32 start,
        object[] made, int32 i)
    ldarg subject  ldarg 'filter'  ldarg inherits
    call class List`1<native int> Attributes::Select(object, class Type, bool)  stloc rows
    ldarg subject  call class Attribute Attributes::FromFlags(object)  stloc implied
    ldarg 'filter'  ldloc implied  callvirt instance bool Type::IsInstanceOfType(object)  ldc.i4.0
    cgt.un  stloc start
    ldarg 'filter'  ldloc start  ldloc rows
    callvirt instance int32 class List`1<native int>::get_Count()  add
    call object[] Attributes::NewArray(class Type, int32)  stloc made
    ldloc start  ldc.i4.0  ble GetI
    ldloc made  ldc.i4.0  ldloc implied  stelem.ref
  GetI:
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloc made  ldloc start  ldloc i  add  ldloc rows  ldloc i
    callvirt instance !0 class List`1<native int>::get_Item(int32)
    call object Attributes::Make(valuetype AttributeRow*)  stelem.ref
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc rows  callvirt instance int32 class List`1<native int>::get_Count()  blt Loop
    ldloc made  ret
  }

  .method private static object Make(valuetype AttributeRow* row)
  {
    .locals init (object[] arguments, int32 i)
    ldarg row  ldfld valuetype RowList* AttributeRow::values
    call instance int32 RowList::get_Count()  newarr object  stloc arguments
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloc arguments  ldloc i  ldarg row  ldfld valuetype RowList* AttributeRow::values  ldloc i
    call instance native int RowList::At(int32)  call instance object ValueRow::Value()
    stelem.ref
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc arguments  ldlen  conv.i4  blt Loop
    ldarg row  ldfld native int AttributeRow::maker  ldnull  ldloc arguments
    call object Invocation::Run(native int, object, object[])  ret
  }

  // An array of the filter's type if the program has such arrays: else it cannot ask for one.
  .method public static object[] NewArray(class Type 'filter', int32 length)
  {
    .locals init (native int 'array', class RuntimeType known, object[] result)
    ldarg 'filter'  isinst RuntimeType  stloc known  ldloc known  brfalse Join
    ldloc known  callvirt instance bool Type::get_IsValueType()  brfalse Otherwise
  Join:
    ldc.i4.0  conv.i  br Join2
  Otherwise:
    call valuetype RowIndex* Indexes::AttributeArrays()  ldloc known
    ldfld native int RuntimeType::m_handle  call instance native int RowIndex::Find(native int)
  Join2:
    stloc 'array'
    ldloc 'array'  brfalse Result
    ldloc 'array'  ldarg length  call object TypeRecord::Allocate(valuetype TypeRecord*, int32)
    call !!0 Unsafe::As<object[]>(object)  ret
  Result:
    ldtoken Attribute  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    ldarg 'filter'  callvirt instance bool Type::IsAssignableFrom(class Type)  brtrue Otherwise2
    ldarg length  newarr object  ret
  Otherwise2:
    ldarg length  newarr Attribute  stloc result  ldloc result  ret
  }

  .method public static class IList`1<class CustomAttributeData> Data(object subject)
  {
    .locals init (valuetype RowList* list, class CustomAttributeData[] 'data', int32 i)
    ldarg subject  call valuetype RowList* Attributes::Of(object)  stloc list
    ldloc list  ldc.i4.0  conv.u  beq Otherwise
    ldloc list  call instance int32 RowList::get_Count()  br Join
  Otherwise:
    ldc.i4.0
  Join:
    newarr CustomAttributeData  stloc 'data'
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloc 'data'  ldloc i  ldloc list  ldloc i  call instance native int RowList::At(int32)
    newobj instance void CompiledAttributeData::.ctor(valuetype AttributeRow*)  stelem.ref
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc 'data'  ldlen  conv.i4  blt Loop
    ldloc 'data'
    call class ReadOnlyCollection`1<!!0> Array::AsReadOnly<class CustomAttributeData>(!!0[])  ret
  }
}

// A member, parameter or assembly.
.class interface abstract Kiln.Plugs.IHasRow
{
  .method public newslot abstract virtual instance native int get_Row() {}
}

.class abstract sealed Kiln.Plugs.TypeAttributesPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.RuntimeType, System.Private.CoreLib')}

  .method public static object[] GetCustomAttributes(class RuntimeType self, bool inherits)
  {
    ldarg self  ldtoken object
    call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)  ldarg inherits
    call object[] Attributes::Make(object, class Type, bool)  ret
  }

  .method public static object[] GetCustomAttributes(class RuntimeType self, class Type 'filter',
      bool inherits)
  {
    ldarg self  ldarg 'filter'  ldarg inherits
    call object[] Attributes::Make(object, class Type, bool)  ret
  }

  .method public static bool IsDefined(class RuntimeType self, class Type 'filter', bool inherits)
  {
    ldarg self  ldarg 'filter'  ldarg inherits
    call bool Attributes::IsDefined(object, class Type, bool)  ret
  }

  .method public static class IList`1<class CustomAttributeData> GetCustomAttributesData(
      class RuntimeType self)
  {
    ldarg self  call class IList`1<class CustomAttributeData> Attributes::Data(object)  ret
  }
}

// The library finds what a property, event or parameter inherits through these.
.class abstract sealed Kiln.Plugs.AttributePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Attribute, System.Private.CoreLib')}

  .method public static class Attribute[] CreateAttributeArrayHelper(class Type element,
      int32 length)
  {
    ldarg element  ldarg length  call object[] Attributes::NewArray(class Type, int32)
    castclass class Attribute[]  ret
  }

  .method public static class PropertyInfo GetParentDefinition(class PropertyInfo 'property',
      class Type[] indexTypes)
  {
    ldarg 'property'  callvirt instance class MethodInfo PropertyInfo::get_GetMethod()  dup
    brtrue Join
    pop  ldarg 'property'  callvirt instance class MethodInfo PropertyInfo::get_SetMethod()
  Join:
    isinst CompiledMethod  dup  brtrue Otherwise
    pop  ldnull  ret
  Otherwise:
    call instance class CompiledMethod CompiledMethod::Overridden()  dup  brtrue Otherwise2
    pop  ldnull  ret
  Otherwise2:
    callvirt instance class Type MemberInfo::get_DeclaringType()  ldarg 'property'
    callvirt instance string MemberInfo::get_Name()  ldc.i4 54 /* DeclaredInstance */  ldnull
    ldarg 'property'  callvirt instance class Type PropertyInfo::get_PropertyType()
    ldarg indexTypes  ldnull
    callvirt instance class PropertyInfo Type::GetProperty(string, valuetype BindingFlags,
        class Binder, class Type, class Type[], valuetype ParameterModifier[])
    ret
  }

  .method public static class EventInfo GetParentDefinition(class EventInfo member)
  {
    ldarg member  callvirt instance class MethodInfo EventInfo::get_AddMethod()
    isinst CompiledMethod  dup  brtrue Otherwise
    pop  ldnull  ret
  Otherwise:
    call instance class CompiledMethod CompiledMethod::Overridden()  dup  brtrue Otherwise2
    pop  ldnull  ret
  Otherwise2:
    callvirt instance class Type MemberInfo::get_DeclaringType()  ldarg member
    callvirt instance string MemberInfo::get_Name()
    callvirt instance class EventInfo Type::GetEvent(string)  ret
  }

  .method public static class ParameterInfo GetParentDefinition(class ParameterInfo parameter)
  {
    .locals init (class MethodInfo parent)
    ldarg parameter  callvirt instance class MemberInfo ParameterInfo::get_Member()
    isinst CompiledMethod  dup  brtrue Otherwise
    pop  ldnull  br Join
  Otherwise:
    call instance class CompiledMethod CompiledMethod::Overridden()
  Join:
    stloc parent
    ldarg parameter  callvirt instance int32 ParameterInfo::get_Position()  ldc.i4.0
    blt Otherwise3
    ldloc parent  brtrue Otherwise2
    ldnull  ret
  Otherwise2:
    ldloc parent  callvirt instance class ParameterInfo[] MethodBase::GetParameters()
    ldarg parameter  callvirt instance int32 ParameterInfo::get_Position()  ldelem.ref  ret
  Otherwise3:
    ldloc parent  brtrue Otherwise4
    ldnull  ret
  Otherwise4:
    ldloc parent  callvirt instance class ParameterInfo MethodInfo::get_ReturnParameter()  ret
  }
}
