/* The part of libSystem.Native that means something with no operating system. */
#include "kiln/platform.h"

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

int32_t kiln_dotnet_console_read(void *bytes, int32_t capacity)
{
    return capacity ? (int32_t)kiln_platform_read(bytes, (size_t)capacity) : 0;
}

int32_t kiln_dotnet_console_write(KilnStream stream, const char *bytes, int32_t count)
{
    kiln_platform_write(stream, bytes, (size_t)count);
    return 0;
}

/* The serial port reports no errors. */
const char *kiln_dotnet_describe_error(int32_t error)
{
    (void)error;
    return "Input/output error";
}
