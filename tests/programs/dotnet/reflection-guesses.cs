// What reflection needs and the code does not name: generic instances, the library's private members,
// and types by their names.
// levels: 0
using System.Reflection;

const BindingFlags Hidden = BindingFlags.NonPublic | BindingFlags.Instance;

foreach (PropertyInfo property in typeof(Person).GetProperties())
{
    Console.WriteLine(Activator.CreateInstance(typeof(Column<,>).MakeGenericType(property.DeclaringType, property.PropertyType)));
    Console.WriteLine(typeof(Person).GetMethod("Default").MakeGenericMethod(property.PropertyType).Invoke(null, null));
    Console.WriteLine(Array.CreateInstance(property.PropertyType, 1));
    Console.WriteLine(property.SetMethod.ReturnParameter.GetRequiredCustomModifiers().Length);
}
Type service = typeof(Desk).GetConstructors()[0].GetParameters()[0].ParameterType;
Console.WriteLine(Activator.CreateInstance(typeof(Store<>).MakeGenericType(service.GetGenericArguments())));
Type parameter = typeof(Store<>).GetGenericArguments()[0];
Console.WriteLine($"{parameter.GenericParameterAttributes} {parameter.GetGenericParameterConstraints()[0]}");

Console.WriteLine(((int[])typeof(List<int>).GetField("_items", Hidden).GetValue(new List<int> { 5 })).Length);
object version = new Version(1, 2);
foreach (FieldInfo field in version.GetType().GetFields(Hidden)) Console.WriteLine($"{field.Name} {field.GetValue(version)}");
Console.WriteLine(Activator.CreateInstance(typeof(string[]), 2));
Assembly own = typeof(Person).Assembly;
try { throw new InvalidOperationException(own.EntryPoint.Name); }
catch (Exception e) { Console.WriteLine($"{e.Message} {e.Source == own.GetName().Name}"); }

Console.WriteLine(Type.GetType("System.Collections.Generic.List`1[[System.Int32, System.Runtime]], System.Collections"));
foreach (string name in new[] { "Progress`1", "Uri", "Absent", "Xml.XmlText, System.Xml", "Absent, System.Xml" })
    Console.WriteLine($"{name} exists: {Exists("System." + name)}");

// A type that was not compiled is never taken for one that does not exist.
static bool Exists(string name)
{
    try { return Type.GetType(name) != null; }
    catch (NotSupportedException) { return true; }
}

class Person
{
    public short Age { get; init; }
    public DateOnly? Born { get; set; }
    public static string Default<T>() => $"[{default(T)}]";
}

class Column<TOwner, TValue>;
interface IStore<T>;
class Store<T> : IStore<T> where T : class, IDisposable;
class Desk(IStore<StringReader> store) { public object Store => store; }
