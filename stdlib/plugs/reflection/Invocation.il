// Calls through reflection. The compiler writes an invoker for each member that can be used.

.typedef Kiln.Plugs.FromRow as FromRow
.typedef Kiln.Plugs.Invocation as Invocation
.typedef Kiln.Plugs.RowIndex as RowIndex
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord
.typedef [System.Runtime]System.ArgumentException as ArgumentException
.typedef [System.Runtime]System.DBNull as DBNull
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.Exception as Exception
.typedef [System.Runtime]System.InvalidOperationException as InvalidOperationException
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1
.typedef [System.Runtime]System.Reflection.BindingFlags as BindingFlags
.typedef [System.Runtime]System.Reflection.ConstructorInfo as ConstructorInfo
.typedef [System.Runtime]System.Reflection.MemberInfo as MemberInfo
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
.typedef [System.Runtime]System.Type as Type

.class abstract sealed Kiln.Plugs.Invocation
{
  .custom instance void StackTraceHiddenAttribute::.ctor()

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
    ldarg target  ldarg arguments  ldarg invoker  calli object(object, object[])  ret
  }

  .method public static object Call(class MethodBase callee, native int invoker, object target,
      valuetype BindingFlags 'flags', object[] arguments)
  {
    .locals init (object[] passed, object result)
    ldarg callee  ldarg target  call void Invocation::CheckTarget(class MethodBase, object)
    ldarg callee  ldarg arguments  call object[] Invocation::CopyIn(class MethodBase, object[])
    stloc passed
    .try {
      ldarg invoker  ldarg target  ldloc passed
      call object Invocation::Run(native int, object, object[])  stloc result
      leave Returned
    } filter {
      isinst Exception  ldnull  cgt.un
      ldarg 'flags'  ldc.i4 0x2000000 /* DoNotWrapExceptions */  and  ldc.i4.0  ceq
      and  endfilter
    } {
      castclass Exception
      newobj instance void TargetInvocationException::.ctor(class Exception)  throw
    }
  Returned:
    ldloc passed  brfalse Done
    ldarg callee  ldloc passed  ldarg arguments
    call void Invocation::CopyBack(class MethodBase, object[], object[])
  Done:
    ldloc result  ret
  }

  .method private static void CheckTarget(class MethodBase callee, object target)
  {
    ldarg callee  callvirt instance bool MethodBase::get_IsStatic()  brtrue Valid
    ldarg callee  isinst ConstructorInfo  brtrue Valid
    ldarg callee  callvirt instance class Type MemberInfo::get_DeclaringType()
    ldarg target  callvirt instance bool Type::IsInstanceOfType(object)  brtrue Valid
    ldarg target  brtrue WrongType
    call string SR::get_RFLCT_Targ_StatMethReqTarg()  br Invalid
  WrongType:
    call string SR::get_RFLCT_Targ_ITargMismatch_WithType()
    ldarg callee  callvirt instance class Type MemberInfo::get_DeclaringType()
    ldarg target  callvirt instance class Type object::GetType()
    call string SR::Format(string, object, object)
  Invalid:
    newobj instance void TargetException::.ctor(string)  throw
  Valid:
    ret
  }

  .method private static class ParameterInfo ParameterAt(class MethodBase callee, int32 position)
  {
    .locals init (valuetype ReadOnlySpan`1<class ParameterInfo> parameters)
    ldarg callee
    callvirt instance valuetype ReadOnlySpan`1<class ParameterInfo> MethodBase::GetParametersAsSpan()
    stloc parameters
    ldloca parameters  ldarg position
    call instance !0& modreq(InAttribute) valuetype ReadOnlySpan`1<class ParameterInfo>::get_Item(
        int32)
    ldind.ref  ret
  }

  // The arguments as the parameters' types, with defaults filled in. Null if there are none.
  .method private static object[] CopyIn(class MethodBase callee, object[] arguments)
  {
    .locals init (valuetype ReadOnlySpan`1<class ParameterInfo> parameters, int32 count,
        object[] passed, int32 i, class ParameterInfo parameter)
    ldarg callee
    callvirt instance valuetype ReadOnlySpan`1<class ParameterInfo> MethodBase::GetParametersAsSpan()
    stloc parameters
    ldarg arguments  brfalse Counted
    ldarg arguments  ldlen  conv.i4  stloc count
  Counted:
    ldloca parameters
    call instance int32 valuetype ReadOnlySpan`1<class ParameterInfo>::get_Length()
    ldloc count  beq Valid
    call string SR::get_Arg_ParmCnt()
    newobj instance void TargetParameterCountException::.ctor(string)  throw
  Valid:
    ldloc count  brfalse Done
    ldloc count  newarr object  stloc passed
  Loop:
    ldarg callee  ldloc i  call class ParameterInfo Invocation::ParameterAt(class MethodBase, int32)
    stloc parameter
    ldloc passed  ldloc i
    ldarg arguments  ldloc i  ldelem.ref  dup  isinst Missing  brfalse Given
    pop  ldloc parameter  call object Invocation::DefaultOf(class ParameterInfo)
  Given:
    ldloc parameter  callvirt instance class Type ParameterInfo::get_ParameterType()
    call object Invocation::Coerce(object, class Type)  stelem.ref
    ldloc i  ldc.i4.1  add  dup  stloc i  ldloc count  blt Loop
  Done:
    ldloc passed  ret
  }

  // The caller sees what was stored through a reference, and the defaults that were filled in.
  .method private static void CopyBack(class MethodBase callee, object[] passed, object[] arguments)
  {
    .locals init (int32 i)
  Loop:
    ldarg arguments  ldloc i  ldelem.ref  isinst Missing  brtrue Copy
    ldarg callee  ldloc i  call class ParameterInfo Invocation::ParameterAt(class MethodBase, int32)
    callvirt instance class Type ParameterInfo::get_ParameterType()
    callvirt instance bool Type::get_IsByRef()  brfalse Next
  Copy:
    ldarg arguments  ldloc i  ldarg passed  ldloc i  ldelem.ref  stelem.ref
  Next:
    ldloc i  ldc.i4.1  add  dup  stloc i  ldarg passed  ldlen  conv.i4  blt Loop
    ret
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
