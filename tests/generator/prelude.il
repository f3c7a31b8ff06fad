// The types that generated cases use. types.c lists their fields.
.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly extern Kiln {}
.assembly Generated {}

.class interface abstract IScore {
  .method public abstract virtual instance int32 Score() {}
}

.class sealed sequential Pair extends [System.Runtime]System.ValueType implements IScore {
  .field public int32 key
  .field public class Node node
  .method public final virtual instance int32 Score() {
    ldarg.0 dup ldfld int32 Pair::key ldc.i4.7 add stfld int32 Pair::key
    call void Check::Churn()
    ldarg.0 ldfld int32 Pair::key ret
  }
}

.class sealed sequential Point extends [System.Runtime]System.ValueType {
  .field public float32 x
  .field public uint8 shade
  .field public int16 depth
}

.class sealed sequential Duo`2<A, B> extends [System.Runtime]System.ValueType {
  .field public !A left
  .field public !B right
}

.class sealed sequential Big extends [System.Runtime]System.ValueType {
  .field public valuetype Pair first
  .field public int64 total
  .field public valuetype Point place
  .field public uint8[] bytes
  .field public float64 scale
  .field public valuetype Pair second
  .field public valuetype Duo`2<class Node, int16> duo
}

.class Node extends [System.Runtime]System.Object {
  .field public int32 id
  .field public class Node next
  .field public int8 tiny
  .field public float64 weight
  .field public valuetype Pair pair
  .field public int32[] items
  // Byte order changes no value, so .NET, which ignores it, still gives the right answers.
  .field public uint16 port
  .custom instance void [Kiln]Kiln.ByteOrderAttribute::.ctor(valuetype [Kiln]Kiln.Endian) = (01 00 01 00 00 00 00 00)
  .field public int32 address
  .custom instance void [Kiln]Kiln.ByteOrderAttribute::.ctor(valuetype [Kiln]Kiln.Endian) = (01 00 01 00 00 00 00 00)
  .field public int64 stamp
  .custom instance void [Kiln]Kiln.ByteOrderAttribute::.ctor(valuetype [Kiln]Kiln.Endian) = (01 00 01 00 00 00 00 00)

  .method public specialname rtspecialname instance void .ctor(int32 seed) {
    ldarg.0 call instance void [System.Runtime]System.Object::.ctor()
    ldarg.0 ldarg seed stfld int32 Node::id
    ldarg.0 ldarg seed stfld int32 Node::address
    ldarg.0 ldarg seed stfld uint16 Node::port
    ldarg.0 ldarg.0 stfld class Node Node::next
    ldarg.0 ldflda valuetype Pair Node::pair ldarg.0 stfld class Node Pair::node
    ldarg.0 ldc.i4.3 newarr int32 stfld int32[] Node::items
    ret
  }
  .method public static class Node Make(int32 seed) {
    ldarg seed ldc.i4.3 rem.un switch (leaf, branch)
    ldarg seed newobj instance void Node::.ctor(int32) ret
  leaf:
    ldarg seed newobj instance void Leaf::.ctor(int32) ret
  branch:
    ldarg seed newobj instance void Branch::.ctor(int32) ret
  }
  .method public newslot virtual instance int32 Step(int32 by) {
    ldarg.0 ldfld int32 Node::id ldarg by add ret
  }
  .method public newslot virtual instance !!T Pass<T>(!!T item) {
    ldarg item ret
  }
}

.class sealed Leaf extends Node implements IScore {
  .method public specialname rtspecialname instance void .ctor(int32 seed) {
    ldarg.0 ldarg seed call instance void Node::.ctor(int32) ret
  }
  .method public virtual instance int32 Step(int32 by) {
    ldarg.0 dup ldfld int32 Node::id ldarg by xor stfld int32 Node::id
    ldarg by ret
  }
  // Only a Leaf can be stored in it.
  .method public static class Node[] MakeArray() {
    ldc.i4.1 newarr Leaf
    dup ldc.i4.0 ldc.i4.5 newobj instance void Leaf::.ctor(int32) stelem.ref
    ret
  }
  .method public final newslot virtual instance int32 Score() {
    ldarg.0 ldfld int32 Node::id ret
  }
}

.class Branch extends Node {
  .method public specialname rtspecialname instance void .ctor(int32 seed) {
    ldarg.0 ldarg seed call instance void Node::.ctor(int32) ret
  }
  .method public virtual instance int32 Step(int32 by) {
    ldarg.0 ldarg by call class Node Node::Make(int32) stfld class Node Node::next
    ldarg.0 ldfld int32 Node::id ret
  }
  .method public virtual instance !!T Pass<T>(!!T item) {
    ldarg.0 dup ldfld int8 Node::tiny ldc.i4.1 add stfld int8 Node::tiny
    ldarg item call !!0 Generic::Opaque<!!T>(!!0) ret
  }
}

.class sealed Cell`1<T> extends [System.Runtime]System.Object {
  .field public !T item
  .method public specialname rtspecialname instance void .ctor(!T item) {
    ldarg.0 call instance void [System.Runtime]System.Object::.ctor()
    ldarg.0 ldarg item stfld !0 class Cell`1<!T>::item ret
  }
}

.class sealed Stepper extends [System.Runtime]System.MulticastDelegate {
  .method public specialname rtspecialname instance void .ctor(object, native int) runtime managed {}
  .method public virtual instance int32 Invoke(int32) runtime managed {}
}

.class Fault extends [System.Runtime]System.Exception {
  .field public class Node culprit
  .method public specialname rtspecialname instance void .ctor(class Node culprit) {
    ldarg.0 call instance void [System.Runtime]System.Exception::.ctor()
    ldarg.0 ldarg culprit stfld class Node Fault::culprit ret
  }
}

.class WorseFault extends Fault {
  .method public specialname rtspecialname instance void .ctor(class Node culprit) {
    ldarg.0 ldarg culprit call instance void Fault::.ctor(class Node) ret
  }
}

.class abstract sealed Generic extends [System.Runtime]System.Object {
  .method public static !!T Opaque<T>(!!T item) noinlining {
    call void Check::Churn()
    ldarg item ret
  }
  .method public static !!T ThroughCell<T>(!!T item) {
    ldarg item newobj instance void class Cell`1<!!T>::.ctor(!0)
    ldfld !0 class Cell`1<!!T>::item ret
  }
  .method public static !!T& Either<T>(!!T& even, !!T& odd, int32 which) {
    ldarg which ldc.i4.1 and brtrue second
    ldarg even ret
  second:
    ldarg odd ret
  }
  .method public static !!T& InSpan<T>(!!T[] items, int32 index) {
    .locals init (valuetype [System.Runtime]System.Span`1<!!T> span)
    ldarg items newobj instance void valuetype [System.Runtime]System.Span`1<!!T>::.ctor(!0[]) stloc span
    ldloca span ldarg index call instance !0& valuetype [System.Runtime]System.Span`1<!!T>::get_Item(int32)
    ret
  }
  .method public static void Swap<T>(!!T& a, !!T& b) {
    .locals init (!!T old)
    ldarg a ldobj !!T stloc old
    ldarg a ldarg b ldobj !!T stobj !!T
    ldarg b ldloc old stobj !!T
    ret
  }
  .method public static int32 Score<(IScore) T>(!!T& item) {
    ldarg item constrained. !!T callvirt instance int32 IScore::Score() ret
  }
}

.class abstract sealed Check extends [System.Runtime]System.Object {
  .field static int64 hash
  .field static int32 calls
  .field static object litter
  .field static int32[0...,0...] grid

  .method public static void Mix(int64 bits) {
    ldsfld int64 Check::hash ldarg bits xor ldc.i8 0x100000001B3 mul
    dup ldc.i4 29 shr.un xor ldc.i8 1 add stsfld int64 Check::hash
    ret
  }
  // The sign and payload of a NaN are not specified.
  .method public static void Mix(float64 number) {
    ldarg number ldarg number beq ordinary
    ldc.i8 7 call void Check::Mix(int64) ret
  ordinary:
    ldarga number ldind.i8 call void Check::Mix(int64) ret
  }
  .method public static void Caught(object thrown) noinlining {
    ldarg thrown isinst [System.Runtime]System.OverflowException call void Check::MixPresent(object)
    ldarg thrown isinst [System.Runtime]System.DivideByZeroException call void Check::MixPresent(object)
    ldarg thrown isinst [System.Runtime]System.NullReferenceException call void Check::MixPresent(object)
    ldarg thrown isinst [System.Runtime]System.IndexOutOfRangeException call void Check::MixPresent(object)
    ldarg thrown isinst WorseFault call void Check::MixPresent(object)
    ldarg thrown isinst Fault brfalse done
    ldarg thrown castclass Fault ldfld class Node Fault::culprit
    ldc.i4.1 call void Types::Observe(class Node, int32)
  done:
    ret
  }
  .method static void MixPresent(object item) {
    ldarg item ldnull cgt.un conv.i8 call void Check::Mix(int64) ret
  }
  .method public static int32 Wrap(int32 length, int32 index) {
    ldarg index ldarg length rem.un ret
  }
  .method public static int32[0...,0...] Grid() {
    ldsfld int32[0...,0...] Check::grid brtrue made
    ldc.i4.4 ldc.i4.7 newobj instance void int32[0...,0...]::.ctor(int32, int32)
    stsfld int32[0...,0...] Check::grid
  made:
    ldsfld int32[0...,0...] Check::grid ret
  }
  .method public static int32 VaryingSize() {
    ldsfld int32 Check::calls ldc.i4.3 and ldc.i4.1 add ldc.i4 24 mul ret
  }
  .method public static bool HasFuel() {
    ldsfld int32 Check::calls ldc.i4.1 add dup stsfld int32 Check::calls ldc.i4 24 clt ret
  }
  // Under GC stress, this collects.
  .method public static void Churn() {
    ldc.i4.2 newarr int64 stsfld object Check::litter ret
  }
  .method public static void Report(int32 seed) noinlining {
    ldarg seed call void [System.Console]System.Console::Write(int32)
    ldstr " " call void [System.Console]System.Console::Write(string)
    ldsfld int64 Check::hash call void [System.Console]System.Console::WriteLine(int64)
    ldc.i8 0 stsfld int64 Check::hash
    ldc.i4.0 stsfld int32 Check::calls
    ldnull stsfld int32[0...,0...] Check::grid
    ret
  }
}
