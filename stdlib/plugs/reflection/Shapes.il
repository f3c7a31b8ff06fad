// What a Type says of its definition: flags, generic arguments, interfaces and full names.

.typedef Kiln.Plugs.AssemblyRow as AssemblyRow
.typedef Kiln.Plugs.ByType as ByType
.typedef Kiln.Plugs.CompiledAssembly as CompiledAssembly
.typedef Kiln.Plugs.FromRow as FromRow
.typedef Kiln.Plugs.GenericsRow as GenericsRow
.typedef Kiln.Plugs.Indexes as Indexes
.typedef Kiln.Plugs.Native as Native
.typedef Kiln.Plugs.RowIndex as RowIndex
.typedef Kiln.Plugs.RowList as RowList
.typedef Kiln.Plugs.ShapeRow as ShapeRow
.typedef Kiln.Plugs.Shapes as Shapes
.typedef Kiln.Plugs.TypeCache as TypeCache
.typedef Kiln.Plugs.TypeShapePlug as TypeShapePlug
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [Kiln]Kiln.Runtime.Helpers as Helpers
.typedef [Kiln]Kiln.Runtime.Intrinsics as Intrinsics
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord
.typedef [System.Runtime]System.ArgumentException as ArgumentException
.typedef [System.Runtime]System.ArgumentNullException as ArgumentNullException
.typedef [System.Runtime]System.Exception as Exception
.typedef [System.Runtime]System.IndexOutOfRangeException as IndexOutOfRangeException
.typedef [System.Runtime]System.InvalidOperationException as InvalidOperationException
.typedef [System.Runtime]System.Reflection.AmbiguousMatchException as AmbiguousMatchException
.typedef [System.Runtime]System.Reflection.Assembly as Assembly
.typedef [System.Runtime]System.Reflection.CorElementType as CorElementType
.typedef [System.Runtime]System.Reflection.GenericParameterAttributes as GenericParameterAttributes
.typedef [System.Runtime]System.Reflection.MemberInfo as MemberInfo
.typedef [System.Runtime]System.Reflection.MethodBase as MethodBase
.typedef [System.Runtime]System.Reflection.Module as Module
.typedef [System.Runtime]System.Reflection.TypeAttributes as TypeAttributes
.typedef [System.Runtime]System.RuntimeType as RuntimeType
.typedef [System.Runtime]System.RuntimeTypeHandle as RuntimeTypeHandle
.typedef [System.Runtime]System.SR as SR
.typedef [System.Runtime]System.StringComparison as StringComparison
.typedef [System.Runtime]System.ThrowHelper as ThrowHelper
.typedef [System.Runtime]System.Type as Type

.class abstract sealed Kiln.Plugs.Shapes
{
  // Null for an array, a pointer or a byref.
  .method public static valuetype ShapeRow* Of(class RuntimeType 'type')
  {
    ldarg 'type'  call valuetype RowIndex* Indexes::Shapes()
    call valuetype ShapeRow* Shapes::Of(class RuntimeType, valuetype RowIndex*)  ret
  }

  .method private static valuetype ShapeRow* Of(class RuntimeType 'type',
      valuetype RowIndex* shapes)
  {
    .locals init (class TypeCache cache)
    ldarg 'type'  call class TypeCache TypeCache::Of(class RuntimeType)  stloc cache
    ldloc cache  ldfld native int TypeCache::shape  brtrue Result
    ldarg shapes  ldc.i4.0  conv.u  beq Result
    ldloc cache  ldarg shapes  ldarg 'type'  ldfld native int RuntimeType::m_handle
    call instance native int RowIndex::Find(native int)  stfld native int TypeCache::shape
  Result:
    ldloc cache  ldfld native int TypeCache::shape  ret
  }

  // Of the innermost element, or of Object for what has no definition.
  .method public static valuetype ShapeRow* OfRoot(class RuntimeType 'type')
  {
    .locals init (valuetype ShapeRow* shape)
    ldarg 'type'  call class RuntimeType Shapes::Root(class RuntimeType)
    call valuetype ShapeRow* Shapes::Of(class RuntimeType)  stloc shape
    ldloc shape  ldc.i4.0  conv.u  bne.un Otherwise
    ldtoken object  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    castclass RuntimeType  call valuetype ShapeRow* Shapes::Of(class RuntimeType)  ret
  Otherwise:
    ldloc shape  ret
  }

  .method private static class RuntimeType Root(class RuntimeType 'type')
  {
    br Test
  Loop:
    ldarg 'type'  call class RuntimeType RuntimeTypeHandle::GetElementType(class RuntimeType)
    starg 'type'
  Test:
    ldarg 'type'  call bool RuntimeTypeHandle::HasElementType(class RuntimeType)  brtrue Loop
    ldarg 'type'  ret
  }

  // Null for an open type that is no definition.
  .method public static string FullName(class RuntimeType 'type')
  {
    .locals init (string text, class RuntimeType root, string rootText, int32 bracket, string name,
        valuetype ShapeRow* shape, int32 i)
    ldarg 'type'  callvirt instance string object::ToString()  stloc text
    ldloc text  ldc.i4 33 /* '!' */  callvirt instance bool string::Contains(char)  brfalse GetRoot
    ldnull  ret
  GetRoot:
    ldarg 'type'  call class RuntimeType Shapes::Root(class RuntimeType)  stloc root
    ldloc root  callvirt instance string object::ToString()  stloc rootText
    ldloc rootText  ldc.i4 91 /* '[' */  callvirt instance int32 string::IndexOf(char)
    stloc bracket
    ldloc bracket  ldc.i4.0  bge GetName
    ldloc text  ret
  GetName:
    ldloc rootText  ldc.i4.0  ldloc bracket
    callvirt instance string string::Substring(int32, int32)  stloc name
    ldloc root  callvirt instance bool Type::get_IsGenericTypeDefinition()  brtrue Result
    ldloc root  call valuetype RowIndex* Indexes::ShapesIfKept()  ldc.i4.0  conv.i
    call instance native int RowIndex::Find(native int)
    call valuetype ShapeRow* Shapes::Of(class RuntimeType, valuetype RowIndex*)  stloc shape
    ldloc shape  ldc.i4.0  conv.u  bne.un GetI
    ldloc text  ret
  GetI:
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloc name  ldloc i  brfalse Otherwise
    ldstr "],["  br Join
  Otherwise:
    ldstr "[["
  Join:
    ldloc shape  ldfld valuetype GenericsRow* ShapeRow::generics  ldloc i
    call instance class RuntimeType GenericsRow::Argument(int32)
    call string Shapes::QualifiedName(class RuntimeType)
    call string string::Concat(string, string, string)  stloc name
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc shape  ldfld valuetype GenericsRow* ShapeRow::generics
    ldfld int32 GenericsRow::count  blt Loop
    ldloc name  ldstr "]]"  call string string::Concat(string, string)  stloc name
  Result:
    ldloc name  ldloc text  ldloc rootText  callvirt instance int32 string::get_Length()
    callvirt instance string string::Substring(int32)
    call string string::Concat(string, string)  ret
  }

  .method public static string QualifiedName(class RuntimeType 'type')
  {
    .locals init (string name, valuetype ShapeRow* shape)
    ldarg 'type'  call string Shapes::FullName(class RuntimeType)  stloc name
    ldarg 'type'  call class RuntimeType Shapes::Root(class RuntimeType)
    call valuetype RowIndex* Indexes::ShapesIfKept()  ldc.i4.0  conv.i
    call instance native int RowIndex::Find(native int)
    call valuetype ShapeRow* Shapes::Of(class RuntimeType, valuetype RowIndex*)  stloc shape
    ldloc name  brfalse Otherwise
    ldloc shape  ldc.i4.0  conv.u  beq Otherwise
    ldloc name  ldstr ", "  ldloc shape  ldfld valuetype AssemblyRow* ShapeRow::'assembly'
    ldfld native int AssemblyRow::fullName  call string Helpers::StringFromNative(native int)
    call string string::Concat(string, string, string)  ret
  Otherwise:
    ldloc name  ret
  }

  .method public static class Type[] Types(valuetype RowList* list)
  {
    .locals init (class Type[] types, int32 i)
    ldarg list  ldc.i4.0  conv.u  beq Otherwise
    ldarg list  call instance int32 RowList::get_Count()  br Join
  Otherwise:
    ldc.i4.0
  Join:
    newarr Type  stloc types
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloc types  ldloc i  ldarg list  ldloc i  call instance native int RowList::At(int32)
    call class RuntimeType FromRow::Type(native int)  stelem.ref
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc types  ldlen  conv.i4  blt Loop
    ldloc types  ret
  }

  .method public static bool AreSame(class Type[] left, class Type[] right)
  {
    .locals init (int32 i)
    ldarg left  ldlen  conv.i4  ldarg right  ldlen  conv.i4  beq GetI
    ldc.i4.0  ret
  GetI:
    ldc.i4.0  stloc i  br Test
  Loop:
    ldarg left  ldloc i  ldelem.ref  ldarg right  ldloc i  ldelem.ref
    call bool Type::op_Inequality(class Type, class Type)  brfalse Next
    ldc.i4.0  ret
  Next:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg left  ldlen  conv.i4  blt Loop
    ldc.i4.1  ret
  }

  .method public static void RequireArguments(class Type[] arguments, int32 count, string name)
  {
    .locals init (class Type[] all, int32 index)
    ldarg arguments  ldarg name  call void ArgumentNullException::ThrowIfNull(object, string)
    ldarg arguments  ldlen  conv.i4  ldarg count  beq Proceed
    call string SR::get_Argument_GenericArgsCount()  ldarg name
    newobj instance void ArgumentException::.ctor(string, string)  throw
  Proceed:
    ldarg arguments  stloc all  ldc.i4.0  stloc index  br Test
  Loop:
    ldloc all  ldloc index  ldelem.ref
    ldnull  call void ArgumentNullException::ThrowIfNull(object, string)  ldloc index
    ldc.i4.1  add  stloc index
  Test:
    ldloc index  ldloc all  ldlen  conv.i4  blt Loop
    ret
  }

  .method public static class Exception NoInstance(class MemberInfo definition,
      class Type[] arguments)
  {
    .locals init (string text, int32 i)
    ldarg definition  callvirt instance string MemberInfo::get_Name()  stloc text
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloc text  ldloc i  brfalse Otherwise
    ldstr ","  br Join
  Otherwise:
    ldstr "["
  Join:
    ldarg arguments  ldloc i  ldelem.ref  callvirt instance string object::ToString()
    call string string::Concat(string, string, string)  stloc text
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg arguments  ldlen  conv.i4  blt Loop
    ldstr "the generic instance"  ldloc text  ldstr "]"
    call string string::Concat(string, string)
    ldstr "Use it once in the program's code to include it."
    call class Exception FromRow::NotCompiled(string, object, string)  ret
  }

  // A pointer or byref type.
  .method public static class Type WithElement(class RuntimeType element,
      valuetype CorElementType kind)
  {
    .locals init (int32 id, valuetype TypeRecord* 'record')
    call int32 Native::TypeCount()  ldc.i4.1  sub  stloc id  br Test
  Loop:
    ldloc id  call native int Intrinsics::TypeById(int32)  stloc 'record'
    ldloc 'record'  ldfld valuetype TypeRecord* TypeRecord::Element  ldarg element
    ldfld native int RuntimeType::m_handle  bne.un Next
    ldloc 'record'  ldfld uint8 TypeRecord::ElementType  ldarg kind  bne.un Next
    ldloc 'record'  call class RuntimeType FromRow::Type(native int)  ret
  Next:
    ldloc id  ldc.i4.1  sub  stloc id
  Test:
    ldloc id  ldc.i4.0  bgt Loop
    ldstr "a pointer or reference to"  ldarg element
    ldstr "No member that has metadata uses such a type."
    call class Exception FromRow::NotCompiled(string, object, string)  throw
  }
}

.class abstract sealed Kiln.Plugs.TypeShapePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.RuntimeType, System.Private.CoreLib')}

  .method public static string get_FullName(class RuntimeType self)
  {
    ldarg self  call string Shapes::FullName(class RuntimeType)  ret
  }

  .method public static string get_AssemblyQualifiedName(class RuntimeType self)
  {
    ldarg self  call string Shapes::QualifiedName(class RuntimeType)  ret
  }

  .method public static class Assembly get_Assembly(class RuntimeType self)
  {
    ldarg self  call valuetype ShapeRow* Shapes::OfRoot(class RuntimeType)
    ldfld valuetype AssemblyRow* ShapeRow::'assembly'
    call class CompiledAssembly CompiledAssembly::Of(valuetype AssemblyRow*)  ret
  }

  .method public static class Module get_Module(class RuntimeType self)
  {
    ldarg self  callvirt instance class Assembly Type::get_Assembly()
    callvirt instance class Module Assembly::get_ManifestModule()  ret
  }

  .method public static int32 get_MetadataToken(class RuntimeType self)
  {
    .locals init (valuetype ShapeRow* shape)
    ldarg self  call valuetype ShapeRow* Shapes::Of(class RuntimeType)  stloc shape
    ldloc shape  ldc.i4.0  conv.u  beq Otherwise
    ldloc shape  ldfld int32 ShapeRow::token  ret
  Otherwise:
    ldc.i4 0x2000000  ret
  }

  .method public static class Type get_DeclaringType(class RuntimeType self)
  {
    .locals init (valuetype ShapeRow* shape)
    ldarg self  call valuetype ShapeRow* Shapes::Of(class RuntimeType)  stloc shape
    ldloc shape  ldc.i4.0  conv.u  beq Otherwise
    ldloc shape  ldfld native int ShapeRow::enclosing
    call class RuntimeType FromRow::Type(native int)  ret
  Otherwise:
    ldnull  ret
  }

  .method public static bool get_IsTypeDefinition(class RuntimeType self)
  {
    .locals init (valuetype ShapeRow* shape)
    ldarg self  call valuetype ShapeRow* Shapes::Of(class RuntimeType)  stloc shape
    ldloc shape  ldc.i4.0  conv.u  beq Otherwise
    ldloc shape  ldfld native int ShapeRow::definition  ldarg self
    ldfld native int RuntimeType::m_handle  ceq  ret
  Otherwise:
    ldc.i4.0  ret
  }

  .method public static bool get_ContainsGenericParameters(class RuntimeType self)
  {
    ldarg self  callvirt instance bool Type::get_IsGenericTypeDefinition()  brtrue Otherwise
    ldarg self  callvirt instance string object::ToString()  ldc.i4 33 /* '!' */
    callvirt instance bool string::Contains(char)  ret
  Otherwise:
    ldc.i4.1  ret
  }

  .method public static valuetype TypeAttributes GetAttributeFlagsImpl(class RuntimeType self)
  {
    .locals init (valuetype ShapeRow* shape)
    ldarg self  call valuetype ShapeRow* Shapes::Of(class RuntimeType)  stloc shape
    ldloc shape  ldc.i4.0  conv.u  beq Result
    ldloc shape  ldfld valuetype TypeAttributes ShapeRow::'flags'  ret
  Result:
    ldarg self  callvirt instance bool Type::get_IsArray()  brtrue Otherwise
    ldc.i4.1 /* Public */  ret
  Otherwise:
    ldc.i4 0x2101 /* Public, Sealed, Serializable */  ret
  }

  .method public static bool HasSameMetadataDefinitionAs(class RuntimeType self,
      class MemberInfo other)
  {
    .locals init (class RuntimeType 'type')
    ldarg other  ldstr "other"  call void ArgumentNullException::ThrowIfNull(object, string)
    ldarg other  isinst RuntimeType  stloc 'type'  ldloc 'type'  brfalse Otherwise
    ldloc 'type'  call valuetype ShapeRow* Shapes::OfRoot(class RuntimeType)
    ldfld native int ShapeRow::definition  ldarg self
    call valuetype ShapeRow* Shapes::OfRoot(class RuntimeType)
    ldfld native int ShapeRow::definition  ceq  ret
  Otherwise:
    ldc.i4.0  ret
  }

  .method public static class Type GetGenericTypeDefinition(class RuntimeType self)
  {
    ldarg self  callvirt instance bool Type::get_IsGenericType()  brtrue Result
    call string SR::get_InvalidOperation_NotGenericType()
    newobj instance void InvalidOperationException::.ctor(string)  throw
  Result:
    ldarg self  call valuetype ShapeRow* Shapes::Of(class RuntimeType)
    ldfld native int ShapeRow::definition  call class RuntimeType FromRow::Type(native int)  ret
  }

  .method public static class Type[] GetGenericArguments(class RuntimeType self)
  {
    .locals init (valuetype ShapeRow* shape)
    ldarg self  call valuetype ShapeRow* Shapes::OfRoot(class RuntimeType)  stloc shape
    ldloc shape  ldfld valuetype GenericsRow* ShapeRow::generics  ldc.i4.0  conv.u  beq Otherwise
    ldloc shape  ldfld valuetype GenericsRow* ShapeRow::generics  ldloc shape
    ldfld native int ShapeRow::definition  call class RuntimeType FromRow::Type(native int)
    call instance class Type[] GenericsRow::Types(class MemberInfo)  ret
  Otherwise:
    ldsfld class Type[] Type::EmptyTypes  ret
  }

  .method public static class Type MakeGenericType(class RuntimeType self, class Type[] arguments)
  {
    .locals init (int32 position, class RuntimeType candidate)
    ldarg self  callvirt instance bool Type::get_IsGenericTypeDefinition()  brtrue RequireArguments
    call string SR::get_Arg_NotGenericTypeDefinition()  ldarg self
    call string SR::Format(string, object)
    newobj instance void InvalidOperationException::.ctor(string)  throw
  RequireArguments:
    ldarg arguments  ldarg self  call valuetype ShapeRow* Shapes::Of(class RuntimeType)
    ldfld valuetype GenericsRow* ShapeRow::generics  ldfld int32 GenericsRow::count
    ldstr "typeArguments"  call void Shapes::RequireArguments(class Type[], int32, string)
    ldc.i4.0  stloc position
  Loop:
    call valuetype RowIndex* Indexes::GenericTypes()  ldarg self
    ldfld native int RuntimeType::m_handle  ldloca position
    call instance native int RowIndex::Next(native int, int32&)
    call class RuntimeType FromRow::Type(native int)  stloc candidate  ldloc candidate
    brfalse Fail
    ldloc candidate  callvirt instance class Type[] Type::GetGenericArguments()  ldarg arguments
    call bool Shapes::AreSame(class Type[], class Type[])  brfalse Loop
    ldloc candidate  ret
  Fail:
    ldarg self  ldarg arguments
    call class Exception Shapes::NoInstance(class MemberInfo, class Type[])  throw
  }

  .method public static class Type MakeArrayType(class RuntimeType self)
  {
    ldarg self  ldc.i4.0  call native int ByType::FindArrayType(class RuntimeType, int32)
    call class RuntimeType FromRow::Type(native int)  ret
  }

  .method public static class Type MakeArrayType(class RuntimeType self, int32 rank)
  {
    ldarg rank  ldc.i4.0  bgt Otherwise
    newobj instance void IndexOutOfRangeException::.ctor()  throw
  Otherwise:
    ldarg self  ldarg rank  call native int ByType::FindArrayType(class RuntimeType, int32)
    call class RuntimeType FromRow::Type(native int)  ret
  }

  .method public static class Type MakeByRefType(class RuntimeType self)
  {
    ldarg self  ldc.i4 16 /* BYREF */
    call class Type Shapes::WithElement(class RuntimeType, valuetype CorElementType)  ret
  }

  .method public static class Type MakePointerType(class RuntimeType self)
  {
    ldarg self  ldc.i4 15 /* PTR */
    call class Type Shapes::WithElement(class RuntimeType, valuetype CorElementType)  ret
  }

  .method public static class Type[] GetInterfaces(class RuntimeType self)
  {
    .locals init (class TypeCache cache)
    ldarg self  call class TypeCache TypeCache::Of(class RuntimeType)  stloc cache
    ldloc cache  ldfld native int TypeCache::interfaces  brtrue Result
    ldloc cache  call valuetype RowIndex* Indexes::Interfaces()  ldarg self
    ldfld native int RuntimeType::m_handle  call instance native int RowIndex::Find(native int)
    stfld native int TypeCache::interfaces
  Result:
    ldloc cache  ldfld native int TypeCache::interfaces
    call class Type[] Shapes::Types(valuetype RowList*)  ret
  }

  .method public static class Type GetInterface(class RuntimeType self, string name,
      bool ignoreCase)
  {
    .locals init (class Type found, class Type[] all, int32 index, class Type candidate)
    ldarg name  ldstr "fullname"  call void ArgumentNullException::ThrowIfNull(object, string)
    ldnull  stloc found
    ldarg self  callvirt instance class Type[] Type::GetInterfaces()  stloc all  ldc.i4.0
    stloc index  br Test
  Loop:
    ldloc all  ldloc index  ldelem.ref  stloc candidate
    ldarg name  ldc.i4 46 /* '.' */  callvirt instance bool string::Contains(char)  brtrue Otherwise
    ldloc candidate  callvirt instance string MemberInfo::get_Name()  br CheckSpelling
  Otherwise:
    ldloc candidate  callvirt instance string Type::get_Namespace()  ldstr "."  ldloc candidate
    callvirt instance string MemberInfo::get_Name()
    call string string::Concat(string, string, string)
  CheckSpelling:
    ldarg name  ldarg ignoreCase  brtrue Otherwise2
    ldc.i4.4 /* Ordinal */  br Join
  Otherwise2:
    ldc.i4.5 /* OrdinalIgnoreCase */
  Join:
    callvirt instance bool string::Equals(string, valuetype StringComparison)  brfalse Join2
    ldloc found  brfalse SetFound
    ldloc found
    call class AmbiguousMatchException ThrowHelper::GetAmbiguousMatchException(class MemberInfo)
    throw
  SetFound:
    ldloc candidate  stloc found
  Join2:
    ldloc index  ldc.i4.1  add  stloc index
  Test:
    ldloc index  ldloc all  ldlen  conv.i4  blt Loop
    ldloc found  ret
  }

  // A RuntimeType is never a generic parameter: GenericParameter stands for those.
  .method public static class MethodBase get_DeclaringMethod(class RuntimeType self)
  {
    call class Exception TypeShapePlug::NoParameter()  throw
  }

  .method public static int32 get_GenericParameterPosition(class RuntimeType self)
  {
    call class Exception TypeShapePlug::NoParameter()  throw
  }

  .method public static valuetype GenericParameterAttributes get_GenericParameterAttributes(
      class RuntimeType self)
  {
    call class Exception TypeShapePlug::NoParameter()  throw
  }

  .method public static class Type[] GetGenericParameterConstraints(class RuntimeType self)
  {
    call class Exception TypeShapePlug::NoParameter()  throw
  }

  .method private static class Exception NoParameter()
  {
    call string SR::get_Arg_NotGenericParameter()
    newobj instance void InvalidOperationException::.ctor(string)  ret
  }
}

.class abstract sealed Kiln.Plugs.TypeHandleShapePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.RuntimeTypeHandle, System.Private.CoreLib')}

  .method public static bool IsVisible(class RuntimeType 'type')
  {
    .locals init (class Type[] all, int32 index)
    ldarg 'type'  callvirt instance bool Type::get_HasElementType()  brfalse Proceed
    ldarg 'type'  callvirt instance class Type Type::GetElementType()
    callvirt instance bool Type::get_IsVisible()  ret
  Proceed:
    ldarg 'type'  callvirt instance class Type[] Type::get_GenericTypeArguments()  stloc all
    ldc.i4.0  stloc index  br Test
  Loop:
    ldloc all  ldloc index  ldelem.ref
    callvirt instance bool Type::get_IsVisible()  brtrue Otherwise
    ldc.i4.0  ret
  Otherwise:
    ldloc index  ldc.i4.1  add  stloc index
  Test:
    ldloc index  ldloc all  ldlen  conv.i4  blt Loop
    ldarg 'type'  callvirt instance bool Type::get_IsPublic()  brtrue Otherwise3
    ldarg 'type'  callvirt instance bool Type::get_IsNestedPublic()  brfalse Otherwise2
    ldarg 'type'  callvirt instance class Type MemberInfo::get_DeclaringType()
    callvirt instance bool Type::get_IsVisible()  ret
  Otherwise2:
    ldc.i4.0  ret
  Otherwise3:
    ldc.i4.1  ret
  }

  .method public static class RuntimeType GetDeclaringType(class RuntimeType 'type')
  {
    ldarg 'type'  callvirt instance class Type MemberInfo::get_DeclaringType()
    castclass RuntimeType  ret
  }

  .method public static valuetype TypeAttributes GetAttributes(class RuntimeType 'type')
  {
    ldarg 'type'  callvirt instance valuetype TypeAttributes Type::get_Attributes()  ret
  }
}
