// Marshal.

.typedef Kiln.Plugs.MarshalPlug as MarshalPlug
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.ThreadStaticAttribute as ThreadStaticAttribute

.class abstract sealed Kiln.Plugs.MarshalPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Runtime.InteropServices.Marshal, System.Private.CoreLib')}

  .field private static int32 lastError
  .custom instance void ThreadStaticAttribute::.ctor()

  .method public static int32 GetLastPInvokeError()
  {
    ldsfld int32 MarshalPlug::lastError  ret
  }

  .method public static void SetLastPInvokeError(int32 number)
  {
    ldarg number  stsfld int32 MarshalPlug::lastError  ret
  }
}
