// Enterprise style: a matching engine with services behind interfaces, events, decimals and a text log.
using System.Text;

var exchange = new Exchange(new TieredFees());
var positions = new Dictionary<(string Trader, string Symbol), decimal>();
var log = new StringWriter();
exchange.Traded += (_, trade) =>
{
    positions[(trade.Buyer, trade.Symbol)] = positions.GetValueOrDefault((trade.Buyer, trade.Symbol)) - trade.Value - trade.Fee;
    positions[(trade.Seller, trade.Symbol)] = positions.GetValueOrDefault((trade.Seller, trade.Symbol)) + trade.Value;
};
exchange.Traded += (_, trade) => { if (trade.Fee > 9.5m) log.WriteLine("{0} {1}>{2} {3:0.00}", trade.Symbol, trade.Seller, trade.Buyer, trade.Value); };
var random = new Random(12);
string[] symbols = { "ACME", "GLOBEX", "INITECH", "UMBRA" };
string[] traders = Enumerable.Range(1, 40).Select(n => "trader" + n).ToArray();
for (int i = 0; i < 900_000; i++)
    exchange.Submit(new Order { Trader = traders[random.Next(40)], Symbol = symbols[random.Next(4)], IsBuy = random.Next(2) == 0, Price = 100m + random.Next(-40, 41) * 0.05m, Quantity = random.Next(1, 100) });
Console.WriteLine(log.ToString().Length);
foreach (var pair in positions.OrderBy(p => p.Value).Take(3)) Console.WriteLine($"{pair.Key} {pair.Value}");

class Order { public required string Trader { get; init; } public required string Symbol { get; init; } public bool IsBuy { get; init; } public decimal Price { get; init; } public int Quantity { get; set; } }
class Trade : EventArgs { public string Buyer = "", Seller = "", Symbol = ""; public decimal Value, Fee; }
interface IFeePolicy { decimal FeeFor(decimal value); }
class TieredFees : IFeePolicy { public decimal FeeFor(decimal value) => Math.Round(value * (value > 5000 ? 0.0015m : 0.002m), 2); }
class Exchange(IFeePolicy fees)
{
    readonly IDictionary<string, SortedList<decimal, Queue<Order>>[]> books = new Dictionary<string, SortedList<decimal, Queue<Order>>[]>(StringComparer.OrdinalIgnoreCase);
    public event EventHandler<Trade>? Traded;
    public void Submit(Order order)
    {
        if (!books.TryGetValue(order.Symbol, out var sides))
            books[order.Symbol] = sides = [new(), new(Comparer<decimal>.Create((a, b) => b.CompareTo(a)))];
        var (own, other) = order.IsBuy ? (sides[1], sides[0]) : (sides[0], sides[1]);
        while (order.Quantity > 0 && other.Count > 0 && (order.IsBuy ? other.Keys[0] <= order.Price : other.Keys[0] >= order.Price))
        {
            Queue<Order> level = other.Values[0];
            Order resting = level.Peek();
            int quantity = Math.Min(order.Quantity, resting.Quantity);
            order.Quantity -= quantity;
            if ((resting.Quantity -= quantity) == 0 && level.Dequeue() != null && level.Count == 0) other.RemoveAt(0);
            decimal value = quantity * resting.Price;
            Traded?.Invoke(this, new Trade { Buyer = (order.IsBuy ? order : resting).Trader, Seller = (order.IsBuy ? resting : order).Trader, Symbol = order.Symbol, Value = value, Fee = fees.FeeFor(value) });
        }
        if (order.Quantity == 0) return;
        if (!own.TryGetValue(order.Price, out var queue)) own.Add(order.Price, queue = new());
        queue.Enqueue(order);
    }
}
