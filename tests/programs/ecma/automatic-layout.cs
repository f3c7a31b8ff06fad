// Sizes and offsets where .NET chooses the layout: for LayoutKind.Auto, tuples, and structs with references.
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

[StructLayout(LayoutKind.Auto)] struct Three { public byte A, B, C; }
[StructLayout(LayoutKind.Auto, Pack = 1)] struct Unpacked { public char A; public long B; }
[StructLayout(LayoutKind.Sequential, Size = 40)] struct Unsized { public byte A; public object B; }
struct Nested { public byte A; public (byte, int) B; public Three C; }
struct Padded { public byte A; public int B; }
ref struct Bound { public float A; public object B; public int C; }

static class Program
{
    static int Offset<T, U>(ref T first, ref U second) =>
        (int)Unsafe.ByteOffset(ref Unsafe.As<T, byte>(ref first), ref Unsafe.As<U, byte>(ref second));

    [MethodImpl(MethodImplOptions.NoInlining)]
    static unsafe long Bytes(Padded argument) => *(long*)&argument;

    static void Main()
    {
        Console.WriteLine($"{Unsafe.SizeOf<Three>()} {Unsafe.SizeOf<Unpacked>()} {Unsafe.SizeOf<Unsized>()} {Unsafe.SizeOf<Nested>()} {Unsafe.SizeOf<Bound>()}");
        Console.WriteLine($"{Unsafe.SizeOf<(int, int, int)>()} {Unsafe.SizeOf<(byte, long, byte)>()} {Unsafe.SizeOf<((int, int), int?)>()}");
        Console.WriteLine(Bytes(new Padded { A = 1, B = 2 }));
        Nested nested = default;
        Bound bound = default;
        Console.WriteLine($"{Offset(ref nested.A, ref nested.B)} {Offset(ref nested.A, ref nested.C)} {Offset(ref bound.B, ref bound.A)}");
    }
}
