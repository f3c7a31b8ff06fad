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

RuntimeHelpers.RunClassConstructor(typeof(Idle).TypeHandle);

struct Pair { public byte Narrow; public long Wide; }
delegate double Function(double x);
static class Idle { static Idle() => Console.WriteLine("constructed"); }
