// Which frames a trace has after a throw, a rethrow, and in a filter.
// targets: x86_64-linux i386-none
// exit: 134
// stderr: Unhandled exception. System.InvalidOperationException: last
// stderr:    at Shop.Cart.Item.Fail(String why, Int32 count)
using System;
using System.Runtime.CompilerServices;

namespace Shop;

static class Cart
{
    static class Item
    {
        [MethodImpl(MethodImplOptions.NoInlining)]
        public static void Fail(string why, int count) => throw new InvalidOperationException(why);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Rethrows()
    {
        try { Item.Fail("first", 1); }
        catch (Exception) { throw; }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void ThrowsAgain()
    {
        try { Item.Fail("second", 2); }
        catch (Exception exception) { Exception same = exception; throw same; }
    }

    static bool Show(string title, Exception exception)
    {
        Console.WriteLine(title);
        Console.WriteLine(exception.StackTrace);
        return true;
    }

    static void Main()
    {
        try { Rethrows(); }
        catch (Exception exception) { Show("rethrown", exception); }
        try { ThrowsAgain(); }
        catch (Exception exception) when (Show("in a filter", exception)) { }
        try { Item.Fail("last", 3); }
        finally { Console.WriteLine("finally"); }
    }
}
