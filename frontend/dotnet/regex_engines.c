/* Keeps the engine for RegexOptions.NonBacktracking, which doubles the size of a program, out of
 * those that cannot ask for it. Each public method of Regex that takes options switches the engine
 * on, and a call with constant options that lack the flag goes around that method. */
#include "frontend/dotnet/expansion.h"

#include <string.h>

enum { NON_BACKTRACKING = 1024, MAX_PARAMS = 8 };

/* The index of the RegexOptions among a signature's parameters, or 0. */
static uint32_t find_options(const Signature *signature)
{
    for (uint32_t i = 0; i < MIN(signature->params.count, MAX_PARAMS); i++) {
        const TypeDef *def = signature->params.items[i]->def;
        if (def && g_str_has_suffix(def->name, ".RegexOptions"))
            return i;
    }
    return 0;
}

/* For the static X(input, pattern, more..., options), the instance method X(input, more...). */
static Method *find_instance_method(Method *shortcut, uint32_t options_index)
{
    const TypeList *given = &method_signature(shortcut)->params;
    VEC_FOR_EACH(def, shortcut->def->owner->methods) {
        if (def->name != shortcut->def->name || !def->sig->has_this ||
            def->sig->param_count != options_index - 1)
            continue;
        Method *method = method_of_def(shortcut->owner, def);
        Type *const *params = method_signature(method)->params.items;
        bool fits = params[1] == given->items[0];
        for (uint32_t i = 2; i < options_index; i++)
            fits &= params[i] == given->items[i];
        if (fits)
            return method;
    }
    return NULL;
}

static bool go_around(Call *call, Type *plug, uint32_t options_index)
{
    Emitter *e = call->emitter;
    bool is_static = method_is_static(call->method);
    Method *method = is_static ? find_instance_method(call->method, options_index) : NULL;
    if (is_static && !method)
        return false;
    Value timeout = options_index + 1 < method_signature(call->method)->params.count
                        ? call->args[options_index + 1]
                        : emit_call(e, type_find_method(plug, "DefaultTimeout", 0), NULL);
    Value args[MAX_PARAMS] = {call->args[0], call->args[1], call->args[options_index], timeout};
    if (!is_static) {
        emit_call(e, type_find_method(plug, "Construct", 4), args);
        return true;
    }
    args[0] = emit_call(e, type_find_method(plug, "FromCache", 3), args + 1);
    args[1] = call->args[0];
    for (uint32_t i = 2; i < options_index; i++)
        args[i] = call->args[i];
    call->result = emit_call(e, method, args);
    return true;
}

bool expand_regex_options(Call *call)
{
    uint32_t index = find_options(method_signature(call->method));
    if (index < 2 || (call->method->def->flags & ACCESS_MASK) != ACCESS_PUBLIC)
        return false;
    Emitter *e = call->emitter;
    Type *plug = library_type(e->types, "Kiln.Plugs.RegexPlug");
    if (e->method == call->method) {
        emit_call(e, type_find_method(plug, "AllowNonBacktracking", 0), NULL);
        return false;
    }
    const IrInst *options = call->args[index].inst;
    return options && options->op == IR_CONST && !(options->imm & NON_BACKTRACKING) &&
           go_around(call, plug, index);
}
