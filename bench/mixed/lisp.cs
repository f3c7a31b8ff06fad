// A dynamically typed interpreter: boxed values, cons cells, and environments that are dictionaries.
const string Source = """
    (define fib (lambda (n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2))))))
    (define range (lambda (a b) (if (< a b) (cons a (range (+ a 1) b)) nil)))
    (define map (lambda (f xs) (if (null? xs) nil (cons (f (car xs)) (map f (cdr xs))))))
    (define fold (lambda (f z xs) (if (null? xs) z (fold f (f z (car xs)) (cdr xs)))))
    (define squares (lambda (n) (fold + 0 (map (lambda (x) (* x x)) (range 0 n)))))
    (fib 27)
    (fold + 0 (map squares (range 0 650)))
    """;

var globals = new Scope(null)
{
    ["nil"] = null,
    ["+"] = (Builtin)(values => (long)values[0]! + (long)values[1]!),
    ["-"] = (Builtin)(values => (long)values[0]! - (long)values[1]!),
    ["*"] = (Builtin)(values => (long)values[0]! * (long)values[1]!),
    ["<"] = (Builtin)(values => (long)values[0]! < (long)values[1]!),
    ["cons"] = (Builtin)(values => new Pair(values[0], (Pair?)values[1])),
    ["car"] = (Builtin)(values => ((Pair)values[0]!).Head),
    ["cdr"] = (Builtin)(values => ((Pair)values[0]!).Tail),
    ["null?"] = (Builtin)(values => values[0] is null),
};
var tokens = new Queue<string>(Source.Replace("(", " ( ").Replace(")", " ) ").Split((char[]?)null, StringSplitOptions.RemoveEmptyEntries));
while (tokens.Count > 0)
{
    if (Evaluate(Read(tokens), globals) is long result)
        Console.WriteLine(result);
}

static object Read(Queue<string> tokens)
{
    string token = tokens.Dequeue();
    if (token != "(")
        return long.TryParse(token, out long number) ? number : token;
    var items = new List<object>();
    while (tokens.Peek() != ")")
        items.Add(Read(tokens));
    tokens.Dequeue();
    return items;
}

static object? Evaluate(object form, Scope scope)
{
    switch (form)
    {
        case string name:
            return scope.Find(name);
        case List<object> and ["if", var test, var then, var otherwise]:
            return Evaluate(Evaluate(test, scope) is true ? then : otherwise, scope);
        case List<object> and ["define", string name, var value]:
            scope[name] = Evaluate(value, scope);
            return null;
        case List<object> and ["lambda", List<object> names, var body]:
            return new Closure(names, body, scope);
        case List<object> call:
            object? callee = Evaluate(call[0], scope);
            object?[] values = call.Skip(1).Select(argument => Evaluate(argument, scope)).ToArray();
            if (callee is not Closure closure)
                return ((Builtin)callee!)(values);
            var inner = new Scope(closure.Scope);
            for (int i = 0; i < values.Length; i++)
                inner[(string)closure.Names[i]] = values[i];
            return Evaluate(closure.Body, inner);
        default:
            return form;
    }
}

delegate object? Builtin(object?[] values);
record Pair(object? Head, Pair? Tail);
record Closure(List<object> Names, object Body, Scope Scope);

class Scope(Scope? outer) : Dictionary<string, object?>
{
    public object? Find(string name) =>
        TryGetValue(name, out object? value) ? value : (outer ?? throw new KeyNotFoundException(name)).Find(name);
}
