// Checks that static constructors run once at first use, in dependency order, per generic instantiation, and that a cycle sees default values.
.assembly extern mscorlib {}
.assembly 'static-constructors-run-on-first-use' {}

.class Theme extends [mscorlib]System.Object
{
  .field public static string title
  .method static specialname rtspecialname void .cctor()
  {
    .maxstack 2
    ldstr "Theme starts"
    call void [mscorlib]System.Console::WriteLine(string)
    ldsfld string Palette::accent
    ldstr " theme"
    call string [mscorlib]System.String::Concat(string, string)
    stsfld string Theme::title
    ldstr "Theme ends"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
}

.class Palette extends [mscorlib]System.Object
{
  .field public static string accent
  .method static specialname rtspecialname void .cctor()
  {
    .maxstack 2
    ldstr "Palette starts"
    call void [mscorlib]System.Console::WriteLine(string)
    ldsfld string Theme::title
    ldnull
    ceq
    call void [mscorlib]System.Console::WriteLine(bool)
    ldstr "amber"
    stsfld string Palette::accent
    ret
  }
}

.class Unused extends [mscorlib]System.Object
{
  .field public static int32 n
  .method static specialname rtspecialname void .cctor()
  {
    .maxstack 2
    ldstr "must not run"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
}

.class Widget extends [mscorlib]System.Object
{
  .method static specialname rtspecialname void .cctor()
  {
    .maxstack 2
    ldstr "Widget starts"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldstr "Widget built"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
}

.class Counter`1<T> extends [mscorlib]System.Object
{
  .method static specialname rtspecialname void .cctor()
  {
    .maxstack 2
    ldstr "Counter starts"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
  .method public static void Touch()
  {
    ret
  }
}

.method static void Maybe(bool use) cil managed noinlining
{
  ldarg.0
  brfalse skip
  ldsfld int32 Unused::n
  call void [mscorlib]System.Console::WriteLine(int32)
skip:
  ret
}

.method static int32 Main()
{
  .entrypoint
  .maxstack 8
  ldstr "Main starts"
  call void [mscorlib]System.Console::WriteLine(string)
  ldc.i4.0
  call void Maybe(bool)
  ldsfld string Theme::title
  call void [mscorlib]System.Console::WriteLine(string)
  ldsfld string Palette::accent
  call void [mscorlib]System.Console::WriteLine(string)
  newobj instance void Widget::.ctor()
  pop
  newobj instance void Widget::.ctor()
  pop
  call void class Counter`1<string>::Touch()
  call void class Counter`1<object>::Touch()
  call void class Counter`1<string>::Touch()
  ldc.i4.0
  ret
}

// targets: all
