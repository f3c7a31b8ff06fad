/* The settings in NAME.runtimeconfig.json, which the SDK writes beside a project's assembly. */
#pragma once

#include "driver/invocation.h"

/* Adds "NAME=VALUE" for each, and warns of those that kiln cannot follow. An assembly need not have
 * such a file. */
bool settings_read(Invocation *invocation, const char *assembly, Words *settings);
