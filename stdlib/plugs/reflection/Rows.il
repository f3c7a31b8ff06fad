// The metadata that the compiler writes: see frontend/reflection/rows.h and indexes.def.

.typedef Kiln.Plugs.AssemblyRow as AssemblyRow
.typedef Kiln.Plugs.ByType as ByType
.typedef Kiln.Plugs.CompiledAssembly as CompiledAssembly
.typedef Kiln.Plugs.CompiledConstructor as CompiledConstructor
.typedef Kiln.Plugs.CompiledField as CompiledField
.typedef Kiln.Plugs.CompiledMethod as CompiledMethod
.typedef Kiln.Plugs.FromRow as FromRow
.typedef Kiln.Plugs.GenericParameter as GenericParameter
.typedef Kiln.Plugs.GenericParameterRow as GenericParameterRow
.typedef Kiln.Plugs.GenericsRow as GenericsRow
.typedef Kiln.Plugs.Indexes as Indexes
.typedef Kiln.Plugs.MemberRow as MemberRow
.typedef Kiln.Plugs.RowIndex as RowIndex
.typedef Kiln.Plugs.RowList as RowList
.typedef Kiln.Plugs.ValueRow as ValueRow
.typedef [Kiln]Kiln.Runtime.Helpers as Helpers
.typedef [Kiln]Kiln.Runtime.Intrinsics as Intrinsics
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord
.typedef [System.Runtime]System.Array as Array
.typedef [System.Runtime]System.Delegate as Delegate
.typedef [System.Runtime]System.Enum as Enum
.typedef [System.Runtime]System.Exception as Exception
.typedef [System.Runtime]System.Func`2 as Func`2
.typedef [System.Runtime]System.NotSupportedException as NotSupportedException
.typedef [System.Runtime]System.Reflection.Assembly as Assembly
.typedef [System.Runtime]System.Reflection.ConstructorInfo as ConstructorInfo
.typedef [System.Runtime]System.Reflection.FieldInfo as FieldInfo
.typedef [System.Runtime]System.Reflection.GenericParameterAttributes as GenericParameterAttributes
.typedef [System.Runtime]System.Reflection.MemberInfo as MemberInfo
.typedef [System.Runtime]System.Reflection.MethodBase as MethodBase
.typedef [System.Runtime]System.Reflection.MethodInfo as MethodInfo
.typedef [System.Runtime]System.Reflection.TypeAttributes as TypeAttributes
.typedef [System.Runtime]System.Runtime.CompilerServices.MethodTable as MethodTable
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.RuntimeType as RuntimeType
.typedef [System.Runtime]System.RuntimeTypeHandle as RuntimeTypeHandle
.typedef [System.Runtime]System.Type as Type
.typedef [System.Runtime]System.ValueType as ValueType

// The compiler expands these, and fills only the indexes that a program can reach.
.class abstract sealed Kiln.Plugs.Indexes
{
  .method public static valuetype RowIndex* Shapes() {}

  .method public static valuetype RowIndex* Interfaces() {}

  .method public static valuetype RowIndex* NestedTypes() {}

  .method public static valuetype RowIndex* Fields() {}

  .method public static valuetype RowIndex* Methods() {}

  .method public static valuetype RowIndex* Virtuals() {}

  .method public static valuetype RowIndex* Constructors() {}

  .method public static valuetype RowIndex* Properties() {}

  .method public static valuetype RowIndex* Events() {}

  .method public static valuetype RowIndex* Attributes() {}

  .method public static valuetype RowIndex* AttributeArrays() {}

  .method public static valuetype RowIndex* FieldCode() {}

  .method public static valuetype RowIndex* MethodCode() {}

  .method public static valuetype RowIndex* AccessorCode() {}

  .method public static valuetype RowIndex* ConstructorCode() {}

  .method public static valuetype RowIndex* DelegateCode() {}

  .method public static valuetype RowIndex* InterpreterCode() {}

  .method public static valuetype RowIndex* LambdaCode() {}

  .method public static valuetype RowIndex* DelegateMethods() {}

  .method public static valuetype RowIndex* GenericTypes() {}

  .method public static valuetype RowIndex* GenericMethods() {}

  .method public static valuetype RowIndex* AssemblyTypes() {}

  .method public static valuetype RowIndex* Resources() {}

  .method public static valuetype RowIndex* Assemblies() {}

  .method public static valuetype RowIndex* NamedTypes() {}

  .method public static valuetype RowIndex* NearNames() {}

  .method public static valuetype RowIndex* FarNames() {}

  .method public static valuetype RowIndex* ShapesIfKept() {}
}

// A count, and that many pairs of key and value. It is not sorted, so callers keep what they find.
.class sequential sealed Kiln.Plugs.RowIndex extends ValueType
{
  .field private native int count

  // 0 if the key is not there.
  .method public instance native int Find(native int key)
  {
    .locals init (int32 position)
    ldc.i4.0  stloc position
    ldarg.0  ldarg key  ldloca position
    call instance native int RowIndex::Next(native int, int32&)  ret
  }

  // For a key that has several values.
  .method public instance native int Next(native int key, int32& position)
  {
    .locals init (native int* pairs, native int* pair, int32 index)
    ldarg.0  ldflda native int RowIndex::count  call void* Unsafe::AsPointer<native int>(!!0&)
    sizeof native int  add  stloc pairs  br Test
  Loop:
    ldloc pairs  ldc.i4.2  ldarg position  ldarg position  ldind.i4  stloc index  ldloc index
    ldc.i4.1  add  stind.i4  ldloc index  mul  conv.i  sizeof native int  mul  add  stloc pair
    ldloc pair  ldind.i  ldarg key  bne.un Test
    ldloc pair  sizeof native int  add  ldind.i  ret
  Test:
    ldarg position  ldind.i4  conv.i  ldarg.0  ldfld native int RowIndex::count  blt Loop
    ldc.i4.0  conv.i  ret
  }
}

// A count, and that many words.
.class sequential sealed Kiln.Plugs.RowList extends ValueType
{
  .field private native int count

  .method public instance int32 get_Count()
  {
    ldarg.0  ldfld native int RowList::count  conv.i4  ret
  }

  .method public instance native int At(int32 index)
  {
    ldarg.0  ldflda native int RowList::count  ldc.i4.1  ldarg index  add
    call !!0& Unsafe::Add<native int>(!!0&, int32)  ldind.i  ret
  }
}

.class sequential sealed Kiln.Plugs.ShapeRow extends ValueType
{
  .field public valuetype GenericsRow* generics
  .field public valuetype AssemblyRow* 'assembly'
  .field public native int definition
  .field public native int enclosing
  .field public valuetype TypeAttributes 'flags'
  .field public int32 token
}

// A word follows for each type parameter: its row, or in an instance a type reference.
.class sequential sealed Kiln.Plugs.GenericsRow extends ValueType
{
  .field public int32 count
  .field public bool isDefinition

  .method private instance native int At(int32 index)
  {
    ldarg.0  ldflda int32 GenericsRow::count  call !!1& Unsafe::As<int32, native int>(!!0&)
    ldc.i4.1  ldarg index  add  call !!0& Unsafe::Add<native int>(!!0&, int32)  ldind.i  ret
  }

  // Of an instance that has no generic parameters in it.
  .method public instance class RuntimeType Argument(int32 index)
  {
    ldarg.0  ldarg index  call instance native int GenericsRow::At(int32)  conv.i4
    call native int Intrinsics::TypeById(int32)
    call class RuntimeType FromRow::Type(native int)  ret
  }

  // `owner` is the type or method that has this row.
  .method public instance class Type[] Types(class MemberInfo owner)
  {
    .locals init (class Type[] types, int32 i)
    ldarg.0  ldfld int32 GenericsRow::count  newarr Type  stloc types
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloc types  ldloc i  ldarg.0  ldfld bool GenericsRow::isDefinition  brtrue Otherwise
    ldarg.0  ldloc i  call instance native int GenericsRow::At(int32)  conv.i4  ldnull
    call class Type GenericsRow::Resolve(int32, class MemberInfo)  br Join
  Otherwise:
    ldarg owner  ldloc i  ldarg.0  ldloc i  call instance native int GenericsRow::At(int32)
    newobj instance void GenericParameter::.ctor(class MemberInfo, int32,
        valuetype GenericParameterRow*)
  Join:
    stelem.ref
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg.0  ldfld int32 GenericsRow::count  blt Loop
    ldloc types  ret
  }

  // A generic parameter is looked up in `user`, which is null where it is not known.
  .method public static class Type Resolve(int32 reference, class MemberInfo user)
  {
    .locals init (int32 position, class Type[] parameters)
    ldarg reference  ldc.i4 0x80000000 /* Parameter */  and  brtrue GetPosition
    ldarg reference  call native int Intrinsics::TypeById(int32)
    call class RuntimeType FromRow::Type(native int)  ret
  GetPosition:
    ldarg reference  ldc.i4 0xFFFF /* PositionMask */  and  stloc position
    ldarg reference  ldc.i4 0x10000 /* OfMethod */  and  brtrue Otherwise2
    ldarg user  brtrue Otherwise
    ldnull  br Join
  Otherwise:
    ldarg user  callvirt instance class Type MemberInfo::get_DeclaringType()
    callvirt instance class Type[] Type::GetGenericArguments()  br Join
  Otherwise2:
    ldarg user  isinst MethodInfo  dup  brtrue Otherwise3
    pop  ldnull  br Join
  Otherwise3:
    callvirt instance class Type[] MethodBase::GetGenericArguments()
  Join:
    stloc parameters
    ldloc parameters  brtrue Otherwise4
    ldnull  ldloc position  ldc.i4.0  conv.u
    newobj instance void GenericParameter::.ctor(class MemberInfo, int32,
        valuetype GenericParameterRow*)
    ret
  Otherwise4:
    ldloc parameters  ldloc position  ldelem.ref  ret
  }
}

.class sequential sealed Kiln.Plugs.GenericParameterRow extends ValueType
{
  .field public native int name
  .field public valuetype RowList* constraints
  .field public valuetype GenericParameterAttributes 'flags'
}

.class sequential sealed Kiln.Plugs.MemberRow extends ValueType
{
  .field public native int name
  .field public valuetype RowList* parts
  .field public native int extra
  .field public int32 owner
  .field public int32 'type'
  .field public uint16 'flags'
  .field public uint16 implementationFlags
  .field public int32 token

  .method public instance string get_Name()
  {
    ldarg.0  ldfld native int MemberRow::name  call string Helpers::StringFromNative(native int)
    ret
  }

  .method public instance class RuntimeType get_Owner()
  {
    ldarg.0  ldfld int32 MemberRow::owner  call native int Intrinsics::TypeById(int32)
    call class RuntimeType FromRow::Type(native int)  ret
  }

  .method public instance valuetype MemberRow* Part(int32 index)
  {
    ldarg.0  ldfld valuetype RowList* MemberRow::parts  ldarg index
    call instance native int RowList::At(int32)  ret
  }
}

// A constant, or an attribute's argument.
.class sequential sealed Kiln.Plugs.ValueRow extends ValueType
{
  .field private native int 'type'
  .field private native int payload

  .method public instance class RuntimeType get_Type()
  {
    ldarg.0  ldfld native int ValueRow::'type'  call class RuntimeType FromRow::Type(native int)
    ret
  }

  .method public instance valuetype RowList* get_Elements()
  {
    ldarg.0  ldfld native int ValueRow::payload  ret
  }

  .method public instance object Value()
  {
    .locals init (class Array items, int32 i)
    ldarg.0  ldfld native int ValueRow::'type'  call instance bool MethodTable::get_IsValueType()
    brfalse CheckPayload
    ldarg.0  ldfld native int ValueRow::'type'  ldarg.0  ldflda native int ValueRow::payload
    call !!1& Unsafe::As<native int, uint8>(!!0&)
    call object ByType::Box(valuetype MethodTable*, uint8&)  ret
  CheckPayload:
    ldarg.0  ldfld native int ValueRow::payload  brtrue CheckType
    ldnull  ret
  CheckType:
    ldarg.0  ldfld native int ValueRow::'type'  call native int Intrinsics::TypeHandle<string>()
    bne.un CheckMethodTable
    ldarg.0  ldflda native int ValueRow::payload  call !!1& Unsafe::As<native int, object>(!!0&)
    ldind.ref  ret
  CheckMethodTable:
    ldarg.0  ldfld native int ValueRow::'type'  call instance bool MethodTable::get_IsArray()
    brtrue GetItems
    ldarg.0  ldfld native int ValueRow::payload  call class RuntimeType FromRow::Type(native int)
    ret
  GetItems:
    ldarg.0  ldfld native int ValueRow::'type'  ldarg.0
    call instance valuetype RowList* ValueRow::get_Elements()
    call instance int32 RowList::get_Count()
    call object TypeRecord::Allocate(valuetype TypeRecord*, int32)
    call !!0 Unsafe::As<class Array>(object)  stloc items
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloc items  ldarg.0  call instance valuetype RowList* ValueRow::get_Elements()  ldloc i
    call instance native int RowList::At(int32)  call instance object ValueRow::Value()  ldloc i
    conv.i  callvirt instance void Array::InternalSetValue(object, native int)
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc items  callvirt instance int32 Array::get_Length()  blt Loop
    ldloc items  ret
  }

  // An enum as its number.
  .method public instance object RawValue()
  {
    .locals init (object item, class Enum choice)
    ldarg.0  call instance object ValueRow::Value()  stloc item
    ldloc item  isinst Enum  stloc choice  ldloc choice  brtrue Otherwise
    ldloc item  ret
  Otherwise:
    ldloc choice  callvirt instance object Enum::GetValue()  ret
  }
}

.class sequential sealed Kiln.Plugs.AttributeRow extends ValueType
{
  .field public native int 'type'
  .field public native int maker
  .field public valuetype RowList* values
  .field public valuetype RowList* names
  .field public int32 constructorToken
}

.class sequential sealed Kiln.Plugs.AssemblyRow extends ValueType
{
  .field public native int name
  .field public native int fullName
  .field public bool isLibrary
}

.class sequential sealed Kiln.Plugs.ResourceRow extends ValueType
{
  .field public native int name
  .field public uint8* bytes
  .field public int32 size
}

// The objects for rows. The compiler calls these for `ldtoken` and the like.
.class abstract sealed Kiln.Plugs.FromRow
{
  .method public static class RuntimeType Type(native int 'record')
  {
    ldarg 'record'  brfalse Otherwise
    ldarg 'record'  call class RuntimeType RuntimeTypeHandle::GetRuntimeTypeFromHandle(native int)
    ret
  Otherwise:
    ldnull  ret
  }

  .method public static class MethodInfo Method(native int row)
  {
    ldarg row  ldarg row  call instance class RuntimeType MemberRow::get_Owner()
    newobj instance void CompiledMethod::.ctor(valuetype MemberRow*, class RuntimeType)  ret
  }

  .method public static class ConstructorInfo Constructor(native int row)
  {
    ldarg row  newobj instance void CompiledConstructor::.ctor(valuetype MemberRow*)  ret
  }

  .method public static class FieldInfo Field(native int row)
  {
    ldarg row  ldarg row  call instance class RuntimeType MemberRow::get_Owner()
    newobj instance void CompiledField::.ctor(valuetype MemberRow*, class RuntimeType)  ret
  }

  .method public static class Assembly Assembly(native int row)
  {
    ldarg row  call class CompiledAssembly CompiledAssembly::Of(valuetype AssemblyRow*)  ret
  }

  // The compiler expands this.
  .method public static class MethodInfo EntryPoint() {}

  // A delegate for Expression.Compile, which hands its arguments to the library's interpreter.
  .method public static class Delegate Interpreted(class Type 'type',
      class Func`2<object[], object> 'handler')
  {
    .locals init (native int entry)
    ldarg 'type'  call valuetype RowIndex* Indexes::InterpreterCode()
    call native int FromRow::CodeFor(class Type, valuetype RowIndex*)  stloc entry
    ldarg 'type'  castclass RuntimeType  ldfld native int RuntimeType::m_handle  ldc.i4.0
    call object TypeRecord::Allocate(valuetype TypeRecord*, int32)
    call !!0 Unsafe::As<class Delegate>(object)
    dup  ldarg 'handler'  stfld object Delegate::_target
    dup  ldloc entry  stfld native int Delegate::_methodPtr
    ret
  }

  .method public static native int LambdaMaker(class Type 'type')
  {
    ldarg 'type'  call valuetype RowIndex* Indexes::LambdaCode()
    call native int FromRow::CodeFor(class Type, valuetype RowIndex*)  ret
  }

  .method private static native int CodeFor(class Type 'type', valuetype RowIndex* code)
  {
    .locals init (native int function)
    ldarg code  ldarg 'type'  castclass RuntimeType  ldfld native int RuntimeType::m_handle
    call instance native int RowIndex::Find(native int)  stloc function
    ldloc function  brtrue Otherwise
    ldstr "the code for an expression of the type"  ldarg 'type'
    ldstr "Name the type with typeof to include it."
    call class Exception FromRow::NotCompiled(string, object, string)  throw
  Otherwise:
    ldloc function  ret
  }

  .method public static class Exception NotCompiled(string what, object subject, string remedy)
  {
    ldc.i4.6  newarr string  dup  ldc.i4.0  ldstr "The program was compiled without "  stelem.ref
    dup  ldc.i4.1  ldarg what  stelem.ref  dup  ldc.i4.2  ldstr " '"  stelem.ref  dup  ldc.i4.3
    ldarg subject  callvirt instance string object::ToString()  stelem.ref  dup  ldc.i4.4
    ldstr "'. "  stelem.ref  dup  ldc.i4.5  ldarg remedy  stelem.ref
    call string string::Concat(string[])
    newobj instance void NotSupportedException::.ctor(string)  ret
  }
}
