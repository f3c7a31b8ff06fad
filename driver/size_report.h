/* `kiln size`: what takes up room in a program, and which calls put it there. */
#pragma once

#include "driver/session.h"

bool size_report_command(Session *session);
