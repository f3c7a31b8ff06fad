// The attributes of the memory model. The compiler reads them; they do nothing at run time.

.assembly Kiln {}

.typedef [System.Runtime]System.Attribute as Attribute
.typedef [System.Runtime]System.Enum as Enum
.typedef [System.Runtime]System.Type as Type

.class public sealed Kiln.Endian extends Enum
{
  .field public specialname rtspecialname int32 value__
  .field public static literal valuetype Kiln.Endian Little = int32(0)
  .field public static literal valuetype Kiln.Endian Big = int32(1)
}

.class public sealed Kiln.Ring extends Enum
{
  .field public specialname rtspecialname int32 value__
  .field public static literal valuetype Kiln.Ring Kernel = int32(0)
  .field public static literal valuetype Kiln.Ring Hardware = int32(1)
  .field public static literal valuetype Kiln.Ring System = int32(2)
  .field public static literal valuetype Kiln.Ring User = int32(3)
}

.class public sealed Kiln.ByteOrderAttribute extends Attribute
{
  .method public specialname rtspecialname instance void .ctor(valuetype Kiln.Endian order)
  {
    ldarg.0  call instance void Attribute::.ctor()
    ret
  }
}

.class public sealed Kiln.MappedMemoryAttribute extends Attribute
{
  .method public specialname rtspecialname instance void .ctor(uint64 address)
  {
    ldarg.0  call instance void Attribute::.ctor()
    ret
  }

  .method public specialname rtspecialname instance void .ctor(uint64 address,
      valuetype Kiln.Endian order)
  {
    ldarg.0  call instance void Attribute::.ctor()
    ret
  }
}

.class public sealed Kiln.MappedPortAttribute extends Attribute
{
  .method public specialname rtspecialname instance void .ctor(uint16 port)
  {
    ldarg.0  call instance void Attribute::.ctor()
    ret
  }
}

.class public sealed Kiln.ForeverFixedAttribute extends Attribute
{
  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void Attribute::.ctor()
    ret
  }
}

.class public sealed Kiln.LockableAttribute extends Attribute
{
  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void Attribute::.ctor()
    ret
  }
}

.class public sealed Kiln.RingAttribute extends Attribute
{
  .method public specialname rtspecialname instance void .ctor(valuetype Kiln.Ring ring)
  {
    ldarg.0  call instance void Attribute::.ctor()
    ret
  }
}

.class public sealed Kiln.GrantPortsAttribute extends Attribute
{
  .method public specialname rtspecialname instance void .ctor(string assemblyName,
      uint16 firstPort, int32 count)
  {
    ldarg.0  call instance void Attribute::.ctor()
    ret
  }
}

.class public sealed Kiln.GrantMemoryAttribute extends Attribute
{
  .method public specialname rtspecialname instance void .ctor(string assemblyName, uint64 address,
      uint64 byteCount)
  {
    ldarg.0  call instance void Attribute::.ctor()
    ret
  }
}

.class public sealed Kiln.PlugAttribute extends Attribute
{
  .method public specialname rtspecialname instance void .ctor(class Type target)
  {
    ldarg.0  call instance void Attribute::.ctor()
    ret
  }

  .method public specialname rtspecialname instance void .ctor(string targetName)
  {
    ldarg.0  call instance void Attribute::.ctor()
    ret
  }
}

.class public sealed Kiln.InterruptHandlerAttribute extends Attribute
{
  .method public specialname rtspecialname instance void .ctor(int32 irq)
  {
    ldarg.0  call instance void Attribute::.ctor()
    ret
  }
}
