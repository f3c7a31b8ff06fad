// Regex, interpreted and source-generated, over a web server's log.
using System.Text;
using System.Text.RegularExpressions;

var random = new Random(7);
string[] verbs = ["GET", "POST", "PUT"], folders = ["api/users", "static/img", "shop/cart", "docs"];
var builder = new StringBuilder();
for (int i = 0; i < 10_000; i++)
{
    builder.Append($"10.{random.Next(256)}.{random.Next(256)}.{random.Next(256)} user{random.Next(999)}@mail{i % 7}.example ");
    builder.Append($"\"{verbs[random.Next(3)]} /{folders[random.Next(4)]}/{random.Next(9999)}\" {200 + 100 * random.Next(4)} {random.Next(50_000)}\n");
}
string log = builder.ToString();

var request = new Regex("""^(?<host>[\d.]+) \S+ "(?<verb>[A-Z]+) (?<path>[^"]*)" (?<status>\d{3}) (?<bytes>\d+)$""", RegexOptions.Multiline);
long sent = 0, addresses = 0, length = 0;
for (int round = 0; round < 25; round++)
{
    foreach (Match match in request.Matches(log))
    {
        if (match.Groups["status"].Value == "200")
            sent += int.Parse(match.Groups["bytes"].ValueSpan);
    }
    addresses += Patterns.Email().Count(log);
    length += Patterns.Identifier().Replace(log, "/$1/:id").Length;
}
Console.WriteLine($"{sent} {addresses} {length}");

static partial class Patterns
{
    [GeneratedRegex(@"[\w.+-]+@[\w-]+\.[a-z]{2,}")]
    public static partial Regex Email();

    [GeneratedRegex(@"/(users|cart)/\d+", RegexOptions.IgnoreCase)]
    public static partial Regex Identifier();
}
