// Prints the text at the start of a disk. The controller writes it straight into a managed array,
// which a lock holds still while collections move everything else. Any file serves as the disk:
//   kiln run samples/kernel/dma.cs samples/kernel/PciFunction.cs --stdlib core --target x86_64-none \
//       --qemu-arg=-drive --qemu-arg=file=LICENSE,format=raw,snapshot=on

using System.Text;
using Kiln;

IdeDisk? disk = IdeDisk.Find();
if (disk is null)
{
    Console.Error.WriteLine("There is no IDE disk.");
    return 1;
}

var buffer = new ManagedMemoryBlock(2 * IdeDisk.SectorBytes);
buffer.Lock();
disk.StartRead(firstSector: 0, buffer);
do
{
    _ = new string('x', 100);
    GC.Collect();
} while (!disk.TryFinish());
buffer.Unlock();

GC.Collect(); // now the buffer may move
Console.Write(Encoding.UTF8.GetString(buffer.Bytes).TrimEnd('\0'));
return 0;

// The first drive on the primary channel, read by bus-master DMA.
sealed class IdeDisk(ushort busMaster)
{
    public const int SectorBytes = 512;

    [MappedPort(0x1F2)] static byte sectorCount;
    [MappedPort(0x1F3)] static byte sectorLow;
    [MappedPort(0x1F4)] static byte sectorMiddle;
    [MappedPort(0x1F5)] static byte sectorHigh;
    [MappedPort(0x1F6)] static byte drive;
    [MappedPort(0x1F7)] static byte commandAndStatus;
    const byte FirstDriveByNumber = 0xE0, ReadByDma = 0xC8, DriveBusy = 0x80, DriveFailed = 0x01;

    readonly Port<byte> dmaCommand = Port.At<byte>(busMaster);
    readonly Port<byte> dmaStatus = Port.At<byte>((ushort)(busMaster + 2));
    readonly Port<uint> dmaTable = Port.At<uint>((ushort)(busMaster + 4));
    const byte Start = 0x01, ToMemory = 0x08, Failed = 0x02, Finished = 0x04;

    // The controller reads this list of pieces of memory, so it must never move.
    readonly ManagedMemoryBlock table = ManagedMemoryBlock.NewFixed(4 * 8);

    public static IdeDisk? Find()
    {
        const int Command = 0x04, FifthAddress = 0x20, MayUseDma = 0x04, Ide = 0x0101;
        foreach (PciFunction function in PciFunction.All())
        {
            if (function.Class != Ide)
                continue;
            function[Command] |= MayUseDma;
            drive = FirstDriveByNumber;
            return commandAndStatus is 0 or 0xFF ? null : new((ushort)(function[FifthAddress] & ~3));
        }
        return null;
    }

    // Reads up to 255 sectors.
    public void StartRead(int firstSector, ManagedMemoryBlock buffer)
    {
        Describe(checked((uint)buffer.Address), buffer.Length);
        dmaTable.Value = checked((uint)table.Address);
        dmaStatus.Value = Failed | Finished; // writing a bit clears it
        drive = (byte)(FirstDriveByNumber | firstSector >> 24);
        sectorCount = checked((byte)(buffer.Length / SectorBytes));
        sectorLow = (byte)firstSector;
        sectorMiddle = (byte)(firstSector >> 8);
        sectorHigh = (byte)(firstSector >> 16);
        commandAndStatus = ReadByDma;
        dmaCommand.Value = ToMemory | Start;
    }

    public bool TryFinish()
    {
        if ((dmaStatus.Value & (Failed | Finished)) == 0)
            return false;
        dmaCommand.Value = 0;
        if ((dmaStatus.Value & Failed) != 0 || (commandAndStatus & (DriveBusy | DriveFailed)) != 0)
            throw new IOException("The disk could not be read.");
        return true;
    }

    // No piece may cross a multiple of 64 KB.
    void Describe(uint address, int length)
    {
        const ushort Last = 0x8000;
        for (int offset = 0; length > 0; offset += 8)
        {
            int pieceLength = Math.Min(length, 0x10000 - (int)(address & 0xFFFF));
            length -= pieceLength;
            table.Write(offset, address, Endian.Little);
            table.Write(offset + 4, (ushort)pieceLength, Endian.Little);
            table.Write(offset + 6, length == 0 ? Last : (ushort)0, Endian.Little);
            address += (uint)pieceLength;
        }
    }
}
