/* `kiln size`: what takes up room in a program, and which calls put it there. */
#pragma once

#include "driver/invocation.h"

bool size_report_command(Invocation *invocation);
