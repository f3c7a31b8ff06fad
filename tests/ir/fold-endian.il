// Byte swaps that cancel are gone at -O0.
// RUN: kiln build %s -O0 --verify-ir --emit ir | FileCheck %s
.assembly extern mscorlib {}
.assembly extern Kiln {}
.assembly test {}

.class sequential sealed Header extends [mscorlib]System.ValueType
{
  .custom instance void [Kiln]Kiln.ByteOrderAttribute::.ctor(valuetype [Kiln]Kiln.Endian) = (01 00 01 00 00 00 00 00)
  .field public uint16 A
  .field public uint16 B
  .field public int32 C
  .field public float32 X
  .field public float32 Y
}

// CHECK-LABEL: func @{{.*}}ThroughJoin
// CHECK-NOT: bswap
// CHECK: phi.i16
// CHECK-NOT: bswap
.method static void ThroughJoin(valuetype Header& h, bool first)
{
  .locals init (int32 held)
  ldc.i4 0x1234  stloc held
  ldarg first  brfalse join
  ldarg h  ldfld uint16 Header::A  stloc held
join:
  ldarg h  ldloc held  conv.u2  stfld uint16 Header::B
  ret
}

// CHECK-LABEL: func @{{.*}}EqualsConstant
// CHECK-NOT: bswap
// CHECK: cmp eq %{{[0-9]+}}, 8{{$}}
.method static bool EqualsConstant(valuetype Header& h)
{
  ldarg h  ldfld uint16 Header::A  ldc.i4 0x0800  ceq  ret
}

// CHECK-LABEL: func @{{.*}}TestsFlag
// CHECK-NOT: bswap
// CHECK: and.i16 %{{[0-9]+}}, 64{{$}}
// CHECK-NOT: bswap
.method static bool TestsFlag(valuetype Header& h)
{
  ldarg h  ldfld uint16 Header::A  ldc.i4 0x4000  and  ldc.i4.0  cgt.un  ret
}

// CHECK-LABEL: func @{{.*}}Bitwise
// CHECK-NOT: bswap
.method static void Bitwise(valuetype Header& h)
{
  ldarg h
  ldarg h  ldfld uint16 Header::A  not
  ldarg h  ldfld uint16 Header::B  xor  ldc.i4.1  or
  conv.u2  stfld uint16 Header::A
  ret
}

// CHECK-LABEL: func @{{.*}}Floats
// CHECK-NOT: bswap
.method static void Floats(valuetype Header& h)
{
  ldarg h  ldarg h  ldfld float32 Header::X  stfld float32 Header::Y  ret
}

// CHECK-LABEL: func @{{.*}}Mixed
// CHECK: bswap.i32 %arg1
// CHECK-NOT: bswap
.method static void Mixed(valuetype Header& h, int32 bits)
{
  ldarg h  ldarg h  ldfld int32 Header::C  ldarg bits  or  stfld int32 Header::C  ret
}

// An ordering needs the number itself.
// CHECK-LABEL: func @{{.*}}Orders
// CHECK: bswap.i32
.method static bool Orders(valuetype Header& h)
{
  ldarg h  ldfld int32 Header::C  ldc.i4.5  clt  ret
}

.method static void Main()
{
  .entrypoint
  .locals init (valuetype Header h)
  ldloca h  ldc.i4.1  call void ThroughJoin(valuetype Header&, bool)
  ldloca h  call bool EqualsConstant(valuetype Header&)  pop
  ldloca h  call bool TestsFlag(valuetype Header&)  pop
  ldloca h  call void Bitwise(valuetype Header&)
  ldloca h  call void Floats(valuetype Header&)
  ldloca h  ldc.i4.1  call void Mixed(valuetype Header&, int32)
  ldloca h  call bool Orders(valuetype Header&)  pop
  ret
}
