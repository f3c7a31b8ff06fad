/* For X86Base.DivRem: LLVM has no way to ask for this one instruction. */
#include "stdlib/native/dotnet/speed/digits.h"

/* pure. The caller has checked that the quotient fits. */
uint64_t kiln_divide_wide(uint64_t lower, uint64_t upper, uint64_t divisor);

uint64_t kiln_divide_wide(uint64_t lower, uint64_t upper, uint64_t divisor)
{
    return divide_wide(upper, lower, divisor).quotient;
}
