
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
.assembly 'fixed-pointer-survives-churn'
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
.module 'fixed-pointer-survives-churn.dll'
// MVID: {FC6BB7A1-B804-4899-85F4-9C69ADDD2B4A}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private sequential ansi sealed beforefieldinit Packet
       extends [System.Runtime]System.ValueType
{
  .class sequential ansi sealed nested public beforefieldinit '<Data>e__FixedBuffer'
         extends [System.Runtime]System.ValueType
  {
    .pack 0
    .size 13
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.UnsafeValueTypeAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public uint8 FixedElementField
  } // end of class '<Data>e__FixedBuffer'

  .field public int32 Length
  .field public class Packet/'<Data>e__FixedBuffer' Data
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.FixedBufferAttribute::.ctor([System.Runtime]System.Type,
                                                                                                    int32) = ( 01 00 5F 53 79 73 74 65 6D 2E 42 79 74 65 2C 20   // .._System.Byte, 
                                                                                                               53 79 73 74 65 6D 2E 52 75 6E 74 69 6D 65 2C 20   // System.Runtime, 
                                                                                                               56 65 72 73 69 6F 6E 3D 31 30 2E 30 2E 30 2E 30   // Version=10.0.0.0
                                                                                                               2C 20 43 75 6C 74 75 72 65 3D 6E 65 75 74 72 61   // , Culture=neutra
                                                                                                               6C 2C 20 50 75 62 6C 69 63 4B 65 79 54 6F 6B 65   // l, PublicKeyToke
                                                                                                               6E 3D 62 30 33 66 35 66 37 66 31 31 64 35 30 61   // n=b03f5f7f11d50a
                                                                                                               33 61 0D 00 00 00 00 00 )                         // 3a......
} // end of class Packet

.class private auto ansi beforefieldinit Owner
       extends [System.Runtime]System.Object
{
  .field public string Name
  .field public int64 Number
  .field public class Packet Packet
  .field public class Owner Child
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Owner::.ctor

} // end of class Owner

.class private auto ansi beforefieldinit Pinnable
       extends [System.Runtime]System.Object
{
  .field public int32[] Store
  .method public hidebysig instance int32& 
          GetPinnableReference() cil managed
  {
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32[] Pinnable::Store
    IL_0006:  ldc.i4.2
    IL_0007:  ldelema    [System.Runtime]System.Int32
    IL_000c:  ret
  } // end of method Pinnable::GetPinnableReference

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       19 (0x13)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.5
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  stfld      int32[] Pinnable::Store
    IL_000c:  ldarg.0
    IL_000d:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0012:  ret
  } // end of method Pinnable::.ctor

} // end of class Pinnable

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .field private static object garbage
  .field private static int64 staticField
  .field private static class Packet staticPacket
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
          Fresh(int32 n) cil managed
  {
    // Code size       30 (0x1e)
    .maxstack  8
    IL_0000:  ldc.i4.s   64
    IL_0002:  newarr     [System.Runtime]System.Byte
    IL_0007:  stsfld     object Program::garbage
    IL_000c:  ldstr      "text"
    IL_0011:  ldarga.s   n
    IL_0013:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0018:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_001d:  ret
  } // end of method Program::Fresh

  .method private hidebysig static int32[] 
          Squares(int32 n) cil managed noinlining
  {
    // Code size       27 (0x1b)
    .maxstack  4
    .locals init (int32[] V_0,
             int32 V_1)
    IL_0000:  ldarg.0
    IL_0001:  newarr     [System.Runtime]System.Int32
    IL_0006:  stloc.0
    IL_0007:  ldc.i4.0
    IL_0008:  stloc.1
    IL_0009:  br.s       IL_0015

    IL_000b:  ldloc.0
    IL_000c:  ldloc.1
    IL_000d:  ldloc.1
    IL_000e:  ldloc.1
    IL_000f:  mul
    IL_0010:  stelem.i4
    IL_0011:  ldloc.1
    IL_0012:  ldc.i4.1
    IL_0013:  add
    IL_0014:  stloc.1
    IL_0015:  ldloc.1
    IL_0016:  ldarg.0
    IL_0017:  blt.s      IL_000b

    IL_0019:  ldloc.0
    IL_001a:  ret
  } // end of method Program::Squares

  .method private hidebysig static int32 
          Nest(int32 depth,
               int32* outer) cil managed noinlining
  {
    // Code size       87 (0x57)
    .maxstack  6
    .locals init (int32[] V_0,
             int32* V_1,
             int32& pinned V_2)
    IL_0000:  ldarg.0
    IL_0001:  brtrue.s   IL_000b

    IL_0003:  call       void Program::Churn()
    IL_0008:  ldarg.1
    IL_0009:  ldind.i4
    IL_000a:  ret

    IL_000b:  ldarg.0
    IL_000c:  ldc.i4.3
    IL_000d:  mul
    IL_000e:  newarr     [System.Runtime]System.Byte
    IL_0013:  stsfld     object Program::garbage
    IL_0018:  ldarg.0
    IL_0019:  newarr     [System.Runtime]System.Int32
    IL_001e:  stloc.0
    IL_001f:  ldloc.0
    IL_0020:  ldarg.0
    IL_0021:  ldc.i4.1
    IL_0022:  sub
    IL_0023:  ldelema    [System.Runtime]System.Int32
    IL_0028:  stloc.2
    IL_0029:  ldloc.2
    IL_002a:  conv.u
    IL_002b:  stloc.1
    IL_002c:  ldloc.1
    IL_002d:  ldarg.1
    IL_002e:  ldind.i4
    IL_002f:  ldarg.0
    IL_0030:  add
    IL_0031:  stind.i4
    IL_0032:  ldarg.0
    IL_0033:  ldc.i4.1
    IL_0034:  sub
    IL_0035:  ldloc.1
    IL_0036:  call       int32 Program::Nest(int32,
                                             int32*)
    IL_003b:  ldloc.1
    IL_003c:  dup
    IL_003d:  ldind.i4
    IL_003e:  ldc.i4.1
    IL_003f:  add
    IL_0040:  stind.i4
    IL_0041:  ldc.i4.0
    IL_0042:  conv.u
    IL_0043:  stloc.2
    IL_0044:  ldarg.1
    IL_0045:  dup
    IL_0046:  ldind.i4
    IL_0047:  ldloc.0
    IL_0048:  ldarg.0
    IL_0049:  ldc.i4.1
    IL_004a:  sub
    IL_004b:  ldelem.i4
    IL_004c:  ldc.i4.3
    IL_004d:  and
    IL_004e:  add
    IL_004f:  stind.i4
    IL_0050:  ldloc.0
    IL_0051:  ldarg.0
    IL_0052:  ldc.i4.1
    IL_0053:  sub
    IL_0054:  ldelem.i4
    IL_0055:  add
    IL_0056:  ret
  } // end of method Program::Nest

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       1088 (0x440)
    .maxstack  5
    .locals init (class Owner V_0,
             int16[0...,0...] V_1,
             class Pinnable V_2,
             int32[] V_3,
             int32 V_4,
             char& pinned V_5,
             char* V_6,
             char* V_7,
             bool V_8,
             char* V_9,
             int32* V_10,
             int32[] pinned V_11,
             int32* V_12,
             int64* V_13,
             int64& pinned V_14,
             int64& pinned V_15,
             int16* V_16,
             int16[0...,0...] pinned V_17,
             uint8* V_18,
             uint8* V_19,
             uint8& pinned V_20,
             uint8& pinned V_21,
             int32& pinned V_22,
             int64* V_23,
             int64& pinned V_24,
             int32* V_25,
             [System.Runtime]System.Span`1<int32> V_26,
             int32 V_27,
             int32 V_28)
    IL_0000:  ldc.i4.s   42
    IL_0002:  call       string Program::Fresh(int32)
    IL_0007:  dup
    IL_0008:  brtrue.s   IL_000f

    IL_000a:  pop
    IL_000b:  ldc.i4.0
    IL_000c:  conv.u
    IL_000d:  br.s       IL_0019

    IL_000f:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_0014:  stloc.s    V_5
    IL_0016:  ldloc.s    V_5
    IL_0018:  conv.u
    IL_0019:  call       void Program::Churn()
    IL_001e:  stloc.s    V_6
    IL_0020:  br.s       IL_0030

    IL_0022:  ldloc.s    V_6
    IL_0024:  ldind.u2
    IL_0025:  call       void [System.Console]System.Console::Write(char)
    IL_002a:  ldloc.s    V_6
    IL_002c:  ldc.i4.2
    IL_002d:  add
    IL_002e:  stloc.s    V_6
    IL_0030:  ldloc.s    V_6
    IL_0032:  ldind.u2
    IL_0033:  brtrue.s   IL_0022

    IL_0035:  call       void [System.Console]System.Console::WriteLine()
    IL_003a:  ldc.i4.0
    IL_003b:  conv.u
    IL_003c:  stloc.s    V_5
    IL_003e:  ldstr      ""
    IL_0043:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_0048:  stloc.s    V_5
    IL_004a:  ldloc.s    V_5
    IL_004c:  conv.u
    IL_004d:  stloc.s    V_7
    IL_004f:  ldstr      "empty string "
    IL_0054:  ldloc.s    V_7
    IL_0056:  ldc.i4.0
    IL_0057:  conv.u
    IL_0058:  beq.s      IL_0062

    IL_005a:  ldloc.s    V_7
    IL_005c:  ldind.u2
    IL_005d:  ldc.i4.0
    IL_005e:  ceq
    IL_0060:  br.s       IL_0063

    IL_0062:  ldc.i4.0
    IL_0063:  stloc.s    V_8
    IL_0065:  ldloca.s   V_8
    IL_0067:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_006c:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0071:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0076:  ldc.i4.0
    IL_0077:  conv.u
    IL_0078:  stloc.s    V_5
    IL_007a:  ldnull
    IL_007b:  brtrue.s   IL_0081

    IL_007d:  ldc.i4.0
    IL_007e:  conv.u
    IL_007f:  br.s       IL_008c

    IL_0081:  ldnull
    IL_0082:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_0087:  stloc.s    V_5
    IL_0089:  ldloc.s    V_5
    IL_008b:  conv.u
    IL_008c:  stloc.s    V_9
    IL_008e:  ldstr      "null string "
    IL_0093:  ldloc.s    V_9
    IL_0095:  ldc.i4.0
    IL_0096:  conv.u
    IL_0097:  ceq
    IL_0099:  stloc.s    V_8
    IL_009b:  ldloca.s   V_8
    IL_009d:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_00a2:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_00a7:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00ac:  ldc.i4.0
    IL_00ad:  conv.u
    IL_00ae:  stloc.s    V_5
    IL_00b0:  ldc.i4.0
    IL_00b1:  newarr     [System.Runtime]System.Int32
    IL_00b6:  dup
    IL_00b7:  stloc.s    V_11
    IL_00b9:  brfalse.s  IL_00c1

    IL_00bb:  ldloc.s    V_11
    IL_00bd:  ldlen
    IL_00be:  conv.i4
    IL_00bf:  brtrue.s   IL_00c7

    IL_00c1:  ldc.i4.0
    IL_00c2:  conv.u
    IL_00c3:  stloc.s    V_10
    IL_00c5:  br.s       IL_00d2

    IL_00c7:  ldloc.s    V_11
    IL_00c9:  ldc.i4.0
    IL_00ca:  ldelema    [System.Runtime]System.Int32
    IL_00cf:  conv.u
    IL_00d0:  stloc.s    V_10
    IL_00d2:  ldstr      "empty array "
    IL_00d7:  ldloc.s    V_10
    IL_00d9:  ldc.i4.0
    IL_00da:  conv.u
    IL_00db:  ceq
    IL_00dd:  stloc.s    V_8
    IL_00df:  ldloca.s   V_8
    IL_00e1:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_00e6:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_00eb:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00f0:  ldnull
    IL_00f1:  stloc.s    V_11
    IL_00f3:  ldc.i4.s   50
    IL_00f5:  call       int32[] Program::Squares(int32)
    IL_00fa:  dup
    IL_00fb:  stloc.s    V_11
    IL_00fd:  brfalse.s  IL_0105

    IL_00ff:  ldloc.s    V_11
    IL_0101:  ldlen
    IL_0102:  conv.i4
    IL_0103:  brtrue.s   IL_010b

    IL_0105:  ldc.i4.0
    IL_0106:  conv.u
    IL_0107:  stloc.s    V_12
    IL_0109:  br.s       IL_0116

    IL_010b:  ldloc.s    V_11
    IL_010d:  ldc.i4.0
    IL_010e:  ldelema    [System.Runtime]System.Int32
    IL_0113:  conv.u
    IL_0114:  stloc.s    V_12
    IL_0116:  call       void Program::Churn()
    IL_011b:  ldstr      "pin is the only root "
    IL_0120:  ldloc.s    V_12
    IL_0122:  ldc.i4.s   49
    IL_0124:  conv.i
    IL_0125:  ldc.i4.4
    IL_0126:  mul
    IL_0127:  add
    IL_0128:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_012d:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0132:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0137:  ldnull
    IL_0138:  stloc.s    V_11
    IL_013a:  newobj     instance void Owner::.ctor()
    IL_013f:  dup
    IL_0140:  ldc.i4.1
    IL_0141:  call       string Program::Fresh(int32)
    IL_0146:  stfld      string Owner::Name
    IL_014b:  dup
    IL_014c:  newobj     instance void Owner::.ctor()
    IL_0151:  dup
    IL_0152:  ldc.i4.2
    IL_0153:  call       string Program::Fresh(int32)
    IL_0158:  stfld      string Owner::Name
    IL_015d:  stfld      class Owner Owner::Child
    IL_0162:  stloc.0
    IL_0163:  ldc.i4.3
    IL_0164:  ldc.i4.5
    IL_0165:  newobj     instance void int16[0...,0...]::.ctor(int32,
                                                               int32)
    IL_016a:  stloc.1
    IL_016b:  newobj     instance void Pinnable::.ctor()
    IL_0170:  stloc.2
    IL_0171:  ldloc.0
    IL_0172:  ldflda     int64 Owner::Number
    IL_0177:  stloc.s    V_14
    IL_0179:  ldloc.s    V_14
    IL_017b:  conv.u
    IL_017c:  stloc.s    V_13
    IL_017e:  ldsflda    int64 Program::staticField
    IL_0183:  stloc.s    V_15
    IL_0185:  ldloc.s    V_15
    IL_0187:  conv.u
    IL_0188:  ldloc.1
    IL_0189:  dup
    IL_018a:  stloc.s    V_17
    IL_018c:  brfalse.s  IL_0197

    IL_018e:  ldloc.s    V_17
    IL_0190:  callvirt   instance int32 [System.Runtime]System.Array::get_Length()
    IL_0195:  brtrue.s   IL_019d

    IL_0197:  ldc.i4.0
    IL_0198:  conv.u
    IL_0199:  stloc.s    V_16
    IL_019b:  br.s       IL_01a9

    IL_019d:  ldloc.s    V_17
    IL_019f:  ldc.i4.0
    IL_01a0:  ldc.i4.0
    IL_01a1:  call       instance int16& int16[0...,0...]::Address(int32,
                                                                   int32)
    IL_01a6:  conv.u
    IL_01a7:  stloc.s    V_16
    IL_01a9:  ldloc.0
    IL_01aa:  ldflda     class Packet Owner::Packet
    IL_01af:  ldflda     class Packet/'<Data>e__FixedBuffer' Packet::Data
    IL_01b4:  ldflda     uint8 Packet/'<Data>e__FixedBuffer'::FixedElementField
    IL_01b9:  stloc.s    V_20
    IL_01bb:  ldloc.s    V_20
    IL_01bd:  conv.u
    IL_01be:  stloc.s    V_18
    IL_01c0:  ldsflda    class Packet Program::staticPacket
    IL_01c5:  ldflda     class Packet/'<Data>e__FixedBuffer' Packet::Data
    IL_01ca:  ldflda     uint8 Packet/'<Data>e__FixedBuffer'::FixedElementField
    IL_01cf:  stloc.s    V_21
    IL_01d1:  ldloc.s    V_21
    IL_01d3:  conv.u
    IL_01d4:  stloc.s    V_19
    IL_01d6:  ldloc.2
    IL_01d7:  brtrue.s   IL_01dd

    IL_01d9:  ldc.i4.0
    IL_01da:  conv.u
    IL_01db:  br.s       IL_01e8

    IL_01dd:  ldloc.2
    IL_01de:  call       instance int32& Pinnable::GetPinnableReference()
    IL_01e3:  stloc.s    V_22
    IL_01e5:  ldloc.s    V_22
    IL_01e7:  conv.u
    IL_01e8:  call       void Program::Churn()
    IL_01ed:  ldloc.s    V_18
    IL_01ef:  ldc.i4.s   12
    IL_01f1:  add
    IL_01f2:  ldc.i4     0xfa
    IL_01f7:  stind.i1
    IL_01f8:  ldloc.s    V_19
    IL_01fa:  ldc.i4.s   12
    IL_01fc:  add
    IL_01fd:  ldc.i4     0xfb
    IL_0202:  stind.i1
    IL_0203:  dup
    IL_0204:  ldc.i4.s   -2
    IL_0206:  conv.i
    IL_0207:  ldc.i4.4
    IL_0208:  mul
    IL_0209:  add
    IL_020a:  ldc.i4.7
    IL_020b:  stind.i4
    IL_020c:  ldc.i4.2
    IL_020d:  conv.i
    IL_020e:  ldc.i4.4
    IL_020f:  mul
    IL_0210:  add
    IL_0211:  ldc.i4.s   9
    IL_0213:  stind.i4
    IL_0214:  ldloc.0
    IL_0215:  ldc.i4.3
    IL_0216:  call       string Program::Fresh(int32)
    IL_021b:  stfld      string Owner::Name
    IL_0220:  ldc.i4.0
    IL_0221:  conv.u
    IL_0222:  stloc.s    V_22
    IL_0224:  ldc.i4.0
    IL_0225:  conv.u
    IL_0226:  stloc.s    V_20
    IL_0228:  ldc.i4.0
    IL_0229:  conv.u
    IL_022a:  stloc.s    V_21
    IL_022c:  call       void Program::Churn()
    IL_0231:  ldloc.s    V_13
    IL_0233:  ldc.i8     0x800000000
    IL_023c:  stind.i8
    IL_023d:  ldc.i4.s   -5
    IL_023f:  conv.i8
    IL_0240:  stind.i8
    IL_0241:  ldloc.s    V_16
    IL_0243:  ldc.i4.s   14
    IL_0245:  conv.i
    IL_0246:  ldc.i4.2
    IL_0247:  mul
    IL_0248:  add
    IL_0249:  ldc.i4.s   -14
    IL_024b:  stind.i2
    IL_024c:  ldloc.0
    IL_024d:  ldflda     int64 Owner::Number
    IL_0252:  stloc.s    V_24
    IL_0254:  ldloc.s    V_24
    IL_0256:  conv.u
    IL_0257:  stloc.s    V_23
    IL_0259:  ldstr      "same place "
    IL_025e:  ldloc.s    V_23
    IL_0260:  ldloc.s    V_13
    IL_0262:  ceq
    IL_0264:  stloc.s    V_8
    IL_0266:  ldloca.s   V_8
    IL_0268:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_026d:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0272:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0277:  ldc.i4.0
    IL_0278:  conv.u
    IL_0279:  stloc.s    V_24
    IL_027b:  ldnull
    IL_027c:  stloc.s    V_17
    IL_027e:  ldc.i4.0
    IL_027f:  conv.u
    IL_0280:  stloc.s    V_14
    IL_0282:  ldc.i4.0
    IL_0283:  conv.u
    IL_0284:  stloc.s    V_15
    IL_0286:  call       void Program::Churn()
    IL_028b:  ldc.i4.5
    IL_028c:  newarr     [System.Runtime]System.String
    IL_0291:  dup
    IL_0292:  ldc.i4.0
    IL_0293:  ldloc.0
    IL_0294:  ldfld      string Owner::Name
    IL_0299:  stelem.ref
    IL_029a:  dup
    IL_029b:  ldc.i4.1
    IL_029c:  ldstr      " "
    IL_02a1:  stelem.ref
    IL_02a2:  dup
    IL_02a3:  ldc.i4.2
    IL_02a4:  ldloc.0
    IL_02a5:  ldfld      class Owner Owner::Child
    IL_02aa:  ldfld      string Owner::Name
    IL_02af:  stelem.ref
    IL_02b0:  dup
    IL_02b1:  ldc.i4.3
    IL_02b2:  ldstr      " "
    IL_02b7:  stelem.ref
    IL_02b8:  dup
    IL_02b9:  ldc.i4.4
    IL_02ba:  ldloc.0
    IL_02bb:  ldflda     int64 Owner::Number
    IL_02c0:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_02c5:  stelem.ref
    IL_02c6:  call       string [System.Runtime]System.String::Concat(string[])
    IL_02cb:  call       void [System.Console]System.Console::WriteLine(string)
    IL_02d0:  ldloc.0
    IL_02d1:  ldflda     class Packet Owner::Packet
    IL_02d6:  ldflda     class Packet/'<Data>e__FixedBuffer' Packet::Data
    IL_02db:  ldflda     uint8 Packet/'<Data>e__FixedBuffer'::FixedElementField
    IL_02e0:  ldc.i4.s   12
    IL_02e2:  add
    IL_02e3:  ldind.u1
    IL_02e4:  ldsflda    class Packet Program::staticPacket
    IL_02e9:  ldflda     class Packet/'<Data>e__FixedBuffer' Packet::Data
    IL_02ee:  ldflda     uint8 Packet/'<Data>e__FixedBuffer'::FixedElementField
    IL_02f3:  ldc.i4.s   12
    IL_02f5:  add
    IL_02f6:  ldind.u1
    IL_02f7:  add
    IL_02f8:  conv.i8
    IL_02f9:  ldsfld     int64 Program::staticField
    IL_02fe:  add
    IL_02ff:  ldloc.1
    IL_0300:  ldc.i4.2
    IL_0301:  ldc.i4.4
    IL_0302:  call       instance int16 int16[0...,0...]::Get(int32,
                                                              int32)
    IL_0307:  conv.i8
    IL_0308:  add
    IL_0309:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_030e:  ldloc.2
    IL_030f:  ldfld      int32[] Pinnable::Store
    IL_0314:  ldc.i4.0
    IL_0315:  ldelem.i4
    IL_0316:  ldc.i4.s   10
    IL_0318:  mul
    IL_0319:  ldloc.2
    IL_031a:  ldfld      int32[] Pinnable::Store
    IL_031f:  ldc.i4.4
    IL_0320:  ldelem.i4
    IL_0321:  add
    IL_0322:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_0327:  ldloc.0
    IL_0328:  newobj     instance void Owner::.ctor()
    IL_032d:  dup
    IL_032e:  ldc.i4.4
    IL_032f:  call       string Program::Fresh(int32)
    IL_0334:  stfld      string Owner::Name
    IL_0339:  stfld      class Owner Owner::Child
    IL_033e:  ldloc.0
    IL_033f:  ldfld      class Owner Owner::Child
    IL_0344:  ldflda     int64 Owner::Number
    IL_0349:  stloc.s    V_15
    IL_034b:  ldloc.s    V_15
    IL_034d:  conv.u
    IL_034e:  ldc.i4.0
    IL_034f:  call       void [System.Runtime]System.GC::Collect(int32)
    IL_0354:  call       void Program::Scribble()
    IL_0359:  ldc.i4.0
    IL_035a:  call       void [System.Runtime]System.GC::Collect(int32)
    IL_035f:  ldc.i4.s   77
    IL_0361:  conv.i8
    IL_0362:  stind.i8
    IL_0363:  ldc.i4.0
    IL_0364:  conv.u
    IL_0365:  stloc.s    V_15
    IL_0367:  ldc.i4.0
    IL_0368:  call       void [System.Runtime]System.GC::Collect(int32)
    IL_036d:  call       void Program::Scribble()
    IL_0372:  ldc.i4.0
    IL_0373:  call       void [System.Runtime]System.GC::Collect(int32)
    IL_0378:  call       void Program::Scribble()
    IL_037d:  ldloc.0
    IL_037e:  ldfld      class Owner Owner::Child
    IL_0383:  ldfld      string Owner::Name
    IL_0388:  ldstr      " "
    IL_038d:  ldloc.0
    IL_038e:  ldfld      class Owner Owner::Child
    IL_0393:  ldflda     int64 Owner::Number
    IL_0398:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_039d:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_03a2:  call       void [System.Console]System.Console::WriteLine(string)
    IL_03a7:  ldc.i4.s   10
    IL_03a9:  call       int32[] Program::Squares(int32)
    IL_03ae:  stloc.3
    IL_03af:  ldloc.3
    IL_03b0:  ldc.i4.7
    IL_03b1:  ldc.i4.3
    IL_03b2:  newobj     instance void [System.Runtime]System.Span`1<int32>::.ctor(!0[],
                                                                                   int32,
                                                                                   int32)
    IL_03b7:  stloc.s    V_26
    IL_03b9:  ldloca.s   V_26
    IL_03bb:  call       instance !0& [System.Runtime]System.Span`1<int32>::GetPinnableReference()
    IL_03c0:  stloc.s    V_22
    IL_03c2:  ldloc.s    V_22
    IL_03c4:  conv.u
    IL_03c5:  stloc.s    V_25
    IL_03c7:  ldc.i4.0
    IL_03c8:  stloc.s    V_27
    IL_03ca:  br.s       IL_03f0

    IL_03cc:  ldc.i4     0x7530
    IL_03d1:  newarr     [System.Runtime]System.Byte
    IL_03d6:  stsfld     object Program::garbage
    IL_03db:  ldloc.s    V_25
    IL_03dd:  ldloc.s    V_27
    IL_03df:  ldc.i4.3
    IL_03e0:  rem
    IL_03e1:  conv.i
    IL_03e2:  ldc.i4.4
    IL_03e3:  mul
    IL_03e4:  add
    IL_03e5:  dup
    IL_03e6:  ldind.i4
    IL_03e7:  ldc.i4.1
    IL_03e8:  add
    IL_03e9:  stind.i4
    IL_03ea:  ldloc.s    V_27
    IL_03ec:  ldc.i4.1
    IL_03ed:  add
    IL_03ee:  stloc.s    V_27
    IL_03f0:  ldloc.s    V_27
    IL_03f2:  ldc.i4     0x12c
    IL_03f7:  blt.s      IL_03cc

    IL_03f9:  ldc.i4.0
    IL_03fa:  conv.u
    IL_03fb:  stloc.s    V_22
    IL_03fd:  ldloc.3
    IL_03fe:  ldc.i4.7
    IL_03ff:  ldelem.i4
    IL_0400:  ldloc.3
    IL_0401:  ldc.i4.8
    IL_0402:  ldelem.i4
    IL_0403:  add
    IL_0404:  ldloc.3
    IL_0405:  ldc.i4.s   9
    IL_0407:  ldelem.i4
    IL_0408:  add
    IL_0409:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_040e:  ldc.i4.1
    IL_040f:  stloc.s    V_4
    IL_0411:  ldstr      "nested "
    IL_0416:  ldc.i4.s   60
    IL_0418:  ldloca.s   V_4
    IL_041a:  conv.u
    IL_041b:  call       int32 Program::Nest(int32,
                                             int32*)
    IL_0420:  stloc.s    V_28
    IL_0422:  ldloca.s   V_28
    IL_0424:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0429:  ldstr      " "
    IL_042e:  ldloca.s   V_4
    IL_0430:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0435:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_043a:  call       void [System.Console]System.Console::WriteLine(string)
    IL_043f:  ret
  } // end of method Program::Main

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************

// targets: all
