// The common tokens of JSON, each read in one go. Nothing is changed until a token is known to be
// whole and valid; .NET's own code reads all else, which includes the last bytes of a buffer.

.typedef Kiln.Plugs.JsonCursor as JsonCursor
.typedef Kiln.Plugs.Utf8JsonReaderPlug as Utf8JsonReaderPlug
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.Numerics.BitOperations as BitOperations
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.Runtime.InteropServices.MemoryMarshal as MemoryMarshal
.typedef [System.Runtime]System.Runtime.Intrinsics.Vector128 as Vector128
.typedef [System.Runtime]System.Runtime.Intrinsics.Vector128`1 as Vector128`1
.typedef [System.Runtime]System.ValueType as ValueType
.typedef [System.Text.Json]System.Text.Json.BitStack as BitStack
.typedef [System.Text.Json]System.Text.Json.JsonReaderOptions as JsonReaderOptions
.typedef [System.Text.Json]System.Text.Json.JsonTokenType as JsonTokenType
.typedef [System.Text.Json]System.Text.Json.Utf8JsonReader as Utf8JsonReader

// A place in the text. Up to `limit`, sixteen bytes can be read at once.
.class sequential sealed Kiln.Plugs.JsonCursor extends ValueType
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor()

  .field public uint8& text
  .field public native int 'at'
  .field public native int limit
  .field public int64 lineStart
  .field public int64 line
  .field public bool hasEscapes

  // 0 past the limit.
  .method public instance int32 Peek() aggressiveinlining
  {
    ldarg.0  ldfld native int JsonCursor::'at'  ldarg.0  ldfld native int JsonCursor::limit
    ble Otherwise
    ldc.i4.0  ret
  Otherwise:
    ldarg.0  ldfld uint8& JsonCursor::text  ldarg.0  ldfld native int JsonCursor::'at'
    call !!0& Unsafe::Add<uint8>(!!0&, native int)  ldind.u1  ret
  }

  .method public instance int32 PeekPastSpace() aggressiveinlining
  {
    .locals init (int32 next)
  Loop:
    ldarg.0  call instance int32 JsonCursor::Peek()  stloc next
    ldloc next  ldc.i4 32  ble CheckNext
    ldloc next  ret
  CheckNext:
    ldloc next  ldc.i4 10  bne.un CheckNext2
    ldarg.0  ldarg.0  ldfld int64 JsonCursor::line  ldc.i4.1  conv.i8  add
    stfld int64 JsonCursor::line
    ldarg.0  ldarg.0  ldfld native int JsonCursor::'at'  ldc.i4.1  conv.i  add  conv.i8
    stfld int64 JsonCursor::lineStart  br Next
  CheckNext2:
    ldloc next  ldc.i4 32  beq Next
    ldloc next  ldc.i4 13  beq Next
    ldloc next  ldc.i4 9  beq Next
    ldc.i4.0  ret
  Next:
    ldarg.0  ldarg.0  ldfld native int JsonCursor::'at'  ldc.i4.1  add
    stfld native int JsonCursor::'at'  br Loop
  }

  // To the next quote, backslash or control character, or else to the next byte that is no digit.
  .method private instance void SkipRun(bool inString) aggressiveinlining
  {
    .locals init (valuetype Vector128`1<uint8> bytes, valuetype Vector128`1<uint8> stops,
        uint32 mask)
    br Test
  Loop:
    ldarg.0  ldfld uint8& JsonCursor::text  ldarg.0  ldfld native int JsonCursor::'at'
    call valuetype Vector128`1<!!0> Vector128::LoadUnsafe<uint8>(!!0&, native uint)  stloc bytes
    ldarg inString  brfalse SetStops
    ldloc bytes  ldc.i4 34  call valuetype Vector128`1<uint8> Vector128::Create(uint8)
    call valuetype Vector128`1<!!0> Vector128::Equals<uint8>(valuetype Vector128`1<!!0>,
        valuetype Vector128`1<!!0>)
    ldloc bytes  ldc.i4 92  call valuetype Vector128`1<uint8> Vector128::Create(uint8)
    call valuetype Vector128`1<!!0> Vector128::Equals<uint8>(valuetype Vector128`1<!!0>,
        valuetype Vector128`1<!!0>)
    call valuetype Vector128`1<!0> valuetype Vector128`1<uint8>::op_BitwiseOr(
        valuetype Vector128`1<!0>, valuetype Vector128`1<!0>)
    ldloc bytes  ldc.i4 32  call valuetype Vector128`1<uint8> Vector128::Create(uint8)
    call valuetype Vector128`1<!!0> Vector128::LessThan<uint8>(valuetype Vector128`1<!!0>,
        valuetype Vector128`1<!!0>)
    call valuetype Vector128`1<!0> valuetype Vector128`1<uint8>::op_BitwiseOr(
        valuetype Vector128`1<!0>, valuetype Vector128`1<!0>)
    stloc stops  br GetMask
  SetStops:
    ldloc bytes  ldc.i4 48  call valuetype Vector128`1<uint8> Vector128::Create(uint8)
    call valuetype Vector128`1<!0> valuetype Vector128`1<uint8>::op_Subtraction(
        valuetype Vector128`1<!0>, valuetype Vector128`1<!0>)
    ldc.i4 9  call valuetype Vector128`1<uint8> Vector128::Create(uint8)
    call valuetype Vector128`1<!!0> Vector128::GreaterThan<uint8>(valuetype Vector128`1<!!0>,
        valuetype Vector128`1<!!0>)
    stloc stops
  GetMask:
    ldloc stops
    call uint32 Vector128::ExtractMostSignificantBits<uint8>(valuetype Vector128`1<!!0>)
    stloc mask
    ldloc mask  brfalse Next
    ldarg.0  ldarg.0  ldfld native int JsonCursor::'at'  ldloc mask
    call int32 BitOperations::TrailingZeroCount(uint32)  conv.i  add
    stfld native int JsonCursor::'at'
    ret
  Next:
    ldarg.0  ldarg.0  ldfld native int JsonCursor::'at'  ldc.i4 16  conv.i  add
    stfld native int JsonCursor::'at'
  Test:
    ldarg.0  ldfld native int JsonCursor::'at'  ldarg.0  ldfld native int JsonCursor::limit
    ble Loop
    ret
  }

  .method public instance bool Accept(int32 wanted) aggressiveinlining
  {
    ldarg.0  call instance int32 JsonCursor::Peek()  ldarg wanted  beq At
    ldc.i4.0  ret
  At:
    ldarg.0  ldarg.0  ldfld native int JsonCursor::'at'  ldc.i4.1  add
    stfld native int JsonCursor::'at'
    ldc.i4.1  ret
  }

  // Of an escape, from its backslash; 0 if it is not valid.
  .method private static int32 EscapeLength(uint8& escape) aggressiveinlining
  {
    .locals init (int32 letter, int32 i)
    ldarg escape  ldc.i4.1  call !!0& Unsafe::Add<uint8>(!!0&, int32)  ldind.u1  stloc letter
    ldloc letter  ldc.i4 117  beq GetI
    ldloc letter  ldc.i4 34  beq Otherwise
    ldloc letter  ldc.i4 92  beq Otherwise
    ldloc letter  ldc.i4 110  beq Otherwise
    ldloc letter  ldc.i4 114  beq Otherwise
    ldloc letter  ldc.i4 116  beq Otherwise
    ldloc letter  ldc.i4 47  beq Otherwise
    ldc.i4.0  ret
  Otherwise:
    ldc.i4.2  ret
  GetI:
    ldc.i4.2  stloc i  br Test
  Loop:
    ldarg escape  ldloc i  call !!0& Unsafe::Add<uint8>(!!0&, int32)  ldind.u1
    call bool char::IsAsciiHexDigit(char)  brtrue Next
    ldc.i4.0  ret
  Next:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldc.i4.6  blt Loop
    ldc.i4.6  ret
  }

  .method public instance bool AcceptString() aggressiveinlining
  {
    .locals init (int32 length)
    ldc.i4.1  stloc length  br Test
  Loop:
    ldarg.0  ldarg.0  ldfld native int JsonCursor::'at'  ldloc length  conv.i  add
    stfld native int JsonCursor::'at'
    ldarg.0  ldc.i4.1  call instance void JsonCursor::SkipRun(bool)
    ldarg.0  ldc.i4 34  call instance bool JsonCursor::Accept(int32)  brfalse CheckPeek
    ldc.i4.1  ret
  CheckPeek:
    ldarg.0  call instance int32 JsonCursor::Peek()  ldc.i4 92  bne.un Result
    ldarg.0  ldc.i4.1  stfld bool JsonCursor::hasEscapes
    ldarg.0  ldfld uint8& JsonCursor::text  ldarg.0  ldfld native int JsonCursor::'at'
    call !!0& Unsafe::Add<uint8>(!!0&, native int)  call int32 JsonCursor::EscapeLength(uint8&)
    stloc length
  Test:
    ldloc length  brtrue Loop
  Result:
    ldc.i4.0  ret
  }

  .method private instance bool AcceptDigits() aggressiveinlining
  {
    .locals init (native int start)
    ldarg.0  ldfld native int JsonCursor::'at'  stloc start
    ldarg.0  ldc.i4.0  call instance void JsonCursor::SkipRun(bool)
    ldarg.0  ldfld native int JsonCursor::'at'  ldloc start  cgt  ret
  }

  // One with no exponent.
  .method public instance bool AcceptNumber() aggressiveinlining
  {
    .locals init (int32 next)
    ldarg.0  ldc.i4 45  call instance bool JsonCursor::Accept(int32)  pop
    ldarg.0  ldc.i4 48  call instance bool JsonCursor::Accept(int32)  brtrue CheckAccept
    ldarg.0  call instance bool JsonCursor::AcceptDigits()  brtrue CheckAccept
    ldc.i4.0  ret
  CheckAccept:
    ldarg.0  ldc.i4 46  call instance bool JsonCursor::Accept(int32)  brfalse GetNext
    ldarg.0  call instance bool JsonCursor::AcceptDigits()  brtrue GetNext
    ldc.i4.0  ret
  GetNext:
    ldarg.0  call instance int32 JsonCursor::Peek()  stloc next
    ldloc next  ldc.i4 44  beq Otherwise
    ldloc next  ldc.i4 125  beq Otherwise
    ldloc next  ldc.i4 93  beq Otherwise
    ldloc next  ldc.i4 10  beq Otherwise
    ldloc next  ldc.i4 32  ceq  ret
  Otherwise:
    ldc.i4.1  ret
  }

  // None for anything else. The bytes of each word are in reverse.
  .method public instance valuetype JsonTokenType AcceptWord() aggressiveinlining
  {
    .locals init (uint32 word)
    ldarg.0  ldfld uint8& JsonCursor::text  ldarg.0  ldfld native int JsonCursor::'at'
    call !!0& Unsafe::Add<uint8>(!!0&, native int)
    call !!0 Unsafe::ReadUnaligned<uint32>(uint8&)  stloc word
    ldarg.0  ldarg.0  ldfld native int JsonCursor::'at'  ldc.i4.4  conv.i  add
    stfld native int JsonCursor::'at'
    ldloc word  ldc.i4 1702195828  bne.un CheckWord
    ldc.i4 9 /* True */  ret
  CheckWord:
    ldloc word  ldc.i4 1819047278  bne.un Result
    ldc.i4 11 /* Null */  ret
  Result:
    ldloc word  ldc.i4 1936482662  bne.un Join
    ldarg.0  ldc.i4 101  call instance bool JsonCursor::Accept(int32)  brtrue Otherwise
  Join:
    ldc.i4.0 /* None */  ret
  Otherwise:
    ldc.i4 10 /* False */  ret
  }
}

.class abstract sealed Kiln.Plugs.Utf8JsonReaderPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Text.Json.Utf8JsonReader, System.Text.Json')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .method public static bool ReadSingleSegment(valuetype Utf8JsonReader& self) aggressiveinlining
  {
    ldarg self  call bool Utf8JsonReaderPlug::ReadCommon(valuetype Utf8JsonReader&)
    brtrue Otherwise
    ldarg self  call instance bool Utf8JsonReader::ReadSingleSegment()  ret
  Otherwise:
    ldc.i4.1  ret
  }

  // Below a depth of 64 the stack is one word, so this calls nothing.
  .method private static bool ReadCommon(valuetype Utf8JsonReader& self) noinlining
  {
    .locals init (valuetype JsonTokenType last, valuetype JsonCursor cursor, int32 first,
        native int start)
    ldarg self  ldfld valuetype JsonTokenType Utf8JsonReader::_tokenType  stloc last
    ldloc last  brfalse Result
    ldloc last  ldc.i4.6 /* Comment */  beq Result
    ldarg self  ldflda valuetype BitStack Utf8JsonReader::_bitStack
    call instance int32 BitStack::get_CurrentDepth()  ldc.i4.1  sub  ldc.i4 63  bge.un Result
    ldarg self  ldfld bool Utf8JsonReader::_trailingCommaBeforeComment  brfalse GetCursor
  Result:
    ldc.i4.0  ret
  GetCursor:
    ldloca cursor  initobj JsonCursor
    ldloca cursor  ldarg self  ldflda valuetype ReadOnlySpan`1<uint8> Utf8JsonReader::_buffer
    ldfld !0& valuetype ReadOnlySpan`1<uint8>::_reference  stfld uint8& JsonCursor::text
    ldloca cursor  ldarg self  ldfld int32 Utf8JsonReader::_consumed  conv.i
    stfld native int JsonCursor::'at'
    ldloca cursor  ldarg self  ldflda valuetype ReadOnlySpan`1<uint8> Utf8JsonReader::_buffer
    call instance int32 valuetype ReadOnlySpan`1<uint8>::get_Length()  ldc.i4 16  sub  conv.i
    stfld native int JsonCursor::limit
    ldloca cursor  ldloc cursor  ldfld native int JsonCursor::'at'  conv.i8  ldarg self
    ldfld int64 Utf8JsonReader::_bytePositionInLine  sub  stfld int64 JsonCursor::lineStart
    ldloca cursor  ldarg self  ldfld int64 Utf8JsonReader::_lineNumber
    stfld int64 JsonCursor::line
    ldloca cursor  call instance int32 JsonCursor::PeekPastSpace()  stloc first
    ldloc last  ldc.i4.5 /* PropertyName */  beq CheckLast
    ldloc first  ldarg self  ldfld bool Utf8JsonReader::_inObject  brtrue Otherwise
    ldc.i4 93  br Join
  Otherwise:
    ldc.i4 125
  Join:
    bne.un CheckLast
    ldloca cursor  ldflda native int JsonCursor::'at'  dup  ldind.i  ldc.i4.1  add  stind.i
    ldarg self  ldloca cursor  ldarg self  ldfld bool Utf8JsonReader::_inObject  brtrue Otherwise2
    ldc.i4.4 /* EndArray */  br Join2
  Otherwise2:
    ldc.i4.2 /* EndObject */
  Join2:
    ldloc cursor  ldfld native int JsonCursor::'at'  ldc.i4.1  conv.i  sub  ldc.i4.0  ldc.i4.0
    call bool Utf8JsonReaderPlug::Commit(valuetype Utf8JsonReader&, valuetype JsonCursor&,
        valuetype JsonTokenType, native int, int32, int32)
    pop
    ldarg self  ldflda valuetype BitStack Utf8JsonReader::_bitStack
    ldflda int32 BitStack::_currentDepth  dup  ldind.i4  ldc.i4.1  sub  stind.i4
    ldarg self  ldflda valuetype BitStack Utf8JsonReader::_bitStack
    ldflda uint64 BitStack::_allocationFreeContainer  dup  ldind.i8  ldc.i4.1  shr.un  stind.i8
    ldarg self  ldarg self  ldflda valuetype BitStack Utf8JsonReader::_bitStack
    ldfld uint64 BitStack::_allocationFreeContainer  ldc.i4.1  conv.i8  and  ldc.i4.0  conv.i8
    cgt.un  stfld bool Utf8JsonReader::_inObject
    ldc.i4.1  ret
  CheckLast:
    ldloc last  ldc.i4.5 /* PropertyName */  beq CheckLast2
    ldloc last  ldc.i4.1 /* StartObject */  beq CheckLast2
    ldloc last  ldc.i4.3 /* StartArray */  beq CheckLast2
    ldloca cursor  ldc.i4 44  call instance bool JsonCursor::Accept(int32)  brtrue SetFirst
    ldc.i4.0  ret
  SetFirst:
    ldloca cursor  call instance int32 JsonCursor::PeekPastSpace()  stloc first
  CheckLast2:
    ldloc last  ldc.i4.5 /* PropertyName */  beq Result2
    ldarg self  ldfld bool Utf8JsonReader::_inObject  brtrue GetStart
  Result2:
    ldarg self  ldloca cursor  ldloc first
    call bool Utf8JsonReaderPlug::ReadValue(valuetype Utf8JsonReader&, valuetype JsonCursor&, int32)
    ret
  GetStart:
    ldloc cursor  ldfld native int JsonCursor::'at'  stloc start
    ldloc first  ldc.i4 34  bne.un Otherwise3
    ldloca cursor  call instance bool JsonCursor::AcceptString()  brfalse Otherwise3
    ldloca cursor  ldc.i4 58  call instance bool JsonCursor::Accept(int32)  brfalse Otherwise3
    ldarg self  ldloca cursor  ldc.i4.5 /* PropertyName */  ldloc start  ldc.i4.1  ldc.i4.2
    call bool Utf8JsonReaderPlug::Commit(valuetype Utf8JsonReader&, valuetype JsonCursor&,
        valuetype JsonTokenType, native int, int32, int32)
    ret
  Otherwise3:
    ldc.i4.0  ret
  }

  .method private static bool ReadValue(valuetype Utf8JsonReader& self,
      valuetype JsonCursor& cursor, int32 first) aggressiveinlining
  {
    .locals init (native int start, valuetype JsonTokenType word)
    ldarg cursor  ldfld native int JsonCursor::'at'  stloc start
    ldarg first  ldc.i4 34  bne.un CheckFirst
    ldarg cursor  call instance bool JsonCursor::AcceptString()  brfalse Otherwise
    ldarg self  ldarg cursor  ldc.i4.7 /* String */  ldloc start  ldc.i4.1  ldc.i4.1
    call bool Utf8JsonReaderPlug::Commit(valuetype Utf8JsonReader&, valuetype JsonCursor&,
        valuetype JsonTokenType, native int, int32, int32)
    ret
  Otherwise:
    ldc.i4.0  ret
  CheckFirst:
    ldarg first  ldc.i4 57  bgt CheckFirst2
    ldarg cursor  call instance bool JsonCursor::AcceptNumber()  brfalse Otherwise2
    ldarg self  ldarg cursor  ldc.i4.8 /* Number */  ldloc start  ldc.i4.0  ldc.i4.0
    call bool Utf8JsonReaderPlug::Commit(valuetype Utf8JsonReader&, valuetype JsonCursor&,
        valuetype JsonTokenType, native int, int32, int32)
    ret
  Otherwise2:
    ldc.i4.0  ret
  CheckFirst2:
    ldarg first  ldc.i4 123  beq CheckSelf
    ldarg first  ldc.i4 91  beq CheckSelf
    ldarg cursor  call instance valuetype JsonTokenType JsonCursor::AcceptWord()  stloc word
    ldloc word  brfalse Otherwise3
    ldarg self  ldarg cursor  ldloc word  ldloc start  ldc.i4.0 /* None */  ldc.i4.0
    call bool Utf8JsonReaderPlug::Commit(valuetype Utf8JsonReader&, valuetype JsonCursor&,
        valuetype JsonTokenType, native int, int32, int32)
    ret
  Otherwise3:
    ldc.i4.0  ret
  CheckSelf:
    ldarg self  ldflda valuetype BitStack Utf8JsonReader::_bitStack
    call instance int32 BitStack::get_CurrentDepth()  ldarg self
    ldflda valuetype JsonReaderOptions Utf8JsonReader::_readerOptions
    call instance int32 JsonReaderOptions::get_MaxDepth()  blt SetInObject
    ldc.i4.0  ret
  SetInObject:
    ldarg self  ldarg first  ldc.i4 123  ceq  stfld bool Utf8JsonReader::_inObject
    ldarg self  ldflda valuetype BitStack Utf8JsonReader::_bitStack
    ldflda int32 BitStack::_currentDepth  dup  ldind.i4  ldc.i4.1  add  stind.i4
    ldarg self  ldflda valuetype BitStack Utf8JsonReader::_bitStack  ldarg self
    ldflda valuetype BitStack Utf8JsonReader::_bitStack
    ldfld uint64 BitStack::_allocationFreeContainer  ldc.i4.1  shl  ldarg first  ldc.i4 123  ceq
    conv.u8  or  stfld uint64 BitStack::_allocationFreeContainer
    ldarg cursor  ldflda native int JsonCursor::'at'  dup  ldind.i  ldc.i4.1  add  stind.i
    ldarg self  ldarg cursor  ldarg first  ldc.i4 123  beq Otherwise4
    ldc.i4.3 /* StartArray */  br Join
  Otherwise4:
    ldc.i4.1 /* StartObject */
  Join:
    ldloc start  ldc.i4.0  ldc.i4.0
    call bool Utf8JsonReaderPlug::Commit(valuetype Utf8JsonReader&, valuetype JsonCursor&,
        valuetype JsonTokenType, native int, int32, int32)
    ret
  }

  // The token runs from `start` to the cursor. Its value is without some punctuation at each end.
  .method private static bool Commit(valuetype Utf8JsonReader& self, valuetype JsonCursor& cursor,
      valuetype JsonTokenType token, native int start, int32 before, int32 after) aggressiveinlining
  {
    ldarg self  ldarg cursor  ldfld uint8& JsonCursor::text  ldarg start  ldarg before  conv.i  add
    call !!0& Unsafe::Add<uint8>(!!0&, native int)  ldarg cursor
    ldfld native int JsonCursor::'at'  ldarg start  sub  conv.i4  ldarg before  sub  ldarg after
    sub  call valuetype ReadOnlySpan`1<!!0> MemoryMarshal::CreateReadOnlySpan<uint8>(!!0&, int32)
    call instance void Utf8JsonReader::set_ValueSpan(valuetype ReadOnlySpan`1<uint8>)
    ldarg self  ldarg cursor  ldfld bool JsonCursor::hasEscapes
    call instance void Utf8JsonReader::set_ValueIsEscaped(bool)
    ldarg self  ldarg start  conv.i8
    call instance void Utf8JsonReader::set_TokenStartIndex(int64)
    ldarg self  ldarg token  stfld valuetype JsonTokenType Utf8JsonReader::_tokenType
    ldarg self  ldarg cursor  ldfld native int JsonCursor::'at'  conv.i4
    stfld int32 Utf8JsonReader::_consumed
    ldarg self  ldarg cursor  ldfld native int JsonCursor::'at'  conv.i8  ldarg cursor
    ldfld int64 JsonCursor::lineStart  sub  stfld int64 Utf8JsonReader::_bytePositionInLine
    ldarg self  ldarg cursor  ldfld int64 JsonCursor::line
    stfld int64 Utf8JsonReader::_lineNumber
    ldc.i4.1  ret
  }
}
