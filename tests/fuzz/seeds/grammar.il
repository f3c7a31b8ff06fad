// Each part of ILAsm's grammar. grammar.dll and grammar.pdb are what Microsoft's ilasm makes of it:
//   ilasm -dll -debug=opt -det grammar.il
#define LIBRARY "[System.Runtime]"
#define WIDE
.assembly extern System.Runtime { .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) .ver 10:0:0:0 }
.assembly extern legacy library Other.Library as Other { auto }
.assembly grammar
{
  .custom instance void LIBRARY System.CLSCompliantAttribute::.ctor(bool) = {bool(false)}
  .permissionset reqmin = {[System.Runtime]Some.Permission = {property bool 'Skip' = bool(true)}}
  .hash algorithm 0x00008004
  .ver 1:2:3:4
}
.class extern forwarder Moved.Away { .assembly extern Other }
.module grammar.dll
.custom instance void Shapes.Note::.ctor() = (01 00 00 00)
.imagebase 0x00400000
.file alignment 0x200
.corflags 1

.typedef LIBRARY System.Exception as Problem
.typedef int32[] as Numbers
.typedef method void LIBRARY System.Console::WriteLine(string) as Print
.typedef field int32 Counter as Count

.data Table = { int32(1) [2], int8(-1), int8, int16(0x7FFF), float32(1.5), float64(2.5) }
.data Text = char*("hi")
.data cil Raw = bytearray (01 2 FF /* between */ 1E 10 00 00 00)
.field public static int32 Counter at Table
.field private int64 'raw bits' at Raw
.field private static int16 Letter at Text

.class public Twice {}
.class private sealed Twice extends LIBRARY System.Attribute { .field int32 later }

.namespace Shapes
{
  .class public auto ansi beforefieldinit Note extends LIBRARY System.Attribute
  {
    .method public instance void .ctor() { ldarg.0 call instance void .base::.ctor() ret }
    .method public void .ctor(string, class LIBRARY System.Type, object, int32[]) { ret }
  }

  .class enum sealed Colour
  {
    .field public specialname rtspecialname unsigned int8 value__
    .field public static literal valuetype Shapes.Colour Red = uint8(200)
  }

  .class value explicit public Union
  {
    .pack 2
    .size 16
    .field [0] public float32 real
    .custom instance void Shapes.Note::.ctor()
    .field [4] public marshal(bool) bool flag
  }

  .class value Sized { .size 8 }

  .class interface public IShape`1<+ class .ctor (class LIBRARY System.IComparable`1<!T>) T>
  {
    .param type T
    .custom instance void Shapes.Note::.ctor()
    .method public abstract virtual newslot instance !T Get<valuetype (!!V) U, V>(!!U u) {}
    .method public abstract virtual void Run() {}
  }

  .namespace Deep.Er
  {
    .class public sequential unicode serializable 'A b'.C`1<T> implements class Shapes.IShape`1<!0>
    {
      .custom instance void Shapes.Note::.ctor(string, class LIBRARY System.Type, object, int32[]) = {
        string('it\'s') type(Shapes.Union) object(int16(-2)) int32[2](1 2)
        field float64 Ratio = float64(0.5) property string[] Names = string[2]('a' nullref)
        property enum class 'Shapes.Colour' Tint = int32(3) field type Kind = type(class 'A+B')
        field object Boxed = object(bool[1](true)) }
      .class nested family Inner { .field class .nester outer .field class .this self }
      .class public Fixed {}
      .field static literal string Greeting = "a\tb\101\?" + "\
         c é 😀"
      .field static literal object Nothing = nullref
      .field static literal char Letter = char(0x41)
      .field static literal float32 Bits = float32(0x7FC00001)
      .field static literal string Odd = bytearray (00 D8)
      .field family initonly int32[0...,1...5][] modopt(Twice) modreq(Problem) grid
      .field assembly method unmanaged cdecl int32* *(native unsigned int, wchar&) callback
      .field famorassem marshal(fixed array [4] int16) int16[] shorts
      .field famandassem marshal(fixed sysstring [8]) string name
      .field notserialized class [Other]Far.Away/Nested far

      .method private final virtual newslot !T Other<valuetype (!!V) U, V>(!!U)
      {
        .override method instance !0 class Shapes.IShape`1<!T>::Get<[2]>(!!0)
        ldarg.0 ldarg 1 tail. callvirt !0 class Shapes.IShape`1<!T>::Get<!!U, !!1>(!!0) ret
      }
      .custom instance void Shapes.Note::.ctor()
      .method virtual strict void Go() synchronized { .override class Shapes.IShape`1<!0>::Run ret }
      .method public specialname int32 get_Size() { ldc.i4.M1 ret }
      .method public specialname void add_Moved(class Twice) { ret }
      .property instance int32 Size() { .custom instance void Shapes.Note::.ctor() .get instance int32 .this::get_Size() }
      .event Twice Moved
      {
        .addon instance void .this::add_Moved(class Twice)
        .removeon instance void .this::add_Moved(class Twice)
      }
    }
  }
}

.method public static pinvokeimpl("libc" as "puts" cdecl ansi lasterr bestfit:off)
  int32 marshal(int32) Put([in] string marshal(lpstr) text, [out][opt] uint8[] marshal(uint8[4+0]) rest,
    object marshal(custom("A", "b")), int32[] marshal([+1]), int32[] marshal(int32[7]))
  cil managed preservesig
{
  .param [1] = "default"
  .custom instance void Shapes.Note::.ctor()
}

.method static vararg void Many(int32) il managed noinlining { arglist pop ret }
.method static void Generic<T>() runtime managed internalcall {}

.method static int32 Main(string[] 'the args')
{
  .entrypoint
  .maxstack 8
  .locals init ([0] int32 i, [1] string pinned held)
  .locals (typedref, Numbers numbers)
  .line 10,10 : 5,9 'program.cs'
  ldarg.s 'the args'  ldloc held  ldloca.s numbers
  .line 12,13 : 7,2
#ifdef WIDE
  ldc.i8 0xFFFFFFFF  ldc.i8 -1  ldc.i4 0x80000000  ldc.i4 010  ldc.i4.s 0xFF
#else
  #ifndef WIDE nonsense #endif
#endif
  ldc.r4 1  ldc.r8 1.  ldc.r8 -2.5e-3  ldc.r8 float32(0x3F800000)  ldc.r4 (1E 10 0E 41)  ldc.r8 .5
  ldc.r4 float64(0x4000000000000000)
  ldstr "x\001y"  ldstr bytearray (41 00 42 00)  ldstr ansi("abc")  call Print  ldsfld Count
  call vararg void Many(int32, ..., float64, string)
  call void Generic<class LIBRARY System.Nullable`1<int32>>()
  ldtoken method void Generic<[1]>()  ldtoken field int32 Counter  ldtoken int32[,]
  newobj void int32[0...,0...]::.ctor(int32, int32)
  calli unmanaged stdcall int32*(int32)  calli instance explicit void(object)
  unaligned. 1 volatile. ldind.u8  ldelem.any Twice  .emitbyte 0
  { .locals (int64 i) stloc i }
  stloc i
Top:
  switch (Top, 0, End)  brnull.s 2  brinst End  br.s Top
  .try { .try { leave End } finally { endfinally } }
  catch Problem { leave.s End }
  filter { endfilter } { rethrow }
Start: nop
Handler: endfault
End: ret
  .try Start to Handler fault handler Handler to End
}
