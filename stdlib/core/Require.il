// Checks of arguments, with .NET's messages. Throws stay out of line to keep their callers small.

.typedef System.Runtime.CompilerServices.RuntimeHelpers as RuntimeHelpers
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord

.class private abstract sealed System.Require
{
  .method public static void NotNull(object argument, string name)
  {
    ldarg argument  brtrue Valid
    ldarg name  call void System.Require::ThrowNull(string)
  Valid:
    ret
  }

  .method public static void NotNegative(int32 argument, string name)
  {
    ldarg argument  ldc.i4.0  bge Valid
    ldarg argument  box int32  ldarg name  call void System.Require::ThrowNegative(object, string)
  Valid:
    ret
  }

  .method public static void AtMost(int32 argument, int32 limit, string name)
  {
    ldarg argument  ldarg limit  ble Valid
    ldarg argument  box int32  ldarg limit  box int32  ldarg name
    call void System.Require::ThrowAbove(object, object, string)
  Valid:
    ret
  }

  // That a slice lies within `total` elements.
  .method public static void Slice(int32 start, int32 length, int32 total)
  {
    ldarg start  conv.u8  ldarg length  conv.u8  add  ldarg total  conv.u8  ble.un Valid
    ldnull  call void System.Require::ThrowOutOfRange(string)
  Valid:
    ret
  }

  // That an index lies within `length` elements, or just after them.
  .method public static void Position(int32 index, int32 length, string name)
  {
    ldarg index  ldarg length  ble.un Valid
    ldarg name
    ldstr "Index was out of range. Must be non-negative and less than or equal to the size of the "
        + "collection."
    call void System.Require::ThrowOutOfRange(string, string)
  Valid:
    ret
  }

  .method public static void Index(int32 index, int32 length)
  {
    ldarg index  ldarg length  blt.un Valid
    ldstr "index"
    ldstr "Index was out of range. Must be non-negative and less than the size of the collection."
    call void System.Require::ThrowOutOfRange(string, string)
  Valid:
    ret
  }

  // The range of a search.
  .method public static void SearchRange(int32 startIndex, int32 count, int32 length)
  {
    ldarg startIndex  ldarg length  ldstr "startIndex"
    call void System.Require::Position(int32, int32, string)
    ldarg count  ldarg length  ldarg startIndex  sub  ble.un Valid
    ldstr "count"
    ldstr "Count must be positive and count must refer to a location within the "
        + "string/array/collection."
    call void System.Require::ThrowOutOfRange(string, string)
  Valid:
    ret
  }

  // The range of an operation on part of an array.
  .method public static void Part(int32 index, int32 length, int32 total)
  {
    ldarg index  ldarg length  or  ldc.i4.0  bge Valid
    ldarg index  ldc.i4.0  blt Invalid
    ldstr "length"  br Join
  Invalid:
    ldstr "index"
  Join:
    ldstr "Non-negative number required."
    call void System.Require::ThrowOutOfRange(string, string)
  Valid:
    ldarg total  ldarg index  sub  ldarg length  bge Valid2
    call void System.Require::ThrowOffsetAndLength()
  Valid2:
    ret
  }

  .method public static void NoReferences<T>()
  {
    call bool RuntimeHelpers::IsReferenceOrContainsReferences<!!T>()
    brfalse Valid
    ldstr "The type '"  call valuetype TypeRecord* TypeRecord::Of<!!T>()
    call instance string TypeRecord::get_Name()
    ldstr "' is not supported because it contains references."
    call string System.String::Concat(string, string, string)
    newobj instance void System.ArgumentException::.ctor(string)
    throw
  Valid:
    ret
  }

  .method public static void ThrowNull(string name) noinlining
  {
    ldarg name  newobj instance void System.ArgumentNullException::.ctor(string)
    throw
  }

  .method public static void ThrowOutOfRange(string name) noinlining
  {
    ldarg name  newobj instance void System.ArgumentOutOfRangeException::.ctor(string)
    throw
  }

  .method public static void ThrowOutOfRange(string name, string message) noinlining
  {
    ldarg name  ldarg message
    newobj instance void System.ArgumentOutOfRangeException::.ctor(string, string)
    throw
  }

  .method public static void ThrowOffsetAndLength() noinlining
  {
    ldstr "Offset and length were out of bounds for the array or count is greater than the number "
        + "of elements from index to the end of the source collection."
    newobj instance void System.ArgumentException::.ctor(string)
    throw
  }

  .method public static void ThrowDestinationTooShort() noinlining
  {
    ldstr "Destination is too short."
    ldstr "destination"  newobj instance void System.ArgumentException::.ctor(string, string)
    throw
  }

  .method public static void ThrowInvalidOperation(string message) noinlining
  {
    ldarg message  newobj instance void System.InvalidOperationException::.ctor(string)
    throw
  }

  .method public static void ThrowWrongType(string expected) noinlining
  {
    ldstr "Object must be of type "
    ldarg expected  ldstr "."  call string System.String::Concat(string, string, string)
    newobj instance void System.ArgumentException::.ctor(string)
    throw
  }

  .method public static void ThrowNegative(object argument, string name) noinlining
  {
    ldarg argument  ldarg name  ldstr "a non-negative value."
    call void System.Require::ThrowBrokenRule(object, string, string)
    ret
  }

  .method public static void ThrowAbove(object argument, object limit, string name) noinlining
  {
    ldarg argument  ldarg name  ldstr "less than or equal to '"
    ldarg limit  brtrue Invalid
    ldnull  br Join
  Invalid:
    ldarg limit  callvirt instance string System.Object::ToString()
  Join:
    ldstr "'."  call string System.String::Concat(string, string, string)
    call void System.Require::ThrowBrokenRule(object, string, string)
    ret
  }

  .method public static void ThrowBelow(object argument, object limit, string name) noinlining
  {
    ldarg argument  ldarg name  ldstr "greater than or equal to '"
    ldarg limit  brtrue Invalid
    ldnull  br Join
  Invalid:
    ldarg limit  callvirt instance string System.Object::ToString()
  Join:
    ldstr "'."  call string System.String::Concat(string, string, string)
    call void System.Require::ThrowBrokenRule(object, string, string)
    ret
  }

  .method public static void ThrowBrokenRule(object argument, string name, string rule) noinlining
  {
    ldarg name  ldarg argument  ldc.i4.5  newarr string  dup  ldc.i4.0  ldarg name
    stelem.ref
    dup  ldc.i4.1  ldstr " ('"  stelem.ref
    dup  ldc.i4.2  ldarg argument  callvirt instance string System.Object::ToString()
    stelem.ref
    dup  ldc.i4.3  ldstr "') must be "  stelem.ref
    dup  ldc.i4.4  ldarg rule  stelem.ref
    call string System.String::Concat(string[])
    newobj instance void System.ArgumentOutOfRangeException::.ctor(string, object, string)
    throw
  }
}
