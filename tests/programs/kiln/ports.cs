// A Port<T> over the serial port's scratch register, which reads back what was written.
// targets: none
using Kiln;

Port<byte> scratch = Port.At<byte>(0x3FF);
scratch.Value = 0x5A;
scratch.Value += 1;
Console.WriteLine(scratch.Value);
Try(() => _ = default(Port<byte>).Value);
Try(() => Port.At<long>(0x3FF));

static void Try(Action action)
{
    try { action(); Console.WriteLine("ok"); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name); }
}
