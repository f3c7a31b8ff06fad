/* The check reads the IR after the early passes, when the branches that cannot run are gone. */
#include "frontend/rings/interrupts.h"

enum { LINE_COUNT = 16 };

/* A function that a handler reaches, and how. */
typedef struct Step {
    IrFunc *func;
    const struct Step *caller;
    const IrInst *call;
} Step;

static const char *fault_of_call(const IrFunc *callee)
{
    IrConvention convention = callee->signature->convention;
    bool may_collect = convention == IR_CALL_RUNTIME || convention == IR_CALL_NATIVE;
    return may_collect ? "call native code" : NULL;
}

/* What the instruction does that a handler may not, or NULL. */
static const char *fault_of(const IrInst *inst)
{
    if (inst->block->handler || inst->op == IR_THROW)
        return "throw or handle exceptions";
    if (inst->op == IR_NEW || inst->op == IR_NEW_ARRAY)
        return "allocate or box";
    if (inst->op == IR_INIT_CHECK)
        return "use a class that has a static constructor or static field initializers";
    if (inst->op == IR_THREAD_STATICS)
        return "use a thread-static field";
    if (inst->op == IR_CALL_INDIRECT || inst->op == IR_CALL_VIRTUAL)
        return "make a virtual, delegate or indirect call";
    /* A constant is judged where it is used, since it has no place of its own. */
    bool touches_object = inst->type == IR_REF && !ir_is_leaf(inst);
    for (uint32_t i = 0; i < inst->arg_count; i++)
        touches_object |= inst->args[i]->type == IR_REF;
    if (touches_object)
        return "use a reference to an object, a string or an array";
    return ir_callee(inst) ? fault_of_call(ir_callee(inst)) : NULL;
}

/* An exception that the library or a failed check raises ends the kernel, so nothing is left to
 * spoil. */
static bool only_reports_failure(const IrFunc *func, const IrBlock *block)
{
    const IrInst *last = block->last;
    const IrFunc *source = last->location && last->location->func ? last->location->func : func;
    if (source->in_library)
        return last->op == IR_THROW || last->op == IR_UNREACHABLE;
    const IrFunc *callee =
        last->op == IR_UNREACHABLE && last->previous ? ir_callee(last->previous) : NULL;
    return callee && callee->in_library && callee->hidden_in_trace;
}

/* The innermost place in the user's code. */
static const IrLocation *user_location(const Step *step, const IrInst *inst)
{
    for (; step; inst = step->call, step = step->caller) {
        for (const IrLocation *at = inst->location; at; at = at->inlined_at) {
            if (!at->func->in_library)
                return at;
        }
    }
    return NULL;
}

static SourceLoc source_loc(Compiler *compiler, const IrLocation *at, SourceLoc fallback)
{
    const Recipe *recipe = at ? at->func->symbol.origin : NULL;
    const MethodBody *body = recipe && recipe->method ? method_def_body(recipe->method->def) : NULL;
    return body ? method_body_loc(compiler->arena, recipe->method->def, body, at->il_offset)
                : fallback;
}

static void report(Compiler *compiler, Method *handler, const Step *step, const IrInst *inst)
{
    diag_error(compiler->diags, source_loc(compiler, user_location(step, inst), handler->def->loc),
               "the interrupt handler %s may interrupt the collector, so it may not %s",
               method_name(handler), fault_of(inst));
    g_autoptr(GString) chain = g_string_new(NULL);
    uint32_t length = 0;
    for (; step; inst = step->call, step = step->caller) {
        for (const IrLocation *at = inst->location; at && at->inlined_at; at = at->inlined_at)
            g_string_append_printf(chain, "%s%s", length++ ? ", called by " : "",
                                   at->func->display_name);
        g_string_append_printf(chain, "%s%s", length++ ? ", called by " : "",
                               step->func->display_name);
    }
    if (length > 1)
        diag_note(compiler->diags, "it does so in %s", chain->str);
}

/* NULL if there is none. Appends the functions that it calls. */
static const IrInst *find_fault(Arena *arena, const Step *step, GPtrArray *steps, GHashTable *seen)
{
    IR_FOR_EACH_BLOCK(block, step->func) {
        if (only_reports_failure(step->func, block))
            continue;
        IR_FOR_EACH_INST(inst, block) {
            if (fault_of(inst))
                return inst;
            Step next = {ir_callee(inst), step, inst};
            if (next.func && g_hash_table_add(seen, next.func))
                g_ptr_array_add(steps, arena_copy(arena, &next, sizeof next));
        }
    }
    return NULL;
}

static void check_code(const Trust *trust, Compiler *compiler, Method *handler)
{
    g_autoptr(GPtrArray) steps = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    Step first = {.func = method_func(compiler, handler)};
    compiler->program->materialize(compiler->program->materialize_context, first.func);
    g_ptr_array_add(steps, &first);
    for (guint i = 0; i < steps->len; i++) {
        const IrInst *fault = find_fault(trust->arena, steps->pdata[i], steps, seen);
        if (fault)
            report(compiler, handler, steps->pdata[i], fault);
    }
}

static bool check_declaration(Compiler *compiler, const MethodDef *def, int64_t line,
                              const MethodDef **handlers)
{
    const MethodSig *sig = def->sig;
    if (!compiler->program->target.bare_metal)
        return diag_error(compiler->diags, def->loc,
                          "%s handles an interrupt, which needs a bare-metal target", def->name);
    if (sig->has_this || sig->param_count || sig->result->kind != ELEMENT_VOID ||
        sig->generic_count || def->owner->generics.count)
        return diag_error(compiler->diags, def->loc,
                          "an interrupt handler must be static void %s(), and not generic",
                          def->name);
    if (line < 0 || line >= LINE_COUNT)
        return diag_error(compiler->diags, def->loc,
                          "there is no interrupt line %lld; they run from 0 to %d", (long long)line,
                          LINE_COUNT - 1);
    if (handlers[line])
        return diag_error(compiler->diags, def->loc, "%s::%s already handles interrupt line %lld",
                          handlers[line]->owner->name, handlers[line]->name, (long long)line);
    handlers[line] = def;
    return true;
}

static void check_type(const Trust *trust, Compiler *compiler, TypeDef *type,
                       const MethodDef **handlers)
{
    VEC_FOR_EACH(def, type->methods) {
        AttributeArguments arguments;
        if (trust_read_attribute(trust,
                                 attribute_find(&def->attributes, "Kiln.InterruptHandlerAttribute"),
                                 1, &arguments) &&
            check_declaration(compiler, def, arguments.fixed.items[0].integer, handlers))
            check_code(trust, compiler, method_of_def(type_of_def(trust->types, type), def));
    }
}

void interrupts_check(const Trust *trust, Compiler *compiler)
{
    const MethodDef *handlers[LINE_COUNT] = {0};
    VEC_FOR_EACH(module, trust->types->modules) {
        if (module_role(module) == MODULE_LIBRARY)
            continue;
        VEC_FOR_EACH(type, module->types)
            check_type(trust, compiler, type, handlers);
    }
}
