/* The passes. Each leaves its function valid, with its edits finished. */
#pragma once

#include "ir/ir.h"

/* ---- On one function. Each says whether it changed anything. ---- */

bool pass_lower_pinned(IrFunc *func, Arena *scratch);
bool pass_promote_slots(IrFunc *func, Arena *scratch);
/* Folds, numbers values and drops checks; then cleans the CFG and removes dead code. */
bool pass_simplify(IrFunc *func, Arena *scratch);
bool pass_inline_constants(IrFunc *func, Arena *scratch);
bool pass_fold_endian(IrFunc *func, Arena *scratch);
/* Also completes the work of a pass that has dropped edges, or left edits unfinished. */
bool pass_clean_cfg(IrFunc *func, Arena *scratch);
bool pass_remove_dead_code(IrFunc *func, Arena *scratch);
bool pass_thread_jumps(IrFunc *func, Arena *scratch);
/* Also sets the function's `confined_params`. */
bool pass_place_on_stack(IrFunc *func, Arena *scratch);
bool pass_separate_objects(IrFunc *func, Arena *scratch);

/* Promotes and simplifies for as long as one gives the other something to do. */
bool pass_tidy(IrFunc *func, Arena *scratch);

/* ---- On the closed program ---- */

void pass_mark_live(IrProgram *program, Arena *scratch);
void pass_evaluate_initializers(IrProgram *program, Arena *scratch);
void pass_fold_statics(IrProgram *program, Arena *scratch);
void pass_propagate_classes(IrProgram *program, Arena *scratch);
void pass_propagate_arguments(IrProgram *program, Arena *scratch);
void pass_inline(IrProgram *program, Arena *scratch);
void pass_peel_loops(IrProgram *program, Arena *scratch);
void pass_guard_calls(IrProgram *program, Arena *scratch);
void pass_lower_dispatch(IrProgram *program, Arena *scratch);
void pass_lower_purity_tests(IrProgram *program, Arena *scratch);
void pass_lower_type_tests(IrProgram *program, Arena *scratch);
void pass_lower_init_checks(IrProgram *program, Arena *scratch);
void pass_form_selects(IrProgram *program, Arena *scratch);
void pass_jam_loops(IrProgram *program, Arena *scratch);
void pass_version_loops(IrProgram *program, Arena *scratch);
void pass_list_static_roots(IrProgram *program, Arena *scratch);

/* Calls `rewrite` on each instruction of each compiled function, last first, so that it may split
 * the block there. Simplifies the functions in which it returned true. */
void rewrite_program(IrProgram *program, bool (*rewrite)(void *context, IrFunc *, IrInst *),
                     void *context);

/* Calls `rewrite` on each function with a loop that is worth the time, and tidies it after each
 * change, until nothing changes or the rounds are used up. */
void rewrite_loops(IrProgram *program, bool (*rewrite)(IrFunc *, Arena *), uint32_t max_rounds);

/* Such a function gets only what it must have, so that it compiles in seconds. */
static inline bool func_is_huge(const IrFunc *func)
{
    return func->inst_count > 50000;
}
