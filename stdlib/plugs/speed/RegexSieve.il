// A Regex that is used much gets a DFA to pass over text where no match starts, if a sample shows
// that this pays: see stdlib/native/dotnet/speed/regex_sieve.c. Matches still come from .NET's
// engines.

.typedef Kiln.Plugs.PatternPart as PatternPart
.typedef Kiln.Plugs.PatternParts as PatternParts
.typedef Kiln.Plugs.RegexSieve as RegexSieve
.typedef Kiln.Plugs.RegexSievePlug as RegexSievePlug
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [Kiln]Kiln.Runtime.Intrinsics as Intrinsics
.typedef [Kiln]Kiln.Runtime.TypeRecord as TypeRecord
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.Globalization.CultureInfo as CultureInfo
.typedef [System.Runtime]System.Math as Math
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.RuntimeTypeHandle as RuntimeTypeHandle
.typedef [System.Runtime]System.StringComparison as StringComparison
.typedef [System.Runtime]System.Threading.Volatile as Volatile
.typedef [System.Runtime]System.TimeSpan as TimeSpan
.typedef [System.Runtime]System.Type as Type
.typedef [System.Runtime]System.ValueTuple`4 as ValueTuple`4
.typedef [System.Runtime]System.ValueType as ValueType
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.Match as Match
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.Regex as Regex
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.RegexCharClass as RegexCharClass
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.RegexFindOptimizations as RegexFindOptimizations
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.RegexInterpreterFactory as RegexInterpreterFactory
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.RegexNode as RegexNode
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.RegexNodeKind as RegexNodeKind
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.RegexOptions as RegexOptions
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.RegexParser as RegexParser
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.RegexRunner as RegexRunner
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.RegexRunnerFactory as RegexRunnerFactory
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.RegexRunnerMode as RegexRunnerMode
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.RegexTree as RegexTree

// The C file's Part.
.class sequential sealed Kiln.Plugs.PatternPart extends ValueType
{
  .field public uint64 lowCharacters
  .field public uint64 highCharacters
  .field public int32 kind
  .field public int32 min
  .field public int32 max
  .field public int32 size
}

// A pattern's tree, as a list of parts.
.class sealed Kiln.Plugs.PatternParts
{
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .field private static literal int32 Character = int32(0)
  .field private static literal int32 Sequence = int32(1)
  .field private static literal int32 Choice = int32(2)
  .field private static literal int32 Unknown = int32(3)
  .field public valuetype PatternPart[] parts
  .field public int32 count

  // Returns the part's index. Parts for which there is no room are counted, and share the last.
  .method private instance int32 Open(int32 kind, int32 min, int32 max)
  {
    .locals init (int32 index)
    ldarg.0  ldfld int32 PatternParts::count
    ldarg.0  ldfld valuetype PatternPart[] PatternParts::parts  ldlen  conv.i4  ldc.i4.1  sub
    call int32 Math::Min(int32, int32)  stloc index
    ldarg.0  dup  ldfld int32 PatternParts::count  ldc.i4.1  add  stfld int32 PatternParts::count
    ldarg.0  ldfld valuetype PatternPart[] PatternParts::parts  ldloc index  ldelema PatternPart
    ldarg kind  stfld int32 PatternPart::kind
    ldarg.0  ldfld valuetype PatternPart[] PatternParts::parts  ldloc index  ldelema PatternPart
    ldarg min  stfld int32 PatternPart::min
    ldarg.0  ldfld valuetype PatternPart[] PatternParts::parts  ldloc index  ldelema PatternPart
    ldarg max  stfld int32 PatternPart::max
    ldarg.0  ldfld valuetype PatternPart[] PatternParts::parts  ldloc index  ldelema PatternPart
    ldc.i4.1  stfld int32 PatternPart::size
    ldloc index  ret
  }

  // Without a set, it is one character or all the others.
  .method private instance void AddCharacters(string set, char character, bool isNegated, int32 min,
      int32 max)
  {
    .locals init (valuetype PatternPart& part, int32 i)
    ldarg.0  ldfld valuetype PatternPart[] PatternParts::parts  ldarg.0  ldc.i4.0 /* Character */
    ldarg min  ldarg max  call instance int32 PatternParts::Open(int32, int32, int32)
    ldelema PatternPart  stloc part
    ldc.i4.0  stloc i  br Test
  Loop:
    ldarg set  brtrue AskSet
    ldloc i  ldarg character  ceq  ldarg isNegated  ceq  br Tested
  AskSet:
    ldloc i  conv.u2  ldarg set  call bool RegexCharClass::CharInClass(char, string)  ldc.i4.0
    ceq
  Tested:
    brtrue Next
    ldloc i  ldc.i4 64  bge High
    ldloc part  ldflda uint64 PatternPart::lowCharacters  dup  ldind.i8  ldc.i4.1  conv.i8  ldloc i
    ldc.i4 63 /* '?' */  and  shl  or  stind.i8  br Next
  High:
    ldloc part  ldflda uint64 PatternPart::highCharacters  dup  ldind.i8  ldc.i4.1  conv.i8
    ldloc i  ldc.i4 63 /* '?' */  and  shl  or  stind.i8
  Next:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldc.i4 128  blt Loop
    ret
  }

  .method public instance void Add(class RegexNode node, int32 depth)
  {
    .locals init (valuetype RegexNodeKind kind, bool isSingle, bool repeats, int32 index,
        int32 'at', int32 i)
    ldarg node  callvirt instance valuetype RegexNodeKind RegexNode::get_Kind()  stloc kind
    ldloc kind  ldc.i4 9 /* One */  beq Single
    ldloc kind  ldc.i4 10 /* Notone */  beq Single
    ldloc kind  ldc.i4 11 /* Set */  ceq  br Classified
  Single:
    ldc.i4.1
  Classified:
    stloc isSingle
    ldarg node  callvirt instance bool RegexNode::get_IsOneFamily()  brtrue Characters
    ldarg node  callvirt instance bool RegexNode::get_IsNotoneFamily()  brtrue Characters
    ldarg node  callvirt instance bool RegexNode::get_IsSetFamily()  brfalse NotCharacters
  Characters:
    ldarg.0  ldarg node  callvirt instance bool RegexNode::get_IsSetFamily()  brtrue Set
    ldnull  br HaveSet
  Set:
    ldarg node  callvirt instance string RegexNode::get_Str()
  HaveSet:
    ldarg node  callvirt instance char RegexNode::get_Ch()  ldarg node
    callvirt instance bool RegexNode::get_IsNotoneFamily()  ldloc isSingle  brtrue SingleMin
    ldarg node  callvirt instance int32 RegexNode::get_M()  br HaveMin
  SingleMin:
    ldc.i4.1
  HaveMin:
    ldloc isSingle  brtrue SingleMax
    ldarg node  callvirt instance int32 RegexNode::get_N()  br HaveMax
  SingleMax:
    ldc.i4.1
  HaveMax:
    call instance void PatternParts::AddCharacters(string, char, bool, int32, int32)
    ret
  NotCharacters:
    // A pattern that is tied to the start of the text needs no search.
    ldarg depth  ldc.i4 24  bgt Unknown
    ldloc kind  ldc.i4 18 /* Beginning */  beq Unknown
    ldloc kind  ldc.i4 13 /* Backreference */  beq Unknown
    ldloc kind  ldc.i4 33 /* BackreferenceConditional */  beq Unknown
    ldloc kind  ldc.i4 34 /* ExpressionConditional */  bne.un Group
  Unknown:
    ldarg.0  ldc.i4.3 /* Unknown */  ldc.i4.1  ldc.i4.1
    call instance int32 PatternParts::Open(int32, int32, int32)  pop
    ret
  Group:
    ldloc kind  ldc.i4 26 /* Loop */  beq Repeats
    ldloc kind  ldc.i4 27 /* Lazyloop */  ceq  br HaveRepeats
  Repeats:
    ldc.i4.1
  HaveRepeats:
    stloc repeats
    ldarg.0  ldloc kind  ldc.i4 24 /* Alternate */  beq Choice
    ldc.i4.1 /* Sequence */  br HaveKind
  Choice:
    ldc.i4.2 /* Choice */
  HaveKind:
    ldloc repeats  brtrue LoopMin
    ldc.i4.1  br HaveGroupMin
  LoopMin:
    ldarg node  callvirt instance int32 RegexNode::get_M()
  HaveGroupMin:
    ldloc repeats  brtrue LoopMax
    ldc.i4.1  br HaveGroupMax
  LoopMax:
    ldarg node  callvirt instance int32 RegexNode::get_N()
  HaveGroupMax:
    call instance int32 PatternParts::Open(int32, int32, int32)  stloc index
    ldloc kind  ldc.i4 12 /* Multi */  bne.un NotText
    ldc.i4.0  stloc 'at'  br MoreChars
  AddChar:
    ldarg.0  ldnull  ldarg node  callvirt instance string RegexNode::get_Str()  ldloc 'at'
    callvirt instance char string::get_Chars(int32)  ldc.i4.0  ldc.i4.1  ldc.i4.1
    call instance void PatternParts::AddCharacters(string, char, bool, int32, int32)
    ldloc 'at'  ldc.i4.1  add  stloc 'at'
  MoreChars:
    ldloc 'at'  ldarg node  callvirt instance string RegexNode::get_Str()
    callvirt instance int32 string::get_Length()  bge Close
    ldarg.0  ldfld int32 PatternParts::count  ldarg.0
    ldfld valuetype PatternPart[] PatternParts::parts  ldlen  conv.i4  blt AddChar
    br Close
  NotText:
    ldloc kind  ldc.i4 30 /* PositiveLookaround */  beq Close
    ldloc kind  ldc.i4 31 /* NegativeLookaround */  beq Close
    ldc.i4.0  stloc i  br MoreChildren
  AddChild:
    ldarg.0  ldarg node  ldloc i  callvirt instance class RegexNode RegexNode::Child(int32)
    ldarg depth  ldc.i4.1  add  call instance void PatternParts::Add(class RegexNode, int32)
    ldloc i  ldc.i4.1  add  stloc i
  MoreChildren:
    ldloc i  ldarg node  callvirt instance int32 RegexNode::ChildCount()  bge Close
    ldarg.0  ldfld int32 PatternParts::count  ldarg.0
    ldfld valuetype PatternPart[] PatternParts::parts  ldlen  conv.i4  blt AddChild
  Close:
    ldarg.0  ldfld valuetype PatternPart[] PatternParts::parts  ldloc index  ldelema PatternPart
    ldarg.0  ldfld int32 PatternParts::count  ldloc index  sub  stfld int32 PatternPart::size
    ret
  }

  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  ldc.i4 0x400  newarr PatternPart  stfld valuetype PatternPart[] PatternParts::parts
    ldarg.0  call instance void object::.ctor()  ret
  }
}

// Stands in for a Regex's factory, only to give its own state a home. Threads may race on the
// counts, which decide nothing but speed.
.class sealed Kiln.Plugs.RegexSieve extends RegexRunnerFactory
{
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .field private class RegexRunnerFactory engine
  .field private uint8[] table
  // The engine's own search, until the sample is complete.
  .field private class RegexFindOptimizations search
  .field private int64 work
  .field private int64 gain
  .field private bool isUnused

  .method private static pinvokeimpl("kiln:pure" as "kiln_dotnet_sieve_bytes")
      int32 Bytes(bool forScratch) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_sieve_build")
      bool Build(valuetype PatternPart& pattern, uint8& scratch, uint8& table) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_sieve_skip")
      int32 Run(uint8& table, char& text, int32 length, int32& countRead) {}

  .method private specialname rtspecialname instance void .ctor(class RegexRunnerFactory engine)
  {
    ldarg.0  call instance void RegexRunnerFactory::.ctor()
    ldarg.0  ldarg engine  stfld class RegexRunnerFactory RegexSieve::engine
    ret
  }

  .method public virtual instance class RegexRunner CreateInstance()
  {
    ldarg.0  ldfld class RegexRunnerFactory RegexSieve::engine
    callvirt instance class RegexRunner RegexRunnerFactory::CreateInstance()  ret
  }

  // For a Regex whose engine is known to do what its pattern says, in the invariant culture.
  .method public static void Attach(class Regex regex)
  {
    .locals init (class RegexRunnerFactory engine)
    ldarg regex  ldfld class RegexRunnerFactory Regex::factory  stloc engine
    ldloc engine  isinst RegexSieve  brtrue Done
    ldarg regex  callvirt instance bool Regex::get_RightToLeft()  brtrue Done
    ldarg regex  ldloc engine  newobj instance void RegexSieve::.ctor(class RegexRunnerFactory)
    stfld class RegexRunnerFactory Regex::factory
  Done:
    ret
  }

  // The first place from `start` on where a match may begin.
  .method public static int32 Skip(class Regex regex, valuetype ReadOnlySpan`1<char> text,
      int32 start) aggressiveinlining
  {
    .locals init (class RegexSieve sieve)
    ldarg regex  ldfld class RegexRunnerFactory Regex::factory  isinst RegexSieve  stloc sieve
    ldloc sieve  brfalse Stay
    ldloc sieve  ldfld bool RegexSieve::isUnused  brfalse Sift
  Stay:
    ldarg start  ret
  Sift:
    ldloc sieve  ldarg regex  ldarg text  ldarg start
    callvirt instance int32 RegexSieve::SkipOrPrepare(class Regex, valuetype ReadOnlySpan`1<char>,
        int32)
    ret
  }

  .method private instance int32 SkipOrPrepare(class Regex regex,
      valuetype ReadOnlySpan`1<char> text, int32 start)
  {
    .locals init (class RegexFindOptimizations sampled, int32 skipped, int32 countRead)
    ldarg start  ldarga text  call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()
    bge.un Stay
    ldarg regex  ldflda valuetype TimeSpan Regex::internalMatchTimeout
    call instance int64 TimeSpan::get_Ticks()  ldc.i4.0  conv.i8  blt NoTimeout
  Stay:
    ldarg start  ret
  NoTimeout:
    ldarg.0  ldfld uint8[] RegexSieve::table  brtrue HaveTable
    ldarg.0  ldarg regex  ldarga text
    call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()  ldarg start  sub
    call instance bool RegexSieve::Prepare(class Regex, int32)  brtrue HaveTable
    ldarg start  ret
  HaveTable:
    ldarg.0  ldfld class RegexFindOptimizations RegexSieve::search  stloc sampled
    ldloc sampled  brfalse Sampled
    ldarg.0  ldloc sampled  ldarg text  ldarg start
    call instance int32 RegexSieve::Sample(class RegexFindOptimizations,
        valuetype ReadOnlySpan`1<char>, int32)
    starg start
  Sampled:
    ldarg.0  ldfld class RegexFindOptimizations RegexSieve::search  brtrue NotInUse
    ldarg.0  ldfld bool RegexSieve::isUnused  brfalse Loop
  NotInUse:
    ldarg start  ret
  Loop:
    // A piece at a time, since no collection can start during the call.
    ldarg.0  ldfld uint8[] RegexSieve::table  ldc.i4.0  ldelema uint8  ldarga text
    ldfld !0& valuetype ReadOnlySpan`1<char>::_reference  ldarg start
    call !!0& Unsafe::Add<char>(!!0&, int32)  ldarga text
    call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()  ldarg start  sub
    ldc.i4 0x40000  call int32 Math::Min(int32, int32)  ldloca countRead
    call int32 RegexSieve::Run(uint8&, char&, int32, int32&)  stloc skipped
    ldarg start  ldloc skipped  add  starg start
    ldloc countRead  ldc.i4 0x40000  blt Done
    ldloc skipped  brtrue Loop
  Done:
    ldarg start  ret
  }

  // Waits until the searches so far have taken about as long as this will.
  .method private instance bool Prepare(class Regex regex, int32 length)
  {
    .locals init (class RegexTree tree, class PatternParts pattern, uint8[] built)
    ldarg.0  ldarg.0  ldfld int64 RegexSieve::work  ldc.i4 16  ldarg length  ldc.i4 16  div  add
    conv.i8  add  stfld int64 RegexSieve::work
    ldarg.0  ldfld int64 RegexSieve::work  ldc.i4 0x10000  conv.i8  bge Due
    ldc.i4.0  ret
  Due:
    ldarg.0  ldc.i4.1  stfld bool RegexSieve::isUnused
    // \G matches where the search starts, which skipping would move.
    ldarg regex  ldfld string Regex::pattern  ldstr "\\G"
    callvirt instance bool string::Contains(string)  brfalse Parse
    ldc.i4.0  ret
  Parse:
    ldarg regex  ldfld string Regex::pattern  ldarg.0
    ldfld class RegexRunnerFactory RegexSieve::engine  isinst RegexInterpreterFactory
    brtrue Interpreted
    ldarg regex  ldfld valuetype RegexOptions Regex::roptions
    ldc.i4.8 /* Compiled */  or  br HaveOptions
  Interpreted:
    ldarg regex  ldfld valuetype RegexOptions Regex::roptions
  HaveOptions:
    call class CultureInfo CultureInfo::get_InvariantCulture()
    call class RegexTree RegexParser::Parse(string, valuetype RegexOptions, class CultureInfo)
    stloc tree
    newobj instance void PatternParts::.ctor()  stloc pattern
    ldloc pattern  ldloc tree  ldfld class RegexNode RegexTree::Root  ldc.i4.0
    callvirt instance void PatternParts::Add(class RegexNode, int32)
    ldc.i4.0  call int32 RegexSieve::Bytes(bool)  newarr uint8  stloc built
    ldloc pattern  ldfld int32 PatternParts::count  ldloc pattern
    ldfld valuetype PatternPart[] PatternParts::parts  ldlen  conv.i4  bge Decline
    ldloc pattern  ldfld valuetype PatternPart[] PatternParts::parts  ldc.i4.0  ldelema PatternPart
    ldc.i4.1  call int32 RegexSieve::Bytes(bool)  newarr uint8  ldc.i4.0  ldelema uint8
    ldloc built  ldc.i4.0  ldelema uint8
    call bool RegexSieve::Build(valuetype PatternPart&, uint8&, uint8&)  brtrue Built
  Decline:
    ldc.i4.0  ret
  Built:
    ldarg.0  ldc.i4.0  conv.i8  stfld int64 RegexSieve::work
    ldarg.0  ldloc tree  ldfld class RegexFindOptimizations RegexTree::FindOptimizations
    stfld class RegexFindOptimizations RegexSieve::search
    ldarg.0  ldflda uint8[] RegexSieve::table  ldloc built
    call void Volatile::Write<uint8[]>(!!0&, !!0)
    ldarg.0  ldc.i4.0  stfld bool RegexSieve::isUnused
    ldc.i4.1  ret
  }

  // Weighs the characters that the DFA reads against the attempts that it spares the engine.
  .method private instance int32 Sample(class RegexFindOptimizations sampled,
      valuetype ReadOnlySpan`1<char> text, int32 start)
  {
    .locals init (int32 end, int32 countRead, int32 attemptCost, int32 'at')
    ldarg start  ldarg.0  ldfld uint8[] RegexSieve::table  ldc.i4.0  ldelema uint8  ldarga text
    ldfld !0& valuetype ReadOnlySpan`1<char>::_reference  ldarg start
    call !!0& Unsafe::Add<char>(!!0&, int32)  ldarga text
    call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()  ldarg start  sub
    ldc.i4 0x2000  call int32 Math::Min(int32, int32)  ldloca countRead
    call int32 RegexSieve::Run(uint8&, char&, int32, int32&)  add  stloc end
    ldarg.0  ldfld class RegexRunnerFactory RegexSieve::engine  isinst RegexInterpreterFactory
    brtrue Interpreted
    ldc.i4 12  br HaveCost
  Interpreted:
    ldc.i4 40
  HaveCost:
    stloc attemptCost
    ldarg start  stloc 'at'  br Test
  Loop:
    ldarg.0  ldarg.0  ldfld int64 RegexSieve::gain  ldloc attemptCost  conv.i8  add
    stfld int64 RegexSieve::gain
    ldloc 'at'  ldc.i4.1  add  stloc 'at'
  Test:
    ldloc 'at'  ldloc end  bge Weigh
    ldarg sampled  ldarga text  ldc.i4.0  ldloc end
    call instance valuetype ReadOnlySpan`1<!0> valuetype ReadOnlySpan`1<char>::Slice(int32, int32)
    ldloca 'at'  ldarg start
    callvirt instance bool RegexFindOptimizations::TryFindNextStartingPositionLeftToRight(
        valuetype ReadOnlySpan`1<char>, int32&, int32)
    brtrue Loop
  Weigh:
    ldarg.0  ldarg.0  ldfld int64 RegexSieve::work  ldloc countRead  ldc.i4.8  add  conv.i8  add
    stfld int64 RegexSieve::work
    ldarg.0  ldfld int64 RegexSieve::work  ldc.i4 0x2000  conv.i8  blt Done
    ldarg.0  ldarg.0  ldfld int64 RegexSieve::gain  ldarg.0  ldfld int64 RegexSieve::work  clt
    stfld bool RegexSieve::isUnused
    ldarg.0  ldnull  stfld class RegexFindOptimizations RegexSieve::search
  Done:
    ldloc end  ret
  }
}

.class abstract sealed Kiln.Plugs.RegexSievePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Text.RegularExpressions.Regex, System.Text.RegularExpressions')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  // A [GeneratedRegex] does not say in which culture it ignores case. Other subclasses may have
  // any engine.
  .method public static class RegexRunner CreateRunner(class Regex self)
  {
    ldarg self  callvirt instance class Type object::GetType()  ldtoken Regex
    call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call bool Type::op_Inequality(class Type, class Type)  brfalse Original
    ldarg self  ldfld class RegexRunnerFactory Regex::factory  brfalse Original
    ldarg self  ldfld class RegexRunnerFactory Regex::factory  isinst RegexSieve  brtrue Original
    ldarg self  ldfld class RegexRunnerFactory Regex::factory
    call native int Intrinsics::TypeOf(object)  call instance string TypeRecord::get_Name()
    ldstr "System.Text.RegularExpressions.Generated."  ldc.i4.4 /* Ordinal */
    callvirt instance bool string::StartsWith(string, valuetype StringComparison)  brfalse Original
    ldarg self  call bool RegexSievePlug::MayIgnoreCase(class Regex)  brtrue Original
    ldarg self  call void RegexSieve::Attach(class Regex)
  Original:
    ldarg self  callvirt instance class RegexRunner Regex::CreateRunner()  ret
  }

  // By its options, or by a group such as (?i) or (?m-i:...).
  .method private static bool MayIgnoreCase(class Regex regex)
  {
    .locals init (bool inOptions, string pattern, int32 i)
    ldc.i4.0  stloc inOptions
    ldarg regex  ldfld string Regex::pattern  stloc pattern
    ldc.i4.1  stloc i  br Test
  Loop:
    ldloc inOptions  brfalse NotI
    ldloc pattern  ldloc i  callvirt instance char string::get_Chars(int32)  ldc.i4 32  or
    ldc.i4 105 /* 'i' */  bne.un NotI
    ldc.i4.1  ret
  NotI:
    ldloc pattern  ldloc i  callvirt instance char string::get_Chars(int32)  ldc.i4 63 /* '?' */
    beq QuestionMark
    ldloc inOptions  brfalse Outside
    ldstr "mnsxMNSX+-"  ldloc pattern  ldloc i  callvirt instance char string::get_Chars(int32)
    call instance bool string::Contains(char)  br Next
  Outside:
    ldc.i4.0  br Next
  QuestionMark:
    ldloc pattern  ldloc i  ldc.i4.1  sub  callvirt instance char string::get_Chars(int32)
    ldc.i4 40 /* '(' */  ceq
  Next:
    stloc inOptions
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc pattern  callvirt instance int32 string::get_Length()  blt Loop
    ldarg regex  ldfld valuetype RegexOptions Regex::roptions  ldc.i4.1 /* IgnoreCase */  and
    ldc.i4.0  cgt.un  ret
  }

  .method public static class Match ScanInternal(valuetype RegexRunnerMode mode, bool reusesMatch,
      string input, int32 beginning, class RegexRunner runner, valuetype ReadOnlySpan`1<char> text,
      bool givesNull) aggressiveinlining
  {
    ldarg runner  ldarg runner  ldfld class Regex RegexRunner::runregex  ldarg text  ldarg runner
    ldfld int32 RegexRunner::runtextpos
    call int32 RegexSieve::Skip(class Regex, valuetype ReadOnlySpan`1<char>, int32)
    stfld int32 RegexRunner::runtextpos
    ldarg mode  ldarg reusesMatch  ldarg input  ldarg beginning  ldarg runner  ldarg text
    ldarg givesNull
    call class Match Regex::ScanInternal(valuetype RegexRunnerMode, bool, string, int32,
        class RegexRunner, valuetype ReadOnlySpan`1<char>, bool)
    ret
  }

  // A pattern that has a DFA never matches the empty text, so `lastLength` is of no concern.
  .method public static valuetype ValueTuple`4<bool, int32, int32, int32> RunSingleMatch(
      class Regex self, valuetype RegexRunnerMode mode, int32 lastLength,
      valuetype ReadOnlySpan`1<char> text, int32 start)
  {
    ldarg self  ldarg mode  ldarg lastLength  ldarg text  ldarg self  ldarg text  ldarg start
    call int32 RegexSieve::Skip(class Regex, valuetype ReadOnlySpan`1<char>, int32)
    callvirt instance valuetype ValueTuple`4<bool, int32, int32, int32> Regex::RunSingleMatch(
        valuetype RegexRunnerMode, int32, valuetype ReadOnlySpan`1<char>, int32)
    ret
  }
}
