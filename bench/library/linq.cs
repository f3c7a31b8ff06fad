// LINQ: reports over a shop's orders.
var random = new Random(4);
string[] regions = ["north", "south", "east", "west", "centre"];
List<Customer> customers = [.. Enumerable.Range(0, 500).Select(id => new Customer(id, regions[random.Next(5)]))];
List<Order> orders =
[
    .. Enumerable.Range(0, 5000).Select(id => new Order(id, random.Next(500),
        [.. Enumerable.Range(0, random.Next(1, 6)).Select(_ => new Line(random.Next(200), random.Next(1, 9), random.Next(100, 5000)))])),
];

long checksum = 0;
string summary = "";
for (int round = 0; round < 500; round++)
{
    var revenue =
        from order in orders
        where order.Id % 7 != round % 7
        join customer in customers on order.CustomerId equals customer.Id
        group order.Lines.Sum(line => (long)line.Quantity * line.Cents) by customer.Region into region
        orderby region.Sum() descending
        select new { Region = region.Key, Total = region.Sum(), Largest = region.Max() };
    summary = string.Join('\n', revenue);

    checksum += orders.SelectMany(order => order.Lines)
        .Where(line => line.Quantity > round % 8)
        .Select(line => line.Product)
        .Distinct()
        .Order()
        .Take(50)
        .Aggregate(0L, (hash, product) => hash * 3 % 1_000_003 + product);
    checksum += orders.Count(order => order.Lines.Any(line => line.Cents < round));
    checksum += orders.Zip(orders.Skip(1), (a, b) => a.CustomerId - b.CustomerId).Where(gap => gap > 0).ToList().Count;
}
Console.WriteLine(summary);
Console.WriteLine(checksum);

record Customer(int Id, string Region);
record Order(int Id, int CustomerId, Line[] Lines);
record Line(int Product, int Quantity, int Cents);
