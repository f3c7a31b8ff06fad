// A shell that takes keys from the serial port and from the keyboard, and sleeps in between.
//   kiln run samples/kernel/shell.cs --stdlib core --target x86_64-none
// targets: none

using System.Runtime.CompilerServices;
using System.Text;
using Kiln;

Serial.Start();
Console.WriteLine("Commands: echo TEXT, divide A B, collect, exit");
while (true)
{
    Console.Write("> ");
    string[] words = ReadLine().Split(' ');
    try
    {
        switch (words[0])
        {
            case "":
                break;
            case "echo":
                Console.WriteLine(string.Join(" ", words[1..]));
                break;
            case "divide":
                Console.WriteLine(int.Parse(words[1]) / int.Parse(words[2]));
                break;
            case "collect":
                GC.Collect();
                Console.WriteLine("collected");
                break;
            case "exit":
                return;
            default:
                Console.WriteLine($"{words[0]}: no such command");
                break;
        }
    }
    catch (Exception error)
    {
        Console.WriteLine(error.Message);
    }
}

static string ReadLine()
{
    var line = new StringBuilder();
    while (true)
    {
        // With interrupts off, no key can arrive between the look and the sleep.
        Cpu.DisableInterrupts();
        if (Keyboard.TryRead(out char key))
            Console.Write(key); // a terminal echoes by itself, but a keyboard does not
        else if (!Serial.TryRead(out key))
        {
            Cpu.WaitForInterrupt();
            continue;
        }

        if (key is '\n' or '\r')
            return line.ToString();
        if (key != '\b')
            line.Append(key);
        else if (line.Length > 0)
            line.Length--;
    }
}

static class Serial
{
    [MappedPort(0x3F8)] static byte data;
    [MappedPort(0x3F9)] static byte interruptEnable;
    [MappedPort(0x3FC)] static byte modemControl;
    [MappedPort(0x3FD)] static byte lineStatus;

    public static void Start()
    {
        const byte ReadyAndInterrupting = 0x0B, OnDataReceived = 0x01;
        modemControl = ReadyAndInterrupting;
        interruptEnable = OnDataReceived;
    }

    public static bool TryRead(out char key)
    {
        bool ready = (lineStatus & 1) != 0;
        key = ready ? (char)data : '\0';
        return ready;
    }

    // It only has to wake the processor.
    [InterruptHandler(4)]
    static void OnReceive() { }
}

static class Keyboard
{
    // By scan code, for a US keyboard. A key's release has a code beyond these.
    const string Keys = "\0\01234567890-=\b\tqwertyuiop[]\n\0asdfghjkl;'`\0\\zxcvbnm,./\0*\0 ";

    [InlineArray(256)]
    struct Queue { byte first; }

    [MappedPort(0x60)] static byte data;

    // A handler cannot touch the heap, so it leaves the codes in a static struct.
    static Queue codes;
    static volatile byte head, tail;

    [InterruptHandler(1)]
    static void OnKey()
    {
        codes[tail] = data;
        tail++;
    }

    public static bool TryRead(out char key)
    {
        key = '\0';
        while (key == '\0' && head != tail)
        {
            byte code = codes[head++];
            key = code < Keys.Length ? Keys[code] : '\0';
        }
        return key != '\0';
    }
}
