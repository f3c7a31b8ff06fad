// C#'s ^ and .. operators.

.class public sequential sealed System.Index extends System.ValueType
    implements class System.IEquatable`1<valuetype System.Index>
{
  // The complement, for an index from the end.
  .field private initonly int32 _value

  .method public specialname rtspecialname instance void .ctor(int32 'value', bool fromEnd)
  {
    ldarg 'value'  ldc.i4.0  bge Valid
    ldstr "value"  ldstr "Non-negative number required."
    call void System.Require::ThrowOutOfRange(string, string)
  Valid:
    ldarg.0  ldarg fromEnd  brtrue HasFromEnd
    ldarg 'value'  br Done
  HasFromEnd:
    ldarg 'value'  not
  Done:
    stfld int32 System.Index::_value
    ret
  }

  .method public static valuetype System.Index op_Implicit(int32 'value')
  {
    ldarg 'value'  call valuetype System.Index System.Index::FromStart(int32)
    ret
  }

  .method public static valuetype System.Index FromStart(int32 'value')
  {
    ldarg 'value'  ldc.i4.0  newobj instance void System.Index::.ctor(int32, bool)
    ret
  }

  .method public static valuetype System.Index FromEnd(int32 'value')
  {
    ldarg 'value'  ldc.i4.1  newobj instance void System.Index::.ctor(int32, bool)
    ret
  }

  .method public static valuetype System.Index get_Start()
  {
    ldc.i4.0  call valuetype System.Index System.Index::FromStart(int32)
    ret
  }

  .method public static valuetype System.Index get_End()
  {
    ldc.i4.0  call valuetype System.Index System.Index::FromEnd(int32)
    ret
  }

  .method public instance bool get_IsFromEnd()
  {
    ldarg.0  ldfld int32 System.Index::_value
    ldc.i4.0  clt  ret
  }

  .method public instance int32 get_Value()
  {
    ldarg.0  call instance bool System.Index::get_IsFromEnd()
    brtrue IsFromEnd
    ldarg.0  ldfld int32 System.Index::_value
    ret
  IsFromEnd:
    ldarg.0  ldfld int32 System.Index::_value
    not  ret
  }

  .method public instance int32 GetOffset(int32 length)
  {
    ldarg.0  call instance bool System.Index::get_IsFromEnd()
    brtrue IsFromEnd
    ldarg.0  ldfld int32 System.Index::_value
    ret
  IsFromEnd:
    ldarg length  ldarg.0  ldfld int32 System.Index::_value
    not  sub  ret
  }

  .method public final newslot virtual instance bool Equals(valuetype System.Index other)
  {
    ldarg.0  ldfld int32 System.Index::_value
    ldarg other  ldfld int32 System.Index::_value
    ceq  ret
  }

  .method public virtual instance int32 GetHashCode()
  {
    ldarg.0  ldfld int32 System.Index::_value
    ret
  }

  .method public virtual instance string ToString()
  {
    .locals init (int32 number)
    ldarg.0  call instance bool System.Index::get_IsFromEnd()
    brtrue IsFromEnd
    ldstr ""  br Join
  IsFromEnd:
    ldstr "^"
  Join:
    ldarg.0  call instance int32 System.Index::get_Value()
    stloc number
    ldloca number  call instance string System.Int32::ToString()
    call string System.String::Concat(string, string)
    ret
  }
}

.class public sequential sealed System.Range extends System.ValueType
    implements class System.IEquatable`1<valuetype System.Range>
{
  .field private initonly valuetype System.Index _start
  .field private initonly valuetype System.Index _end

  .method public specialname rtspecialname instance void .ctor(valuetype System.Index start,
      valuetype System.Index end)
  {
    ldarg.0  ldarg start  stfld valuetype System.Index System.Range::_start
    ldarg.0  ldarg end  stfld valuetype System.Index System.Range::_end
    ret
  }

  .method public instance valuetype System.Index get_Start()
  {
    ldarg.0  ldfld valuetype System.Index System.Range::_start
    ret
  }

  .method public instance valuetype System.Index get_End()
  {
    ldarg.0  ldfld valuetype System.Index System.Range::_end
    ret
  }

  .method public static valuetype System.Range get_All()
  {
    call valuetype System.Index System.Index::get_Start()
    call valuetype System.Index System.Index::get_End()
    newobj instance void System.Range::.ctor(valuetype System.Index, valuetype System.Index)
    ret
  }

  .method public static valuetype System.Range StartAt(valuetype System.Index start)
  {
    ldarg start  call valuetype System.Index System.Index::get_End()
    newobj instance void System.Range::.ctor(valuetype System.Index, valuetype System.Index)
    ret
  }

  .method public static valuetype System.Range EndAt(valuetype System.Index end)
  {
    call valuetype System.Index System.Index::get_Start()
    ldarg end
    newobj instance void System.Range::.ctor(valuetype System.Index, valuetype System.Index)
    ret
  }

  .method public instance valuetype System.ValueTuple`2<int32, int32> GetOffsetAndLength(
      int32 length)
  {
    .locals init (int32 start, int32 end, valuetype System.Index bound)
    ldarg.0  call instance valuetype System.Index System.Range::get_Start()
    stloc bound
    ldloca bound  ldarg length  call instance int32 System.Index::GetOffset(int32)
    stloc start
    ldarg.0  call instance valuetype System.Index System.Range::get_End()
    stloc bound
    ldloca bound  ldarg length  call instance int32 System.Index::GetOffset(int32)
    stloc end
    ldloc end  ldarg length  bgt.un Invalid
    ldloc start  ldloc end  ble.un Valid
  Invalid:
    ldstr "length"  call void System.Require::ThrowOutOfRange(string)
  Valid:
    ldloc start  ldloc end  ldloc start  sub
    newobj instance void valuetype System.ValueTuple`2<int32, int32>::.ctor(!0, !1)
    ret
  }

  .method public final newslot virtual instance bool Equals(valuetype System.Range other)
  {
    .locals init (valuetype System.Index bound)
    ldarg.0  call instance valuetype System.Index System.Range::get_Start()
    stloc bound
    ldloca bound  ldarga other  call instance valuetype System.Index System.Range::get_Start()
    call instance bool System.Index::Equals(valuetype System.Index)
    brfalse No
    ldarg.0  call instance valuetype System.Index System.Range::get_End()
    stloc bound
    ldloca bound  ldarga other  call instance valuetype System.Index System.Range::get_End()
    call instance bool System.Index::Equals(valuetype System.Index)
    ret
  No:
    ldc.i4.0  ret
  }

  .method public virtual instance string ToString()
  {
    .locals init (valuetype System.Index bound)
    ldarg.0  call instance valuetype System.Index System.Range::get_Start()
    stloc bound
    ldloca bound  constrained. System.Index  callvirt instance string System.Object::ToString()
    ldstr ".."  ldarg.0  call instance valuetype System.Index System.Range::get_End()
    stloc bound
    ldloca bound  constrained. System.Index  callvirt instance string System.Object::ToString()
    call string System.String::Concat(string, string, string)
    ret
  }
}
