// The methods that compiled code calls. frontend/helpers.def says what each must do.

.typedef Kiln.Runtime.Callbacks as Callbacks
.typedef Kiln.Runtime.Helpers as Helpers
.typedef Kiln.Runtime.Marshallers as Marshallers
.typedef Kiln.Runtime.TypeRecord as TypeRecord
.typedef Kiln.Runtime.Utf8 as Utf8
.typedef [System.Runtime]System.ArgumentException as ArgumentException
.typedef [System.Runtime]System.ArgumentOutOfRangeException as ArgumentOutOfRangeException
.typedef [System.Runtime]System.ArrayTypeMismatchException as ArrayTypeMismatchException
.typedef [System.Runtime]System.DivideByZeroException as DivideByZeroException
.typedef [System.Runtime]System.DllNotFoundException as DllNotFoundException
.typedef [System.Runtime]System.EntryPointNotFoundException as EntryPointNotFoundException
.typedef [System.Runtime]System.Exception as Exception
.typedef [System.Runtime]System.IndexOutOfRangeException as IndexOutOfRangeException
.typedef [System.Runtime]System.InvalidCastException as InvalidCastException
.typedef [System.Runtime]System.MissingMethodException as MissingMethodException
.typedef [System.Runtime]System.NotSupportedException as NotSupportedException
.typedef [System.Runtime]System.NullReferenceException as NullReferenceException
.typedef [System.Runtime]System.OutOfMemoryException as OutOfMemoryException
.typedef [System.Runtime]System.OverflowException as OverflowException
.typedef [System.Runtime]System.Reflection.TargetInvocationException as TargetInvocationException
.typedef [System.Runtime]System.Runtime.AmbiguousImplementationException as AmbiguousImplementationException
.typedef [System.Runtime]System.Runtime.CompilerServices.RuntimeWrappedException as RuntimeWrappedException
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.Runtime.InteropServices.GCHandle as GCHandle
.typedef [System.Runtime]System.Runtime.InteropServices.Marshal as Marshal
.typedef [System.Runtime]System.Runtime.InteropServices.NativeMemory as NativeMemory
.typedef [System.Runtime]System.String as String
.typedef [System.Runtime]System.Threading.Monitor as Monitor
.typedef [System.Runtime]System.TypeInitializationException as TypeInitializationException

.class private abstract sealed Kiln.Runtime.Helpers
{
  .method public static void ThrowNullReference() noinlining
  {
    newobj instance void NullReferenceException::.ctor()
    throw
  }

  .method public static void ThrowIndexOutOfRange() noinlining
  {
    newobj instance void IndexOutOfRangeException::.ctor()
    throw
  }

  .method public static void ThrowOverflow() noinlining
  {
    newobj instance void OverflowException::.ctor()
    throw
  }

  .method public static void ThrowDivideByZero() noinlining
  {
    newobj instance void DivideByZeroException::.ctor()
    throw
  }

  // ECMA-335 asks for an ArithmeticException, and .NET throws this kind of it.
  .method public static void ThrowNotFinite() noinlining
  {
    newobj instance void OverflowException::.ctor()
    throw
  }

  .method public static void ThrowArrayTypeMismatch() noinlining
  {
    newobj instance void ArrayTypeMismatchException::.ctor()
    throw
  }

  .method public static void ThrowArrayTooLarge() noinlining
  {
    ldstr "Array dimensions exceeded supported range."
    newobj instance void OutOfMemoryException::.ctor(string)
    throw
  }

  .method public static void ThrowArrayBoundsTooLarge() noinlining
  {
    ldnull
    ldstr "Higher indices will exceed Int32.MaxValue because of large lower bound and/or length."
    newobj instance void ArgumentOutOfRangeException::.ctor(string, string)
    throw
  }

  .method public static void ThrowTooLittleData() noinlining
  {
    newobj instance void ArgumentException::.ctor()
    throw
  }

  .method public static void ThrowEmbeddedArrayTooShort() noinlining
  {
    ldstr "Type could not be marshaled because the length of an embedded array instance does not "
        + "match the declared length in the layout."
    newobj instance void ArgumentException::.ctor(string)
    throw
  }

  .method public static void ThrowNullPointerArgument() noinlining
  {
    ldstr "ptr"  newobj instance void [System.Runtime]System.ArgumentNullException::.ctor(string)
    throw
  }

  .method public static void ThrowNullDelegateTarget() noinlining
  {
    ldstr "Delegate to an instance method cannot have null 'this'."
    newobj instance void ArgumentException::.ctor(string)
    throw
  }

  .method public static void ThrowNotSupported(string message) noinlining
  {
    ldarg message  newobj instance void NotSupportedException::.ctor(string)
    throw
  }

  .method public static void ThrowEntryPointNotFound(string message) noinlining
  {
    ldarg message  newobj instance void EntryPointNotFoundException::.ctor(string)
    throw
  }

  .method public static void ThrowAmbiguousImplementation(string message) noinlining
  {
    ldarg message  newobj instance void AmbiguousImplementationException::.ctor(string)
    throw
  }

  .method public static void ThrowMissingMethod(string message) noinlining
  {
    ldarg message  newobj instance void MissingMethodException::.ctor(string)
    throw
  }

  .method public static void ThrowTargetInvocation(class Exception cause) noinlining
  {
    ldarg cause  newobj instance void TargetInvocationException::.ctor(class Exception)
    throw
  }

  .method public static object WrapThrown(object thrown)
  {
    ldarg thrown  isinst Exception  brfalse Wrap
    ldarg thrown  ret
  Wrap:
    ldarg thrown  newobj instance void RuntimeWrappedException::.ctor(object)
    ret
  }

  .method public static object UnwrapThrown(object thrown)
  {
    ldarg thrown  isinst RuntimeWrappedException  dup  brfalse AsItIs
    call instance object RuntimeWrappedException::get_WrappedException()
    ret
  AsItIs:
    pop
    ldarg thrown  ret
  }

  .method public static void ThrowInvalidCast(object 'value', native int target) noinlining
  {
    ldarg 'value'  brtrue Valid
    newobj instance void InvalidCastException::.ctor()
    throw
  Valid:
    ldc.i4.5  newarr string  dup  ldc.i4.0  ldstr "Unable to cast object of type '"
    stelem.ref
    dup  ldc.i4.1  ldarg 'value'  call valuetype TypeRecord* TypeRecord::Of(object)
    call instance string TypeRecord::get_Name()
    stelem.ref
    dup  ldc.i4.2  ldstr "' to type '"  stelem.ref
    dup  ldc.i4.3  ldarg target  call instance string TypeRecord::get_Name()
    stelem.ref
    dup  ldc.i4.4  ldstr "'."  stelem.ref
    call string String::Concat(string[])
    newobj instance void InvalidCastException::.ctor(string)
    throw
  }

  .method public static void CheckArrayStore(object 'array', object 'value')
  {
    ldarg 'array'  ldarg 'value'  call bool Helpers::CanStore(object, object)
    brtrue Valid
    call void Helpers::ThrowArrayTypeMismatch()
  Valid:
    ret
  }

  .method public static void RunStaticConstructor(int32& state, object& failure,
      method void *() constructor, string typeName) noinlining
  {
    .locals init (class Exception thrown)
    ldarg state  call bool Helpers::BeginInitialization(int32&)
    brfalse Next
    .try
    {
      ldarg constructor  calli void()
      leave Join
    }
    catch Exception
    {
      stloc thrown
      ldarg failure  ldarg typeName  ldloc thrown
      newobj instance void TypeInitializationException::.ctor(string, class Exception)
      stind.ref
      leave Join
    }
  Join:
    ldarg state  ldarg failure  ldind.ref  ldnull  ceq
    call void Helpers::EndInitialization(int32&, bool)
  Next:
    ldarg failure  ldind.ref  brfalse Valid
    ldarg failure  ldind.ref  call !!0 Unsafe::As<class Exception>(object)
    throw
  Valid:
    ret
  }

  // A function that is not listed came from ldvirtftn or from the library, and its target decides.
  .method public static bool FindFunction(native int* row, native int& function, int32 argumentCount,
      object target)
  {
    br Test
  Next:
    ldarg row  sizeof native int  ldc.i4.3  mul  add  starg row
  Test:
    ldarg row  ldind.i  brfalse NotListed
    ldarg row  ldind.i  ldarg function  ldind.i  bne.un Next
    ldarg row  sizeof native int  ldc.i4.2  mul  add  ldind.i  ldarg argumentCount  conv.i  beq Open
    ldarg function  ldarg row  sizeof native int  add  ldind.i  stind.i
    ldc.i4.0  ret
  Open:
    ldc.i4.1  ret
  NotListed:
    ldarg target  ldnull  ceq  ret
  }

  .method public static void MonitorEnter(object owner)
  {
    ldarg owner  call void Monitor::Enter(object)
    ret
  }

  .method public static void MonitorExit(object owner)
  {
    ldarg owner  call void Monitor::Exit(object)
    ret
  }

  .method public static native int BindNative(string 'library', string entry) noinlining
  {
    .locals init (uint8* name, native int address)
    ldarg 'library'  call uint8* Utf8::Encode(string)
    stloc name
    ldloc name  call native int Helpers::OpenLibrary(uint8*)
    ldloc name  call void Utf8::Free(void*)
    dup  brtrue Valid
    ldstr "Unable to load shared library '"
    ldarg 'library'
    ldstr "' or one of its dependencies. In order to help diagnose loading problems, consider "
        + "using a tool like strace. If you're using glibc, consider setting the LD_DEBUG "
        + "environment variable: \n"
    call uint8* Helpers::LibraryError()
    call string Utf8::Decode(uint8*)
    call string String::Concat(string, string, string, string)
    newobj instance void DllNotFoundException::.ctor(string)
    throw
  Valid:
    ldarg entry  call uint8* Utf8::Encode(string)
    stloc name
    ldloc name  call native int Helpers::FindSymbol(native int, uint8*)
    stloc address
    ldloc name  call void Utf8::Free(void*)
    ldloc address  brtrue Valid2
    ldc.i4.5  newarr string  dup  ldc.i4.0  ldstr "Unable to find an entry point named '"
    stelem.ref
    dup  ldc.i4.1  ldarg entry  stelem.ref
    dup  ldc.i4.2  ldstr "' in shared library '"  stelem.ref
    dup  ldc.i4.3  ldarg 'library'  stelem.ref
    dup  ldc.i4.4  ldstr "'."  stelem.ref
    call string String::Concat(string[])
    newobj instance void EntryPointNotFoundException::.ctor(string)
    throw
  Valid2:
    ldloc address  ret
  }

  .method public static native int StringToNative(string text)
  {
    ldarg text  call uint8* Utf8::Encode(string)
    ret
  }

  .method public static string StringFromNative(native int text)
  {
    ldarg text  call string Utf8::Decode(uint8*)
    ret
  }

  .method public static native int WideStringToNative(string text)
  {
    ldarg text  brfalse NoText
    ldarg text  ldarg text  callvirt instance int32 String::get_Length()
    ldc.i4.1  call native int Marshallers::Copy(string, int32, bool)
    ret
  NoText:
    ldc.i4.0  conv.i  ret
  }

  .method public static string WideStringFromNative(native int text)
  {
    ldarg text  brfalse NoText
    ldarg text  newobj instance void String::.ctor(char*)
    ret
  NoText:
    ldnull  ret
  }

  .method public static void StringToBuffer(string text, uint8* buffer, int32 capacity, bool isUnicode)
  {
    .locals init (uint8* whole, int32 count)
    ldarg text  brfalse Done
    ldarg text  ldarg text  callvirt instance int32 String::get_Length()
    ldarg isUnicode  call native int Marshallers::Copy(string, int32, bool)
    stloc whole
    ldloc whole  ldarg capacity  ldc.i4.1  sub  ldarg isUnicode
    call int32 Helpers::CountUnits(uint8*, int32, bool)
    stloc count
    ldarg isUnicode  brtrue Copy
  WholeCharacters:
    ldloc whole  ldloc count  add  ldind.u1  ldc.i4 0xC0  and  ldc.i4 0x80  bne.un Copy
    ldloc count  ldc.i4.1  sub  stloc count
    br WholeCharacters
  Copy:
    ldarg buffer  ldloc whole  ldloc count  ldarg isUnicode  shl  cpblk
    ldloc whole  call void Utf8::Free(void*)
  Done:
    ret
  }

  .method public static string StringFromBuffer(uint8* buffer, int32 capacity, bool isUnicode)
  {
    .locals init (int32 count)
    ldarg buffer  ldarg capacity  ldarg isUnicode
    call int32 Helpers::CountUnits(uint8*, int32, bool)
    stloc count
    ldarg isUnicode  brtrue IsUnicode
    ldarg buffer  ldloc count  call string Utf8::Decode(uint8*, int32)
    ret
  IsUnicode:
    ldarg buffer  ldc.i4.0  ldloc count  newobj instance void String::.ctor(char*, int32, int32)
    ret
  }

  // The units before the first NUL, or the limit.
  .method private static int32 CountUnits(uint8* text, int32 limit, bool isUnicode)
  {
    .locals init (int32 count, uint8* unit)
  Loop:
    ldloc count  ldarg limit  bge Done
    ldarg text  ldloc count  ldarg isUnicode  shl  add  stloc unit
    ldloc unit  ldind.u1  ldloc unit  ldarg isUnicode  add  ldind.u1  or  brfalse Done
    ldloc count  ldc.i4.1  add  stloc count
    br Loop
  Done:
    ldloc count  ret
  }

  // The first byte of its UTF-8, in which a surrogate becomes U+FFFD.
  .method public static uint8 CharToNative(char unit)
  {
    ldarg unit  ldc.i4 0x80  bge NotAscii
    ldarg unit  ret
  NotAscii:
    ldarg unit  ldc.i4 0x800  bge ThreeBytes
    ldarg unit  ldc.i4.6  shr  ldc.i4 0xC0  or  ret
  ThreeBytes:
    ldarg unit  ldc.i4.s 11  shr  ldc.i4.s 0x1B  beq Surrogate
    ldarg unit  ldc.i4.s 12  shr  ldc.i4 0xE0  or  ret
  Surrogate:
    ldc.i4 0xEF  ret
  }

  .method public static char CharFromNative(uint8 unit)
  {
    ldarg unit  ldc.i4 0x80  bge NotAscii
    ldarg unit  ret
  NotAscii:
    ldc.i4 0xFFFD  ret
  }

  .method public static native int AllocateNativeArray(int32 count, int32 elementBytes)
  {
    ldarg count  conv.u  ldc.i4.1  add  ldarg elementBytes  conv.u
    call void* NativeMemory::AllocZeroed(native uint, native uint)
    ret
  }

  .method public static void FreeNative(native int memory)
  {
    ldarg memory  call void Utf8::Free(void*)
    ret
  }

  .method public static void ClearErrno()
  {
    call int32* Helpers::Errno()
    ldc.i4.0  stind.i4
    ret
  }

  .method public static void SaveErrno()
  {
    call int32* Helpers::Errno()
    ldind.i4  call void Marshal::SetLastPInvokeError(int32)
    ret
  }

  .method public static int32 BindCallback(native int* handles, int32 count, object callback)
  {
    ldarg handles  ldarg count  ldarg callback
    call int32 Callbacks::Bind(valuetype GCHandle*, int32, object)
    ret
  }

  .method public static pinvokeimpl("kiln:leaf" as "kiln_errno")
      int32* Errno() {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_can_store")
      bool CanStore(object 'array', object 'value') {}

  .method private static pinvokeimpl("kiln:native" as "kiln_type_init_begin")
      bool BeginInitialization(int32& state) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_type_init_end")
      void EndInitialization(int32& state, bool succeeded) {}

  .method private static pinvokeimpl("kiln:native" as "kiln_library_open")
      native int OpenLibrary(uint8* name) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_library_error")
      uint8* LibraryError() {}

  .method private static pinvokeimpl("kiln:native" as "kiln_library_find")
      native int FindSymbol(native int handle, uint8* name) {}
}
