/* Answers `only_reads`: it becomes a comparison with each candidate that changes nothing outside
 * its own frame, and reads nothing under the given alias. Such a function may throw, and may be
 * called more often or in another order without anyone being able to tell. */
#include "ir/analysis/classes.h"
#include "ir/edit.h"
#include "ir/passes/passes.h"

enum { MAX_CALL_DEPTH = 6, MAX_EXAMINED_FUNCS = 32, MAX_CANDIDATES = 16 };

typedef struct Question {
    const IrAlias *changing;
    uint32_t examined_funcs;
} Question;

static bool func_only_reads(Question *question, const IrFunc *func, uint32_t depth);

static bool is_in_frame(const IrInst *address)
{
    while (address->op == IR_PTR_ADD || address->op == IR_TO_MANAGED)
        address = address->args[0];
    return address->op == IR_SLOT;
}

static bool load_is_harmless(const Question *question, const IrInst *load)
{
    if (is_in_frame(load->args[0]))
        return true;
    if (load->flags & (IR_VOLATILE | IR_DEVICE))
        return false;
    return load->alias ? load->alias != question->changing
                       : load->location && load->location->func->points_at_text;
}

static bool targets_only_read(Question *question, const IrSelector *selector, uint32_t depth)
{
    VEC_FOR_EACH(target, selector->targets) {
        if (!func_only_reads(question, target.func, depth))
            return false;
    }
    return true;
}

static bool inst_only_reads(Question *question, const IrInst *inst, uint32_t depth)
{
    switch (inst->op) {
    case IR_LOAD:
        return load_is_harmless(question, inst);
    case IR_STORE:
    case IR_SET_BYTES:
        return is_in_frame(inst->args[0]);
    case IR_NULL_CHECK:
    case IR_BOUNDS_CHECK:
    case IR_FAULT_IF:
        return true;
    case IR_CALL:
        return func_only_reads(question, ir_callee(inst), depth + 1);
    case IR_CALL_VIRTUAL:
        return targets_only_read(question, inst->selector, depth + 1);
    default:
        return !(ir_inst_properties(inst) & (OP_EFFECT | OP_THROWS));
    }
}

static bool func_only_reads(Question *question, const IrFunc *func, uint32_t depth)
{
    if (func->signature->convention == IR_CALL_PURE || (func->never_returns && func->in_library))
        return true;
    if (!func->entry || depth == MAX_CALL_DEPTH || ++question->examined_funcs > MAX_EXAMINED_FUNCS)
        return false;
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block) {
            if (!inst_only_reads(question, inst, depth))
                return false;
        }
    }
    return true;
}

static IrInst *or_is(IrBuilder *b, IrInst *result, const IrInst *test, IrFunc *candidate)
{
    Question question = {.changing = test->alias};
    if (!candidate || !ir_is_compiled(candidate) || !func_only_reads(&question, candidate, 0))
        return result;
    IrInst *address = ir_address(b, IR_PTR, &candidate->symbol, 0);
    return ir_binary(b, IR_OR, result, ir_cmp(b, IR_EQ, test->args[0], address));
}

static bool lower_test(void *context, IrFunc *func, IrInst *test)
{
    (void)context;
    if (test->op != IR_ONLY_READS)
        return false;
    IrBuilder b = ir_before(func, test);
    IrInst *result = ir_const(&b, IR_BOOL, 0);
    if (!func->program->puns_objects) {
        const IrInst *load = classes_delegate_load(test);
        const IrClassSet *delegates = load ? load->args[0]->classes : NULL;
        for (uint32_t i = 0; delegates && i < delegates->count; i++)
            result = or_is(&b, result, test, delegates->members[i].func);
        for (uint32_t i = 0; i < test->candidates->funcs.count && i < MAX_CANDIDATES; i++)
            result = or_is(&b, result, test, test->candidates->funcs.items[i]);
    }
    ir_replace(func, test, result);
    return true;
}

void pass_lower_purity_tests(IrProgram *program, Arena *scratch)
{
    (void)scratch;
    rewrite_program(program, lower_test, NULL);
}
