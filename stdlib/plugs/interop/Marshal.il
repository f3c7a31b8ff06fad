// Marshal and NativeLibrary. The compiler expands the conversions of structs and delegates: see
// frontend/dotnet/marshalling.c.

.typedef Kiln.Plugs.MarshalPlug as MarshalPlug
.typedef Kiln.Plugs.NativeLibraryPlug as NativeLibraryPlug
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [Kiln]Kiln.Runtime.Helpers as Helpers
.typedef [System.Runtime]System.DllNotFoundException as DllNotFoundException
.typedef [System.Runtime]System.EntryPointNotFoundException as EntryPointNotFoundException
.typedef [System.Runtime]System.Nullable`1 as Nullable`1
.typedef [System.Runtime]System.Reflection.Assembly as Assembly
.typedef [System.Runtime]System.Runtime.InteropServices.DllImportSearchPath as DllImportSearchPath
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

.class abstract sealed Kiln.Plugs.NativeLibraryPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Runtime.InteropServices.NativeLibrary, System.Private.CoreLib')}

  .method private static pinvokeimpl("kiln:native" as "dlopen")
      native int OpenExactly(native int path, int32 mode) {}

  .method public static pinvokeimpl("kiln:native" as "dlclose")
      void FreeLib(native int handle) {}

  .method public static native int LoadFromPath(string path, bool throws)
  {
    .locals init (native int handle)
    ldarg path  call native int Helpers::StringToNative(string)
    dup  ldc.i4.1 /* BindLazily */
    call native int NativeLibraryPlug::OpenExactly(native int, int32)  stloc handle
    call void Helpers::FreeNative(native int)
    ldloc handle  ldarg path  ldarg throws
    call native int NativeLibraryPlug::Loaded(native int, string, bool)  ret
  }

  // Tries the prefix and suffix, as DllImport does.
  .method public static native int LoadLibraryByName(string name, class Assembly 'assembly',
      valuetype Nullable`1<valuetype DllImportSearchPath> searched, bool throws)
  {
    .locals init (native int handle)
    ldarg name  call native int Helpers::StringToNative(string)
    dup  call native int Helpers::OpenLibrary(uint8*)  stloc handle
    call void Helpers::FreeNative(native int)
    ldloc handle  ldarg name  ldarg throws
    call native int NativeLibraryPlug::Loaded(native int, string, bool)  ret
  }

  .method private static native int Loaded(native int handle, string name, bool throws)
  {
    ldarg handle  ldc.i4.0  conv.i  ceq  ldarg throws  and  brfalse Result
    ldstr "Unable to load shared library '"  ldarg name  ldstr "' or one of its dependencies."
    call string string::Concat(string, string, string)
    newobj instance void DllNotFoundException::.ctor(string)  throw
  Result:
    ldarg handle  ret
  }

  .method public static native int GetSymbol(native int handle, string name, bool throws)
  {
    .locals init (native int nativeName)
    ldarg name  call native int Helpers::StringToNative(string)  stloc nativeName
    ldarg handle  ldloc nativeName  call native int Helpers::FindSymbol(native int, uint8*)
    ldloc nativeName  call void Helpers::FreeNative(native int)
    dup  ldc.i4.0  conv.i  ceq  ldarg throws  and  brfalse Result
    ldstr "Unable to find an entry point named '"  ldarg name  ldstr "' in shared library."
    call string string::Concat(string, string, string)
    newobj instance void EntryPointNotFoundException::.ctor(string)  throw
  Result:
    ret
  }
}
