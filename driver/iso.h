/* A disc image that boots a kernel through GRUB, under BIOS and UEFI. */
#pragma once

#include "driver/invocation.h"

/* Returns the path of a scratch file, or NULL. */
const char *iso_create(Invocation *invocation, const char *kernel_path);
