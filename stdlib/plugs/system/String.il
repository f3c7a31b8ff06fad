// Strings.

.typedef Kiln.Plugs.Compiler as Compiler
.typedef Kiln.Plugs.InternTable as InternTable
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.ArgumentNullException as ArgumentNullException
.typedef [System.Runtime]System.Collections.Generic.Dictionary`2 as Dictionary`2
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.Threading.Monitor as Monitor

.class abstract sealed Kiln.Plugs.StringPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.String, System.Private.CoreLib')}

  .method public static string Intern(string text)
  {
    ldarg text  ldstr "str"  call void ArgumentNullException::ThrowIfNull(object, string)
    ldarg text  ldc.i4.1  call string InternTable::Find(string, bool)  ret
  }

  .method public static string IsInterned(string text)
  {
    ldarg text  ldstr "str"  call void ArgumentNullException::ThrowIfNull(object, string)
    ldarg text  ldc.i4.0  call string InternTable::Find(string, bool)  ret
  }
}

.class abstract sealed Kiln.Plugs.InternTable
{
  .field private static initonly class Dictionary`2<string, string> strings

  .method private static specialname rtspecialname void .cctor()
  {
    .locals init (native int* 'literal', string text)
    newobj instance void class Dictionary`2<string, string>::.ctor()
    stsfld class Dictionary`2<string, string> InternTable::strings
    call native int* Compiler::Literals()  stloc 'literal'  br Test
  Loop:
    ldloc 'literal'  call !!0 Unsafe::Read<string>(void*)  stloc text
    ldsfld class Dictionary`2<string, string> InternTable::strings  ldloc text  ldloc text
    callvirt instance void class Dictionary`2<string, string>::set_Item(!0, !1)
    ldloc 'literal'  sizeof native int  add  stloc 'literal'
  Test:
    ldloc 'literal'  ldind.i  brtrue Loop
    ret
  }

  .method public static string Find(string text, bool adds)
  {
    .locals init (class Dictionary`2<string, string> gate, bool isTaken, string found,
        string result)
    ldsfld class Dictionary`2<string, string> InternTable::strings  stloc gate  ldc.i4.0
    stloc isTaken
    .try {
      ldloc gate  ldloca isTaken  call void Monitor::Enter(object, bool&)
      ldarg adds  brfalse TryGetValue
      ldsfld class Dictionary`2<string, string> InternTable::strings  ldarg text  ldarg text
      callvirt instance bool class Dictionary`2<string, string>::TryAdd(!0, !1)  pop
    TryGetValue:
      ldsfld class Dictionary`2<string, string> InternTable::strings  ldarg text  ldloca found
      callvirt instance bool class Dictionary`2<string, string>::TryGetValue(!0, !1&)  pop
      ldloc found  stloc result  leave Proceed
    }
    finally {
      ldloc isTaken  brfalse Join
      ldloc gate  call void Monitor::Exit(object)
    Join:
      endfinally
    }
  Proceed:
    ldloc result  ret
  }
}
