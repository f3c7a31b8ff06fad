// Device registers whose addresses are known only at run time. The kernel ring makes these
// variables and hands them to drivers. Each use of Value is exactly one access.

.typedef Kiln.Runtime.Bytes`1 as Bytes`1
.typedef Kiln.Runtime.Intrinsics as Intrinsics
.typedef [System.Runtime]System.ArgumentException as ArgumentException
.typedef [System.Runtime]System.ArgumentOutOfRangeException as ArgumentOutOfRangeException
.typedef [System.Runtime]System.InvalidOperationException as InvalidOperationException
.typedef [System.Runtime]System.ValueType as ValueType

.class public abstract sealed Kiln.Mapped
{
  .method public static valuetype Kiln.Mapped`1<!!T> At<valuetype T>(uint64 address,
      valuetype Kiln.Endian order)
  {
    ldarg order  call void class Bytes`1<!!T>::Require(valuetype Kiln.Endian)
    sizeof native int  call void class Bytes`1<!!T>::RequireWidth(int32)
    ldarg address  brfalse Invalid
    ldarg address  ldarg address  conv.u  conv.u8  beq Valid
  Invalid:
    ldstr "address"  newobj instance void ArgumentOutOfRangeException::.ctor(string)
    throw
  Valid:
    ldarg address  sizeof !!T  conv.u8  rem.un  brfalse Valid2
    ldstr "The address is not a multiple of the variable's size."
    ldstr "address"  newobj instance void ArgumentException::.ctor(string, string)
    throw
  Valid2:
    ldarg address  conv.i  ldarg order
    newobj instance void valuetype Kiln.Mapped`1<!!T>::.ctor(native int, valuetype Kiln.Endian)
    ret
  }

  .method assembly static void ThrowUnmapped() noinlining
  {
    ldstr "The variable has not been mapped."
    newobj instance void InvalidOperationException::.ctor(string)
    throw
  }
}

.class public sequential sealed Kiln.Mapped`1<valuetype T> extends ValueType
{
  .field private initonly native int _address
  .field private initonly valuetype Kiln.Endian _order

  .method assembly specialname rtspecialname instance void .ctor(native int address,
      valuetype Kiln.Endian order)
  {
    ldarg.0  ldarg address  stfld native int valuetype Kiln.Mapped`1<!T>::_address
    ldarg.0  ldarg order  stfld valuetype Kiln.Endian valuetype Kiln.Mapped`1<!T>::_order
    ret
  }

  .method public instance !T get_Value()
  {
    ldarg.0  call instance !0 valuetype Kiln.Mapped`1<!T>::Load()
    ldarg.0  ldfld valuetype Kiln.Endian valuetype Kiln.Mapped`1<!T>::_order
    call !0 class Bytes`1<!T>::Convert(!0, valuetype Kiln.Endian)
    ret
  }

  .method public instance void set_Value(!T 'value')
  {
    ldarg.0  ldarg 'value'  ldarg.0  ldfld valuetype Kiln.Endian valuetype Kiln.Mapped`1<!T>::_order
    call !0 class Bytes`1<!T>::Convert(!0, valuetype Kiln.Endian)
    call instance void valuetype Kiln.Mapped`1<!T>::Store(!0)
    ret
  }

  .method private instance native int get_Address()
  {
    ldarg.0  ldfld native int valuetype Kiln.Mapped`1<!T>::_address
    brtrue Valid
    call void Kiln.Mapped::ThrowUnmapped()
  Valid:
    ldarg.0  ldfld native int valuetype Kiln.Mapped`1<!T>::_address
    ret
  }

  .method private instance !T Load()
  {
    sizeof !T  ldc.i4.1  bne.un NotOne
    ldarg.0  call instance native int valuetype Kiln.Mapped`1<!T>::get_Address()
    call !!0 Intrinsics::DeviceLoad<uint8>(native int)
    call !0 class Bytes`1<!T>::From<uint8>(!!0)
    ret
  NotOne:
    sizeof !T  ldc.i4.2  bne.un NotTwo
    ldarg.0  call instance native int valuetype Kiln.Mapped`1<!T>::get_Address()
    call !!0 Intrinsics::DeviceLoad<uint16>(native int)
    call !0 class Bytes`1<!T>::From<uint16>(!!0)
    ret
  NotTwo:
    sizeof !T  ldc.i4.4  bne.un Otherwise
    ldarg.0  call instance native int valuetype Kiln.Mapped`1<!T>::get_Address()
    call !!0 Intrinsics::DeviceLoad<uint32>(native int)
    call !0 class Bytes`1<!T>::From<uint32>(!!0)
    ret
  Otherwise:
    ldarg.0  call instance native int valuetype Kiln.Mapped`1<!T>::get_Address()
    call !!0 Intrinsics::DeviceLoad<native uint>(native int)
    call !0 class Bytes`1<!T>::From<native uint>(!!0)
    ret
  }

  .method private instance void Store(!T item)
  {
    sizeof !T  ldc.i4.1  bne.un NotOne
    ldarg.0  call instance native int valuetype Kiln.Mapped`1<!T>::get_Address()
    ldarg item  call !!0 class Bytes`1<!T>::To<uint8>(!0)
    call void Intrinsics::DeviceStore<uint8>(native int, !!0)
    ret
  NotOne:
    sizeof !T  ldc.i4.2  bne.un NotTwo
    ldarg.0  call instance native int valuetype Kiln.Mapped`1<!T>::get_Address()
    ldarg item  call !!0 class Bytes`1<!T>::To<uint16>(!0)
    call void Intrinsics::DeviceStore<uint16>(native int, !!0)
    ret
  NotTwo:
    sizeof !T  ldc.i4.4  bne.un Otherwise
    ldarg.0  call instance native int valuetype Kiln.Mapped`1<!T>::get_Address()
    ldarg item  call !!0 class Bytes`1<!T>::To<uint32>(!0)
    call void Intrinsics::DeviceStore<uint32>(native int, !!0)
    ret
  Otherwise:
    ldarg.0  call instance native int valuetype Kiln.Mapped`1<!T>::get_Address()
    ldarg item  call !!0 class Bytes`1<!T>::To<native uint>(!0)
    call void Intrinsics::DeviceStore<native uint>(native int, !!0)
    ret
  }
}

.class public abstract sealed Kiln.Port
{
  .method public static valuetype Kiln.Port`1<!!T> At<valuetype T>(uint16 port)
  {
    ldc.i4.0 /* Little */  call void class Bytes`1<!!T>::Require(valuetype Kiln.Endian)
    ldc.i4.4  call void class Bytes`1<!!T>::RequireWidth(int32)
    ldarg port  newobj instance void valuetype Kiln.Port`1<!!T>::.ctor(uint16)
    ret
  }
}

.class public sequential sealed Kiln.Port`1<valuetype T> extends ValueType
{
  .field private initonly uint16 _number
  // Port 0 exists, and a zeroed struct must not give access to it.
  .field private initonly bool _isMapped

  .method assembly specialname rtspecialname instance void .ctor(uint16 number)
  {
    ldarg.0  ldarg number  stfld uint16 valuetype Kiln.Port`1<!T>::_number
    ldarg.0  ldc.i4.1  stfld bool valuetype Kiln.Port`1<!T>::_isMapped
    ret
  }

  .method public instance !T get_Value()
  {
    sizeof !T  ldc.i4.1  bne.un NotOne
    ldarg.0  call instance uint16 valuetype Kiln.Port`1<!T>::get_Number()
    call !!0 Intrinsics::PortIn<uint8>(uint16)
    call !0 class Bytes`1<!T>::From<uint8>(!!0)
    ret
  NotOne:
    sizeof !T  ldc.i4.2  bne.un NotTwo
    ldarg.0  call instance uint16 valuetype Kiln.Port`1<!T>::get_Number()
    call !!0 Intrinsics::PortIn<uint16>(uint16)
    call !0 class Bytes`1<!T>::From<uint16>(!!0)
    ret
  NotTwo:
    ldarg.0  call instance uint16 valuetype Kiln.Port`1<!T>::get_Number()
    call !!0 Intrinsics::PortIn<uint32>(uint16)
    call !0 class Bytes`1<!T>::From<uint32>(!!0)
    ret
  }

  .method public instance void set_Value(!T 'value')
  {
    sizeof !T  ldc.i4.1  bne.un NotOne
    ldarg.0  call instance uint16 valuetype Kiln.Port`1<!T>::get_Number()
    ldarg 'value'  call !!0 class Bytes`1<!T>::To<uint8>(!0)
    call void Intrinsics::PortOut<uint8>(uint16, !!0)
    ret
  NotOne:
    sizeof !T  ldc.i4.2  bne.un NotTwo
    ldarg.0  call instance uint16 valuetype Kiln.Port`1<!T>::get_Number()
    ldarg 'value'  call !!0 class Bytes`1<!T>::To<uint16>(!0)
    call void Intrinsics::PortOut<uint16>(uint16, !!0)
    ret
  NotTwo:
    ldarg.0  call instance uint16 valuetype Kiln.Port`1<!T>::get_Number()
    ldarg 'value'  call !!0 class Bytes`1<!T>::To<uint32>(!0)
    call void Intrinsics::PortOut<uint32>(uint16, !!0)
    ret
  }

  .method private instance uint16 get_Number()
  {
    ldarg.0  ldfld bool valuetype Kiln.Port`1<!T>::_isMapped
    brtrue Valid
    call void Kiln.Mapped::ThrowUnmapped()
  Valid:
    ldarg.0  ldfld uint16 valuetype Kiln.Port`1<!T>::_number
    ret
  }
}
