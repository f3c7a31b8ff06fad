// The custom attributes of a class that implements IHasRow.

.method public virtual instance object[] GetCustomAttributes(bool inherits)
{
  ldarg.0  ldtoken object  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
  ldarg inherits  call object[] Attributes::Make(object, class Type, bool)  ret
}

.method public virtual instance object[] GetCustomAttributes(class Type 'filter', bool inherits)
{
  ldarg.0  ldarg 'filter'  ldarg inherits
  call object[] Attributes::Make(object, class Type, bool)  ret
}

.method public virtual instance bool IsDefined(class Type 'filter', bool inherits)
{
  ldarg.0  ldarg 'filter'  ldarg inherits
  call bool Attributes::IsDefined(object, class Type, bool)  ret
}

.method public virtual instance class IList`1<class CustomAttributeData> GetCustomAttributesData()
{
  ldarg.0  call class IList`1<class CustomAttributeData> Attributes::Data(object)  ret
}
