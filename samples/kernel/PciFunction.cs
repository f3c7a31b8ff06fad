// One function of a device on the PCI bus, for pci.cs and dma.cs.

using Kiln;

readonly record struct PciFunction(int Bus, int Device, int Function)
{
    [MappedPort(0xCF8)] static uint selected;
    [MappedPort(0xCFC)] static uint data;

    // A word of its configuration space.
    public uint this[int offset]
    {
        get { Select(offset); return data; }
        set { Select(offset); data = value; }
    }

    public ushort Vendor => (ushort)this[0];
    public ushort Product => (ushort)(this[0] >> 16);
    public ushort Class => (ushort)(this[8] >> 16);
    bool Exists => Vendor != 0xFFFF;
    bool HasSiblings => (this[12] & 0x80_0000) != 0;

    public static IEnumerable<PciFunction> All()
    {
        for (int slot = 0; slot < 256 * 32; slot++)
        {
            var first = new PciFunction(slot / 32, slot % 32, 0);
            int count = !first.Exists ? 0 : first.HasSiblings ? 8 : 1;
            for (int number = 0; number < count; number++)
            {
                PciFunction function = first with { Function = number };
                if (function.Exists)
                    yield return function;
            }
        }
    }

    public override string ToString() => $"{Bus:x2}:{Device:x2}.{Function}";

    void Select(int offset) =>
        selected = 0x8000_0000 | (uint)(Bus << 16 | Device << 11 | Function << 8 | offset);
}
