// The compiler expands all of these.

.class public abstract sealed System.Runtime.CompilerServices.Unsafe
{
  .method public static !!T As<class T>(object o) internalcall {}
  .method public static !!TTo& As<TFrom, TTo>(!!TFrom& source) internalcall {}
  .method public static !!T& AsRef<T>(!!T& source) internalcall {}
  .method public static !!T& AsRef<T>(void* source) internalcall {}
  .method public static void* AsPointer<T>(!!T& source) internalcall {}
  .method public static !!TTo BitCast<TFrom, TTo>(!!TFrom source) internalcall {}
  .method public static !!T& Unbox<valuetype T>(object boxed) internalcall {}
  .method public static int32 SizeOf<T>() internalcall {}
  .method public static void SkipInit<T>([out] !!T& variable) internalcall {}
  .method public static !!T& NullRef<T>() internalcall {}
  .method public static bool IsNullRef<T>(!!T& source) internalcall {}
  .method public static bool AreSame<T>(!!T& left, !!T& right) internalcall {}
  .method public static bool IsAddressLessThan<T>(!!T& left, !!T& right) internalcall {}
  .method public static bool IsAddressGreaterThan<T>(!!T& left, !!T& right) internalcall {}
  .method public static native int ByteOffset<T>(!!T& origin, !!T& target) internalcall {}
  .method public static !!T& Add<T>(!!T& source, int32 count) internalcall {}
  .method public static !!T& Add<T>(!!T& source, native int count) internalcall {}
  .method public static !!T& Add<T>(!!T& source, native uint count) internalcall {}
  .method public static void* Add<T>(void* source, int32 count) internalcall {}
  .method public static !!T& AddByteOffset<T>(!!T& source, native int offset) internalcall {}
  .method public static !!T& AddByteOffset<T>(!!T& source, native uint offset) internalcall {}
  .method public static !!T& Subtract<T>(!!T& source, int32 count) internalcall {}
  .method public static !!T& Subtract<T>(!!T& source, native int count) internalcall {}
  .method public static !!T& Subtract<T>(!!T& source, native uint count) internalcall {}
  .method public static void* Subtract<T>(void* source, int32 count) internalcall {}
  .method public static !!T& SubtractByteOffset<T>(!!T& source, native int offset) internalcall {}
  .method public static !!T& SubtractByteOffset<T>(!!T& source, native uint offset) internalcall {}
  .method public static !!T Read<T>(void* source) internalcall {}
  .method public static !!T ReadUnaligned<T>(void* source) internalcall {}
  .method public static !!T ReadUnaligned<T>(uint8& source) internalcall {}
  .method public static void Write<T>(void* destination, !!T item) internalcall {}
  .method public static void WriteUnaligned<T>(void* destination, !!T item) internalcall {}
  .method public static void WriteUnaligned<T>(uint8& destination, !!T item) internalcall {}
  .method public static void Copy<T>(void* destination, !!T& source) internalcall {}
  .method public static void Copy<T>(!!T& destination, void* source) internalcall {}
  .method public static void CopyBlock(void* destination, void* source,
      uint32 count) internalcall {}
  .method public static void CopyBlock(uint8& destination, uint8& source,
      uint32 count) internalcall {}
  .method public static void CopyBlockUnaligned(void* destination, void* source,
      uint32 count) internalcall {}
  .method public static void CopyBlockUnaligned(uint8& destination, uint8& source,
      uint32 count) internalcall {}
  .method public static void InitBlock(void* start, uint8 filler, uint32 count) internalcall {}
  .method public static void InitBlock(uint8& start, uint8 filler, uint32 count) internalcall {}
  .method public static void InitBlockUnaligned(void* start, uint8 filler,
      uint32 count) internalcall {}
  .method public static void InitBlockUnaligned(uint8& start, uint8 filler,
      uint32 count) internalcall {}
}
