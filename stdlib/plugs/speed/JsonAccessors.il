// Without its source generator, System.Text.Json emits code that calls a type's members. Here it
// calls their invokers, which likewise check no arguments and wrap no exceptions.

.typedef Kiln.Plugs.CompiledConstructor as CompiledConstructor
.typedef Kiln.Plugs.CompiledMethod as CompiledMethod
.typedef Kiln.Plugs.Indexes as Indexes
.typedef Kiln.Plugs.Invocation as Invocation
.typedef Kiln.Plugs.JsonAccessor as JsonAccessor
.typedef Kiln.Plugs.JsonConstructor as JsonConstructor
.typedef Kiln.Plugs.MemberCore as MemberCore
.typedef Kiln.Plugs.RowIndex as RowIndex
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.Action`2 as Action`2
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.Func`1 as Func`1
.typedef [System.Runtime]System.Func`2 as Func`2
.typedef [System.Runtime]System.Reflection.ConstructorInfo as ConstructorInfo
.typedef [System.Runtime]System.Reflection.MemberInfo as MemberInfo
.typedef [System.Runtime]System.Reflection.MethodInfo as MethodInfo
.typedef [System.Runtime]System.Reflection.PropertyInfo as PropertyInfo
.typedef [System.Runtime]System.Type as Type
.typedef [System.Text.Json]System.Text.Json.Serialization.Metadata.JsonTypeInfo/ParameterizedConstructorDelegate`5 as ParameterizedConstructorDelegate`5
.typedef [System.Text.Json]System.Text.Json.Serialization.Metadata.ReflectionMemberAccessor as ReflectionMemberAccessor

.class sealed Kiln.Plugs.JsonAccessor
{
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .field private class CompiledMethod accessor
  .field private native int invoker

  .method public specialname rtspecialname instance void .ctor(class MethodInfo accessor)
  {
    ldarg.0  call instance void object::.ctor()
    ldarg.0  ldarg accessor  castclass CompiledMethod
    stfld class CompiledMethod JsonAccessor::accessor
    ret
  }

  // A member that was not compiled is an error only once it is used.
  .method private instance object Run(object target, object[] arguments)
  {
    ldarg.0  ldfld native int JsonAccessor::invoker  brtrue HaveInvoker
    ldarg.0  ldarg.0  ldfld class CompiledMethod JsonAccessor::accessor
    ldflda valuetype MemberCore CompiledMethod::core  ldarg.0
    ldfld class CompiledMethod JsonAccessor::accessor
    call valuetype RowIndex* Indexes::AccessorCode()
    call instance native int MemberCore::Invoker(class MemberInfo, valuetype RowIndex*)
    stfld native int JsonAccessor::invoker
  HaveInvoker:
    ldarg.0  ldfld native int JsonAccessor::invoker  ldarg target  ldarg arguments
    call object Invocation::Run(native int, object, object[])  ret
  }

  .method public instance !!T Get<T>(object target)
  {
    ldarg.0  ldarg target  ldnull  call instance object JsonAccessor::Run(object, object[])
    unbox.any !!T  ret
  }

  .method public instance void Set<T>(object target, !!T item)
  {
    ldarg.0  ldarg target  ldc.i4.1  newarr object  dup  ldc.i4.0  ldarg item  box !!T  stelem.ref
    call instance object JsonAccessor::Run(object, object[])  pop  ret
  }
}

.class sealed Kiln.Plugs.JsonConstructor
{
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .field private class CompiledConstructor constructor
  .field private native int invoker

  .method public specialname rtspecialname instance void .ctor(class ConstructorInfo constructor)
  {
    ldarg.0  call instance void object::.ctor()
    ldarg.0  ldarg constructor  castclass CompiledConstructor
    stfld class CompiledConstructor JsonConstructor::constructor
    ret
  }

  // The invoker ignores any arguments that are left over.
  .method public instance !!T FromArray<T>(object[] arguments)
  {
    ldarg.0  ldfld native int JsonConstructor::invoker  brtrue HaveInvoker
    ldarg.0  ldarg.0  ldfld class CompiledConstructor JsonConstructor::constructor
    ldflda valuetype MemberCore CompiledConstructor::core  ldarg.0
    ldfld class CompiledConstructor JsonConstructor::constructor
    call valuetype RowIndex* Indexes::ConstructorCode()
    call instance native int MemberCore::Invoker(class MemberInfo, valuetype RowIndex*)
    stfld native int JsonConstructor::invoker
  HaveInvoker:
    ldarg.0  ldfld native int JsonConstructor::invoker  ldnull  ldarg arguments
    call object Invocation::Run(native int, object, object[])  unbox.any !!T  ret
  }

  .method public instance object FromNothing()
  {
    ldarg.0  ldnull  call instance !!0 JsonConstructor::FromArray<object>(object[])  ret
  }

  .method public instance !!T FromFour<T, T0, T1, T2, T3>(!!T0 first, !!T1 second, !!T2 third,
      !!T3 fourth)
  {
    ldarg.0  ldc.i4.4  newarr object  dup  ldc.i4.0  ldarg first  box !!T0  stelem.ref  dup
    ldc.i4.1  ldarg second  box !!T1  stelem.ref  dup  ldc.i4.2  ldarg third  box !!T2  stelem.ref
    dup  ldc.i4.3  ldarg fourth  box !!T3  stelem.ref
    call instance !!0 JsonConstructor::FromArray<!!T>(object[])  ret
  }
}

.class abstract sealed Kiln.Plugs.ReflectionMemberAccessorPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Text.Json.Serialization.Metadata.ReflectionMemberAccessor, System.Text.Json')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .method public static class Func`2<object, !!T> CreatePropertyGetter<T>(
      class ReflectionMemberAccessor self, class PropertyInfo 'property')
  {
    ldarg 'property'  callvirt instance class MethodInfo PropertyInfo::get_GetMethod()
    newobj instance void JsonAccessor::.ctor(class MethodInfo)
    ldftn instance !!0 JsonAccessor::Get<!!T>(object)
    newobj instance void class Func`2<object, !!T>::.ctor(object, native int)  ret
  }

  .method public static class Action`2<object, !!T> CreatePropertySetter<T>(
      class ReflectionMemberAccessor self, class PropertyInfo 'property')
  {
    ldarg 'property'  callvirt instance class MethodInfo PropertyInfo::get_SetMethod()
    newobj instance void JsonAccessor::.ctor(class MethodInfo)
    ldftn instance void JsonAccessor::Set<!!T>(object, !!0)
    newobj instance void class Action`2<object, !!T>::.ctor(object, native int)  ret
  }

  .method public static class Func`1<object> CreateParameterlessConstructor(
      class ReflectionMemberAccessor self, class Type 'type', class ConstructorInfo constructor)
  {
    ldarg constructor  brfalse Original
    ldarg 'type'  callvirt instance bool Type::get_IsAbstract()  brtrue Original
    ldarg constructor  newobj instance void JsonConstructor::.ctor(class ConstructorInfo)
    ldftn instance object JsonConstructor::FromNothing()
    newobj instance void class Func`1<object>::.ctor(object, native int)  ret
  Original:
    ldarg self  ldarg 'type'  ldarg constructor
    call instance class Func`1<object> ReflectionMemberAccessor::CreateParameterlessConstructor(
        class Type, class ConstructorInfo)
    ret
  }

  .method public static class Func`2<object[], !!T> CreateParameterizedConstructor<T>(
      class ReflectionMemberAccessor self, class ConstructorInfo constructor)
  {
    ldarg constructor  newobj instance void JsonConstructor::.ctor(class ConstructorInfo)
    ldftn instance !!0 JsonConstructor::FromArray<!!T>(object[])
    newobj instance void class Func`2<object[], !!T>::.ctor(object, native int)  ret
  }

  .method public static class ParameterizedConstructorDelegate`5<!!T, !!T0, !!T1, !!T2, !!T3>
      CreateParameterizedConstructor<T, T0, T1, T2, T3>(class ReflectionMemberAccessor self,
      class ConstructorInfo constructor)
  {
    ldarg constructor  newobj instance void JsonConstructor::.ctor(class ConstructorInfo)
    ldftn instance !!0 JsonConstructor::FromFour<!!T, !!T0, !!T1, !!T2, !!T3>(!!1, !!2, !!3, !!4)
    newobj instance void
        class ParameterizedConstructorDelegate`5<!!T, !!T0, !!T1, !!T2, !!T3>::.ctor(object,
        native int)
    ret
  }
}
