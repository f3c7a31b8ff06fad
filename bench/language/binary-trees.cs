// Allocation: many short-lived trees beside one that stays.
const int MaxDepth = 18;

Console.WriteLine(Tree.Build(MaxDepth + 1).Count());
Tree longLived = Tree.Build(MaxDepth);
for (int depth = 4; depth <= MaxDepth; depth += 4)
{
    int iterations = 1 << (MaxDepth - depth + 4);
    long nodes = 0;
    for (int i = 0; i < iterations; i++)
        nodes += Tree.Build(depth).Count();
    Console.WriteLine(nodes);
}
Console.WriteLine(longLived.Count());

sealed class Tree(Tree? left, Tree? right)
{
    public static Tree Build(int depth) =>
        depth == 0 ? new Tree(null, null) : new Tree(Build(depth - 1), Build(depth - 1));

    public int Count() => left is null ? 1 : 1 + left.Count() + right!.Count();
}
