// A back-office job: write a CSV file in memory, read it again, and report on it.
using System.Globalization;
using System.Text;

string[] shops = ["Leeds", "York", "Bath", "Hull", "Derby", "Truro", "Ely"];
string[] goods = ["tea", "coffee, ground", "sugar", "flour", "rice", "\"best\" butter", "oats", "honey"];
var random = new Random(21);
string report = "";
for (int month = 1; month <= 8; month++)
{
    var csv = new StringWriter(CultureInfo.InvariantCulture);
    for (int line = 0; line < 80_000; line++)
    {
        string item = goods[random.Next(goods.Length)];
        csv.WriteLine(string.Join(',', new DateOnly(2024, month, random.Next(1, 29)).ToString("O"), shops[random.Next(shops.Length)],
            $"C{random.Next(9000):0000}", item.IndexOfAny([',', '"']) < 0 ? item : $"\"{item.Replace("\"", "\"\"")}\"",
            random.Next(1, 12), random.Next(50, 2000) / 100m));
    }

    var sales = new List<Sale>();
    using var reader = new StringReader(csv.ToString());
    while (reader.ReadLine() is { } line)
    {
        List<string> cells = Cells(line);
        sales.Add(new Sale(DateOnly.ParseExact(cells[0], "O"), cells[1], cells[2], cells[3], int.Parse(cells[4]), decimal.Parse(cells[5])));
    }

    var text = new StringBuilder();
    foreach (var shop in sales.GroupBy(sale => sale.Shop).OrderBy(group => group.Key))
    {
        var best = shop.GroupBy(sale => sale.Customer, (customer, bought) => (customer, spent: bought.Sum(sale => sale.Total)))
            .MaxBy(pair => pair.spent);
        decimal weekend = shop.Where(sale => sale.Day.DayOfWeek is DayOfWeek.Saturday or DayOfWeek.Sunday).Sum(sale => sale.Total);
        text.AppendLine($"{shop.Key,-6} {shop.Sum(sale => sale.Total),12:N2} {weekend,12:N2} {best.customer} " +
            shop.CountBy(sale => sale.Item).OrderByDescending(pair => pair.Value).First().Key);
    }
    report = text.ToString();
}
Console.Write(report);

static List<string> Cells(string line)
{
    var cells = new List<string>();
    var cell = new StringBuilder();
    bool quoted = false;
    for (int i = 0; i < line.Length; i++)
    {
        if (line[i] == '"' && quoted && i + 1 < line.Length && line[i + 1] == '"')
            cell.Append(line[i++]);
        else if (line[i] == '"')
            quoted = !quoted;
        else if (line[i] == ',' && !quoted)
        {
            cells.Add(cell.ToString());
            cell.Clear();
        }
        else
            cell.Append(line[i]);
    }
    cells.Add(cell.ToString());
    return cells;
}

record Sale(DateOnly Day, string Shop, string Customer, string Item, int Count, decimal Price)
{
    public decimal Total => Count * Price;
}
