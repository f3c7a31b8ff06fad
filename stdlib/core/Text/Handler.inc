// The members of a handler for interpolated strings, which has a StringBuilder in _builder.

.method public instance void AppendLiteral(string text)
{
  ldarg.0
  ldfld class System.Text.StringBuilder
      .this::_builder
  ldarg text
  callvirt instance class System.Text.StringBuilder System.Text.StringBuilder::Append(string)
  pop
  ret
}

.method public instance void AppendFormatted(string text)
{
  ldarg.0
  ldfld class System.Text.StringBuilder
      .this::_builder
  ldarg text
  callvirt instance class System.Text.StringBuilder System.Text.StringBuilder::Append(string)
  pop
  ret
}

.method public instance void AppendFormatted(valuetype System.ReadOnlySpan`1<char> text)
{
  ldarg.0
  ldfld class System.Text.StringBuilder
      .this::_builder
  ldarg text
  callvirt instance class System.Text.StringBuilder System.Text.StringBuilder::Append(
      valuetype System.ReadOnlySpan`1<char>)
  pop
  ret
}

.method public instance void AppendFormatted(string text, int32 'alignment', string format)
{
  ldarg.0
  ldfld class System.Text.StringBuilder
      .this::_builder
  ldarg text  call valuetype System.ReadOnlySpan`1<char> System.MemoryExtensions::AsSpan(string)
  ldarg 'alignment'
  callvirt instance void System.Text.StringBuilder::AppendAligned(
      valuetype System.ReadOnlySpan`1<char>, int32)
  ret
}

.method public instance void AppendFormatted(valuetype System.ReadOnlySpan`1<char> text,
    int32 'alignment', string format)
{
  ldarg.0
  ldfld class System.Text.StringBuilder
      .this::_builder
  ldarg text  ldarg 'alignment'
  callvirt instance void System.Text.StringBuilder::AppendAligned(
      valuetype System.ReadOnlySpan`1<char>, int32)
  ret
}

.method public instance void AppendFormatted(object item, int32 'alignment', string format)
{
  ldarg.0
  ldfld class System.Text.StringBuilder
      .this::_builder
  ldarg item  ldarg format  call string System.Values::Text<object>(!!0, string)
  call valuetype System.ReadOnlySpan`1<char> System.MemoryExtensions::AsSpan(string)
  ldarg 'alignment'
  callvirt instance void System.Text.StringBuilder::AppendAligned(
      valuetype System.ReadOnlySpan`1<char>, int32)
  ret
}

.method public instance void AppendFormatted<T>(!!T item)
{
  ldarg.0
  ldfld class System.Text.StringBuilder
      .this::_builder
  ldarg item  call string System.Values::HoleText<!!T>(!!0)
  callvirt instance class System.Text.StringBuilder System.Text.StringBuilder::Append(string)
  pop
  ret
}

.method public instance void AppendFormatted<T>(!!T item, string format)
{
  ldarg.0
  ldfld class System.Text.StringBuilder
      .this::_builder
  ldarg item  ldarg format  call string System.Values::Text<!!T>(!!0, string)
  callvirt instance class System.Text.StringBuilder System.Text.StringBuilder::Append(string)
  pop
  ret
}

.method public instance void AppendFormatted<T>(!!T item, int32 'alignment')
{
  ldarg.0
  ldfld class System.Text.StringBuilder
      .this::_builder
  ldarg item  call string System.Values::HoleText<!!T>(!!0)
  call valuetype System.ReadOnlySpan`1<char> System.MemoryExtensions::AsSpan(string)
  ldarg 'alignment'
  callvirt instance void System.Text.StringBuilder::AppendAligned(
      valuetype System.ReadOnlySpan`1<char>, int32)
  ret
}

.method public instance void AppendFormatted<T>(!!T item, int32 'alignment', string format)
{
  ldarg.0
  ldfld class System.Text.StringBuilder
      .this::_builder
  ldarg item  ldarg format  call string System.Values::Text<!!T>(!!0, string)
  call valuetype System.ReadOnlySpan`1<char> System.MemoryExtensions::AsSpan(string)
  ldarg 'alignment'
  callvirt instance void System.Text.StringBuilder::AppendAligned(
      valuetype System.ReadOnlySpan`1<char>, int32)
  ret
}
