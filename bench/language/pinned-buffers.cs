// Pinned buffers: packets built and checked through pointers, while others are allocated.
var window = new byte[64][];
long total = 0;
for (int sequence = 0; sequence < 4_000_000; sequence++)
{
    var packet = new byte[64 + sequence % 8 * 56];
    Packets.Fill(packet, sequence);
    window[sequence % window.Length] = packet;
    if (window[sequence * 7 % window.Length] is { } earlier)
        total += Packets.Checksum(earlier);
}
Console.WriteLine(total);

struct Header
{
    public int Sequence;
    public ushort Length, Port;
}

static unsafe class Packets
{
    public static void Fill(byte[] packet, int sequence)
    {
        fixed (byte* start = packet)
        {
            *(Header*)start = new Header { Sequence = sequence, Length = (ushort)packet.Length, Port = 443 };
            byte* payload = start + sizeof(Header);
            for (int i = 0; i < packet.Length - sizeof(Header); i++)
                payload[i] = (byte)(sequence + i);
        }
    }

    public static ushort Checksum(byte[] packet)
    {
        uint sum = 0;
        fixed (byte* start = packet)
        {
            var words = (ushort*)start;
            int count = ((Header*)start)->Length / 2;
            for (int i = 0; i < count; i++)
                sum += words[i];
        }
        while (sum > 0xFFFF)
            sum = (sum & 0xFFFF) + (sum >> 16);
        return (ushort)~sum;
    }
}
