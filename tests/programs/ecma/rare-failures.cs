// What .NET throws for arrays that are too long or of another class, inline arrays that are compared, and a `new T()` that cannot be.
using System;
using System.Runtime.CompilerServices;

Show(() => new int[Hide(1L << 32)]);
Show(() => new byte[Hide(int.MaxValue)]);
Show(() => new int[Hide(0), int.MaxValue]);
Show(() => new int[Hide(100000), 100000, 0]);
Show(() => new int[Hide(0), 100000, 100000].Length);
Show(() => StoreInNew<string>(Hide(new object())));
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

static object[] StoreInNew<T>(object value)
{
    var array = (object[])(object)new T[1];
    array[0] = value;
    return array;
}

static void Show(Func<object> action)
{
    try { Console.WriteLine(action()); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
}

[InlineArray(3)] struct Three { int element; }
class Hidden { Hidden() { } }
class Demanding { public Demanding(int size) { } }
abstract class Abstract { public Abstract() { } }
