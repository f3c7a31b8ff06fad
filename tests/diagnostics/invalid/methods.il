// Each method breaks one rule of ECMA-335 Partition III, and one run reports them all.
// RUN: status 1 kiln check --stdlib core %s 2>&1 | FileCheck %s

.assembly extern mscorlib {}
.assembly methods {}
.class sequential sealed Pair extends [mscorlib]System.ValueType { .field public int32 A .field public object B }
.class interface abstract IShape { .method public abstract virtual instance void Draw() {} }
.class abstract Base { .method public abstract virtual instance void Run() {} .method public specialname rtspecialname instance void .ctor() { ret } }
.class Box { .field public int32 Value .field public static int32 Shared .field public static literal int32 Constant = int32(1) .method public instance void Poke() { ret } .method public static void Still() { ret } .method public static void Generic<valuetype T>() { ret } }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: warning: add combines an int32 with an int64
.method static void MixedWidths() { ldc.i4.1 ldc.i8 1 add pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: shl cannot combine a float64 with an int32
.method static void ShiftFloat() { ldc.r8 1 ldc.i4.1 shl pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: and cannot combine a float64 with a float64
.method static void AndFloats() { ldc.r8 1 ldc.r8 1 and pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: neg cannot take an object reference
.method static void NegateObject() { ldnull neg pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: add cannot combine a managed pointer with a managed pointer
.method static void AddPointers(int32& a) { ldarg.0 ldarg.0 add pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: warning: mul takes a managed pointer
.method static void MultiplyPointer(int32& a) { ldarg.0 ldc.i4.2 mul pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: ceq cannot combine an object reference with a float64
.method static void CompareObjectWithFloat() { ldnull ldc.r8 1 ceq pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: conv.i4 cannot convert a value of type Pair
.method static void ConvertStruct(valuetype Pair p) { ldarg.0 conv.i4 pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: ckfinite cannot take an int32
.method static void FiniteInteger() { ldc.i4.1 ckfinite pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: brtrue cannot test a value of type Pair
.method static void BranchOnStruct(valuetype Pair p) { ldarg.0 brtrue L L: ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: an object reference cannot be used as System.IntPtr
.method static void SwitchOnObject() { ldstr "a" switch (L) L: ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: stack mismatch where paths join: one reaches this point with a float64 on the stack, another with an object reference
.method static void JoinKinds(bool b) { ldarg.0 brtrue A ldstr "a" br B A: ldc.r8 1 B: pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: ret needs nothing on the stack, but it holds 1
.method static void LeftOnStack() { ldc.i4.1 ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: stack underflow: ret needs 1 operand, but the stack holds 0
.method static int32 NothingToReturn() { ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: an object reference cannot be used as System.Int32
.method static int32 WrongReturn() { ldstr "a" ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: an int32 cannot be used as System.Object
.method static object IntegerAsObject() { ldc.i4 1234 ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: local 3 does not exist
.method static void NoSuchLocal() { ldloc.3 pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: argument 1 does not exist
.method static void NoSuchArgument() { ldarg.1 pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: a value of type Pair cannot be used as System.Int32
.method static void StoreStructInInteger(valuetype Pair p) { .locals (int32) ldarg.0 stloc.0 ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: a managed pointer cannot be used as System.Object
.method static void PointerIntoObjectLocal(int32& a) { .locals (object) ldarg.0 stloc.0 ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: System.Int32& cannot be boxed: a managed pointer would outlive its frame
.method static void BoxPointer(int32& a) { ldarg.0 box int32& pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: an array of System.Int32& would put a managed pointer on the heap
.method static void ArrayOfPointers() { ldc.i4.1 newarr int32& pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: an array's elements cannot be void
.method static void ArrayOfVoid() { ldc.i4.1 newarr void pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: System.Span`1[System.Int32] cannot be boxed: a managed pointer would outlive its frame
.method static void BoxSpan(valuetype [mscorlib]System.Span`1<int32> s) { ldarg.0 box valuetype [mscorlib]System.Span`1<int32> pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: an array is needed here, but the stack holds an int32
.method static void LengthOfInteger() { ldc.i4.1 ldlen pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: an index or a length must be an integer, but the stack holds a float64
.method static void FloatIndex(int32[] a) { ldarg.0 ldc.r8 1 ldelem.i4 pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: an integer or a pointer is needed here, but the stack holds a float64
.method static void LoadThroughFloat() { ldc.r8 1 ldind.i4 pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: ldsfld needs a static field, and Value is not one
.method static void InstanceFieldAsStatic() { ldsfld int32 Box::Value pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: Box has no field int32 Valeu
.method static void MisspeltField(class Box b) { ldarg.0 ldfld int32 Box::Valeu pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: Constant is a literal, which has no storage
.method static void StoreToLiteral() { ldc.i4.1 stsfld int32 Box::Constant ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: the program has no type Bax
.method static void MisspeltType() { ldnull castclass Bax pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: stack underflow: call needs 1 operand, but the stack holds 0
.method static void TooFewArguments() { call instance void Box::Poke() ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: a float64 cannot be used as System.String
.method static void WrongArgument() { ldc.r8 1 call void [mscorlib]System.Console::WriteLine(string) ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: Box has no method instance void Still()
.method static void VirtualCallOfStatic() { callvirt void Box::Still() ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: Base::Run is abstract, so it cannot be called directly
.method static void DirectCallOfAbstract(class Base b) { ldarg.0 call instance void Base::Run() ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: Base is abstract, so newobj cannot make one
.method static void NewAbstract() { newobj instance void Base::.ctor() pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: warning: newobj calls Box::Poke, which is not a constructor
.method static void NewByMethod() { newobj instance void Box::Poke() pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: Generic needs its T to be a value type that is not nullable, and System.String is not one
.method static void BrokenConstraint() { call void Box::Generic<string>() ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: !!0 lacks its type arguments here
.method static void NoSuchTypeParameter() { ldnull castclass !!0 pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: Box takes 0 type arguments, not 1
.method static void WrongArity() { ldnull castclass class Box<int32> pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: an int32 cannot be used as System.Object
.method static void ThrowInteger() { ldc.i4.1 throw }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: rethrow is not inside a catch
.method static void RethrowOutsideCatch() { rethrow }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: endfinally is not directly inside a finally or a fault
.method static void EndFinallyOutsideFinally() { endfinally }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: endfilter is not directly inside a filter
.method static void EndFilterOutsideFilter() { ldc.i4.1 endfilter }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: ret cannot exit a try, a handler or a filter
.method static void ReturnFromTry() { .try { ret } finally { endfinally } }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: control cannot pass out of a try but by leave or throw
.method static void BranchOutOfTry() { .try { br L } finally { endfinally } L: ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: control cannot pass into a handler, or into the middle of a try
.method static void BranchIntoTry() { br L .try { nop L: leave M } finally { endfinally } M: ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: control cannot pass into a handler, or into the middle of a try
.method static void BranchIntoHandler() { br L .try { leave M } finally { L: endfinally } M: ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: leave cannot exit a finally, a fault or a filter
.method static void LeaveFinally() { .try { leave L } finally { leave L } L: ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: control cannot pass out of a try but by leave or throw
.method static void FallOutOfTry() { .try { nop } catch [mscorlib]System.Object { pop leave L } L: ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: the stack must be empty where a try begins, but holds 1
.method static void EnterTryWithStack() { ldc.i4.1 .try { leave L } finally { endfinally } L: ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: two exception clauses overlap without one being inside the other
.method static void OverlappingRegions() { A: nop B: nop C: leave F D: endfinally E: endfinally F: ret .try A to C finally handler D to E .try B to D finally handler E to F }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: localloc cannot be used in a handler or a filter
.method static void LocallocInHandler() { .try { leave L } finally { ldc.i4.4 localloc pop endfinally } L: ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: warning: the tail call is not followed by ret
.method static void TailWithoutReturn() { tail. call void Box::Still() nop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: the prefix volatile. cannot come before add
.method static void PrefixOnWrongOpcode() { ldc.i4.1 ldc.i4.1 volatile. add pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: the target of this branch is not the start of an instruction
.method static void BranchIntoInstruction() { br.s 1 ldc.i4 1000 pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: jmp needs a method of the same signature, and Box::Still is not one
.method static void JumpToOtherSignature(int32 a) { jmp void Box::Still() }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: arglist can only be used in a vararg method
.method static void ArglistWithoutVararg() { arglist pop ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: the bytes at IL offset 0x0 are not a whole instruction
.method static void UndefinedOpcode() { .emitbyte 0xA6 ret }

// CHECK-DAG: :[[#@LINE+1]]:[[#]]: error: an argument or a local cannot be void
.method static void VoidLocal() { .locals (void) ldloc.0 pop ret }
