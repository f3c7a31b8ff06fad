/* Locals that hold the address of a big-endian, mapped or ForeverFixed field, as C# makes for a
 * `ref` local and for the targets of a deconstruction. Each load of such a local must know which
 * field it is, so that is followed along every path. What a path finds out late takes another
 * attempt. */
#include "frontend/method/importer.h"

void converted_locals_store(Importer *imp, Variable *variable, Field *field)
{
    if (field && !variable->holds_converted) {
        variable->holds_converted = imp->needs_another_attempt = true;
        VEC_PUSH(imp->arena, imp->converted_locals, variable);
    }
    variable->address = (HeldAddress){.field = field};
}

Field *converted_locals_load(Importer *imp, const Variable *variable)
{
    if (variable->address.is_unknown)
        emit_invalid(&imp->e,
                     "%s may hold the address of a big-endian, mapped or ForeverFixed field here, "
                     "but not the same one on every path; copy the field to a local",
                     variable->name);
    return variable->address.field;
}

void converted_locals_forget(Importer *imp)
{
    VEC_FOR_EACH(variable, imp->converted_locals)
        variable->address = (HeldAddress){.is_unknown = true};
}

void converted_locals_enter(Importer *imp, Block *block, bool is_first)
{
    for (uint32_t i = 0; i < imp->converted_locals.count; i++) {
        HeldAddress now = imp->converted_locals.items[i]->address;
        if (i == block->addresses.count)
            VEC_PUSH(imp->arena, block->addresses, now);
        HeldAddress *agreed = &block->addresses.items[i];
        if (agreed->is_unknown)
            continue;
        if (is_first) {
            *agreed = now;
        } else if (now.is_unknown || now.field != agreed->field) {
            *agreed = (HeldAddress){.is_unknown = true};
            imp->needs_another_attempt = true;
        }
    }
}

void converted_locals_resume(Importer *imp, const Block *block)
{
    for (uint32_t i = 0; i < imp->converted_locals.count; i++)
        imp->converted_locals.items[i]->address =
            block && i < block->addresses.count ? block->addresses.items[i] : (HeldAddress){0};
}
