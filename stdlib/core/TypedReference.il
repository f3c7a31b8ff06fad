// Typed references, and the variable arguments that are passed as such.

.typedef System.Runtime.CompilerServices.IsByRefLikeAttribute as IsByRefLikeAttribute
.typedef [Kiln]Kiln.Runtime.Intrinsics as Intrinsics
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord

.class public sequential sealed System.TypedReference extends System.ValueType
{
  .custom instance void IsByRefLikeAttribute::.ctor()
  .field assembly uint8& _value
  .field assembly native int _type

  .method public static class System.Type GetTargetType(typedref 'value')
  {
    ldarg 'value'  ldfld native int System.TypedReference::_type
    call class System.Type System.RuntimeType::Of(valuetype TypeRecord*)
    ret
  }

  .method public static valuetype System.RuntimeTypeHandle TargetTypeToken(typedref 'value')
  {
    ldarg 'value'  call class System.Type System.TypedReference::GetTargetType(typedref)
    callvirt instance valuetype System.RuntimeTypeHandle System.Type::get_TypeHandle()
    ret
  }

  .method public static object ToObject(typedref 'value')
  {
    call void Intrinsics::BoxesByType()
    ldarg 'value'  ldfld native int System.TypedReference::_type
    brtrue Valid
    ldstr "value"  call void System.Require::ThrowNull(string)
  Valid:
    ldarg 'value'  ldfld native int System.TypedReference::_type
    ldarga 'value'  ldfld uint8& System.TypedReference::_value
    call object System.Boxing::Load(valuetype TypeRecord*, uint8&)
    ret
  }

  .method public virtual instance int32 GetHashCode()
  {
    ldarg.0  ldfld native int System.TypedReference::_type
    conv.i4  ret
  }
}

// Points at a word that counts the arguments, which the TypedReferences follow.
.class public sequential sealed System.RuntimeArgumentHandle extends System.ValueType
{
  .custom instance void IsByRefLikeAttribute::.ctor()
  .field assembly native int m_ptr
}

.class public sequential sealed System.ArgIterator extends System.ValueType
{
  .custom instance void IsByRefLikeAttribute::.ctor()
  .field private typedref* _next
  .field private int32 _remaining

  .method public specialname rtspecialname instance void .ctor(
      valuetype System.RuntimeArgumentHandle 'arglist')
  {
    ldarg.0  ldarga 'arglist'  ldfld native int System.RuntimeArgumentHandle::m_ptr
    ldind.i  conv.i4  stfld int32 System.ArgIterator::_remaining
    ldarg.0  ldarga 'arglist'  ldfld native int System.RuntimeArgumentHandle::m_ptr
    sizeof native int  conv.i  add  stfld typedref* System.ArgIterator::_next
    ret
  }

  .method public instance int32 GetRemainingCount()
  {
    ldarg.0  ldfld int32 System.ArgIterator::_remaining
    ret
  }

  .method public instance typedref GetNextArg()
  {
    ldarg.0
    call instance typedref* System.ArgIterator::Take()
    ldobj typedref
    ret
  }

  .method public instance valuetype System.RuntimeTypeHandle GetNextArgType()
  {
    .locals init (valuetype System.RuntimeTypeHandle result)
    ldarg.0  ldfld int32 System.ArgIterator::_remaining
    brfalse NoRemaining
    ldarg.0  ldfld typedref* System.ArgIterator::_next
    ldfld native int System.TypedReference::_type
    call class System.Type System.RuntimeType::Of(valuetype TypeRecord*)
    callvirt instance valuetype System.RuntimeTypeHandle System.Type::get_TypeHandle()
    ret
  NoRemaining:
    ldloca result  initobj System.RuntimeTypeHandle
    ldloc result  ret
  }

  .method public instance void End()
  {
    ret
  }

  .method private instance typedref* Take()
  {
    .locals init (typedref* result)
    ldarg.0  ldfld int32 System.ArgIterator::_remaining
    brtrue Valid
    ldstr "Enumeration already finished."
    call void System.Require::ThrowInvalidOperation(string)
  Valid:
    ldarg.0  ldarg.0  ldfld int32 System.ArgIterator::_remaining
    ldc.i4.1  sub  stfld int32 System.ArgIterator::_remaining
    ldarg.0  ldarg.0  ldfld typedref* System.ArgIterator::_next
    stloc result
    ldloc result  sizeof System.TypedReference
    add  stfld typedref* System.ArgIterator::_next
    ldloc result  ret
  }
}
