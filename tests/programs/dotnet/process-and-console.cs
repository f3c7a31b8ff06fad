// Console's streams, environment variables, interned strings, traces and the exit code.
// exit: 7
// env: GREETING=héllo
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;
using System.Text;

Console.Write('\uD83D');
Console.Write("\uDE00 é \uD83D");
Console.WriteLine(" lone");
Console.WriteLine(new string('€', 3000).Length + new string('€', 3000)[..2]);
Console.WriteLine(Console.ReadLine() ?? "no input");

Console.WriteLine($"{Environment.GetEnvironmentVariable("GREETING")} {Environment.GetEnvironmentVariable("KILN_UNSET") is null}");
Environment.SetEnvironmentVariable("GREETING", null);
Environment.SetEnvironmentVariable("KILN_UNSET", "set");
Console.WriteLine($"{Environment.GetEnvironmentVariables().Contains("GREETING")} {Environment.ExpandEnvironmentVariables("%KILN_UNSET%")}");

string made = new StringBuilder("lite").Append("ral").ToString();
Console.WriteLine($"{ReferenceEquals(string.Intern(made), "literal")} {string.IsInterned(made + 1) is null}");

try
{
    try { Fail(); }
    catch (Exception e) { ExceptionDispatchInfo.Throw(e); }
}
catch (Exception e)
{
    Console.WriteLine($"{e.StackTrace.Contains("Fail")} {e.StackTrace.Contains("--- End of stack trace from previous location ---")}");
}

Console.WriteLine($"{Caller(0).Contains("Caller")} {Caller(1).Contains("Caller")} {Caller(1).Contains("Main")}");

AppContext.SetSwitch("System.Globalization.PredefinedCulturesOnly", false);
Console.WriteLine(new System.Globalization.CultureInfo("en-US").Name);

Console.OutputEncoding = Encoding.ASCII;
Console.WriteLine("é");
AppDomain.CurrentDomain.ProcessExit += (_, _) => Console.WriteLine($"exit {Environment.ExitCode}");
Environment.Exit(7);

[MethodImpl(MethodImplOptions.NoInlining)]
static void Fail() => throw new InvalidOperationException();

[MethodImpl(MethodImplOptions.NoInlining)]
static string Caller(int skipped) => new System.Diagnostics.StackTrace(skipped).ToString().Split('\n')[0];
