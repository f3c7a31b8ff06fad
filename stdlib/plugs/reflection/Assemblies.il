// Assemblies. They are all part of the program, and none is a file.

.typedef Kiln.Plugs.AssemblyPlug as AssemblyPlug
.typedef Kiln.Plugs.AssemblyRow as AssemblyRow
.typedef Kiln.Plugs.Attributes as Attributes
.typedef Kiln.Plugs.CompiledAssembly as CompiledAssembly
.typedef Kiln.Plugs.CompiledModule as CompiledModule
.typedef Kiln.Plugs.FromRow as FromRow
.typedef Kiln.Plugs.IHasRow as IHasRow
.typedef Kiln.Plugs.Indexes as Indexes
.typedef Kiln.Plugs.ResourceRow as ResourceRow
.typedef Kiln.Plugs.RowIndex as RowIndex
.typedef Kiln.Plugs.TypeNames as TypeNames
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [Kiln]Kiln.Runtime.Helpers as Helpers
.typedef [System.Runtime]System.AppDomain as AppDomain
.typedef [System.Runtime]System.ArgumentException as ArgumentException
.typedef [System.Runtime]System.ArgumentNullException as ArgumentNullException
.typedef [System.Runtime]System.Collections.Generic.IList`1 as IList`1
.typedef [System.Runtime]System.Exception as Exception
.typedef [System.Runtime]System.IO.FileNotFoundException as FileNotFoundException
.typedef [System.Runtime]System.IO.Stream as Stream
.typedef [System.Runtime]System.IO.UnmanagedMemoryStream as UnmanagedMemoryStream
.typedef [System.Runtime]System.Reflection.Assembly as Assembly
.typedef [System.Runtime]System.Reflection.AssemblyName as AssemblyName
.typedef [System.Runtime]System.Reflection.CustomAttributeData as CustomAttributeData
.typedef [System.Runtime]System.Reflection.MethodInfo as MethodInfo
.typedef [System.Runtime]System.Reflection.Module as Module
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.Runtime.Loader.AssemblyLoadContext as AssemblyLoadContext
.typedef [System.Runtime]System.RuntimeType as RuntimeType
.typedef [System.Runtime]System.RuntimeType/ListBuilder`1 as ListBuilder`1
.typedef [System.Runtime]System.RuntimeTypeHandle as RuntimeTypeHandle
.typedef [System.Runtime]System.SR as SR
.typedef [System.Runtime]System.StringComparison as StringComparison
.typedef [System.Runtime]System.Threading.Interlocked as Interlocked
.typedef [System.Runtime]System.Type as Type

.class sealed Kiln.Plugs.CompiledAssembly extends Assembly
    implements IHasRow
{
  // Each assembly has one object, in this chain.
  .field private static class CompiledAssembly newest
  .field private class CompiledAssembly older
  .field private initonly valuetype AssemblyRow* row
  .field private initonly class Module module

  .method private specialname rtspecialname instance void .ctor(valuetype AssemblyRow* row)
  {
    ldarg.0  call instance void Assembly::.ctor()
    ldarg.0  ldarg row  stfld valuetype AssemblyRow* CompiledAssembly::row
    ldarg.0  ldarg.0  newobj instance void CompiledModule::.ctor(class CompiledAssembly)
    stfld class Module CompiledAssembly::module
    ret
  }

  .method public static class CompiledAssembly Of(valuetype AssemblyRow* row)
  {
    .locals init (class CompiledAssembly head, class CompiledAssembly known)
  Loop:
    ldsfld class CompiledAssembly CompiledAssembly::newest  stloc head
    ldloc head  stloc known  br Test
  Loop2:
    ldloc known  ldfld valuetype AssemblyRow* CompiledAssembly::row  ldarg row  bne.un Next
    ldloc known  ret
  Next:
    ldloc known  ldfld class CompiledAssembly CompiledAssembly::older  stloc known
  Test:
    ldloc known  brtrue Loop2
    ldsflda class CompiledAssembly CompiledAssembly::newest  ldarg row
    newobj instance void CompiledAssembly::.ctor(valuetype AssemblyRow*)  dup  ldloc head
    stfld class CompiledAssembly CompiledAssembly::older  ldloc head
    call !!0 Interlocked::CompareExchange<class CompiledAssembly>(!!0&, !!0, !!0)  pop
    br Loop
  }

  .method public static class Assembly[] All()
  {
    .locals init (valuetype ListBuilder`1<class Assembly> all, int32 position, native int found)
    ldloca all  ldc.i4.0  call instance void valuetype ListBuilder`1<class Assembly>::.ctor(int32)
    ldc.i4.0  stloc position  br Test
  Loop:
    ldloca all  ldloc found
    call class CompiledAssembly CompiledAssembly::Of(valuetype AssemblyRow*)
    call instance void valuetype ListBuilder`1<class Assembly>::Add(!0)
  Test:
    call valuetype RowIndex* Indexes::Assemblies()  ldc.i4.0  conv.i  ldloca position
    call instance native int RowIndex::Next(native int, int32&)  dup  stloc found  brtrue Loop
    ldloca all  call instance !0[] valuetype ListBuilder`1<class Assembly>::ToArray()  ret
  }

  // Null if there is none. The version and the key are not compared.
  .method public static class Assembly Find(string name)
  {
    .locals init (int32 comma, class Assembly[] all, int32 index, class Assembly candidate)
    ldarg name  ldc.i4 44 /* ',' */  callvirt instance int32 string::IndexOf(char)  stloc comma
    ldloc comma  ldc.i4.0  blt Otherwise
    ldarg name  ldc.i4.0  ldloc comma  callvirt instance string string::Substring(int32, int32)
    br Join
  Otherwise:
    ldarg name
  Join:
    callvirt instance string string::Trim()  starg name
    call class Assembly[] CompiledAssembly::All()  stloc all  ldc.i4.0  stloc index  br Test
  Loop:
    ldloc all  ldloc index  ldelem.ref  stloc candidate
    ldloc candidate  call !!0 Unsafe::As<class CompiledAssembly>(object)
    callvirt instance string
        CompiledAssembly::get_Name()  ldarg name  ldc.i4.5 /* OrdinalIgnoreCase */
    callvirt instance bool string::Equals(string, valuetype StringComparison)  brfalse Otherwise2
    ldloc candidate  ret
  Otherwise2:
    ldloc index  ldc.i4.1  add  stloc index
  Test:
    ldloc index  ldloc all  ldlen  conv.i4  blt Loop
    ldarg name  ldstr "mscorlib"  call bool string::op_Equality(string, string)
    brtrue Otherwise3
    ldarg name  ldstr "netstandard"  call bool string::op_Equality(string, string)
    brtrue Otherwise3
    ldarg name  ldstr "System.Runtime"  call bool string::op_Equality(string, string)
    brtrue Otherwise3
    ldnull  ret
  Otherwise3:
    ldtoken object  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    callvirt instance class Assembly Type::get_Assembly()  ret
  }

  .method public newslot virtual instance native int get_Row()
  {
    ldarg.0  ldfld valuetype AssemblyRow* CompiledAssembly::row  ret
  }

  .method public instance bool get_IsLibrary()
  {
    ldarg.0  ldfld valuetype AssemblyRow* CompiledAssembly::row  ldfld bool AssemblyRow::isLibrary
    ret
  }

  .method public instance string get_Name()
  {
    ldarg.0  ldfld valuetype AssemblyRow* CompiledAssembly::row
    ldfld native int AssemblyRow::name  call string Helpers::StringFromNative(native int)  ret
  }

  .method public virtual instance string get_FullName()
  {
    ldarg.0  ldfld valuetype AssemblyRow* CompiledAssembly::row
    ldfld native int AssemblyRow::fullName  call string Helpers::StringFromNative(native int)
    ret
  }

  .method public virtual instance class AssemblyName GetName(bool copiesName)
  {
    ldarg.0  callvirt instance string Assembly::get_FullName()
    newobj instance void AssemblyName::.ctor(string)  ret
  }

  .method public virtual instance class MethodInfo get_EntryPoint()
  {
    call class Assembly Assembly::GetEntryAssembly()  ldarg.0  beq Otherwise
    ldnull  ret
  Otherwise:
    call class MethodInfo FromRow::EntryPoint()  ret
  }

  .method public virtual instance string get_Location()
  {
    ldstr ""  ret
  }

  .method public virtual instance bool get_IsDynamic()
  {
    ldc.i4.0  ret
  }

  .method public virtual instance bool get_IsCollectible()
  {
    ldc.i4.0  ret
  }

  .method public virtual instance bool get_ReflectionOnly()
  {
    ldc.i4.0  ret
  }

  .method public virtual instance class Module get_ManifestModule()
  {
    ldarg.0  ldfld class Module CompiledAssembly::module  ret
  }

  .method public virtual instance class Module[] GetModules(bool withResources)
  {
    ldc.i4.1  newarr Module  dup  ldc.i4.0  ldarg.0  ldfld class Module CompiledAssembly::module
    stelem.ref  ret
  }

  .method public virtual instance class Module[] GetLoadedModules(bool withResources)
  {
    ldarg.0  ldarg withResources  callvirt instance class Module[] Assembly::GetModules(bool)  ret
  }

#include "HasAttributes.inc"

  .method public virtual instance class Type GetType(string name, bool throwsOnError,
      bool ignoresCase)
  {
    ldarg name  ldarg.0  ldarg throwsOnError  ldarg ignoresCase
    call class Type TypeNames::Find(string, class Assembly, bool, bool)  ret
  }

  .method public virtual instance class Type[] GetTypes()
  {
    ldarg.0  ldc.i4.0  call instance class Type[] CompiledAssembly::Types(bool)  ret
  }

  .method public virtual instance class Type[] GetExportedTypes()
  {
    ldarg.0  ldc.i4.1  call instance class Type[] CompiledAssembly::Types(bool)  ret
  }

  .method private instance class Type[] Types(bool isVisibleOnly)
  {
    .locals init (valuetype ListBuilder`1<class Type> types, int32 position,
        class RuntimeType 'type')
    call valuetype RowIndex* Indexes::AssemblyTypes()  ldarg.0
    call instance native int CompiledAssembly::get_Row()
    call instance native int RowIndex::Find(native int)  brtrue GetTypes
    ldstr "a list of the types in"  ldarg.0  call instance string CompiledAssembly::get_Name()
    ldstr "Ask for it as typeof(T).Assembly to include it."
    call class Exception FromRow::NotCompiled(string, object, string)  throw
  GetTypes:
    ldloca types  ldc.i4.0  call instance void valuetype ListBuilder`1<class Type>::.ctor(int32)
    ldc.i4.0  stloc position
  Loop:
    call valuetype RowIndex* Indexes::AssemblyTypes()  ldarg.0
    call instance native int CompiledAssembly::get_Row()  ldloca position
    call instance native int RowIndex::Next(native int, int32&)
    call class RuntimeType FromRow::Type(native int)  stloc 'type'  ldloc 'type'  brfalse Result
    ldarg isVisibleOnly  brfalse Add
    ldloc 'type'  callvirt instance bool Type::get_IsVisible()  brfalse Loop
  Add:
    ldloca types  ldloc 'type'  call instance void valuetype ListBuilder`1<class Type>::Add(!0)
    br Loop
  Result:
    ldloca types  call instance !0[] valuetype ListBuilder`1<class Type>::ToArray()  ret
  }

  .method public virtual instance string[] GetManifestResourceNames()
  {
    .locals init (valuetype ListBuilder`1<string> names, int32 position, native int found)
    ldloca names  ldc.i4.0  call instance void valuetype ListBuilder`1<string>::.ctor(int32)
    ldc.i4.0  stloc position  br Test
  Loop:
    ldloca names  ldloc found  ldfld native int ResourceRow::name
    call string Helpers::StringFromNative(native int)
    call instance void valuetype ListBuilder`1<string>::Add(!0)
  Test:
    call valuetype RowIndex* Indexes::Resources()  ldarg.0
    call instance native int CompiledAssembly::get_Row()  ldloca position
    call instance native int RowIndex::Next(native int, int32&)  dup  stloc found  brtrue Loop
    ldloca names  call instance !0[] valuetype ListBuilder`1<string>::ToArray()  ret
  }

  .method public virtual instance class Stream GetManifestResourceStream(string name)
  {
    .locals init (int32 position, valuetype ResourceRow* found)
    ldarg name  ldstr "name"  call void ArgumentException::ThrowIfNullOrEmpty(string, string)
    ldc.i4.0  stloc position  br Test
  Loop:
    ldloc found  ldfld native int ResourceRow::name
    call string Helpers::StringFromNative(native int)  ldarg name
    call bool string::op_Equality(string, string)  brfalse Test
    ldloc found  ldfld uint8* ResourceRow::bytes  ldloc found  ldfld int32 ResourceRow::size
    conv.i8  newobj instance void UnmanagedMemoryStream::.ctor(uint8*, int64)  ret
  Test:
    call valuetype RowIndex* Indexes::Resources()  ldarg.0
    call instance native int CompiledAssembly::get_Row()  ldloca position
    call instance native int RowIndex::Next(native int, int32&)  dup  stloc found  ldc.i4.0
    conv.u  bne.un Loop
    ldnull  ret
  }

  .method public virtual instance class Stream GetManifestResourceStream(class Type scope,
      string name)
  {
    ldarg.0  ldarg scope  brfalse Otherwise
    ldarg scope  callvirt instance string Type::get_Namespace()  brfalse Otherwise
    ldarg scope  callvirt instance string Type::get_Namespace()  ldstr "."  ldarg name
    call string string::Concat(string, string, string)  br Join
  Otherwise:
    ldarg name
  Join:
    callvirt instance class Stream Assembly::GetManifestResourceStream(string)  ret
  }
}

.class sealed Kiln.Plugs.CompiledModule extends Module
{
  .field private initonly class CompiledAssembly 'assembly'

  .method public specialname rtspecialname instance void .ctor(class CompiledAssembly 'assembly')
  {
    ldarg.0  call instance void Module::.ctor()
    ldarg.0  ldarg 'assembly'  stfld class CompiledAssembly CompiledModule::'assembly'
    ret
  }

  .method public virtual instance class Assembly get_Assembly()
  {
    ldarg.0  ldfld class CompiledAssembly CompiledModule::'assembly'  ret
  }

  .method public virtual instance string get_ScopeName()
  {
    ldarg.0  ldfld class CompiledAssembly CompiledModule::'assembly'
    callvirt instance string CompiledAssembly::get_Name()  ldstr ".dll"
    call string string::Concat(string, string)  ret
  }

  .method public virtual instance string get_Name()
  {
    ldarg.0  callvirt instance string Module::get_ScopeName()  ret
  }

  .method public virtual instance string get_FullyQualifiedName()
  {
    ldstr "<Unknown>"  ret
  }

  .method public virtual instance bool IsResource()
  {
    ldc.i4.0  ret
  }

  .method public virtual instance class IList`1<class CustomAttributeData> GetCustomAttributesData()
  {
    ldarg.0  ldfld class CompiledAssembly CompiledModule::'assembly'
    callvirt instance class IList`1<class CustomAttributeData> Assembly::GetCustomAttributesData()
    ret
  }

  .method public virtual instance class Type[] GetTypes()
  {
    ldarg.0  ldfld class CompiledAssembly CompiledModule::'assembly'
    callvirt instance class Type[] Assembly::GetTypes()  ret
  }

  .method public virtual instance class Type GetType(string name, bool throwsOnError,
      bool ignoresCase)
  {
    ldarg.0  ldfld class CompiledAssembly CompiledModule::'assembly'  ldarg name
    ldarg throwsOnError  ldarg ignoresCase
    callvirt instance class Type Assembly::GetType(string, bool, bool)  ret
  }
}

.class abstract sealed Kiln.Plugs.AssemblyPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Reflection.Assembly, System.Private.CoreLib')}

  .method public static class Assembly Load(class AssemblyName name)
  {
    ldarg name  ldstr "assemblyRef"  call void ArgumentNullException::ThrowIfNull(object, string)
    ldarg name  callvirt instance string AssemblyName::get_FullName()
    call class Assembly AssemblyPlug::Load(string)  ret
  }

  .method public static class Assembly LoadWithPartialName(string name)
  {
    ldarg name  call class Assembly CompiledAssembly::Find(string)  ret
  }

  .method public static class Assembly Load(string name)
  {
    ldarg name  ldstr "assemblyName"
    call void ArgumentException::ThrowIfNullOrEmpty(string, string)
    ldarg name  call class Assembly CompiledAssembly::Find(string)  dup  brtrue Result
    pop  call string SR::get_FileNotFound_LoadFile()  ldarg name
    call string SR::Format(string, object)  ldarg name
    newobj instance void FileNotFoundException::.ctor(string, string)  throw
  Result:
    ret
  }
}

// There are no contexts to load into.
.class abstract sealed Kiln.Plugs.LoadContextPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Runtime.Loader.AssemblyLoadContext, System.Private.CoreLib')}

  .method public static class AssemblyLoadContext GetLoadContext(class Assembly 'assembly')
  {
    ldnull  ret
  }
}

.class abstract sealed Kiln.Plugs.AppDomainAssembliesPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.AppDomain, System.Private.CoreLib')}

  .method public static class Assembly[] GetAssemblies(class AppDomain self)
  {
    call class Assembly[] CompiledAssembly::All()  ret
  }
}
