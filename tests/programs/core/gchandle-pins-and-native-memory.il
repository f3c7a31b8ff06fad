
// Metadata version: v4.0.30319
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Runtime.InteropServices
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly 'gchandle-pins-and-native-memory'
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
.module 'gchandle-pins-and-native-memory.dll'
// MVID: {3CC42593-257D-4973-965C-879E11CB4E2B}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private auto ansi beforefieldinit Entry
       extends [System.Runtime]System.Object
{
  .field public int32 Id
  .field public string Text
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Entry::.ctor

} // end of class Entry

.class private auto ansi beforefieldinit Plain
       extends [System.Runtime]System.Object
{
  .field public int64 A
  .field public int64 B
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       23 (0x17)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.5
    IL_0002:  conv.i8
    IL_0003:  stfld      int64 Plain::A
    IL_0008:  ldarg.0
    IL_0009:  ldc.i4.6
    IL_000a:  conv.i8
    IL_000b:  stfld      int64 Plain::B
    IL_0010:  ldarg.0
    IL_0011:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0016:  ret
  } // end of method Plain::.ctor

} // end of class Plain

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass8_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public [System.Runtime]System.Runtime.InteropServices.GCHandle strong
    .field public [System.Runtime]System.Runtime.InteropServices.GCHandle watcher
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass8_0'::.ctor

    .method assembly hidebysig instance void 
            '<Main>b__0'() cil managed
    {
      // Code size       42 (0x2a)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldc.i4.3
      IL_0002:  newarr     [System.Runtime]System.Int32
      IL_0007:  ldc.i4.3
      IL_0008:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                  [System.Runtime]System.Runtime.InteropServices.GCHandleType)
      IL_000d:  stfld      [System.Runtime]System.Runtime.InteropServices.GCHandle Program/'<>c__DisplayClass8_0'::strong
      IL_0012:  ldarg.0
      IL_0013:  ldarg.0
      IL_0014:  ldflda     [System.Runtime]System.Runtime.InteropServices.GCHandle Program/'<>c__DisplayClass8_0'::strong
      IL_0019:  call       instance object [System.Runtime]System.Runtime.InteropServices.GCHandle::get_Target()
      IL_001e:  ldc.i4.0
      IL_001f:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                  [System.Runtime]System.Runtime.InteropServices.GCHandleType)
      IL_0024:  stfld      [System.Runtime]System.Runtime.InteropServices.GCHandle Program/'<>c__DisplayClass8_0'::watcher
      IL_0029:  ret
    } // end of method '<>c__DisplayClass8_0'::'<Main>b__0'

  } // end of class '<>c__DisplayClass8_0'

  .field private static object garbage
  .field private static literal int32 Count = int32(0x00000258)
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

  .method private hidebysig static class Entry 
          Make(int32 id) cil managed
  {
    // Code size       36 (0x24)
    .maxstack  8
    IL_0000:  newobj     instance void Entry::.ctor()
    IL_0005:  dup
    IL_0006:  ldarg.0
    IL_0007:  stfld      int32 Entry::Id
    IL_000c:  dup
    IL_000d:  ldstr      "e"
    IL_0012:  ldarga.s   id
    IL_0014:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0019:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_001e:  stfld      string Entry::Text
    IL_0023:  ret
  } // end of method Program::Make

  .method private hidebysig static void  Step([System.Runtime]System.Action a) cil managed noinlining
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  callvirt   instance void [System.Runtime]System.Action::Invoke()
    IL_0006:  ret
  } // end of method Program::Step

  .method private hidebysig static [System.Runtime]System.Runtime.InteropServices.GCHandle 
          Pin(int32 length) cil managed noinlining
  {
    // Code size       24 (0x18)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  newarr     [System.Runtime]System.Byte
    IL_0006:  stsfld     object Program::garbage
    IL_000b:  ldarg.0
    IL_000c:  newarr     [System.Runtime]System.Byte
    IL_0011:  ldc.i4.3
    IL_0012:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_0017:  ret
  } // end of method Program::Pin

  .method private hidebysig static bool  Alive([System.Runtime]System.Runtime.InteropServices.GCHandle h) cil managed noinlining
  {
    // Code size       11 (0xb)
    .maxstack  8
    IL_0000:  ldarga.s   h
    IL_0002:  call       instance object [System.Runtime]System.Runtime.InteropServices.GCHandle::get_Target()
    IL_0007:  ldnull
    IL_0008:  cgt.un
    IL_000a:  ret
  } // end of method Program::Alive

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       1150 (0x47e)
    .maxstack  5
    .locals init (class Program/'<>c__DisplayClass8_0' V_0,
             native int* V_1,
             int64 V_2,
             [System.Runtime]System.Runtime.InteropServices.GCHandle[] V_3,
             native int[] V_4,
             [System.Runtime]System.Runtime.InteropServices.GCHandle V_5,
             [System.Runtime]System.Runtime.InteropServices.GCHandle V_6,
             [System.Runtime]System.Runtime.InteropServices.GCHandle V_7,
             [System.Runtime]System.Runtime.InteropServices.GCHandle V_8,
             char* V_9,
             int64* V_10,
             int64* V_11,
             int32 V_12,
             int32 V_13,
             [System.Runtime]System.Runtime.InteropServices.GCHandle V_14,
             int32 V_15,
             int32 V_16,
             [System.Runtime]System.Runtime.InteropServices.GCHandle V_17,
             int32 V_18,
             [System.Runtime]System.Runtime.InteropServices.GCHandle V_19,
             class Entry V_20,
             int32 V_21,
             [System.Runtime]System.Span`1<uint8> V_22,
             int32 V_23,
             int32 V_24,
             int32 V_25,
             int32 V_26,
             uint8[] V_27,
             int32 V_28,
             bool V_29)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass8_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldc.i4     0x258
    IL_000b:  sizeof     [System.Runtime]System.IntPtr
    IL_0011:  mul
    IL_0012:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
    IL_0017:  stloc.1
    IL_0018:  ldc.i4.0
    IL_0019:  stloc.s    V_12
    IL_001b:  br.s       IL_0041

    IL_001d:  ldloc.1
    IL_001e:  ldloc.s    V_12
    IL_0020:  conv.i
    IL_0021:  sizeof     [System.Runtime]System.IntPtr
    IL_0027:  mul
    IL_0028:  add
    IL_0029:  ldloc.s    V_12
    IL_002b:  call       class Entry Program::Make(int32)
    IL_0030:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object)
    IL_0035:  call       native int [System.Runtime]System.Runtime.InteropServices.GCHandle::ToIntPtr([System.Runtime]System.Runtime.InteropServices.GCHandle)
    IL_003a:  stind.i
    IL_003b:  ldloc.s    V_12
    IL_003d:  ldc.i4.1
    IL_003e:  add
    IL_003f:  stloc.s    V_12
    IL_0041:  ldloc.s    V_12
    IL_0043:  ldc.i4     0x258
    IL_0048:  blt.s      IL_001d

    IL_004a:  call       void Program::Churn()
    IL_004f:  ldc.i4.0
    IL_0050:  stloc.s    V_13
    IL_0052:  br.s       IL_0075

    IL_0054:  ldloc.1
    IL_0055:  ldloc.s    V_13
    IL_0057:  conv.i
    IL_0058:  sizeof     [System.Runtime]System.IntPtr
    IL_005e:  mul
    IL_005f:  add
    IL_0060:  ldind.i
    IL_0061:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::FromIntPtr(native int)
    IL_0066:  stloc.s    V_14
    IL_0068:  ldloca.s   V_14
    IL_006a:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_006f:  ldloc.s    V_13
    IL_0071:  ldc.i4.2
    IL_0072:  add
    IL_0073:  stloc.s    V_13
    IL_0075:  ldloc.s    V_13
    IL_0077:  ldc.i4     0x258
    IL_007c:  blt.s      IL_0054

    IL_007e:  ldc.i4.0
    IL_007f:  stloc.s    V_15
    IL_0081:  br.s       IL_00ad

    IL_0083:  ldloc.1
    IL_0084:  ldloc.s    V_15
    IL_0086:  conv.i
    IL_0087:  sizeof     [System.Runtime]System.IntPtr
    IL_008d:  mul
    IL_008e:  add
    IL_008f:  ldloc.s    V_15
    IL_0091:  ldc.i4     0x3e8
    IL_0096:  add
    IL_0097:  call       class Entry Program::Make(int32)
    IL_009c:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object)
    IL_00a1:  call       native int [System.Runtime]System.Runtime.InteropServices.GCHandle::ToIntPtr([System.Runtime]System.Runtime.InteropServices.GCHandle)
    IL_00a6:  stind.i
    IL_00a7:  ldloc.s    V_15
    IL_00a9:  ldc.i4.2
    IL_00aa:  add
    IL_00ab:  stloc.s    V_15
    IL_00ad:  ldloc.s    V_15
    IL_00af:  ldc.i4     0x258
    IL_00b4:  blt.s      IL_0083

    IL_00b6:  call       void Program::Churn()
    IL_00bb:  ldc.i4.1
    IL_00bc:  stloc.s    V_16
    IL_00be:  br.s       IL_00ef

    IL_00c0:  ldloc.1
    IL_00c1:  ldloc.s    V_16
    IL_00c3:  conv.i
    IL_00c4:  sizeof     [System.Runtime]System.IntPtr
    IL_00ca:  mul
    IL_00cb:  add
    IL_00cc:  ldind.i
    IL_00cd:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::FromIntPtr(native int)
    IL_00d2:  stloc.s    V_17
    IL_00d4:  ldloca.s   V_17
    IL_00d6:  ldloc.s    V_16
    IL_00d8:  ldc.i4     0x1388
    IL_00dd:  add
    IL_00de:  call       class Entry Program::Make(int32)
    IL_00e3:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::set_Target(object)
    IL_00e8:  ldloc.s    V_16
    IL_00ea:  ldc.i4.s   10
    IL_00ec:  add
    IL_00ed:  stloc.s    V_16
    IL_00ef:  ldloc.s    V_16
    IL_00f1:  ldc.i4     0x258
    IL_00f6:  blt.s      IL_00c0

    IL_00f8:  ldc.i4.0
    IL_00f9:  call       void [System.Runtime]System.GC::Collect(int32)
    IL_00fe:  call       void Program::Scribble()
    IL_0103:  ldc.i4.0
    IL_0104:  conv.i8
    IL_0105:  stloc.2
    IL_0106:  ldc.i4.0
    IL_0107:  stloc.s    V_18
    IL_0109:  br.s       IL_0177

    IL_010b:  ldloc.1
    IL_010c:  ldloc.s    V_18
    IL_010e:  conv.i
    IL_010f:  sizeof     [System.Runtime]System.IntPtr
    IL_0115:  mul
    IL_0116:  add
    IL_0117:  ldind.i
    IL_0118:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::FromIntPtr(native int)
    IL_011d:  stloc.s    V_19
    IL_011f:  ldloca.s   V_19
    IL_0121:  call       instance object [System.Runtime]System.Runtime.InteropServices.GCHandle::get_Target()
    IL_0126:  castclass  Entry
    IL_012b:  stloc.s    V_20
    IL_012d:  ldloc.2
    IL_012e:  ldloc.s    V_20
    IL_0130:  ldfld      string Entry::Text
    IL_0135:  ldstr      "e"
    IL_013a:  ldloc.s    V_20
    IL_013c:  ldflda     int32 Entry::Id
    IL_0141:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0146:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_014b:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                         string)
    IL_0150:  brtrue.s   IL_015a

    IL_0152:  ldc.i4     0xfff0bdc0
    IL_0157:  conv.i8
    IL_0158:  br.s       IL_0168

    IL_015a:  ldloc.s    V_20
    IL_015c:  ldfld      int32 Entry::Id
    IL_0161:  conv.i8
    IL_0162:  ldloc.s    V_18
    IL_0164:  ldc.i4.1
    IL_0165:  add
    IL_0166:  conv.i8
    IL_0167:  mul
    IL_0168:  add
    IL_0169:  stloc.2
    IL_016a:  ldloca.s   V_19
    IL_016c:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_0171:  ldloc.s    V_18
    IL_0173:  ldc.i4.1
    IL_0174:  add
    IL_0175:  stloc.s    V_18
    IL_0177:  ldloc.s    V_18
    IL_0179:  ldc.i4     0x258
    IL_017e:  blt.s      IL_010b

    IL_0180:  ldloc.1
    IL_0181:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::FreeHGlobal(native int)
    IL_0186:  ldstr      "strong "
    IL_018b:  ldloca.s   V_2
    IL_018d:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_0192:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0197:  call       void [System.Console]System.Console::WriteLine(string)
    IL_019c:  ldc.i4.s   120
    IL_019e:  newarr     [System.Runtime]System.Runtime.InteropServices.GCHandle
    IL_01a3:  stloc.3
    IL_01a4:  ldc.i4.s   120
    IL_01a6:  newarr     [System.Runtime]System.IntPtr
    IL_01ab:  stloc.s    V_4
    IL_01ad:  ldc.i4.0
    IL_01ae:  stloc.s    V_21
    IL_01b0:  br.s       IL_01fb

    IL_01b2:  ldloc.3
    IL_01b3:  ldloc.s    V_21
    IL_01b5:  ldc.i4.1
    IL_01b6:  ldloc.s    V_21
    IL_01b8:  ldc.i4.s   13
    IL_01ba:  mul
    IL_01bb:  add
    IL_01bc:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle Program::Pin(int32)
    IL_01c1:  stelem     [System.Runtime]System.Runtime.InteropServices.GCHandle
    IL_01c6:  ldloc.s    V_4
    IL_01c8:  ldloc.s    V_21
    IL_01ca:  ldloc.3
    IL_01cb:  ldloc.s    V_21
    IL_01cd:  ldelema    [System.Runtime]System.Runtime.InteropServices.GCHandle
    IL_01d2:  call       instance native int [System.Runtime]System.Runtime.InteropServices.GCHandle::AddrOfPinnedObject()
    IL_01d7:  stelem.i
    IL_01d8:  ldloc.s    V_4
    IL_01da:  ldloc.s    V_21
    IL_01dc:  ldelem.i
    IL_01dd:  ldc.i4.1
    IL_01de:  ldloc.s    V_21
    IL_01e0:  ldc.i4.s   13
    IL_01e2:  mul
    IL_01e3:  add
    IL_01e4:  newobj     instance void [System.Runtime]System.Span`1<uint8>::.ctor(void*,
                                                                                   int32)
    IL_01e9:  stloc.s    V_22
    IL_01eb:  ldloca.s   V_22
    IL_01ed:  ldloc.s    V_21
    IL_01ef:  conv.u1
    IL_01f0:  call       instance void [System.Runtime]System.Span`1<uint8>::Fill(!0)
    IL_01f5:  ldloc.s    V_21
    IL_01f7:  ldc.i4.1
    IL_01f8:  add
    IL_01f9:  stloc.s    V_21
    IL_01fb:  ldloc.s    V_21
    IL_01fd:  ldloc.3
    IL_01fe:  ldlen
    IL_01ff:  conv.i4
    IL_0200:  blt.s      IL_01b2

    IL_0202:  ldc.i4.1
    IL_0203:  stloc.s    V_23
    IL_0205:  br         IL_02fd

    IL_020a:  ldc.i4.0
    IL_020b:  stloc.s    V_25
    IL_020d:  br.s       IL_0238

    IL_020f:  ldloc.s    V_25
    IL_0211:  ldc.i4.s   97
    IL_0213:  mul
    IL_0214:  newarr     [System.Runtime]System.Byte
    IL_0219:  dup
    IL_021a:  newobj     instance void [System.Runtime]System.Span`1<uint8>::.ctor(!0[])
    IL_021f:  stloc.s    V_22
    IL_0221:  ldloca.s   V_22
    IL_0223:  ldc.i4     0xff
    IL_0228:  call       instance void [System.Runtime]System.Span`1<uint8>::Fill(!0)
    IL_022d:  stsfld     object Program::garbage
    IL_0232:  ldloc.s    V_25
    IL_0234:  ldc.i4.1
    IL_0235:  add
    IL_0236:  stloc.s    V_25
    IL_0238:  ldloc.s    V_25
    IL_023a:  ldc.i4     0xc8
    IL_023f:  blt.s      IL_020f

    IL_0241:  call       void Program::Churn()
    IL_0246:  ldc.i4.0
    IL_0247:  stloc.s    V_24
    IL_0249:  ldc.i4.0
    IL_024a:  stloc.s    V_26
    IL_024c:  br         IL_02d7

    IL_0251:  ldloc.3
    IL_0252:  ldloc.s    V_26
    IL_0254:  ldelema    [System.Runtime]System.Runtime.InteropServices.GCHandle
    IL_0259:  call       instance bool [System.Runtime]System.Runtime.InteropServices.GCHandle::get_IsAllocated()
    IL_025e:  brfalse.s  IL_02d1

    IL_0260:  ldloc.3
    IL_0261:  ldloc.s    V_26
    IL_0263:  ldelema    [System.Runtime]System.Runtime.InteropServices.GCHandle
    IL_0268:  call       instance object [System.Runtime]System.Runtime.InteropServices.GCHandle::get_Target()
    IL_026d:  castclass  uint8[]
    IL_0272:  stloc.s    V_27
    IL_0274:  ldloc.s    V_4
    IL_0276:  ldloc.s    V_26
    IL_0278:  ldelem.i
    IL_0279:  ldloc.s    V_26
    IL_027b:  ldc.i4.s   13
    IL_027d:  mul
    IL_027e:  add
    IL_027f:  dup
    IL_0280:  ldind.u1
    IL_0281:  ldc.i4.1
    IL_0282:  add
    IL_0283:  conv.u1
    IL_0284:  stind.i1
    IL_0285:  ldloc.3
    IL_0286:  ldloc.s    V_26
    IL_0288:  ldelema    [System.Runtime]System.Runtime.InteropServices.GCHandle
    IL_028d:  call       instance native int [System.Runtime]System.Runtime.InteropServices.GCHandle::AddrOfPinnedObject()
    IL_0292:  ldloc.s    V_4
    IL_0294:  ldloc.s    V_26
    IL_0296:  ldelem.i
    IL_0297:  bne.un.s   IL_02ba

    IL_0299:  ldloc.s    V_27
    IL_029b:  ldloc.s    V_26
    IL_029d:  ldc.i4.s   13
    IL_029f:  mul
    IL_02a0:  ldelem.u1
    IL_02a1:  ldloc.s    V_26
    IL_02a3:  ldloc.s    V_23
    IL_02a5:  add
    IL_02a6:  bne.un.s   IL_02ba

    IL_02a8:  ldloc.s    V_26
    IL_02aa:  brfalse.s  IL_02b4

    IL_02ac:  ldloc.s    V_27
    IL_02ae:  ldc.i4.0
    IL_02af:  ldelem.u1
    IL_02b0:  ldloc.s    V_26
    IL_02b2:  bne.un.s   IL_02ba

    IL_02b4:  ldloc.s    V_24
    IL_02b6:  ldc.i4.1
    IL_02b7:  add
    IL_02b8:  stloc.s    V_24
    IL_02ba:  ldloc.s    V_26
    IL_02bc:  ldc.i4.3
    IL_02bd:  rem
    IL_02be:  ldloc.s    V_23
    IL_02c0:  ldc.i4.1
    IL_02c1:  sub
    IL_02c2:  bne.un.s   IL_02d1

    IL_02c4:  ldloc.3
    IL_02c5:  ldloc.s    V_26
    IL_02c7:  ldelema    [System.Runtime]System.Runtime.InteropServices.GCHandle
    IL_02cc:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_02d1:  ldloc.s    V_26
    IL_02d3:  ldc.i4.1
    IL_02d4:  add
    IL_02d5:  stloc.s    V_26
    IL_02d7:  ldloc.s    V_26
    IL_02d9:  ldloc.3
    IL_02da:  ldlen
    IL_02db:  conv.i4
    IL_02dc:  blt        IL_0251

    IL_02e1:  ldstr      "pinned "
    IL_02e6:  ldloca.s   V_24
    IL_02e8:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_02ed:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_02f2:  call       void [System.Console]System.Console::WriteLine(string)
    IL_02f7:  ldloc.s    V_23
    IL_02f9:  ldc.i4.1
    IL_02fa:  add
    IL_02fb:  stloc.s    V_23
    IL_02fd:  ldloc.s    V_23
    IL_02ff:  ldc.i4.3
    IL_0300:  ble        IL_020a

    IL_0305:  ldstr      "pin"
    IL_030a:  ldc.i4.s   42
    IL_030c:  stloc.s    V_28
    IL_030e:  ldloca.s   V_28
    IL_0310:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0315:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_031a:  ldc.i4.3
    IL_031b:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_0320:  stloc.s    V_5
    IL_0322:  newobj     instance void Plain::.ctor()
    IL_0327:  ldc.i4.3
    IL_0328:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_032d:  stloc.s    V_6
    IL_032f:  ldc.i4.s   77
    IL_0331:  conv.i8
    IL_0332:  box        [System.Runtime]System.Int64
    IL_0337:  ldc.i4.3
    IL_0338:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_033d:  stloc.s    V_7
    IL_033f:  ldloca.s   V_7
    IL_0341:  call       instance object [System.Runtime]System.Runtime.InteropServices.GCHandle::get_Target()
    IL_0346:  ldc.i4.3
    IL_0347:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_034c:  stloc.s    V_8
    IL_034e:  ldloca.s   V_5
    IL_0350:  call       instance native int [System.Runtime]System.Runtime.InteropServices.GCHandle::AddrOfPinnedObject()
    IL_0355:  stloc.s    V_9
    IL_0357:  ldloca.s   V_6
    IL_0359:  call       instance native int [System.Runtime]System.Runtime.InteropServices.GCHandle::AddrOfPinnedObject()
    IL_035e:  stloc.s    V_10
    IL_0360:  ldloca.s   V_7
    IL_0362:  call       instance native int [System.Runtime]System.Runtime.InteropServices.GCHandle::AddrOfPinnedObject()
    IL_0367:  stloc.s    V_11
    IL_0369:  ldloca.s   V_7
    IL_036b:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_0370:  call       void Program::Churn()
    IL_0375:  ldloc.s    V_11
    IL_0377:  dup
    IL_0378:  ldind.i8
    IL_0379:  ldloc.s    V_10
    IL_037b:  ldind.i8
    IL_037c:  ldloc.s    V_10
    IL_037e:  ldc.i4.8
    IL_037f:  add
    IL_0380:  ldind.i8
    IL_0381:  add
    IL_0382:  add
    IL_0383:  stind.i8
    IL_0384:  ldloc.s    V_9
    IL_0386:  ldc.i4.4
    IL_0387:  conv.i
    IL_0388:  ldc.i4.2
    IL_0389:  mul
    IL_038a:  add
    IL_038b:  ldind.u2
    IL_038c:  call       void [System.Console]System.Console::Write(char)
    IL_0391:  ldloca.s   V_8
    IL_0393:  call       instance object [System.Runtime]System.Runtime.InteropServices.GCHandle::get_Target()
    IL_0398:  unbox.any  [System.Runtime]System.Int64
    IL_039d:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_03a2:  ldloca.s   V_5
    IL_03a4:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_03a9:  ldloca.s   V_6
    IL_03ab:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_03b0:  ldloca.s   V_8
    IL_03b2:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_03b7:  ldloc.0
    IL_03b8:  ldflda     [System.Runtime]System.Runtime.InteropServices.GCHandle Program/'<>c__DisplayClass8_0'::strong
    IL_03bd:  initobj    [System.Runtime]System.Runtime.InteropServices.GCHandle
    IL_03c3:  ldloc.0
    IL_03c4:  ldflda     [System.Runtime]System.Runtime.InteropServices.GCHandle Program/'<>c__DisplayClass8_0'::watcher
    IL_03c9:  initobj    [System.Runtime]System.Runtime.InteropServices.GCHandle
    IL_03cf:  ldloc.0
    IL_03d0:  ldftn      instance void Program/'<>c__DisplayClass8_0'::'<Main>b__0'()
    IL_03d6:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_03db:  call       void Program::Step([System.Runtime]System.Action)
    IL_03e0:  call       void Program::Churn()
    IL_03e5:  ldstr      "before free "
    IL_03ea:  ldloc.0
    IL_03eb:  ldfld      [System.Runtime]System.Runtime.InteropServices.GCHandle Program/'<>c__DisplayClass8_0'::watcher
    IL_03f0:  call       bool Program::Alive([System.Runtime]System.Runtime.InteropServices.GCHandle)
    IL_03f5:  stloc.s    V_29
    IL_03f7:  ldloca.s   V_29
    IL_03f9:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_03fe:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0403:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0408:  ldloc.0
    IL_0409:  ldflda     [System.Runtime]System.Runtime.InteropServices.GCHandle Program/'<>c__DisplayClass8_0'::strong
    IL_040e:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_0413:  call       void Program::Churn()
    IL_0418:  ldstr      "after free "
    IL_041d:  ldloc.0
    IL_041e:  ldfld      [System.Runtime]System.Runtime.InteropServices.GCHandle Program/'<>c__DisplayClass8_0'::watcher
    IL_0423:  call       bool Program::Alive([System.Runtime]System.Runtime.InteropServices.GCHandle)
    IL_0428:  stloc.s    V_29
    IL_042a:  ldloca.s   V_29
    IL_042c:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_0431:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0436:  call       void [System.Console]System.Console::WriteLine(string)
    IL_043b:  ldloc.0
    IL_043c:  ldflda     [System.Runtime]System.Runtime.InteropServices.GCHandle Program/'<>c__DisplayClass8_0'::watcher
    IL_0441:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    .try
    {
      IL_0446:  ldloc.0
      IL_0447:  ldflda     [System.Runtime]System.Runtime.InteropServices.GCHandle Program/'<>c__DisplayClass8_0'::strong
      IL_044c:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
      IL_0451:  leave.s    IL_0460

    }  // end .try
    catch [System.Runtime]System.InvalidOperationException 
    {
      IL_0453:  pop
      IL_0454:  ldstr      "second free refused"
      IL_0459:  call       void [System.Console]System.Console::WriteLine(string)
      IL_045e:  leave.s    IL_0460

    }  // end handler
    IL_0460:  nop
    .try
    {
      IL_0461:  ldc.i4.1
      IL_0462:  call       class Entry Program::Make(int32)
      IL_0467:  ldc.i4.3
      IL_0468:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                  [System.Runtime]System.Runtime.InteropServices.GCHandleType)
      IL_046d:  pop
      IL_046e:  leave.s    IL_047d

    }  // end .try
    catch [System.Runtime]System.ArgumentException 
    {
      IL_0470:  pop
      IL_0471:  ldstr      "an object with references cannot be pinned"
      IL_0476:  call       void [System.Console]System.Console::WriteLine(string)
      IL_047b:  leave.s    IL_047d

    }  // end handler
    IL_047d:  ret
  } // end of method Program::Main

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************

// targets: all
