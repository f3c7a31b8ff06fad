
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
.assembly 'constrained-calls-and-static-abstracts'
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
.module 'constrained-calls-and-static-abstracts.dll'
// MVID: {B056F329-3AB6-4B0E-8E55-34EE9DC9D045}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class interface private abstract auto ansi beforefieldinit IRing`1<(class IRing`1<!T>) T>
{
  .method public hidebysig specialname abstract virtual static 
          !T  get_One() cil managed
  {
  } // end of method IRing`1::get_One

  .method public hidebysig specialname abstract virtual static 
          !T  op_Multiply(!T a,
                          !T b) cil managed
  {
  } // end of method IRing`1::op_Multiply

  .method public hidebysig virtual static 
          string  Label() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "default"
    IL_0005:  ret
  } // end of method IRing`1::Label

  .method public hidebysig virtual static 
          !T  Square(!T x) cil managed
  {
    // Code size       14 (0xe)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.0
    IL_0002:  constrained. !T
    IL_0008:  call       !0 class IRing`1<!T>::op_Multiply(!0,
                                                           !0)
    IL_000d:  ret
  } // end of method IRing`1::Square

  .method public hidebysig abstract virtual static 
          string  Tag<U>(!!U u) cil managed
  {
  } // end of method IRing`1::Tag

  .property !T One()
  {
    .get !T IRing`1::get_One()
  } // end of property IRing`1::One
} // end of class IRing`1

.class private sequential ansi sealed beforefieldinit Mod
       extends [System.Runtime]System.ValueType
       implements class IRing`1<class Mod>
{
  .field public int64 V
  .method public hidebysig specialname static 
          class Mod  get_One() cil managed
  {
    .override  method !0 class IRing`1<class Mod>::get_One()
    // Code size       19 (0x13)
    .maxstack  2
    .locals init (class Mod V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    Mod
    IL_0008:  ldloca.s   V_0
    IL_000a:  ldc.i4.1
    IL_000b:  conv.i8
    IL_000c:  stfld      int64 Mod::V
    IL_0011:  ldloc.0
    IL_0012:  ret
  } // end of method Mod::get_One

  .method public hidebysig specialname static 
          class Mod  op_Multiply(class Mod a,
                                 class Mod b) cil managed
  {
    .override  method !0 class IRing`1<class Mod>::op_Multiply(!0,
                                                               !0)
    // Code size       37 (0x25)
    .maxstack  3
    .locals init (class Mod V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    Mod
    IL_0008:  ldloca.s   V_0
    IL_000a:  ldarg.0
    IL_000b:  ldfld      int64 Mod::V
    IL_0010:  ldarg.1
    IL_0011:  ldfld      int64 Mod::V
    IL_0016:  mul
    IL_0017:  ldc.i4     0x3b9aca07
    IL_001c:  conv.i8
    IL_001d:  rem
    IL_001e:  stfld      int64 Mod::V
    IL_0023:  ldloc.0
    IL_0024:  ret
  } // end of method Mod::op_Multiply

  .method public hidebysig static string 
          Label() cil managed
  {
    .override  method string class IRing`1<class Mod>::Label()
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "mod"
    IL_0005:  ret
  } // end of method Mod::Label

  .method public hidebysig static string 
          Tag<U>(!!U u) cil managed
  {
    .override  method string class IRing`1<class Mod>::Tag<[1]>(!!U)
    // Code size       24 (0x18)
    .maxstack  8
    IL_0000:  ldstr      "mod:"
    IL_0005:  ldarga.s   u
    IL_0007:  constrained. !!U
    IL_000d:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0012:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0017:  ret
  } // end of method Mod::Tag

  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    // Code size       12 (0xc)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldflda     int64 Mod::V
    IL_0006:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_000b:  ret
  } // end of method Mod::ToString

  .property class Mod One()
  {
    .get class Mod Mod::get_One()
  } // end of property Mod::One
} // end of class Mod

.class private auto ansi beforefieldinit Word
       extends [System.Runtime]System.Object
       implements class IRing`1<class Word>
{
  .field public string S
  .method private hidebysig specialname static 
          class Word  'IRing<Word>.get_One'() cil managed
  {
    .override  method !0 class IRing`1<class Word>::get_One()
    // Code size       17 (0x11)
    .maxstack  8
    IL_0000:  newobj     instance void Word::.ctor()
    IL_0005:  dup
    IL_0006:  ldstr      ""
    IL_000b:  stfld      string Word::S
    IL_0010:  ret
  } // end of method Word::'IRing<Word>.get_One'

  .method public hidebysig specialname static 
          class Word  op_Multiply(class Word a,
                                  class Word b) cil managed
  {
    .override  method !0 class IRing`1<class Word>::op_Multiply(!0,
                                                                !0)
    // Code size       34 (0x22)
    .maxstack  8
    IL_0000:  call       void Program::Churn()
    IL_0005:  newobj     instance void Word::.ctor()
    IL_000a:  dup
    IL_000b:  ldarg.0
    IL_000c:  ldfld      string Word::S
    IL_0011:  ldarg.1
    IL_0012:  ldfld      string Word::S
    IL_0017:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_001c:  stfld      string Word::S
    IL_0021:  ret
  } // end of method Word::op_Multiply

  .method public hidebysig static string 
          Tag<U>(!!U u) cil managed
  {
    .override  method string class IRing`1<class Word>::Tag<[1]>(!!U)
    // Code size       24 (0x18)
    .maxstack  8
    IL_0000:  ldstr      "word:"
    IL_0005:  ldarga.s   u
    IL_0007:  constrained. !!U
    IL_000d:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0012:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0017:  ret
  } // end of method Word::Tag

  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      string Word::S
    IL_0006:  ret
  } // end of method Word::ToString

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Word::.ctor

  .property class Word 'IRing<Word>.One'()
  {
    .get class Word Word::'IRing<Word>.get_One'()
  } // end of property Word::'IRing<Word>.One'
} // end of class Word

.class private sequential ansi sealed beforefieldinit Both`2<(class IRing`1<!A>) A,(class IRing`1<!B>) B>
       extends [System.Runtime]System.ValueType
       implements class IRing`1<class Both`2<!A,!B>>
{
  .field public !A L
  .field public !B R
  .method public hidebysig specialname static 
          class Both`2<!A,!B>  get_One() cil managed
  {
    .override  method !0 class IRing`1<class Both`2<!A,!B>>::get_One()
    // Code size       46 (0x2e)
    .maxstack  2
    .locals init (class Both`2<!A,!B> V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class Both`2<!A,!B>
    IL_0008:  ldloca.s   V_0
    IL_000a:  constrained. !A
    IL_0010:  call       !0 class IRing`1<!A>::get_One()
    IL_0015:  stfld      !0 class Both`2<!A,!B>::L
    IL_001a:  ldloca.s   V_0
    IL_001c:  constrained. !B
    IL_0022:  call       !0 class IRing`1<!B>::get_One()
    IL_0027:  stfld      !1 class Both`2<!A,!B>::R
    IL_002c:  ldloc.0
    IL_002d:  ret
  } // end of method Both`2::get_One

  .method public hidebysig specialname static 
          class Both`2<!A,!B>  op_Multiply(class Both`2<!A,!B> x,
                                           class Both`2<!A,!B> y) cil managed
  {
    .override  method !0 class IRing`1<class Both`2<!A,!B>>::op_Multiply(!0,
                                                                         !0)
    // Code size       70 (0x46)
    .maxstack  3
    .locals init (class Both`2<!A,!B> V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class Both`2<!A,!B>
    IL_0008:  ldloca.s   V_0
    IL_000a:  ldarg.0
    IL_000b:  ldfld      !0 class Both`2<!A,!B>::L
    IL_0010:  ldarg.1
    IL_0011:  ldfld      !0 class Both`2<!A,!B>::L
    IL_0016:  constrained. !A
    IL_001c:  call       !0 class IRing`1<!A>::op_Multiply(!0,
                                                           !0)
    IL_0021:  stfld      !0 class Both`2<!A,!B>::L
    IL_0026:  ldloca.s   V_0
    IL_0028:  ldarg.0
    IL_0029:  ldfld      !1 class Both`2<!A,!B>::R
    IL_002e:  ldarg.1
    IL_002f:  ldfld      !1 class Both`2<!A,!B>::R
    IL_0034:  constrained. !B
    IL_003a:  call       !0 class IRing`1<!B>::op_Multiply(!0,
                                                           !0)
    IL_003f:  stfld      !1 class Both`2<!A,!B>::R
    IL_0044:  ldloc.0
    IL_0045:  ret
  } // end of method Both`2::op_Multiply

  .method public hidebysig static string 
          Label() cil managed
  {
    .override  method string class IRing`1<class Both`2<!A,!B>>::Label()
    // Code size       33 (0x21)
    .maxstack  8
    IL_0000:  constrained. !A
    IL_0006:  call       string class IRing`1<!A>::Label()
    IL_000b:  ldstr      "*"
    IL_0010:  constrained. !B
    IL_0016:  call       string class IRing`1<!B>::Label()
    IL_001b:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0020:  ret
  } // end of method Both`2::Label

  .method public hidebysig static string 
          Tag<U>(!!U u) cil managed
  {
    .override  method string class IRing`1<class Both`2<!A,!B>>::Tag<[1]>(!!U)
    // Code size       24 (0x18)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  constrained. !B
    IL_0007:  call       string class IRing`1<!B>::Tag<!!0>(!!0)
    IL_000c:  constrained. !A
    IL_0012:  call       string class IRing`1<!A>::Tag<string>(!!0)
    IL_0017:  ret
  } // end of method Both`2::Tag

  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    // Code size       45 (0x2d)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldflda     !0 class Both`2<!A,!B>::L
    IL_0006:  constrained. !A
    IL_000c:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0011:  ldstr      "|"
    IL_0016:  ldarg.0
    IL_0017:  ldflda     !1 class Both`2<!A,!B>::R
    IL_001c:  constrained. !B
    IL_0022:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0027:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_002c:  ret
  } // end of method Both`2::ToString

  .property class Both`2<!A,!B> One()
  {
    .get class Both`2<!A,!B> Both`2::get_One()
  } // end of property Both`2::One
} // end of class Both`2

.class interface private abstract auto ansi beforefieldinit INamed
{
  .method public hidebysig abstract virtual static 
          string  Name() cil managed
  {
  } // end of method INamed::Name

} // end of class INamed

.class private auto ansi beforefieldinit First
       extends [System.Runtime]System.Object
       implements INamed
{
  .method public hidebysig static string 
          Name() cil managed
  {
    .override INamed::Name
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "first"
    IL_0005:  ret
  } // end of method First::Name

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method First::.ctor

} // end of class First

.class private auto ansi beforefieldinit Second
       extends First
{
  .method public hidebysig static string 
          Name() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "second"
    IL_0005:  ret
  } // end of method Second::Name

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void First::.ctor()
    IL_0006:  ret
  } // end of method Second::.ctor

} // end of class Second

.class private auto ansi beforefieldinit Third
       extends First
       implements INamed
{
  .method public hidebysig static string 
          Name() cil managed
  {
    .override INamed::Name
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "third"
    IL_0005:  ret
  } // end of method Third::Name

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void First::.ctor()
    IL_0006:  ret
  } // end of method Third::.ctor

} // end of class Third

.class interface private abstract auto ansi beforefieldinit ITick
{
  .method public hidebysig newslot abstract virtual 
          instance int32  Tick() cil managed
  {
  } // end of method ITick::Tick

} // end of class ITick

.class private sequential ansi sealed beforefieldinit Ticker
       extends [System.Runtime]System.ValueType
       implements ITick
{
  .field public int32 N
  .method public hidebysig newslot virtual final 
          instance int32  Tick() cil managed
  {
    // Code size       18 (0x12)
    .maxstack  3
    .locals init (int32 V_0)
    IL_0000:  ldarg.0
    IL_0001:  ldarg.0
    IL_0002:  ldfld      int32 Ticker::N
    IL_0007:  ldc.i4.1
    IL_0008:  add
    IL_0009:  stloc.0
    IL_000a:  ldloc.0
    IL_000b:  stfld      int32 Ticker::N
    IL_0010:  ldloc.0
    IL_0011:  ret
  } // end of method Ticker::Tick

  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    // Code size       34 (0x22)
    .maxstack  4
    .locals init (int32 V_0)
    IL_0000:  ldstr      "t"
    IL_0005:  ldarg.0
    IL_0006:  ldarg.0
    IL_0007:  ldfld      int32 Ticker::N
    IL_000c:  ldc.i4.1
    IL_000d:  add
    IL_000e:  stloc.0
    IL_000f:  ldloc.0
    IL_0010:  stfld      int32 Ticker::N
    IL_0015:  ldloca.s   V_0
    IL_0017:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_001c:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0021:  ret
  } // end of method Ticker::ToString

} // end of class Ticker

.class private auto ansi beforefieldinit TickerClass
       extends [System.Runtime]System.Object
       implements ITick
{
  .field private int32 n
  .method private hidebysig newslot virtual final 
          instance int32  ITick.Tick() cil managed
  {
    .override ITick::Tick
    // Code size       18 (0x12)
    .maxstack  3
    .locals init (int32 V_0)
    IL_0000:  ldarg.0
    IL_0001:  ldarg.0
    IL_0002:  ldfld      int32 TickerClass::n
    IL_0007:  ldc.i4.1
    IL_0008:  add
    IL_0009:  stloc.0
    IL_000a:  ldloc.0
    IL_000b:  stfld      int32 TickerClass::n
    IL_0010:  ldloc.0
    IL_0011:  ret
  } // end of method TickerClass::ITick.Tick

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       15 (0xf)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.s   100
    IL_0003:  stfld      int32 TickerClass::n
    IL_0008:  ldarg.0
    IL_0009:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_000e:  ret
  } // end of method TickerClass::.ctor

} // end of class TickerClass

.class private sequential ansi sealed beforefieldinit Bare
       extends [System.Runtime]System.ValueType
{
  .field public int32 N
  .field public string S
} // end of class Bare

.class private auto ansi sealed Small
       extends [System.Runtime]System.Enum
{
  .field public specialname rtspecialname uint8 value__
  .field public static literal class Small A = uint8(0xC8)
} // end of class Small

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class abstract auto ansi sealed nested private beforefieldinit '<Report>O__5_0`1'<(class IRing`1<!T>) T>
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static [System.Runtime]System.Func`2<int32,string> '<0>__Tag'
  } // end of class '<Report>O__5_0`1'

  .field private static object garbage
  .field private static initonly class Ticker frozen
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

  .method private hidebysig static !!T  Power<(class IRing`1<!!T>) T>(!!T x,
                                                                      int32 n) cil managed
  {
    // Code size       64 (0x40)
    .maxstack  4
    IL_0000:  ldarg.1
    IL_0001:  brfalse.s  IL_0034

    IL_0003:  ldarg.1
    IL_0004:  ldc.i4.2
    IL_0005:  rem
    IL_0006:  ldc.i4.1
    IL_0007:  beq.s      IL_001e

    IL_0009:  ldarg.0
    IL_000a:  ldarg.1
    IL_000b:  ldc.i4.2
    IL_000c:  div
    IL_000d:  call       !!0 Program::Power<!!0>(!!0,
                                                 int32)
    IL_0012:  constrained. !!T
    IL_0018:  call       !0 class IRing`1<!!T>::Square(!0)
    IL_001d:  ret

    IL_001e:  ldarg.0
    IL_001f:  ldarg.0
    IL_0020:  ldarg.1
    IL_0021:  ldc.i4.1
    IL_0022:  sub
    IL_0023:  call       !!0 Program::Power<!!0>(!!0,
                                                 int32)
    IL_0028:  constrained. !!T
    IL_002e:  call       !0 class IRing`1<!!T>::op_Multiply(!0,
                                                            !0)
    IL_0033:  ret

    IL_0034:  constrained. !!T
    IL_003a:  call       !0 class IRing`1<!!T>::get_One()
    IL_003f:  ret
  } // end of method Program::Power

  .method private hidebysig static void  Report<(class IRing`1<!!T>) T>(!!T x,
                                                                        int32 n) cil managed
  {
    // Code size       115 (0x73)
    .maxstack  5
    .locals init ([System.Runtime]System.Func`2<int32,string> V_0,
             !!T V_1)
    IL_0000:  ldsfld     [System.Runtime]System.Func`2<int32,string> class Program/'<Report>O__5_0`1'<!!T>::'<0>__Tag'
    IL_0005:  dup
    IL_0006:  brtrue.s   IL_0021

    IL_0008:  pop
    IL_0009:  ldnull
    IL_000a:  constrained. !!T
    IL_0010:  ldftn      string class IRing`1<!!0>::Tag<int32>(!!0)
    IL_0016:  newobj     instance void [System.Runtime]System.Func`2<int32,string>::.ctor(object,
                                                                                          native int)
    IL_001b:  dup
    IL_001c:  stsfld     [System.Runtime]System.Func`2<int32,string> class Program/'<Report>O__5_0`1'<!!T>::'<0>__Tag'
    IL_0021:  stloc.0
    IL_0022:  ldc.i4.5
    IL_0023:  newarr     [System.Runtime]System.String
    IL_0028:  dup
    IL_0029:  ldc.i4.0
    IL_002a:  constrained. !!T
    IL_0030:  call       string class IRing`1<!!T>::Label()
    IL_0035:  stelem.ref
    IL_0036:  dup
    IL_0037:  ldc.i4.1
    IL_0038:  ldstr      " "
    IL_003d:  stelem.ref
    IL_003e:  dup
    IL_003f:  ldc.i4.2
    IL_0040:  ldloc.0
    IL_0041:  ldarg.1
    IL_0042:  callvirt   instance !1 [System.Runtime]System.Func`2<int32,string>::Invoke(!0)
    IL_0047:  stelem.ref
    IL_0048:  dup
    IL_0049:  ldc.i4.3
    IL_004a:  ldstr      " "
    IL_004f:  stelem.ref
    IL_0050:  dup
    IL_0051:  ldc.i4.4
    IL_0052:  ldarg.0
    IL_0053:  ldarg.1
    IL_0054:  call       !!0 Program::Power<!!0>(!!0,
                                                 int32)
    IL_0059:  stloc.1
    IL_005a:  ldloca.s   V_1
    IL_005c:  constrained. !!T
    IL_0062:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0067:  stelem.ref
    IL_0068:  call       string [System.Runtime]System.String::Concat(string[])
    IL_006d:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0072:  ret
  } // end of method Program::Report

  .method private hidebysig static string 
          NameOf<(INamed) T>() cil managed noinlining
  {
    // Code size       12 (0xc)
    .maxstack  8
    IL_0000:  constrained. !!T
    IL_0006:  call       string INamed::Name()
    IL_000b:  ret
  } // end of method Program::NameOf

  .method private hidebysig static int32 
          ByRef<(ITick) T>(!!T& t) cil managed noinlining
  {
    // Code size       26 (0x1a)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  constrained. !!T
    IL_0007:  callvirt   instance int32 ITick::Tick()
    IL_000c:  ldarg.0
    IL_000d:  constrained. !!T
    IL_0013:  callvirt   instance int32 ITick::Tick()
    IL_0018:  add
    IL_0019:  ret
  } // end of method Program::ByRef

  .method private hidebysig static int32 
          ByIn<(ITick) T>([in] !!T& t) cil managed noinlining
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       42 (0x2a)
    .maxstack  2
    .locals init (!!T V_0)
    IL_0000:  ldarg.0
    IL_0001:  ldobj      !!T
    IL_0006:  stloc.0
    IL_0007:  ldloca.s   V_0
    IL_0009:  constrained. !!T
    IL_000f:  callvirt   instance int32 ITick::Tick()
    IL_0014:  ldarg.0
    IL_0015:  ldobj      !!T
    IL_001a:  stloc.0
    IL_001b:  ldloca.s   V_0
    IL_001d:  constrained. !!T
    IL_0023:  callvirt   instance int32 ITick::Tick()
    IL_0028:  add
    IL_0029:  ret
  } // end of method Program::ByIn

  .method private hidebysig static int32 
          ByCast<(ITick) T>(!!T t) cil managed noinlining
  {
    // Code size       24 (0x18)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  box        !!T
    IL_0006:  callvirt   instance int32 ITick::Tick()
    IL_000b:  ldarg.0
    IL_000c:  box        !!T
    IL_0011:  callvirt   instance int32 ITick::Tick()
    IL_0016:  add
    IL_0017:  ret
  } // end of method Program::ByCast

  .method private hidebysig static int32 
          InArray<(ITick) T>(!!T[] a) cil managed noinlining
  {
    // Code size       42 (0x2a)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.0
    IL_0002:  readonly.
    IL_0004:  ldelema    !!T
    IL_0009:  constrained. !!T
    IL_000f:  callvirt   instance int32 ITick::Tick()
    IL_0014:  ldarg.0
    IL_0015:  ldc.i4.0
    IL_0016:  readonly.
    IL_0018:  ldelema    !!T
    IL_001d:  constrained. !!T
    IL_0023:  callvirt   instance int32 ITick::Tick()
    IL_0028:  add
    IL_0029:  ret
  } // end of method Program::InArray

  .method private hidebysig static string 
          Text<T>(!!T t) cil managed noinlining
  {
    // Code size       42 (0x2a)
    .maxstack  8
    IL_0000:  ldstr      "["
    IL_0005:  ldarga.s   t
    IL_0007:  constrained. !!T
    IL_000d:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0012:  ldarga.s   t
    IL_0014:  constrained. !!T
    IL_001a:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_001f:  ldstr      "]"
    IL_0024:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_0029:  ret
  } // end of method Program::Text

  .method private hidebysig static bool  Same<T>(!!T a,
                                                 object b) cil managed noinlining
  {
    // Code size       15 (0xf)
    .maxstack  8
    IL_0000:  ldarga.s   a
    IL_0002:  ldarg.1
    IL_0003:  constrained. !!T
    IL_0009:  callvirt   instance bool [System.Runtime]System.Object::Equals(object)
    IL_000e:  ret
  } // end of method Program::Same

  .method private hidebysig static bool  IsNull<T>(!!T t) cil managed noinlining
  {
    // Code size       10 (0xa)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  box        !!T
    IL_0006:  ldnull
    IL_0007:  ceq
    IL_0009:  ret
  } // end of method Program::IsNull

  .method private hidebysig static string 
          Unbox<T>(object o) cil managed noinlining
  {
    // Code size       48 (0x30)
    .maxstack  1
    .locals init (string V_0)
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  unbox.any  !!T
      IL_0006:  call       bool Program::IsNull<!!0>(!!0)
      IL_000b:  brtrue.s   IL_0014

      IL_000d:  ldstr      "value"
      IL_0012:  br.s       IL_0019

      IL_0014:  ldstr      "null"
      IL_0019:  stloc.0
      IL_001a:  leave.s    IL_002e

    }  // end .try
    catch [System.Runtime]System.InvalidCastException 
    {
      IL_001c:  pop
      IL_001d:  ldstr      "cast"
      IL_0022:  stloc.0
      IL_0023:  leave.s    IL_002e

    }  // end handler
    catch [System.Runtime]System.NullReferenceException 
    {
      IL_0025:  pop
      IL_0026:  ldstr      "nullref"
      IL_002b:  stloc.0
      IL_002c:  leave.s    IL_002e

    }  // end handler
    IL_002e:  ldloc.0
    IL_002f:  ret
  } // end of method Program::Unbox

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       1016 (0x3f8)
    .maxstack  5
    .locals init (class Mod V_0,
             class Word V_1,
             class Ticker V_2,
             class TickerClass V_3,
             class ITick V_4,
             class Mod V_5,
             class Both`2<class Word,class Both`2<class Mod,class Word>> V_6,
             class ITick[] V_7,
             class Ticker V_8,
             [System.Runtime]System.Nullable`1<int32> V_9,
             bool V_10,
             class Bare V_11,
             int32 V_12,
             object[] V_13,
             object V_14)
    IL_0000:  ldloca.s   V_5
    IL_0002:  initobj    Mod
    IL_0008:  ldloca.s   V_5
    IL_000a:  ldc.i4.3
    IL_000b:  conv.i8
    IL_000c:  stfld      int64 Mod::V
    IL_0011:  ldloc.s    V_5
    IL_0013:  stloc.0
    IL_0014:  newobj     instance void Word::.ctor()
    IL_0019:  dup
    IL_001a:  ldstr      "ab"
    IL_001f:  stfld      string Word::S
    IL_0024:  stloc.1
    IL_0025:  ldloc.0
    IL_0026:  ldc.i4.s   100
    IL_0028:  call       void Program::Report<class Mod>(!!0,
                                                         int32)
    IL_002d:  ldloc.1
    IL_002e:  ldc.i4.5
    IL_002f:  call       void Program::Report<class Word>(!!0,
                                                          int32)
    IL_0034:  ldloca.s   V_6
    IL_0036:  initobj    class Both`2<class Word,class Both`2<class Mod,class Word>>
    IL_003c:  ldloca.s   V_6
    IL_003e:  ldloc.1
    IL_003f:  stfld      !0 class Both`2<class Word,class Both`2<class Mod,class Word>>::L
    IL_0044:  ldloca.s   V_6
    IL_0046:  ldflda     !1 class Both`2<class Word,class Both`2<class Mod,class Word>>::R
    IL_004b:  ldloc.0
    IL_004c:  stfld      !0 class Both`2<class Mod,class Word>::L
    IL_0051:  ldloca.s   V_6
    IL_0053:  ldflda     !1 class Both`2<class Word,class Both`2<class Mod,class Word>>::R
    IL_0058:  newobj     instance void Word::.ctor()
    IL_005d:  dup
    IL_005e:  ldstr      "z"
    IL_0063:  stfld      string Word::S
    IL_0068:  stfld      !1 class Both`2<class Mod,class Word>::R
    IL_006d:  ldloc.s    V_6
    IL_006f:  ldc.i4.3
    IL_0070:  call       void Program::Report<class Both`2<class Word,class Both`2<class Mod,class Word>>>(!!0,
                                                                                                           int32)
    IL_0075:  ldc.i4.5
    IL_0076:  newarr     [System.Runtime]System.String
    IL_007b:  dup
    IL_007c:  ldc.i4.0
    IL_007d:  call       string Program::NameOf<class First>()
    IL_0082:  stelem.ref
    IL_0083:  dup
    IL_0084:  ldc.i4.1
    IL_0085:  ldstr      " "
    IL_008a:  stelem.ref
    IL_008b:  dup
    IL_008c:  ldc.i4.2
    IL_008d:  call       string Program::NameOf<class Second>()
    IL_0092:  stelem.ref
    IL_0093:  dup
    IL_0094:  ldc.i4.3
    IL_0095:  ldstr      " "
    IL_009a:  stelem.ref
    IL_009b:  dup
    IL_009c:  ldc.i4.4
    IL_009d:  call       string Program::NameOf<class Third>()
    IL_00a2:  stelem.ref
    IL_00a3:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00a8:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00ad:  ldloca.s   V_2
    IL_00af:  initobj    Ticker
    IL_00b5:  newobj     instance void TickerClass::.ctor()
    IL_00ba:  stloc.3
    IL_00bb:  ldloc.2
    IL_00bc:  box        Ticker
    IL_00c1:  stloc.s    V_4
    IL_00c3:  ldloca.s   V_2
    IL_00c5:  call       int32 Program::ByRef<class Ticker>(!!0&)
    IL_00ca:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_00cf:  ldloca.s   V_2
    IL_00d1:  call       int32 Program::ByIn<class Ticker>(!!0&)
    IL_00d6:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_00db:  ldloc.2
    IL_00dc:  call       int32 Program::ByCast<class Ticker>(!!0)
    IL_00e1:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_00e6:  ldloc.2
    IL_00e7:  ldfld      int32 Ticker::N
    IL_00ec:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_00f1:  ldloca.s   V_3
    IL_00f3:  call       int32 Program::ByRef<class TickerClass>(!!0&)
    IL_00f8:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_00fd:  ldloca.s   V_4
    IL_00ff:  call       int32 Program::ByIn<class ITick>(!!0&)
    IL_0104:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_0109:  ldloc.s    V_4
    IL_010b:  unbox      Ticker
    IL_0110:  ldfld      int32 Ticker::N
    IL_0115:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_011a:  ldc.i4.1
    IL_011b:  newarr     Ticker
    IL_0120:  call       int32 Program::InArray<class Ticker>(!!0[])
    IL_0125:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_012a:  ldc.i4.1
    IL_012b:  newarr     TickerClass
    IL_0130:  dup
    IL_0131:  ldc.i4.0
    IL_0132:  ldloc.3
    IL_0133:  stelem.ref
    IL_0134:  stloc.s    V_7
    IL_0136:  ldloc.s    V_7
    IL_0138:  call       int32 Program::InArray<class ITick>(!!0[])
    IL_013d:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_0142:  ldsfld     class Ticker Program::frozen
    IL_0147:  stloc.s    V_8
    IL_0149:  ldloca.s   V_8
    IL_014b:  call       instance int32 Ticker::Tick()
    IL_0150:  ldsfld     class Ticker Program::frozen
    IL_0155:  stloc.s    V_8
    IL_0157:  ldloca.s   V_8
    IL_0159:  call       instance int32 Ticker::Tick()
    IL_015e:  add
    IL_015f:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_0164:  ldc.i4.6
    IL_0165:  newarr     [System.Runtime]System.String
    IL_016a:  dup
    IL_016b:  ldc.i4.0
    IL_016c:  ldloc.2
    IL_016d:  call       string Program::Text<class Ticker>(!!0)
    IL_0172:  stelem.ref
    IL_0173:  dup
    IL_0174:  ldc.i4.1
    IL_0175:  ldc.i4.s   -7
    IL_0177:  call       string Program::Text<int32>(!!0)
    IL_017c:  stelem.ref
    IL_017d:  dup
    IL_017e:  ldc.i4.2
    IL_017f:  ldc.i4.1
    IL_0180:  call       string Program::Text<bool>(!!0)
    IL_0185:  stelem.ref
    IL_0186:  dup
    IL_0187:  ldc.i4.3
    IL_0188:  ldstr      "s"
    IL_018d:  call       string Program::Text<string>(!!0)
    IL_0192:  stelem.ref
    IL_0193:  dup
    IL_0194:  ldc.i4.4
    IL_0195:  ldloca.s   V_9
    IL_0197:  initobj    [System.Runtime]System.Nullable`1<int32>
    IL_019d:  ldloc.s    V_9
    IL_019f:  call       string Program::Text<[System.Runtime]System.Nullable`1<int32>>(!!0)
    IL_01a4:  stelem.ref
    IL_01a5:  dup
    IL_01a6:  ldc.i4.5
    IL_01a7:  ldc.i4.4
    IL_01a8:  newobj     instance void [System.Runtime]System.Nullable`1<int32>::.ctor(!0)
    IL_01ad:  call       string Program::Text<[System.Runtime]System.Nullable`1<int32>>(!!0)
    IL_01b2:  stelem.ref
    IL_01b3:  call       string [System.Runtime]System.String::Concat(string[])
    IL_01b8:  call       void [System.Console]System.Console::WriteLine(string)
    IL_01bd:  ldc.i4.5
    IL_01be:  newarr     [System.Runtime]System.String
    IL_01c3:  dup
    IL_01c4:  ldc.i4.0
    IL_01c5:  ldc.i4.5
    IL_01c6:  ldc.i4.5
    IL_01c7:  box        [System.Runtime]System.Int32
    IL_01cc:  call       bool Program::Same<int32>(!!0,
                                                   object)
    IL_01d1:  stloc.s    V_10
    IL_01d3:  ldloca.s   V_10
    IL_01d5:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_01da:  stelem.ref
    IL_01db:  dup
    IL_01dc:  ldc.i4.1
    IL_01dd:  ldc.i4.5
    IL_01de:  ldc.i4.5
    IL_01df:  conv.i8
    IL_01e0:  box        [System.Runtime]System.Int64
    IL_01e5:  call       bool Program::Same<int32>(!!0,
                                                   object)
    IL_01ea:  stloc.s    V_10
    IL_01ec:  ldloca.s   V_10
    IL_01ee:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_01f3:  stelem.ref
    IL_01f4:  dup
    IL_01f5:  ldc.i4.2
    IL_01f6:  ldloca.s   V_9
    IL_01f8:  initobj    [System.Runtime]System.Nullable`1<int32>
    IL_01fe:  ldloc.s    V_9
    IL_0200:  ldnull
    IL_0201:  call       bool Program::Same<[System.Runtime]System.Nullable`1<int32>>(!!0,
                                                                                      object)
    IL_0206:  stloc.s    V_10
    IL_0208:  ldloca.s   V_10
    IL_020a:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_020f:  stelem.ref
    IL_0210:  dup
    IL_0211:  ldc.i4.3
    IL_0212:  ldc.i4     0xc8
    IL_0217:  ldc.i4     0xc8
    IL_021c:  box        Small
    IL_0221:  call       bool Program::Same<class Small>(!!0,
                                                         object)
    IL_0226:  stloc.s    V_10
    IL_0228:  ldloca.s   V_10
    IL_022a:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_022f:  stelem.ref
    IL_0230:  dup
    IL_0231:  ldc.i4.4
    IL_0232:  ldc.i4     0xc8
    IL_0237:  ldc.i4     0xc8
    IL_023c:  box        [System.Runtime]System.Byte
    IL_0241:  call       bool Program::Same<class Small>(!!0,
                                                         object)
    IL_0246:  stloc.s    V_10
    IL_0248:  ldloca.s   V_10
    IL_024a:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_024f:  stelem.ref
    IL_0250:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0255:  call       void [System.Console]System.Console::WriteLine(string)
    IL_025a:  ldloca.s   V_11
    IL_025c:  initobj    Bare
    IL_0262:  ldloca.s   V_11
    IL_0264:  ldc.i4.1
    IL_0265:  stfld      int32 Bare::N
    IL_026a:  ldloca.s   V_11
    IL_026c:  ldc.i4.s   12
    IL_026e:  stloc.s    V_12
    IL_0270:  ldloca.s   V_12
    IL_0272:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0277:  ldstr      "x"
    IL_027c:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0281:  stfld      string Bare::S
    IL_0286:  ldloc.s    V_11
    IL_0288:  ldloca.s   V_11
    IL_028a:  initobj    Bare
    IL_0290:  ldloca.s   V_11
    IL_0292:  ldc.i4.1
    IL_0293:  stfld      int32 Bare::N
    IL_0298:  ldloca.s   V_11
    IL_029a:  ldstr      "12x"
    IL_029f:  stfld      string Bare::S
    IL_02a4:  ldloc.s    V_11
    IL_02a6:  box        Bare
    IL_02ab:  call       bool Program::Same<class Bare>(!!0,
                                                        object)
    IL_02b0:  call       void [System.Console]System.Console::WriteLine(bool)
    IL_02b5:  ldc.i4.0
    IL_02b6:  call       bool Program::IsNull<int32>(!!0)
    IL_02bb:  stloc.s    V_10
    IL_02bd:  ldloca.s   V_10
    IL_02bf:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_02c4:  ldloca.s   V_9
    IL_02c6:  initobj    [System.Runtime]System.Nullable`1<int32>
    IL_02cc:  ldloc.s    V_9
    IL_02ce:  call       bool Program::IsNull<[System.Runtime]System.Nullable`1<int32>>(!!0)
    IL_02d3:  stloc.s    V_10
    IL_02d5:  ldloca.s   V_10
    IL_02d7:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_02dc:  ldloca.s   V_11
    IL_02de:  initobj    Bare
    IL_02e4:  ldloc.s    V_11
    IL_02e6:  newobj     instance void [System.Runtime]System.Nullable`1<class Bare>::.ctor(!0)
    IL_02eb:  call       bool Program::IsNull<[System.Runtime]System.Nullable`1<class Bare>>(!!0)
    IL_02f0:  stloc.s    V_10
    IL_02f2:  ldloca.s   V_10
    IL_02f4:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_02f9:  ldnull
    IL_02fa:  call       bool Program::IsNull<string>(!!0)
    IL_02ff:  stloc.s    V_10
    IL_0301:  ldloca.s   V_10
    IL_0303:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_0308:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_030d:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0312:  ldc.i4.6
    IL_0313:  newarr     [System.Runtime]System.Object
    IL_0318:  dup
    IL_0319:  ldc.i4.1
    IL_031a:  ldc.i4     0xc8
    IL_031f:  box        [System.Runtime]System.Byte
    IL_0324:  stelem.ref
    IL_0325:  dup
    IL_0326:  ldc.i4.2
    IL_0327:  ldc.i4     0xc8
    IL_032c:  box        Small
    IL_0331:  stelem.ref
    IL_0332:  dup
    IL_0333:  ldc.i4.3
    IL_0334:  ldc.i4     0xc8
    IL_0339:  box        Small
    IL_033e:  stelem.ref
    IL_033f:  dup
    IL_0340:  ldc.i4.4
    IL_0341:  ldc.i4.1
    IL_0342:  box        [System.Runtime]System.SByte
    IL_0347:  stelem.ref
    IL_0348:  dup
    IL_0349:  ldc.i4.5
    IL_034a:  ldstr      "s"
    IL_034f:  stelem.ref
    IL_0350:  stloc.s    V_13
    IL_0352:  ldc.i4.0
    IL_0353:  stloc.s    V_12
    IL_0355:  br.s       IL_03c7

    IL_0357:  ldloc.s    V_13
    IL_0359:  ldloc.s    V_12
    IL_035b:  ldelem.ref
    IL_035c:  stloc.s    V_14
    IL_035e:  ldc.i4.s   9
    IL_0360:  newarr     [System.Runtime]System.String
    IL_0365:  dup
    IL_0366:  ldc.i4.0
    IL_0367:  ldloc.s    V_14
    IL_0369:  call       string Program::Unbox<uint8>(object)
    IL_036e:  stelem.ref
    IL_036f:  dup
    IL_0370:  ldc.i4.1
    IL_0371:  ldstr      " "
    IL_0376:  stelem.ref
    IL_0377:  dup
    IL_0378:  ldc.i4.2
    IL_0379:  ldloc.s    V_14
    IL_037b:  call       string Program::Unbox<class Small>(object)
    IL_0380:  stelem.ref
    IL_0381:  dup
    IL_0382:  ldc.i4.3
    IL_0383:  ldstr      " "
    IL_0388:  stelem.ref
    IL_0389:  dup
    IL_038a:  ldc.i4.4
    IL_038b:  ldloc.s    V_14
    IL_038d:  call       string Program::Unbox<[System.Runtime]System.Nullable`1<uint8>>(object)
    IL_0392:  stelem.ref
    IL_0393:  dup
    IL_0394:  ldc.i4.5
    IL_0395:  ldstr      " "
    IL_039a:  stelem.ref
    IL_039b:  dup
    IL_039c:  ldc.i4.6
    IL_039d:  ldloc.s    V_14
    IL_039f:  call       string Program::Unbox<[System.Runtime]System.Nullable`1<class Small>>(object)
    IL_03a4:  stelem.ref
    IL_03a5:  dup
    IL_03a6:  ldc.i4.7
    IL_03a7:  ldstr      " "
    IL_03ac:  stelem.ref
    IL_03ad:  dup
    IL_03ae:  ldc.i4.8
    IL_03af:  ldloc.s    V_14
    IL_03b1:  call       string Program::Unbox<[System.Runtime]System.ValueType>(object)
    IL_03b6:  stelem.ref
    IL_03b7:  call       string [System.Runtime]System.String::Concat(string[])
    IL_03bc:  call       void [System.Console]System.Console::WriteLine(string)
    IL_03c1:  ldloc.s    V_12
    IL_03c3:  ldc.i4.1
    IL_03c4:  add
    IL_03c5:  stloc.s    V_12
    IL_03c7:  ldloc.s    V_12
    IL_03c9:  ldloc.s    V_13
    IL_03cb:  ldlen
    IL_03cc:  conv.i4
    IL_03cd:  blt.s      IL_0357

    IL_03cf:  nop
    .try
    {
      IL_03d0:  ldsfld     object Program::garbage
      IL_03d5:  unbox.any  [System.Runtime]System.Nullable`1<int32>
      IL_03da:  stloc.s    V_9
      IL_03dc:  ldloca.s   V_9
      IL_03de:  call       instance !0 [System.Runtime]System.Nullable`1<int32>::get_Value()
      IL_03e3:  call       void [System.Console]System.Console::WriteLine(int32)
      IL_03e8:  leave.s    IL_03f7

    }  // end .try
    catch [System.Runtime]System.InvalidOperationException 
    {
      IL_03ea:  pop
      IL_03eb:  ldstr      "no value"
      IL_03f0:  call       void [System.Console]System.Console::WriteLine(string)
      IL_03f5:  leave.s    IL_03f7

    }  // end handler
    IL_03f7:  ret
  } // end of method Program::Main

  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       1 (0x1)
    .maxstack  8
    IL_0000:  ret
  } // end of method Program::.cctor

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************

// targets: all
