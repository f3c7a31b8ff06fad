/* A method whose small objects seldom leave it, so that they move to its frame. Its variables hold
 * one of several objects, or of several constants, as the bits of an argument decide. */
#include "tests/generator/generator.h"

enum { SHAPE_COUNT = 3, MAX_DEPTH = 3, CALL_COUNT = 5 };

static const char *const CLASSES[] = {"Shape", "Square", "Square", "Cube", "Circle", "Circle"};

static void emit_shape_statement(Generator *gen);

static void emit_shape_block(Generator *gen)
{
    gen->scope.depth++;
    emit_numbered(gen, emit_shape_statement, 1 + pick(gen, 3));
    gen->scope.depth--;
}

static uint32_t pick_shape(Generator *gen)
{
    return chance(gen, 50) ? 0 : pick(gen, SHAPE_COUNT);
}

/* A variable, or the end of a chain of virtual calls on it. */
static void emit_shape(Generator *gen)
{
    emit(gen, "ldloc shape%u", pick_shape(gen));
    for (bool goes_on = chance(gen, 15); goes_on; goes_on = chance(gen, 50))
        emit(gen, "callvirt instance class Shape Shape::%s()", chance(gen, 70) ? "Next" : "Copy");
}

static const char *pick_tested_class(Generator *gen)
{
    return chance(gen, 20) ? "IRound" : PICK_FROM(gen, CLASSES);
}

static void emit_small_constant(Generator *gen)
{
    emit(gen, "ldc.i4 %d", (int)pick(gen, 7) - 2);
}

/* Leaves a number that has few possible values. */
static void emit_tag(Generator *gen)
{
    if (chance(gen, 65)) {
        emit(gen, "ldloc tag");
    } else {
        emit_shape(gen);
        emit(gen, "callvirt instance int32 Shape::Kind()");
    }
}

static void emit_shape_branch(Generator *gen, uint32_t label)
{
    const char *sense = chance(gen, 50) ? "brtrue" : "brfalse";
    uint32_t choice = pick(gen, 20);
    if (choice < 9) {
        emit(gen, "ldarg bits ldc.i4 %u and %s L%u", 1U << pick(gen, 8), sense, label);
    } else if (choice < 14) {
        emit_tag(gen);
        emit_small_constant(gen);
        emit(gen, "%s L%u", pick_comparing_branch(gen), label);
    } else if (choice < 19) {
        emit_shape(gen);
        emit(gen, "isinst %s %s L%u", pick_tested_class(gen), sense, label);
    } else {
        emit_shape(gen);
        if (chance(gen, 50))
            emit(gen, "ldsfld class Shape Shapes::unit");
        else
            emit_shape(gen);
        emit(gen, "ceq %s L%u", sense, label);
    }
}

/* Runs one of `count` arms. */
static void emit_arms(Generator *gen, void (*emit_arm)(Generator *), uint32_t count)
{
    uint32_t end = label_new(gen);
    for (; count > 1; count--) {
        uint32_t next = label_new(gen);
        emit_shape_branch(gen, next);
        emit_arm(gen);
        emit(gen, "br L%u", end);
        emit_label(gen, next);
    }
    emit_arm(gen);
    emit_label(gen, end);
}

static void emit_new_shape(Generator *gen)
{
    emit(gen, "ldarg bits ldc.i4 %u add", pick(gen, 100));
    emit(gen, "%s",
         chance(gen, 60) ? "ldarg node" : "ldarg bits call class Node Node::Make(int32)");
    emit(gen, "newobj instance void %s::.ctor(int32, class Node)", PICK_FROM(gen, CLASSES));
}

/* The cast gives every arm one type, which .NET's compiler expects where stacks meet. */
static void emit_source(Generator *gen)
{
    uint32_t choice = pick(gen, 20);
    if (choice < 12)
        emit_new_shape(gen);
    else if (choice < 15)
        emit(gen, "ldsfld class Shape Shapes::unit");
    else if (choice < 16)
        emit(gen, "ldsfld class Shape Shapes::kept");
    else if (choice < 17)
        emit(gen, "ldnull");
    else
        emit_shape(gen);
    emit(gen, "castclass Shape");
}

static void emit_shape_assignment(Generator *gen)
{
    emit_arms(gen, emit_source, 1 + pick(gen, 3));
    emit(gen, "stloc shape%u", pick_shape(gen));
}

static void emit_tag_assignment(Generator *gen)
{
    emit_arms(gen, emit_small_constant, 2 + pick(gen, 3));
    emit(gen, "stloc tag");
}

static void emit_reading(Generator *gen)
{
    static const char *const READINGS[] = {
        "ldfld int32 Shape::size",
        "ldfld class Node Shape::node ldfld int32 Node::id",
        "callvirt instance int32 Shape::Area()",
        "callvirt instance int32 Shape::Area()",
        "callvirt instance int32 Shape::Kind()",
        "call int32 Shapes::Measure(class Shape)",
        "ldnull ceq",
    };
    static const char *const CASTS[] = {
        "castclass Square ldfld class Node Square::corner ldfld int32 Node::id",
        "castclass IRound callvirt instance int32 IRound::Radius()",
        "isinst Circle ldfld int32 Circle::turns",
    };
    emit_shape(gen);
    emit(gen, "%s", chance(gen, 90) ? PICK_FROM(gen, READINGS) : PICK_FROM(gen, CASTS));
    emit(gen, "conv.i8 call void Check::Mix(int64)");
}

static void emit_change(Generator *gen)
{
    static const char *const CHANGES[] = {
        "ldarg bits stfld int32 Shape::size",
        "ldarg bits call class Node Node::Make(int32) stfld class Node Shape::node",
        "ldarg bits callvirt instance void Shape::Grow(int32)",
        "ldarg bits callvirt instance void Shape::Grow(int32)",
    };
    emit_shape(gen);
    emit(gen, "%s", chance(gen, 90) ? PICK_FROM(gen, CHANGES) : "stsfld class Shape Shapes::kept");
}

static void emit_churn(Generator *gen)
{
    emit(gen, "call void Check::Churn()");
}

static void emit_shape_if(Generator *gen)
{
    emit_arms(gen, emit_shape_block, 2);
}

/* In a loop, two objects of one `newobj` are then alive at once. */
static void emit_succession(Generator *gen)
{
    uint32_t shape = pick_shape(gen);
    emit(gen, "ldloc shape%u", shape);
    emit_new_shape(gen);
    emit(gen, "stloc shape%u ldfld int32 Shape::size conv.i8 call void Check::Mix(int64)", shape);
}

static void emit_shape_loop(Generator *gen)
{
    uint32_t counter = gen->scope.depth;
    uint32_t head = label_new(gen);
    emit(gen, "ldarg bits ldc.i4.3 and stloc turns%u", counter);
    emit_label(gen, head);
    if (chance(gen, 30))
        emit_numbered(gen, emit_succession, 1);
    emit_shape_block(gen);
    emit(gen, "ldarg bits ldc.i4 37 mul ldc.i4.3 shr.un ldc.i4 11 add starg bits");
    emit(gen, "ldloc turns%u dup ldc.i4.1 sub stloc turns%u brtrue L%u", counter, counter, head);
}

static void emit_shape_try(Generator *gen)
{
    uint32_t end = label_new(gen);
    uint32_t skip = label_new(gen);
    emit(gen, ".try { nop");
    emit_shape_block(gen);
    bool catches = chance(gen, 60);
    if (chance(gen, catches ? 70 : 20)) {
        emit_shape_branch(gen, skip);
        emit(gen, "ldarg node newobj instance void Fault::.ctor(class Node) throw");
        emit_label(gen, skip);
        emit_shape_block(gen);
    }
    emit(gen, "leave L%u } %s", end,
         catches ? "catch [System.Runtime]System.Object { call void Check::Caught(object)"
                 : "finally { nop");
    emit_shape_block(gen);
    if (catches)
        emit(gen, "leave L%u }", end);
    else
        emit(gen, "endfinally }");
    emit_label(gen, end);
}

static void emit_shape_statement(Generator *gen)
{
    static void (*const SIMPLE[])(Generator *) = {
        emit_shape_assignment, emit_tag_assignment, emit_reading, emit_reading, emit_reading,
        emit_reading,          emit_change,         emit_change,  emit_churn};
    static void (*const NESTED[])(Generator *) = {emit_shape_if, emit_shape_loop, emit_shape_try};
    bool nests = gen->scope.depth < MAX_DEPTH && chance(gen, 45 - (15 * gen->scope.depth));
    (nests ? PICK_FROM(gen, NESTED) : PICK_FROM(gen, SIMPLE))(gen);
}

static void define_method(Generator *gen, const char *signature)
{
    GString *caller = gen->code;
    Scope outer = gen->scope;
    gen->code = gen->helpers;
    gen->scope = (Scope){0};
    emit(gen, ".method static void %s noinlining { .locals init (int32 tag", signature);
    for (uint32_t i = 0; i < SHAPE_COUNT; i++)
        emit(gen, ", class Shape shape%u", i);
    for (uint32_t i = 0; i < MAX_DEPTH; i++)
        emit(gen, ", int32 turns%u", i);
    emit(gen, ")");
    for (uint32_t i = 0; i < SHAPE_COUNT; i++) {
        emit_new_shape(gen);
        emit(gen, "stloc shape%u", i);
    }
    emit_numbered(gen, emit_tag_assignment, 1);
    emit_numbered(gen, emit_shape_assignment, 1 + pick(gen, 2));
    emit_numbered(gen, emit_shape_statement, 2 + pick(gen, 4));
    emit_numbered(gen, emit_reading, 1 + pick(gen, 2));
    emit(gen, "ret }");
    gen->code = caller;
    gen->scope = outer;
}

/* The method is called a few times, to take more of its paths. */
void emit_shapes(Generator *gen)
{
    uint32_t head = label_new(gen);
    Variable left = local_new(gen, TYPE_INT32, "int32");
    g_autofree char *signature = g_strdup_printf("Shapes%u(int32 bits, class Node node)", head);
    define_method(gen, signature);

    emit(gen, "ldc.i4 %d", CALL_COUNT);
    emit_variable(gen, "st", "", left);
    emit_label(gen, head);
    emit(gen, ".try {");
    emit_variable(gen, "ld", "", left);
    emit(gen, "ldc.i4 %u mul dup call class Node Node::Make(int32)", 1 + (2 * pick(gen, 5000)));
    emit(gen, "call void Case%u::%s", gen->seed, signature);
    emit_catch_all(gen);
    emit_variable(gen, "ld", "", left);
    emit(gen, "ldc.i4.1 sub dup");
    emit_variable(gen, "st", "", left);
    emit(gen, "brtrue L%u", head);
}
