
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
.assembly 'variance-and-array-covariance'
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
.module 'variance-and-array-covariance.dll'
// MVID: {A8227417-7130-4F5E-82A1-D2157F1DA1B1}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class interface private abstract auto ansi beforefieldinit IPet
{
} // end of class IPet

.class private auto ansi beforefieldinit Animal
       extends [System.Runtime]System.Object
{
  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "animal"
    IL_0005:  ret
  } // end of method Animal::ToString

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Animal::.ctor

} // end of class Animal

.class private auto ansi beforefieldinit Cat
       extends Animal
       implements IPet
{
  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "cat"
    IL_0005:  ret
  } // end of method Cat::ToString

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Animal::.ctor()
    IL_0006:  ret
  } // end of method Cat::.ctor

} // end of class Cat

.class private auto ansi beforefieldinit Dog
       extends Animal
{
  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  ldstr      "dog"
    IL_0005:  ret
  } // end of method Dog::ToString

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Animal::.ctor()
    IL_0006:  ret
  } // end of method Dog::.ctor

} // end of class Dog

.class private sequential ansi sealed beforefieldinit Toy
       extends [System.Runtime]System.ValueType
       implements IPet
{
  .pack 0
  .size 1
} // end of class Toy

.class private auto ansi sealed Colour
       extends [System.Runtime]System.Enum
{
  .field public specialname rtspecialname int32 value__
  .field public static literal class Colour Red = int32(0x00000000)
  .field public static literal class Colour Green = int32(0x00000001)
} // end of class Colour

.class interface private abstract auto ansi beforefieldinit ISource`1<+ T>
{
  .method public hidebysig newslot abstract virtual 
          instance !T  Get() cil managed
  {
  } // end of method ISource`1::Get

} // end of class ISource`1

.class interface private abstract auto ansi beforefieldinit ISink`1<- T>
{
  .method public hidebysig newslot abstract virtual 
          instance string  Put(!T 'value') cil managed
  {
  } // end of method ISink`1::Put

} // end of class ISink`1

.class interface private abstract auto ansi beforefieldinit IFixed`1<T>
{
} // end of class IFixed`1

.class private auto ansi beforefieldinit Source`1<T>
       extends [System.Runtime]System.Object
       implements class ISource`1<!T>,
                  class IFixed`1<!T>
{
  .field public !T Value
  .method public hidebysig newslot virtual final 
          instance !T  Get() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0 class Source`1<!T>::Value
    IL_0006:  ret
  } // end of method Source`1::Get

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Source`1::.ctor

} // end of class Source`1

.class private auto ansi beforefieldinit Sink`1<T>
       extends [System.Runtime]System.Object
       implements class ISink`1<!T>
{
  .method public hidebysig newslot virtual final 
          instance string  Put(!T 'value') cil managed
  {
    // Code size       24 (0x18)
    .maxstack  8
    IL_0000:  ldstr      "took "
    IL_0005:  ldarga.s   'value'
    IL_0007:  constrained. !T
    IL_000d:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0012:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0017:  ret
  } // end of method Sink`1::Put

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Sink`1::.ctor

} // end of class Sink`1

.class private auto ansi beforefieldinit Exact
       extends [System.Runtime]System.Object
       implements class ISource`1<class Cat>,
                  class ISource`1<class Animal>
{
  .method private hidebysig newslot virtual final 
          instance class Cat  'ISource<Cat>.Get'() cil managed
  {
    .override  method instance !0 class ISource`1<class Cat>::Get()
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  newobj     instance void Cat::.ctor()
    IL_0005:  ret
  } // end of method Exact::'ISource<Cat>.Get'

  .method private hidebysig newslot virtual final 
          instance class Animal  'ISource<Animal>.Get'() cil managed
  {
    .override  method instance !0 class ISource`1<class Animal>::Get()
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  newobj     instance void Dog::.ctor()
    IL_0005:  ret
  } // end of method Exact::'ISource<Animal>.Get'

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Exact::.ctor

} // end of class Exact

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Func`2<class Animal,class Cat> '<>9__6_0'
    .field public static [System.Runtime]System.Func`2<class Animal,string> '<>9__6_1'
    .field public static [System.Runtime]System.Action '<>9__6_10'
    .field public static [System.Runtime]System.Action '<>9__6_11'
    .field public static [System.Runtime]System.Action '<>9__6_12'
    .field public static [System.Runtime]System.Action '<>9__6_13'
    .field public static [System.Runtime]System.Action '<>9__6_14'
    .field public static [System.Runtime]System.Action '<>9__6_15'
    .field public static [System.Runtime]System.Action '<>9__6_16'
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

    .method assembly hidebysig instance class Cat 
            '<Main>b__6_0'(class Animal a) cil managed
    {
      // Code size       2 (0x2)
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  ret
    } // end of method '<>c'::'<Main>b__6_0'

    .method assembly hidebysig instance string 
            '<Main>b__6_1'(class Animal a) cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      "called with "
      IL_0005:  ldarg.1
      IL_0006:  callvirt   instance string [System.Runtime]System.Object::ToString()
      IL_000b:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__6_1'

    .method assembly hidebysig instance void 
            '<Main>b__6_10'() cil managed
    {
      // Code size       28 (0x1c)
      .maxstack  2
      .locals init (object[] V_0,
               class Toy V_1)
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     IPet
      IL_0006:  stloc.0
      IL_0007:  ldloc.0
      IL_0008:  ldloca.s   V_1
      IL_000a:  initobj    Toy
      IL_0010:  ldloc.1
      IL_0011:  box        Toy
      IL_0016:  call       void Program::Store<object>(!!0[],
                                                       !!0)
      IL_001b:  ret
    } // end of method '<>c'::'<Main>b__6_10'

    .method assembly hidebysig instance void 
            '<Main>b__6_11'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  2
      .locals init (object[] V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     class ISource`1<class Animal>
      IL_0006:  stloc.0
      IL_0007:  ldloc.0
      IL_0008:  newobj     instance void class Source`1<class Cat>::.ctor()
      IL_000d:  call       void Program::Store<object>(!!0[],
                                                       !!0)
      IL_0012:  ret
    } // end of method '<>c'::'<Main>b__6_11'

    .method assembly hidebysig instance void 
            '<Main>b__6_12'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  2
      .locals init (object[] V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     class ISource`1<class IPet>
      IL_0006:  stloc.0
      IL_0007:  ldloc.0
      IL_0008:  newobj     instance void class Source`1<class Toy>::.ctor()
      IL_000d:  call       void Program::Store<object>(!!0[],
                                                       !!0)
      IL_0012:  ret
    } // end of method '<>c'::'<Main>b__6_12'

    .method assembly hidebysig instance void 
            '<Main>b__6_13'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  2
      .locals init (object[][] V_0,
               object[] V_1)
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     class Animal[]
      IL_0006:  stloc.0
      IL_0007:  ldloc.0
      IL_0008:  ldc.i4.0
      IL_0009:  newarr     [System.Runtime]System.String
      IL_000e:  stloc.1
      IL_000f:  ldloc.1
      IL_0010:  call       void Program::Store<object[]>(!!0[],
                                                         !!0)
      IL_0015:  ret
    } // end of method '<>c'::'<Main>b__6_13'

    .method assembly hidebysig instance void 
            '<Main>b__6_14'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  4
      .locals init (class Animal[0...,0...] V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  ldc.i4.1
      IL_0002:  newobj     instance void class Cat[0...,0...]::.ctor(int32,
                                                                     int32)
      IL_0007:  stloc.0
      IL_0008:  ldloc.0
      IL_0009:  ldc.i4.0
      IL_000a:  ldc.i4.0
      IL_000b:  newobj     instance void Dog::.ctor()
      IL_0010:  call       instance void class Animal[0...,0...]::Set(int32,
                                                                      int32,
                                                                      class Animal)
      IL_0015:  ret
    } // end of method '<>c'::'<Main>b__6_14'

    .method assembly hidebysig instance void 
            '<Main>b__6_15'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  3
      .locals init (class Animal[0...,0...] V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  ldc.i4.1
      IL_0002:  newobj     instance void class Cat[0...,0...]::.ctor(int32,
                                                                     int32)
      IL_0007:  stloc.0
      IL_0008:  ldloc.0
      IL_0009:  ldc.i4.0
      IL_000a:  ldc.i4.0
      IL_000b:  call       instance class Animal& class Animal[0...,0...]::Address(int32,
                                                                                   int32)
      IL_0010:  call       void Program::Take(class Animal&)
      IL_0015:  ret
    } // end of method '<>c'::'<Main>b__6_15'

    .method assembly hidebysig instance void 
            '<Main>b__6_16'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldc.i4.3
      IL_0001:  ldc.i4.2
      IL_0002:  newobj     instance void class Animal[0...,0...]::.ctor(int32,
                                                                        int32)
      IL_0007:  ldc.i4.0
      IL_0008:  ldc.i4.2
      IL_0009:  ldnull
      IL_000a:  call       instance void class Animal[0...,0...]::Set(int32,
                                                                      int32,
                                                                      class Animal)
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__6_16'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass6_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public class Animal[] cats
    .field public class Cat[] target
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass6_0'::.ctor

    .method assembly hidebysig instance void 
            '<Main>b__2'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Animal[] Program/'<>c__DisplayClass6_0'::cats
      IL_0006:  ldc.i4.0
      IL_0007:  newobj     instance void Cat::.ctor()
      IL_000c:  stelem.ref
      IL_000d:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Main>b__2'

    .method assembly hidebysig instance void 
            '<Main>b__3'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Animal[] Program/'<>c__DisplayClass6_0'::cats
      IL_0006:  ldc.i4.0
      IL_0007:  newobj     instance void Dog::.ctor()
      IL_000c:  stelem.ref
      IL_000d:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Main>b__3'

    .method assembly hidebysig instance void 
            '<Main>b__4'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Animal[] Program/'<>c__DisplayClass6_0'::cats
      IL_0006:  ldc.i4.0
      IL_0007:  newobj     instance void Animal::.ctor()
      IL_000c:  stelem.ref
      IL_000d:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Main>b__4'

    .method assembly hidebysig instance void 
            '<Main>b__5'() cil managed
    {
      // Code size       10 (0xa)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Animal[] Program/'<>c__DisplayClass6_0'::cats
      IL_0006:  ldc.i4.2
      IL_0007:  ldnull
      IL_0008:  stelem.ref
      IL_0009:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Main>b__5'

    .method assembly hidebysig instance void 
            '<Main>b__6'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Animal[] Program/'<>c__DisplayClass6_0'::cats
      IL_0006:  ldc.i4.3
      IL_0007:  newobj     instance void Dog::.ctor()
      IL_000c:  stelem.ref
      IL_000d:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Main>b__6'

    .method assembly hidebysig instance void 
            '<Main>b__7'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  2
      .locals init (object[] V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Animal[] Program/'<>c__DisplayClass6_0'::cats
      IL_0006:  stloc.0
      IL_0007:  ldloc.0
      IL_0008:  ldstr      "text"
      IL_000d:  call       void Program::Store<object>(!!0[],
                                                       !!0)
      IL_0012:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Main>b__7'

    .method assembly hidebysig instance void 
            '<Main>b__8'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Animal[] Program/'<>c__DisplayClass6_0'::cats
      IL_0006:  ldc.i4.0
      IL_0007:  ldelema    Animal
      IL_000c:  call       void Program::Take(class Animal&)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Main>b__8'

    .method assembly hidebysig instance void 
            '<Main>b__9'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Animal[] Program/'<>c__DisplayClass6_0'::cats
      IL_0006:  ldc.i4.0
      IL_0007:  readonly.
      IL_0009:  ldelema    Animal
      IL_000e:  call       void Program::Look(class Animal&)
      IL_0013:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Main>b__9'

    .method assembly hidebysig instance void 
            '<Main>b__17'() cil managed
    {
      // Code size       25 (0x19)
      .maxstack  1
      .locals init ([System.Runtime]System.Span`1<class Animal> V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Animal[] Program/'<>c__DisplayClass6_0'::cats
      IL_0006:  newobj     instance void [System.Runtime]System.Span`1<class Animal>::.ctor(!0[])
      IL_000b:  stloc.0
      IL_000c:  ldloca.s   V_0
      IL_000e:  call       instance int32 [System.Runtime]System.Span`1<class Animal>::get_Length()
      IL_0013:  call       void [System.Console]System.Console::Write(int32)
      IL_0018:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Main>b__17'

    .method assembly hidebysig instance void 
            '<Main>b__18'() cil managed
    {
      // Code size       25 (0x19)
      .maxstack  1
      .locals init ([System.Runtime]System.ReadOnlySpan`1<class Animal> V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Animal[] Program/'<>c__DisplayClass6_0'::cats
      IL_0006:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<class Animal>::.ctor(!0[])
      IL_000b:  stloc.0
      IL_000c:  ldloca.s   V_0
      IL_000e:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<class Animal>::get_Length()
      IL_0013:  call       void [System.Console]System.Console::Write(int32)
      IL_0018:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Main>b__18'

    .method assembly hidebysig instance void 
            '<Main>b__19'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     Dog
      IL_0006:  ldarg.0
      IL_0007:  ldfld      class Animal[] Program/'<>c__DisplayClass6_0'::cats
      IL_000c:  ldc.i4.1
      IL_000d:  call       void [System.Runtime]System.Array::Copy([System.Runtime]System.Array,
                                                                   [System.Runtime]System.Array,
                                                                   int32)
      IL_0012:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Main>b__19'

    .method assembly hidebysig instance void 
            '<Main>b__20'() cil managed
    {
      // Code size       43 (0x2b)
      .maxstack  8
      IL_0000:  ldc.i4.3
      IL_0001:  newarr     Animal
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  newobj     instance void Cat::.ctor()
      IL_000d:  stelem.ref
      IL_000e:  dup
      IL_000f:  ldc.i4.1
      IL_0010:  newobj     instance void Dog::.ctor()
      IL_0015:  stelem.ref
      IL_0016:  dup
      IL_0017:  ldc.i4.2
      IL_0018:  newobj     instance void Cat::.ctor()
      IL_001d:  stelem.ref
      IL_001e:  ldarg.0
      IL_001f:  ldfld      class Cat[] Program/'<>c__DisplayClass6_0'::target
      IL_0024:  ldc.i4.3
      IL_0025:  call       void [System.Runtime]System.Array::Copy([System.Runtime]System.Array,
                                                                   [System.Runtime]System.Array,
                                                                   int32)
      IL_002a:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Main>b__20'

  } // end of class '<>c__DisplayClass6_0'

  .method private hidebysig static void  Is<T>(object o) cil managed noinlining
  {
    // Code size       26 (0x1a)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  isinst     !!T
    IL_0006:  brtrue.s   IL_000f

    IL_0008:  ldstr      "0"
    IL_000d:  br.s       IL_0014

    IL_000f:  ldstr      "1"
    IL_0014:  call       void [System.Console]System.Console::Write(string)
    IL_0019:  ret
  } // end of method Program::Is

  .method private hidebysig static void  Store<T>(!!T[] a,
                                                  !!T v) cil managed noinlining
  {
    // Code size       9 (0x9)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.0
    IL_0002:  ldarg.1
    IL_0003:  stelem     !!T
    IL_0008:  ret
  } // end of method Program::Store

  .method private hidebysig static string 
          Read<T>(!!T[] a) cil managed noinlining
  {
    // Code size       21 (0x15)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.0
    IL_0002:  readonly.
    IL_0004:  ldelema    !!T
    IL_0009:  constrained. !!T
    IL_000f:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0014:  ret
  } // end of method Program::Read

  .method private hidebysig static void  Take(class Animal& a) cil managed noinlining
  {
    // Code size       1 (0x1)
    .maxstack  8
    IL_0000:  ret
  } // end of method Program::Take

  .method private hidebysig static void  Look([in] class Animal& a) cil managed noinlining
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       1 (0x1)
    .maxstack  8
    IL_0000:  ret
  } // end of method Program::Look

  .method private hidebysig static void  Try(string what,
                                             [System.Runtime]System.Action body) cil managed
  {
    // Code size       59 (0x3b)
    .maxstack  3
    .locals init (string V_0)
    IL_0000:  ldstr      "ok"
    IL_0005:  stloc.0
    .try
    {
      IL_0006:  ldarg.1
      IL_0007:  callvirt   instance void [System.Runtime]System.Action::Invoke()
      IL_000c:  leave.s    IL_0029

    }  // end .try
    catch [System.Runtime]System.ArrayTypeMismatchException 
    {
      IL_000e:  pop
      IL_000f:  ldstr      "mismatch"
      IL_0014:  stloc.0
      IL_0015:  leave.s    IL_0029

    }  // end handler
    catch [System.Runtime]System.InvalidCastException 
    {
      IL_0017:  pop
      IL_0018:  ldstr      "invalid cast"
      IL_001d:  stloc.0
      IL_001e:  leave.s    IL_0029

    }  // end handler
    catch [System.Runtime]System.IndexOutOfRangeException 
    {
      IL_0020:  pop
      IL_0021:  ldstr      "index"
      IL_0026:  stloc.0
      IL_0027:  leave.s    IL_0029

    }  // end handler
    IL_0029:  ldarg.0
    IL_002a:  ldstr      ": "
    IL_002f:  ldloc.0
    IL_0030:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0035:  call       void [System.Console]System.Console::WriteLine(string)
    IL_003a:  ret
  } // end of method Program::Try

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       1211 (0x4bb)
    .maxstack  5
    .locals init (class Program/'<>c__DisplayClass6_0' V_0,
             class ISink`1<class Cat> V_1,
             object[] V_2,
             int32 V_3,
             class Animal[] V_4,
             [System.Runtime]System.Collections.Generic.IEnumerator`1<object> V_5,
             bool V_6)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass6_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldc.i4.s   17
    IL_0008:  newarr     [System.Runtime]System.Object
    IL_000d:  dup
    IL_000e:  ldc.i4.0
    IL_000f:  newobj     instance void class Source`1<class Cat>::.ctor()
    IL_0014:  stelem.ref
    IL_0015:  dup
    IL_0016:  ldc.i4.1
    IL_0017:  newobj     instance void class Source`1<class Toy>::.ctor()
    IL_001c:  stelem.ref
    IL_001d:  dup
    IL_001e:  ldc.i4.2
    IL_001f:  newobj     instance void class Source`1<class IPet>::.ctor()
    IL_0024:  stelem.ref
    IL_0025:  dup
    IL_0026:  ldc.i4.3
    IL_0027:  newobj     instance void class Source`1<class Cat[]>::.ctor()
    IL_002c:  stelem.ref
    IL_002d:  dup
    IL_002e:  ldc.i4.4
    IL_002f:  newobj     instance void class Source`1<class Source`1<class Cat>>::.ctor()
    IL_0034:  stelem.ref
    IL_0035:  dup
    IL_0036:  ldc.i4.5
    IL_0037:  newobj     instance void class Sink`1<class Animal>::.ctor()
    IL_003c:  stelem.ref
    IL_003d:  dup
    IL_003e:  ldc.i4.6
    IL_003f:  newobj     instance void class Sink`1<class ISink`1<class Cat>>::.ctor()
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.7
    IL_0047:  ldsfld     [System.Runtime]System.Func`2<class Animal,class Cat> Program/'<>c'::'<>9__6_0'
    IL_004c:  dup
    IL_004d:  brtrue.s   IL_0066

    IL_004f:  pop
    IL_0050:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0055:  ldftn      instance class Cat Program/'<>c'::'<Main>b__6_0'(class Animal)
    IL_005b:  newobj     instance void [System.Runtime]System.Func`2<class Animal,class Cat>::.ctor(object,
                                                                                                    native int)
    IL_0060:  dup
    IL_0061:  stsfld     [System.Runtime]System.Func`2<class Animal,class Cat> Program/'<>c'::'<>9__6_0'
    IL_0066:  stelem.ref
    IL_0067:  dup
    IL_0068:  ldc.i4.8
    IL_0069:  ldc.i4.0
    IL_006a:  newarr     Cat
    IL_006f:  stelem.ref
    IL_0070:  dup
    IL_0071:  ldc.i4.s   9
    IL_0073:  ldc.i4.0
    IL_0074:  newarr     Toy
    IL_0079:  stelem.ref
    IL_007a:  dup
    IL_007b:  ldc.i4.s   10
    IL_007d:  ldc.i4.0
    IL_007e:  newarr     [System.Runtime]System.Int32
    IL_0083:  stelem.ref
    IL_0084:  dup
    IL_0085:  ldc.i4.s   11
    IL_0087:  ldc.i4.0
    IL_0088:  newarr     [System.Runtime]System.UInt32
    IL_008d:  stelem.ref
    IL_008e:  dup
    IL_008f:  ldc.i4.s   12
    IL_0091:  ldc.i4.0
    IL_0092:  newarr     Colour
    IL_0097:  stelem.ref
    IL_0098:  dup
    IL_0099:  ldc.i4.s   13
    IL_009b:  ldc.i4.0
    IL_009c:  newarr     class Cat[]
    IL_00a1:  stelem.ref
    IL_00a2:  dup
    IL_00a3:  ldc.i4.s   14
    IL_00a5:  ldc.i4.0
    IL_00a6:  newarr     int32[]
    IL_00ab:  stelem.ref
    IL_00ac:  dup
    IL_00ad:  ldc.i4.s   15
    IL_00af:  ldc.i4.0
    IL_00b0:  ldc.i4.0
    IL_00b1:  newobj     instance void class Cat[0...,0...]::.ctor(int32,
                                                                   int32)
    IL_00b6:  stelem.ref
    IL_00b7:  stloc.2
    IL_00b8:  ldc.i4.0
    IL_00b9:  stloc.3
    IL_00ba:  br         IL_015e

    IL_00bf:  ldloc.2
    IL_00c0:  ldloc.3
    IL_00c1:  ldelem.ref
    IL_00c2:  dup
    IL_00c3:  call       void Program::Is<class ISource`1<class Animal>>(object)
    IL_00c8:  dup
    IL_00c9:  call       void Program::Is<class ISource`1<class IPet>>(object)
    IL_00ce:  dup
    IL_00cf:  call       void Program::Is<class ISource`1<object>>(object)
    IL_00d4:  dup
    IL_00d5:  call       void Program::Is<class IFixed`1<class Animal>>(object)
    IL_00da:  dup
    IL_00db:  call       void Program::Is<class ISource`1<class Animal[]>>(object)
    IL_00e0:  dup
    IL_00e1:  call       void Program::Is<class ISource`1<class ISource`1<class IPet>>>(object)
    IL_00e6:  dup
    IL_00e7:  call       void Program::Is<class ISink`1<class Cat>>(object)
    IL_00ec:  dup
    IL_00ed:  call       void Program::Is<class ISink`1<object>>(object)
    IL_00f2:  dup
    IL_00f3:  call       void Program::Is<class ISink`1<class ISink`1<class Animal>>>(object)
    IL_00f8:  dup
    IL_00f9:  call       void Program::Is<[System.Runtime]System.Func`2<class Cat,class IPet>>(object)
    IL_00fe:  ldstr      " "
    IL_0103:  call       void [System.Console]System.Console::Write(string)
    IL_0108:  dup
    IL_0109:  call       void Program::Is<object[]>(object)
    IL_010e:  dup
    IL_010f:  call       void Program::Is<class IPet[]>(object)
    IL_0114:  dup
    IL_0115:  call       void Program::Is<int32[]>(object)
    IL_011a:  dup
    IL_011b:  call       void Program::Is<class Colour[]>(object)
    IL_0120:  dup
    IL_0121:  call       void Program::Is<float32[]>(object)
    IL_0126:  dup
    IL_0127:  call       void Program::Is<class Animal[][]>(object)
    IL_012c:  dup
    IL_012d:  call       void Program::Is<uint32[][]>(object)
    IL_0132:  dup
    IL_0133:  call       void Program::Is<[System.Runtime]System.Array[]>(object)
    IL_0138:  dup
    IL_0139:  call       void Program::Is<class Animal[0...,0...]>(object)
    IL_013e:  dup
    IL_013f:  call       void Program::Is<class Animal[0...,0...,0...]>(object)
    IL_0144:  dup
    IL_0145:  call       void Program::Is<[System.Runtime]System.Collections.Generic.IEnumerable`1<class Animal>>(object)
    IL_014a:  dup
    IL_014b:  call       void Program::Is<[System.Runtime]System.Collections.Generic.IEnumerable`1<int32>>(object)
    IL_0150:  call       void Program::Is<[System.Runtime]System.Collections.Generic.IEnumerable`1<object>>(object)
    IL_0155:  call       void [System.Console]System.Console::WriteLine()
    IL_015a:  ldloc.3
    IL_015b:  ldc.i4.1
    IL_015c:  add
    IL_015d:  stloc.3
    IL_015e:  ldloc.3
    IL_015f:  ldloc.2
    IL_0160:  ldlen
    IL_0161:  conv.i4
    IL_0162:  blt        IL_00bf

    IL_0167:  newobj     instance void class Source`1<class Cat>::.ctor()
    IL_016c:  dup
    IL_016d:  newobj     instance void Cat::.ctor()
    IL_0172:  stfld      !0 class Source`1<class Cat>::Value
    IL_0177:  newobj     instance void class Sink`1<object>::.ctor()
    IL_017c:  stloc.1
    IL_017d:  callvirt   instance !0 class ISource`1<object>::Get()
    IL_0182:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0187:  ldstr      " "
    IL_018c:  ldloc.1
    IL_018d:  newobj     instance void Cat::.ctor()
    IL_0192:  callvirt   instance string class ISink`1<class Cat>::Put(!0)
    IL_0197:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_019c:  call       void [System.Console]System.Console::WriteLine(string)
    IL_01a1:  newobj     instance void Exact::.ctor()
    IL_01a6:  callvirt   instance !0 class ISource`1<class Animal>::Get()
    IL_01ab:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_01b0:  call       void [System.Console]System.Console::WriteLine(string)
    IL_01b5:  ldsfld     [System.Runtime]System.Func`2<class Animal,string> Program/'<>c'::'<>9__6_1'
    IL_01ba:  dup
    IL_01bb:  brtrue.s   IL_01d4

    IL_01bd:  pop
    IL_01be:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01c3:  ldftn      instance string Program/'<>c'::'<Main>b__6_1'(class Animal)
    IL_01c9:  newobj     instance void [System.Runtime]System.Func`2<class Animal,string>::.ctor(object,
                                                                                                 native int)
    IL_01ce:  dup
    IL_01cf:  stsfld     [System.Runtime]System.Func`2<class Animal,string> Program/'<>c'::'<>9__6_1'
    IL_01d4:  newobj     instance void Cat::.ctor()
    IL_01d9:  callvirt   instance !1 [System.Runtime]System.Func`2<class Cat,object>::Invoke(!0)
    IL_01de:  castclass  [System.Runtime]System.String
    IL_01e3:  call       void [System.Console]System.Console::WriteLine(string)
    IL_01e8:  ldloc.0
    IL_01e9:  ldc.i4.3
    IL_01ea:  newarr     Cat
    IL_01ef:  dup
    IL_01f0:  ldc.i4.0
    IL_01f1:  newobj     instance void Cat::.ctor()
    IL_01f6:  stelem.ref
    IL_01f7:  dup
    IL_01f8:  ldc.i4.1
    IL_01f9:  newobj     instance void Cat::.ctor()
    IL_01fe:  stelem.ref
    IL_01ff:  dup
    IL_0200:  ldc.i4.2
    IL_0201:  newobj     instance void Cat::.ctor()
    IL_0206:  stelem.ref
    IL_0207:  stloc.s    V_4
    IL_0209:  ldloc.s    V_4
    IL_020b:  stfld      class Animal[] Program/'<>c__DisplayClass6_0'::cats
    IL_0210:  ldloc.0
    IL_0211:  ldfld      class Animal[] Program/'<>c__DisplayClass6_0'::cats
    IL_0216:  callvirt   instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> [System.Runtime]System.Collections.Generic.IEnumerable`1<object>::GetEnumerator()
    IL_021b:  stloc.s    V_5
    .try
    {
      IL_021d:  br.s       IL_0230

      IL_021f:  ldloc.s    V_5
      IL_0221:  callvirt   instance !0 [System.Runtime]System.Collections.Generic.IEnumerator`1<object>::get_Current()
      IL_0226:  callvirt   instance string [System.Runtime]System.Object::ToString()
      IL_022b:  call       void [System.Console]System.Console::Write(string)
      IL_0230:  ldloc.s    V_5
      IL_0232:  callvirt   instance bool [System.Runtime]System.Collections.IEnumerator::MoveNext()
      IL_0237:  brtrue.s   IL_021f

      IL_0239:  leave.s    IL_0247

    }  // end .try
    finally
    {
      IL_023b:  ldloc.s    V_5
      IL_023d:  brfalse.s  IL_0246

      IL_023f:  ldloc.s    V_5
      IL_0241:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0246:  endfinally
    }  // end handler
    IL_0247:  ldloc.0
    IL_0248:  ldfld      class Animal[] Program/'<>c__DisplayClass6_0'::cats
    IL_024d:  call       string Program::Read<class Animal>(!!0[])
    IL_0252:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0257:  ldstr      "store cat"
    IL_025c:  ldloc.0
    IL_025d:  ldftn      instance void Program/'<>c__DisplayClass6_0'::'<Main>b__2'()
    IL_0263:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0268:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_026d:  ldstr      "store dog"
    IL_0272:  ldloc.0
    IL_0273:  ldftn      instance void Program/'<>c__DisplayClass6_0'::'<Main>b__3'()
    IL_0279:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_027e:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_0283:  ldstr      "store base"
    IL_0288:  ldloc.0
    IL_0289:  ldftn      instance void Program/'<>c__DisplayClass6_0'::'<Main>b__4'()
    IL_028f:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0294:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_0299:  ldstr      "store null"
    IL_029e:  ldloc.0
    IL_029f:  ldftn      instance void Program/'<>c__DisplayClass6_0'::'<Main>b__5'()
    IL_02a5:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_02aa:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_02af:  ldstr      "store dog out of range"
    IL_02b4:  ldloc.0
    IL_02b5:  ldftn      instance void Program/'<>c__DisplayClass6_0'::'<Main>b__6'()
    IL_02bb:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_02c0:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_02c5:  ldstr      "generic store"
    IL_02ca:  ldloc.0
    IL_02cb:  ldftn      instance void Program/'<>c__DisplayClass6_0'::'<Main>b__7'()
    IL_02d1:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_02d6:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_02db:  ldstr      "writable address"
    IL_02e0:  ldloc.0
    IL_02e1:  ldftn      instance void Program/'<>c__DisplayClass6_0'::'<Main>b__8'()
    IL_02e7:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_02ec:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_02f1:  ldstr      "readonly address"
    IL_02f6:  ldloc.0
    IL_02f7:  ldftn      instance void Program/'<>c__DisplayClass6_0'::'<Main>b__9'()
    IL_02fd:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0302:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_0307:  ldstr      "boxed struct into interface array"
    IL_030c:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__6_10'
    IL_0311:  dup
    IL_0312:  brtrue.s   IL_032b

    IL_0314:  pop
    IL_0315:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_031a:  ldftn      instance void Program/'<>c'::'<Main>b__6_10'()
    IL_0320:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0325:  dup
    IL_0326:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__6_10'
    IL_032b:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_0330:  ldstr      "variant element"
    IL_0335:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__6_11'
    IL_033a:  dup
    IL_033b:  brtrue.s   IL_0354

    IL_033d:  pop
    IL_033e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0343:  ldftn      instance void Program/'<>c'::'<Main>b__6_11'()
    IL_0349:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_034e:  dup
    IL_034f:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__6_11'
    IL_0354:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_0359:  ldstr      "variant element over a struct"
    IL_035e:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__6_12'
    IL_0363:  dup
    IL_0364:  brtrue.s   IL_037d

    IL_0366:  pop
    IL_0367:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_036c:  ldftn      instance void Program/'<>c'::'<Main>b__6_12'()
    IL_0372:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0377:  dup
    IL_0378:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__6_12'
    IL_037d:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_0382:  ldstr      "jagged"
    IL_0387:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__6_13'
    IL_038c:  dup
    IL_038d:  brtrue.s   IL_03a6

    IL_038f:  pop
    IL_0390:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0395:  ldftn      instance void Program/'<>c'::'<Main>b__6_13'()
    IL_039b:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_03a0:  dup
    IL_03a1:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__6_13'
    IL_03a6:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_03ab:  ldstr      "rank two"
    IL_03b0:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__6_14'
    IL_03b5:  dup
    IL_03b6:  brtrue.s   IL_03cf

    IL_03b8:  pop
    IL_03b9:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03be:  ldftn      instance void Program/'<>c'::'<Main>b__6_14'()
    IL_03c4:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_03c9:  dup
    IL_03ca:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__6_14'
    IL_03cf:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_03d4:  ldstr      "rank two address"
    IL_03d9:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__6_15'
    IL_03de:  dup
    IL_03df:  brtrue.s   IL_03f8

    IL_03e1:  pop
    IL_03e2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03e7:  ldftn      instance void Program/'<>c'::'<Main>b__6_15'()
    IL_03ed:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_03f2:  dup
    IL_03f3:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__6_15'
    IL_03f8:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_03fd:  ldstr      "rank two column"
    IL_0402:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__6_16'
    IL_0407:  dup
    IL_0408:  brtrue.s   IL_0421

    IL_040a:  pop
    IL_040b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0410:  ldftn      instance void Program/'<>c'::'<Main>b__6_16'()
    IL_0416:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_041b:  dup
    IL_041c:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__6_16'
    IL_0421:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_0426:  ldstr      "span"
    IL_042b:  ldloc.0
    IL_042c:  ldftn      instance void Program/'<>c__DisplayClass6_0'::'<Main>b__17'()
    IL_0432:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0437:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_043c:  ldstr      "readonly span"
    IL_0441:  ldloc.0
    IL_0442:  ldftn      instance void Program/'<>c__DisplayClass6_0'::'<Main>b__18'()
    IL_0448:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_044d:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_0452:  ldstr      "copy unrelated"
    IL_0457:  ldloc.0
    IL_0458:  ldftn      instance void Program/'<>c__DisplayClass6_0'::'<Main>b__19'()
    IL_045e:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0463:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_0468:  ldloc.0
    IL_0469:  ldc.i4.3
    IL_046a:  newarr     Cat
    IL_046f:  stfld      class Cat[] Program/'<>c__DisplayClass6_0'::target
    IL_0474:  ldstr      "copy with a stray"
    IL_0479:  ldloc.0
    IL_047a:  ldftn      instance void Program/'<>c__DisplayClass6_0'::'<Main>b__20'()
    IL_0480:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0485:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_048a:  ldstr      "nothing from the stray on was copied "
    IL_048f:  ldloc.0
    IL_0490:  ldfld      class Cat[] Program/'<>c__DisplayClass6_0'::target
    IL_0495:  ldc.i4.1
    IL_0496:  ldelem.ref
    IL_0497:  brtrue.s   IL_04a6

    IL_0499:  ldloc.0
    IL_049a:  ldfld      class Cat[] Program/'<>c__DisplayClass6_0'::target
    IL_049f:  ldc.i4.2
    IL_04a0:  ldelem.ref
    IL_04a1:  ldnull
    IL_04a2:  ceq
    IL_04a4:  br.s       IL_04a7

    IL_04a6:  ldc.i4.0
    IL_04a7:  stloc.s    V_6
    IL_04a9:  ldloca.s   V_6
    IL_04ab:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_04b0:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_04b5:  call       void [System.Console]System.Console::WriteLine(string)
    IL_04ba:  ret
  } // end of method Program::Main

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************

// targets: all
