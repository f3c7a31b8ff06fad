// Constant patterns are compiled ahead of time, and much-used ones get a DFA that skips text. Both
// must leave the results as they are on .NET. The argument is how many random patterns to try.
// stress: 20000
using System.Text.RegularExpressions;

const string Text = "Ann 12-7 <b>\"x\"</b>\n*/ bob \u2028 ÉÈ 2024-05-06 aa AA (a(b)c) \0\ud800";

Show(new Regex(@"(?<year>\d{4})-(?<month>\d\d)-(\d\d)"));
Show(new Regex(@"(?<7>[a-z])(?<3>[a-z])+", RegexOptions.Compiled));
Show(new Regex("ann|BOB|é", RegexOptions.IgnoreCase | RegexOptions.CultureInvariant));
Show(new Regex(@"\d+", RegexOptions.RightToLeft));
Show(new Regex(@"\((?>[^()]+|(?<open>\()|(?<-open>\)))*(?(open)(?!))\)", RegexOptions.Compiled));
Show(new Regex("^ \\*/ # a comment\r\n \\s (\\w+)", RegexOptions.Multiline | RegexOptions.IgnorePatternWhitespace));
Show(new Regex("<b>\"x\"</b>\n\\*/|\u2028|\u2029 }} class Injected {|\u0085|\0\ud800|]]>|&"));
foreach (var (pattern, _) in new List<(string, int)> { (@"\b[A-Z]{2}\b", 1), (@"\d-\d\b", 2) })
    Show(new Regex(pattern));

// These are interpreted: the generator cannot compile the first, and the second is not constant.
Show(new Regex(@"\b(a)\1", RegexOptions.IgnoreCase));
Show(new Regex(string.Concat(@"\d", "{4}".AsSpan())));

// .NET's two engines disagree on this one.
Try(() => Regex.Match("a cbaab", @"a(.*?)*?\1").Index + " " + Regex.Match("a cbaab", @"a(.*?)*?\1", RegexOptions.Compiled).Index);

Try(() => new Regex("(unclosed"));
Try(() => new Regex("a", RegexOptions.ECMAScript | RegexOptions.RightToLeft));
Try(() => new Regex("a+", RegexOptions.None, TimeSpan.Zero));
Try(() => new Regex(null, RegexOptions.None));
Try(() => Regex.IsMatch(new string('a', 50) + "!", "^(a+a+)+$", RegexOptions.None, TimeSpan.FromMilliseconds(5)));
Try(() => new Regex("a+", RegexOptions.Compiled, TimeSpan.FromSeconds(9)).MatchTimeout);

Try(() => Regex.Replace(Text[..9], @"(\d+)-(\d)", "$2/$1 [$`]", RegexOptions.Compiled));
Try(() => Regex.Replace(Text[..9], "n", match => $"{match.Index}", RegexOptions.IgnoreCase));
Try(() => Regex.Replace("a  b\tc ", @"\s+", "_"));
Try(() => string.Join('|', Regex.Split("a1b22c", @"(\d)+", RegexOptions.None)));
Try(() => Regex.Count(Text.AsSpan(), "A", RegexOptions.IgnoreCase, Regex.InfiniteMatchTimeout));
Try(() => Regex.Match(null, "a", RegexOptions.None));
Try(() => Regex.Match("ab", "(?<n>a)(b)").Groups is var groups
    ? $"{groups["n"]} {groups["1"]} {groups["m"].Success} {groups[2] == groups["n"]} {groups[3].Name}" : "");

var random = new Random(1);
ulong hash = 0;
Search(Generated.Address());
Search(Generated.IgnoringCase());
Search(new Regex(@"\Gb|ab1"));
Search(new Regex(@"[ab]\d[^a]|cc", RegexOptions.IgnoreCase));
Console.WriteLine(hash);
for (int i = args.Length > 0 ? int.Parse(args[0]) : 200; i > 0; i--)
{
    string pattern = $"{Pick("", "(?m)", "(?i)")}({Pattern(1)}){Pattern(2)}";
    Search(i % 8 == 0 ? new Regex(pattern, RegexOptions.RightToLeft) : new Regex(pattern));
}
Console.WriteLine(hash);

// Lines are short, and no loop leaves its line, so that backtracking ends soon.
void Search(Regex regex)
{
    for (int i = 0; i < 4200; i++)
        regex.IsMatch("#");
    for (int round = 0; round < 4; round++)
    {
        string text = string.Concat(Enumerable.Range(0, 600).Select(at => at % 9 == 8 ? '\n' : random.Next(200) == 0 ? Pick('é', 'ı') : "aaabbcAI1 ."[random.Next(11)]));
        foreach (Match match in regex.Matches(text, regex.RightToLeft ? 590 : round))
            Mix($"{match.Index} {match.Length} {match.Groups[1].Index} {match.Groups[1].Captures.Count}");
        foreach (ValueMatch match in regex.EnumerateMatches(text))
            Mix($"{match.Index} {match.Length}");
        Mix(regex.Replace(text, Pick("-", "<$1>")) + string.Join('|', regex.Split(text)) + regex.Match(text, 7, 40).Index);
    }
}

void Mix(string text)
{
    foreach (char unit in text)
        hash = (hash + unit) * 0x100000001B3;
}

T Pick<T>(params T[] choices) => choices[random.Next(choices.Length)];

string Pattern(int depth) => string.Concat(Enumerable.Range(0, random.Next(1, 4)).Select(_ => random.Next(depth > 0 ? 9 : 6) switch
{
    0 => Pick(@"\b", "$", "^", "(?=a)", "(?<!b)", "ab", "é", "bc", "a1"),
    < 6 => Pick("a", "b", "c", "[ab]", @"\d", @"\w", ".", @"[^a\n]") + Pick("", "", "", "+", "*", "?", "+?", "{2}", "{1,6}"),
    6 => $"(?:{Pattern(depth - 1)}|{Pattern(depth - 1)})" + Pick("", "", "?", "+"),
    7 => $"({Pick("?:", "?>")}{Pattern(depth - 1)}[bc])" + Pick("+", "*", "{2}", "{2,}", "{0,2}", "*?"),
    _ => Pick(@"\1", "(?(1)a|b)", "c"),
}));

static void Show(Regex regex)
{
    Console.WriteLine($"{regex.GetType().Name}, {regex.Options}: {string.Join(' ', regex.GetGroupNames())}; {string.Join(' ', regex.GetGroupNumbers())}");
    foreach (Match match in regex.Matches(Text))
    {
        foreach (Group group in match.Groups)
            Console.Write($" {group.Name}={group.Index}+{group.Length}x{group.Captures.Count}/{match.Groups[group.Name].Index}");
    }
    Console.WriteLine();
}

static void Try(Func<object> action)
{
    try
    {
        Console.WriteLine(action());
    }
    catch (Exception exception)
    {
        Console.WriteLine($"{exception.GetType().Name}: {exception.Message}");
    }
}

static partial class Generated
{
    [GeneratedRegex(@"(\w+)\.[bc]\d")]
    public static partial Regex Address();

    [GeneratedRegex("(?i)[ab]i[^i]")]
    public static partial Regex IgnoringCase();
}
