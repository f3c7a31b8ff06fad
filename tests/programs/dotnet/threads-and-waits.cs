// Thread states, monitors, wait handles, interrupts, and the wait for foreground threads at the end.
var gate = new object();
int total = 0;
var workers = Enumerable.Range(0, 4).Select(_ => new Thread(() => { for (int i = 0; i < 2000; i++) lock (gate) total++; })).ToArray();
Console.WriteLine($"{workers[0].ThreadState} {workers.Select(t => t.ManagedThreadId).Append(Environment.CurrentManagedThreadId).Distinct().Count()}");
foreach (var worker in workers) worker.Start();
foreach (var worker in workers) worker.Join();
Console.WriteLine($"{total} {workers[0].ThreadState} {workers[0].IsAlive}");
Show(() => workers[0].Start());
Show(() => new Thread(() => { }).Join());
Show(() => Monitor.Exit(gate));
Show(() => Monitor.Pulse(gate));

var sleeper = new Thread(() => Show(() => Thread.Sleep(Timeout.Infinite)));
sleeper.Start();
while (sleeper.ThreadState != ThreadState.WaitSleepJoin) Thread.Yield();
sleeper.Interrupt();
sleeper.Join();

var manual = new ManualResetEvent(false);
var once = new AutoResetEvent(true);
var semaphore = new Semaphore(1, 1);
Console.WriteLine($"{WaitHandle.WaitAny([manual, once], 0)} {once.WaitOne(0)} {WaitHandle.WaitAll([manual, semaphore], 1)} {semaphore.WaitOne(0)}");
Show(() => semaphore.Release(2));
Show(() => WaitHandle.SignalAndWait(new Semaphore(1, 1), manual));
Thread.CurrentThread.Interrupt();
Show(() => new ManualResetEvent(true).WaitOne());

var mutex = new Mutex(true);
Console.WriteLine(mutex.WaitOne(0));
mutex.ReleaseMutex();
mutex.ReleaseMutex();
Show(mutex.ReleaseMutex);
var careless = new Thread(() => mutex.WaitOne());
careless.Start();
careless.Join();
Show(() => mutex.WaitOne());

using (new Timer(_ => manual.Set(), null, 5, Timeout.Infinite)) Console.WriteLine(manual.WaitOne());

AppDomain.CurrentDomain.ProcessExit += (_, _) => Console.WriteLine("exit");
new Thread(() => Thread.Sleep(Timeout.Infinite)) { IsBackground = true }.Start();
Thread main = Thread.CurrentThread;
new Thread(() => { while (main.IsAlive) Thread.Sleep(1); Console.WriteLine("after Main"); }).Start();

static void Show(Action action)
{
    try { action(); Console.WriteLine("no exception"); }
    catch (Exception e) { Console.WriteLine($"{e.GetType().Name}: {e.Message}"); }
}
