// Marshal on plain structs and delegates, NativeLibrary, and running a static constructor by hand.
// levels: 0
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

Console.WriteLine($"{Marshal.SizeOf<Pair>()} {Marshal.SizeOf(typeof(Pair))} {Marshal.OffsetOf<Pair>("Wide")}");
nint memory = Marshal.AllocHGlobal(Marshal.SizeOf<Pair>());
Marshal.StructureToPtr(new Pair { Narrow = 1, Wide = 2 }, memory, false);
Console.WriteLine($"{Marshal.ReadInt64(memory, 8)} {Marshal.PtrToStructure<Pair>(memory).Narrow}");
Marshal.FreeHGlobal(memory);

nint library = NativeLibrary.Load("libm.so.6");
Console.WriteLine(Marshal.GetDelegateForFunctionPointer<Function>(NativeLibrary.GetExport(library, "sqrt"))(9));
Console.WriteLine($"{NativeLibrary.TryGetExport(library, "absent", out _)} {NativeLibrary.TryLoad("libabsent.so", out _)}");

Function twice = x => x * 2;
unsafe { Console.WriteLine(((delegate* unmanaged<double, double>)Marshal.GetFunctionPointerForDelegate(twice))(4)); }
GC.KeepAlive(twice);

using (Memory block = Libc.strdup("owned")) Console.WriteLine($"{Libc.strlen(block)} {Libc.strlen(new HandleRef(block, block.DangerousGetHandle()))}");
Libc.posix_memalign(out Memory aligned, 64, 64);
aligned.Dispose();
try { Libc.strlen(aligned); }
catch (ObjectDisposedException) { Console.WriteLine("disposed"); }
Console.WriteLine(Libc.strlen(new Guid(0x01020304, 0x0506, 0x07, new byte[8])));

RuntimeHelpers.RunClassConstructor(typeof(Idle).TypeHandle);

struct Pair { public byte Narrow; public long Wide; }
delegate double Function(double x);
static class Idle { static Idle() => Console.WriteLine("constructed"); }

class Memory() : SafeHandle(0, true)
{
    public override bool IsInvalid => handle == 0;
    protected override bool ReleaseHandle() { Console.WriteLine("released"); Marshal.FreeHGlobal(handle); return true; }
}

static class Libc
{
    [DllImport("libc")] public static extern Memory strdup(string text);
    [DllImport("libc")] public static extern nint strlen(Memory text);
    [DllImport("libc")] public static extern nint strlen(HandleRef text);
    [DllImport("libc")] public static extern nint strlen([MarshalAs(UnmanagedType.LPStruct)] Guid text);
    [DllImport("libc")] public static extern int posix_memalign(out Memory memory, nint alignment, nint size);
}
