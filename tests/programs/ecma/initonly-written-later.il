// Checks that a store to an initonly static outside its constructor is seen, also by another
// constructor that could otherwise run at compile time.
.assembly extern mscorlib {}
.assembly 'initonly-written-later' {}
.class beforefieldinit Limits
{
  .field public static initonly int32 Direct
  .field public static initonly int32 Indirect
  .method static specialname rtspecialname void .cctor()
  {
    ldc.i4.1  stsfld int32 Limits::Direct
    ldc.i4.2  stsfld int32 Limits::Indirect
    ret
  }
}
.class Total
{
  .field public static initonly int32 Sum
  .method static specialname rtspecialname void .cctor()
  {
    ldsfld int32 Limits::Direct  ldsfld int32 Limits::Indirect  add  stsfld int32 Total::Sum
    ret
  }
}
.method static void Main()
{
  .entrypoint
  ldc.i4.s 10  stsfld int32 Limits::Direct
  ldsflda int32 Limits::Indirect  ldc.i4.s 20  stind.i4
  ldsfld int32 Limits::Direct  call void [mscorlib]System.Console::WriteLine(int32)
  ldsfld int32 Total::Sum  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
