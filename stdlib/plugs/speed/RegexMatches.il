// What Regex does for each match, with less work in the common case.

.typedef Kiln.Plugs.StructListBuilderPlug`1 as StructListBuilderPlug`1
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.Buffers.ArrayPool`1 as ArrayPool`1
.typedef [System.Runtime]System.Collections.Generic.List`1 as List`1
.typedef [System.Runtime]System.Collections.Hashtable as Hashtable
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.Math as Math
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1
.typedef [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers as RuntimeHelpers
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.Runtime.InteropServices.MemoryMarshal as MemoryMarshal
.typedef [System.Runtime]System.Span`1 as Span`1
.typedef [System.Runtime]System.ThreadStaticAttribute as ThreadStaticAttribute
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.Capture as Capture
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.Group as Group
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.GroupCollection as GroupCollection
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.Match as Match
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.Regex as Regex
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.RegexCache as RegexCache
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.RegexCache/Key as Key
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.RegexCache/Node as Node
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.RegexRunner as RegexRunner
.typedef [System.Text.RegularExpressions]System.Text.RegularExpressions.RegexRunnerMode as RegexRunnerMode
.typedef [System.Text.RegularExpressions]System.Text.StructListBuilder`1 as StructListBuilder`1

.class abstract sealed Kiln.Plugs.MatchPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Text.RegularExpressions.Match, System.Text.RegularExpressions')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  // A group's array always has room for one capture.
  .method public static void AddMatch(class Match self, int32 group, int32 start, int32 length)
      aggressiveinlining
  {
    .locals init (int32& count, int32[]& captures)
    ldarg self  ldfld int32[] Match::_matchcount  ldarg group  ldelema int32  stloc count
    ldloc count  ldind.i4  brfalse First
    ldarg self  ldarg group  ldarg start  ldarg length
    callvirt instance void Match::AddMatch(int32, int32, int32)
    ret
  First:
    ldarg self  ldfld int32[][] Match::_matches
    call !!0& MemoryMarshal::GetArrayDataReference<int32[]>(!!0[])  ldarg group
    call !!0& Unsafe::Add<int32[]>(!!0&, int32)  stloc captures
    ldloc captures  ldind.ref  brtrue HaveRoom
    ldloc captures  ldc.i4.2  newarr int32  stind.ref
  HaveRoom:
    ldloc captures  ldind.ref  call !!0& MemoryMarshal::GetArrayDataReference<int32>(!!0[])
    dup  ldarg start  stind.i4
    ldc.i4.1  call !!0& Unsafe::Add<int32>(!!0&, int32)  ldarg length  stind.i4
    ldloc count  ldc.i4.1  stind.i4
    ret
  }

  // The test in the loop keeps it from becoming a call of memset.
  .method public static void Reset(class Match self, string text, int32 textLength)
      aggressiveinlining
  {
    .locals init (int32[] counts, int32 i)
    ldarg self  callvirt instance string Capture::get_Text()  ldarg text  beq HaveText
    ldarg self  ldarg text  callvirt instance void Capture::set_Text(string)
  HaveText:
    ldarg self  ldc.i4.0  stfld int32 Match::_textbeg
    ldarg self  ldarg textLength  stfld int32 Match::_textend
    ldarg self  ldc.i4.0  stfld bool Match::_balancing
    ldarg self  ldfld int32[] Match::_matchcount  stloc counts
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloc counts  ldloc i  ldelem.i4  brfalse Next
    ldloc counts  ldloc i  ldc.i4.0  stelem.i4
  Next:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc counts  ldlen  conv.i4  blt Loop
    ldarg self  ldfld class GroupCollection Match::_groupcoll  brfalse Done
    ldarg self  ldfld class GroupCollection Match::_groupcoll
    callvirt instance void GroupCollection::Reset()
  Done:
    ret
  }
}

.class abstract sealed Kiln.Plugs.RegexRunnerPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Text.RegularExpressions.RegexRunner, System.Text.RegularExpressions')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .method public static void InitializeForScan(class RegexRunner self, class Regex regex,
      valuetype ReadOnlySpan`1<char> text, int32 start, valuetype RegexRunnerMode mode)
      aggressiveinlining
  {
    ldarg self  ldfld class Regex RegexRunner::runregex  ldarg regex  bne.un Original
    ldarg regex  ldfld class Hashtable Regex::caps  brfalse Reuse
  Original:
    ldarg self  ldarg regex  ldarg text  ldarg start  ldarg mode
    callvirt instance void RegexRunner::InitializeForScan(class Regex,
        valuetype ReadOnlySpan`1<char>, int32, valuetype RegexRunnerMode)
    ret
  Reuse:
    ldarg self  ldarg mode  stfld valuetype RegexRunnerMode RegexRunner::_mode
    ldarg self  ldc.i4.0  stfld int32 RegexRunner::runtextbeg
    ldarg self  ldarga text  call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()
    stfld int32 RegexRunner::runtextend
    ldarg self  ldarg start  stfld int32 RegexRunner::runtextstart
    ldarg self  ldarg start  stfld int32 RegexRunner::runtextpos
    ldarg self  ldarg self  ldfld int32[] RegexRunner::runtrack  ldlen  conv.i4
    stfld int32 RegexRunner::runtrackpos
    ldarg self  ldarg self  ldfld int32[] RegexRunner::runstack  ldlen  conv.i4
    stfld int32 RegexRunner::runstackpos
    ldarg self  ldarg self  ldfld int32[] RegexRunner::runcrawl  ldlen  conv.i4
    stfld int32 RegexRunner::runcrawlpos
    ldarg self  ldfld class Match RegexRunner::runmatch  brfalse NewMatch
    ldarg self  ldfld class Match RegexRunner::runmatch  ldarg self
    ldfld string RegexRunner::runtext  ldarga text
    call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()
    callvirt instance void Match::Reset(string, int32)  ret
  NewMatch:
    ldarg self  ldarg regex  ldarg regex  ldfld int32 Regex::capsize  ldarg self
    ldfld string RegexRunner::runtext  ldarga text
    call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()
    newobj instance void Match::.ctor(class Regex, int32, string, int32)
    stfld class Match RegexRunner::runmatch
    ret
  }
}

.class abstract sealed Kiln.Plugs.GroupCollectionPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Text.RegularExpressions.GroupCollection, System.Text.RegularExpressions')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  // Makes only the group that is asked for.
  .method public static class Group GetGroupImpl(class GroupCollection self, int32 number)
  {
    .locals init (class Match match, class Group[] groups, class Group group)
    ldarg self  ldfld class Match GroupCollection::_match  stloc match
    ldarg number  brtrue NotWhole
    ldloc match  ret
  NotWhole:
    ldarg self  ldfld class Group[] GroupCollection::_groups  stloc groups
    ldloc groups  brtrue HaveGroups
    ldloc match  ldfld int32[] Match::_matchcount  ldlen  conv.i4  ldc.i4.1  sub  newarr Group
    stloc groups
    ldarg self  ldloc groups  stfld class Group[] GroupCollection::_groups
  HaveGroups:
    ldloc groups  ldarg number  ldc.i4.1  sub  ldelem.ref  stloc group
    ldloc group  brtrue Done
    ldloc match  callvirt instance string Capture::get_Text()  ldloc match
    ldfld int32[][] Match::_matches  ldarg number  ldelem.ref  ldloc match
    ldfld int32[] Match::_matchcount  ldarg number  ldelem.i4  ldloc match
    ldfld class Regex Match::_regex  ldarg number
    callvirt instance string Regex::GroupNameFromNumber(int32)
    newobj instance void Group::.ctor(string, int32[], int32, string)  stloc group
    ldloc groups  ldarg number  ldc.i4.1  sub  ldloc group  stelem.ref
  Done:
    ldloc group  ret
  }
}

.class abstract sealed Kiln.Plugs.RegexCachePlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Text.RegularExpressions.RegexCache, System.Text.RegularExpressions')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  // Most patterns are literals, which need no hashing. A node never changes, so it does not
  // matter if the list does meanwhile.
  .method public static class Regex Get(valuetype Key key)
  {
    .locals init (class Node[] nodes, int32 i, class Node node)
    ldsfld class List`1<class Node> RegexCache::s_cacheList
    ldfld !0[] class List`1<class Node>::_items  stloc nodes
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloc nodes  ldloc i  ldelem.ref  stloc node
    ldloc node  brfalse Next
    ldloc node  ldflda valuetype Key Node::Key  ldfld string Key::_pattern  ldarg key
    ldfld string Key::_pattern  bne.un Next
    ldloc node  ldflda valuetype Key Node::Key  ldarg key
    call instance bool Key::Equals(valuetype Key)  brfalse Next
    ldloc node  ldfld class Regex Node::Regex  ret
  Next:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldloc nodes  ldlen  conv.i4  ldc.i4 15  call int32 Math::Min(int32, int32)  blt Loop
    ldarg key  call class Regex RegexCache::Get(valuetype Key)  ret
  }
}

// The pieces of a replacement. Each thread keeps one short array for them, and clears only what
// was used.
.class abstract sealed Kiln.Plugs.StructListBuilderPlug`1<T>
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Text.StructListBuilder`1, System.Text.RegularExpressions')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .field private static !T[] spare
  .custom instance void ThreadStaticAttribute::.ctor()

  .method public static void GrowAndAdd(valuetype StructListBuilder`1<!T>& self, !T item)
  {
    .locals init (!T[] items)
    ldsfld !0[] class StructListBuilderPlug`1<!T>::spare  stloc items
    ldarg self  ldfld int32 valuetype StructListBuilder`1<!T>::_count  brtrue Original
    ldloc items  brtrue TakeSpare
  Original:
    ldarg self  ldarg item  call instance void valuetype StructListBuilder`1<!T>::GrowAndAdd(!0)
    ret
  TakeSpare:
    ldnull  stsfld !0[] class StructListBuilderPlug`1<!T>::spare
    ldloc items  ldc.i4.0  ldarg item  stelem !T
    ldarg self  ldloc items  stfld !0[] valuetype StructListBuilder`1<!T>::_array
    ldarg self  ldc.i4.1  stfld int32 valuetype StructListBuilder`1<!T>::_count
    ret
  }

  .method public static void Dispose(valuetype StructListBuilder`1<!T>& self)
  {
    .locals init (valuetype Span`1<!T> used)
    ldarg self  ldfld !0[] valuetype StructListBuilder`1<!T>::_array  brfalse Unused
    ldarg self  ldfld int32 valuetype StructListBuilder`1<!T>::_count
    brtrue Clear
  Unused:
    ret
  Clear:
    call bool RuntimeHelpers::IsReferenceOrContainsReferences<!T>()  brfalse Cleared
    ldarg self  call instance valuetype Span`1<!0> valuetype StructListBuilder`1<!T>::AsSpan()
    stloc used  ldloca used  call instance void valuetype Span`1<!T>::Clear()
  Cleared:
    ldarg self  ldfld !0[] valuetype StructListBuilder`1<!T>::_array  ldlen  conv.i4  ldc.i4 0x100
    bne.un GiveBack
    ldsfld !0[] class StructListBuilderPlug`1<!T>::spare  brtrue GiveBack
    ldarg self  ldfld !0[] valuetype StructListBuilder`1<!T>::_array
    stsfld !0[] class StructListBuilderPlug`1<!T>::spare  br Forget
  GiveBack:
    call class ArrayPool`1<!0> class ArrayPool`1<!T>::get_Shared()  ldarg self
    ldfld !0[] valuetype StructListBuilder`1<!T>::_array  ldc.i4.0
    callvirt instance void class ArrayPool`1<!T>::Return(!0[], bool)
  Forget:
    ldarg self  ldnull  stfld !0[] valuetype StructListBuilder`1<!T>::_array
    ret
  }
}
