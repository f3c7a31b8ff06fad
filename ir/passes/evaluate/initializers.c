/* Runs static constructors at compile time where no program could tell, and puts what they made in
 * the image. Their checks go, and their fields become constants or plain data. One that makes too
 * much for the image runs at start-up instead. */
#include "ir/analysis/classes.h"
#include "ir/edit.h"
#include "ir/passes/evaluate/machine.h"
#include "ir/passes/passes.h"

#include "kiln/abi.h"

#include <string.h>

enum {
    MAX_STEPS = 1 << 20,
    MAX_STEPS_IN_ALL = 1 << 24,
    MAX_HEAP_BYTES = 16 << 20,
    MAX_IMAGE_BYTES = 32 << 10,
    MAX_IMAGE_ROOTS = 256, /* every collection visits them */
    MAX_NESTING = 16,
};

typedef struct Evaluator {
    IrProgram *program;
    GHashTable *tried;
    VEC(IrInitializer *) eager;
    uint32_t steps_left, nesting;
} Evaluator;

typedef VEC(Region *) Regions;

static uint32_t word_count(const Machine *m, const Region *region)
{
    return region->pointers ? region->size_bytes / m->program->target.pointer_bytes : 0;
}

/* Adds what the regions refer to. False if that includes a dead frame's slot. */
static bool add_reachable(const Machine *m, Regions *regions)
{
    VEC_FOR_EACH(region, *regions) {
        for (uint32_t word = 0; word < word_count(m, region); word++) {
            Region *target = region->pointers[word].target;
            if (!target || target->symbol || target->kept)
                continue;
            if (!target->class)
                return false;
            target->kept = true;
            VEC_PUSH(m->arena, *regions, target);
        }
    }
    return true;
}

static bool fits_image(const Regions *regions)
{
    uint64_t bytes = 0;
    uint64_t roots = 0;
    VEC_FOR_EACH(region, *regions) {
        const IrClass *class = region->class;
        if (!class)
            continue;
        bytes += region->size_bytes;
        roots +=
            class->layout.ref_count + ((uint64_t)class->element_layout.ref_count * region->length);
    }
    return bytes <= MAX_IMAGE_BYTES && roots <= MAX_IMAGE_ROOTS;
}

static void add_object(const Machine *m, Region *region, uint32_t index)
{
    IrProgram *program = m->program;
    const char *name =
        arena_printf(program->arena, "%s.object%u", m->initializer->state->symbol.name, index);
    IrData *data =
        ir_data_new(program, name, classes_storage_layout(program, region->class, region->length));
    data->object_class = region->class;
    data->symbol.live = true;
    region->symbol = &data->symbol;
}

static void write_region(const Machine *m, const Region *region)
{
    Arena *arena = m->program->arena;
    uint32_t word_bytes = m->program->target.pointer_bytes;
    IrData *data = (IrData *)region->symbol;
    data->set_at_compile_time = true;
    bool is_zero = !region->pointers;
    for (uint32_t i = 0; is_zero && i < region->size_bytes; i++)
        is_zero = !region->bytes[i];
    data->bytes = NULL;
    if (is_zero)
        return;
    data->bytes = arena_copy(arena, region->bytes, region->size_bytes);
    for (uint32_t word = 0; word < word_count(m, region); word++) {
        Pointer pointer = region->pointers[word];
        if (!pointer.target)
            continue;
        IrReloc reloc = {word * word_bytes, pointer.target->symbol, .alias = pointer.alias};
        memcpy(&reloc.addend, data->bytes + reloc.offset, sizeof reloc.addend);
        memset(data->bytes + reloc.offset, 0, word_bytes);
        VEC_PUSH(arena, data->relocs, reloc);
    }
}

static void write_image(const Machine *m, const Regions *regions)
{
    for (uint32_t i = 0; i < regions->count; i++) {
        if (regions->items[i]->class)
            add_object(m, regions->items[i], i);
    }
    VEC_FOR_EACH(region, *regions)
        write_region(m, region);
    IrData *state = m->initializer->state;
    state->bytes = arena_alloc(m->program->arena, state->layout.size_bytes);
    state->bytes[0] = KILN_INIT_DONE;
}

static void run_constructor(Evaluator *e, Machine *m, IrInitializer *initializer)
{
    Regions regions = {0};
    VEC_FOR_EACH(field, initializer->fields) {
        if (field->read_only)
            continue;
        if (!machine_own(m, field))
            return;
        VEC_PUSH(m->arena, regions, machine_symbol(m, &field->symbol));
    }
    Value result;
    if (!machine_call(m, initializer->constructor, NULL, &result) || !add_reachable(m, &regions))
        return;
    if (fits_image(&regions)) {
        write_image(m, &regions);
        initializer->done = true;
    } else if (e->program->start && !initializer->constructor->in_library) {
        VEC_PUSH(e->program->arena, e->eager, initializer);
    }
}

static bool evaluate(void *context, IrInitializer *initializer)
{
    Evaluator *e = context;
    if (!initializer->constructor || e->nesting == MAX_NESTING ||
        !g_hash_table_add(e->tried, initializer))
        return initializer->done;
    uint32_t steps = MIN(MAX_STEPS, e->steps_left);
    Machine m = {
        .program = e->program,
        .arena = arena_create(),
        .initializer = initializer,
        .require = evaluate,
        .context = e,
        .regions = g_hash_table_new(NULL, NULL),
        .steps_left = steps,
        .bytes_left = MAX_HEAP_BYTES,
    };
    e->nesting++;
    run_constructor(e, &m, initializer);
    e->nesting--;
    e->steps_left -= MIN(steps - m.steps_left, e->steps_left);
    g_hash_table_destroy(m.regions);
    arena_destroy(m.arena);
    return initializer->done;
}

static void run_at_start(IrFunc *start, IrInitializer *initializer)
{
    IrBuilder b = ir_at_start(start, start->entry);
    ir_call(&b, initializer->run, NULL);
    ir_finish_edits(start);
    initializer->done = true;
}

static bool is_needless_check(void *context, IrFunc *func, IrInst *inst)
{
    (void)context;
    (void)func;
    return inst->op == IR_INIT_CHECK && inst->initializer->done;
}

void pass_evaluate_initializers(IrProgram *program, Arena *scratch)
{
    (void)scratch;
    Evaluator e = {program, g_hash_table_new(NULL, NULL), .steps_left = MAX_STEPS_IN_ALL};
    VEC_FOR_EACH(initializer, program->initializers) {
        if (initializer->run && initializer->run->symbol.live)
            evaluate(&e, initializer);
    }
    VEC_FOR_EACH(initializer, e.eager)
        run_at_start(program->start, initializer);
    g_hash_table_destroy(e.tried);
    rewrite_program(program, is_needless_check, NULL);
}
