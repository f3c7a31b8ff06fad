// Big-endian fields: Copy and Same need no byte swap, Read needs one, and memory holds the high byte first.
.assembly extern mscorlib {}
.assembly extern Kiln {}
.assembly 'byte-order' {}

.class sequential sealed Header extends [mscorlib]System.ValueType
{
  .field public uint32 Source
  .custom instance void [Kiln]Kiln.ByteOrderAttribute::.ctor(valuetype [Kiln]Kiln.Endian) = (01 00 01 00 00 00 00 00)
  .field public uint32 Target
  .custom instance void [Kiln]Kiln.ByteOrderAttribute::.ctor(valuetype [Kiln]Kiln.Endian) = (01 00 01 00 00 00 00 00)
}

.class Program extends [mscorlib]System.Object
{
  .method static void Copy(valuetype Header& header) cil managed noinlining
  {
    .locals init (uint32 held)
    ldarg.0
    ldfld uint32 Header::Source
    stloc held
    ldarg.0
    ldloc held
    stfld uint32 Header::Target
    ret
  }

  .method static bool Same(valuetype Header& header) cil managed noinlining
  {
    ldarg.0
    ldfld uint32 Header::Source
    ldarg.0
    ldfld uint32 Header::Target
    ceq
    ret
  }

  .method static uint32 Read(valuetype Header& header) cil managed noinlining
  {
    ldarg.0
    ldfld uint32 Header::Target
    ret
  }

  .method static void Main() cil managed
  {
    .entrypoint
    .locals init (valuetype Header header)
    ldloca header
    ldc.i4 0x01020304
    stfld uint32 Header::Source
    ldloca header
    call void Program::Copy(valuetype Header&)
    ldloca header
    call bool Program::Same(valuetype Header&)
    call void [mscorlib]System.Console::WriteLine(bool)
    ldloca header
    call uint32 Program::Read(valuetype Header&)
    call void [mscorlib]System.Console::WriteLine(uint32)
    ldloca header
    conv.u
    ldc.i4.4
    add
    ldind.u1
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}

// targets: all
