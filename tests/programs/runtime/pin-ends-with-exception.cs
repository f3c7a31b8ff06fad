// An exception that leaves a method ends its pins, also if the method was inlined.
using System;
using System.Runtime.CompilerServices;

static unsafe class Program
{
    static byte[] bytes;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Fail(byte* pointer) => throw new Exception("failed at " + *pointer);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static void Pin() { fixed (byte* pointer = &bytes[0]) Fail(pointer); }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static WeakReference Make() => new WeakReference(bytes = new byte[] { 7 });

    static void Main()
    {
        for (int i = 0; i < 2; i++)
        {
            WeakReference weak = Make();
            try { Pin(); }
            catch (Exception exception) { Console.WriteLine(exception.Message); }
            bytes = null;
            GC.Collect();
            Console.WriteLine(weak.IsAlive);
        }
    }
}
