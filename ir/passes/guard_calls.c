/* Makes a virtual call with few targets a chain of tests of the type id, each with a direct call
 * that can be inlined. */
#include "ir/choice.h"
#include "ir/edit.h"
#include "ir/passes/passes.h"

/* Beyond this, one mispredicted indirect jump costs less than the tests. */
enum { MAX_RUNS = 5 };

/* Neighbouring classes with the same target, from the first of them. */
typedef struct Runs {
    IrTarget first[MAX_RUNS];
    uint32_t class_count[MAX_RUNS];
    uint32_t count;
    bool too_many, known;
} Runs;

static Runs find_runs(const IrSelector *selector)
{
    Runs runs = {.known = true};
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
    IrInst *call = ir_call(b, target, inst->args);
    call->flags = inst->flags;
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

static bool guard_call(void *context, IrFunc *func, IrInst *inst)
{
    if (inst->op != IR_CALL_VIRTUAL && inst->op != IR_VIRTUAL_TARGET)
        return false;
    Runs *runs = (Runs *)context + inst->selector->id;
    if (!runs->known)
        *runs = find_runs(inst->selector);
    if (runs->count == 0) {
        ir_cut_block(func, inst);
    } else if (runs->count == 1) {
        IrBuilder b = ir_before(func, inst);
        ir_replace(func, inst, use_target(&b, inst, runs->first[0].func));
    } else if (!runs->too_many && !(inst->flags & IR_TAIL)) {
        test_each_run(func, inst, runs);
    } else {
        return false;
    }
    return true;
}

void pass_guard_calls(IrProgram *program, Arena *scratch)
{
    rewrite_program(program, guard_call, ARENA_ARRAY(scratch, Runs, program->selectors.count));
}
