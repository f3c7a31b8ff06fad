// For System.Text.Json, which has a converter for each type of collection: see
// frontend/reflection/json.c.

.typedef Kiln.Plugs.AssemblyRow as AssemblyRow
.typedef Kiln.Plugs.ShapeRow as ShapeRow
.typedef Kiln.Plugs.Shapes as Shapes
.typedef [System.Runtime]System.Reflection.MemberInfo as MemberInfo
.typedef [System.Runtime]System.RuntimeType as RuntimeType
.typedef [System.Runtime]System.Type as Type

.class abstract sealed Kiln.Plugs.Sequences
{
  // An iterator's type is its maker's secret, and it is written as its IEnumerable<T> would be.
  .method public static class Type SerializedAs(class Type 'type')
  {
    .locals init (valuetype ShapeRow* shape)
    ldarg 'type'  castclass RuntimeType  call valuetype ShapeRow* Shapes::Of(class RuntimeType)
    stloc shape
    ldloc shape  ldc.i4.0  conv.u  beq Result
    ldarg 'type'  callvirt instance bool Type::get_IsPublic()  brtrue Result
    ldarg 'type'  callvirt instance bool Type::get_IsNestedPublic()  brtrue Result
    ldloc shape  ldfld valuetype AssemblyRow* ShapeRow::'assembly'
    ldfld bool AssemblyRow::isLibrary  brtrue CheckType
    ldarg 'type'  callvirt instance string MemberInfo::get_Name()  ldc.i4.0
    callvirt instance char string::get_Chars(int32)  ldc.i4 60 /* '<' */  beq CheckType
  Result:
    ldarg 'type'  ret
  CheckType:
    ldarg 'type'  ldstr "IDictionary`2"  callvirt instance class Type Type::GetInterface(string)
    dup  brtrue Join
    pop  ldarg 'type'  ldstr "IReadOnlyDictionary`2"
    callvirt instance class Type Type::GetInterface(string)
  Join:
    brfalse Result2
    ldarg 'type'  ret
  Result2:
    ldarg 'type'  ldstr "IEnumerable`1"  callvirt instance class Type Type::GetInterface(string)
    dup  brtrue Result3
    pop  ldarg 'type'
  Result3:
    ret
  }
}
