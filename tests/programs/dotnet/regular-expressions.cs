// Constant patterns are compiled ahead of time, and must behave as the interpreted ones do.
// stress: 20000
using System.Text.RegularExpressions;

const string Text = "Ann 12-7 <b>\"x\"</b>\n*/ bob \u2028 ÉÈ 2024-05-06 aa AA (a(b)c) \0\ud800";

Show(new Regex(@"(?<year>\d{4})-(?<month>\d\d)-(\d\d)"));
Show(new Regex(@"(?<7>[a-z])(?<3>[a-z])+", RegexOptions.Compiled));
Show(new Regex("ann|BOB|é", RegexOptions.IgnoreCase | RegexOptions.CultureInvariant));
Show(new Regex(@"\d+", RegexOptions.RightToLeft));
Show(new Regex(@"\((?>[^()]+|(?<open>\()|(?<-open>\)))*(?(open)(?!))\)"));
Show(new Regex("^ \\*/ # a comment\r\n \\s (\\w+)", RegexOptions.Multiline | RegexOptions.IgnorePatternWhitespace));
Show(new Regex("<b>\"x\"</b>\n\\*/|\u2028|\u2029 }} class Injected {|\u0085|\0\ud800|]]>|&"));
foreach (var (pattern, _) in new List<(string, int)> { (@"\b[A-Z]{2}\b", 1), (@"\d-\d\b", 2) })
    Show(new Regex(pattern));

// These are interpreted: the generator cannot compile the first, and the second is not constant.
Show(new Regex(@"\b(a)\1", RegexOptions.IgnoreCase));
Show(new Regex(string.Concat(@"\d", "{4}".AsSpan())));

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
