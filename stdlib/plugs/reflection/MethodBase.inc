// What methods and constructors have in common. MEMBER is the class.

.method public virtual instance valuetype MethodAttributes get_Attributes()
{
  ldarg.0  ldflda valuetype MemberCore MEMBER::core
  ldfld valuetype MemberRow* MemberCore::row  ldfld uint16 MemberRow::'flags'  ret
}

.method public virtual instance valuetype MethodImplAttributes GetMethodImplementationFlags()
{
  ldarg.0  ldflda valuetype MemberCore MEMBER::core
  ldfld valuetype MemberRow* MemberCore::row  ldfld uint16 MemberRow::implementationFlags  ret
}

.method public virtual instance valuetype CallingConventions get_CallingConvention()
{
  ldarg.0  call instance bool MethodBase::get_IsStatic()  brtrue Otherwise
  ldc.i4 33 /* Standard, HasThis */  ret
Otherwise:
  ldc.i4.1 /* Standard */  ret
}

.method public virtual instance valuetype RuntimeMethodHandle get_MethodHandle()
{
  newobj instance void PlatformNotSupportedException::.ctor()  throw
}

.method public virtual instance class ParameterInfo[] GetParameters()
{
  .locals init (valuetype ReadOnlySpan`1<class ParameterInfo> span)
  ldarg.0
  callvirt instance valuetype ReadOnlySpan`1<class ParameterInfo>
      MethodBase::GetParametersAsSpan()
  stloc span  ldloca span
  call instance !0[] valuetype ReadOnlySpan`1<class ParameterInfo>::ToArray()  ret
}

.method public virtual instance valuetype ReadOnlySpan`1<class ParameterInfo>
    GetParametersAsSpan()
{
  ldarg.0  ldflda valuetype MemberCore MEMBER::core  ldarg.0
  call instance class ParameterInfo[] MemberCore::Parameters(class MemberInfo)
  call valuetype ReadOnlySpan`1<!0> valuetype ReadOnlySpan`1<class ParameterInfo>::op_Implicit(
      !0[])
  ret
}
