/* The names of the commands, and the text of --help. */
#pragma once

#include "driver/options.h"

const char *help_command_name(Command command);

/* Prints the help of the commands in a FOR_ set. */
void help_print(unsigned commands, FILE *stream);
