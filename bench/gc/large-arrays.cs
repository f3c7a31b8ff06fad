// The collector: arrays from 64 KB to 4 MB, of which a few stay alive for a while.
using System.Diagnostics;

var recent = new long[16][];
ulong state = 1;
long total = 0, worstPause = 0;
for (int round = 0; round < 12_000; round++)
{
    long start = Stopwatch.GetTimestamp();
    state = state * 6364136223846793005 + 1442695040888963407;
    int least = 8192 << (int)((state >> 58) % 6);
    var array = new long[least + (int)(state >> 33) % least];
    for (int i = 0; i < array.Length; i += 64)
        array[i] += round + i;
    total += array[array.Length / 128 * 64];
    if (round % 4 == 0)
        recent[(state >> 40) % 16] = array;
    worstPause = Math.Max(worstPause, Stopwatch.GetTimestamp() - start);
}
foreach (long[] array in recent)
    total += array[64];
Console.WriteLine(total);
Console.Error.WriteLine("worst_pause_us=" + worstPause * 1_000_000 / Stopwatch.Frequency);
