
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
.assembly 'function-pointers-and-delegates'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.ExtensionAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .permissionset reqmin
             = {[System.Runtime]System.Security.Permissions.SecurityPermissionAttribute = {}}
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'function-pointers-and-delegates.dll'
// MVID: {871FD1C3-E4E3-4DF5-9FE8-6E126438F5AD}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private sequential ansi sealed beforefieldinit Big
       extends [System.Runtime]System.ValueType
{
  .field public string A
  .field public int64 B
  .field public float64 C
  .field public string D
} // end of class Big

.class private sequential ansi sealed beforefieldinit Tally
       extends [System.Runtime]System.ValueType
{
  .field public int32 N
  .field public string Log
  .method public hidebysig instance string 
          Next() cil managed
  {
    // Code size       49 (0x31)
    .maxstack  5
    .locals init (int32 V_0,
             string V_1)
    IL_0000:  call       void Program::Churn()
    IL_0005:  ldarg.0
    IL_0006:  ldarg.0
    IL_0007:  ldfld      string Tally::Log
    IL_000c:  ldarg.0
    IL_000d:  ldarg.0
    IL_000e:  ldfld      int32 Tally::N
    IL_0013:  ldc.i4.1
    IL_0014:  add
    IL_0015:  stloc.0
    IL_0016:  ldloc.0
    IL_0017:  stfld      int32 Tally::N
    IL_001c:  ldloca.s   V_0
    IL_001e:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0023:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0028:  dup
    IL_0029:  stloc.1
    IL_002a:  stfld      string Tally::Log
    IL_002f:  ldloc.1
    IL_0030:  ret
  } // end of method Tally::Next

} // end of class Tally

.class private auto ansi beforefieldinit Shape
       extends [System.Runtime]System.Object
{
  .method public hidebysig newslot virtual 
          instance string  Name() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "shape"
    IL_0005:  ret
  } // end of method Shape::Name

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Shape::.ctor

} // end of class Shape

.class private auto ansi beforefieldinit Circle
       extends Shape
{
  .field public string Id
  .method public hidebysig virtual instance string 
          Name() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      string Circle::Id
    IL_0006:  ret
  } // end of method Circle::Name

  .method public hidebysig instance [System.Runtime]System.Func`1<string> 
          Base() cil managed
  {
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldftn      instance string Shape::Name()
    IL_0007:  newobj     instance void [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                    native int)
    IL_000c:  ret
  } // end of method Circle::Base

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       32 (0x20)
    .maxstack  3
    .locals init (int32 V_0)
    IL_0000:  ldarg.0
    IL_0001:  ldstr      "c"
    IL_0006:  ldc.i4.1
    IL_0007:  stloc.0
    IL_0008:  ldloca.s   V_0
    IL_000a:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_000f:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0014:  stfld      string Circle::Id
    IL_0019:  ldarg.0
    IL_001a:  call       instance void Shape::.ctor()
    IL_001f:  ret
  } // end of method Circle::.ctor

} // end of class Circle

.class private abstract auto ansi sealed beforefieldinit Per`1<T>
       extends [System.Runtime]System.Object
{
  .field public static int32 Count
  .method public hidebysig static int32  Next() cil managed
  {
    // Code size       14 (0xe)
    .maxstack  8
    IL_0000:  ldsfld     int32 class Per`1<!T>::Count
    IL_0005:  ldc.i4.1
    IL_0006:  add
    IL_0007:  dup
    IL_0008:  stsfld     int32 class Per`1<!T>::Count
    IL_000d:  ret
  } // end of method Per`1::Next

} // end of class Per`1

.class private abstract auto ansi sealed Lazy
       extends [System.Runtime]System.Object
{
  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       11 (0xb)
    .maxstack  8
    IL_0000:  ldstr      "cctor through a pointer"
    IL_0005:  call       void [System.Console]System.Console::WriteLine(string)
    IL_000a:  ret
  } // end of method Lazy::.cctor

  .method public hidebysig static int32  Get() cil managed
  {
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldc.i4.3
    IL_0001:  ret
  } // end of method Lazy::Get

} // end of class Lazy

.class private auto ansi sealed Locator
       extends [System.Runtime]System.MulticastDelegate
{
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(object 'object',
                               native int 'method') runtime managed
  {
  } // end of method Locator::.ctor

  .method public hidebysig newslot virtual 
          instance int32&  Invoke(int32[] a,
                                  [out] string& note) runtime managed
  {
  } // end of method Locator::Invoke

  .method public hidebysig newslot virtual 
          instance [System.Runtime]System.IAsyncResult 
          BeginInvoke(int32[] a,
                      [out] string& note,
                      [System.Runtime]System.AsyncCallback callback,
                      object 'object') runtime managed
  {
  } // end of method Locator::BeginInvoke

  .method public hidebysig newslot virtual 
          instance int32&  EndInvoke([out] string& note,
                                     [System.Runtime]System.IAsyncResult result) runtime managed
  {
  } // end of method Locator::EndInvoke

} // end of class Locator

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.ExtensionAttribute::.ctor() = ( 01 00 00 00 ) 
  .class abstract auto ansi sealed nested private beforefieldinit '<>O'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static class Locator '<0>__Locate'
    .field public static [System.Runtime]System.Action '<1>__One'
    .field public static [System.Runtime]System.Action '<2>__Two'
  } // end of class '<>O'

  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Action '<>9__16_0'
    .method private hidebysig specialname rtspecialname static 
            void  .cctor() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  newobj     instance void Program/'<>c'::.ctor()
      IL_0005:  stsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_000a:  ret
    } // end of method '<>c'::.cctor

    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c'::.ctor

    .method assembly hidebysig instance void 
            '<Main>b__16_0'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.InvalidOperationException::.ctor()
      IL_0005:  throw
    } // end of method '<>c'::'<Main>b__16_0'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass16_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public string own
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass16_0'::.ctor

    .method assembly hidebysig instance string 
            '<Main>b__1'(string s,
                         class Big b) cil managed
    {
      // Code size       48 (0x30)
      .maxstack  8
      IL_0000:  call       void Program::Churn()
      IL_0005:  ldarg.0
      IL_0006:  ldfld      string Program/'<>c__DisplayClass16_0'::own
      IL_000b:  ldarg.1
      IL_000c:  ldarg.2
      IL_000d:  ldfld      string Big::D
      IL_0012:  ldstr      " "
      IL_0017:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string,
                                                                        string)
      IL_001c:  call       void [System.Console]System.Console::Write(string)
      IL_0021:  ldarga.s   b
      IL_0023:  ldnull
      IL_0024:  stfld      string Big::D
      IL_0029:  ldarg.0
      IL_002a:  ldfld      string Program/'<>c__DisplayClass16_0'::own
      IL_002f:  ret
    } // end of method '<>c__DisplayClass16_0'::'<Main>b__1'

  } // end of class '<>c__DisplayClass16_0'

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
          Add(int32 a,
              int32 b) cil managed
  {
    // Code size       4 (0x4)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  add
    IL_0003:  ret
  } // end of method Program::Add

  .method private hidebysig static int32 
          Sub(int32 a,
              int32 b) cil managed
  {
    // Code size       4 (0x4)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  sub
    IL_0003:  ret
  } // end of method Program::Sub

  .method private hidebysig static int8  Narrow(int32 v) cil managed
  {
    // Code size       3 (0x3)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  conv.i1
    IL_0002:  ret
  } // end of method Program::Narrow

  .method private hidebysig static !!T  Identity<T>(!!T v) cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  call       void Program::Churn()
    IL_0005:  ldarg.0
    IL_0006:  ret
  } // end of method Program::Identity

  .method private hidebysig static method int32 *(int32,int32) 
          Choose(bool 'add') cil managed
  {
    // Code size       17 (0x11)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  brtrue.s   IL_000a

    IL_0003:  ldftn      int32 Program::Sub(int32,
                                            int32)
    IL_0009:  ret

    IL_000a:  ldftn      int32 Program::Add(int32,
                                            int32)
    IL_0010:  ret
  } // end of method Program::Choose

  .method private hidebysig static int32& 
          Locate(int32[] a,
                 [out] string& note) cil managed
  {
    // Code size       40 (0x28)
    .maxstack  3
    .locals init (int32 V_0)
    IL_0000:  ldarg.1
    IL_0001:  ldstr      "at"
    IL_0006:  ldarg.0
    IL_0007:  ldlen
    IL_0008:  conv.i4
    IL_0009:  stloc.0
    IL_000a:  ldloca.s   V_0
    IL_000c:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0011:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0016:  stind.ref
    IL_0017:  call       void Program::Churn()
    IL_001c:  ldarg.0
    IL_001d:  ldarg.0
    IL_001e:  ldlen
    IL_001f:  conv.i4
    IL_0020:  ldc.i4.1
    IL_0021:  sub
    IL_0022:  ldelema    [System.Runtime]System.Int32
    IL_0027:  ret
  } // end of method Program::Locate

  .method private hidebysig static class Big 
          Build(string a,
                int32 b,
                float64 c,
                class Big d,
                int64 e,
                float32 f,
                string g,
                uint8 h,
                int32& i,
                string j) cil managed
  {
    // Code size       111 (0x6f)
    .maxstack  5
    .locals init (class Big V_0,
             int32 V_1)
    IL_0000:  call       void Program::Churn()
    IL_0005:  ldloca.s   V_0
    IL_0007:  initobj    Big
    IL_000d:  ldloca.s   V_0
    IL_000f:  ldarg.0
    IL_0010:  ldarg.3
    IL_0011:  ldfld      string Big::A
    IL_0016:  ldarg.s    g
    IL_0018:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_001d:  stfld      string Big::A
    IL_0022:  ldloca.s   V_0
    IL_0024:  ldarg.1
    IL_0025:  conv.i8
    IL_0026:  ldarg.3
    IL_0027:  ldfld      int64 Big::B
    IL_002c:  add
    IL_002d:  ldarg.s    e
    IL_002f:  add
    IL_0030:  ldarg.s    h
    IL_0032:  conv.u8
    IL_0033:  add
    IL_0034:  ldarg.s    i
    IL_0036:  ldarg.s    i
    IL_0038:  ldind.i4
    IL_0039:  stloc.1
    IL_003a:  ldloc.1
    IL_003b:  ldc.i4.1
    IL_003c:  add
    IL_003d:  stind.i4
    IL_003e:  ldloc.1
    IL_003f:  conv.i8
    IL_0040:  add
    IL_0041:  stfld      int64 Big::B
    IL_0046:  ldloca.s   V_0
    IL_0048:  ldarg.2
    IL_0049:  ldarg.3
    IL_004a:  ldfld      float64 Big::C
    IL_004f:  add
    IL_0050:  ldarg.s    f
    IL_0052:  conv.r8
    IL_0053:  add
    IL_0054:  stfld      float64 Big::C
    IL_0059:  ldloca.s   V_0
    IL_005b:  ldarg.3
    IL_005c:  ldfld      string Big::D
    IL_0061:  ldarg.s    j
    IL_0063:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0068:  stfld      string Big::D
    IL_006d:  ldloc.0
    IL_006e:  ret
  } // end of method Program::Build

  .method private hidebysig static class Big 
          Grow(string self,
               class Big b) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.ExtensionAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       35 (0x23)
    .maxstack  8
    IL_0000:  call       void Program::Churn()
    IL_0005:  ldarga.s   b
    IL_0007:  ldarg.0
    IL_0008:  dup
    IL_0009:  brtrue.s   IL_0011

    IL_000b:  pop
    IL_000c:  ldstr      "null"
    IL_0011:  ldarg.1
    IL_0012:  ldfld      string Big::A
    IL_0017:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_001c:  stfld      string Big::A
    IL_0021:  ldarg.1
    IL_0022:  ret
  } // end of method Program::Grow

  .method private hidebysig static method int32 *() 
          CounterOf<T>() cil managed noinlining
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldftn      int32 class Per`1<!!T>::Next()
    IL_0006:  ret
  } // end of method Program::CounterOf

  .method private hidebysig static !!T  Through<T>(!!T v) cil managed noinlining
  {
    // Code size       15 (0xf)
    .maxstack  2
    .locals init (method !!T *(!!T) V_0)
    IL_0000:  ldftn      !!0 Program::Identity<!!0>(!!0)
    IL_0006:  stloc.0
    IL_0007:  ldarg.0
    IL_0008:  ldloc.0
    IL_0009:  calli      !!T(!!T)
    IL_000e:  ret
  } // end of method Program::Through

  .method private hidebysig static string 
          S(int32 n) cil managed
  {
    // Code size       18 (0x12)
    .maxstack  8
    IL_0000:  ldstr      "s"
    IL_0005:  ldarga.s   n
    IL_0007:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_000c:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0011:  ret
  } // end of method Program::S

  .method private hidebysig static void  One() cil managed
  {
    // Code size       11 (0xb)
    .maxstack  8
    IL_0000:  ldstr      "1"
    IL_0005:  call       void [System.Console]System.Console::Write(string)
    IL_000a:  ret
  } // end of method Program::One

  .method private hidebysig static void  Two() cil managed
  {
    // Code size       11 (0xb)
    .maxstack  8
    IL_0000:  ldstr      "2"
    IL_0005:  call       void [System.Console]System.Console::Write(string)
    IL_000a:  ret
  } // end of method Program::Two

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       1282 (0x502)
    .maxstack  11
    .locals init (method int32 *(int32,
                  int32)[] V_0,
             int32[] V_1,
             class Big V_2,
             class Tally V_3,
             [System.Runtime]System.Func`1<string> V_4,
             [System.Runtime]System.Func`1<string> V_5,
             [System.Runtime]System.Func`1<string> V_6,
             [System.Runtime]System.Func`2<class Big,class Big> V_7,
             [System.Runtime]System.Func`2<class Big,class Big> V_8,
             [System.Runtime]System.Func`1<string> V_9,
             string V_10,
             [System.Runtime]System.Func`3<string,class Big,string> V_11,
             [System.Runtime]System.Action V_12,
             [System.Runtime]System.Action V_13,
             method int32 *(int32,
             int32) V_14,
             method int32 *(int32,
             int32) V_15,
             method method int32 *(int32,int32) *(bool) V_16,
             method int8 *(int32) V_17,
             method class Big *(string,
             int32,
             float64,
             class Big,
             int64,
             float32,
             string,
             uint8,
             int32&,
             string) V_18,
             class Big V_19,
             int64 V_20,
             class Tally V_21,
             int32 V_22,
             class Program/'<>c__DisplayClass16_0' V_23,
             bool V_24)
    IL_0000:  ldc.i4.2
    IL_0001:  newarr     method int32 *(int32,int32)
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  ldc.i4.0
    IL_0009:  ldc.i4.1
    IL_000a:  call       method int32 *(int32,int32) Program::Choose(bool)
    IL_000f:  stelem.i
    IL_0010:  ldloc.0
    IL_0011:  ldc.i4.1
    IL_0012:  ldc.i4.0
    IL_0013:  call       method int32 *(int32,int32) Program::Choose(bool)
    IL_0018:  stelem.i
    IL_0019:  call       void Program::Churn()
    IL_001e:  ldloc.0
    IL_001f:  ldc.i4.0
    IL_0020:  ldelem.i
    IL_0021:  stloc.s    V_14
    IL_0023:  ldloc.0
    IL_0024:  ldc.i4.1
    IL_0025:  ldelem.i
    IL_0026:  stloc.s    V_15
    IL_0028:  ldc.i4.s   10
    IL_002a:  ldc.i4.3
    IL_002b:  ldloc.s    V_15
    IL_002d:  calli      int32(int32,int32)
    IL_0032:  ldc.i4.s   100
    IL_0034:  ldloc.s    V_14
    IL_0036:  calli      int32(int32,int32)
    IL_003b:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_0040:  ldftn      method int32 *(int32,int32) Program::Choose(bool)
    IL_0046:  stloc.s    V_16
    IL_0048:  ldc.i4.0
    IL_0049:  ldloc.s    V_16
    IL_004b:  calli      method int32 *(int32,int32)(bool)
    IL_0050:  stloc.s    V_14
    IL_0052:  ldc.i4.1
    IL_0053:  ldc.i4.2
    IL_0054:  ldloc.s    V_14
    IL_0056:  calli      int32(int32,int32)
    IL_005b:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_0060:  ldftn      int8 Program::Narrow(int32)
    IL_0066:  stloc.s    V_17
    IL_0068:  ldc.i4     0x1280
    IL_006d:  ldloc.s    V_17
    IL_006f:  calli      int8(int32)
    IL_0074:  conv.i8
    IL_0075:  ldc.i4.1
    IL_0076:  conv.i8
    IL_0077:  add
    IL_0078:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_007d:  ldftn      class Big Program::Build(string,
                                                  int32,
                                                  float64,
                                                  class Big,
                                                  int64,
                                                  float32,
                                                  string,
                                                  uint8,
                                                  int32&,
                                                  string)
    IL_0083:  ldc.i4.1
    IL_0084:  newarr     [System.Runtime]System.Int32
    IL_0089:  stloc.1
    IL_008a:  stloc.s    V_18
    IL_008c:  ldc.i4.1
    IL_008d:  call       string Program::S(int32)
    IL_0092:  ldc.i4.2
    IL_0093:  ldc.r8     3
    IL_009c:  ldloca.s   V_19
    IL_009e:  initobj    Big
    IL_00a4:  ldloca.s   V_19
    IL_00a6:  ldc.i4.4
    IL_00a7:  call       string Program::S(int32)
    IL_00ac:  stfld      string Big::A
    IL_00b1:  ldloca.s   V_19
    IL_00b3:  ldc.i4.5
    IL_00b4:  conv.i8
    IL_00b5:  stfld      int64 Big::B
    IL_00ba:  ldloca.s   V_19
    IL_00bc:  ldc.r8     6
    IL_00c5:  stfld      float64 Big::C
    IL_00ca:  ldloca.s   V_19
    IL_00cc:  ldc.i4.7
    IL_00cd:  call       string Program::S(int32)
    IL_00d2:  stfld      string Big::D
    IL_00d7:  ldloc.s    V_19
    IL_00d9:  ldc.i8     0x10000000000
    IL_00e2:  ldc.r4     9
    IL_00e7:  ldc.i4.s   10
    IL_00e9:  call       string Program::S(int32)
    IL_00ee:  call       !!0 Program::Through<string>(!!0)
    IL_00f3:  ldc.i4     0xff
    IL_00f8:  ldloc.1
    IL_00f9:  ldc.i4.0
    IL_00fa:  ldelema    [System.Runtime]System.Int32
    IL_00ff:  ldc.i4.s   11
    IL_0101:  call       string Program::S(int32)
    IL_0106:  call       !!0 Program::Through<string>(!!0)
    IL_010b:  ldloc.s    V_18
    IL_010d:  calli      class Big(string,int32,float64,class Big,int64,float32,string,uint8,int32&,string)
    IL_0112:  stloc.2
    IL_0113:  ldloc.2
    IL_0114:  call       !!0 Program::Through<class Big>(!!0)
    IL_0119:  stloc.2
    IL_011a:  ldc.i4.5
    IL_011b:  newarr     [System.Runtime]System.String
    IL_0120:  dup
    IL_0121:  ldc.i4.0
    IL_0122:  ldloc.2
    IL_0123:  ldfld      string Big::A
    IL_0128:  stelem.ref
    IL_0129:  dup
    IL_012a:  ldc.i4.1
    IL_012b:  ldstr      " "
    IL_0130:  stelem.ref
    IL_0131:  dup
    IL_0132:  ldc.i4.2
    IL_0133:  ldloc.2
    IL_0134:  ldfld      string Big::D
    IL_0139:  stelem.ref
    IL_013a:  dup
    IL_013b:  ldc.i4.3
    IL_013c:  ldstr      " "
    IL_0141:  stelem.ref
    IL_0142:  dup
    IL_0143:  ldc.i4.4
    IL_0144:  ldloc.2
    IL_0145:  ldfld      int64 Big::B
    IL_014a:  ldloc.2
    IL_014b:  ldfld      float64 Big::C
    IL_0150:  conv.i8
    IL_0151:  add
    IL_0152:  ldloc.1
    IL_0153:  ldc.i4.0
    IL_0154:  ldelem.i4
    IL_0155:  conv.i8
    IL_0156:  add
    IL_0157:  stloc.s    V_20
    IL_0159:  ldloca.s   V_20
    IL_015b:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_0160:  stelem.ref
    IL_0161:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0166:  call       void [System.Console]System.Console::WriteLine(string)
    IL_016b:  call       method int32 *() Program::CounterOf<string>()
    IL_0170:  calli      int32()
    IL_0175:  pop
    IL_0176:  call       method int32 *() Program::CounterOf<string>()
    IL_017b:  calli      int32()
    IL_0180:  pop
    IL_0181:  call       method int32 *() Program::CounterOf<object>()
    IL_0186:  calli      int32()
    IL_018b:  pop
    IL_018c:  ldsfld     int32 class Per`1<string>::Count
    IL_0191:  ldc.i4.s   100
    IL_0193:  mul
    IL_0194:  ldsfld     int32 class Per`1<object>::Count
    IL_0199:  ldc.i4.s   10
    IL_019b:  mul
    IL_019c:  add
    IL_019d:  call       method int32 *() Program::CounterOf<int32>()
    IL_01a2:  calli      int32()
    IL_01a7:  add
    IL_01a8:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_01ad:  ldftn      int32 Lazy::Get()
    IL_01b3:  ldstr      "pointer taken"
    IL_01b8:  call       void [System.Console]System.Console::WriteLine(string)
    IL_01bd:  calli      int32()
    IL_01c2:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_01c7:  ldloca.s   V_21
    IL_01c9:  initobj    Tally
    IL_01cf:  ldloca.s   V_21
    IL_01d1:  ldc.i4.0
    IL_01d2:  call       string Program::S(int32)
    IL_01d7:  stfld      string Tally::Log
    IL_01dc:  ldloc.s    V_21
    IL_01de:  stloc.3
    IL_01df:  ldloc.3
    IL_01e0:  box        Tally
    IL_01e5:  ldftn      instance string Tally::Next()
    IL_01eb:  newobj     instance void [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                    native int)
    IL_01f0:  stloc.s    V_4
    IL_01f2:  newobj     instance void Circle::.ctor()
    IL_01f7:  dup
    IL_01f8:  ldvirtftn  instance string Shape::Name()
    IL_01fe:  newobj     instance void [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                    native int)
    IL_0203:  stloc.s    V_5
    IL_0205:  newobj     instance void Circle::.ctor()
    IL_020a:  call       instance [System.Runtime]System.Func`1<string> Circle::Base()
    IL_020f:  stloc.s    V_6
    IL_0211:  ldc.i4.s   12
    IL_0213:  call       string Program::S(int32)
    IL_0218:  ldftn      class Big Program::Grow(string,
                                                 class Big)
    IL_021e:  newobj     instance void [System.Runtime]System.Func`2<class Big,class Big>::.ctor(object,
                                                                                                 native int)
    IL_0223:  stloc.s    V_7
    IL_0225:  ldnull
    IL_0226:  ldftn      class Big Program::Grow(string,
                                                 class Big)
    IL_022c:  newobj     instance void [System.Runtime]System.Func`2<class Big,class Big>::.ctor(object,
                                                                                                 native int)
    IL_0231:  stloc.s    V_8
    IL_0233:  ldloc.s    V_4
    IL_0235:  ldftn      instance !0 [System.Runtime]System.Func`1<string>::Invoke()
    IL_023b:  newobj     instance void [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                    native int)
    IL_0240:  stloc.s    V_9
    IL_0242:  call       void Program::Churn()
    IL_0247:  ldc.i4.s   9
    IL_0249:  newarr     [System.Runtime]System.String
    IL_024e:  dup
    IL_024f:  ldc.i4.0
    IL_0250:  ldloc.s    V_4
    IL_0252:  callvirt   instance !0 [System.Runtime]System.Func`1<string>::Invoke()
    IL_0257:  stelem.ref
    IL_0258:  dup
    IL_0259:  ldc.i4.1
    IL_025a:  ldstr      " "
    IL_025f:  stelem.ref
    IL_0260:  dup
    IL_0261:  ldc.i4.2
    IL_0262:  ldloc.s    V_9
    IL_0264:  callvirt   instance !0 [System.Runtime]System.Func`1<string>::Invoke()
    IL_0269:  stelem.ref
    IL_026a:  dup
    IL_026b:  ldc.i4.3
    IL_026c:  ldstr      " "
    IL_0271:  stelem.ref
    IL_0272:  dup
    IL_0273:  ldc.i4.4
    IL_0274:  ldloc.3
    IL_0275:  ldfld      string Tally::Log
    IL_027a:  stelem.ref
    IL_027b:  dup
    IL_027c:  ldc.i4.5
    IL_027d:  ldstr      " "
    IL_0282:  stelem.ref
    IL_0283:  dup
    IL_0284:  ldc.i4.6
    IL_0285:  ldloc.s    V_5
    IL_0287:  callvirt   instance !0 [System.Runtime]System.Func`1<string>::Invoke()
    IL_028c:  stelem.ref
    IL_028d:  dup
    IL_028e:  ldc.i4.7
    IL_028f:  ldstr      " "
    IL_0294:  stelem.ref
    IL_0295:  dup
    IL_0296:  ldc.i4.8
    IL_0297:  ldloc.s    V_6
    IL_0299:  callvirt   instance !0 [System.Runtime]System.Func`1<string>::Invoke()
    IL_029e:  stelem.ref
    IL_029f:  call       string [System.Runtime]System.String::Concat(string[])
    IL_02a4:  call       void [System.Console]System.Console::WriteLine(string)
    IL_02a9:  ldloc.s    V_8
    IL_02ab:  ldloc.s    V_7
    IL_02ad:  ldloc.2
    IL_02ae:  callvirt   instance !1 [System.Runtime]System.Func`2<class Big,class Big>::Invoke(!0)
    IL_02b3:  callvirt   instance !1 [System.Runtime]System.Func`2<class Big,class Big>::Invoke(!0)
    IL_02b8:  ldfld      string Big::A
    IL_02bd:  call       void [System.Console]System.Console::WriteLine(string)
    IL_02c2:  ldsfld     class Locator Program/'<>O'::'<0>__Locate'
    IL_02c7:  dup
    IL_02c8:  brtrue.s   IL_02dd

    IL_02ca:  pop
    IL_02cb:  ldnull
    IL_02cc:  ldftn      int32& Program::Locate(int32[],
                                                string&)
    IL_02d2:  newobj     instance void Locator::.ctor(object,
                                                      native int)
    IL_02d7:  dup
    IL_02d8:  stsfld     class Locator Program/'<>O'::'<0>__Locate'
    IL_02dd:  ldloc.1
    IL_02de:  ldloca.s   V_10
    IL_02e0:  callvirt   instance int32& Locator::Invoke(int32[],
                                                         string&)
    IL_02e5:  dup
    IL_02e6:  ldind.i4
    IL_02e7:  ldc.i4.s   40
    IL_02e9:  call       !!0 Program::Through<int32>(!!0)
    IL_02ee:  add
    IL_02ef:  stind.i4
    IL_02f0:  ldloc.s    V_10
    IL_02f2:  ldstr      " "
    IL_02f7:  ldloc.1
    IL_02f8:  ldc.i4.0
    IL_02f9:  ldelema    [System.Runtime]System.Int32
    IL_02fe:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0303:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0308:  call       void [System.Console]System.Console::WriteLine(string)
    IL_030d:  ldnull
    IL_030e:  stloc.s    V_11
    IL_0310:  ldc.i4.0
    IL_0311:  stloc.s    V_22
    IL_0313:  br.s       IL_034b

    IL_0315:  newobj     instance void Program/'<>c__DisplayClass16_0'::.ctor()
    IL_031a:  stloc.s    V_23
    IL_031c:  ldloc.s    V_23
    IL_031e:  ldloc.s    V_22
    IL_0320:  call       string Program::S(int32)
    IL_0325:  stfld      string Program/'<>c__DisplayClass16_0'::own
    IL_032a:  ldloc.s    V_11
    IL_032c:  ldloc.s    V_23
    IL_032e:  ldftn      instance string Program/'<>c__DisplayClass16_0'::'<Main>b__1'(string,
                                                                                       class Big)
    IL_0334:  newobj     instance void [System.Runtime]System.Func`3<string,class Big,string>::.ctor(object,
                                                                                                     native int)
    IL_0339:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                  [System.Runtime]System.Delegate)
    IL_033e:  castclass  [System.Runtime]System.Func`3<string,class Big,string>
    IL_0343:  stloc.s    V_11
    IL_0345:  ldloc.s    V_22
    IL_0347:  ldc.i4.1
    IL_0348:  add
    IL_0349:  stloc.s    V_22
    IL_034b:  ldloc.s    V_22
    IL_034d:  ldc.i4.3
    IL_034e:  blt.s      IL_0315

    IL_0350:  ldloc.s    V_11
    IL_0352:  ldc.i4.s   9
    IL_0354:  call       string Program::S(int32)
    IL_0359:  ldloc.2
    IL_035a:  callvirt   instance !2 [System.Runtime]System.Func`3<string,class Big,string>::Invoke(!0,
                                                                                                    !1)
    IL_035f:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0364:  ldsfld     [System.Runtime]System.Action Program/'<>O'::'<1>__One'
    IL_0369:  dup
    IL_036a:  brtrue.s   IL_037f

    IL_036c:  pop
    IL_036d:  ldnull
    IL_036e:  ldftn      void Program::One()
    IL_0374:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0379:  dup
    IL_037a:  stsfld     [System.Runtime]System.Action Program/'<>O'::'<1>__One'
    IL_037f:  stloc.s    V_12
    IL_0381:  ldsfld     [System.Runtime]System.Action Program/'<>O'::'<2>__Two'
    IL_0386:  dup
    IL_0387:  brtrue.s   IL_039c

    IL_0389:  pop
    IL_038a:  ldnull
    IL_038b:  ldftn      void Program::Two()
    IL_0391:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0396:  dup
    IL_0397:  stsfld     [System.Runtime]System.Action Program/'<>O'::'<2>__Two'
    IL_039c:  stloc.s    V_13
    IL_039e:  ldloc.s    V_12
    IL_03a0:  ldloc.s    V_13
    IL_03a2:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                  [System.Runtime]System.Delegate)
    IL_03a7:  castclass  [System.Runtime]System.Action
    IL_03ac:  ldloc.s    V_12
    IL_03ae:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                  [System.Runtime]System.Delegate)
    IL_03b3:  castclass  [System.Runtime]System.Action
    IL_03b8:  ldloc.s    V_13
    IL_03ba:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                  [System.Runtime]System.Delegate)
    IL_03bf:  castclass  [System.Runtime]System.Action
    IL_03c4:  ldloc.s    V_13
    IL_03c6:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                  [System.Runtime]System.Delegate)
    IL_03cb:  castclass  [System.Runtime]System.Action
    IL_03d0:  dup
    IL_03d1:  ldloc.s    V_12
    IL_03d3:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Remove([System.Runtime]System.Delegate,
                                                                                                 [System.Runtime]System.Delegate)
    IL_03d8:  castclass  [System.Runtime]System.Action
    IL_03dd:  callvirt   instance void [System.Runtime]System.Action::Invoke()
    IL_03e2:  ldstr      " "
    IL_03e7:  call       void [System.Console]System.Console::Write(string)
    IL_03ec:  dup
    IL_03ed:  ldloc.s    V_12
    IL_03ef:  ldloc.s    V_13
    IL_03f1:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                  [System.Runtime]System.Delegate)
    IL_03f6:  castclass  [System.Runtime]System.Action
    IL_03fb:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Remove([System.Runtime]System.Delegate,
                                                                                                 [System.Runtime]System.Delegate)
    IL_0400:  castclass  [System.Runtime]System.Action
    IL_0405:  callvirt   instance void [System.Runtime]System.Action::Invoke()
    IL_040a:  ldstr      " "
    IL_040f:  call       void [System.Console]System.Console::Write(string)
    IL_0414:  ldloc.s    V_12
    IL_0416:  ldloc.s    V_12
    IL_0418:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                  [System.Runtime]System.Delegate)
    IL_041d:  castclass  [System.Runtime]System.Action
    IL_0422:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Remove([System.Runtime]System.Delegate,
                                                                                                 [System.Runtime]System.Delegate)
    IL_0427:  castclass  [System.Runtime]System.Action
    IL_042c:  callvirt   instance void [System.Runtime]System.Action::Invoke()
    IL_0431:  ldstr      " "
    IL_0436:  ldloc.s    V_12
    IL_0438:  ldnull
    IL_0439:  ldftn      void Program::One()
    IL_043f:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0444:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Remove([System.Runtime]System.Delegate,
                                                                                                 [System.Runtime]System.Delegate)
    IL_0449:  castclass  [System.Runtime]System.Action
    IL_044e:  ldnull
    IL_044f:  ceq
    IL_0451:  stloc.s    V_24
    IL_0453:  ldloca.s   V_24
    IL_0455:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_045a:  ldstr      " "
    IL_045f:  ldloc.s    V_12
    IL_0461:  ldloc.s    V_13
    IL_0463:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                  [System.Runtime]System.Delegate)
    IL_0468:  castclass  [System.Runtime]System.Action
    IL_046d:  ldnull
    IL_046e:  ldftn      void Program::One()
    IL_0474:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0479:  ldsfld     [System.Runtime]System.Action Program/'<>O'::'<2>__Two'
    IL_047e:  dup
    IL_047f:  brtrue.s   IL_0494

    IL_0481:  pop
    IL_0482:  ldnull
    IL_0483:  ldftn      void Program::Two()
    IL_0489:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_048e:  dup
    IL_048f:  stsfld     [System.Runtime]System.Action Program/'<>O'::'<2>__Two'
    IL_0494:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                  [System.Runtime]System.Delegate)
    IL_0499:  castclass  [System.Runtime]System.Action
    IL_049e:  call       bool [System.Runtime]System.Delegate::op_Equality([System.Runtime]System.Delegate,
                                                                           [System.Runtime]System.Delegate)
    IL_04a3:  stloc.s    V_24
    IL_04a5:  ldloca.s   V_24
    IL_04a7:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_04ac:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_04b1:  call       void [System.Console]System.Console::WriteLine(string)
    .try
    {
      IL_04b6:  ldloc.s    V_12
      IL_04b8:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__16_0'
      IL_04bd:  dup
      IL_04be:  brtrue.s   IL_04d7

      IL_04c0:  pop
      IL_04c1:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_04c6:  ldftn      instance void Program/'<>c'::'<Main>b__16_0'()
      IL_04cc:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                              native int)
      IL_04d1:  dup
      IL_04d2:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__16_0'
      IL_04d7:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                    [System.Runtime]System.Delegate)
      IL_04dc:  castclass  [System.Runtime]System.Action
      IL_04e1:  ldloc.s    V_13
      IL_04e3:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                    [System.Runtime]System.Delegate)
      IL_04e8:  castclass  [System.Runtime]System.Action
      IL_04ed:  callvirt   instance void [System.Runtime]System.Action::Invoke()
      IL_04f2:  leave.s    IL_0501

    }  // end .try
    catch [System.Runtime]System.InvalidOperationException 
    {
      IL_04f4:  pop
      IL_04f5:  ldstr      " stopped"
      IL_04fa:  call       void [System.Console]System.Console::WriteLine(string)
      IL_04ff:  leave.s    IL_0501

    }  // end handler
    IL_0501:  ret
  } // end of method Program::Main

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************

// targets: all
