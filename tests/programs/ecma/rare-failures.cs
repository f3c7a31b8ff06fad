// What .NET throws for arrays that are too long, inline arrays that are compared, and a `new T()` that cannot be.
using System;
using System.Runtime.CompilerServices;

Show(() => new int[Hide(1L << 32)]);
Show(() => new byte[Hide(int.MaxValue)]);
Show(() => new int[Hide(0), int.MaxValue]);
Show(() => new int[Hide(100000), 100000, 0]);
Show(() => new int[Hide(0), 100000, 100000].Length);
Show(() => new Three().Equals(new Three()));
Show(() => ((object)new Three()).GetHashCode());
Show(() => new Three());
Show(() => Activator.CreateInstance<Hidden>());
Show(() => Activator.CreateInstance<Demanding>());
Show(() => Activator.CreateInstance<Abstract>());
Show(() => Activator.CreateInstance<IDisposable>());
Show(() => Activator.CreateInstance<string>());
Show(() => Activator.CreateInstance<int[]>());

[MethodImpl(MethodImplOptions.NoInlining)]
static T Hide<T>(T value) => value;

static void Show(Func<object> action)
{
    try { Console.WriteLine(action()); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
}

[InlineArray(3)] struct Three { int element; }
class Hidden { Hidden() { } }
class Demanding { public Demanding(int size) { } }
abstract class Abstract { public Abstract() { } }
