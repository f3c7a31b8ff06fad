// Delegates, closures and iterators: pipelines from hand-written combinators.
long total = 0;
for (int round = 1; round <= 800_000; round++)
{
    int scale = round % 13 + 1, modulus = round % 5 + 2;
    Func<int, int> transform = Compose<int, int, int>(x => x * scale, x => x + round);
    total += Range(0, 60).Map(transform).Keep(x => x % modulus != 0).Fold(0L, (sum, x) => sum + x);
}
Console.WriteLine(total);

static Func<A, C> Compose<A, B, C>(Func<A, B> first, Func<B, C> second) => x => second(first(x));

static IEnumerable<int> Range(int start, int count)
{
    for (int i = 0; i < count; i++)
        yield return start + i;
}

static class Pipelines
{
    public static IEnumerable<R> Map<T, R>(this IEnumerable<T> items, Func<T, R> map)
    {
        foreach (T item in items)
            yield return map(item);
    }

    public static IEnumerable<T> Keep<T>(this IEnumerable<T> items, Func<T, bool> wanted)
    {
        foreach (T item in items)
        {
            if (wanted(item))
                yield return item;
        }
    }

    public static R Fold<T, R>(this IEnumerable<T> items, R state, Func<R, T, R> step)
    {
        foreach (T item in items)
            state = step(state, item);
        return state;
    }
}
