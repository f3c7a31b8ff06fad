// Strings: splitting, searching, changing case, joining, and UTF-8.
using System.Text;

string[] vocabulary = "the Quick brown fox jumps over a lazy Dog while seven wizards box naïve jackdaws".Split(' ');
var random = new Random(2);
long words = 0, matches = 0, bytes = 0;
var report = new StringBuilder();
for (int i = 0; i < 600_000; i++)
{
    var builder = new StringBuilder("  ");
    for (int count = random.Next(5, 15); count > 0; count--)
        builder.Append(vocabulary[random.Next(vocabulary.Length)]).Append(count % 4 == 0 ? ", " : " ");
    string line = builder.ToString().Trim();

    string[] parts = line.Replace(",", "").Split(' ', StringSplitOptions.RemoveEmptyEntries);
    words += parts.Length;
    for (int j = 0; j < parts.Length; j++)
    {
        if (parts[j].Equals("dog", StringComparison.OrdinalIgnoreCase) || parts[j].EndsWith('x'))
            matches++;
        parts[j] = char.ToUpperInvariant(parts[j][0]) + parts[j].Substring(1).ToLowerInvariant();
    }
    string title = string.Join('-', parts);
    matches += title.IndexOf("Lazy-Dog", StringComparison.Ordinal) >= 0 ? 1 : 0;
    bytes += Encoding.UTF8.GetBytes(title).Length;
    if (i % 200_000 == 0)
        report.AppendLine(title);
}
Console.Write(report);
Console.WriteLine($"{words} words, {matches} matches, {bytes} bytes");
