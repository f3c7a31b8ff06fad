/* Arithmetic, conversions and comparisons. */
#include "tests/generator/generator.h"

#include <inttypes.h>

static const Type STACK_TYPES[] = {TYPE_INT32, TYPE_INT32,   TYPE_INT32,  TYPE_INT64,
                                   TYPE_INT64, TYPE_FLOAT32, TYPE_FLOAT64};

static bool is_float(Type type)
{
    return type == TYPE_FLOAT32 || type == TYPE_FLOAT64;
}

/* Mostly small, or next to a power of two. */
static int64_t pick_integer(Generator *gen, uint32_t bits)
{
    static const uint8_t EDGES[] = {7, 8, 15, 16, 31, 32, 53, 63};
    uint64_t value = pick(gen, 10);
    if (chance(gen, 25)) {
        value = UINT64_C(1) << (PICK_FROM(gen, EDGES) % bits);
        value += (uint64_t)pick(gen, 3) - 1;
    } else if (chance(gen, 25)) {
        value = (uint64_t)g_rand_int(gen->random) << 32;
        value |= g_rand_int(gen->random);
    }
    return (int64_t)(chance(gen, 25) ? -value : value);
}

void emit_constant(Generator *gen, Type type)
{
    static const char *const FLOATS[] = {"0.5",
                                         "-1.5",
                                         "0.1",
                                         "255.9",
                                         "1e10",
                                         "-3e19",
                                         "1e-30",
                                         "float64(0x8000000000000000)",
                                         "float64(0x7FF0000000000000)",
                                         "float64(0xFFF8000000000000)"};
    if (type == TYPE_INT64) {
        emit(gen, "ldc.i8 0x%" PRIx64, (uint64_t)pick_integer(gen, 64));
    } else if (!is_float(type)) {
        emit(gen, "ldc.i4 %d", (int32_t)pick_integer(gen, 32));
    } else if (chance(gen, 40)) {
        emit(gen, "ldc.r8 %s conv.%s", PICK_FROM(gen, FLOATS), type_suffix(type, false));
    } else {
        emit(gen, "ldc.%s %" PRId64 ".0", type_suffix(type, false), pick_integer(gen, 64));
    }
}

static void emit_binary(Generator *gen, Type type, uint32_t depth)
{
    static const char *const FLOAT[] = {"add", "add", "sub", "mul", "mul", "div", "rem"};
    static const char *const PLAIN[] = {"add", "add", "sub", "mul", "and", "or", "xor"};
    static const char *const DIVIDE[] = {"div", "div.un", "rem", "rem.un"};
    static const char *const CHECKED[] = {"add.ovf",    "add.ovf.un", "sub.ovf",
                                          "sub.ovf.un", "mul.ovf",    "mul.ovf.un"};
    emit_value(gen, type, depth);
    emit_value(gen, type, depth);
    if (is_float(type)) {
        emit(gen, "%s", PICK_FROM(gen, FLOAT));
    } else if (chance(gen, 78)) {
        emit(gen, "%s", PICK_FROM(gen, PLAIN));
    } else if (chance(gen, 25)) {
        emit(gen, "%s", PICK_FROM(gen, CHECKED));
    } else {
        if (chance(gen, 85))
            emit(gen, "ldc.%s 1 or", type_suffix(type, false));
        emit(gen, "%s", PICK_FROM(gen, DIVIDE));
    }
}

static void emit_shift(Generator *gen, Type type, uint32_t depth)
{
    static const char *const SHIFTS[] = {"shl", "shr", "shr.un"};
    emit_value(gen, type, depth);
    emit_value(gen, TYPE_INT32, depth);
    emit(gen, "ldc.i4 %d and %s", type == TYPE_INT64 ? 63 : 31, PICK_FROM(gen, SHIFTS));
}

static void emit_conversion(Generator *gen, Type type, uint32_t depth)
{
    static const char *const TO_INT32[] = {"i1", "u1", "i2", "u2", "i4", "u4", "i4", "u4"};
    static const char *const TO_INT64[] = {"i8", "u8"};
    Type from = PICK_FROM(gen, STACK_TYPES);
    emit_value(gen, from, depth);
    if (is_float(type)) {
        emit(gen, "%sconv.%s", !is_float(from) && chance(gen, 30) ? "conv.r.un " : "",
             type_suffix(type, false));
        return;
    }
    const char *to = type == TYPE_INT64 ? PICK_FROM(gen, TO_INT64) : PICK_FROM(gen, TO_INT32);
    if (chance(gen, 88))
        emit(gen, "conv.%s", to);
    else
        emit(gen, "conv.ovf.%s%s", to, !is_float(from) && chance(gen, 40) ? ".un" : "");
}

/* Leaves two numbers of one type. */
static void emit_operands(Generator *gen, uint32_t depth)
{
    Type type = PICK_FROM(gen, STACK_TYPES);
    emit_value(gen, type, depth);
    emit_value(gen, type, depth);
}

const char *pick_comparing_branch(Generator *gen)
{
    static const char *const BRANCHES[] = {"beq", "bne.un", "blt",    "ble",    "bgt",
                                           "bge", "blt.un", "ble.un", "bgt.un", "bge.un"};
    return PICK_FROM(gen, BRANCHES);
}

void emit_branch(Generator *gen, uint32_t label, uint32_t depth)
{
    static const char *const CLASSES[] = {"Leaf", "Branch", "IScore"};
    if (chance(gen, 75)) {
        emit_operands(gen, depth);
        emit(gen, "%s L%u", pick_comparing_branch(gen), label);
        return;
    }
    emit_value(gen, TYPE_NODE, depth);
    if (chance(gen, 30)) {
        emit_value(gen, TYPE_NODE, depth);
        emit(gen, "beq L%u", label);
    } else {
        emit(gen, "isinst %s", PICK_FROM(gen, CLASSES));
        emit(gen, "%s L%u", chance(gen, 50) ? "brtrue" : "brfalse", label);
    }
}

/* An int32 from an object: by each kind of call, or a length. */
static void emit_query(Generator *gen, uint32_t depth)
{
    switch (pick(gen, 6)) {
    case 0:
        emit_value(gen, type_array_of(pick(gen, ELEMENT_TYPE_COUNT)), depth);
        emit(gen, "ldlen conv.i4");
        return;
    case 1:
        emit_address(gen, TYPE_PAIR, depth);
        emit(gen, "call int32 Generic::Score<valuetype Pair>(!!0&)");
        return;
    case 2:
        emit_value(gen, TYPE_PAIR, depth);
        emit(gen, "box Pair callvirt instance int32 IScore::Score()");
        return;
    case 3:
        emit_value(gen, TYPE_NODE, depth);
        emit(gen, "dup ldvirtftn instance int32 Node::Step(int32)");
        emit(gen, "newobj instance void Stepper::.ctor(object, native int)");
        emit_value(gen, TYPE_INT32, depth);
        emit(gen, "callvirt instance int32 Stepper::Invoke(int32)");
        return;
    default:
        emit_value(gen, TYPE_NODE, depth);
        emit_value(gen, TYPE_INT32, depth);
        emit(gen, "callvirt instance int32 Node::Step(int32)");
    }
}

void emit_number(Generator *gen, Type type, uint32_t depth)
{
    static const char *const COMPARISONS[] = {"ceq", "clt", "cgt", "clt.un", "cgt.un"};
    uint32_t choice = pick(gen, 20);
    if (type > TYPE_FLOAT64) {
        /* Storing or passing it is what narrows it. */
        emit_value(gen, TYPE_INT32, depth);
    } else if (choice < 4) {
        emit_conversion(gen, type, depth);
    } else if (choice < 5) {
        emit_value(gen, type, depth);
        emit(gen, "%s", is_float(type) || chance(gen, 50) ? "neg" : "not");
    } else if (choice < 7 && !is_float(type)) {
        emit_shift(gen, type, depth);
    } else if (choice < 8 && type == TYPE_INT32) {
        emit_operands(gen, depth);
        emit(gen, "%s", PICK_FROM(gen, COMPARISONS));
    } else if (choice < 10 && type == TYPE_INT32) {
        emit_query(gen, depth);
    } else if (choice < 12 && type == TYPE_INT32) {
        emit_value(gen, TYPE_INT8 + pick(gen, 4), depth);
    } else {
        emit_binary(gen, type, depth);
    }
}
