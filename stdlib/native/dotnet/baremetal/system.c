/* The part of libSystem.Native that means something with no operating system. */
#include <stddef.h>
#include <stdint.h>

static int32_t last_error;

int32_t SystemNative_GetErrNo(void)
{
    return last_error;
}

void SystemNative_SetErrNo(int32_t error)
{
    last_error = error;
}

int32_t SystemNative_SchedGetCpu(void)
{
    return 0;
}

uint32_t SystemNative_TryGetUInt32OSThreadId(void)
{
    return 1;
}

/* For seeds: a 64-bit linear congruential generator, stirred by the processor's cycle count. */
void SystemNative_GetNonCryptographicallySecureRandomBytes(uint8_t *bytes, int32_t count)
{
    static uint64_t state;
    state ^= __builtin_ia32_rdtsc();
    for (int32_t i = 0; i < count; i++) {
        state = (state * 6364136223846793005U) + 1;
        bytes[i] = (uint8_t)(state >> 56);
    }
}

/* The switches on the boot command line can be asked for by name, but are not listed. */
char *const *kiln_dotnet_environment(void)
{
    static char *const NONE[] = {NULL};
    return NONE;
}
