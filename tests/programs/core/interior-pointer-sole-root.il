
// Metadata version: v4.0.30319
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Memory
{
  .publickeytoken = (CC 7B 13 FF CD 2D DD 51 )                         // .{...-.Q
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly 'interior-pointer-sole-root'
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
.module 'interior-pointer-sole-root.dll'
// MVID: {7ED6698F-72AC-435C-819B-AFAD090D4A82}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private sequential ansi sealed beforefieldinit Cell
       extends [System.Runtime]System.ValueType
{
  .field public uint8 Tag
  .field public string Name
  .field public int64 Value
} // end of class Cell

.class private auto ansi beforefieldinit Base
       extends [System.Runtime]System.Object
{
  .field public int64 Pad
  .field public int32 First
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Base::.ctor

} // end of class Base

.class private auto ansi beforefieldinit Holder
       extends Base
{
  .field public string Text
  .field public class Cell Inner
  .field public uint8 Last
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Base::.ctor()
    IL_0006:  ret
  } // end of method Holder::.ctor

} // end of class Holder

.class private auto ansi beforefieldinit Box`1<T>
       extends [System.Runtime]System.Object
{
  .field public !T Value
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Box`1::.ctor

} // end of class Box`1

.class private sequential ansi sealed beforefieldinit Cursor
       extends [System.Runtime]System.ValueType
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.ObsoleteAttribute::.ctor(string,
                                                                        bool) = ( 01 00 52 54 79 70 65 73 20 77 69 74 68 20 65 6D   // ..RTypes with em
                                                                                  62 65 64 64 65 64 20 72 65 66 65 72 65 6E 63 65   // bedded reference
                                                                                  73 20 61 72 65 20 6E 6F 74 20 73 75 70 70 6F 72   // s are not suppor
                                                                                  74 65 64 20 69 6E 20 74 68 69 73 20 76 65 72 73   // ted in this vers
                                                                                  69 6F 6E 20 6F 66 20 79 6F 75 72 20 63 6F 6D 70   // ion of your comp
                                                                                  69 6C 65 72 2E 01 00 00 )                         // iler....
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerFeatureRequiredAttribute::.ctor(string) = ( 01 00 0A 52 65 66 53 74 72 75 63 74 73 00 00 )    // ...RefStructs..
  .field public int32 Before
  .field public [System.Runtime]System.Span`1<class Cell> Target
  .field public string Label
  .field public [System.Runtime]System.Span`1<int32> Count
} // end of class Cursor

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .field private static object garbage
  .field private static [System.Runtime]System.WeakReference watch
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

  .method private hidebysig static !!T  Watch<class T>(!!T o) cil managed
  {
    // Code size       18 (0x12)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  box        !!T
    IL_0006:  newobj     instance void [System.Runtime]System.WeakReference::.ctor(object)
    IL_000b:  stsfld     [System.Runtime]System.WeakReference Program::watch
    IL_0010:  ldarg.0
    IL_0011:  ret
  } // end of method Program::Watch

  .method private hidebysig static int32& 
          BaseField() cil managed noinlining
  {
    // Code size       24 (0x18)
    .maxstack  8
    IL_0000:  newobj     instance void Holder::.ctor()
    IL_0005:  dup
    IL_0006:  ldc.i4.s   11
    IL_0008:  stfld      int32 Base::First
    IL_000d:  call       !!0 Program::Watch<class Holder>(!!0)
    IL_0012:  ldflda     int32 Base::First
    IL_0017:  ret
  } // end of method Program::BaseField

  .method private hidebysig static uint8& 
          LastByte() cil managed noinlining
  {
    // Code size       27 (0x1b)
    .maxstack  8
    IL_0000:  newobj     instance void Holder::.ctor()
    IL_0005:  dup
    IL_0006:  ldc.i4     0xc8
    IL_000b:  stfld      uint8 Holder::Last
    IL_0010:  call       !!0 Program::Watch<class Holder>(!!0)
    IL_0015:  ldflda     uint8 Holder::Last
    IL_001a:  ret
  } // end of method Program::LastByte

  .method private hidebysig static string& 
          NestedName() cil managed noinlining
  {
    // Code size       62 (0x3e)
    .maxstack  5
    .locals init (class Cell V_0,
             int32 V_1)
    IL_0000:  newobj     instance void Holder::.ctor()
    IL_0005:  dup
    IL_0006:  ldloca.s   V_0
    IL_0008:  initobj    Cell
    IL_000e:  ldloca.s   V_0
    IL_0010:  ldstr      "n"
    IL_0015:  ldc.i4.5
    IL_0016:  stloc.1
    IL_0017:  ldloca.s   V_1
    IL_0019:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_001e:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0023:  stfld      string Cell::Name
    IL_0028:  ldloc.0
    IL_0029:  stfld      class Cell Holder::Inner
    IL_002e:  call       !!0 Program::Watch<class Holder>(!!0)
    IL_0033:  ldflda     class Cell Holder::Inner
    IL_0038:  ldflda     string Cell::Name
    IL_003d:  ret
  } // end of method Program::NestedName

  .method private hidebysig static !!T&  Generic<T>(!!T v) cil managed noinlining
  {
    // Code size       23 (0x17)
    .maxstack  8
    IL_0000:  newobj     instance void class Box`1<!!T>::.ctor()
    IL_0005:  dup
    IL_0006:  ldarg.0
    IL_0007:  stfld      !0 class Box`1<!!T>::Value
    IL_000c:  call       !!0 Program::Watch<class Box`1<!!0>>(!!0)
    IL_0011:  ldflda     !0 class Box`1<!!T>::Value
    IL_0016:  ret
  } // end of method Program::Generic

  .method private hidebysig static [System.Runtime]System.ReadOnlySpan`1<char> 
          Tail() cil managed noinlining
  {
    // Code size       43 (0x2b)
    .maxstack  2
    .locals init (int32 V_0,
             [System.Runtime]System.ReadOnlySpan`1<char> V_1)
    IL_0000:  ldstr      "head-"
    IL_0005:  ldc.i4     0x181cd
    IL_000a:  stloc.0
    IL_000b:  ldloca.s   V_0
    IL_000d:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0012:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0017:  call       !!0 Program::Watch<string>(!!0)
    IL_001c:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_0021:  stloc.1
    IL_0022:  ldloca.s   V_1
    IL_0024:  ldc.i4.7
    IL_0025:  call       instance [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<char>::Slice(int32)
    IL_002a:  ret
  } // end of method Program::Tail

  .method private hidebysig static class Cell& 
          Element(int32 length,
                  int32 index) cil managed noinlining
  {
    // Code size       61 (0x3d)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  newarr     Cell
    IL_0006:  call       !!0 Program::Watch<class Cell[]>(!!0)
    IL_000b:  dup
    IL_000c:  ldarg.1
    IL_000d:  ldelema    Cell
    IL_0012:  ldarg.1
    IL_0013:  conv.i8
    IL_0014:  stfld      int64 Cell::Value
    IL_0019:  dup
    IL_001a:  ldarg.1
    IL_001b:  ldelema    Cell
    IL_0020:  ldstr      "cell"
    IL_0025:  ldarga.s   index
    IL_0027:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_002c:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0031:  stfld      string Cell::Name
    IL_0036:  ldarg.1
    IL_0037:  ldelema    Cell
    IL_003c:  ret
  } // end of method Program::Element

  .method private hidebysig static int64& 
          Grid() cil managed noinlining
  {
    // Code size       40 (0x28)
    .maxstack  8
    IL_0000:  ldc.i4.3
    IL_0001:  ldc.i4.4
    IL_0002:  ldc.i4.5
    IL_0003:  newobj     instance void int64[0...,0...,0...]::.ctor(int32,
                                                                    int32,
                                                                    int32)
    IL_0008:  call       !!0 Program::Watch<int64[0...,0...,0...]>(!!0)
    IL_000d:  dup
    IL_000e:  ldc.i4.2
    IL_000f:  ldc.i4.3
    IL_0010:  ldc.i4.4
    IL_0011:  ldc.i8     0x10000000000
    IL_001a:  call       instance void int64[0...,0...,0...]::Set(int32,
                                                                  int32,
                                                                  int32,
                                                                  int64)
    IL_001f:  ldc.i4.2
    IL_0020:  ldc.i4.3
    IL_0021:  ldc.i4.4
    IL_0022:  call       instance int64& int64[0...,0...,0...]::Address(int32,
                                                                        int32,
                                                                        int32)
    IL_0027:  ret
  } // end of method Program::Grid

  .method private hidebysig static int32& 
          Pick(bool first,
               int32& a,
               int32& b) cil managed noinlining
  {
    // Code size       12 (0xc)
    .maxstack  8
    IL_0000:  call       void Program::Churn()
    IL_0005:  ldarg.0
    IL_0006:  brtrue.s   IL_000a

    IL_0008:  ldarg.2
    IL_0009:  ret

    IL_000a:  ldarg.1
    IL_000b:  ret
  } // end of method Program::Pick

  .method private hidebysig static int32 
          Descend(int32& total,
                  int32 depth) cil managed noinlining
  {
    // Code size       55 (0x37)
    .maxstack  6
    .locals init (int32[] V_0)
    IL_0000:  ldarg.1
    IL_0001:  brtrue.s   IL_000b

    IL_0003:  call       void Program::Churn()
    IL_0008:  ldarg.0
    IL_0009:  ldind.i4
    IL_000a:  ret

    IL_000b:  ldarg.1
    IL_000c:  newarr     [System.Runtime]System.Int32
    IL_0011:  stloc.0
    IL_0012:  ldloc.0
    IL_0013:  ldarg.1
    IL_0014:  ldc.i4.1
    IL_0015:  sub
    IL_0016:  ldarg.0
    IL_0017:  ldind.i4
    IL_0018:  ldarg.1
    IL_0019:  add
    IL_001a:  stelem.i4
    IL_001b:  ldloc.0
    IL_001c:  ldarg.1
    IL_001d:  ldc.i4.1
    IL_001e:  sub
    IL_001f:  ldelema    [System.Runtime]System.Int32
    IL_0024:  ldarg.1
    IL_0025:  ldc.i4.1
    IL_0026:  sub
    IL_0027:  call       int32 Program::Descend(int32&,
                                                int32)
    IL_002c:  ldarg.0
    IL_002d:  ldarg.0
    IL_002e:  ldind.i4
    IL_002f:  ldloc.0
    IL_0030:  ldarg.1
    IL_0031:  ldc.i4.1
    IL_0032:  sub
    IL_0033:  ldelem.i4
    IL_0034:  add
    IL_0035:  stind.i4
    IL_0036:  ret
  } // end of method Program::Descend

  .method private hidebysig static class Cursor 
          MakeCursor() cil managed noinlining
  {
    // Code size       81 (0x51)
    .maxstack  3
    .locals init (class Cursor V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    Cursor
    IL_0008:  ldloca.s   V_0
    IL_000a:  ldc.i4.3
    IL_000b:  stfld      int32 Cursor::Before
    IL_0010:  ldloca.s   V_0
    IL_0012:  ldc.i4.s   9
    IL_0014:  ldc.i4.8
    IL_0015:  call       class Cell& Program::Element(int32,
                                                      int32)
    IL_001a:  newobj     instance void [System.Runtime]System.Span`1<class Cell>::.ctor(!0&)
    IL_001f:  stfld      [System.Runtime]System.Span`1<class Cell> Cursor::Target
    IL_0024:  ldloca.s   V_0
    IL_0026:  ldstr      "label"
    IL_002b:  ldc.i4.1
    IL_002c:  stloc.1
    IL_002d:  ldloca.s   V_1
    IL_002f:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0034:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0039:  stfld      string Cursor::Label
    IL_003e:  ldloca.s   V_0
    IL_0040:  call       int32& Program::BaseField()
    IL_0045:  newobj     instance void [System.Runtime]System.Span`1<int32>::.ctor(!0&)
    IL_004a:  stfld      [System.Runtime]System.Span`1<int32> Cursor::Count
    IL_004f:  ldloc.0
    IL_0050:  ret
  } // end of method Program::MakeCursor

  .method private hidebysig static void  Alive(string what) cil managed
  {
    // Code size       45 (0x2d)
    .maxstack  4
    .locals init (bool V_0)
    IL_0000:  call       void Program::Churn()
    IL_0005:  ldarg.0
    IL_0006:  ldstr      " alive="
    IL_000b:  ldsfld     [System.Runtime]System.WeakReference Program::watch
    IL_0010:  callvirt   instance bool [System.Runtime]System.WeakReference::get_IsAlive()
    IL_0015:  stloc.0
    IL_0016:  ldloca.s   V_0
    IL_0018:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_001d:  ldstr      " "
    IL_0022:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_0027:  call       void [System.Console]System.Console::Write(string)
    IL_002c:  ret
  } // end of method Program::Alive

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       644 (0x284)
    .maxstack  5
    .locals init (int32& V_0,
             uint8& V_1,
             string& V_2,
             class Cell& V_3,
             int64& V_4,
             int64& V_5,
             string& V_6,
             class Cell& V_7,
             [System.Runtime]System.ReadOnlySpan`1<char> V_8,
             class Holder V_9,
             int32& V_10,
             int32 V_11,
             class Cursor V_12,
             int32 V_13)
    IL_0000:  call       int32& Program::BaseField()
    IL_0005:  stloc.0
    IL_0006:  ldstr      "base field"
    IL_000b:  call       void Program::Alive(string)
    IL_0010:  ldloc.0
    IL_0011:  ldloc.0
    IL_0012:  ldind.i4
    IL_0013:  ldc.i4.1
    IL_0014:  add
    IL_0015:  stind.i4
    IL_0016:  ldloc.0
    IL_0017:  ldind.i4
    IL_0018:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_001d:  call       uint8& Program::LastByte()
    IL_0022:  stloc.1
    IL_0023:  ldstr      "last byte"
    IL_0028:  call       void Program::Alive(string)
    IL_002d:  ldloc.1
    IL_002e:  ldloc.1
    IL_002f:  ldind.u1
    IL_0030:  ldc.i4.s   100
    IL_0032:  add
    IL_0033:  conv.u1
    IL_0034:  stind.i1
    IL_0035:  ldloc.1
    IL_0036:  ldind.u1
    IL_0037:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_003c:  call       string& Program::NestedName()
    IL_0041:  stloc.2
    IL_0042:  ldstr      "nested ref"
    IL_0047:  call       void Program::Alive(string)
    IL_004c:  ldloc.2
    IL_004d:  ldloc.2
    IL_004e:  ldind.ref
    IL_004f:  ldstr      "!"
    IL_0054:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0059:  stind.ref
    IL_005a:  call       void Program::Churn()
    IL_005f:  ldloc.2
    IL_0060:  ldind.ref
    IL_0061:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0066:  ldc.i4.7
    IL_0067:  ldc.i4.6
    IL_0068:  call       class Cell& Program::Element(int32,
                                                      int32)
    IL_006d:  stloc.3
    IL_006e:  ldstr      "struct element"
    IL_0073:  call       void Program::Alive(string)
    IL_0078:  ldloc.3
    IL_0079:  ldfld      string Cell::Name
    IL_007e:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0083:  ldc.i4     0x4e20
    IL_0088:  ldc.i4     0x4e1f
    IL_008d:  call       class Cell& Program::Element(int32,
                                                      int32)
    IL_0092:  ldflda     int64 Cell::Value
    IL_0097:  stloc.s    V_4
    IL_0099:  ldstr      "far into a large array"
    IL_009e:  call       void Program::Alive(string)
    IL_00a3:  ldloc.s    V_4
    IL_00a5:  ldind.i8
    IL_00a6:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_00ab:  call       int64& Program::Grid()
    IL_00b0:  stloc.s    V_5
    IL_00b2:  ldstr      "rank three"
    IL_00b7:  call       void Program::Alive(string)
    IL_00bc:  ldloc.s    V_5
    IL_00be:  ldind.i8
    IL_00bf:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_00c4:  ldstr      "g"
    IL_00c9:  ldc.i4.7
    IL_00ca:  stloc.s    V_13
    IL_00cc:  ldloca.s   V_13
    IL_00ce:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_00d3:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_00d8:  call       !!0& Program::Generic<string>(!!0)
    IL_00dd:  stloc.s    V_6
    IL_00df:  ldstr      "generic class field"
    IL_00e4:  call       void Program::Alive(string)
    IL_00e9:  ldloc.s    V_6
    IL_00eb:  ldind.ref
    IL_00ec:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00f1:  ldloc.3
    IL_00f2:  ldobj      Cell
    IL_00f7:  call       !!0& Program::Generic<class Cell>(!!0)
    IL_00fc:  stloc.s    V_7
    IL_00fe:  ldstr      "generic struct field"
    IL_0103:  call       void Program::Alive(string)
    IL_0108:  ldloc.s    V_7
    IL_010a:  ldfld      string Cell::Name
    IL_010f:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0114:  call       [System.Runtime]System.ReadOnlySpan`1<char> Program::Tail()
    IL_0119:  stloc.s    V_8
    IL_011b:  ldstr      "string middle"
    IL_0120:  call       void Program::Alive(string)
    IL_0125:  ldloca.s   V_8
    IL_0127:  ldc.i4.0
    IL_0128:  call       instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.ReadOnlySpan`1<char>::get_Item(int32)
    IL_012d:  ldind.u2
    IL_012e:  call       void [System.Console]System.Console::Write(char)
    IL_0133:  ldloca.s   V_8
    IL_0135:  ldc.i4.2
    IL_0136:  call       instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.ReadOnlySpan`1<char>::get_Item(int32)
    IL_013b:  ldind.u2
    IL_013c:  call       void [System.Console]System.Console::WriteLine(char)
    IL_0141:  newobj     instance void Holder::.ctor()
    IL_0146:  stloc.s    V_9
    IL_0148:  ldloc.s    V_9
    IL_014a:  ldflda     int32 Base::First
    IL_014f:  stloc.s    V_10
    IL_0151:  ldc.i4.0
    IL_0152:  ldloc.0
    IL_0153:  ldloc.s    V_9
    IL_0155:  ldflda     int32 Base::First
    IL_015a:  call       int32& Program::Pick(bool,
                                              int32&,
                                              int32&)
    IL_015f:  call       void Program::Churn()
    IL_0164:  ldloc.s    V_10
    IL_0166:  ldloc.s    V_10
    IL_0168:  ldind.i4
    IL_0169:  ldc.i4.5
    IL_016a:  add
    IL_016b:  stind.i4
    IL_016c:  call       void Program::Churn()
    IL_0171:  dup
    IL_0172:  ldind.i4
    IL_0173:  ldc.i4.3
    IL_0174:  mul
    IL_0175:  stind.i4
    IL_0176:  ldstr      "aliases "
    IL_017b:  ldloc.s    V_9
    IL_017d:  ldflda     int32 Base::First
    IL_0182:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0187:  ldstr      " "
    IL_018c:  ldloc.s    V_10
    IL_018e:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0193:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_0198:  call       void [System.Console]System.Console::WriteLine(string)
    IL_019d:  ldc.i4.1
    IL_019e:  stloc.s    V_11
    IL_01a0:  ldstr      "descend "
    IL_01a5:  ldloca.s   V_11
    IL_01a7:  ldc.i4.s   40
    IL_01a9:  call       int32 Program::Descend(int32&,
                                                int32)
    IL_01ae:  stloc.s    V_13
    IL_01b0:  ldloca.s   V_13
    IL_01b2:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_01b7:  ldstr      " "
    IL_01bc:  ldloca.s   V_11
    IL_01be:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_01c3:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_01c8:  call       void [System.Console]System.Console::WriteLine(string)
    IL_01cd:  call       class Cursor Program::MakeCursor()
    IL_01d2:  stloc.s    V_12
    IL_01d4:  call       void Program::Churn()
    IL_01d9:  ldloca.s   V_12
    IL_01db:  ldflda     [System.Runtime]System.Span`1<int32> Cursor::Count
    IL_01e0:  ldc.i4.0
    IL_01e1:  call       instance !0& [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_01e6:  dup
    IL_01e7:  ldind.i4
    IL_01e8:  ldloc.s    V_12
    IL_01ea:  ldfld      int32 Cursor::Before
    IL_01ef:  add
    IL_01f0:  stind.i4
    IL_01f1:  ldc.i4.5
    IL_01f2:  newarr     [System.Runtime]System.String
    IL_01f7:  dup
    IL_01f8:  ldc.i4.0
    IL_01f9:  ldloc.s    V_12
    IL_01fb:  ldfld      string Cursor::Label
    IL_0200:  stelem.ref
    IL_0201:  dup
    IL_0202:  ldc.i4.1
    IL_0203:  ldstr      " "
    IL_0208:  stelem.ref
    IL_0209:  dup
    IL_020a:  ldc.i4.2
    IL_020b:  ldloca.s   V_12
    IL_020d:  ldflda     [System.Runtime]System.Span`1<class Cell> Cursor::Target
    IL_0212:  ldc.i4.0
    IL_0213:  call       instance !0& [System.Runtime]System.Span`1<class Cell>::get_Item(int32)
    IL_0218:  ldfld      string Cell::Name
    IL_021d:  stelem.ref
    IL_021e:  dup
    IL_021f:  ldc.i4.3
    IL_0220:  ldstr      " "
    IL_0225:  stelem.ref
    IL_0226:  dup
    IL_0227:  ldc.i4.4
    IL_0228:  ldloca.s   V_12
    IL_022a:  ldflda     [System.Runtime]System.Span`1<int32> Cursor::Count
    IL_022f:  ldc.i4.0
    IL_0230:  call       instance !0& [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_0235:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_023a:  stelem.ref
    IL_023b:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0240:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0245:  ldloc.0
    IL_0246:  ldind.i4
    IL_0247:  ldloc.1
    IL_0248:  ldind.u1
    IL_0249:  add
    IL_024a:  conv.i8
    IL_024b:  ldloc.s    V_4
    IL_024d:  ldind.i8
    IL_024e:  add
    IL_024f:  ldloc.s    V_5
    IL_0251:  ldind.i8
    IL_0252:  add
    IL_0253:  ldloc.3
    IL_0254:  ldfld      int64 Cell::Value
    IL_0259:  add
    IL_025a:  ldloc.s    V_7
    IL_025c:  ldfld      int64 Cell::Value
    IL_0261:  add
    IL_0262:  ldloc.2
    IL_0263:  ldind.ref
    IL_0264:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
    IL_0269:  conv.i8
    IL_026a:  add
    IL_026b:  ldloc.s    V_6
    IL_026d:  ldind.ref
    IL_026e:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
    IL_0273:  conv.i8
    IL_0274:  add
    IL_0275:  ldloca.s   V_8
    IL_0277:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<char>::get_Length()
    IL_027c:  conv.i8
    IL_027d:  add
    IL_027e:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_0283:  ret
  } // end of method Program::Main

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************

// targets: all
