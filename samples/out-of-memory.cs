// Running out of memory is an exception like any other.
//     KILN_HEAP_LIMIT=32M kiln run samples/out-of-memory.cs
// env: KILN_HEAP_LIMIT=32M
// stress: 0

using System;

try
{
    Chunk chain = null;
    for (int megabytes = 0; megabytes < 256; megabytes++)
        chain = new Chunk(chain, new byte[1 << 20]);
    Console.WriteLine($"it all fitted, and the last chunk has {chain.Bytes.Length} bytes");
}
catch (OutOfMemoryException)
{
    Console.WriteLine("out of memory");
}
Console.WriteLine($"and there is room again for {new byte[8 << 20].Length} bytes");

record Chunk(Chunk Previous, byte[] Bytes);
