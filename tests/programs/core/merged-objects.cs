// Objects that stay in their frame though they share a variable with others, as enumerators do.
// targets: x86_64-linux i386-linux
using System;
using System.Runtime.CompilerServices;

static class Program
{
    static readonly Counter Shared = new Up("shared", 100);

    static void Main()
    {
        for (int way = 0; way < 6; way++)
            Console.WriteLine(Walk(way, 3) + " " + Walk(way, 9));
        Console.WriteLine(Shared.Place);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static string Walk(int way, int steps)
    {
        string log = "";
        for (int round = 0; round < 3; round++)
        {
            int choice = (way + round) % 6;
            Counter counter = choice == 0 ? new Up("up" + round, 0) : choice == 1 ? new Down("down" + round, 7) :
                choice == 2 ? new Up("other" + round, 50) : choice == 3 ? null : Shared;
            try
            {
                for (int i = 0; i < steps; i++)
                    log += counter.Step();
                log += counter is Down ? "v" : "^";
            }
            catch (Exception e)
            {
                log += counter == null ? e.GetType().Name : counter.Name + counter.Place;
            }
        }
        return log;
    }
}

abstract class Counter(string name, int place)
{
    public readonly string Name = name;
    public int Place = place;

    public abstract int Step();
}

sealed class Up(string name, int place) : Counter(name, place)
{
    public override int Step() => Place += Name.Length;
}

sealed class Down(string name, int place) : Counter(name, place)
{
    public override int Step() => 100 / --Place;
}
