// The members of Math for the integer type VALUE.

.method public static VALUE Min(VALUE val1, VALUE val2)
{
  ldarg val2  ldarg val1  call bool class System.Number`1<VALUE>::IsLess(!0, !0)
  brtrue IsLess
  ldarg val1  ret
IsLess:
  ldarg val2  ret
}

.method public static VALUE Max(VALUE val1, VALUE val2)
{
  ldarg val1  ldarg val2  call bool class System.Number`1<VALUE>::IsLess(!0, !0)
  brtrue IsLess
  ldarg val1  ret
IsLess:
  ldarg val2  ret
}

.method public static VALUE Clamp(VALUE 'value', VALUE min, VALUE max)
{
  ldarg 'value'  ldarg min  ldarg max  call !0 class System.Number`1<VALUE>::Clamp(!0, !0, !0)
  ret
}

#undef VALUE
