// Starting, talking to and ending other processes, and watching the files that they make.
// levels: 0
using System.ComponentModel;
using System.Diagnostics;

var start = new ProcessStartInfo("sh", ["-c", "read word; echo $word $PWD $EXTRA; echo oops >&2; exit 3"])
{
    RedirectStandardInput = true, RedirectStandardOutput = true, RedirectStandardError = true, WorkingDirectory = "/",
};
start.Environment["EXTRA"] = "given";
using var shell = Process.Start(start);
shell.StandardInput.WriteLine("hello");
Console.Write(shell.StandardOutput.ReadToEnd() + await shell.StandardError.ReadToEndAsync());
shell.WaitForExit();
Console.WriteLine(shell.ExitCode);

using var sleeper = Process.Start("sleep", "100");
sleeper.Kill();
await sleeper.WaitForExitAsync();
Console.WriteLine(sleeper.ExitCode);

try { Process.Start("/no/such/program"); }
catch (Win32Exception e) { Console.WriteLine(e.NativeErrorCode); }
Console.WriteLine(Process.GetCurrentProcess().WorkingSet64 > 0);

DirectoryInfo folder = Directory.CreateTempSubdirectory();
using var watcher = new FileSystemWatcher(folder.FullName);
var created = new TaskCompletionSource<string>();
watcher.Created += (_, change) => created.TrySetResult(change.Name);
watcher.EnableRaisingEvents = true;
Process.Start("touch", [Path.Combine(folder.FullName, "made")]).WaitForExit();
Console.WriteLine(await created.Task);
folder.Delete(recursive: true);
