// Exceptions: a ledger refuses one transfer in a few hundred, through several frames.
var ledger = new Ledger(1000);
int refused = 0, overflowed = 0;
uint seed = 3;
for (int i = 0; i < 40_000_000; i++)
{
    seed = seed * 1664525 + 1013904223;
    try
    {
        ledger.Transfer((int)(seed >> 8) % 1000, (int)(seed >> 18) % 1000, (int)(seed >> 5) % 500 - 1);
    }
    catch (RefusedException refusal) when (refusal.Amount < 0)
    {
        refused++;
    }
    catch (OverflowException)
    {
        overflowed++;
        ledger.Settle();
    }
}
Console.WriteLine(refused);
Console.WriteLine(overflowed);
Console.WriteLine(ledger.Attempts);

class RefusedException(int amount) : Exception("The amount is negative.")
{
    public int Amount => amount;
}

class Ledger(int accounts)
{
    readonly short[] balances = new short[accounts];

    public long Attempts { get; private set; }

    public void Transfer(int from, int to, int amount)
    {
        try
        {
            Validate(amount);
            Adjust(from, -amount);
            Adjust(to, amount);
        }
        finally
        {
            Attempts++;
        }
    }

    public void Settle() => Array.Clear(balances);

    void Adjust(int account, int amount) => balances[account] = checked((short)(balances[account] + amount));

    static void Validate(int amount)
    {
        if (amount < 0)
            throw new RefusedException(amount);
    }
}
