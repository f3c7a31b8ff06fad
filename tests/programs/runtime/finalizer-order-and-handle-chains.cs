// Critical finalizers run last, and long chains of dependent handles live and die as a whole.
// targets: x86_64-linux i386-linux
// stress: 2000
using System;
using System.Runtime;
using System.Runtime.CompilerServices;
using System.Runtime.ConstrainedExecution;

class Ordinary { ~Ordinary() => Program.Order += "o"; }
class Critical : CriticalFinalizerObject { ~Critical() => Program.Order += "C"; }
class Holder { public object Next; }

static class Program
{
    public static string Order = "";
    static object root;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void MakeFinalizable() =>
        root = new object[] { new Critical(), new Ordinary(), new Critical(), new Ordinary(), new Ordinary(), new Critical() };

    // Each link reaches the next one's target through another object, and the links are shuffled.
    [MethodImpl(MethodImplOptions.NoInlining)]
    static DependentHandle[] MakeChain(int length)
    {
        var targets = new object[length + 1];
        for (int i = 0; i <= length; i++) targets[i] = new object();
        var handles = new DependentHandle[length];
        for (int i = 0; i < length; i++)
        {
            int link = (int)(i * 7919L % length);
            handles[link] = new DependentHandle(targets[link], new Holder { Next = targets[link + 1] });
        }
        root = targets[0];
        return handles;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static int CountLinked(DependentHandle[] handles)
    {
        int count = 0;
        for (int i = 0; i + 1 < handles.Length; i++)
            if (handles[i].Dependent is Holder holder && holder.Next == handles[i + 1].Target) count++;
        return count;
    }

    static void Main()
    {
        MakeFinalizable();
        root = null;
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Console.WriteLine(Order);

        DependentHandle[] handles = MakeChain(5000);
        GC.Collect(0);
        Console.WriteLine(CountLinked(handles));
        GC.Collect();
        Console.WriteLine(CountLinked(handles));
        handles[1000].Dispose();
        handles[1000] = new DependentHandle(null, null);
        GC.Collect();
        Console.WriteLine(CountLinked(handles));
        root = null;
        GC.Collect();
        Console.WriteLine(CountLinked(handles));
    }
}
