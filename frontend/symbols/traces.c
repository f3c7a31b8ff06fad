/* As on .NET, a trace shows a method as it is declared, whatever its type arguments. The name keeps
 * them for kiln's tools, and runtime/core/trace.c drops them. */
#include "frontend/symbols/traces.h"

#include "frontend/model/attribute.h"
#include "kiln/abi.h"

#include <string.h>

/* As Type.Name gives it. */
static void append_short_name(GString *out, Type *type, const MethodDef *def)
{
    if (type->element) {
        append_short_name(out, type->element, def);
        g_string_append(out, type_name(type) + strlen(type_name(type->element)));
    } else if (type->def) {
        const char *dot = strrchr(type->def->name, '.');
        g_string_append(out, dot ? dot + 1 : type->def->name);
    } else if (type->kind == ELEMENT_VAR || type->kind == ELEMENT_MVAR) {
        const GenericParams *params =
            type->kind == ELEMENT_VAR ? &def->owner->generics : &def->generics;
        g_string_append(out, type->number < params->count ? params->items[type->number].name : "?");
    } else if (type->kind != ELEMENT_FNPTR) {
        g_string_append(out, type_name(type));
    }
}

/* "[T](Int32 count, T item)" */
static const char *format_params(Compiler *compiler, const MethodDef *def)
{
    const char *known = g_hash_table_lookup(compiler->trace_params, def);
    if (known)
        return known;
    g_autoptr(GString) out = g_string_new(NULL);
    for (uint32_t i = 0; i < def->generics.count; i++)
        g_string_append_printf(out, "%c%s", i ? ',' : '[', def->generics.items[i].name);
    g_string_append(out, def->generics.count ? "](" : "(");
    for (uint32_t i = 0; i < def->sig->param_count; i++) {
        g_string_append(out, i ? ", " : "");
        append_short_name(out, type_resolve(compiler->types, def->sig->params[i], (Generics){0}),
                          def);
        if (def->params[i + 1].name)
            g_string_append(g_string_append_c(out, ' '), def->params[i + 1].name);
    }
    g_string_append_c(out, ')');
    char *text = arena_copy(compiler->arena, out->str, out->len + 1);
    g_hash_table_insert(compiler->trace_params, (void *)def, text);
    return text;
}

/* What only serves the library's plugs stands for no method of .NET. */
static bool serves_plugs(const Compiler *compiler, const MethodDef *def)
{
    bool replaces = (def->flags & METHOD_STATIC) && (def->flags & ACCESS_MASK) == ACCESS_PUBLIC &&
                    attribute_find(&def->owner->attributes, "Kiln.PlugAttribute");
    return def->owner->module == compiler->types->plugs && !replaces;
}

static bool is_hidden(const Compiler *compiler, const MethodDef *def)
{
    static const char HIDDEN[] = "System.Diagnostics.StackTraceHiddenAttribute";
    return (def->impl_flags & IMPL_AGGRESSIVE_INLINING) ||
           attribute_find(&def->attributes, HIDDEN) ||
           attribute_find(&def->owner->attributes, HIDDEN) || serves_plugs(compiler, def) ||
           (def->owner->module == compiler->types->kiln &&
            g_str_has_prefix(def->owner->name, "Kiln.Runtime."));
}

static bool names_state_machine(Compiler *compiler, const MethodDef *def, const char *attribute,
                                const TypeDef *machine)
{
    AttributeArguments arguments;
    if (!attribute_lookup(compiler->arena, &def->attributes, attribute, 1, &arguments))
        return false;
    const TypeSig *named = arguments.fixed.items[0].type;
    return named && named->name && type_name_resolve(compiler->types, named->name) == machine;
}

/* A state machine's method is shown as the async method or the iterator that it was made from. */
static void show_as_source_method(Compiler *compiler, IrFunc *func, const MethodDef *member)
{
    static const struct {
        const char *attribute, *mark;
        bool names_member;
    } KINDS[] = {
        {"System.Runtime.CompilerServices.AsyncStateMachineAttribute", KILN_ASYNC_MARK, false},
        {"System.Runtime.CompilerServices.IteratorStateMachineAttribute", "[iterator]", true},
        {"System.Runtime.CompilerServices.AsyncIteratorStateMachineAttribute", KILN_ASYNC_MARK,
         true},
    };
    const TypeDef *machine = member->owner;
    Type *outer = type_of_def(compiler->types, machine->enclosing);
    VEC_FOR_EACH(def, outer->def->methods) {
        /* The machine of Name is called <Name>d__N; this spares decoding the others' attributes. */
        const char *dot = strrchr(def->name, '.');
        if (!def->attributes.count || !strstr(machine->name, dot ? dot + 1 : def->name))
            continue;
        for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
            if (!names_state_machine(compiler, def, KINDS[i].attribute, machine))
                continue;
            func->display_name = arena_printf(compiler->arena, "%s::%s%s", type_name(outer),
                                              def->name, KINDS[i].mark);
            func->display_params = format_params(compiler, def);
            if (KINDS[i].names_member)
                func->display_params =
                    arena_printf(compiler->arena, "%s+%s()", func->display_params, member->name);
            return;
        }
    }
}

void func_describe_for_traces(Compiler *compiler, IrFunc *func, Method *method)
{
    const MethodDef *def = method->def;
    func->display_name = method_name(method);
    func->display_params = format_params(compiler, def);
    func->hidden_in_trace = is_hidden(compiler, def);
    if (def->owner->enclosing && def->owner->name[0] == '<' && strstr(def->owner->name, ">d"))
        show_as_source_method(compiler, func, def);
}
