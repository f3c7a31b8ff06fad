// Atomic access. The compiler expands the methods that have no body.

.typedef System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef System.Threading.Interlocked as Interlocked

.class public abstract sealed System.Threading.Interlocked
{
  .method public static void MemoryBarrier() internalcall {}
  .method public static uint8 Exchange(uint8& location, uint8 'value') internalcall {}
  .method public static uint8 CompareExchange(uint8& location, uint8 'value',
      uint8 comparand) internalcall {}
  .method public static uint16 Exchange(uint16& location, uint16 'value') internalcall {}
  .method public static uint16 CompareExchange(uint16& location, uint16 'value',
      uint16 comparand) internalcall {}
  .method public static int32 Exchange(int32& location, int32 'value') internalcall {}
  .method public static int32 CompareExchange(int32& location, int32 'value',
      int32 comparand) internalcall {}
  .method public static uint32 Exchange(uint32& location, uint32 'value') internalcall {}
  .method public static uint32 CompareExchange(uint32& location, uint32 'value',
      uint32 comparand) internalcall {}
  .method public static int64 Exchange(int64& location, int64 'value') internalcall {}
  .method public static int64 CompareExchange(int64& location, int64 'value',
      int64 comparand) internalcall {}
  .method public static uint64 Exchange(uint64& location, uint64 'value') internalcall {}
  .method public static uint64 CompareExchange(uint64& location, uint64 'value',
      uint64 comparand) internalcall {}
  .method public static native int Exchange(native int& location,
      native int 'value') internalcall {}
  .method public static native int CompareExchange(native int& location, native int 'value',
      native int comparand) internalcall {}
  .method public static object Exchange(object& location, object 'value') internalcall {}
  .method public static object CompareExchange(object& location, object 'value',
      object comparand) internalcall {}
  .method private static int32 ExchangeAdd(int32& location, int32 'value') internalcall {}
  .method public static int32 And(int32& location, int32 'value') internalcall {}
  .method public static int32 Or(int32& location, int32 'value') internalcall {}
  .method private static int64 ExchangeAdd(int64& location, int64 'value') internalcall {}
  .method public static int64 And(int64& location, int64 'value') internalcall {}
  .method public static int64 Or(int64& location, int64 'value') internalcall {}

  .method public static int32 Add(int32& location, int32 'value')
  {
    ldarg location  ldarg 'value'  call int32 Interlocked::ExchangeAdd(int32&, int32)
    ldarg 'value'  add  ret
  }

  .method public static uint32 Add(uint32& location, uint32 'value')
  {
    ldarg location  call !!1& Unsafe::As<uint32, int32>(!!0&)
    ldarg 'value'  call int32 Interlocked::Add(int32&, int32)
    ret
  }

  .method public static int32 Increment(int32& location)
  {
    ldarg location  ldc.i4.1  call int32 Interlocked::Add(int32&, int32)
    ret
  }

  .method public static uint32 Increment(uint32& location)
  {
    ldarg location  ldc.i4.1  call uint32 Interlocked::Add(uint32&, uint32)
    ret
  }

  .method public static int32 Decrement(int32& location)
  {
    ldarg location  ldc.i4.m1  call int32 Interlocked::Add(int32&, int32)
    ret
  }

  .method public static uint32 Decrement(uint32& location)
  {
    ldarg location  ldc.i4.m1 /* MaxValue */  call uint32 Interlocked::Add(uint32&, uint32)
    ret
  }

  .method public static int64 Add(int64& location, int64 'value')
  {
    ldarg location  ldarg 'value'  call int64 Interlocked::ExchangeAdd(int64&, int64)
    ldarg 'value'  add  ret
  }

  .method public static uint64 Add(uint64& location, uint64 'value')
  {
    ldarg location  call !!1& Unsafe::As<uint64, int64>(!!0&)
    ldarg 'value'  call int64 Interlocked::Add(int64&, int64)
    ret
  }

  .method public static int64 Increment(int64& location)
  {
    ldarg location  ldc.i4.1  conv.i8  call int64 Interlocked::Add(int64&, int64)
    ret
  }

  .method public static uint64 Increment(uint64& location)
  {
    ldarg location  ldc.i4.1  conv.i8  call uint64 Interlocked::Add(uint64&, uint64)
    ret
  }

  .method public static int64 Decrement(int64& location)
  {
    ldarg location  ldc.i4.m1  conv.i8  call int64 Interlocked::Add(int64&, int64)
    ret
  }

  .method public static uint64 Decrement(uint64& location)
  {
    ldarg location  ldc.i4.m1  conv.i8  call uint64 Interlocked::Add(uint64&, uint64)
    ret
  }

  .method public static float32 Exchange(float32& location, float32 'value')
  {
    ldarg location  ldarg 'value'  call !!0 Interlocked::Exchange<float32>(!!0&, !!0)
    ret
  }

  .method public static float32 CompareExchange(float32& location, float32 'value',
      float32 comparand)
  {
    ldarg location  ldarg 'value'  ldarg comparand
    call !!0 Interlocked::CompareExchange<float32>(!!0&, !!0, !!0)
    ret
  }

  .method public static float64 Exchange(float64& location, float64 'value')
  {
    ldarg location  ldarg 'value'  call !!0 Interlocked::Exchange<float64>(!!0&, !!0)
    ret
  }

  .method public static float64 CompareExchange(float64& location, float64 'value',
      float64 comparand)
  {
    ldarg location  ldarg 'value'  ldarg comparand
    call !!0 Interlocked::CompareExchange<float64>(!!0&, !!0, !!0)
    ret
  }

  .method public static int64 Read(int64& location)
  {
    ldarg location  ldc.i4.0  conv.i8  ldc.i4.0  conv.i8
    call int64 Interlocked::CompareExchange(int64&, int64, int64)
    ret
  }

  .method public static !!T Exchange<T>(!!T& location, !!T 'value')
  {
    .locals init (!!T seen)
    ldtoken !!T
    call class System.Type System.Type::GetTypeFromHandle(valuetype System.RuntimeTypeHandle)
    call instance bool System.Type::get_IsValueType()
    brtrue Loop
    ldarg location  call !!1& Unsafe::As<!!T, object>(!!0&)
    ldarg 'value'  call !!1 Interlocked::As<!!T, object>(!!0)
    call object Interlocked::Exchange(object&, object)
    call !!1 Interlocked::As<object, !!T>(!!0)
    ret
  Loop:
    ldarg location  ldobj !!T  stloc seen
    ldarg location  ldarg 'value'  ldloc seen
    call !!0 Interlocked::CompareExchange<!!T>(!!0&, !!0, !!0)
    ldloc seen  call bool Interlocked::HaveSameBits<!!T>(!!0, !!0)
    brfalse Loop
    ldloc seen  ret
  }

  .method public static !!T CompareExchange<T>(!!T& location, !!T 'value', !!T comparand)
  {
    ldtoken !!T
    call class System.Type System.Type::GetTypeFromHandle(valuetype System.RuntimeTypeHandle)
    call instance bool System.Type::get_IsValueType()
    brtrue IsValueType
    ldarg location  call !!1& Unsafe::As<!!T, object>(!!0&)
    ldarg 'value'  call !!1 Interlocked::As<!!T, object>(!!0)
    ldarg comparand  call !!1 Interlocked::As<!!T, object>(!!0)
    call object Interlocked::CompareExchange(object&, object, object)
    call !!1 Interlocked::As<object, !!T>(!!0)
    ret
  IsValueType:
    ldtoken !!T
    call class System.Type System.Type::GetTypeFromHandle(valuetype System.RuntimeTypeHandle)
    call instance bool System.Type::get_IsPrimitive()
    brtrue Valid
    ldtoken !!T
    call class System.Type System.Type::GetTypeFromHandle(valuetype System.RuntimeTypeHandle)
    call instance bool System.Type::get_IsEnum()
    brtrue Valid
    ldstr "The specified type must be a reference type, a primitive type, or an enum type."
    newobj instance void System.NotSupportedException::.ctor(string)
    throw
  Valid:
    sizeof !!T  ldc.i4.1  bne.un NotOne
    ldarg location  call !!1& Unsafe::As<!!T, uint8>(!!0&)
    ldarg 'value'  call !!1 Interlocked::As<!!T, uint8>(!!0)
    ldarg comparand  call !!1 Interlocked::As<!!T, uint8>(!!0)
    call uint8 Interlocked::CompareExchange(uint8&, uint8, uint8)
    call !!1 Interlocked::As<uint8, !!T>(!!0)
    ret
  NotOne:
    sizeof !!T  ldc.i4.2  bne.un NotTwo
    ldarg location  call !!1& Unsafe::As<!!T, uint16>(!!0&)
    ldarg 'value'  call !!1 Interlocked::As<!!T, uint16>(!!0)
    ldarg comparand  call !!1 Interlocked::As<!!T, uint16>(!!0)
    call uint16 Interlocked::CompareExchange(uint16&, uint16, uint16)
    call !!1 Interlocked::As<uint16, !!T>(!!0)
    ret
  NotTwo:
    sizeof !!T  ldc.i4.4  bne.un Otherwise
    ldarg location  call !!1& Unsafe::As<!!T, int32>(!!0&)
    ldarg 'value'  call !!1 Interlocked::As<!!T, int32>(!!0)
    ldarg comparand  call !!1 Interlocked::As<!!T, int32>(!!0)
    call int32 Interlocked::CompareExchange(int32&, int32, int32)
    call !!1 Interlocked::As<int32, !!T>(!!0)
    ret
  Otherwise:
    ldarg location  call !!1& Unsafe::As<!!T, int64>(!!0&)
    ldarg 'value'  call !!1 Interlocked::As<!!T, int64>(!!0)
    ldarg comparand  call !!1 Interlocked::As<!!T, int64>(!!0)
    call int64 Interlocked::CompareExchange(int64&, int64, int64)
    call !!1 Interlocked::As<int64, !!T>(!!0)
    ret
  }

  .method private static !!TTo As<TFrom, TTo>(!!TFrom source)
  {
    ldarga source  call !!1& Unsafe::As<!!TFrom, !!TTo>(!!0&)
    ldobj !!TTo  ret
  }

  .method private static bool HaveSameBits<T>(!!T left, !!T right)
  {
    ldarga left  call !!1& Unsafe::As<!!T, uint8>(!!0&)
    ldarga right  call !!1& Unsafe::As<!!T, uint8>(!!0&)
    sizeof !!T  conv.u  call int32 System.Buffer::Compare(uint8&, uint8&, native uint)
    ldc.i4.0  ceq  ret
  }
}
