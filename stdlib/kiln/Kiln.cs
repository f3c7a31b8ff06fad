// The Kiln namespace as C# sees it. kiln compiles this file into a reference assembly; the code is
// in the IL files beside it. docs/memory-model.md is the manual.

using System;

namespace Kiln;

/// <summary>The order of a number's bytes in memory.</summary>
public enum Endian { Little = 0, Big = 1 }

/// <summary>How far an assembly is trusted.</summary>
public enum Ring { Kernel = 0, Hardware = 1, System = 2, User = 3 }

/// <summary>Memory holds this field, or all fields of this struct, in the given order.</summary>
[AttributeUsage(AttributeTargets.Field | AttributeTargets.Struct)]
public sealed class ByteOrderAttribute : Attribute
{
    public ByteOrderAttribute(Endian order) { }
}

/// <summary>Each use of this static field is one access to the address.</summary>
[AttributeUsage(AttributeTargets.Field)]
public sealed class MappedMemoryAttribute : Attribute
{
    public MappedMemoryAttribute(ulong address) { }
    public MappedMemoryAttribute(ulong address, Endian order) { }
}

/// <summary>Each use of this static field is one <c>in</c> or <c>out</c> instruction.</summary>
[AttributeUsage(AttributeTargets.Field)]
public sealed class MappedPortAttribute : Attribute
{
    public MappedPortAttribute(ushort port) { }
}

/// <summary>This variable takes only objects that never move.</summary>
[AttributeUsage(AttributeTargets.Field | AttributeTargets.Property | AttributeTargets.Parameter)]
public sealed class ForeverFixedAttribute : Attribute { }

/// <summary>A new object for this field is allocated where locking it moves nothing.</summary>
[AttributeUsage(AttributeTargets.Field)]
public sealed class LockableAttribute : Attribute { }

[AttributeUsage(AttributeTargets.Assembly)]
public sealed class RingAttribute : Attribute
{
    public RingAttribute(Ring ring) { }
}

/// <summary>Lets an assembly of the hardware ring map these ports.</summary>
[AttributeUsage(AttributeTargets.Assembly, AllowMultiple = true)]
public sealed class GrantPortsAttribute : Attribute
{
    public GrantPortsAttribute(string assemblyName, ushort firstPort, int count) { }
}

/// <summary>Lets an assembly of the hardware ring map this memory.</summary>
[AttributeUsage(AttributeTargets.Assembly, AllowMultiple = true)]
public sealed class GrantMemoryAttribute : Attribute
{
    public GrantMemoryAttribute(string assemblyName, ulong address, ulong byteCount) { }
}

/// <summary>This class's public static methods replace those of the target.</summary>
[AttributeUsage(AttributeTargets.Class)]
public sealed class PlugAttribute : Attribute
{
    public PlugAttribute(Type target) { }
    public PlugAttribute(string targetName) { }
}

/// <summary>This static method handles a line of the interrupt controller, from 0 to 15. It may
/// interrupt the collector, so it must neither allocate nor touch the heap.</summary>
[AttributeUsage(AttributeTargets.Method)]
public sealed class InterruptHandlerAttribute : Attribute
{
    public InterruptHandlerAttribute(int irq) { }
}

/// <summary>Kernel ring and bare metal only. Interrupts start disabled.</summary>
public static class Cpu
{
    public static void EnableInterrupts() { }
    public static void DisableInterrupts() { }
    public static void Halt() { }

    /// <summary>Enables interrupts and halts in one step, so that none can come in between.</summary>
    public static void WaitForInterrupt() { }
}

public static class Mapped
{
    /// <summary>A variable at this address. Kernel ring only.</summary>
    public static Mapped<T> At<T>(ulong address, Endian order) where T : unmanaged => throw null;
}

/// <summary>A device's register. Each use of <see cref="Value"/> is one access.</summary>
public readonly struct Mapped<T> where T : unmanaged
{
    private readonly nint _address;

    public T Value { get => throw null; set { } }
}

public static class Port
{
    /// <summary>A variable at this I/O port. Kernel ring and bare metal only.</summary>
    public static Port<T> At<T>(ushort port) where T : unmanaged => throw null;
}

/// <summary>An I/O port. Each use of <see cref="Value"/> is one instruction.</summary>
public readonly struct Port<T> where T : unmanaged
{
    private readonly ushort _number;

    public T Value { get => throw null; set { } }
}

/// <summary>Objects that never move, and are still collected.</summary>
public static class Fixed
{
    public static T[] NewArray<T>(int length) => throw null;

    /// <param name="maker">A lambda of the form <c>() => new T(...)</c>.</param>
    public static T New<T>(Func<T> maker) where T : class => throw null;

    public static bool IsFixed(object target) => throw null;

    /// <summary>The address of the first element or field. Kernel ring only.</summary>
    public static nint AddressOf(object target) => throw null;
}

/// <summary>Holds an object still, and alive, for a time. Locks nest.</summary>
public static class MemoryLock
{
    public static void Lock(object target) { }
    public static void Unlock(object target) { }
    public static bool IsLocked(object target) => throw null;

    /// <summary>The address of a locked object's first element or field. Kernel ring only.</summary>
    public static nint AddressOf(object target) => throw null;
}

/// <summary>Bytes that can be used as any type without references, at any alignment.</summary>
public sealed class ManagedMemoryBlock
{
    public ManagedMemoryBlock(int length) { }

    /// <summary>Uses the array itself, not a copy.</summary>
    public ManagedMemoryBlock(byte[] bytes) { }

    public static ManagedMemoryBlock NewFixed(int length) => throw null;

    public byte[] Bytes => throw null;
    public int Length => throw null;
    public byte this[int offset] { get => throw null; set { } }

    public T Read<T>(int offset, Endian order) where T : unmanaged => throw null;
    public void Write<T>(int offset, T value, Endian order) where T : unmanaged { }

    /// <summary>A variable over these bytes. Its bounds are checked here, once.</summary>
    public MemoryView<T> View<T>(int offset, Endian order) where T : unmanaged => throw null;

    public bool IsFixed => throw null;
    public bool IsLocked => throw null;
    public void Lock() { }
    public void Unlock() { }

    /// <summary>The address of a fixed or locked block. Kernel ring only.</summary>
    public nint Address => throw null;
}

/// <summary>A variable within a block, which stays right when the block moves.</summary>
public readonly struct MemoryView<T> where T : unmanaged
{
    private readonly byte[] _bytes;

    public T Value { get => throw null; set { } }
}

/// <summary>Builds objects outside the heap. Disposing it frees all that are left.</summary>
public interface IAllocator : IDisposable
{
    /// <param name="maker">A lambda of the form <c>() => new T(...)</c>.</param>
    T Alloc<T>(Func<T> maker) where T : class;

    /// <summary>Runs Dispose, then the finalizer. Kernel ring only.</summary>
    void Free(object target);
}

/// <summary>The base of allocators, which only supply memory. It serves one thread at a time.</summary>
public abstract class Allocator : IAllocator
{
    /// <summary>How many of its objects are alive.</summary>
    public int Count => throw null;

    public T Alloc<T>(Func<T> maker) where T : class => throw null;
    public void Free(object target) { }
    public void Dispose() { }

    /// <summary>Memory outside the heap, aligned to 8 bytes; or 0 if there is none left.</summary>
    protected abstract nint Reserve(int byteCount);

    protected abstract void Release(nint memory, int byteCount);

    /// <summary>Called once, by Dispose, after the last Release.</summary>
    protected abstract void ReleaseAll();

    /// <summary>Frees every object, newest first.</summary>
    protected void FreeAll() { }
}

/// <summary>Keeps a list of freed blocks for each size, and uses them again.</summary>
public sealed class FreeListAllocator : Allocator
{
    public long ReservedBytes => throw null;

    protected override nint Reserve(int byteCount) => throw null;
    protected override void Release(nint memory, int byteCount) { }
    protected override void ReleaseAll() { }
}

/// <summary>Hands out memory in order, and takes it back only all at once.</summary>
public sealed class ArenaAllocator : Allocator
{
    public long ReservedBytes => throw null;

    /// <summary>Frees every object, and leaves the arena ready for more.</summary>
    public void Reset() { }

    protected override nint Reserve(int byteCount) => throw null;
    protected override void Release(nint memory, int byteCount) { }
    protected override void ReleaseAll() { }
}
