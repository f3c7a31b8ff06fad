// Boxing and type tests: a stack machine for a dynamically typed language.
Instruction[] program =
[
    new(Op.Push, 0), new(Op.Store, 0), new(Op.Push, 0.0), new(Op.Store, 1),
    // total = total + i * 0.5 + i % 7
    new(Op.Load, 1), new(Op.Load, 0), new(Op.Push, 0.5), new(Op.Multiply), new(Op.Add),
    new(Op.Load, 0), new(Op.Push, 7), new(Op.Remainder), new(Op.Add), new(Op.Store, 1),
    // while (++i < limit)
    new(Op.Load, 0), new(Op.Push, 1), new(Op.Add), new(Op.Store, 0),
    new(Op.Load, 0), new(Op.Push, 4_000_000), new(Op.Less), new(Op.JumpIf, 4),
    new(Op.Load, 1),
];
Console.WriteLine((long)(double)new Machine().Run(program));

enum Op { Push, Load, Store, Add, Multiply, Remainder, Less, JumpIf }

readonly struct Instruction(Op op, object? operand = null)
{
    public Op Op { get; } = op;
    public object Operand { get; } = operand!;
}

class Machine
{
    readonly object[] stack = new object[16], variables = new object[4];
    int depth;

    public object Run(Instruction[] program)
    {
        for (int next = 0; next < program.Length;)
        {
            Instruction instruction = program[next++];
            switch (instruction.Op)
            {
                case Op.Push: Push(instruction.Operand); break;
                case Op.Load: Push(variables[(int)instruction.Operand]); break;
                case Op.Store: variables[(int)instruction.Operand] = Pop(); break;
                case Op.JumpIf: next = (bool)Pop() ? (int)instruction.Operand : next; break;
                default:
                    object right = Pop();
                    Push(Apply(instruction.Op, Pop(), right));
                    break;
            }
        }
        return Pop();
    }

    void Push(object value) => stack[depth++] = value;
    object Pop() => stack[--depth];

    static object Apply(Op op, object left, object right)
    {
        if (left is int a && right is int b)
            return op switch { Op.Add => a + b, Op.Multiply => a * b, Op.Remainder => a % b, _ => (object)(a < b) };
        double x = ToDouble(left), y = ToDouble(right);
        return op switch { Op.Add => x + y, Op.Multiply => x * y, Op.Remainder => x % y, _ => (object)(x < y) };
    }

    static double ToDouble(object value) => value switch
    {
        int number => number,
        double number => number,
        _ => throw new InvalidOperationException("not a number"),
    };
}
