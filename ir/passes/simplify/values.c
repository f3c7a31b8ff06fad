/* The table in which the simplifier finds an earlier instruction with the same value. */
#include "ir/passes/simplify/simplifier.h"

#include <glib.h>

static bool is_access(const IrInst *inst)
{
    return inst->op == IR_LOAD || inst->op == IR_STORE;
}

static uint32_t hash_value(const IrInst *inst)
{
    const uint64_t multiplier = 0x9E3779B97F4A7C15U;
    uint64_t hash = (uint64_t)inst->imm * multiplier;
    if (is_access(inst))
        return (uint32_t)(((hash + inst->args[0]->id) * multiplier) >> 32);
    hash = (hash + (uintptr_t)inst->symbol + ((uint64_t)inst->op << 8) + inst->type) * multiplier;
    for (uint32_t i = 0; i < inst->arg_count; i++)
        hash = (hash + inst->args[i]->id) * multiplier;
    return (uint32_t)(hash >> 32);
}

static bool same_value(const IrInst *a, const IrInst *b)
{
    if (a->imm != b->imm)
        return false;
    if (is_access(a) || is_access(b))
        return is_access(a) && is_access(b) && a->args[0] == b->args[0];
    if (a->op != b->op || a->type != b->type || a->lane != b->lane || a->symbol != b->symbol ||
        a->arg_count != b->arg_count)
        return false;
    for (uint32_t i = 0; i < a->arg_count; i++) {
        if (a->args[i] != b->args[i])
            return false;
    }
    return true;
}

static IrInst **probe(const Simplifier *s, const IrInst *inst)
{
    uint32_t index = hash_value(inst) & s->table_mask;
    while (s->table[index] && !same_value(s->table[index], inst))
        index = (index + 1) & s->table_mask;
    return &s->table[index];
}

static void grow_table(Simplifier *s)
{
    IrInst **old = s->table;
    uint32_t old_size = old ? s->table_mask + 1 : 0;
    uint32_t size = old ? old_size * 2 : 2U << g_bit_storage(s->func->inst_count);
    s->table = ARENA_ARRAY(s->arena, IrInst *, size);
    s->table_mask = size - 1;
    for (uint32_t i = 0; i < old_size; i++) {
        if (old[i])
            *probe(s, old[i]) = old[i];
    }
}

IrInst **values_entry(Simplifier *s, const IrInst *inst)
{
    if (s->table_count * 2 >= s->table_mask)
        grow_table(s);
    IrInst **entry = probe(s, inst);
    if (!*entry)
        s->table_count++;
    return entry;
}

bool values_is_available(const Simplifier *s, const IrInst *entry)
{
    return entry && entry->block && cfg_dominates(&s->cfg, entry->block, s->b.block);
}
