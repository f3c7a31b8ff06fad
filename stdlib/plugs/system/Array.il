// Arrays. Copying, clearing and GetValue are CoreLib's own, since KilnType mimics MethodTable.

.typedef Kiln.Plugs.ArrayPlug as ArrayPlug
.typedef Kiln.Plugs.ByType as ByType
.typedef Kiln.Plugs.Compiler as Compiler
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [Kiln]Kiln.Runtime.Helpers as Helpers
.typedef [Kiln]Kiln.Runtime.Intrinsics as Intrinsics
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord
.typedef [System.Runtime]System.Array as Array
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.Math as Math
.typedef [System.Runtime]System.Reflection.CorElementType as CorElementType
.typedef [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers as RuntimeHelpers
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.Runtime.InteropServices.MemoryMarshal as MemoryMarshal
.typedef [System.Runtime]System.RuntimeType as RuntimeType
.typedef [System.Runtime]System.RuntimeTypeHandle as RuntimeTypeHandle
.typedef [System.Runtime]System.Type as Type

.class abstract sealed Kiln.Plugs.ArrayPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Array, System.Private.CoreLib')}

  .method public static valuetype CorElementType GetCorElementTypeOfElementType(class Array self)
  {
    ldarg self  call native int Intrinsics::TypeOf(object)
    ldfld valuetype TypeRecord* TypeRecord::Element  ldfld uint8 TypeRecord::ElementType  ret
  }

  // Only these two can give an array a lower bound.
  .method public static class Array CreateInstance(class Type element, int32[] lengths,
      int32[] lowerBounds)
  {
    .custom instance void StackTraceHiddenAttribute::.ctor()
    call void Intrinsics::SetsLowerBounds()
    ldarg element  ldarg lengths  ldarg lowerBounds
    call class Array Array::CreateInstance(class Type, int32[], int32[])  ret
  }

  .method public static class Array CreateInstanceFromArrayType(class Type arrayType,
      int32[] lengths, int32[] lowerBounds)
  {
    .custom instance void StackTraceHiddenAttribute::.ctor()
    call void Intrinsics::SetsLowerBounds()
    ldarg arrayType  ldarg lengths  ldarg lowerBounds
    call class Array Array::CreateInstanceFromArrayType(class Type, int32[], int32[])  ret
  }

  .method public static class Array InternalCreate(class RuntimeType element, int32 rank,
      int32* lengths, int32* lowerBounds)
  {
    ldarg rank  ldc.i4.1  bne.un Result
    ldarg lowerBounds  ldc.i4.0  conv.u  beq SetRank
    ldarg lowerBounds  ldind.i4  brtrue Result
  SetRank:
    ldc.i4.0  starg rank
  Result:
    ldarg element  ldarg rank  call native int ByType::FindArrayType(class RuntimeType, int32)
    ldarg lengths  ldarg lowerBounds
    call class Array ArrayPlug::Create(native int, int32*, int32*)  ret
  }

  .method public static class Array InternalCreateFromArrayType(class RuntimeType arrayType,
      int32 rank, int32* lengths, int32* lowerBounds)
  {
    // The search finds the same type, and has it prepared.
    ldarg arrayType  call class RuntimeType RuntimeTypeHandle::GetElementType(class RuntimeType)
    ldarg arrayType  ldfld native int RuntimeType::m_handle  ldfld uint8 TypeRecord::Rank
    call native int ByType::FindArrayType(class RuntimeType, int32)
    ldarg lengths  ldarg lowerBounds
    call class Array ArrayPlug::Create(native int, int32*, int32*)  ret
  }

  // The checks are those of an array's constructor, in their order. A vector's rank is 0.
  .method private static int32 CountElements(int32 rank, int32* lengths, int32* lowerBounds)
  {
    .custom instance void StackTraceHiddenAttribute::.ctor()
    .locals init (int64 total, int64 longest, int64 length, int32 i)
    ldc.i8 1  stloc total
  Loop:
    ldarg lengths  ldloc i  conv.i  ldc.i4.4  mul  add  ldind.i4  conv.i8  stloc length
    ldarg lowerBounds  brfalse Multiply
    ldarg lowerBounds  ldloc i  conv.i  ldc.i4.4  mul  add  ldind.i4  conv.i8  ldloc length  add
    ldc.i8 0x80000000  ble Multiply
    call void Helpers::ThrowArrayBoundsTooLarge()
  Multiply:
    ldloc total  ldloc length  mul  dup  stloc total  ldc.i8 0xFFFFFFFF  bgt TooLarge
    ldloc longest  ldloc length  call int64 Math::Max(int64, int64)  stloc longest
    ldloc i  ldc.i4.1  add  dup  stloc i  ldarg rank  blt Loop
    ldloc total  ldloc longest  call int64 Math::Max(int64, int64)
    call int32 Array::get_MaxLength()  conv.i8  ble Valid
  TooLarge:
    call void Helpers::ThrowArrayTooLarge()
  Valid:
    ldloc total  conv.i4  ret
  }

  // Not inlined: code that reads the bounds takes it that no store near it can change them.
  .method private static class Array Create(native int 'type', int32* lengths, int32* lowerBounds)
      noinlining
  {
    .locals init (int32 rank, class Array created, int32& bounds, int32 dimension)
    ldarg 'type'  ldfld uint8 TypeRecord::Rank  stloc rank
    ldarg 'type'  ldloc rank  ldarg lengths  ldarg lowerBounds
    call int32 ArrayPlug::CountElements(int32, int32*, int32*)
    call object TypeRecord::Allocate(valuetype TypeRecord*, int32)
    call !!0 Unsafe::As<class Array>(object)  stloc created
    ldloc created  call int32& RuntimeHelpers::GetMultiDimensionalArrayBounds(class Array)
    stloc bounds
    ldc.i4.0  stloc dimension  br Test2
  Loop2:
    ldloc bounds  ldloc dimension  call !!0& Unsafe::Add<int32>(!!0&, int32)  ldarg lengths
    ldloc dimension  conv.i  ldc.i4.4  mul  add  ldind.i4  stind.i4
    ldarg lowerBounds  ldc.i4.0  conv.u  beq Next
    ldloc bounds  ldloc rank  ldloc dimension  add  call !!0& Unsafe::Add<int32>(!!0&, int32)
    ldarg lowerBounds  ldloc dimension  conv.i  ldc.i4.4  mul  add  ldind.i4  stind.i4
  Next:
    ldloc dimension  ldc.i4.1  add  stloc dimension
  Test2:
    ldloc dimension  ldloc rank  blt Loop2
    ldloc created  ret
  }
}

// What Array.Initialize does for each type of array: see frontend/dotnet/arrays.c.
.class abstract sealed Kiln.Plugs.ArrayElements
{
  .method public static void Leave(class Array 'array')
  {
    ret
  }

  .method public static void Construct(class Array 'array', native int constructor)
  {
    .locals init (native uint elementBytes, native uint i)
    ldarg 'array'  call uint16 RuntimeHelpers::GetElementSize(class Array)  conv.u
    stloc elementBytes
    ldc.i4.0  conv.i  stloc i  br Test
  Loop:
    ldarg 'array'
    call uint8& MemoryMarshal::GetArrayDataReference(class Array)  ldloc i  ldloc elementBytes
    mul  call !!0& Unsafe::Add<uint8>(!!0&, native uint)  ldarg constructor  calli void(uint8&)
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg 'array'  callvirt instance native uint Array::get_NativeLength()  blt.un Loop
    ret
  }
}

.class abstract sealed Kiln.Plugs.BufferPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Buffer, System.Private.CoreLib')}

  .method public static pinvokeimpl("kiln:leaf" as "kiln_gc_move_range")
      void BulkMoveWithWriteBarrier(uint8& target, uint8& source, native uint count) {}
}

// As single operations, these are expanded in place when the count is known.
.class abstract sealed Kiln.Plugs.SpanHelpersPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.SpanHelpers, System.Private.CoreLib')}

  .method public static void Memmove(uint8& target, uint8& source, native uint count)
  {
    ldarg target  ldarg source  ldarg count
    call void Compiler::MoveBytes(uint8&, uint8&, native uint)  ret
  }

  .method public static void ClearWithoutReferences(uint8& target, native uint count)
  {
    ldarg target  ldarg count  call void Compiler::ClearBytes(uint8&, native uint)  ret
  }
}
