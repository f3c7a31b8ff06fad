// Threads, locks, atomics, and static constructors that race or wait for each other.
// stress: 100
object gate = new();
int locked = 0;
long atomic = 0;
var workers = new Thread[3];
for (int i = 0; i < workers.Length; i++)
{
    workers[i] = new Thread(step =>
    {
        for (int n = 0; n < 1000; n++)
        {
            lock (gate)
                locked += n.ToString().Length;
            Interlocked.Add(ref atomic, (int)step + Slow.Value);
        }
    });
    workers[i].Start(i);
}
foreach (Thread worker in workers)
    worker.Join();
Console.WriteLine(locked + " " + atomic + " " + Slow.Runs + " " + workers[0].IsAlive);

var other = new Thread(() => _ = Left.Value);
other.Start();
_ = Right.Value;
other.Join();
Console.WriteLine(Left.Value > 0 && Right.Value > 0);

double real = 1.5;
string text = "old";
Console.WriteLine(Interlocked.CompareExchange(ref real, 2.5, 1.5) + " " + real + " " + Interlocked.Exchange(ref text, "new") + " " + text);

new Thread(() => Thread.Sleep(Timeout.Infinite)) { IsBackground = true }.Start();
new Thread(() => { Thread.Sleep(20); Console.WriteLine("the program waits for a foreground thread"); }).Start();

static class Slow
{
    public static int Runs, Value;

    static Slow() { Runs++; Thread.Sleep(20); Value = 10; }
}

static class Left
{
    public static int Value;

    static Left() { Thread.Sleep(20); Value = Right.Value + 1; }
}

static class Right
{
    public static int Value;

    static Right() { Thread.Sleep(20); Value = Left.Value + 1; }
}
