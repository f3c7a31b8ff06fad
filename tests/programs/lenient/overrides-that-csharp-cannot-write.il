// Modifiers tell overloads apart, a class may override its own method, and of two interfaces that
// become one the first keeps its methods.
.assembly extern mscorlib {}
.assembly overrides {}
#define CONSTRUCTOR ".method public void .ctor() { ret }"
#define PRINT "call void [mscorlib]System.Console::WriteLine(string)"

.class Base
{
  CONSTRUCTOR
  .method public virtual string Name(int32) { ldstr "plain" ret }
  .method public virtual string Name(int32 modopt(Base)) { ldstr "modified" ret }
  .method public virtual string Old() { ldstr "old" ret }
  .method public virtual string New() { .override Base::Old ldstr "new" ret }
}

.class Derived extends Base
{
  CONSTRUCTOR
  .method public virtual string Name(int32) { ldstr "derived" ret }
}

.class interface I`1<T> { .method public abstract virtual string Which() {} }

.class One`1<T> implements class I`1<!T> { .method public virtual string Which() { ldstr "one" ret } }

.class Both`2<T, U> extends class One`1<!T> implements class I`1<!U>
{
  CONSTRUCTOR
  .method public virtual string Second() { .override method instance string class I`1<!U>::Which() ldstr "second" ret }
  .method public virtual string First() { .override method instance string class I`1<!T>::Which() ldstr "first" ret }
}

.method static void Main()
{
  .entrypoint
  newobj void Derived::.ctor() ldc.i4.0 callvirt string Base::Name(int32) PRINT
  newobj void Derived::.ctor() ldc.i4.0 callvirt string Base::Name(int32 modopt(Base)) PRINT
  newobj void Derived::.ctor() call instance string Base::Old() PRINT
  newobj void class Both`2<int32, int32>::.ctor() callvirt string class I`1<int32>::Which() PRINT
  ret
}
