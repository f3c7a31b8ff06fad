// RUN: not kiln check %s 2>&1 | FileCheck %s --implicit-check-not=error:
.class Packet
{
  .field public static int32 big
  .custom instance void [Kiln]Kiln.ByteOrderAttribute::.ctor(valuetype [Kiln]Kiln.Endian) = {int32(1)}
  .field public static int32 plain
}
#define BIG "ldsflda int32 Packet::big"
#define PLAIN "ldsflda int32 Packet::plain"

// CHECK: :[[@LINE+1]]:{{.*}} error: the address of big escapes here
.method static int32& Returned() { .locals (int32& at) BIG stloc at ldloc at ret }
// CHECK: :[[@LINE+1]]:{{.*}} error: at may hold the address of a big-endian, mapped or ForeverFixed field here
.method static int32 Either(bool b) { .locals (int32& at) PLAIN stloc at ldarg b brtrue Join BIG stloc at Join: ldloc at ldind.i4 ret }
// CHECK: :[[@LINE+1]]:{{.*}} error: at may hold the address
.method static void Later() { .locals (int32& at) PLAIN stloc at Loop: ldloc at ldind.i4 pop BIG stloc at br Loop }
// CHECK: :[[@LINE+1]]:{{.*}} error: at may hold the address
.method static int32 Finally() { .locals (int32& at) PLAIN stloc at .try { leave Out } finally { BIG stloc at endfinally } Out: ldloc at ldind.i4 ret }
// CHECK: :[[@LINE+1]]:{{.*}} error: at holds the address of a big-endian, mapped or ForeverFixed field, so its own address cannot be taken
.method static void Aliased() { .locals (int32& at) ldloca at pop BIG stloc at ret }
