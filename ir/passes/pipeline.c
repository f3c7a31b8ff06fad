/* The order of the passes, and their dumps, verification and timing. */
#include "ir/passes/pipeline.h"

#include "ir/analysis/classes.h"
#include "ir/edit.h"
#include "ir/image.h"
#include "ir/passes/passes.h"
#include "ir/passes/profile.h"

#include <glib.h>
#include <string.h>

/* These run at every level, so that the level never changes what is reachable. */
static const struct {
    const char *name;
    bool (*run)(IrFunc *func, Arena *scratch);
} EARLY_PASSES[] = {
    {"lower_pinned", pass_lower_pinned},         {"clean_cfg", pass_clean_cfg},
    {"promote_slots", pass_promote_slots},       {"simplify", pass_tidy},
    {"inline_constants", pass_inline_constants}, {"fold_endian", pass_fold_endian},
};

static const struct {
    const char *name;
    int lowest_level;
    void (*run)(IrProgram *program, Arena *scratch);
} CLOSED_PASSES[] = {
    {"mark_live", 0, pass_mark_live},
    {"evaluate_initializers", 1, pass_evaluate_initializers},
    {"mark_live", 1, pass_mark_live},
    {"fold_statics", 1, pass_fold_statics},
    {"mark_live", 1, pass_mark_live},
    {"propagate_classes", 1, pass_propagate_classes},
    {"guard_calls", 0, pass_guard_calls},
    {"mark_live", 1, pass_mark_live},
    {"inline", 1, pass_inline},
    {"mark_live", 2, pass_mark_live},
    {"fold_statics", 2, pass_fold_statics},
    {"propagate_arguments", 2, pass_propagate_arguments},
    {"mark_live", 2, pass_mark_live},
    {"propagate_classes", 2, pass_propagate_classes},
    {"guard_calls", 2, pass_guard_calls},
    {"mark_live", 2, pass_mark_live},
    {"inline", 2, pass_inline},
    {"mark_live", 1, pass_mark_live},
    {"lower_purity_tests", 0, pass_lower_purity_tests},
    {"peel_loops", 2, pass_peel_loops},
    {"lower_type_tests", 0, pass_lower_type_tests},
    {"lower_init_checks", 0, pass_lower_init_checks},
    {"mark_live", 0, pass_mark_live},
    {"lower_dispatch", 0, pass_lower_dispatch},
    {"form_selects", 2, pass_form_selects},
    {"jam_loops", 2, pass_jam_loops},
    {"version_loops", 2, pass_version_loops},
    {"mark_live", 0, pass_mark_live},
    {"list_static_roots", 0, pass_list_static_roots},
};

bool passes_has(const char *name)
{
    bool found = strcmp(name, "import") == 0 || strcmp(name, "all") == 0;
    for (size_t i = 0; i < G_N_ELEMENTS(EARLY_PASSES); i++)
        found |= strcmp(name, EARLY_PASSES[i].name) == 0;
    for (size_t i = 0; i < G_N_ELEMENTS(CLOSED_PASSES); i++)
        found |= strcmp(name, CLOSED_PASSES[i].name) == 0;
    return found;
}

static void inspect(const IrFunc *func, const char *pass, const PassOptions *options)
{
    const char *wanted = options->print_after;
    if (wanted && (strcmp(wanted, pass) == 0 || strcmp(wanted, "all") == 0)) {
        (void)fprintf(stderr, "; after %s\n", pass);
        ir_print_func(func, stderr);
    }
    if (options->verify)
        ir_verify_func(func);
}

/* The entry block holds values for the whole function, so it must dominate the pads too. */
static void add_plain_entry(IrFunc *func)
{
    IrBlock *last = func->last_block;
    IrBuilder b = {func, ir_block_new(func, NULL), NULL, func->location};
    ir_jump(&b, func->entry);
    b.block->next = func->entry;
    func->entry = b.block;
    func->last_block = last;
    last->next = NULL;
}

/* The body is then dropped, so that no time goes into a program that cannot be built. */
static void refuse_if_too_large(IrFunc *func)
{
    enum { MAX_OPERATIONS = 750000 };
    if (func->inst_count <= MAX_OPERATIONS)
        return;
    diag_error(func->program->diags, (SourceLoc){0},
               "%s is too large: it has %u operations, and the limit for a method is %d",
               func->display_name, func->inst_count, MAX_OPERATIONS);
    ir_func_clear_body(func);
    ir_emit0(&(IrBuilder){func, ir_block_new(func, NULL), NULL, func->location}, IR_UNREACHABLE,
             IR_VOID);
}

void passes_run_early(IrFunc *func, const PassOptions *options)
{
    int64_t start_us = options->print_times ? g_get_monotonic_time() : 0;
    refuse_if_too_large(func);
    if (func->entry->handler)
        add_plain_entry(func);
    inspect(func, "import", options);
    Arena *scratch = arena_create();
    for (size_t i = 0; i < G_N_ELEMENTS(EARLY_PASSES); i++) {
        EARLY_PASSES[i].run(func, scratch);
        inspect(func, EARLY_PASSES[i].name, options);
    }
    arena_destroy(scratch);
    if (options->print_times && !func->program->materialize_depth)
        func->program->early_passes_us += g_get_monotonic_time() - start_us;
}

static void print_time(const IrProgram *program, const char *pass, int64_t time_us)
{
    uint32_t func_count = 0;
    uint32_t inst_count = 0;
    VEC_FOR_EACH(func, program->funcs) {
        func_count += ir_is_compiled(func);
        inst_count += ir_is_compiled(func) ? func->inst_count : 0;
    }
    (void)fprintf(stderr, "%9.1f ms  %-22s %7u functions %9u instructions\n",
                  (double)time_us / 1000, pass, func_count, inst_count);
}

void passes_run_closed(IrProgram *program, const PassOptions *options)
{
    program->closed = true;
    program->constant_alias = ir_alias_new(program, "constant", false);
    VEC_FOR_EACH(selector, program->selectors)
        classes_sort_targets(selector);
    VEC_FOR_EACH(data, program->data)
        image_sort_relocs(data);
    if (options->print_times)
        print_time(program, "early passes", program->early_passes_us);
    if (options->instrument)
        profile_instrument(program);
    else if (options->profile && !profile_apply(program, options->profile, options->profile_count))
        diag_error(program->diags, (SourceLoc){0}, "the profile is of another program");
    for (size_t i = 0; i < G_N_ELEMENTS(CLOSED_PASSES); i++) {
        if (options->opt_level < CLOSED_PASSES[i].lowest_level)
            continue;
        int64_t start_us = g_get_monotonic_time();
        Arena *scratch = arena_create();
        CLOSED_PASSES[i].run(program, scratch);
        arena_destroy(scratch);
        if (options->print_times)
            print_time(program, CLOSED_PASSES[i].name, g_get_monotonic_time() - start_us);
        VEC_FOR_EACH(func, program->funcs) {
            if (ir_is_compiled(func))
                inspect(func, CLOSED_PASSES[i].name, options);
        }
    }
}
