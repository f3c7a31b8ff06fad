/* Replaces calls of methods that just return a constant, such as OffsetToStringData and
 * IsSupported. This runs before reachability, which so never sees the branches that they rule
 * out. */
#include "ir/edit.h"
#include "ir/passes/passes.h"

/* Importing a callee runs this pass on it, so a chain of calls uses the compiler's stack. */
enum { MAX_CHAIN_LENGTH = 64 };

static bool import_body(IrFunc *callee)
{
    IrProgram *program = callee->program;
    if (!program->materialize || program->materialize_depth == MAX_CHAIN_LENGTH)
        return false;
    program->materialize_depth++;
    bool has_body = program->materialize(program->materialize_context, callee);
    program->materialize_depth--;
    return has_body;
}

static const IrInst *constant_result(IrFunc *callee)
{
    const IrSignature *signature = callee->signature;
    if (signature->convention != IR_CALL_MANAGED || signature->param_count ||
        signature->result == IR_VOID || ir_is_managed(signature->result) ||
        callee->inlining == IR_INLINE_NEVER || !import_body(callee))
        return NULL;
    const IrInst *inst = callee->entry->first;
    while (ir_is_leaf(inst))
        inst = inst->next;
    if (callee->inlining == IR_INLINE_NEVER || inst->op != IR_RETURN)
        return NULL;
    return inst->args[0]->op == IR_CONST ? inst->args[0] : NULL;
}

bool pass_inline_constants(IrFunc *func, Arena *scratch)
{
    bool changed = false;
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block) {
            const IrInst *constant = ir_callee(inst) ? constant_result(ir_callee(inst)) : NULL;
            if (constant) {
                IrBuilder b = ir_before(func, inst);
                ir_replace(func, inst, ir_clone(&b, constant));
                changed = true;
            }
        }
    }
    if (changed) {
        ir_finish_edits(func);
        pass_tidy(func, scratch);
    }
    return changed;
}
