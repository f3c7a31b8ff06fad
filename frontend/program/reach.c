#include "frontend/program/reach.h"
#include "frontend/import/arrays.h"
#include "frontend/import/calls.h"
#include "frontend/import/exposure.h"
#include "frontend/method/method.h"
#include "frontend/program/chains.h"
#include "frontend/program/descriptions.h"
#include "frontend/program/function_table.h"
#include "ir/edit.h"

#include <string.h>

/* What is known of the instantiations of one class or interface. */
typedef struct Family {
    Types allocated;             /* those that inherit from or implement one of them */
    VEC(IrSelector *) selectors; /* whose receiver is one of them */
} Family;

static bool materialize(void *context, IrFunc *func)
{
    Reach *reach = context;
    const Recipe *recipe = func->symbol.origin;
    if (!recipe || (recipe->method && recipe->progress == BODY_PENDING &&
                    method_may_expand_endlessly(recipe->method)))
        return false;
    func_build(reach->compiler, func);
    return recipe->progress == BODY_BUILT;
}

Reach *reach_create(Compiler *compiler)
{
    Reach *reach = compiler->reach = ARENA_NEW(compiler->arena, Reach);
    reach->compiler = compiler;
    reach->families = g_hash_table_new(NULL, NULL);
    reach->allocators = g_hash_table_new(NULL, NULL);
    reach->expansions = g_hash_table_new(NULL, NULL);
    reach->reported = g_hash_table_new(g_str_hash, g_str_equal);
    compiler->program->materialize = materialize;
    compiler->program->materialize_context = reach;
    return reach;
}

void reach_destroy(Reach *reach)
{
    g_hash_table_unref(reach->families);
    g_hash_table_unref(reach->allocators);
    g_hash_table_unref(reach->expansions);
    g_hash_table_unref(reach->reported);
}

bool reach_needs(const Reach *reach, Need need)
{
    return reach->needs & (1U << need);
}

void reach_keep_symbol(Reach *reach, IrSymbol *symbol)
{
    Arena *arena = reach->compiler->arena;
    Type *described = symbol->kind == IR_SYMBOL_DATA ? descriptor_type((IrData *)symbol) : NULL;
    if (described)
        reach_keep_type(reach, described);
    if (described || symbol->live)
        return;
    symbol->live = true;
    if (symbol->kind == IR_SYMBOL_DATA) {
        VEC_PUSH(arena, reach->pending_data, (IrData *)symbol);
    } else {
        ((IrFunc *)symbol)->kept_by = reach->current;
        VEC_PUSH(arena, reach->funcs, (IrFunc *)symbol);
    }
}

void reach_keep_type(Reach *reach, Type *type)
{
    TypeSymbols *symbols = type_symbols(type);
    if (symbols->is_kept)
        return;
    symbols->is_kept = true;
    type_class(reach->compiler, type);
    Type *base = type_base(type_typical(type));
    if (base)
        reach_keep_type(reach, base);
    if (type->element || type_nullable_value(type))
        reach_keep_type(reach, type->element ? type->element : type_nullable_value(type));
    VEC_PUSH(reach->compiler->arena, reach->kept, type);
}

void reach_keep_allocated(Reach *reach, Type *type)
{
    TypeSymbols *symbols = type_symbols(type);
    if (symbols->is_allocated)
        return;
    symbols->is_allocated = true;
    reach_keep_type(reach, type);
    g_hash_table_insert(reach->allocators, type, (void *)reach->current);
    VEC_PUSH(reach->compiler->arena, reach->allocated, type);
}

/* All array types count as instantiations of System.Array. */
static Family *family_of(Reach *reach, Type *type)
{
    const TypeDef *key = type_is_array(type) ? type_base(type)->def : type->def;
    Family *family = g_hash_table_lookup(reach->families, key);
    if (!family) {
        family = ARENA_NEW(reach->compiler->arena, Family);
        g_hash_table_insert(reach->families, (void *)key, family);
    }
    return family;
}

static void add_target(Reach *reach, IrSelector *selector, Type *type)
{
    const Dispatch *dispatch = selector->origin;
    if (!type_can_cast(type, dispatch->receiver))
        return;
    IrFunc *func = dispatch_target(reach->compiler, dispatch, type);
    const IrFunc *allocator = g_hash_table_lookup(reach->allocators, type);
    /* Blame the one that came last: the call, or the allocation. */
    bool call_came_last = !allocator || (dispatch->first_caller &&
                                         dispatch->first_caller->symbol.id > allocator->symbol.id);
    reach->current = call_came_last ? dispatch->first_caller : allocator;
    reach_keep_symbol(reach, &func->symbol);
    VEC_PUSH(reach->compiler->arena, selector->targets,
             (IrTarget){type_class(reach->compiler, type), func});
}

static void join_family(Reach *reach, Type *type, Type *supertype)
{
    Family *family = family_of(reach, supertype);
    if (family->allocated.count && family->allocated.items[family->allocated.count - 1] == type)
        return;
    VEC_PUSH(reach->compiler->arena, family->allocated, type);
    VEC_FOR_EACH(selector, family->selectors)
        add_target(reach, selector, type);
}

static void dispatch_type(Reach *reach, Type *type)
{
    for (Type *base = type; base; base = type_base(base))
        join_family(reach, type, base);
    TypeList interfaces = type_interfaces(type);
    for (uint32_t i = 0; i < interfaces.count; i++)
        join_family(reach, type, interfaces.items[i]);
}

static void dispatch_selector(Reach *reach, IrSelector *selector)
{
    Family *family = family_of(reach, ((const Dispatch *)selector->origin)->receiver);
    VEC_PUSH(reach->compiler->arena, family->selectors, selector);
    VEC_FOR_EACH(type, family->allocated)
        add_target(reach, selector, type);
}

static void keep_selector(Reach *reach, IrSelector *selector)
{
    Dispatch *dispatch = selector->origin;
    if (dispatch->is_live)
        return;
    dispatch->is_live = true;
    dispatch->first_caller = reach->current;
    VEC_PUSH(reach->compiler->arena, reach->pending_selectors, selector);
}

static void keep_helper(Reach *reach, IrFunc **role, Helper helper)
{
    if (!*role)
        *role = method_func(reach->compiler, helper_method(reach->compiler, helper));
    reach_keep_symbol(reach, &(*role)->symbol);
}

static void keep_fault(Reach *reach, IrFault fault)
{
    static const Helper HELPERS[IR_FAULT_COUNT] = {
        [IR_FAULT_NULL] = HELPER_THROW_NULL_REFERENCE,
        [IR_FAULT_BOUNDS] = HELPER_THROW_INDEX_OUT_OF_RANGE,
        [IR_FAULT_OVERFLOW] = HELPER_THROW_OVERFLOW,
        [IR_FAULT_DIVIDE_BY_ZERO] = HELPER_THROW_DIVIDE_BY_ZERO,
        [IR_FAULT_NOT_FINITE] = HELPER_THROW_NOT_FINITE,
        [IR_FAULT_ARRAY_MISMATCH] = HELPER_THROW_ARRAY_TYPE_MISMATCH,
    };
    keep_helper(reach, &reach->compiler->program->faults[fault], HELPERS[fault]);
}

static void meet_need(Reach *reach, const IrInst *note)
{
    IrProgram *program = reach->compiler->program;
    switch ((Need)note->imm) {
    case NEED_ERROR:
        chain_report(reach, note->origin);
        break;
    case NEED_FIXED:
        if (note->args[0]->op == IR_NEW || note->args[0]->op == IR_NEW_ARRAY)
            chain_report(reach, note->origin);
        break;
    case NEED_ALLOCATED:
        reach_keep_allocated(reach, note->origin);
        break;
    case NEED_TYPE_OBJECTS:
    case NEED_ENUM_NAMES:
    case NEED_STRUCT_FIELDS:
    case NEED_BOXES:
        reach->needs |= 1U << note->imm;
        break;
    case NEED_THREADS:
        program->uses_threads = true;
        break;
    case NEED_LOWER_BOUNDS:
        lower_bounds_alias(reach->compiler)->is_always_zero = false;
        break;
    case NEED_EXPOSED:
        if (!type_symbols(note->origin)->is_exposed)
            VEC_PUSH(reach->compiler->arena, reach->exposed, (Type *)note->origin);
        type_symbols(note->origin)->is_exposed = true;
        break;
    case NEED_PUNNING:
        program->puns_objects = true;
        break;
    }
}

static void scan_inst(Reach *reach, IrInst *inst)
{
    switch (inst->op) {
    case IR_ADDRESS:
    case IR_CALL:
        reach_keep_symbol(reach, inst->symbol);
        break;
    case IR_NEW:
    case IR_NEW_ARRAY:
        reach_keep_allocated(reach, inst->class->origin);
        break;
    case IR_IS_INSTANCE:
        reach_keep_type(reach, inst->class->origin);
        break;
    case IR_CALL_VIRTUAL:
    case IR_VIRTUAL_TARGET:
        keep_selector(reach, inst->selector);
        break;
    case IR_NULL_CHECK:
        keep_fault(reach, IR_FAULT_NULL);
        break;
    case IR_BOUNDS_CHECK:
        keep_fault(reach, IR_FAULT_BOUNDS);
        break;
    case IR_FAULT_IF:
        keep_fault(reach, (IrFault)inst->imm);
        break;
    case IR_STORE_CHECK:
        keep_helper(reach, &reach->compiler->program->store_check, HELPER_CHECK_ARRAY_STORE);
        if (inst->class)
            reach_keep_type(reach, inst->class->origin);
        break;
    case IR_INIT_CHECK:
        reach_keep_symbol(reach, &inst->initializer->run->symbol);
        reach_keep_symbol(reach, &inst->initializer->state->symbol);
        break;
    case IR_NEED:
        meet_need(reach, inst);
        if (inst->imm != NEED_ERROR || ((const Problem *)inst->origin)->throws)
            ir_remove((IrFunc *)reach->current, inst);
        break;
    default:
        break;
    }
}

/* `initonly` is a promise that IL may break, and .NET then shows the new value. */
static void note_writes_to_statics(const IrInst *inst)
{
    for (uint32_t i = 0; inst->op != IR_LOAD && i < inst->arg_count; i++) {
        const IrInst *arg = inst->args[i];
        if (arg->op == IR_ADDRESS && arg->symbol->kind == IR_SYMBOL_DATA)
            ((IrData *)arg->symbol)->written_once = false;
    }
}

static bool may_write_initonly(const IrFunc *func)
{
    const Recipe *recipe = func->symbol.origin;
    return !func->in_library && recipe && recipe->method &&
           strcmp(recipe->method->def->name, ".cctor") != 0;
}

static void compile(Reach *reach, IrFunc *func)
{
    reach->current = func;
    chain_cut_off_expansion(reach, func);
    func_build(reach->compiler, func);
    bool is_untrusted = may_write_initonly(func);
    const IrHandler *scanned = NULL;
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST_SAFE(inst, block) {
            if (is_untrusted)
                note_writes_to_statics(inst);
            scan_inst(reach, inst);
        }
        for (const IrHandler *handler = block->handler; handler && handler != scanned;
             handler = handler->outer) {
            if (handler->class)
                reach_keep_type(reach, handler->class->origin);
            if (handler->filter)
                reach_keep_symbol(reach, &handler->filter->symbol);
        }
        scanned = block->handler;
    }
    if (func->removed)
        ir_finish_edits(func);
}

static void scan_data(Reach *reach, const IrData *data)
{
    if (data->object_class)
        reach_keep_allocated(reach, data->object_class->origin);
    VEC_FOR_EACH(reloc, data->relocs) {
        if (reloc.class_id)
            reach_keep_type(reach, reloc.class_id->origin);
        else
            reach_keep_symbol(reach, reloc.symbol);
    }
}

/* False if there was nothing left to do. */
static bool take_step(Reach *reach)
{
    if (reach->pending_data.count)
        scan_data(reach, reach->pending_data.items[--reach->pending_data.count]);
    else if (reach->compiled_count < reach->funcs.count)
        compile(reach, reach->funcs.items[reach->compiled_count++]);
    else if (reach->pending_selectors.count)
        dispatch_selector(reach, reach->pending_selectors.items[--reach->pending_selectors.count]);
    else if (reach->dispatched_count < reach->allocated.count)
        dispatch_type(reach, reach->allocated.items[reach->dispatched_count++]);
    else
        return false;
    return true;
}

static void expose_fields(Reach *reach)
{
    VEC_FOR_EACH(exposed, reach->exposed) {
        VEC_FOR_EACH(type, reach->allocated) {
            if (type->kind == ELEMENT_CLASS && type_can_cast(type, exposed))
                type_expose_fields(reach->compiler, type);
        }
    }
}

void reach_run(Reach *reach)
{
    enum { MAX_FUNCTIONS = 1000000 };
    Compiler *compiler = reach->compiler;
    uint32_t kept_count;
    do {
        while (take_step(reach)) {
            if (reach->funcs.count > MAX_FUNCTIONS) {
                diag_error(compiler->diags, (SourceLoc){0},
                           "the program needs more than %d methods, the last of them %s",
                           MAX_FUNCTIONS, reach->funcs.items[MAX_FUNCTIONS]->display_name);
                return;
            }
        }
        kept_count = reach->kept.count;
        reach->current = NULL;
        if (compiler->hooks.keep_more)
            compiler->hooks.keep_more(compiler);
        descriptions_keep(reach);
        function_table_keep(reach);
    } while (take_step(reach) || kept_count != reach->kept.count);
    expose_fields(reach);
}
