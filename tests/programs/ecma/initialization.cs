// When module and static constructors run, and what a cycle or a failure leaves behind.
// targets: all
using System.Runtime.CompilerServices;

static class Program
{
    static Program() => Console.WriteLine("Program");

    [ModuleInitializer]
    internal static void First() => Console.WriteLine("module");

    static void Main()
    {
        Console.WriteLine("Main");
        Console.WriteLine(Egg.Value + " " + Hen.Value);
        Console.WriteLine("-- a subclass first");
        _ = new Child();
        Console.WriteLine("-- a struct, at its first method");
        Point point = default;
        Console.WriteLine(point.X);
        point.Move();
        Console.WriteLine("-- through a delegate, when it is called");
        Action later = Lazy<int>.Touch;
        Console.WriteLine("made");
        later();
        for (int i = 0; i < 3; i++)
        {
            Console.WriteLine(i);
            if (i == 1)
                Lazy<string>.Touch();
        }
        for (int i = 0; i < 2; i++)
        {
            try { Console.WriteLine(Outer.Value); }
            catch (TypeInitializationException e) { Console.WriteLine(e.TypeName + " < " + e.InnerException.Message + " < " + e.GetBaseException().Message); }
        }
    }
}

static class Egg
{
    public static int Value = 1;

    static Egg() => Value += 10 * Hen.Value;
}

static class Hen
{
    public static int Value = 2;

    static Hen() => Value += Egg.Value;
}

class Parent
{
    static Parent() => Console.WriteLine("Parent");
}

class Child : Parent
{
    static Child() => Console.WriteLine("Child");
}

struct Point
{
    public int X;

    static Point() => Console.WriteLine("Point");

    public void Move() => X++;
}

static class Lazy<T>
{
    static Lazy() => Console.WriteLine(typeof(T));

    public static void Touch() { }
}

static class Outer
{
    public static int Value;

    static Outer() => Value = Inner<int>.Value;

    static class Inner<T>
    {
        public static int Value = 1;

        static Inner()
        {
            Console.WriteLine("once");
            throw new Exception("the cause");
        }
    }
}
