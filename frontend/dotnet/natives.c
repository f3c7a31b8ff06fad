/* The library's imports from CoreCLR and from .NET's native libraries. kiln has its own version of
 * some. A use of any other is reported now, with its call chain, and not by the linker. */
#include "frontend/dotnet/expansion.h"

#include <string.h>

typedef struct NativeFunction {
    const char *name;
    bool needs_linux;
} NativeFunction;

static const NativeFunction NATIVE_FUNCTIONS[] = {
#define EVERYWHERE(name) {#name, false},
#define ON_LINUX(name) {#name, true},
#include "frontend/dotnet/natives.def"
#undef EVERYWHERE
#undef ON_LINUX
};

static const NativeFunction *find_native(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(NATIVE_FUNCTIONS); i++)
        if (strcmp(NATIVE_FUNCTIONS[i].name, name) == 0)
            return &NATIVE_FUNCTIONS[i];
    return NULL;
}

bool expand_native_import(Call *call)
{
    Emitter *e = call->emitter;
    const PInvoke *import = call->method->def->pinvoke;
    bool is_coreclr = strcmp(import->library, "QCall") == 0;
    if (!is_coreclr && !g_str_has_prefix(import->library, "libSystem."))
        return false;
    const NativeFunction *native = find_native(import->entry);
    if (!native)
        emit_missing(e, "this needs %s from %s, which kiln does not have", import->entry,
                     is_coreclr ? "CoreCLR" : import->library);
    else if (native->needs_linux && e->compiler->program->target.bare_metal)
        emit_unsupported(e, "this needs an operating system, for %s", import->entry);
    else
        return false;
    return give_nothing(call);
}

bool expand_dynamic_call(Call *call)
{
    emit_missing(call->emitter, "`dynamic` binds calls at run time, which kiln cannot do");
    return give_nothing(call);
}

/* The ldtoken of a member gives an empty handle, which only the calls that the compiler expands can
 * use. Any two would compare equal, so Equals throws when it is reached through a box. */
bool expand_member_handle(Call *call)
{
    Emitter *e = call->emitter;
    if (!e->b.func->in_library)
        emit_missing(e, "%s needs handles, which a compiled program does not have",
                     method_name(call->method));
    else if (strcmp(call->method->def->name, "Equals") == 0)
        emit_throw(e, HELPER_THROW_NOT_SUPPORTED, "Handles of members cannot be compared.");
    else
        return false;
    return give_nothing(call);
}

bool expand_binary_serialization(Call *call)
{
    emit_throw(call->emitter, HELPER_THROW_NOT_SUPPORTED,
               "Formatter-based serialization of a DataSet or a DataTable is not supported.");
    return give_nothing(call);
}
