// Objects whose type is chosen at run time. When a method here that is not inlined is reachable, the
// compiler prepares every type that it could be given: see frontend/dotnet/by_type.c.

.typedef Kiln.Plugs.ByType as ByType
.typedef Kiln.Plugs.Native as Native
.typedef [Kiln]Kiln.Runtime.Intrinsics as Intrinsics
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord
.typedef [System.Runtime]System.NotSupportedException as NotSupportedException
.typedef [System.Runtime]System.Runtime.CompilerServices.CastHelpers as CastHelpers
.typedef [System.Runtime]System.Runtime.CompilerServices.MethodTable as MethodTable
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.RuntimeType as RuntimeType

.class abstract sealed Kiln.Plugs.ByType
{
  // The caller has seen to it that the type is prepared.
  .method public static object Box(valuetype MethodTable* 'type', uint8& 'data')
  {
    ldarg 'type'  call instance bool MethodTable::get_IsNullable()  brfalse Result
    ldarg 'type'  ldarg 'data'
    call object CastHelpers::Box_Nullable(valuetype MethodTable*, uint8&)  ret
  Result:
    ldarg 'type'  ldarg 'data'  call object CastHelpers::Box(valuetype MethodTable*, uint8&)  ret
  }

  // `type` is the element type of an array that exists.
  .method public static object BoxElement(valuetype MethodTable* 'type', uint8& 'data') noinlining
  {
    ldarg 'type'  ldarg 'data'  call object ByType::Box(valuetype MethodTable*, uint8&)  ret
  }

  .method public static object BoxEnum(valuetype MethodTable* 'type', int64 bits) noinlining
  {
    ldarg 'type'  ldarga bits  call !!1& Unsafe::As<int64, uint8>(!!0&)
    call object CastHelpers::Box(valuetype MethodTable*, uint8&)  ret
  }

  // `rank` is 0 for a vector.
  .method public static native int FindArrayType(class RuntimeType element, int32 rank) noinlining
  {
    .locals init (int32 id, valuetype TypeRecord* 'type')
    call int32 Native::TypeCount()  ldc.i4.1  sub  stloc id  br Test
  Loop:
    ldloc id  call native int Intrinsics::TypeById(int32)  stloc 'type'
    ldloc 'type'  ldfld valuetype TypeRecord* TypeRecord::Element  ldarg element
    ldfld native int RuntimeType::m_handle  bne.un Next
    ldloc 'type'  ldfld uint8 TypeRecord::Rank  ldarg rank  bne.un Next
    ldloc 'type'  call instance bool MethodTable::get_IsArray()  brfalse Next
    ldloc 'type'  ret
  Next:
    ldloc id  ldc.i4.1  sub  stloc id
  Test:
    ldloc id  ldc.i4.0  bgt Loop
    ldstr "The program was compiled without such an array of '"  ldarg element
    callvirt instance string object::ToString()
    ldstr "'. Name the array's type in the program to include it."
    call string string::Concat(string, string, string)
    newobj instance void NotSupportedException::.ctor(string)  throw
  }
}
