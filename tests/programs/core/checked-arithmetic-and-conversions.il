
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
.assembly 'checked-arithmetic-and-conversions'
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
.module 'checked-arithmetic-and-conversions.dll'
// MVID: {5C4CC95E-9AF7-4173-8BCB-822130ACAA79}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class abstract auto ansi sealed nested private beforefieldinit '<>O'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static [System.Runtime]System.Func`2<int32,int32> '<0>__Unused'
  } // end of class '<>O'

  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Func`2<int64,int8> '<>9__7_9'
    .field public static [System.Runtime]System.Func`2<int64,uint8> '<>9__7_10'
    .field public static [System.Runtime]System.Func`2<int64,int16> '<>9__7_11'
    .field public static [System.Runtime]System.Func`2<int64,int32> '<>9__7_12'
    .field public static [System.Runtime]System.Func`2<int64,int32> '<>9__7_13'
    .field public static [System.Runtime]System.Func`2<int64,uint32> '<>9__7_14'
    .field public static [System.Runtime]System.Func`2<int64,uint64> '<>9__7_15'
    .field public static [System.Runtime]System.Func`2<uint64,int8> '<>9__7_16'
    .field public static [System.Runtime]System.Func`2<uint64,int32> '<>9__7_17'
    .field public static [System.Runtime]System.Func`2<uint64,int64> '<>9__7_18'
    .field public static [System.Runtime]System.Func`2<int32,int8> '<>9__7_19'
    .field public static [System.Runtime]System.Func`2<int32,uint16> '<>9__7_20'
    .field public static [System.Runtime]System.Func`2<int32,uint32> '<>9__7_21'
    .field public static [System.Runtime]System.Func`2<int32,uint64> '<>9__7_22'
    .field public static [System.Runtime]System.Func`2<int32,int32> '<>9__7_23'
    .field public static [System.Runtime]System.Func`2<uint32,int8> '<>9__7_24'
    .field public static [System.Runtime]System.Func`2<uint32,int32> '<>9__7_25'
    .field public static [System.Runtime]System.Func`2<uint32,int64> '<>9__7_26'
    .field public static [System.Runtime]System.Func`2<int32,uint64> '<>9__7_27'
    .field public static [System.Runtime]System.Func`2<int32,int64> '<>9__7_28'
    .field public static [System.Runtime]System.Func`2<float64,uint8> '<>9__7_29'
    .field public static [System.Runtime]System.Func`2<float64,int32> '<>9__7_30'
    .field public static [System.Runtime]System.Func`2<float64,uint32> '<>9__7_31'
    .field public static [System.Runtime]System.Func`2<float64,int64> '<>9__7_32'
    .field public static [System.Runtime]System.Func`2<float64,uint64> '<>9__7_33'
    .field public static [System.Runtime]System.Func`2<float32,int32> '<>9__7_34'
    .field public static [System.Runtime]System.Func`2<int32,int32> '<>9__7_0'
    .field public static [System.Runtime]System.Func`2<int32,int32> '<>9__7_1'
    .field public static [System.Runtime]System.Func`2<int32,int32> '<>9__7_2'
    .field public static [System.Runtime]System.Func`2<int32,int32> '<>9__7_3'
    .field public static [System.Runtime]System.Func`2<int32,int32> '<>9__7_4'
    .field public static [System.Runtime]System.Func`2<int32,int32> '<>9__7_5'
    .field public static [System.Runtime]System.Func`2<int32,int32> '<>9__7_6'
    .field public static [System.Runtime]System.Func`2<int32,int32> '<>9__7_7'
    .field public static [System.Runtime]System.Func`2<uint8,uint8> '<>9__7_8'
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

    .method assembly hidebysig instance int8 
            '<Main>b__7_9'(int64 x) cil managed
    {
      // Code size       3 (0x3)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.ovf.i1
      IL_0002:  ret
    } // end of method '<>c'::'<Main>b__7_9'

    .method assembly hidebysig instance uint8 
            '<Main>b__7_10'(int64 x) cil managed
    {
      // Code size       3 (0x3)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.ovf.u1
      IL_0002:  ret
    } // end of method '<>c'::'<Main>b__7_10'

    .method assembly hidebysig instance int16 
            '<Main>b__7_11'(int64 x) cil managed
    {
      // Code size       3 (0x3)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.ovf.i2
      IL_0002:  ret
    } // end of method '<>c'::'<Main>b__7_11'

    .method assembly hidebysig instance int32 
            '<Main>b__7_12'(int64 x) cil managed
    {
      // Code size       3 (0x3)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.ovf.u2
      IL_0002:  ret
    } // end of method '<>c'::'<Main>b__7_12'

    .method assembly hidebysig instance int32 
            '<Main>b__7_13'(int64 x) cil managed
    {
      // Code size       3 (0x3)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.ovf.i4
      IL_0002:  ret
    } // end of method '<>c'::'<Main>b__7_13'

    .method assembly hidebysig instance uint32 
            '<Main>b__7_14'(int64 x) cil managed
    {
      // Code size       3 (0x3)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.ovf.u4
      IL_0002:  ret
    } // end of method '<>c'::'<Main>b__7_14'

    .method assembly hidebysig instance uint64 
            '<Main>b__7_15'(int64 x) cil managed
    {
      // Code size       3 (0x3)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.ovf.u8
      IL_0002:  ret
    } // end of method '<>c'::'<Main>b__7_15'

    .method assembly hidebysig instance int8 
            '<Main>b__7_16'(uint64 x) cil managed
    {
      // Code size       3 (0x3)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.ovf.i1.un
      IL_0002:  ret
    } // end of method '<>c'::'<Main>b__7_16'

    .method assembly hidebysig instance int32 
            '<Main>b__7_17'(uint64 x) cil managed
    {
      // Code size       3 (0x3)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.ovf.i4.un
      IL_0002:  ret
    } // end of method '<>c'::'<Main>b__7_17'

    .method assembly hidebysig instance int64 
            '<Main>b__7_18'(uint64 x) cil managed
    {
      // Code size       3 (0x3)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.ovf.i8.un
      IL_0002:  ret
    } // end of method '<>c'::'<Main>b__7_18'

    .method assembly hidebysig instance int8 
            '<Main>b__7_19'(int32 x) cil managed
    {
      // Code size       3 (0x3)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.ovf.i1
      IL_0002:  ret
    } // end of method '<>c'::'<Main>b__7_19'

    .method assembly hidebysig instance uint16 
            '<Main>b__7_20'(int32 x) cil managed
    {
      // Code size       3 (0x3)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.ovf.u2
      IL_0002:  ret
    } // end of method '<>c'::'<Main>b__7_20'

    .method assembly hidebysig instance uint32 
            '<Main>b__7_21'(int32 x) cil managed
    {
      // Code size       3 (0x3)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.ovf.u4
      IL_0002:  ret
    } // end of method '<>c'::'<Main>b__7_21'

    .method assembly hidebysig instance uint64 
            '<Main>b__7_22'(int32 x) cil managed
    {
      // Code size       3 (0x3)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.ovf.u8
      IL_0002:  ret
    } // end of method '<>c'::'<Main>b__7_22'

    .method assembly hidebysig instance int32 
            '<Main>b__7_23'(int32 x) cil managed
    {
      // Code size       4 (0x4)
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  ldarg.1
      IL_0002:  sub.ovf
      IL_0003:  ret
    } // end of method '<>c'::'<Main>b__7_23'

    .method assembly hidebysig instance int8 
            '<Main>b__7_24'(uint32 x) cil managed
    {
      // Code size       3 (0x3)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.ovf.i1.un
      IL_0002:  ret
    } // end of method '<>c'::'<Main>b__7_24'

    .method assembly hidebysig instance int32 
            '<Main>b__7_25'(uint32 x) cil managed
    {
      // Code size       3 (0x3)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.ovf.i4.un
      IL_0002:  ret
    } // end of method '<>c'::'<Main>b__7_25'

    .method assembly hidebysig instance int64 
            '<Main>b__7_26'(uint32 x) cil managed
    {
      // Code size       3 (0x3)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.u8
      IL_0002:  ret
    } // end of method '<>c'::'<Main>b__7_26'

    .method assembly hidebysig instance uint64 
            '<Main>b__7_27'(int32 x) cil managed
    {
      // Code size       3 (0x3)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.i8
      IL_0002:  ret
    } // end of method '<>c'::'<Main>b__7_27'

    .method assembly hidebysig instance int64 
            '<Main>b__7_28'(int32 x) cil managed
    {
      // Code size       3 (0x3)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.u8
      IL_0002:  ret
    } // end of method '<>c'::'<Main>b__7_28'

    .method assembly hidebysig instance uint8 
            '<Main>b__7_29'(float64 x) cil managed
    {
      // Code size       3 (0x3)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.ovf.u1
      IL_0002:  ret
    } // end of method '<>c'::'<Main>b__7_29'

    .method assembly hidebysig instance int32 
            '<Main>b__7_30'(float64 x) cil managed
    {
      // Code size       3 (0x3)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.ovf.i4
      IL_0002:  ret
    } // end of method '<>c'::'<Main>b__7_30'

    .method assembly hidebysig instance uint32 
            '<Main>b__7_31'(float64 x) cil managed
    {
      // Code size       3 (0x3)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.ovf.u4
      IL_0002:  ret
    } // end of method '<>c'::'<Main>b__7_31'

    .method assembly hidebysig instance int64 
            '<Main>b__7_32'(float64 x) cil managed
    {
      // Code size       3 (0x3)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.ovf.i8
      IL_0002:  ret
    } // end of method '<>c'::'<Main>b__7_32'

    .method assembly hidebysig instance uint64 
            '<Main>b__7_33'(float64 x) cil managed
    {
      // Code size       3 (0x3)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.ovf.u8
      IL_0002:  ret
    } // end of method '<>c'::'<Main>b__7_33'

    .method assembly hidebysig instance int32 
            '<Main>b__7_34'(float32 x) cil managed
    {
      // Code size       3 (0x3)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.ovf.i4
      IL_0002:  ret
    } // end of method '<>c'::'<Main>b__7_34'

    .method assembly hidebysig instance int32 
            '<Main>b__7_0'(int32 x) cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldc.i4     0x40000000
      IL_0005:  ldc.i4.2
      IL_0006:  call       int32 Program::Times(int32,
                                                int32)
      IL_000b:  ret
    } // end of method '<>c'::'<Main>b__7_0'

    .method assembly hidebysig instance int32 
            '<Main>b__7_1'(int32 x) cil managed
    {
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.2
      IL_0002:  call       int32 Program::Times(int32,
                                                int32)
      IL_0007:  ret
    } // end of method '<>c'::'<Main>b__7_1'

    .method assembly hidebysig instance int32 
            '<Main>b__7_2'(int32 x) cil managed
    {
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.2
      IL_0002:  call       int32 Program::Times(int32,
                                                int32)
      IL_0007:  ret
    } // end of method '<>c'::'<Main>b__7_2'

    .method assembly hidebysig instance int32 
            '<Main>b__7_3'(int32 x) cil managed
    {
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.m1
      IL_0002:  call       int32 Program::Times(int32,
                                                int32)
      IL_0007:  ret
    } // end of method '<>c'::'<Main>b__7_3'

    .method assembly hidebysig instance int32 
            '<Main>b__7_4'(int32 x) cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.1
      IL_0002:  add.ovf
      IL_0003:  ldc.i4.1
      IL_0004:  sub.ovf
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__7_4'

    .method assembly hidebysig instance int32 
            '<Main>b__7_5'(int32 x) cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.1
      IL_0002:  add.ovf
      IL_0003:  pop
      IL_0004:  ldc.i4.0
      IL_0005:  ret
    } // end of method '<>c'::'<Main>b__7_5'

    .method assembly hidebysig instance int32 
            '<Main>b__7_6'(int32 x) cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  call       int32 [System.Runtime]System.Math::Abs(int32)
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__7_6'

    .method assembly hidebysig instance int32 
            '<Main>b__7_7'(int32 x) cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  newarr     [System.Runtime]System.Byte
      IL_0006:  ldlen
      IL_0007:  conv.i4
      IL_0008:  ret
    } // end of method '<>c'::'<Main>b__7_7'

    .method assembly hidebysig instance uint8 
            '<Main>b__7_8'(uint8 x) cil managed
    {
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.1
      IL_0002:  add.ovf.un
      IL_0003:  conv.ovf.u1.un
      IL_0004:  dup
      IL_0005:  starg.s    x
      IL_0007:  ret
    } // end of method '<>c'::'<Main>b__7_8'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass1_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int32 b
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass1_0'::.ctor

    .method assembly hidebysig instance int32 
            '<Ints>b__0'(int32 x) cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.0
      IL_0002:  ldfld      int32 Program/'<>c__DisplayClass1_0'::b
      IL_0007:  add.ovf
      IL_0008:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Ints>b__0'

    .method assembly hidebysig instance int32 
            '<Ints>b__1'(int32 x) cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.0
      IL_0002:  ldfld      int32 Program/'<>c__DisplayClass1_0'::b
      IL_0007:  sub.ovf
      IL_0008:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Ints>b__1'

    .method assembly hidebysig instance int32 
            '<Ints>b__2'(int32 x) cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.0
      IL_0002:  ldfld      int32 Program/'<>c__DisplayClass1_0'::b
      IL_0007:  mul.ovf
      IL_0008:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Ints>b__2'

  } // end of class '<>c__DisplayClass1_0'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass2_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public uint32 b
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass2_0'::.ctor

    .method assembly hidebysig instance uint32 
            '<UInts>b__0'(uint32 x) cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.0
      IL_0002:  ldfld      uint32 Program/'<>c__DisplayClass2_0'::b
      IL_0007:  add.ovf.un
      IL_0008:  ret
    } // end of method '<>c__DisplayClass2_0'::'<UInts>b__0'

    .method assembly hidebysig instance uint32 
            '<UInts>b__1'(uint32 x) cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.0
      IL_0002:  ldfld      uint32 Program/'<>c__DisplayClass2_0'::b
      IL_0007:  sub.ovf.un
      IL_0008:  ret
    } // end of method '<>c__DisplayClass2_0'::'<UInts>b__1'

    .method assembly hidebysig instance uint32 
            '<UInts>b__2'(uint32 x) cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.0
      IL_0002:  ldfld      uint32 Program/'<>c__DisplayClass2_0'::b
      IL_0007:  mul.ovf.un
      IL_0008:  ret
    } // end of method '<>c__DisplayClass2_0'::'<UInts>b__2'

  } // end of class '<>c__DisplayClass2_0'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass3_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int64 b
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass3_0'::.ctor

    .method assembly hidebysig instance int64 
            '<Longs>b__0'(int64 x) cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.0
      IL_0002:  ldfld      int64 Program/'<>c__DisplayClass3_0'::b
      IL_0007:  add.ovf
      IL_0008:  ret
    } // end of method '<>c__DisplayClass3_0'::'<Longs>b__0'

    .method assembly hidebysig instance int64 
            '<Longs>b__1'(int64 x) cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.0
      IL_0002:  ldfld      int64 Program/'<>c__DisplayClass3_0'::b
      IL_0007:  sub.ovf
      IL_0008:  ret
    } // end of method '<>c__DisplayClass3_0'::'<Longs>b__1'

    .method assembly hidebysig instance int64 
            '<Longs>b__2'(int64 x) cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.0
      IL_0002:  ldfld      int64 Program/'<>c__DisplayClass3_0'::b
      IL_0007:  mul.ovf
      IL_0008:  ret
    } // end of method '<>c__DisplayClass3_0'::'<Longs>b__2'

  } // end of class '<>c__DisplayClass3_0'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass4_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public uint64 b
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass4_0'::.ctor

    .method assembly hidebysig instance uint64 
            '<ULongs>b__0'(uint64 x) cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.0
      IL_0002:  ldfld      uint64 Program/'<>c__DisplayClass4_0'::b
      IL_0007:  add.ovf.un
      IL_0008:  ret
    } // end of method '<>c__DisplayClass4_0'::'<ULongs>b__0'

    .method assembly hidebysig instance uint64 
            '<ULongs>b__1'(uint64 x) cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.0
      IL_0002:  ldfld      uint64 Program/'<>c__DisplayClass4_0'::b
      IL_0007:  sub.ovf.un
      IL_0008:  ret
    } // end of method '<>c__DisplayClass4_0'::'<ULongs>b__1'

    .method assembly hidebysig instance uint64 
            '<ULongs>b__2'(uint64 x) cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.0
      IL_0002:  ldfld      uint64 Program/'<>c__DisplayClass4_0'::b
      IL_0007:  mul.ovf.un
      IL_0008:  ret
    } // end of method '<>c__DisplayClass4_0'::'<ULongs>b__2'

  } // end of class '<>c__DisplayClass4_0'

  .method private hidebysig static void  Try<T,R>(!!T x,
                                                  [System.Runtime]System.Func`2<!!T,!!R> f) cil managed
  {
    // Code size       52 (0x34)
    .maxstack  2
    .locals init (!!R V_0)
    .try
    {
      IL_0000:  ldarg.1
      IL_0001:  ldarg.0
      IL_0002:  callvirt   instance !1 [System.Runtime]System.Func`2<!!T,!!R>::Invoke(!0)
      IL_0007:  stloc.0
      IL_0008:  ldloca.s   V_0
      IL_000a:  constrained. !!R
      IL_0010:  callvirt   instance string [System.Runtime]System.Object::ToString()
      IL_0015:  call       void [System.Console]System.Console::Write(string)
      IL_001a:  leave.s    IL_0029

    }  // end .try
    catch [System.Runtime]System.OverflowException 
    {
      IL_001c:  pop
      IL_001d:  ldstr      "!"
      IL_0022:  call       void [System.Console]System.Console::Write(string)
      IL_0027:  leave.s    IL_0029

    }  // end handler
    IL_0029:  ldstr      " "
    IL_002e:  call       void [System.Console]System.Console::Write(string)
    IL_0033:  ret
  } // end of method Program::Try

  .method private hidebysig static void  Ints(int32 a,
                                              int32 b) cil managed
  {
    // Code size       73 (0x49)
    .maxstack  3
    .locals init (class Program/'<>c__DisplayClass1_0' V_0)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass1_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      int32 Program/'<>c__DisplayClass1_0'::b
    IL_000d:  ldarg.0
    IL_000e:  ldloc.0
    IL_000f:  ldftn      instance int32 Program/'<>c__DisplayClass1_0'::'<Ints>b__0'(int32)
    IL_0015:  newobj     instance void [System.Runtime]System.Func`2<int32,int32>::.ctor(object,
                                                                                         native int)
    IL_001a:  call       void Program::Try<int32,int32>(!!0,
                                                        [System.Runtime]System.Func`2<!!0,!!1>)
    IL_001f:  ldarg.0
    IL_0020:  ldloc.0
    IL_0021:  ldftn      instance int32 Program/'<>c__DisplayClass1_0'::'<Ints>b__1'(int32)
    IL_0027:  newobj     instance void [System.Runtime]System.Func`2<int32,int32>::.ctor(object,
                                                                                         native int)
    IL_002c:  call       void Program::Try<int32,int32>(!!0,
                                                        [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0031:  ldarg.0
    IL_0032:  ldloc.0
    IL_0033:  ldftn      instance int32 Program/'<>c__DisplayClass1_0'::'<Ints>b__2'(int32)
    IL_0039:  newobj     instance void [System.Runtime]System.Func`2<int32,int32>::.ctor(object,
                                                                                         native int)
    IL_003e:  call       void Program::Try<int32,int32>(!!0,
                                                        [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0043:  call       void [System.Console]System.Console::WriteLine()
    IL_0048:  ret
  } // end of method Program::Ints

  .method private hidebysig static void  UInts(uint32 a,
                                               uint32 b) cil managed
  {
    // Code size       73 (0x49)
    .maxstack  3
    .locals init (class Program/'<>c__DisplayClass2_0' V_0)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass2_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      uint32 Program/'<>c__DisplayClass2_0'::b
    IL_000d:  ldarg.0
    IL_000e:  ldloc.0
    IL_000f:  ldftn      instance uint32 Program/'<>c__DisplayClass2_0'::'<UInts>b__0'(uint32)
    IL_0015:  newobj     instance void [System.Runtime]System.Func`2<uint32,uint32>::.ctor(object,
                                                                                           native int)
    IL_001a:  call       void Program::Try<uint32,uint32>(!!0,
                                                          [System.Runtime]System.Func`2<!!0,!!1>)
    IL_001f:  ldarg.0
    IL_0020:  ldloc.0
    IL_0021:  ldftn      instance uint32 Program/'<>c__DisplayClass2_0'::'<UInts>b__1'(uint32)
    IL_0027:  newobj     instance void [System.Runtime]System.Func`2<uint32,uint32>::.ctor(object,
                                                                                           native int)
    IL_002c:  call       void Program::Try<uint32,uint32>(!!0,
                                                          [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0031:  ldarg.0
    IL_0032:  ldloc.0
    IL_0033:  ldftn      instance uint32 Program/'<>c__DisplayClass2_0'::'<UInts>b__2'(uint32)
    IL_0039:  newobj     instance void [System.Runtime]System.Func`2<uint32,uint32>::.ctor(object,
                                                                                           native int)
    IL_003e:  call       void Program::Try<uint32,uint32>(!!0,
                                                          [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0043:  call       void [System.Console]System.Console::WriteLine()
    IL_0048:  ret
  } // end of method Program::UInts

  .method private hidebysig static void  Longs(int64 a,
                                               int64 b) cil managed
  {
    // Code size       73 (0x49)
    .maxstack  3
    .locals init (class Program/'<>c__DisplayClass3_0' V_0)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass3_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      int64 Program/'<>c__DisplayClass3_0'::b
    IL_000d:  ldarg.0
    IL_000e:  ldloc.0
    IL_000f:  ldftn      instance int64 Program/'<>c__DisplayClass3_0'::'<Longs>b__0'(int64)
    IL_0015:  newobj     instance void [System.Runtime]System.Func`2<int64,int64>::.ctor(object,
                                                                                         native int)
    IL_001a:  call       void Program::Try<int64,int64>(!!0,
                                                        [System.Runtime]System.Func`2<!!0,!!1>)
    IL_001f:  ldarg.0
    IL_0020:  ldloc.0
    IL_0021:  ldftn      instance int64 Program/'<>c__DisplayClass3_0'::'<Longs>b__1'(int64)
    IL_0027:  newobj     instance void [System.Runtime]System.Func`2<int64,int64>::.ctor(object,
                                                                                         native int)
    IL_002c:  call       void Program::Try<int64,int64>(!!0,
                                                        [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0031:  ldarg.0
    IL_0032:  ldloc.0
    IL_0033:  ldftn      instance int64 Program/'<>c__DisplayClass3_0'::'<Longs>b__2'(int64)
    IL_0039:  newobj     instance void [System.Runtime]System.Func`2<int64,int64>::.ctor(object,
                                                                                         native int)
    IL_003e:  call       void Program::Try<int64,int64>(!!0,
                                                        [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0043:  call       void [System.Console]System.Console::WriteLine()
    IL_0048:  ret
  } // end of method Program::Longs

  .method private hidebysig static void  ULongs(uint64 a,
                                                uint64 b) cil managed
  {
    // Code size       73 (0x49)
    .maxstack  3
    .locals init (class Program/'<>c__DisplayClass4_0' V_0)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass4_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      uint64 Program/'<>c__DisplayClass4_0'::b
    IL_000d:  ldarg.0
    IL_000e:  ldloc.0
    IL_000f:  ldftn      instance uint64 Program/'<>c__DisplayClass4_0'::'<ULongs>b__0'(uint64)
    IL_0015:  newobj     instance void [System.Runtime]System.Func`2<uint64,uint64>::.ctor(object,
                                                                                           native int)
    IL_001a:  call       void Program::Try<uint64,uint64>(!!0,
                                                          [System.Runtime]System.Func`2<!!0,!!1>)
    IL_001f:  ldarg.0
    IL_0020:  ldloc.0
    IL_0021:  ldftn      instance uint64 Program/'<>c__DisplayClass4_0'::'<ULongs>b__1'(uint64)
    IL_0027:  newobj     instance void [System.Runtime]System.Func`2<uint64,uint64>::.ctor(object,
                                                                                           native int)
    IL_002c:  call       void Program::Try<uint64,uint64>(!!0,
                                                          [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0031:  ldarg.0
    IL_0032:  ldloc.0
    IL_0033:  ldftn      instance uint64 Program/'<>c__DisplayClass4_0'::'<ULongs>b__2'(uint64)
    IL_0039:  newobj     instance void [System.Runtime]System.Func`2<uint64,uint64>::.ctor(object,
                                                                                           native int)
    IL_003e:  call       void Program::Try<uint64,uint64>(!!0,
                                                          [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0043:  call       void [System.Console]System.Console::WriteLine()
    IL_0048:  ret
  } // end of method Program::ULongs

  .method private hidebysig static int32 
          Times(int32 a,
                int32 b) cil managed aggressiveinlining
  {
    // Code size       4 (0x4)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  mul.ovf
    IL_0003:  ret
  } // end of method Program::Times

  .method private hidebysig static int32 
          Unused(int32 a) cil managed noinlining
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.1
    IL_0002:  add.ovf
    IL_0003:  pop
    IL_0004:  ldc.i4.0
    IL_0005:  ret
  } // end of method Program::Unused

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       2005 (0x7d5)
    .maxstack  4
    .locals init (int32 V_0,
             int64[] V_1,
             int32 V_2,
             int32[] V_3,
             float64[] V_4)
    IL_0000:  ldstr      "int"
    IL_0005:  call       void [System.Console]System.Console::WriteLine(string)
    IL_000a:  ldc.i4     0x7fffffff
    IL_000f:  ldc.i4.1
    IL_0010:  call       void Program::Ints(int32,
                                            int32)
    IL_0015:  ldc.i4     0x80000000
    IL_001a:  ldc.i4.m1
    IL_001b:  call       void Program::Ints(int32,
                                            int32)
    IL_0020:  ldc.i4.m1
    IL_0021:  ldc.i4     0x80000000
    IL_0026:  call       void Program::Ints(int32,
                                            int32)
    IL_002b:  ldc.i4.0
    IL_002c:  ldc.i4     0x80000000
    IL_0031:  call       void Program::Ints(int32,
                                            int32)
    IL_0036:  ldc.i4     0xb505
    IL_003b:  ldc.i4     0xb505
    IL_0040:  call       void Program::Ints(int32,
                                            int32)
    IL_0045:  ldc.i4     0xffff0000
    IL_004a:  ldc.i4     0x8000
    IL_004f:  call       void Program::Ints(int32,
                                            int32)
    IL_0054:  ldc.i4     0x10000
    IL_0059:  ldc.i4     0x10000
    IL_005e:  call       void Program::Ints(int32,
                                            int32)
    IL_0063:  ldstr      "uint"
    IL_0068:  call       void [System.Console]System.Console::WriteLine(string)
    IL_006d:  ldc.i4.m1
    IL_006e:  ldc.i4.1
    IL_006f:  call       void Program::UInts(uint32,
                                             uint32)
    IL_0074:  ldc.i4     0x7fffffff
    IL_0079:  ldc.i4.2
    IL_007a:  call       void Program::UInts(uint32,
                                             uint32)
    IL_007f:  ldc.i4.0
    IL_0080:  ldc.i4.1
    IL_0081:  call       void Program::UInts(uint32,
                                             uint32)
    IL_0086:  ldc.i4     0x10000
    IL_008b:  ldc.i4     0xffff
    IL_0090:  call       void Program::UInts(uint32,
                                             uint32)
    IL_0095:  ldc.i4     0x80000000
    IL_009a:  ldc.i4     0x80000000
    IL_009f:  call       void Program::UInts(uint32,
                                             uint32)
    IL_00a4:  ldstr      "long"
    IL_00a9:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00ae:  ldc.i8     0x7fffffffffffffff
    IL_00b7:  ldc.i4.1
    IL_00b8:  conv.i8
    IL_00b9:  call       void Program::Longs(int64,
                                             int64)
    IL_00be:  ldc.i8     0x8000000000000000
    IL_00c7:  ldc.i4.m1
    IL_00c8:  conv.i8
    IL_00c9:  call       void Program::Longs(int64,
                                             int64)
    IL_00ce:  ldc.i4.m1
    IL_00cf:  conv.i8
    IL_00d0:  ldc.i8     0x8000000000000000
    IL_00d9:  call       void Program::Longs(int64,
                                             int64)
    IL_00de:  ldc.i4.m1
    IL_00df:  conv.u8
    IL_00e0:  ldc.i4.1
    IL_00e1:  conv.i8
    IL_00e2:  call       void Program::Longs(int64,
                                             int64)
    IL_00e7:  ldc.i4     0xb504f334
    IL_00ec:  conv.u8
    IL_00ed:  ldc.i4     0xb504f334
    IL_00f2:  conv.u8
    IL_00f3:  call       void Program::Longs(int64,
                                             int64)
    IL_00f8:  ldc.i4     0xb504f333
    IL_00fd:  conv.u8
    IL_00fe:  ldc.i8     0xffffffff4afb0ccd
    IL_0107:  call       void Program::Longs(int64,
                                             int64)
    IL_010c:  ldc.i8     0xffffffff00000000
    IL_0115:  ldc.i4     0x80000000
    IL_011a:  conv.u8
    IL_011b:  call       void Program::Longs(int64,
                                             int64)
    IL_0120:  ldc.i8     0x100000000
    IL_0129:  ldc.i4     0x80000000
    IL_012e:  conv.u8
    IL_012f:  call       void Program::Longs(int64,
                                             int64)
    IL_0134:  ldc.i8     0x100000000
    IL_013d:  ldc.i8     0x100000000
    IL_0146:  call       void Program::Longs(int64,
                                             int64)
    IL_014b:  ldstr      "ulong"
    IL_0150:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0155:  ldc.i4.m1
    IL_0156:  conv.i8
    IL_0157:  ldc.i4.1
    IL_0158:  conv.i8
    IL_0159:  call       void Program::ULongs(uint64,
                                              uint64)
    IL_015e:  ldc.i8     0x7fffffffffffffff
    IL_0167:  ldc.i4.2
    IL_0168:  conv.i8
    IL_0169:  call       void Program::ULongs(uint64,
                                              uint64)
    IL_016e:  ldc.i8     0x100000000
    IL_0177:  ldc.i8     0x100000000
    IL_0180:  call       void Program::ULongs(uint64,
                                              uint64)
    IL_0185:  ldc.i4.m1
    IL_0186:  conv.u8
    IL_0187:  ldc.i8     0x100000001
    IL_0190:  call       void Program::ULongs(uint64,
                                              uint64)
    IL_0195:  ldc.i8     0x1ffffffff
    IL_019e:  ldc.i4.m1
    IL_019f:  conv.u8
    IL_01a0:  call       void Program::ULongs(uint64,
                                              uint64)
    IL_01a5:  ldstr      "from long and ulong"
    IL_01aa:  call       void [System.Console]System.Console::WriteLine(string)
    IL_01af:  ldc.i4.s   13
    IL_01b1:  newarr     [System.Runtime]System.Int64
    IL_01b6:  dup
    IL_01b7:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=104' '<PrivateImplementationDetails>'::F647473FBA1908B845EC4FF074F1B69CD76B11E69A3B178A20DFE83363E20CB0
    IL_01bc:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_01c1:  stloc.1
    IL_01c2:  ldc.i4.0
    IL_01c3:  stloc.2
    IL_01c4:  br         IL_0346

    IL_01c9:  ldloc.1
    IL_01ca:  ldloc.2
    IL_01cb:  ldelem.i8
    IL_01cc:  dup
    IL_01cd:  ldsfld     [System.Runtime]System.Func`2<int64,int8> Program/'<>c'::'<>9__7_9'
    IL_01d2:  dup
    IL_01d3:  brtrue.s   IL_01ec

    IL_01d5:  pop
    IL_01d6:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01db:  ldftn      instance int8 Program/'<>c'::'<Main>b__7_9'(int64)
    IL_01e1:  newobj     instance void [System.Runtime]System.Func`2<int64,int8>::.ctor(object,
                                                                                        native int)
    IL_01e6:  dup
    IL_01e7:  stsfld     [System.Runtime]System.Func`2<int64,int8> Program/'<>c'::'<>9__7_9'
    IL_01ec:  call       void Program::Try<int64,int8>(!!0,
                                                       [System.Runtime]System.Func`2<!!0,!!1>)
    IL_01f1:  dup
    IL_01f2:  ldsfld     [System.Runtime]System.Func`2<int64,uint8> Program/'<>c'::'<>9__7_10'
    IL_01f7:  dup
    IL_01f8:  brtrue.s   IL_0211

    IL_01fa:  pop
    IL_01fb:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0200:  ldftn      instance uint8 Program/'<>c'::'<Main>b__7_10'(int64)
    IL_0206:  newobj     instance void [System.Runtime]System.Func`2<int64,uint8>::.ctor(object,
                                                                                         native int)
    IL_020b:  dup
    IL_020c:  stsfld     [System.Runtime]System.Func`2<int64,uint8> Program/'<>c'::'<>9__7_10'
    IL_0211:  call       void Program::Try<int64,uint8>(!!0,
                                                        [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0216:  dup
    IL_0217:  ldsfld     [System.Runtime]System.Func`2<int64,int16> Program/'<>c'::'<>9__7_11'
    IL_021c:  dup
    IL_021d:  brtrue.s   IL_0236

    IL_021f:  pop
    IL_0220:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0225:  ldftn      instance int16 Program/'<>c'::'<Main>b__7_11'(int64)
    IL_022b:  newobj     instance void [System.Runtime]System.Func`2<int64,int16>::.ctor(object,
                                                                                         native int)
    IL_0230:  dup
    IL_0231:  stsfld     [System.Runtime]System.Func`2<int64,int16> Program/'<>c'::'<>9__7_11'
    IL_0236:  call       void Program::Try<int64,int16>(!!0,
                                                        [System.Runtime]System.Func`2<!!0,!!1>)
    IL_023b:  dup
    IL_023c:  ldsfld     [System.Runtime]System.Func`2<int64,int32> Program/'<>c'::'<>9__7_12'
    IL_0241:  dup
    IL_0242:  brtrue.s   IL_025b

    IL_0244:  pop
    IL_0245:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_024a:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_12'(int64)
    IL_0250:  newobj     instance void [System.Runtime]System.Func`2<int64,int32>::.ctor(object,
                                                                                         native int)
    IL_0255:  dup
    IL_0256:  stsfld     [System.Runtime]System.Func`2<int64,int32> Program/'<>c'::'<>9__7_12'
    IL_025b:  call       void Program::Try<int64,int32>(!!0,
                                                        [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0260:  dup
    IL_0261:  ldsfld     [System.Runtime]System.Func`2<int64,int32> Program/'<>c'::'<>9__7_13'
    IL_0266:  dup
    IL_0267:  brtrue.s   IL_0280

    IL_0269:  pop
    IL_026a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_026f:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_13'(int64)
    IL_0275:  newobj     instance void [System.Runtime]System.Func`2<int64,int32>::.ctor(object,
                                                                                         native int)
    IL_027a:  dup
    IL_027b:  stsfld     [System.Runtime]System.Func`2<int64,int32> Program/'<>c'::'<>9__7_13'
    IL_0280:  call       void Program::Try<int64,int32>(!!0,
                                                        [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0285:  dup
    IL_0286:  ldsfld     [System.Runtime]System.Func`2<int64,uint32> Program/'<>c'::'<>9__7_14'
    IL_028b:  dup
    IL_028c:  brtrue.s   IL_02a5

    IL_028e:  pop
    IL_028f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0294:  ldftn      instance uint32 Program/'<>c'::'<Main>b__7_14'(int64)
    IL_029a:  newobj     instance void [System.Runtime]System.Func`2<int64,uint32>::.ctor(object,
                                                                                          native int)
    IL_029f:  dup
    IL_02a0:  stsfld     [System.Runtime]System.Func`2<int64,uint32> Program/'<>c'::'<>9__7_14'
    IL_02a5:  call       void Program::Try<int64,uint32>(!!0,
                                                         [System.Runtime]System.Func`2<!!0,!!1>)
    IL_02aa:  dup
    IL_02ab:  ldsfld     [System.Runtime]System.Func`2<int64,uint64> Program/'<>c'::'<>9__7_15'
    IL_02b0:  dup
    IL_02b1:  brtrue.s   IL_02ca

    IL_02b3:  pop
    IL_02b4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02b9:  ldftn      instance uint64 Program/'<>c'::'<Main>b__7_15'(int64)
    IL_02bf:  newobj     instance void [System.Runtime]System.Func`2<int64,uint64>::.ctor(object,
                                                                                          native int)
    IL_02c4:  dup
    IL_02c5:  stsfld     [System.Runtime]System.Func`2<int64,uint64> Program/'<>c'::'<>9__7_15'
    IL_02ca:  call       void Program::Try<int64,uint64>(!!0,
                                                         [System.Runtime]System.Func`2<!!0,!!1>)
    IL_02cf:  dup
    IL_02d0:  ldsfld     [System.Runtime]System.Func`2<uint64,int8> Program/'<>c'::'<>9__7_16'
    IL_02d5:  dup
    IL_02d6:  brtrue.s   IL_02ef

    IL_02d8:  pop
    IL_02d9:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02de:  ldftn      instance int8 Program/'<>c'::'<Main>b__7_16'(uint64)
    IL_02e4:  newobj     instance void [System.Runtime]System.Func`2<uint64,int8>::.ctor(object,
                                                                                         native int)
    IL_02e9:  dup
    IL_02ea:  stsfld     [System.Runtime]System.Func`2<uint64,int8> Program/'<>c'::'<>9__7_16'
    IL_02ef:  call       void Program::Try<uint64,int8>(!!0,
                                                        [System.Runtime]System.Func`2<!!0,!!1>)
    IL_02f4:  dup
    IL_02f5:  ldsfld     [System.Runtime]System.Func`2<uint64,int32> Program/'<>c'::'<>9__7_17'
    IL_02fa:  dup
    IL_02fb:  brtrue.s   IL_0314

    IL_02fd:  pop
    IL_02fe:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0303:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_17'(uint64)
    IL_0309:  newobj     instance void [System.Runtime]System.Func`2<uint64,int32>::.ctor(object,
                                                                                          native int)
    IL_030e:  dup
    IL_030f:  stsfld     [System.Runtime]System.Func`2<uint64,int32> Program/'<>c'::'<>9__7_17'
    IL_0314:  call       void Program::Try<uint64,int32>(!!0,
                                                         [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0319:  ldsfld     [System.Runtime]System.Func`2<uint64,int64> Program/'<>c'::'<>9__7_18'
    IL_031e:  dup
    IL_031f:  brtrue.s   IL_0338

    IL_0321:  pop
    IL_0322:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0327:  ldftn      instance int64 Program/'<>c'::'<Main>b__7_18'(uint64)
    IL_032d:  newobj     instance void [System.Runtime]System.Func`2<uint64,int64>::.ctor(object,
                                                                                          native int)
    IL_0332:  dup
    IL_0333:  stsfld     [System.Runtime]System.Func`2<uint64,int64> Program/'<>c'::'<>9__7_18'
    IL_0338:  call       void Program::Try<uint64,int64>(!!0,
                                                         [System.Runtime]System.Func`2<!!0,!!1>)
    IL_033d:  call       void [System.Console]System.Console::WriteLine()
    IL_0342:  ldloc.2
    IL_0343:  ldc.i4.1
    IL_0344:  add
    IL_0345:  stloc.2
    IL_0346:  ldloc.2
    IL_0347:  ldloc.1
    IL_0348:  ldlen
    IL_0349:  conv.i4
    IL_034a:  blt        IL_01c9

    IL_034f:  ldstr      "from int and uint"
    IL_0354:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0359:  ldc.i4.6
    IL_035a:  newarr     [System.Runtime]System.Int32
    IL_035f:  dup
    IL_0360:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=24' '<PrivateImplementationDetails>'::'95FA534A85163F8258AA7753364BD6B83E03EDCAA8F05CBF4CAA766F37620651'
    IL_0365:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_036a:  stloc.3
    IL_036b:  ldc.i4.0
    IL_036c:  stloc.2
    IL_036d:  br         IL_04ef

    IL_0372:  ldloc.3
    IL_0373:  ldloc.2
    IL_0374:  ldelem.i4
    IL_0375:  dup
    IL_0376:  ldsfld     [System.Runtime]System.Func`2<int32,int8> Program/'<>c'::'<>9__7_19'
    IL_037b:  dup
    IL_037c:  brtrue.s   IL_0395

    IL_037e:  pop
    IL_037f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0384:  ldftn      instance int8 Program/'<>c'::'<Main>b__7_19'(int32)
    IL_038a:  newobj     instance void [System.Runtime]System.Func`2<int32,int8>::.ctor(object,
                                                                                        native int)
    IL_038f:  dup
    IL_0390:  stsfld     [System.Runtime]System.Func`2<int32,int8> Program/'<>c'::'<>9__7_19'
    IL_0395:  call       void Program::Try<int32,int8>(!!0,
                                                       [System.Runtime]System.Func`2<!!0,!!1>)
    IL_039a:  dup
    IL_039b:  ldsfld     [System.Runtime]System.Func`2<int32,uint16> Program/'<>c'::'<>9__7_20'
    IL_03a0:  dup
    IL_03a1:  brtrue.s   IL_03ba

    IL_03a3:  pop
    IL_03a4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03a9:  ldftn      instance uint16 Program/'<>c'::'<Main>b__7_20'(int32)
    IL_03af:  newobj     instance void [System.Runtime]System.Func`2<int32,uint16>::.ctor(object,
                                                                                          native int)
    IL_03b4:  dup
    IL_03b5:  stsfld     [System.Runtime]System.Func`2<int32,uint16> Program/'<>c'::'<>9__7_20'
    IL_03ba:  call       void Program::Try<int32,uint16>(!!0,
                                                         [System.Runtime]System.Func`2<!!0,!!1>)
    IL_03bf:  dup
    IL_03c0:  ldsfld     [System.Runtime]System.Func`2<int32,uint32> Program/'<>c'::'<>9__7_21'
    IL_03c5:  dup
    IL_03c6:  brtrue.s   IL_03df

    IL_03c8:  pop
    IL_03c9:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03ce:  ldftn      instance uint32 Program/'<>c'::'<Main>b__7_21'(int32)
    IL_03d4:  newobj     instance void [System.Runtime]System.Func`2<int32,uint32>::.ctor(object,
                                                                                          native int)
    IL_03d9:  dup
    IL_03da:  stsfld     [System.Runtime]System.Func`2<int32,uint32> Program/'<>c'::'<>9__7_21'
    IL_03df:  call       void Program::Try<int32,uint32>(!!0,
                                                         [System.Runtime]System.Func`2<!!0,!!1>)
    IL_03e4:  dup
    IL_03e5:  ldsfld     [System.Runtime]System.Func`2<int32,uint64> Program/'<>c'::'<>9__7_22'
    IL_03ea:  dup
    IL_03eb:  brtrue.s   IL_0404

    IL_03ed:  pop
    IL_03ee:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03f3:  ldftn      instance uint64 Program/'<>c'::'<Main>b__7_22'(int32)
    IL_03f9:  newobj     instance void [System.Runtime]System.Func`2<int32,uint64>::.ctor(object,
                                                                                          native int)
    IL_03fe:  dup
    IL_03ff:  stsfld     [System.Runtime]System.Func`2<int32,uint64> Program/'<>c'::'<>9__7_22'
    IL_0404:  call       void Program::Try<int32,uint64>(!!0,
                                                         [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0409:  dup
    IL_040a:  ldsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__7_23'
    IL_040f:  dup
    IL_0410:  brtrue.s   IL_0429

    IL_0412:  pop
    IL_0413:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0418:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_23'(int32)
    IL_041e:  newobj     instance void [System.Runtime]System.Func`2<int32,int32>::.ctor(object,
                                                                                         native int)
    IL_0423:  dup
    IL_0424:  stsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__7_23'
    IL_0429:  call       void Program::Try<int32,int32>(!!0,
                                                        [System.Runtime]System.Func`2<!!0,!!1>)
    IL_042e:  dup
    IL_042f:  ldsfld     [System.Runtime]System.Func`2<uint32,int8> Program/'<>c'::'<>9__7_24'
    IL_0434:  dup
    IL_0435:  brtrue.s   IL_044e

    IL_0437:  pop
    IL_0438:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_043d:  ldftn      instance int8 Program/'<>c'::'<Main>b__7_24'(uint32)
    IL_0443:  newobj     instance void [System.Runtime]System.Func`2<uint32,int8>::.ctor(object,
                                                                                         native int)
    IL_0448:  dup
    IL_0449:  stsfld     [System.Runtime]System.Func`2<uint32,int8> Program/'<>c'::'<>9__7_24'
    IL_044e:  call       void Program::Try<uint32,int8>(!!0,
                                                        [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0453:  dup
    IL_0454:  ldsfld     [System.Runtime]System.Func`2<uint32,int32> Program/'<>c'::'<>9__7_25'
    IL_0459:  dup
    IL_045a:  brtrue.s   IL_0473

    IL_045c:  pop
    IL_045d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0462:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_25'(uint32)
    IL_0468:  newobj     instance void [System.Runtime]System.Func`2<uint32,int32>::.ctor(object,
                                                                                          native int)
    IL_046d:  dup
    IL_046e:  stsfld     [System.Runtime]System.Func`2<uint32,int32> Program/'<>c'::'<>9__7_25'
    IL_0473:  call       void Program::Try<uint32,int32>(!!0,
                                                         [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0478:  dup
    IL_0479:  ldsfld     [System.Runtime]System.Func`2<uint32,int64> Program/'<>c'::'<>9__7_26'
    IL_047e:  dup
    IL_047f:  brtrue.s   IL_0498

    IL_0481:  pop
    IL_0482:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0487:  ldftn      instance int64 Program/'<>c'::'<Main>b__7_26'(uint32)
    IL_048d:  newobj     instance void [System.Runtime]System.Func`2<uint32,int64>::.ctor(object,
                                                                                          native int)
    IL_0492:  dup
    IL_0493:  stsfld     [System.Runtime]System.Func`2<uint32,int64> Program/'<>c'::'<>9__7_26'
    IL_0498:  call       void Program::Try<uint32,int64>(!!0,
                                                         [System.Runtime]System.Func`2<!!0,!!1>)
    IL_049d:  dup
    IL_049e:  ldsfld     [System.Runtime]System.Func`2<int32,uint64> Program/'<>c'::'<>9__7_27'
    IL_04a3:  dup
    IL_04a4:  brtrue.s   IL_04bd

    IL_04a6:  pop
    IL_04a7:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_04ac:  ldftn      instance uint64 Program/'<>c'::'<Main>b__7_27'(int32)
    IL_04b2:  newobj     instance void [System.Runtime]System.Func`2<int32,uint64>::.ctor(object,
                                                                                          native int)
    IL_04b7:  dup
    IL_04b8:  stsfld     [System.Runtime]System.Func`2<int32,uint64> Program/'<>c'::'<>9__7_27'
    IL_04bd:  call       void Program::Try<int32,uint64>(!!0,
                                                         [System.Runtime]System.Func`2<!!0,!!1>)
    IL_04c2:  ldsfld     [System.Runtime]System.Func`2<int32,int64> Program/'<>c'::'<>9__7_28'
    IL_04c7:  dup
    IL_04c8:  brtrue.s   IL_04e1

    IL_04ca:  pop
    IL_04cb:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_04d0:  ldftn      instance int64 Program/'<>c'::'<Main>b__7_28'(int32)
    IL_04d6:  newobj     instance void [System.Runtime]System.Func`2<int32,int64>::.ctor(object,
                                                                                         native int)
    IL_04db:  dup
    IL_04dc:  stsfld     [System.Runtime]System.Func`2<int32,int64> Program/'<>c'::'<>9__7_28'
    IL_04e1:  call       void Program::Try<int32,int64>(!!0,
                                                        [System.Runtime]System.Func`2<!!0,!!1>)
    IL_04e6:  call       void [System.Console]System.Console::WriteLine()
    IL_04eb:  ldloc.2
    IL_04ec:  ldc.i4.1
    IL_04ed:  add
    IL_04ee:  stloc.2
    IL_04ef:  ldloc.2
    IL_04f0:  ldloc.3
    IL_04f1:  ldlen
    IL_04f2:  conv.i4
    IL_04f3:  blt        IL_0372

    IL_04f8:  ldstr      "from double"
    IL_04fd:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0502:  ldc.i4.s   16
    IL_0504:  newarr     [System.Runtime]System.Double
    IL_0509:  dup
    IL_050a:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=128' '<PrivateImplementationDetails>'::'7043CF2FC18218C38E261FD68219B1968199E655DB4DE7EEA9FC0C693CDDFAA4'
    IL_050f:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0514:  stloc.s    V_4
    IL_0516:  ldc.i4.0
    IL_0517:  stloc.2
    IL_0518:  br         IL_0608

    IL_051d:  ldloc.s    V_4
    IL_051f:  ldloc.2
    IL_0520:  ldelem.r8
    IL_0521:  dup
    IL_0522:  ldsfld     [System.Runtime]System.Func`2<float64,uint8> Program/'<>c'::'<>9__7_29'
    IL_0527:  dup
    IL_0528:  brtrue.s   IL_0541

    IL_052a:  pop
    IL_052b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0530:  ldftn      instance uint8 Program/'<>c'::'<Main>b__7_29'(float64)
    IL_0536:  newobj     instance void [System.Runtime]System.Func`2<float64,uint8>::.ctor(object,
                                                                                           native int)
    IL_053b:  dup
    IL_053c:  stsfld     [System.Runtime]System.Func`2<float64,uint8> Program/'<>c'::'<>9__7_29'
    IL_0541:  call       void Program::Try<float64,uint8>(!!0,
                                                          [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0546:  dup
    IL_0547:  ldsfld     [System.Runtime]System.Func`2<float64,int32> Program/'<>c'::'<>9__7_30'
    IL_054c:  dup
    IL_054d:  brtrue.s   IL_0566

    IL_054f:  pop
    IL_0550:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0555:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_30'(float64)
    IL_055b:  newobj     instance void [System.Runtime]System.Func`2<float64,int32>::.ctor(object,
                                                                                           native int)
    IL_0560:  dup
    IL_0561:  stsfld     [System.Runtime]System.Func`2<float64,int32> Program/'<>c'::'<>9__7_30'
    IL_0566:  call       void Program::Try<float64,int32>(!!0,
                                                          [System.Runtime]System.Func`2<!!0,!!1>)
    IL_056b:  dup
    IL_056c:  ldsfld     [System.Runtime]System.Func`2<float64,uint32> Program/'<>c'::'<>9__7_31'
    IL_0571:  dup
    IL_0572:  brtrue.s   IL_058b

    IL_0574:  pop
    IL_0575:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_057a:  ldftn      instance uint32 Program/'<>c'::'<Main>b__7_31'(float64)
    IL_0580:  newobj     instance void [System.Runtime]System.Func`2<float64,uint32>::.ctor(object,
                                                                                            native int)
    IL_0585:  dup
    IL_0586:  stsfld     [System.Runtime]System.Func`2<float64,uint32> Program/'<>c'::'<>9__7_31'
    IL_058b:  call       void Program::Try<float64,uint32>(!!0,
                                                           [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0590:  dup
    IL_0591:  ldsfld     [System.Runtime]System.Func`2<float64,int64> Program/'<>c'::'<>9__7_32'
    IL_0596:  dup
    IL_0597:  brtrue.s   IL_05b0

    IL_0599:  pop
    IL_059a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_059f:  ldftn      instance int64 Program/'<>c'::'<Main>b__7_32'(float64)
    IL_05a5:  newobj     instance void [System.Runtime]System.Func`2<float64,int64>::.ctor(object,
                                                                                           native int)
    IL_05aa:  dup
    IL_05ab:  stsfld     [System.Runtime]System.Func`2<float64,int64> Program/'<>c'::'<>9__7_32'
    IL_05b0:  call       void Program::Try<float64,int64>(!!0,
                                                          [System.Runtime]System.Func`2<!!0,!!1>)
    IL_05b5:  dup
    IL_05b6:  ldsfld     [System.Runtime]System.Func`2<float64,uint64> Program/'<>c'::'<>9__7_33'
    IL_05bb:  dup
    IL_05bc:  brtrue.s   IL_05d5

    IL_05be:  pop
    IL_05bf:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_05c4:  ldftn      instance uint64 Program/'<>c'::'<Main>b__7_33'(float64)
    IL_05ca:  newobj     instance void [System.Runtime]System.Func`2<float64,uint64>::.ctor(object,
                                                                                            native int)
    IL_05cf:  dup
    IL_05d0:  stsfld     [System.Runtime]System.Func`2<float64,uint64> Program/'<>c'::'<>9__7_33'
    IL_05d5:  call       void Program::Try<float64,uint64>(!!0,
                                                           [System.Runtime]System.Func`2<!!0,!!1>)
    IL_05da:  conv.r4
    IL_05db:  ldsfld     [System.Runtime]System.Func`2<float32,int32> Program/'<>c'::'<>9__7_34'
    IL_05e0:  dup
    IL_05e1:  brtrue.s   IL_05fa

    IL_05e3:  pop
    IL_05e4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_05e9:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_34'(float32)
    IL_05ef:  newobj     instance void [System.Runtime]System.Func`2<float32,int32>::.ctor(object,
                                                                                           native int)
    IL_05f4:  dup
    IL_05f5:  stsfld     [System.Runtime]System.Func`2<float32,int32> Program/'<>c'::'<>9__7_34'
    IL_05fa:  call       void Program::Try<float32,int32>(!!0,
                                                          [System.Runtime]System.Func`2<!!0,!!1>)
    IL_05ff:  call       void [System.Console]System.Console::WriteLine()
    IL_0604:  ldloc.2
    IL_0605:  ldc.i4.1
    IL_0606:  add
    IL_0607:  stloc.2
    IL_0608:  ldloc.2
    IL_0609:  ldloc.s    V_4
    IL_060b:  ldlen
    IL_060c:  conv.i4
    IL_060d:  blt        IL_051d

    IL_0612:  ldstr      "folding"
    IL_0617:  call       void [System.Console]System.Console::WriteLine(string)
    IL_061c:  ldc.i4.0
    IL_061d:  ldsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__7_0'
    IL_0622:  dup
    IL_0623:  brtrue.s   IL_063c

    IL_0625:  pop
    IL_0626:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_062b:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_0'(int32)
    IL_0631:  newobj     instance void [System.Runtime]System.Func`2<int32,int32>::.ctor(object,
                                                                                         native int)
    IL_0636:  dup
    IL_0637:  stsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__7_0'
    IL_063c:  call       void Program::Try<int32,int32>(!!0,
                                                        [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0641:  ldc.i4     0x40000000
    IL_0646:  ldsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__7_1'
    IL_064b:  dup
    IL_064c:  brtrue.s   IL_0665

    IL_064e:  pop
    IL_064f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0654:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_1'(int32)
    IL_065a:  newobj     instance void [System.Runtime]System.Func`2<int32,int32>::.ctor(object,
                                                                                         native int)
    IL_065f:  dup
    IL_0660:  stsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__7_1'
    IL_0665:  call       void Program::Try<int32,int32>(!!0,
                                                        [System.Runtime]System.Func`2<!!0,!!1>)
    IL_066a:  ldc.i4     0xc0000000
    IL_066f:  ldsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__7_2'
    IL_0674:  dup
    IL_0675:  brtrue.s   IL_068e

    IL_0677:  pop
    IL_0678:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_067d:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_2'(int32)
    IL_0683:  newobj     instance void [System.Runtime]System.Func`2<int32,int32>::.ctor(object,
                                                                                         native int)
    IL_0688:  dup
    IL_0689:  stsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__7_2'
    IL_068e:  call       void Program::Try<int32,int32>(!!0,
                                                        [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0693:  ldc.i4     0x80000000
    IL_0698:  ldsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__7_3'
    IL_069d:  dup
    IL_069e:  brtrue.s   IL_06b7

    IL_06a0:  pop
    IL_06a1:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_06a6:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_3'(int32)
    IL_06ac:  newobj     instance void [System.Runtime]System.Func`2<int32,int32>::.ctor(object,
                                                                                         native int)
    IL_06b1:  dup
    IL_06b2:  stsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__7_3'
    IL_06b7:  call       void Program::Try<int32,int32>(!!0,
                                                        [System.Runtime]System.Func`2<!!0,!!1>)
    IL_06bc:  ldc.i4     0x7fffffff
    IL_06c1:  ldsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__7_4'
    IL_06c6:  dup
    IL_06c7:  brtrue.s   IL_06e0

    IL_06c9:  pop
    IL_06ca:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_06cf:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_4'(int32)
    IL_06d5:  newobj     instance void [System.Runtime]System.Func`2<int32,int32>::.ctor(object,
                                                                                         native int)
    IL_06da:  dup
    IL_06db:  stsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__7_4'
    IL_06e0:  call       void Program::Try<int32,int32>(!!0,
                                                        [System.Runtime]System.Func`2<!!0,!!1>)
    IL_06e5:  ldc.i4     0x7fffffff
    IL_06ea:  ldsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__7_5'
    IL_06ef:  dup
    IL_06f0:  brtrue.s   IL_0709

    IL_06f2:  pop
    IL_06f3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_06f8:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_5'(int32)
    IL_06fe:  newobj     instance void [System.Runtime]System.Func`2<int32,int32>::.ctor(object,
                                                                                         native int)
    IL_0703:  dup
    IL_0704:  stsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__7_5'
    IL_0709:  call       void Program::Try<int32,int32>(!!0,
                                                        [System.Runtime]System.Func`2<!!0,!!1>)
    IL_070e:  ldc.i4     0x7fffffff
    IL_0713:  ldsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>O'::'<0>__Unused'
    IL_0718:  dup
    IL_0719:  brtrue.s   IL_072e

    IL_071b:  pop
    IL_071c:  ldnull
    IL_071d:  ldftn      int32 Program::Unused(int32)
    IL_0723:  newobj     instance void [System.Runtime]System.Func`2<int32,int32>::.ctor(object,
                                                                                         native int)
    IL_0728:  dup
    IL_0729:  stsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>O'::'<0>__Unused'
    IL_072e:  call       void Program::Try<int32,int32>(!!0,
                                                        [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0733:  ldc.i4     0x80000000
    IL_0738:  ldsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__7_6'
    IL_073d:  dup
    IL_073e:  brtrue.s   IL_0757

    IL_0740:  pop
    IL_0741:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0746:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_6'(int32)
    IL_074c:  newobj     instance void [System.Runtime]System.Func`2<int32,int32>::.ctor(object,
                                                                                         native int)
    IL_0751:  dup
    IL_0752:  stsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__7_6'
    IL_0757:  call       void Program::Try<int32,int32>(!!0,
                                                        [System.Runtime]System.Func`2<!!0,!!1>)
    IL_075c:  ldc.i4.m1
    IL_075d:  ldsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__7_7'
    IL_0762:  dup
    IL_0763:  brtrue.s   IL_077c

    IL_0765:  pop
    IL_0766:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_076b:  ldftn      instance int32 Program/'<>c'::'<Main>b__7_7'(int32)
    IL_0771:  newobj     instance void [System.Runtime]System.Func`2<int32,int32>::.ctor(object,
                                                                                         native int)
    IL_0776:  dup
    IL_0777:  stsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__7_7'
    IL_077c:  call       void Program::Try<int32,int32>(!!0,
                                                        [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0781:  ldc.i4     0xff
    IL_0786:  ldsfld     [System.Runtime]System.Func`2<uint8,uint8> Program/'<>c'::'<>9__7_8'
    IL_078b:  dup
    IL_078c:  brtrue.s   IL_07a5

    IL_078e:  pop
    IL_078f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0794:  ldftn      instance uint8 Program/'<>c'::'<Main>b__7_8'(uint8)
    IL_079a:  newobj     instance void [System.Runtime]System.Func`2<uint8,uint8>::.ctor(object,
                                                                                         native int)
    IL_079f:  dup
    IL_07a0:  stsfld     [System.Runtime]System.Func`2<uint8,uint8> Program/'<>c'::'<>9__7_8'
    IL_07a5:  call       void Program::Try<uint8,uint8>(!!0,
                                                        [System.Runtime]System.Func`2<!!0,!!1>)
    IL_07aa:  call       void [System.Console]System.Console::WriteLine()
    IL_07af:  ldc.i4     0x7ffffffd
    IL_07b4:  stloc.0
    .try
    {
      IL_07b5:  ldloc.0
      IL_07b6:  ldc.i4.1
      IL_07b7:  add.ovf
      IL_07b8:  stloc.0
      IL_07b9:  br.s       IL_07b5

    }  // end .try
    catch [System.Runtime]System.OverflowException 
    {
      IL_07bb:  pop
      IL_07bc:  ldstr      "target unchanged "
      IL_07c1:  ldloca.s   V_0
      IL_07c3:  call       instance string [System.Runtime]System.Int32::ToString()
      IL_07c8:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_07cd:  call       void [System.Console]System.Console::WriteLine(string)
      IL_07d2:  leave.s    IL_07d4

    }  // end handler
    IL_07d4:  ret
  } // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=24'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 24
  } // end of class '__StaticArrayInitTypeSize=24'

  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=104'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 104
  } // end of class '__StaticArrayInitTypeSize=104'

  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=128'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 128
  } // end of class '__StaticArrayInitTypeSize=128'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=128' '7043CF2FC18218C38E261FD68219B1968199E655DB4DE7EEA9FC0C693CDDFAA4' at I_00004388
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=24' '95FA534A85163F8258AA7753364BD6B83E03EDCAA8F05CBF4CAA766F37620651' at I_00004408
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=104' F647473FBA1908B845EC4FF074F1B69CD76B11E69A3B178A20DFE83363E20CB0 at I_00004420
} // end of class '<PrivateImplementationDetails>'


// =============================================================

.data cil I_00004388 = bytearray (
                 AE 47 E1 7A 14 AE EF BF 00 00 00 00 00 00 F0 BF  // .G.z............
                 48 E1 7A 14 AE FF 6F 40 9A 99 F9 FF FF FF DF 41  // H.z...o@.......A
                 00 00 00 00 00 00 E0 41 CD CC 1C 00 00 00 E0 C1  // .......A........
                 00 00 20 00 00 00 E0 C1 00 00 F0 FF FF FF EF 41  // .. ............A
                 00 00 00 00 00 00 F0 41 FF FF FF FF FF FF DF 43  // .......A.......C
                 00 00 00 00 00 00 E0 43 00 00 00 00 00 00 E0 C3  // .......C........
                 FF FF FF FF FF FF EF 43 00 00 00 00 00 00 F0 43  // .......C.......C
                 00 00 00 00 00 00 F8 FF 00 00 00 00 00 00 F0 FF) 
.data cil I_00004408 = bytearray (
                 FF FF FF FF 80 FF FF FF FF 00 00 00 FF FF 00 00
                 FF FF FF 7F 00 00 00 80) 
.data cil I_00004420 = bytearray (
                 FF FF FF FF FF FF FF FF 7F 00 00 00 00 00 00 00
                 80 00 00 00 00 00 00 00 7F FF FF FF FF FF FF FF
                 00 01 00 00 00 00 00 00 00 80 00 00 00 00 00 00
                 FF 7F FF FF FF FF FF FF 00 00 01 00 00 00 00 00
                 00 00 00 80 FF FF FF FF 00 00 00 80 00 00 00 00
                 FF FF FF FF 00 00 00 00 00 00 00 00 01 00 00 00
                 00 00 00 00 00 00 00 80) 
// *********** DISASSEMBLY COMPLETE ***********************

// targets: all
