// The roots of the type system.

.assembly Kiln.Core {}

.typedef System.Runtime.CompilerServices.RuntimeHelpers as RuntimeHelpers
.typedef System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [Kiln]Kiln.Runtime.Intrinsics as Intrinsics
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord

.class public System.Object
{
  .method public specialname rtspecialname instance void .ctor()
  {
    ret
  }

  .method public newslot virtual instance string ToString()
  {
    ldarg.0  call valuetype TypeRecord* TypeRecord::Of(object)
    call instance string TypeRecord::get_Name()
    ret
  }

  .method public newslot virtual instance bool Equals(object obj)
  {
    ldarg.0  ldarg obj  ceq  ret
  }

  .method public newslot virtual instance int32 GetHashCode()
  {
    ldarg.0  call int32 RuntimeHelpers::GetHashCode(object)
    ret
  }

  .method family newslot virtual instance void Finalize()
  {
    ret
  }

  .method public instance class System.Type GetType()
  {
    ldarg.0  call valuetype TypeRecord* TypeRecord::Of(object)
    call class System.Type System.RuntimeType::Of(valuetype TypeRecord*)
    ret
  }

  .method famorassem instance object MemberwiseClone()
  {
    ldarg.0  call object System.Object::Clone(object)
    ret
  }

  .method public static bool Equals(object objA, object objB)
  {
    ldarg objA  ldarg objB  beq Yes
    ldarg objA  brfalse No
    ldarg objB  brfalse No
    ldarg objA  ldarg objB  callvirt instance bool System.Object::Equals(object)
    ret
  No:
    ldc.i4.0  ret
  Yes:
    ldc.i4.1  ret
  }

  .method public static bool ReferenceEquals(object objA, object objB)
  {
    ldarg objA  ldarg objB  ceq  ret
  }

  .method private static pinvokeimpl("kiln:runtime" as "kiln_clone")
      object Clone(object original) {}
}

.class public abstract System.ValueType
{
  .method family specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void System.Object::.ctor()
    ret
  }

  .method public virtual instance bool Equals(object obj)
  {
    .locals init (uint32* fields, uint32 i)
    ldarg obj  brfalse No
    ldarg obj  call valuetype TypeRecord* TypeRecord::Of(object)
    ldarg.0  call valuetype TypeRecord* TypeRecord::Of(object)
    beq Otherwise
  No:
    ldc.i4.0  ret
  Otherwise:
    ldarg.0  call native int Intrinsics::TypeOf(object)
    call native int Intrinsics::DescribeFields(native int)
    stloc fields
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldarg.0  ldloc fields  ldloc i  call object System.ValueType::BoxField(object, uint32*, uint32)
    ldarg obj  ldloc fields  ldloc i
    call object System.ValueType::BoxField(object, uint32*, uint32)
    call bool System.Object::Equals(object, object)
    brtrue Otherwise2
    ldc.i4.0  ret
  Otherwise2:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc fields  ldind.u4  blt.un Loop
    ldc.i4.1  ret
  }

  .method public virtual instance int32 GetHashCode()
  {
    .locals init (uint32* fields, int32 hash, uint32 i, object member)
    ldarg.0  call native int Intrinsics::TypeOf(object)
    call native int Intrinsics::DescribeFields(native int)
    stloc fields
    ldarg.0  call native int Intrinsics::TypeOf(object)
    conv.i4  stloc hash
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldarg.0  ldloc fields  ldloc i  call object System.ValueType::BoxField(object, uint32*, uint32)
    stloc member
    ldloc member  brfalse NoMember
    ldloc hash  ldloc member  callvirt instance int32 System.Object::GetHashCode()
    call int32 System.HashCode::Mix(int32, int32)
    stloc hash
  NoMember:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc fields  ldind.u4  blt.un Loop
    ldloc hash  ret
  }

  .method public virtual instance string ToString()
  {
    ldarg.0  call valuetype TypeRecord* TypeRecord::Of(object)
    call instance string TypeRecord::get_Name()
    ret
  }

  .method private static object BoxField(object owner, uint32* fields, uint32 index)
  {
    .locals init (uint32* entry)
    ldarg fields  ldc.i4.2  ldarg index  ldc.i4.1  add  mul  conv.u8  ldc.i4.4  conv.i8
    mul  conv.i  add  stloc entry
    ldloc entry  ldc.i4.4  add  ldind.u4  call native int Intrinsics::TypeById(int32)
    ldarg owner  call uint8& Intrinsics::RawData(object)
    ldloc entry  ldind.u4  call !!0& Unsafe::Add<uint8>(!!0&, int32)
    call object System.Boxing::Load(valuetype TypeRecord*, uint8&)
    ret
  }
}

.class public sequential sealed System.Void extends System.ValueType
{
}

.class public abstract System.Attribute
{
  .method family specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void System.Object::.ctor()
    ret
  }
}

.class public System.FlagsAttribute extends System.Attribute
{
  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void System.Attribute::.ctor()
    ret
  }
}

.class public System.ThreadStaticAttribute extends System.Attribute
{
  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void System.Attribute::.ctor()
    ret
  }
}

.class public abstract System.MarshalByRefObject
{
  .method family specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void System.Object::.ctor()
    ret
  }
}

.class public beforefieldinit System.EventArgs
{
  .field public static initonly class System.EventArgs Empty

  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void System.Object::.ctor()
    ret
  }

  .method private static specialname rtspecialname void .cctor()
  {
    newobj instance void System.EventArgs::.ctor()
    stsfld class System.EventArgs System.EventArgs::Empty
    ret
  }
}
