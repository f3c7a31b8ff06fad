/* Slots, loads, stores and objects. Write barriers and the allocator come after the optimiser. */
#include "backend/llvm/runtime.h"
#include "backend/llvm/translate.h"
#include "backend/llvm/variables.h"
#include "kiln/abi.h"

#include <string.h>

enum {
    /* .NET's compiler also drops small allocations. A larger one may be there to fail. */
    LARGEST_REMOVABLE_BYTES = 512,
};

/* ---- Aliases, as a tree of LLVM's type-based alias analysis ---- */

static const char any_alias[] = "<pointer>";

static LLVMMetadataRef text_node(const Unit *unit, const char *text)
{
    return LLVMMDStringInContext2(unit->context, text, strlen(text));
}

static LLVMMetadataRef zero_offset(const Unit *unit)
{
    return LLVMValueAsMetadata(LLVMConstNull(unit->types.i64));
}

static LLVMMetadataRef alias_node(Unit *unit, const char *name, bool addressable)
{
    LLVMMetadataRef root = text_node(unit, "kiln");
    LLVMMetadataRef parent = addressable ? alias_node(unit, any_alias, false)
                                         : LLVMMDNodeInContext2(unit->context, &root, 1);
    LLVMMetadataRef operands[] = {text_node(unit, name), parent, zero_offset(unit)};
    return LLVMMDNodeInContext2(unit->context, operands, G_N_ELEMENTS(operands));
}

static void set_named_alias(Unit *unit, LLVMValueRef access, const char *name, bool addressable)
{
    LLVMMetadataRef node = g_hash_table_lookup(unit->aliases, name);
    if (!node) {
        node = alias_node(unit, name, addressable);
        g_hash_table_insert(unit->aliases, (void *)name, node);
    }
    LLVMMetadataRef tag[] = {node, node, zero_offset(unit)};
    unit_set_metadata(unit, access, "tbaa", tag, G_N_ELEMENTS(tag));
}

static void set_alias(Unit *unit, LLVMValueRef access, const IrAlias *alias)
{
    if (unit->part->effort == EFFORT_NONE)
        return;
    if (alias && !unit->program->puns_objects)
        set_named_alias(unit, access, alias->name, alias->addressable);
    else
        set_named_alias(unit, access, any_alias, false);
}

/* ---- Slots ---- */

/* The type says where the references are, as nothing else outlives LLVM's splitting of slots. */
static LLVMTypeRef slot_type(Unit *unit, const IrLayout *layout)
{
    g_autoptr(GPtrArray) members = g_ptr_array_new();
    uint32_t at = 0;
    for (uint32_t i = 0; i < layout->ref_count; i++) {
        const IrRefField *field = &layout->refs[i];
        if (field->offset > at)
            g_ptr_array_add(members, LLVMArrayType2(unit->types.i8, field->offset - at));
        g_ptr_array_add(members,
                        field->type == IR_REF ? unit->types.object_field : unit->types.ref);
        at = field->offset + unit->word_bytes;
    }
    if (layout->size_bytes > at || at == 0)
        g_ptr_array_add(members, LLVMArrayType2(unit->types.i8, MAX(layout->size_bytes - at, 1)));
    return LLVMStructTypeInContext(unit->context, (LLVMTypeRef *)members->pdata, members->len,
                                   true);
}

static void create_slot(Translator *t, const IrSlot *slot)
{
    Unit *unit = t->unit;
    LLVMValueRef storage =
        LLVMBuildAlloca(t->builder, slot_type(unit, &slot->layout), slot->name ? slot->name : "");
    uint32_t least = slot->layout.ref_count || slot == t->func->filter_frame ? unit->word_bytes : 1;
    LLVMSetAlignment(storage, CLAMP(slot->layout.align_bytes, least, STACK_ALIGNMENT));
    LLVMMetadataRef name = slot->name ? text_node(unit, slot->name) : NULL;
    unit_set_metadata(unit, storage, METADATA_LOCAL, &name, name != NULL);
    g_hash_table_insert(t->slots, (void *)slot, storage);
}

static void prepare_slot(Translator *t, const IrSlot *slot)
{
    Unit *unit = t->unit;
    LLVMValueRef storage = g_hash_table_lookup(t->slots, slot);
    if (slot->debug_type && slot->name)
        variables_declare(unit, t->func, slot, storage);
    if (slot == t->func->filter_frame)
        unit_call(unit, runtime_marker(unit, MARKER_FILTER_FRAME), &storage);
    if (slot->pinned) {
        unit_call(unit, runtime_marker(unit, MARKER_PIN), &storage);
        return;
    }
    /* The prologue will zero what stays in memory, but the optimiser must know it too. */
    for (uint32_t i = 0; i < slot->layout.ref_count && unit->part->effort != EFFORT_NONE; i++) {
        LLVMBuildStore(t->builder, LLVMConstNull(unit->types.ref),
                       unit_field(unit, storage, slot->layout.refs[i].offset));
    }
}

void translate_slots(Translator *t)
{
    VEC_FOR_EACH(slot, t->func->slots)
        create_slot(t, slot);
    VEC_FOR_EACH(slot, t->func->slots)
        prepare_slot(t, slot);
}

LLVMValueRef translate_stack_alloc(Translator *t, const IrInst *inst)
{
    LLVMValueRef storage =
        LLVMBuildArrayAlloca(t->builder, t->unit->types.i8, translate_operand(t, inst, 0), "");
    LLVMSetAlignment(storage, STACK_ALIGNMENT);
    return storage;
}

/* ---- Addresses ---- */

static bool has_pins(const IrFunc *func)
{
    VEC_FOR_EACH(slot, func->slots) {
        if (slot->pinned)
            return true;
    }
    return false;
}

LLVMValueRef translate_to_managed(Translator *t, const IrInst *inst)
{
    LLVMValueRef address = translate_operand(t, inst, 0);
    IrOp root = ir_address_root(inst)->op;
    /* LLVM could move a cast past the end of the pin that makes the address good. */
    if (root != IR_SLOT && root != IR_ADDRESS && has_pins(t->func))
        return unit_assembly(t->unit, t->unit->types.ref, "", "=r,0", true, &address, 1);
    return LLVMBuildAddrSpaceCast(t->builder, address, t->unit->types.ref, "");
}

LLVMValueRef translate_to_native(Translator *t, const IrInst *inst)
{
    if (inst->args[0]->op == IR_TO_MANAGED && ir_address_root(inst->args[0])->op == IR_SLOT)
        return translate_operand(t, inst->args[0], 0);
    LLVMValueRef address = translate_operand(t, inst, 0);
    if (LLVMIsNull(address))
        return LLVMConstNull(t->unit->types.ptr);
    return unit_call(t->unit, runtime_marker(t->unit, MARKER_TO_NATIVE), &address);
}

static bool is_not_negative(const IrInst *value)
{
    if (value->op == IR_CONST)
        return value->imm >= 0;
    if (value->op == IR_ADD || value->op == IR_MUL || value->op == IR_SHL)
        return (value->flags & IR_NO_WRAP) && is_not_negative(value->args[0]) &&
               value->args[1]->op == IR_CONST && is_not_negative(value->args[1]);
    return value->op == IR_ZEXT;
}

LLVMValueRef translate_ptr_add(Translator *t, const IrInst *inst)
{
    LLVMValueRef offset = translate_operand(t, inst, 1);
    LLVMGEPNoWrapFlags flags = 0;
    if (inst->flags & IR_NO_WRAP)
        flags = LLVMGEPFlagInBounds | (is_not_negative(inst->args[1]) ? LLVMGEPFlagNUW : 0);
    return LLVMBuildGEPWithNoWrapFlags(t->builder, t->unit->types.i8, translate_operand(t, inst, 0),
                                       &offset, 1, "", flags);
}

LLVMValueRef translate_ptr_diff(Translator *t, const IrInst *inst)
{
    LLVMValueRef args[] = {translate_operand(t, inst, 0), translate_operand(t, inst, 1)};
    return unit_call(t->unit, runtime_marker(t->unit, MARKER_PTR_DIFF), args);
}

LLVMValueRef translate_thread_statics(Translator *t)
{
    LLVMValueRef statics =
        LLVMBuildLoad2(t->builder, t->unit->types.ptr,
                       runtime_thread_variable(t->unit, "kiln_thread_statics"), "");
    /* An entry from native code sets the variable in its transition. */
    if (!t->func->unmanaged)
        unit_set_metadata(t->unit, statics, "invariant.load", NULL, 0);
    return statics;
}

/* ---- Accesses ---- */

/* An ordering on a pinned slot would hold all other accesses back for nothing. */
static bool is_ordered(const IrInst *access)
{
    return (access->flags & (IR_VOLATILE | IR_DEVICE)) &&
           ir_address_root(access->args[0])->op != IR_SLOT;
}

/* LLVM sums a function up by the memory that it names, whatever its orderings, and would move other
 * accesses across a call that takes a lock. This names all memory. */
void translate_ordering(Translator *t, const IrInst *inst)
{
    const IrProgram *program = t->unit->program;
    bool orders =
        inst->op == IR_LOAD || inst->op == IR_STORE
            ? is_ordered(inst)
            : inst->op == IR_ATOMIC || inst->op == IR_COMPARE_EXCHANGE || inst->op == IR_FENCE;
    if (orders && (program->uses_threads || program->target.bare_metal))
        unit_assembly(t->unit, t->unit->types.none, "", "~{memory}", true, NULL, 0);
}

static void set_access(Translator *t, LLVMValueRef access, const IrInst *inst, IrType type,
                       LLVMAtomicOrdering ordering)
{
    bool atomic = (inst->flags & IR_VOLATILE) && !ir_is_vector(type) && is_ordered(inst);
    LLVMSetAlignment(access, atomic ? ir_type_bytes(t->unit->program, type) : 1);
    if (atomic)
        LLVMSetOrdering(access, ordering);
    if (inst->flags & (IR_VOLATILE | IR_DEVICE))
        LLVMSetVolatile(access, true);
}

/* A device may read or write any memory when it is told to, so no access may cross its own. */
static void order_device_access(Translator *t, const IrInst *inst)
{
    if ((inst->flags & IR_DEVICE) && is_ordered(inst))
        LLVMBuildFence(t->builder, LLVMAtomicOrderingSequentiallyConsistent, true, "");
}

static void set_range(Unit *unit, LLVMValueRef load, uint64_t start, uint64_t end)
{
    LLVMMetadataRef range[] = {
        LLVMValueAsMetadata(LLVMConstInt(LLVMTypeOf(load), start, false)),
        LLVMValueAsMetadata(LLVMConstInt(LLVMTypeOf(load), end, false)),
    };
    unit_set_metadata(unit, load, "range", range, G_N_ELEMENTS(range));
}

LLVMValueRef translate_load(Translator *t, const IrInst *inst)
{
    Unit *unit = t->unit;
    LLVMTypeRef type = unit_type(unit, inst->type);
    LLVMValueRef address = unit_field(unit, translate_operand(t, inst, 0), inst->imm);
    LLVMValueRef load = LLVMBuildLoad2(t->builder, type, address, "");
    set_access(t, load, inst, inst->type, LLVMAtomicOrderingAcquire);
    set_alias(unit, load, inst->alias);
    if ((inst->flags & IR_NOT_NULL) && LLVMGetTypeKind(type) == LLVMPointerTypeKind)
        unit_set_metadata(unit, load, "nonnull", NULL, 0);
    if (inst->flags & IR_NOT_NEGATIVE)
        set_range(unit, load, 0, UINT64_C(1) << (LLVMGetIntTypeWidth(type) - 1));
    order_device_access(t, inst);
    return load;
}

static bool is_outside_heap(const Translator *t, const IrInst *store)
{
    const IrInst *root = ir_address_root(store->args[0]);
    return (store->flags & IR_NO_BARRIER) || store->args[1]->type == IR_BYREF ||
           (root->op == IR_PARAM && t->func->signature->params[root->imm].is_result);
}

LLVMValueRef translate_store(Translator *t, const IrInst *inst)
{
    Unit *unit = t->unit;
    const IrInst *stored = inst->args[1];
    LLVMValueRef value = translate_operand(t, inst, 1);
    LLVMValueRef address = unit_field(unit, translate_operand(t, inst, 0), inst->imm);
    order_device_access(t, inst);
    LLVMValueRef store = LLVMBuildStore(t->builder, value, address);
    set_access(t, store, inst, stored->type, LLVMAtomicOrderingRelease);
    /* The header of an object in the frame is read as a header, which no alias overlaps. */
    bool may_be_header =
        !inst->alias && stored->op == IR_CONST && ir_address_root(inst->args[0])->op == IR_SLOT;
    if (!may_be_header)
        set_alias(unit, store, inst->alias);
    if (LLVMTypeOf(value) == unit->types.ref && is_outside_heap(t, inst))
        unit_set_metadata(unit, store, METADATA_NO_BARRIER, NULL, 0);
    return store;
}

LLVMValueRef translate_bytes(Translator *t, const IrInst *inst)
{
    LLVMValueRef to = translate_operand(t, inst, 0);
    LLVMValueRef source = translate_operand(t, inst, 1);
    LLVMValueRef count = translate_operand(t, inst, 2);
    return inst->op == IR_COPY_BYTES ? LLVMBuildMemMove(t->builder, to, 1, source, 1, count)
                                     : LLVMBuildMemSet(t->builder, to, source, count, 1);
}

LLVMValueRef translate_atomic(Translator *t, const IrInst *inst)
{
    static const LLVMAtomicRMWBinOp operations[] = {
        [IR_ATOMIC_EXCHANGE] = LLVMAtomicRMWBinOpXchg,
        [IR_ATOMIC_ADD] = LLVMAtomicRMWBinOpAdd,
        [IR_ATOMIC_AND] = LLVMAtomicRMWBinOpAnd,
        [IR_ATOMIC_OR] = LLVMAtomicRMWBinOpOr,
    };
    return LLVMBuildAtomicRMW(t->builder, operations[inst->imm], translate_operand(t, inst, 0),
                              translate_operand(t, inst, 1),
                              LLVMAtomicOrderingSequentiallyConsistent, false);
}

LLVMValueRef translate_compare_exchange(Translator *t, const IrInst *inst)
{
    Unit *unit = t->unit;
    LLVMValueRef args[] = {translate_operand(t, inst, 0), translate_operand(t, inst, 1),
                           translate_operand(t, inst, 2)};
    /* LLVM's instruction gives a pair, and a reference in a pair would be lost at a safepoint. */
    if (LLVMTypeOf(args[1]) == unit->types.ref) {
        args[0] = LLVMBuildPointerCast(t->builder, args[0], unit->types.ref, "");
        return unit_call(unit, runtime_marker(unit, MARKER_EXCHANGE_IF), args);
    }
    LLVMValueRef pair = LLVMBuildAtomicCmpXchg(t->builder, args[0], args[1], args[2],
                                               LLVMAtomicOrderingSequentiallyConsistent,
                                               LLVMAtomicOrderingSequentiallyConsistent, false);
    return LLVMBuildExtractValue(t->builder, pair, 0, "");
}

LLVMValueRef translate_machine(Translator *t, const IrInst *inst)
{
    Unit *unit = t->unit;
    if (inst->op == IR_MACHINE)
        return unit_assembly(unit, unit->types.none, inst->text, "~{memory},~{flags}", true, NULL,
                             0);
    LLVMValueRef args[] = {translate_operand(t, inst, 0), NULL};
    if (inst->op == IR_KEEP_ALIVE)
        return unit_assembly(unit, unit->types.none, "", "r", true, args, 1);
    if (inst->op == IR_PORT_IN)
        return unit_assembly(unit, unit_type(unit, inst->type), "in $1, $0", "={ax},{dx},~{memory}",
                             true, args, 1);
    args[1] = translate_operand(t, inst, 1);
    return unit_assembly(unit, unit->types.none, "out $1, $0", "{dx},{ax},~{memory}", true, args,
                         2);
}

/* ---- Objects ---- */

static LLVMValueRef header_word(Unit *unit, LLVMValueRef object, bool is_length)
{
    return unit_field(unit, object, is_length ? KILN_LENGTH_OFFSET(unit->word_bytes) : 0);
}

LLVMValueRef translate_header_load(Translator *t, const IrInst *inst)
{
    Unit *unit = t->unit;
    bool is_length = inst->op == IR_LENGTH;
    LLVMValueRef load =
        LLVMBuildLoad2(t->builder, unit->types.i32,
                       header_word(unit, translate_operand(t, inst, 0), is_length), "");
    if (unit->part->effort == EFFORT_NONE)
        return load;
    set_named_alias(unit, load, is_length ? "<length>" : "<type id>", false);
    if (is_length)
        set_range(unit, load, 0, KILN_MAX_ARRAY_LENGTH + 1);
    return load;
}

/* The allocator sets the header. This store only shows its value to the optimiser. */
static void reveal_header(Translator *t, LLVMValueRef object, bool is_length, LLVMValueRef value)
{
    LLVMValueRef store = LLVMBuildStore(t->builder, value, header_word(t->unit, object, is_length));
    unit_set_metadata(t->unit, store, METADATA_HEADER, NULL, 0);
}

static LLVMValueRef storage_bytes(Translator *t, const IrClass *class, LLVMValueRef length)
{
    LLVMTypeRef i64 = t->unit->types.i64;
    LLVMValueRef elements = LLVMBuildNUWMul(t->builder, LLVMBuildZExt(t->builder, length, i64, ""),
                                            LLVMConstInt(i64, class->element_bytes, false), "");
    LLVMValueRef padded = LLVMBuildNUWAdd(
        t->builder, elements,
        LLVMConstInt(i64, class->instance_bytes + KILN_OBJECT_ALIGNMENT - 1, false), "");
    return LLVMBuildAnd(t->builder, padded,
                        LLVMConstInt(i64, -(uint64_t)KILN_OBJECT_ALIGNMENT, true), "");
}

LLVMValueRef translate_new(Translator *t, const IrInst *inst)
{
    Unit *unit = t->unit;
    const IrClass *class = inst->class;
    bool is_array = inst->op == IR_NEW_ARRAY;
    LLVMValueRef args[] = {unit_i32(unit, class->id),
                           is_array ? translate_operand(t, inst, 0) : unit_i32(unit, 0), NULL};
    if (class->has_finalizer || unit->part->effort <= EFFORT_SIZE)
        return translate_throwing_call(t, runtime_entry(unit, ENTRY_NEW), args);
    args[2] = storage_bytes(t, class, args[1]);
    bool small =
        LLVMIsAConstantInt(args[2]) && LLVMConstIntGetZExtValue(args[2]) <= LARGEST_REMOVABLE_BYTES;
    LLVMValueRef object = translate_throwing_call(
        t, runtime_marker(unit, small ? MARKER_NEW : MARKER_NEW_LARGE), args);
    reveal_header(t, object, false, args[0]);
    if (is_array)
        reveal_header(t, object, true, args[1]);
    return object;
}
