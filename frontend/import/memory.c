/* Loads, stores and copies. A reference always moves as a reference, never as bytes, so that LLVM
 * and the collector keep track of it. */
#include "frontend/import/emit.h"

Place place_at(IrInst *address, int64_t offset)
{
    return (Place){
        .address = address, .offset = offset, .flags = address->op == IR_SLOT ? IR_NO_BARRIER : 0};
}

Place place_offset(Place place, int64_t bytes)
{
    place.offset += bytes;
    return place;
}

Place place_through(Emitter *e, Value pointer)
{
    if (pointer.kind == VALUE_REF && pointer.inst->op != IR_CONST)
        emit_invalid(e, "an address is needed here, but the stack holds an object reference");
    IrInst *address = value_to_address(e, pointer);
    if (address->op == IR_TO_MANAGED && address->args[0]->op == IR_SLOT)
        address = address->args[0];
    Place place = place_at(address, 0);
    place.alias = pointer.alias;
    if (pointer.in_frame)
        place.flags |= IR_NO_BARRIER;
    else
        emit_null_check(e, address);
    return place;
}

Place place_temporary(Emitter *e, Type *type)
{
    return place_at(ir_slot_address(&e->b, ir_slot_new(e->b.func, NULL, type_layout(type)->memory)),
                    0);
}

Place place_holding(Emitter *e, Type *type, Value value)
{
    Place place = place_temporary(e, type);
    emit_initialize(e, type, place, value);
    return place;
}

static IrInst *exact_address(Emitter *e, Place place)
{
    if (!place.offset)
        return place.address;
    IrInst *address = ir_ptr_add(&e->b, place.address, ir_const_word(&e->b, place.offset));
    address->flags |= IR_NO_WRAP;
    return address;
}

Value place_address(Emitter *e, Place place)
{
    IrInst *address = exact_address(e, place);
    if (address->type != IR_BYREF)
        address = ir_emit1(&e->b, address->type == IR_PTR ? IR_TO_MANAGED : IR_BITCAST, IR_BYREF,
                           address);
    if (place.alias)
        place.alias->addressable = true;
    return (Value){.kind = VALUE_BYREF,
                   .inst = address,
                   .alias = place.alias,
                   .in_frame = place.address->op == IR_SLOT};
}

static IrInst *load_leaf(Emitter *e, Place place, Leaf leaf)
{
    IrInst *load =
        ir_load(&e->b, leaf.type, place.address, place.offset + leaf.offset, place.alias);
    load->flags |= place.flags & ~(uint32_t)IR_NO_BARRIER;
    return load;
}

static void store_leaf(Emitter *e, Place place, uint32_t offset, IrInst *value)
{
    IrInst *store = ir_store(&e->b, place.address, place.offset + offset, value, place.alias);
    store->flags |= place.flags & (value->type == IR_REF ? ~0U : ~(uint32_t)IR_NO_BARRIER);
    if (value->type == IR_BYREF)
        store->flags |= IR_NO_BARRIER;
}

/* A block operation has no alias, and so counts as an access through a pointer. */
static IrInst *block_address(Emitter *e, Place place)
{
    if (place.alias)
        place.alias->addressable = true;
    return exact_address(e, place);
}

static void move_with_references(Emitter *e, Place to, Place from, IrInst *size)
{
    static const IrParam PARAMS_64[] = {{.type = IR_BYREF}, {.type = IR_BYREF}, {.type = IR_I64}};
    static const IrParam PARAMS_32[] = {{.type = IR_BYREF}, {.type = IR_BYREF}, {.type = IR_I32}};
    static const IrSignature SIGNATURES[] = {{IR_CALL_LEAF, IR_VOID, IR_VOID, PARAMS_32, 3},
                                             {IR_CALL_LEAF, IR_VOID, IR_VOID, PARAMS_64, 3}};
    IrInst *args[] = {place_address(e, to).inst, place_address(e, from).inst, size};
    emit_c_call(e, "kiln_gc_move_range", &SIGNATURES[size->type == IR_I64], args);
}

/* One of the two is a temporary, so they never overlap. */
static void copy_large(Emitter *e, Type *type, Place to, Place from)
{
    enum { MAX_PLAIN_LEAVES = 16 };
    const Layout *layout = type_layout(type);
    if (layout->leaf_count &&
        (layout->memory.ref_count || layout->leaf_count <= MAX_PLAIN_LEAVES)) {
        for (uint32_t i = 0; i < layout->leaf_count; i++)
            store_leaf(e, to, layout->leaves[i].offset, load_leaf(e, from, layout->leaves[i]));
        return;
    }
    IrInst *size = ir_const_word(&e->b, layout->memory.size_bytes);
    if (layout->memory.ref_count)
        move_with_references(e, to, from, size);
    else
        ir_emit3(&e->b, IR_COPY_BYTES, IR_VOID, block_address(e, to), block_address(e, from), size);
}

Value emit_load(Emitter *e, Type *type, Place place)
{
    IrType scalar = type_scalar(type);
    if (scalar != IR_VOID)
        return value_from_scalar(e, type, load_leaf(e, place, (Leaf){0, scalar}));
    if (type->kind == ELEMENT_VOID) {
        emit_invalid(e, "a value cannot be void");
        return value_int32(e, 0);
    }
    Value value = {.kind = VALUE_STRUCT, .type = type};
    if (type_is_small_struct(type)) {
        const Layout *layout = type_layout(type);
        value.parts = ARENA_ARRAY(e->compiler->arena, IrInst *, layout->leaf_count);
        for (uint32_t i = 0; i < layout->leaf_count; i++)
            value.parts[i] = load_leaf(e, place, layout->leaves[i]);
    } else {
        Place copy = place_temporary(e, type);
        copy_large(e, type, copy, place);
        value.inst = copy.address;
    }
    return value;
}

void emit_store(Emitter *e, Type *type, Place place, Value value)
{
    if (value_kind_of(type) != VALUE_STRUCT) {
        store_leaf(e, place, 0, value_to_scalar(e, value, type));
        return;
    }
    value = value_coerce(e, value, type);
    if (type_is_byref_like(type))
        place.flags |= IR_NO_BARRIER;
    const Layout *layout = type_layout(type);
    if (!value.parts)
        copy_large(e, type, place, place_at(value.inst, 0));
    for (uint32_t i = 0; value.parts && i < layout->leaf_count; i++)
        store_leaf(e, place, layout->leaves[i].offset, value.parts[i]);
}

static void clear_gap(Emitter *e, Place place, uint32_t start, uint32_t end)
{
    while (start < end) {
        IrType type = integer_type_within(MIN(end - start, e->types->pointer_bytes));
        store_leaf(e, place, start, ir_const(&e->b, type, 0));
        start += ir_type_bytes(e->compiler->program, type);
    }
}

/* Code may look at the bytes of a struct that holds no references, its padding too. These are plain
 * stores, so that they vanish with a slot that becomes SSA values. */
static void clear_padding(Emitter *e, const Layout *layout, Place place)
{
    if (layout->memory.ref_count || !layout->leaf_count)
        return;
    uint32_t end = 0;
    for (uint32_t i = 0; i < layout->leaf_count; i++) {
        clear_gap(e, place, end, layout->leaves[i].offset);
        end =
            layout->leaves[i].offset + ir_type_bytes(e->compiler->program, layout->leaves[i].type);
    }
    clear_gap(e, place, end, layout->memory.size_bytes);
}

void emit_clear(Emitter *e, Type *type, Place place)
{
    const Layout *layout = type_layout(type);
    if (!layout->leaf_count)
        ir_emit3(&e->b, IR_SET_BYTES, IR_VOID, block_address(e, place), ir_const(&e->b, IR_I8, 0),
                 ir_const_word(&e->b, layout->memory.size_bytes));
    clear_padding(e, layout, place);
    for (uint32_t i = 0; i < layout->leaf_count; i++)
        store_leaf(e, place, layout->leaves[i].offset, ir_const(&e->b, layout->leaves[i].type, 0));
}

void emit_initialize(Emitter *e, Type *type, Place place, Value value)
{
    clear_padding(e, type_layout(type), place);
    emit_store(e, type, place, value);
}

void emit_block_operation(Emitter *e, Value destination, Value source, Value size, bool copies)
{
    IrInst *bytes = value_to_word(e, size, false);
    Choice choice = emit_if(e, emit_is_not_zero(e, bytes), NULL);
    IrInst *to = place_through(e, destination).address;
    if (copies)
        ir_emit3(&e->b, IR_COPY_BYTES, IR_VOID, to, place_through(e, source).address, bytes);
    else
        ir_emit3(&e->b, IR_SET_BYTES, IR_VOID, to,
                 value_to_scalar(e, source, type_primitive(e->types, ELEMENT_U1)), bytes);
    emit_end_if(e, &choice, value_void());
}
