// The buffers in which C# passes `params` spans and collection expressions.

.typedef System.Runtime.CompilerServices.InlineArrayAttribute as InlineArrayAttribute

.class public sealed System.Runtime.CompilerServices.InlineArrayAttribute extends System.Attribute
{
  .method public specialname rtspecialname instance void .ctor(int32 length)
  {
    ldarg.0  call instance void System.Attribute::.ctor()
    ret
  }
}

.class public sequential sealed System.Runtime.CompilerServices.InlineArray2`1<T>
    extends System.ValueType
{
  .custom instance void InlineArrayAttribute::.ctor(int32) = {int32(2)}
  .field private !T _element
}

.class public sequential sealed System.Runtime.CompilerServices.InlineArray3`1<T>
    extends System.ValueType
{
  .custom instance void InlineArrayAttribute::.ctor(int32) = {int32(3)}
  .field private !T _element
}

.class public sequential sealed System.Runtime.CompilerServices.InlineArray4`1<T>
    extends System.ValueType
{
  .custom instance void InlineArrayAttribute::.ctor(int32) = {int32(4)}
  .field private !T _element
}

.class public sequential sealed System.Runtime.CompilerServices.InlineArray5`1<T>
    extends System.ValueType
{
  .custom instance void InlineArrayAttribute::.ctor(int32) = {int32(5)}
  .field private !T _element
}

.class public sequential sealed System.Runtime.CompilerServices.InlineArray6`1<T>
    extends System.ValueType
{
  .custom instance void InlineArrayAttribute::.ctor(int32) = {int32(6)}
  .field private !T _element
}

.class public sequential sealed System.Runtime.CompilerServices.InlineArray7`1<T>
    extends System.ValueType
{
  .custom instance void InlineArrayAttribute::.ctor(int32) = {int32(7)}
  .field private !T _element
}

.class public sequential sealed System.Runtime.CompilerServices.InlineArray8`1<T>
    extends System.ValueType
{
  .custom instance void InlineArrayAttribute::.ctor(int32) = {int32(8)}
  .field private !T _element
}

.class public sequential sealed System.Runtime.CompilerServices.InlineArray9`1<T>
    extends System.ValueType
{
  .custom instance void InlineArrayAttribute::.ctor(int32) = {int32(9)}
  .field private !T _element
}

.class public sequential sealed System.Runtime.CompilerServices.InlineArray10`1<T>
    extends System.ValueType
{
  .custom instance void InlineArrayAttribute::.ctor(int32) = {int32(10)}
  .field private !T _element
}

.class public sequential sealed System.Runtime.CompilerServices.InlineArray11`1<T>
    extends System.ValueType
{
  .custom instance void InlineArrayAttribute::.ctor(int32) = {int32(11)}
  .field private !T _element
}

.class public sequential sealed System.Runtime.CompilerServices.InlineArray12`1<T>
    extends System.ValueType
{
  .custom instance void InlineArrayAttribute::.ctor(int32) = {int32(12)}
  .field private !T _element
}

.class public sequential sealed System.Runtime.CompilerServices.InlineArray13`1<T>
    extends System.ValueType
{
  .custom instance void InlineArrayAttribute::.ctor(int32) = {int32(13)}
  .field private !T _element
}

.class public sequential sealed System.Runtime.CompilerServices.InlineArray14`1<T>
    extends System.ValueType
{
  .custom instance void InlineArrayAttribute::.ctor(int32) = {int32(14)}
  .field private !T _element
}

.class public sequential sealed System.Runtime.CompilerServices.InlineArray15`1<T>
    extends System.ValueType
{
  .custom instance void InlineArrayAttribute::.ctor(int32) = {int32(15)}
  .field private !T _element
}

.class public sequential sealed System.Runtime.CompilerServices.InlineArray16`1<T>
    extends System.ValueType
{
  .custom instance void InlineArrayAttribute::.ctor(int32) = {int32(16)}
  .field private !T _element
}
