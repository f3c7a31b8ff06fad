// The end of a program. Only one that starts a thread or handles these events has any of this.

.typedef Kiln.Plugs.Lifetime as Lifetime
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [Kiln]Kiln.Runtime.Startup as Startup
.typedef [System.Runtime]System.AppContext as AppContext
.typedef [System.Runtime]System.AppDomain as AppDomain
.typedef [System.Runtime]System.IO.Path as Path
.typedef [System.Runtime]System.Threading.Interlocked as Interlocked

.class abstract sealed Kiln.Plugs.Lifetime
{
  .field public static int32 exitCode
  .field private static int32 isExiting

  .method private static pinvokeimpl("kiln:native" as "kiln_dotnet_wait_for_foreground_threads")
      void WaitForForegroundThreads() {}

  .method private static pinvokeimpl("kiln:runtime" as "kiln_exit")
      void EndProcess(int32 code) {}

  .method public static void AfterMain()
  {
    call void Lifetime::WaitForForegroundThreads()
    call void Lifetime::AnnounceExit()
    ret
  }

  .method public static void Exit(int32 code)
  {
    ldarg code  stsfld int32 Lifetime::exitCode
    call void Lifetime::AnnounceExit()
    ldsfld int32 Lifetime::exitCode  call void Lifetime::EndProcess(int32)
    ret
  }

  .method private static void AnnounceExit()
  {
    ldsflda int32 Lifetime::isExiting  ldc.i4.1  call int32 Interlocked::Exchange(int32&, int32)
    brtrue Result
    call void AppDomain::OnProcessExit()
  Result:
    ret
  }
}

.class abstract sealed Kiln.Plugs.AppDomainPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.AppDomain, System.Private.CoreLib')}

  .method public static string get_FriendlyName(class AppDomain self)
  {
    ldc.i4.0  call string[] Startup::Arguments(int32)  ldc.i4.0  ldelem.ref
    call string Path::GetFileName(string)  ret
  }

  // A handler can be added only to the domain that this gives.
  .method public static class AppDomain get_CurrentDomain()
  {
    ldftn void Lifetime::AfterMain()  stsfld method void *() Startup::AfterMain
    ldftn void AppContext::OnUnhandledException(object)
    stsfld method void *(object) Startup::BeforeUnhandled
    ldsfld class AppDomain AppDomain::s_domain  brtrue Result
    ldsflda class AppDomain AppDomain::s_domain  newobj instance void AppDomain::.ctor()  ldnull
    call !!0 Interlocked::CompareExchange<class AppDomain>(!!0&, !!0, !!0)  pop
  Result:
    ldsfld class AppDomain AppDomain::s_domain  ret
  }
}
