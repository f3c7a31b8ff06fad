// Plugs for static, instance, virtual and generic methods and for constructors.
// stdlib: core dotnet
// targets: all
using Kiln;

Shape shape = new Circle(2);
Func<string> bound = shape.Name;
Console.WriteLine(shape.Name() + " " + bound() + " " + ((Circle)shape).Radius + " " + new Shape().Name());
Console.WriteLine(Circle.Area(1) + " " + Circle.Area(1.0) + " " + new Box<long>().Describe(3) + " " + Circle.Twice("x"));
Console.WriteLine(Environment.ProcessorCount);

class Shape
{
    public virtual string Name() => "shape";
}

class Circle : Shape
{
    public int Radius;

    public Circle(int radius) => Radius = radius;

    public override string Name() => "circle";
    public static int Area(int radius) => 3 * radius * radius;
    public static double Area(double radius) => 3.14 * radius * radius;
    public static string Twice<T>(T item) => "original";
}

class Box<T>
{
    public string Describe(T item) => "original";
}

[Plug(typeof(Circle))]
static class CirclePlug
{
    public static void Ctor(Circle self, int radius) => self.Radius = Scale(radius);
    public static string Name(Circle self) => "plugged";
    public static int Area(int radius) => -1;
    public static string Twice<T>(T item) => $"{item}{item}";

    static int Scale(int radius) => 10 * radius;
}

[Plug(typeof(Box<>))]
static class BoxPlug<T>
{
    public static string Describe(Box<T> self, T item) => typeof(T).Name + item;
}

[Plug(typeof(Environment))]
static class EnvironmentPlug
{
    public static int get_ProcessorCount() => 1234;
}
