/* The front end: from IL text and assemblies to a closed program in kiln's IR. */
#pragma once

#include "ir/passes/pipeline.h"

typedef enum Library { LIBRARY_CORE, LIBRARY_DOTNET } Library;

/* What a program may give to Regex. The options have RegexOptions.Compiled only if a Regex
 * that lacks it must not use the code. */
typedef struct RegexUse {
    const uint16_t *pattern;
    uint32_t length;
    int32_t options;
    bool has_timeout;
} RegexUse;

typedef struct FrontendOptions {
    const char *const *inputs; /* .il, .dll and .exe files */
    uint32_t input_count;
    Library library;
    const char *stdlib_folder;         /* holds core/, kiln/ and plugs/ */
    const char *dotnet_folder;         /* Microsoft.NETCore.App/10.x, for LIBRARY_DOTNET */
    const char *const *linked_symbols; /* defined by native inputs; NULL-terminated, or NULL */
    const char *const *settings;       /* "NAME=VALUE" for AppContext; likewise */
    bool needs_entry_point;
    bool check_all; /* also check the inputs' methods that are not reachable */
    PassOptions passes;
    /* Gives the path of an assembly with their code, or NULL. Without it, all are interpreted. */
    const char *(*compile_regexes)(void *context, const RegexUse *uses, uint32_t count);
    void *context;
} FrontendOptions;

typedef enum FrontendResult {
    FRONTEND_OK,
    FRONTEND_INVALID,       /* see the program's diagnostics */
    FRONTEND_NEEDS_LIBRARY, /* likewise, and some error is something that the library lacks */
} FrontendResult;

typedef struct Frontend Frontend;

/* The program and its diagnostics borrow from the front end: destroy it after their last use. */
Frontend *frontend_create(IrProgram *program, const FrontendOptions *options);
void frontend_destroy(Frontend *frontend);

/* Fills the program, ready for passes_run_closed. */
FrontendResult frontend_compile(Frontend *frontend);

/* Every file that was read, NULL-terminated. */
const char *const *frontend_files_read(Frontend *frontend);

/* The exports as C declares them, given <stdint.h>. The caller frees the text. */
char *frontend_c_declarations(Frontend *frontend);
