// The members that every numeric type has. VALUE is the type.

.method public virtual instance string ToString()
{
  ldarg.0  ldobj VALUE  call string class System.Number`1<VALUE>::Format(!0)
  ret
}

.method public instance string ToString(class System.IFormatProvider provider)
{
  ldarg.0  ldobj VALUE  call string class System.Number`1<VALUE>::Format(!0)
  ret
}

.method public instance string ToString(string format)
{
  ldarg.0  ldobj VALUE  ldarg format  call string class System.Number`1<VALUE>::Format(!0, string)
  ret
}

.method public final newslot virtual instance string ToString(string format,
    class System.IFormatProvider provider)
{
  ldarg.0  ldobj VALUE  ldarg format  call string class System.Number`1<VALUE>::Format(!0, string)
  ret
}

.method public virtual instance int32 GetHashCode()
{
  ldarg.0  ldobj VALUE  call int32 class System.Number`1<VALUE>::Hash(!0)
  ret
}

.method public virtual instance bool Equals(object obj)
{
  ldarg obj  isinst VALUE  brfalse OtherType
  ldarg.0  ldobj VALUE  ldarg obj  unbox.any VALUE
  call int32 class System.Number`1<VALUE>::Compare(!0, !0)
  ldc.i4.0  ceq  ret
OtherType:
  ldc.i4.0  ret
}

.method public final newslot virtual instance bool Equals(VALUE other)
{
  ldarg.0  ldobj VALUE  ldarg other  call int32 class System.Number`1<VALUE>::Compare(!0, !0)
  ldc.i4.0  ceq  ret
}

.method public final newslot virtual instance int32 CompareTo(VALUE other)
{
  ldarg.0  ldobj VALUE  ldarg other  call int32 class System.Number`1<VALUE>::Compare(!0, !0)
  ret
}

.method public final newslot virtual instance int32 CompareTo(object obj)
{
  ldarg.0  ldobj VALUE  ldarg obj
  call int32 class System.Number`1<VALUE>::CompareToObject(!0, object)
  ret
}

.method public static VALUE Parse(string s)
{
  ldarg s
  call valuetype System.Globalization.NumberStyles
      class System.Number`1<VALUE>::get_DefaultStyle()
  call !0 class System.Number`1<VALUE>::Parse(string, valuetype System.Globalization.NumberStyles)
  ret
}

.method public static VALUE Parse(string s, class System.IFormatProvider provider)
{
  ldarg s
  call valuetype System.Globalization.NumberStyles
      class System.Number`1<VALUE>::get_DefaultStyle()
  call !0 class System.Number`1<VALUE>::Parse(string, valuetype System.Globalization.NumberStyles)
  ret
}

.method public static VALUE Parse(string s, valuetype System.Globalization.NumberStyles style)
{
  ldarg s  ldarg style
  call !0 class System.Number`1<VALUE>::Parse(string, valuetype System.Globalization.NumberStyles)
  ret
}

.method public static VALUE Parse(string s, valuetype System.Globalization.NumberStyles style,
    class System.IFormatProvider provider)
{
  ldarg s  ldarg style
  call !0 class System.Number`1<VALUE>::Parse(string, valuetype System.Globalization.NumberStyles)
  ret
}

.method public static VALUE Parse(valuetype System.ReadOnlySpan`1<char> s,
    valuetype System.Globalization.NumberStyles style, class System.IFormatProvider provider)
{
  ldarg s  ldarg style
  call !0 class System.Number`1<VALUE>::Parse(valuetype System.ReadOnlySpan`1<char>,
      valuetype System.Globalization.NumberStyles)
  ret
}

.method public static bool TryParse(string s, [out] VALUE& result)
{
  ldarg s  call valuetype System.ReadOnlySpan`1<char> System.MemoryExtensions::AsSpan(string)
  call valuetype System.Globalization.NumberStyles
      class System.Number`1<VALUE>::get_DefaultStyle()
  ldarg result
  call bool class System.Number`1<VALUE>::TryParse(valuetype System.ReadOnlySpan`1<char>,
      valuetype System.Globalization.NumberStyles, !0&)
  ret
}

.method public static bool TryParse(valuetype System.ReadOnlySpan`1<char> s, [out] VALUE& result)
{
  ldarg s
  call valuetype System.Globalization.NumberStyles
      class System.Number`1<VALUE>::get_DefaultStyle()
  ldarg result
  call bool class System.Number`1<VALUE>::TryParse(valuetype System.ReadOnlySpan`1<char>,
      valuetype System.Globalization.NumberStyles, !0&)
  ret
}

.method public static bool TryParse(string s, valuetype System.Globalization.NumberStyles style,
    class System.IFormatProvider provider, [out] VALUE& result)
{
  ldarg s  call valuetype System.ReadOnlySpan`1<char> System.MemoryExtensions::AsSpan(string)
  ldarg style  ldarg result
  call bool class System.Number`1<VALUE>::TryParse(valuetype System.ReadOnlySpan`1<char>,
      valuetype System.Globalization.NumberStyles, !0&)
  ret
}

#undef VALUE
