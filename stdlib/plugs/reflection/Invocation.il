// Calls through reflection. The compiler writes an invoker for each member that can be used.

.typedef Kiln.Plugs.CompiledParameter as CompiledParameter
.typedef Kiln.Plugs.FromRow as FromRow
.typedef Kiln.Plugs.Invocation as Invocation
.typedef Kiln.Plugs.MemberCore as MemberCore
.typedef Kiln.Plugs.MemberRow as MemberRow
.typedef Kiln.Plugs.RowIndex as RowIndex
.typedef Kiln.Plugs.RowList as RowList
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord
.typedef [System.Runtime]System.ArgumentException as ArgumentException
.typedef [System.Runtime]System.ArgumentNullException as ArgumentNullException
.typedef [System.Runtime]System.DBNull as DBNull
.typedef [System.Runtime]System.Exception as Exception
.typedef [System.Runtime]System.InvalidOperationException as InvalidOperationException
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1
.typedef [System.Runtime]System.Reflection.BindingFlags as BindingFlags
.typedef [System.Runtime]System.Reflection.CallingConventions as CallingConventions
.typedef [System.Runtime]System.Reflection.ConstructorInfo as ConstructorInfo
.typedef [System.Runtime]System.Reflection.MemberInfo as MemberInfo
.typedef [System.Runtime]System.Reflection.MemberTypes as MemberTypes
.typedef [System.Runtime]System.Reflection.MethodBase as MethodBase
.typedef [System.Runtime]System.Reflection.Missing as Missing
.typedef [System.Runtime]System.Reflection.ParameterInfo as ParameterInfo
.typedef [System.Runtime]System.Reflection.TargetException as TargetException
.typedef [System.Runtime]System.Reflection.TargetInvocationException as TargetInvocationException
.typedef [System.Runtime]System.Reflection.TargetParameterCountException as TargetParameterCountException
.typedef [System.Runtime]System.Runtime.InteropServices.InAttribute as InAttribute
.typedef [System.Runtime]System.RuntimeType as RuntimeType
.typedef [System.Runtime]System.RuntimeType/CheckValueStatus as CheckValueStatus
.typedef [System.Runtime]System.SR as SR
.typedef [System.Runtime]System.Text.ValueStringBuilder as ValueStringBuilder
.typedef [System.Runtime]System.Type as Type
.typedef [System.Runtime]System.ValueType as ValueType

// What all kinds of member have in common.
.class sequential sealed Kiln.Plugs.MemberCore extends ValueType
{
  .field public initonly valuetype MemberRow* row
  .field public initonly class RuntimeType reflected
  .field private string name
  .field private class ParameterInfo[] parameters
  .field private native int invoker

  .method public specialname rtspecialname instance void .ctor(valuetype MemberRow* row,
      class RuntimeType reflected)
  {
    ldarg.0  ldnull  stfld string MemberCore::name  ldarg.0  ldnull
    stfld class ParameterInfo[] MemberCore::parameters  ldarg.0  ldc.i4.0  conv.i
    stfld native int MemberCore::invoker
    ldarg.0  ldarg row  stfld valuetype MemberRow* MemberCore::row
    ldarg.0  ldarg reflected  stfld class RuntimeType MemberCore::reflected
    ret
  }

  .method public instance string get_Name()
  {
    .locals init (string result)
    ldarg.0  ldfld string MemberCore::name  dup  brtrue Result
    pop  ldarg.0  ldarg.0  ldfld valuetype MemberRow* MemberCore::row
    call instance string MemberRow::get_Name()  dup  stloc result  stfld string MemberCore::name
    ldloc result
  Result:
    ret
  }

  .method public instance bool IsSame(valuetype MemberCore& other)
  {
    ldarg.0  ldfld valuetype MemberRow* MemberCore::row  ldarg other
    ldfld valuetype MemberRow* MemberCore::row  bne.un Otherwise
    ldarg.0  ldfld class RuntimeType MemberCore::reflected  ldarg other
    ldfld class RuntimeType MemberCore::reflected  ceq  ret
  Otherwise:
    ldc.i4.0  ret
  }

  .method public instance int32 get_Hash()
  {
    ldarg.0  ldfld valuetype MemberRow* MemberCore::row  conv.i4  ret
  }

  .method public instance bool HasSameDefinition(class MemberInfo self, class MemberInfo other)
  {
    ldarg other  ldstr "other"  call void ArgumentNullException::ThrowIfNull(object, string)
    ldarg other  callvirt instance valuetype MemberTypes MemberInfo::get_MemberType()  ldarg self
    callvirt instance valuetype MemberTypes MemberInfo::get_MemberType()  bne.un Otherwise
    ldarg other  callvirt instance int32 MemberInfo::get_MetadataToken()  ldarg.0
    ldfld valuetype MemberRow* MemberCore::row  ldfld int32 MemberRow::token  bne.un Otherwise
    ldarg other  callvirt instance class Type MemberInfo::get_DeclaringType()  ldarg.0
    ldfld valuetype MemberRow* MemberCore::row
    call instance class RuntimeType MemberRow::get_Owner()
    callvirt instance bool MemberInfo::HasSameMetadataDefinitionAs(class MemberInfo)  ret
  Otherwise:
    ldc.i4.0  ret
  }

  // Of a method or a constructor. The array is shared.
  .method public instance class ParameterInfo[] Parameters(class MemberInfo self)
  {
    .locals init (class ParameterInfo[] made, int32 i, class ParameterInfo[] result)
    ldarg.0  ldfld class ParameterInfo[] MemberCore::parameters  brfalse GetMade
    ldarg.0  ldfld class ParameterInfo[] MemberCore::parameters  ret
  GetMade:
    ldarg.0  ldfld valuetype MemberRow* MemberCore::row  ldfld valuetype RowList* MemberRow::parts
    call instance int32 RowList::get_Count()  ldc.i4.1  sub  newarr ParameterInfo  stloc made
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloc made  ldloc i  ldarg.0  ldfld valuetype MemberRow* MemberCore::row  ldloc i  ldc.i4.1
    add  call instance valuetype MemberRow* MemberRow::Part(int32)  ldarg self  ldloc i
    newobj instance void CompiledParameter::.ctor(valuetype MemberRow*, class MemberInfo, int32)
    stelem.ref
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc made  ldlen  conv.i4  blt Loop
    ldarg.0  ldloc made  dup  stloc result  stfld class ParameterInfo[] MemberCore::parameters
    ldloc result  ret
  }

  .method public instance string Signature(class MethodBase self, string start)
  {
    .locals init (valuetype ValueStringBuilder text)
    ldloca text  ldarg start  callvirt instance int32 string::get_Length()
    call instance void ValueStringBuilder::.ctor(int32)
    ldloca text  ldarg start  call instance void ValueStringBuilder::Append(string)
    ldloca text  ldc.i4 40  call instance void ValueStringBuilder::Append(char)
    ldloca text  ldarg self  callvirt instance class Type[] MethodBase::GetParameterTypes()
    ldarg self  callvirt instance valuetype CallingConventions MethodBase::get_CallingConvention()
    call void MethodBase::AppendParameters(valuetype ValueStringBuilder&, class Type[],
        valuetype CallingConventions)
    ldloca text  ldc.i4 41  call instance void ValueStringBuilder::Append(char)
    ldloca text  constrained. ValueStringBuilder  callvirt instance string object::ToString()  ret
  }

  .method public instance native int Invoker(class MemberInfo self, valuetype RowIndex* code)
  {
    ldarg.0  ldfld native int MemberCore::invoker  brtrue Result
    ldarg.0  ldarg code  ldarg.0  ldfld valuetype MemberRow* MemberCore::row
    call instance native int RowIndex::Find(native int)  stfld native int MemberCore::invoker
  Result:
    ldarg.0  ldfld native int MemberCore::invoker  brtrue Otherwise
    ldarg self  call class Exception Invocation::NoCode(class MemberInfo)  throw
  Otherwise:
    ldarg.0  ldfld native int MemberCore::invoker  ret
  }
}

.class abstract sealed Kiln.Plugs.Invocation
{
  .method public static class Exception NoCode(class MemberInfo member)
  {
    .locals init (class MethodBase callee)
    ldarg member  callvirt instance class Type MemberInfo::get_DeclaringType()
    callvirt instance bool Type::get_ContainsGenericParameters()  brtrue Result
    ldarg member  isinst MethodBase  stloc callee  ldloc callee  brfalse Result2
    ldloc callee  callvirt instance bool MethodBase::get_IsGenericMethodDefinition()
    brfalse Result2
  Result:
    call string SR::get_Arg_UnboundGenParam()
    newobj instance void InvalidOperationException::.ctor(string)  ret
  Result2:
    ldstr "the code to use"  ldarg member
    callvirt instance class Type MemberInfo::get_DeclaringType()
    callvirt instance string object::ToString()  ldstr "."  ldarg member
    callvirt instance string MemberInfo::get_Name()
    call string string::Concat(string, string, string)
    ldstr "Name its type with typeof, and the member in a string, to include it. It " +
        "cannot involve pointers or ref structs."
    call class Exception FromRow::NotCompiled(string, object, string)  ret
  }

  .method public static object Run(native int invoker, object target, object[] arguments)
  {
    .locals init (method object *(object, object[]) scratch)
    ldarg invoker  stloc scratch  ldarg target  ldarg arguments  ldloc scratch
    calli object(object, object[])  ret
  }

  .method public static object Call(class MethodBase callee, native int invoker, object target,
      valuetype BindingFlags 'flags', object[] arguments)
  {
    .locals init (valuetype ReadOnlySpan`1<class ParameterInfo> parameters, object[] passed,
        object result, int32 i, class Exception thrown, int32 i2)
    ldarg callee  callvirt instance bool MethodBase::get_IsStatic()  brtrue GetParameters
    ldarg callee  isinst ConstructorInfo  brtrue GetParameters
    ldarg callee  callvirt instance class Type MemberInfo::get_DeclaringType()  ldarg target
    callvirt instance bool Type::IsInstanceOfType(object)  brtrue GetParameters
    ldarg target  brfalse Otherwise
    call string SR::get_RFLCT_Targ_ITargMismatch_WithType()  ldarg callee
    callvirt instance class Type MemberInfo::get_DeclaringType()  ldarg target
    callvirt instance class Type object::GetType()
    call string SR::Format(string, object, object)  br Join
  Otherwise:
    call string SR::get_RFLCT_Targ_StatMethReqTarg()
  Join:
    newobj instance void TargetException::.ctor(string)  throw
  GetParameters:
    ldarg callee
    callvirt instance valuetype ReadOnlySpan`1<class ParameterInfo>
        MethodBase::GetParametersAsSpan()
    stloc parameters
    ldloca parameters
    call instance int32 valuetype ReadOnlySpan`1<class ParameterInfo>::get_Length()
    ldarg arguments  brfalse Otherwise2
    ldarg arguments  ldlen  conv.i4  br Join2
  Otherwise2:
    ldc.i4.0
  Join2:
    beq GetPassed
    call string SR::get_Arg_ParmCnt()
    newobj instance void TargetParameterCountException::.ctor(string)  throw
  GetPassed:
    ldloca parameters
    call instance bool valuetype ReadOnlySpan`1<class ParameterInfo>::get_IsEmpty()
    brtrue Otherwise3
    ldloca parameters
    call instance int32 valuetype ReadOnlySpan`1<class ParameterInfo>::get_Length()  newarr object
    br Join3
  Otherwise3:
    ldnull
  Join3:
    stloc passed
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloc passed  ldloc i  ldarg arguments  ldloc i  ldelem.ref  isinst Missing  brtrue Otherwise4
    ldarg arguments  ldloc i  ldelem.ref  br Join4
  Otherwise4:
    ldloca parameters  ldloc i
    call instance !0& modreq(InAttribute) valuetype ReadOnlySpan`1<class ParameterInfo>::get_Item(
        int32)
    ldind.ref  call object Invocation::DefaultOf(class ParameterInfo)
  Join4:
    ldloca parameters  ldloc i
    call instance !0& modreq(InAttribute) valuetype ReadOnlySpan`1<class ParameterInfo>::get_Item(
        int32)
    ldind.ref  callvirt instance class Type ParameterInfo::get_ParameterType()
    call object Invocation::Coerce(object, class Type)  stelem.ref
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloca parameters
    call instance int32 valuetype ReadOnlySpan`1<class ParameterInfo>::get_Length()  blt Loop
    .try {
      ldarg invoker  ldarg target  ldloc passed
      call object Invocation::Run(native int, object, object[])  stloc result
      leave GetI
    }
    filter {
      isinst Exception  dup  brtrue Otherwise5
      pop  ldc.i4.0  br Join5
    Otherwise5:
      stloc thrown
      ldarg 'flags'  ldc.i4 0x2000000 /* DoNotWrapExceptions */  and  ldc.i4.0  ceq  ldc.i4.0
      cgt.un
    Join5:
      endfilter
    } {
      pop
      ldloc thrown  newobj instance void TargetInvocationException::.ctor(class Exception)  throw
    }
  GetI:
    ldc.i4.0  stloc i2  br Test2
  Loop2:
    ldloca parameters  ldloc i2
    call instance !0& modreq(InAttribute) valuetype ReadOnlySpan`1<class ParameterInfo>::get_Item(
        int32)
    ldind.ref  callvirt instance class Type ParameterInfo::get_ParameterType()
    callvirt instance bool Type::get_IsByRef()  brfalse Next
    ldarg arguments  ldloc i2  ldloc passed  ldloc i2  ldelem.ref  stelem.ref
  Next:
    ldloc i2  ldc.i4.1  add  stloc i2
  Test2:
    ldloc i2  ldloca parameters
    call instance int32 valuetype ReadOnlySpan`1<class ParameterInfo>::get_Length()  blt Loop2
    ldloc result  ret
  }

  .method private static object DefaultOf(class ParameterInfo parameter)
  {
    ldarg parameter  callvirt instance object ParameterInfo::get_DefaultValue()  isinst DBNull
    brtrue Otherwise
    ldarg parameter  callvirt instance object ParameterInfo::get_DefaultValue()  ret
  Otherwise:
    call string SR::get_Arg_VarMissNull()  ldstr "parameters"
    newobj instance void ArgumentException::.ctor(string, string)  throw
  }

  // Null, or an object of the type. A number may be widened for it.
  .method public static object Coerce(object item, class Type wanted)
  {
    .locals init (class RuntimeType 'type')
    ldarg wanted  callvirt instance bool Type::get_IsByRef()  brtrue Otherwise
    ldarg wanted  br Join
  Otherwise:
    ldarg wanted  callvirt instance class Type Type::GetElementType()
  Join:
    castclass RuntimeType  stloc 'type'
    ldarg item  brfalse Result
    ldloc 'type'  ldarg item  callvirt instance class Type object::GetType()
    callvirt instance bool Type::IsAssignableFrom(class Type)  brfalse CheckWanted
  Result:
    ldarg item  ret
  CheckWanted:
    ldarg wanted  callvirt instance bool Type::get_IsByRef()  brtrue Fail
    ldloc 'type'  callvirt instance bool Type::get_IsPrimitive()  brtrue Join2
    ldloc 'type'  callvirt instance bool Type::get_IsEnum()  brfalse Fail
  Join2:
    ldloc 'type'  ldarga item
    callvirt instance valuetype CheckValueStatus RuntimeType::TryChangeTypeSpecial(object&)
    brtrue Fail
    ldarg item  ret
  Fail:
    call string SR::get_Arg_ObjObjEx()  ldarg item  callvirt instance class Type object::GetType()
    ldarg wanted  call string SR::Format(string, object, object)
    newobj instance void ArgumentException::.ctor(string)  throw
  }

  // Zeroed, and with no constructor run. `allowed` lists the types whose methods were compiled.
  .method public static object Allocate(class RuntimeType 'type', valuetype RowIndex* allowed)
  {
    ldarg allowed  ldarg 'type'  ldfld native int RuntimeType::m_handle
    call instance native int RowIndex::Find(native int)  brtrue Result
    ldstr "the code to make objects of"  ldarg 'type'
    ldstr "Name the type with typeof to include it."
    call class Exception FromRow::NotCompiled(string, object, string)  throw
  Result:
    ldarg 'type'  ldfld native int RuntimeType::m_handle  ldc.i4.0
    call object TypeRecord::Allocate(valuetype TypeRecord*, int32)  ret
  }
}
