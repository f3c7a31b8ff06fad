/* A disc image that boots a kernel through GRUB, under BIOS and UEFI. */
#pragma once

#include "driver/session.h"

/* Returns the path of a scratch file, or NULL. */
const char *iso_create(Session *session, const char *kernel_path);
