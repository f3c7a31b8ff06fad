// Virtual dispatch: a tree-walking interpreter that adds up the lengths of Collatz sequences.
Variable start = new(0), n = new(1), steps = new(2);
Statement program = new Block(
    new Assign(start, new Constant(1)),
    new While(new Less(start, new Constant(320_000)), new Block(
        new Assign(n, start),
        new While(new Less(new Constant(1), n), new Block(
            new If(new And(n, new Constant(1)),
                new Assign(n, new Add(new Multiply(n, new Constant(3)), new Constant(1))),
                new Assign(n, new ShiftRight(n, new Constant(1)))),
            new Assign(steps, new Add(steps, new Constant(1))))),
        new Assign(start, new Add(start, new Constant(1))))));

var scope = new long[3];
program.Execute(scope);
Console.WriteLine(steps.Evaluate(scope));

abstract class Expression
{
    public abstract long Evaluate(long[] scope);
}

class Constant(long value) : Expression
{
    public override long Evaluate(long[] scope) => value;
}

class Variable(int slot) : Expression
{
    public int Slot => slot;
    public override long Evaluate(long[] scope) => scope[slot];
}

class Add(Expression left, Expression right) : Expression
{
    public override long Evaluate(long[] scope) => left.Evaluate(scope) + right.Evaluate(scope);
}

class Multiply(Expression left, Expression right) : Expression
{
    public override long Evaluate(long[] scope) => left.Evaluate(scope) * right.Evaluate(scope);
}

class And(Expression left, Expression right) : Expression
{
    public override long Evaluate(long[] scope) => left.Evaluate(scope) & right.Evaluate(scope);
}

class ShiftRight(Expression left, Expression right) : Expression
{
    public override long Evaluate(long[] scope) => left.Evaluate(scope) >> (int)right.Evaluate(scope);
}

class Less(Expression left, Expression right) : Expression
{
    public override long Evaluate(long[] scope) => left.Evaluate(scope) < right.Evaluate(scope) ? 1 : 0;
}

abstract class Statement
{
    public abstract void Execute(long[] scope);
}

class Assign(Variable target, Expression value) : Statement
{
    public override void Execute(long[] scope) => scope[target.Slot] = value.Evaluate(scope);
}

class If(Expression condition, Statement then, Statement otherwise) : Statement
{
    public override void Execute(long[] scope) =>
        (condition.Evaluate(scope) != 0 ? then : otherwise).Execute(scope);
}

class While(Expression condition, Statement body) : Statement
{
    public override void Execute(long[] scope)
    {
        while (condition.Evaluate(scope) != 0)
            body.Execute(scope);
    }
}

class Block(params Statement[] statements) : Statement
{
    public override void Execute(long[] scope)
    {
        foreach (Statement statement in statements)
            statement.Execute(scope);
    }
}
