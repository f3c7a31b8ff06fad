// Types at run time: their names and relations, but not their members.

.typedef System.Reflection.MemberInfo as MemberInfo
.typedef System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [Kiln]Kiln.Runtime.Intrinsics as Intrinsics
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord
.typedef [Kiln]Kiln.Runtime.TypeSpelling as TypeSpelling

.class public abstract System.Reflection.MemberInfo
{
  .method family specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void System.Object::.ctor()
    ret
  }

  .method public newslot abstract virtual instance string get_Name() {}
}

.class public abstract System.Type extends MemberInfo
{
  .method family specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void MemberInfo::.ctor()
    ret
  }

  .method public static class System.Type GetTypeFromHandle(
      valuetype System.RuntimeTypeHandle handle) internalcall {}

  .method public static bool op_Equality(class System.Type left, class System.Type right)
  {
    ldarg left  ldarg right  ceq  ret
  }

  .method public static bool op_Inequality(class System.Type left, class System.Type right)
  {
    ldarg left  ldarg right  ceq  ldc.i4.0  ceq  ret
  }

  .method public instance bool Equals(class System.Type o)
  {
    ldarg.0  ldarg o  ceq  ret
  }

  .method public virtual instance string ToString()
  {
    ldarg.0  call instance valuetype TypeRecord* System.Type::get_Record()
    call instance string TypeRecord::get_Name()
    ret
  }

  .method public virtual instance string get_Name()
  {
    .locals init (class System.Type element)
    ldarg.0  call instance bool System.Type::get_HasElementType()
    brfalse NoElementType
    ldarg.0  call instance class System.Type System.Type::GetElementType()
    stloc element
    ldloc element  callvirt instance string MemberInfo::get_Name()
    ldarg.0  callvirt instance string System.Object::ToString()
    ldloc element  callvirt instance string System.Object::ToString()
    callvirt instance int32 System.String::get_Length()
    callvirt instance string System.String::Substring(int32)
    call string System.String::Concat(string, string)
    ret
  NoElementType:
    ldarg.0  callvirt instance string System.Object::ToString()
    call string TypeSpelling::Name(string)
    ret
  }

  .method public instance string get_Namespace()
  {
    ldarg.0  callvirt instance string System.Object::ToString()
    call string TypeSpelling::Namespace(string)
    ret
  }

  // Unlike .NET's, this does not qualify type arguments by their assemblies.
  // That of a generic definition leaves out its parameters.
  .method public instance string get_FullName()
  {
    ldarg.0  callvirt instance string System.Object::ToString()
    ldarg.0  call instance valuetype TypeRecord* System.Type::get_Record()
    ldfld uint32 TypeRecord::Flags  ldc.i4 0x80000030 /* HasElements, GenericDefinition */  and
    ldc.i4 0x30  bne.un Done
    dup  ldc.i4 91 /* '[' */  callvirt instance int32 System.String::LastIndexOf(char)
    callvirt instance string System.String::Remove(int32)
  Done:
    ret
  }

  .method public instance valuetype System.RuntimeTypeHandle get_TypeHandle()
  {
    ldarg.0  call !!0 Unsafe::As<class System.RuntimeType>(object)
    newobj instance void System.RuntimeTypeHandle::.ctor(class System.RuntimeType)
    ret
  }

  .method public instance class System.Type get_UnderlyingSystemType()
  {
    ldarg.0  ret
  }

  .method public instance class System.Type get_BaseType()
  {
    ldarg.0  call instance bool System.Type::get_IsInterface()
    brtrue IsInterface
    ldarg.0  call instance valuetype TypeRecord* System.Type::get_Record()
    ldfld valuetype TypeRecord* TypeRecord::Parent
    call class System.Type System.RuntimeType::Of(valuetype TypeRecord*)
    ret
  IsInterface:
    ldnull  ret
  }

  .method public instance bool get_IsValueType()
  {
    ldarg.0  call instance valuetype TypeRecord* System.Type::get_Record()
    call instance bool TypeRecord::get_IsValueType()
    ret
  }

  .method public instance bool get_IsEnum()
  {
    ldarg.0  call instance valuetype TypeRecord* System.Type::get_Record()
    call instance bool TypeRecord::get_IsEnum()
    ret
  }

  .method public instance bool get_IsPrimitive()
  {
    ldarg.0  call instance valuetype TypeRecord* System.Type::get_Record()
    call instance bool TypeRecord::get_IsPrimitive()
    ret
  }

  .method public instance bool get_IsArray()
  {
    ldarg.0  call instance valuetype TypeRecord* System.Type::get_Record()
    call instance bool TypeRecord::get_IsArray()
    ret
  }

  .method public instance bool get_IsInterface()
  {
    ldarg.0  call instance valuetype TypeRecord* System.Type::get_Record()
    call instance bool TypeRecord::get_IsInterface()
    ret
  }

  .method public instance bool get_IsClass()
  {
    ldarg.0  call instance bool System.Type::get_IsInterface()
    brtrue IsInterface
    ldarg.0  call instance bool System.Type::get_IsValueType()
    ldc.i4.0  ceq  ret
  IsInterface:
    ldc.i4.0  ret
  }

  .method public instance bool get_IsPointer()
  {
    ldarg.0  call instance valuetype TypeRecord* System.Type::get_Record()
    ldfld uint8 TypeRecord::ElementType
    ldc.i4 15 /* PointerElement */  ceq  ret
  }

  .method public instance bool get_IsByRef()
  {
    ldarg.0  call instance valuetype TypeRecord* System.Type::get_Record()
    ldfld uint8 TypeRecord::ElementType
    ldc.i4 16 /* ByRefElement */  ceq  ret
  }

  .method public instance bool get_HasElementType()
  {
    ldarg.0  call instance bool System.Type::get_IsArray()
    brtrue Yes
    ldarg.0  call instance bool System.Type::get_IsPointer()
    brtrue Yes
    ldarg.0  call instance bool System.Type::get_IsByRef()
    ret
  Yes:
    ldc.i4.1  ret
  }

  .method public instance bool get_IsGenericType()
  {
    ldarg.0  call instance bool System.Type::get_HasElementType()
    brtrue HasElementType
    ldarg.0  callvirt instance string System.Object::ToString()
    ldc.i4 93 /* ']' */  callvirt instance bool System.String::EndsWith(char)
    ret
  HasElementType:
    ldc.i4.0  ret
  }

  .method public instance class System.Type GetElementType()
  {
    ldarg.0  call instance bool System.Type::get_HasElementType()
    brtrue HasElementType
    ldnull  ret
  HasElementType:
    ldarg.0  call instance valuetype TypeRecord* System.Type::get_Record()
    ldfld valuetype TypeRecord* TypeRecord::Element
    call class System.Type System.RuntimeType::Of(valuetype TypeRecord*)
    ret
  }

  .method public instance int32 GetArrayRank()
  {
    ldarg.0  call instance bool System.Type::get_IsArray()
    brtrue Valid
    ldstr "Must be an array type."  newobj instance void System.ArgumentException::.ctor(string)
    throw
  Valid:
    ldarg.0  call instance valuetype TypeRecord* System.Type::get_Record()
    ldfld uint8 TypeRecord::Rank
    ldc.i4.1  call int32 System.Math::Max(int32, int32)
    ret
  }

  .method public instance bool IsAssignableFrom(class System.Type c)
  {
    ldarg c  brfalse No
    ldarg c  callvirt instance valuetype TypeRecord* System.Type::get_Record()
    ldarg.0  call instance valuetype TypeRecord* System.Type::get_Record()
    call bool TypeRecord::IsAssignable(valuetype TypeRecord*, valuetype TypeRecord*)
    brtrue IsAssignable
    ldarg.0  call instance valuetype TypeRecord* System.Type::get_Record()
    call instance bool TypeRecord::get_IsNullable()
    brfalse NotNullable
    ldarg.0  call instance valuetype TypeRecord* System.Type::get_Record()
    call instance valuetype TypeRecord* TypeRecord::get_NullableArgument()
    ldarg c  callvirt instance valuetype TypeRecord* System.Type::get_Record()
    ceq  ret
  NotNullable:
    ldc.i4.0  ret
  IsAssignable:
    ldc.i4.1  ret
  No:
    ldc.i4.0  ret
  }

  .method public instance bool IsAssignableTo(class System.Type targetType)
  {
    ldarg targetType  brfalse NoTargetType
    ldarg targetType  ldarg.0
    callvirt instance bool System.Type::IsAssignableFrom(class System.Type)
    ret
  NoTargetType:
    ldc.i4.0  ret
  }

  .method public instance bool IsInstanceOfType(object o)
  {
    ldarg o  brfalse No
    ldarg.0  ldarg o  callvirt instance class System.Type System.Object::GetType()
    call instance bool System.Type::IsAssignableFrom(class System.Type)
    ret
  No:
    ldc.i4.0  ret
  }

  .method public instance bool IsSubclassOf(class System.Type c)
  {
    .locals init (valuetype TypeRecord* ancestor)
    ldarg c  ldstr "type"  call void System.Require::NotNull(object, string)
    ldarg.0  call instance valuetype TypeRecord* System.Type::get_Record()
    ldfld valuetype TypeRecord* TypeRecord::Parent
    stloc ancestor
    br Test
  Loop:
    ldloc ancestor  ldarg c  callvirt instance valuetype TypeRecord* System.Type::get_Record()
    bne.un Otherwise
    ldc.i4.1  ret
  Otherwise:
    ldloc ancestor  ldfld valuetype TypeRecord* TypeRecord::Parent
    stloc ancestor
  Test:
    ldloc ancestor  ldc.i4.0  conv.u  bne.un Loop
    ldarg.0  call instance bool System.Type::get_IsInterface()
    brfalse NotInterface
    ldarg c  callvirt instance valuetype TypeRecord* System.Type::get_Record()
    call valuetype TypeRecord* TypeRecord::Of<object>()
    ceq  ret
  NotInterface:
    ldc.i4.0  ret
  }

  // RuntimeType is the only subclass.
  .method assembly instance valuetype TypeRecord* get_Record()
  {
    ldarg.0  call !!0 Unsafe::As<class System.RuntimeType>(object)
    ldfld native int System.RuntimeType::m_handle
    ret
  }
}

// The compiler puts these objects in the image.
.class private sealed System.RuntimeType extends System.Type
{
  .field assembly native int m_handle

  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void System.Type::.ctor()
    ret
  }

  .method public static class System.Type Of(valuetype TypeRecord* shape)
  {
    ldarg shape  ldc.i4.0  conv.u  beq IsZero
    ldarg shape  call object Intrinsics::TypeObject(native int)
    call !!0 Unsafe::As<class System.Type>(object)
    ret
  IsZero:
    ldnull  ret
  }
}

.class public sequential sealed System.RuntimeTypeHandle extends System.ValueType
{
  .field assembly class System.RuntimeType m_type

  .method assembly specialname rtspecialname instance void .ctor(class System.RuntimeType owner)
  {
    ldarg.0  ldarg owner  stfld class System.RuntimeType System.RuntimeTypeHandle::m_type
    ret
  }

  .method public instance native int get_Value()
  {
    ldarg.0  ldfld class System.RuntimeType System.RuntimeTypeHandle::m_type
    brfalse NoType
    ldarg.0  ldfld class System.RuntimeType System.RuntimeTypeHandle::m_type
    ldfld native int System.RuntimeType::m_handle
    ret
  NoType:
    ldc.i4.0  conv.i  ret
  }

  .method public instance bool Equals(valuetype System.RuntimeTypeHandle handle)
  {
    ldarg.0  ldfld class System.RuntimeType System.RuntimeTypeHandle::m_type
    ldarga handle  ldfld class System.RuntimeType System.RuntimeTypeHandle::m_type
    ceq  ret
  }
}

.class public sequential sealed System.RuntimeFieldHandle extends System.ValueType
{
  .field private native int m_ptr

  .method public instance native int get_Value()
  {
    ldarg.0  ldfld native int System.RuntimeFieldHandle::m_ptr
    ret
  }

  .method public instance bool Equals(valuetype System.RuntimeFieldHandle handle)
  {
    ldarg.0  ldfld native int System.RuntimeFieldHandle::m_ptr
    ldarga handle  ldfld native int System.RuntimeFieldHandle::m_ptr
    ceq  ret
  }
}

.class public sequential sealed System.RuntimeMethodHandle extends System.ValueType
{
  .field private native int m_value

  .method public instance native int get_Value()
  {
    ldarg.0  ldfld native int System.RuntimeMethodHandle::m_value
    ret
  }

  .method public instance bool Equals(valuetype System.RuntimeMethodHandle handle)
  {
    ldarg.0  ldfld native int System.RuntimeMethodHandle::m_value
    ldarga handle  ldfld native int System.RuntimeMethodHandle::m_value
    ceq  ret
  }
}

.class public abstract sealed System.Activator
{
  .method public static !!T CreateInstance<T>() internalcall {}
}
