// What the libraries ask of the compiler, which expands each call in place.
// A `type` is the address of a TypeRecord.

.typedef [System.Runtime]System.Attribute as Attribute
.typedef [System.Runtime]System.Func`1 as Func`1

.class private abstract sealed Kiln.Runtime.Intrinsics
{
  // Runs the module constructors and the entry point. Gives 0 if that returns nothing.
  .method public static int32 RunMain(string[] args) internalcall {}

  // These four are constants.
  .method public static bool MainTakesArguments() internalcall {}
  .method public static bool MainReturnsCode() internalcall {}
  .method public static bool IsBareMetal() internalcall {}
  .method public static bool IsCoreLibrary() internalcall {}

  // Types.
  .method public static native int TypeOf(object 'value') internalcall {}
  .method public static native int TypeHandle<byreflike T>() internalcall {}
  .method public static native int TypeById(int32 id) internalcall {}

  // Its use gives every type of the program a RuntimeType.
  .method public static object TypeObject(native int 'type') internalcall {}

  // {uint32 count, uint32 isFlags, uint64 values[count], string names[count]}. The values are
  // zero-extended, and rise.
  .method public static native int DescribeEnum(native int 'type') internalcall {}

  // {uint32 count, uint32 0, {uint32 offset, uint32 typeId}[count]}, for a struct that inherits
  // Equals or GetHashCode. The type of each field can be boxed.
  .method public static native int DescribeFields(native int 'type') internalcall {}

  // The address of the first field.
  .method public static uint8& RawData(object 'value') internalcall {}

  // The method that calls each delegate in an invocation list.
  .method public static native int MulticastInvoker(object multicast) internalcall {}

  // The runtime may allocate a T, given only its type.
  .method public static void MarkAllocated<T>() internalcall {}

  // So it may box the element of any array, and any value type that `typeof` names.
  .method public static void BoxesByType() internalcall {}
  .method public static void UsesThreads() internalcall {}
  .method public static void SetsLowerBounds() internalcall {}

  // Runs a lambda of the form `() => new T(...)`, with the object's storage from an IPlacer.
  .method public static !!T Place<T>(class Func`1<!!T> maker, object placer) internalcall {}

  // Hardware: each is exactly one instruction.
  .method public static !!T PortIn<T>(uint16 port) internalcall {}
  .method public static void PortOut<T>(uint16 port, !!T 'value') internalcall {}
  .method public static !!T DeviceLoad<T>(native int address) internalcall {}
  .method public static void DeviceStore<T>(native int address, !!T 'value') internalcall {}
  .method public static void Halt() internalcall {}
  .method public static void DisableInterrupts() internalcall {}
  .method public static void EnableInterrupts() internalcall {}
}

// The runtime calls a method with this attribute. With a name it is always compiled, under that
// name; without one, `ldftn` gives an address for C to call.
.class private sealed Kiln.Runtime.ExportAttribute extends Attribute
{
  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void Attribute::.ctor()
    ret
  }

  .method public specialname rtspecialname instance void .ctor(string name)
  {
    ldarg.0  call instance void Attribute::.ctor()
    ret
  }
}

.class private interface abstract Kiln.Runtime.IPlacer
{
  // A zeroed object of the type, whose constructor has not run.
  .method public newslot abstract virtual instance object Place(native int 'type') {}
}
