// JsonArray.Add<T> serializes by reflection, though the program never names JsonSerializer.
// levels: 0
using System.Text.Json.Nodes;

var items = new JsonArray { 1, "two", 3.5, new Point(4, 5) };
Console.WriteLine(new JsonObject { ["items"] = items, ["done"] = true }.ToJsonString());

record Point(int X, int Y);
