/* The parts of the libraries that only the kernel ring may use. */
#pragma once

#include "frontend/types/types.h"

typedef enum Privilege {
    PRIVILEGE_NONE,
    PRIVILEGE_KERNEL,
    PRIVILEGE_MAKES_VALUES, /* it makes its type argument from bytes, so that must be plain data */
} Privilege;

/* `member` is NULL for a use of the type as a base or an interface. */
Privilege library_privilege(const TypeDef *owner, const char *member);
