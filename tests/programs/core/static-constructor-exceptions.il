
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
.assembly 'static-constructor-exceptions'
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
.module 'static-constructor-exceptions.dll'
// MVID: {9EC40ED0-EC20-42B4-BB65-F936443E60C5}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private auto ansi Broken
       extends [System.Runtime]System.Object
{
  .field public static int32 Field
  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       55 (0x37)
    .maxstack  2
    IL_0000:  ldc.i4.3
    IL_0001:  stsfld     int32 Broken::Field
    IL_0006:  ldsfld     int32 Program::Runs
    IL_000b:  ldc.i4.1
    IL_000c:  add
    IL_000d:  stsfld     int32 Program::Runs
    .try
    {
      IL_0012:  ldstr      "broken"
      IL_0017:  ldsflda    int32 Program::Runs
      IL_001c:  call       instance string [System.Runtime]System.Int32::ToString()
      IL_0021:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0026:  newobj     instance void [System.Runtime]System.InvalidOperationException::.ctor(string)
      IL_002b:  throw

    }  // end .try
    finally
    {
      IL_002c:  ldstr      "  cctor finally"
      IL_0031:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0036:  endfinally
    }  // end handler
  } // end of method Broken::.cctor

  .method public hidebysig static void  Method() cil managed
  {
    // Code size       11 (0xb)
    .maxstack  8
    IL_0000:  ldstr      "  unreachable"
    IL_0005:  call       void [System.Console]System.Console::WriteLine(string)
    IL_000a:  ret
  } // end of method Broken::Method

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Broken::.ctor

} // end of class Broken

.class private auto ansi Dependent
       extends [System.Runtime]System.Object
{
  .field public static int32 Field
  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       23 (0x17)
    .maxstack  8
    IL_0000:  ldsfld     int32 Program::Runs
    IL_0005:  ldc.i4.1
    IL_0006:  add
    IL_0007:  stsfld     int32 Program::Runs
    IL_000c:  ldsfld     int32 Broken::Field
    IL_0011:  stsfld     int32 Dependent::Field
    IL_0016:  ret
  } // end of method Dependent::.cctor

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Dependent::.ctor

} // end of class Dependent

.class private auto ansi Recovers
       extends [System.Runtime]System.Object
{
  .field public static int32 Field
  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       23 (0x17)
    .maxstack  1
    .try
    {
      IL_0000:  ldsfld     int32 Broken::Field
      IL_0005:  stsfld     int32 Recovers::Field
      IL_000a:  leave.s    IL_0016

    }  // end .try
    catch [System.Runtime]System.TypeInitializationException 
    {
      IL_000c:  pop
      IL_000d:  ldc.i4.s   12
      IL_000f:  stsfld     int32 Recovers::Field
      IL_0014:  leave.s    IL_0016

    }  // end handler
    IL_0016:  ret
  } // end of method Recovers::.cctor

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Recovers::.ctor

} // end of class Recovers

.class private auto ansi Faults
       extends [System.Runtime]System.Object
{
  .field public static int32 Field
  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       25 (0x19)
    .maxstack  8
    IL_0000:  ldsfld     int32 Program::Runs
    IL_0005:  ldc.i4.1
    IL_0006:  add
    IL_0007:  stsfld     int32 Program::Runs
    IL_000c:  ldc.i4.1
    IL_000d:  ldsfld     int32 Faults::Field
    IL_0012:  div
    IL_0013:  stsfld     int32 Faults::Field
    IL_0018:  ret
  } // end of method Faults::.cctor

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Faults::.ctor

} // end of class Faults

.class private auto ansi Picky`1<T>
       extends [System.Runtime]System.Object
{
  .field public static int32 Field
  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       46 (0x2e)
    .maxstack  2
    .locals init (!T V_0)
    IL_0000:  ldsfld     int32 Program::Runs
    IL_0005:  ldc.i4.1
    IL_0006:  add
    IL_0007:  stsfld     int32 Program::Runs
    IL_000c:  ldloca.s   V_0
    IL_000e:  initobj    !T
    IL_0014:  ldloc.0
    IL_0015:  box        !T
    IL_001a:  brtrue.s   IL_0027

    IL_001c:  ldstr      "picky"
    IL_0021:  newobj     instance void [System.Runtime]System.ArgumentException::.ctor(string)
    IL_0026:  throw

    IL_0027:  ldc.i4.7
    IL_0028:  stsfld     int32 class Picky`1<!T>::Field
    IL_002d:  ret
  } // end of method Picky`1::.cctor

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Picky`1::.ctor

} // end of class Picky`1

.class private auto ansi Heir
       extends Broken
{
  .field public static int32 Own
  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldc.i4.5
    IL_0001:  stsfld     int32 Heir::Own
    IL_0006:  ret
  } // end of method Heir::.cctor

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Broken::.ctor()
    IL_0006:  ret
  } // end of method Heir::.ctor

} // end of class Heir

.class private auto ansi Ping
       extends [System.Runtime]System.Object
{
  .field public static int32 Field
  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       27 (0x1b)
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  stsfld     int32 Ping::Field
    IL_0006:  ldsfld     int32 Pong::Field
    IL_000b:  stsfld     int32 Ping::Field
    IL_0010:  ldstr      "ping"
    IL_0015:  newobj     instance void [System.Runtime]System.FormatException::.ctor(string)
    IL_001a:  throw
  } // end of method Ping::.cctor

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Ping::.ctor

} // end of class Ping

.class private auto ansi Pong
       extends [System.Runtime]System.Object
{
  .field public static int32 Field
  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       14 (0xe)
    .maxstack  8
    IL_0000:  ldsfld     int32 Ping::Field
    IL_0005:  ldc.i4.s   20
    IL_0007:  add
    IL_0008:  stsfld     int32 Pong::Field
    IL_000d:  ret
  } // end of method Pong::.cctor

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Pong::.ctor

} // end of class Pong

.class private auto ansi InFilter
       extends [System.Runtime]System.Object
{
  .field public static bool Yes
  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       17 (0x11)
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  stsfld     bool InFilter::Yes
    IL_0006:  ldstr      "filter"
    IL_000b:  newobj     instance void [System.Runtime]System.FormatException::.ctor(string)
    IL_0010:  throw
  } // end of method InFilter::.cctor

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method InFilter::.ctor

} // end of class InFilter

.class private auto ansi OwnHandler
       extends [System.Runtime]System.Object
{
  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       11 (0xb)
    .maxstack  8
    IL_0000:  ldstr      "entry"
    IL_0005:  newobj     instance void [System.Runtime]System.FormatException::.ctor(string)
    IL_000a:  throw
  } // end of method OwnHandler::.cctor

  .method public hidebysig static int32  Guarded() cil managed
  {
    // Code size       15 (0xf)
    .maxstack  1
    .locals init (int32 V_0)
    .try
    {
      IL_0000:  ldsfld     int32 Program::Runs
      IL_0005:  stloc.0
      IL_0006:  leave.s    IL_000d

    }  // end .try
    catch [System.Runtime]System.TypeInitializationException 
    {
      IL_0008:  pop
      IL_0009:  ldc.i4.m1
      IL_000a:  stloc.0
      IL_000b:  leave.s    IL_000d

    }  // end handler
    IL_000d:  ldloc.0
    IL_000e:  ret
  } // end of method OwnHandler::Guarded

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method OwnHandler::.ctor

} // end of class OwnHandler

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Func`1<int32> '<>9__7_0'
    .field public static [System.Runtime]System.Func`1<int32> '<>9__7_1'
    .field public static [System.Runtime]System.Func`1<int32> '<>9__7_2'
    .field public static [System.Runtime]System.Func`1<int32> '<>9__7_3'
    .field public static [System.Runtime]System.Func`1<int32> '<>9__7_4'
    .field public static [System.Runtime]System.Func`1<int32> '<>9__7_5'
    .field public static [System.Runtime]System.Func`1<int32> '<>9__7_6'
    .field public static [System.Runtime]System.Func`1<int32> '<>9__7_7'
    .field public static [System.Runtime]System.Func`1<int32> '<>9__7_8'
    .field public static [System.Runtime]System.Func`1<int32> '<>9__7_9'
    .field public static [System.Runtime]System.Func`1<int32> '<>9__7_10'
    .field public static [System.Runtime]System.Func`1<int32> '<>9__7_11'
    .field public static [System.Runtime]System.Func`1<int32> '<>9__7_12'
    .field public static [System.Runtime]System.Func`1<int32> '<>9__7_13'
    .field public static [System.Runtime]System.Func`1<int32> '<>9__7_14'
    .field public static [System.Runtime]System.Func`1<int32> '<>9__7_15'
    .field public static [System.Runtime]System.Func`1<int32> '<>9__7_16'
    .field public static [System.Runtime]System.Func`1<int32> '<>9__7_17'
    .field public static [System.Runtime]System.Func`1<int32> '<>9__7_18'
    .field public static [System.Runtime]System.Func`1<int32> '<>9__7_19'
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

    .method assembly hidebysig instance int32 
            '<Main>b__7_0'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  ldsfld     int32 Broken::Field
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__7_0'

    .method assembly hidebysig instance int32 
            '<Main>b__7_1'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  ldsfld     int32 Broken::Field
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__7_1'

    .method assembly hidebysig instance int32 
            '<Main>b__7_2'() cil managed
    {
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  dup
      IL_0002:  stsfld     int32 Broken::Field
      IL_0007:  ret
    } // end of method '<>c'::'<Main>b__7_2'

    .method assembly hidebysig instance int32 
            '<Main>b__7_3'() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  call       void Broken::Method()
      IL_0005:  ldc.i4.0
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__7_3'

    .method assembly hidebysig instance int32 
            '<Main>b__7_4'() cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  newobj     instance void Broken::.ctor()
      IL_0005:  ldnull
      IL_0006:  cgt.un
      IL_0008:  ret
    } // end of method '<>c'::'<Main>b__7_4'

    .method assembly hidebysig instance int32 
            '<Main>b__7_5'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  newarr     Broken
      IL_0006:  ldlen
      IL_0007:  conv.i4
      IL_0008:  ldsfld     object Program::garbage
      IL_000d:  isinst     Broken
      IL_0012:  ldnull
      IL_0013:  cgt.un
      IL_0015:  add
      IL_0016:  ret
    } // end of method '<>c'::'<Main>b__7_5'

    .method assembly hidebysig instance int32 
            '<Main>b__7_6'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  ldsfld     int32 Dependent::Field
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__7_6'

    .method assembly hidebysig instance int32 
            '<Main>b__7_7'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  ldsfld     int32 Dependent::Field
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__7_7'

    .method assembly hidebysig instance int32 
            '<Main>b__7_8'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  ldsfld     int32 Recovers::Field
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__7_8'

    .method assembly hidebysig instance int32 
            '<Main>b__7_9'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  ldsfld     int32 Faults::Field
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__7_9'

    .method assembly hidebysig instance int32 
            '<Main>b__7_10'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  ldsfld     int32 class Picky`1<string>::Field
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__7_10'

    .method assembly hidebysig instance int32 
            '<Main>b__7_11'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  ldsfld     int32 class Picky`1<int32>::Field
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__7_11'

    .method assembly hidebysig instance int32 
            '<Main>b__7_12'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  ldsfld     int32 class Picky`1<object>::Field
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__7_12'

    .method assembly hidebysig instance int32 
            '<Main>b__7_13'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  ldsfld     int32 Heir::Own
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__7_13'

    .method assembly hidebysig instance int32 
            '<Main>b__7_14'() cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  newobj     instance void Heir::.ctor()
      IL_0005:  ldnull
      IL_0006:  cgt.un
      IL_0008:  ret
    } // end of method '<>c'::'<Main>b__7_14'

    .method assembly hidebysig instance int32 
            '<Main>b__7_15'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  ldsfld     int32 Ping::Field
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__7_15'

    .method assembly hidebysig instance int32 
            '<Main>b__7_16'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  ldsfld     int32 Pong::Field
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__7_16'

    .method assembly hidebysig instance int32 
            '<Main>b__7_17'() cil managed
    {
      // Code size       41 (0x29)
      .maxstack  2
      .locals init (int32 V_0)
      .try
      {
        IL_0000:  ldstr      "outer"
        IL_0005:  newobj     instance void [System.Runtime]System.Exception::.ctor(string)
        IL_000a:  throw

      }  // end .try
      filter
      {
        IL_000b:  isinst     [System.Runtime]System.Exception
        IL_0010:  dup
        IL_0011:  brtrue.s   IL_0017

        IL_0013:  pop
        IL_0014:  ldc.i4.0
        IL_0015:  br.s       IL_0020

        IL_0017:  pop
        IL_0018:  ldsfld     bool InFilter::Yes
        IL_001d:  ldc.i4.0
        IL_001e:  cgt.un
        IL_0020:  endfilter
      }  // end filter
      {  // handler
        IL_0022:  pop
        IL_0023:  ldc.i4.1
        IL_0024:  stloc.0
        IL_0025:  leave.s    IL_0027

      }  // end handler
      IL_0027:  ldloc.0
      IL_0028:  ret
    } // end of method '<>c'::'<Main>b__7_17'

    .method assembly hidebysig instance int32 
            '<Main>b__7_18'() cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldsfld     bool InFilter::Yes
      IL_0005:  ldc.i4.0
      IL_0006:  cgt.un
      IL_0008:  ret
    } // end of method '<>c'::'<Main>b__7_18'

    .method assembly hidebysig instance int32 
            '<Main>b__7_19'() cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  call       int32 OwnHandler::Guarded()
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__7_19'

  } // end of class '<>c'

  .field private static object garbage
  .field public static int32 Runs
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

  .method private hidebysig static string 
          Describe([System.Runtime]System.Exception e) cil managed
  {
    // Code size       64 (0x40)
    .maxstack  3
    .locals init (string V_0)
    IL_0000:  ldarg.0
    IL_0001:  isinst     [System.Runtime]System.TypeInitializationException
    IL_0006:  brtrue.s   IL_0012

    IL_0008:  ldarg.0
    IL_0009:  isinst     [System.Runtime]System.DivideByZeroException
    IL_000e:  brtrue.s   IL_002f

    IL_0010:  br.s       IL_0037

    IL_0012:  ldstr      "init("
    IL_0017:  ldarg.0
    IL_0018:  callvirt   instance [System.Runtime]System.Exception [System.Runtime]System.Exception::get_InnerException()
    IL_001d:  call       string Program::Describe([System.Runtime]System.Exception)
    IL_0022:  ldstr      ")"
    IL_0027:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_002c:  stloc.0
    IL_002d:  br.s       IL_003e

    IL_002f:  ldstr      "divide"
    IL_0034:  stloc.0
    IL_0035:  br.s       IL_003e

    IL_0037:  ldarg.0
    IL_0038:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
    IL_003d:  stloc.0
    IL_003e:  ldloc.0
    IL_003f:  ret
  } // end of method Program::Describe

  .method private hidebysig static bool  First([System.Runtime]System.Exception e) cil managed
  {
    // Code size       23 (0x17)
    .maxstack  8
    IL_0000:  ldstr      "  filter "
    IL_0005:  ldarg.0
    IL_0006:  call       string Program::Describe([System.Runtime]System.Exception)
    IL_000b:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0010:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0015:  ldc.i4.1
    IL_0016:  ret
  } // end of method Program::First

  .method private hidebysig static void  Try(string what,
                                             [System.Runtime]System.Func`1<int32> body) cil managed
  {
    // Code size       93 (0x5d)
    .maxstack  2
    .locals init (int32 V_0)
    IL_0000:  ldarg.0
    IL_0001:  call       void [System.Console]System.Console::WriteLine(string)
    .try
    {
      IL_0006:  ldstr      "  value "
      IL_000b:  ldarg.1
      IL_000c:  callvirt   instance !0 [System.Runtime]System.Func`1<int32>::Invoke()
      IL_0011:  stloc.0
      IL_0012:  ldloca.s   V_0
      IL_0014:  call       instance string [System.Runtime]System.Int32::ToString()
      IL_0019:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_001e:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0023:  leave.s    IL_0057

    }  // end .try
    filter
    {
      IL_0025:  isinst     [System.Runtime]System.Exception
      IL_002a:  dup
      IL_002b:  brtrue.s   IL_0031

      IL_002d:  pop
      IL_002e:  ldc.i4.0
      IL_002f:  br.s       IL_0039

      IL_0031:  call       bool Program::First([System.Runtime]System.Exception)
      IL_0036:  ldc.i4.0
      IL_0037:  cgt.un
      IL_0039:  endfilter
    }  // end filter
    {  // handler
      IL_003b:  pop
      IL_003c:  ldstr      "  runs "
      IL_0041:  ldsflda    int32 Program::Runs
      IL_0046:  call       instance string [System.Runtime]System.Int32::ToString()
      IL_004b:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0050:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0055:  leave.s    IL_0057

    }  // end handler
    IL_0057:  call       void Program::Churn()
    IL_005c:  ret
  } // end of method Program::Try

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       821 (0x335)
    .maxstack  3
    IL_0000:  ldstr      "first read"
    IL_0005:  ldsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_0'
    IL_000a:  dup
    IL_000b:  brtrue.s   IL_0024

    IL_000d:  pop
    IL_000e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0013:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_0'()
    IL_0019:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_001e:  dup
    IL_001f:  stsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_0'
    IL_0024:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<int32>)
    IL_0029:  ldstr      "second read"
    IL_002e:  ldsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_1'
    IL_0033:  dup
    IL_0034:  brtrue.s   IL_004d

    IL_0036:  pop
    IL_0037:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_003c:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_1'()
    IL_0042:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_0047:  dup
    IL_0048:  stsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_1'
    IL_004d:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<int32>)
    IL_0052:  ldstr      "write"
    IL_0057:  ldsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_2'
    IL_005c:  dup
    IL_005d:  brtrue.s   IL_0076

    IL_005f:  pop
    IL_0060:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0065:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_2'()
    IL_006b:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_0070:  dup
    IL_0071:  stsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_2'
    IL_0076:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<int32>)
    IL_007b:  ldstr      "method"
    IL_0080:  ldsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_3'
    IL_0085:  dup
    IL_0086:  brtrue.s   IL_009f

    IL_0088:  pop
    IL_0089:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_008e:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_3'()
    IL_0094:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_0099:  dup
    IL_009a:  stsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_3'
    IL_009f:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<int32>)
    IL_00a4:  ldstr      "new"
    IL_00a9:  ldsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_4'
    IL_00ae:  dup
    IL_00af:  brtrue.s   IL_00c8

    IL_00b1:  pop
    IL_00b2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00b7:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_4'()
    IL_00bd:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_00c2:  dup
    IL_00c3:  stsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_4'
    IL_00c8:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<int32>)
    IL_00cd:  ldstr      "array and type test"
    IL_00d2:  ldsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_5'
    IL_00d7:  dup
    IL_00d8:  brtrue.s   IL_00f1

    IL_00da:  pop
    IL_00db:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00e0:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_5'()
    IL_00e6:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_00eb:  dup
    IL_00ec:  stsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_5'
    IL_00f1:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<int32>)
    IL_00f6:  ldstr      "dependent"
    IL_00fb:  ldsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_6'
    IL_0100:  dup
    IL_0101:  brtrue.s   IL_011a

    IL_0103:  pop
    IL_0104:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0109:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_6'()
    IL_010f:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_0114:  dup
    IL_0115:  stsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_6'
    IL_011a:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<int32>)
    IL_011f:  ldstr      "dependent again"
    IL_0124:  ldsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_7'
    IL_0129:  dup
    IL_012a:  brtrue.s   IL_0143

    IL_012c:  pop
    IL_012d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0132:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_7'()
    IL_0138:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_013d:  dup
    IL_013e:  stsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_7'
    IL_0143:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<int32>)
    IL_0148:  ldstr      "recovers"
    IL_014d:  ldsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_8'
    IL_0152:  dup
    IL_0153:  brtrue.s   IL_016c

    IL_0155:  pop
    IL_0156:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_015b:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_8'()
    IL_0161:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_0166:  dup
    IL_0167:  stsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_8'
    IL_016c:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<int32>)
    IL_0171:  ldstr      "hardware fault"
    IL_0176:  ldsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_9'
    IL_017b:  dup
    IL_017c:  brtrue.s   IL_0195

    IL_017e:  pop
    IL_017f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0184:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_9'()
    IL_018a:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_018f:  dup
    IL_0190:  stsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_9'
    IL_0195:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<int32>)
    IL_019a:  ldstr      "generic over string"
    IL_019f:  ldsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_10'
    IL_01a4:  dup
    IL_01a5:  brtrue.s   IL_01be

    IL_01a7:  pop
    IL_01a8:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01ad:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_10'()
    IL_01b3:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_01b8:  dup
    IL_01b9:  stsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_10'
    IL_01be:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<int32>)
    IL_01c3:  ldstr      "generic over int"
    IL_01c8:  ldsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_11'
    IL_01cd:  dup
    IL_01ce:  brtrue.s   IL_01e7

    IL_01d0:  pop
    IL_01d1:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01d6:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_11'()
    IL_01dc:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_01e1:  dup
    IL_01e2:  stsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_11'
    IL_01e7:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<int32>)
    IL_01ec:  ldstr      "generic over object"
    IL_01f1:  ldsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_12'
    IL_01f6:  dup
    IL_01f7:  brtrue.s   IL_0210

    IL_01f9:  pop
    IL_01fa:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01ff:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_12'()
    IL_0205:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_020a:  dup
    IL_020b:  stsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_12'
    IL_0210:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<int32>)
    IL_0215:  ldstr      "heir's own static"
    IL_021a:  ldsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_13'
    IL_021f:  dup
    IL_0220:  brtrue.s   IL_0239

    IL_0222:  pop
    IL_0223:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0228:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_13'()
    IL_022e:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_0233:  dup
    IL_0234:  stsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_13'
    IL_0239:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<int32>)
    IL_023e:  ldstr      "heir's instance"
    IL_0243:  ldsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_14'
    IL_0248:  dup
    IL_0249:  brtrue.s   IL_0262

    IL_024b:  pop
    IL_024c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0251:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_14'()
    IL_0257:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_025c:  dup
    IL_025d:  stsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_14'
    IL_0262:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<int32>)
    IL_0267:  ldstr      "cycle"
    IL_026c:  ldsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_15'
    IL_0271:  dup
    IL_0272:  brtrue.s   IL_028b

    IL_0274:  pop
    IL_0275:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_027a:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_15'()
    IL_0280:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_0285:  dup
    IL_0286:  stsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_15'
    IL_028b:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<int32>)
    IL_0290:  ldstr      "cycle's survivor"
    IL_0295:  ldsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_16'
    IL_029a:  dup
    IL_029b:  brtrue.s   IL_02b4

    IL_029d:  pop
    IL_029e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02a3:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_16'()
    IL_02a9:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_02ae:  dup
    IL_02af:  stsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_16'
    IL_02b4:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<int32>)
    IL_02b9:  ldstr      "in a filter"
    IL_02be:  ldsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_17'
    IL_02c3:  dup
    IL_02c4:  brtrue.s   IL_02dd

    IL_02c6:  pop
    IL_02c7:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02cc:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_17'()
    IL_02d2:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_02d7:  dup
    IL_02d8:  stsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_17'
    IL_02dd:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<int32>)
    IL_02e2:  ldstr      "after the filter"
    IL_02e7:  ldsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_18'
    IL_02ec:  dup
    IL_02ed:  brtrue.s   IL_0306

    IL_02ef:  pop
    IL_02f0:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02f5:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_18'()
    IL_02fb:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_0300:  dup
    IL_0301:  stsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_18'
    IL_0306:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<int32>)
    IL_030b:  ldstr      "thrown before the callee's try"
    IL_0310:  ldsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_19'
    IL_0315:  dup
    IL_0316:  brtrue.s   IL_032f

    IL_0318:  pop
    IL_0319:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_031e:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_19'()
    IL_0324:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                   native int)
    IL_0329:  dup
    IL_032a:  stsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__7_19'
    IL_032f:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<int32>)
    IL_0334:  ret
  } // end of method Program::Main

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************

// targets: all
