/* Branches, returns and throws. */
#include "frontend/import/wrapping.h"
#include "frontend/method/importer.h"

static void jump_to(Importer *imp, int64_t offset)
{
    IrBlock *target = blocks_branch_to(imp, offset);
    ir_jump(&imp->e.b, target);
}

static void branch_if(Importer *imp, IrInst *condition, bool when)
{
    int64_t taken = imp->instruction->operand, next = imp->instruction->next_offset;
    /* The user's dead code is still checked. The library's need not even be read. */
    if (condition->op == IR_CONST && imp->e.b.func->in_library) {
        jump_to(imp, (condition->imm != 0) == when ? taken : next);
        return;
    }
    IrBlock *target = blocks_branch_to(imp, taken), *following = blocks_branch_to(imp, next);
    ir_branch(&imp->e.b, condition, when ? target : following, when ? following : target);
}

static void import_switch(Importer *imp)
{
    Emitter *e = &imp->e;
    Value value = stack_pop(imp);
    uint32_t count = (uint32_t)imp->instruction->operand;
    IrInst *index = value.kind == VALUE_I4
                        ? value.inst
                        : value_to_scalar(e, value, type_primitive(e->types, ELEMENT_I));
    if (index->type != IR_I32) {
        IrInst *limit = ir_const(&e->b, index->type, count);
        index = ir_emit3(&e->b, IR_SELECT, index->type, ir_cmp(&e->b, IR_ULT, index, limit), index,
                         limit);
        index = ir_resize(&e->b, index, IR_I32, false);
    }
    IrBlock **cases = ARENA_ARRAY(imp->arena, IrBlock *, count);
    for (uint32_t i = 0; i < count; i++)
        cases[i] = blocks_branch_to(imp, il_switch_target(imp->body->code, imp->instruction, i));
    IrBlock *otherwise = blocks_branch_to(imp, imp->instruction->next_offset);
    ir_switch(&e->b, index, otherwise, cases, count);
}

static void import_return(Importer *imp)
{
    Emitter *e = &imp->e;
    Type *type = method_signature(imp->method)->result;
    uint32_t count = type->kind != ELEMENT_VOID;
    if (imp->block->scope)
        emit_invalid(e, "ret cannot exit a try, a handler or a filter; use leave");
    if (!stack_require(imp, count) || e->invalid)
        return;
    if (imp->stack.count > count)
        emit_invalid(e, "ret needs %s on the stack, but it holds %u",
                     count ? "one value" : "nothing", imp->stack.count);
    Value value = count ? stack_pop(imp) : value_void();
    if (value.in_frame && type->kind == ELEMENT_BYREF && !e->b.func->in_library)
        diag_warning(e->compiler->diags, emit_source_loc(e),
                     "this returns the address of the method's own local or argument");
    emit_return(e, type, value);
}

static void import_throw(Importer *imp)
{
    Emitter *e = &imp->e;
    Value thrown = value_coerce(e, stack_pop(imp), type_primitive(e->types, ELEMENT_OBJECT));
    emit_null_check(e, thrown.inst);
    IrInst *exception = emit_wrapped(e, thrown);
    ir_emit1(&e->b, IR_THROW, IR_VOID, exception);
}

bool import_control(Importer *imp)
{
    static const IrPredicate PREDICATES[] = {IR_EQ, IR_GE,  IR_GT,  IR_LE,  IR_LT,
                                             IR_NE, IR_UGE, IR_UGT, IR_ULE, IR_ULT};
    _Static_assert(IL_BLT_UN - IL_BEQ + 1 == G_N_ELEMENTS(PREDICATES),
                   "one for each, in opcode order");
    IlOpcode opcode = imp->instruction->opcode;
    switch (opcode) {
    case IL_BR:
        jump_to(imp, imp->instruction->operand);
        break;
    case IL_BRTRUE:
    case IL_BRFALSE:
        branch_if(imp, import_truth(imp), opcode == IL_BRTRUE);
        break;
    case IL_SWITCH:
        import_switch(imp);
        break;
    case IL_RET:
        import_return(imp);
        break;
    case IL_THROW:
        import_throw(imp);
        break;
    case IL_RETHROW:
        import_rethrow(imp);
        break;
    case IL_LEAVE:
        import_leave(imp);
        break;
    case IL_ENDFINALLY:
        import_endfinally(imp);
        break;
    case IL_ENDFILTER:
        import_endfilter(imp);
        break;
    default:
        if (opcode < IL_BEQ || opcode > IL_BLT_UN)
            return false;
        branch_if(imp, import_comparison(imp, PREDICATES[opcode - IL_BEQ]), true);
    }
    imp->block_ended = true;
    return true;
}
