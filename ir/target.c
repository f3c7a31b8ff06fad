#include "ir/target.h"

#include <glib.h>
#include <string.h>

static const Target TARGETS[] = {
    {.name = "x86_64-linux", .triple = "x86_64-unknown-linux-gnu", .pointer_bytes = 8},
    {.name = "i386-linux", .triple = "i386-unknown-linux-gnu", .pointer_bytes = 4},
    {.name = "x86_64-none",
     .triple = "x86_64-unknown-none-elf",
     .pointer_bytes = 8,
     .bare_metal = true},
    {.name = "i386-none",
     .triple = "i386-unknown-none-elf",
     .pointer_bytes = 4,
     .bare_metal = true},
};

bool target_find(const char *name, Target *target)
{
    for (size_t i = 0; i < G_N_ELEMENTS(TARGETS); i++) {
        if (strcmp(TARGETS[i].name, name) == 0) {
            *target = TARGETS[i];
            return true;
        }
    }
    return false;
}
