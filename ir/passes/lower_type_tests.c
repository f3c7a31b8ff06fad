/* Lowers type tests and array covariance checks to tests of the type id.
 *
 * The classes that pass a test mostly form a few ranges of ids, more so as the ids of classes that
 * are never allocated may fall on either side. Other tests read a bit from a table. */
#include "ir/choice.h"
#include "ir/edit.h"
#include "ir/passes/passes.h"

enum { MAX_RANGES = 3, TESTS_PER_TABLE = 8 };

typedef struct IdRange {
    uint32_t first, last;
} IdRange;

typedef struct Test {
    bool known;
    IdRange ranges[MAX_RANGES];
    uint32_t range_count;
    IrData *table; /* a byte for each id, if there are too many ranges */
    uint8_t bit;
} Test;

typedef struct Lowering {
    IrProgram *program;
    Test *tests;               /* by class id */
    uint32_t *allocated_below; /* by class id: how many allocated classes have a lower one */
    IrData *table;
    uint32_t tests_in_tables;
} Lowering;

static void add_to_table(Lowering *l, Test *test, const IrClass *class)
{
    IrProgram *program = l->program;
    if (l->tests_in_tables % TESTS_PER_TABLE == 0) {
        const char *name = arena_printf(program->arena, "kiln.type_tests.%u",
                                        l->tests_in_tables / TESTS_PER_TABLE);
        IrLayout layout = {.size_bytes = program->classes.count + 1, .align_bytes = 1};
        l->table = ir_data_new(program, name, layout);
        l->table->bytes = arena_alloc(program->arena, layout.size_bytes);
        l->table->read_only = true;
    }
    test->table = l->table;
    test->bit = (uint8_t)(1U << (l->tests_in_tables++ % TESTS_PER_TABLE));
    VEC_FOR_EACH(instance, class->instances)
        test->table->bytes[instance->id] |= test->bit;
}

static const Test *test_for(Lowering *l, const IrClass *class)
{
    Test *test = &l->tests[class->id];
    if (test->known)
        return test;
    test->known = true;
    VEC_FOR_EACH(instance, class->instances) {
        IdRange *last = test->range_count ? &test->ranges[test->range_count - 1] : NULL;
        if (last && l->allocated_below[instance->id] == l->allocated_below[last->last + 1]) {
            last->last = instance->id;
        } else if (test->range_count < MAX_RANGES) {
            test->ranges[test->range_count++] = (IdRange){instance->id, instance->id};
        } else {
            add_to_table(l, test, class);
            break;
        }
    }
    return test;
}

static IrInst *is_in_range(IrBuilder *b, IrInst *id, IdRange range)
{
    IrInst *first = ir_const(b, IR_I32, range.first);
    if (range.first == range.last)
        return ir_cmp(b, IR_EQ, id, first);
    return ir_cmp(b, IR_ULE, ir_binary(b, IR_SUB, id, first),
                  ir_const(b, IR_I32, range.last - range.first));
}

static IrInst *emit_test(Lowering *l, IrBuilder *b, IrInst *object, const IrClass *class)
{
    if (!class->instances.count)
        return ir_const(b, IR_BOOL, false);
    const Test *test = test_for(l, class);
    IrInst *id = ir_emit1(b, IR_TYPE_ID, IR_I32, object);
    if (test->table) {
        IrInst *entry = ir_ptr_add(b, ir_address(b, IR_PTR, &test->table->symbol, 0),
                                   ir_resize(b, id, ir_word_type(l->program), false));
        IrInst *bits = ir_load(b, IR_I8, entry, 0, l->program->constant_alias);
        return ir_cmp(b, IR_NE, ir_binary(b, IR_AND, bits, ir_const(b, IR_I8, test->bit)),
                      ir_const(b, IR_I8, 0));
    }
    IrInst *result = is_in_range(b, id, test->ranges[0]);
    for (uint32_t i = 1; i < test->range_count; i++)
        result = ir_binary(b, IR_OR, result, is_in_range(b, id, test->ranges[i]));
    return result;
}

static bool has_no_other_instance(const IrClass *class)
{
    return class->instances.count == 0 ||
           (class->instances.count == 1 && class->instances.items[0] == class);
}

static void lower_store_check(IrFunc *func, IrInst *inst)
{
    const IrClass *class = inst->class;
    if (class && has_no_other_instance(class)) {
        ir_remove(func, inst);
        return;
    }
    Choice choice = choice_begin(func, inst);
    IrBuilder *b = &choice.b;
    IrInst *is_doubtful = ir_cmp(b, IR_NE, inst->args[1], ir_const(b, IR_REF, 0));
    if (class) {
        IrInst *id = ir_emit1(b, IR_TYPE_ID, IR_I32, inst->args[0]);
        is_doubtful =
            ir_binary(b, IR_AND, ir_cmp(b, IR_NE, id, ir_const(b, IR_I32, class->id)), is_doubtful);
    }
    IrBuilder arm = choice_if(&choice, is_doubtful, class ? IR_UNLIKELY : 0);
    choice_yield(&choice, &arm, ir_call(&arm, func->program->store_check, inst->args));
    choice_end(&choice, NULL);
}

static bool lower_inst(void *context, IrFunc *func, IrInst *inst)
{
    if (inst->op == IR_STORE_CHECK) {
        lower_store_check(func, inst);
        return true;
    }
    if (inst->op != IR_IS_INSTANCE)
        return false;
    IrBuilder b = ir_before(func, inst);
    ir_replace(func, inst, emit_test(context, &b, inst->args[0], inst->class));
    return true;
}

void pass_lower_type_tests(IrProgram *program, Arena *scratch)
{
    uint32_t id_count = program->classes.count + 1;
    Lowering l = {
        .program = program,
        .tests = ARENA_ARRAY(scratch, Test, id_count),
        .allocated_below = ARENA_ARRAY(scratch, uint32_t, id_count + 1),
    };
    VEC_FOR_EACH(class, program->classes) {
        if (class && class->allocated)
            l.allocated_below[class->id + 1] = 1;
    }
    for (uint32_t id = 1; id <= id_count; id++)
        l.allocated_below[id] += l.allocated_below[id - 1];
    rewrite_program(program, lower_inst, &l);
}
