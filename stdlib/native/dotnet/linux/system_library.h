/* Calls of the system's optional libraries, which are loaded at their first use. A program that
 * never gets that far runs without them. */
#pragma once

/* Ends the program with a message if the library or the function is missing. */
void *kiln_dotnet_bind(const char *library, const char *name);

/* The function `name` of the file LIBRARY. It must have been declared. */
#define BOUND(name)                                     \
    __extension__({                                     \
        static void *_Atomic address;                   \
        if (!address)                                   \
            address = kiln_dotnet_bind(LIBRARY, #name); \
        (__typeof__(name) *)address;                    \
    })
