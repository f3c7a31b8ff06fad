/* The IR as text. Constants, parameters and addresses are shown where they are used. */
#include "ir/ir.h"

#include <glib.h>
#include <inttypes.h>

static const char *const TYPES[] = {
    [IR_VOID] = "void", [IR_BOOL] = "bool", [IR_I8] = "i8",       [IR_I16] = "i16",
    [IR_I32] = "i32",   [IR_I64] = "i64",   [IR_F32] = "f32",     [IR_F64] = "f64",
    [IR_PTR] = "ptr",   [IR_REF] = "ref",   [IR_BYREF] = "byref", [IR_V128] = "v128",
    [IR_V256] = "v256",
};
static const char *const PREDICATES[] = {
    [IR_EQ] = "eq", [IR_NE] = "ne",   [IR_LT] = "lt",   [IR_LE] = "le",   [IR_GT] = "gt",
    [IR_GE] = "ge", [IR_ULT] = "ult", [IR_ULE] = "ule", [IR_UGT] = "ugt", [IR_UGE] = "uge",
};
static const char *const OVERFLOWS[] = {
    [IR_OVERFLOW_SADD] = "sadd", [IR_OVERFLOW_UADD] = "uadd", [IR_OVERFLOW_SSUB] = "ssub",
    [IR_OVERFLOW_USUB] = "usub", [IR_OVERFLOW_SMUL] = "smul", [IR_OVERFLOW_UMUL] = "umul",
};
static const char *const ATOMICS[] = {
    [IR_ATOMIC_EXCHANGE] = "exchange",
    [IR_ATOMIC_ADD] = "add",
    [IR_ATOMIC_AND] = "and",
    [IR_ATOMIC_OR] = "or",
};
static const char *const FAULTS[] = {
    [IR_FAULT_NULL] = "null",
    [IR_FAULT_BOUNDS] = "bounds",
    [IR_FAULT_OVERFLOW] = "overflow",
    [IR_FAULT_DIVIDE_BY_ZERO] = "divide_by_zero",
    [IR_FAULT_NOT_FINITE] = "not_finite",
    [IR_FAULT_ARRAY_MISMATCH] = "array_mismatch",
};
static const char *const CONVENTIONS[] = {
    [IR_CALL_MANAGED] = "",         [IR_CALL_PURE] = " pure",     [IR_CALL_LEAF] = " leaf",
    [IR_CALL_RUNTIME] = " runtime", [IR_CALL_NATIVE] = " native", [IR_CALL_EXPORT] = " export",
};
static const struct {
    IrFlag flag;
    const char *name;
} FLAGS[] = {
    {IR_VOLATILE, "volatile"},
    {IR_DEVICE, "device"},
    {IR_NO_WRAP, "no_wrap"},
    {IR_NO_BARRIER, "no_barrier"},
    {IR_TAIL, "tail"},
    {IR_NOT_NULL, "not_null"},
    {IR_UNLIKELY, "unlikely"},
    {IR_NOT_NEGATIVE, "not_negative"},
    {IR_NO_SIGNED_WRAP, "no_signed_wrap"},
};

static void print_constant(const IrInst *inst, GString *out)
{
    union {
        int64_t bits;
        double wide;
        float narrow;
    } pun = {inst->imm};
    if (ir_is_float(inst->type))
        g_string_append_printf(out, "%.17g", inst->type == IR_F64 ? pun.wide : pun.narrow);
    else if (inst->type == IR_BOOL)
        g_string_append(out, inst->imm ? "true" : "false");
    else if (ir_is_address(inst->type) && !inst->imm)
        g_string_append(out, "null");
    else
        g_string_append_printf(out, "%" PRId64, inst->imm);
}

static void print_offset(int64_t offset, GString *out)
{
    if (offset)
        g_string_append_printf(out, "%+" PRId64, offset);
}

static void print_value(const IrInst *inst, GString *out)
{
    if (!inst) {
        g_string_append(out, "?");
    } else if (inst->op == IR_CONST) {
        print_constant(inst, out);
    } else if (inst->op == IR_PARAM) {
        g_string_append_printf(out, "%%arg%" PRId64, inst->imm);
    } else if (inst->op == IR_SLOT) {
        g_string_append_printf(out, "$%u", inst->slot->id);
    } else if (inst->op == IR_ADDRESS) {
        g_string_append_printf(out, "@%s", inst->symbol->name);
        print_offset(inst->imm, out);
    } else {
        g_string_append_printf(out, "%%%u", inst->id);
    }
}

/* What the instruction names besides its operands, or NULL. */
static const char *subject(const IrInst *inst)
{
    switch (inst->op) {
    case IR_CMP:
        return PREDICATES[inst->imm];
    case IR_OVERFLOWS:
        return OVERFLOWS[inst->imm];
    case IR_ATOMIC:
        return ATOMICS[inst->imm];
    case IR_FAULT_IF:
        return FAULTS[inst->imm];
    case IR_NEW:
    case IR_NEW_ARRAY:
    case IR_IS_INSTANCE:
    case IR_STORE_CHECK:
        return inst->class ? inst->class->name : NULL;
    case IR_CALL:
        return inst->symbol->name;
    case IR_CALL_VIRTUAL:
    case IR_VIRTUAL_TARGET:
        return inst->selector->name;
    case IR_INIT_CHECK:
        return inst->initializer->state->symbol.name;
    case IR_INTRINSIC:
    case IR_MACHINE:
    case IR_NEED:
        return inst->text;
    default:
        return NULL;
    }
}

static void print_operands(const IrInst *inst, GString *out)
{
    bool is_access = inst->op == IR_LOAD || inst->op == IR_STORE;
    for (uint32_t i = 0; i < inst->arg_count; i++) {
        g_string_append(out, i ? ", " : " ");
        print_value(inst->args[i], out);
        if (is_access && i == 0)
            print_offset(inst->imm, out);
        if (inst->op == IR_PHI)
            g_string_append_printf(out, " from b%u", inst->blocks[i]->id);
    }
    for (uint32_t i = 0; inst->op != IR_PHI && i < inst->block_count; i++)
        g_string_append_printf(out, "%s b%u", i || inst->arg_count ? "," : "", inst->blocks[i]->id);
    if (inst->op == IR_PIN_GET || inst->op == IR_PIN_SET)
        g_string_append_printf(out, " $%u", inst->slot->id);
    if (is_access && inst->alias)
        g_string_append_printf(out, " !%s", inst->alias->name);
}

static void print_classes(const IrClassSet *set, GString *out)
{
    g_string_append(out, " ; one of {");
    for (uint32_t i = 0; i < set->count; i++)
        g_string_append_printf(out, "%s%s", i ? ", " : "", set->members[i].class->name);
    g_string_append_c(out, '}');
}

static void print_inst(const IrInst *inst, GString *out)
{
    g_string_append(out, "    ");
    if (inst->type != IR_VOID)
        g_string_append_printf(out, "%%%u = ", inst->id);
    g_string_append(out, ir_op_name(inst->op));
    IrType type = inst->op == IR_STORE && inst->args[1] ? inst->args[1]->type : inst->type;
    if (type != IR_VOID && type != IR_BOOL)
        g_string_append_printf(out, ".%s", TYPES[type]);
    if (inst->lane != IR_VOID)
        g_string_append_printf(out, ".%s", TYPES[inst->lane]);
    if (subject(inst))
        g_string_append_printf(out, " %s%s", inst->op == IR_CALL ? "@" : "", subject(inst));
    print_operands(inst, out);
    for (size_t i = 0; i < G_N_ELEMENTS(FLAGS); i++) {
        if (inst->flags & FLAGS[i].flag)
            g_string_append_printf(out, " %s", FLAGS[i].name);
    }
    if (inst->classes)
        print_classes(inst->classes, out);
    g_string_append_c(out, '\n');
}

static void print_handlers(const IrHandler *handler, GString *out)
{
    for (; handler; handler = handler->outer) {
        if (handler->kind == IR_HANDLER_CLEANUP)
            g_string_append(out, " [cleanup");
        else if (handler->kind == IR_HANDLER_FILTER)
            g_string_append_printf(out, " [filter @%s", handler->filter->symbol.name);
        else
            g_string_append_printf(out, " [catch %s",
                                   handler->class ? handler->class->name : "all");
        if (handler->pad)
            g_string_append_printf(out, " at b%u", handler->pad->id);
        g_string_append_c(out, ']');
    }
}

static void print_layout(IrLayout layout, GString *out)
{
    g_string_append_printf(out, "%u bytes", layout.size_bytes);
    for (uint32_t i = 0; i < layout.ref_count; i++)
        g_string_append_printf(out, ", %s at %u", TYPES[layout.refs[i].type],
                               layout.refs[i].offset);
}

static void print_body(const IrFunc *func, GString *out)
{
    VEC_FOR_EACH(slot, func->slots) {
        g_string_append_printf(out, "    slot $%u%s%s: ", slot->id, slot->name ? " " : "",
                               slot->name ? slot->name : "");
        print_layout(slot->layout, out);
        g_string_append(out, slot->pinned ? ", pinned\n" : "\n");
    }
    IR_FOR_EACH_BLOCK(block, func) {
        g_string_append_printf(out, "  b%u:", block->id);
        print_handlers(block->handler, out);
        g_string_append_c(out, '\n');
        IR_FOR_EACH_INST(inst, block) {
            if (!ir_is_leaf(inst))
                print_inst(inst, out);
        }
    }
}

void ir_print_func(const IrFunc *func, FILE *stream)
{
    const IrSignature *signature = func->signature;
    g_autoptr(GString) out = g_string_new(func->entry ? "func" : "declare");
    g_string_append_printf(out, " @%s (", func->symbol.name);
    for (uint32_t i = 0; i < signature->param_count; i++)
        g_string_append_printf(out, "%s%s", i ? ", " : "", TYPES[signature->params[i].type]);
    g_string_append_printf(out, ") %s%s%s", TYPES[signature->result],
                           CONVENTIONS[signature->convention],
                           func->never_returns ? " never_returns" : "");
    if (func->entry) {
        g_string_append(out, " {\n");
        print_body(func, out);
        g_string_append_c(out, '}');
    }
    (void)fprintf(stream, "%s\n\n", out->str);
}

static void print_data(const IrData *data, FILE *stream)
{
    g_autoptr(GString) out = g_string_new(data->read_only ? "constant" : "data");
    g_string_append_printf(out, " @%s: ", data->symbol.name);
    if (data->object_class)
        g_string_append_printf(out, "%s, ", data->object_class->name);
    print_layout(data->layout, out);
    (void)fprintf(stream, "%s\n", out->str);
}

void ir_print_program(const IrProgram *program, FILE *stream)
{
    VEC_FOR_EACH(func, program->funcs) {
        if (func->symbol.live)
            ir_print_func(func, stream);
    }
    VEC_FOR_EACH(data, program->data) {
        if (data->symbol.live)
            print_data(data, stream);
    }
}
