// Bit work: a packed sieve, a table-driven CRC, and queens placed with masks.
Console.WriteLine(CountPrimes(120_000_000));

var data = new byte[1 << 20];
for (int i = 0; i < data.Length; i++)
    data[i] = (byte)(i * i >> 7);
uint crc = 0;
for (int round = 0; round < 150; round++)
    crc = Crc32.Update(crc, data);
Console.WriteLine(crc);

Console.WriteLine(Queens((1 << 14) - 1, 0, 0, 0));

static int CountPrimes(int limit)
{
    var composite = new ulong[limit / 128 + 1];
    int count = 1;
    for (int n = 3; n < limit; n += 2)
    {
        if ((composite[n >> 7] >> (n >> 1) & 1) != 0)
            continue;
        count++;
        for (long multiple = (long)n * n; multiple < limit; multiple += 2 * n)
            composite[multiple >> 7] |= 1UL << (int)(multiple >> 1);
    }
    return count;
}

static int Queens(int board, int columns, int left, int right)
{
    if (columns == board)
        return 1;
    int solutions = 0;
    for (int free = board & ~(columns | left | right); free != 0; free &= free - 1)
    {
        int bit = free & -free;
        solutions += Queens(board, columns | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return solutions;
}

static class Crc32
{
    static readonly uint[] Table = BuildTable();

    public static uint Update(uint crc, byte[] data)
    {
        crc = ~crc;
        foreach (byte value in data)
            crc = Table[(crc ^ value) & 0xFF] ^ crc >> 8;
        return ~crc;
    }

    static uint[] BuildTable()
    {
        var table = new uint[256];
        for (uint i = 0; i < table.Length; i++)
        {
            uint entry = i;
            for (int bit = 0; bit < 8; bit++)
                entry = (entry & 1) != 0 ? 0xEDB88320 ^ entry >> 1 : entry >> 1;
            table[i] = entry;
        }
        return table;
    }
}
