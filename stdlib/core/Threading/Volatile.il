// Ordered access.

.typedef System.Threading.Volatile as Volatile

.class public abstract sealed System.Threading.Volatile
{
  .method public static !!T Read<T>(!!T& location)
  {
    ldarg location
    volatile. ldobj !!T
    ret
  }

  .method public static void Write<T>(!!T& location, !!T 'value')
  {
    ldarg location  ldarg 'value'
    volatile. stobj !!T
    ret
  }

  .method public static bool Read(bool& location)
  {
    ldarg location  call !!0 Volatile::Read<bool>(!!0&)
    ret
  }

  .method public static void Write(bool& location, bool 'value')
  {
    ldarg location  ldarg 'value'  call void Volatile::Write<bool>(!!0&, !!0)
    ret
  }

  .method public static uint8 Read(uint8& location)
  {
    ldarg location  call !!0 Volatile::Read<uint8>(!!0&)
    ret
  }

  .method public static void Write(uint8& location, uint8 'value')
  {
    ldarg location  ldarg 'value'  call void Volatile::Write<uint8>(!!0&, !!0)
    ret
  }

  .method public static int32 Read(int32& location)
  {
    ldarg location  call !!0 Volatile::Read<int32>(!!0&)
    ret
  }

  .method public static void Write(int32& location, int32 'value')
  {
    ldarg location  ldarg 'value'  call void Volatile::Write<int32>(!!0&, !!0)
    ret
  }

  .method public static uint32 Read(uint32& location)
  {
    ldarg location  call !!0 Volatile::Read<uint32>(!!0&)
    ret
  }

  .method public static void Write(uint32& location, uint32 'value')
  {
    ldarg location  ldarg 'value'  call void Volatile::Write<uint32>(!!0&, !!0)
    ret
  }

  .method public static int64 Read(int64& location)
  {
    ldarg location  call !!0 Volatile::Read<int64>(!!0&)
    ret
  }

  .method public static void Write(int64& location, int64 'value')
  {
    ldarg location  ldarg 'value'  call void Volatile::Write<int64>(!!0&, !!0)
    ret
  }

  .method public static uint64 Read(uint64& location)
  {
    ldarg location  call !!0 Volatile::Read<uint64>(!!0&)
    ret
  }

  .method public static void Write(uint64& location, uint64 'value')
  {
    ldarg location  ldarg 'value'  call void Volatile::Write<uint64>(!!0&, !!0)
    ret
  }

  .method public static native int Read(native int& location)
  {
    ldarg location  call !!0 Volatile::Read<native int>(!!0&)
    ret
  }

  .method public static void Write(native int& location, native int 'value')
  {
    ldarg location  ldarg 'value'  call void Volatile::Write<native int>(!!0&, !!0)
    ret
  }

  .method public static float64 Read(float64& location)
  {
    ldarg location  call !!0 Volatile::Read<float64>(!!0&)
    ret
  }

  .method public static void Write(float64& location, float64 'value')
  {
    ldarg location  ldarg 'value'  call void Volatile::Write<float64>(!!0&, !!0)
    ret
  }
}
