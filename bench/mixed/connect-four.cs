// Game search: negamax with alpha-beta pruning and a transposition table, on bitboards.
var solver = new Solver();
long total = 0;
foreach (string opening in new[] { "", "33", "3324", "0615", "332241", "15263" })
{
    Position position = default;
    foreach (char column in opening)
        position = position.Play(column - '0');
    int score = solver.Search(position, 14, -1000, 1000);
    Console.WriteLine($"{opening,-8}{score,5}");
    total += solver.Nodes;
}
Console.WriteLine(total);

readonly record struct Position(ulong Mine, ulong Taken)
{
    public const int Width = 7, Height = 6;

    public ulong Key => Mine + Taken;
    public bool CanPlay(int column) => (Taken & (1UL << (Height - 1 + column * (Height + 1)))) == 0;
    public Position Play(int column) => new(Mine ^ Taken, Taken | (Taken + (1UL << (column * (Height + 1)))));
    public bool IsLost => Lines(Mine ^ Taken, 4) > 0;
    public int Estimate => Lines(Mine, 3) * 5 + Lines(Mine, 2) - Lines(Mine ^ Taken, 3) * 5 - Lines(Mine ^ Taken, 2);

    static int Lines(ulong stones, int length)
    {
        int count = 0;
        foreach (int step in (ReadOnlySpan<int>)[1, Height, Height + 1, Height + 2])
        {
            ulong run = stones;
            for (int i = 1; i < length; i++)
                run &= stones >> (i * step);
            count += System.Numerics.BitOperations.PopCount(run);
        }
        return count;
    }
}

class Solver
{
    struct Entry { public ulong Key; public short Score; public byte Depth; public Bound Bound; }
    enum Bound : byte { None, Exact, Lower, Upper }

    static readonly int[] Order = [3, 2, 4, 1, 5, 0, 6];
    readonly Entry[] table = new Entry[100_003];

    public long Nodes { get; private set; }

    public int Search(Position position, int depth, int alpha, int beta)
    {
        Nodes++;
        if (position.IsLost)
            return -500 - depth;
        if (depth == 0)
            return position.Estimate;
        ref Entry entry = ref table[position.Key % (ulong)table.Length];
        if (entry.Key == position.Key && entry.Depth >= depth && entry.Bound switch
            {
                Bound.Exact => true,
                Bound.Lower => entry.Score >= beta,
                Bound.Upper => entry.Score <= alpha,
                _ => false,
            })
            return entry.Score;

        int best = -1000, floor = alpha;
        foreach (int column in Order)
        {
            if (!position.CanPlay(column))
                continue;
            best = Math.Max(best, -Search(position.Play(column), depth - 1, -beta, -alpha));
            alpha = Math.Max(alpha, best);
            if (alpha >= beta)
                break;
        }
        Bound bound = best <= floor ? Bound.Upper : best >= beta ? Bound.Lower : Bound.Exact;
        entry = new Entry { Key = position.Key, Score = (short)best, Depth = (byte)depth, Bound = bound };
        return best;
    }
}
