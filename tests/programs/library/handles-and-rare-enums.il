// What C# cannot write: member handles, enums of bool, char and floats, and calli with another
// result type than its callee's.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly handles_and_rare_enums {}

.typedef [System.Runtime]System.Enum as Enum
.typedef [System.Runtime]System.RuntimeFieldHandle as FieldHandle
.typedef [System.Runtime]System.RuntimeMethodHandle as MethodHandle

.class sealed Truth extends Enum
{
  .field public specialname rtspecialname bool value__
  .field public static literal valuetype Truth Named = bool(true)
}

.class sealed Letter extends Enum
{
  .field public specialname rtspecialname char value__
  .field public static literal valuetype Letter Named = char(65)
}

.class sealed Real extends Enum
{
  .field public specialname rtspecialname float32 value__
  .field public static literal valuetype Real Named = float32(1.5)
}

.class sealed Wide extends Enum
{
  .field public specialname rtspecialname float64 value__
  .field public static literal valuetype Wide Named = float64(1.5)
}

.class Program extends [System.Runtime]System.Object
{
  .field static int32 first
  .field static int32 second

  .method static int8 Small() noinlining { ldc.i4 -3  ret }
  .method static int32 Large() noinlining { ldc.i4 0x12348681  ret }

  .method static void Show(object o)
  {
    ldarg o  call void [System.Console]System.Console::WriteLine(object)
    ret
  }

  .method static void Same(object a, object b)
  {
    ldarg a  ldarg b  callvirt instance bool object::Equals(object)
    box bool  call void Program::Show(object)
    ret
  }

  // The value in that format, then whatever that text parses to.
  .method static void RoundTrip(class Enum e, string format)
  {
    .try {
      ldarg e  callvirt instance class [System.Runtime]System.Type object::GetType()
      ldarg e  ldarg format  callvirt instance string Enum::ToString(string)
      dup  call void Program::Show(object)
      call object Enum::Parse(class [System.Runtime]System.Type, string)
      call void Program::Show(object)
      leave Done
    } catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type object::GetType()
      call void Program::Show(object)
      leave Done
    }
  Done:
    ret
  }

  .method static void Main()
  {
    .entrypoint
    ldtoken field int32 Program::first  box FieldHandle
    ldtoken field int32 Program::first  box FieldHandle
    call void Program::Same(object, object)
    ldtoken field int32 Program::first  box FieldHandle
    ldtoken field int32 Program::second  box FieldHandle
    call void Program::Same(object, object)
    ldtoken method int8 Program::Small()  box MethodHandle
    ldtoken method int8 Program::Small()  box MethodHandle
    call void Program::Same(object, object)
    ldtoken method int8 Program::Small()  box MethodHandle
    ldtoken method int32 Program::Large()  box MethodHandle
    call void Program::Same(object, object)

    ldc.i4 1  box Truth  ldstr "G"  call void Program::RoundTrip(class Enum, string)
    ldc.i4 65  box Letter  ldstr "G"  call void Program::RoundTrip(class Enum, string)
    ldc.i4 65  box Letter  ldstr "D"  call void Program::RoundTrip(class Enum, string)
    ldc.i4 55  box Letter  ldstr "G"  call void Program::RoundTrip(class Enum, string)
    ldc.i4 66  box Letter  ldstr "X"  call void Program::RoundTrip(class Enum, string)
    ldc.r4 1.5  box Real  ldstr "G"  call void Program::RoundTrip(class Enum, string)
    ldc.r4 2.5  box Real  ldstr "G"  call void Program::RoundTrip(class Enum, string)
    ldc.r8 -2.5  box Wide  ldstr "F"  call void Program::RoundTrip(class Enum, string)
    ldc.r8 2.5  box Wide  ldstr "X"  call void Program::RoundTrip(class Enum, string)
    ldc.r8 -2.5  box Wide  ldc.r8 1.5  box Wide  call instance int32 Enum::CompareTo(object)
    box int32  call void Program::Show(object)

    ldftn int8 Program::Small()  calli int32()  box int32  call void Program::Show(object)
    ldftn int32 Program::Large()  calli int8()  box int32  call void Program::Show(object)
    ret
  }
}
