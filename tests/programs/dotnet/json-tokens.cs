// Utf8JsonReader and JsonDocument have fast paths, which must give .NET's tokens, positions and errors.
// Each line is a hash over seeded documents, most of them damaged. The argument is how many.
// stress: 20000
using System.Text;
using System.Text.Json;

int rounds = args.Length > 0 ? int.Parse(args[0]) : 1500;
var random = new Random(rounds);
ulong hash = 0;

Check("default", default);
Check("shallow, with trailing commas", new() { MaxDepth = 3, AllowTrailingCommas = true, AllowMultipleValues = true });
Check("comments skipped", new() { CommentHandling = JsonCommentHandling.Skip });
Check("deep", new() { MaxDepth = 66 });
Check("comments read", new() { CommentHandling = JsonCommentHandling.Allow, AllowTrailingCommas = true });

void Check(string name, JsonReaderOptions options)
{
    int errors = 0;
    for (int i = 0; i < rounds; i++)
    {
        string text = $"[{Value(4)},{Value(4)}]{Pick("", "                    ", " [1, 2]               ")}";
        for (int depth = 4; depth < options.MaxDepth; depth++)
            text = Pick($"[{text}]", $"{{\"a\":{text},\"b\":1}}");
        int at = random.Next(text.Length);
        text = text.Remove(at, Pick(0, 0, 1)).Insert(at, Pick("", "", "", ",", ":", "]", "}", "\"", "0", "-", ".", "e", "\n", "\\", "\u0001", "/* */", "//\n"));
        byte[] bytes = Encoding.UTF8.GetBytes(text);
        try
        {
            var reader = new Utf8JsonReader(bytes.AsSpan(0, random.Next(bytes.Length)), false, new JsonReaderState(options));
            ReadAll(ref reader);
            reader = new Utf8JsonReader(bytes.AsSpan((int)reader.BytesConsumed), true, reader.CurrentState);
            ReadAll(ref reader);
            using JsonDocument document = JsonDocument.Parse(bytes);
            Walk(document.RootElement);
        }
        catch (JsonException exception)
        {
            errors++;
            Mix(Encoding.UTF8.GetBytes(exception.Message));
        }
    }
    Console.WriteLine($"{name}: {errors} errors, {hash}");
}

void ReadAll(ref Utf8JsonReader reader)
{
    while (reader.Read())
    {
        Mix([(byte)reader.TokenType, (byte)reader.TokenStartIndex, (byte)reader.BytesConsumed, (byte)reader.CurrentDepth, (byte)(reader.ValueIsEscaped ? 1 : 0)]);
        Mix(reader.ValueSpan);
    }
}

void Walk(JsonElement element)
{
    if (element.ValueKind == JsonValueKind.String)
        Mix(JsonEncodedText.Encode(element.GetString()).EncodedUtf8Bytes);
    for (int i = 0; element.ValueKind == JsonValueKind.Array && i < element.GetArrayLength(); i++)
        Walk(element[i]);
    if (element.ValueKind != JsonValueKind.Object)
        return;
    foreach (string name in (string[])["", "a", "b", "a\"bA", "fifteen letters", "é and more than sixteen bytes of it"])
    {
        if (element.TryGetProperty(name, out JsonElement value))
        {
            Mix(Encoding.UTF8.GetBytes(name + value.GetRawText()));
            Walk(value);
        }
    }
}

void Mix(ReadOnlySpan<byte> bytes)
{
    foreach (byte next in bytes)
        hash = (hash + next) * 0x100000001B3;
}

T Pick<T>(params T[] choices) => choices[random.Next(choices.Length)];

string Space() => Pick("", "", "", "", " ", "\r\n\t", "\n   ");

string Text() => Pick("\"\"", "\"a\"", "\"\\u0061\"", "\"fifteen letters\"", "\"é and more than sixteen bytes of it\"", "\"a\\\"b\\u0041\"", "\"\\n\\\\\\b\"");

string Several(Func<string> make) => string.Join(',', Enumerable.Range(0, random.Next(4)).Select(_ => make()));

string Value(int depth) => Space() + random.Next(depth > 0 ? 5 : 3) switch
{
    0 => Text(),
    1 => Pick("0", "-0", "7", "-12", "0.5", "10.25", "1e5", "2.5E-3", "12345678901234567890.12345678901234567890"),
    2 => Pick("true", "false", "null"),
    3 => $"[{Several(() => Value(depth - 1))}{Space()}]",
    _ => $"{{{Several(() => $"{Space()}{Text()}{Space()}:{Value(depth - 1)}")}{Space()}}}",
} + Space();
