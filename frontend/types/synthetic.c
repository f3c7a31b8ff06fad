/* Structs that no module defines: what C sees of a type that P/Invoke copies. */
#include "frontend/model/build.h"
#include "frontend/types/state.h"

Type *type_synthetic_struct(const char *name, const StructShape *shape, const StructMember *members,
                            uint32_t count)
{
    TypeSystem *system = shape->system;
    Arena *arena = system->arena;
    TypeName *base = ARENA_NEW(arena, TypeName);
    *base = (TypeName){system->core, .name = system->value_type->name, .def = system->value_type};
    TypeDef *def = ARENA_NEW(arena, TypeDef);
    *def = (TypeDef){
        .module = system->kiln,
        .name = name,
        .flags =
            TYPE_SEALED | TYPE_UNICODE | (shape->is_explicit ? TYPE_EXPLICIT : TYPE_SEQUENTIAL),
        .loaded = true,
        .base = type_sig_named(arena, base),
        .pack_bytes = shape->pack_bytes,
        .size_bytes = shape->size_bytes,
    };
    Type *type = type_of_def(system, def);
    type->fields = ARENA_ARRAY(arena, Field *, count);
    for (uint32_t i = 0; i < count; i++) {
        FieldDef field = {def, name, i, .has_offset = true, .offset = members[i].offset};
        VEC_PUSH(arena, def->fields, arena_copy(arena, &field, sizeof field));
        type->fields[i] = ARENA_NEW(arena, Field);
        *type->fields[i] =
            (Field){.def = def->fields.items[i], .owner = type, .type = members[i].type};
    }
    type_layout(type);
    return type;
}
