/* Folding of type tests and calls. Ids, instances and targets are known once the program is
 * closed. */
#include "ir/analysis/classes.h"
#include "ir/passes/simplify/simplifier.h"

static IrInst *fold_length(const IrInst *array)
{
    return array->op == IR_NEW_ARRAY ? ir_resolve(array->args[0]) : NULL;
}

static IrInst *fold_is_instance(Simplifier *s, const IrInst *inst, const IrClass *exact)
{
    if (exact == inst->class)
        return make_const(s, IR_BOOL, true);
    if (!s->program->closed || (!exact && inst->class->instances.count))
        return NULL;
    return make_const(s, IR_BOOL, exact && classes_is_instance(exact, inst->class));
}

IrInst *fold_object_query(Simplifier *s, IrInst *inst)
{
    const IrClass *exact = classes_made_by(inst->args[0]);
    if (inst->op == IR_LENGTH)
        return fold_length(inst->args[0]);
    if (inst->op == IR_IS_INSTANCE)
        return fold_is_instance(s, inst, exact);
    if (!exact || !s->program->closed)
        return NULL;
    if (inst->op == IR_TYPE_ID)
        return make_const(s, IR_I32, exact->id);
    IrFunc *target = classes_find_target(inst->selector, exact);
    return target ? simplify_new(s, ir_address(&s->b, IR_PTR, &target->symbol, 0)) : NULL;
}

IrInst *fold_store_check(Simplifier *s, IrInst *inst)
{
    const IrClass *array = classes_made_by(inst->args[0]);
    const IrClass *value = classes_made_by(inst->args[1]);
    if (is_const(inst->args[1], 0) || (array && array == inst->class) ||
        (array && value && array->element &&
         (array->element == value ||
          (s->program->closed && classes_is_instance(value, array->element)))))
        drop_inst(s, inst);
    return NULL;
}

static bool same_signature(const IrSignature *a, const IrSignature *b)
{
    if (a->convention != b->convention || a->result != b->result ||
        a->second_result != b->second_result || a->param_count != b->param_count)
        return false;
    for (uint32_t i = 0; i < a->param_count; i++) {
        if (a->params[i].type != b->params[i].type ||
            a->params[i].by_value_bytes != b->params[i].by_value_bytes ||
            a->params[i].is_result != b->params[i].is_result)
            return false;
    }
    return true;
}

static IrFunc *known_target(const Simplifier *s, const IrInst *call)
{
    const IrInst *first = call->args[0];
    if (call->op == IR_CALL_VIRTUAL) {
        const IrClass *exact = s->program->closed ? classes_made_by(first) : NULL;
        return exact ? classes_find_target(call->selector, exact) : NULL;
    }
    if (first->op != IR_ADDRESS || first->imm || first->symbol->kind != IR_SYMBOL_FUNC)
        return NULL;
    IrFunc *target = (IrFunc *)first->symbol;
    return same_signature(target->signature, call->signature) ? target : NULL;
}

IrInst *fold_call(Simplifier *s, IrInst *inst)
{
    IrFunc *target = inst->op == IR_CALL ? NULL : known_target(s, inst);
    if (target) {
        if (inst->op == IR_CALL_INDIRECT) {
            inst->args++;
            inst->arg_count--;
        }
        inst->op = IR_CALL;
        inst->symbol = &target->symbol;
        inst->candidates = NULL;
        s->changed = true;
    }
    if (inst->op == IR_CALL && ir_callee(inst)->never_returns && !(inst->flags & IR_TAIL))
        cut_after(s, inst);
    return NULL;
}
