// The interfaces that the language and the built-in types rely on.

.typedef System.Collections.Generic.ICollection`1 as ICollection`1
.typedef System.Collections.Generic.IEnumerable`1 as IEnumerable`1
.typedef System.Collections.Generic.IEnumerator`1 as IEnumerator`1
.typedef System.Collections.Generic.IReadOnlyCollection`1 as IReadOnlyCollection`1
.typedef System.Collections.ICollection as ICollection
.typedef System.Collections.IEnumerable as IEnumerable
.typedef System.Collections.IEnumerator as IEnumerator

.class public interface abstract System.IDisposable
{
  .method public newslot abstract virtual instance void Dispose() {}
}

.class public interface abstract System.ICloneable
{
  .method public newslot abstract virtual instance object Clone() {}
}

.class public interface abstract System.IComparable
{
  .method public newslot abstract virtual instance int32 CompareTo(object obj) {}
}

.class public interface abstract System.IComparable`1<-T>
{
  .method public newslot abstract virtual instance int32 CompareTo(!T other) {}
}

.class public interface abstract System.IEquatable`1<T>
{
  .method public newslot abstract virtual instance bool Equals(!T other) {}
}

.class public interface abstract System.IFormatProvider
{
  .method public newslot abstract virtual instance object GetFormat(class System.Type formatType) {}
}

.class public interface abstract System.IFormattable
{
  .method public newslot abstract virtual instance string ToString(string format,
      class System.IFormatProvider formatProvider) {}
}

.class public interface abstract System.IAsyncResult
{
}

.class public interface abstract System.Collections.IEnumerable
{
  .method public newslot abstract virtual instance class IEnumerator GetEnumerator() {}
}

.class public interface abstract System.Collections.IEnumerator
{
  .method public newslot abstract virtual instance bool MoveNext() {}
  .method public newslot abstract virtual instance object get_Current() {}
  .method public newslot abstract virtual instance void Reset() {}
}

.class public interface abstract System.Collections.ICollection
    implements IEnumerable
{
  .method public newslot abstract virtual instance int32 get_Count() {}
  .method public newslot abstract virtual instance object get_SyncRoot() {}
  .method public newslot abstract virtual instance bool get_IsSynchronized() {}
  .method public newslot abstract virtual instance void CopyTo(class System.Array 'array',
      int32 index) {}
}

.class public interface abstract System.Collections.IList
    implements ICollection, IEnumerable
{
  .method public newslot abstract virtual instance object get_Item(int32 index) {}
  .method public newslot abstract virtual instance void set_Item(int32 index, object 'value') {}
  .method public newslot abstract virtual instance bool get_IsReadOnly() {}
  .method public newslot abstract virtual instance bool get_IsFixedSize() {}
  .method public newslot abstract virtual instance int32 Add(object 'value') {}
  .method public newslot abstract virtual instance bool Contains(object 'value') {}
  .method public newslot abstract virtual instance void Clear() {}
  .method public newslot abstract virtual instance int32 IndexOf(object 'value') {}
  .method public newslot abstract virtual instance void Insert(int32 index, object 'value') {}
  .method public newslot abstract virtual instance void Remove(object 'value') {}
  .method public newslot abstract virtual instance void RemoveAt(int32 index) {}
}

.class public interface abstract System.Collections.Generic.IEnumerable`1<+T>
    implements IEnumerable
{
  .method public newslot abstract virtual instance class IEnumerator`1<!T> GetEnumerator() {}
}

.class public interface abstract System.Collections.Generic.IEnumerator`1<+T>
    implements System.IDisposable, IEnumerator
{
  .method public newslot abstract virtual instance !T get_Current() {}
}

.class public interface abstract System.Collections.Generic.IReadOnlyCollection`1<+T>
    implements class IEnumerable`1<!T>, IEnumerable
{
  .method public newslot abstract virtual instance int32 get_Count() {}
}

.class public interface abstract System.Collections.Generic.IReadOnlyList`1<+T>
    implements class IReadOnlyCollection`1<!T>, class IEnumerable`1<!T>, IEnumerable
{
  .method public newslot abstract virtual instance !T get_Item(int32 index) {}
}

.class public interface abstract System.Collections.Generic.ICollection`1<T>
    implements class IEnumerable`1<!T>, IEnumerable
{
  .method public newslot abstract virtual instance int32 get_Count() {}
  .method public newslot abstract virtual instance bool get_IsReadOnly() {}
  .method public newslot abstract virtual instance void Add(!T item) {}
  .method public newslot abstract virtual instance void Clear() {}
  .method public newslot abstract virtual instance bool Contains(!T item) {}
  .method public newslot abstract virtual instance void CopyTo(!T[] 'array', int32 arrayIndex) {}
  .method public newslot abstract virtual instance bool Remove(!T item) {}
}

.class public interface abstract System.Collections.Generic.IList`1<T>
    implements class ICollection`1<!T>, class IEnumerable`1<!T>, IEnumerable
{
  .method public newslot abstract virtual instance !T get_Item(int32 index) {}
  .method public newslot abstract virtual instance void set_Item(int32 index, !T 'value') {}
  .method public newslot abstract virtual instance int32 IndexOf(!T item) {}
  .method public newslot abstract virtual instance void Insert(int32 index, !T item) {}
  .method public newslot abstract virtual instance void RemoveAt(int32 index) {}
}

.class public interface abstract System.Collections.Generic.IComparer`1<-T>
{
  .method public newslot abstract virtual instance int32 Compare(!T x, !T y) {}
}

.class public interface abstract System.Collections.Generic.IEqualityComparer`1<-T>
{
  .method public newslot abstract virtual instance bool Equals(!T x, !T y) {}
  .method public newslot abstract virtual instance int32 GetHashCode(!T obj) {}
}
