/* Finding a method's intrinsic. The expanders are in the other files of this folder. */
#include "frontend/import/intrinsics/intrinsics.h"
#include "kiln/abi.h"

#include <string.h>

typedef struct Intrinsic {
    const char *owner, *name;
    IntrinsicExpander *expand;
    int detail;
} Intrinsic;

static const Intrinsic INTRINSICS[] = {
#define INTRINSIC(owner, name, expander, detail) {owner, name, intrinsic_##expander, detail},
#include "frontend/import/intrinsics/intrinsics.def"
#undef INTRINSIC
};

static const Intrinsic *find_intrinsic(Compiler *compiler, const MethodDef *def)
{
    void *found = NULL;
    if (g_hash_table_lookup_extended(compiler->intrinsics, def, NULL, &found))
        return found;
    for (size_t i = 0; i < G_N_ELEMENTS(INTRINSICS) && !found; i++) {
        if (!strcmp(INTRINSICS[i].name, def->name) &&
            !strcmp(INTRINSICS[i].owner, def->owner->name))
            found = (void *)&INTRINSICS[i];
    }
    g_hash_table_insert(compiler->intrinsics, (void *)def, found);
    return found;
}

bool expand_intrinsic(Emitter *e, Method *method, Value *args, Value *result)
{
    const Intrinsic *intrinsic = find_intrinsic(e->compiler, method->def);
    if (!intrinsic)
        return false;
    IntrinsicCall call = {e,
                          method,
                          method_signature(method),
                          args,
                          method->args.count ? method->args.items[0] : NULL,
                          intrinsic->detail,
                          value_void()};
    bool expanded = intrinsic->expand(&call);
    *result = call.result;
    return expanded;
}

IrInst *intrinsic_scalar(IntrinsicCall *call, uint32_t index)
{
    return value_to_scalar(call->e, call->args[index], call->signature->params.items[index]);
}

bool intrinsic_give(IntrinsicCall *call, Value result)
{
    call->result = result;
    return true;
}

bool intrinsic_give_scalar(IntrinsicCall *call, IrInst *result)
{
    return intrinsic_give(call, result->type == IR_BOOL
                                    ? value_of(call->e, result)
                                    : value_from_scalar(call->e, call->signature->result, result));
}

bool expand_constant_field(Emitter *e, Field *field, Value *result)
{
    const char *name = field->def->name;
    ElementType owner = field->owner->kind;
    if (owner == ELEMENT_STRING && !strcmp(name, "Empty"))
        *result = value_string(e, "");
    else if ((owner == ELEMENT_I || owner == ELEMENT_U) && !strcmp(name, "Zero"))
        *result = value_word(e, 0);
    else if (!strcmp(name, "IsLittleEndian") && type_is(field->owner, "System.BitConverter"))
        *result = value_int32(e, true);
    else
        return false;
    return true;
}

bool expand_constant_method(Emitter *e, const Method *method, Value *result)
{
    int32_t word = (int32_t)e->types->pointer_bytes;
    if (method_is(method, "System.Runtime.CompilerServices.RuntimeHelpers",
                  "get_OffsetToStringData"))
        *result = value_int32(e, KILN_STRING_DATA_OFFSET(word));
    else if (method_is(method, "System.IntPtr", "get_Size") ||
             method_is(method, "System.UIntPtr", "get_Size"))
        *result = value_int32(e, word);
    else
        return false;
    return true;
}
