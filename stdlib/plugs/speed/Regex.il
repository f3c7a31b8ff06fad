// Regex, with the code that was generated for its pattern when the program was built.

.typedef Kiln.Plugs.RegexPlug as RegexPlug
.typedef Kiln.Plugs.RegexSieve as RegexSieve
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [Kiln]Kiln.Runtime.PrecompiledRegexes as PrecompiledRegexes
.typedef [System.Runtime]System.Collections.Hashtable as Hashtable
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.Globalization.CultureInfo as CultureInfo
.typedef [System.Runtime]System.RuntimeTypeHandle as RuntimeTypeHandle
.typedef [System.Runtime]System.TimeSpan as TimeSpan
.typedef [System.Runtime]System.Type as Type
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.Regex as Regex
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.RegexCache as RegexCache
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.RegexInterpreterFactory as RegexInterpreterFactory
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.RegexOptions as RegexOptions
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.RegexParser as RegexParser
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.RegexRunnerFactory as RegexRunnerFactory
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.RegexTree as RegexTree
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.Symbolic.SymbolicRegexRunnerFactory as SymbolicRegexRunnerFactory

.class abstract sealed Kiln.Plugs.RegexPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Text.RegularExpressions.Regex, System.Text.RegularExpressions')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .field private static method class RegexRunnerFactory *(class RegexTree, valuetype RegexOptions, valuetype TimeSpan) makeNonBacktracking

  // The compiler calls this method, DefaultTimeout, FromCache and Construct: see
  // frontend/dotnet/regex_engines.c.
  .method private static void AllowNonBacktracking()
  {
    ldftn class RegexRunnerFactory RegexPlug::MakeNonBacktracking(class RegexTree,
        valuetype RegexOptions, valuetype TimeSpan)
    stsfld method class RegexRunnerFactory *(class RegexTree, valuetype RegexOptions, valuetype TimeSpan)
        RegexPlug::makeNonBacktracking
    ret
  }

  .method private static class RegexRunnerFactory MakeNonBacktracking(class RegexTree tree,
      valuetype RegexOptions options, valuetype TimeSpan timeout)
  {
    ldarg tree  ldarg options  ldarg timeout
    newobj instance void SymbolicRegexRunnerFactory::.ctor(class RegexTree, valuetype RegexOptions,
        valuetype TimeSpan)
    ret
  }

  .method private static valuetype TimeSpan DefaultTimeout()
  {
    ldsfld valuetype TimeSpan Regex::s_defaultMatchTimeout  ret
  }

  .method private static class Regex FromCache(string pattern, valuetype RegexOptions options,
      valuetype TimeSpan timeout)
  {
    ldarg pattern  ldarg options  ldarg timeout
    call class Regex RegexCache::GetOrAdd(string, valuetype RegexOptions, valuetype TimeSpan)
    ret
  }

  .method private static void Construct(class Regex self, string pattern,
      valuetype RegexOptions options, valuetype TimeSpan timeout)
  {
    ldarg self  ldarg pattern  ldarg options  ldarg timeout  ldnull
    call void RegexPlug::Ctor(class Regex, string, valuetype RegexOptions, valuetype TimeSpan,
        class CultureInfo)
    ret
  }

  .method public static void Ctor(class Regex self, string pattern, class CultureInfo culture)
  {
    ldarg self  ldarg pattern  ldc.i4.0 /* None */
    ldsfld valuetype TimeSpan Regex::s_defaultMatchTimeout  ldarg culture
    call void RegexPlug::Ctor(class Regex, string, valuetype RegexOptions, valuetype TimeSpan,
        class CultureInfo)
    ret
  }

  .method public static void Ctor(class Regex self, string pattern, valuetype RegexOptions options,
      valuetype TimeSpan timeout, class CultureInfo culture)
  {
    .locals init (class RegexTree tree,
        method class RegexRunnerFactory *(class RegexTree, valuetype RegexOptions, valuetype TimeSpan) make)
    ldarg pattern  call void Regex::ValidatePattern(string)
    ldarg options  call void Regex::ValidateOptions(valuetype RegexOptions)
    ldarg timeout  call void Regex::ValidateMatchTimeout(valuetype TimeSpan)
    ldarg self  ldarg pattern  ldarg options  ldarg timeout
    call bool RegexPlug::TakePrecompiled(class Regex, string, valuetype RegexOptions,
        valuetype TimeSpan)
    brfalse Parse
    ret
  Parse:
    ldarg self  ldarg pattern  ldarg options  ldarg timeout  ldarga culture
    callvirt instance class RegexTree Regex::Init(string, valuetype RegexOptions,
        valuetype TimeSpan, class CultureInfo&)
    stloc tree
    ldarg options  ldc.i4 0x400 /* NonBacktracking */  and  brfalse Interpret
    ldarg self
    ldsfld method class RegexRunnerFactory *(class RegexTree, valuetype RegexOptions, valuetype TimeSpan)
        RegexPlug::makeNonBacktracking
    stloc make  ldloc tree  ldarg options  ldarg timeout  ldloc make
    calli class RegexRunnerFactory(class RegexTree, valuetype RegexOptions, valuetype TimeSpan)
    stfld class RegexRunnerFactory Regex::factory
    ret
  Interpret:
    ldarg self  ldloc tree  newobj instance void RegexInterpreterFactory::.ctor(class RegexTree)
    stfld class RegexRunnerFactory Regex::factory
    ldarg self  ldarg options  call bool RegexPlug::IsPlain(class Regex, valuetype RegexOptions)
    brfalse Done
    ldarg self  call void RegexSieve::Attach(class Regex)
  Done:
    ret
  }

  // What is compiled here ignores case as the invariant culture does. A subclass could change
  // the pattern or the tables.
  .method private static bool IsPlain(class Regex self, valuetype RegexOptions options)
  {
    ldarg self  callvirt instance class Type object::GetType()  ldtoken Regex
    call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call bool Type::op_Equality(class Type, class Type)  brfalse Subclass
    ldarg options  call class CultureInfo RegexParser::GetTargetCulture(valuetype RegexOptions)
    callvirt instance string CultureInfo::get_Name()  callvirt instance int32 string::get_Length()
    ldc.i4.0  ceq  ret
  Subclass:
    ldc.i4.0  ret
  }

  .method private static bool TakePrecompiled(class Regex self, string pattern,
      valuetype RegexOptions options, valuetype TimeSpan timeout)
  {
    .locals init (class Regex model)
    ldarg self  ldarg options  call bool RegexPlug::IsPlain(class Regex, valuetype RegexOptions)
    brtrue Find
    ldc.i4.0  ret
  Find:
    ldarg pattern  ldarg options  ldarga timeout  call instance int64 TimeSpan::get_Ticks()
    ldc.i4.0  conv.i8  clt  ldc.i4.0  ceq
    call object PrecompiledRegexes::Find(string, int32, bool)  castclass Regex  stloc model
    ldloc model  brtrue Attach
    ldc.i4.0  ret
  Attach:
    ldloc model  call void RegexSieve::Attach(class Regex)
    ldarg self  ldarg pattern  stfld string Regex::pattern
    ldarg self  ldarg options  stfld valuetype RegexOptions Regex::roptions
    ldarg self  ldarg timeout  stfld valuetype TimeSpan Regex::internalMatchTimeout
    ldarg self  ldloc model  ldfld class RegexRunnerFactory Regex::factory
    stfld class RegexRunnerFactory Regex::factory
    ldarg self  ldloc model  ldfld class Hashtable Regex::caps  stfld class Hashtable Regex::caps
    ldarg self  ldloc model  ldfld class Hashtable Regex::capnames
    stfld class Hashtable Regex::capnames
    ldarg self  ldloc model  ldfld string[] Regex::capslist  stfld string[] Regex::capslist
    ldarg self  ldloc model  ldfld int32 Regex::capsize  stfld int32 Regex::capsize
    ldc.i4.1  ret
  }

  // Comparing a few names is quicker than hashing one.
  .method public static int32 GroupNumberFromName(class Regex self, string name)
  {
    .locals init (string[] names, int32 i)
    ldarg self  ldfld string[] Regex::capslist  stloc names
    ldarg self  ldfld class Hashtable Regex::caps  brtrue Original
    ldarg self  ldfld class Hashtable Regex::capnames  brfalse Original
    ldloc names  brfalse Original
    ldloc names  ldlen  conv.i4  ldc.i4 24  bgt Original
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloc names  ldloc i  ldelem.ref  ldarg name  call bool string::op_Equality(string, string)
    brfalse Next
    ldloc i  ret
  Next:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc names  ldlen  conv.i4  blt Loop
  Original:
    ldarg self  ldarg name  callvirt instance int32 Regex::GroupNumberFromName(string)  ret
  }
}
