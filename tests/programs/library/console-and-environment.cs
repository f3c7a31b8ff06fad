// Input with every kind of line end and with broken UTF-8; arguments, variables and the exit code.
// args: first zwölf
// env: GREETING=grüß
// exit: 7
// stderr: to the error stream 5
Console.WriteLine(string.Join("|", args) + " " + Environment.GetCommandLineArgs().Length);
Console.WriteLine(Environment.GetEnvironmentVariable("GREETING") + (Environment.GetEnvironmentVariable("NO_SUCH_VARIABLE") ?? " unset"));
Console.WriteLine(Console.In.Peek() + " " + Console.Read());
while (Console.ReadLine() is string line)
    Console.WriteLine(line.Length + " " + line);
Console.WriteLine(Console.Read());
Console.Error.WriteLine("to the error stream {0}", 5);

TextWriter standard = Console.Out;
var captured = new StringWriter();
Console.SetOut(captured);
Console.Write(1.5);
Console.WriteLine('!');
Console.SetOut(standard);
Console.Out.Write("captured " + captured);

// Longer than the buffer of one write.
Console.WriteLine(new string('é', 2100));

var watch = System.Diagnostics.Stopwatch.StartNew();
Thread.Sleep(2);
Console.WriteLine(watch.ElapsedMilliseconds >= 2);
Environment.ExitCode = 7;
