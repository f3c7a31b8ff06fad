// A UDP header, whose fields are big-endian in memory and ordinary numbers in code.
// Reply only moves big-endian values about, so it swaps no bytes: see for yourself with
//     kiln build samples/packet-header.il --emit ir -o packet-header.ir

.assembly extern mscorlib {}
.assembly extern Kiln {}
.assembly 'packet-header' {}

.class sequential sealed UdpHeader extends [mscorlib]System.ValueType
{
  // [ByteOrder(Endian.Big)]
  .custom instance void [Kiln]Kiln.ByteOrderAttribute::.ctor(valuetype [Kiln]Kiln.Endian) = {int32(1)}
  .field public uint16 SourcePort
  .field public uint16 TargetPort
  .field public uint16 Length
  .field public uint16 Checksum
}

.class Program
{
  .method static void Reply(valuetype UdpHeader& header) noinlining
  {
    .locals init (uint16 source)
    ldarg header  ldfld uint16 UdpHeader::SourcePort
    stloc source
    ldarg header  ldarg header  ldfld uint16 UdpHeader::TargetPort
    stfld uint16 UdpHeader::SourcePort
    ldarg header  ldloc source  stfld uint16 UdpHeader::TargetPort
    ret
  }

  .method static void Show(valuetype UdpHeader& header, uint8[] packet)
  {
    ldstr "{0}: from port {1} to port {2}"
    ldarg packet  call string [mscorlib]System.BitConverter::ToString(uint8[])
    ldarg header  ldfld uint16 UdpHeader::SourcePort
    box uint16
    ldarg header  ldfld uint16 UdpHeader::TargetPort
    box uint16
    call void [mscorlib]System.Console::WriteLine(string, object, object, object)
    ret
  }

  .method static void Main()
  {
    .entrypoint
    .locals init (uint8[] packet, valuetype UdpHeader& header)
    sizeof UdpHeader  newarr uint8  stloc packet
    ldloc packet  ldc.i4.0  ldelema uint8
    call !!1& [mscorlib]System.Runtime.CompilerServices.Unsafe::As<uint8, valuetype UdpHeader>(!!0&)
    stloc header

    ldloc header  ldc.i4 50000  stfld uint16 UdpHeader::SourcePort
    ldloc header  ldc.i4 53  stfld uint16 UdpHeader::TargetPort
    ldloc header  sizeof UdpHeader  stfld uint16 UdpHeader::Length
    ldloc header  ldloc packet  call void Program::Show(valuetype UdpHeader&, uint8[])

    ldloc header  call void Program::Reply(valuetype UdpHeader&)
    ldloc header  ldloc packet  call void Program::Show(valuetype UdpHeader&, uint8[])
    ret
  }
}
