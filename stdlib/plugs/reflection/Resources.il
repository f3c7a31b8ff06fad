// ResourceManager, over an assembly's embedded resources.

.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.ArgumentNullException as ArgumentNullException
.typedef [System.Runtime]System.Globalization.CultureInfo as CultureInfo
.typedef [System.Runtime]System.Reflection.Assembly as Assembly
.typedef [System.Runtime]System.Resources.ManifestBasedResourceGroveler as ManifestBasedResourceGroveler
.typedef [System.Runtime]System.Resources.ResourceManager as ResourceManager
.typedef [System.Runtime]System.Resources.UltimateResourceFallbackLocation as UltimateResourceFallbackLocation

.class abstract sealed Kiln.Plugs.ResourceManagerPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Resources.ResourceManager, System.Private.CoreLib')}

  .method public static void Ctor(class ResourceManager self, string baseName,
      class Assembly 'assembly')
  {
    ldarg baseName  ldstr "baseName"
    call void ArgumentNullException::ThrowIfNull(object, string)
    ldarg 'assembly'  ldstr "assembly"
    call void ArgumentNullException::ThrowIfNull(object, string)
    ldarg self  ldarg 'assembly'  stfld class Assembly ResourceManager::MainAssembly
    ldarg self  ldarg baseName  stfld string ResourceManager::BaseNameField
    ldarg self  callvirt instance void ResourceManager::CommonAssemblyInit()
    ret
  }
}

// There is one culture, so there are no satellite assemblies.
.class abstract sealed Kiln.Plugs.ResourceGrovelerPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Resources.ManifestBasedResourceGroveler, System.Private.CoreLib')}

  .method public static class Assembly GetSatelliteAssembly(
      class ManifestBasedResourceGroveler self, class CultureInfo culture)
  {
    ldnull  ret
  }

  .method public static class CultureInfo GetNeutralResourcesLanguage(class Assembly 'assembly',
      valuetype UltimateResourceFallbackLocation& location)
  {
    ldarg location  ldc.i4.0 /* MainAssembly */  stind.i4
    call class CultureInfo CultureInfo::get_InvariantCulture()  ret
  }
}
