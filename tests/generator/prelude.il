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

// Shapes are small, and their constructors keep no reference to them, so they can live in a frame.
.class interface abstract IRound {
  .method public abstract virtual instance int32 Radius() {}
}

.class Shape extends [System.Runtime]System.Object {
  .field public int32 size
  .field public class Node node
  .method public specialname rtspecialname instance void .ctor(int32 size, class Node node) {
    ldarg.0 call instance void [System.Runtime]System.Object::.ctor()
    ldarg.0 ldarg size stfld int32 Shape::size
    ldarg.0 ldarg node stfld class Node Shape::node ret
  }
  .method public newslot virtual instance int32 Kind() { ldc.i4.0 ret }
  .method public newslot virtual instance int32 Area() { ldarg.0 ldfld int32 Shape::size ret }
  .method public newslot virtual instance void Grow(int32 by) {
    ldarg.0 dup ldfld int32 Shape::size ldarg by add stfld int32 Shape::size ret
  }
  .method public newslot virtual instance class Shape Next() {
    ldsfld class Shape Shapes::unit ret
  }
  .method public newslot virtual instance class Shape Copy() {
    ldarg.0 callvirt instance int32 Shape::Area() ldarg.0 ldfld class Node Shape::node
    newobj instance void Shape::.ctor(int32, class Node) ret
  }
}

.class Square extends Shape {
  .field public class Node corner
  .method public specialname rtspecialname instance void .ctor(int32 size, class Node node) {
    ldarg.0 ldarg size ldarg node call instance void Shape::.ctor(int32, class Node)
    ldarg.0 ldarg node stfld class Node Square::corner ret
  }
  .method public virtual instance int32 Kind() { ldc.i4.1 ret }
  .method public virtual instance int32 Area() {
    ldarg.0 ldfld int32 Shape::size ldarg.0 ldfld class Node Square::corner ldfld int32 Node::id mul ret
  }
  .method public virtual instance void Grow(int32 by) {
    ldarg.0 ldarg by ldc.i4.3 add call class Node Node::Make(int32) stfld class Node Square::corner ret
  }
  .method public virtual instance class Shape Next() {
    ldarg.0 ldfld int32 Shape::size ldc.i4.1 add ldarg.0 ldfld class Node Square::corner
    newobj instance void Circle::.ctor(int32, class Node) ret
  }
}

.class sealed Cube extends Square {
  .method public specialname rtspecialname instance void .ctor(int32 size, class Node node) {
    ldarg.0 ldarg size ldarg node call instance void Square::.ctor(int32, class Node) ret
  }
  .method public virtual instance int32 Kind() { ldc.i4.m1 ret }
  .method public virtual instance int32 Area() noinlining {
    call void Check::Churn()
    ldarg.0 call instance int32 Square::Area() ldc.i4.6 mul ret
  }
  .method public virtual instance class Shape Copy() {
    ldarg.0 ldfld int32 Shape::size ldarg.0 ldfld class Node Shape::node
    newobj instance void Square::.ctor(int32, class Node) ret
  }
}

.class sealed Circle extends Shape implements IRound {
  .field public int32 turns
  .method public specialname rtspecialname instance void .ctor(int32 size, class Node node) {
    ldarg.0 ldarg size ldarg node call instance void Shape::.ctor(int32, class Node) ret
  }
  .method public virtual instance int32 Kind() { ldc.i4.3 ret }
  // It counts on a new object being cleared.
  .method public virtual instance int32 Area() {
    ldarg.0 dup ldfld int32 Circle::turns ldc.i4.1 add stfld int32 Circle::turns
    ldarg.0 ldfld int32 Shape::size ldarg.0 ldfld int32 Circle::turns add ret
  }
  .method public virtual instance class Shape Next() {
    ldarg.0 ldfld int32 Shape::size ldc.i4.1 and brtrue odd
    ldsfld class Shape Shapes::unit ret
  odd:
    ldarg.0 ldfld int32 Circle::turns ldarg.0 ldfld class Node Shape::node
    newobj instance void Cube::.ctor(int32, class Node) ret
  }
  .method public final newslot virtual instance int32 Radius() {
    ldarg.0 ldfld int32 Shape::size ldc.i4.1 shr ret
  }
}

.class abstract sealed beforefieldinit Shapes extends [System.Runtime]System.Object {
  .field public static initonly class Shape unit
  .field public static class Shape kept
  .method static specialname rtspecialname void .cctor() {
    ldc.i4.1 ldc.i4.1 newobj instance void Node::.ctor(int32)
    newobj instance void Square::.ctor(int32, class Node) stsfld class Shape Shapes::unit ret
  }
  .method public static int32 Measure(class Shape shape) noinlining {
    call void Check::Churn()
    ldarg shape ldfld int32 Shape::size ldarg shape ldfld class Node Shape::node ldfld int32 Node::id xor ret
  }
  // No case may depend on the one before.
  .method public static void Reset() {
    ldsfld class Shape Shapes::unit ldc.i4.1 stfld int32 Shape::size
    ldsfld class Shape Shapes::unit castclass Square dup
    ldc.i4.1 newobj instance void Node::.ctor(int32) stfld class Node Shape::node
    ldc.i4.1 newobj instance void Node::.ctor(int32) stfld class Node Square::corner
    ldnull stsfld class Shape Shapes::kept ret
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
  // Two bits of `choices` pick each row. The fourth choice is none.
  .method public static !!T[] Rows<T>(!!T a, !!T b, !!T c, int32 count, int32 choices) noinlining {
    .locals init (!!T[] rows, int32 i)
    ldarg count newarr !!T stloc rows
  next:
    ldarg choices ldloc i ldc.i4.2 mul shr ldc.i4.3 and switch (first, second, third)
    br step
  first:
    ldloc rows ldloc i ldarg a stelem !!T br step
  second:
    ldloc rows ldloc i ldarg b stelem !!T br step
  third:
    ldloc rows ldloc i ldarg c stelem !!T
  step:
    ldloc i ldc.i4.1 add dup stloc i ldarg count blt next
    ldloc rows ret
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
    ldarg thrown isinst [System.Runtime]System.InvalidCastException call void Check::MixPresent(object)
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
    call void Shapes::Reset()
    ret
  }
}
