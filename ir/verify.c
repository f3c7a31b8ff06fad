/* Checks the structure, the dominance and the types of a function's reachable blocks. */
#include "ir/analysis/cfg.h"

#include <stdlib.h>

typedef struct Verifier {
    const IrFunc *func;
    Cfg cfg;
    const IrInst *inst;
    bool *defined;           /* by instruction id: it has been passed */
    const IrInst **named_by; /* by block id: the last phi that must name it, and has not yet */
} Verifier;

static _Noreturn void fail(const Verifier *v, const char *rule)
{
    ir_print_func(v->func, stderr);
    (void)fprintf(stderr, "kiln: internal error: invalid IR in %s: %s", v->func->symbol.name, rule);
    if (v->inst)
        (void)fprintf(stderr, " (%s %%%u in b%u)", ir_op_name(v->inst->op), v->inst->id,
                      v->inst->block->id);
    (void)fputc('\n', stderr);
    abort();
}

static void require(const Verifier *v, bool holds, const char *rule)
{
    if (!holds)
        fail(v, rule);
}

static IrType arg_type(const IrInst *inst, uint32_t index)
{
    return index < inst->arg_count ? inst->args[index]->type : IR_VOID;
}

static bool call_is_typed(const IrInst *inst)
{
    const IrSignature *signature = ir_call_signature(inst);
    uint32_t first = inst->op == IR_CALL_INDIRECT ? 1 : 0;
    if (inst->arg_count != first + signature->param_count || inst->type != signature->result)
        return false;
    for (uint32_t i = 0; i < signature->param_count; i++) {
        if (arg_type(inst, first + i) != signature->params[i].type)
            return false;
    }
    return !first || arg_type(inst, 0) == IR_PTR;
}

static bool bitcast_is_typed(const IrProgram *program, IrType from, IrType to)
{
    return ir_is_managed(from) == ir_is_managed(to) &&
           ir_type_bytes(program, from) == ir_type_bytes(program, to);
}

static bool is_typed(const IrFunc *func, const IrInst *inst)
{
    IrType type = inst->type;
    IrType first = arg_type(inst, 0);
    IrType second = arg_type(inst, 1);
    IrType word = ir_word_type(func->program);
    if (inst->op >= IR_ADD && inst->op <= IR_SAR)
        return first == type && second == type && !ir_is_float(type) && !ir_is_address(type);
    if (inst->op >= IR_FADD && inst->op <= IR_FREM)
        return first == type && second == type && (ir_is_float(type) || ir_is_vector(type));
    if (ir_call_signature(inst))
        return call_is_typed(inst);
    switch (inst->op) {
    case IR_SELECT:
        return first == IR_BOOL && second == type && arg_type(inst, 2) == type;
    case IR_CMP:
    case IR_OVERFLOWS:
    case IR_BOUNDS_CHECK:
        return first == second;
    case IR_TRUNC:
        return ir_is_vector(first) || (ir_is_integer(first) && type < first);
    case IR_ZEXT:
    case IR_SEXT:
        return ir_is_vector(first) || (ir_is_integer(type) && first < type);
    case IR_BITCAST:
        return bitcast_is_typed(func->program, first, type);
    case IR_TO_MANAGED:
        return first == IR_PTR && ir_is_managed(type);
    case IR_TO_NATIVE:
        return ir_is_managed(first) && type == IR_PTR;
    case IR_PTR_ADD:
        return ir_is_address(first) && second == word &&
               type == (first == IR_PTR ? IR_PTR : IR_BYREF);
    case IR_LOAD:
    case IR_STORE:
    case IR_NULL_CHECK:
        return ir_is_address(first) && type != IR_BOOL && second != IR_BOOL;
    case IR_BRANCH:
    case IR_FAULT_IF:
        return first == IR_BOOL;
    case IR_SWITCH:
    case IR_NEW_ARRAY:
        return first == IR_I32;
    case IR_RETURN:
        return first == func->signature->result;
    default:
        return true;
    }
}

static void verify_phi(Verifier *v, const IrInst *phi)
{
    const CfgNode *node = &v->cfg.nodes[phi->block->id];
    require(v, !phi->previous || phi->previous->op == IR_PHI, "a phi is not first");
    for (uint32_t i = 0; i < node->pred_count; i++)
        v->named_by[node->preds[i]->id] = phi;
    uint32_t count = 0;
    for (uint32_t i = 0; i < phi->arg_count; i++) {
        const IrBlock *from = phi->blocks[i];
        if (!v->cfg.nodes[from->id].reachable)
            continue;
        require(v, v->named_by[from->id] == phi, "a phi names a stranger, or a block twice");
        require(v, phi->args[i]->type == phi->type, "a phi's input has another type");
        require(v, cfg_dominates(&v->cfg, phi->args[i]->block, from),
                "a phi's input does not dominate its edge");
        v->named_by[from->id] = NULL;
        count++;
    }
    require(v, count == node->pred_count, "a phi misses a predecessor");
}

static void verify_inst(Verifier *v, const IrInst *inst)
{
    v->inst = inst;
    bool is_terminator = ir_op_properties(inst->op) & OP_TERMINATOR;
    require(v, is_terminator == !inst->next, "a terminator is not last");
    require(v, inst->op != IR_CAUGHT || !inst->previous, "`caught` is not first");
    for (uint32_t i = 0; i < inst->arg_count; i++) {
        const IrInst *arg = inst->args[i];
        if (!arg || !arg->block || arg->type == IR_VOID)
            fail(v, "an operand is no value");
        require(v,
                inst->op == IR_PHI ||
                    (v->defined[arg->id] && cfg_dominates(&v->cfg, arg->block, inst->block)),
                "an operand does not dominate its use");
    }
    if (inst->op == IR_PHI)
        verify_phi(v, inst);
    for (uint32_t i = 0; is_terminator && i < inst->block_count; i++)
        require(v, !cfg_is_pad(inst->blocks[i]) && inst->blocks[i] != v->func->entry,
                "a branch goes to a pad or to the entry");
    require(v, is_typed(v->func, inst), "the types are wrong");
    v->defined[inst->id] = true;
}

void ir_verify_func(const IrFunc *func)
{
    Verifier v = {.func = func};
    IR_FOR_EACH_BLOCK(block, func) {
        require(&v, block->last && (ir_op_properties(block->last->op) & OP_TERMINATOR),
                "a block has no terminator");
        const IrHandler *handler = block->handler;
        require(&v, !handler || (handler->pad && handler->pad->first && cfg_is_pad(handler->pad)),
                "a pad does not start with `caught`");
    }
    Arena *arena = arena_create();
    v.cfg = cfg_build(func, arena);
    v.defined = ARENA_ARRAY(arena, bool, func->inst_count);
    v.named_by = ARENA_ARRAY(arena, const IrInst *, func->block_count);
    for (uint32_t i = 0; i < v.cfg.count; i++) {
        IR_FOR_EACH_INST(inst, v.cfg.order[i])
            verify_inst(&v, inst);
    }
    arena_destroy(arena);
}
