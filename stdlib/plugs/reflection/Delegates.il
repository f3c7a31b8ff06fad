// Between delegates and their methods.

.typedef Kiln.Plugs.CompiledMethod as CompiledMethod
.typedef Kiln.Plugs.DelegateReflectionPlug as DelegateReflectionPlug
.typedef Kiln.Plugs.FromRow as FromRow
.typedef Kiln.Plugs.Indexes as Indexes
.typedef Kiln.Plugs.Invocation as Invocation
.typedef Kiln.Plugs.MemberCore as MemberCore
.typedef Kiln.Plugs.MemberRow as MemberRow
.typedef Kiln.Plugs.RowIndex as RowIndex
.typedef Kiln.Plugs.RowList as RowList
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.ArgumentException as ArgumentException
.typedef [System.Runtime]System.ArgumentNullException as ArgumentNullException
.typedef [System.Runtime]System.Delegate as Delegate
.typedef [System.Runtime]System.Exception as Exception
.typedef [System.Runtime]System.MulticastDelegate as MulticastDelegate
.typedef [System.Runtime]System.Reflection.BindingFlags as BindingFlags
.typedef [System.Runtime]System.Reflection.CallingConventions as CallingConventions
.typedef [System.Runtime]System.Reflection.MemberInfo as MemberInfo
.typedef [System.Runtime]System.Reflection.MethodBase as MethodBase
.typedef [System.Runtime]System.Reflection.MethodInfo as MethodInfo
.typedef [System.Runtime]System.Reflection.TypeDelegator as TypeDelegator
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.RuntimeType as RuntimeType
.typedef [System.Runtime]System.RuntimeType/ListBuilder`1 as ListBuilder`1
.typedef [System.Runtime]System.RuntimeTypeHandle as RuntimeTypeHandle
.typedef [System.Runtime]System.SR as SR
.typedef [System.Runtime]System.Type as Type

.class abstract sealed Kiln.Plugs.DelegateReflectionPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Delegate, System.Private.CoreLib')}

  .method public static class MethodInfo GetMethodImpl(class Delegate self)
  {
    .locals init (class MethodInfo known, native int row)
    ldarg self  ldfld object Delegate::_methodBase  isinst MethodInfo  stloc known  ldloc known
    brfalse GetRow
    ldloc known  ret
  GetRow:
    call valuetype RowIndex* Indexes::DelegateMethods()  ldarg self
    ldfld native int Delegate::_methodPtrAux  brtrue Otherwise
    ldarg self  ldfld native int Delegate::_methodPtr  br Join
  Otherwise:
    ldarg self  ldfld native int Delegate::_methodPtrAux
  Join:
    call instance native int RowIndex::Find(native int)  stloc row
    ldloc row  brtrue Otherwise2
    ldstr "the method behind a delegate of the type"  ldarg self
    ldstr "Only delegates made outside .NET's library know their methods."
    call class Exception FromRow::NotCompiled(string, object, string)  throw
  Otherwise2:
    ldloc row  call class MethodInfo FromRow::Method(native int)  ret
  }

  .method public static object DynamicInvokeImpl(class Delegate self, object[] arguments)
  {
    ldarg self  callvirt instance class Type object::GetType()
    call class MethodInfo DelegateReflectionPlug::InvokeOf(class Type)  ldarg self
    ldarg arguments  callvirt instance object MethodBase::Invoke(object, object[])  ret
  }

  .method public static class Delegate CreateDelegate(class Type 'type', class MethodInfo callee,
      bool throwsOnFailure)
  {
    ldarg 'type'  ldnull  ldarg callee  ldc.i4.0
    call class Delegate DelegateReflectionPlug::TryCreate(class Type, object, class MethodInfo,
        bool)
    ldarg throwsOnFailure
    call class Delegate DelegateReflectionPlug::Checked(class Delegate, bool)  ret
  }

  .method public static class Delegate CreateDelegate(class Type 'type', object first,
      class MethodInfo callee, bool throwsOnFailure)
  {
    ldarg 'type'  ldarg first  ldarg callee  ldc.i4.1
    call class Delegate DelegateReflectionPlug::TryCreate(class Type, object, class MethodInfo,
        bool)
    ldarg throwsOnFailure
    call class Delegate DelegateReflectionPlug::Checked(class Delegate, bool)  ret
  }

  .method public static class Delegate CreateDelegate(class Type 'type', object target, string name,
      bool ignoresCase, bool throwsOnFailure)
  {
    ldarg target  ldstr "target"  call void ArgumentNullException::ThrowIfNull(object, string)
    ldarg 'type'  ldarg target  ldarg target  callvirt instance class Type object::GetType()
    ldarg name  ldarg ignoresCase
    call class Delegate DelegateReflectionPlug::TryCreateNamed(class Type, object, class Type,
        string, bool)
    ldarg throwsOnFailure
    call class Delegate DelegateReflectionPlug::Checked(class Delegate, bool)  ret
  }

  .method public static class Delegate CreateDelegate(class Type 'type', class Type owner,
      string name, bool ignoresCase, bool throwsOnFailure)
  {
    ldarg owner  ldstr "target"  call void ArgumentNullException::ThrowIfNull(object, string)
    ldarg 'type'  ldnull  ldarg owner  ldarg name  ldarg ignoresCase
    call class Delegate DelegateReflectionPlug::TryCreateNamed(class Type, object, class Type,
        string, bool)
    ldarg throwsOnFailure
    call class Delegate DelegateReflectionPlug::Checked(class Delegate, bool)  ret
  }

  .method private static class Delegate Checked(class Delegate made, bool throwsOnFailure)
  {
    ldarg made  ldnull  ceq  ldarg throwsOnFailure  and  brtrue Otherwise
    ldarg made  ret
  Otherwise:
    call string SR::get_Arg_DlgtTargMeth()  newobj instance void ArgumentException::.ctor(string)
    throw
  }

  .method private static class MethodInfo InvokeOf(class Type 'type')
  {
    ldarg 'type'  ldstr "type"  call void ArgumentNullException::ThrowIfNull(object, string)
    ldarg 'type'  callvirt instance class Type Type::get_BaseType()  ldtoken MulticastDelegate
    call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call bool Type::op_Inequality(class Type, class Type)  brfalse Result
    call string SR::get_Arg_MustBeDelegate()  ldstr "type"
    newobj instance void ArgumentException::.ctor(string, string)  throw
  Result:
    ldarg 'type'  ldstr "Invoke"  callvirt instance class MethodInfo Type::GetMethod(string)  ret
  }

  .method private static class Delegate TryCreateNamed(class Type 'type', object target,
      class Type owner, string name, bool ignoresCase)
  {
    .locals init (valuetype BindingFlags 'flags', class MethodInfo[] all, int32 index,
        valuetype ListBuilder`1<class MethodInfo> list, class MethodInfo callee,
        class Delegate made)
    ldarg name  ldstr "method"  call void ArgumentNullException::ThrowIfNull(object, string)
    ldc.i4 48 /* Public, NonPublic */  ldarg target  brfalse Otherwise
    ldc.i4.4 /* Instance */  br Join
  Otherwise:
    ldc.i4.8 /* Static */
  Join:
    or  ldarg ignoresCase  brtrue Otherwise2
    ldc.i4.0  br Join2
  Otherwise2:
    ldc.i4.1 /* IgnoreCase */
  Join2:
    or  stloc 'flags'
    ldarg owner  castclass RuntimeType  ldarg name  ldc.i4.0  ldloc 'flags'  ldc.i4.3 /* Any */
    ldnull  ldc.i4.0
    callvirt instance valuetype ListBuilder`1<class MethodInfo> RuntimeType::GetMethodCandidates(
        string, int32, valuetype BindingFlags, valuetype CallingConventions, class Type[], bool)
    stloc list  ldloca list
    call instance !0[] valuetype ListBuilder`1<class MethodInfo>::ToArray()  stloc all
    ldc.i4.0  stloc index  br Test
  Loop:
    ldloc all  ldloc index  ldelem.ref  stloc callee
    ldarg 'type'  ldarg target  ldloc callee  ldarg target  ldnull  cgt.un
    call class Delegate DelegateReflectionPlug::TryCreate(class Type, object, class MethodInfo,
        bool)
    stloc made  ldloc made  brfalse Otherwise3
    ldloc made  ret
  Otherwise3:
    ldloc index  ldc.i4.1  add  stloc index
  Test:
    ldloc index  ldloc all  ldlen  conv.i4  blt Loop
    ldnull  ret
  }

  // Null if the signatures do not agree.
  .method private static class Delegate TryCreate(class Type 'type', object first,
      class MethodInfo callee, bool mayClose)
  {
    .locals init (class MethodInfo invoke, class CompiledMethod compiled, class Type[] given,
        class Type[] wanted, int32 closedCount, int32 i)
    ldarg 'type'  call class MethodInfo DelegateReflectionPlug::InvokeOf(class Type)  stloc invoke
    ldarg callee  ldstr "method"  call void ArgumentNullException::ThrowIfNull(object, string)
    ldarg callee  isinst CompiledMethod  stloc compiled  ldloc compiled  brtrue GetGiven
    call string SR::get_Argument_MustBeRuntimeMethodInfo()  ldstr "method"
    newobj instance void ArgumentException::.ctor(string, string)  throw
  GetGiven:
    ldloc invoke  callvirt instance class Type[] MethodBase::GetParameterTypes()  stloc given
    ldarg callee  call class Type[] DelegateReflectionPlug::ParametersWithThis(class MethodInfo)
    stloc wanted
    ldloc wanted  ldlen  conv.i4  ldloc given  ldlen  conv.i4  sub  stloc closedCount
    ldloc closedCount  ldc.i4.1  beq Otherwise2
    ldloc closedCount  brtrue Otherwise
    ldarg first  ldnull  cgt.un  br Join
  Otherwise:
    ldc.i4.1  br Join
  Otherwise2:
    ldarg mayClose  brfalse Otherwise3
    ldarg callee  ldloc wanted  ldc.i4.0  ldelem.ref  ldarg first
    call bool DelegateReflectionPlug::CanClose(class MethodInfo, class Type, object)  ldc.i4.0
    ceq  br Join
  Otherwise3:
    ldc.i4.1
  Join:
    brfalse GetI
    ldnull  ret
  GetI:
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloc given  ldloc i  ldelem.ref  ldloc wanted  ldloc closedCount  ldloc i  add  ldelem.ref
    call bool DelegateReflectionPlug::Passes(class Type, class Type)  brtrue Next
    ldnull  ret
  Next:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc given  ldlen  conv.i4  blt Loop
    ldarg callee  callvirt instance class Type MethodInfo::get_ReturnType()  ldloc invoke
    callvirt instance class Type MethodInfo::get_ReturnType()
    call bool DelegateReflectionPlug::Passes(class Type, class Type)  brtrue Otherwise4
    ldnull  ret
  Otherwise4:
    ldarg 'type'  castclass RuntimeType  ldarg first  ldloc compiled  ldloc closedCount  ldc.i4.1
    ceq
    call class Delegate DelegateReflectionPlug::Bind(class RuntimeType, object,
        class CompiledMethod, bool)
    ret
  }

  // A struct's `this` is wrapped, to tell it from a parameter that takes the struct by value.
  .method private static class Type[] ParametersWithThis(class MethodInfo callee)
  {
    .locals init (class Type[] declared, class Type[] all, int32 i)
    ldarg callee  callvirt instance class Type[] MethodBase::GetParameterTypes()  stloc declared
    ldarg callee  callvirt instance bool MethodBase::get_IsStatic()  brfalse GetAll
    ldloc declared  ret
  GetAll:
    ldloc declared  ldlen  conv.i4  ldc.i4.1  add  newarr Type  stloc all
    ldloc all  ldc.i4.0  ldarg callee  callvirt instance class Type MemberInfo::get_DeclaringType()
    callvirt instance bool Type::get_IsValueType()  brtrue Otherwise
    ldarg callee  callvirt instance class Type MemberInfo::get_DeclaringType()  br Join
  Otherwise:
    ldarg callee  callvirt instance class Type MemberInfo::get_DeclaringType()
    newobj instance void TypeDelegator::.ctor(class Type)
  Join:
    stelem.ref
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloc all  ldloc i  ldc.i4.1  add  ldloc declared  ldloc i  ldelem.ref  stelem.ref
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc declared  ldlen  conv.i4  blt Loop
    ldloc all  ret
  }

  .method private static bool CanClose(class MethodInfo callee, class Type parameter, object first)
  {
    ldarg callee  callvirt instance bool MethodBase::get_IsStatic()  brtrue Otherwise2
    ldarg first  brfalse Otherwise
    ldarg callee  callvirt instance class Type MemberInfo::get_DeclaringType()  ldarg first
    callvirt instance bool Type::IsInstanceOfType(object)  ret
  Otherwise:
    ldc.i4.1  ret
  Otherwise2:
    ldarg parameter  call bool DelegateReflectionPlug::IsReference(class Type)  brfalse Otherwise4
    ldarg first  brfalse Otherwise3
    ldarg parameter  ldarg first  callvirt instance bool Type::IsInstanceOfType(object)  ret
  Otherwise3:
    ldc.i4.1  ret
  Otherwise4:
    ldc.i4.0  ret
  }

  .method private static bool IsReference(class Type 'type')
  {
    ldarg 'type'  callvirt instance bool Type::get_IsValueType()  brtrue Otherwise
    ldarg 'type'  callvirt instance bool Type::get_IsByRef()  brtrue Otherwise
    ldarg 'type'  callvirt instance bool Type::get_IsPointer()  ldc.i4.0  ceq  ret
  Otherwise:
    ldc.i4.0  ret
  }

  .method private static bool Passes(class Type given, class Type wanted)
  {
    .locals init (class TypeDelegator structure)
    ldarg wanted  isinst TypeDelegator  stloc structure  ldloc structure  brfalse CheckIsReference
    ldarg given  callvirt instance bool Type::get_IsByRef()  brfalse Otherwise
    ldarg given  callvirt instance class Type Type::GetElementType()  ldloc structure
    callvirt instance class Type Type::get_UnderlyingSystemType()
    call bool Type::op_Equality(class Type, class Type)  ret
  Otherwise:
    ldc.i4.0  ret
  CheckIsReference:
    ldarg given  call bool DelegateReflectionPlug::IsReference(class Type)  brfalse Result
    ldarg wanted  ldarg given  callvirt instance bool Type::IsAssignableFrom(class Type)  ret
  Result:
    ldarg given  call class Type DelegateReflectionPlug::Underlying(class Type)  ldarg wanted
    call class Type DelegateReflectionPlug::Underlying(class Type)
    call bool Type::op_Equality(class Type, class Type)  ret
  }

  .method private static class Type Underlying(class Type 'type')
  {
    ldarg 'type'  callvirt instance bool Type::get_IsEnum()  brtrue Otherwise
    ldarg 'type'  ret
  Otherwise:
    ldarg 'type'  callvirt instance class Type Type::GetEnumUnderlyingType()  ret
  }

  .method private static class Delegate Bind(class RuntimeType 'type', object first,
      class CompiledMethod callee, bool isClosed)
  {
    .locals init (valuetype RowList* entries, class Delegate made)
    call valuetype RowIndex* Indexes::DelegateCode()  ldarg callee
    ldflda valuetype MemberCore CompiledMethod::core  ldfld valuetype MemberRow* MemberCore::row
    call instance native int RowIndex::Find(native int)  stloc entries
    ldloc entries  ldc.i4.0  conv.u  bne.un GetMade
    ldarg callee  call class Exception Invocation::NoCode(class MemberInfo)  throw
  GetMade:
    ldarg 'type'  call valuetype RowIndex* Indexes::DelegateCode()
    call object Invocation::Allocate(class RuntimeType, valuetype RowIndex*)
    call !!0 Unsafe::As<class Delegate>(object)  stloc made
    ldloc made  ldarg isClosed  brtrue Otherwise
    ldloc made  br Join
  Otherwise:
    ldarg first
  Join:
    stfld object Delegate::_target
    ldloc made  ldloc entries  ldarg isClosed  ldc.i4.0  ceq
    call instance native int RowList::At(int32)  stfld native int Delegate::_methodPtr
    ldloc made  ldarg isClosed  brtrue Otherwise2
    ldloc entries  ldc.i4.0  call instance native int RowList::At(int32)  br Join2
  Otherwise2:
    ldc.i4.0  conv.i
  Join2:
    stfld native int Delegate::_methodPtrAux
    ldloc made  ldarg callee  stfld object Delegate::_methodBase
    ldloc made  ret
  }
}

.class abstract sealed Kiln.Plugs.MulticastReflectionPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.MulticastDelegate, System.Private.CoreLib')}

  .method public static class MethodInfo GetMethodImpl(class MulticastDelegate self)
  {
    .locals init (object[] entries)
    ldarg self  ldfld object MulticastDelegate::_invocationList  isinst object[]  stloc entries
    ldloc entries  brtrue Otherwise
    ldarg self  br Join
  Otherwise:
    ldloc entries  ldarg self  ldfld native int MulticastDelegate::_invocationCount  conv.i4
    ldc.i4.1  sub  ldelem.ref  castclass Delegate
  Join:
    call class MethodInfo DelegateReflectionPlug::GetMethodImpl(class Delegate)  ret
  }
}
