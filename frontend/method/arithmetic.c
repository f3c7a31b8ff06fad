/* Arithmetic and comparisons (ECMA-335 III.1.5). */
#include "frontend/method/importer.h"

/* Two operands of one IR type. */
typedef struct Operands {
    ValueKind kind; /* VALUE_VOID after an error */
    IrInst *left, *right;
} Operands;

static bool is_integer(Value value)
{
    return value.kind == VALUE_I4 || value.kind == VALUE_I8 || value.kind == VALUE_NATIVE;
}

static bool is_float(Value value)
{
    return value.kind == VALUE_R4 || value.kind == VALUE_R8;
}

static bool is_pointer(Value value)
{
    return value.kind == VALUE_BYREF || (value.kind == VALUE_NATIVE && value.inst->type == IR_PTR);
}

static IrInst *as_integer(Emitter *e, Value value, IrType type, bool is_signed)
{
    return ir_resize(
        &e->b, ir_is_integer(value.inst->type) ? value.inst : value_to_word(e, value, is_signed),
        type, is_signed);
}

static IrInst *as_float(Emitter *e, Value value, IrType type)
{
    return value.inst->type == type ? value.inst
                                    : ir_emit1(&e->b, IR_FLOAT_RESIZE, type, value.inst);
}

static Operands refuse(Importer *imp, Value left, Value right)
{
    emit_invalid(&imp->e, "%s cannot combine %s with %s", importer_mnemonic(imp),
                 value_describe(left), value_describe(right));
    return (Operands){0};
}

/* An int32 beside a native int is widened as `is_signed` says. */
static Operands unify(Importer *imp, Value left, Value right, bool takes_floats, bool is_signed)
{
    Emitter *e = &imp->e;
    if (takes_floats && is_float(left) && is_float(right)) {
        ValueKind kind = MAX(left.kind, right.kind);
        IrType type = kind == VALUE_R8 ? IR_F64 : IR_F32;
        return (Operands){kind, as_float(e, left, type), as_float(e, right, type)};
    }
    if (!is_integer(left) || !is_integer(right))
        return refuse(imp, left, right);
    bool has_long = left.kind == VALUE_I8 || right.kind == VALUE_I8;
    if (has_long && left.kind != right.kind)
        emit_tolerated(e, "%s combines %s with %s", importer_mnemonic(imp), value_describe(left),
                       value_describe(right));
    ValueKind kind = has_long ? VALUE_I8 : MAX(left.kind, right.kind);
    IrType type = has_long           ? IR_I64
                  : kind == VALUE_I4 ? IR_I32
                                     : ir_word_type(e->compiler->program);
    return (Operands){kind, as_integer(e, left, type, is_signed),
                      as_integer(e, right, type, is_signed)};
}

static Value offset_pointer(Emitter *e, Value pointer, Value offset, bool subtracts)
{
    IrInst *bytes = value_to_word(e, offset, true);
    if (subtracts)
        bytes = ir_binary(&e->b, IR_SUB, ir_const_word(&e->b, 0), bytes);
    return value_of(e, ir_ptr_add(&e->b, pointer.inst, bytes));
}

/* Pointers stay pointers, so that the collector follows a byref and LLVM knows their targets. */
static bool import_pointer_arithmetic(Importer *imp, Value left, Value right, bool subtracts)
{
    Emitter *e = &imp->e;
    if (subtracts && left.kind == VALUE_BYREF && right.kind == VALUE_BYREF) {
        IrInst *difference =
            ir_emit2(&e->b, IR_PTR_DIFF, ir_word_type(e->compiler->program), left.inst, right.inst);
        stack_push(imp, (Value){.kind = VALUE_NATIVE, .inst = difference});
    } else if (is_pointer(left) && is_integer(right) &&
               (left.kind == VALUE_BYREF || !is_pointer(right))) {
        stack_push(imp, offset_pointer(e, left, right, subtracts));
    } else if (!subtracts && is_pointer(right) && is_integer(left) &&
               (right.kind == VALUE_BYREF || !is_pointer(left))) {
        stack_push(imp, offset_pointer(e, right, left, false));
    } else {
        return false;
    }
    return true;
}

/* The bits of a byref, for operations that ECMA-335 does not define on one. */
static Value as_number(Importer *imp, Value value)
{
    if (value.kind != VALUE_BYREF)
        return value;
    emit_tolerated(&imp->e, "%s takes a managed pointer", importer_mnemonic(imp));
    return (Value){.kind = VALUE_NATIVE, .inst = value_to_word(&imp->e, value, false)};
}

static void check_division(Emitter *e, Operands operands, bool is_signed)
{
    IrType type = operands.right->type;
    bool is_constant = operands.right->op == IR_CONST;
    if (!is_constant || !operands.right->imm)
        ir_fault_if(&e->b, emit_is_null(e, operands.right), IR_FAULT_DIVIDE_BY_ZERO);
    if (!is_signed || (is_constant && operands.right->imm != -1))
        return;
    IrInst *is_minimum = ir_cmp(&e->b, IR_EQ, operands.left,
                                ir_const(&e->b, type, type == IR_I32 ? INT32_MIN : INT64_MIN));
    IrInst *is_minus_one = ir_cmp(&e->b, IR_EQ, operands.right, ir_const(&e->b, type, -1));
    ir_fault_if(&e->b, ir_binary(&e->b, IR_AND, is_minimum, is_minus_one), IR_FAULT_OVERFLOW);
}

/* `float_op` is IR_CONST for an operation on integers alone. */
static void import_binary(Importer *imp, IrOp op, IrOp float_op)
{
    Emitter *e = &imp->e;
    Value right = stack_pop(imp), left = stack_pop(imp);
    if ((op == IR_ADD || op == IR_SUB) && import_pointer_arithmetic(imp, left, right, op == IR_SUB))
        return;
    if (is_integer(left) || is_integer(right)) {
        left = as_number(imp, left);
        right = as_number(imp, right);
    }
    bool is_unsigned = op == IR_UDIV || op == IR_UREM;
    Operands operands = unify(imp, left, right, float_op != IR_CONST, true);
    if (!operands.kind)
        return;
    if (ir_is_float(operands.left->type))
        op = float_op;
    else if (is_unsigned || op == IR_SDIV || op == IR_SREM)
        check_division(e, operands, !is_unsigned);
    stack_push(imp, (Value){.kind = operands.kind,
                            .inst = ir_binary(&e->b, op, operands.left, operands.right)});
}

static void import_checked(Importer *imp, IrOp op, IrOverflow overflow)
{
    Emitter *e = &imp->e;
    Value right = stack_pop(imp), left = stack_pop(imp);
    bool is_signed = overflow == IR_OVERFLOW_SADD || overflow == IR_OVERFLOW_SSUB ||
                     overflow == IR_OVERFLOW_SMUL;
    bool has_byref = op != IR_MUL && (left.kind == VALUE_BYREF || right.kind == VALUE_BYREF);
    Value numbers[] = {left, right};
    for (int i = 0; i < 2 && has_byref; i++) {
        if (numbers[i].kind == VALUE_BYREF)
            numbers[i] = (Value){.kind = VALUE_NATIVE, .inst = value_to_word(e, numbers[i], false)};
    }
    Operands operands = unify(imp, numbers[0], numbers[1], false, is_signed);
    if (!operands.kind)
        return;
    IrInst *overflows = ir_emit2(&e->b, IR_OVERFLOWS, IR_BOOL, operands.left, operands.right);
    overflows->imm = overflow;
    ir_fault_if(&e->b, overflows, IR_FAULT_OVERFLOW);
    if (!has_byref || !import_pointer_arithmetic(imp, left, right, op == IR_SUB))
        stack_push(imp, (Value){.kind = operands.kind,
                                .inst = ir_binary(&e->b, op, operands.left, operands.right)});
}

/* As on x86, the count is taken modulo the width. */
static void import_shift(Importer *imp, IrOp op)
{
    Emitter *e = &imp->e;
    Value count = stack_pop(imp), value = as_number(imp, stack_pop(imp));
    if (!is_integer(value) || !is_integer(count)) {
        refuse(imp, value, count);
        return;
    }
    IrInst *bits = value.kind == VALUE_NATIVE ? value_to_word(e, value, true) : value.inst;
    int64_t mask = bits->type == IR_I64 ? 63 : 31;
    IrInst *distance = count.inst->op == IR_CONST
                           ? ir_const(&e->b, bits->type, count.inst->imm & mask)
                           : ir_binary(&e->b, IR_AND, as_integer(e, count, bits->type, false),
                                       ir_const(&e->b, bits->type, mask));
    stack_push(imp, (Value){.kind = value.kind, .inst = ir_binary(&e->b, op, bits, distance)});
}

static void import_unary(Importer *imp)
{
    Emitter *e = &imp->e;
    IlOpcode opcode = imp->instruction->opcode;
    Value value = as_number(imp, stack_pop(imp));
    if (opcode == IL_CKFINITE ? !is_float(value)
                              : !is_integer(value) && (opcode == IL_NOT || !is_float(value))) {
        emit_invalid(e, "%s cannot take %s", importer_mnemonic(imp), value_describe(value));
        return;
    }
    IrInst *inst = value.kind == VALUE_NATIVE ? value_to_word(e, value, true) : value.inst;
    if (opcode == IL_CKFINITE) {
        IrInst *difference = ir_binary(&e->b, IR_FSUB, inst, inst); /* NaN unless it is finite */
        ir_fault_if(&e->b, ir_cmp(&e->b, IR_NE, difference, difference), IR_FAULT_NOT_FINITE);
    } else if (is_float(value)) {
        inst = ir_emit1(&e->b, IR_FNEG, inst->type, inst);
    } else {
        inst = ir_binary(&e->b, opcode == IL_NEG ? IR_SUB : IR_XOR,
                         ir_const(&e->b, inst->type, opcode == IL_NEG ? 0 : -1), inst);
    }
    stack_push(imp, (Value){.kind = value.kind, .inst = inst});
}

/* A box that is not yet made need not be, to learn whether it would be null. */
static IrInst *is_not_zero(Emitter *e, Value value)
{
    if (value.boxed)
        return type_nullable_value(value.type) ? emit_has_value(e, *value.boxed)
                                               : ir_const(&e->b, IR_BOOL, 1);
    IrInst *inst = value.inst;
    if (inst->op == IR_ZEXT && inst->args[0]->type == IR_BOOL)
        return inst->args[0];
    if (inst->op == IR_CONST)
        return ir_const(&e->b, IR_BOOL, inst->imm != 0);
    return emit_is_not_zero(e, inst);
}

IrInst *import_truth(Importer *imp)
{
    Value value = stack_pop_unboxed(imp);
    if (value.kind != VALUE_STRUCT && !is_float(value))
        return is_not_zero(&imp->e, value);
    emit_invalid(&imp->e, "%s cannot test %s", importer_mnemonic(imp), value_describe(value));
    return ir_const(&imp->e.b, IR_BOOL, 0);
}

static bool is_null(Value value)
{
    return value.kind == VALUE_REF && !value.boxed && value.inst->op == IR_CONST;
}

static Value address_of_object(Importer *imp, Value object)
{
    emit_tolerated(&imp->e, "%s compares an object reference with an integer",
                   importer_mnemonic(imp));
    return (Value){.kind = VALUE_NATIVE, .inst = value_to_word(&imp->e, object, false)};
}

static Operands unify_for_comparison(Importer *imp, Value left, Value right, bool is_signed)
{
    Emitter *e = &imp->e;
    if (left.kind == VALUE_STRUCT || right.kind == VALUE_STRUCT)
        return refuse(imp, left, right);
    if (left.inst->type == right.inst->type && ir_is_address(left.inst->type))
        return (Operands){left.kind, left.inst, right.inst};
    Value sides[] = {left, right};
    for (int i = 0; i < 2; i++) {
        Value other = sides[1 - i];
        if (sides[i].kind == VALUE_BYREF && (is_integer(other) || is_null(other)))
            sides[i] = (Value){.kind = VALUE_NATIVE, .inst = value_to_word(e, sides[i], false)};
        else if (is_null(sides[i]) && (other.kind == VALUE_NATIVE || other.kind == VALUE_BYREF))
            sides[i] = value_word(e, 0);
        else if (sides[i].kind == VALUE_REF && is_integer(other) &&
                 imp->instruction->opcode == IL_CEQ)
            sides[i] = address_of_object(imp, sides[i]);
    }
    return unify(imp, sides[0], sides[1], true, is_signed);
}

IrInst *import_comparison(Importer *imp, IrPredicate predicate)
{
    Emitter *e = &imp->e;
    Value right = stack_pop_unboxed(imp), left = stack_pop_unboxed(imp);
    if (left.boxed && is_null(right) &&
        (predicate == IR_EQ || predicate == IR_NE || predicate == IR_UGT)) {
        IrInst *exists = is_not_zero(e, left);
        return predicate == IR_EQ ? emit_is_null(e, exists) : exists;
    }
    left = value_materialize(e, left);
    right = value_materialize(e, right);
    /* .NET zero-extends for an unsigned branch, but not a constant, nor for cgt.un and clt.un. */
    bool is_branch = il_opcode_info(imp->instruction->opcode)->flow == FLOW_CONDITIONAL;
    const IrInst *narrower = left.kind == VALUE_I4 ? left.inst : right.inst;
    bool is_constant = narrower && narrower->op == IR_CONST;
    Operands operands = unify_for_comparison(
        imp, left, right, !is_branch || is_constant || (predicate < IR_ULT && predicate != IR_NE));
    if (!operands.kind)
        return ir_const(&e->b, IR_BOOL, 0);
    if (operands.kind == VALUE_REF && predicate == IR_UGT && is_null(right))
        predicate = IR_NE;
    if (operands.left->op == IR_CONST && operands.right->op == IR_CONST && is_integer(left) &&
        (predicate == IR_EQ || predicate == IR_NE))
        return ir_const(&e->b, IR_BOOL,
                        (operands.left->imm == operands.right->imm) == (predicate == IR_EQ));
    return ir_cmp(&e->b, predicate, operands.left, operands.right);
}

static void push_comparison(Importer *imp, IrPredicate predicate)
{
    stack_push(imp, value_of(&imp->e, import_comparison(imp, predicate)));
}

bool import_arithmetic(Importer *imp)
{
    /* clang-format off */
    switch (imp->instruction->opcode) {
    case IL_ADD:        import_binary(imp, IR_ADD, IR_FADD); break;
    case IL_SUB:        import_binary(imp, IR_SUB, IR_FSUB); break;
    case IL_MUL:        import_binary(imp, IR_MUL, IR_FMUL); break;
    case IL_DIV:        import_binary(imp, IR_SDIV, IR_FDIV); break;
    case IL_REM:        import_binary(imp, IR_SREM, IR_FREM); break;
    case IL_DIV_UN:     import_binary(imp, IR_UDIV, IR_CONST); break;
    case IL_REM_UN:     import_binary(imp, IR_UREM, IR_CONST); break;
    case IL_AND:        import_binary(imp, IR_AND, IR_CONST); break;
    case IL_OR:         import_binary(imp, IR_OR, IR_CONST); break;
    case IL_XOR:        import_binary(imp, IR_XOR, IR_CONST); break;
    case IL_ADD_OVF:    import_checked(imp, IR_ADD, IR_OVERFLOW_SADD); break;
    case IL_ADD_OVF_UN: import_checked(imp, IR_ADD, IR_OVERFLOW_UADD); break;
    case IL_SUB_OVF:    import_checked(imp, IR_SUB, IR_OVERFLOW_SSUB); break;
    case IL_SUB_OVF_UN: import_checked(imp, IR_SUB, IR_OVERFLOW_USUB); break;
    case IL_MUL_OVF:    import_checked(imp, IR_MUL, IR_OVERFLOW_SMUL); break;
    case IL_MUL_OVF_UN: import_checked(imp, IR_MUL, IR_OVERFLOW_UMUL); break;
    case IL_SHL:        import_shift(imp, IR_SHL); break;
    case IL_SHR:        import_shift(imp, IR_SAR); break;
    case IL_SHR_UN:     import_shift(imp, IR_SHR); break;
    case IL_NEG:
    case IL_NOT:
    case IL_CKFINITE:   import_unary(imp); break;
    case IL_CEQ:        push_comparison(imp, IR_EQ); break;
    case IL_CGT:        push_comparison(imp, IR_GT); break;
    case IL_CGT_UN:     push_comparison(imp, IR_UGT); break;
    case IL_CLT:        push_comparison(imp, IR_LT); break;
    case IL_CLT_UN:     push_comparison(imp, IR_ULT); break;
    default:            return false;
    }
    /* clang-format on */
    return true;
}
