// A timer interrupt in managed code, while the collector is busy. The argument is how many
// megabytes to allocate:
//   kiln run samples/kernel/timer.cs --stdlib core --target x86_64-none --memory 32M -- 10240
// targets: none
// stress: 50

using Kiln;

long goal = (args.Length > 0 ? long.Parse(args[0]) : 64) << 20;
Timer.Start(hertz: 1000);
Cpu.EnableInterrupts();

var kept = new long[2000][];
for (long round = 0; GC.GetAllocatedBytesForCurrentThread() < goal; round++)
{
    var numbers = new long[round % 256 + 1];
    numbers[^1] = numbers.Length;
    if (round % 16 == 0)
        kept[round / 16 % kept.Length] = numbers;
}
uint ticksWhileBusy = Timer.Ticks;

bool intact = true;
foreach (long[]? numbers in kept)
    intact &= numbers is null || numbers[^1] == numbers.Length;
Console.WriteLine($"the kept arrays are intact: {intact}");
Console.WriteLine($"the collector ran: {GC.CollectionCount(0) > 0}");
Console.WriteLine($"the timer ticked meanwhile: {ticksWhileBusy > 0}");

while (Timer.Ticks < ticksWhileBusy + 20)
    Cpu.WaitForInterrupt();
Console.WriteLine("slept for 20 ticks");

// Channel 0 of the programmable interval timer.
static class Timer
{
    [MappedPort(0x40)] static byte divisor;
    [MappedPort(0x43)] static byte command;
    static volatile uint ticks;

    public static uint Ticks => ticks;

    public static void Start(int hertz)
    {
        const int InputHertz = 1_193_182;
        const byte RateGenerator = 0x34;
        command = RateGenerator;
        divisor = (byte)(InputHertz / hertz);
        divisor = (byte)(InputHertz / hertz >> 8);
    }

    // This may interrupt the collector, so the compiler refuses any use of the heap here.
    [InterruptHandler(0)]
    static void OnTick() => ticks++;
}
