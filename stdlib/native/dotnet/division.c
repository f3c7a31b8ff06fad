/* For X86Base.DivRem: LLVM has no way to ask for this one instruction. */
#include <stdint.h>

/* pure. The caller has checked that the quotient fits. */
uint64_t kiln_divide_wide(uint64_t lower, uint64_t upper, uint64_t divisor);

uint64_t kiln_divide_wide(uint64_t lower, uint64_t upper, uint64_t divisor)
{
    __asm__("divq %2" : "+a"(lower), "+d"(upper) : "r"(divisor) : "cc");
    return lower;
}
