// An attribute as its constructor and arguments, with no object made.

.typedef Kiln.Plugs.AttributeRow as AttributeRow
.typedef Kiln.Plugs.CompiledAttributeData as CompiledAttributeData
.typedef Kiln.Plugs.FromRow as FromRow
.typedef Kiln.Plugs.MemberLists as MemberLists
.typedef Kiln.Plugs.RowList as RowList
.typedef Kiln.Plugs.ValueRow as ValueRow
.typedef [Kiln]Kiln.Runtime.Helpers as Helpers
.typedef [System.Runtime]System.Array as Array
.typedef [System.Runtime]System.Collections.Generic.IList`1 as IList`1
.typedef [System.Runtime]System.Collections.ObjectModel.ReadOnlyCollection`1 as ReadOnlyCollection`1
.typedef [System.Runtime]System.Reflection.ConstructorInfo as ConstructorInfo
.typedef [System.Runtime]System.Reflection.CustomAttributeData as CustomAttributeData
.typedef [System.Runtime]System.Reflection.CustomAttributeNamedArgument as CustomAttributeNamedArgument
.typedef [System.Runtime]System.Reflection.CustomAttributeTypedArgument as CustomAttributeTypedArgument
.typedef [System.Runtime]System.Reflection.FieldInfo as FieldInfo
.typedef [System.Runtime]System.Reflection.MemberInfo as MemberInfo
.typedef [System.Runtime]System.Reflection.PropertyInfo as PropertyInfo
.typedef [System.Runtime]System.RuntimeType as RuntimeType
.typedef [System.Runtime]System.Type as Type

.class sealed Kiln.Plugs.CompiledAttributeData extends CustomAttributeData
{
  .field private initonly valuetype AttributeRow* row

  .method public specialname rtspecialname instance void .ctor(valuetype AttributeRow* row)
  {
    ldarg.0  call instance void CustomAttributeData::.ctor()
    ldarg.0  ldarg row  stfld valuetype AttributeRow* CompiledAttributeData::row
    ret
  }

  .method public virtual instance class Type get_AttributeType()
  {
    ldarg.0  ldfld valuetype AttributeRow* CompiledAttributeData::row
    ldfld native int AttributeRow::'type'  call class RuntimeType FromRow::Type(native int)  ret
  }

  .method public virtual instance class ConstructorInfo get_Constructor()
  {
    .locals init (class ConstructorInfo[] all, int32 index, class ConstructorInfo candidate)
    ldarg.0  ldfld valuetype AttributeRow* CompiledAttributeData::row
    ldfld native int AttributeRow::'type'  call class RuntimeType FromRow::Type(native int)
    call class ConstructorInfo[] MemberLists::Constructors(class RuntimeType)  stloc all
    ldc.i4.0  stloc index  br Test
  Loop:
    ldloc all  ldloc index  ldelem.ref  stloc candidate
    ldloc candidate  callvirt instance int32 MemberInfo::get_MetadataToken()  ldarg.0
    ldfld valuetype AttributeRow* CompiledAttributeData::row
    ldfld int32 AttributeRow::constructorToken  bne.un Otherwise
    ldloc candidate  ret
  Otherwise:
    ldloc index  ldc.i4.1  add  stloc index
  Test:
    ldloc index  ldloc all  ldlen  conv.i4  blt Loop
    ldnull  ret
  }

  .method private instance int32 get_FixedCount()
  {
    ldarg.0  ldfld valuetype AttributeRow* CompiledAttributeData::row
    ldfld valuetype RowList* AttributeRow::values  call instance int32 RowList::get_Count()
    ldarg.0  ldfld valuetype AttributeRow* CompiledAttributeData::row
    ldfld valuetype RowList* AttributeRow::names  call instance int32 RowList::get_Count()  sub
    ret
  }

  .method public virtual instance class IList`1<valuetype CustomAttributeTypedArgument>
      get_ConstructorArguments()
  {
    ldarg.0  ldfld valuetype AttributeRow* CompiledAttributeData::row
    ldfld valuetype RowList* AttributeRow::values  ldarg.0
    call instance int32 CompiledAttributeData::get_FixedCount()
    call class IList`1<valuetype CustomAttributeTypedArgument> CompiledAttributeData::Arguments(
        valuetype RowList*, int32)
    ret
  }

  .method public virtual instance class IList`1<valuetype CustomAttributeNamedArgument>
      get_NamedArguments()
  {
    .locals init (valuetype CustomAttributeNamedArgument[] named, int32 i, string name)
    ldarg.0  ldfld valuetype AttributeRow* CompiledAttributeData::row
    ldfld valuetype RowList* AttributeRow::names  call instance int32 RowList::get_Count()
    newarr CustomAttributeNamedArgument  stloc named
    ldc.i4.0  stloc i  br Test
  Loop:
    ldarg.0  ldfld valuetype AttributeRow* CompiledAttributeData::row
    ldfld valuetype RowList* AttributeRow::names  ldloc i
    call instance native int RowList::At(int32)
    call string Helpers::StringFromNative(native int)  stloc name
    ldloc named  ldloc i  ldarg.0
    callvirt instance class Type CustomAttributeData::get_AttributeType()  ldloc name
    callvirt instance class PropertyInfo Type::GetProperty(string)  dup  brtrue Join
    pop  ldarg.0  callvirt instance class Type CustomAttributeData::get_AttributeType()  ldloc name
    callvirt instance class FieldInfo Type::GetField(string)
  Join:
    ldarg.0  ldfld valuetype AttributeRow* CompiledAttributeData::row
    ldfld valuetype RowList* AttributeRow::values  ldarg.0
    call instance int32 CompiledAttributeData::get_FixedCount()  ldloc i  add
    call instance native int RowList::At(int32)
    call valuetype CustomAttributeTypedArgument CompiledAttributeData::Argument(valuetype ValueRow*)
    newobj instance void CustomAttributeNamedArgument::.ctor(class MemberInfo,
        valuetype CustomAttributeTypedArgument)
    stelem CustomAttributeNamedArgument
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc named  ldlen  conv.i4  blt Loop
    ldloc named
    call class ReadOnlyCollection`1<!!0> Array::AsReadOnly<valuetype CustomAttributeNamedArgument>(
        !!0[])
    ret
  }

  .method private static class IList`1<valuetype CustomAttributeTypedArgument> Arguments(
      valuetype RowList* values, int32 count)
  {
    .locals init (valuetype CustomAttributeTypedArgument[] arguments, int32 i)
    ldarg count  newarr CustomAttributeTypedArgument  stloc arguments
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloc arguments  ldloc i  ldarg values  ldloc i  call instance native int RowList::At(int32)
    call valuetype CustomAttributeTypedArgument CompiledAttributeData::Argument(valuetype ValueRow*)
    stelem CustomAttributeTypedArgument
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg count  blt Loop
    ldloc arguments
    call class ReadOnlyCollection`1<!!0> Array::AsReadOnly<valuetype CustomAttributeTypedArgument>(
        !!0[])
    ret
  }

  .method private static valuetype CustomAttributeTypedArgument Argument(valuetype ValueRow* item)
  {
    ldarg item  call instance class RuntimeType ValueRow::get_Type()  ldarg item
    call instance class RuntimeType ValueRow::get_Type()
    callvirt instance bool Type::get_IsArray()  brfalse Join
    ldarg item  call instance valuetype RowList* ValueRow::get_Elements()  ldc.i4.0  conv.u
    bne.un Otherwise
  Join:
    ldarg item  call instance object ValueRow::RawValue()  br Join2
  Otherwise:
    ldarg item  call instance valuetype RowList* ValueRow::get_Elements()  ldarg item
    call instance valuetype RowList* ValueRow::get_Elements()
    call instance int32 RowList::get_Count()
    call class IList`1<valuetype CustomAttributeTypedArgument> CompiledAttributeData::Arguments(
        valuetype RowList*, int32)
  Join2:
    newobj instance void CustomAttributeTypedArgument::.ctor(class Type, object)  ret
  }
}
