// The opcodes and prefixes that C# seldom or never emits.
// targets: all
#include "common.inc"

.data Table = { int16(1), int16(2), int32(0x0A0B0C0D) }

.class sequential sealed Triple extends [mscorlib]System.ValueType
{
  .field public int64 A
  .field public string B
  .field public int8 C
  .method public virtual instance string ToString() { ldarg.0  ldfld string Triple::B  ret }
}

.class Base
{
  .method public instance void .ctor() { ldarg.0  call instance void [mscorlib]System.Object::.ctor()  ret }
  .method public newslot virtual instance int32 Add(int32 n) { ldarg n  ldc.i4.1  add  ret }
}

.class Derived extends Base
{
  .method public instance void .ctor() { ldarg.0  call instance void Base::.ctor()  ret }
  .method public virtual instance int32 Add(int32 n) { ldarg n  ldc.i4 100  add  starg n  jmp instance int32 Base::Add(int32) }
}

.class Program
{
  .field static int64 Constants at Table

  .method static valuetype Triple Rename(valuetype Triple triple, string name)
  {
    ldarga triple  ldarg name  stfld string Triple::B
    ldarg triple  ret
  }

  .method static valuetype Triple Jump(valuetype Triple triple, string name)
  {
    jmp valuetype Triple Program::Rename(valuetype Triple, string)
  }

  .method static void Calls()
  {
    .locals init (class Base target, valuetype Triple triple)
    newobj instance void Derived::.ctor()  stloc target
    ldloc target  ldc.i4.5  ldloc target  ldvirtftn instance int32 Base::Add(int32)
    calli instance int32(int32)  PRINT_INT
    ldloc target  ldc.i4.5  ldftn instance int32 Base::Add(int32)
    calli instance int32(int32)  PRINT_INT
    ldloc triple  ldstr "renamed"  ldftn valuetype Triple Program::Jump(valuetype Triple, string)
    calli valuetype Triple(valuetype Triple, string)
    ldfld string Triple::B  PRINT_TEXT
    ldloc triple  ldfld string Triple::B  ldnull  ceq  PRINT_INT
    ret
  }

  .method static void Blocks()
  {
    .locals init (uint8* block, uint8* other, int32 size)
    ldc.i4 19  stloc size
    ldloc size  localloc  stloc block
    ldloc size  localloc  stloc other
    ldloc block  ldc.i4.1  add  ldc.i4 0x1FE  ldc.i4.7  initblk
    ldloc other  ldloc block  ldloc size  unaligned. 1 volatile. cpblk
    ldloc other  ldind.i8  PRINT_LONG
    ldloc other  ldc.i4.3  add  ldc.r8 -1.5  unaligned. 1 stind.r8
    ldloc other  ldc.i4.3  add  volatile. unaligned. 1 ldind.r8  PRINT_DOUBLE
    ldloc other  ldc.i4 18  add  ldind.u1  PRINT_INT
    ldsflda int64 Program::Constants  ldc.i4.4  add  ldind.i4  PRINT_INT
    ldsflda int64 Program::Constants  ldc.i4.7  stind.i2
    ldsfld int64 Program::Constants  PRINT_LONG
    ret
  }

  .method static string Describe<T>(!!T[] items)
  {
    ldarg items  ldc.i4.0  readonly. ldelema !!T
    constrained. !!T callvirt instance string [mscorlib]System.Object::ToString()
    ret
  }

  .method static void Elements()
  {
    .locals init (string[] names, valuetype Triple[] triples, valuetype Triple copy)
    ldc.i4.1  newarr string  dup  stloc names  ldc.i4.0  ldstr "covariant"  stelem.ref
    ldloc names  call string Program::Describe<object>(!!0[])  PRINT_TEXT
    .try { ldloc names  ldc.i4.0  ldelema object  pop  leave Next }
    catch [mscorlib]System.Exception { PRINT_TYPE  leave Next }
  Next:
    ldloca copy  ldc.i4 42  box int32  callvirt instance string [mscorlib]System.Object::ToString()
    stfld string Triple::B
    ldc.i4.1  conv.u  newarr Triple  dup  stloc triples
    ldc.i4.0  conv.i  ldelema Triple  ldloca copy  cpobj Triple
    ldloca copy  initobj Triple
    COLLECT
    ldloc triples  call string Program::Describe<valuetype Triple>(!!0[])  PRINT_TEXT
    ldloc copy  box Triple  dup  unbox Triple  ldstr "changed in its box"  stfld string Triple::B
    PRINT_OBJECT
    ret
  }

  .method static void TypedReferences()
  {
    .locals init (typedref reference)
    ldc.i4.2  newarr int16  ldc.i4.1  ldelema int16  mkrefany int16  stloc reference
    COLLECT
    ldloc reference  refanyval int16  ldc.i4 -7  stind.i2
    ldloc reference  call object [mscorlib]System.TypedReference::ToObject(typedref)  PRINT_OBJECT
    ldloc reference  refanytype
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    PRINT_OBJECT
    .try { ldloc reference  refanyval uint16  pop  leave Done }
    catch [mscorlib]System.Exception { PRINT_TYPE  leave Done }
  Done:
    ret
  }

  .method static void Finite(float64 number) noinlining
  {
    .try { ldarg number  ckfinite  PRINT_DOUBLE  leave Done }
    catch [mscorlib]System.ArithmeticException { MESSAGE  PRINT_TEXT  leave Done }
  Done:
    ret
  }

  // The stack carries values of three kinds across a switch and a backward branch.
  .method static void Stack(int32 choice) noinlining
  {
    ldstr "carried {0}"  ldc.r8 0.5  ldc.i8 0
  Again:
    ldarg choice  dup  ldc.i4.1  sub  starg choice
    switch (Finish, Count, Count)
  Count:
    ldc.i8 10  add  COLLECT  br Again
  Finish:
    conv.r.un  add  box float64
    call void [mscorlib]System.Console::WriteLine(string, object)
    ret
  }

  .method static void Main()
  {
    .entrypoint
    call void Program::Calls()
    call void Program::Blocks()
    call void Program::Elements()
    call void Program::TypedReferences()
    ldc.r8 1e308  call void Program::Finite(float64)
    ldc.r8 1e308  dup  add  call void Program::Finite(float64)
    ldc.i4.4  call void Program::Stack(int32)
    ret
  }
}
