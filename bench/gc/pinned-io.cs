// The collector: a thousand I/O buffers at a time, each pinned from its birth, among garbage.
using System.Diagnostics;
using System.Runtime.InteropServices;

var server = new Server();
long total = 0, worstPause = 0;
for (int batch = 0; batch < 10_000; batch++)
{
    long start = Stopwatch.GetTimestamp();
    for (int i = 0; i < 200; i++)
        total += server.Serve();
    worstPause = Math.Max(worstPause, Stopwatch.GetTimestamp() - start);
}
Console.WriteLine(total);
Console.Error.WriteLine("worst_pause_us=" + worstPause * 1_000_000 / Stopwatch.Frequency);

sealed class Message(int value, Message? next)
{
    public int Sum => value + (next is null ? 0 : next.Sum);
}

sealed unsafe class Server
{
    readonly GCHandle[] requests = new GCHandle[1000];
    readonly nint[] addresses = new nint[1000];
    Message? last;
    ulong state = 1;

    // Completes one request through its native address, and starts another in its place.
    public int Serve()
    {
        state = state * 6364136223846793005 + 1442695040888963407;
        int index = (int)((state >> 33) % 1000), received = 0;
        if (requests[index].IsAllocated)
        {
            *(byte*)addresses[index] = (byte)(state >> 56);
            received = ((byte[])requests[index].Target!)[0];
            requests[index].Free();
        }
        requests[index] = GCHandle.Alloc(new byte[512 << (int)(state >> 62)], GCHandleType.Pinned);
        addresses[index] = requests[index].AddrOfPinnedObject();
        last = null;
        for (int i = 0; i < 16; i++)
            last = new Message(received + i, last);
        return last!.Sum;
    }
}
