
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
.assembly 'struct-references-by-value'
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
.module 'struct-references-by-value.dll'
// MVID: {0B9CEA8E-361D-45EB-B7FF-764AC78526DD}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private sequential ansi sealed beforefieldinit One
       extends [System.Runtime]System.ValueType
{
  .field public string S
} // end of class One

.class private sequential ansi sealed beforefieldinit RefInt
       extends [System.Runtime]System.ValueType
{
  .field public string S
  .field public int32 N
} // end of class RefInt

.class private sequential ansi sealed beforefieldinit RealRef
       extends [System.Runtime]System.ValueType
{
  .field public float64 D
  .field public string S
} // end of class RealRef

.class private sequential ansi sealed beforefieldinit Two
       extends [System.Runtime]System.ValueType
{
  .field public string A
  .field public string B
} // end of class Two

.class private sequential ansi sealed beforefieldinit Odd
       extends [System.Runtime]System.ValueType
{
  .field public uint8 X
  .field public class One O
  .field public int16 Y
  .field public class RealRef R
  .field public uint8 Z
} // end of class Odd

.class private sequential ansi sealed beforefieldinit Quad`1<T>
       extends [System.Runtime]System.ValueType
{
  .field public !T A
  .field public !T B
  .field public !T C
  .field public !T D
} // end of class Quad`1

.class private auto ansi beforefieldinit Wrapper
       extends [System.Runtime]System.Object
{
  .field public uint8 Lead
  .field public class Quad`1<class Odd> Items
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Wrapper::.ctor

} // end of class Wrapper

.class private abstract auto ansi sealed beforefieldinit Slot`1<T>
       extends [System.Runtime]System.Object
{
  .field public static !T Value
} // end of class Slot`1

.class private sequential ansi sealed beforefieldinit Counter
       extends [System.Runtime]System.ValueType
{
  .field public string Text
  .field public int32 Calls
  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    // Code size       57 (0x39)
    .maxstack  5
    .locals init (int32 V_0)
    IL_0000:  call       void Program::Churn()
    IL_0005:  ldarg.0
    IL_0006:  ldarg.0
    IL_0007:  ldfld      string Counter::Text
    IL_000c:  ldarg.0
    IL_000d:  ldarg.0
    IL_000e:  ldfld      int32 Counter::Calls
    IL_0013:  ldc.i4.1
    IL_0014:  add
    IL_0015:  stloc.0
    IL_0016:  ldloc.0
    IL_0017:  stfld      int32 Counter::Calls
    IL_001c:  ldloca.s   V_0
    IL_001e:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0023:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0028:  stfld      string Counter::Text
    IL_002d:  call       void Program::Churn()
    IL_0032:  ldarg.0
    IL_0033:  ldfld      string Counter::Text
    IL_0038:  ret
  } // end of method Counter::ToString

} // end of class Counter

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class abstract auto ansi sealed nested private beforefieldinit '<>O'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static [System.Runtime]System.Func`1<class Odd> '<0>__MakeOdd'
  } // end of class '<>O'

  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Func`1<class Quad`1<class Odd>> '<>9__17_1'
    .field public static [System.Runtime]System.Func`1<class Quad`1<class Quad`1<class Odd>>> '<>9__17_0'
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

    .method assembly hidebysig instance class Quad`1<class Quad`1<class Odd>> 
            '<Main>b__17_0'() cil managed
    {
      // Code size       37 (0x25)
      .maxstack  8
      IL_0000:  ldsfld     [System.Runtime]System.Func`1<class Quad`1<class Odd>> Program/'<>c'::'<>9__17_1'
      IL_0005:  dup
      IL_0006:  brtrue.s   IL_001f

      IL_0008:  pop
      IL_0009:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_000e:  ldftn      instance class Quad`1<class Odd> Program/'<>c'::'<Main>b__17_1'()
      IL_0014:  newobj     instance void [System.Runtime]System.Func`1<class Quad`1<class Odd>>::.ctor(object,
                                                                                                       native int)
      IL_0019:  dup
      IL_001a:  stsfld     [System.Runtime]System.Func`1<class Quad`1<class Odd>> Program/'<>c'::'<>9__17_1'
      IL_001f:  call       class Quad`1<!!0> Program::Four<class Quad`1<class Odd>>([System.Runtime]System.Func`1<!!0>)
      IL_0024:  ret
    } // end of method '<>c'::'<Main>b__17_0'

    .method assembly hidebysig instance class Quad`1<class Odd> 
            '<Main>b__17_1'() cil managed
    {
      // Code size       33 (0x21)
      .maxstack  8
      IL_0000:  ldsfld     [System.Runtime]System.Func`1<class Odd> Program/'<>O'::'<0>__MakeOdd'
      IL_0005:  dup
      IL_0006:  brtrue.s   IL_001b

      IL_0008:  pop
      IL_0009:  ldnull
      IL_000a:  ldftn      class Odd Program::MakeOdd()
      IL_0010:  newobj     instance void [System.Runtime]System.Func`1<class Odd>::.ctor(object,
                                                                                         native int)
      IL_0015:  dup
      IL_0016:  stsfld     [System.Runtime]System.Func`1<class Odd> Program/'<>O'::'<0>__MakeOdd'
      IL_001b:  call       class Quad`1<!!0> Program::Four<class Odd>([System.Runtime]System.Func`1<!!0>)
      IL_0020:  ret
    } // end of method '<>c'::'<Main>b__17_1'

  } // end of class '<>c'

  .field private static object garbage
  .field private static int32 serial
  .field private static class Quad`1<class Quad`1<class Quad`1<class Odd>>> huge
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
          S() cil managed
  {
    // Code size       32 (0x20)
    .maxstack  3
    .locals init (int32 V_0)
    IL_0000:  ldstr      "s"
    IL_0005:  ldsfld     int32 Program::serial
    IL_000a:  ldc.i4.1
    IL_000b:  add
    IL_000c:  dup
    IL_000d:  stsfld     int32 Program::serial
    IL_0012:  stloc.0
    IL_0013:  ldloca.s   V_0
    IL_0015:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_001a:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_001f:  ret
  } // end of method Program::S

  .method private hidebysig static class Odd 
          MakeOdd() cil managed
  {
    // Code size       104 (0x68)
    .maxstack  3
    .locals init (class Odd V_0,
             class One V_1,
             class RealRef V_2)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    Odd
    IL_0008:  ldloca.s   V_0
    IL_000a:  ldc.i4.1
    IL_000b:  stfld      uint8 Odd::X
    IL_0010:  ldloca.s   V_0
    IL_0012:  ldloca.s   V_1
    IL_0014:  initobj    One
    IL_001a:  ldloca.s   V_1
    IL_001c:  call       string Program::S()
    IL_0021:  stfld      string One::S
    IL_0026:  ldloc.1
    IL_0027:  stfld      class One Odd::O
    IL_002c:  ldloca.s   V_0
    IL_002e:  ldc.i4.s   -2
    IL_0030:  stfld      int16 Odd::Y
    IL_0035:  ldloca.s   V_0
    IL_0037:  ldloca.s   V_2
    IL_0039:  initobj    RealRef
    IL_003f:  ldloca.s   V_2
    IL_0041:  ldsfld     int32 Program::serial
    IL_0046:  conv.r8
    IL_0047:  stfld      float64 RealRef::D
    IL_004c:  ldloca.s   V_2
    IL_004e:  call       string Program::S()
    IL_0053:  stfld      string RealRef::S
    IL_0058:  ldloc.2
    IL_0059:  stfld      class RealRef Odd::R
    IL_005e:  ldloca.s   V_0
    IL_0060:  ldc.i4.3
    IL_0061:  stfld      uint8 Odd::Z
    IL_0066:  ldloc.0
    IL_0067:  ret
  } // end of method Program::MakeOdd

  .method private hidebysig static string 
          Show(class Odd o) cil managed
  {
    // Code size       100 (0x64)
    .maxstack  5
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.5
    IL_0001:  newarr     [System.Runtime]System.String
    IL_0006:  dup
    IL_0007:  ldc.i4.0
    IL_0008:  ldarg.0
    IL_0009:  ldfld      class One Odd::O
    IL_000e:  ldfld      string One::S
    IL_0013:  stelem.ref
    IL_0014:  dup
    IL_0015:  ldc.i4.1
    IL_0016:  ldstr      "/"
    IL_001b:  stelem.ref
    IL_001c:  dup
    IL_001d:  ldc.i4.2
    IL_001e:  ldarg.0
    IL_001f:  ldfld      class RealRef Odd::R
    IL_0024:  ldfld      string RealRef::S
    IL_0029:  stelem.ref
    IL_002a:  dup
    IL_002b:  ldc.i4.3
    IL_002c:  ldstr      "/"
    IL_0031:  stelem.ref
    IL_0032:  dup
    IL_0033:  ldc.i4.4
    IL_0034:  ldarg.0
    IL_0035:  ldfld      uint8 Odd::X
    IL_003a:  ldarg.0
    IL_003b:  ldfld      int16 Odd::Y
    IL_0040:  add
    IL_0041:  ldarg.0
    IL_0042:  ldfld      uint8 Odd::Z
    IL_0047:  add
    IL_0048:  ldarg.0
    IL_0049:  ldfld      class RealRef Odd::R
    IL_004e:  ldfld      float64 RealRef::D
    IL_0053:  conv.i4
    IL_0054:  add
    IL_0055:  stloc.0
    IL_0056:  ldloca.s   V_0
    IL_0058:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_005d:  stelem.ref
    IL_005e:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0063:  ret
  } // end of method Program::Show

  .method private hidebysig static !!T  Pass<T>(!!T 'value') cil managed noinlining
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  call       void Program::Churn()
    IL_0005:  ldarg.0
    IL_0006:  ret
  } // end of method Program::Pass

  .method private hidebysig static class Quad`1<!!T> 
          Four<T>([System.Runtime]System.Func`1<!!T> make) cil managed noinlining
  {
    // Code size       60 (0x3c)
    .maxstack  2
    .locals init (class Quad`1<!!T> V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  ldarg.0
    IL_0003:  callvirt   instance !0 [System.Runtime]System.Func`1<!!T>::Invoke()
    IL_0008:  stfld      !0 class Quad`1<!!T>::A
    IL_000d:  ldloca.s   V_0
    IL_000f:  ldarg.0
    IL_0010:  callvirt   instance !0 [System.Runtime]System.Func`1<!!T>::Invoke()
    IL_0015:  stfld      !0 class Quad`1<!!T>::B
    IL_001a:  ldc.i4.0
    IL_001b:  call       void [System.Runtime]System.GC::Collect(int32)
    IL_0020:  ldloca.s   V_0
    IL_0022:  ldarg.0
    IL_0023:  callvirt   instance !0 [System.Runtime]System.Func`1<!!T>::Invoke()
    IL_0028:  stfld      !0 class Quad`1<!!T>::C
    IL_002d:  ldloca.s   V_0
    IL_002f:  ldarg.0
    IL_0030:  callvirt   instance !0 [System.Runtime]System.Func`1<!!T>::Invoke()
    IL_0035:  stfld      !0 class Quad`1<!!T>::D
    IL_003a:  ldloc.0
    IL_003b:  ret
  } // end of method Program::Four

  .method private hidebysig static class Two 
          Flip([in] class Two& t) cil managed noinlining
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       33 (0x21)
    .maxstack  2
    .locals init (class Two V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  ldarg.0
    IL_0003:  ldfld      string Two::B
    IL_0008:  stfld      string Two::A
    IL_000d:  call       void Program::Churn()
    IL_0012:  ldloca.s   V_0
    IL_0014:  ldarg.0
    IL_0015:  ldfld      string Two::A
    IL_001a:  stfld      string Two::B
    IL_001f:  ldloc.0
    IL_0020:  ret
  } // end of method Program::Flip

  .method private hidebysig static void  Spoil(class Odd copy) cil managed noinlining
  {
    // Code size       49 (0x31)
    .maxstack  8
    IL_0000:  ldarga.s   copy
    IL_0002:  ldflda     class One Odd::O
    IL_0007:  call       string Program::S()
    IL_000c:  stfld      string One::S
    IL_0011:  call       void Program::Churn()
    IL_0016:  ldstr      "callee "
    IL_001b:  ldarg.0
    IL_001c:  ldfld      class One Odd::O
    IL_0021:  ldfld      string One::S
    IL_0026:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_002b:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0030:  ret
  } // end of method Program::Spoil

  .method private hidebysig static class Two 
          HalfBuilt() cil managed noinlining
  {
    // Code size       45 (0x2d)
    .maxstack  2
    .locals init (class Two V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  call       string Program::S()
    IL_0007:  stfld      string Two::A
    IL_000c:  call       void Program::Churn()
    IL_0011:  ldsfld     int32 Program::serial
    IL_0016:  ldc.i4.0
    IL_0017:  ble.s      IL_001f

    IL_0019:  newobj     instance void [System.Runtime]System.InvalidOperationException::.ctor()
    IL_001e:  throw

    IL_001f:  ldloca.s   V_0
    IL_0021:  call       string Program::S()
    IL_0026:  stfld      string Two::B
    IL_002b:  ldloc.0
    IL_002c:  ret
  } // end of method Program::HalfBuilt

  .method private hidebysig static string 
          Many(class One a,
               class RefInt b,
               class RealRef c,
               class Two d,
               class Two e,
               class RefInt f,
               class Odd g,
               class RealRef h,
               class One i) cil managed noinlining
  {
    // Code size       181 (0xb5)
    .maxstack  6
    .locals init (int32 V_0)
    IL_0000:  call       void Program::Churn()
    IL_0005:  ldc.i4.s   13
    IL_0007:  newarr     [System.Runtime]System.String
    IL_000c:  dup
    IL_000d:  ldc.i4.0
    IL_000e:  ldarg.0
    IL_000f:  ldfld      string One::S
    IL_0014:  stelem.ref
    IL_0015:  dup
    IL_0016:  ldc.i4.1
    IL_0017:  ldarg.1
    IL_0018:  ldfld      string RefInt::S
    IL_001d:  stelem.ref
    IL_001e:  dup
    IL_001f:  ldc.i4.2
    IL_0020:  ldarg.2
    IL_0021:  ldfld      string RealRef::S
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.3
    IL_0029:  ldarg.3
    IL_002a:  ldfld      string Two::A
    IL_002f:  stelem.ref
    IL_0030:  dup
    IL_0031:  ldc.i4.4
    IL_0032:  ldarg.3
    IL_0033:  ldfld      string Two::B
    IL_0038:  stelem.ref
    IL_0039:  dup
    IL_003a:  ldc.i4.5
    IL_003b:  ldarg.s    e
    IL_003d:  ldfld      string Two::A
    IL_0042:  stelem.ref
    IL_0043:  dup
    IL_0044:  ldc.i4.6
    IL_0045:  ldarg.s    e
    IL_0047:  ldfld      string Two::B
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.7
    IL_004f:  ldarg.s    f
    IL_0051:  ldfld      string RefInt::S
    IL_0056:  stelem.ref
    IL_0057:  dup
    IL_0058:  ldc.i4.8
    IL_0059:  ldarg.s    g
    IL_005b:  ldfld      class RealRef Odd::R
    IL_0060:  ldfld      string RealRef::S
    IL_0065:  stelem.ref
    IL_0066:  dup
    IL_0067:  ldc.i4.s   9
    IL_0069:  ldarg.s    h
    IL_006b:  ldfld      string RealRef::S
    IL_0070:  stelem.ref
    IL_0071:  dup
    IL_0072:  ldc.i4.s   10
    IL_0074:  ldarg.s    i
    IL_0076:  ldfld      string One::S
    IL_007b:  stelem.ref
    IL_007c:  dup
    IL_007d:  ldc.i4.s   11
    IL_007f:  ldstr      " "
    IL_0084:  stelem.ref
    IL_0085:  dup
    IL_0086:  ldc.i4.s   12
    IL_0088:  ldarg.1
    IL_0089:  ldfld      int32 RefInt::N
    IL_008e:  ldarg.s    f
    IL_0090:  ldfld      int32 RefInt::N
    IL_0095:  add
    IL_0096:  ldarg.2
    IL_0097:  ldfld      float64 RealRef::D
    IL_009c:  ldarg.s    h
    IL_009e:  ldfld      float64 RealRef::D
    IL_00a3:  add
    IL_00a4:  conv.i4
    IL_00a5:  add
    IL_00a6:  stloc.0
    IL_00a7:  ldloca.s   V_0
    IL_00a9:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_00ae:  stelem.ref
    IL_00af:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00b4:  ret
  } // end of method Program::Many

  .method private hidebysig static int32 
          Weigh(class Quad`1<class Odd> q) cil managed
  {
    // Code size       90 (0x5a)
    .maxstack  3
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0 class Quad`1<class Odd>::A
    IL_0006:  ldfld      class One Odd::O
    IL_000b:  ldfld      string One::S
    IL_0010:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
    IL_0015:  ldarg.0
    IL_0016:  ldfld      !0 class Quad`1<class Odd>::B
    IL_001b:  ldfld      class RealRef Odd::R
    IL_0020:  ldfld      string RealRef::S
    IL_0025:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
    IL_002a:  add
    IL_002b:  ldarg.0
    IL_002c:  ldfld      !0 class Quad`1<class Odd>::C
    IL_0031:  ldfld      class One Odd::O
    IL_0036:  ldfld      string One::S
    IL_003b:  ldc.i4.1
    IL_003c:  callvirt   instance char [System.Runtime]System.String::get_Chars(int32)
    IL_0041:  add
    IL_0042:  ldarg.0
    IL_0043:  ldfld      !0 class Quad`1<class Odd>::D
    IL_0048:  ldfld      class RealRef Odd::R
    IL_004d:  ldfld      string RealRef::S
    IL_0052:  ldc.i4.1
    IL_0053:  callvirt   instance char [System.Runtime]System.String::get_Chars(int32)
    IL_0058:  add
    IL_0059:  ret
  } // end of method Program::Weigh

  .method private hidebysig static int32 
          Weigh(class Quad`1<class Quad`1<class Odd>> q) cil managed
  {
    // Code size       54 (0x36)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0 class Quad`1<class Quad`1<class Odd>>::A
    IL_0006:  call       int32 Program::Weigh(class Quad`1<class Odd>)
    IL_000b:  ldc.i4.2
    IL_000c:  ldarg.0
    IL_000d:  ldfld      !0 class Quad`1<class Quad`1<class Odd>>::B
    IL_0012:  call       int32 Program::Weigh(class Quad`1<class Odd>)
    IL_0017:  mul
    IL_0018:  add
    IL_0019:  ldc.i4.3
    IL_001a:  ldarg.0
    IL_001b:  ldfld      !0 class Quad`1<class Quad`1<class Odd>>::C
    IL_0020:  call       int32 Program::Weigh(class Quad`1<class Odd>)
    IL_0025:  mul
    IL_0026:  add
    IL_0027:  ldc.i4.5
    IL_0028:  ldarg.0
    IL_0029:  ldfld      !0 class Quad`1<class Quad`1<class Odd>>::D
    IL_002e:  call       int32 Program::Weigh(class Quad`1<class Odd>)
    IL_0033:  mul
    IL_0034:  add
    IL_0035:  ret
  } // end of method Program::Weigh

  .method private hidebysig static int32 
          Weigh(class Quad`1<class Quad`1<class Quad`1<class Odd>>> q) cil managed
  {
    // Code size       61 (0x3d)
    .maxstack  8
    IL_0000:  call       void Program::Churn()
    IL_0005:  ldarg.0
    IL_0006:  ldfld      !0 class Quad`1<class Quad`1<class Quad`1<class Odd>>>::A
    IL_000b:  call       int32 Program::Weigh(class Quad`1<class Quad`1<class Odd>>)
    IL_0010:  ldc.i4.7
    IL_0011:  ldarg.0
    IL_0012:  ldfld      !0 class Quad`1<class Quad`1<class Quad`1<class Odd>>>::B
    IL_0017:  call       int32 Program::Weigh(class Quad`1<class Quad`1<class Odd>>)
    IL_001c:  mul
    IL_001d:  add
    IL_001e:  ldc.i4.s   11
    IL_0020:  ldarg.0
    IL_0021:  ldfld      !0 class Quad`1<class Quad`1<class Quad`1<class Odd>>>::C
    IL_0026:  call       int32 Program::Weigh(class Quad`1<class Quad`1<class Odd>>)
    IL_002b:  mul
    IL_002c:  add
    IL_002d:  ldc.i4.s   13
    IL_002f:  ldarg.0
    IL_0030:  ldfld      !0 class Quad`1<class Quad`1<class Quad`1<class Odd>>>::D
    IL_0035:  call       int32 Program::Weigh(class Quad`1<class Quad`1<class Odd>>)
    IL_003a:  mul
    IL_003b:  add
    IL_003c:  ret
  } // end of method Program::Weigh

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       977 (0x3d1)
    .maxstack  10
    .locals init (class Two V_0,
             class Odd V_1,
             class Odd[] V_2,
             class Odd[0...,0...] V_3,
             class Wrapper V_4,
             object V_5,
             class Quad`1<class Quad`1<class Quad`1<class Odd>>> V_6,
             class One V_7,
             class RefInt V_8,
             class RealRef V_9,
             class Two V_10,
             [System.Runtime]System.Nullable`1<class Odd> V_11,
             class Counter V_12)
    IL_0000:  ldloca.s   V_7
    IL_0002:  initobj    One
    IL_0008:  ldloca.s   V_7
    IL_000a:  call       string Program::S()
    IL_000f:  stfld      string One::S
    IL_0014:  ldloc.s    V_7
    IL_0016:  call       !!0 Program::Pass<class One>(!!0)
    IL_001b:  ldloca.s   V_8
    IL_001d:  initobj    RefInt
    IL_0023:  ldloca.s   V_8
    IL_0025:  call       string Program::S()
    IL_002a:  stfld      string RefInt::S
    IL_002f:  ldloca.s   V_8
    IL_0031:  ldc.i4.1
    IL_0032:  stfld      int32 RefInt::N
    IL_0037:  ldloc.s    V_8
    IL_0039:  call       !!0 Program::Pass<class RefInt>(!!0)
    IL_003e:  ldloca.s   V_9
    IL_0040:  initobj    RealRef
    IL_0046:  ldloca.s   V_9
    IL_0048:  ldc.r8     20
    IL_0051:  stfld      float64 RealRef::D
    IL_0056:  ldloca.s   V_9
    IL_0058:  call       string Program::S()
    IL_005d:  stfld      string RealRef::S
    IL_0062:  ldloc.s    V_9
    IL_0064:  call       !!0 Program::Pass<class RealRef>(!!0)
    IL_0069:  ldloca.s   V_10
    IL_006b:  initobj    Two
    IL_0071:  ldloca.s   V_10
    IL_0073:  call       string Program::S()
    IL_0078:  stfld      string Two::A
    IL_007d:  ldloca.s   V_10
    IL_007f:  call       string Program::S()
    IL_0084:  stfld      string Two::B
    IL_0089:  ldloc.s    V_10
    IL_008b:  call       !!0 Program::Pass<class Two>(!!0)
    IL_0090:  ldloca.s   V_10
    IL_0092:  initobj    Two
    IL_0098:  ldloca.s   V_10
    IL_009a:  call       string Program::S()
    IL_009f:  stfld      string Two::A
    IL_00a4:  ldloca.s   V_10
    IL_00a6:  call       string Program::S()
    IL_00ab:  stfld      string Two::B
    IL_00b0:  ldloc.s    V_10
    IL_00b2:  call       !!0 Program::Pass<class Two>(!!0)
    IL_00b7:  ldloca.s   V_8
    IL_00b9:  initobj    RefInt
    IL_00bf:  ldloca.s   V_8
    IL_00c1:  call       string Program::S()
    IL_00c6:  stfld      string RefInt::S
    IL_00cb:  ldloca.s   V_8
    IL_00cd:  ldc.i4     0x12c
    IL_00d2:  stfld      int32 RefInt::N
    IL_00d7:  ldloc.s    V_8
    IL_00d9:  call       !!0 Program::Pass<class RefInt>(!!0)
    IL_00de:  call       class Odd Program::MakeOdd()
    IL_00e3:  call       !!0 Program::Pass<class Odd>(!!0)
    IL_00e8:  ldloca.s   V_9
    IL_00ea:  initobj    RealRef
    IL_00f0:  ldloca.s   V_9
    IL_00f2:  ldc.r8     4000
    IL_00fb:  stfld      float64 RealRef::D
    IL_0100:  ldloca.s   V_9
    IL_0102:  call       string Program::S()
    IL_0107:  stfld      string RealRef::S
    IL_010c:  ldloc.s    V_9
    IL_010e:  call       !!0 Program::Pass<class RealRef>(!!0)
    IL_0113:  ldloca.s   V_7
    IL_0115:  initobj    One
    IL_011b:  ldloca.s   V_7
    IL_011d:  call       string Program::S()
    IL_0122:  stfld      string One::S
    IL_0127:  ldloc.s    V_7
    IL_0129:  call       !!0 Program::Pass<class One>(!!0)
    IL_012e:  call       string Program::Many(class One,
                                              class RefInt,
                                              class RealRef,
                                              class Two,
                                              class Two,
                                              class RefInt,
                                              class Odd,
                                              class RealRef,
                                              class One)
    IL_0133:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0138:  ldloca.s   V_10
    IL_013a:  initobj    Two
    IL_0140:  ldloca.s   V_10
    IL_0142:  call       string Program::S()
    IL_0147:  stfld      string Two::A
    IL_014c:  ldloca.s   V_10
    IL_014e:  call       string Program::S()
    IL_0153:  stfld      string Two::B
    IL_0158:  ldloc.s    V_10
    IL_015a:  stloc.0
    IL_015b:  ldloca.s   V_0
    IL_015d:  call       class Two Program::Flip(class Two&)
    IL_0162:  stloc.0
    IL_0163:  ldstr      "flip "
    IL_0168:  ldloc.0
    IL_0169:  ldfld      string Two::A
    IL_016e:  ldstr      " "
    IL_0173:  ldloc.0
    IL_0174:  ldfld      string Two::B
    IL_0179:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_017e:  call       void [System.Console]System.Console::WriteLine(string)
    .try
    {
      IL_0183:  call       class Two Program::HalfBuilt()
      IL_0188:  stloc.0
      IL_0189:  leave.s    IL_01ae

    }  // end .try
    catch [System.Runtime]System.InvalidOperationException 
    {
      IL_018b:  pop
      IL_018c:  ldstr      "untouched "
      IL_0191:  ldloc.0
      IL_0192:  ldfld      string Two::A
      IL_0197:  ldstr      " "
      IL_019c:  ldloc.0
      IL_019d:  ldfld      string Two::B
      IL_01a2:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string,
                                                                        string)
      IL_01a7:  call       void [System.Console]System.Console::WriteLine(string)
      IL_01ac:  leave.s    IL_01ae

    }  // end handler
    IL_01ae:  call       class Odd Program::MakeOdd()
    IL_01b3:  stloc.1
    IL_01b4:  ldloc.1
    IL_01b5:  call       void Program::Spoil(class Odd)
    IL_01ba:  ldstr      "caller "
    IL_01bf:  ldloc.1
    IL_01c0:  call       string Program::Show(class Odd)
    IL_01c5:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_01ca:  call       void [System.Console]System.Console::WriteLine(string)
    IL_01cf:  ldc.i4.3
    IL_01d0:  newarr     Odd
    IL_01d5:  stloc.2
    IL_01d6:  ldc.i4.2
    IL_01d7:  ldc.i4.2
    IL_01d8:  newobj     instance void class Odd[0...,0...]::.ctor(int32,
                                                                   int32)
    IL_01dd:  stloc.3
    IL_01de:  newobj     instance void Wrapper::.ctor()
    IL_01e3:  stloc.s    V_4
    IL_01e5:  ldloc.2
    IL_01e6:  ldc.i4.2
    IL_01e7:  call       class Odd Program::MakeOdd()
    IL_01ec:  stelem     Odd
    IL_01f1:  ldloc.3
    IL_01f2:  ldc.i4.1
    IL_01f3:  ldc.i4.1
    IL_01f4:  call       class Odd Program::MakeOdd()
    IL_01f9:  call       instance void class Odd[0...,0...]::Set(int32,
                                                                 int32,
                                                                 class Odd)
    IL_01fe:  ldloc.s    V_4
    IL_0200:  ldsfld     [System.Runtime]System.Func`1<class Odd> Program/'<>O'::'<0>__MakeOdd'
    IL_0205:  dup
    IL_0206:  brtrue.s   IL_021b

    IL_0208:  pop
    IL_0209:  ldnull
    IL_020a:  ldftn      class Odd Program::MakeOdd()
    IL_0210:  newobj     instance void [System.Runtime]System.Func`1<class Odd>::.ctor(object,
                                                                                       native int)
    IL_0215:  dup
    IL_0216:  stsfld     [System.Runtime]System.Func`1<class Odd> Program/'<>O'::'<0>__MakeOdd'
    IL_021b:  call       class Quad`1<!!0> Program::Four<class Odd>([System.Runtime]System.Func`1<!!0>)
    IL_0220:  stfld      class Quad`1<class Odd> Wrapper::Items
    IL_0225:  call       class Odd Program::MakeOdd()
    IL_022a:  stsfld     !0 class Slot`1<class Odd>::Value
    IL_022f:  ldsflda    !0 class Slot`1<class Two>::Value
    IL_0234:  call       string Program::S()
    IL_0239:  stfld      string Two::B
    IL_023e:  call       class Odd Program::MakeOdd()
    IL_0243:  newobj     instance void [System.Runtime]System.Nullable`1<class Odd>::.ctor(!0)
    IL_0248:  stsfld     !0 class Slot`1<[System.Runtime]System.Nullable`1<class Odd>>::Value
    IL_024d:  call       class Odd Program::MakeOdd()
    IL_0252:  box        Odd
    IL_0257:  call       void Program::Churn()
    IL_025c:  ldloc.2
    IL_025d:  ldc.i4.2
    IL_025e:  ldelem     Odd
    IL_0263:  call       string Program::Show(class Odd)
    IL_0268:  call       void [System.Console]System.Console::WriteLine(string)
    IL_026d:  ldloc.3
    IL_026e:  ldc.i4.1
    IL_026f:  ldc.i4.1
    IL_0270:  call       instance class Odd class Odd[0...,0...]::Get(int32,
                                                                      int32)
    IL_0275:  call       string Program::Show(class Odd)
    IL_027a:  call       void [System.Console]System.Console::WriteLine(string)
    IL_027f:  ldloc.s    V_4
    IL_0281:  ldflda     class Quad`1<class Odd> Wrapper::Items
    IL_0286:  ldfld      !0 class Quad`1<class Odd>::D
    IL_028b:  call       string Program::Show(class Odd)
    IL_0290:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0295:  ldsfld     !0 class Slot`1<class Odd>::Value
    IL_029a:  call       string Program::Show(class Odd)
    IL_029f:  call       void [System.Console]System.Console::WriteLine(string)
    IL_02a4:  ldsflda    !0 class Slot`1<class Two>::Value
    IL_02a9:  ldfld      string Two::B
    IL_02ae:  call       void [System.Console]System.Console::WriteLine(string)
    IL_02b3:  ldsfld     !0 class Slot`1<[System.Runtime]System.Nullable`1<class Odd>>::Value
    IL_02b8:  call       !!0 Program::Pass<[System.Runtime]System.Nullable`1<class Odd>>(!!0)
    IL_02bd:  stloc.s    V_11
    IL_02bf:  ldloca.s   V_11
    IL_02c1:  call       instance !0 [System.Runtime]System.Nullable`1<class Odd>::get_Value()
    IL_02c6:  call       string Program::Show(class Odd)
    IL_02cb:  call       void [System.Console]System.Console::WriteLine(string)
    IL_02d0:  unbox.any  Odd
    IL_02d5:  call       string Program::Show(class Odd)
    IL_02da:  call       void [System.Console]System.Console::WriteLine(string)
    IL_02df:  ldloca.s   V_12
    IL_02e1:  initobj    Counter
    IL_02e7:  ldloca.s   V_12
    IL_02e9:  call       string Program::S()
    IL_02ee:  stfld      string Counter::Text
    IL_02f3:  ldloc.s    V_12
    IL_02f5:  box        Counter
    IL_02fa:  stloc.s    V_5
    IL_02fc:  ldloc.s    V_5
    IL_02fe:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0303:  ldstr      " "
    IL_0308:  ldloc.s    V_5
    IL_030a:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_030f:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0314:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0319:  ldsfld     [System.Runtime]System.Func`1<class Quad`1<class Quad`1<class Odd>>> Program/'<>c'::'<>9__17_0'
    IL_031e:  dup
    IL_031f:  brtrue.s   IL_0338

    IL_0321:  pop
    IL_0322:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0327:  ldftn      instance class Quad`1<class Quad`1<class Odd>> Program/'<>c'::'<Main>b__17_0'()
    IL_032d:  newobj     instance void [System.Runtime]System.Func`1<class Quad`1<class Quad`1<class Odd>>>::.ctor(object,
                                                                                                                   native int)
    IL_0332:  dup
    IL_0333:  stsfld     [System.Runtime]System.Func`1<class Quad`1<class Quad`1<class Odd>>> Program/'<>c'::'<>9__17_0'
    IL_0338:  call       class Quad`1<!!0> Program::Four<class Quad`1<class Quad`1<class Odd>>>([System.Runtime]System.Func`1<!!0>)
    IL_033d:  call       !!0 Program::Pass<class Quad`1<class Quad`1<class Quad`1<class Odd>>>>(!!0)
    IL_0342:  stloc.s    V_6
    IL_0344:  ldloc.s    V_6
    IL_0346:  stsfld     class Quad`1<class Quad`1<class Quad`1<class Odd>>> Program::huge
    IL_034b:  ldloc.s    V_6
    IL_034d:  box        class Quad`1<class Quad`1<class Quad`1<class Odd>>>
    IL_0352:  ldloca.s   V_6
    IL_0354:  ldflda     !0 class Quad`1<class Quad`1<class Quad`1<class Odd>>>::D
    IL_0359:  ldflda     !0 class Quad`1<class Quad`1<class Odd>>::D
    IL_035e:  call       class Odd Program::MakeOdd()
    IL_0363:  stfld      !0 class Quad`1<class Odd>::D
    IL_0368:  ldloc.s    V_6
    IL_036a:  call       int32 Program::Weigh(class Quad`1<class Quad`1<class Quad`1<class Odd>>>)
    IL_036f:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_0374:  ldsfld     class Quad`1<class Quad`1<class Quad`1<class Odd>>> Program::huge
    IL_0379:  call       int32 Program::Weigh(class Quad`1<class Quad`1<class Quad`1<class Odd>>>)
    IL_037e:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_0383:  unbox.any  class Quad`1<class Quad`1<class Quad`1<class Odd>>>
    IL_0388:  call       int32 Program::Weigh(class Quad`1<class Quad`1<class Quad`1<class Odd>>>)
    IL_038d:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_0392:  ldloc.s    V_6
    IL_0394:  ldfld      !0 class Quad`1<class Quad`1<class Quad`1<class Odd>>>::D
    IL_0399:  ldfld      !0 class Quad`1<class Quad`1<class Odd>>::D
    IL_039e:  ldfld      !0 class Quad`1<class Odd>::D
    IL_03a3:  call       string Program::Show(class Odd)
    IL_03a8:  ldstr      " "
    IL_03ad:  ldsflda    class Quad`1<class Quad`1<class Quad`1<class Odd>>> Program::huge
    IL_03b2:  ldflda     !0 class Quad`1<class Quad`1<class Quad`1<class Odd>>>::D
    IL_03b7:  ldflda     !0 class Quad`1<class Quad`1<class Odd>>::D
    IL_03bc:  ldfld      !0 class Quad`1<class Odd>::D
    IL_03c1:  call       string Program::Show(class Odd)
    IL_03c6:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_03cb:  call       void [System.Console]System.Console::WriteLine(string)
    IL_03d0:  ret
  } // end of method Program::Main

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************

// targets: all
