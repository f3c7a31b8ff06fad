// A spreadsheet: formulas are parsed to records, and an edit recalculates what depends on it.
var sheet = new Sheet();
const int Rows = 400;
for (int row = 1; row <= Rows; row++)
{
    sheet.Set($"A{row}", $"{row * 7 % 23}.5");
    sheet.Set($"B{row}", $"=A{row} * 1.07 + {(row > 1 ? $"B{row - 1} / 2" : "0")}");
    sheet.Set($"C{row}", $"=MAX(A{row}:B{row}) - SUM(A{Math.Max(1, row - 9)}:A{row}) / 10");
    sheet.Set($"D{row}", $"=(C{row} + B{row}) * (C{row} - A{row})");
}
sheet.Set("E1", $"=SUM(D1:D{Rows})");

double total = 0;
for (int edit = 0; edit < 6000; edit++)
{
    sheet.Set($"A{edit * 37 % Rows + 1}", $"{edit % 91}");
    total += sheet[Address.Parse("E1")];
}
Console.WriteLine($"{total:F2} after {sheet.Evaluations} evaluations");

readonly record struct Address(int Column, int Row)
{
    public static Address Parse(ReadOnlySpan<char> text) => new(text[0] - 'A', int.Parse(text[1..]));
}

abstract record Formula;
record Number(double Value) : Formula;
record Reference(Address Cell) : Formula;
record Operation(char Operator, Formula Left, Formula Right) : Formula;
record Function(string Name, Address From, Address To) : Formula
{
    public IEnumerable<Address> Cells =>
        from column in Enumerable.Range(From.Column, To.Column - From.Column + 1)
        from row in Enumerable.Range(From.Row, To.Row - From.Row + 1)
        select new Address(column, row);
}

class Parser(string text)
{
    int position;

    public Formula Sum()
    {
        Formula left = Product();
        while (Peek() is '+' or '-')
            left = new Operation(text[position++], left, Product());
        return left;
    }

    Formula Product()
    {
        Formula left = Atom();
        while (Peek() is '*' or '/')
            left = new Operation(text[position++], left, Atom());
        return left;
    }

    Formula Atom()
    {
        if (Accept('('))
        {
            Formula inner = Sum();
            Accept(')');
            return inner;
        }
        string word = Word();
        if (char.IsDigit(word[0]))
            return new Number(double.Parse(word));
        if (!Accept('('))
            return new Reference(Address.Parse(word));
        Address from = Address.Parse(Word());
        Accept(':');
        var function = new Function(word, from, Address.Parse(Word()));
        Accept(')');
        return function;
    }

    string Word()
    {
        int start = position;
        while (position < text.Length && (char.IsLetterOrDigit(text[position]) || text[position] == '.'))
            position++;
        return text[start..position];
    }

    bool Accept(char wanted)
    {
        bool found = Peek() == wanted;
        position += found ? 1 : 0;
        return found;
    }

    char Peek()
    {
        while (position < text.Length && text[position] == ' ')
            position++;
        return position < text.Length ? text[position] : '\0';
    }
}

class Sheet
{
    readonly Dictionary<Address, Formula> formulas = [];
    readonly Dictionary<Address, double> values = [];
    readonly Dictionary<Address, HashSet<Address>> dependents = [];

    public long Evaluations { get; private set; }

    public double this[Address cell]
    {
        get
        {
            if (!values.TryGetValue(cell, out double value))
            {
                Evaluations++;
                values[cell] = value = Evaluate(formulas[cell]);
            }
            return value;
        }
    }

    public void Set(string name, string content)
    {
        Address cell = Address.Parse(name);
        formulas[cell] = new Parser(content.TrimStart('=')).Sum();
        foreach (Address input in Inputs(formulas[cell]))
        {
            if (!dependents.TryGetValue(input, out var set))
                dependents.Add(input, set = []);
            set.Add(cell);
        }
        var stale = new Stack<Address>([cell]);
        while (stale.TryPop(out cell))
        {
            if (values.Remove(cell) && dependents.TryGetValue(cell, out var users))
            {
                foreach (Address user in users)
                    stale.Push(user);
            }
        }
    }

    static IEnumerable<Address> Inputs(Formula formula) => formula switch
    {
        Reference(var cell) => [cell],
        Operation(_, var left, var right) => Inputs(left).Concat(Inputs(right)),
        Function function => function.Cells,
        _ => [],
    };

    double Evaluate(Formula formula) => formula switch
    {
        Number(var value) => value,
        Reference(var cell) => this[cell],
        Operation('+', var left, var right) => Evaluate(left) + Evaluate(right),
        Operation('-', var left, var right) => Evaluate(left) - Evaluate(right),
        Operation('*', var left, var right) => Evaluate(left) * Evaluate(right),
        Operation(_, var left, var right) => Evaluate(left) / Evaluate(right),
        Function { Name: "SUM" } function => function.Cells.Sum(cell => this[cell]),
        Function function => function.Cells.Max(cell => this[cell]),
        _ => throw new NotSupportedException(),
    };
}
