// What all kinds of member keep. Member.inc has the methods that they share.

.typedef Kiln.Plugs.CompiledParameter as CompiledParameter
.typedef Kiln.Plugs.Invocation as Invocation
.typedef Kiln.Plugs.MemberCore as MemberCore
.typedef Kiln.Plugs.MemberRow as MemberRow
.typedef Kiln.Plugs.RowIndex as RowIndex
.typedef Kiln.Plugs.RowList as RowList
.typedef [System.Runtime]System.ArgumentNullException as ArgumentNullException
.typedef [System.Runtime]System.Exception as Exception
.typedef [System.Runtime]System.Reflection.CallingConventions as CallingConventions
.typedef [System.Runtime]System.Reflection.MemberInfo as MemberInfo
.typedef [System.Runtime]System.Reflection.MemberTypes as MemberTypes
.typedef [System.Runtime]System.Reflection.MethodBase as MethodBase
.typedef [System.Runtime]System.Reflection.ParameterInfo as ParameterInfo
.typedef [System.Runtime]System.RuntimeType as RuntimeType
.typedef [System.Runtime]System.Text.ValueStringBuilder as ValueStringBuilder
.typedef [System.Runtime]System.Type as Type
.typedef [System.Runtime]System.ValueType as ValueType

.class sequential sealed Kiln.Plugs.MemberCore extends ValueType
{
  .field public initonly valuetype MemberRow* row
  .field public initonly class RuntimeType reflected
  .field private string name
  .field private class ParameterInfo[] parameters
  .field private native int invoker

  .method public specialname rtspecialname instance void .ctor(valuetype MemberRow* row,
      class RuntimeType reflected)
  {
    ldarg.0  ldnull  stfld string MemberCore::name  ldarg.0  ldnull
    stfld class ParameterInfo[] MemberCore::parameters  ldarg.0  ldc.i4.0  conv.i
    stfld native int MemberCore::invoker
    ldarg.0  ldarg row  stfld valuetype MemberRow* MemberCore::row
    ldarg.0  ldarg reflected  stfld class RuntimeType MemberCore::reflected
    ret
  }

  .method public instance string get_Name()
  {
    .locals init (string result)
    ldarg.0  ldfld string MemberCore::name  dup  brtrue Result
    pop  ldarg.0  ldarg.0  ldfld valuetype MemberRow* MemberCore::row
    call instance string MemberRow::get_Name()  dup  stloc result  stfld string MemberCore::name
    ldloc result
  Result:
    ret
  }

  .method public instance bool IsSame(valuetype MemberCore& other)
  {
    ldarg.0  ldfld valuetype MemberRow* MemberCore::row  ldarg other
    ldfld valuetype MemberRow* MemberCore::row  bne.un Otherwise
    ldarg.0  ldfld class RuntimeType MemberCore::reflected  ldarg other
    ldfld class RuntimeType MemberCore::reflected  ceq  ret
  Otherwise:
    ldc.i4.0  ret
  }

  .method public instance int32 get_Hash()
  {
    ldarg.0  ldfld valuetype MemberRow* MemberCore::row  conv.i4  ret
  }

  .method public instance bool HasSameDefinition(class MemberInfo self, class MemberInfo other)
  {
    ldarg other  ldstr "other"  call void ArgumentNullException::ThrowIfNull(object, string)
    ldarg other  callvirt instance valuetype MemberTypes MemberInfo::get_MemberType()  ldarg self
    callvirt instance valuetype MemberTypes MemberInfo::get_MemberType()  bne.un Otherwise
    ldarg other  callvirt instance int32 MemberInfo::get_MetadataToken()  ldarg.0
    ldfld valuetype MemberRow* MemberCore::row  ldfld int32 MemberRow::token  bne.un Otherwise
    ldarg other  callvirt instance class Type MemberInfo::get_DeclaringType()  ldarg.0
    ldfld valuetype MemberRow* MemberCore::row
    call instance class RuntimeType MemberRow::get_Owner()
    callvirt instance bool MemberInfo::HasSameMetadataDefinitionAs(class MemberInfo)  ret
  Otherwise:
    ldc.i4.0  ret
  }

  // Of a method or a constructor. The array is shared.
  .method public instance class ParameterInfo[] Parameters(class MemberInfo self)
  {
    .locals init (class ParameterInfo[] made, int32 i, class ParameterInfo[] result)
    ldarg.0  ldfld class ParameterInfo[] MemberCore::parameters  brfalse GetMade
    ldarg.0  ldfld class ParameterInfo[] MemberCore::parameters  ret
  GetMade:
    ldarg.0  ldfld valuetype MemberRow* MemberCore::row  ldfld valuetype RowList* MemberRow::parts
    call instance int32 RowList::get_Count()  ldc.i4.1  sub  newarr ParameterInfo  stloc made
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloc made  ldloc i  ldarg.0  ldfld valuetype MemberRow* MemberCore::row  ldloc i  ldc.i4.1
    add  call instance valuetype MemberRow* MemberRow::Part(int32)  ldarg self  ldloc i
    newobj instance void CompiledParameter::.ctor(valuetype MemberRow*, class MemberInfo, int32)
    stelem.ref
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc made  ldlen  conv.i4  blt Loop
    ldarg.0  ldloc made  dup  stloc result  stfld class ParameterInfo[] MemberCore::parameters
    ldloc result  ret
  }

  .method public instance string Signature(class MethodBase self, string start)
  {
    .locals init (valuetype ValueStringBuilder text)
    ldloca text  ldarg start  callvirt instance int32 string::get_Length()
    call instance void ValueStringBuilder::.ctor(int32)
    ldloca text  ldarg start  call instance void ValueStringBuilder::Append(string)
    ldloca text  ldc.i4 40 /* '(' */  call instance void ValueStringBuilder::Append(char)
    ldloca text  ldarg self  callvirt instance class Type[] MethodBase::GetParameterTypes()
    ldarg self  callvirt instance valuetype CallingConventions MethodBase::get_CallingConvention()
    call void MethodBase::AppendParameters(valuetype ValueStringBuilder&, class Type[],
        valuetype CallingConventions)
    ldloca text  ldc.i4 41 /* ')' */  call instance void ValueStringBuilder::Append(char)
    ldloca text  constrained. ValueStringBuilder  callvirt instance string object::ToString()  ret
  }

  .method public instance native int Invoker(class MemberInfo self, valuetype RowIndex* code)
  {
    ldarg.0  ldfld native int MemberCore::invoker  brtrue Result
    ldarg.0  ldarg code  ldarg.0  ldfld valuetype MemberRow* MemberCore::row
    call instance native int RowIndex::Find(native int)  stfld native int MemberCore::invoker
  Result:
    ldarg.0  ldfld native int MemberCore::invoker  brtrue Otherwise
    ldarg self  call class Exception Invocation::NoCode(class MemberInfo)  throw
  Otherwise:
    ldarg.0  ldfld native int MemberCore::invoker  ret
  }
}
