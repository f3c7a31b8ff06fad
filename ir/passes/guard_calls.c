/* Makes a virtual or indirect call with few targets a chain of tests, each with a direct call that
 * can be inlined. */
#include "ir/analysis/classes.h"
#include "ir/choice.h"
#include "ir/edit.h"
#include "ir/passes/passes.h"

/* Beyond these, one mispredicted indirect jump costs less than the tests. */
enum { MAX_RUNS = 6, MAX_GUESSES = 4 };

/* Neighbouring classes with the same target, from the first of them. */
typedef struct Runs {
    IrTarget first[MAX_RUNS];
    uint32_t class_count[MAX_RUNS];
    uint32_t count;
    bool too_many;
} Runs;

static Runs find_runs(const IrSelector *selector)
{
    Runs runs = {0};
    VEC_FOR_EACH(target, selector->targets) {
        if (!runs.count || runs.first[runs.count - 1].func != target.func) {
            if (runs.count == MAX_RUNS) {
                runs.too_many = true;
                break;
            }
            runs.first[runs.count++] = target;
        }
        runs.class_count[runs.count - 1]++;
    }
    return runs;
}

static IrInst *use_target(IrBuilder *b, const IrInst *inst, IrFunc *target)
{
    if (inst->op == IR_VIRTUAL_TARGET)
        return ir_address(b, IR_PTR, &target->symbol, 0);
    IrInst *call = ir_call(b, target, inst->args + (inst->op == IR_CALL_INDIRECT ? 1 : 0));
    call->flags = inst->flags & ~(uint32_t)IR_GUARDED;
    call->frequency = inst->frequency;
    call->classes = inst->classes;
    return call;
}

static void test_each_run(IrFunc *func, IrInst *inst, const Runs *runs)
{
    Choice choice = choice_begin(func, inst);
    IrInst *id = ir_emit1(&choice.b, IR_TYPE_ID, IR_I32, inst->args[0]);
    for (uint32_t i = 0; i + 1 < runs->count; i++) {
        /* An exact test tells later calls on the same object more. */
        bool is_exact = runs->class_count[i] == 1;
        IrInst *bound = ir_const(&choice.b, IR_I32, runs->first[is_exact ? i : i + 1].class->id);
        IrBuilder arm =
            choice_if(&choice, ir_cmp(&choice.b, is_exact ? IR_EQ : IR_ULT, id, bound), 0);
        choice_yield(&choice, &arm, use_target(&arm, inst, runs->first[i].func));
    }
    choice_end(&choice, use_target(&choice.b, inst, runs->first[runs->count - 1].func));
}

/* Keeps the targets of the classes that the receiver can have. */
static void narrow_selector(IrProgram *program, IrInst *inst)
{
    ClassSetStorage storage;
    const IrClassSet *set = classes_of(ir_resolve(inst->args[0]), &storage);
    const IrSelector *old = inst->selector;
    if (!set)
        return;
    IrSelector *narrow = inst->selector = ir_selector_new(program, old->name, old->signature);
    narrow->whole = old->whole ? old->whole : old;
    for (uint32_t i = 0; i < set->count; i++) {
        IrTarget target = {set->members[i].class, classes_find_target(old, set->members[i].class)};
        if (target.func && !classes_find_target(narrow, target.class)) {
            VEC_PUSH(program->arena, narrow->targets, target);
            classes_sort_targets(narrow);
        }
    }
}

static bool guard_virtual(IrFunc *func, IrInst *inst)
{
    narrow_selector(func->program, inst);
    Runs runs = find_runs(inst->selector);
    if (runs.count == 0) {
        ir_cut_block(func, inst);
    } else if (runs.count == 1) {
        IrBuilder b = ir_before(func, inst);
        ir_replace(func, inst, use_target(&b, inst, runs.first[0].func));
    } else if (!runs.too_many && !(inst->flags & IR_TAIL)) {
        test_each_run(func, inst, &runs);
    } else {
        return false;
    }
    return true;
}

typedef struct Guesses {
    IrFunc *funcs[MAX_GUESSES];
    uint32_t count;
    bool too_many;
    bool complete; /* there is no other target */
} Guesses;

static void add_guess(Guesses *guesses, const IrInst *call, IrFunc *func)
{
    if (!func || !ir_is_compiled(func) || !ir_same_signature(func->signature, call->signature)) {
        guesses->complete = false;
        return;
    }
    for (uint32_t i = 0; i < guesses->count; i++) {
        if (guesses->funcs[i] == func)
            return;
    }
    if (guesses->count == MAX_GUESSES)
        guesses->too_many = true;
    else
        guesses->funcs[guesses->count++] = func;
}

static Guesses guess_targets(const IrInst *call)
{
    const IrInst *load = classes_delegate_load(call);
    const IrClassSet *delegates = load ? load->args[0]->classes : NULL;
    Guesses guesses = {.complete = delegates && delegates->count};
    for (uint32_t i = 0; delegates && i < delegates->count; i++)
        add_guess(&guesses, call, delegates->members[i].func);
    if (guesses.count || !call->candidates)
        return guesses;
    for (uint32_t i = 0; !guesses.too_many && i < call->candidates->funcs.count; i++)
        add_guess(&guesses, call, call->candidates->funcs.items[i]);
    return guesses;
}

static bool guard_indirect(IrFunc *func, IrInst *call)
{
    if ((call->flags & (IR_TAIL | IR_GUARDED)) || call->signature->convention != IR_CALL_MANAGED)
        return false;
    Guesses guesses = guess_targets(call);
    if (!guesses.count || guesses.too_many)
        return false;
    Choice choice = choice_begin(func, call);
    IrBuilder *b = &choice.b;
    for (uint32_t i = 0; i < guesses.count; i++) {
        IrFunc *guess = guesses.funcs[i];
        IrInst *address = ir_address(b, IR_PTR, &guess->symbol, 0);
        if (i + 1 < guesses.count) {
            IrBuilder arm = choice_if(&choice, ir_cmp(b, IR_EQ, call->args[0], address), 0);
            choice_yield(&choice, &arm, use_target(&arm, call, guess));
        } else if (!guesses.complete) {
            IrBuilder arm =
                choice_if(&choice, ir_cmp(b, IR_NE, call->args[0], address), IR_UNLIKELY);
            IrInst *fallback = ir_clone(&arm, call);
            fallback->flags |= IR_GUARDED;
            choice_yield(&choice, &arm, fallback);
        }
    }
    choice_end(&choice, use_target(b, call, guesses.funcs[guesses.count - 1]));
    return true;
}

static bool guard_call(void *context, IrFunc *func, IrInst *inst)
{
    (void)context;
    if (inst->op == IR_CALL_VIRTUAL || inst->op == IR_VIRTUAL_TARGET)
        return guard_virtual(func, inst);
    return inst->op == IR_CALL_INDIRECT && guard_indirect(func, inst);
}

void pass_guard_calls(IrProgram *program, Arena *scratch)
{
    (void)scratch;
    rewrite_program(program, guard_call, NULL);
}
