#include "ir/copy.h"

#include "ir/edit.h"

#include <glib.h>

typedef struct Copier {
    IrFunc *func;
    const IrFunc *source;
    const IrInst *call; /* NULL for a plain copy */
    IrHandler *outer;   /* around the whole copy */
    IrInst **insts;     /* these three by the original's id */
    IrBlock **blocks;
    IrSlot **slots;
    GHashTable *copies; /* of handlers and locations */
} Copier;

static const IrLocation *copy_location(Copier *c, const IrLocation *original)
{
    if (!c->call)
        return original;
    const IrLocation *result;
    const IrLocation **link = &result;
    for (; original; original = original->inlined_at) {
        *link = g_hash_table_lookup(c->copies, original);
        if (*link)
            return result;
        IrLocation *copy = arena_copy(c->func->program->arena, original, sizeof *copy);
        g_hash_table_insert(c->copies, (void *)original, copy);
        *link = copy;
        link = &copy->inlined_at;
    }
    *link = c->call->location ? c->call->location : c->func->location;
    return result;
}

static IrHandler *copy_handler(Copier *c, IrHandler *original)
{
    IrHandler *result;
    IrHandler **link = &result;
    for (; original; original = original->outer) {
        *link = g_hash_table_lookup(c->copies, original);
        if (*link)
            return result;
        IrHandler *copy = arena_copy(c->func->program->arena, original, sizeof *copy);
        g_hash_table_insert(c->copies, original, copy);
        copy->pad = original->pad ? c->blocks[original->pad->id] : NULL;
        *link = copy;
        link = &copy->outer;
    }
    *link = c->outer;
    return result;
}

static void copy_block(Copier *c, const IrBlock *block)
{
    IrBuilder b = {.func = c->func, .block = c->blocks[block->id]};
    b.block->handler = copy_handler(c, block->handler);
    const IrLocation *original = NULL;
    b.location = copy_location(c, NULL);
    IR_FOR_EACH_INST(inst, block) {
        if (inst->op == IR_PARAM && c->call) {
            c->insts[inst->id] = ir_resolve(c->call->args[inst->imm]);
            continue;
        }
        if (inst->location != original && !ir_is_leaf(inst)) {
            original = inst->location;
            b.location = copy_location(c, original);
        }
        IrInst *copy = c->insts[inst->id] = ir_clone(&b, inst);
        if (inst->op == IR_SLOT)
            copy->slot = c->slots[inst->slot->id];
        for (uint32_t i = 0; i < copy->block_count; i++)
            copy->blocks[i] = c->blocks[inst->blocks[i]->id];
    }
}

static Copier copy_body(IrFunc *func, const IrFunc *source, const IrInst *call, IrHandler *outer,
                        Arena *scratch)
{
    Copier c = {
        func,
        source,
        call,
        outer,
        ARENA_ARRAY(scratch, IrInst *, source->inst_count),
        ARENA_ARRAY(scratch, IrBlock *, source->block_count),
        ARENA_ARRAY(scratch, IrSlot *, source->slots.count),
        g_hash_table_new(NULL, NULL),
    };
    VEC_FOR_EACH(slot, source->slots) {
        c.slots[slot->id] = ir_slot_new(func, slot->name, slot->layout);
        c.slots[slot->id]->pinned = slot->pinned;
    }
    IR_FOR_EACH_BLOCK(block, source)
        c.blocks[block->id] = ir_block_new(func, NULL);
    IR_FOR_EACH_BLOCK(block, source)
        copy_block(&c, block);
    IR_FOR_EACH_BLOCK(block, source) {
        IR_FOR_EACH_INST(inst, c.blocks[block->id]) {
            for (uint32_t i = 0; i < inst->arg_count; i++)
                inst->args[i] = c.insts[inst->args[i]->id];
        }
    }
    g_hash_table_destroy(c.copies);
    return c;
}

/* A frame's pins end with it, also where the code does not end them itself. */
static void end_pins(const Copier *c, IrBuilder *b)
{
    VEC_FOR_EACH(slot, c->source->slots) {
        if (slot->pinned && slot->layout.ref_count) {
            IrInst *null = ir_const(b, slot->layout.refs[0].type, 0);
            ir_store(b, ir_slot_address(b, c->slots[slot->id]), 0, null, NULL)->flags = IR_VOLATILE;
        }
    }
}

/* What ends the callee's pins if an exception leaves it and the caller lives on; else NULL. */
static IrHandler *pin_cleanup_new(IrFunc *func, const IrFunc *callee, IrHandler *outer)
{
    bool has_pins = false;
    VEC_FOR_EACH(slot, callee->slots)
        has_pins |= slot->pinned;
    if (!has_pins || !outer)
        return NULL;
    IrHandler cleanup = {
        .kind = IR_HANDLER_CLEANUP, .pad = ir_block_new(func, outer), .outer = outer};
    return arena_copy(func->program->arena, &cleanup, sizeof cleanup);
}

static void fill_pin_cleanup(const Copier *c, IrBlock *pad)
{
    IrBuilder b = {c->func, pad, NULL, c->call->location};
    IrInst *exception = ir_emit0(&b, IR_CAUGHT, IR_REF);
    end_pins(c, &b);
    ir_emit1(&b, IR_RESUME, IR_VOID, exception);
}

static uint32_t count_returns(const IrFunc *func)
{
    uint32_t count = 0;
    IR_FOR_EACH_BLOCK(block, func)
        count += block->last->op == IR_RETURN;
    return count;
}

void ir_inline_call(IrFunc *func, IrInst *call, const IrFunc *callee, Arena *scratch)
{
    IrBuilder head = {func, call->block, NULL, call->location};
    IrBlock *join = ir_split_block(func, call);
    IrHandler *cleanup = pin_cleanup_new(func, callee, join->handler);
    Copier c = copy_body(func, callee, call, cleanup ? cleanup : join->handler, scratch);
    if (cleanup)
        fill_pin_cleanup(&c, cleanup->pad);
    ir_jump(&head, c.blocks[callee->entry->id]);
    IrInst *phi = NULL;
    if (call->type != IR_VOID) {
        IrBuilder b = ir_before(func, call);
        phi = ir_phi(&b, call->type, NULL, NULL, count_returns(callee));
    }
    uint32_t count = 0;
    IR_FOR_EACH_BLOCK(block, callee) {
        IrInst *exit = c.blocks[block->id]->last;
        if (exit->op != IR_RETURN)
            continue;
        IrBuilder b = ir_before(func, exit);
        end_pins(&c, &b);
        ir_jump(&b, join);
        if (phi) {
            phi->args[count] = exit->args[0];
            phi->blocks[count++] = exit->block;
        }
        ir_remove(func, exit);
    }
    if (phi)
        ir_replace(func, call, phi);
    else
        ir_remove(func, call);
}

IrFunc *ir_copy_func(const IrFunc *original, Arena *scratch)
{
    IrProgram *program = original->program;
    const char *name =
        arena_printf(program->arena, "%s.copy%u", original->symbol.name, program->funcs.count);
    IrFunc *func = ir_func_new(program, name, original->signature);
    IrSymbol symbol = func->symbol;
    *func = *original;
    func->symbol = symbol;
    func->entry = func->last_block = NULL;
    func->block_count = func->inst_count = 0;
    func->slots.count = func->slots.capacity = 0;
    copy_body(func, original, NULL, NULL, scratch);
    ir_finish_edits(func);
    return func;
}
