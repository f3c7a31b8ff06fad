/* Random programs must compute the same before and after the passes, by the IR's interpreter. */
#include "ir/edit.h"
#include "ir/passes/evaluate/machine.h"
#include "ir/passes/pipeline.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

enum {
    DEFAULT_PROGRAM_COUNT = 300,
    FUNC_COUNT = 4,
    LOCAL_COUNT = 5,
    FIELD_COUNT = 2,
    INPUT_COUNT = 6,
    FIELDS_OFFSET = 8,
};

static const IrParam PARAMS[] = {{.type = IR_I32}, {.type = IR_I32}};
static const IrSignature SIGNATURE = {.result = IR_I32, .params = PARAMS, .param_count = 2};

typedef struct Generator {
    GRand *random;
    IrProgram *program;
    IrClass class;
    IrAlias *aliases[FIELD_COUNT];
    IrBuilder b;
    IrSlot *locals[LOCAL_COUNT], *objects[2];
} Generator;

static int32_t pick(const Generator *g, int32_t count)
{
    return g_rand_int_range(g->random, 0, count);
}

static int32_t pick_number(const Generator *g)
{
    static const int32_t EDGES[] = {0,   1,     2,     -1,        7,         127,
                                    255, 32767, 65535, INT32_MAX, INT32_MIN, -128};
    if (pick(g, 2))
        return pick(g, 4) - 1;
    return pick(g, 4) ? EDGES[pick(g, G_N_ELEMENTS(EDGES))] : (int32_t)g_rand_int(g->random);
}

static IrInst *load_slot(Generator *g, IrType type, IrSlot *slot)
{
    return ir_load(&g->b, type, ir_slot_address(&g->b, slot), 0, NULL);
}

static void store_slot(Generator *g, IrSlot *slot, IrInst *value)
{
    ir_store(&g->b, ir_slot_address(&g->b, slot), 0, value, NULL);
}

static IrInst *some_object(Generator *g)
{
    IrInst *object = load_slot(g, IR_REF, g->objects[pick(g, 2)]);
    ir_emit1(&g->b, IR_NULL_CHECK, IR_VOID, object);
    return object;
}

static IrInst *simple_value(Generator *g)
{
    int32_t field = pick(g, FIELD_COUNT);
    switch (pick(g, 7)) {
    case 0:
    case 1:
        return ir_const(&g->b, IR_I32, pick_number(g));
    case 2:
        return ir_load(&g->b, IR_I32, some_object(g), FIELDS_OFFSET + (4 * field),
                       g->aliases[field]);
    default:
        return load_slot(g, IR_I32, g->locals[pick(g, LOCAL_COUNT)]);
    }
}

static IrInst *value(Generator *g, int depth);

static IrInst *condition(Generator *g, int depth)
{
    /* Testing one value against nearby constants again and again probes the ends of ranges. */
    if (pick(g, 3) == 0) {
        IrInst *first = ir_param(&g->b, 0);
        return ir_cmp(&g->b, (IrPredicate)pick(g, IR_UGE + 1), first,
                      ir_const(&g->b, IR_I32, pick(g, 4) - 1));
    }
    IrInst *left = value(g, depth);
    IrInst *right = value(g, depth / 2);
    if (pick(g, 8))
        return ir_cmp(&g->b, (IrPredicate)pick(g, pick(g, 2) ? IR_UGE + 1 : 2), left, right);
    IrInst *overflows = ir_emit2(&g->b, IR_OVERFLOWS, IR_BOOL, left, right);
    overflows->imm = pick(g, IR_OVERFLOW_UMUL + 1);
    return overflows;
}

static IrInst *resized_value(Generator *g, int depth)
{
    IrType type = (IrType)(IR_I8 + pick(g, 4));
    IrInst *resized = ir_resize(&g->b, value(g, depth), type, pick(g, 2));
    if (type != IR_I8 && pick(g, 3))
        resized = ir_emit1(&g->b, IR_BSWAP, type, resized);
    return ir_resize(&g->b, resized, IR_I32, pick(g, 2));
}

static IrInst *value(Generator *g, int depth)
{
    static const IrOp OPS[] = {IR_ADD, IR_SUB, IR_MUL, IR_AND, IR_OR, IR_XOR};
    static const IrOp CONSTANT_OPS[] = {IR_SHL, IR_SHR, IR_SAR, IR_SDIV, IR_UDIV, IR_SREM, IR_UREM};
    IrBuilder *b = &g->b;
    int32_t kind = depth ? pick(g, 10) : 0;
    if (kind < 3)
        return simple_value(g);
    if (kind < 5)
        return resized_value(g, depth - 1);
    if (kind == 5)
        return ir_resize(b, condition(g, depth - 1), IR_I32, false);
    IrInst *left = value(g, depth - 1);
    if (kind == 6) {
        IrInst *right = ir_const(b, IR_I32, 1 + pick(g, 31));
        return ir_binary(b, CONSTANT_OPS[pick(g, G_N_ELEMENTS(CONSTANT_OPS))], left, right);
    }
    IrInst *right = value(g, depth - 1);
    uint32_t earlier_funcs = b->func->symbol.id;
    if (kind == 7 && earlier_funcs && !pick(g, 3))
        return ir_call(b, g->program->funcs.items[pick(g, (int32_t)earlier_funcs)],
                       (IrInst *[]){left, right});
    return ir_binary(b, OPS[pick(g, G_N_ELEMENTS(OPS))], left, right);
}

static IrBlock *new_block(const Generator *g)
{
    return ir_block_new(g->b.func, g->b.block->handler);
}

static void statements(Generator *g, int depth);

static void fill_block(Generator *g, IrBlock *block, IrBlock *next, int depth)
{
    g->b.block = block;
    statements(g, depth);
    if (pick(g, 12))
        ir_jump(&g->b, next);
    else
        ir_return(&g->b, value(g, 1));
    g->b.block = next;
}

static void choice(Generator *g, int depth)
{
    IrBlock *arms[] = {new_block(g), new_block(g)};
    IrBlock *join = new_block(g);
    if (pick(g, 5))
        ir_branch(&g->b, condition(g, pick(g, 3)), arms[0], arms[1]);
    else
        ir_switch(&g->b, value(g, 1), join, (IrBlock *[]){arms[0], join, arms[1], arms[0]}, 4);
    fill_block(g, arms[0], join, depth);
    fill_block(g, arms[1], join, depth);
}

static void loop(Generator *g, int depth)
{
    IrBuilder *b = &g->b;
    IrSlot *counter = ir_slot_new(b->func, NULL, ir_type_layout(g->program, IR_I32));
    IrBlock *head = new_block(g);
    IrBlock *body = new_block(g);
    IrBlock *exit = new_block(g);
    store_slot(g, counter, ir_const(b, IR_I32, pick(g, 3) - 1));
    ir_jump(b, head);
    b->block = head;
    IrInst *count = load_slot(g, IR_I32, counter);
    ir_branch(b, ir_cmp(b, IR_LT, count, ir_const(b, IR_I32, pick(g, 4))), body, exit);
    b->block = body;
    store_slot(g, g->locals[pick(g, LOCAL_COUNT)], count);
    store_slot(g, counter, ir_binary(b, IR_ADD, count, ir_const(b, IR_I32, 1)));
    fill_block(g, body, head, depth);
    b->block = exit;
}

/* Nothing throws, but the pad's edges must keep the function valid. */
static void protected_statements(Generator *g, int depth)
{
    IrHandler *handler = ARENA_NEW(g->program->arena, IrHandler);
    *handler = (IrHandler){.pad = new_block(g), .outer = g->b.block->handler};
    IrBlock *body = ir_block_new(g->b.func, handler);
    IrBlock *join = new_block(g);
    ir_jump(&g->b, body);
    fill_block(g, body, join, depth);
    g->b.block = handler->pad;
    ir_emit0(&g->b, IR_CAUGHT, IR_REF);
    fill_block(g, handler->pad, join, 0);
}

static void set_object(Generator *g, IrSlot *slot, bool is_new)
{
    IrInst *object = is_new ? ir_emit0(&g->b, IR_NEW, IR_REF) : some_object(g);
    if (is_new)
        object->class = &g->class;
    store_slot(g, slot, object);
}

static void statements(Generator *g, int depth)
{
    for (int32_t count = 1 + pick(g, 4); count > 0; count--) {
        int32_t kind = pick(g, depth ? 11 : 6);
        int32_t field = pick(g, FIELD_COUNT);
        if (kind < 4) {
            IrInst *stored = value(g, pick(g, 4));
            store_slot(g, g->locals[pick(g, LOCAL_COUNT)], stored);
        } else if (kind == 4) {
            IrInst *stored = value(g, 1);
            ir_store(&g->b, some_object(g), FIELDS_OFFSET + (4 * field), stored, g->aliases[field]);
        } else if (kind == 5) {
            set_object(g, g->objects[field], pick(g, 2));
        } else if (kind < 9) {
            choice(g, depth - 1);
        } else if (kind == 9) {
            loop(g, depth - 1);
        } else {
            protected_statements(g, depth - 1);
        }
    }
}

static IrFunc *add_func(Generator *g)
{
    IrProgram *program = g->program;
    const char *name = arena_printf(program->arena, "f%u", program->funcs.count);
    IrFunc *func = ir_func_new(program, name, &SIGNATURE);
    g->b = (IrBuilder){.func = func, .block = ir_block_new(func, NULL)};
    for (uint32_t i = 0; i < LOCAL_COUNT; i++) {
        g->locals[i] = ir_slot_new(func, NULL, ir_type_layout(program, IR_I32));
        store_slot(g, g->locals[i], i < 2 ? ir_param(&g->b, i) : ir_const(&g->b, IR_I32, 0));
    }
    for (uint32_t i = 0; i < 2; i++) {
        g->objects[i] = ir_slot_new(func, NULL, ir_type_layout(program, IR_REF));
        set_object(g, g->objects[i], true);
    }
    statements(g, pick(g, 4));
    IrInst *hash = simple_value(g);
    for (uint32_t i = pick(g, LOCAL_COUNT); i < LOCAL_COUNT; i++) {
        hash = ir_binary(&g->b, IR_MUL, hash, ir_const(&g->b, IR_I32, 31));
        hash = ir_binary(&g->b, IR_ADD, hash, load_slot(g, IR_I32, g->locals[i]));
    }
    ir_return(&g->b, hash);
    func->symbol.live = true;
    return func;
}

static int64_t run(const IrFunc *func, const Value *args)
{
    Machine machine = {.program = func->program,
                       .arena = arena_create(),
                       .regions = g_hash_table_new(NULL, NULL),
                       .steps_left = UINT32_MAX,
                       .bytes_left = UINT32_MAX};
    Value result;
    assert_true(machine_call(&machine, func, args, &result));
    g_hash_table_destroy(machine.regions);
    arena_destroy(machine.arena);
    return result.bits;
}

static void check_program(uint32_t seed)
{
    Target target;
    assert_true(target_find("x86_64-linux", &target));
    Generator g = {.random = g_rand_new_with_seed(seed),
                   .program = ir_program_create(&target, NULL)};
    g.class = (IrClass){.name = "Pair", .instance_bytes = 16, .id = 1, .allocated = true};
    VEC_PUSH(g.program->arena, g.program->classes, NULL);
    VEC_PUSH(g.program->arena, g.program->classes, &g.class);
    for (uint32_t i = 0; i < FIELD_COUNT; i++)
        g.aliases[i] = ir_alias_new(g.program, i ? "second" : "first", false);
    IrFunc *top = NULL;
    for (uint32_t i = 0; i < FUNC_COUNT; i++)
        top = add_func(&g);
    top->symbol.exported = true;

    Value inputs[INPUT_COUNT + 1] = {0};
    int64_t expected[INPUT_COUNT];
    for (uint32_t i = 0; i <= INPUT_COUNT; i++)
        inputs[i].bits = pick_number(&g);
    for (uint32_t i = 0; i < INPUT_COUNT; i++)
        expected[i] = run(top, &inputs[i]);
    PassOptions options = {.opt_level = 2, .verify = true};
    VEC_FOR_EACH(func, g.program->funcs)
        passes_run_early(func, &options);
    passes_run_closed(g.program, &options);
    for (uint32_t i = 0; i < INPUT_COUNT; i++) {
        if (run(top, &inputs[i]) != expected[i])
            fail_msg("program %u computes something else after the passes", seed);
    }
    ir_program_destroy(g.program);
    g_rand_free(g.random);
}

static void random_programs_keep_their_results(void **state)
{
    (void)state;
    const char *wanted = g_getenv("KILN_TEST_PROGRAMS");
    uint64_t count = wanted ? g_ascii_strtoull(wanted, NULL, 10) : DEFAULT_PROGRAM_COUNT;
    for (uint32_t seed = 0; seed < count; seed++)
        check_program(seed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_programs_keep_their_results)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
