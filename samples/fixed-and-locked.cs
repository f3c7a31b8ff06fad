// Buffers whose addresses a device may keep: for ever, or for the time of one transfer.

using System;
using Kiln;

var card = new NetworkCard();
nint ring = Fixed.AddressOf(card.Descriptors);
GC.Collect();
Console.WriteLine($"the ring has not moved: {Fixed.AddressOf(card.Descriptors) == ring}");
Console.WriteLine($"nor will the counters: {Fixed.IsFixed(Fixed.New(() => new Counters()))}");

MemoryLock.Lock(card.Packet);
nint packet = MemoryLock.AddressOf(card.Packet);
GC.Collect();
// This stands for the device, which knows only the address.
unsafe { *(byte*)packet = 0x45; }
MemoryLock.Unlock(card.Packet);
Console.WriteLine($"the packet starts with {card.Packet[0]:X2}");

class NetworkCard
{
    // A `new` that is assigned straight to this field allocates in the fixed space.
    [ForeverFixed] public readonly ulong[] Descriptors = new ulong[32];

    // This one is allocated where locking it moves nothing.
    [Lockable] public readonly byte[] Packet = new byte[1500];
}

class Counters
{
    public long Sent, Received;
}
