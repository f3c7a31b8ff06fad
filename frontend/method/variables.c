/* Arguments and locals. Those that a filter uses live together in the filter frame. */
#include "frontend/import/debug_types.h"
#include "frontend/import/fixed.h"
#include "frontend/method/importer.h"

static bool is_pinned(const TypeSig *sig)
{
    while (sig->kind == ELEMENT_CMOD_OPT || sig->kind == ELEMENT_CMOD_REQD)
        sig = sig->inner;
    return sig->kind == ELEMENT_PINNED;
}

/* NULL if the instruction names no variable that exists. */
static Variable *named_variable(Importer *imp, const IlInstruction *instruction)
{
    IlOperand operand = il_opcode_info(instruction->opcode)->operand;
    int64_t index = instruction->operand;
    if (operand == OPERAND_ARG16)
        return index < imp->argument_count ? &imp->variables[index] : NULL;
    index += imp->argument_count;
    return operand == OPERAND_LOCAL16 && index < imp->variable_count ? &imp->variables[index]
                                                                     : NULL;
}

static void share_variables_of(Importer *imp, const Scope *filter)
{
    const IlInstruction *end = imp->code.items + imp->code.count;
    for (const IlInstruction *instruction = &imp->code.items[imp->block_at[filter->start]->first];
         instruction < end && instruction->offset < filter->end; instruction++) {
        Variable *variable = named_variable(imp, instruction);
        if (variable)
            variable->is_shared = true;
    }
}

static void lay_out_filter_frame(Importer *imp)
{
    enum { ALIGNMENT = 8 };
    VEC(IrRefField) refs = {0};
    uint32_t size_bytes = 0;
    for (uint32_t i = 0; i < imp->body->clauses.count; i++) {
        if (!imp->regions[i].has_filter)
            continue;
        if (imp->regions[i].clause->kind == CLAUSE_FILTER)
            share_variables_of(imp, &imp->regions[i].filter_scope);
        imp->regions[i].accepted_offset = size_bytes;
        size_bytes += ALIGNMENT;
    }
    for (uint32_t i = 0; i < imp->variable_count; i++) {
        Variable *variable = &imp->variables[i];
        if (!variable->is_shared)
            continue;
        const IrLayout *layout = &type_layout(variable->type)->memory;
        variable->offset = size_bytes;
        for (uint32_t ref = 0; ref < layout->ref_count; ref++)
            VEC_PUSH(imp->e.compiler->arena, refs,
                     (IrRefField){size_bytes + layout->refs[ref].offset, layout->refs[ref].type});
        size_bytes += (layout->size_bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    }
    imp->filter_frame = (IrLayout){size_bytes, ALIGNMENT, refs.items, refs.count};
}

void variables_describe(Importer *imp)
{
    const MethodDef *def = imp->method->def;
    TypeList params = method_signature(imp->method)->params;
    imp->argument_count = params.count;
    imp->variable_count = params.count + imp->body->locals.count;
    imp->variables = ARENA_ARRAY(imp->arena, Variable, imp->variable_count);
    uint32_t hidden = params.count - def->sig->param_count;
    for (uint32_t i = 0; i < params.count; i++)
        imp->variables[i] = (Variable){
            params.items[i], .name = i < hidden ? "this" : def->params[i - hidden + 1].name};
    for (uint32_t i = 0; i < imp->body->locals.count; i++) {
        const Local *local = &imp->body->locals.items[i];
        Type *type = type_resolve(imp->e.types, local->type, imp->generics);
        imp->variables[params.count + i] = (Variable){
            type, local->name ? local->name : arena_printf(imp->e.compiler->arena, "V_%u", i),
            .is_pinned = is_pinned(local->type) && ir_is_managed(type_scalar(type))};
    }
    lay_out_filter_frame(imp);
}

Place variables_filter_frame(Importer *imp, uint32_t offset)
{
    IrBuilder *b = &imp->e.b;
    Place place =
        place_at(imp->filter ? ir_param(b, 1) : ir_slot_address(b, b->func->filter_frame), offset);
    place.flags |= IR_NO_BARRIER;
    return place;
}

static Place variable_place(Importer *imp, const Variable *variable)
{
    return variable->is_shared ? variables_filter_frame(imp, variable->offset)
                               : place_at(ir_slot_address(&imp->e.b, variable->slot), 0);
}

static void create_slot(Importer *imp, Variable *variable, uint32_t index)
{
    Emitter *e = &imp->e;
    variable->slot = ir_slot_new(e->b.func, variable->name, type_layout(variable->type)->memory);
    if (e->compiler->program->debug_info && !e->b.func->in_library && variable->name) {
        variable->slot->debug_type = debug_type_of(e->compiler, variable->type);
        variable->slot->debug_argument = index < imp->argument_count ? (uint16_t)(index + 1) : 0;
    }
}

static void initialize_argument(Importer *imp, uint32_t index, Value value)
{
    const MethodDef *def = imp->method->def;
    const Variable *variable = &imp->variables[index];
    uint32_t hidden = imp->argument_count - def->sig->param_count;
    if (index >= hidden)
        emit_fixed_parameter(&imp->e, &def->params[index - hidden + 1], value);
    emit_initialize(&imp->e, variable->type, variable_place(imp, variable), value);
}

void variables_initialize(Importer *imp)
{
    Emitter *e = &imp->e;
    if (imp->filter_frame.size_bytes)
        e->b.func->filter_frame = ir_slot_new(e->b.func, NULL, imp->filter_frame);
    Value *args = emit_parameters(e, method_signature(imp->method));
    for (uint32_t i = 0; i < imp->variable_count; i++) {
        Variable *variable = &imp->variables[i];
        const Layout *layout = type_layout(variable->type);
        if (variable->type->kind == ELEMENT_VOID) {
            emit_invalid(e, "an argument or a local cannot be void");
            variable->type = type_primitive(e->types, ELEMENT_I4);
            continue;
        }
        if (!variable->is_shared || variable->is_pinned)
            create_slot(imp, variable, i);
        if (i < imp->argument_count)
            initialize_argument(imp, i, args[i]);
        else if (!variable->is_pinned &&
                 (imp->body->init_locals || layout->leaf_count || layout->memory.ref_count))
            emit_clear(e, variable->type, variable_place(imp, variable));
    }
}

Value variable_load(Importer *imp, const Variable *variable)
{
    if (!variable->is_pinned || imp->filter)
        return emit_load(&imp->e, variable->type, variable_place(imp, variable));
    IrInst *pinned = ir_emit0(&imp->e.b, IR_PIN_GET, type_scalar(variable->type));
    pinned->slot = variable->slot;
    return value_from_scalar(&imp->e, variable->type, pinned);
}

/* A filter reads a pinned local from a copy in its frame. */
static void variable_store(Importer *imp, const Variable *variable, Value value)
{
    Emitter *e = &imp->e;
    if (variable->is_pinned && imp->filter)
        emit_unsupported(e, "a filter cannot store to the pinned local %s", variable->name);
    else if (variable->is_pinned)
        ir_emit1(&e->b, IR_PIN_SET, IR_VOID, value_to_scalar(e, value, variable->type))->slot =
            variable->slot;
    if (!variable->is_pinned || variable->is_shared)
        emit_store(e, variable->type, variable_place(imp, variable), value);
}

static Value variable_address(Importer *imp, const Variable *variable)
{
    if (variable->holds_converted)
        emit_invalid(&imp->e,
                     "%s holds the address of a big-endian, mapped or ForeverFixed field, so its "
                     "own address cannot be taken",
                     variable->name);
    /* So that the slot is pinned even if only pointers write it. */
    if (variable->is_pinned && !imp->filter)
        variable_load(imp, variable);
    Value address = place_address(&imp->e, variable_place(imp, variable));
    address.in_frame = true;
    return address;
}

static void import_load(Importer *imp, const Variable *variable)
{
    Value value = variable_load(imp, variable);
    value.converted = converted_locals_load(imp, variable);
    stack_push(imp, value);
}

static void import_store(Importer *imp, Variable *variable)
{
    bool can_follow = imp->instruction->opcode == IL_STLOC &&
                      variable->type->kind == ELEMENT_BYREF && !variable->is_pinned &&
                      !variable->is_shared;
    Value value = can_follow ? stack_pop_address(imp) : stack_pop(imp);
    converted_locals_store(imp, variable, can_follow ? value.converted : NULL);
    variable_store(imp, variable, value);
}

void import_variable_access(Importer *imp)
{
    IlOpcode opcode = imp->instruction->opcode;
    Variable *variable = named_variable(imp, imp->instruction);
    if (!variable) {
        bool is_local = opcode == IL_LDLOC || opcode == IL_LDLOCA || opcode == IL_STLOC;
        emit_invalid(&imp->e, "%s %u does not exist; the method has %u",
                     is_local ? "local" : "argument", (uint32_t)imp->instruction->operand,
                     is_local ? imp->variable_count - imp->argument_count : imp->argument_count);
        return;
    }
    if (type_layout(variable->type)->problem)
        emit_require_type(&imp->e, variable->type);
    if (opcode == IL_LDLOC || opcode == IL_LDARG)
        import_load(imp, variable);
    else if (opcode == IL_STLOC || opcode == IL_STARG)
        import_store(imp, variable);
    else
        stack_push(imp, variable_address(imp, variable));
}
