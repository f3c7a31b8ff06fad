// The compiler supplies each delegate's constructor, and an Invoke that calls
// _methodPtr(_target, arguments). A delegate with no target object is its own _target: then
// _methodPtr is a thunk, which calls _methodPtrAux or each entry of the invocation list.

.typedef System.Runtime.CompilerServices.RuntimeHelpers as RuntimeHelpers
.typedef System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [Kiln]Kiln.Runtime.Intrinsics as Intrinsics
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord

.class public abstract System.Delegate
    implements System.ICloneable
{
  .field assembly object _target
  .field assembly native int _methodPtr
  .field assembly native int _methodPtrAux

  .method family specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void System.Object::.ctor()
    ret
  }

  .method public instance object get_Target()
  {
    .locals init (class System.Delegate last)
    ldarg.0  ldarg.0  call instance int32 System.Delegate::get_Count()
    ldc.i4.1  sub  call instance class System.Delegate System.Delegate::Entry(int32)
    stloc last
    ldloc last  ldfld native int System.Delegate::_methodPtrAux
    brtrue HasMethodPtrAux
    ldloc last  ldfld object System.Delegate::_target
    ret
  HasMethodPtrAux:
    ldnull  ret
  }

  .method public instance bool get_HasSingleTarget()
  {
    ldarg.0  call instance int32 System.Delegate::get_Count()
    ldc.i4.1  ceq  ret
  }

  .method public newslot virtual instance object Clone()
  {
    .locals init (class System.Delegate copy)
    ldarg.0  call instance object System.Object::MemberwiseClone()
    call !!0 Unsafe::As<class System.Delegate>(object)
    stloc copy
    ldarg.0  ldfld object System.Delegate::_target
    ldarg.0  bne.un Done
    ldloc copy  ldloc copy  stfld object System.Delegate::_target
  Done:
    ldloc copy  ret
  }

  .method public instance class System.Delegate[] GetInvocationList()
  {
    .locals init (class System.Delegate[] entries, int32 i)
    ldarg.0  call instance int32 System.Delegate::get_Count()
    newarr System.Delegate  stloc entries
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldloc entries  ldloc i  ldarg.0  ldloc i
    call instance class System.Delegate System.Delegate::Entry(int32)
    stelem.ref
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc entries  ldlen  conv.i4  blt Loop
    ldloc entries  ret
  }

  .method public static class System.Delegate Combine(class System.Delegate a,
      class System.Delegate b)
  {
    .locals init (object[] entries, int32 i)
    ldarg a  brtrue Otherwise
    ldarg b  ret
  Otherwise:
    ldarg b  brtrue Otherwise2
    ldarg a  ret
  Otherwise2:
    ldarg a  ldarg b  callvirt instance void System.Delegate::RequireSameType(class System.Delegate)
    ldarg a  callvirt instance int32 System.Delegate::get_Count()
    ldarg b  callvirt instance int32 System.Delegate::get_Count()
    add  newarr object  stloc entries
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldloc entries  ldloc i  ldloc i  ldarg a  callvirt instance int32 System.Delegate::get_Count()
    blt BelowCount
    ldarg b  ldloc i  ldarg a  callvirt instance int32 System.Delegate::get_Count()
    sub  callvirt instance class System.Delegate System.Delegate::Entry(int32)
    br Join
  BelowCount:
    ldarg a  ldloc i  callvirt instance class System.Delegate System.Delegate::Entry(int32)
  Join:
    stelem.ref
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc entries  ldlen  conv.i4  blt Loop
    ldarg a  ldloc entries
    callvirt instance class System.Delegate System.Delegate::WithEntries(object[])
    ret
  }

  .method public static class System.Delegate Combine(class System.Delegate[] delegates)
  {
    .locals init (class System.Delegate combined, int32 i)
    ldnull  stloc combined
    ldarg delegates  brfalse NoDelegates
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldloc combined  ldarg delegates  ldloc i  ldelem.ref
    call class System.Delegate System.Delegate::Combine(class System.Delegate,
        class System.Delegate)
    stloc combined
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg delegates  ldlen  conv.i4  blt Loop
  NoDelegates:
    ldloc combined  ret
  }

  // Removes the last run of entries that equals those of `value`.
  .method public static class System.Delegate Remove(class System.Delegate source,
      class System.Delegate 'value')
  {
    .locals init (int32 start, object[] entries, int32 i)
    ldarg source  brfalse NoSource
    ldarg 'value'  brtrue HasValue
  NoSource:
    ldarg source  ret
  HasValue:
    ldarg source  ldarg 'value'
    callvirt instance void System.Delegate::RequireSameType(class System.Delegate)
    ldarg source  callvirt instance int32 System.Delegate::get_Count()
    ldarg 'value'  callvirt instance int32 System.Delegate::get_Count()
    sub  stloc start
    br Test
  Loop:
    ldloc start  ldc.i4.1  sub  stloc start
  Test:
    ldloc start  ldc.i4.0  blt Negative
    ldarg source  ldloc start  ldarg 'value'
    callvirt instance bool System.Delegate::HasEntriesAt(int32, class System.Delegate)
    brfalse Loop
  Negative:
    ldloc start  ldc.i4.0  bge NotNegative
    ldarg source  ret
  NotNegative:
    ldarg source  callvirt instance int32 System.Delegate::get_Count()
    ldarg 'value'  callvirt instance int32 System.Delegate::get_Count()
    sub  newarr object  stloc entries
    ldc.i4.0  stloc i
    br Test2
  Loop2:
    ldloc entries  ldloc i  ldarg source  ldloc i  ldloc start  blt BelowStart
    ldloc i  ldarg 'value'  callvirt instance int32 System.Delegate::get_Count()
    add  br Join
  BelowStart:
    ldloc i
  Join:
    callvirt instance class System.Delegate System.Delegate::Entry(int32)
    stelem.ref
    ldloc i  ldc.i4.1  add  stloc i
  Test2:
    ldloc i  ldloc entries  ldlen  conv.i4  blt Loop2
    ldarg source  ldloc entries
    callvirt instance class System.Delegate System.Delegate::WithEntries(object[])
    ret
  }

  .method public static class System.Delegate RemoveAll(class System.Delegate source,
      class System.Delegate 'value')
  {
    .locals init (class System.Delegate before)
  Loop:
    ldarg source  stloc before
    ldarg source  ldarg 'value'
    call class System.Delegate System.Delegate::Remove(class System.Delegate, class System.Delegate)
    starg source
    ldarg source  ldloc before  bne.un Loop
    ldarg source  ret
  }

  .method public virtual instance bool Equals(object obj)
  {
    ldarg obj  brfalse No
    ldarg obj  call valuetype TypeRecord* TypeRecord::Of(object)
    ldarg.0  call valuetype TypeRecord* TypeRecord::Of(object)
    bne.un No
    ldarg obj  call !!0 Unsafe::As<class System.Delegate>(object)
    callvirt instance int32 System.Delegate::get_Count()
    ldarg.0  call instance int32 System.Delegate::get_Count()
    bne.un No
    ldarg.0  ldc.i4.0  ldarg obj  call !!0 Unsafe::As<class System.Delegate>(object)
    call instance bool System.Delegate::HasEntriesAt(int32, class System.Delegate)
    ret
  No:
    ldc.i4.0  ret
  }

  .method public virtual instance int32 GetHashCode()
  {
    ldarg.0  call native int Intrinsics::TypeOf(object)
    conv.i4  ldarg.0  call instance object System.Delegate::get_Target()
    call int32 RuntimeHelpers::GetHashCode(object)
    call int32 System.HashCode::Mix(int32, int32)
    ret
  }

  .method public static bool op_Equality(class System.Delegate d1, class System.Delegate d2)
  {
    ldarg d1  ldarg d2  call bool System.Object::Equals(object, object)
    ret
  }

  .method public static bool op_Inequality(class System.Delegate d1, class System.Delegate d2)
  {
    ldarg d1  ldarg d2  call bool System.Object::Equals(object, object)
    ldc.i4.0  ceq  ret
  }

  .method private instance object[] get_Entries()
  {
    ldarg.0  call !!0 Unsafe::As<class System.MulticastDelegate>(object)
    ldfld object System.MulticastDelegate::_invocationList
    call !!0 Unsafe::As<object[]>(object)
    ret
  }

  .method private instance int32 get_Count()
  {
    ldarg.0  call instance object[] System.Delegate::get_Entries()
    brfalse NoEntries
    ldarg.0  call instance object[] System.Delegate::get_Entries()
    ldlen  conv.i4  ret
  NoEntries:
    ldc.i4.1  ret
  }

  .method private instance class System.Delegate Entry(int32 index)
  {
    ldarg.0  call instance object[] System.Delegate::get_Entries()
    brfalse NoEntries
    ldarg.0  call instance object[] System.Delegate::get_Entries()
    ldarg index  ldelem.ref  call !!0 Unsafe::As<class System.Delegate>(object)
    ret
  NoEntries:
    ldarg.0  ret
  }

  .method private instance bool HasEntriesAt(int32 start, class System.Delegate run)
  {
    .locals init (int32 i)
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldarg.0  ldarg start  ldloc i  add
    call instance class System.Delegate System.Delegate::Entry(int32)
    ldarg run  ldloc i  callvirt instance class System.Delegate System.Delegate::Entry(int32)
    callvirt instance bool System.Delegate::CallsSameAs(class System.Delegate)
    brtrue Otherwise
    ldc.i4.0  ret
  Otherwise:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg run  callvirt instance int32 System.Delegate::get_Count()
    blt Loop
    ldc.i4.1  ret
  }

  .method private instance bool CallsSameAs(class System.Delegate other)
  {
    ldarg.0  ldfld native int System.Delegate::_methodPtrAux
    ldarg other  ldfld native int System.Delegate::_methodPtrAux
    bne.un NotMethodPtrAux
    ldarg.0  ldfld native int System.Delegate::_methodPtrAux
    brtrue HasMethodPtrAux
    ldarg.0  ldfld native int System.Delegate::_methodPtr
    ldarg other  ldfld native int System.Delegate::_methodPtr
    bne.un NotMethodPtr
    ldarg.0  ldfld object System.Delegate::_target
    ldarg other  ldfld object System.Delegate::_target
    ceq  ret
  NotMethodPtr:
    ldc.i4.0  ret
  HasMethodPtrAux:
    ldc.i4.1  ret
  NotMethodPtrAux:
    ldc.i4.0  ret
  }

  .method private instance class System.Delegate WithEntries(object[] entries)
  {
    ldarg entries  ldlen  conv.i4  ldc.i4.1  bgt AboveOne
    ldarg entries  ldlen  brfalse NoLength
    ldarg entries  ldc.i4.0  ldelem.ref  call !!0 Unsafe::As<class System.Delegate>(object)
    ret
  NoLength:
    ldnull  ret
  AboveOne:
    ldarg.0  call instance object System.Object::MemberwiseClone()
    call !!0 Unsafe::As<class System.MulticastDelegate>(object)
    dup  dup  stfld object System.Delegate::_target
    dup  dup  call native int Intrinsics::MulticastInvoker(object)
    stfld native int System.Delegate::_methodPtr
    dup  ldarg entries  stfld object System.MulticastDelegate::_invocationList
    dup  ldarg entries  ldlen  conv.i4  conv.i
    stfld native int System.MulticastDelegate::_invocationCount
    ret
  }

  .method private instance void RequireSameType(class System.Delegate other)
  {
    ldarg other  call valuetype TypeRecord* TypeRecord::Of(object)
    ldarg.0  call valuetype TypeRecord* TypeRecord::Of(object)
    beq Valid
    ldstr "Delegates must be of the same type."
    newobj instance void System.ArgumentException::.ctor(string)
    throw
  Valid:
    ret
  }
}

.class public abstract System.MulticastDelegate extends System.Delegate
{
  .field assembly object _invocationList
  .field assembly native int _invocationCount

  .method family specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void System.Delegate::.ctor()
    ret
  }
}
