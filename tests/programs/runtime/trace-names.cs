// Traces show generic methods, iterators and eagerly inlined methods as .NET does. An exception
// leaves an UnmanagedCallersOnly method that managed code called with no C in between.
// targets: x86_64-linux i386-linux
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

class Box<T>
{
    public class Lid<U>
    {
        [MethodImpl(MethodImplOptions.NoInlining)]
        public static void Open<V, W>(T item, U[] lids, ref V key, W[,] grid, Box<V> other) => throw new Exception();
    }
}

unsafe class Program : IEquatable<int[]>
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static void Hidden(long key) => Box<int[]>.Lid<string>.Open<long, byte>(null, null, ref key, null, null);

    [MethodImpl(MethodImplOptions.NoInlining)]
    bool IEquatable<int[]>.Equals(int[] other) { Hidden(1); return true; }

    static IEnumerable<bool> Walk<T>(T item, IEquatable<int[]> judge) { yield return judge.Equals(null); }

    [UnmanagedCallersOnly]
    static int Callback(int depth)
    {
        delegate* unmanaged<int, int> again = &Callback;
        string kept = "finally " + depth;
        try { return depth == 0 ? throw new Exception("from a callback") : again(depth - 1); }
        finally { Console.WriteLine(kept); }
    }

    static bool Filter() { GC.Collect(); Console.WriteLine("filter"); return true; }

    static void Main()
    {
        try { foreach (bool _ in Walk(1.5, new Program())) { } }
        catch (Exception exception) { Console.WriteLine(exception.StackTrace); }

        delegate* unmanaged<int, int> callback = &Callback;
        for (int depth = 0; depth < 2; depth++)
        {
            string kept = "caught at " + depth;
            try { callback(depth); }
            catch (Exception exception) when (Filter()) { Console.WriteLine(kept + " " + exception.Message); }
        }
    }
}
