// The pipes to a child process. .NET treats a pipe as a socket; here it is a file.

.typedef Kiln.Plugs.PipeStreamPlug as PipeStreamPlug
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.IO.Pipes]Microsoft.Win32.SafeHandles.SafePipeHandle as SafePipeHandle
.typedef [System.IO.Pipes]System.IO.Pipes.PipeStream as PipeStream
.typedef [System.Runtime]Microsoft.Win32.SafeHandles.SafeFileHandle as SafeFileHandle
.typedef [System.Runtime]System.GC as GC
.typedef [System.Runtime]System.IO.RandomAccess as RandomAccess
.typedef [System.Runtime]System.IO.Strategies.OSFileStreamStrategy as OSFileStreamStrategy
.typedef [System.Runtime]System.Memory`1 as Memory`1
.typedef [System.Runtime]System.ReadOnlyMemory`1 as ReadOnlyMemory`1
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1
.typedef [System.Runtime]System.Runtime.InteropServices.SafeHandle as SafeHandle
.typedef [System.Runtime]System.Span`1 as Span`1
.typedef [System.Runtime]System.Threading.CancellationToken as CancellationToken
.typedef [System.Runtime]System.Threading.Tasks.Task as Task
.typedef [System.Runtime]System.Threading.Tasks.ValueTask as ValueTask
.typedef [System.Runtime]System.Threading.Tasks.ValueTask`1 as ValueTask`1

.class abstract sealed Kiln.Plugs.PipeStreamPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.IO.Pipes.PipeStream, System.IO.Pipes')}

  .method public static int32 ReadCore(class PipeStream self, valuetype Span`1<uint8> bytes)
  {
    ldarg self  call class SafeFileHandle PipeStreamPlug::AsFile(class PipeStream)  ldarg bytes
    ldc.i4.0  conv.i8
    call int32 RandomAccess::ReadAtOffset(class SafeFileHandle, valuetype Span`1<uint8>, int64)
    ldarg self  call void GC::KeepAlive(object)
    ret
  }

  .method public static void WriteCore(class PipeStream self, valuetype ReadOnlySpan`1<uint8> bytes)
  {
    ldarg self  call class SafeFileHandle PipeStreamPlug::AsFile(class PipeStream)  ldarg bytes
    ldc.i4.0  conv.i8
    call void RandomAccess::WriteAtOffset(class SafeFileHandle, valuetype ReadOnlySpan`1<uint8>,
        int64)
    ldarg self  call void GC::KeepAlive(object)
    ret
  }

  .method public static valuetype ValueTask`1<int32> ReadAsyncCore(class PipeStream self,
      valuetype Memory`1<uint8> bytes, valuetype CancellationToken cancellation)
  {
    ldarg self  call class SafeFileHandle PipeStreamPlug::AsFile(class PipeStream)  ldarg bytes
    ldc.i4.0  conv.i8  ldarg cancellation  ldnull
    call valuetype ValueTask`1<int32> RandomAccess::ReadAtOffsetAsync(class SafeFileHandle,
        valuetype Memory`1<uint8>, int64, valuetype CancellationToken, class OSFileStreamStrategy)
    ret
  }

  .method public static class Task WriteAsyncCore(class PipeStream self,
      valuetype ReadOnlyMemory`1<uint8> bytes, valuetype CancellationToken cancellation)
  {
    .locals init (valuetype ValueTask task)
    ldarg self  call class SafeFileHandle PipeStreamPlug::AsFile(class PipeStream)  ldarg bytes
    ldc.i4.0  conv.i8  ldarg cancellation  ldnull
    call valuetype ValueTask RandomAccess::WriteAtOffsetAsync(class SafeFileHandle,
        valuetype ReadOnlyMemory`1<uint8>, int64, valuetype CancellationToken,
        class OSFileStreamStrategy)
    stloc task  ldloca task  call instance class Task ValueTask::AsTask()  ret
  }

  .method private static class SafeFileHandle AsFile(class PipeStream pipe)
  {
    ldarg pipe  ldfld class SafePipeHandle PipeStream::_handle
    callvirt instance native int SafeHandle::DangerousGetHandle()  ldc.i4.0
    newobj instance void SafeFileHandle::.ctor(native int, bool)  ret
  }
}

.class abstract sealed Kiln.Plugs.SafePipeHandlePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('Microsoft.Win32.SafeHandles.SafePipeHandle, System.IO.Pipes')}

  .method public static void SetHandle(class SafePipeHandle self, native int descriptor,
      bool isOwned)
  {
    ldarg self  ldarg descriptor  stfld native int SafeHandle::handle
    ldarg self  ldarg isOwned  stfld bool SafeHandle::_ownsHandle
    ret
  }
}
