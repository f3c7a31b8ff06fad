// Functional style: symbolic differentiation with records, pattern matching and structural equality.
Expr x = new Var("x");
long size = 0;
string shown = "";
for (int round = 0; round < 120; round++)
{
    Expr f = new Mul(new Pow(new Add(x, new Num(round % 5 + 1)), 3), new Sin(new Mul(x, x)));
    for (int order = 0; order < 8; order++)
    {
        f = Simplify(D(f));
        if (order == 0) shown = Show(f);
    }
    size += Size(f);
}
Console.WriteLine(shown);
Console.WriteLine(size);

static Expr D(Expr e) => e switch
{
    Num => new Num(0),
    Var => new Num(1),
    Add(var a, var b) => new Add(D(a), D(b)),
    Mul(var a, var b) => new Add(new Mul(D(a), b), new Mul(a, D(b))),
    Pow(var a, var n) => new Mul(new Mul(new Num(n), new Pow(a, n - 1)), D(a)),
    Sin(var a) => new Mul(new Cos(a), D(a)),
    Cos(var a) => new Mul(new Mul(new Num(-1), new Sin(a)), D(a)),
    _ => throw new NotSupportedException(),
};
static Expr Simplify(Expr e) => e switch
{
    Add(var a, var b) => (Simplify(a), Simplify(b)) switch
    {
        (Num(0), var r) => r,
        (var l, Num(0)) => l,
        (Num l, Num r) => new Num(l.Value + r.Value),
        var (l, r) when l == r => new Mul(new Num(2), l),
        var (l, r) => new Add(l, r),
    },
    Mul(var a, var b) => (Simplify(a), Simplify(b)) switch
    {
        (Num(0), _) or (_, Num(0)) => new Num(0),
        (Num(1), var r) => r,
        (var l, Num(1)) => l,
        (Num l, Num r) => new Num(l.Value * r.Value),
        var (l, r) => new Mul(l, r),
    },
    Pow(_, 0) => new Num(1),
    Pow p => p with { Base = Simplify(p.Base) },
    _ => e,
};
static int Size(Expr e) => e switch { Add(var a, var b) => 1 + Size(a) + Size(b), Mul(var a, var b) => 1 + Size(a) + Size(b), _ => 1 };
static string Show(Expr e) => e switch
{
    Num n => n.Value.ToString(), Var v => v.Name, Add(var a, var b) => $"({Show(a)} + {Show(b)})", Mul(var a, var b) => $"{Show(a)}*{Show(b)}",
    Pow(var a, var n) => $"{Show(a)}^{n}", Sin(var a) => $"sin({Show(a)})", Cos(var a) => $"cos({Show(a)})", _ => "?",
};
abstract record Expr;
record Num(long Value) : Expr;
record Var(string Name) : Expr;
record Add(Expr Left, Expr Right) : Expr;
record Mul(Expr Left, Expr Right) : Expr;
record Pow(Expr Base, int Exponent) : Expr;
record Sin(Expr Argument) : Expr;
record Cos(Expr Argument) : Expr;
