#include "ir/passes/release_slot.h"

#include "ir/builder.h"

/* An object with more is an array, whose stores would cost more than they are likely to save. */
enum { MAX_CLEARED_REFERENCES = 8 };

typedef struct Liveness {
    bool *is_needed;   /* by block id: in the block, or after it */
    IrInst **last_use; /* by block id */
    VEC(IrBlock *) needed;
} Liveness;

static void need(Liveness *liveness, IrBlock *block, Arena *arena)
{
    if (!liveness->is_needed[block->id])
        VEC_PUSH(arena, liveness->needed, block);
    liveness->is_needed[block->id] = true;
}

static void clear(IrBuilder b, IrSlot *slot)
{
    for (uint32_t i = 0; i < slot->layout.ref_count; i++) {
        const IrRefField *field = &slot->layout.refs[i];
        ir_store(&b, ir_slot_address(&b, slot), field->offset, ir_const(&b, field->type, 0), NULL);
    }
}

static Liveness find_liveness(const IrFunc *func, const Cfg *cfg, const IrBlock *birth,
                              const Uses *uses, Arena *arena)
{
    Liveness liveness = {.is_needed = ARENA_ARRAY(arena, bool, func->block_count),
                         .last_use = ARENA_ARRAY(arena, IrInst *, func->block_count)};
    VEC_FOR_EACH(use, *uses) {
        need(&liveness, use->block, arena);
        IrInst **last = &liveness.last_use[use->block->id];
        if (*last != use->block->last)
            *last = use;
    }
    for (uint32_t i = 0; i < liveness.needed.count; i++) {
        const CfgNode *node = &cfg->nodes[liveness.needed.items[i]->id];
        for (uint32_t j = 0; liveness.needed.items[i] != birth && j < node->pred_count; j++)
            need(&liveness, node->preds[j], arena);
    }
    return liveness;
}

/* NULL if the slot is still needed where the block ends. */
static IrInst *final_use(const Liveness *liveness, const IrBlock *block)
{
    for (uint32_t i = 0; i < cfg_successor_count(block); i++) {
        if (liveness->is_needed[cfg_successor(block, i)->id])
            return NULL;
    }
    IrInst *use = liveness->last_use[block->id];
    return use == block->last ? NULL : use;
}

void release_slot(IrFunc *func, const Cfg *cfg, IrSlot *slot, const IrBlock *birth,
                  const Uses *uses)
{
    if (!slot->layout.ref_count || slot->layout.ref_count > MAX_CLEARED_REFERENCES)
        return;
    Arena *arena = arena_create();
    Liveness liveness = find_liveness(func, cfg, birth, uses, arena);
    bool *is_cleared = ARENA_ARRAY(arena, bool, func->block_count);
    VEC_FOR_EACH(block, liveness.needed) {
        IrInst *use = final_use(&liveness, block);
        if (use)
            clear(ir_before(func, use->next), slot);
        for (uint32_t i = 0; !use && i < block->last->block_count; i++) {
            IrBlock *next = block->last->blocks[i];
            if (!liveness.is_needed[next->id] && !is_cleared[next->id] &&
                next->last->op != IR_UNREACHABLE)
                clear(ir_at_start(func, next), slot);
            is_cleared[next->id] = true;
        }
    }
    arena_destroy(arena);
}
