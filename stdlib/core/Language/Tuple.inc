// The members of the type TUPLE that Tuples.il implements.

.method public final newslot virtual instance bool Equals(TUPLE other)
{
  ldarg.0  ldobj TUPLE  box TUPLE
  ldarg other  box TUPLE
  call bool System.Tuples::AreEqual(class System.IValueTuple, object)
  ret
}

.method public final newslot virtual instance int32 CompareTo(TUPLE other)
{
  ldarg.0  ldobj TUPLE  box TUPLE
  ldarg other  box TUPLE
  call int32 System.Tuples::Compare(class System.IValueTuple, class System.IValueTuple)
  ret
}

.method public virtual instance bool Equals(object obj)
{
  ldarg.0  ldobj TUPLE  box TUPLE
  ldarg obj  call bool System.Tuples::AreEqual(class System.IValueTuple, object)
  ret
}

.method private final newslot virtual instance int32 IComparable.CompareTo(object other)
{
  .override method instance int32 System.IComparable::CompareTo(object)
  ldarg.0  ldobj TUPLE  box TUPLE
  ldarg other  call int32 System.Tuples::CompareToObject(class System.IValueTuple, object)
  ret
}

.method public virtual instance int32 GetHashCode()
{
  ldarg.0  ldobj TUPLE  box TUPLE
  call int32 System.Tuples::Hash(class System.IValueTuple)
  ret
}

.method public virtual instance string ToString()
{
  ldarg.0  ldobj TUPLE  box TUPLE
  call string System.Tuples::Format(class System.IValueTuple)
  ret
}
