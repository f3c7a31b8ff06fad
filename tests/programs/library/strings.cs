// String, Char and StringBuilder, with their errors.
// stress: 20
using System.Text;

string text = "Hello, wörld \U0001F600";
Show(() => text + " " + text.Length + " " + text.ToUpper() + " " + "ΑΒΓ \U00010400".ToLowerInvariant());
Show(() => text.IndexOf('o') + " " + text.IndexOf("ld") + " " + text.LastIndexOf('l') + " " + text.IndexOf('l', 4) + " " + text.IndexOf("") + " " + text.LastIndexOf(""));
Show(() => text.IndexOf("WÖRLD", StringComparison.OrdinalIgnoreCase) + " " + text.IndexOfAny([',', 'e']) + " " + text.Contains("lo,") + " " + text.EndsWith('x'));
Show(() => text.IndexOf('x', 99));
Show(() => text.StartsWith(null));
Show(() => text[99]);
Show(() => text.Substring(7, 5) + text[..2] + text.Remove(2) + text.Remove(1, 11) + "ac".Insert(1, "b"));
Show(() => text.Substring(99));
Show(() => text.Substring(1, -1));
Show(() => text.Substring(1, 99));
Show(() => text.Remove(1, 99));
Show(() => text.Insert(-1, ""));
Show(() => "aaa".Replace("aa", "b") + "a-b".Replace('-', '+') + "a.b.".Replace(".", null));
Show(() => "a".Replace("", "b"));
Show(() => "[" + " \t a b \u00A0".Trim() + "|" + "xxaxx".TrimStart('x') + "|" + "abcba".Trim('a', 'b') + "|" + "7".PadLeft(3, '0') + "7".PadRight(2) + "]");
Show(() => Parts("a,b,,c,".Split(',')) + Parts(" a  b ".Split()) + Parts("".Split(',')) + Parts("a;b,c".Split(',', ';')));
Show(() => "a".Split(',', (StringSplitOptions)4));
Show(() => new System.Text.StringBuilder("a").Append("b", 3, 0).Insert(5, (object)null).Append((string)null, 0, 0));
Show(() => Parts("a, ,b,".Split(',', StringSplitOptions.RemoveEmptyEntries | StringSplitOptions.TrimEntries)) + Parts("a--b--c".Split("--", 2)));
Show(() => Parts(",,a,,b,c".Split(',', 2, StringSplitOptions.RemoveEmptyEntries)) + Parts("a,b".Split(',', 0)) + Parts("ab".Split("")));
Show(() => string.Join(", ", 1, "two", null, 4.5) + string.Join('/', new[] { 1, 2 }) + string.Concat("a", null, "b", "c", "d"));
Show(() => string.CompareOrdinal("a", "c") + " " + string.CompareOrdinal("ab", "a") + " " + Math.Sign("b".CompareTo("a")) + " " + string.Compare(null, ""));
Show(() => string.Equals("é", "É", StringComparison.OrdinalIgnoreCase) + " " + ("ab" == new string(['a', 'b'])) + " " + string.IsNullOrWhiteSpace("\n"));
Show(() => new string('x', 3) + new string("abcd".ToCharArray(), 1, 2) + "abc".AsSpan(1).ToString());
Show(() => new string('x', -1));
Show(() => new string(new char[2], 1, 2));
Show(() => Convert.ToHexString(Encoding.UTF8.GetBytes("é\0\uD800" + text[^2..])) + Encoding.UTF8.GetString([0xC3, 0xA9, 0xF0, 0x9F, 0x41]));
Show(() => Encoding.ASCII.GetString(Encoding.ASCII.GetBytes(text)) + Encoding.ASCII.GetString([0x80]));
Show(() => "lone \uD800 surrogate");
Console.Write('\uD83D');
Console.WriteLine('\uDE00');

foreach (char c in "aZ5 _é٣\u2028€\u007F")
    Console.WriteLine($"{(int)c:X4} {char.IsLetter(c)} {char.IsDigit(c)} {char.IsUpper(c)} {char.IsWhiteSpace(c)} {char.IsPunctuation(c)} {char.IsControl(c)} {(int)char.ToUpper(c):X4}");
uint checksum = 0;
for (int c = 0; c <= char.MaxValue; c++)
    checksum = checksum * 31 + (uint)char.GetUnicodeCategory((char)c) + char.ToUpperInvariant((char)c) + 3u * char.ToLowerInvariant((char)c);
Console.WriteLine(checksum);

var builder = new StringBuilder("ab");
builder.Append(1).Append('-', 20).Append(2.5).Append(true).Append(builder).Insert(1, "<>").Remove(5, 18).Replace("True", "T");
builder.Append($"{1,3}").AppendFormat("{0:X}", 255).AppendLine("!")[0] = 'A';
Console.Write(builder);
builder.Length = 3;
Show(() => builder + " " + builder[2] + " " + builder.Clear().Length);
Show(() => builder[0]);
Show(() => builder.Remove(0, 1));
Show(() => builder.Insert(1, "x"));

static string Parts(string[] parts) => parts.Length + "<" + string.Join("|", parts) + "> ";

static void Show(Func<object> action)
{
    try { Console.WriteLine(action() ?? "null"); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
}
