// An enum's value as text, for both libraries. A value is given as its bits, zero-extended.

.typedef Kiln.Runtime.EnumDescription as EnumDescription
.typedef Kiln.Runtime.EnumFormat as EnumFormat
.typedef Kiln.Runtime.Intrinsics as Intrinsics
.typedef Kiln.Runtime.TypeRecord as TypeRecord
.typedef [System.Runtime]System.FormatException as FormatException
.typedef [System.Runtime]System.InvalidOperationException as InvalidOperationException
.typedef [System.Runtime]System.ReadOnlySpan`1 as ReadOnlySpan`1
.typedef [System.Runtime]System.Runtime.CompilerServices.Unsafe as Unsafe
.typedef [System.Runtime]System.Runtime.InteropServices.InAttribute as InAttribute

.class private abstract sealed Kiln.Runtime.EnumFormat
{
  .method public static string Format(valuetype TypeRecord* shape, uint64 bits,
      valuetype ReadOnlySpan`1<char> format)
  {
    .locals init (int32 letter)
    ldarga format  call instance int32 valuetype ReadOnlySpan`1<char>::get_Length()
    switch (General, OneLetter)
    br Invalid
  OneLetter:
    ldarga format  ldc.i4.0
    call instance !0& modreq(InAttribute) valuetype ReadOnlySpan`1<char>::get_Item(int32)
    ldind.u2  ldc.i4 0x20 /* to lower case */  or  stloc letter
    ldloc letter  ldc.i4 103 /* 'g' */  beq General
    ldloc letter  ldc.i4 102 /* 'f' */  beq Flags
    ldloc letter  ldc.i4 100 /* 'd' */  beq Decimal
    ldloc letter  ldc.i4 120 /* 'x' */  bne.un Invalid
    ldarg shape  ldarg bits  call string EnumFormat::Hexadecimal(valuetype TypeRecord*, uint64)  ret
  General:
    ldarg shape  ldarg bits  ldc.i4.0
    call string EnumFormat::Names(valuetype TypeRecord*, uint64, bool)  ret
  Flags:
    ldarg shape  ldarg bits  ldc.i4.1
    call string EnumFormat::Names(valuetype TypeRecord*, uint64, bool)  ret
  Decimal:
    ldarg shape  ldarg bits  call string EnumFormat::Number(valuetype TypeRecord*, uint64)  ret
  Invalid:
    ldstr "Format string can be only \"G\", \"g\", \"X\", \"x\", \"F\", \"f\", \"D\" or \"d\"."
    newobj instance void FormatException::.ctor(string)  throw
  }

  // The number stands in for a value that names do not make up.
  .method public static string Names(valuetype TypeRecord* shape, uint64 bits, bool asFlags)
  {
    .locals init (valuetype EnumDescription* description)
    ldarg shape  call valuetype EnumDescription* EnumFormat::Describe(valuetype TypeRecord*)
    stloc description
    ldloc description  ldfld int32 EnumDescription::isFlags  ldarg asFlags  or  brtrue Flags
    ldloc description  ldarg bits
    call string EnumDescription::FindName(valuetype EnumDescription*, uint64)  br Spelled
  Flags:
    ldloc description  ldarg bits
    call string EnumDescription::JoinFlags(valuetype EnumDescription*, uint64)
  Spelled:
    dup  brtrue Done
    pop  ldarg shape  ldarg bits  call string EnumFormat::Number(valuetype TypeRecord*, uint64)
  Done:
    ret
  }

  // IL can declare an enum of bool, which .NET's library refuses.
  .method public static valuetype EnumDescription* Describe(valuetype TypeRecord* shape)
  {
    ldarg shape  ldfld uint8 TypeRecord::ElementType  ldc.i4.2 /* Boolean */  bne.un Known
    call void EnumFormat::ThrowUnknownType()
  Known:
    ldarg shape  call native int Intrinsics::DescribeEnum(native int)  ret
  }

  .method public static void ThrowUnknownType() noinlining
  {
    ldstr "Unknown enum type."
    newobj instance void InvalidOperationException::.ctor(string)  throw
  }

  .method private static string Number(valuetype TypeRecord* shape, uint64 bits)
  {
    .locals init (int64 number, object boxed)
    ldarg shape  call valuetype EnumDescription* EnumFormat::Describe(valuetype TypeRecord*)
    ldarg shape  call instance bool TypeRecord::get_IsFloat()  brfalse NotFloat
    call valuetype TypeRecord* EnumDescription::FloatType(valuetype EnumDescription*)
    ldc.i4.0  call object TypeRecord::Allocate(valuetype TypeRecord*, int32)  stloc boxed
    ldloc boxed  call uint8& Intrinsics::RawData(object)
    ldarga bits  ldarg shape  ldfld uint32 TypeRecord::ValueBytes  cpblk
    ldloc boxed  callvirt instance string object::ToString()  ret
  NotFloat:
    pop
    ldarg shape  ldfld uint8 TypeRecord::ElementType  ldc.i4.3 /* Char */  bne.un Integer
    ldarg bits  conv.u2  call string char::ToString(char)  ret
  Integer:
    ldarg shape  call instance bool TypeRecord::get_IsSigned()  brtrue Signed
    ldarga bits  call instance string uint64::ToString()  ret
  Signed:
    ldarg shape  ldarg bits  call instance int64 TypeRecord::Extend(uint64)  stloc number
    ldloca number  call instance string int64::ToString()  ret
  }

  // Two digits for each byte of the type.
  .method private static string Hexadecimal(valuetype TypeRecord* shape, uint64 bits)
  {
    .locals init (string text, int32 place)
    ldarg shape  call valuetype EnumDescription* EnumFormat::Describe(valuetype TypeRecord*)  pop
    ldarg shape  call instance bool TypeRecord::get_IsFloat()  brfalse HasDigits
    call void EnumFormat::ThrowUnknownType()
  HasDigits:
    ldarg shape  ldfld uint32 TypeRecord::ValueBytes  ldc.i4.2  mul  stloc place
    ldc.i4 48 /* '0' */  ldloc place  newobj instance void string::.ctor(char, int32)  stloc text
  Loop:
    ldloc text  ldflda char string::_firstChar
    ldloc place  ldc.i4.1  sub  dup  stloc place  call !!0& Unsafe::Add<char>(!!0&, int32)
    ldstr "0123456789ABCDEF"  ldarg bits  conv.i4  ldc.i4 15  and
    call instance char string::get_Chars(int32)  stind.i2
    ldarg bits  ldc.i4.4  shr.un  starg bits
    ldloc place  brtrue Loop
    ldloc text  ret
  }
}
