/* Exception clauses (ECMA-335 I.12.4.2): their nesting, their pads, and the ways out of them. */
#include "frontend/import/wrapping.h"
#include "frontend/method/importer.h"

enum { MAX_SCOPE_DEPTH = 1000 };

static bool scope_contains(const Scope *scope, int64_t offset)
{
    return offset >= scope->start && offset < scope->end;
}

/* Outer before inner. Of two tries with one range, the later clause is the outer. */
static int compare_scopes(const void *first, const void *second)
{
    const Scope *a = *(Scope *const *)first, *b = *(Scope *const *)second;
    if (a->start != b->start)
        return a->start < b->start ? -1 : 1;
    if (a->end != b->end)
        return a->end > b->end ? -1 : 1;
    if ((a->kind == SCOPE_TRY) != (b->kind == SCOPE_TRY))
        return a->kind == SCOPE_TRY ? 1 : -1;
    return (int)b->region->index - (int)a->region->index;
}

static bool check_range(Importer *imp, const Scope *scope)
{
    uint32_t size_bytes = imp->body->code.size_bytes;
    if (scope->start < scope->end && scope->end <= size_bytes && imp->block_at[scope->start] &&
        (scope->end == size_bytes || imp->block_at[scope->end]))
        return true;
    importer_locate(imp, MIN(scope->start, size_bytes));
    emit_invalid(&imp->e,
                 "a try, filter or handler is empty, or does not cover whole instructions");
    return false;
}

static void nest(Importer *imp, Scope **scopes, uint32_t count)
{
    Scope *open = NULL;
    uint32_t next = 0, depth = 0;
    VEC_FOR_EACH(block, imp->blocks) {
        uint32_t offset = imp->code.items[block->first].offset;
        for (; open && open->end <= offset; depth--)
            open = open->parent;
        for (; next < count && scopes[next]->start == offset; next++, depth++) {
            Scope *scope = scopes[next];
            importer_locate(imp, offset);
            if (open && scope->end > open->end)
                emit_invalid(&imp->e,
                             "two exception clauses overlap without one being inside the other");
            if (open && open->region == scope->region)
                emit_invalid(&imp->e, "a try and its own handler overlap");
            if (depth == MAX_SCOPE_DEPTH)
                emit_invalid(&imp->e, "exception clauses nest more than %d deep", MAX_SCOPE_DEPTH);
            scope->parent = open;
            scope->enclosing_try = scope->kind == SCOPE_TRY      ? scope
                                   : scope->kind == SCOPE_FILTER ? NULL
                                   : open                        ? open->enclosing_try
                                                                 : NULL;
            open = scope;
        }
        block->scope = open;
    }
}

static Type *caught_type(Importer *imp, const Region *region)
{
    const TypeSig *sig = region->clause->catch_type;
    return region->clause->kind == CLAUSE_CATCH && sig
               ? type_resolve(imp->e.types, sig, imp->generics)
               : type_primitive(imp->e.types, ELEMENT_OBJECT);
}

bool regions_find(Importer *imp)
{
    imp->unwraps_exceptions =
        imp->body->clauses.count &&
        module_unwraps_exceptions(imp->e.compiler, imp->method->def->owner->module);
    VEC(Scope *) scopes = {0};
    imp->regions = ARENA_ARRAY(imp->arena, Region, imp->body->clauses.count);
    for (uint32_t i = 0; i < imp->body->clauses.count; i++) {
        const Clause *clause = &imp->body->clauses.items[i];
        Region *region = &imp->regions[i];
        *region = (Region){
            .clause = clause,
            .index = i,
            .try_scope = {SCOPE_TRY, clause->try_start, clause->try_end, .region = region},
            .handler_scope = {SCOPE_HANDLER, clause->handler_start, clause->handler_end,
                              .region = region},
            .filter_scope = {SCOPE_FILTER, clause->filter_start, clause->handler_start,
                             .region = region},
        };
        region->has_filter = clause->kind == CLAUSE_FILTER ||
                             catch_needs_filter(caught_type(imp, region), imp->unwraps_exceptions);
        VEC_PUSH(imp->arena, scopes, &region->try_scope);
        VEC_PUSH(imp->arena, scopes, &region->handler_scope);
        if (clause->kind == CLAUSE_FILTER)
            VEC_PUSH(imp->arena, scopes, &region->filter_scope);
    }
    VEC_FOR_EACH(scope, scopes) {
        if (!check_range(imp, scope))
            return false;
    }
    if (scopes.count) {
        qsort((void *)scopes.items, scopes.count, sizeof(Scope *), compare_scopes);
        nest(imp, scopes.items, scopes.count);
    }
    return !imp->e.invalid;
}

static bool is_cleanup(const Region *region)
{
    return region->clause->kind == CLAUSE_FINALLY || region->clause->kind == CLAUSE_FAULT;
}

static IrFunc *filter_func(Importer *imp, const Region *region)
{
    const IrFunc *parent = imp->e.b.func;
    const char *name =
        arena_printf(imp->e.compiler->arena, "%s (filter %u)", parent->display_name, region->index);
    IrFunc *func = generated_func(
        imp->e.compiler, name, filter_signature(),
        (Recipe){importer_build_filter, .method = imp->method, .detail = region->clause});
    func->in_library = parent->in_library;
    func->assembly = parent->assembly;
    return func;
}

IrHandler *regions_handler(Importer *imp, const Scope *scope)
{
    if (!scope || !scope->enclosing_try)
        return imp->filter_handler;
    Region *region = scope->enclosing_try->region;
    if (region->handler)
        return region->handler;
    IrFunc *func = imp->e.b.func;
    IrProgram *program = func->program;
    IrHandler *outer = regions_handler(imp, region->try_scope.parent);
    IrHandler *handler = region->handler = ARENA_NEW(imp->e.compiler->arena, IrHandler);
    *handler =
        (IrHandler){.kind = IR_HANDLER_CATCH, .pad = ir_block_new(func, outer), .outer = outer};
    region->exception = ir_slot_new(func, NULL, ir_type_layout(program, IR_REF));
    if (is_cleanup(region)) {
        handler->kind = IR_HANDLER_CLEANUP;
        region->selector = ir_slot_new(func, NULL, ir_type_layout(program, IR_I32));
        region->dispatch = ir_block_new(func, outer);
    } else if (region->has_filter) {
        handler->kind = IR_HANDLER_FILTER;
        handler->filter = region->clause->kind == CLAUSE_FILTER
                              ? filter_func(imp, region)
                              : catch_filter(imp->e.compiler, caught_type(imp, region));
    } else if (caught_type(imp, region)->kind != ELEMENT_OBJECT) {
        handler->class = type_class(imp->e.compiler, caught_type(imp, region));
    }
    VEC_PUSH(imp->arena, imp->entered, region);
    return handler;
}

static void store_slot(Emitter *e, IrSlot *slot, IrInst *value)
{
    ir_store(&e->b, ir_slot_address(&e->b, slot), 0, value, NULL);
}

static IrInst *load_slot(Emitter *e, IrSlot *slot, IrType type)
{
    return ir_load(&e->b, type, ir_slot_address(&e->b, slot), 0, NULL);
}

/* Whether the pad keeps the exception, or NULL if it always does. */
static IrInst *emit_pad_test(Importer *imp, const Region *region, IrInst *exception)
{
    Emitter *e = &imp->e;
    if (region->clause->kind == CLAUSE_FILTER) {
        Place accepted = variables_filter_frame(imp, region->accepted_offset);
        IrInst *answer = ir_load(&e->b, IR_I32, accepted.address, accepted.offset, NULL);
        answer->flags |= IR_VOLATILE;
        return emit_is_not_zero(e, answer);
    }
    if (region->has_filter)
        return emit_catch_test(e, caught_type(imp, region), exception);
    if (!region->handler->class)
        return NULL;
    emit_require_type(e, caught_type(imp, region));
    IrInst *test = ir_emit1(&e->b, IR_IS_INSTANCE, IR_BOOL, exception);
    test->class = region->handler->class;
    return test;
}

static void emit_pad(Importer *imp, Region *region)
{
    Emitter *e = &imp->e;
    e->b.block = region->handler->pad;
    e->invalid = false;
    imp->stack.count = 0;
    converted_locals_forget(imp);
    importer_locate(imp, region->clause->handler_start);
    IrInst *exception = ir_emit0(&e->b, IR_CAUGHT, IR_REF);
    bool unwraps = imp->unwraps_exceptions && !is_cleanup(region) && !region->handler->class;
    IrInst *seen = unwraps ? emit_unwrapped(e, exception) : exception;
    IrInst *keeps = emit_pad_test(imp, region, seen);
    if (keeps) {
        IrBlock *kept = emit_new_block(e), *passed = emit_new_block(e);
        ir_branch(&e->b, keeps, kept, passed);
        e->b.block = passed;
        ir_emit1(&e->b, IR_RESUME, IR_VOID, exception);
        e->b.block = kept;
    }
    store_slot(e, region->exception, exception);
    if (is_cleanup(region))
        store_slot(e, region->selector, ir_const(&e->b, IR_I32, -1));
    else
        stack_push(imp, (Value){.kind = VALUE_REF, .inst = seen, .type = caught_type(imp, region)});
    IrBlock *body = blocks_enter(imp, region->clause->handler_start);
    ir_jump(&e->b, body);
    imp->failed |= e->invalid;
}

bool regions_emit_pads(Importer *imp, uint32_t *done_count)
{
    bool has_work = *done_count < imp->entered.count;
    while (*done_count < imp->entered.count)
        emit_pad(imp, imp->entered.items[(*done_count)++]);
    return has_work;
}

void regions_finish(Importer *imp)
{
    Emitter *e = &imp->e;
    VEC_FOR_EACH(region, imp->entered) {
        if (!is_cleanup(region))
            continue;
        e->b.block = region->dispatch;
        IrBlock *unwinding = emit_new_block(e);
        ir_switch(&e->b, load_slot(e, region->selector, IR_I32), unwinding,
                  region->continuations.items, region->continuations.count);
        e->b.block = unwinding;
        ir_emit1(&e->b, IR_RESUME, IR_VOID, load_slot(e, region->exception, IR_REF));
    }
}

void regions_check_branch(Importer *imp, const Block *target, uint32_t offset, const Scope *from)
{
    const Scope *scope = target->scope;
    while (scope != from && scope && scope->kind == SCOPE_TRY && scope->start == offset) {
        if (imp->stack.count)
            emit_invalid(&imp->e, "the stack must be empty where a try begins, but holds %u",
                         imp->stack.count);
        scope = scope->parent;
    }
    if (scope == from)
        return;
    if (from && !scope_contains(from, offset))
        emit_invalid(&imp->e, "control cannot pass out of a %s",
                     from->kind == SCOPE_TRY      ? "try but by leave or throw"
                     : from->kind == SCOPE_FILTER ? "filter but by endfilter"
                     : is_cleanup(from->region)   ? "finally or fault but by endfinally"
                                                  : "handler but by leave or throw");
    else
        emit_invalid(&imp->e, "control cannot pass into a handler, or into the middle of a try");
}

static void run_finally(Importer *imp, Region *region)
{
    Emitter *e = &imp->e;
    store_slot(e, region->selector, ir_const(&e->b, IR_I32, region->continuations.count));
    IrBlock *body = blocks_enter(imp, region->clause->handler_start);
    ir_jump(&e->b, body);
    e->b.block = ir_block_new(e->b.func, region->handler->outer);
    VEC_PUSH(imp->arena, region->continuations, e->b.block);
    converted_locals_forget(imp);
}

/* A handler may leave to any place in its own try (ECMA-335 I.12.4.2.8.2.8). */
static const Scope *reentered_try(const Scope *left, int64_t offset)
{
    const Scope *try_scope = &left->region->try_scope;
    return left->kind == SCOPE_HANDLER && scope_contains(try_scope, offset) ? try_scope : NULL;
}

void import_leave(Importer *imp)
{
    int64_t offset = imp->instruction->operand;
    if (!blocks_check_target(imp, offset))
        return;
    imp->stack.count = 0;
    const Scope *scope = imp->block->scope;
    while (scope && !scope_contains(scope, offset)) {
        if (scope->kind == SCOPE_FILTER ||
            (scope->kind == SCOPE_HANDLER && is_cleanup(scope->region)))
            emit_invalid(&imp->e, "leave cannot exit a finally, a fault or a filter");
        else if (scope->kind == SCOPE_TRY && scope->region->clause->kind == CLAUSE_FINALLY)
            run_finally(imp, scope->region);
        scope = reentered_try(scope, offset) ? reentered_try(scope, offset) : scope->parent;
    }
    const Scope *target = imp->block_at[offset]->scope;
    while (scope && scope->kind == SCOPE_TRY && target && target != scope &&
           target->kind == SCOPE_TRY && target->start == scope->start && target->end == scope->end)
        target = target->parent;
    if (target != scope)
        regions_check_branch(imp, imp->block_at[offset], (uint32_t)offset, scope);
    if (!imp->e.invalid) {
        IrBlock *next = blocks_enter(imp, offset);
        ir_jump(&imp->e.b, next);
    }
}

void import_endfinally(Importer *imp)
{
    const Scope *scope = imp->block->scope;
    if (scope && scope->kind == SCOPE_HANDLER && is_cleanup(scope->region))
        ir_jump(&imp->e.b, scope->region->dispatch);
    else
        emit_invalid(&imp->e, "endfinally is not directly inside a finally or a fault");
}

void import_endfilter(Importer *imp)
{
    Emitter *e = &imp->e;
    if (!imp->filter || imp->block->scope != &imp->filter->filter_scope) {
        emit_invalid(e, "endfilter is not directly inside a filter");
        return;
    }
    IrInst *answer = value_to_scalar(e, stack_pop(imp), type_primitive(e->types, ELEMENT_I4));
    answer = value_of(e, ir_cmp(&e->b, IR_EQ, answer, ir_const(&e->b, IR_I32, 1))).inst;
    Place accepted = variables_filter_frame(imp, imp->filter->accepted_offset);
    ir_store(&e->b, accepted.address, accepted.offset, answer, NULL);
    ir_return(&e->b, answer);
}

void import_rethrow(Importer *imp)
{
    const Scope *scope = imp->block->scope;
    while (scope && scope->kind != SCOPE_FILTER &&
           (scope->kind == SCOPE_TRY || is_cleanup(scope->region)))
        scope = scope->parent;
    if (!scope || scope->kind == SCOPE_FILTER)
        emit_invalid(&imp->e, "rethrow is not inside a catch");
    else
        ir_emit1(&imp->e.b, IR_THROW, IR_VOID, load_slot(&imp->e, scope->region->exception, IR_REF))
            ->imm = 1;
}
