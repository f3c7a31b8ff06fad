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
    ble Inside
    ldc.i4.0  ret
  Inside:
    ldarg.0  ldfld uint8& JsonCursor::text  ldarg.0  ldfld native int JsonCursor::'at'
    call !!0& Unsafe::Add<uint8>(!!0&, native int)  ldind.u1  ret
  }

  .method public instance int32 PeekPastSpace() aggressiveinlining
  {
    .locals init (int32 next)
  Loop:
    ldarg.0  call instance int32 JsonCursor::Peek()  stloc next
    ldloc next  ldc.i4 32 /* space */  ble SpaceOrControl
    ldloc next  ret
  SpaceOrControl:
    ldloc next  ldc.i4 10 /* LF */  bne.un NotNewline
    ldarg.0  ldarg.0  ldfld int64 JsonCursor::line  ldc.i4.1  conv.i8  add
    stfld int64 JsonCursor::line
    ldarg.0  ldarg.0  ldfld native int JsonCursor::'at'  ldc.i4.1  conv.i  add  conv.i8
    stfld int64 JsonCursor::lineStart  br Next
  NotNewline:
    ldloc next  ldc.i4 32 /* space */  beq Next
    ldloc next  ldc.i4 13 /* CR */  beq Next
    ldloc next  ldc.i4 9 /* tab */  beq Next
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
    ldarg inString  brfalse InDigits
    ldloc bytes  ldc.i4 34 /* '"' */  call valuetype Vector128`1<uint8> Vector128::Create(uint8)
    call valuetype Vector128`1<!!0> Vector128::Equals<uint8>(valuetype Vector128`1<!!0>,
        valuetype Vector128`1<!!0>)
    ldloc bytes  ldc.i4 92 /* '\' */  call valuetype Vector128`1<uint8> Vector128::Create(uint8)
    call valuetype Vector128`1<!!0> Vector128::Equals<uint8>(valuetype Vector128`1<!!0>,
        valuetype Vector128`1<!!0>)
    call valuetype Vector128`1<!0> valuetype Vector128`1<uint8>::op_BitwiseOr(
        valuetype Vector128`1<!0>, valuetype Vector128`1<!0>)
    ldloc bytes  ldc.i4 32 /* space */  call valuetype Vector128`1<uint8> Vector128::Create(uint8)
    call valuetype Vector128`1<!!0> Vector128::LessThan<uint8>(valuetype Vector128`1<!!0>,
        valuetype Vector128`1<!!0>)
    call valuetype Vector128`1<!0> valuetype Vector128`1<uint8>::op_BitwiseOr(
        valuetype Vector128`1<!0>, valuetype Vector128`1<!0>)
    stloc stops  br HaveStops
  InDigits:
    ldloc bytes  ldc.i4 48 /* '0' */  call valuetype Vector128`1<uint8> Vector128::Create(uint8)
    call valuetype Vector128`1<!0> valuetype Vector128`1<uint8>::op_Subtraction(
        valuetype Vector128`1<!0>, valuetype Vector128`1<!0>)
    ldc.i4 9  call valuetype Vector128`1<uint8> Vector128::Create(uint8)
    call valuetype Vector128`1<!!0> Vector128::GreaterThan<uint8>(valuetype Vector128`1<!!0>,
        valuetype Vector128`1<!!0>)
    stloc stops
  HaveStops:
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
    ldarg.0  call instance int32 JsonCursor::Peek()  ldarg wanted  beq Advance
    ldc.i4.0  ret
  Advance:
    ldarg.0  ldarg.0  ldfld native int JsonCursor::'at'  ldc.i4.1  add
    stfld native int JsonCursor::'at'
    ldc.i4.1  ret
  }

  // Of an escape, from its backslash; 0 if it is not valid.
  .method private static int32 EscapeLength(uint8& escape) aggressiveinlining
  {
    .locals init (int32 letter, int32 i)
    ldarg escape  ldc.i4.1  call !!0& Unsafe::Add<uint8>(!!0&, int32)  ldind.u1  stloc letter
    ldloc letter  ldc.i4 117 /* 'u' */  beq Hexadecimal
    ldloc letter  ldc.i4 34 /* '"' */  beq Simple
    ldloc letter  ldc.i4 92 /* '\' */  beq Simple
    ldloc letter  ldc.i4 110 /* 'n' */  beq Simple
    ldloc letter  ldc.i4 114 /* 'r' */  beq Simple
    ldloc letter  ldc.i4 116 /* 't' */  beq Simple
    ldloc letter  ldc.i4 47 /* '/' */  beq Simple
    ldc.i4.0  ret
  Simple:
    ldc.i4.2  ret
  Hexadecimal:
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
    ldarg.0  ldc.i4 34 /* '"' */  call instance bool JsonCursor::Accept(int32)  brfalse Escape
    ldc.i4.1  ret
  Escape:
    ldarg.0  call instance int32 JsonCursor::Peek()  ldc.i4 92 /* '\' */  bne.un Decline
    ldarg.0  ldc.i4.1  stfld bool JsonCursor::hasEscapes
    ldarg.0  ldfld uint8& JsonCursor::text  ldarg.0  ldfld native int JsonCursor::'at'
    call !!0& Unsafe::Add<uint8>(!!0&, native int)  call int32 JsonCursor::EscapeLength(uint8&)
    stloc length
  Test:
    ldloc length  brtrue Loop
  Decline:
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
    ldarg.0  ldc.i4 45 /* '-' */  call instance bool JsonCursor::Accept(int32)  pop
    ldarg.0  ldc.i4 48 /* '0' */  call instance bool JsonCursor::Accept(int32)  brtrue Fraction
    ldarg.0  call instance bool JsonCursor::AcceptDigits()  brtrue Fraction
    ldc.i4.0  ret
  Fraction:
    ldarg.0  ldc.i4 46 /* '.' */  call instance bool JsonCursor::Accept(int32)  brfalse End
    ldarg.0  call instance bool JsonCursor::AcceptDigits()  brtrue End
    ldc.i4.0  ret
  End:
    ldarg.0  call instance int32 JsonCursor::Peek()  stloc next
    ldloc next  ldc.i4 44 /* ',' */  beq Delimited
    ldloc next  ldc.i4 125 /* '}' */  beq Delimited
    ldloc next  ldc.i4 93 /* ']' */  beq Delimited
    ldloc next  ldc.i4 10 /* LF */  beq Delimited
    ldloc next  ldc.i4 32 /* space */  ceq  ret
  Delimited:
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
    ldloc word  ldc.i4 0x65757274 /* "true" */  bne.un NotTrue
    ldc.i4 9 /* True */  ret
  NotTrue:
    ldloc word  ldc.i4 0x6C6C756E /* "null" */  bne.un NotNull
    ldc.i4 11 /* Null */  ret
  NotNull:
    ldloc word  ldc.i4 0x736C6166 /* "fals" */  bne.un None
    ldarg.0  ldc.i4 101 /* 'e' */  call instance bool JsonCursor::Accept(int32)  brtrue False
  None:
    ldc.i4.0 /* None */  ret
  False:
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
    brtrue Done
    ldarg self  call instance bool Utf8JsonReader::ReadSingleSegment()  ret
  Done:
    ldc.i4.1  ret
  }

  // Below a depth of 64 the stack is one word, so this calls nothing.
  .method private static bool ReadCommon(valuetype Utf8JsonReader& self) noinlining
  {
    .locals init (valuetype JsonTokenType last, valuetype JsonCursor cursor, int32 first,
        native int start)
    ldarg self  ldfld valuetype JsonTokenType Utf8JsonReader::_tokenType  stloc last
    ldloc last  brfalse Decline
    ldloc last  ldc.i4.6 /* Comment */  beq Decline
    ldarg self  ldflda valuetype BitStack Utf8JsonReader::_bitStack
    call instance int32 BitStack::get_CurrentDepth()  ldc.i4.1  sub  ldc.i4 63  bge.un Decline
    ldarg self  ldfld bool Utf8JsonReader::_trailingCommaBeforeComment  brfalse Start
  Decline:
    ldc.i4.0  ret
  Start:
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
    ldloc last  ldc.i4.5 /* PropertyName */  beq NotClosing
    ldloc first  ldarg self  ldfld bool Utf8JsonReader::_inObject  brtrue WantBrace
    ldc.i4 93 /* ']' */  br HaveCloser
  WantBrace:
    ldc.i4 125 /* '}' */
  HaveCloser:
    bne.un NotClosing
    ldloca cursor  ldflda native int JsonCursor::'at'  dup  ldind.i  ldc.i4.1  add  stind.i
    ldarg self  ldloca cursor  ldarg self  ldfld bool Utf8JsonReader::_inObject  brtrue EndObject
    ldc.i4.4 /* EndArray */  br Close
  EndObject:
    ldc.i4.2 /* EndObject */
  Close:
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
  NotClosing:
    ldloc last  ldc.i4.5 /* PropertyName */  beq AtToken
    ldloc last  ldc.i4.1 /* StartObject */  beq AtToken
    ldloc last  ldc.i4.3 /* StartArray */  beq AtToken
    ldloca cursor  ldc.i4 44 /* ',' */
    call instance bool JsonCursor::Accept(int32)  brtrue AfterComma
    ldc.i4.0  ret
  AfterComma:
    ldloca cursor  call instance int32 JsonCursor::PeekPastSpace()  stloc first
  AtToken:
    ldloc last  ldc.i4.5 /* PropertyName */  beq Value
    ldarg self  ldfld bool Utf8JsonReader::_inObject  brtrue Name
  Value:
    ldarg self  ldloca cursor  ldloc first
    call bool Utf8JsonReaderPlug::ReadValue(valuetype Utf8JsonReader&, valuetype JsonCursor&, int32)
    ret
  Name:
    ldloc cursor  ldfld native int JsonCursor::'at'  stloc start
    ldloc first  ldc.i4 34 /* '"' */  bne.un BadName
    ldloca cursor  call instance bool JsonCursor::AcceptString()  brfalse BadName
    ldloca cursor  ldc.i4 58 /* ':' */
    call instance bool JsonCursor::Accept(int32)  brfalse BadName
    ldarg self  ldloca cursor  ldc.i4.5 /* PropertyName */  ldloc start  ldc.i4.1  ldc.i4.2
    call bool Utf8JsonReaderPlug::Commit(valuetype Utf8JsonReader&, valuetype JsonCursor&,
        valuetype JsonTokenType, native int, int32, int32)
    ret
  BadName:
    ldc.i4.0  ret
  }

  .method private static bool ReadValue(valuetype Utf8JsonReader& self,
      valuetype JsonCursor& cursor, int32 first) aggressiveinlining
  {
    .locals init (native int start, valuetype JsonTokenType word)
    ldarg cursor  ldfld native int JsonCursor::'at'  stloc start
    ldarg first  ldc.i4 34 /* '"' */  bne.un NotString
    ldarg cursor  call instance bool JsonCursor::AcceptString()  brfalse BadString
    ldarg self  ldarg cursor  ldc.i4.7 /* String */  ldloc start  ldc.i4.1  ldc.i4.1
    call bool Utf8JsonReaderPlug::Commit(valuetype Utf8JsonReader&, valuetype JsonCursor&,
        valuetype JsonTokenType, native int, int32, int32)
    ret
  BadString:
    ldc.i4.0  ret
  NotString:
    ldarg first  ldc.i4 57 /* '9' */  bgt NotNumber
    ldarg cursor  call instance bool JsonCursor::AcceptNumber()  brfalse BadNumber
    ldarg self  ldarg cursor  ldc.i4.8 /* Number */  ldloc start  ldc.i4.0  ldc.i4.0
    call bool Utf8JsonReaderPlug::Commit(valuetype Utf8JsonReader&, valuetype JsonCursor&,
        valuetype JsonTokenType, native int, int32, int32)
    ret
  BadNumber:
    ldc.i4.0  ret
  NotNumber:
    ldarg first  ldc.i4 123 /* '{' */  beq Container
    ldarg first  ldc.i4 91 /* '[' */  beq Container
    ldarg cursor  call instance valuetype JsonTokenType JsonCursor::AcceptWord()  stloc word
    ldloc word  brfalse BadWord
    ldarg self  ldarg cursor  ldloc word  ldloc start  ldc.i4.0  ldc.i4.0
    call bool Utf8JsonReaderPlug::Commit(valuetype Utf8JsonReader&, valuetype JsonCursor&,
        valuetype JsonTokenType, native int, int32, int32)
    ret
  BadWord:
    ldc.i4.0  ret
  Container:
    ldarg self  ldflda valuetype BitStack Utf8JsonReader::_bitStack
    call instance int32 BitStack::get_CurrentDepth()  ldarg self
    ldflda valuetype JsonReaderOptions Utf8JsonReader::_readerOptions
    call instance int32 JsonReaderOptions::get_MaxDepth()  blt Open
    ldc.i4.0  ret
  Open:
    ldarg self  ldarg first  ldc.i4 123 /* '{' */  ceq  stfld bool Utf8JsonReader::_inObject
    ldarg self  ldflda valuetype BitStack Utf8JsonReader::_bitStack
    ldflda int32 BitStack::_currentDepth  dup  ldind.i4  ldc.i4.1  add  stind.i4
    ldarg self  ldflda valuetype BitStack Utf8JsonReader::_bitStack  ldarg self
    ldflda valuetype BitStack Utf8JsonReader::_bitStack
    ldfld uint64 BitStack::_allocationFreeContainer  ldc.i4.1  shl  ldarg first
    ldc.i4 123 /* '{' */  ceq
    conv.u8  or  stfld uint64 BitStack::_allocationFreeContainer
    ldarg cursor  ldflda native int JsonCursor::'at'  dup  ldind.i  ldc.i4.1  add  stind.i
    ldarg self  ldarg cursor  ldarg first  ldc.i4 123 /* '{' */  beq StartObject
    ldc.i4.3 /* StartArray */  br HaveToken
  StartObject:
    ldc.i4.1 /* StartObject */
  HaveToken:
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
