// Native code may hold 64 live delegates of one type. This limit is kiln's own; the 65th throws.
// levels: 0
using System;
using System.Runtime.InteropServices;

var held = new Step[65];
for (int i = 0; i < held.Length; i++)
{
    int amount = i;
    held[i] = number => number + amount;
}
int total = 0;
for (int i = 0; i < 64; i++)
    total = Call(held[i], total);
Console.WriteLine(total);
try { Call(held[64], 0); }
catch (NotSupportedException e) { Console.WriteLine(e.Message); }

// One that has died gives up its place.
held[0] = null;
Console.WriteLine(Call(held[64], 0));
GC.KeepAlive(held);

[System.Runtime.CompilerServices.MethodImpl(System.Runtime.CompilerServices.MethodImplOptions.NoInlining)]
static unsafe int Call(Step step, int number) =>
    ((delegate* unmanaged<int, int>)Marshal.GetFunctionPointerForDelegate(step))(number);

delegate int Step(int number);
