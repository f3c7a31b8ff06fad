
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
.assembly 'finalizer-resurrection-weak-handles'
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
.module 'finalizer-resurrection-weak-handles.dll'
// MVID: {A3A100C8-3C11-4F08-B731-CFAB0707147B}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private auto ansi beforefieldinit Payload
       extends [System.Runtime]System.Object
{
  .field public string Text
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Payload::.ctor

} // end of class Payload

.class private auto ansi beforefieldinit Phoenix
       extends [System.Runtime]System.Object
{
  .field public static class Phoenix Risen
  .field public static int32 Runs
  .field public class Payload Load
  .field public class Phoenix Partner
  .field public bool Rises
  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    // Code size       68 (0x44)
    .maxstack  3
    .try
    {
      IL_0000:  ldsfld     int32 Phoenix::Runs
      IL_0005:  ldc.i4.1
      IL_0006:  add
      IL_0007:  stsfld     int32 Phoenix::Runs
      IL_000c:  ldarg.0
      IL_000d:  ldfld      bool Phoenix::Rises
      IL_0012:  brfalse.s  IL_003a

      IL_0014:  ldarg.0
      IL_0015:  ldfld      class Payload Phoenix::Load
      IL_001a:  dup
      IL_001b:  ldfld      string Payload::Text
      IL_0020:  ldstr      " risen"
      IL_0025:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_002a:  stfld      string Payload::Text
      IL_002f:  call       void [System.Runtime]System.GC::Collect()
      IL_0034:  ldarg.0
      IL_0035:  stsfld     class Phoenix Phoenix::Risen
      IL_003a:  leave.s    IL_0043

    }  // end .try
    finally
    {
      IL_003c:  ldarg.0
      IL_003d:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_0042:  endfinally
    }  // end handler
    IL_0043:  ret
  } // end of method Phoenix::Finalize

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Phoenix::.ctor

} // end of class Phoenix

.class private auto ansi beforefieldinit Parent
       extends [System.Runtime]System.Object
{
  .field public static string Order
  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    // Code size       30 (0x1e)
    .maxstack  2
    .try
    {
      IL_0000:  ldsfld     string Parent::Order
      IL_0005:  ldstr      "parent"
      IL_000a:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_000f:  stsfld     string Parent::Order
      IL_0014:  leave.s    IL_001d

    }  // end .try
    finally
    {
      IL_0016:  ldarg.0
      IL_0017:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_001c:  endfinally
    }  // end handler
    IL_001d:  ret
  } // end of method Parent::Finalize

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Parent::.ctor

  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       11 (0xb)
    .maxstack  8
    IL_0000:  ldstr      ""
    IL_0005:  stsfld     string Parent::Order
    IL_000a:  ret
  } // end of method Parent::.cctor

} // end of class Parent

.class private auto ansi beforefieldinit Child
       extends Parent
{
  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    // Code size       30 (0x1e)
    .maxstack  2
    .try
    {
      IL_0000:  ldsfld     string Parent::Order
      IL_0005:  ldstr      "child "
      IL_000a:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_000f:  stsfld     string Parent::Order
      IL_0014:  leave.s    IL_001d

    }  // end .try
    finally
    {
      IL_0016:  ldarg.0
      IL_0017:  call       instance void Parent::Finalize()
      IL_001c:  endfinally
    }  // end handler
    IL_001d:  ret
  } // end of method Child::Finalize

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Parent::.ctor()
    IL_0006:  ret
  } // end of method Child::.ctor

} // end of class Child

.class private auto ansi beforefieldinit Inherits
       extends Parent
{
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Parent::.ctor()
    IL_0006:  ret
  } // end of method Inherits::.ctor

} // end of class Inherits

.class private auto ansi beforefieldinit HalfMade
       extends [System.Runtime]System.Object
{
  .field public static int32 Seen
  .field private int32 stage
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       34 (0x22)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ldarg.0
    IL_0007:  ldc.i4.1
    IL_0008:  stfld      int32 HalfMade::stage
    IL_000d:  ldsfld     int32 HalfMade::Seen
    IL_0012:  brtrue.s   IL_001a

    IL_0014:  newobj     instance void [System.Runtime]System.InvalidOperationException::.ctor()
    IL_0019:  throw

    IL_001a:  ldarg.0
    IL_001b:  ldc.i4.2
    IL_001c:  stfld      int32 HalfMade::stage
    IL_0021:  ret
  } // end of method HalfMade::.ctor

  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    // Code size       21 (0x15)
    .maxstack  1
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 HalfMade::stage
      IL_0006:  stsfld     int32 HalfMade::Seen
      IL_000b:  leave.s    IL_0014

    }  // end .try
    finally
    {
      IL_000d:  ldarg.0
      IL_000e:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_0013:  endfinally
    }  // end handler
    IL_0014:  ret
  } // end of method HalfMade::Finalize

} // end of class HalfMade

.class private auto ansi beforefieldinit Numbered
       extends [System.Runtime]System.Object
{
  .field public static int32 Sum
  .field public int32[] Value
  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    // Code size       29 (0x1d)
    .maxstack  3
    .try
    {
      IL_0000:  ldsfld     int32 Numbered::Sum
      IL_0005:  ldarg.0
      IL_0006:  ldfld      int32[] Numbered::Value
      IL_000b:  ldc.i4.0
      IL_000c:  ldelem.i4
      IL_000d:  add
      IL_000e:  stsfld     int32 Numbered::Sum
      IL_0013:  leave.s    IL_001c

    }  // end .try
    finally
    {
      IL_0015:  ldarg.0
      IL_0016:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_001b:  endfinally
    }  // end handler
    IL_001c:  ret
  } // end of method Numbered::Finalize

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Numbered::.ctor

} // end of class Numbered

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Action '<>9__11_0'
    .field public static [System.Runtime]System.Action '<>9__11_1'
    .field public static [System.Runtime]System.Action '<>9__11_2'
    .field public static [System.Runtime]System.Action '<>9__11_3'
    .field public static [System.Runtime]System.Action '<>9__11_4'
    .field public static [System.Runtime]System.Action '<>9__11_5'
    .field public static [System.Runtime]System.Action '<>9__11_6'
    .field public static [System.Runtime]System.Action '<>9__11_7'
    .field public static [System.Runtime]System.Action '<>9__11_10'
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

    .method assembly hidebysig instance void 
            '<Main>b__11_0'() cil managed
    {
      // Code size       135 (0x87)
      .maxstack  6
      .locals init (int32 V_0)
      IL_0000:  newobj     instance void Phoenix::.ctor()
      IL_0005:  dup
      IL_0006:  newobj     instance void Payload::.ctor()
      IL_000b:  dup
      IL_000c:  ldstr      "load"
      IL_0011:  ldc.i4.1
      IL_0012:  stloc.0
      IL_0013:  ldloca.s   V_0
      IL_0015:  call       instance string [System.Runtime]System.Int32::ToString()
      IL_001a:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_001f:  stfld      string Payload::Text
      IL_0024:  stfld      class Payload Phoenix::Load
      IL_0029:  dup
      IL_002a:  ldc.i4.1
      IL_002b:  stfld      bool Phoenix::Rises
      IL_0030:  dup
      IL_0031:  stsfld     object Program::root
      IL_0036:  dup
      IL_0037:  ldc.i4.0
      IL_0038:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                  [System.Runtime]System.Runtime.InteropServices.GCHandleType)
      IL_003d:  stsfld     [System.Runtime]System.Runtime.InteropServices.GCHandle Program::shortHandle
      IL_0042:  dup
      IL_0043:  ldc.i4.1
      IL_0044:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                  [System.Runtime]System.Runtime.InteropServices.GCHandleType)
      IL_0049:  stsfld     [System.Runtime]System.Runtime.InteropServices.GCHandle Program::longHandle
      IL_004e:  dup
      IL_004f:  ldfld      class Payload Phoenix::Load
      IL_0054:  ldc.i4.0
      IL_0055:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                  [System.Runtime]System.Runtime.InteropServices.GCHandleType)
      IL_005a:  stsfld     [System.Runtime]System.Runtime.InteropServices.GCHandle Program::childShort
      IL_005f:  dup
      IL_0060:  ldfld      class Payload Phoenix::Load
      IL_0065:  ldc.i4.1
      IL_0066:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                  [System.Runtime]System.Runtime.InteropServices.GCHandleType)
      IL_006b:  stsfld     [System.Runtime]System.Runtime.InteropServices.GCHandle Program::childLong
      IL_0070:  dup
      IL_0071:  newobj     instance void [System.Runtime]System.WeakReference::.ctor(object)
      IL_0076:  stsfld     [System.Runtime]System.WeakReference Program::weak
      IL_007b:  ldc.i4.1
      IL_007c:  newobj     instance void [System.Runtime]System.WeakReference::.ctor(object,
                                                                                     bool)
      IL_0081:  stsfld     [System.Runtime]System.WeakReference Program::tracking
      IL_0086:  ret
    } // end of method '<>c'::'<Main>b__11_0'

    .method assembly hidebysig instance void 
            '<Main>b__11_1'() cil managed
    {
      // Code size       61 (0x3d)
      .maxstack  3
      .locals init (bool V_0)
      IL_0000:  ldstr      "handles follow the object "
      IL_0005:  ldsflda    [System.Runtime]System.Runtime.InteropServices.GCHandle Program::shortHandle
      IL_000a:  call       instance object [System.Runtime]System.Runtime.InteropServices.GCHandle::get_Target()
      IL_000f:  ldsfld     object Program::root
      IL_0014:  bne.un.s   IL_0029

      IL_0016:  ldsfld     [System.Runtime]System.WeakReference Program::tracking
      IL_001b:  callvirt   instance object [System.Runtime]System.WeakReference::get_Target()
      IL_0020:  ldsfld     object Program::root
      IL_0025:  ceq
      IL_0027:  br.s       IL_002a

      IL_0029:  ldc.i4.0
      IL_002a:  stloc.0
      IL_002b:  ldloca.s   V_0
      IL_002d:  call       instance string [System.Runtime]System.Boolean::ToString()
      IL_0032:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0037:  call       void [System.Console]System.Console::WriteLine(string)
      IL_003c:  ret
    } // end of method '<>c'::'<Main>b__11_1'

    .method assembly hidebysig instance void 
            '<Main>b__11_2'() cil managed
    {
      // Code size       56 (0x38)
      .maxstack  4
      .locals init (bool V_0)
      IL_0000:  ldsfld     class Phoenix Phoenix::Risen
      IL_0005:  ldfld      class Payload Phoenix::Load
      IL_000a:  ldfld      string Payload::Text
      IL_000f:  ldstr      " "
      IL_0014:  ldsflda    [System.Runtime]System.Runtime.InteropServices.GCHandle Program::longHandle
      IL_0019:  call       instance object [System.Runtime]System.Runtime.InteropServices.GCHandle::get_Target()
      IL_001e:  ldsfld     class Phoenix Phoenix::Risen
      IL_0023:  ceq
      IL_0025:  stloc.0
      IL_0026:  ldloca.s   V_0
      IL_0028:  call       instance string [System.Runtime]System.Boolean::ToString()
      IL_002d:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string)
      IL_0032:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0037:  ret
    } // end of method '<>c'::'<Main>b__11_2'

    .method assembly hidebysig instance void 
            '<Main>b__11_3'() cil managed
    {
      // Code size       52 (0x34)
      .maxstack  4
      .locals init (class Phoenix V_0)
      IL_0000:  newobj     instance void Phoenix::.ctor()
      IL_0005:  stloc.0
      IL_0006:  ldloc.0
      IL_0007:  newobj     instance void Phoenix::.ctor()
      IL_000c:  dup
      IL_000d:  ldloc.0
      IL_000e:  stfld      class Phoenix Phoenix::Partner
      IL_0013:  stfld      class Phoenix Phoenix::Partner
      IL_0018:  ldsflda    [System.Runtime]System.Runtime.InteropServices.GCHandle Program::shortHandle
      IL_001d:  ldloc.0
      IL_001e:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::set_Target(object)
      IL_0023:  ldsflda    [System.Runtime]System.Runtime.InteropServices.GCHandle Program::longHandle
      IL_0028:  ldloc.0
      IL_0029:  ldfld      class Phoenix Phoenix::Partner
      IL_002e:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::set_Target(object)
      IL_0033:  ret
    } // end of method '<>c'::'<Main>b__11_3'

    .method assembly hidebysig instance void 
            '<Main>b__11_4'() cil managed
    {
      // Code size       36 (0x24)
      .maxstack  2
      .locals init (class Phoenix V_0)
      IL_0000:  newobj     instance void Phoenix::.ctor()
      IL_0005:  stloc.0
      IL_0006:  ldloc.0
      IL_0007:  call       void [System.Runtime]System.GC::SuppressFinalize(object)
      IL_000c:  ldloc.0
      IL_000d:  call       void [System.Runtime]System.GC::SuppressFinalize(object)
      IL_0012:  ldloc.0
      IL_0013:  stsfld     object Program::root
      IL_0018:  ldsflda    [System.Runtime]System.Runtime.InteropServices.GCHandle Program::longHandle
      IL_001d:  ldloc.0
      IL_001e:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::set_Target(object)
      IL_0023:  ret
    } // end of method '<>c'::'<Main>b__11_4'

    .method assembly hidebysig instance void 
            '<Main>b__11_5'() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  newobj     instance void Child::.ctor()
      IL_0005:  pop
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__11_5'

    .method assembly hidebysig instance void 
            '<Main>b__11_6'() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  newobj     instance void Inherits::.ctor()
      IL_0005:  pop
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__11_6'

    .method assembly hidebysig instance void 
            '<Main>b__11_7'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  1
      .try
      {
        IL_0000:  newobj     instance void HalfMade::.ctor()
        IL_0005:  pop
        IL_0006:  leave.s    IL_000b

      }  // end .try
      catch [System.Runtime]System.InvalidOperationException 
      {
        IL_0008:  pop
        IL_0009:  leave.s    IL_000b

      }  // end handler
      IL_000b:  ret
    } // end of method '<>c'::'<Main>b__11_7'

    .method assembly hidebysig instance void 
            '<Main>b__11_10'() cil managed
    {
      // Code size       41 (0x29)
      .maxstack  8
      IL_0000:  newobj     instance void Phoenix::.ctor()
      IL_0005:  call       void Program::Settle()
      IL_000a:  ldstr      "kept alive runs="
      IL_000f:  ldsflda    int32 Phoenix::Runs
      IL_0014:  call       instance string [System.Runtime]System.Int32::ToString()
      IL_0019:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_001e:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0023:  call       void [System.Runtime]System.GC::KeepAlive(object)
      IL_0028:  ret
    } // end of method '<>c'::'<Main>b__11_10'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass11_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public class Numbered[] kept
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass11_0'::.ctor

    .method assembly hidebysig instance void 
            '<Main>b__8'() cil managed
    {
      // Code size       71 (0x47)
      .maxstack  5
      .locals init (int32 V_0,
               class Numbered V_1,
               class Numbered V_2)
      IL_0000:  ldc.i4.0
      IL_0001:  stloc.0
      IL_0002:  br.s       IL_003e

      IL_0004:  newobj     instance void Numbered::.ctor()
      IL_0009:  stloc.2
      IL_000a:  ldloc.2
      IL_000b:  ldc.i4.1
      IL_000c:  newarr     [System.Runtime]System.Int32
      IL_0011:  dup
      IL_0012:  ldc.i4.0
      IL_0013:  ldloc.0
      IL_0014:  stelem.i4
      IL_0015:  stfld      int32[] Numbered::Value
      IL_001a:  ldloc.2
      IL_001b:  stloc.1
      IL_001c:  ldloc.0
      IL_001d:  ldc.i4.3
      IL_001e:  rem
      IL_001f:  brtrue.s   IL_002e

      IL_0021:  ldarg.0
      IL_0022:  ldfld      class Numbered[] Program/'<>c__DisplayClass11_0'::kept
      IL_0027:  ldloc.0
      IL_0028:  ldc.i4.3
      IL_0029:  div
      IL_002a:  ldloc.1
      IL_002b:  stelem.ref
      IL_002c:  br.s       IL_003a

      IL_002e:  ldloc.0
      IL_002f:  ldc.i4.3
      IL_0030:  rem
      IL_0031:  ldc.i4.1
      IL_0032:  bne.un.s   IL_003a

      IL_0034:  ldloc.1
      IL_0035:  call       void [System.Runtime]System.GC::SuppressFinalize(object)
      IL_003a:  ldloc.0
      IL_003b:  ldc.i4.1
      IL_003c:  add
      IL_003d:  stloc.0
      IL_003e:  ldloc.0
      IL_003f:  ldc.i4     0x12c
      IL_0044:  blt.s      IL_0004

      IL_0046:  ret
    } // end of method '<>c__DisplayClass11_0'::'<Main>b__8'

    .method assembly hidebysig instance void 
            '<Main>b__9'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  3
      .locals init (int32 V_0)
      IL_0000:  ldc.i4.0
      IL_0001:  stloc.0
      IL_0002:  br.s       IL_0011

      IL_0004:  ldarg.0
      IL_0005:  ldfld      class Numbered[] Program/'<>c__DisplayClass11_0'::kept
      IL_000a:  ldloc.0
      IL_000b:  ldnull
      IL_000c:  stelem.ref
      IL_000d:  ldloc.0
      IL_000e:  ldc.i4.1
      IL_000f:  add
      IL_0010:  stloc.0
      IL_0011:  ldloc.0
      IL_0012:  ldc.i4.s   100
      IL_0014:  blt.s      IL_0004

      IL_0016:  ret
    } // end of method '<>c__DisplayClass11_0'::'<Main>b__9'

  } // end of class '<>c__DisplayClass11_0'

  .field private static object root
  .field private static [System.Runtime]System.Runtime.InteropServices.GCHandle shortHandle
  .field private static [System.Runtime]System.Runtime.InteropServices.GCHandle longHandle
  .field private static [System.Runtime]System.Runtime.InteropServices.GCHandle childShort
  .field private static [System.Runtime]System.Runtime.InteropServices.GCHandle childLong
  .field private static [System.Runtime]System.WeakReference weak
  .field private static [System.Runtime]System.WeakReference tracking
  .method private hidebysig static void  Settle() cil managed
  {
    // Code size       21 (0x15)
    .maxstack  8
    IL_0000:  call       void [System.Runtime]System.GC::Collect()
    IL_0005:  call       void [System.Runtime]System.GC::WaitForPendingFinalizers()
    IL_000a:  call       void [System.Runtime]System.GC::Collect()
    IL_000f:  call       void [System.Runtime]System.GC::WaitForPendingFinalizers()
    IL_0014:  ret
  } // end of method Program::Settle

  .method private hidebysig static void  Step([System.Runtime]System.Action a) cil managed noinlining
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  callvirt   instance void [System.Runtime]System.Action::Invoke()
    IL_0006:  ret
  } // end of method Program::Step

  .method private hidebysig static string 
          Has([System.Runtime]System.Runtime.InteropServices.GCHandle h) cil managed noinlining
  {
    // Code size       21 (0x15)
    .maxstack  8
    IL_0000:  ldarga.s   h
    IL_0002:  call       instance object [System.Runtime]System.Runtime.InteropServices.GCHandle::get_Target()
    IL_0007:  brtrue.s   IL_000f

    IL_0009:  ldstr      "0"
    IL_000e:  ret

    IL_000f:  ldstr      "1"
    IL_0014:  ret
  } // end of method Program::Has

  .method private hidebysig static void  Report(string when) cil managed
  {
    // Code size       178 (0xb2)
    .maxstack  4
    .locals init (bool V_0)
    IL_0000:  call       void Program::Settle()
    IL_0005:  ldc.i4.s   13
    IL_0007:  newarr     [System.Runtime]System.String
    IL_000c:  dup
    IL_000d:  ldc.i4.0
    IL_000e:  ldarg.0
    IL_000f:  stelem.ref
    IL_0010:  dup
    IL_0011:  ldc.i4.1
    IL_0012:  ldstr      ": runs="
    IL_0017:  stelem.ref
    IL_0018:  dup
    IL_0019:  ldc.i4.2
    IL_001a:  ldsflda    int32 Phoenix::Runs
    IL_001f:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0024:  stelem.ref
    IL_0025:  dup
    IL_0026:  ldc.i4.3
    IL_0027:  ldstr      " short="
    IL_002c:  stelem.ref
    IL_002d:  dup
    IL_002e:  ldc.i4.4
    IL_002f:  ldsfld     [System.Runtime]System.Runtime.InteropServices.GCHandle Program::shortHandle
    IL_0034:  call       string Program::Has([System.Runtime]System.Runtime.InteropServices.GCHandle)
    IL_0039:  stelem.ref
    IL_003a:  dup
    IL_003b:  ldc.i4.5
    IL_003c:  ldsfld     [System.Runtime]System.Runtime.InteropServices.GCHandle Program::childShort
    IL_0041:  call       string Program::Has([System.Runtime]System.Runtime.InteropServices.GCHandle)
    IL_0046:  stelem.ref
    IL_0047:  dup
    IL_0048:  ldc.i4.6
    IL_0049:  ldstr      " long="
    IL_004e:  stelem.ref
    IL_004f:  dup
    IL_0050:  ldc.i4.7
    IL_0051:  ldsfld     [System.Runtime]System.Runtime.InteropServices.GCHandle Program::longHandle
    IL_0056:  call       string Program::Has([System.Runtime]System.Runtime.InteropServices.GCHandle)
    IL_005b:  stelem.ref
    IL_005c:  dup
    IL_005d:  ldc.i4.8
    IL_005e:  ldsfld     [System.Runtime]System.Runtime.InteropServices.GCHandle Program::childLong
    IL_0063:  call       string Program::Has([System.Runtime]System.Runtime.InteropServices.GCHandle)
    IL_0068:  stelem.ref
    IL_0069:  dup
    IL_006a:  ldc.i4.s   9
    IL_006c:  ldstr      " weak="
    IL_0071:  stelem.ref
    IL_0072:  dup
    IL_0073:  ldc.i4.s   10
    IL_0075:  ldsfld     [System.Runtime]System.WeakReference Program::weak
    IL_007a:  callvirt   instance bool [System.Runtime]System.WeakReference::get_IsAlive()
    IL_007f:  stloc.0
    IL_0080:  ldloca.s   V_0
    IL_0082:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_0087:  stelem.ref
    IL_0088:  dup
    IL_0089:  ldc.i4.s   11
    IL_008b:  ldstr      " tracking="
    IL_0090:  stelem.ref
    IL_0091:  dup
    IL_0092:  ldc.i4.s   12
    IL_0094:  ldsfld     [System.Runtime]System.WeakReference Program::tracking
    IL_0099:  callvirt   instance bool [System.Runtime]System.WeakReference::get_IsAlive()
    IL_009e:  stloc.0
    IL_009f:  ldloca.s   V_0
    IL_00a1:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_00a6:  stelem.ref
    IL_00a7:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00ac:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00b1:  ret
  } // end of method Program::Report

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       604 (0x25c)
    .maxstack  3
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass11_0'::.ctor()
    IL_0005:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__11_0'
    IL_000a:  dup
    IL_000b:  brtrue.s   IL_0024

    IL_000d:  pop
    IL_000e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0013:  ldftn      instance void Program/'<>c'::'<Main>b__11_0'()
    IL_0019:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_001e:  dup
    IL_001f:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__11_0'
    IL_0024:  call       void Program::Step([System.Runtime]System.Action)
    IL_0029:  ldstr      "rooted"
    IL_002e:  call       void Program::Report(string)
    IL_0033:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__11_1'
    IL_0038:  dup
    IL_0039:  brtrue.s   IL_0052

    IL_003b:  pop
    IL_003c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0041:  ldftn      instance void Program/'<>c'::'<Main>b__11_1'()
    IL_0047:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_004c:  dup
    IL_004d:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__11_1'
    IL_0052:  call       void Program::Step([System.Runtime]System.Action)
    IL_0057:  ldnull
    IL_0058:  stsfld     object Program::root
    IL_005d:  ldstr      "resurrected"
    IL_0062:  call       void Program::Report(string)
    IL_0067:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__11_2'
    IL_006c:  dup
    IL_006d:  brtrue.s   IL_0086

    IL_006f:  pop
    IL_0070:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0075:  ldftn      instance void Program/'<>c'::'<Main>b__11_2'()
    IL_007b:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0080:  dup
    IL_0081:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__11_2'
    IL_0086:  call       void Program::Step([System.Runtime]System.Action)
    IL_008b:  ldnull
    IL_008c:  stsfld     class Phoenix Phoenix::Risen
    IL_0091:  ldstr      "dead for good"
    IL_0096:  call       void Program::Report(string)
    IL_009b:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__11_3'
    IL_00a0:  dup
    IL_00a1:  brtrue.s   IL_00ba

    IL_00a3:  pop
    IL_00a4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00a9:  ldftn      instance void Program/'<>c'::'<Main>b__11_3'()
    IL_00af:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_00b4:  dup
    IL_00b5:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__11_3'
    IL_00ba:  call       void Program::Step([System.Runtime]System.Action)
    IL_00bf:  ldstr      "cycle of two"
    IL_00c4:  call       void Program::Report(string)
    IL_00c9:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__11_4'
    IL_00ce:  dup
    IL_00cf:  brtrue.s   IL_00e8

    IL_00d1:  pop
    IL_00d2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00d7:  ldftn      instance void Program/'<>c'::'<Main>b__11_4'()
    IL_00dd:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_00e2:  dup
    IL_00e3:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__11_4'
    IL_00e8:  call       void Program::Step([System.Runtime]System.Action)
    IL_00ed:  ldstr      "suppressed and moved"
    IL_00f2:  call       void Program::Report(string)
    IL_00f7:  ldnull
    IL_00f8:  stsfld     object Program::root
    IL_00fd:  ldstr      "suppressed and dropped"
    IL_0102:  call       void Program::Report(string)
    IL_0107:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__11_5'
    IL_010c:  dup
    IL_010d:  brtrue.s   IL_0126

    IL_010f:  pop
    IL_0110:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0115:  ldftn      instance void Program/'<>c'::'<Main>b__11_5'()
    IL_011b:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0120:  dup
    IL_0121:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__11_5'
    IL_0126:  call       void Program::Step([System.Runtime]System.Action)
    IL_012b:  call       void Program::Settle()
    IL_0130:  ldsfld     string Parent::Order
    IL_0135:  call       void [System.Console]System.Console::WriteLine(string)
    IL_013a:  ldstr      ""
    IL_013f:  stsfld     string Parent::Order
    IL_0144:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__11_6'
    IL_0149:  dup
    IL_014a:  brtrue.s   IL_0163

    IL_014c:  pop
    IL_014d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0152:  ldftn      instance void Program/'<>c'::'<Main>b__11_6'()
    IL_0158:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_015d:  dup
    IL_015e:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__11_6'
    IL_0163:  call       void Program::Step([System.Runtime]System.Action)
    IL_0168:  call       void Program::Settle()
    IL_016d:  ldsfld     string Parent::Order
    IL_0172:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0177:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__11_7'
    IL_017c:  dup
    IL_017d:  brtrue.s   IL_0196

    IL_017f:  pop
    IL_0180:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0185:  ldftn      instance void Program/'<>c'::'<Main>b__11_7'()
    IL_018b:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0190:  dup
    IL_0191:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__11_7'
    IL_0196:  call       void Program::Step([System.Runtime]System.Action)
    IL_019b:  call       void Program::Settle()
    IL_01a0:  ldstr      "half made "
    IL_01a5:  ldsflda    int32 HalfMade::Seen
    IL_01aa:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_01af:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_01b4:  call       void [System.Console]System.Console::WriteLine(string)
    IL_01b9:  dup
    IL_01ba:  ldc.i4.s   100
    IL_01bc:  newarr     Numbered
    IL_01c1:  stfld      class Numbered[] Program/'<>c__DisplayClass11_0'::kept
    IL_01c6:  dup
    IL_01c7:  ldftn      instance void Program/'<>c__DisplayClass11_0'::'<Main>b__8'()
    IL_01cd:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_01d2:  call       void Program::Step([System.Runtime]System.Action)
    IL_01d7:  call       void Program::Settle()
    IL_01dc:  ldsfld     int32 Numbered::Sum
    IL_01e1:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_01e6:  ldftn      instance void Program/'<>c__DisplayClass11_0'::'<Main>b__9'()
    IL_01ec:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_01f1:  call       void Program::Step([System.Runtime]System.Action)
    IL_01f6:  call       void Program::Settle()
    IL_01fb:  ldsfld     int32 Numbered::Sum
    IL_0200:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_0205:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__11_10'
    IL_020a:  dup
    IL_020b:  brtrue.s   IL_0224

    IL_020d:  pop
    IL_020e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0213:  ldftn      instance void Program/'<>c'::'<Main>b__11_10'()
    IL_0219:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_021e:  dup
    IL_021f:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__11_10'
    IL_0224:  call       void Program::Step([System.Runtime]System.Action)
    IL_0229:  ldstr      "finally"
    IL_022e:  call       void Program::Report(string)
    IL_0233:  ldsflda    [System.Runtime]System.Runtime.InteropServices.GCHandle Program::shortHandle
    IL_0238:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_023d:  ldsflda    [System.Runtime]System.Runtime.InteropServices.GCHandle Program::longHandle
    IL_0242:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_0247:  ldsflda    [System.Runtime]System.Runtime.InteropServices.GCHandle Program::childShort
    IL_024c:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_0251:  ldsflda    [System.Runtime]System.Runtime.InteropServices.GCHandle Program::childLong
    IL_0256:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_025b:  ret
  } // end of method Program::Main

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************

// targets: all
