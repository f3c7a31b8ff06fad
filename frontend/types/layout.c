/* Where fields go. Sizes and orders follow CoreCLR's, since programs can observe them. */
#include "frontend/model/attribute.h"
#include "frontend/types/state.h"

enum { MAX_LAYOUT_BYTES = 1 << 27, MAX_LAYOUT_REFERENCES = 1 << 20, MAX_FIELD_DEPTH = 500 };

typedef struct Builder {
    Type *type;
    TypeSystem *system;
    Layout *layout;
    VEC(Field *) fields;
    VEC(IrRefField) refs;
    VEC(Leaf) leaves;
    uint64_t end_bytes;
    bool has_references; /* to objects, or managed pointers */
    bool has_objects, is_automatic;
} Builder;

static uint64_t align_up(uint64_t bytes, uint32_t alignment)
{
    return (bytes + alignment - 1) / alignment * alignment;
}

IrType type_scalar(Type *type)
{
    switch (type_underlying(type)->kind) {
    case ELEMENT_VOID:
    case ELEMENT_VALUETYPE:
        return IR_VOID;
    case ELEMENT_BOOLEAN:
    case ELEMENT_I1:
    case ELEMENT_U1:
        return IR_I8;
    case ELEMENT_CHAR:
    case ELEMENT_I2:
    case ELEMENT_U2:
        return IR_I16;
    case ELEMENT_I4:
    case ELEMENT_U4:
        return IR_I32;
    case ELEMENT_I8:
    case ELEMENT_U8:
        return IR_I64;
    case ELEMENT_R4:
        return IR_F32;
    case ELEMENT_R8:
        return IR_F64;
    case ELEMENT_I:
    case ELEMENT_U:
        return type->system->pointer_bytes == 8 ? IR_I64 : IR_I32;
    case ELEMENT_PTR:
    case ELEMENT_FNPTR:
        return IR_PTR;
    case ELEMENT_BYREF:
        return IR_BYREF;
    default:
        return IR_REF;
    }
}

static uint32_t scalar_bytes(const TypeSystem *system, IrType scalar)
{
    static const uint8_t BYTES[IR_V256 + 1] = {[IR_I8] = 1,    [IR_I16] = 2,  [IR_I32] = 4,
                                               [IR_I64] = 8,   [IR_F32] = 4,  [IR_F64] = 8,
                                               [IR_V128] = 16, [IR_V256] = 32};
    return BYTES[scalar] ? BYTES[scalar] : system->pointer_bytes;
}

static const Layout *scalar_layout(Type *type, IrType scalar)
{
    TypeSystem *system = type->system;
    uint32_t bytes = scalar_bytes(system, scalar);
    bool is_vector = scalar == IR_V128 || scalar == IR_V256;
    bool is_managed = scalar == IR_REF || scalar == IR_BYREF;
    Layout *layout = ARENA_NEW(system->arena, Layout);
    /* The i386 System V ABI aligns 64-bit values to 4 bytes. */
    layout->memory = (IrLayout){
        bytes, is_vector ? bytes : MIN(bytes, system->pointer_bytes),
        arena_copy(system->arena, &(IrRefField){0, scalar}, sizeof(IrRefField)), is_managed};
    layout->leaves = arena_copy(system->arena, &(Leaf){0, scalar}, sizeof(Leaf));
    layout->leaf_count = 1;
    layout->is_blittable =
        !is_managed && type->kind != ELEMENT_BOOLEAN && type->kind != ELEMENT_CHAR;
    layout->problem = type->problem;
    return layout;
}

/* The structs that live in one vector register. */
static IrType vector_scalar(const Type *type)
{
    if (type_is(type, "System.Runtime.Intrinsics.Vector128`1"))
        return IR_V128;
    if (type_is(type, "System.Runtime.Intrinsics.Vector256`1"))
        return IR_V256;
    if (type_is(type, "System.Numerics.Vector`1"))
        return type->system->vector_bytes == 32 ? IR_V256 : IR_V128;
    return IR_VOID;
}

__attribute__((format(printf, 3, 4))) static void fail(Builder *builder, SourceLoc loc,
                                                       const char *format, ...)
{
    if (builder->layout->problem)
        return;
    va_list args;
    va_start(args, format);
    const char *message = arena_vprintf(builder->system->arena, format, args);
    va_end(args);
    builder->layout->problem = problem_new(builder->system, loc, "%s", message);
}

static void add_field(Builder *builder, Field *field)
{
    const FieldDef *def = field->def;
    if (field->type->is_being_laid_out && type_is_value(field->type)) {
        fail(builder, def->loc, "%s contains itself through the field %s", type_name(field->type),
             def->name);
        return;
    }
    if (field->type->kind == ELEMENT_VOID)
        fail(builder, def->loc, "the field %s cannot be void", def->name);
    bool is_frame_bound = field->type->kind == ELEMENT_BYREF || type_is_byref_like(field->type);
    if (is_frame_bound && !type_is_byref_like(builder->type))
        fail(builder, def->loc,
             "the field %s would put a managed pointer on the heap; only a byref-like struct can "
             "hold a %s",
             def->name, type_name(field->type));
    const Layout *inner = type_layout(field->type);
    if (!builder->layout->problem)
        builder->layout->problem = inner->problem;
    builder->layout->is_blittable &=
        inner->is_blittable ||
        (field->type->kind == ELEMENT_CHAR && (builder->type->def->flags & TYPE_UNICODE));
    builder->layout->holds_buffer |= inner->holds_buffer;
    builder->has_references |= inner->memory.ref_count > 0;
    for (uint32_t i = 0; i < inner->memory.ref_count && !builder->has_objects; i++)
        builder->has_objects = inner->memory.refs[i].type == IR_REF;
    VEC_PUSH(builder->system->arena, builder->fields, field);
}

static uint32_t field_alignment(const Builder *builder, const Field *field)
{
    uint32_t natural = type_layout(field->type)->memory.align_bytes;
    uint32_t pack = builder->type->def->pack_bytes;
    return pack && !builder->has_references && !builder->is_automatic ? MIN(natural, pack)
                                                                      : natural;
}

static void place_at_offset(Builder *builder, Field *field, uint64_t offset)
{
    IrLayout *memory = &builder->layout->memory;
    field->offset = (uint32_t)offset;
    builder->end_bytes =
        MAX(builder->end_bytes, offset + type_layout(field->type)->memory.size_bytes);
    memory->align_bytes = MAX(memory->align_bytes, field_alignment(builder, field));
}

static void place_next(Builder *builder, Field *field)
{
    place_at_offset(builder, field, align_up(builder->end_bytes, field_alignment(builder, field)));
}

/* References first, then scalars from large to small, then structs. */
static int automatic_rank(Field *field)
{
    IrType scalar = type_scalar(field->type);
    if (scalar == IR_VOID)
        return 10;
    return scalar == IR_REF ? 0 : 9 - (int)scalar_bytes(field->type->system, scalar);
}

static int compare_automatic(const void *first, const void *second)
{
    Field *a = *(Field *const *)first, *b = *(Field *const *)second;
    int order = automatic_rank(a) - automatic_rank(b);
    return order ? order : (int)a->def->index - (int)b->def->index;
}

static void place_automatically(Builder *builder)
{
    Field **fields = builder->fields.items;
    uint32_t count = builder->fields.count;
    if (!count)
        return;
    qsort((void *)fields, count, sizeof(Field *), compare_automatic);
    /* Small fields fill the gap that the base class leaves. */
    g_autofree bool *placed = g_new0(bool, count);
    for (uint32_t i = 0; i < count && builder->end_bytes % builder->system->pointer_bytes; i++) {
        placed[i] = type_scalar(fields[i]->type) != IR_VOID &&
                    builder->end_bytes % field_alignment(builder, fields[i]) == 0;
        if (placed[i])
            place_next(builder, fields[i]);
    }
    for (uint32_t i = 0; i < count; i++) {
        if (!placed[i])
            place_next(builder, fields[i]);
    }
}

static IrType reference_at(const Field *field, int64_t offset)
{
    const IrLayout *memory = &type_layout(field->type)->memory;
    for (uint32_t i = 0; i < memory->ref_count; i++) {
        if (field->offset + memory->refs[i].offset == offset)
            return memory->refs[i].type;
    }
    return IR_VOID;
}

/* The collector must be able to trust every reference (II.10.7). */
static void check_references_of(Builder *builder, const Field *holder)
{
    const IrLayout *memory = &type_layout(holder->type)->memory;
    uint32_t word = builder->system->pointer_bytes;
    for (uint32_t i = 0; i < memory->ref_count; i++) {
        int64_t at = (int64_t)holder->offset + memory->refs[i].offset;
        if (at % word)
            fail(builder, holder->def->loc,
                 "the object reference %s is at offset %" G_GINT64_FORMAT
                 ", which is not a multiple of %u",
                 holder->def->name, at, word);
        VEC_FOR_EACH(other, builder->fields) {
            int64_t end = (int64_t)other->offset + type_layout(other->type)->memory.size_bytes;
            if (other->offset >= at + word || end <= at)
                continue;
            builder->layout->puns_objects |= other->type != holder->type;
            if (reference_at(other, at) != memory->refs[i].type)
                fail(builder, other->def->loc,
                     "the %s field %s overlaps the object reference %s in an explicit layout",
                     type_sig_format(builder->system->arena, other->def->type), other->def->name,
                     holder->def->name);
        }
    }
}

static void place_explicitly(Builder *builder)
{
    uint64_t start = builder->end_bytes;
    VEC_FOR_EACH(field, builder->fields) {
        if (!field->def->has_offset)
            fail(builder, field->def->loc, "the field %s needs an offset: %s has explicit layout",
                 field->def->name, builder->type->def->name);
        place_at_offset(builder, field, start + field->def->offset);
    }
    VEC_FOR_EACH(field, builder->fields)
        check_references_of(builder, field);
}

static uint32_t inline_array_length(const Builder *builder)
{
    AttributeArguments arguments;
    if (builder->fields.count != 1 || !type_is_value(builder->type) ||
        !attribute_lookup(builder->system->arena, &builder->type->def->attributes,
                          INLINE_ARRAY_ATTRIBUTE, 1, &arguments))
        return 1;
    return (uint32_t)MAX(arguments.fixed.items[0].integer, 1);
}

static int compare_references(const void *first, const void *second)
{
    uint32_t a = ((const IrRefField *)first)->offset, b = ((const IrRefField *)second)->offset;
    return (a > b) - (a < b);
}

static void add_references(Builder *builder, const IrLayout *from, uint32_t offset)
{
    if (builder->refs.count + from->ref_count > MAX_LAYOUT_REFERENCES) {
        fail(builder, builder->type->def->loc, "%s holds more than %d references",
             builder->type->def->name, MAX_LAYOUT_REFERENCES);
        return;
    }
    for (uint32_t i = 0; i < from->ref_count; i++)
        VEC_PUSH(builder->system->arena, builder->refs,
                 (IrRefField){offset + from->refs[i].offset, from->refs[i].type});
}

static void collect_references(Builder *builder, uint32_t repeat)
{
    VEC_FOR_EACH(field, builder->fields) {
        const IrLayout *inner = &type_layout(field->type)->memory;
        for (uint32_t i = 0; i < repeat && inner->ref_count; i++)
            add_references(builder, inner, field->offset + i * inner->size_bytes);
    }
    IrRefField *refs = builder->refs.items;
    if (!refs)
        return;
    qsort(refs, builder->refs.count, sizeof *refs, compare_references);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < builder->refs.count; i++) {
        if (!kept || refs[kept - 1].offset != refs[i].offset)
            refs[kept++] = refs[i];
    }
    builder->layout->memory.refs = refs;
    builder->layout->memory.ref_count = kept;
}

IrType integer_type_within(uint32_t size_bytes)
{
    return size_bytes >= 8 ? IR_I64 : size_bytes >= 4 ? IR_I32 : size_bytes >= 2 ? IR_I16 : IR_I8;
}

/* Unions and buffers: references as themselves, every other byte in the widest integers. */
static void collect_chunks(Builder *builder)
{
    const IrLayout *memory = &builder->layout->memory;
    uint32_t next_ref = 0;
    for (uint32_t at = 0; at < memory->size_bytes && builder->leaves.count <= MAX_LEAVES;) {
        uint32_t limit =
            next_ref < memory->ref_count ? memory->refs[next_ref].offset : memory->size_bytes;
        uint32_t room = MIN(limit - at, builder->system->pointer_bytes);
        IrType scalar = room ? integer_type_within(room) : memory->refs[next_ref++].type;
        VEC_PUSH(builder->system->arena, builder->leaves, (Leaf){at, scalar});
        at += scalar_bytes(builder->system, scalar);
    }
}

static bool collect_field_leaves(Builder *builder, uint32_t repeat)
{
    VEC_FOR_EACH(field, builder->fields) {
        const Layout *inner = type_layout(field->type);
        if (!inner->leaf_count || repeat > MAX_LEAVES)
            return false;
        for (uint32_t i = 0; i < repeat * inner->leaf_count && builder->leaves.count <= MAX_LEAVES;
             i++) {
            Leaf leaf = inner->leaves[i % inner->leaf_count];
            leaf.offset += field->offset + i / inner->leaf_count * inner->memory.size_bytes;
            VEC_PUSH(builder->system->arena, builder->leaves, leaf);
        }
    }
    return true;
}

/* References make a sequential type's layout automatic, and its declared size void. */
static uint32_t declared_bytes(const Builder *builder)
{
    return builder->is_automatic && builder->has_objects ? 0 : builder->type->def->size_bytes;
}

static uint32_t struct_alignment(const Builder *builder, uint64_t size_bytes)
{
    uint32_t word = builder->system->pointer_bytes, alignment = builder->layout->memory.align_bytes;
    if (type_is(builder->type, "System.Int128") || type_is(builder->type, "System.UInt128"))
        return 16;
    if (type_is(builder->type, "System.Runtime.Intrinsics.Vector512`1"))
        return 64;
    if (builder->has_objects)
        return word;
    if (!builder->is_automatic)
        return alignment;
    if (size_bytes <= word)
        return size_bytes > 4 ? 8 : size_bytes > 2 ? 4 : (uint32_t)size_bytes;
    VEC_FOR_EACH(field, builder->fields)
        alignment = type_scalar(field->type) == IR_VOID ? alignment : MAX(alignment, word);
    return alignment;
}

static void finish_struct(Builder *builder, uint32_t repeat)
{
    const TypeDef *def = builder->type->def;
    Layout *layout = builder->layout;
    layout->holds_buffer |= repeat > 1 || def->size_bytes > 1;
    /* A declared size is taken as it is, unless references need their alignment. */
    bool keeps_size = declared_bytes(builder) && !builder->has_references;
    uint64_t size = MAX(MAX(builder->end_bytes, declared_bytes(builder)), 1);
    layout->memory.align_bytes = struct_alignment(builder, size);
    layout->memory.size_bytes =
        (uint32_t)(keeps_size ? size : align_up(size, layout->memory.align_bytes));

    if ((def->flags & TYPE_EXPLICIT) || size > builder->end_bytes)
        collect_chunks(builder);
    else if (!collect_field_leaves(builder, repeat))
        return;
    if (builder->leaves.count <= MAX_LEAVES) {
        layout->leaves = builder->leaves.items;
        layout->leaf_count = builder->leaves.count;
    }
}

static void start_from_base(Builder *builder)
{
    Type *base = type_base(builder->type);
    if (!base || type_is_value(builder->type))
        return;
    const Layout *inherited = type_fields_layout(base);
    builder->end_bytes = inherited->memory.size_bytes;
    builder->layout->is_blittable = inherited->is_blittable;
    if (!builder->layout->problem)
        builder->layout->problem = inherited->problem;
    add_references(builder, &inherited->memory, 0);
    if (base->def &&
        ((base->def->flags & (TYPE_SEALED | TYPE_INTERFACE)) || !type_is_reference(base)))
        fail(builder, builder->type->def->loc, "%s cannot inherit from %s, which is %s",
             builder->type->def->name, type_name(base),
             type_is_interface(base) ? "an interface" : "sealed");
}

static void lay_out_fields(Builder *builder)
{
    const TypeDef *def = builder->type->def;
    start_from_base(builder);
    VEC_FOR_EACH(field, def->fields) {
        if (!(field->flags & FIELD_STATIC))
            add_field(builder, field_instance(builder->type, field));
    }
    builder->is_automatic =
        !(def->flags & TYPE_EXPLICIT) && (!(def->flags & TYPE_SEQUENTIAL) || builder->has_objects);
    if (builder->is_automatic) {
        place_automatically(builder);
    } else if (def->flags & TYPE_EXPLICIT) {
        place_explicitly(builder);
    } else {
        VEC_FOR_EACH(field, builder->fields)
            place_next(builder, field);
    }
    uint32_t repeat = inline_array_length(builder);
    builder->end_bytes *= repeat;
    if (MAX(builder->end_bytes, def->size_bytes) > MAX_LAYOUT_BYTES)
        fail(builder, def->loc, "%s is larger than %d bytes", def->name, MAX_LAYOUT_BYTES);
    if (builder->layout->problem)
        return;
    collect_references(builder, repeat);
    if (type_is_value(builder->type))
        finish_struct(builder, repeat);
    else
        builder->layout->memory.size_bytes =
            (uint32_t)MAX(builder->end_bytes, declared_bytes(builder));
}

/* Harmless to compile against, while the problem waits to be reported. */
static void make_placeholder(Builder *builder)
{
    static const Leaf ONE_BYTE = {0, IR_I8};
    *builder->layout = (Layout){
        {1, 1, NULL, 0}, &ONE_BYTE, 1, .is_blittable = true, .problem = builder->layout->problem};
}

const Layout *type_fields_layout(Type *type)
{
    if (type->fields_layout)
        return type->fields_layout;
    IrType scalar = type_is_value(type) ? type_scalar(type) : IR_VOID;
    if (scalar != IR_VOID)
        return type->fields_layout = scalar_layout(type, scalar);

    TypeSystem *system = type->system;
    Builder builder = {type, system, .layout = ARENA_NEW(system->arena, Layout)};
    *builder.layout =
        (Layout){.memory.align_bytes = 1, .is_blittable = true, .problem = type->problem};
    if (type->def && system->layout_depth >= MAX_FIELD_DEPTH + MAX_INHERITANCE_DEPTH)
        fail(&builder, type->def->loc, "the fields of %s nest too deeply", type->def->name);
    if (type->def && !builder.layout->problem) {
        type->is_being_laid_out = true;
        system->layout_depth++;
        lay_out_fields(&builder);
        system->layout_depth--;
        type->is_being_laid_out = false;
    }
    if (builder.layout->problem)
        make_placeholder(&builder);
    IrType vector = vector_scalar(type);
    return type->fields_layout = vector != IR_VOID ? scalar_layout(type, vector) : builder.layout;
}

const Layout *type_layout(Type *type)
{
    if (!type->layout)
        type->layout = type_is_value(type) || type->kind == ELEMENT_VOID
                           ? type_fields_layout(type)
                           : scalar_layout(type, type_scalar(type));
    return type->layout;
}

const Problem *type_problem(Type *type)
{
    if (type->problem)
        return type->problem;
    if (type->is_open)
        return problem_new(type->system, (SourceLoc){0}, "%s lacks its type arguments here",
                           type_name(type));
    if (type_is_array(type)) {
        if (type->element->kind == ELEMENT_VOID)
            return problem_new(type->system, (SourceLoc){0}, "an array's elements cannot be void");
        if (type->element->kind == ELEMENT_BYREF || type_is_byref_like(type->element))
            return problem_new(type->system, (SourceLoc){0},
                               "an array of %s would put a managed pointer on the heap",
                               type_name(type->element));
        return type_layout(type->element)->problem;
    }
    return type_fields_layout(type)->problem;
}
