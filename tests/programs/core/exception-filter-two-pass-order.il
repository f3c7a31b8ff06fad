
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
.assembly 'exception-filter-two-pass-order'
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
.module 'exception-filter-two-pass-order.dll'
// MVID: {1848D859-BC81-4E53-B35F-535FFCFC963E}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private auto ansi beforefieldinit Tagged`1<T>
       extends [System.Runtime]System.Exception
{
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Exception::.ctor()
    IL_0006:  ret
  } // end of method Tagged`1::.ctor

} // end of class Tagged`1

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static void  Log(string s) cil managed
  {
    // Code size       17 (0x11)
    .maxstack  8
    IL_0000:  ldstr      "  "
    IL_0005:  ldarg.0
    IL_0006:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_000b:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0010:  ret
  } // end of method Program::Log

  .method private hidebysig static bool  Ask(string name,
                                             bool answer) cil managed
  {
    // Code size       18 (0x12)
    .maxstack  8
    IL_0000:  ldstr      "filter "
    IL_0005:  ldarg.0
    IL_0006:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_000b:  call       void Program::Log(string)
    IL_0010:  ldarg.1
    IL_0011:  ret
  } // end of method Program::Ask

  .method private hidebysig static void  Chain(int32 depth,
                                               int32 accept) cil managed noinlining
  {
    // Code size       198 (0xc6)
    .maxstack  3
    .locals init ([System.Runtime]System.Exception V_0)
    .try
    {
      .try
      {
        .try
        {
          .try
          {
            IL_0000:  ldarg.0
            IL_0001:  brtrue.s   IL_000e

            IL_0003:  ldstr      "deep"
            IL_0008:  newobj     instance void [System.Runtime]System.InvalidOperationException::.ctor(string)
            IL_000d:  throw

            IL_000e:  ldarg.0
            IL_000f:  ldc.i4.1
            IL_0010:  sub
            IL_0011:  ldarg.1
            IL_0012:  call       void Program::Chain(int32,
                                                     int32)
            IL_0017:  ldstr      "resumed "
            IL_001c:  ldarga.s   depth
            IL_001e:  call       instance string [System.Runtime]System.Int32::ToString()
            IL_0023:  call       string [System.Runtime]System.String::Concat(string,
                                                                              string)
            IL_0028:  call       void Program::Log(string)
            IL_002d:  leave.s    IL_0059

          }  // end .try
          filter
          {
            IL_002f:  isinst     [System.Runtime]System.ArgumentException
            IL_0034:  dup
            IL_0035:  brtrue.s   IL_003b

            IL_0037:  pop
            IL_0038:  ldc.i4.0
            IL_0039:  br.s       IL_004a

            IL_003b:  pop
            IL_003c:  ldstr      "wrong type"
            IL_0041:  ldc.i4.1
            IL_0042:  call       bool Program::Ask(string,
                                                   bool)
            IL_0047:  ldc.i4.0
            IL_0048:  cgt.un
            IL_004a:  endfilter
          }  // end filter
          {  // handler
            IL_004c:  pop
            IL_004d:  ldstr      "unreachable"
            IL_0052:  call       void Program::Log(string)
            IL_0057:  leave.s    IL_0059

          }  // end handler
          IL_0059:  leave.s    IL_0072

        }  // end .try
        finally
        {
          IL_005b:  ldstr      "inner finally "
          IL_0060:  ldarga.s   depth
          IL_0062:  call       instance string [System.Runtime]System.Int32::ToString()
          IL_0067:  call       string [System.Runtime]System.String::Concat(string,
                                                                            string)
          IL_006c:  call       void Program::Log(string)
          IL_0071:  endfinally
        }  // end handler
        IL_0072:  leave.s    IL_00c5

      }  // end .try
      filter
      {
        IL_0074:  isinst     [System.Runtime]System.Exception
        IL_0079:  dup
        IL_007a:  brtrue.s   IL_0080

        IL_007c:  pop
        IL_007d:  ldc.i4.0
        IL_007e:  br.s       IL_0094

        IL_0080:  stloc.0
        IL_0081:  ldarga.s   depth
        IL_0083:  call       instance string [System.Runtime]System.Int32::ToString()
        IL_0088:  ldarg.0
        IL_0089:  ldarg.1
        IL_008a:  ceq
        IL_008c:  call       bool Program::Ask(string,
                                               bool)
        IL_0091:  ldc.i4.0
        IL_0092:  cgt.un
        IL_0094:  endfilter
      }  // end filter
      {  // handler
        IL_0096:  pop
        IL_0097:  ldstr      "caught "
        IL_009c:  ldloc.0
        IL_009d:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
        IL_00a2:  call       string [System.Runtime]System.String::Concat(string,
                                                                          string)
        IL_00a7:  call       void Program::Log(string)
        IL_00ac:  leave.s    IL_00c5

      }  // end handler
    }  // end .try
    finally
    {
      IL_00ae:  ldstr      "outer finally "
      IL_00b3:  ldarga.s   depth
      IL_00b5:  call       instance string [System.Runtime]System.Int32::ToString()
      IL_00ba:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_00bf:  call       void Program::Log(string)
      IL_00c4:  endfinally
    }  // end handler
    IL_00c5:  ret
  } // end of method Program::Chain

  .method private hidebysig static bool  Explode() cil managed
  {
    // Code size       32 (0x20)
    .maxstack  1
    .try
    {
      IL_0000:  ldstr      "filter throws"
      IL_0005:  call       void Program::Log(string)
      IL_000a:  ldstr      "lost"
      IL_000f:  newobj     instance void [System.Runtime]System.ArgumentException::.ctor(string)
      IL_0014:  throw

    }  // end .try
    finally
    {
      IL_0015:  ldstr      "filter's own finally"
      IL_001a:  call       void Program::Log(string)
      IL_001f:  endfinally
    }  // end handler
  } // end of method Program::Explode

  .method private hidebysig static bool  Handles() cil managed
  {
    // Code size       25 (0x19)
    .maxstack  2
    .try
    {
      IL_0000:  ldc.i4.1
      IL_0001:  ldc.i4.s   9
      IL_0003:  call       void Program::Chain(int32,
                                               int32)
      IL_0008:  leave.s    IL_0017

    }  // end .try
    catch [System.Runtime]System.InvalidOperationException 
    {
      IL_000a:  pop
      IL_000b:  ldstr      "filter handled its own"
      IL_0010:  call       void Program::Log(string)
      IL_0015:  leave.s    IL_0017

    }  // end handler
    IL_0017:  ldc.i4.1
    IL_0018:  ret
  } // end of method Program::Handles

  .method private hidebysig static bool  Dereference(int32[] a) cil managed
  {
    // Code size       17 (0x11)
    .maxstack  8
    IL_0000:  ldstr      "filter faults"
    IL_0005:  call       void Program::Log(string)
    IL_000a:  ldarg.0
    IL_000b:  ldc.i4.0
    IL_000c:  ldelem.i4
    IL_000d:  ldc.i4.0
    IL_000e:  ceq
    IL_0010:  ret
  } // end of method Program::Dereference

  .method private hidebysig static string 
          Match<([System.Runtime]System.Exception) T>([System.Runtime]System.Exception e) cil managed noinlining
  {
    // Code size       31 (0x1f)
    .maxstack  1
    .locals init (string V_0)
    .try
    {
      .try
      {
        IL_0000:  ldarg.0
        IL_0001:  throw

      }  // end .try
      catch !!T 
      {
        IL_0002:  pop
        IL_0003:  ldstr      "T"
        IL_0008:  stloc.0
        IL_0009:  leave.s    IL_001d

      }  // end handler
      catch class Tagged`1<!!T> 
      {
        IL_000b:  pop
        IL_000c:  ldstr      "Tagged<T>"
        IL_0011:  stloc.0
        IL_0012:  leave.s    IL_001d

      }  // end handler
    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_0014:  pop
      IL_0015:  ldstr      "none"
      IL_001a:  stloc.0
      IL_001b:  leave.s    IL_001d

    }  // end handler
    IL_001d:  ldloc.0
    IL_001e:  ret
  } // end of method Program::Match

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       676 (0x2a4)
    .maxstack  2
    .locals init (int32 V_0,
             [System.Runtime]System.Exception V_1,
             [System.Runtime]System.Exception V_2,
             [System.Runtime]System.Exception V_3,
             [System.Runtime]System.ArgumentException V_4)
    IL_0000:  ldstr      "chain"
    IL_0005:  call       void [System.Console]System.Console::WriteLine(string)
    IL_000a:  ldc.i4.3
    IL_000b:  ldc.i4.2
    IL_000c:  call       void Program::Chain(int32,
                                             int32)
    IL_0011:  ldstr      "throwing filters"
    IL_0016:  call       void [System.Console]System.Console::WriteLine(string)
    .try
    {
      .try
      {
        .try
        {
          IL_001b:  ldstr      "original"
          IL_0020:  newobj     instance void [System.Runtime]System.InvalidOperationException::.ctor(string)
          IL_0025:  throw

        }  // end .try
        finally
        {
          IL_0026:  ldstr      "finally"
          IL_002b:  call       void Program::Log(string)
          IL_0030:  endfinally
        }  // end handler
      }  // end .try
      filter
      {
        IL_0031:  isinst     [System.Runtime]System.Exception
        IL_0036:  dup
        IL_0037:  brtrue.s   IL_003d

        IL_0039:  pop
        IL_003a:  ldc.i4.0
        IL_003b:  br.s       IL_0046

        IL_003d:  pop
        IL_003e:  call       bool Program::Explode()
        IL_0043:  ldc.i4.0
        IL_0044:  cgt.un
        IL_0046:  endfilter
      }  // end filter
      {  // handler
        IL_0048:  pop
        IL_0049:  ldstr      "unreachable"
        IL_004e:  call       void Program::Log(string)
        IL_0053:  leave.s    IL_007a

      }  // end handler
      filter
      {
        IL_0055:  isinst     [System.Runtime]System.Exception
        IL_005a:  dup
        IL_005b:  brtrue.s   IL_0061

        IL_005d:  pop
        IL_005e:  ldc.i4.0
        IL_005f:  br.s       IL_006b

        IL_0061:  pop
        IL_0062:  ldnull
        IL_0063:  call       bool Program::Dereference(int32[])
        IL_0068:  ldc.i4.0
        IL_0069:  cgt.un
        IL_006b:  endfilter
      }  // end filter
      {  // handler
        IL_006d:  pop
        IL_006e:  ldstr      "unreachable"
        IL_0073:  call       void Program::Log(string)
        IL_0078:  leave.s    IL_007a

      }  // end handler
      IL_007a:  leave.s    IL_00be

    }  // end .try
    catch [System.Runtime]System.ArgumentException 
    {
      IL_007c:  pop
      IL_007d:  ldstr      "the filter's exception escaped"
      IL_0082:  call       void Program::Log(string)
      IL_0087:  leave.s    IL_00be

    }  // end handler
    filter
    {
      IL_0089:  isinst     [System.Runtime]System.Exception
      IL_008e:  dup
      IL_008f:  brtrue.s   IL_0095

      IL_0091:  pop
      IL_0092:  ldc.i4.0
      IL_0093:  br.s       IL_00a4

      IL_0095:  stloc.1
      IL_0096:  ldstr      "outer"
      IL_009b:  ldc.i4.1
      IL_009c:  call       bool Program::Ask(string,
                                             bool)
      IL_00a1:  ldc.i4.0
      IL_00a2:  cgt.un
      IL_00a4:  endfilter
    }  // end filter
    {  // handler
      IL_00a6:  pop
      IL_00a7:  ldstr      "caught "
      IL_00ac:  ldloc.1
      IL_00ad:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_00b2:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_00b7:  call       void Program::Log(string)
      IL_00bc:  leave.s    IL_00be

    }  // end handler
    IL_00be:  ldstr      "nested dispatch in a filter"
    IL_00c3:  call       void [System.Console]System.Console::WriteLine(string)
    .try
    {
      .try
      {
        IL_00c8:  ldstr      "first"
        IL_00cd:  newobj     instance void [System.Runtime]System.FormatException::.ctor(string)
        IL_00d2:  throw

      }  // end .try
      finally
      {
        IL_00d3:  ldstr      "finally"
        IL_00d8:  call       void Program::Log(string)
        IL_00dd:  endfinally
      }  // end handler
    }  // end .try
    filter
    {
      IL_00de:  isinst     [System.Runtime]System.Exception
      IL_00e3:  dup
      IL_00e4:  brtrue.s   IL_00ea

      IL_00e6:  pop
      IL_00e7:  ldc.i4.0
      IL_00e8:  br.s       IL_00f3

      IL_00ea:  stloc.2
      IL_00eb:  call       bool Program::Handles()
      IL_00f0:  ldc.i4.0
      IL_00f1:  cgt.un
      IL_00f3:  endfilter
    }  // end filter
    {  // handler
      IL_00f5:  pop
      IL_00f6:  ldstr      "caught "
      IL_00fb:  ldloc.2
      IL_00fc:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_0101:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0106:  call       void Program::Log(string)
      IL_010b:  leave.s    IL_010d

    }  // end handler
    IL_010d:  ldstr      "state seen by the filter"
    IL_0112:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0117:  ldc.i4.0
    IL_0118:  stloc.0
    .try
    {
      .try
      {
        IL_0119:  ldc.i4.1
        IL_011a:  stloc.0
        IL_011b:  newobj     instance void [System.Runtime]System.Exception::.ctor()
        IL_0120:  throw

      }  // end .try
      finally
      {
        IL_0121:  ldloc.0
        IL_0122:  ldc.i4.s   10
        IL_0124:  add
        IL_0125:  stloc.0
        IL_0126:  endfinally
      }  // end handler
    }  // end .try
    filter
    {
      IL_0127:  isinst     [System.Runtime]System.Exception
      IL_012c:  dup
      IL_012d:  brtrue.s   IL_0133

      IL_012f:  pop
      IL_0130:  ldc.i4.0
      IL_0131:  br.s       IL_013f

      IL_0133:  pop
      IL_0134:  ldloc.0
      IL_0135:  ldc.i4.2
      IL_0136:  mul
      IL_0137:  dup
      IL_0138:  stloc.0
      IL_0139:  ldc.i4.2
      IL_013a:  ceq
      IL_013c:  ldc.i4.0
      IL_013d:  cgt.un
      IL_013f:  endfilter
    }  // end filter
    {  // handler
      IL_0141:  pop
      IL_0142:  ldloca.s   V_0
      IL_0144:  call       instance string [System.Runtime]System.Int32::ToString()
      IL_0149:  call       void Program::Log(string)
      IL_014e:  leave.s    IL_0150

    }  // end handler
    IL_0150:  ldstr      "rethrow searches again"
    IL_0155:  call       void [System.Console]System.Console::WriteLine(string)
    .try
    {
      .try
      {
        .try
        {
          IL_015a:  ldstr      "again"
          IL_015f:  newobj     instance void [System.Runtime]System.Exception::.ctor(string)
          IL_0164:  throw

        }  // end .try
        filter
        {
          IL_0165:  isinst     [System.Runtime]System.Exception
          IL_016a:  dup
          IL_016b:  brtrue.s   IL_0171

          IL_016d:  pop
          IL_016e:  ldc.i4.0
          IL_016f:  br.s       IL_0180

          IL_0171:  pop
          IL_0172:  ldstr      "a"
          IL_0177:  ldc.i4.1
          IL_0178:  call       bool Program::Ask(string,
                                                 bool)
          IL_017d:  ldc.i4.0
          IL_017e:  cgt.un
          IL_0180:  endfilter
        }  // end filter
        {  // handler
          IL_0182:  pop
          IL_0183:  ldstr      "rethrow"
          IL_0188:  call       void Program::Log(string)
          IL_018d:  rethrow
        }  // end handler
      }  // end .try
      finally
      {
        IL_018f:  ldstr      "finally"
        IL_0194:  call       void Program::Log(string)
        IL_0199:  endfinally
      }  // end handler
    }  // end .try
    filter
    {
      IL_019a:  isinst     [System.Runtime]System.Exception
      IL_019f:  dup
      IL_01a0:  brtrue.s   IL_01a6

      IL_01a2:  pop
      IL_01a3:  ldc.i4.0
      IL_01a4:  br.s       IL_01b5

      IL_01a6:  stloc.3
      IL_01a7:  ldstr      "b"
      IL_01ac:  ldc.i4.1
      IL_01ad:  call       bool Program::Ask(string,
                                             bool)
      IL_01b2:  ldc.i4.0
      IL_01b3:  cgt.un
      IL_01b5:  endfilter
    }  // end filter
    {  // handler
      IL_01b7:  pop
      IL_01b8:  ldstr      "caught "
      IL_01bd:  ldloc.3
      IL_01be:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_01c3:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_01c8:  call       void Program::Log(string)
      IL_01cd:  leave.s    IL_01cf

    }  // end handler
    IL_01cf:  ldstr      "a catch's siblings do not protect it"
    IL_01d4:  call       void [System.Console]System.Console::WriteLine(string)
    .try
    {
      .try
      {
        IL_01d9:  newobj     instance void [System.Runtime]System.FormatException::.ctor()
        IL_01de:  throw

      }  // end .try
      catch [System.Runtime]System.FormatException 
      {
        IL_01df:  pop
        IL_01e0:  ldstr      "from catch"
        IL_01e5:  newobj     instance void [System.Runtime]System.ArgumentException::.ctor(string)
        IL_01ea:  throw

      }  // end handler
      filter
      {
        IL_01eb:  isinst     [System.Runtime]System.Exception
        IL_01f0:  dup
        IL_01f1:  brtrue.s   IL_01f7

        IL_01f3:  pop
        IL_01f4:  ldc.i4.0
        IL_01f5:  br.s       IL_0206

        IL_01f7:  pop
        IL_01f8:  ldstr      "sibling"
        IL_01fd:  ldc.i4.1
        IL_01fe:  call       bool Program::Ask(string,
                                               bool)
        IL_0203:  ldc.i4.0
        IL_0204:  cgt.un
        IL_0206:  endfilter
      }  // end filter
      {  // handler
        IL_0208:  pop
        IL_0209:  ldstr      "unreachable"
        IL_020e:  call       void Program::Log(string)
        IL_0213:  leave.s    IL_0215

      }  // end handler
      IL_0215:  leave.s    IL_0231

    }  // end .try
    catch [System.Runtime]System.ArgumentException 
    {
      IL_0217:  stloc.s    V_4
      IL_0219:  ldstr      "caught "
      IL_021e:  ldloc.s    V_4
      IL_0220:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_0225:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_022a:  call       void Program::Log(string)
      IL_022f:  leave.s    IL_0231

    }  // end handler
    IL_0231:  ldstr      "generic catches"
    IL_0236:  call       void [System.Console]System.Console::WriteLine(string)
    IL_023b:  newobj     instance void [System.Runtime]System.OverflowException::.ctor()
    IL_0240:  call       string Program::Match<[System.Runtime]System.ArithmeticException>([System.Runtime]System.Exception)
    IL_0245:  call       void Program::Log(string)
    IL_024a:  newobj     instance void [System.Runtime]System.ArithmeticException::.ctor()
    IL_024f:  call       string Program::Match<[System.Runtime]System.OverflowException>([System.Runtime]System.Exception)
    IL_0254:  call       void Program::Log(string)
    IL_0259:  newobj     instance void class Tagged`1<[System.Runtime]System.FormatException>::.ctor()
    IL_025e:  call       string Program::Match<[System.Runtime]System.FormatException>([System.Runtime]System.Exception)
    IL_0263:  call       void Program::Log(string)
    IL_0268:  newobj     instance void class Tagged`1<[System.Runtime]System.ArgumentNullException>::.ctor()
    IL_026d:  call       string Program::Match<[System.Runtime]System.ArgumentException>([System.Runtime]System.Exception)
    IL_0272:  call       void Program::Log(string)
    .try
    {
      IL_0277:  ldnull
      IL_0278:  throw

    }  // end .try
    filter
    {
      IL_0279:  isinst     [System.Runtime]System.NullReferenceException
      IL_027e:  dup
      IL_027f:  brtrue.s   IL_0285

      IL_0281:  pop
      IL_0282:  ldc.i4.0
      IL_0283:  br.s       IL_0294

      IL_0285:  pop
      IL_0286:  ldstr      "throw null"
      IL_028b:  ldc.i4.1
      IL_028c:  call       bool Program::Ask(string,
                                             bool)
      IL_0291:  ldc.i4.0
      IL_0292:  cgt.un
      IL_0294:  endfilter
    }  // end filter
    {  // handler
      IL_0296:  pop
      IL_0297:  ldstr      "caught"
      IL_029c:  call       void Program::Log(string)
      IL_02a1:  leave.s    IL_02a3

    }  // end handler
    IL_02a3:  ret
  } // end of method Program::Main

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************

// targets: all
