// A static constructor runs at compile time only if no program could tell.
// RUN: kiln build %s -O2 --verify-ir --emit ir | FileCheck %s
.assembly extern mscorlib {}
.assembly extern Kiln {}
.assembly test {}

.class Pure
{
  .field public static initonly int32[] Squares
  .field public static int32 Count
  .method static specialname rtspecialname void .cctor()
  {
    .locals init (int32 i)
    ldc.i4 10  newarr int32  stsfld int32[] Pure::Squares
  next:
    ldsfld int32[] Pure::Squares  ldloc i  ldloc i  ldloc i  mul  stelem.i4
    ldloc i  ldc.i4.1  add  dup  stloc i  ldc.i4 10  blt next
    ldloc i  stsfld int32 Pure::Count
    ret
  }
}

.class Noisy
{
  .field public static int32 Value
  .method static specialname rtspecialname void .cctor()
  {
    ldstr "running"  call void [mscorlib]System.Console::WriteLine(string)  ret
  }
}

.class Shared { .field public static int32 Value }

.class Dependent
{
  .field public static int32 Value
  .method static specialname rtspecialname void .cctor()
  {
    ldsfld int32 Shared::Value  stsfld int32 Dependent::Value  ret
  }
}

// CHECK-LABEL: func @{{.*}}ReadsPure
// CHECK-NEXT: b0:
// CHECK-NEXT: return 20
.method static int32 ReadsPure() noinlining
{
  ldsfld int32[] Pure::Squares  ldlen  conv.i4  ldsfld int32 Pure::Count  add  ret
}

// CHECK-LABEL: func @{{.*}}ReadsNoisy
// CHECK: call @Noisy::<initialize>
// CHECK-NOT: <initialize>
// CHECK: return
.method static int32 ReadsNoisy() noinlining
{
  ldsfld int32 Noisy::Value  ldsfld int32 Noisy::Value  add  ret
}

// CHECK-LABEL: func @{{.*}}ReadsDependent
// CHECK: call @Dependent::<initialize>
.method static int32 ReadsDependent() noinlining { ldsfld int32 Dependent::Value  ret }

// Only the first turn checks.
// CHECK-LABEL: func @{{.*}}LoopsOverNoisy
// CHECK: call @Noisy::<initialize>
// CHECK: phi
// CHECK-NOT: <state>
// CHECK: }
.method static void LoopsOverNoisy(int32 count) noinlining
{
next:
  ldsfld int32 Noisy::Value  ldarg count  add  stsfld int32 Noisy::Value
  ldarg count  ldc.i4.1  sub  dup  starg count  brtrue next
  ret
}

.method static int32 Main()
{
  .entrypoint
  call int32 ReadsPure()  stsfld int32 Shared::Value
  call int32 ReadsNoisy()  call int32 ReadsDependent()  add
  dup  call void LoopsOverNoisy(int32)  ret
}
