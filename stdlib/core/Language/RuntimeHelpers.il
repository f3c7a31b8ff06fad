// The compiler expands the methods that have no body.

.typedef System.Runtime.CompilerServices.RuntimeHelpers as RuntimeHelpers
.typedef System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef System.Runtime.InteropServices.MemoryMarshal as MemoryMarshal
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord

.class public abstract sealed System.Runtime.CompilerServices.RuntimeHelpers
{
  .method public static int32 get_OffsetToStringData() internalcall {}
  .method public static void InitializeArray(class System.Array 'array',
      valuetype System.RuntimeFieldHandle fldHandle) internalcall {}
  .method public static valuetype System.ReadOnlySpan`1<!!T> CreateSpan<T>(
      valuetype System.RuntimeFieldHandle fldHandle) internalcall {}
  .method public static bool IsReferenceOrContainsReferences<T>() internalcall {}

  .method public static pinvokeimpl("kiln:leaf" as "kiln_hash_code")
      int32 GetHashCode(object o) {}

  .method public static object GetObjectValue(object obj)
  {
    ldarg obj  brfalse Done
    ldarg obj  call valuetype TypeRecord* TypeRecord::Of(object)
    call instance bool TypeRecord::get_IsValueType()
    brfalse Done
    ldarg obj  call valuetype TypeRecord* TypeRecord::Of(object)
    call instance bool TypeRecord::get_IsPrimitive()
    brfalse NotPrimitive
  Done:
    ldarg obj  ret
  NotPrimitive:
    ldarg obj  callvirt instance object System.Object::MemberwiseClone()
    ret
  }

  .method public static !!T[] GetSubArray<T>(!!T[] 'array', valuetype System.Range range)
  {
    .locals init (int32 start, int32 length)
    ldarg 'array'  ldstr "array"  call void System.Require::NotNull(object, string)
    ldarga range  ldarg 'array'  ldlen  conv.i4
    call instance valuetype System.ValueTuple`2<int32, int32> System.Range::GetOffsetAndLength(
        int32)
    dup  ldfld !0 valuetype System.ValueTuple`2<int32, int32>::Item1
    stloc start
    ldfld !1 valuetype System.ValueTuple`2<int32, int32>::Item2
    stloc length
    ldarg 'array'  call valuetype TypeRecord* TypeRecord::Of(object)
    ldloc length  call object TypeRecord::Allocate(valuetype TypeRecord*, int32)
    call !!0 Unsafe::As<!!T[]>(object)
    dup  call !!0& MemoryMarshal::GetArrayDataReference<!!T>(!!0[])
    ldarg 'array'  call !!0& MemoryMarshal::GetArrayDataReference<!!T>(!!0[])
    ldloc start  call !!0& Unsafe::Add<!!T>(!!0&, int32)
    ldloc length  call void System.Buffer::Move<!!T>(!!0&, !!0&, int32)
    ret
  }

  .method public static void EnsureSufficientExecutionStack()
  {
    call bool RuntimeHelpers::TryEnsureSufficientExecutionStack()
    brtrue Valid
    newobj instance void System.InsufficientExecutionStackException::.ctor()
    throw
  Valid:
    ret
  }

  .method public static pinvokeimpl("kiln:leaf" as "kiln_stack_has_room")
      bool TryEnsureSufficientExecutionStack() {}
}

.class public sealed System.Runtime.CompilerServices.IsByRefLikeAttribute extends System.Attribute
{
  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void System.Attribute::.ctor()
    ret
  }
}

// These types only modify signatures.
.class public abstract sealed System.Runtime.CompilerServices.IsVolatile
{
}

.class public abstract sealed System.Runtime.CompilerServices.IsExternalInit
{
}

.class public System.Runtime.CompilerServices.CallConvCdecl
{
  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void System.Object::.ctor()
    ret
  }
}

.class public System.Runtime.CompilerServices.CallConvStdcall
{
  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void System.Object::.ctor()
    ret
  }
}

.class public System.Runtime.CompilerServices.CallConvSuppressGCTransition
{
  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void System.Object::.ctor()
    ret
  }
}

.class public sealed System.Runtime.InteropServices.InAttribute extends System.Attribute
{
  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void System.Attribute::.ctor()
    ret
  }
}
