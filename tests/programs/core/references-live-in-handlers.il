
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
.assembly 'references-live-in-handlers'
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
.module 'references-live-in-handlers.dll'
// MVID: {0749908B-EECC-4E85-A39B-CFBA27039FEF}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private auto ansi beforefieldinit Item
       extends [System.Runtime]System.Object
{
  .field public string Name
  .field public int32 Count
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(int32 n) cil managed
  {
    // Code size       30 (0x1e)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ldarg.0
    IL_0007:  ldstr      "item"
    IL_000c:  ldarga.s   n
    IL_000e:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0013:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0018:  stfld      string Item::Name
    IL_001d:  ret
  } // end of method Item::.ctor

} // end of class Item

.class private auto ansi beforefieldinit Carrier
       extends [System.Runtime]System.Exception
{
  .field public class Item Load
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(int32 n) cil managed
  {
    // Code size       19 (0x13)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Exception::.ctor()
    IL_0006:  ldarg.0
    IL_0007:  ldarg.1
    IL_0008:  newobj     instance void Item::.ctor(int32)
    IL_000d:  stfld      class Item Carrier::Load
    IL_0012:  ret
  } // end of method Carrier::.ctor

} // end of class Carrier

.class private sequential ansi sealed beforefieldinit Both
       extends [System.Runtime]System.ValueType
{
  .field public class Item A
  .field public class Item B
} // end of class Both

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

  .method private hidebysig static void  Throw(int32 n) cil managed noinlining
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  newobj     instance void Carrier::.ctor(int32)
    IL_0006:  throw
  } // end of method Program::Throw

  .method private hidebysig static bool  Collecting(bool answer) cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  call       void Program::Churn()
    IL_0005:  ldarg.0
    IL_0006:  ret
  } // end of method Program::Collecting

  .method private hidebysig static class Item 
          PendingReturn() cil managed noinlining
  {
    // Code size       17 (0x11)
    .maxstack  1
    .locals init (class Item V_0)
    .try
    {
      IL_0000:  ldc.i4.1
      IL_0001:  newobj     instance void Item::.ctor(int32)
      IL_0006:  stloc.0
      IL_0007:  leave.s    IL_000f

    }  // end .try
    finally
    {
      IL_0009:  call       void Program::Churn()
      IL_000e:  endfinally
    }  // end handler
    IL_000f:  ldloc.0
    IL_0010:  ret
  } // end of method Program::PendingReturn

  .method private hidebysig static class Both 
          PendingStruct() cil managed noinlining
  {
    // Code size       52 (0x34)
    .maxstack  2
    .locals init (class Both V_0)
    .try
    {
      .try
      {
        IL_0000:  ldloca.s   V_0
        IL_0002:  initobj    Both
        IL_0008:  ldloca.s   V_0
        IL_000a:  ldc.i4.2
        IL_000b:  newobj     instance void Item::.ctor(int32)
        IL_0010:  stfld      class Item Both::A
        IL_0015:  ldloca.s   V_0
        IL_0017:  ldc.i4.3
        IL_0018:  newobj     instance void Item::.ctor(int32)
        IL_001d:  stfld      class Item Both::B
        IL_0022:  ldloc.0
        IL_0023:  stloc.0
        IL_0024:  leave.s    IL_0032

      }  // end .try
      finally
      {
        IL_0026:  call       void Program::Churn()
        IL_002b:  endfinally
      }  // end handler
    }  // end .try
    finally
    {
      IL_002c:  call       void Program::Churn()
      IL_0031:  endfinally
    }  // end handler
    IL_0032:  ldloc.0
    IL_0033:  ret
  } // end of method Program::PendingStruct

  .method private hidebysig static int32& 
          PendingRef() cil managed noinlining
  {
    // Code size       30 (0x1e)
    .maxstack  3
    .locals init (int32& V_0)
    .try
    {
      IL_0000:  ldc.i4.4
      IL_0001:  newobj     instance void Item::.ctor(int32)
      IL_0006:  dup
      IL_0007:  ldc.i4.s   44
      IL_0009:  stfld      int32 Item::Count
      IL_000e:  ldflda     int32 Item::Count
      IL_0013:  stloc.0
      IL_0014:  leave.s    IL_001c

    }  // end .try
    finally
    {
      IL_0016:  call       void Program::Churn()
      IL_001b:  endfinally
    }  // end handler
    IL_001c:  ldloc.0
    IL_001d:  ret
  } // end of method Program::PendingRef

  .method private hidebysig static void  Unwinding(int32 depth,
                                                   class Item argument) cil managed noinlining
  {
    // Code size       125 (0x7d)
    .maxstack  4
    .locals init (class Item V_0,
             string& V_1)
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.s   10
    IL_0003:  add
    IL_0004:  newobj     instance void Item::.ctor(int32)
    IL_0009:  stloc.0
    IL_000a:  ldarg.0
    IL_000b:  ldc.i4.s   20
    IL_000d:  add
    IL_000e:  newobj     instance void Item::.ctor(int32)
    IL_0013:  ldflda     string Item::Name
    IL_0018:  stloc.1
    .try
    {
      IL_0019:  ldarg.0
      IL_001a:  brtrue.s   IL_0024

      IL_001c:  ldc.i4.5
      IL_001d:  call       void Program::Throw(int32)
      IL_0022:  leave.s    IL_007c

      IL_0024:  ldarg.0
      IL_0025:  ldc.i4.1
      IL_0026:  sub
      IL_0027:  ldarg.0
      IL_0028:  ldc.i4.s   30
      IL_002a:  add
      IL_002b:  newobj     instance void Item::.ctor(int32)
      IL_0030:  call       void Program::Unwinding(int32,
                                                   class Item)
      IL_0035:  leave.s    IL_007c

    }  // end .try
    finally
    {
      IL_0037:  call       void Program::Churn()
      IL_003c:  ldc.i4.6
      IL_003d:  newarr     [System.Runtime]System.String
      IL_0042:  dup
      IL_0043:  ldc.i4.0
      IL_0044:  ldstr      "unwind "
      IL_0049:  stelem.ref
      IL_004a:  dup
      IL_004b:  ldc.i4.1
      IL_004c:  ldloc.0
      IL_004d:  ldfld      string Item::Name
      IL_0052:  stelem.ref
      IL_0053:  dup
      IL_0054:  ldc.i4.2
      IL_0055:  ldstr      " "
      IL_005a:  stelem.ref
      IL_005b:  dup
      IL_005c:  ldc.i4.3
      IL_005d:  ldloc.1
      IL_005e:  ldind.ref
      IL_005f:  stelem.ref
      IL_0060:  dup
      IL_0061:  ldc.i4.4
      IL_0062:  ldstr      " "
      IL_0067:  stelem.ref
      IL_0068:  dup
      IL_0069:  ldc.i4.5
      IL_006a:  ldarg.1
      IL_006b:  ldfld      string Item::Name
      IL_0070:  stelem.ref
      IL_0071:  call       string [System.Runtime]System.String::Concat(string[])
      IL_0076:  call       void [System.Console]System.Console::WriteLine(string)
      IL_007b:  endfinally
    }  // end handler
    IL_007c:  ret
  } // end of method Program::Unwinding

  .method private hidebysig static void  LatestValue(int32 failAt) cil managed noinlining
  {
    // Code size       160 (0xa0)
    .maxstack  4
    .locals init (class Item V_0,
             int32[] V_1,
             int32 V_2,
             int32 V_3)
    IL_0000:  ldc.i4.s   100
    IL_0002:  newobj     instance void Item::.ctor(int32)
    IL_0007:  stloc.0
    IL_0008:  ldnull
    IL_0009:  stloc.1
    IL_000a:  ldarg.0
    IL_000b:  ldarg.0
    IL_000c:  sub
    IL_000d:  stloc.2
    IL_000e:  ldc.i4.0
    IL_000f:  stloc.3
    .try
    {
      IL_0010:  ldc.i4.s   101
      IL_0012:  newobj     instance void Item::.ctor(int32)
      IL_0017:  stloc.0
      IL_0018:  ldc.i4.1
      IL_0019:  stloc.3
      IL_001a:  ldarg.0
      IL_001b:  ldc.i4.1
      IL_001c:  bne.un.s   IL_0022

      IL_001e:  ldloc.1
      IL_001f:  ldlen
      IL_0020:  conv.i4
      IL_0021:  stloc.3
      IL_0022:  ldc.i4.s   102
      IL_0024:  newobj     instance void Item::.ctor(int32)
      IL_0029:  stloc.0
      IL_002a:  ldc.i4.2
      IL_002b:  stloc.3
      IL_002c:  ldarg.0
      IL_002d:  ldc.i4.2
      IL_002e:  bne.un.s   IL_0034

      IL_0030:  ldc.i4.7
      IL_0031:  ldloc.2
      IL_0032:  div
      IL_0033:  stloc.3
      IL_0034:  ldc.i4.s   103
      IL_0036:  newobj     instance void Item::.ctor(int32)
      IL_003b:  stloc.0
      IL_003c:  ldc.i4.3
      IL_003d:  stloc.3
      IL_003e:  ldarg.0
      IL_003f:  ldc.i4.3
      IL_0040:  bne.un.s   IL_004a

      IL_0042:  ldc.i4     0x7ffffffe
      IL_0047:  ldarg.0
      IL_0048:  add.ovf
      IL_0049:  stloc.3
      IL_004a:  ldc.i4.s   104
      IL_004c:  newobj     instance void Item::.ctor(int32)
      IL_0051:  stloc.0
      IL_0052:  ldc.i4.4
      IL_0053:  stloc.3
      IL_0054:  ldc.i4.0
      IL_0055:  call       void Program::Throw(int32)
      IL_005a:  ldnull
      IL_005b:  stloc.0
      IL_005c:  leave.s    IL_009f

    }  // end .try
    filter
    {
      IL_005e:  isinst     [System.Runtime]System.Exception
      IL_0063:  dup
      IL_0064:  brtrue.s   IL_006a

      IL_0066:  pop
      IL_0067:  ldc.i4.0
      IL_0068:  br.s       IL_0074

      IL_006a:  pop
      IL_006b:  ldc.i4.1
      IL_006c:  call       bool Program::Collecting(bool)
      IL_0071:  ldc.i4.0
      IL_0072:  cgt.un
      IL_0074:  endfilter
    }  // end filter
    {  // handler
      IL_0076:  pop
      IL_0077:  call       void Program::Churn()
      IL_007c:  ldstr      "step "
      IL_0081:  ldloca.s   V_3
      IL_0083:  call       instance string [System.Runtime]System.Int32::ToString()
      IL_0088:  ldstr      " "
      IL_008d:  ldloc.0
      IL_008e:  ldfld      string Item::Name
      IL_0093:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string,
                                                                        string)
      IL_0098:  call       void [System.Console]System.Console::WriteLine(string)
      IL_009d:  leave.s    IL_009f

    }  // end handler
    IL_009f:  ret
  } // end of method Program::LatestValue

  .method private hidebysig static void  FilterWrites() cil managed noinlining
  {
    // Code size       207 (0xcf)
    .maxstack  4
    .locals init (class Item V_0,
             class Carrier V_1,
             class Carrier V_2)
    IL_0000:  ldc.i4     0xc8
    IL_0005:  newobj     instance void Item::.ctor(int32)
    IL_000a:  stloc.0
    .try
    {
      .try
      {
        IL_000b:  ldc.i4.6
        IL_000c:  call       void Program::Throw(int32)
        IL_0011:  leave.s    IL_0039

      }  // end .try
      finally
      {
        IL_0013:  call       void Program::Churn()
        IL_0018:  ldstr      "finally sees "
        IL_001d:  ldloc.0
        IL_001e:  ldfld      string Item::Name
        IL_0023:  call       string [System.Runtime]System.String::Concat(string,
                                                                          string)
        IL_0028:  call       void [System.Console]System.Console::WriteLine(string)
        IL_002d:  ldc.i4     0xca
        IL_0032:  newobj     instance void Item::.ctor(int32)
        IL_0037:  stloc.0
        IL_0038:  endfinally
      }  // end handler
      IL_0039:  leave      IL_00ce

    }  // end .try
    filter
    {
      IL_003e:  isinst     Carrier
      IL_0043:  dup
      IL_0044:  brtrue.s   IL_004a

      IL_0046:  pop
      IL_0047:  ldc.i4.0
      IL_0048:  br.s       IL_0065

      IL_004a:  stloc.1
      IL_004b:  ldc.i4     0xc9
      IL_0050:  newobj     instance void Item::.ctor(int32)
      IL_0055:  dup
      IL_0056:  stloc.0
      IL_0057:  brfalse.s  IL_0061

      IL_0059:  ldc.i4.0
      IL_005a:  call       bool Program::Collecting(bool)
      IL_005f:  br.s       IL_0062

      IL_0061:  ldc.i4.0
      IL_0062:  ldc.i4.0
      IL_0063:  cgt.un
      IL_0065:  endfilter
    }  // end filter
    {  // handler
      IL_0067:  pop
      IL_0068:  ldloc.1
      IL_0069:  ldfld      class Item Carrier::Load
      IL_006e:  ldfld      string Item::Name
      IL_0073:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0078:  leave.s    IL_00ce

    }  // end handler
    filter
    {
      IL_007a:  isinst     Carrier
      IL_007f:  dup
      IL_0080:  brtrue.s   IL_0086

      IL_0082:  pop
      IL_0083:  ldc.i4.0
      IL_0084:  br.s       IL_009f

      IL_0086:  stloc.2
      IL_0087:  ldloc.0
      IL_0088:  ldfld      string Item::Name
      IL_008d:  ldstr      "item201"
      IL_0092:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                           string)
      IL_0097:  call       bool Program::Collecting(bool)
      IL_009c:  ldc.i4.0
      IL_009d:  cgt.un
      IL_009f:  endfilter
    }  // end filter
    {  // handler
      IL_00a1:  pop
      IL_00a2:  call       void Program::Churn()
      IL_00a7:  ldstr      "catch sees "
      IL_00ac:  ldloc.0
      IL_00ad:  ldfld      string Item::Name
      IL_00b2:  ldstr      " "
      IL_00b7:  ldloc.2
      IL_00b8:  ldfld      class Item Carrier::Load
      IL_00bd:  ldfld      string Item::Name
      IL_00c2:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string,
                                                                        string)
      IL_00c7:  call       void [System.Console]System.Console::WriteLine(string)
      IL_00cc:  leave.s    IL_00ce

    }  // end handler
    IL_00ce:  ret
  } // end of method Program::FilterWrites

  .method private hidebysig static void  Rethrower() cil managed noinlining
  {
    // Code size       64 (0x40)
    .maxstack  2
    .locals init (class Carrier V_0)
    .try
    {
      IL_0000:  ldc.i4.7
      IL_0001:  call       void Program::Throw(int32)
      IL_0006:  leave.s    IL_003f

    }  // end .try
    catch [System.Runtime]System.Object 
    {
      IL_0008:  pop
      .try
      {
        IL_0009:  call       void Program::Churn()
        IL_000e:  ldc.i4.8
        IL_000f:  call       void Program::Throw(int32)
        IL_0014:  leave.s    IL_0038

      }  // end .try
      catch Carrier 
      {
        IL_0016:  stloc.0
        IL_0017:  call       void Program::Churn()
        IL_001c:  ldstr      "inner "
        IL_0021:  ldloc.0
        IL_0022:  ldfld      class Item Carrier::Load
        IL_0027:  ldfld      string Item::Name
        IL_002c:  call       string [System.Runtime]System.String::Concat(string,
                                                                          string)
        IL_0031:  call       void [System.Console]System.Console::WriteLine(string)
        IL_0036:  leave.s    IL_0038

      }  // end handler
      IL_0038:  call       void Program::Churn()
      IL_003d:  rethrow
    }  // end handler
    IL_003f:  ret
  } // end of method Program::Rethrower

  .method private hidebysig static void  Stacked(int32 depth) cil managed noinlining
  {
    // Code size       71 (0x47)
    .maxstack  2
    .locals init (class Carrier V_0)
    .try
    {
      .try
      {
        IL_0000:  ldc.i4     0x12c
        IL_0005:  ldarg.0
        IL_0006:  add
        IL_0007:  call       void Program::Throw(int32)
        IL_000c:  leave.s    IL_0022

      }  // end .try
      finally
      {
        IL_000e:  ldarg.0
        IL_000f:  ldc.i4.0
        IL_0010:  ble.s      IL_001c

        IL_0012:  ldarg.0
        IL_0013:  ldc.i4.1
        IL_0014:  sub
        IL_0015:  call       void Program::Stacked(int32)
        IL_001a:  br.s       IL_0021

        IL_001c:  call       void Program::Churn()
        IL_0021:  endfinally
      }  // end handler
      IL_0022:  leave.s    IL_0046

    }  // end .try
    catch Carrier 
    {
      IL_0024:  stloc.0
      IL_0025:  call       void Program::Churn()
      IL_002a:  ldstr      "stacked "
      IL_002f:  ldloc.0
      IL_0030:  ldfld      class Item Carrier::Load
      IL_0035:  ldfld      string Item::Name
      IL_003a:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_003f:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0044:  leave.s    IL_0046

    }  // end handler
    IL_0046:  ret
  } // end of method Program::Stacked

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       251 (0xfb)
    .maxstack  3
    .locals init (class Both V_0,
             class Item V_1,
             class Carrier V_2,
             int32 V_3,
             class Carrier V_4)
    IL_0000:  call       class Item Program::PendingReturn()
    IL_0005:  ldfld      string Item::Name
    IL_000a:  call       void [System.Console]System.Console::WriteLine(string)
    IL_000f:  call       class Both Program::PendingStruct()
    IL_0014:  stloc.0
    IL_0015:  ldloc.0
    IL_0016:  ldfld      class Item Both::A
    IL_001b:  ldfld      string Item::Name
    IL_0020:  ldstr      " "
    IL_0025:  ldloc.0
    IL_0026:  ldfld      class Item Both::B
    IL_002b:  ldfld      string Item::Name
    IL_0030:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0035:  call       void [System.Console]System.Console::WriteLine(string)
    IL_003a:  call       int32& Program::PendingRef()
    IL_003f:  ldind.i4
    IL_0040:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_0045:  ldc.i4.s   9
    IL_0047:  newobj     instance void Item::.ctor(int32)
    IL_004c:  stloc.1
    .try
    {
      IL_004d:  ldc.i4.3
      IL_004e:  ldc.i4.s   40
      IL_0050:  newobj     instance void Item::.ctor(int32)
      IL_0055:  call       void Program::Unwinding(int32,
                                                   class Item)
      IL_005a:  leave.s    IL_0097

    }  // end .try
    filter
    {
      IL_005c:  isinst     Carrier
      IL_0061:  dup
      IL_0062:  brtrue.s   IL_0068

      IL_0064:  pop
      IL_0065:  ldc.i4.0
      IL_0066:  br.s       IL_0072

      IL_0068:  stloc.2
      IL_0069:  ldc.i4.1
      IL_006a:  call       bool Program::Collecting(bool)
      IL_006f:  ldc.i4.0
      IL_0070:  cgt.un
      IL_0072:  endfilter
    }  // end filter
    {  // handler
      IL_0074:  pop
      IL_0075:  ldloc.2
      IL_0076:  ldfld      class Item Carrier::Load
      IL_007b:  ldfld      string Item::Name
      IL_0080:  ldstr      " "
      IL_0085:  ldloc.1
      IL_0086:  ldfld      string Item::Name
      IL_008b:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string)
      IL_0090:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0095:  leave.s    IL_0097

    }  // end handler
    IL_0097:  ldc.i4.1
    IL_0098:  stloc.3
    IL_0099:  br.s       IL_00a5

    IL_009b:  ldloc.3
    IL_009c:  call       void Program::LatestValue(int32)
    IL_00a1:  ldloc.3
    IL_00a2:  ldc.i4.1
    IL_00a3:  add
    IL_00a4:  stloc.3
    IL_00a5:  ldloc.3
    IL_00a6:  ldc.i4.4
    IL_00a7:  ble.s      IL_009b

    IL_00a9:  call       void Program::FilterWrites()
    .try
    {
      IL_00ae:  call       void Program::Rethrower()
      IL_00b3:  leave.s    IL_00d4

    }  // end .try
    catch Carrier 
    {
      IL_00b5:  stloc.s    V_4
      IL_00b7:  ldstr      "rethrown "
      IL_00bc:  ldloc.s    V_4
      IL_00be:  ldfld      class Item Carrier::Load
      IL_00c3:  ldfld      string Item::Name
      IL_00c8:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_00cd:  call       void [System.Console]System.Console::WriteLine(string)
      IL_00d2:  leave.s    IL_00d4

    }  // end handler
    IL_00d4:  ldc.i4.4
    IL_00d5:  call       void Program::Stacked(int32)
    IL_00da:  ldloc.1
    IL_00db:  ldfld      string Item::Name
    IL_00e0:  ldstr      " "
    IL_00e5:  ldloc.0
    IL_00e6:  ldfld      class Item Both::B
    IL_00eb:  ldfld      string Item::Name
    IL_00f0:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_00f5:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00fa:  ret
  } // end of method Program::Main

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************

// targets: all
