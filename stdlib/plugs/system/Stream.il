// Stream asks whether a subclass has its own Begin and End methods, to choose how to run its
// asynchronous ones.

.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.AsyncCallback as AsyncCallback
.typedef [System.Runtime]System.IAsyncResult as IAsyncResult
.typedef [System.Runtime]System.IO.Stream as Stream

.class abstract sealed Kiln.Plugs.StreamPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.IO.Stream, System.Private.CoreLib')}

  .method public static bool HasOverriddenBeginEndRead(class Stream self)
  {
    ldarg self
    ldvirtftn instance class IAsyncResult Stream::BeginRead(uint8[], int32, int32,
        class AsyncCallback, object)
    ldftn instance class IAsyncResult Stream::BeginRead(uint8[], int32, int32,
        class AsyncCallback, object)
    bne.un Overridden
    ldarg self  ldvirtftn instance int32 Stream::EndRead(class IAsyncResult)
    ldftn instance int32 Stream::EndRead(class IAsyncResult)
    bne.un Overridden
    ldc.i4.0  ret
  Overridden:
    ldc.i4.1  ret
  }

  .method public static bool HasOverriddenBeginEndWrite(class Stream self)
  {
    ldarg self
    ldvirtftn instance class IAsyncResult Stream::BeginWrite(uint8[], int32, int32,
        class AsyncCallback, object)
    ldftn instance class IAsyncResult Stream::BeginWrite(uint8[], int32, int32,
        class AsyncCallback, object)
    bne.un Overridden
    ldarg self  ldvirtftn instance void Stream::EndWrite(class IAsyncResult)
    ldftn instance void Stream::EndWrite(class IAsyncResult)
    bne.un Overridden
    ldc.i4.0  ret
  Overridden:
    ldc.i4.1  ret
  }
}
