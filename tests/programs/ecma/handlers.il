// Faults, filters that throw, exceptions that replace one another, and leaves through several finallys.
// targets: all
#include "common.inc"

.method static void Throw(string message) noinlining { ldarg message  NEW_EXCEPTION  throw }

.method static void FaultRunsOnlyOnThrow(bool throws)
{
  .try
  {
    .try { ldarg throws  brfalse Quiet  ldstr "loud"  call void Throw(string)  Quiet: leave Done }
    fault { ldstr "fault"  PRINT_TEXT  endfault }
  }
  catch [mscorlib]System.Exception { MESSAGE  PRINT_TEXT  leave Done }
Done:
  ret
}

.method static bool CatchesInside()
{
  .try { ldstr "inside a filter"  call void Throw(string)  leave Done }
  catch [mscorlib]System.Exception { COLLECT  MESSAGE  PRINT_TEXT  leave Done }
Done:
  ldc.i4.1  ret
}

.method static bool ThrowsThroughFinally()
{
  .try { ldstr "lost"  call void Throw(string)  leave Done }
  finally { ldstr "finally under a filter"  PRINT_TEXT  endfinally }
Done:
  ldc.i4.1  ret
}

.method static void Filters()
{
  .locals init (string seen, int32 count)
  .try
  {
    .try
    {
      .try { ldstr "original"  call void Throw(string)  leave Done }
      finally { ldloc count  PRINT_INT  endfinally }
    }
    filter { pop  ldc.i4.1  stloc count  call bool ThrowsThroughFinally()  endfilter }
    { pop  ldstr "wrong"  PRINT_TEXT  leave Done }
  }
  filter
  {
    MESSAGE  ldstr " was seen"  call string [mscorlib]System.String::Concat(string, string)  stloc seen
    ldloc count  ldc.i4 10  add  stloc count
    call bool CatchesInside()  endfilter
  }
  { MESSAGE  PRINT_TEXT  ldloc seen  PRINT_TEXT  leave Done }
Done:
  ret
}

.method static void Replaced()
{
  .try
  {
    .try
    {
      .try { ldstr "first"  call void Throw(string)  leave Done }
      finally { ldstr "second"  call void Throw(string)  endfinally }
    }
    catch [mscorlib]System.Exception
    {
      pop
      .try { ldstr "third"  call void Throw(string)  leave Again }
      catch [mscorlib]System.Exception { MESSAGE  PRINT_TEXT  leave Again }
    Again:
      COLLECT
      rethrow
    }
  }
  catch [mscorlib]System.Exception { MESSAGE  PRINT_TEXT  leave Done }
Done:
  ret
}

// The first pass finds the outer handler, but the finally's own exception goes to the inner one.
.method static void Redirected()
{
  .try
  {
    .try
    {
      .try { ldstr "for the outer"  call void Throw(string)  leave Done }
      finally { ldnull  throw }
    }
    catch [mscorlib]System.NullReferenceException { PRINT_TYPE  leave Done }
  }
  catch [mscorlib]System.Exception { MESSAGE  PRINT_TEXT  leave Done }
Done:
  ret
}

.method static int32 Leaves()
{
  .locals init (int32 trace, int32 round)
Round:
  nop
  .try
  {
    .try
    {
      ldloc round  ldc.i4.1  add  dup  stloc round
      ldc.i4.7  ldloc round  switch (Out, Back, Back)
    Out:
      leave Done
    Back:
      leave Round
    }
    finally
    {
      .try { ldloc trace  ldc.i4 10  mul  ldc.i4.1  add  stloc trace  leave End }
      finally { ldloc trace  ldc.i4.1  add  stloc trace  endfinally }
    End:
      endfinally
    }
  }
  finally { ldloc trace  ldc.i4 10  mul  ldloc round  add  stloc trace  endfinally }
Done:
  ldloc trace  ret
}

.method static void NotAnException()
{
  .try
  {
    .try { ldstr "a string"  throw }
    catch [mscorlib]System.Exception { pop  ldstr "wrong"  PRINT_TEXT  leave Done }
  }
  catch [mscorlib]System.String { PRINT_OBJECT  leave Done }
Done:
  ret
}

.method static void Main()
{
  .entrypoint
  ldc.i4.0  call void FaultRunsOnlyOnThrow(bool)
  ldc.i4.1  call void FaultRunsOnlyOnThrow(bool)
  call void Filters()
  call void Replaced()
  call void Redirected()
  call int32 Leaves()  PRINT_INT
  call void NotAnException()
  ret
}
