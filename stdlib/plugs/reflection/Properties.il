// Properties.

.typedef Kiln.Plugs.CompiledMethod as CompiledMethod
.typedef Kiln.Plugs.CompiledParameter as CompiledParameter
.typedef Kiln.Plugs.CompiledProperty as CompiledProperty
.typedef Kiln.Plugs.GenericsRow as GenericsRow
.typedef Kiln.Plugs.IHasRow as IHasRow
.typedef Kiln.Plugs.MemberCore as MemberCore
.typedef Kiln.Plugs.MemberRow as MemberRow
.typedef Kiln.Plugs.RowList as RowList
.typedef [System.Runtime]System.ArgumentException as ArgumentException
.typedef [System.Runtime]System.Globalization.CultureInfo as CultureInfo
.typedef [System.Runtime]System.Reflection.Binder as Binder
.typedef [System.Runtime]System.Reflection.BindingFlags as BindingFlags
.typedef [System.Runtime]System.Reflection.MemberInfo as MemberInfo
.typedef [System.Runtime]System.Reflection.MethodBase as MethodBase
.typedef [System.Runtime]System.Reflection.MethodInfo as MethodInfo
.typedef [System.Runtime]System.Reflection.Module as Module
.typedef [System.Runtime]System.Reflection.ParameterInfo as ParameterInfo
.typedef [System.Runtime]System.Reflection.PropertyAttributes as PropertyAttributes
.typedef [System.Runtime]System.Reflection.PropertyInfo as PropertyInfo
.typedef [System.Runtime]System.RuntimeType as RuntimeType
.typedef [System.Runtime]System.RuntimeType/ListBuilder`1 as ListBuilder`1
.typedef [System.Runtime]System.SR as SR
.typedef [System.Runtime]System.Type as Type

.class sealed Kiln.Plugs.CompiledProperty extends PropertyInfo
    implements IHasRow
{
  .field private initonly class CompiledMethod getter
  .field private initonly class CompiledMethod setter

#define MEMBER "CompiledProperty"
#include "Member.inc"
#undef MEMBER

  .method public specialname rtspecialname instance void .ctor(valuetype MemberRow* row,
      class RuntimeType reflected)
  {
    ldarg.0  call instance void PropertyInfo::.ctor()
    ldarg.0  ldarg row  ldarg reflected
    newobj instance void MemberCore::.ctor(valuetype MemberRow*, class RuntimeType)
    stfld valuetype MemberCore CompiledProperty::core
    ldarg.0  ldarg.0  ldflda valuetype MemberCore CompiledProperty::core  ldc.i4.0
    call class CompiledMethod CompiledProperty::AccessorOf(valuetype MemberCore&, int32)
    stfld class CompiledMethod CompiledProperty::getter
    ldarg.0  ldarg.0  ldflda valuetype MemberCore CompiledProperty::core  ldc.i4.1
    call class CompiledMethod CompiledProperty::AccessorOf(valuetype MemberCore&, int32)
    stfld class CompiledMethod CompiledProperty::setter
    ret
  }

  // Null if there is none, or if it is private to a base class.
  .method public static class CompiledMethod AccessorOf(valuetype MemberCore& owner, int32 index)
  {
    .locals init (class CompiledMethod accessor)
    ldarg owner  ldfld valuetype MemberRow* MemberCore::row  ldarg index
    call instance valuetype MemberRow* MemberRow::Part(int32)  ldc.i4.0  conv.u
    bne.un GetAccessor
    ldnull  ret
  GetAccessor:
    ldarg owner  ldfld valuetype MemberRow* MemberCore::row  ldarg index
    call instance valuetype MemberRow* MemberRow::Part(int32)  ldarg owner
    ldfld class RuntimeType MemberCore::reflected
    newobj instance void CompiledMethod::.ctor(valuetype MemberRow*, class RuntimeType)
    stloc accessor
    ldloc accessor  callvirt instance bool MethodBase::get_IsPrivate()  brfalse Join
    ldloc accessor  callvirt instance class Type MemberInfo::get_DeclaringType()  ldarg owner
    ldfld class RuntimeType MemberCore::reflected  bne.un Otherwise
  Join:
    ldloc accessor  ret
  Otherwise:
    ldnull  ret
  }

  .method public static class MethodInfo Shown(class MethodInfo accessor, bool showsAll)
  {
    ldarg accessor  brfalse Join
    ldarg showsAll  brtrue Otherwise
    ldarg accessor  callvirt instance bool MethodBase::get_IsPublic()  brtrue Otherwise
  Join:
    ldnull  ret
  Otherwise:
    ldarg accessor  ret
  }

  .method public instance class CompiledMethod get_Accessor()
  {
    ldarg.0  ldfld class CompiledMethod CompiledProperty::getter  dup  brtrue Result
    pop  ldarg.0  ldfld class CompiledMethod CompiledProperty::setter
  Result:
    ret
  }

  .method public instance bool get_IsPublic()
  {
    ldarg.0  ldfld class CompiledMethod CompiledProperty::getter  ldc.i4.0
    call class MethodInfo CompiledProperty::Shown(class MethodInfo, bool)  dup  brtrue Join
    pop  ldarg.0  ldfld class CompiledMethod CompiledProperty::setter  ldc.i4.0
    call class MethodInfo CompiledProperty::Shown(class MethodInfo, bool)
  Join:
    ldnull  cgt.un  ret
  }

  .method public virtual instance valuetype PropertyAttributes get_Attributes()
  {
    ldc.i4.0 /* None */  ret
  }

  .method public virtual instance class Type get_PropertyType()
  {
    ldarg.0  ldflda valuetype MemberCore CompiledProperty::core
    ldfld valuetype MemberRow* MemberCore::row  ldfld int32 MemberRow::'type'  ldarg.0
    call class Type GenericsRow::Resolve(int32, class MemberInfo)  ret
  }

  .method public virtual instance bool get_CanRead()
  {
    ldarg.0  ldfld class CompiledMethod CompiledProperty::getter  ldnull  cgt.un  ret
  }

  .method public virtual instance bool get_CanWrite()
  {
    ldarg.0  ldfld class CompiledMethod CompiledProperty::setter  ldnull  cgt.un  ret
  }

  .method public virtual instance class MethodInfo GetGetMethod(bool showsAll)
  {
    ldarg.0  ldfld class CompiledMethod CompiledProperty::getter  ldarg showsAll
    call class MethodInfo CompiledProperty::Shown(class MethodInfo, bool)  ret
  }

  .method public virtual instance class MethodInfo GetSetMethod(bool showsAll)
  {
    ldarg.0  ldfld class CompiledMethod CompiledProperty::setter  ldarg showsAll
    call class MethodInfo CompiledProperty::Shown(class MethodInfo, bool)  ret
  }

  .method public virtual instance class MethodInfo[] GetAccessors(bool showsAll)
  {
    .locals init (valuetype ListBuilder`1<class MethodInfo> accessors, class MethodInfo reader,
        class MethodInfo writer)
    ldloca accessors  ldc.i4.0
    call instance void valuetype ListBuilder`1<class MethodInfo>::.ctor(int32)
    ldarg.0  ldfld class CompiledMethod CompiledProperty::getter  ldarg showsAll
    call class MethodInfo CompiledProperty::Shown(class MethodInfo, bool)  stloc reader
    ldloc reader  brfalse CheckShown
    ldloca accessors  ldloc reader
    call instance void valuetype ListBuilder`1<class MethodInfo>::Add(!0)
  CheckShown:
    ldarg.0  ldfld class CompiledMethod CompiledProperty::setter  ldarg showsAll
    call class MethodInfo CompiledProperty::Shown(class MethodInfo, bool)  stloc writer
    ldloc writer  brfalse Result
    ldloca accessors  ldloc writer
    call instance void valuetype ListBuilder`1<class MethodInfo>::Add(!0)
  Result:
    ldloca accessors  call instance !0[] valuetype ListBuilder`1<class MethodInfo>::ToArray()  ret
  }

  .method private instance int32 get_IndexCount()
  {
    ldarg.0  call instance class CompiledMethod CompiledProperty::get_Accessor()
    ldflda valuetype MemberCore CompiledMethod::core  ldfld valuetype MemberRow* MemberCore::row
    ldfld valuetype RowList* MemberRow::parts  call instance int32 RowList::get_Count()  ldarg.0
    callvirt instance bool PropertyInfo::get_CanRead()  brtrue Otherwise
    ldc.i4.2  br Join
  Otherwise:
    ldc.i4.1
  Join:
    sub  ret
  }

  .method public virtual instance class ParameterInfo[] GetIndexParameters()
  {
    .locals init (class ParameterInfo[] parameters, int32 i)
    ldarg.0  call instance int32 CompiledProperty::get_IndexCount()  newarr ParameterInfo
    stloc parameters
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloc parameters  ldloc i  ldarg.0
    call instance class CompiledMethod CompiledProperty::get_Accessor()
    ldflda valuetype MemberCore CompiledMethod::core  ldfld valuetype MemberRow* MemberCore::row
    ldloc i  ldc.i4.1  add  call instance valuetype MemberRow* MemberRow::Part(int32)  ldarg.0
    ldloc i
    newobj instance void CompiledParameter::.ctor(valuetype MemberRow*, class MemberInfo, int32)
    stelem.ref
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc parameters  ldlen  conv.i4  blt Loop
    ldloc parameters  ret
  }

  // By name and signature.
  .method public instance bool Hides(class CompiledProperty other)
  {
    .locals init (int32 i)
    ldarg.0  ldflda valuetype MemberCore CompiledProperty::core
    ldfld valuetype MemberRow* MemberCore::row  ldfld native int MemberRow::name  ldarg other
    ldflda valuetype MemberCore CompiledProperty::core  ldfld valuetype MemberRow* MemberCore::row
    ldfld native int MemberRow::name  bne.un Result
    ldarg.0  ldflda valuetype MemberCore CompiledProperty::core
    ldfld valuetype MemberRow* MemberCore::row  ldfld int32 MemberRow::'type'  ldarg other
    ldflda valuetype MemberCore CompiledProperty::core  ldfld valuetype MemberRow* MemberCore::row
    ldfld int32 MemberRow::'type'  bne.un Result
    ldarg.0  call instance int32 CompiledProperty::get_IndexCount()  ldarg other
    callvirt instance int32 CompiledProperty::get_IndexCount()  beq GetI
  Result:
    ldc.i4.0  ret
  GetI:
    ldc.i4.1  stloc i  br Test
  Loop:
    ldarg.0  call instance class CompiledMethod CompiledProperty::get_Accessor()
    ldflda valuetype MemberCore CompiledMethod::core  ldfld valuetype MemberRow* MemberCore::row
    ldloc i  call instance valuetype MemberRow* MemberRow::Part(int32)
    ldfld int32 MemberRow::'type'  ldarg other
    callvirt instance class CompiledMethod CompiledProperty::get_Accessor()
    ldflda valuetype MemberCore CompiledMethod::core  ldfld valuetype MemberRow* MemberCore::row
    ldloc i  call instance valuetype MemberRow* MemberRow::Part(int32)
    ldfld int32 MemberRow::'type'  beq Next
    ldc.i4.0  ret
  Next:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg.0  call instance int32 CompiledProperty::get_IndexCount()  ble Loop
    ldc.i4.1  ret
  }

  .method public virtual instance string ToString()
  {
    .locals init (string text, class ParameterInfo[] parameters, int32 i)
    ldarg.0  callvirt instance class Type PropertyInfo::get_PropertyType()
    callvirt instance string Type::FormatTypeName()  ldstr " "  ldarg.0
    callvirt instance string MemberInfo::get_Name()
    call string string::Concat(string, string, string)  stloc text
    ldarg.0  callvirt instance class ParameterInfo[] PropertyInfo::GetIndexParameters()
    stloc parameters
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloc text  ldloc i  brfalse Otherwise
    ldstr ", "  br Join
  Otherwise:
    ldstr " ["
  Join:
    ldloc parameters  ldloc i  ldelem.ref
    callvirt instance class Type ParameterInfo::get_ParameterType()
    callvirt instance string Type::FormatTypeName()  ldloc i  ldloc parameters  ldlen  conv.i4
    ldc.i4.1  sub  beq Otherwise2
    ldstr ""  br Join2
  Otherwise2:
    ldstr "]"
  Join2:
    call string string::Concat(string, string, string, string)  stloc text
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc parameters  ldlen  conv.i4  blt Loop
    ldloc text  ret
  }

  .method public virtual instance object GetValue(object target, valuetype BindingFlags 'flags',
      class Binder binder, object[] index, class CultureInfo culture)
  {
    ldarg.0  callvirt instance bool PropertyInfo::get_CanRead()  brtrue Otherwise
    call string SR::get_Arg_GetMethNotFnd()
    newobj instance void ArgumentException::.ctor(string)  throw
  Otherwise:
    ldarg.0  ldfld class CompiledMethod CompiledProperty::getter  ldarg target  ldarg 'flags'
    ldarg index
    callvirt instance object CompiledMethod::InvokeAccessor(object, valuetype BindingFlags,
        object[])
    ret
  }

  .method public virtual instance void SetValue(object target, object item,
      valuetype BindingFlags 'flags', class Binder binder, object[] index,
      class CultureInfo culture)
  {
    .locals init (object[] arguments, int32 i)
    ldarg.0  callvirt instance bool PropertyInfo::get_CanWrite()  brtrue GetArguments
    call string SR::get_Arg_SetMethNotFnd()
    newobj instance void ArgumentException::.ctor(string)  throw
  GetArguments:
    ldarg index  brfalse Otherwise
    ldarg index  ldlen  conv.i4  ldc.i4.1  add  br Join
  Otherwise:
    ldc.i4.1
  Join:
    newarr object  stloc arguments
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloc arguments  ldloc i  ldarg index  ldloc i  ldelem.ref  stelem.ref
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc arguments  ldlen  conv.i4  ldc.i4.1  sub  blt Loop
    ldloc arguments  ldloc arguments  ldlen  conv.i4  ldc.i4.1  sub  ldarg item  stelem.ref
    ldarg.0  ldfld class CompiledMethod CompiledProperty::setter  ldarg target  ldarg 'flags'
    ldloc arguments
    callvirt instance object CompiledMethod::InvokeAccessor(object, valuetype BindingFlags,
        object[])
    pop
    ret
  }
}
