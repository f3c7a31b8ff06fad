/* These files stand in for .NET's libSystem.Native. Its functions fail as the C library's do, with
 * -1 and errno, but never with EINTR. Its structs and flags are the library's own, not Linux's. */
#pragma once

#include <errno.h>
#include <stdbool.h>
#include <stdint.h>

/* A file descriptor, as a SafeFileHandle holds it. */
typedef intptr_t Descriptor;

#define RETRY(call)                                        \
    __extension__({                                        \
        __typeof__(call) outcome;                          \
        while ((outcome = (call)) < 0 && errno == EINTR) { \
        }                                                  \
        outcome;                                           \
    })

int32_t SystemNative_ConvertErrorPlatformToPal(int32_t error);
/* Puts the terminal back as the program found it. Safe in a signal handler. */
void SystemNative_UninitializeTerminal(void);
