// A variadic C function gets its arguments as from C: more doubles than there are registers, and a
// float32 as a double. .NET cannot make such a call on Linux, so the output is that of the same call in C.
// targets: linux
#include "common.inc"

.method static pinvokeimpl("libc" cdecl) vararg int32 asprintf([out] string& text, string format) preservesig {}

.method static void Main()
{
  .entrypoint
  .locals init (string text)
  ldloca text ldstr "%g %d %s %lld, %g %g %g %g %g %g %g %g"
  ldc.r4 1.5 ldc.i4.m1 ldstr "text" ldc.i8 5000000000
  ldc.r8 2 ldc.r8 3 ldc.r8 4 ldc.r8 5 ldc.r8 6 ldc.r8 7 ldc.r8 8 ldc.r4 9
  call vararg int32 asprintf(string&, string, ..., float32, int8, string, int64,
      float64, float64, float64, float64, float64, float64, float64, float32)
  pop ldloc text PRINT_TEXT
  ret
}
