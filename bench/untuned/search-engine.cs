// A search engine: it indexes documents, ranks them for queries, and corrects spelling.
using System.Text;

var random = new Random(34);
string[] syllables = ["ka", "lo", "mi", "ren", "tu", "sha", "or", "vi", "ne", "pal", "do", "est"];
string[] vocabulary = [.. Enumerable.Range(0, 6000).Select(_ => string.Concat(random.GetItems(syllables, random.Next(2, 5))))];
string Word() => vocabulary[random.Next(random.Next(vocabulary.Length) + 1)];

var index = new Index();
for (int document = 0; document < 12_000; document++)
{
    var text = new StringBuilder();
    for (int sentence = random.Next(4, 12); sentence > 0; sentence--)
    {
        string words = string.Join(' ', Enumerable.Range(0, random.Next(5, 14)).Select(_ => Word()));
        text.Append(char.ToUpper(words[0])).Append(words, 1, words.Length - 1).Append(". ");
    }
    index.Add(text.ToString());
}

long digest = 0;
for (int query = 0; query < 4000; query++)
{
    string typed = query % 20 == 0 ? Word().Remove(1, 1) : Word();
    foreach (int document in index.Search($"{typed} {Word()} {Word()}"))
        digest = digest * 31 + document;
}
Console.WriteLine($"{index.TermCount} terms, {digest}");

class Index
{
    readonly Dictionary<string, List<(int Document, int Count)>> postings = [];
    readonly List<int> lengths = [];

    public int TermCount => postings.Count;

    public void Add(string text)
    {
        string[] terms = Terms(text);
        foreach (var group in terms.GroupBy(term => term))
        {
            if (!postings.TryGetValue(group.Key, out var list))
                postings[group.Key] = list = [];
            list.Add((lengths.Count, group.Count()));
        }
        lengths.Add(terms.Length);
    }

    public IEnumerable<int> Search(string query)
    {
        var scores = new Dictionary<int, double>();
        foreach (string term in Terms(query))
        {
            var list = postings.GetValueOrDefault(term) ?? postings[postings.Keys.MinBy(known => Distance(known, term))!];
            double rarity = Math.Sqrt((double)lengths.Count / list.Count);
            foreach (var (document, count) in list)
                scores[document] = scores.GetValueOrDefault(document) + rarity * count * 2.2 / (count + 0.3 + 0.9 * lengths[document] / 70);
        }
        return scores.OrderByDescending(pair => pair.Value).ThenBy(pair => pair.Key).Take(10).Select(pair => pair.Key);
    }

    static string[] Terms(string text) => text.ToLowerInvariant().Split([' ', '.'], StringSplitOptions.RemoveEmptyEntries);

    static int Distance(string from, string to)
    {
        var edits = new int[from.Length + 1, to.Length + 1];
        for (int i = 0; i <= from.Length; i++)
        {
            for (int j = 0; j <= to.Length; j++)
            {
                edits[i, j] = i == 0 || j == 0 ? i + j : Math.Min(Math.Min(edits[i - 1, j], edits[i, j - 1]) + 1,
                    edits[i - 1, j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1));
            }
        }
        return edits[from.Length, to.Length];
    }
}
