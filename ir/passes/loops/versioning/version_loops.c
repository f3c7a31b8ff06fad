/* Copies each loop that has a guard, leaving out what the guard has done. */
#include "ir/duplicate.h"
#include "ir/edit.h"
#include "ir/passes/loops/versioning/versioning.h"
#include "ir/passes/passes.h"

#include <glib.h>

/* A guard adds fewer blocks than this for each instruction of its loop, the copy included. */
enum { BLOCKS_PER_INST = 8 };

typedef struct Versioner {
    IrFunc *func;
    Arena *arena;
    Cfg cfg;
    Loop **loop_of; /* has room for the new blocks, which count as in no loop */
    ValueState *values;
    uint32_t old_inst_count;
    IrBlock **copies; /* by the id of an original block */
    IrSlot **slots;   /* by the id of a value that is used after its loop */
    VEC(CountedLoop *) loops;
} Versioner;

static IrInst *copy_of(const CountedLoop *l, IrInst *value)
{
    return counted_loop_has(l, value->block) ? l->values[value->id].copy : value;
}

static IrBlock *block_copy(const Versioner *v, const CountedLoop *l, IrBlock *block)
{
    return counted_loop_has(l, block) ? v->copies[block->id] : block;
}

static IrInst *without_wrap(IrInst *inst)
{
    inst->flags |= IR_NO_SIGNED_WRAP;
    return inst;
}

/* LLVM cannot tell that a 32-bit index does not wrap, so it gets one that plainly cannot. */
static IrInst *wide_index(const CountedLoop *l, IrBuilder *b, IrInst *index, IrInst *iteration)
{
    int64_t offset = 0;
    const ValueState *root = &l->values[counted_loop_index_root(l, index, &offset)->id];
    IrInst *travel = ir_binary(b, IR_MUL, iteration, ir_resize(b, root->stride, IR_I64, true));
    IrInst *wide = ir_binary(b, IR_ADD, travel, ir_resize(b, root->first, IR_I64, true));
    return without_wrap(ir_binary(b, IR_ADD, without_wrap(wide), ir_const(b, IR_I64, offset)));
}

static bool widens_checked_index(const CountedLoop *l, const IrInst *inst)
{
    if (inst->op != IR_ZEXT || inst->type != IR_I64)
        return false;
    const Check *check = l->values[inst->args[0]->id].checked_by;
    return check && counted_loop_has(l, inst->args[0]->block) &&
           cfg_dominates(l->cfg, check->inst->block, inst->block);
}

static void copy_inst(const Versioner *v, CountedLoop *l, IrBuilder *b, IrInst *inst,
                      IrInst *iteration)
{
    ValueState *state = &l->values[inst->id];
    b->location = inst->location;
    if (state->check) {
        if (state->check->index)
            l->values[state->check->index->id].checked_by = state->check;
        if (state->check->passed)
            ir_jump(b, v->copies[state->check->passed->id]);
    } else if (state->variation == INVARIANT && state->first) {
        state->copy = state->first;
    } else if (widens_checked_index(l, inst)) {
        state->copy = wide_index(l, b, inst->args[0], iteration);
    } else {
        state->copy = ir_clone(b, inst);
        for (uint32_t i = 0; inst->op != IR_PHI && i < inst->arg_count; i++)
            state->copy->args[i] = copy_of(l, inst->args[i]);
        for (uint32_t i = 0; i < inst->block_count; i++)
            state->copy->blocks[i] = block_copy(v, l, inst->blocks[i]);
    }
}

static void connect_phis(const Versioner *v, const CountedLoop *l, IrBlock *block, IrBlock *passed)
{
    IR_FOR_EACH_PHI(phi, block) {
        IrInst *copy = l->values[phi->id].copy;
        for (uint32_t i = 0; i < phi->arg_count; i++) {
            copy->args[i] = copy_of(l, phi->args[i]);
            if (copy->blocks[i] == l->entry)
                copy->blocks[i] = passed;
        }
    }
    IrBlock *from = v->copies[block->id];
    for (uint32_t i = 0; i < from->last->block_count; i++) {
        IrBlock *target = from->last->blocks[i];
        bool leaves =
            !counted_loop_has(l, block->last->blocks[i]) && target == block->last->blocks[i];
        IR_FOR_EACH_PHI(phi, target) {
            if (leaves && phi->blocks[phi->arg_count - 1] != from)
                ir_phi_add(v->func, phi, copy_of(l, ir_phi_input(phi, block)), from);
        }
    }
}

/* The guard has shown that the counter reaches the value that ends the loop without wrapping. */
static void mark_counter(const CountedLoop *l)
{
    const Counter *counter = &l->counter;
    IrInst *next = ir_phi_input(counter->phi, l->latch);
    const IrBlock *test = counter->test->block;
    if (counter->value == next || (counter->value == counter->phi && next->block != test &&
                                   cfg_dominates(l->cfg, test, next->block)))
        without_wrap(l->values[next->id].copy);
}

static void copy_loop(Versioner *v, CountedLoop *l)
{
    IrBuilder entry = {v->func, guard_build(l), NULL, l->loop->head->last->location};
    VEC_FOR_EACH(block, l->blocks)
        v->copies[block->id] = ir_block_new(v->func, block->handler);
    IrBuilder b = {v->func, v->copies[l->loop->head->id], NULL, entry.location};
    IrInst *zero = ir_const(&entry, IR_I64, 0);
    IrBlock *latch = v->copies[l->latch->id];
    IrInst *iteration =
        ir_phi(&b, IR_I64, (IrInst *[]){zero, zero}, (IrBlock *[]){entry.block, latch}, 2);
    ir_jump(&entry, b.block);
    VEC_FOR_EACH(block, l->blocks) {
        b.block = v->copies[block->id];
        IR_FOR_EACH_INST(inst, block)
            copy_inst(v, l, &b, inst, iteration);
    }
    b = ir_before(v->func, latch->last);
    iteration->args[1] = ir_binary(&b, IR_ADD, iteration, ir_const(&b, IR_I64, 1));
    iteration->args[1]->flags |= IR_NO_WRAP;
    VEC_FOR_EACH(block, l->blocks)
        connect_phis(v, l, block, entry.block);
    mark_counter(l);
}

/* Both versions leave the value in a slot, of which the next promotion makes phis. */
static IrInst *load_after_loop(Versioner *v, IrInst *value, IrInst *before)
{
    IrSlot **slot = &v->slots[value->id];
    if (!*slot) {
        *slot = ir_spill(v->func, NULL, value, value->block);
        ir_spill(v->func, *slot, v->values[value->id].copy, v->copies[value->block->id]);
    }
    return ir_reload(v->func, *slot, value->type, before);
}

static void repair_uses(Versioner *v, IrInst *user)
{
    for (uint32_t i = 0; i < user->arg_count; i++) {
        IrInst *value = user->args[i];
        IrInst *place = ir_place_of_use(user, i);
        if (value->id < v->old_inst_count && v->values[value->id].copy &&
            v->loop_of[place->block->id] != v->loop_of[value->block->id])
            user->args[i] = load_after_loop(v, value, place);
    }
}

/* Each way in which code can learn an array's length, or that of one of its dimensions. */
static void note_array(Versioner *v, const IrInst *inst)
{
    if (inst->op == IR_NEW_ARRAY)
        v->values[inst->id].is_array = true;
    else if (inst->op == IR_LENGTH || (inst->op == IR_LOAD && (inst->flags & IR_NOT_NEGATIVE)))
        v->values[inst->args[0]->id].is_array = true;
}

static void find_innermost_loops(Versioner *v)
{
    Loop **loop_of = loops_find(v->func, &v->cfg, v->arena);
    CountedLoop **by_head = ARENA_ARRAY(v->arena, CountedLoop *, v->func->block_count);
    for (uint32_t i = 0; i < v->cfg.count; i++) {
        IrBlock *block = v->cfg.order[i];
        const Loop *loop = v->loop_of[block->id] = loop_of[block->id];
        IR_FOR_EACH_INST(inst, block)
            note_array(v, inst);
        if (!loop || loop->has_inner)
            continue;
        if (loop->head == block) {
            CountedLoop l = {v->func, v->arena, &v->cfg, v->loop_of, v->values, .loop = loop};
            by_head[block->id] = arena_copy(v->arena, &l, sizeof l);
            VEC_PUSH(v->arena, v->loops, by_head[block->id]);
        }
        VEC_PUSH(v->arena, by_head[loop->head->id]->blocks, block);
    }
}

static bool version_loops(IrFunc *func, Arena *arena)
{
    Versioner v = {
        .func = func,
        .arena = arena,
        .cfg = cfg_build(func, arena),
        .loop_of = ARENA_ARRAY(arena, Loop *, (size_t)func->inst_count * BLOCKS_PER_INST),
        .values = ARENA_ARRAY(arena, ValueState, func->inst_count),
        .old_inst_count = func->inst_count,
        .copies = ARENA_ARRAY(arena, IrBlock *, func->block_count),
        .slots = ARENA_ARRAY(arena, IrSlot *, func->inst_count),
    };
    find_innermost_loops(&v);
    const bool *cold = loops_find_cold_blocks(func, &v.cfg, arena);
    VEC(CountedLoop *) chosen = {0};
    VEC_FOR_EACH(l, v.loops) {
        if (counted_loop_analyze(l, cold))
            VEC_PUSH(arena, chosen, l);
    }
    if (chosen.count == 0)
        return false;
    /* Last first: a loop's entry may be a block of an earlier one, and must not yet have a copy. */
    for (uint32_t i = chosen.count; i-- > 0;)
        copy_loop(&v, chosen.items[i]);
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block)
            repair_uses(&v, inst);
    }
    return true;
}

void pass_version_loops(IrProgram *program, Arena *scratch)
{
    (void)scratch;
    rewrite_loops(program, version_loops, 1);
}
