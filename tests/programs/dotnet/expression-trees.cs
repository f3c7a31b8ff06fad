// Expression trees name their members by ldtoken, and run in the library's interpreter.
// levels: 0
using System.Linq.Expressions;

int offset = 10;
Expression<Func<Point, string>> describe = point => Math.Max(point.X * 2 + offset, point.Y).ToString() + point.Label.ToUpper();
Console.WriteLine(describe.Body.NodeType + " " + describe.Compile()(new Point(3) { Y = 4 }));

Expression<Func<int, Point>> make = x => new Point(x) { Y = x + 1 };
Console.WriteLine(make + " " + make.Compile()(5).Y);

Console.WriteLine(new[] { 1, 2, 3 }.AsQueryable().Count(n => n > 1));

ParameterExpression subject = Expression.Parameter(typeof(Point), "p");
Console.WriteLine(((Func<Point, object>)Expression.Lambda(Expression.Convert(Expression.Property(subject, "X"), typeof(object)), subject).Compile())(new Point(7)));

class Point(int x)
{
    public int Y;

    public int X => x;
    public string Label => "pt";
}
