// JsonSerializer with no source generator.
// levels: 0
// stress: 0
using System.Collections.Immutable;
using System.Text.Json;
using System.Text.Json.Serialization;

var order = new Order { Customer = new("Ada", null), State = State.Paid, Lines = [new Line { Price = 1.5m, Tags = ["x"] }], Notes = new() { ["k"] = new { Id = 1 }, ["lazy"] = new[] { 1, 2 }.Where(n => n > 1) } };
string text = JsonSerializer.Serialize(order);
Console.WriteLine(text);
Order back = JsonSerializer.Deserialize<Order>(text);
Console.WriteLine(back.Customer + " " + back.State + " " + back.Lines[0].Tags[0] + " " + back.Notes["k"]);
try { JsonSerializer.Deserialize<Order>("""{"Lines":[{"cost":"x"}]}"""); }
catch (JsonException e) { Console.WriteLine(e.Path); }
try { JsonSerializer.Deserialize<Line>("""{"Count":-1}"""); }
catch (Exception e) { Console.WriteLine($"{e.GetType().Name} {e.StackTrace.Contains("JsonAccessor")}"); }
Console.WriteLine(JsonSerializer.Serialize(JsonSerializer.Deserialize<Extent>("""{"Width":3}""")));

struct Extent { public int Width { get; set; } }

enum State { Open, Paid }

record Customer(string Name, int? Age);

class Line
{
    [JsonPropertyName("cost")] public decimal Price { get; set; }
    public ImmutableArray<string> Tags { get; set; }
    public int Count { set => ArgumentOutOfRangeException.ThrowIfNegative(value); }
}

class Order
{
    public Customer Customer { get; set; }
    [JsonConverter(typeof(JsonStringEnumConverter))] public State State { get; set; }
    public Line[] Lines { get; set; }
    public Dictionary<string, object> Notes { get; set; }
}
