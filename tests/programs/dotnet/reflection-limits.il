// An embedded resource, and a generic instance that was not compiled: this output is kiln's own.
// levels: 0
.assembly extern mscorlib {}
.assembly limits {}
.mresource public 'reflection-limits.out' {}

.typedef [mscorlib]System.Type as Type
.typedef [mscorlib]System.Reflection.Assembly as Assembly

.class Box`1<T> {}

.method static void Main()
{
  .entrypoint
  call class Assembly Assembly::GetExecutingAssembly()
  ldstr "reflection-limits.out"
  callvirt instance class [mscorlib]System.IO.Stream Assembly::GetManifestResourceStream(string)
  ldc.i4.0  conv.i8  ldc.i4.2 /* End */
  callvirt instance int64 [mscorlib]System.IO.Stream::Seek(int64, valuetype [mscorlib]System.IO.SeekOrigin)
  call void [mscorlib]System.Console::WriteLine(int64)
  .try
  {
    ldtoken Box`1  call class Type Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    ldc.i4.1  newarr Type  dup  ldc.i4.0
    ldstr ""  callvirt instance class Type [mscorlib]System.Object::GetType()
    stelem.ref
    callvirt instance class Type Type::MakeGenericType(class Type[])
    call void [mscorlib]System.Console::WriteLine(object)
    leave Done
  }
  catch [mscorlib]System.NotSupportedException
  {
    callvirt instance string [mscorlib]System.Exception::get_Message()
    call void [mscorlib]System.Console::WriteLine(string)
    leave Done
  }
Done:
  ret
}
