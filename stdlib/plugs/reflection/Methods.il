// Methods.

.typedef Kiln.Plugs.CompiledMethod as CompiledMethod
.typedef Kiln.Plugs.CompiledParameter as CompiledParameter
.typedef Kiln.Plugs.FromRow as FromRow
.typedef Kiln.Plugs.GenericsRow as GenericsRow
.typedef Kiln.Plugs.IHasRow as IHasRow
.typedef Kiln.Plugs.Indexes as Indexes
.typedef Kiln.Plugs.Invocation as Invocation
.typedef Kiln.Plugs.MemberCore as MemberCore
.typedef Kiln.Plugs.MemberLists as MemberLists
.typedef Kiln.Plugs.MemberRow as MemberRow
.typedef Kiln.Plugs.RowIndex as RowIndex
.typedef Kiln.Plugs.RowList as RowList
.typedef Kiln.Plugs.Shapes as Shapes
.typedef [System.Runtime]System.Collections.Generic.List`1 as List`1
.typedef [System.Runtime]System.Collections.Generic.List`1/Enumerator as Enumerator
.typedef [System.Runtime]System.Delegate as Delegate
.typedef [System.Runtime]System.Exception as Exception
.typedef [System.Runtime]System.Globalization.CultureInfo as CultureInfo
.typedef [System.Runtime]System.InvalidOperationException as InvalidOperationException
.typedef [System.Runtime]System.PlatformNotSupportedException as PlatformNotSupportedException
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1
.typedef [System.Runtime]System.Reflection.Binder as Binder
.typedef [System.Runtime]System.Reflection.BindingFlags as BindingFlags
.typedef [System.Runtime]System.Reflection.CallingConventions as CallingConventions
.typedef [System.Runtime]System.Reflection.ICustomAttributeProvider as ICustomAttributeProvider
.typedef [System.Runtime]System.Reflection.MemberInfo as MemberInfo
.typedef [System.Runtime]System.Reflection.MethodAttributes as MethodAttributes
.typedef [System.Runtime]System.Reflection.MethodBase as MethodBase
.typedef [System.Runtime]System.Reflection.MethodImplAttributes as MethodImplAttributes
.typedef [System.Runtime]System.Reflection.MethodInfo as MethodInfo
.typedef [System.Runtime]System.Reflection.Module as Module
.typedef [System.Runtime]System.Reflection.ParameterInfo as ParameterInfo
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.RuntimeMethodHandle as RuntimeMethodHandle
.typedef [System.Runtime]System.RuntimeType as RuntimeType
.typedef [System.Runtime]System.SR as SR
.typedef [System.Runtime]System.Type as Type

.class sealed Kiln.Plugs.CompiledMethod extends MethodInfo
    implements IHasRow
{
#define MEMBER "CompiledMethod"
#include "Member.inc"
#include "MethodBase.inc"
#undef MEMBER

  .method public specialname rtspecialname instance void .ctor(valuetype MemberRow* row,
      class RuntimeType reflected)
  {
    ldarg.0  call instance void MethodInfo::.ctor()
    ldarg.0  ldarg row  ldarg reflected
    newobj instance void MemberCore::.ctor(valuetype MemberRow*, class RuntimeType)
    stfld valuetype MemberCore CompiledMethod::core
    ret
  }

  .method public virtual instance class Type get_ReturnType()
  {
    ldarg.0  ldflda valuetype MemberCore CompiledMethod::core
    ldfld valuetype MemberRow* MemberCore::row  ldfld int32 MemberRow::'type'  ldarg.0
    call class Type GenericsRow::Resolve(int32, class MemberInfo)  ret
  }

  .method public virtual instance class ParameterInfo get_ReturnParameter()
  {
    ldarg.0  ldflda valuetype MemberCore CompiledMethod::core
    ldfld valuetype MemberRow* MemberCore::row  ldc.i4.0
    call instance valuetype MemberRow* MemberRow::Part(int32)  ldarg.0  ldc.i4.m1
    newobj instance void CompiledParameter::.ctor(valuetype MemberRow*, class MemberInfo, int32)
    ret
  }

  .method public virtual instance class ICustomAttributeProvider get_ReturnTypeCustomAttributes()
  {
    ldarg.0  callvirt instance class ParameterInfo MethodInfo::get_ReturnParameter()  ret
  }

  .method public virtual instance string ToString()
  {
    .locals init (string text, class Type[] arguments, int32 i)
    ldarg.0  callvirt instance class Type MethodInfo::get_ReturnType()
    callvirt instance string Type::FormatTypeName()  ldstr " "  ldarg.0
    callvirt instance string MemberInfo::get_Name()
    call string string::Concat(string, string, string)  stloc text
    ldarg.0  callvirt instance class Type[] MethodBase::GetGenericArguments()  stloc arguments
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloc text  ldloc i  brfalse Otherwise
    ldstr ","  br Join
  Otherwise:
    ldstr "["
  Join:
    ldloc arguments  ldloc i  ldelem.ref  callvirt instance string MemberInfo::get_Name()  ldloc i
    ldloc arguments  ldlen  conv.i4  ldc.i4.1  sub  beq Otherwise2
    ldstr ""  br Join2
  Otherwise2:
    ldstr "]"
  Join2:
    call string string::Concat(string, string, string, string)  stloc text
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc arguments  ldlen  conv.i4  blt Loop
    ldarg.0  ldflda valuetype MemberCore CompiledMethod::core  ldarg.0  ldloc text
    call instance string MemberCore::Signature(class MethodBase, string)  ret
  }

  .method public virtual instance object Invoke(object target, valuetype BindingFlags 'flags',
      class Binder binder, object[] arguments, class CultureInfo culture)
  {
    ldarg.0  ldarg.0  ldflda valuetype MemberCore CompiledMethod::core  ldarg.0
    call valuetype RowIndex* Indexes::MethodCode()
    call instance native int MemberCore::Invoker(class MemberInfo, valuetype RowIndex*)
    ldarg target  ldarg 'flags'  ldarg arguments
    call object Invocation::Call(class MethodBase, native int, object, valuetype BindingFlags,
        object[])
    ret
  }

  // For a property, which must not bring in the code of all methods.
  .method public instance object InvokeAccessor(object target, valuetype BindingFlags 'flags',
      object[] arguments)
  {
    ldarg.0  ldarg.0  ldflda valuetype MemberCore CompiledMethod::core  ldarg.0
    call valuetype RowIndex* Indexes::AccessorCode()
    call instance native int MemberCore::Invoker(class MemberInfo, valuetype RowIndex*)
    ldarg target  ldarg 'flags'  ldarg arguments
    call object Invocation::Call(class MethodBase, native int, object, valuetype BindingFlags,
        object[])
    ret
  }

  .method public virtual instance class Delegate CreateDelegate(class Type 'type')
  {
    ldarg 'type'  ldnull  ldarg.0
    call class Delegate Delegate::CreateDelegate(class Type, object, class MethodInfo)  ret
  }

  .method public virtual instance class Delegate CreateDelegate(class Type 'type', object target)
  {
    ldarg 'type'  ldarg target  ldarg.0
    call class Delegate Delegate::CreateDelegate(class Type, object, class MethodInfo)  ret
  }

  .method private instance valuetype GenericsRow* get_Generics()
  {
    ldarg.0  ldflda valuetype MemberCore CompiledMethod::core
    ldfld valuetype MemberRow* MemberCore::row  ldfld native int MemberRow::extra  ret
  }

  .method public virtual instance bool get_IsGenericMethod()
  {
    ldarg.0  call instance valuetype GenericsRow* CompiledMethod::get_Generics()  ldc.i4.0  conv.u
    ceq  ldc.i4.0  ceq  ret
  }

  .method public virtual instance bool get_IsGenericMethodDefinition()
  {
    ldarg.0  call instance valuetype GenericsRow* CompiledMethod::get_Generics()  ldc.i4.0  conv.u
    beq Otherwise
    ldarg.0  call instance valuetype GenericsRow* CompiledMethod::get_Generics()
    ldfld bool GenericsRow::isDefinition  ret
  Otherwise:
    ldc.i4.0  ret
  }

  .method public virtual instance bool get_ContainsGenericParameters()
  {
    ldarg.0  callvirt instance bool MethodBase::get_IsGenericMethodDefinition()  brtrue Otherwise
    ldarg.0  callvirt instance class Type MemberInfo::get_DeclaringType()
    callvirt instance bool Type::get_ContainsGenericParameters()  ret
  Otherwise:
    ldc.i4.1  ret
  }

  .method public virtual instance class Type[] GetGenericArguments()
  {
    ldarg.0  call instance valuetype GenericsRow* CompiledMethod::get_Generics()  ldc.i4.0  conv.u
    beq Otherwise
    ldarg.0  call instance valuetype GenericsRow* CompiledMethod::get_Generics()  ldarg.0
    call instance class Type[] GenericsRow::Types(class MemberInfo)  ret
  Otherwise:
    ldsfld class Type[] Type::EmptyTypes  ret
  }

  .method public virtual instance class MethodInfo GetGenericMethodDefinition()
  {
    .locals init (class MethodInfo[] all, int32 index, class MethodInfo candidate)
    ldarg.0  callvirt instance bool MethodBase::get_IsGenericMethod()  brtrue Proceed
    newobj instance void InvalidOperationException::.ctor()  throw
  Proceed:
    ldarg.0  ldflda valuetype MemberCore CompiledMethod::core
    ldfld valuetype MemberRow* MemberCore::row
    call instance class RuntimeType MemberRow::get_Owner()
    call class MethodInfo[] MemberLists::Methods(class RuntimeType)  stloc all  ldc.i4.0
    stloc index  br Test
  Loop:
    ldloc all  ldloc index  ldelem.ref  stloc candidate
    ldloc candidate  callvirt instance int32 MemberInfo::get_MetadataToken()  ldarg.0
    callvirt instance int32 MemberInfo::get_MetadataToken()  bne.un Otherwise
    ldloc candidate  ret
  Otherwise:
    ldloc index  ldc.i4.1  add  stloc index
  Test:
    ldloc index  ldloc all  ldlen  conv.i4  blt Loop
    ldnull  ret
  }

  .method public virtual instance class MethodInfo MakeGenericMethod(class Type[] arguments)
  {
    .locals init (int32 position, native int found, class CompiledMethod candidate)
    ldarg.0  callvirt instance bool MethodBase::get_IsGenericMethodDefinition()
    brtrue RequireArguments
    call string SR::get_Arg_NotGenericMethodDefinition()  ldarg.0
    call string SR::Format(string, object)
    newobj instance void InvalidOperationException::.ctor(string)  throw
  RequireArguments:
    ldarg arguments  ldarg.0  call instance valuetype GenericsRow* CompiledMethod::get_Generics()
    ldfld int32 GenericsRow::count  ldstr "methodInstantiation"
    call void Shapes::RequireArguments(class Type[], int32, string)
    ldc.i4.0  stloc position  br Test
  Loop:
    ldloc found  ldarg.0  ldflda valuetype MemberCore CompiledMethod::core
    ldfld class RuntimeType MemberCore::reflected
    newobj instance void CompiledMethod::.ctor(valuetype MemberRow*, class RuntimeType)
    stloc candidate
    ldloc candidate  callvirt instance class Type[] MethodBase::GetGenericArguments()
    ldarg arguments  call bool Shapes::AreSame(class Type[], class Type[])  brfalse Test
    ldloc candidate  ret
  Test:
    call valuetype RowIndex* Indexes::GenericMethods()  ldarg.0
    call instance native int CompiledMethod::get_Row()  ldloca position
    call instance native int RowIndex::Next(native int, int32&)  dup  stloc found  brtrue Loop
    ldarg.0  ldarg arguments
    call class Exception Shapes::NoInstance(class MemberInfo, class Type[])  throw
  }

  .method public instance bool get_IsOverride()
  {
    ldarg.0  call instance bool MethodBase::get_IsVirtual()  brfalse Otherwise
    ldarg.0  callvirt instance valuetype MethodAttributes MethodBase::get_Attributes()
    ldc.i4 0x100 /* NewSlot */  and  ldc.i4.0  ceq  ret
  Otherwise:
    ldc.i4.0  ret
  }

  // Equal names are equal pointers, and equal types equal references, generic parameters too.
  .method public static bool Overrides(class MethodInfo derived, class CompiledMethod inherited)
  {
    .locals init (valuetype MemberRow* left, valuetype MemberRow* right, int32 i)
    ldarg derived  call !!0 Unsafe::As<class CompiledMethod>(object)
    ldflda valuetype MemberCore CompiledMethod::core  ldfld valuetype MemberRow* MemberCore::row
    stloc left
    ldarg inherited  ldflda valuetype MemberCore CompiledMethod::core
    ldfld valuetype MemberRow* MemberCore::row  stloc right
    ldarg inherited  callvirt instance bool MethodBase::get_IsVirtual()  brfalse Result
    ldloc left  ldfld native int MemberRow::name  ldloc right  ldfld native int MemberRow::name
    bne.un Result
    ldloc left  ldfld int32 MemberRow::owner  ldloc right  ldfld int32 MemberRow::owner
    beq Result
    ldloc left  ldfld valuetype RowList* MemberRow::parts
    call instance int32 RowList::get_Count()  ldloc right
    ldfld valuetype RowList* MemberRow::parts  call instance int32 RowList::get_Count()  beq GetI
  Result:
    ldc.i4.0  ret
  GetI:
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloc left  ldloc i  call instance valuetype MemberRow* MemberRow::Part(int32)
    ldfld int32 MemberRow::'type'  ldloc right  ldloc i
    call instance valuetype MemberRow* MemberRow::Part(int32)  ldfld int32 MemberRow::'type'
    beq Next
    ldc.i4.0  ret
  Next:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc left  ldfld valuetype RowList* MemberRow::parts
    call instance int32 RowList::get_Count()  blt Loop
    ldc.i4.1  ret
  }

  // The nearest method that this one overrides, or null.
  .method public instance class CompiledMethod Overridden()
  {
    .locals init (class RuntimeType parent, valuetype Enumerator<native int> rows,
        class CompiledMethod candidate, class CompiledMethod result)
    ldarg.0  call instance bool CompiledMethod::get_IsOverride()  brfalse Result
    ldarg.0  ldflda valuetype MemberCore CompiledMethod::core
    ldfld valuetype MemberRow* MemberCore::row
    call instance class RuntimeType MemberRow::get_Owner()
    callvirt instance class RuntimeType RuntimeType::GetBaseType()  stloc parent  ldloc parent
    brfalse Result
    ldloc parent  call valuetype RowIndex* Indexes::Virtuals()  ldc.i4.1
    call class List`1<native int> MemberLists::Rows(class RuntimeType, valuetype RowIndex*, bool)
    callvirt instance valuetype Enumerator<!0> class List`1<native int>::GetEnumerator()
    stloc rows
    br Test
  Loop:
    ldloca rows  call instance !0 valuetype Enumerator<native int>::get_Current()
    ldloc parent
    newobj instance void CompiledMethod::.ctor(valuetype MemberRow*, class RuntimeType)
    stloc candidate
    ldarg.0  ldloc candidate
    call bool CompiledMethod::Overrides(class MethodInfo, class CompiledMethod)  brfalse Test
    ldloc candidate  stloc result  br Proceed
  Test:
    ldloca rows  call instance bool valuetype Enumerator<native int>::MoveNext()  brtrue Loop
  Result:
    ldnull  ret
  Proceed:
    ldloc result  ret
  }

  .method public virtual instance class MethodInfo GetBaseDefinition()
  {
    ldarg.0  call instance class CompiledMethod CompiledMethod::Overridden()  dup  brtrue Otherwise
    pop  ldnull  br Join
  Otherwise:
    callvirt instance class MethodInfo MethodInfo::GetBaseDefinition()
  Join:
    dup  brtrue Result
    pop  ldarg.0  call instance bool MethodBase::get_IsVirtual()  brtrue Otherwise2
    ldarg.0  ret
  Otherwise2:
    ldarg.0  call instance native int CompiledMethod::get_Row()
    call class MethodInfo FromRow::Method(native int)
  Result:
    ret
  }
}
