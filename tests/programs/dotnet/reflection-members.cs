// Finding and using members: inheritance, binding flags, generics, delegates, and each kind of error.
// levels: 0
using System.Reflection;

const BindingFlags All = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;
Type dog = typeof(Dog);
List(dog.GetMethods());
List(dog.GetMethods(All | BindingFlags.DeclaredOnly));
List(dog.GetFields(All | BindingFlags.FlattenHierarchy));
List(dog.GetProperties(All));
List(dog.GetConstructors(All));
List(dog.GetEvents());
List(dog.GetMember("Sp*"));
List(typeof(Animal).GetNestedTypes(All));
List(typeof(Box<>).GetMembers(All | BindingFlags.DeclaredOnly).Where(member => member.Name is "Item" or "Map"));
List(dog.GetDefaultMembers());
List(typeof(Shelf<,>).GetMembers(All | BindingFlags.DeclaredOnly));
List(typeof(Shelf<,>).GetInterfaces());
Show(() => typeof(Shelf<,>).BaseType + " " + typeof(Shelf<,>).BaseType.GetField("Item") + " " + typeof(Shelf<,>).IsSubclassOf(typeof(Shelf<,>).BaseType));
Show(() => typeof(Shelf<,>).GetGenericArguments()[0].GetGenericParameterConstraints()[0] + " " + typeof(Shelf<,>).GetInterfaces()[0].IsAssignableFrom(typeof(Shelf<,>)));
Show(() => SourceOf(() => Convert.FromBase64String("?")) + " " + SourceOf(() => Enumerable.Range(0, -1)) + " " + SourceOf(() => new Stack<int>().Pop()));
Show(() => dog.GetMethod("Speak").GetBaseDefinition().DeclaringType + " " + dog.GetMethod("legs", All | BindingFlags.IgnoreCase).ReflectedType);
Show(() => dog.GetMethod("Feed"));
Show(() => dog.GetMethod("Feed", [typeof(short)]) + " " + (dog.GetProperty("Name").GetMethod == dog.GetMethod("get_Name")));
Show(() => dog.GetProperty("Age").CanWrite + " " + typeof(Animal).GetProperty("Age").CanWrite);

var rex = (Dog)Activator.CreateInstance(dog, nonPublic: true);
Show(() => typeof(Animal).GetMethod("Speak").Invoke(rex, null));
Show(() => dog.GetMethod("Feed", [typeof(int)]).Invoke(rex, [(byte)3]));
object[] omitted = [Type.Missing, null, Type.Missing];
Show(() => dog.GetMethod("Run").Invoke(rex, omitted) + " " + string.Join("|", omitted));
Show(() => string.Join(",", dog.GetMethod("Run").GetParameters().Select(p => $"{p.Position}:{p.HasDefaultValue}:{p.DefaultValue}")));
Show(() => dog.GetProperty("Item").GetValue(rex, [2]) + " " + dog.InvokeMember("Feed", BindingFlags.InvokeMethod, null, rex, ["bone"]));
Show(() => dog.GetMethod("Speak").Invoke(null, null));
Show(() => dog.GetMethod("Speak").Invoke("cat", null));
Show(() => dog.GetMethod("Feed", [typeof(int)]).Invoke(rex, [1L]));
Show(() => dog.GetField("Kingdom", All | BindingFlags.FlattenHierarchy).GetValue(null) + " " + typeof(Pace).GetField("Fast").GetRawConstantValue());
Show(() => { typeof(Animal).GetField("Count").SetValue(null, 41); return ++Animal.Count; });
Show(() => { dog.GetField("collar", All).SetValue(rex, Pace.Fast); return rex.Collar; });
Show(() => { dog.GetField("Breeds").SetValue(null, 1); return 0; });
Show(() => { dog.GetProperty("Name").SetValue(rex, "x"); return 0; });
Show(() => Activator.CreateInstance(dog));
Show(() => Activator.CreateInstance(typeof(Animal)));
Show(() => Activator.CreateInstance(dog, "a", 1, 2, 3) + " " + Activator.CreateInstance(typeof(int?)) + Activator.CreateInstance(typeof(DateTime)).GetType());
Show(() => ((Dog)System.Runtime.CompilerServices.RuntimeHelpers.GetUninitializedObject(dog)).Collar);
Show(() => System.Runtime.CompilerServices.RuntimeHelpers.GetUninitializedObject(typeof(Sprout)));

Action<string> listener = Console.WriteLine;
dog.GetEvent("Barked").AddEventHandler(rex, listener);
rex.Bark();
Func<string> speak = rex.Speak;
Show(() => speak.Method + " " + speak.Method.DeclaringType + " " + listener.Method.Name + " " + speak.DynamicInvoke());
Show(() => typeof(Animal).GetMethod("Speak").CreateDelegate<Func<object>>(rex)() + " " + Delegate.CreateDelegate(typeof(Func<int, string>), rex, "Feed").DynamicInvoke(4));
Show(() => typeof(int).GetMethod("Parse", [typeof(string)]).CreateDelegate<Func<string, int>>()("12"));
Show(() => dog.GetMethod("Speak").CreateDelegate<Func<int>>(rex));

Type box = typeof(Box<>).MakeGenericType(typeof(long));
object made = Activator.CreateInstance(box);
box.GetField("Item").SetValue(made, 5);
MethodInfo map = box.GetMethod("Map");
Show(() => map.MakeGenericMethod(typeof(Pace)).Invoke(made, [Pace.Fast]) + " " + map.MakeGenericMethod(dog) + " " + map.GetGenericArguments()[0].IsGenericMethodParameter);
Show(() => map.Invoke(made, [1]));
Show(() => box.FullName + " " + typeof(Box<>).GetGenericArguments()[0] + " " + box.MakeArrayType().GetElementType().GenericTypeArguments[0]);
Show(() => Type.GetType(box.AssemblyQualifiedName) == box && Type.GetType("System.Version") != null && Type.GetType("animal+tag", false, true).IsNestedFamily);
Show(() => string.Join(",", new { Id = 1, Pair = new KeyValuePair<string, int>("k", 2) }.GetType().GetProperties().Select(p => p.PropertyType.GetProperty("Key")?.Name)));
Show(() => MethodBase.GetCurrentMethod().DeclaringType.Assembly == Assembly.GetExecutingAssembly() && Assembly.GetEntryAssembly() == dog.Assembly);
Show(() => typeof(int).Assembly.GetName().Name + " " + string.Join(",", dog.Assembly.GetTypes().Where(type => type.IsSubclassOf(typeof(Animal)))));

Show(() => string.Join(";", dog.GetMethod("Speak").GetCustomAttributes(true)) + "|" + dog.GetProperty("Name").GetCustomAttribute<TagAttribute>() + "|" + dog.IsDefined(typeof(TagAttribute), false));
Show(() => string.Join(";", typeof(Animal).GetCustomAttributesData()) + " " + new TagAttribute(1).Equals(new TagAttribute(1)));
Show(() => typeof(Pace).IsDefined(typeof(FlagsAttribute)) + " " + dog.GetConstructors()[0].GetParameters()[1].IsDefined(typeof(ParamArrayAttribute)));

static string SourceOf(Action action)
{
    try { action(); }
    catch (Exception e) { return e.Source; }
    return "nothing thrown";
}

static void List(IEnumerable<MemberInfo> members) =>
    Console.WriteLine(string.Join("; ", members.Select(member => member.ToString()).Order(StringComparer.Ordinal)));

static void Show(Func<object> action)
{
    try { Console.WriteLine(action()); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
}

[Flags]
enum Pace : byte { Slow, Fast }

class TagAttribute(object label) : Attribute
{
    public Pace[] Paces { get; set; }

    public override string ToString() => $"tag {label} {Paces?.Length}";
}

[Tag(typeof(int), Paces = [Pace.Fast])]
abstract class Animal
{
    public const string Kingdom = "animals";
    public static int Count;
    protected int weight = 1;
    int secret = 2;

    [Tag("inherited")] public virtual string Name => "animal";
    public int Age { get; private set; }

    [Tag('c')] public virtual string Speak() => "..." + secret + weight;
    public int Legs() => 4;
    public static void Spawn() { }

    protected class Tag;
}

class Dog : Animal
{
    public static readonly int Breeds = 340;
    readonly Pace? collar = Pace.Slow;

    Dog() { }
    public Dog(string name, params int[] tricks) => weight = tricks.Length;

    public event Action<string> Barked;

    public override string Name => "dog";
    public Pace? Collar => collar;
    public string this[int index] => "trick " + index;

    public override string Speak() => "woof";
    public override string ToString() => "a dog of " + weight;
    public string Feed(int grams) => grams + " g";
    public string Feed(string food) => food;
    public string Run(Pace pace = Pace.Fast, double miles = 2.5, string where = "home") => $"{pace} {miles} {where}";
    public void Bark() => Barked("bark");
}

class Box<T>
{
    public T Item = default;

    public string Map<TOther>(TOther other) => Item + " to " + other;
}

class Shelf<TKey, TItem> : Box<TItem[]>, IEquatable<TKey> where TKey : IComparable<TKey>
{
    public Dictionary<TKey, List<TItem>> Rows => null;

    public bool Equals(TKey key) => false;
    public IEnumerable<TResult> Take<TResult>(ref TKey key, Func<TItem, TResult> map) => null;
}

class Seed { static Seed() => Console.WriteLine("Seed's static constructor"); }
class Sprout : Seed { static Sprout() => Console.WriteLine("Sprout's static constructor"); }
