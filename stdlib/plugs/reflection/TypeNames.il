// Finding a type by its name.

.typedef Kiln.Plugs.AssemblyRow as AssemblyRow
.typedef Kiln.Plugs.CompiledAssembly as CompiledAssembly
.typedef Kiln.Plugs.FromRow as FromRow
.typedef Kiln.Plugs.Indexes as Indexes
.typedef Kiln.Plugs.RowIndex as RowIndex
.typedef Kiln.Plugs.ShapeRow as ShapeRow
.typedef Kiln.Plugs.Shapes as Shapes
.typedef Kiln.Plugs.TypeByNamePlug as TypeByNamePlug
.typedef Kiln.Plugs.TypeNames as TypeNames
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.ArgumentNullException as ArgumentNullException
.typedef [System.Runtime]System.Exception as Exception
.typedef [System.Runtime]System.Reflection.Assembly as Assembly
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.RuntimeType as RuntimeType
.typedef [System.Runtime]System.RuntimeTypeHandle as RuntimeTypeHandle
.typedef [System.Runtime]System.SR as SR
.typedef [System.Runtime]System.StringComparison as StringComparison
.typedef [System.Runtime]System.Text.StringBuilder as StringBuilder
.typedef [System.Runtime]System.Type as Type
.typedef [System.Runtime]System.TypeLoadException as TypeLoadException

.class abstract sealed Kiln.Plugs.TypeNames
{
  // With no assembly, the name may give one.
  .method public static class Type Find(string name, class Assembly 'assembly', bool throwsOnError,
      bool ignoresCase)
  {
    .locals init (class StringBuilder text, int32 end, bool isQualified)
    ldarg name  ldstr "typeName"  call void ArgumentNullException::ThrowIfNull(object, string)
    newobj instance void StringBuilder::.ctor()  stloc text
    ldarg name  ldc.i4.0  ldloc text
    call int32 TypeNames::Read(string, int32, class StringBuilder)  stloc end
    ldarg 'assembly'  brtrue Otherwise
    ldloc end  ldarg name  callvirt instance int32 string::get_Length()  clt  br Join
  Otherwise:
    ldc.i4.1
  Join:
    stloc isQualified
    ldarg 'assembly'  ldnull  ceq  ldloc isQualified  and  brfalse GetFound
    ldarg name  ldloc end  ldc.i4.1  add  callvirt instance string string::Substring(int32)
    callvirt instance string string::Trim()  call class Assembly TypeNames::AssemblyNamed(string)
    starg 'assembly'
  GetFound:
    ldloc isQualified  brfalse Join2
    ldarg 'assembly'  brfalse Otherwise2
  Join2:
    ldloc text  callvirt instance string object::ToString()  ldarg 'assembly'
    call !!0 Unsafe::As<class CompiledAssembly>(object)  ldarg ignoresCase
    call class Type TypeNames::FindSpelled(string, class CompiledAssembly, bool)  br CheckFound
  Otherwise2:
    ldnull
  CheckFound:
    dup  ldnull  ceq  ldarg throwsOnError  and  brfalse Result
    call string SR::get_TypeLoad_ResolveType()  ldarg name
    call string SR::Format(string, object)  ldarg name
    newobj instance void TypeLoadException::.ctor(string, string)  throw
  Result:
    ret
  }

  // .NET's assemblies forward to one another, so any of them stands for all.
  .method private static class Assembly AssemblyNamed(string name)
  {
    ldarg name  call class Assembly CompiledAssembly::Find(string)  dup  brtrue Result
    pop  ldarg name  ldstr "System"  ldc.i4.4 /* Ordinal */
    callvirt instance bool string::StartsWith(string, valuetype StringComparison)
    brtrue Otherwise
    ldarg name  ldstr "Microsoft."  ldc.i4.4 /* Ordinal */
    callvirt instance bool string::StartsWith(string, valuetype StringComparison)
    brtrue Otherwise
    ldnull  ret
  Otherwise:
    ldtoken object  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    callvirt instance class Assembly Type::get_Assembly()
  Result:
    ret
  }

  .method private static class Type FindSpelled(string text, class CompiledAssembly 'assembly',
      bool ignoresCase)
  {
    .locals init (class Type found, int32 hash)
    ldarg text  ldarg 'assembly'  ldarg ignoresCase
    call class Type TypeNames::Search(string, class CompiledAssembly, bool)  stloc found
    ldloc found  brtrue Result
    ldarg text  ldnull  ldc.i4.1
    call class Type TypeNames::Search(string, class CompiledAssembly, bool)  brfalse GetHash
  Result:
    ldloc found  ret
  GetHash:
    ldarg text  call int32 TypeNames::Hash(string)  stloc hash
    call valuetype RowIndex* Indexes::NearNames()  ldloc hash
    call bool TypeNames::Holds(valuetype RowIndex*, int32)  brtrue Fail
    ldarg 'assembly'  brfalse Result2
    ldarg 'assembly'  callvirt instance bool CompiledAssembly::get_IsLibrary()  brfalse Result2
    call valuetype RowIndex* Indexes::FarNames()  ldloc hash
    call bool TypeNames::Holds(valuetype RowIndex*, int32)  brfalse Result2
  Fail:
    ldstr "the type"  ldarg text  ldstr "Name it with typeof, or in one string, to include it."
    call class Exception FromRow::NotCompiled(string, object, string)  throw
  Result2:
    ldnull  ret
  }

  // Of the name without its arguments: see frontend/reflection/names.c.
  .method private static int32 Hash(string text)
  {
    .locals init (int32 hash, int32 i)
    ldc.i4.0  stloc hash
    ldc.i4.0  stloc i  br Test
  Loop:
    ldarg text  ldloc i  callvirt instance char string::get_Chars(int32)
    call bool char::IsAscii(char)  brfalse Next
    ldloc hash  ldarg text  ldloc i  callvirt instance char string::get_Chars(int32)  ldc.i4 32
    or  add  ldc.i4 16777619  mul  stloc hash
  Next:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg text  callvirt instance int32 string::get_Length()  bge Result
    ldarg text  ldloc i  callvirt instance char string::get_Chars(int32)  ldc.i4 91 /* '[' */
    beq Result
    ldarg text  ldloc i  callvirt instance char string::get_Chars(int32)  ldc.i4 42 /* '*' */
    beq Result
    ldarg text  ldloc i  callvirt instance char string::get_Chars(int32)  ldc.i4 38 /* '&' */
    bne.un Loop
  Result:
    ldloc hash  ret
  }

  .method private static bool Holds(valuetype RowIndex* lists, int32 hash)
  {
    .locals init (int32 position, int32* list, int32 i)
    ldc.i4.0  stloc position  br Test2
  Loop:
    ldc.i4.1  stloc i  br Test
  Loop2:
    ldloc list  ldloc i  conv.i  ldc.i4.4  mul  add  ldind.i4  ldarg hash  bne.un Next
    ldc.i4.1  ret
  Next:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc list  ldind.i4  ble Loop2
  Test2:
    ldarg lists  ldc.i4.0  conv.i  ldloca position
    call instance native int RowIndex::Next(native int, int32&)  dup  stloc list  ldc.i4.0
    conv.u  bne.un Loop
    ldc.i4.0  ret
  }

  // A trace has dots before nested names too. Null if the type was not compiled.
  .method public static class Type FindTraced(string name)
  {
    .locals init (int32 position, class RuntimeType 'type')
    ldc.i4.0  stloc position
  Loop:
    call valuetype RowIndex* Indexes::NamedTypes()  ldc.i4.0  conv.i  ldloca position
    call instance native int RowIndex::Next(native int, int32&)
    call class RuntimeType FromRow::Type(native int)  stloc 'type'  ldloc 'type'  brfalse Result
    ldloc 'type'  call string TypeNames::Spelling(class Type)  ldc.i4 43 /* '+' */
    ldc.i4 46 /* '.' */
    callvirt instance string string::Replace(char, char)  ldarg name
    call bool string::op_Equality(string, string)  brfalse Loop
    ldloc 'type'  ret
  Result:
    ldnull  ret
  }

  // A definition is named without its parameters.
  .method private static string Spelling(class Type 'type')
  {
    ldarg 'type'  callvirt instance bool Type::get_IsGenericTypeDefinition()  brtrue Definition
    ldarg 'type'  callvirt instance string object::ToString()  ret
  Definition:
    ldarg 'type'  callvirt instance string Type::get_FullName()  ret
  }

  // Copies a name as Type.ToString spells it, which is without the assemblies of its arguments.
  // Returns where it ends: at a comma, at a bracket that it did not open, or at the end.
  .method private static int32 Read(string name, int32 position, class StringBuilder text)
  {
    .locals init (int32 depth, char c)
    ldc.i4.0  stloc depth  br Test
  Loop:
    ldarg name  ldarg position  callvirt instance char string::get_Chars(int32)  stloc c
    ldloc depth  brtrue CheckC
    ldloc c  ldc.i4 44 /* ',' */  beq Result
    ldloc c  ldc.i4 93 /* ']' */  beq Result
  CheckC:
    ldloc c  ldc.i4 91 /* '[' */  bne.un SetDepth
    ldloc depth  ldc.i4.0  ble SetDepth
    ldarg text  ldarg text  callvirt instance int32 StringBuilder::get_Length()  ldc.i4.1  sub
    callvirt instance char StringBuilder::get_Chars(int32)  ldc.i4 91 /* '[' */  beq SetPosition
    ldarg text  ldarg text  callvirt instance int32 StringBuilder::get_Length()  ldc.i4.1  sub
    callvirt instance char StringBuilder::get_Chars(int32)  ldc.i4 44 /* ',' */  bne.un SetDepth
  SetPosition:
    ldarg name  ldc.i4 93 /* ']' */  ldarg name  ldarg position  ldc.i4.1  add  ldarg text
    call int32 TypeNames::Read(string, int32, class StringBuilder)
    callvirt instance int32 string::IndexOf(char, int32)  starg position
    ldarg position  ldc.i4.0  bge Next
    ldarg name  callvirt instance int32 string::get_Length()  ret
  SetDepth:
    ldloc depth  ldloc c  ldc.i4 91 /* '[' */  beq Otherwise2
    ldloc c  ldc.i4 93 /* ']' */  beq Otherwise
    ldc.i4.0  br Join
  Otherwise:
    ldc.i4.m1  br Join
  Otherwise2:
    ldc.i4.1
  Join:
    add  stloc depth
    ldloc c  ldc.i4 32  beq Next
    ldarg text  ldloc c  callvirt instance class StringBuilder StringBuilder::Append(char)  pop
  Next:
    ldarg position  ldc.i4.1  add  starg position
  Test:
    ldarg position  ldarg name  callvirt instance int32 string::get_Length()  blt Loop
  Result:
    ldarg position  ret
  }

  .method private static class Type Search(string text, class CompiledAssembly 'assembly',
      bool ignoresCase)
  {
    .locals init (int32 position, class RuntimeType 'type')
    ldc.i4.0  stloc position
  Loop:
    call valuetype RowIndex* Indexes::NamedTypes()  ldc.i4.0  conv.i  ldloca position
    call instance native int RowIndex::Next(native int, int32&)
    call class RuntimeType FromRow::Type(native int)  stloc 'type'  ldloc 'type'  brfalse Result
    ldloc 'type'  call string TypeNames::Spelling(class Type)
    ldarg text  ldarg ignoresCase  brtrue Otherwise2
    ldc.i4.4 /* Ordinal */  br Join
  Otherwise2:
    ldc.i4.5 /* OrdinalIgnoreCase */
  Join:
    callvirt instance bool string::Equals(string, valuetype StringComparison)  brfalse Loop
    ldloc 'type'  ldarg 'assembly'
    call bool TypeNames::IsIn(class RuntimeType, class CompiledAssembly)  brfalse Loop
    ldloc 'type'  ret
  Result:
    ldnull  ret
  }

  // A name with no assembly is looked for in the caller's and in CoreLib. The caller is not known.
  .method private static bool IsIn(class RuntimeType 'type', class CompiledAssembly 'assembly')
  {
    .locals init (valuetype AssemblyRow* home)
    ldarg 'type'  call valuetype ShapeRow* Shapes::OfRoot(class RuntimeType)
    ldfld valuetype AssemblyRow* ShapeRow::'assembly'  stloc home
    ldarg 'assembly'  brtrue Result
    ldloc home  ldfld bool AssemblyRow::isLibrary  brfalse Otherwise
    ldarg 'type'  callvirt instance class Assembly Type::get_Assembly()  ldtoken object
    call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    callvirt instance class Assembly Type::get_Assembly()  ceq  ret
  Otherwise:
    ldc.i4.1  ret
  Result:
    ldloc home  ldarg 'assembly'  callvirt instance native int CompiledAssembly::get_Row()
    beq Otherwise3
    ldarg 'assembly'  callvirt instance bool CompiledAssembly::get_IsLibrary()  brfalse Otherwise2
    ldloc home  ldfld bool AssemblyRow::isLibrary  ret
  Otherwise2:
    ldc.i4.0  ret
  Otherwise3:
    ldc.i4.1  ret
  }
}

.class abstract sealed Kiln.Plugs.TypeByNamePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Type, System.Private.CoreLib')}

  .method public static class Type GetType(string name)
  {
    ldarg name  ldc.i4.0  ldc.i4.0  call class Type TypeByNamePlug::GetType(string, bool, bool)
    ret
  }

  .method public static class Type GetType(string name, bool throwsOnError)
  {
    ldarg name  ldarg throwsOnError  ldc.i4.0
    call class Type TypeByNamePlug::GetType(string, bool, bool)  ret
  }

  .method public static class Type GetType(string name, bool throwsOnError, bool ignoresCase)
  {
    ldarg name  ldnull  ldarg throwsOnError  ldarg ignoresCase
    call class Type TypeNames::Find(string, class Assembly, bool, bool)  ret
  }
}
