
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
.assembly 'explicit-layout-unions'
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
.module 'explicit-layout-unions.dll'
// MVID: {6F05686D-A4DB-4E36-B192-5A64CFE9D2C5}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private explicit ansi sealed beforefieldinit Word
       extends [System.Runtime]System.ValueType
{
  .field [0] public uint64 All
  .field [0] public float64 Real
  .field [0] public int32 Low
  .field [4] public int32 High
  .field [4] public float32 HighReal
  .field [1] public int32 Unaligned
  .field [7] public int8 Top
  .field [2] public class Rgb Colour
} // end of class Word

.class private sequential ansi sealed beforefieldinit Rgb
       extends [System.Runtime]System.ValueType
{
  .field public uint8 R
  .field public uint8 G
  .field public uint8 B
} // end of class Rgb

.class private explicit ansi sealed beforefieldinit Floats
       extends [System.Runtime]System.ValueType
{
  .field [0] public float32 A
  .field [4] public float32 B
  .field [8] public float64 C
  .field [8] public int64 Raw
} // end of class Floats

.class private sequential ansi sealed beforefieldinit Packed
       extends [System.Runtime]System.ValueType
{
  .pack 1
  .size 0
  .field public uint8 A
  .field public int64 B
  .field public int16 C
} // end of class Packed

.class private sequential ansi sealed beforefieldinit PackedTwo
       extends [System.Runtime]System.ValueType
{
  .pack 2
  .size 0
  .field public uint8 A
  .field public int32 B
  .field public uint8 C
} // end of class PackedTwo

.class private explicit ansi sealed beforefieldinit Padded
       extends [System.Runtime]System.ValueType
{
  .pack 0
  .size 21
  .field [3] public uint8 Only
} // end of class Padded

.class private sequential ansi sealed beforefieldinit Empty
       extends [System.Runtime]System.ValueType
{
  .pack 0
  .size 1
} // end of class Empty

.class private sequential ansi sealed beforefieldinit Named
       extends [System.Runtime]System.ValueType
{
  .field public string Name
} // end of class Named

.class private explicit ansi sealed beforefieldinit Tagged
       extends [System.Runtime]System.ValueType
{
  .field [24] public int32[] Items
  .field [0] public int64 Number
  .field [0] public uint8 Kind
  .field [8] public string Text
  .field [8] public object Same
  .field [8] public class Named Nested
  .field [16] public int64 Decoy
} // end of class Tagged

.class private explicit ansi beforefieldinit Record
       extends [System.Runtime]System.Object
{
  .field [16] public string A
  .field [16] public string B
  .field [0] public int64 Wide
  .field [4] public int32 Half
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Record::.ctor

} // end of class Record

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .field private static object garbage
  .field private static class Tagged saved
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

  .method private hidebysig static !!T  Pass<T>(!!T v) cil managed noinlining
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  call       void Program::Churn()
    IL_0005:  ldarg.0
    IL_0006:  ret
  } // end of method Program::Pass

  .method private hidebysig static class Floats 
          Mix(float32 x,
              class Floats f,
              class Word w,
              float64 y) cil managed noinlining
  {
    // Code size       44 (0x2c)
    .maxstack  8
    IL_0000:  ldarga.s   f
    IL_0002:  ldflda     float32 Floats::A
    IL_0007:  dup
    IL_0008:  ldind.r4
    IL_0009:  ldarg.0
    IL_000a:  add
    IL_000b:  stind.r4
    IL_000c:  ldarga.s   f
    IL_000e:  ldflda     float32 Floats::B
    IL_0013:  dup
    IL_0014:  ldind.r4
    IL_0015:  ldarg.2
    IL_0016:  ldfld      float32 Word::HighReal
    IL_001b:  add
    IL_001c:  stind.r4
    IL_001d:  ldarga.s   f
    IL_001f:  ldflda     int64 Floats::Raw
    IL_0024:  dup
    IL_0025:  ldind.i8
    IL_0026:  ldarg.3
    IL_0027:  conv.i8
    IL_0028:  add
    IL_0029:  stind.i8
    IL_002a:  ldarg.1
    IL_002b:  ret
  } // end of method Program::Mix

  .method private hidebysig static int32 
          Alias(int32& a,
                float32& b) cil managed noinlining
  {
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.1
    IL_0002:  stind.i4
    IL_0003:  ldarg.1
    IL_0004:  ldc.r4     2
    IL_0009:  stind.r4
    IL_000a:  ldarg.0
    IL_000b:  ldind.i4
    IL_000c:  ret
  } // end of method Program::Alias

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       1271 (0x4f7)
    .maxstack  5
    .locals init (class Word V_0,
             class Floats V_1,
             class Packed[] V_2,
             class Rgb[] V_3,
             class Padded V_4,
             class Padded V_5,
             class Tagged V_6,
             int64 V_7,
             class Tagged[] V_8,
             object V_9,
             class Record V_10,
             class Rgb V_11,
             int32 V_12,
             class Floats V_13,
             int32 V_14,
             int32 V_15,
             class Packed V_16,
             class Packed* V_17,
             class Packed[] pinned V_18,
             int32 V_19,
             class Tagged V_20,
             int32* V_21,
             int32[] pinned V_22,
             class Tagged[] V_23,
             class Tagged V_24,
             int32 V_25,
             bool V_26)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    Word
    IL_0008:  ldloca.s   V_0
    IL_000a:  ldc.r8     -2.5
    IL_0013:  stfld      float64 Word::Real
    IL_0018:  ldloc.0
    IL_0019:  ldfld      uint64 Word::All
    IL_001e:  call       void [System.Console]System.Console::WriteLine(uint64)
    IL_0023:  ldloc.0
    IL_0024:  ldfld      int8 Word::Top
    IL_0029:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_002e:  ldloca.s   V_0
    IL_0030:  ldc.i4     0x44332211
    IL_0035:  stfld      int32 Word::Unaligned
    IL_003a:  ldloc.0
    IL_003b:  ldfld      int32 Word::Low
    IL_0040:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_0045:  ldloc.0
    IL_0046:  ldfld      int32 Word::High
    IL_004b:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_0050:  ldloca.s   V_0
    IL_0052:  ldloca.s   V_11
    IL_0054:  initobj    Rgb
    IL_005a:  ldloca.s   V_11
    IL_005c:  ldc.i4.1
    IL_005d:  stfld      uint8 Rgb::R
    IL_0062:  ldloca.s   V_11
    IL_0064:  ldc.i4.2
    IL_0065:  stfld      uint8 Rgb::G
    IL_006a:  ldloca.s   V_11
    IL_006c:  ldc.i4.3
    IL_006d:  stfld      uint8 Rgb::B
    IL_0072:  ldloc.s    V_11
    IL_0074:  call       !!0 Program::Pass<class Rgb>(!!0)
    IL_0079:  stfld      class Rgb Word::Colour
    IL_007e:  ldloc.0
    IL_007f:  call       !!0 Program::Pass<class Word>(!!0)
    IL_0084:  ldfld      uint64 Word::All
    IL_0089:  call       void [System.Console]System.Console::WriteLine(uint64)
    IL_008e:  ldc.i4.0
    IL_008f:  stloc.s    V_12
    IL_0091:  br.s       IL_00c0

    IL_0093:  ldloca.s   V_0
    IL_0095:  ldflda     int32 Word::Low
    IL_009a:  dup
    IL_009b:  ldind.i4
    IL_009c:  ldloc.0
    IL_009d:  ldfld      class Rgb Word::Colour
    IL_00a2:  ldfld      uint8 Rgb::G
    IL_00a7:  add
    IL_00a8:  stind.i4
    IL_00a9:  ldloca.s   V_0
    IL_00ab:  ldflda     int32 Word::Unaligned
    IL_00b0:  dup
    IL_00b1:  ldind.i4
    IL_00b2:  ldloc.0
    IL_00b3:  ldfld      int32 Word::High
    IL_00b8:  xor
    IL_00b9:  stind.i4
    IL_00ba:  ldloc.s    V_12
    IL_00bc:  ldc.i4.1
    IL_00bd:  add
    IL_00be:  stloc.s    V_12
    IL_00c0:  ldloc.s    V_12
    IL_00c2:  ldc.i4.4
    IL_00c3:  blt.s      IL_0093

    IL_00c5:  ldloc.0
    IL_00c6:  ldfld      uint64 Word::All
    IL_00cb:  call       void [System.Console]System.Console::WriteLine(uint64)
    IL_00d0:  ldloca.s   V_0
    IL_00d2:  ldflda     int32 Word::High
    IL_00d7:  ldloca.s   V_0
    IL_00d9:  ldflda     float32 Word::HighReal
    IL_00de:  call       int32 Program::Alias(int32&,
                                              float32&)
    IL_00e3:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_00e8:  ldc.r4     1
    IL_00ed:  ldloca.s   V_13
    IL_00ef:  initobj    Floats
    IL_00f5:  ldloca.s   V_13
    IL_00f7:  ldc.r4     2
    IL_00fc:  stfld      float32 Floats::A
    IL_0101:  ldloca.s   V_13
    IL_0103:  ldc.r4     3
    IL_0108:  stfld      float32 Floats::B
    IL_010d:  ldloca.s   V_13
    IL_010f:  ldc.r8     1
    IL_0118:  stfld      float64 Floats::C
    IL_011d:  ldloc.s    V_13
    IL_011f:  ldloc.0
    IL_0120:  ldc.r8     5
    IL_0129:  call       class Floats Program::Mix(float32,
                                                   class Floats,
                                                   class Word,
                                                   float64)
    IL_012e:  stloc.1
    IL_012f:  ldc.i4.5
    IL_0130:  newarr     [System.Runtime]System.String
    IL_0135:  dup
    IL_0136:  ldc.i4.0
    IL_0137:  ldloc.1
    IL_0138:  ldfld      float32 Floats::A
    IL_013d:  conv.i4
    IL_013e:  stloc.s    V_14
    IL_0140:  ldloca.s   V_14
    IL_0142:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0147:  stelem.ref
    IL_0148:  dup
    IL_0149:  ldc.i4.1
    IL_014a:  ldstr      " "
    IL_014f:  stelem.ref
    IL_0150:  dup
    IL_0151:  ldc.i4.2
    IL_0152:  ldloc.1
    IL_0153:  ldfld      float32 Floats::B
    IL_0158:  conv.i4
    IL_0159:  stloc.s    V_14
    IL_015b:  ldloca.s   V_14
    IL_015d:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0162:  stelem.ref
    IL_0163:  dup
    IL_0164:  ldc.i4.3
    IL_0165:  ldstr      " "
    IL_016a:  stelem.ref
    IL_016b:  dup
    IL_016c:  ldc.i4.4
    IL_016d:  ldloca.s   V_1
    IL_016f:  ldflda     int64 Floats::Raw
    IL_0174:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_0179:  stelem.ref
    IL_017a:  call       string [System.Runtime]System.String::Concat(string[])
    IL_017f:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0184:  sizeof     Word
    IL_018a:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_018f:  sizeof     Rgb
    IL_0195:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_019a:  sizeof     Packed
    IL_01a0:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_01a5:  sizeof     PackedTwo
    IL_01ab:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_01b0:  sizeof     Padded
    IL_01b6:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_01bb:  sizeof     Empty
    IL_01c1:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_01c6:  ldc.i4.3
    IL_01c7:  newarr     Packed
    IL_01cc:  stloc.2
    IL_01cd:  ldc.i4.0
    IL_01ce:  stloc.s    V_15
    IL_01d0:  br.s       IL_020f

    IL_01d2:  ldloc.2
    IL_01d3:  ldloc.s    V_15
    IL_01d5:  ldloca.s   V_16
    IL_01d7:  initobj    Packed
    IL_01dd:  ldloca.s   V_16
    IL_01df:  ldc.i4     0xaa
    IL_01e4:  stfld      uint8 Packed::A
    IL_01e9:  ldloca.s   V_16
    IL_01eb:  ldc.i8     0x102030405060708
    IL_01f4:  stfld      int64 Packed::B
    IL_01f9:  ldloca.s   V_16
    IL_01fb:  ldc.i4.s   -2
    IL_01fd:  stfld      int16 Packed::C
    IL_0202:  ldloc.s    V_16
    IL_0204:  stelem     Packed
    IL_0209:  ldloc.s    V_15
    IL_020b:  ldc.i4.1
    IL_020c:  add
    IL_020d:  stloc.s    V_15
    IL_020f:  ldloc.s    V_15
    IL_0211:  ldc.i4.3
    IL_0212:  blt.s      IL_01d2

    IL_0214:  ldloc.2
    IL_0215:  ldc.i4.1
    IL_0216:  ldloca.s   V_16
    IL_0218:  initobj    Packed
    IL_021e:  ldloca.s   V_16
    IL_0220:  ldc.i4.1
    IL_0221:  stfld      uint8 Packed::A
    IL_0226:  ldloca.s   V_16
    IL_0228:  ldc.i4.m1
    IL_0229:  conv.i8
    IL_022a:  stfld      int64 Packed::B
    IL_022f:  ldloca.s   V_16
    IL_0231:  ldc.i4.3
    IL_0232:  stfld      int16 Packed::C
    IL_0237:  ldloc.s    V_16
    IL_0239:  call       !!0 Program::Pass<class Packed>(!!0)
    IL_023e:  stelem     Packed
    IL_0243:  ldloc.2
    IL_0244:  dup
    IL_0245:  stloc.s    V_18
    IL_0247:  brfalse.s  IL_024f

    IL_0249:  ldloc.s    V_18
    IL_024b:  ldlen
    IL_024c:  conv.i4
    IL_024d:  brtrue.s   IL_0255

    IL_024f:  ldc.i4.0
    IL_0250:  conv.u
    IL_0251:  stloc.s    V_17
    IL_0253:  br.s       IL_0260

    IL_0255:  ldloc.s    V_18
    IL_0257:  ldc.i4.0
    IL_0258:  ldelema    Packed
    IL_025d:  conv.u
    IL_025e:  stloc.s    V_17
    IL_0260:  ldc.i4.s   9
    IL_0262:  stloc.s    V_19
    IL_0264:  br.s       IL_0285

    IL_0266:  ldloc.s    V_17
    IL_0268:  ldloc.s    V_19
    IL_026a:  add
    IL_026b:  call       instance string [System.Runtime]System.Byte::ToString()
    IL_0270:  ldstr      " "
    IL_0275:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_027a:  call       void [System.Console]System.Console::Write(string)
    IL_027f:  ldloc.s    V_19
    IL_0281:  ldc.i4.1
    IL_0282:  add
    IL_0283:  stloc.s    V_19
    IL_0285:  ldloc.s    V_19
    IL_0287:  ldc.i4.s   24
    IL_0289:  blt.s      IL_0266

    IL_028b:  ldnull
    IL_028c:  stloc.s    V_18
    IL_028e:  call       void [System.Console]System.Console::WriteLine()
    IL_0293:  ldc.i4.3
    IL_0294:  newarr     Rgb
    IL_0299:  stloc.3
    IL_029a:  ldloc.3
    IL_029b:  ldc.i4.0
    IL_029c:  ldelema    Rgb
    IL_02a1:  ldc.i4.s   9
    IL_02a3:  stfld      uint8 Rgb::B
    IL_02a8:  ldloc.3
    IL_02a9:  ldc.i4.2
    IL_02aa:  ldelema    Rgb
    IL_02af:  ldc.i4.8
    IL_02b0:  stfld      uint8 Rgb::R
    IL_02b5:  ldloc.3
    IL_02b6:  ldc.i4.1
    IL_02b7:  ldloc.0
    IL_02b8:  ldfld      class Rgb Word::Colour
    IL_02bd:  stelem     Rgb
    IL_02c2:  ldloc.3
    IL_02c3:  ldc.i4.1
    IL_02c4:  ldelema    Rgb
    IL_02c9:  initobj    Rgb
    IL_02cf:  ldloc.3
    IL_02d0:  ldc.i4.0
    IL_02d1:  ldelema    Rgb
    IL_02d6:  ldfld      uint8 Rgb::B
    IL_02db:  ldc.i4.s   10
    IL_02dd:  mul
    IL_02de:  ldloc.3
    IL_02df:  ldc.i4.2
    IL_02e0:  ldelema    Rgb
    IL_02e5:  ldfld      uint8 Rgb::R
    IL_02ea:  add
    IL_02eb:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_02f0:  ldloca.s   V_4
    IL_02f2:  initobj    Padded
    IL_02f8:  ldloca.s   V_4
    IL_02fa:  conv.u
    IL_02fb:  ldc.i4.s   20
    IL_02fd:  add
    IL_02fe:  ldc.i4.s   77
    IL_0300:  stind.i1
    IL_0301:  ldloc.s    V_4
    IL_0303:  call       !!0 Program::Pass<class Padded>(!!0)
    IL_0308:  stloc.s    V_5
    IL_030a:  ldloca.s   V_5
    IL_030c:  conv.u
    IL_030d:  ldc.i4.s   20
    IL_030f:  add
    IL_0310:  ldind.u1
    IL_0311:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_0316:  ldloca.s   V_20
    IL_0318:  initobj    Tagged
    IL_031e:  ldloca.s   V_20
    IL_0320:  ldc.i4     0x105
    IL_0325:  conv.i8
    IL_0326:  stfld      int64 Tagged::Number
    IL_032b:  ldloca.s   V_20
    IL_032d:  ldstr      "text"
    IL_0332:  ldc.i4.1
    IL_0333:  stloc.s    V_14
    IL_0335:  ldloca.s   V_14
    IL_0337:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_033c:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0341:  stfld      string Tagged::Text
    IL_0346:  ldloca.s   V_20
    IL_0348:  ldc.i4.4
    IL_0349:  newarr     [System.Runtime]System.Int32
    IL_034e:  stfld      int32[] Tagged::Items
    IL_0353:  ldloc.s    V_20
    IL_0355:  stloc.s    V_6
    IL_0357:  ldloc.s    V_6
    IL_0359:  ldfld      int32[] Tagged::Items
    IL_035e:  dup
    IL_035f:  stloc.s    V_22
    IL_0361:  brfalse.s  IL_0369

    IL_0363:  ldloc.s    V_22
    IL_0365:  ldlen
    IL_0366:  conv.i4
    IL_0367:  brtrue.s   IL_036f

    IL_0369:  ldc.i4.0
    IL_036a:  conv.u
    IL_036b:  stloc.s    V_21
    IL_036d:  br.s       IL_037a

    IL_036f:  ldloc.s    V_22
    IL_0371:  ldc.i4.0
    IL_0372:  ldelema    [System.Runtime]System.Int32
    IL_0377:  conv.u
    IL_0378:  stloc.s    V_21
    IL_037a:  ldloca.s   V_6
    IL_037c:  ldloc.s    V_21
    IL_037e:  conv.u8
    IL_037f:  stfld      int64 Tagged::Decoy
    IL_0384:  ldnull
    IL_0385:  stloc.s    V_22
    IL_0387:  ldloc.s    V_6
    IL_0389:  ldfld      int64 Tagged::Decoy
    IL_038e:  not
    IL_038f:  stloc.s    V_7
    IL_0391:  ldc.i4.2
    IL_0392:  newarr     Tagged
    IL_0397:  stloc.s    V_8
    IL_0399:  ldloc.s    V_8
    IL_039b:  ldc.i4.1
    IL_039c:  ldloc.s    V_6
    IL_039e:  dup
    IL_039f:  stsfld     class Tagged Program::saved
    IL_03a4:  stelem     Tagged
    IL_03a9:  ldloc.s    V_6
    IL_03ab:  box        Tagged
    IL_03b0:  stloc.s    V_9
    IL_03b2:  newobj     instance void Record::.ctor()
    IL_03b7:  dup
    IL_03b8:  ldstr      "record"
    IL_03bd:  ldc.i4.2
    IL_03be:  stloc.s    V_14
    IL_03c0:  ldloca.s   V_14
    IL_03c2:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_03c7:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_03cc:  stfld      string Record::A
    IL_03d1:  dup
    IL_03d2:  ldc.i8     0x700000000
    IL_03db:  stfld      int64 Record::Wide
    IL_03e0:  stloc.s    V_10
    IL_03e2:  ldloc.s    V_6
    IL_03e4:  call       !!0 Program::Pass<class Tagged>(!!0)
    IL_03e9:  stloc.s    V_6
    IL_03eb:  ldc.i4.4
    IL_03ec:  newarr     Tagged
    IL_03f1:  dup
    IL_03f2:  ldc.i4.0
    IL_03f3:  ldloc.s    V_6
    IL_03f5:  stelem     Tagged
    IL_03fa:  dup
    IL_03fb:  ldc.i4.1
    IL_03fc:  ldsfld     class Tagged Program::saved
    IL_0401:  stelem     Tagged
    IL_0406:  dup
    IL_0407:  ldc.i4.2
    IL_0408:  ldloc.s    V_8
    IL_040a:  ldc.i4.1
    IL_040b:  ldelem     Tagged
    IL_0410:  stelem     Tagged
    IL_0415:  dup
    IL_0416:  ldc.i4.3
    IL_0417:  ldloc.s    V_9
    IL_0419:  unbox.any  Tagged
    IL_041e:  stelem     Tagged
    IL_0423:  stloc.s    V_23
    IL_0425:  ldc.i4.0
    IL_0426:  stloc.s    V_14
    IL_0428:  br         IL_04c9

    IL_042d:  ldloc.s    V_23
    IL_042f:  ldloc.s    V_14
    IL_0431:  ldelem     Tagged
    IL_0436:  stloc.s    V_24
    IL_0438:  call       void Program::Churn()
    IL_043d:  ldc.i4.7
    IL_043e:  newarr     [System.Runtime]System.String
    IL_0443:  dup
    IL_0444:  ldc.i4.0
    IL_0445:  ldloc.s    V_24
    IL_0447:  ldfld      class Named Tagged::Nested
    IL_044c:  ldfld      string Named::Name
    IL_0451:  stelem.ref
    IL_0452:  dup
    IL_0453:  ldc.i4.1
    IL_0454:  ldstr      " "
    IL_0459:  stelem.ref
    IL_045a:  dup
    IL_045b:  ldc.i4.2
    IL_045c:  ldloca.s   V_24
    IL_045e:  ldflda     uint8 Tagged::Kind
    IL_0463:  call       instance string [System.Runtime]System.Byte::ToString()
    IL_0468:  stelem.ref
    IL_0469:  dup
    IL_046a:  ldc.i4.3
    IL_046b:  ldstr      " "
    IL_0470:  stelem.ref
    IL_0471:  dup
    IL_0472:  ldc.i4.4
    IL_0473:  ldloc.s    V_24
    IL_0475:  ldfld      int32[] Tagged::Items
    IL_047a:  ldlen
    IL_047b:  conv.i4
    IL_047c:  stloc.s    V_25
    IL_047e:  ldloca.s   V_25
    IL_0480:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0485:  stelem.ref
    IL_0486:  dup
    IL_0487:  ldc.i4.5
    IL_0488:  ldstr      " "
    IL_048d:  stelem.ref
    IL_048e:  dup
    IL_048f:  ldc.i4.6
    IL_0490:  ldloc.s    V_24
    IL_0492:  ldfld      object Tagged::Same
    IL_0497:  ldloc.s    V_6
    IL_0499:  ldfld      string Tagged::Text
    IL_049e:  bne.un.s   IL_04ae

    IL_04a0:  ldloc.s    V_24
    IL_04a2:  ldfld      int64 Tagged::Decoy
    IL_04a7:  ldloc.s    V_7
    IL_04a9:  not
    IL_04aa:  ceq
    IL_04ac:  br.s       IL_04af

    IL_04ae:  ldc.i4.0
    IL_04af:  stloc.s    V_26
    IL_04b1:  ldloca.s   V_26
    IL_04b3:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_04b8:  stelem.ref
    IL_04b9:  call       string [System.Runtime]System.String::Concat(string[])
    IL_04be:  call       void [System.Console]System.Console::WriteLine(string)
    IL_04c3:  ldloc.s    V_14
    IL_04c5:  ldc.i4.1
    IL_04c6:  add
    IL_04c7:  stloc.s    V_14
    IL_04c9:  ldloc.s    V_14
    IL_04cb:  ldloc.s    V_23
    IL_04cd:  ldlen
    IL_04ce:  conv.i4
    IL_04cf:  blt        IL_042d

    IL_04d4:  ldloc.s    V_10
    IL_04d6:  ldfld      string Record::B
    IL_04db:  ldstr      " "
    IL_04e0:  ldloc.s    V_10
    IL_04e2:  ldflda     int32 Record::Half
    IL_04e7:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_04ec:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_04f1:  call       void [System.Console]System.Console::WriteLine(string)
    IL_04f6:  ret
  } // end of method Program::Main

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************

// targets: all
