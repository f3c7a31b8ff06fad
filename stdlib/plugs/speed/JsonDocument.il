// JsonDocument keeps a row for each token. These read and write the rows where they lie.

.typedef Kiln.Plugs.JsonDocumentPlug as JsonDocumentPlug
.typedef Kiln.Plugs.MetadataDbPlug as MetadataDbPlug
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.ReadOnlyMemory`1 as ReadOnlyMemory`1
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.Runtime.InteropServices.InAttribute as InAttribute
.typedef [System.Text.Json]System.Text.Json.JsonDocument as JsonDocument
.typedef [System.Text.Json]System.Text.Json.JsonDocument/DbRow as DbRow
.typedef [System.Text.Json]System.Text.Json.JsonDocument/MetadataDb as MetadataDb
.typedef [System.Text.Json]System.Text.Json.JsonElement as JsonElement
.typedef [System.Text.Json]System.Text.Json.JsonTokenType as JsonTokenType

.class abstract sealed Kiln.Plugs.MetadataDbPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Text.Json.JsonDocument/MetadataDb, System.Text.Json')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  // `offset` is in bytes, and that of a row.
  .method assembly static valuetype DbRow& Row(valuetype MetadataDb& self, int32 offset)
      aggressiveinlining
  {
    ldarg self  ldfld uint8[] MetadataDb::_data  ldarg offset  ldelema uint8
    call !!1& Unsafe::As<uint8, valuetype DbRow>(!!0&)  ret
  }

  // The offset of the row before the value that ends at `offset`.
  .method assembly static int32 Before(valuetype MetadataDb& self, int32 offset) aggressiveinlining
  {
    .locals init (valuetype DbRow& row)
    ldarg self  ldarg offset
    call valuetype DbRow& MetadataDbPlug::Row(valuetype MetadataDb&, int32)  stloc row
    ldarg offset  call int32 Unsafe::SizeOf<valuetype DbRow>()  ldloc row
    call instance bool DbRow::get_IsSimpleValue()  brtrue Simple
    ldloc row  call instance int32 DbRow::get_NumberOfRows()  ldc.i4.1  add  br HaveRowCount
  Simple:
    ldc.i4.1
  HaveRowCount:
    mul  sub  ret
  }

  .method public static void Append(valuetype MetadataDb& self, valuetype JsonTokenType token,
      int32 location, int32 length) aggressiveinlining
  {
    ldarg self  call instance int32 MetadataDb::get_Length()  ldarg self
    ldfld uint8[] MetadataDb::_data  ldlen  conv.i4  call int32 Unsafe::SizeOf<valuetype DbRow>()
    sub  blt HaveRoom
    ldarg self  call instance void MetadataDb::Enlarge()
  HaveRoom:
    ldarg self  ldarg self  call instance int32 MetadataDb::get_Length()
    call valuetype DbRow& MetadataDbPlug::Row(valuetype MetadataDb&, int32)  ldarg token
    ldarg location  ldarg length
    newobj instance void DbRow::.ctor(valuetype JsonTokenType, int32, int32)  stobj DbRow
    ldarg self  dup  call instance int32 MetadataDb::get_Length()
    call int32 Unsafe::SizeOf<valuetype DbRow>()  add
    call instance void MetadataDb::set_Length(int32)
    ret
  }

  // Steps over whole values. The text is valid so far, so the first open one is of the right kind.
  .method public static int32 FindOpenElement(valuetype MetadataDb& self,
      valuetype JsonTokenType token)
  {
    .locals init (int32 offset)
    ldarg self  call instance int32 MetadataDb::get_Length()
    call int32 Unsafe::SizeOf<valuetype DbRow>()  sub  stloc offset  br Test
  Loop:
    ldarg self  ldloc offset  call int32 MetadataDbPlug::Before(valuetype MetadataDb&, int32)
    stloc offset
  Test:
    ldarg self  ldloc offset
    call valuetype DbRow& MetadataDbPlug::Row(valuetype MetadataDb&, int32)
    call instance valuetype JsonTokenType DbRow::get_TokenType()  ldarg token  bne.un Loop
    ldloc offset  ret
  }
}

.class abstract sealed Kiln.Plugs.JsonDocumentPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Text.Json.JsonDocument, System.Text.Json')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  // The offset of the last value with that name; 0 if none is found before a name with escapes.
  .method private static int32 FindAscii(class JsonDocument self, int32 start,
      valuetype ReadOnlySpan`1<char> name)
  {
    .locals init (valuetype MetadataDb& rows, valuetype ReadOnlySpan`1<uint8> text, int32 size,
        int32 offset, valuetype DbRow& row, valuetype ReadOnlySpan`1<uint8> spelled, int32 'at')
    ldarg self  ldflda valuetype MetadataDb JsonDocument::_parsedData  stloc rows
    ldarg self  ldflda valuetype ReadOnlyMemory`1<uint8> JsonDocument::_utf8Json
    call instance valuetype ReadOnlySpan`1<!0> valuetype ReadOnlyMemory`1<uint8>::get_Span()
    stloc text
    call int32 Unsafe::SizeOf<valuetype DbRow>()  stloc size
    ldarg start  ldloc size  ldloc rows  ldarg start
    call valuetype DbRow& MetadataDbPlug::Row(valuetype MetadataDb&, int32)
    call instance int32 DbRow::get_NumberOfRows()
    ldc.i4.1  sub  mul  add  stloc offset  br MoreProperties
  TryProperty:
    ldloc rows  ldloc offset  call int32 MetadataDbPlug::Before(valuetype MetadataDb&, int32)
    stloc offset
    ldloc rows  ldloc offset
    call valuetype DbRow& MetadataDbPlug::Row(valuetype MetadataDb&, int32)  stloc row
    ldloc row  call instance bool DbRow::get_HasComplexChildren()  brfalse NoEscapes
    ldc.i4.0  ret
  NoEscapes:
    ldloc row  call instance int32 DbRow::get_SizeOrLength()  ldarga name
    call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()  bne.un NextProperty
    ldloca text  ldloc row  call instance int32 DbRow::get_Location()  ldarga name
    call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()
    call instance valuetype ReadOnlySpan`1<!0> valuetype ReadOnlySpan`1<uint8>::Slice(int32, int32)
    stloc spelled
    ldc.i4.0  stloc 'at'  br CompareChar
  NextChar:
    ldloc 'at'  ldc.i4.1  add  stloc 'at'
  CompareChar:
    ldloc 'at'  ldarga name  call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()
    bge Compared
    ldarga name  ldloc 'at'
    call instance !0& modreq(InAttribute) valuetype ReadOnlySpan`1<char>::get_Item(int32)
    ldind.u2  ldloca spelled  ldloc 'at'
    call instance !0& modreq(InAttribute) valuetype ReadOnlySpan`1<uint8>::get_Item(int32)
    ldind.u1  bne.un Compared
    ldarga name  ldloc 'at'
    call instance !0& modreq(InAttribute) valuetype ReadOnlySpan`1<char>::get_Item(int32)
    ldind.u2  ldc.i4 128  blt NextChar
  Compared:
    ldloc 'at'  ldarga name  call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()
    bne.un NextProperty
    ldloc offset  ldloc size  add  ret
  NextProperty:
    ldloc offset  ldloc size  sub  stloc offset
  MoreProperties:
    ldloc offset  ldarg start  bgt TryProperty
    ldc.i4.0  ret
  }

  .method public static bool TryGetNamedPropertyValue(class JsonDocument self, int32 start,
      valuetype ReadOnlySpan`1<char> name, valuetype JsonElement& found)
  {
    .locals init (int32 offset)
    ldarg self  callvirt instance void JsonDocument::CheckNotDisposed()
    ldarg self  ldflda valuetype MetadataDb JsonDocument::_parsedData  ldarg start
    call valuetype DbRow& MetadataDbPlug::Row(valuetype MetadataDb&, int32)
    call instance valuetype JsonTokenType DbRow::get_TokenType()  ldc.i4.1 /* StartObject */
    beq Search
    ldc.i4.0  br HaveOffset
  Search:
    ldarg self  ldarg start  ldarg name
    call int32 JsonDocumentPlug::FindAscii(class JsonDocument, int32,
        valuetype ReadOnlySpan`1<char>)
  HaveOffset:
    stloc offset
    ldloc offset  brtrue Found
    ldarg self  ldarg start  ldarg name  ldarg found
    callvirt instance bool JsonDocument::TryGetNamedPropertyValue(int32,
        valuetype ReadOnlySpan`1<char>, valuetype JsonElement&)
    ret
  Found:
    ldarg found  ldarg self  ldloc offset
    newobj instance void JsonElement::.ctor(class JsonDocument, int32)  stobj JsonElement
    ldc.i4.1  ret
  }
}
