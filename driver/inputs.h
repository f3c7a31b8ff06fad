/* The input files, sorted by what reads them. */
#pragma once

#include "driver/invocation.h"

typedef struct Inputs {
    Words managed;  /* IL text and assemblies, for the front end */
    Words native;   /* for the linker */
    Words settings; /* see FrontendOptions; empty, or ending with NULL */
    bool only_il_text;
    /* The temporary assembly that C# files gave, and the first of them; or NULL. */
    const char *csharp_assembly, *csharp_source;
} Inputs;

/* Checks the files on the command line, and compiles the C# among them to assemblies. */
bool inputs_prepare(Invocation *invocation, Inputs *inputs);

/* Whether the program that is asked for cannot do without an entry point. */
bool inputs_need_entry_point(const Options *options);
