// A call reaches the right method by whatever way its receiver or delegate came.
// stdlib: core dotnet
using System;
using System.Runtime.CompilerServices;
using System.Threading;

var holder = new Holder { ByReference = new A(), Swapped = new A(), Plain = new A() };
Replace(ref holder.ByReference, new B());
Interlocked.Exchange(ref holder.Swapped, new C());
Console.WriteLine(holder.ByReference.Name() + holder.Swapped.Name() + holder.Plain.Name());

Holder copy = holder.Copy();
holder.Plain = new D();
Console.WriteLine(copy.Plain.Name() + holder.Plain.Name());

// The same field of a subclass, set through a reference of unknown class.
var special = new SpecialHolder { Plain = new A() };
Holder unknown = special;
SetThrough(ref unknown, new E());
Console.WriteLine(special.Plain.Name());

Base[] source = { new F(), new G() };
Base[] target = new Base[2];
Array.Copy(source, target, 2);
Base[] covariant = new B[] { new B(), new H() };
Console.WriteLine(target[0].Name() + target[1].Name() + covariant[1].Name());

var pair = new Pair { First = new C() };
Holder.Shared = Identity(pair).First;
Console.WriteLine(Holder.Shared.Name() + new Box<Base>(new D()).Item.Name() + new Box<B>(new H()).Item.Name());

try { throw new Carrier { Load = new G() }; }
catch (Carrier carrier) { Console.WriteLine(carrier.Load.Name()); }

Func<string> first = new A().Name, second = () => "lambda", third = Holder.Describe;
Func<string> all = first + second + third;
Console.WriteLine(Call(first) + Call(second) + Call(third) + Call(all) + Call((all - third)!));
Func<object> variant = second;
Console.WriteLine(variant());

[MethodImpl(MethodImplOptions.NoInlining)] static void Replace(ref Base place, Base value) => place = value;
[MethodImpl(MethodImplOptions.NoInlining)] static void SetThrough(ref Holder holder, Base value) => holder.Plain = value;
[MethodImpl(MethodImplOptions.NoInlining)] static Pair Identity(Pair pair) => pair;
[MethodImpl(MethodImplOptions.NoInlining)] static string Call(Func<string> func) => func() + " ";

class Holder
{
    public static Base Shared = new A();
    public Base ByReference = null!, Swapped = null!, Plain = null!;
    public Holder Copy() => (Holder)MemberwiseClone();
    public static string Describe() => "static";
}

class SpecialHolder : Holder { }
class Box<T>(T item) { public T Item = item; }
class Carrier : Exception { public Base Load = null!; }
struct Pair { public Base First; public long Padding1, Padding2, Padding3; }
abstract class Base { public abstract string Name(); }
class A : Base { public override string Name() => "A"; }
class B : Base { public override string Name() => "B"; }
class C : Base { public override string Name() => "C"; }
class D : Base { public override string Name() => "D"; }
class E : Base { public override string Name() => "E"; }
class F : Base { public override string Name() => "F"; }
class G : Base { public override string Name() => "G"; }
class H : B { public override string Name() => "H"; }
