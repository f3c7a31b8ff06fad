// Each thread keeps one buffer for interpolated strings, which is quicker than the shared pool.

.typedef Kiln.Plugs.InterpolationPlug as InterpolationPlug
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.Buffers.ArrayPool`1 as ArrayPool`1
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.IFormatProvider as IFormatProvider
.typedef [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler as DefaultInterpolatedStringHandler
.typedef [System.Runtime]System.Span`1 as Span`1
.typedef [System.Runtime]System.ThreadStaticAttribute as ThreadStaticAttribute

.class abstract sealed Kiln.Plugs.InterpolationPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Runtime.CompilerServices.DefaultInterpolatedStringHandler, System.Private.CoreLib')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  // Null while it is in use. It came from the pool, where a handler that grows puts it back.
  .field private static char[] spare
  .custom instance void ThreadStaticAttribute::.ctor()

  .method public static void Ctor(valuetype DefaultInterpolatedStringHandler& self,
      int32 literalLength, int32 count)
  {
    ldarg self  ldarg literalLength  ldarg count  ldnull
    call void InterpolationPlug::Ctor(valuetype DefaultInterpolatedStringHandler&, int32, int32,
        class IFormatProvider)
    ret
  }

  .method public static void Ctor(valuetype DefaultInterpolatedStringHandler& self,
      int32 literalLength, int32 count, class IFormatProvider provider) aggressiveinlining
  {
    .locals init (int32 length, char[] buffer)
    ldarg literalLength  ldarg count
    call int32 DefaultInterpolatedStringHandler::GetDefaultLength(int32, int32)  stloc length
    ldsfld char[] InterpolationPlug::spare  stloc buffer
    ldloc buffer  brfalse Rent
    ldloc length  ldc.i4 0x100  bgt Rent
    ldnull  stsfld char[] InterpolationPlug::spare  br HaveBuffer
  Rent:
    call class ArrayPool`1<!0> class ArrayPool`1<char>::get_Shared()  ldloc length
    callvirt instance !0[] class ArrayPool`1<char>::Rent(int32)  stloc buffer
  HaveBuffer:
    ldarg self  ldarg literalLength  ldarg count  ldarg provider  ldloc buffer
    call valuetype Span`1<!0> valuetype Span`1<char>::op_Implicit(!0[])
    newobj instance void DefaultInterpolatedStringHandler::.ctor(int32, int32,
        class IFormatProvider, valuetype Span`1<char>)
    stobj DefaultInterpolatedStringHandler
    ldarg self  ldloc buffer  stfld char[] DefaultInterpolatedStringHandler::_arrayToReturnToPool
    ret
  }

  .method public static void Clear(valuetype DefaultInterpolatedStringHandler& self)
      aggressiveinlining
  {
    .locals init (char[] buffer)
    ldarg self  ldfld char[] DefaultInterpolatedStringHandler::_arrayToReturnToPool  stloc buffer
    ldloc buffer  brfalse Original
    ldsfld char[] InterpolationPlug::spare  brtrue Original
    ldloc buffer  ldlen  conv.i4  ldc.i4 0x100  bne.un Original
    ldloc buffer  stsfld char[] InterpolationPlug::spare
    ldarg self  ldnull  stfld char[] DefaultInterpolatedStringHandler::_arrayToReturnToPool
  Original:
    ldarg self  call instance void DefaultInterpolatedStringHandler::Clear()
    ret
  }
}
