// System.Text.Json: source-generated serialisation, and a walk over a document.
using System.Text.Json;
using System.Text.Json.Serialization;

var random = new Random(6);
List<Product> catalogue =
[
    .. Enumerable.Range(0, 500).Select(id => new Product(id, $"Product \"{id}\"", random.Next(10_000) / 100.0,
        id % 3 == 0, [.. Enumerable.Range(0, id % 5).Select(tag => $"tag{tag}")], new Size(random.Next(99), random.Next(99)))),
];

long bytes = 0, tags = 0, area = 0;
for (int round = 0; round < 300; round++)
{
    byte[] text = JsonSerializer.SerializeToUtf8Bytes(catalogue, Context.Default.ListProduct);
    bytes += text.Length;
    catalogue = JsonSerializer.Deserialize(text, Context.Default.ListProduct)!;

    using JsonDocument document = JsonDocument.Parse(text);
    foreach (JsonElement product in document.RootElement.EnumerateArray())
    {
        tags += product.GetProperty("Tags").GetArrayLength();
        JsonElement size = product.GetProperty("Size");
        area += size.GetProperty("Width").GetInt32() * size.GetProperty("Height").GetInt32();
    }
}
Console.WriteLine(JsonSerializer.Serialize(catalogue[499], Context.Default.Product));
Console.WriteLine($"{bytes} {tags} {area}");

record Size(int Width, int Height);
record Product(int Id, string Name, double Price, bool InStock, List<string> Tags, Size Size);

[JsonSerializable(typeof(List<Product>))]
partial class Context : JsonSerializerContext;
