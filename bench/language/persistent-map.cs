// A large live heap: an immutable balanced tree, updated by copying the path to each key.
const int Keys = 300_000;

Node? root = null;
uint seed = 1;
for (int i = 0; i < 600_000; i++)
{
    seed = seed * 1664525 + 1013904223;
    root = Node.Put(root, (int)(seed >> 8) % Keys, i);
}
Console.WriteLine(root!.Height);
Console.WriteLine(Node.Sum(root));

sealed class Node(Node? left, int key, long value, Node? right)
{
    public readonly Node? Left = left, Right = right;
    public readonly int Key = key, Height = 1 + Math.Max(HeightOf(left), HeightOf(right));
    public readonly long Value = value;

    public static Node Put(Node? node, int key, long value)
    {
        if (node is null)
            return new Node(null, key, value, null);
        if (key < node.Key)
            return node.Balanced(Put(node.Left, key, value), node.Right);
        if (key > node.Key)
            return node.Balanced(node.Left, Put(node.Right, key, value));
        return new Node(node.Left, key, node.Value + value, node.Right);
    }

    public static long Sum(Node? node) =>
        node is null ? 0 : Sum(node.Left) + (node.Key ^ node.Value) + Sum(node.Right);

    static int HeightOf(Node? node) => node?.Height ?? 0;

    Node With(Node? left, Node? right) => new(left, Key, Value, right);

    Node Balanced(Node? left, Node? right)
    {
        int lean = HeightOf(left) - HeightOf(right);
        if (lean > 1)
        {
            Node? inner = left!.Right;
            return HeightOf(left.Left) >= HeightOf(inner)
                ? left.With(left.Left, With(inner, right))
                : inner!.With(left.With(left.Left, inner.Left), With(inner.Right, right));
        }
        if (lean < -1)
        {
            Node? inner = right!.Left;
            return HeightOf(right.Right) >= HeightOf(inner)
                ? right.With(With(left, inner), right.Right)
                : inner!.With(With(left, inner.Left), right.With(inner.Right, right.Right));
        }
        return With(left, right);
    }
}
