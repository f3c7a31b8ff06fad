#include "frontend/rings/trust.h"

#include <string.h>

static const char *const RING_NAMES[] = {"kernel", "hardware", "system", "user"};

bool trust_read_attribute(const Trust *trust, const Attribute *attribute, uint32_t count,
                          AttributeArguments *arguments)
{
    if (!attribute)
        return false;
    return (attribute_read(trust->arena, attribute, NULL, NULL, arguments) &&
            arguments->fixed.count >= count) ||
           diag_error(trust->types->diags, attribute->constructor->loc,
                      "the arguments of this %s cannot be read", attribute_type_name(attribute));
}

static void read_ring(Trust *trust, Module *module, const Attribute *attribute)
{
    AttributeArguments arguments;
    if (!trust_read_attribute(trust, attribute, 1, &arguments))
        return;
    int64_t ring = arguments.fixed.items[0].integer;
    if (ring < RING_KERNEL || ring > RING_USER)
        diag_error(trust->types->diags, attribute->constructor->loc,
                   "%lld is not a ring; they run from 0 (kernel) to 3 (user)", (long long)ring);
    else if (!g_hash_table_insert(trust->rings, module, GINT_TO_POINTER(ring + 1)))
        diag_error(trust->types->diags, attribute->constructor->loc,
                   "the assembly %s declares its ring twice", module->assembly);
}

static void read_grant(Trust *trust, const Module *module, const Attribute *attribute, bool is_port)
{
    AttributeArguments arguments;
    if (!trust_read_attribute(trust, attribute, 3, &arguments))
        return;
    const AttributeValue *values = arguments.fixed.items;
    if (trust_ring(trust, module) != RING_KERNEL) {
        trust_refuse(trust, module, attribute->constructor->loc, module->assembly,
                     "grant ports or memory");
    } else if (!values[0].string || (is_port && values[2].integer < 0)) {
        diag_error(trust->types->diags, attribute->constructor->loc,
                   "a grant needs an assembly's name, and a count that is not negative");
    } else {
        HardwareRange range = {is_port, (uint64_t)values[1].integer, (uint64_t)values[2].integer};
        VEC_PUSH(trust->arena, trust->grants, (Grant){intern_name(values[0].string), range});
    }
}

Trust *trust_create(TypeSystem *types)
{
    Arena *arena = arena_create();
    Trust *trust = ARENA_NEW(arena, Trust);
    *trust = (Trust){.types = types, .arena = arena, .rings = g_hash_table_new(NULL, NULL)};
    VEC_FOR_EACH(module, types->modules) {
        VEC_FOR_EACH(attribute, module->attributes) {
            if (strcmp(attribute_type_name(&attribute), "Kiln.RingAttribute") == 0)
                read_ring(trust, module, &attribute);
        }
    }
    VEC_FOR_EACH(module, types->modules) {
        VEC_FOR_EACH(attribute, module->attributes) {
            const char *name = attribute_type_name(&attribute);
            bool is_port = strcmp(name, "Kiln.GrantPortsAttribute") == 0;
            if (is_port || strcmp(name, "Kiln.GrantMemoryAttribute") == 0)
                read_grant(trust, module, &attribute, is_port);
        }
    }
    return trust;
}

void trust_destroy(Trust *trust)
{
    g_hash_table_unref(trust->rings);
    arena_destroy(trust->arena);
}

Ring trust_ring(const Trust *trust, const Module *module)
{
    if (!g_hash_table_size(trust->rings) || module_role(module) == MODULE_LIBRARY)
        return RING_KERNEL;
    int declared = GPOINTER_TO_INT(g_hash_table_lookup(trust->rings, module));
    return declared ? (Ring)(declared - 1) : RING_USER;
}

bool trust_is_granted(const Trust *trust, const Module *module, HardwareRange range)
{
    /* Grants that adjoin make one range, so each byte is looked for by itself. */
    for (uint64_t i = 0; i < range.count; i++) {
        bool is_covered = false;
        VEC_FOR_EACH(grant, trust->grants) {
            is_covered |= grant.assembly == module->assembly &&
                          grant.range.is_port == range.is_port &&
                          range.first + i >= grant.range.first &&
                          range.first + i - grant.range.first < grant.range.count;
        }
        if (!is_covered)
            return false;
    }
    return true;
}

bool trust_refuse(const Trust *trust, const Module *module, SourceLoc loc, const char *member,
                  const char *rule)
{
    Diags *diags = trust->types->diags;
    diag_error(diags, loc, "%s is in the %s ring, which may not %s", member,
               RING_NAMES[trust_ring(trust, module)], rule);
    if (!g_hash_table_contains(trust->rings, module))
        diag_note(diags, "the assembly %s declares no ring, and another assembly does",
                  module->assembly);
    return false;
}
