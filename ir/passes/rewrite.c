#include "ir/analysis/loops.h"
#include "ir/passes/passes.h"

void rewrite_program(IrProgram *program, bool (*rewrite)(void *context, IrFunc *, IrInst *),
                     void *context)
{
    VEC_FOR_EACH(func, program->funcs) {
        if (!ir_is_compiled(func))
            continue;
        bool changed = false;
        uint32_t old_block_count = func->block_count;
        for (IrBlock *block = func->entry; block && block->id < old_block_count;
             block = block->next) {
            for (IrInst *inst = block->last, *previous; inst; inst = previous) {
                previous = inst->previous;
                changed |= rewrite(context, func, inst);
            }
        }
        if (changed) {
            Arena *scratch = arena_create();
            pass_clean_cfg(func, scratch);
            pass_simplify(func, scratch);
            arena_destroy(scratch);
        }
    }
}

void rewrite_loops(IrProgram *program, bool (*rewrite)(IrFunc *, Arena *), uint32_t max_rounds)
{
    VEC_FOR_EACH(func, program->funcs) {
        bool changed =
            ir_is_compiled(func) && !func->cold && !func_is_huge(func) && ir_has_loop(func);
        for (uint32_t round = 0; changed && round < max_rounds; round++) {
            Arena *arena = arena_create();
            changed = rewrite(func, arena);
            if (changed) {
                pass_clean_cfg(func, arena);
                pass_tidy(func, arena);
            }
            arena_destroy(arena);
        }
    }
}
