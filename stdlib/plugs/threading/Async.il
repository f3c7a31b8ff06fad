// An await that suspends allocates and schedules, which costs far more than a call. With that code
// out of line, the path on which an async method finishes at once needs fewer registers.

.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1 as Builder`1
.typedef [System.Runtime]System.Threading.Tasks.Task`1 as Task`1

.class abstract sealed Kiln.Plugs.AsyncBuilderPlug`1<T>
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1, System.Private.CoreLib')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .method public static void AwaitUnsafeOnCompleted<TAwaiter, TMachine>(!!TAwaiter& awaiter,
      !!TMachine& machine, class Task`1<!T>& task) noinlining
  {
    ldarg awaiter  ldarg machine  ldarg task
    call void valuetype Builder`1<!T>::AwaitUnsafeOnCompleted<!!TAwaiter, !!TMachine>(!!0&, !!1&,
        class Task`1<!0>&)
    ret
  }
}
