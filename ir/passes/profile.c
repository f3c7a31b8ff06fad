#include "ir/passes/profile.h"

#include "ir/analysis/classes.h"
#include "ir/choice.h"
#include "ir/edit.h"
#include "ir/passes/passes.h"

#include <glib.h>

/* A virtual call has a class id and a count in each bucket, chosen by the id's low bits. An
 * indirect call has a count for each of its first candidates. */
enum { BUCKETS = 16, MAX_CANDIDATES = 32, MAX_GUARDS = 2 };
/* A target is worth a guard if it takes this part of the calls that earlier guards leave. */
enum { USUAL_PERCENT = 40, FEWEST_CALLS = 100 };

typedef struct Profiler {
    uint64_t position;
    IrData *counters;
    IrAlias *alias;
    const uint64_t *counts;
} Profiler;

static uint32_t candidate_count(const IrInst *call)
{
    return call->candidates ? MIN(call->candidates->funcs.count, MAX_CANDIDATES) : 0;
}

/* The first counts how often the instruction runs. */
static uint32_t counters_of(const IrInst *inst)
{
    switch (inst->op) {
    case IR_CALL:
        return 1;
    case IR_BRANCH:
        return 2;
    case IR_CALL_VIRTUAL:
        return 1 + (2 * BUCKETS);
    case IR_CALL_INDIRECT:
        return 1 + candidate_count(inst);
    default:
        return 0;
    }
}

static bool count_counters(void *context, IrFunc *func, IrInst *inst)
{
    (void)func;
    ((Profiler *)context)->position += counters_of(inst);
    return false;
}

static void add_to(const Profiler *p, IrBuilder *b, IrInst *base, int64_t index, IrInst *amount)
{
    int64_t offset = index * (int64_t)sizeof(uint64_t);
    IrInst *old = ir_load(b, IR_I64, base, offset, p->alias);
    ir_store(b, base, offset, ir_binary(b, IR_ADD, old, ir_resize(b, amount, IR_I64, false)),
             p->alias);
}

static void count_receiver(const Profiler *p, IrBuilder *b, IrInst *base, IrInst *object)
{
    IrInst *id = ir_emit1(b, IR_TYPE_ID, IR_I32, object);
    IrInst *index = ir_binary(b, IR_AND, id, ir_const(b, IR_I32, BUCKETS - 1));
    IrInst *bytes = ir_binary(b, IR_MUL, index, ir_const(b, IR_I32, 2 * sizeof(uint64_t)));
    IrInst *bucket =
        ir_ptr_add(b, base, ir_resize(b, bytes, ir_word_type(b->func->program), false));
    ir_store(b, bucket, sizeof(uint64_t), ir_resize(b, id, IR_I64, false), p->alias);
    add_to(p, b, bucket, 2, ir_const(b, IR_I64, 1));
}

static bool instrument_inst(void *context, IrFunc *func, IrInst *inst)
{
    Profiler *p = context;
    if (!counters_of(inst))
        return false;
    IrBuilder b = ir_before(func, inst);
    IrInst *base =
        ir_address(&b, IR_PTR, &p->counters->symbol, (int64_t)(p->position * sizeof(uint64_t)));
    p->position += counters_of(inst);
    add_to(p, &b, base, 0, ir_const(&b, IR_I64, 1));
    if (inst->op == IR_BRANCH)
        add_to(p, &b, base, 1, inst->args[0]);
    else if (inst->op == IR_CALL_VIRTUAL)
        count_receiver(p, &b, base, inst->args[0]);
    for (uint32_t i = 0; inst->op == IR_CALL_INDIRECT && i < candidate_count(inst); i++) {
        IrFunc *candidate = inst->candidates->funcs.items[i];
        if (ir_is_compiled(candidate))
            add_to(p, &b, base, 1 + i,
                   ir_cmp(&b, IR_EQ, inst->args[0], ir_address(&b, IR_PTR, &candidate->symbol, 0)));
    }
    return true;
}

void profile_instrument(IrProgram *program)
{
    Profiler p = {.alias = ir_alias_new(program, "profile", false)};
    IrLayout layout = {.align_bytes = sizeof(uint64_t)};
    p.counters = ir_data_new(program, "kiln.profile", layout);
    rewrite_program(program, instrument_inst, &p);
    p.counters->layout.size_bytes = (uint32_t)(p.position * sizeof(uint64_t));

    IrParam params[] = {{.type = IR_PTR}, {.type = ir_word_type(program)}};
    IrSignature signature = {.convention = IR_CALL_LEAF,
                             .params = arena_copy(program->arena, params, sizeof params),
                             .param_count = G_N_ELEMENTS(params)};
    IrFunc *start = ir_func_new(program, "kiln_profile_start",
                                arena_copy(program->arena, &signature, sizeof signature));
    start->symbol.imported = true;
    IrBuilder b = ir_at_start(program->start, program->start->entry);
    ir_call(&b, start,
            (IrInst *[]){ir_address(&b, IR_PTR, &p.counters->symbol, 0),
                         ir_const_word(&b, p.counters->layout.size_bytes)});
    ir_finish_edits(program->start);
}

typedef struct Usual {
    IrTarget target; /* with no class for an indirect call */
    uint64_t count;
} Usual;

static Usual seen_target(const IrProgram *program, const IrInst *call, const uint64_t *counts,
                         uint32_t index)
{
    if (call->op == IR_CALL_INDIRECT)
        return (Usual){{NULL, call->candidates->funcs.items[index]}, counts[1 + index]};
    uint64_t id = counts[1 + (2 * index)];
    if (!id || id >= program->classes.count)
        return (Usual){0};
    IrClass *class = program->classes.items[id];
    return (Usual){{class, classes_find_target(call->selector, class)}, counts[2 + (2 * index)]};
}

/* The most frequent target among those seen less than `limit` times. */
static Usual next_usual(const IrProgram *program, const IrInst *call, const uint64_t *counts,
                        uint64_t limit)
{
    Usual best = {0};
    uint32_t count = call->op == IR_CALL_INDIRECT ? candidate_count(call) : BUCKETS;
    for (uint32_t i = 0; i < count; i++) {
        Usual seen = seen_target(program, call, counts, i);
        IrFunc *func = seen.target.func;
        if (seen.count > best.count && seen.count < limit && func && ir_is_compiled(func) &&
            ir_same_signature(func->signature, ir_call_signature(call)))
            best = seen;
    }
    return best;
}

static uint32_t call_frequency(uint64_t count)
{
    return (uint32_t)MIN(count, UINT32_MAX - 1) + 1;
}

static uint32_t branch_frequency(uint64_t taken, uint64_t total)
{
    return total ? 1 + (uint32_t)((double)MIN(taken, total) / (double)total * IR_ALWAYS_TAKEN) : 0;
}

/* Returns the call that is left for other targets. */
static IrInst *guard_usual(IrFunc *func, IrInst *call, Usual usual, uint64_t total)
{
    Choice choice = choice_begin(func, call);
    IrBuilder *b = &choice.b;
    const IrClass *class = usual.target.class;
    IrInst *actual = class ? ir_emit1(b, IR_TYPE_ID, IR_I32, call->args[0]) : call->args[0];
    IrInst *guess = class ? ir_const(b, IR_I32, class->id)
                          : ir_address(b, IR_PTR, &usual.target.func->symbol, 0);
    IrBlock *test = b->block;
    IrBuilder arm = choice_if(&choice, ir_cmp(b, IR_EQ, actual, guess), 0);
    test->last->frequency = branch_frequency(usual.count, total);
    IrInst *direct = ir_call(&arm, usual.target.func, call->args + (class ? 0 : 1));
    direct->frequency = call_frequency(usual.count);
    choice_yield(&choice, &arm, direct);
    IrInst *rest = ir_clone(b, call);
    rest->frequency = call_frequency(total - usual.count);
    rest->flags |= class ? 0 : IR_GUARDED;
    choice_end(&choice, rest);
    return rest;
}

static bool guard_usual_targets(IrFunc *func, IrInst *call, const uint64_t *counts)
{
    uint64_t left = counts[0];
    uint64_t limit = UINT64_MAX;
    for (uint32_t i = 0; i < MAX_GUARDS && left >= FEWEST_CALLS; i++) {
        Usual usual = next_usual(func->program, call, counts, limit);
        /* Threads count without a lock, so the parts may exceed the whole. */
        limit = usual.count;
        usual.count = MIN(usual.count, left);
        if (usual.count * 100 < left * USUAL_PERCENT)
            break;
        call = guard_usual(func, call, usual, left);
        left -= usual.count;
    }
    return left != counts[0];
}

static bool apply_to_inst(void *context, IrFunc *func, IrInst *inst)
{
    Profiler *p = context;
    if (!counters_of(inst))
        return false;
    const uint64_t *counts = p->counts + p->position;
    p->position += counters_of(inst);
    if (inst->op == IR_BRANCH) {
        inst->frequency = branch_frequency(counts[1], counts[0]);
        return false;
    }
    inst->frequency = call_frequency(counts[0]);
    return inst->op != IR_CALL && !(inst->flags & IR_TAIL) &&
           guard_usual_targets(func, inst, counts);
}

bool profile_apply(IrProgram *program, const uint64_t *counts, size_t count)
{
    Profiler p = {.counts = counts};
    rewrite_program(program, count_counters, &p);
    if (p.position != count)
        return false;
    p.position = 0;
    rewrite_program(program, apply_to_inst, &p);
    return true;
}
