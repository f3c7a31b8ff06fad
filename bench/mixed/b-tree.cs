// A storage engine's index: a generic B+ tree with inserts, lookups and range scans.
var random = new Random(17);
var index = new Tree<OrderKey, byte[]>();
long found = 0, scanned = 0;
for (int step = 0; step < 1_500_000; step++)
{
    var key = new OrderKey(random.Next(2000), random.Next(150));
    if (step % 3 == 0)
        index.Put(key, BitConverter.GetBytes(step));
    else if (step % 16 != 1)
        found += index.From(key).FirstOrDefault() is { Value: { } bytes } row && row.Key == key ? bytes[0] : 0;
    else
        scanned += index.From(key).TakeWhile(row => row.Key.Customer == key.Customer).Sum(row => (long)BitConverter.ToInt32(row.Value));
}
Console.WriteLine($"{found} {scanned}");

readonly record struct OrderKey(int Customer, long Number) : IComparable<OrderKey>
{
    public int CompareTo(OrderKey other) => Customer != other.Customer ? Customer.CompareTo(other.Customer) : Number.CompareTo(other.Number);
}

class Tree<TKey, TValue> where TKey : IComparable<TKey>
{
    const int Fanout = 48;
    Node root = new Leaf();

    public void Put(TKey key, TValue value)
    {
        if (root.Put(key, value) is var (first, right))
            root = new Branch { Keys = { first }, Children = { root, right } };
    }

    public IEnumerable<KeyValuePair<TKey, TValue>> From(TKey key)
    {
        Node node = root;
        while (node is Branch branch)
            node = branch.Children[branch.ChildFor(key)];
        int at = node.Keys.BinarySearch(key);
        at = at < 0 ? ~at : at;
        for (var leaf = (Leaf?)node; leaf != null; leaf = leaf.Next, at = 0)
        {
            for (; at < leaf.Keys.Count; at++)
                yield return new(leaf.Keys[at], leaf.Values[at]);
        }
    }

    static List<T> Cut<T>(List<T> items, int from)
    {
        List<T> rest = items[from..];
        items.RemoveRange(from, rest.Count);
        return rest;
    }

    abstract class Node
    {
        public List<TKey> Keys { get; init; } = [];
        public abstract (TKey First, Node Right)? Put(TKey key, TValue value);
    }

    sealed class Leaf : Node
    {
        public List<TValue> Values { get; init; } = [];
        public Leaf? Next { get; set; }

        public override (TKey, Node)? Put(TKey key, TValue value)
        {
            int at = Keys.BinarySearch(key);
            if (at >= 0)
            {
                Values[at] = value;
                return null;
            }
            Keys.Insert(~at, key);
            Values.Insert(~at, value);
            if (Keys.Count <= Fanout)
                return null;
            Next = new Leaf { Keys = Cut(Keys, Fanout / 2), Values = Cut(Values, Fanout / 2), Next = Next };
            return (Next.Keys[0], Next);
        }
    }

    sealed class Branch : Node
    {
        public List<Node> Children { get; init; } = [];

        public int ChildFor(TKey key) => Keys.BinarySearch(key) is var at && at < 0 ? ~at : at + 1;

        public override (TKey, Node)? Put(TKey key, TValue value)
        {
            int at = ChildFor(key);
            if (Children[at].Put(key, value) is not var (first, right))
                return null;
            Keys.Insert(at, first);
            Children.Insert(at + 1, right);
            if (Keys.Count <= Fanout)
                return null;
            var sibling = new Branch { Keys = Cut(Keys, Fanout / 2 + 1), Children = Cut(Children, Fanout / 2 + 1) };
            return (Cut(Keys, Fanout / 2)[0], sibling);
        }
    }
}
