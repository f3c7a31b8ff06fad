// Exact cover by dancing links, in the style of a port from Java: completing sudokus.
public class Program
{
    class Cell { public Cell Left, Right, Up, Down; public Column Head; public int Row; public Cell() { Left = Right = Up = Down = this; } }
    class Column : Cell { public int Size; }

    class Solver
    {
        readonly Column root = new Column();
        readonly Column[] columns;
        public long Solutions, Signature;
        public Solver(int count)
        {
            columns = new Column[count];
            for (int i = 0; i < count; i++)
            {
                var c = columns[i] = new Column();
                c.Head = c; c.Left = root.Left; c.Right = root; root.Left.Right = c; root.Left = c;
            }
        }
        public void AddRow(int row, params int[] indices)
        {
            Cell first = null;
            foreach (int index in indices)
            {
                Column c = columns[index];
                var cell = new Cell { Head = c, Row = row, Up = c.Up, Down = c };
                c.Up.Down = cell; c.Up = cell; c.Size++;
                if (first == null) first = cell;
                else { cell.Left = first.Left; cell.Right = first; first.Left.Right = cell; first.Left = cell; }
            }
        }
        static void Cover(Column c)
        {
            c.Right.Left = c.Left; c.Left.Right = c.Right;
            for (Cell i = c.Down; i != c; i = i.Down)
                for (Cell j = i.Right; j != i; j = j.Right) { j.Down.Up = j.Up; j.Up.Down = j.Down; j.Head.Size--; }
        }
        static void Uncover(Column c)
        {
            for (Cell i = c.Up; i != c; i = i.Up)
                for (Cell j = i.Left; j != i; j = j.Left) { j.Head.Size++; j.Down.Up = j; j.Up.Down = j; }
            c.Right.Left = c; c.Left.Right = c;
        }
        public void Search(long limit)
        {
            if (root.Right == root) { Solutions++; return; }
            Column best = (Column)root.Right;
            for (Cell c = best.Right; c != root; c = c.Right)
                if (((Column)c).Size < best.Size) best = (Column)c;
            Cover(best);
            for (Cell r = best.Down; r != best && Solutions < limit; r = r.Down)
            {
                Signature = Signature * 7 + r.Row;
                for (Cell j = r.Right; j != r; j = j.Right) Cover(j.Head);
                Search(limit);
                for (Cell j = r.Left; j != r; j = j.Left) Uncover(j.Head);
            }
            Uncover(best);
        }
    }

    public static void Main()
    {
        long signature = 0;
        for (int puzzle = 0; puzzle < 600; puzzle++)
        {
            var solver = new Solver(324);
            for (int r = 0; r < 9; r++)
                for (int c = 0; c < 9; c++)
                    for (int d = 0; d < 9; d++)
                        if ((r * 13 + c * 7 + puzzle) % 5 != 0 || d == (r * 3 + r / 3 + c + puzzle) % 9)
                            solver.AddRow(r * 81 + c * 9 + d, r * 9 + c, 81 + r * 9 + d, 162 + c * 9 + d, 243 + (r / 3 * 3 + c / 3) * 9 + d);
            solver.Search(600);
            signature ^= solver.Signature + solver.Solutions;
        }
        Console.WriteLine(signature);
    }
}
