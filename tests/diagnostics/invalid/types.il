// Each type breaks one rule of ECMA-335 Partition II, and one run reports them all.
// RUN: status 1 kiln check --stdlib core %s 2>&1 | FileCheck %s

.assembly extern mscorlib {}
.assembly types {}
.class sealed Closed {}
.class interface abstract IShape { .method public abstract virtual instance void Draw() {} }
.class abstract Base { .method public abstract virtual instance void Run() {} .method public final virtual instance void Last() { ret } }
.class Holder`1<valuetype T> {}

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: FromSealed cannot inherit from Closed, which is sealed
.class FromSealed extends Closed {}

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: FromInterface cannot inherit from IShape, which is an interface
.class FromInterface extends IShape {}

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: the program has no type Absent
.class FromMissing extends Absent {}

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: ImplementsClass cannot implement Base, which is not an interface
.class ImplementsClass implements Base {}

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: LacksInterfaceMethod does not implement IShape::Draw
.class LacksInterfaceMethod implements IShape {}

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: LacksAbstractMethod is not abstract, but does not implement Base::Run
.class LacksAbstractMethod extends Base {}

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: Last overrides a final method of Base
.class abstract OverridesFinal extends Base { .method public virtual instance void Last() { ret } }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: Base has no method instance int32 Run()
.class abstract OverridesOtherSignature extends Base { .method public virtual instance int32 Other() { .override Base::Run ldc.i4.0 ret } }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: OverridesStranger cannot override a method of IShape, which it neither inherits from nor implements
.class OverridesStranger { .method public virtual instance void Draw() { .override IShape::Draw ret } }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: inheritance cycle: the interface ILoop inherits from itself
.class interface abstract ILoop implements ILoop {}

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: HoldsItself contains itself through the field Inner
.class sealed HoldsItself extends [mscorlib]System.ValueType { .field valuetype HoldsItself Inner }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: the field Inner would put a managed pointer on the heap
.class HoldsPointer { .field int32& Inner }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: the static field Inner cannot hold a managed pointer, which would outlive its frame
.class HoldsStaticPointer { .field static int32& Inner }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: the field Inner would put a managed pointer on the heap
.class HoldsSpan { .field valuetype [mscorlib]System.Span`1<int32> Inner }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: the field Inner cannot be void
.class HoldsVoid { .field void Inner }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: the object reference Inner is at offset 3, which is not a multiple of 8
.class explicit sealed MisalignedReference extends [mscorlib]System.ValueType { .field [3] object Inner }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: the field Inner needs an offset: LacksOffset has explicit layout
.class explicit sealed LacksOffset extends [mscorlib]System.ValueType { .field int32 Inner }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: the enum EnumOfString needs exactly one instance field, of an integer type
.class sealed EnumOfString extends [mscorlib]System.Enum { .field specialname rtspecialname string value__ }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: the enum EnumOfNothing needs exactly one instance field, of an integer type
.class sealed EnumOfNothing extends [mscorlib]System.Enum {}

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: the interface IHasField cannot have the instance field Inner
.class interface abstract IHasField { .field int32 Inner }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: inheritance cycle: Expands`1 inherits from itself
.class Expands`1<T> extends class Expands`1<class Expands`1<!T>> {}
