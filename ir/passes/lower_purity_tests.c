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

/* One call under examination. */
typedef struct Visit {
    Question *question;
    uint32_t depth;
    uint64_t params_in_frames; /* a bit for each that points into a caller's frame */
} Visit;

static bool func_only_reads(Visit visit, const IrFunc *func);

static bool is_in_any_frame(Visit visit, const IrInst *address)
{
    const IrInst *root = ir_address_root(address);
    return root->op == IR_SLOT || (root->op == IR_PARAM && root->type != IR_REF && root->imm < 64 &&
                                   (visit.params_in_frames >> root->imm & 1));
}

static bool load_is_harmless(Visit visit, const IrInst *load)
{
    if (is_in_any_frame(visit, load->args[0]))
        return true;
    if (load->flags & (IR_VOLATILE | IR_DEVICE))
        return false;
    return load->alias ? load->alias != visit.question->changing
                       : load->location && load->location->func->points_at_text;
}

static bool call_only_reads(Visit visit, const IrInst *call)
{
    Visit inner = {visit.question, visit.depth + 1, 0};
    for (uint32_t i = 0; i < call->arg_count && i < 64; i++)
        inner.params_in_frames |= (uint64_t)is_in_any_frame(visit, call->args[i]) << i;
    if (call->op == IR_CALL)
        return func_only_reads(inner, ir_callee(call));
    VEC_FOR_EACH(target, call->selector->targets) {
        if (!func_only_reads(inner, target.func))
            return false;
    }
    return true;
}

static bool inst_only_reads(Visit visit, const IrInst *inst)
{
    switch (inst->op) {
    case IR_LOAD:
        return load_is_harmless(visit, inst);
    case IR_STORE:
    case IR_SET_BYTES:
        return ir_address_root(inst->args[0])->op == IR_SLOT;
    case IR_NULL_CHECK:
    case IR_BOUNDS_CHECK:
    case IR_FAULT_IF:
        return true;
    case IR_CALL:
    case IR_CALL_VIRTUAL:
        return call_only_reads(visit, inst);
    default:
        return !(ir_inst_properties(inst) & (OP_EFFECT | OP_THROWS));
    }
}

static bool func_only_reads(Visit visit, const IrFunc *func)
{
    if (func->signature->convention == IR_CALL_PURE || (func->never_returns && func->in_library))
        return true;
    if (!func->entry || visit.depth == MAX_CALL_DEPTH ||
        ++visit.question->examined_funcs > MAX_EXAMINED_FUNCS)
        return false;
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block) {
            if (!inst_only_reads(visit, inst))
                return false;
        }
    }
    return true;
}

static IrInst *or_is(IrBuilder *b, IrInst *result, const IrInst *test, IrFunc *candidate)
{
    Question question = {.changing = test->alias};
    if (!candidate || !ir_is_compiled(candidate) ||
        !func_only_reads((Visit){&question, 0, UINT64_MAX}, candidate))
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
