// Bare metal only: writes to the serial port through a mapped port, and reads a big-endian mapped word back by its bytes.
.assembly extern mscorlib {}
.assembly extern Kiln {}
.assembly 'mapped-variables' {}

.class Program extends [mscorlib]System.Object
{
  .field static uint8 Serial
  .custom instance void [Kiln]Kiln.MappedPortAttribute::.ctor(uint16) = (01 00 F8 03 00 00)
  .field static uint16 Cell
  .custom instance void [Kiln]Kiln.MappedMemoryAttribute::.ctor(uint64, valuetype [Kiln]Kiln.Endian) = (01 00 00 80 0B 00 00 00 00 00 01 00 00 00 00 00)
  .field static uint8 FirstByte
  .custom instance void [Kiln]Kiln.MappedMemoryAttribute::.ctor(uint64) = (01 00 00 80 0B 00 00 00 00 00 00 00)

  .method static int32 Main() cil managed
  {
    .entrypoint
    ldc.i4 0x4B07
    stsfld uint16 Program::Cell
    ldsfld uint8 Program::FirstByte
    stsfld uint8 Program::Serial
    ldc.i4.s 10
    stsfld uint8 Program::Serial
    ldc.i4 200
    ret
  }
}

// targets: none
// exit: 200
