// Delegates. The compiler supplies their constructors and Invoke.

.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [Kiln]Kiln.Runtime.Intrinsics as Intrinsics
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord
.typedef [System.Runtime]System.Delegate as Delegate
.typedef [System.Runtime]System.MulticastDelegate as MulticastDelegate
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe

.class abstract sealed Kiln.Plugs.DelegatePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Delegate, System.Private.CoreLib')}

  // A method has one address, and the caller has compared those.
  .method public static bool InternalEqualMethodHandles(class Delegate left, class Delegate right)
  {
    ldc.i4.0  ret
  }
}

.class abstract sealed Kiln.Plugs.MulticastDelegatePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.MulticastDelegate, System.Private.CoreLib')}

  .method public static class MulticastDelegate NewMulticastDelegate(class MulticastDelegate self,
      object[] invocationList, int32 count, bool isMulticastAlready)
  {
    ldarg self  call native int Intrinsics::TypeOf(object)  ldc.i4.0
    call object TypeRecord::Allocate(valuetype TypeRecord*, int32)
    call !!0 Unsafe::As<class MulticastDelegate>(object)
    dup  dup  stfld object Delegate::_target
    dup  dup  call native int Intrinsics::MulticastInvoker(object)
    stfld native int Delegate::_methodPtr
    dup  dup  ldfld native int Delegate::_methodPtr  stfld native int Delegate::_methodPtrAux
    dup  ldarg invocationList  stfld object MulticastDelegate::_invocationList
    dup  ldarg count  conv.i  stfld native int MulticastDelegate::_invocationCount
    ret
  }
}
