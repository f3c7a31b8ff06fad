// An explicit layout may show one object as two types, and writes through either show in both.
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

[StructLayout(LayoutKind.Explicit)]
struct Samples
{
    [FieldOffset(0)] public byte[] Bytes;
    [FieldOffset(0)] public int[] Words;
}

static class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Overwrite(byte[] bytes, int[] words) { bytes[0] = 1; words[0] = 2; return bytes[0]; }

    static void Main()
    {
        var samples = new Samples { Bytes = new byte[8] };
        Console.WriteLine(Overwrite(samples.Bytes, samples.Words));
    }
}
