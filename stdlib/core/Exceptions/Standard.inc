// The exception NAME, which extends BASE, and has a default MESSAGE and an HRESULT.
// The default also stands in for a null message, unless KEEPS_NULL_MESSAGE is defined.

.class public NAME extends BASE
{
  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  ldstr MESSAGE  ldnull
    call instance void NAME::.ctor(string, class System.Exception)
    ret
  }

  .method public specialname rtspecialname instance void .ctor(string message)
  {
    ldarg.0  ldarg message  ldnull
    call instance void NAME::.ctor(string, class System.Exception)
    ret
  }

  .method public specialname rtspecialname instance void .ctor(string message,
      class System.Exception innerException)
  {
    ldarg.0  ldarg message
#ifndef KEEPS_NULL_MESSAGE
    dup  brtrue HasMessage
    pop  ldstr MESSAGE
  HasMessage:
#endif
    ldarg innerException
    call instance void BASE::.ctor(string, class System.Exception)
    ldarg.0  ldc.i4 HRESULT
    call instance void System.Exception::set_HResult(int32)
    ret
  }
}

#undef NAME
#undef BASE
#undef MESSAGE
#undef HRESULT
