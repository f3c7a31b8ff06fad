// What several plugs need from the runtime and the compiler. See runtime.h, gc.h and abi.h.

.class abstract sealed Kiln.Plugs.Native
{
  .method public static pinvokeimpl("kiln:pure" as "kiln_dotnet_type_count")
      int32 TypeCount() {}

  .method public static pinvokeimpl("kiln:runtime" as "kiln_clone")
      object Clone(object original) {}

  .method public static pinvokeimpl("kiln:runtime" as "kiln_fail_fast")
      void FailFast(native int message) {}
}

// The compiler expands these: see frontend/dotnet/expansions.def.
.class abstract sealed Kiln.Plugs.Compiler
{
  // Those that a constructor of the object's class would run.
  .method public static void RunStaticConstructors(object created) internalcall {}

  .method public static void MoveBytes(uint8& target, uint8& source,
      native uint count) internalcall {}

  .method public static void ClearBytes(uint8& target, native uint count) internalcall {}

  // True only if calling it changes nothing, and its result depends on no array of T. A
  // parameter by reference must point into the caller's frame.
  .method public static bool OnlyReads<T, TDelegate>(!!TDelegate comparison) internalcall {}

  // The program's string literals, ending with null.
  .method public static native int* Literals() internalcall {}
}
