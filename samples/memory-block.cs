// A variant record without pointers: two views over the same bytes, which follow them as they move.

using System;
using Kiln;

var message = new ManagedMemoryBlock(5);
MemoryView<uint> asInteger = message.View<uint>(1, Endian.Big);
MemoryView<float> asReal = message.View<float>(1, Endian.Big);

message[0] = (byte)'f';
asReal.Value = 1.5f;
GC.Collect();
Console.WriteLine($"{BitConverter.ToString(message.Bytes)} holds {asReal.Value}, or {asInteger.Value:X8}");

message.Write<ushort>(3, 0x1234, Endian.Little);
Console.WriteLine($"read in the other order: {message.Read<ushort>(3, Endian.Big):X4}");
