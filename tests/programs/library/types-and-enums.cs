// Type, Enum, ValueType, Nullable and delegates.
// stress: 20
foreach (Type type in new[] { typeof(int), typeof(string), typeof(int[,]), typeof(Pair[]), typeof(Shop.Box<int>.Lid), typeof(Color), typeof(IDisposable), typeof(int?), typeof(int*) })
    Console.WriteLine($"{type} {type.Name} {type.Namespace} {type.BaseType} {type.IsValueType} {type.IsEnum} {type.IsPrimitive} {type.IsArray} {type.IsClass} {type.GetElementType()}");
Show(() => typeof(object).IsAssignableFrom(typeof(IComparable)) + " " + typeof(Nullable<>).FullName);
Show(() => typeof(object).IsAssignableFrom(typeof(int)) + " " + typeof(IComparable).IsInstanceOfType("") + " " + typeof(Color).IsSubclassOf(typeof(Enum)));
Show(() => (1.GetType() == typeof(int)) + " " + Nullable.GetUnderlyingType(typeof(int?)) + " " + new Shop.Box<string[]>());

Show(() => $"{Color.Green} {(Color)7} {Color.Dark:D} {Color.Dark:X} {Access.Read | Access.Run} {(Access)3} {(Access)9} {(Access)0}");
Show(() => Enum.Parse<Color>("green", true) + " " + Enum.Parse(typeof(Access), "Read, Run") + " " + Enum.Parse<Color>("-1"));
Show(() => Enum.Parse<Color>("Pink"));
Show(() => Enum.Parse<Color>("300"));
Show(() => Enum.TryParse("Red", out Color color) + " " + color + " " + Enum.IsDefined((Color)7) + " " + Enum.GetName(typeof(Color), Color.Red));
Show(() => string.Join(",", Enum.GetNames<Color>()) + " " + string.Join(",", Enum.GetValues<Access>()));
Show(() => Access.Edit.HasFlag(Access.Read) + " " + Math.Sign(Color.Dark.CompareTo(Color.Red)) + " " + Color.Red.Equals(0) + " " + Color.Dark.GetHashCode());

Pair pair = new() { Name = "n" + 1, Weight = 0.0, Count = 2 };
Pair same = new() { Name = "n" + 1, Weight = -0.0, Count = 2 };
Show(() => pair.Equals(same) + " " + (pair.GetHashCode() == same.GetHashCode()) + " " + pair.Equals(same with { Count = null }) + " " + pair);
Show(() => ((int?)null).Value);
Show(() => ((int?)null).ToString() + ((int?)4).GetValueOrDefault(1) + ((int?)4).Equals(4));
Show(() => (string)(object)pair);
Show(() => (long)(object)1);

Action a = () => Console.Write("a"), b = Greet;
Action all = a + b + a + b;
all();
(all - (a + b))();
(all - (b + a))();
Console.WriteLine();
Show(() => all.GetInvocationList().Length + " " + (all - all == null) + " " + (a + b == a + new Action(Greet)) + " " + (a + b == b + a) + " " + b.Target);
Show(() => new Func<string>("text".ToUpper).Target);
Show(() => Delegate.Combine(a, new Func<int>(() => 1)));

Show(() => Enum.IsDefined(typeof(StringComparison), (byte)1));
Show(() => Enum.IsDefined(typeof(StringComparison), StringSplitOptions.None));
Show(() => Enum.IsDefined(typeof(StringComparison), 1.0));

static void Greet() => Console.Write("b");

static void Show(Func<object> action)
{
    try { Console.WriteLine(action() ?? "null"); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
}

enum Color : sbyte { Red, Green, Dark = -1 }

[Flags]
enum Access { Read = 1, Write = 2, Edit = 3, Run = 4 }

struct Pair
{
    public string Name;
    public double Weight;
    public int? Count;
}

namespace Shop
{
    class Box<T>
    {
        public class Lid;
    }
}
