// With a full heap, an exception still unwinds, through filters and finally blocks.
// targets: x86_64-linux i386-none
// levels: default
// stress: 0
// env: KILN_HEAP_LIMIT=16M
using System;

class Link(Link next) { public Link Next = next; public byte[] Load = new byte[200]; }

static class Program
{
    static Link chain;
    static int cleanups;

    static void Fill()
    {
        try { for (;;) chain = new Link(chain); }
        finally { cleanups++; }
    }

    static void Main()
    {
        for (int round = 0; round < 3; round++)
        {
            try { Fill(); }
            catch (OutOfMemoryException) when (chain != null) { chain = null; }
            Console.WriteLine(cleanups + " " + new Link(null).Load.Length);
        }
    }
}
