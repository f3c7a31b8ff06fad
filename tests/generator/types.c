/* The types that cases compute with. Those that are not numbers are defined in prelude.il. */
#include "tests/generator/generator.h"

#define DUO "valuetype Duo`2<class Node, int16>"

static const struct {
    const char *name, *array_name, *load, *store;
    uint32_t weight;
} TYPES[ELEMENT_TYPE_COUNT] = {
#define NAMES(name) name, name "[]"
    [TYPE_INT32] = {NAMES("int32"), "i4", "i4", 8},
    [TYPE_INT64] = {NAMES("int64"), "i8", "i8", 4},
    [TYPE_FLOAT32] = {NAMES("float32"), "r4", "r4", 1},
    [TYPE_FLOAT64] = {NAMES("float64"), "r8", "r8", 2},
    [TYPE_INT8] = {NAMES("int8"), "i1", "i1", 1},
    [TYPE_UINT8] = {NAMES("uint8"), "u1", "i1", 1},
    [TYPE_INT16] = {NAMES("int16"), "i2", "i2", 1},
    [TYPE_UINT16] = {NAMES("uint16"), "u2", "i2", 1},
    [TYPE_NODE] = {NAMES("class Node"), NULL, NULL, 6},
    [TYPE_PAIR] = {NAMES("valuetype Pair"), NULL, NULL, 3},
    [TYPE_POINT] = {NAMES("valuetype Point"), NULL, NULL, 1},
    [TYPE_BIG] = {NAMES("valuetype Big"), NULL, NULL, 2},
    [TYPE_DUO] = {NAMES(DUO), NULL, NULL, 1},
#undef NAMES
};

static const Field FIELDS[] = {
    {TYPE_NODE, TYPE_INT32, "int32 Node::id", false},
    {TYPE_NODE, TYPE_NODE, "class Node Node::next", false},
    {TYPE_NODE, TYPE_INT8, "int8 Node::tiny", false},
    {TYPE_NODE, TYPE_FLOAT64, "float64 Node::weight", false},
    {TYPE_NODE, TYPE_PAIR, "valuetype Pair Node::pair", false},
    {TYPE_NODE, TYPE_INT32 + ELEMENT_TYPE_COUNT, "int32[] Node::items", false},
    {TYPE_NODE, TYPE_UINT16, "uint16 Node::port", true},
    {TYPE_NODE, TYPE_INT32, "int32 Node::address", true},
    {TYPE_NODE, TYPE_INT64, "int64 Node::stamp", true},
    {TYPE_PAIR, TYPE_INT32, "int32 Pair::key", false},
    {TYPE_PAIR, TYPE_NODE, "class Node Pair::node", false},
    {TYPE_POINT, TYPE_FLOAT32, "float32 Point::x", false},
    {TYPE_POINT, TYPE_UINT8, "uint8 Point::shade", false},
    {TYPE_POINT, TYPE_INT16, "int16 Point::depth", false},
    {TYPE_BIG, TYPE_PAIR, "valuetype Pair Big::first", false},
    {TYPE_BIG, TYPE_INT64, "int64 Big::total", false},
    {TYPE_BIG, TYPE_POINT, "valuetype Point Big::place", false},
    {TYPE_BIG, TYPE_UINT8 + ELEMENT_TYPE_COUNT, "uint8[] Big::bytes", false},
    {TYPE_BIG, TYPE_FLOAT64, "float64 Big::scale", false},
    {TYPE_BIG, TYPE_PAIR, "valuetype Pair Big::second", false},
    {TYPE_BIG, TYPE_DUO, DUO " Big::duo", false},
    {TYPE_DUO, TYPE_NODE, "!0 " DUO "::left", false},
    {TYPE_DUO, TYPE_INT16, "!1 " DUO "::right", false},
};

bool type_is_array(Type type)
{
    return type >= ELEMENT_TYPE_COUNT;
}

bool type_is_number(Type type)
{
    return type < TYPE_NODE;
}

Type type_array_of(Type element)
{
    return element + ELEMENT_TYPE_COUNT;
}

Type type_element(Type array)
{
    return array - ELEMENT_TYPE_COUNT;
}

const char *type_name(Type type)
{
    return type_is_array(type) ? TYPES[type_element(type)].array_name : TYPES[type].name;
}

const char *type_suffix(Type type, bool for_store)
{
    return for_store ? TYPES[type].store : TYPES[type].load;
}

Type pick_type(Generator *gen)
{
    Type chosen = TYPE_INT32;
    for (uint32_t type = 0, total = 0; type < ELEMENT_TYPE_COUNT; type++) {
        total += TYPES[type].weight;
        if (pick(gen, total) < TYPES[type].weight)
            chosen = type;
    }
    return chance(gen, 22) ? type_array_of(chosen) : chosen;
}

const Field *pick_field(Generator *gen, Type type)
{
    const Field *chosen = NULL;
    for (uint32_t i = 0, seen = 0; i < G_N_ELEMENTS(FIELDS); i++) {
        if (FIELDS[i].type == type && pick(gen, ++seen) == 0)
            chosen = &FIELDS[i];
    }
    return chosen;
}

void emit_make(Generator *gen, Type type)
{
    emit(gen, "call %s Types::Make%d(int32)", type_name(type), type);
}

static void emit_observe_call(Generator *gen, Type type)
{
    emit(gen, "call void Types::Observe(%s, int32)", type_name(type));
}

void emit_observe(Generator *gen, Type type)
{
    emit(gen, "ldc.i4.2");
    emit_observe_call(gen, type);
}

static void define_make(Generator *gen, Type type)
{
    emit(gen, ".method public static %s Make%d(int32 seed) {", type_name(type), type);
    emit(gen, ".locals init (%s made, int32 i)", type_name(type));
    if (type_is_number(type)) {
        emit(gen, "ldarg seed conv.%s stloc made", type_suffix(type, false));
    } else if (type == TYPE_NODE) {
        emit(gen, "ldarg seed call class Node Node::Make(int32) stloc made");
    } else if (type_is_array(type)) {
        const char *element = type_name(type_element(type));
        emit(gen, "ldarg seed ldc.i4 %d rem.un ldc.i4.1 add newarr %s stloc made",
             type_is_number(type_element(type)) ? 41 : 3, element);
        emit(gen, "next: ldloc made ldloc i ldarg seed ldloc i ldc.i4 77 mul add");
        emit_make(gen, type_element(type));
        emit(gen, "stelem %s ldloc i ldc.i4.1 add dup stloc i", element);
        emit(gen, "ldloc made ldlen conv.i4 blt next");
    }
    for (size_t i = 0; i < G_N_ELEMENTS(FIELDS) && type != TYPE_NODE; i++) {
        if (FIELDS[i].owner != type)
            continue;
        emit(gen, "ldloca made ldarg seed ldc.i4 %zu add", i);
        emit_make(gen, FIELDS[i].type);
        emit(gen, "stfld %s", FIELDS[i].reference);
    }
    emit(gen, "ldloc made ret }");
}

static void define_observe(Generator *gen, Type type)
{
    emit(gen, ".method public static void Observe(%s seen, int32 depth) noinlining {",
         type_name(type));
    emit(gen, ".locals init (int32 i)");
    if (type == TYPE_FLOAT32 || type == TYPE_FLOAT64) {
        emit(gen, "ldarg seen conv.r8 call void Check::Mix(float64)");
    } else if (type_is_number(type)) {
        emit(gen, "ldarg seen conv.i8 call void Check::Mix(int64)");
    } else if (type == TYPE_NODE || type_is_array(type)) {
        emit(gen, "ldarg seen brfalse done ldarg depth brfalse done");
        emit(gen, "ldarg depth ldc.i4.1 sub starg depth");
    }
    if (type_is_array(type)) {
        emit(gen, "next: ldarg seen ldloc i ldelem %s ldarg depth", type_name(type_element(type)));
        emit_observe_call(gen, type_element(type));
        emit(gen, "ldloc i ldc.i4.1 add dup stloc i ldarg seen ldlen conv.i4 blt next");
    }
    for (size_t i = 0; i < G_N_ELEMENTS(FIELDS); i++) {
        if (FIELDS[i].owner != type)
            continue;
        emit(gen, "ldarg seen ldfld %s ldarg depth", FIELDS[i].reference);
        emit_observe_call(gen, FIELDS[i].type);
    }
    emit(gen, "done: ret }");
}

void emit_type_helpers(Generator *gen)
{
    g_string_append(gen->code,
                    ".class abstract sealed Types extends [System.Runtime]System.Object {\n");
    for (Type type = 0; type < TYPE_COUNT; type++) {
        define_make(gen, type);
        define_observe(gen, type);
    }
    g_string_append(gen->code, "}\n");
}
