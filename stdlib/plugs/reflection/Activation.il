// Activator, and Type.InvokeMember.

.typedef Kiln.Plugs.ByType as ByType
.typedef Kiln.Plugs.Indexes as Indexes
.typedef Kiln.Plugs.Invocation as Invocation
.typedef Kiln.Plugs.MemberLists as MemberLists
.typedef Kiln.Plugs.RowIndex as RowIndex
.typedef Kiln.Plugs.TypeActivationPlug as TypeActivationPlug
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [Kiln]Kiln.Runtime.Intrinsics as Intrinsics
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord
.typedef [System.Runtime]System.ArgumentException as ArgumentException
.typedef [System.Runtime]System.ArgumentNullException as ArgumentNullException
.typedef [System.Runtime]System.Array as Array
.typedef [System.Runtime]System.Globalization.CultureInfo as CultureInfo
.typedef [System.Runtime]System.MemberAccessException as MemberAccessException
.typedef [System.Runtime]System.MissingFieldException as MissingFieldException
.typedef [System.Runtime]System.MissingMethodException as MissingMethodException
.typedef [System.Runtime]System.Nullable as Nullable
.typedef [System.Runtime]System.OverflowException as OverflowException
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1
.typedef [System.Runtime]System.Reflection.Binder as Binder
.typedef [System.Runtime]System.Reflection.BindingFlags as BindingFlags
.typedef [System.Runtime]System.Reflection.CallingConventions as CallingConventions
.typedef [System.Runtime]System.Reflection.ConstructorInfo as ConstructorInfo
.typedef [System.Runtime]System.Reflection.FieldInfo as FieldInfo
.typedef [System.Runtime]System.Reflection.MethodBase as MethodBase
.typedef [System.Runtime]System.Reflection.MethodInfo as MethodInfo
.typedef [System.Runtime]System.Reflection.ParameterInfo as ParameterInfo
.typedef [System.Runtime]System.Reflection.ParameterModifier as ParameterModifier
.typedef [System.Runtime]System.Reflection.PropertyInfo as PropertyInfo
.typedef [System.Runtime]System.Runtime.CompilerServices.MethodTable as MethodTable
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.RuntimeType as RuntimeType
.typedef [System.Runtime]System.RuntimeType/ListBuilder`1 as ListBuilder`1
.typedef [System.Runtime]System.SR as SR
.typedef [System.Runtime]System.Type as Type

.class abstract sealed Kiln.Plugs.TypeActivationPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.RuntimeType, System.Private.CoreLib')}

  .method public static object CreateInstanceDefaultCtor(class RuntimeType self, bool isPublicOnly,
      bool wrapsExceptions)
  {
    .locals init (class ConstructorInfo[] all, int32 index, class ConstructorInfo constructor,
        valuetype ReadOnlySpan`1<class ParameterInfo> span)
    ldarg self  callvirt instance void RuntimeType::CreateInstanceCheckThis()
    ldarg self  callvirt instance bool Type::get_IsAbstract()  brfalse Proceed
    call string SR::get_Activator_CannotCreateInstance()  ldarg self  ldarg self
    callvirt instance bool Type::get_IsInterface()  brtrue Otherwise
    ldstr "Cannot create an abstract class."  br Join
  Otherwise:
    ldstr "Cannot create an instance of an interface."
  Join:
    call string SR::Format(string, object, object)
    newobj instance void MissingMethodException::.ctor(string)  throw
  Proceed:
    ldarg self  call class ConstructorInfo[] MemberLists::Constructors(class RuntimeType)
    stloc all  ldc.i4.0  stloc index  br Test
  Loop:
    ldloc all  ldloc index  ldelem.ref  stloc constructor
    ldloc constructor  callvirt instance bool MethodBase::get_IsStatic()  brtrue Otherwise3
    ldloc constructor
    callvirt instance valuetype ReadOnlySpan`1<class ParameterInfo>
        MethodBase::GetParametersAsSpan()
    stloc span  ldloca span
    call instance bool valuetype ReadOnlySpan`1<class ParameterInfo>::get_IsEmpty()
    brfalse Otherwise3
    ldarg isPublicOnly  brfalse Result
    ldloc constructor  callvirt instance bool MethodBase::get_IsPublic()  brtrue Result
    call string SR::get_Arg_NoDefCTor()  ldarg self  call string SR::Format(string, object)
    newobj instance void MissingMethodException::.ctor(string)  throw
  Result:
    ldloc constructor  ldarg wrapsExceptions  brtrue Otherwise2
    ldc.i4 0x2000000 /* DoNotWrapExceptions */  br Join2
  Otherwise2:
    ldc.i4.0 /* Default */
  Join2:
    ldnull  ldnull  ldnull
    callvirt instance object ConstructorInfo::Invoke(valuetype BindingFlags, class Binder, object[],
        class CultureInfo)
    ret
  Otherwise3:
    ldloc index  ldc.i4.1  add  stloc index
  Test:
    ldloc index  ldloc all  ldlen  conv.i4  blt Loop
    ldarg self  callvirt instance bool Type::get_IsValueType()  brfalse Fail
    ldarg self  callvirt instance bool RuntimeType::get_IsNullableOfT()  brtrue Otherwise4
    ldarg self  call valuetype RowIndex* Indexes::ConstructorCode()
    call object Invocation::Allocate(class RuntimeType, valuetype RowIndex*)  ret
  Otherwise4:
    ldnull  ret
  Fail:
    call string SR::get_Activator_CannotCreateInstance()  ldarg self
    call string SR::get_Arg_NoDefCTorWithoutTypeName()
    call string SR::Format(string, object, object)
    newobj instance void MissingMethodException::.ctor(string)  throw
  }

  .method public static object CreateInstanceImpl(class RuntimeType self,
      valuetype BindingFlags 'flags', class Binder binder, object[] arguments,
      class CultureInfo culture)
  {
    .locals init (int32 length, class MethodBase[] candidates, class MethodBase chosen,
        object state, object result, valuetype ListBuilder`1<class ConstructorInfo> list,
        class MethodBase[] all)
    ldarg self  callvirt instance void RuntimeType::CreateInstanceCheckThis()
    ldarg arguments  brtrue CheckSelf
    call !!0[] Array::Empty<object>()  starg arguments
  CheckSelf:
    ldarg self  callvirt instance bool Type::get_IsSZArray()  brfalse CheckArguments
    ldarg arguments  ldlen  conv.i4  ldc.i4.1  bne.un CheckArguments
    ldarg arguments  ldc.i4.0  ldelem.ref  stloc result  ldloc result  isinst int32
    brfalse CheckArguments
    ldloc result  unbox.any int32  stloc length
    ldarg self  ldfld native int RuntimeType::m_handle  ldloc length  ldc.i4.0  blt Otherwise
    ldloc length  br Otherwise2
  Otherwise:
    newobj instance void OverflowException::.ctor()  throw
  Otherwise2:
    call object TypeRecord::Allocate(valuetype TypeRecord*, int32)  ret
  CheckArguments:
    ldarg arguments  ldlen  brtrue GetCandidates
    ldarg self  callvirt instance bool Type::get_IsValueType()  brfalse GetCandidates
    ldarg self  ldc.i4.0  ldarg 'flags'  ldc.i4 0x2000000 /* DoNotWrapExceptions */  and  ldc.i4.0
    ceq  callvirt instance object RuntimeType::CreateInstanceDefaultCtor(bool, bool)  ret
  GetCandidates:
    ldarg self  ldnull  ldarg 'flags'  ldc.i4.3 /* Any */  ldarg arguments  ldlen  conv.i4
    newarr Type  ldc.i4.0
    callvirt instance valuetype ListBuilder`1<class ConstructorInfo>
        RuntimeType::GetConstructorCandidates(string, valuetype BindingFlags,
        valuetype CallingConventions, class Type[], bool)
    stloc list  ldloca list
    call instance !0[] valuetype ListBuilder`1<class ConstructorInfo>::ToArray()  stloc all
    ldloc all  stloc candidates
    ldarg binder  brtrue GetChosen
    call class Binder Type::get_DefaultBinder()  starg binder
  GetChosen:
    ldnull  stloc chosen
    ldnull  stloc state
    .try {
      ldloc candidates  ldlen  brfalse Proceed
      ldarg binder  ldarg 'flags'  ldloc candidates  ldarga arguments  ldnull  ldarg culture  ldnull
      ldloca state
      callvirt instance class MethodBase Binder::BindToMethod(valuetype BindingFlags,
          class MethodBase[], object[]&, valuetype ParameterModifier[], class CultureInfo, string[],
          object&)
      stloc chosen
    Proceed:
      leave CheckChosen
    }
    catch MissingMethodException {
      pop
      leave CheckChosen
    }
  CheckChosen:
    ldloc chosen  brtrue GetMade
    call string SR::get_MissingConstructor_Name()  ldarg self
    callvirt instance string Type::get_FullName()  call string SR::Format(string, object)
    newobj instance void MissingMethodException::.ctor(string)  throw
  GetMade:
    ldloc chosen  castclass ConstructorInfo  ldarg 'flags'  ldarg binder  ldarg arguments
    ldarg culture
    callvirt instance object ConstructorInfo::Invoke(valuetype BindingFlags, class Binder, object[],
        class CultureInfo)
    ldloc state  brfalse Result
    ldarg binder  ldarga arguments  ldloc state
    callvirt instance void Binder::ReorderArgumentArray(object[]&, object)
  Result:
    ret
  }

  .method public static object InvokeMember(class RuntimeType self, string name,
      valuetype BindingFlags 'flags', class Binder binder, object target, object[] arguments,
      valuetype ParameterModifier[] modifiers, class CultureInfo culture, string[] names)
  {
    .locals init (class FieldInfo variable, class MethodBase[] candidates, object state)
    ldarg 'flags'  ldc.i4 0x7E /* DeclaredOnly to FlattenHierarchy */  and  brtrue CheckFlags
    ldarg 'flags'  ldc.i4 28 /* Instance, Static, Public */  or  starg 'flags'
  CheckFlags:
    ldarg 'flags'  ldc.i4 0x200 /* CreateInstance */  and  brfalse ThrowIfNull
    ldarg self  ldarg 'flags'  ldc.i4 -9 /* all but Static */  and  ldarg binder  ldarg arguments
    ldarg culture
    callvirt instance object RuntimeType::CreateInstanceImpl(valuetype BindingFlags, class Binder,
        object[], class CultureInfo)
    ret
  ThrowIfNull:
    ldarg name  ldstr "name"  call void ArgumentNullException::ThrowIfNull(object, string)
    ldarg name  callvirt instance int32 string::get_Length()  brtrue SetArguments
    ldarg self  callvirt instance string RuntimeType::GetDefaultMemberName()  dup  brtrue Join
    pop  ldstr "ToString"
  Join:
    starg name
  SetArguments:
    ldarg arguments  brtrue CheckFlags2
    call !!0[] Array::Empty<object>()  starg arguments
  CheckFlags2:
    ldarg 'flags'  ldc.i4 0xC00 /* GetField, SetField */  and  brfalse GetCandidates
    ldarg self  ldarg name  ldarg 'flags'
    callvirt instance class FieldInfo Type::GetField(string, valuetype BindingFlags)
    stloc variable  ldloc variable  brfalse GetCandidates
    ldarg arguments  ldlen  conv.i4  ldarg 'flags'  ldc.i4 0x400 /* GetField */  and  ldc.i4.0  ceq
    beq CheckArguments
    call string SR::get_Arg_FldSetArgErr()  ldstr "bindingFlags"
    newobj instance void ArgumentException::.ctor(string, string)  throw
  CheckArguments:
    ldarg arguments  ldlen  brtrue SetValue
    ldloc variable  ldarg target  callvirt instance object FieldInfo::GetValue(object)  ret
  SetValue:
    ldloc variable  ldarg target  ldarg arguments  ldc.i4.0  ldelem.ref
    callvirt instance void FieldInfo::SetValue(object, object)
    ldnull  ret
  GetCandidates:
    ldarg self  ldarg name  ldarg 'flags'
    call class MethodBase[] TypeActivationPlug::Callable(class RuntimeType, string,
        valuetype BindingFlags)
    stloc candidates
    ldloc candidates  ldlen  brtrue CheckCandidates
    ldarg 'flags'  ldc.i4 0xC00 /* GetField, SetField */  and  brfalse CheckCandidates
    ldarg self  callvirt instance string Type::get_FullName()  ldarg name
    newobj instance void MissingFieldException::.ctor(string, string)  throw
  CheckCandidates:
    ldloc candidates  ldlen  brtrue SetBinder
    ldarg self  callvirt instance string Type::get_FullName()  ldarg name
    newobj instance void MissingMethodException::.ctor(string, string)  throw
  SetBinder:
    ldarg binder  brtrue GetResult
    call class Binder Type::get_DefaultBinder()  starg binder
  GetResult:
    ldarg binder  ldarg 'flags'  ldloc candidates  ldarga arguments  ldarg modifiers  ldarg culture
    ldarg names  ldloca state
    callvirt instance class MethodBase Binder::BindToMethod(valuetype BindingFlags,
        class MethodBase[], object[]&, valuetype ParameterModifier[], class CultureInfo, string[],
        object&)
    ldarg target  ldarg 'flags'  ldarg binder  ldarg arguments  ldarg culture
    callvirt instance object MethodBase::Invoke(object, valuetype BindingFlags, class Binder,
        object[], class CultureInfo)
    ldloc state  brfalse Result
    ldarg binder  ldarga arguments  ldloc state
    callvirt instance void Binder::ReorderArgumentArray(object[]&, object)
  Result:
    ret
  }

  // The methods or accessors that InvokeMember may choose from.
  .method private static class MethodBase[] Callable(class RuntimeType 'type', string name,
      valuetype BindingFlags 'flags')
  {
    .locals init (valuetype ListBuilder`1<class MethodInfo> found, class PropertyInfo[] all,
        int32 index, valuetype ListBuilder`1<class PropertyInfo> list,
        class PropertyInfo 'property', class MethodInfo accessor, class MethodBase[] result)
    ldarg 'flags'  ldc.i4 0x100 /* InvokeMethod */  and  brtrue Otherwise
    ldc.i4.0  newobj instance void valuetype ListBuilder`1<class MethodInfo>::.ctor(int32)
    br Join
  Otherwise:
    ldarg 'type'  ldarg name  ldc.i4.m1  ldarg 'flags'  ldc.i4.3 /* Any */  ldnull  ldc.i4.0
    callvirt instance valuetype ListBuilder`1<class MethodInfo> RuntimeType::GetMethodCandidates(
        string, int32, valuetype BindingFlags, valuetype CallingConventions, class Type[], bool)
  Join:
    stloc found
    ldloca found  call instance int32 valuetype ListBuilder`1<class MethodInfo>::get_Count()
    brtrue Result
    ldarg 'flags'  ldc.i4 0x3000 /* GetProperty, SetProperty */  and  brfalse Result
    ldarg 'type'  ldarg name  ldarg 'flags'  ldnull  ldc.i4.0
    callvirt instance valuetype ListBuilder`1<class PropertyInfo>
        RuntimeType::GetPropertyCandidates(string, valuetype BindingFlags, class Type[], bool)
    stloc list  ldloca list
    call instance !0[] valuetype ListBuilder`1<class PropertyInfo>::ToArray()  stloc all
    ldc.i4.0  stloc index  br Test
  Loop:
    ldloc all  ldloc index  ldelem.ref  stloc 'property'
    ldarg 'flags'  ldc.i4 0x2000 /* SetProperty */  and  brtrue Otherwise2
    ldloc 'property'  callvirt instance class MethodInfo PropertyInfo::get_GetMethod()  br Join2
  Otherwise2:
    ldloc 'property'  callvirt instance class MethodInfo PropertyInfo::get_SetMethod()
  Join2:
    stloc accessor  ldloc accessor  brfalse Join3
    ldloca found  ldloc accessor
    call instance void valuetype ListBuilder`1<class MethodInfo>::Add(!0)
  Join3:
    ldloc index  ldc.i4.1  add  stloc index
  Test:
    ldloc index  ldloc all  ldlen  conv.i4  blt Loop
  Result:
    ldloca found  call instance !0[] valuetype ListBuilder`1<class MethodInfo>::ToArray()
    stloc result  ldloc result  ret
  }

  .method public static object GetUninitializedObject(class RuntimeType self)
  {
    ldarg self  callvirt instance bool Type::get_IsAbstract()  brfalse Result
    ldstr "Cannot create an abstract class."
    newobj instance void MemberAccessException::.ctor(string)  throw
  Result:
    ldarg self  call class Type Nullable::GetUnderlyingType(class Type)  dup  brtrue Join
    pop  ldarg self
  Join:
    castclass RuntimeType  call valuetype RowIndex* Indexes::ConstructorCode()
    call object Invocation::Allocate(class RuntimeType, valuetype RowIndex*)
    dup  call void Kiln.Plugs.Compiler::RunStaticConstructors(object)  ret
  }

  .method public static object Box(class RuntimeType self, uint8& 'data')
  {
    call void Intrinsics::BoxesByType()
    ldarg self  callvirt instance bool Type::get_IsValueType()  brtrue Otherwise
    ldarg 'data'  call !!1& Unsafe::As<uint8, object>(!!0&)  ldind.ref  ret
  Otherwise:
    ldarg self  ldfld native int RuntimeType::m_handle  ldarg 'data'
    call object ByType::Box(valuetype MethodTable*, uint8&)  ret
  }
}
