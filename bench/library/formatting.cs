// Formatting and parsing: rows of numbers, dates and enums, to text and back.
var random = new Random(5);
var epoch = new DateTime(2020, 1, 1);
long characters = 0, ids = 0;
double readings = 0;
decimal prices = 0;
string row = "";
for (int id = 0; id < 500_000; id++)
{
    DateTime time = epoch.AddSeconds(id * 37);
    var level = (Level)(id % 3);
    row = $"{id:D8};{random.NextDouble() * 1000};{random.Next(100_000) / 100m:F2};{time:yyyy-MM-dd HH:mm:ss};{level};{id * 31:X}";
    characters += row.Length + string.Format("{0,10:N0} {1}", id, level).Length;

    string[] fields = row.Split(';');
    ids += int.Parse(fields[0]) + (int)Enum.Parse<Level>(fields[4]);
    readings += double.Parse(fields[1]);
    prices += decimal.Parse(fields[2]);
}
Console.WriteLine(row);
Console.WriteLine($"{characters} {ids} {readings} {prices}");

enum Level { Debug, Warning, Failure }
