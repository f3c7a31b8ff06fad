/* Basic blocks, and the stack that paths hand to them (ECMA-335 III.1.7.5 and III.1.8.1.3). */
#include "frontend/method/importer.h"

enum { MAX_INSTRUCTIONS = 750000 };

static bool decode_all(Importer *imp, uint32_t *index_at)
{
    Blob code = imp->body->code;
    for (uint32_t offset = 0; offset < code.size_bytes;) {
        IlInstruction instruction;
        if (!il_decode(code, offset, &instruction)) {
            importer_locate(imp, offset);
            emit_invalid(&imp->e, "the bytes at IL offset 0x%x are not a whole instruction",
                         offset);
            return false;
        }
        if (imp->code.count == MAX_INSTRUCTIONS) {
            importer_locate(imp, 0);
            emit_invalid(&imp->e, "%s is too large: the limit for a method is %d instructions",
                         method_name(imp->method), MAX_INSTRUCTIONS);
            return false;
        }
        VEC_PUSH(imp->arena, imp->code, instruction);
        index_at[offset] = imp->code.count;
        offset = instruction.next_offset;
    }
    if (!code.size_bytes)
        emit_invalid(&imp->e, "%s has no instructions, so control runs past its end",
                     method_name(imp->method));
    return code.size_bytes > 0;
}

/* A bad offset makes no block, and is reported if a path gets there. */
static void add_paths(Importer *imp, const uint32_t *index_at, int64_t offset, uint32_t count)
{
    if (offset < 0 || offset >= imp->body->code.size_bytes || !index_at[offset])
        return;
    if (!imp->block_at[offset]) {
        imp->block_at[offset] = ARENA_NEW(imp->arena, Block);
        imp->block_at[offset]->first = index_at[offset] - 1;
    }
    imp->block_at[offset]->path_count += count;
}

static void add_branch_targets(Importer *imp, const uint32_t *index_at,
                               const IlInstruction *instruction)
{
    IlFlow flow = il_opcode_info(instruction->opcode)->flow;
    if (instruction->opcode == IL_SWITCH) {
        for (uint32_t i = 0; i < instruction->operand; i++)
            add_paths(imp, index_at, il_switch_target(imp->body->code, instruction, i), 1);
    } else if (flow == FLOW_BRANCH || flow == FLOW_CONDITIONAL) {
        add_paths(imp, index_at, instruction->operand, 1);
    }
    if (flow != FLOW_NEXT && flow != FLOW_PREFIX)
        add_paths(imp, index_at, instruction->next_offset, 0);
}

bool blocks_find(Importer *imp)
{
    uint32_t size_bytes = imp->body->code.size_bytes;
    uint32_t *index_at = ARENA_ARRAY(imp->arena, uint32_t, size_bytes); /* plus one */
    imp->block_at = ARENA_ARRAY(imp->arena, Block *, size_bytes + 1);
    if (!decode_all(imp, index_at))
        return false;
    add_paths(imp, index_at, 0, 1);
    for (uint32_t i = 0; i < imp->code.count; i++)
        add_branch_targets(imp, index_at, &imp->code.items[i]);
    VEC_FOR_EACH(clause, imp->body->clauses) {
        add_paths(imp, index_at, clause.try_start, 0);
        add_paths(imp, index_at, clause.try_end, 0);
        add_paths(imp, index_at, clause.handler_start, 1);
        add_paths(imp, index_at, clause.handler_end, 0);
        if (clause.kind == CLAUSE_FILTER)
            add_paths(imp, index_at, clause.filter_start, 1);
    }
    bool falls_in = false;
    VEC_FOR_EACH(instruction, imp->code) {
        Block *block = imp->block_at[instruction.offset];
        if (block) {
            block->path_count += falls_in;
            VEC_PUSH(imp->arena, imp->blocks, block);
        }
        IlFlow flow = il_opcode_info(instruction.opcode)->flow;
        falls_in = flow != FLOW_BRANCH && flow != FLOW_END;
    }
    return true;
}

static Type *slot_type(Importer *imp, ValueKind kind, Value value)
{
    static const ElementType TYPES[] = {
        [VALUE_I4] = ELEMENT_I4,    [VALUE_I8] = ELEMENT_I8, [VALUE_NATIVE] = ELEMENT_I,
        [VALUE_R4] = ELEMENT_R4,    [VALUE_R8] = ELEMENT_R8, [VALUE_REF] = ELEMENT_OBJECT,
        [VALUE_BYREF] = ELEMENT_U1,
    };
    if (kind == VALUE_STRUCT)
        return value.type;
    Type *type = type_primitive(imp->e.types, TYPES[kind]);
    if (kind == VALUE_BYREF)
        return type_byref_to(type);
    return kind == VALUE_NATIVE && value.inst->type == IR_PTR ? type_pointer_to(type) : type;
}

/* VALUE_VOID if the two cannot meet. */
static ValueKind common_kind(ValueKind first, ValueKind second)
{
    if (first == second)
        return first;
    ValueKind low = MIN(first, second), high = MAX(first, second);
    bool fits = high == VALUE_R8
                    ? low == VALUE_R4
                    : low <= VALUE_NATIVE && (high <= VALUE_NATIVE || high == VALUE_BYREF);
    return fits ? high : VALUE_VOID;
}

static void begin_block(Importer *imp, Block *block)
{
    block->ir = ir_block_new(imp->e.b.func, regions_handler(imp, block->scope));
    block->depth = imp->stack.count;
    block->entries = ARENA_ARRAY(imp->arena, StackEntry, block->depth);
    if (!block->widened)
        block->widened = ARENA_ARRAY(imp->arena, ValueKind, block->depth);
    VEC_PUSH(imp->arena, imp->pending, block);
    for (uint32_t i = 0; i < block->depth; i++) {
        StackEntry *entry = &block->entries[i];
        entry->value = imp->stack.items[i];
        if (block->path_count == 1)
            continue;
        if (block->widened[i] && common_kind(block->widened[i], entry->value.kind))
            entry->value.kind = common_kind(block->widened[i], entry->value.kind);
        entry->type = slot_type(imp, entry->value.kind, imp->stack.items[i]);
        entry->slot = ir_slot_new(imp->e.b.func, NULL, type_layout(entry->type)->memory);
    }
}

static void report_at_join(Importer *imp, uint32_t offset, const char *first, const char *second)
{
    importer_locate(imp, offset);
    VEC_FOR_EACH(label, imp->body->labels) {
        if (label.il_offset == offset)
            imp->e.loc = label.loc;
    }
    emit_invalid(&imp->e,
                 "stack mismatch where paths join: one reaches this point with %s on the stack, "
                 "another with %s",
                 first, second);
}

static void store_entry(Importer *imp, Block *block, uint32_t offset, uint32_t position)
{
    const StackEntry *entry = &block->entries[position];
    Value value = imp->stack.items[position];
    ValueKind kind = common_kind(entry->value.kind, value.kind);
    if (!kind)
        report_at_join(imp, offset, value_describe(entry->value), value_describe(value));
    else if (entry->value.converted != value.converted)
        report_at_join(imp, offset, "the address of a big-endian, mapped or ForeverFixed field",
                       "another address");
    else if (kind == entry->value.kind)
        emit_store(&imp->e, entry->type, place_at(ir_slot_address(&imp->e.b, entry->slot), 0),
                   value);
    else
        imp->needs_another_attempt = (block->widened[position] = kind) != VALUE_VOID;
}

static const char *count_values(Importer *imp, uint32_t count)
{
    return arena_printf(imp->arena, "%u value%s", count, count == 1 ? "" : "s");
}

IrBlock *blocks_enter(Importer *imp, int64_t offset)
{
    Block *block = imp->block_at[offset];
    for (uint32_t i = 0; i < imp->stack.count; i++)
        imp->stack.items[i] = value_materialize(&imp->e, imp->stack.items[i]);
    converted_locals_enter(imp, block, !block->ir);
    if (!block->ir)
        begin_block(imp, block);
    if (block->depth != imp->stack.count)
        report_at_join(imp, (uint32_t)offset, count_values(imp, block->depth),
                       count_values(imp, imp->stack.count));
    for (uint32_t i = 0; i < block->depth && block->path_count != 1 && !imp->e.invalid; i++)
        store_entry(imp, block, (uint32_t)offset, i);
    return block->ir;
}

bool blocks_check_target(Importer *imp, int64_t offset)
{
    uint32_t size_bytes = imp->body->code.size_bytes;
    if (offset == size_bytes)
        emit_invalid(
            &imp->e,
            "control runs past the end of the method after this instruction; a ret is missing");
    else if (offset < 0 || offset > size_bytes || !imp->block_at[offset])
        emit_invalid(&imp->e, "the target of this branch is not the start of an instruction");
    return !imp->e.invalid;
}

IrBlock *blocks_branch_to(Importer *imp, int64_t offset)
{
    if (blocks_check_target(imp, offset))
        regions_check_branch(imp, imp->block_at[offset], (uint32_t)offset, imp->block->scope);
    return imp->e.invalid ? imp->e.b.block : blocks_enter(imp, offset);
}

void blocks_load_stack(Importer *imp, const Block *block)
{
    imp->stack.count = 0;
    for (uint32_t i = 0; i < block->depth; i++) {
        const StackEntry *entry = &block->entries[i];
        Value value = entry->value;
        if (entry->slot) {
            value = emit_load(&imp->e, entry->type,
                              place_at(ir_slot_address(&imp->e.b, entry->slot), 0));
            value.converted = entry->value.converted;
            value = value_without_static_type(value);
        }
        stack_push(imp, value);
    }
}
