// The parts of a type's name, from the text of Type.ToString.

.typedef Kiln.Runtime.TypeSpelling as TypeSpelling

.class private abstract sealed Kiln.Runtime.TypeSpelling
{
  // Not for a type with an element. A nested type's own name may hold dots.
  .method public static string Name(string text)
  {
    .locals init (int32 start, int32 end)
    ldarg text  ldc.i4 91 /* '[' */  call int32 TypeSpelling::Find(string, char)  stloc end
    ldarg text  ldc.i4 43 /* '+' */  ldloc end  call int32 TypeSpelling::After(string, char, int32)
    dup  brtrue Found
    pop
    ldarg text  ldc.i4 46 /* '.' */  ldloc end  call int32 TypeSpelling::After(string, char, int32)
  Found:
    stloc start
    ldarg text  ldloc start  ldloc end  ldloc start  sub
    callvirt instance string string::Substring(int32, int32)  ret
  }

  // Null if there is none.
  .method public static string Namespace(string text)
  {
    .locals init (int32 afterDot)
    ldarg text  ldc.i4 46 /* '.' */
    ldarg text  ldc.i4 91 /* '[' */  call int32 TypeSpelling::Find(string, char)
    ldarg text  ldc.i4 43 /* '+' */  call int32 TypeSpelling::Find(string, char)
    call int32 [System.Runtime]System.Math::Min(int32, int32)
    call int32 TypeSpelling::After(string, char, int32)  stloc afterDot
    ldloc afterDot  ldc.i4.1  bgt HasNamespace
    ldnull  ret
  HasNamespace:
    ldarg text  ldc.i4.0  ldloc afterDot  ldc.i4.1  sub
    callvirt instance string string::Substring(int32, int32)  ret
  }

  // The place of the first such character, or the length. These two loops keep the vector searches
  // of .NET's library out of programs that only name a type.
  .method private static int32 Find(string text, char wanted)
  {
    .locals init (int32 i)
  Loop:
    ldloc i  ldarg text  callvirt instance int32 string::get_Length()  bge Done
    ldarg text  ldloc i  callvirt instance char string::get_Chars(int32)  ldarg wanted  beq Done
    ldloc i  ldc.i4.1  add  stloc i  br Loop
  Done:
    ldloc i  ret
  }

  // The place after the last such character before `end`, or 0.
  .method private static int32 After(string text, char wanted, int32 end)
  {
  Loop:
    ldarg end  brfalse Done
    ldarg text  ldarg end  ldc.i4.1  sub  callvirt instance char string::get_Chars(int32)
    ldarg wanted  beq Done
    ldarg end  ldc.i4.1  sub  starg end  br Loop
  Done:
    ldarg end  ret
  }
}
