
// Metadata version: v4.0.30319
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly 'default-interface-methods'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .permissionset reqmin
             = {[System.Runtime]System.Security.Permissions.SecurityPermissionAttribute = {}}
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'default-interface-methods.dll'
// MVID: {3C2CC32D-03B7-4E47-951F-DCA787A38563}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class interface private abstract auto ansi beforefieldinit ITop
{
  .method public hidebysig newslot virtual 
          instance string  Who() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "top"
    IL_0005:  ret
  } // end of method ITop::Who

  .method public hidebysig newslot virtual 
          instance string  Twice() cil managed
  {
    // Code size       23 (0x17)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  callvirt   instance string ITop::Who()
    IL_0006:  ldstr      "+"
    IL_000b:  ldarg.0
    IL_000c:  call       instance string ITop::Secret()
    IL_0011:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0016:  ret
  } // end of method ITop::Twice

  .method private hidebysig instance string 
          Secret() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  callvirt   instance string ITop::Who()
    IL_0006:  ret
  } // end of method ITop::Secret

  .method public hidebysig instance string 
          Fixed() cil managed
  {
    // Code size       17 (0x11)
    .maxstack  8
    IL_0000:  ldstr      "sealed "
    IL_0005:  ldarg.0
    IL_0006:  callvirt   instance string ITop::Who()
    IL_000b:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0010:  ret
  } // end of method ITop::Fixed

} // end of class ITop

.class interface private abstract auto ansi beforefieldinit ILeft
       implements ITop
{
  .method private hidebysig virtual final 
          instance string  ITop.Who() cil managed
  {
    .override ITop::Who
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "left"
    IL_0005:  ret
  } // end of method ILeft::ITop.Who

} // end of class ILeft

.class interface private abstract auto ansi beforefieldinit IRight
       implements ITop
{
  .method private hidebysig virtual final 
          instance string  ITop.Who() cil managed
  {
    .override ITop::Who
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "right"
    IL_0005:  ret
  } // end of method IRight::ITop.Who

} // end of class IRight

.class interface private abstract auto ansi beforefieldinit IQuiet
       implements ITop
{
} // end of class IQuiet

.class interface private abstract auto ansi beforefieldinit IJoin
       implements ILeft,
                  ITop,
                  IRight
{
  .method private hidebysig virtual final 
          instance string  ITop.Who() cil managed
  {
    .override ITop::Who
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "join"
    IL_0005:  ret
  } // end of method IJoin::ITop.Who

} // end of class IJoin

.class interface private abstract auto ansi beforefieldinit IAgain
       implements ILeft,
                  ITop
{
  .method private hidebysig abstract virtual final 
          instance string  ITop.Who() cil managed
  {
    .override ITop::Who
  } // end of method IAgain::ITop.Who

} // end of class IAgain

.class private auto ansi beforefieldinit Plain
       extends [System.Runtime]System.Object
       implements ITop
{
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Plain::.ctor

} // end of class Plain

.class private auto ansi beforefieldinit QuietFirst
       extends [System.Runtime]System.Object
       implements IQuiet,
                  ITop,
                  ILeft
{
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method QuietFirst::.ctor

} // end of class QuietFirst

.class private auto ansi beforefieldinit Diamond
       extends [System.Runtime]System.Object
       implements IRight,
                  ITop,
                  IJoin,
                  ILeft
{
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Diamond::.ctor

} // end of class Diamond

.class private auto ansi beforefieldinit Decides
       extends [System.Runtime]System.Object
       implements ILeft,
                  ITop,
                  IRight
{
  .method public hidebysig newslot virtual final 
          instance string  Who() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "class"
    IL_0005:  ret
  } // end of method Decides::Who

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Decides::.ctor

} // end of class Decides

.class private auto ansi beforefieldinit Forced
       extends [System.Runtime]System.Object
       implements IAgain,
                  ILeft,
                  ITop
{
  .method private hidebysig newslot virtual final 
          instance string  ITop.Who() cil managed
  {
    .override ITop::Who
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "forced"
    IL_0005:  ret
  } // end of method Forced::ITop.Who

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Forced::.ctor

} // end of class Forced

.class private auto ansi beforefieldinit NotListed
       extends Plain
{
  .method public hidebysig instance string 
          Who() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "not listed"
    IL_0005:  ret
  } // end of method NotListed::Who

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Plain::.ctor()
    IL_0006:  ret
  } // end of method NotListed::.ctor

} // end of class NotListed

.class private auto ansi beforefieldinit Relisted
       extends NotListed
       implements ITop
{
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void NotListed::.ctor()
    IL_0006:  ret
  } // end of method Relisted::.ctor

  .method private hidebysig newslot virtual final 
          instance string  ITop.Who() cil managed
  {
    .override ITop::Who
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance string NotListed::Who()
    IL_0006:  ret
  } // end of method Relisted::ITop.Who

} // end of class Relisted

.class private auto ansi beforefieldinit Refined
       extends Plain
       implements IRight,
                  ITop
{
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Plain::.ctor()
    IL_0006:  ret
  } // end of method Refined::.ctor

} // end of class Refined

.class private auto ansi beforefieldinit Virtual
       extends [System.Runtime]System.Object
       implements ITop
{
  .method public hidebysig newslot virtual 
          instance string  Who() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "virtual"
    IL_0005:  ret
  } // end of method Virtual::Who

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Virtual::.ctor

} // end of class Virtual

.class private auto ansi beforefieldinit Overrides
       extends Virtual
       implements ILeft,
                  ITop
{
  .method public hidebysig virtual instance string 
          Who() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "override"
    IL_0005:  ret
  } // end of method Overrides::Who

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Virtual::.ctor()
    IL_0006:  ret
  } // end of method Overrides::.ctor

} // end of class Overrides

.class private auto ansi beforefieldinit Shadows
       extends Virtual
{
  .method public hidebysig newslot virtual 
          instance string  Who() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "shadow"
    IL_0005:  ret
  } // end of method Shadows::Who

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Virtual::.ctor()
    IL_0006:  ret
  } // end of method Shadows::.ctor

} // end of class Shadows

.class private auto ansi beforefieldinit ShadowsListed
       extends Virtual
       implements ITop
{
  .method public hidebysig newslot virtual final 
          instance string  Who() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "shadow listed"
    IL_0005:  ret
  } // end of method ShadowsListed::Who

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Virtual::.ctor()
    IL_0006:  ret
  } // end of method ShadowsListed::.ctor

} // end of class ShadowsListed

.class private auto ansi beforefieldinit ClassBeatsDefault
       extends Virtual
       implements IJoin,
                  ILeft,
                  ITop,
                  IRight
{
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Virtual::.ctor()
    IL_0006:  ret
  } // end of method ClassBeatsDefault::.ctor

} // end of class ClassBeatsDefault

.class interface private abstract auto ansi beforefieldinit ICount
{
  .method public hidebysig newslot specialname abstract virtual 
          instance int32  get_N() cil managed
  {
  } // end of method ICount::get_N

  .method public hidebysig newslot specialname abstract virtual 
          instance void  set_N(int32 'value') cil managed
  {
  } // end of method ICount::set_N

  .method public hidebysig newslot virtual 
          instance int32  Bump() cil managed
  {
    // Code size       28 (0x1c)
    .maxstack  3
    .locals init (int32 V_0)
    IL_0000:  ldarg.0
    IL_0001:  callvirt   instance int32 ICount::get_N()
    IL_0006:  stloc.0
    IL_0007:  ldarg.0
    IL_0008:  ldloc.0
    IL_0009:  ldc.i4.1
    IL_000a:  add
    IL_000b:  callvirt   instance void ICount::set_N(int32)
    IL_0010:  call       void Program::Churn()
    IL_0015:  ldarg.0
    IL_0016:  callvirt   instance int32 ICount::get_N()
    IL_001b:  ret
  } // end of method ICount::Bump

  .property instance int32 N()
  {
    .get instance int32 ICount::get_N()
    .set instance void ICount::set_N(int32)
  } // end of property ICount::N
} // end of class ICount

.class private sequential ansi sealed beforefieldinit UsesDefault
       extends [System.Runtime]System.ValueType
       implements ICount
{
  .field private int32 '<N>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method public hidebysig newslot specialname virtual final 
          instance int32  get_N() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 UsesDefault::'<N>k__BackingField'
    IL_0006:  ret
  } // end of method UsesDefault::get_N

  .method public hidebysig newslot specialname virtual final 
          instance void  set_N(int32 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32 UsesDefault::'<N>k__BackingField'
    IL_0007:  ret
  } // end of method UsesDefault::set_N

  .property instance int32 N()
  {
    .get instance int32 UsesDefault::get_N()
    .set instance void UsesDefault::set_N(int32)
  } // end of property UsesDefault::N
} // end of class UsesDefault

.class private sequential ansi sealed beforefieldinit OwnBump
       extends [System.Runtime]System.ValueType
       implements ICount
{
  .field private int32 '<N>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method public hidebysig newslot specialname virtual final 
          instance int32  get_N() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 OwnBump::'<N>k__BackingField'
    IL_0006:  ret
  } // end of method OwnBump::get_N

  .method public hidebysig newslot specialname virtual final 
          instance void  set_N(int32 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32 OwnBump::'<N>k__BackingField'
    IL_0007:  ret
  } // end of method OwnBump::set_N

  .method public hidebysig newslot virtual final 
          instance int32  Bump() cil managed
  {
    // Code size       19 (0x13)
    .maxstack  3
    .locals init (int32 V_0)
    IL_0000:  ldarg.0
    IL_0001:  ldarg.0
    IL_0002:  call       instance int32 OwnBump::get_N()
    IL_0007:  ldc.i4.s   10
    IL_0009:  add
    IL_000a:  dup
    IL_000b:  stloc.0
    IL_000c:  call       instance void OwnBump::set_N(int32)
    IL_0011:  ldloc.0
    IL_0012:  ret
  } // end of method OwnBump::Bump

  .property instance int32 N()
  {
    .get instance int32 OwnBump::get_N()
    .set instance void OwnBump::set_N(int32)
  } // end of property OwnBump::N
} // end of class OwnBump

.class private abstract auto ansi sealed beforefieldinit Name`1<T>
       extends [System.Runtime]System.Object
{
  .field public static string Value
  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       11 (0xb)
    .maxstack  8
    IL_0000:  ldstr      "\?"
    IL_0005:  stsfld     string class Name`1<!T>::Value
    IL_000a:  ret
  } // end of method Name`1::.cctor

} // end of class Name`1

.class interface private abstract auto ansi beforefieldinit IKind`1<T>
{
  .method public hidebysig newslot virtual 
          instance string  Kind() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldsfld     string class Name`1<!T>::Value
    IL_0005:  ret
  } // end of method IKind`1::Kind

  .method public hidebysig newslot virtual 
          instance string  With<U>() cil managed
  {
    // Code size       21 (0x15)
    .maxstack  8
    IL_0000:  ldsfld     string class Name`1<!T>::Value
    IL_0005:  ldstr      "&"
    IL_000a:  ldsfld     string class Name`1<!!U>::Value
    IL_000f:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0014:  ret
  } // end of method IKind`1::With

} // end of class IKind`1

.class interface private abstract auto ansi beforefieldinit IArrayKind`1<T>
       implements class IKind`1<!T[]>
{
  .method private hidebysig virtual final 
          instance string  'IKind<T[]>.With'<U>() cil managed
  {
    .override  method instance string class IKind`1<!T[]>::With<[1]>()
    // Code size       26 (0x1a)
    .maxstack  8
    IL_0000:  ldstr      "array of "
    IL_0005:  ldsfld     string class Name`1<!T>::Value
    IL_000a:  ldstr      "&"
    IL_000f:  ldsfld     string class Name`1<!!U>::Value
    IL_0014:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_0019:  ret
  } // end of method IArrayKind`1::'IKind<T[]>.With'

} // end of class IArrayKind`1

.class private auto ansi beforefieldinit Several
       extends [System.Runtime]System.Object
       implements class IKind`1<int32>,
                  class IKind`1<string>,
                  class IKind`1<object>,
                  class IArrayKind`1<string>,
                  class IKind`1<string[]>
{
  .method private hidebysig newslot virtual final 
          instance string  'IKind<System.Object>.Kind'() cil managed
  {
    .override  method instance string class IKind`1<object>::Kind()
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "own"
    IL_0005:  ret
  } // end of method Several::'IKind<System.Object>.Kind'

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Several::.ctor

} // end of class Several

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .field private static object garbage
  .method public hidebysig static void  Churn() cil managed noinlining
  {
    // Code size       22 (0x16)
    .maxstack  8
    IL_0000:  ldc.i4.0
    IL_0001:  call       void [System.Runtime]System.GC::Collect(int32)
    IL_0006:  call       void Program::Scribble()
    IL_000b:  call       void [System.Runtime]System.GC::Collect()
    IL_0010:  call       void Program::Scribble()
    IL_0015:  ret
  } // end of method Program::Churn

  .method private hidebysig static void  Scribble() cil managed
  {
    // Code size       60 (0x3c)
    .maxstack  3
    .locals init (int32 V_0,
             int32[] V_1,
             int32 V_2)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_0030

    IL_0004:  ldc.i4.1
    IL_0005:  ldloc.0
    IL_0006:  ldc.i4.s   11
    IL_0008:  mul
    IL_0009:  add
    IL_000a:  newarr     [System.Runtime]System.Int32
    IL_000f:  stloc.1
    IL_0010:  ldc.i4.0
    IL_0011:  stloc.2
    IL_0012:  br.s       IL_0020

    IL_0014:  ldloc.1
    IL_0015:  ldloc.2
    IL_0016:  ldc.i4     0xdeadbeef
    IL_001b:  stelem.i4
    IL_001c:  ldloc.2
    IL_001d:  ldc.i4.1
    IL_001e:  add
    IL_001f:  stloc.2
    IL_0020:  ldloc.2
    IL_0021:  ldloc.1
    IL_0022:  ldlen
    IL_0023:  conv.i4
    IL_0024:  blt.s      IL_0014

    IL_0026:  ldloc.1
    IL_0027:  stsfld     object Program::garbage
    IL_002c:  ldloc.0
    IL_002d:  ldc.i4.1
    IL_002e:  add
    IL_002f:  stloc.0
    IL_0030:  ldloc.0
    IL_0031:  ldc.i4.s   12
    IL_0033:  blt.s      IL_0004

    IL_0035:  ldnull
    IL_0036:  stsfld     object Program::garbage
    IL_003b:  ret
  } // end of method Program::Scribble

  .method private hidebysig static int32 
          BumpTwice<(ICount) T>(!!T& c) cil managed noinlining
  {
    // Code size       29 (0x1d)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  constrained. !!T
    IL_0007:  callvirt   instance int32 ICount::Bump()
    IL_000c:  ldc.i4.s   100
    IL_000e:  mul
    IL_000f:  ldarg.0
    IL_0010:  constrained. !!T
    IL_0016:  callvirt   instance int32 ICount::Bump()
    IL_001b:  add
    IL_001c:  ret
  } // end of method Program::BumpTwice

  .method private hidebysig static string 
          Ask<T>(class IKind`1<!!T> k) cil managed noinlining
  {
    // Code size       55 (0x37)
    .maxstack  8
    IL_0000:  ldc.i4.5
    IL_0001:  newarr     [System.Runtime]System.String
    IL_0006:  dup
    IL_0007:  ldc.i4.0
    IL_0008:  ldarg.0
    IL_0009:  callvirt   instance string class IKind`1<!!T>::Kind()
    IL_000e:  stelem.ref
    IL_000f:  dup
    IL_0010:  ldc.i4.1
    IL_0011:  ldstr      " "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.2
    IL_0019:  ldarg.0
    IL_001a:  callvirt   instance string class IKind`1<!!0>::With<int32>()
    IL_001f:  stelem.ref
    IL_0020:  dup
    IL_0021:  ldc.i4.3
    IL_0022:  ldstr      " "
    IL_0027:  stelem.ref
    IL_0028:  dup
    IL_0029:  ldc.i4.4
    IL_002a:  ldarg.0
    IL_002b:  callvirt   instance string class IKind`1<!!0>::With<!!0>()
    IL_0030:  stelem.ref
    IL_0031:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0036:  ret
  } // end of method Program::Ask

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       503 (0x1f7)
    .maxstack  4
    .locals init (class ITop[] V_0,
             class UsesDefault V_1,
             class OwnBump V_2,
             class ICount V_3,
             class ITop[] V_4,
             int32 V_5,
             class ITop V_6,
             [System.Runtime]System.Func`1<string> V_7)
    IL_0000:  ldc.i4.s   13
    IL_0002:  newarr     ITop
    IL_0007:  dup
    IL_0008:  ldc.i4.0
    IL_0009:  newobj     instance void Plain::.ctor()
    IL_000e:  stelem.ref
    IL_000f:  dup
    IL_0010:  ldc.i4.1
    IL_0011:  newobj     instance void QuietFirst::.ctor()
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.2
    IL_0019:  newobj     instance void Diamond::.ctor()
    IL_001e:  stelem.ref
    IL_001f:  dup
    IL_0020:  ldc.i4.3
    IL_0021:  newobj     instance void Decides::.ctor()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.4
    IL_0029:  newobj     instance void Forced::.ctor()
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.5
    IL_0031:  newobj     instance void NotListed::.ctor()
    IL_0036:  stelem.ref
    IL_0037:  dup
    IL_0038:  ldc.i4.6
    IL_0039:  newobj     instance void Relisted::.ctor()
    IL_003e:  stelem.ref
    IL_003f:  dup
    IL_0040:  ldc.i4.7
    IL_0041:  newobj     instance void Refined::.ctor()
    IL_0046:  stelem.ref
    IL_0047:  dup
    IL_0048:  ldc.i4.8
    IL_0049:  newobj     instance void Virtual::.ctor()
    IL_004e:  stelem.ref
    IL_004f:  dup
    IL_0050:  ldc.i4.s   9
    IL_0052:  newobj     instance void Overrides::.ctor()
    IL_0057:  stelem.ref
    IL_0058:  dup
    IL_0059:  ldc.i4.s   10
    IL_005b:  newobj     instance void Shadows::.ctor()
    IL_0060:  stelem.ref
    IL_0061:  dup
    IL_0062:  ldc.i4.s   11
    IL_0064:  newobj     instance void ShadowsListed::.ctor()
    IL_0069:  stelem.ref
    IL_006a:  dup
    IL_006b:  ldc.i4.s   12
    IL_006d:  newobj     instance void ClassBeatsDefault::.ctor()
    IL_0072:  stelem.ref
    IL_0073:  stloc.0
    IL_0074:  ldloc.0
    IL_0075:  stloc.s    V_4
    IL_0077:  ldc.i4.0
    IL_0078:  stloc.s    V_5
    IL_007a:  br.s       IL_00d7

    IL_007c:  ldloc.s    V_4
    IL_007e:  ldloc.s    V_5
    IL_0080:  ldelem.ref
    IL_0081:  stloc.s    V_6
    IL_0083:  ldloc.s    V_6
    IL_0085:  dup
    IL_0086:  ldvirtftn  instance string ITop::Who()
    IL_008c:  newobj     instance void [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                    native int)
    IL_0091:  stloc.s    V_7
    IL_0093:  ldc.i4.5
    IL_0094:  newarr     [System.Runtime]System.String
    IL_0099:  dup
    IL_009a:  ldc.i4.0
    IL_009b:  ldloc.s    V_6
    IL_009d:  callvirt   instance string ITop::Twice()
    IL_00a2:  stelem.ref
    IL_00a3:  dup
    IL_00a4:  ldc.i4.1
    IL_00a5:  ldstr      ", "
    IL_00aa:  stelem.ref
    IL_00ab:  dup
    IL_00ac:  ldc.i4.2
    IL_00ad:  ldloc.s    V_6
    IL_00af:  callvirt   instance string ITop::Fixed()
    IL_00b4:  stelem.ref
    IL_00b5:  dup
    IL_00b6:  ldc.i4.3
    IL_00b7:  ldstr      ", "
    IL_00bc:  stelem.ref
    IL_00bd:  dup
    IL_00be:  ldc.i4.4
    IL_00bf:  ldloc.s    V_7
    IL_00c1:  callvirt   instance !0 [System.Runtime]System.Func`1<string>::Invoke()
    IL_00c6:  stelem.ref
    IL_00c7:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00cc:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00d1:  ldloc.s    V_5
    IL_00d3:  ldc.i4.1
    IL_00d4:  add
    IL_00d5:  stloc.s    V_5
    IL_00d7:  ldloc.s    V_5
    IL_00d9:  ldloc.s    V_4
    IL_00db:  ldlen
    IL_00dc:  conv.i4
    IL_00dd:  blt.s      IL_007c

    IL_00df:  ldloca.s   V_1
    IL_00e1:  initobj    UsesDefault
    IL_00e7:  ldloca.s   V_2
    IL_00e9:  initobj    OwnBump
    IL_00ef:  ldloca.s   V_1
    IL_00f1:  call       int32 Program::BumpTwice<class UsesDefault>(!!0&)
    IL_00f6:  stloc.s    V_5
    IL_00f8:  ldloca.s   V_5
    IL_00fa:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_00ff:  ldstr      " leaves "
    IL_0104:  ldloca.s   V_1
    IL_0106:  call       instance int32 UsesDefault::get_N()
    IL_010b:  stloc.s    V_5
    IL_010d:  ldloca.s   V_5
    IL_010f:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0114:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0119:  call       void [System.Console]System.Console::WriteLine(string)
    IL_011e:  ldloca.s   V_2
    IL_0120:  call       int32 Program::BumpTwice<class OwnBump>(!!0&)
    IL_0125:  stloc.s    V_5
    IL_0127:  ldloca.s   V_5
    IL_0129:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_012e:  ldstr      " leaves "
    IL_0133:  ldloca.s   V_2
    IL_0135:  call       instance int32 OwnBump::get_N()
    IL_013a:  stloc.s    V_5
    IL_013c:  ldloca.s   V_5
    IL_013e:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0143:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0148:  call       void [System.Console]System.Console::WriteLine(string)
    IL_014d:  ldloc.1
    IL_014e:  box        UsesDefault
    IL_0153:  stloc.3
    IL_0154:  ldloca.s   V_3
    IL_0156:  call       int32 Program::BumpTwice<class ICount>(!!0&)
    IL_015b:  stloc.s    V_5
    IL_015d:  ldloca.s   V_5
    IL_015f:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0164:  ldstr      " leaves "
    IL_0169:  ldloc.3
    IL_016a:  callvirt   instance int32 ICount::get_N()
    IL_016f:  stloc.s    V_5
    IL_0171:  ldloca.s   V_5
    IL_0173:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0178:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_017d:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0182:  ldstr      "int"
    IL_0187:  stsfld     string class Name`1<int32>::Value
    IL_018c:  ldstr      "string"
    IL_0191:  stsfld     string class Name`1<string>::Value
    IL_0196:  ldstr      "object"
    IL_019b:  stsfld     string class Name`1<object>::Value
    IL_01a0:  ldstr      "strings"
    IL_01a5:  stsfld     string class Name`1<string[]>::Value
    IL_01aa:  newobj     instance void Several::.ctor()
    IL_01af:  dup
    IL_01b0:  call       string Program::Ask<int32>(class IKind`1<!!0>)
    IL_01b5:  call       void [System.Console]System.Console::WriteLine(string)
    IL_01ba:  dup
    IL_01bb:  call       string Program::Ask<string>(class IKind`1<!!0>)
    IL_01c0:  call       void [System.Console]System.Console::WriteLine(string)
    IL_01c5:  dup
    IL_01c6:  call       string Program::Ask<object>(class IKind`1<!!0>)
    IL_01cb:  call       void [System.Console]System.Console::WriteLine(string)
    IL_01d0:  call       string Program::Ask<string[]>(class IKind`1<!!0>)
    IL_01d5:  call       void [System.Console]System.Console::WriteLine(string)
    .try
    {
      IL_01da:  ldloc.0
      IL_01db:  ldc.i4.0
      IL_01dc:  ldnull
      IL_01dd:  stelem.ref
      IL_01de:  ldloc.0
      IL_01df:  ldc.i4.0
      IL_01e0:  ldelem.ref
      IL_01e1:  callvirt   instance string ITop::Fixed()
      IL_01e6:  pop
      IL_01e7:  leave.s    IL_01f6

    }  // end .try
    catch [System.Runtime]System.NullReferenceException 
    {
      IL_01e9:  pop
      IL_01ea:  ldstr      "null receiver"
      IL_01ef:  call       void [System.Console]System.Console::WriteLine(string)
      IL_01f4:  leave.s    IL_01f6

    }  // end handler
    IL_01f6:  ret
  } // end of method Program::Main

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************

// targets: all
