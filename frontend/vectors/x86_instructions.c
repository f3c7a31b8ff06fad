/* The x86 methods that LLVM has an intrinsic for. */
#include "frontend/vectors/lanes.h"

#include <string.h>

typedef enum Operands { PLAIN, IMMEDIATE, COUNT } Operands;

static const struct {
    const char *method;
    IrType lane;
    const char *names[2];
    Operands operands;
} INSTRUCTIONS[] = {
#define X86(method, lane, narrow, wide, operands) {method, lane, {narrow, wide}, operands},
#include "frontend/vectors/x86_instructions.def"
#undef X86
};

/* The detail is the row. */
static Expansion emit_instruction(VectorCall *call)
{
    Operands operands = INSTRUCTIONS[call->detail].operands;
    uint32_t last = call->count - 1;
    IrInst *args[3];
    g_assert(last < G_N_ELEMENTS(args));
    for (uint32_t i = 0; i <= last; i++)
        args[i] = vector_argument(call, i);
    if (operands == IMMEDIATE)
        args[last] = ir_const(
            call->b, IR_I8,
            call->immediate & (strcmp(INSTRUCTIONS[call->detail].method, "Compare") ? 0xFF : 0x1F));
    else if (operands == COUNT && !is_vector_argument(call, last))
        args[last] = lanes_set(call, ir_const(call->b, IR_V128, 0), 0, args[last]);
    IrType type = call->result.type                                ? call->result.type
                  : type_scalar(call->signature->result) == IR_I64 ? IR_I64
                                                                   : IR_I32;
    g_autofree char *name =
        g_strconcat("x86.", INSTRUCTIONS[call->detail].names[call->shape.type == IR_V256], NULL);
    return expanded(lanes_llvm(call, type, name, args, call->count));
}

Expansion x86_expand_instruction(VectorCall *call, const char *name)
{
    if (!strcmp(name, "MultiplyHigh") && !call->shape.is_signed)
        name = "MultiplyHighUnsigned";
    for (size_t i = 0; i < G_N_ELEMENTS(INSTRUCTIONS) && is_vector_argument(call, 0); i++) {
        if (strcmp(INSTRUCTIONS[i].method, name) != 0 ||
            (INSTRUCTIONS[i].lane && INSTRUCTIONS[i].lane != call->shape.lane))
            continue;
        call->detail = (int)i;
        return INSTRUCTIONS[i].operands == IMMEDIATE ? with_immediate(call, emit_instruction)
                                                     : emit_instruction(call);
    }
    return declined();
}
