// Upper and lower case, with a short way for ASCII: see stdlib/native/dotnet/speed/text_case.c.

.typedef Kiln.Plugs.InvariantModeCasingPlug as InvariantModeCasingPlug
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.Globalization.InvariantModeCasing as InvariantModeCasing
.typedef [System.Runtime]System.Globalization.TextInfo as TextInfo

.class abstract sealed Kiln.Plugs.InvariantModeCasingPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Globalization.InvariantModeCasing, System.Private.CoreLib')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .field private static literal int32 Unchanged = int32(0)
  .field private static literal int32 NotAscii = int32(2)
  .field private static literal int32 SmallA = int32(97)
  .field private static literal int32 CapitalA = int32(65)

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_survey_case")
      int32 Survey(char& chars, native int count, int32 firstLetter) {}

  .method private static pinvokeimpl("kiln:leaf" as "kiln_dotnet_change_case")
      void Change(char& chars, native int count, int32 firstLetter, char& changed) {}

  .method public static string ToUpper(string text)
  {
    ldarg text  ldc.i4 97 /* SmallA */
    call string InvariantModeCasingPlug::ChangeAscii(string, int32)  dup  brtrue Done
    pop  ldarg text  call string InvariantModeCasing::ToUpper(string)
  Done:
    ret
  }

  .method public static string ToLower(string text)
  {
    ldarg text  ldc.i4 65 /* CapitalA */
    call string InvariantModeCasingPlug::ChangeAscii(string, int32)  dup  brtrue Done
    pop  ldarg text  call string InvariantModeCasing::ToLower(string)
  Done:
    ret
  }

  .method public static char ToUpper(char letter)
  {
    ldarg letter  call bool char::IsAscii(char)  brfalse Original
    ldarg letter  call char TextInfo::ToUpperAsciiInvariant(char)  ret
  Original:
    ldarg letter  call char InvariantModeCasing::ToUpper(char)  ret
  }

  .method public static char ToLower(char letter)
  {
    ldarg letter  call bool char::IsAscii(char)  brfalse Original
    ldarg letter  call char TextInfo::ToLowerAsciiInvariant(char)  ret
  Original:
    ldarg letter  call char InvariantModeCasing::ToLower(char)  ret
  }

  // Null for other text.
  .method private static string ChangeAscii(string text, int32 firstLetter)
  {
    .locals init (int32 casing, string changed)
    ldarg text  ldflda char string::_firstChar  ldarg text
    callvirt instance int32 string::get_Length()  conv.i  ldarg firstLetter
    call int32 InvariantModeCasingPlug::Survey(char&, native int, int32)  stloc casing
    ldloc casing  ldc.i4.2 /* NotAscii */  beq Decline
    ldarg text  callvirt instance int32 string::get_Length()  brtrue Ascii
  Decline:
    ldnull  ret
  Ascii:
    ldloc casing  brtrue Change
    ldarg text  ret
  Change:
    ldarg text  callvirt instance int32 string::get_Length()  conv.i
    call string string::FastAllocateString(native int)  stloc changed
    ldarg text  ldflda char string::_firstChar  ldarg text
    callvirt instance int32 string::get_Length()  conv.i  ldarg firstLetter  ldloc changed
    ldflda char string::_firstChar
    call void InvariantModeCasingPlug::Change(char&, native int, int32, char&)
    ldloc changed  ret
  }
}

// Every culture has the invariant casing, so there is no need to find the current one.
.class abstract sealed Kiln.Plugs.CharCasingPlug
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Char, System.Private.CoreLib')}

  .method public static char ToUpper(char letter)
  {
    ldarg letter  call char InvariantModeCasing::ToUpper(char)  ret
  }

  .method public static char ToLower(char letter)
  {
    ldarg letter  call char InvariantModeCasing::ToLower(char)  ret
  }
}
