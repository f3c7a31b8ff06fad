/* Finds the classes that each reference can have, in the whole program.
 *
 * They flow through parameters, results, variables and fields. What comes through a pointer may be
 * anything. A function joins the graph when a call is found to reach it, so the targets of a
 * virtual call that no receiver selects add nothing. */
#include "ir/analysis/classes.h"
#include "ir/passes/classes/flow.h"
#include "ir/passes/passes.h"

static Node **new_params(const Flow *f, const IrSignature *signature)
{
    Node **params = ARENA_ARRAY(f->arena, Node *, signature->param_count);
    for (uint32_t i = 0; i < signature->param_count; i++)
        params[i] = flow_node(f, signature->params[i].type);
    return params;
}

static const FuncNodes *reach(Flow *f, IrFunc *func)
{
    FuncNodes *nodes = &f->funcs[func->symbol.id];
    if (!nodes->values) {
        nodes->params = new_params(f, func->signature);
        nodes->result = func->entry ? flow_node(f, func->signature->result) : f->anything;
        nodes->values = ARENA_ARRAY(f->arena, Node *, func->inst_count);
        VEC_PUSH(f->arena, f->reached, func);
    }
    return nodes;
}

static void reach_from_outside(Flow *f, IrSymbol *symbol)
{
    if (!symbol || symbol->kind != IR_SYMBOL_FUNC)
        return;
    IrFunc *func = (IrFunc *)symbol;
    const FuncNodes *nodes = reach(f, func);
    for (uint32_t i = 0; i < func->signature->param_count; i++)
        flow_make_anything(f, nodes->params[i]);
}

static void link_target(Flow *f, const Watcher *call, IrTarget receiver, IrFunc *target)
{
    if (!call->args) {
        reach_from_outside(f, &target->symbol);
        return;
    }
    const FuncNodes *nodes = reach(f, target);
    flow_add_member(f, nodes->params[0], receiver);
    for (uint32_t i = 1; i < target->signature->param_count; i++)
        flow_connect(f, call->args[i], nodes->params[i]);
    flow_connect(f, nodes->result, call->value);
}

static void link_all_targets(Flow *f, const Watcher *call)
{
    const IrSelector *selector = call->selector;
    Watcher **wide = &f->wide_calls[(selector->id * 2) + (call->args ? 1 : 0)];
    if (!*wide) {
        *wide = ARENA_NEW(f->arena, Watcher);
        (*wide)->args = call->args ? new_params(f, selector->signature) : NULL;
        (*wide)->value = flow_node(f, selector->signature->result);
        VEC_FOR_EACH(target, selector->targets)
            link_target(f, *wide, (IrTarget){target.class, NULL}, target.func);
    }
    for (uint32_t i = 1; call->args && i < selector->signature->param_count; i++)
        flow_connect(f, call->args[i], (*wide)->args[i]);
    flow_connect(f, (*wide)->value, call->value);
}

static void call_on(Flow *f, const Watcher *call, const IrTarget *receiver)
{
    IrFunc *target = receiver ? classes_find_target(call->selector, receiver->class) : NULL;
    if (target)
        link_target(f, call, *receiver, target);
    else if (!receiver)
        link_all_targets(f, call);
}

static IrTarget image_member(const IrData *object)
{
    VEC_FOR_EACH(reloc, object->relocs) {
        if (reloc.alias && reloc.alias->is_delegate_function &&
            reloc.symbol->kind == IR_SYMBOL_FUNC)
            return (IrTarget){object->object_class, (IrFunc *)reloc.symbol};
    }
    return (IrTarget){object->object_class, NULL};
}

static Node *node_of_object(Flow *f, IrTarget member)
{
    Node *node = flow_node(f, IR_REF);
    VEC_PUSH(f->arena, node->members, member);
    return node;
}

static Node *make_value_node(Flow *f, const FuncNodes *nodes, const IrInst *inst)
{
    if (inst->op == IR_PARAM)
        return nodes->params[inst->imm];
    if (inst->op == IR_PHI || inst->op == IR_SELECT || inst->op == IR_CALL_VIRTUAL ||
        inst->op == IR_CONST || inst->op == IR_LOAD)
        return flow_node(f, IR_REF);
    if (inst->op == IR_CALL)
        return reach(f, ir_callee(inst))->result;
    IrClass *exact = classes_exact(inst);
    if (exact && inst->op == IR_ADDRESS)
        return node_of_object(f, image_member((const IrData *)inst->symbol));
    return exact ? node_of_object(f, (IrTarget){exact, NULL}) : f->anything;
}

static void add_virtual_call(Flow *f, Node *const *values, const IrInst *inst)
{
    Watcher call = {call_on, inst->selector, .value = values[inst->id]};
    if (inst->op == IR_CALL_VIRTUAL) {
        call.args = ARENA_ARRAY(f->arena, Node *, inst->arg_count);
        for (uint32_t i = 0; i < inst->arg_count; i++)
            call.args[i] = values[inst->args[i]->id];
    }
    flow_watch(f, values[inst->args[0]->id], call);
}

static void connect_load(Flow *f, Node *const *values, const IrInst *load)
{
    const IrInst *address = load->args[0];
    const IrInst *object = address->op == IR_PTR_ADD ? address->args[0] : address;
    if (load->alias && load->alias->addressable && object->type == IR_REF)
        fields_load_element(f, values[object->id], values[load->id]);
    else
        fields_load(f, load->alias, values[address->id], values[load->id]);
}

static void connect_inst(Flow *f, const FuncNodes *nodes, const IrInst *inst)
{
    Node *const *values = nodes->values;
    switch (inst->op) {
    case IR_PHI:
    case IR_SELECT:
        for (uint32_t i = 0; i < inst->arg_count; i++)
            flow_connect(f, values[inst->args[i]->id], values[inst->id]);
        break;
    case IR_LOAD:
        if (inst->type == IR_REF)
            connect_load(f, values, inst);
        break;
    case IR_STORE:
        fields_store(f, inst->alias, values[inst->args[0]->id], values[inst->args[1]->id]);
        break;
    case IR_CALL: {
        const FuncNodes *callee = reach(f, ir_callee(inst));
        for (uint32_t i = 0; i < inst->arg_count; i++)
            flow_connect(f, values[inst->args[i]->id], callee->params[i]);
        break;
    }
    case IR_CALL_VIRTUAL:
    case IR_VIRTUAL_TARGET:
        add_virtual_call(f, values, inst);
        break;
    case IR_RETURN:
        if (inst->arg_count)
            flow_connect(f, values[inst->args[0]->id], nodes->result);
        break;
    case IR_ADDRESS:
        reach_from_outside(f, inst->symbol);
        break;
    case IR_INIT_CHECK:
        reach_from_outside(f, &inst->initializer->run->symbol);
        break;
    default:
        break;
    }
}

/* A delegate's function is set where it is allocated, and never changes. It is known if just one
 * store sets it. */
static void note_delegate(const FuncNodes *nodes, const IrInst *store, bool *is_set)
{
    const IrInst *object = store->args[0];
    const IrInst *value = store->args[1];
    if (object->op != IR_NEW || !store->alias || !store->alias->is_delegate_function)
        return;
    if (value->op == IR_BITCAST)
        value = value->args[0];
    bool is_known =
        !is_set[object->id] && value->op == IR_ADDRESS && value->symbol->kind == IR_SYMBOL_FUNC;
    nodes->values[object->id]->members.items->func = is_known ? (IrFunc *)value->symbol : NULL;
    is_set[object->id] = true;
}

static bool accesses_reference(const IrInst *inst, uint32_t index)
{
    return index == 0 && ((inst->op == IR_LOAD && inst->type == IR_REF) ||
                          (inst->op == IR_STORE && inst->args[1]->type == IR_REF));
}

/* A variable that changes in a protected region stays in its slot. It gets a node, by the slot's
 * id, if nothing but loads and stores of references can reach it. */
static Node **make_variable_nodes(Flow *f, const IrFunc *func)
{
    Node **variables = ARENA_ARRAY(f->arena, Node *, func->slots.count);
    VEC_FOR_EACH(slot, func->slots) {
        if (slot != func->filter_frame && slot->layout.ref_count == 1)
            variables[slot->id] = flow_node(f, IR_REF);
    }
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block) {
            for (uint32_t i = 0; i < inst->arg_count; i++) {
                if (inst->args[i]->op == IR_SLOT && !accesses_reference(inst, i))
                    variables[inst->args[i]->slot->id] = NULL;
            }
        }
    }
    return variables;
}

static bool connect_variable(Flow *f, Node *const *values, Node *const *variables,
                             const IrInst *inst)
{
    if (!accesses_reference(inst, 0) || inst->args[0]->op != IR_SLOT)
        return false;
    Node *variable = variables[inst->args[0]->slot->id];
    if (variable && inst->op == IR_LOAD)
        flow_connect(f, variable, values[inst->id]);
    else if (variable)
        flow_connect(f, values[inst->args[1]->id], variable);
    return variable != NULL;
}

static void scan_func(Flow *f, const IrFunc *func)
{
    const FuncNodes *nodes = &f->funcs[func->symbol.id];
    bool *is_set = ARENA_ARRAY(f->arena, bool, func->inst_count);
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block) {
            if (inst->type == IR_REF)
                nodes->values[inst->id] = make_value_node(f, nodes, inst);
            else if (inst->op == IR_STORE)
                note_delegate(nodes, inst, is_set);
        }
    }
    Node **variables = make_variable_nodes(f, func);
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block) {
            if (!connect_variable(f, nodes->values, variables, inst))
                connect_inst(f, nodes, inst);
        }
    }
}

/* A field that no code stores to is the runtime's, or stays null. */
static bool survey_inst(void *context, IrFunc *func, IrInst *inst)
{
    (void)func;
    if (inst->op == IR_STORE && inst->args[1]->type == IR_REF && inst->args[1]->op != IR_CONST)
        fields_track(context, inst->alias);
    const IrInst *load = classes_delegate_load(inst);
    if (load && load->alias && !load->alias->addressable)
        load->alias->is_delegate_function = true;
    return false;
}

static void seed_data(Flow *f, const IrData *data)
{
    Node *holder = data->object_class ? node_of_object(f, image_member(data)) : NULL;
    VEC_FOR_EACH(reloc, data->relocs) {
        reach_from_outside(f, reloc.symbol);
        if (!reloc.alias || reloc.symbol->kind != IR_SYMBOL_DATA ||
            !((IrData *)reloc.symbol)->object_class)
            continue;
        fields_track(f, reloc.alias);
        fields_store(f, reloc.alias, holder,
                     node_of_object(f, image_member((IrData *)reloc.symbol)));
    }
}

static void seed(Flow *f)
{
    IrProgram *program = f->program;
    rewrite_program(program, survey_inst, f);
    VEC_FOR_EACH(data, program->data) {
        if (data->symbol.live)
            seed_data(f, data);
    }
    for (uint32_t i = 0; i < IR_FAULT_COUNT; i++)
        reach_from_outside(f, (IrSymbol *)program->faults[i]);
    reach_from_outside(f, (IrSymbol *)program->store_check);
    VEC_FOR_EACH(func, program->funcs) {
        if (ir_is_compiled(func) &&
            (func->symbol.exported || func->signature->convention != IR_CALL_MANAGED))
            reach_from_outside(f, &func->symbol);
    }
}

static bool publish(void *context, IrFunc *func, IrInst *inst)
{
    const Flow *f = context;
    Node *const *values = f->funcs[func->symbol.id].values;
    Node *node = values ? values[inst->id] : NULL;
    if (!node || node->anything || (inst->classes && inst->classes->count < node->members.count))
        return false;
    if (!node->published) {
        Arena *arena = f->program->arena;
        uint32_t count = node->members.count;
        IrClassSet set = {arena_copy(arena, node->members.items, count * sizeof(IrTarget)), count};
        node->published = arena_copy(arena, &set, sizeof set);
    }
    inst->classes = node->published;
    return false;
}

void pass_propagate_classes(IrProgram *program, Arena *scratch)
{
    Flow f = {
        .program = program,
        .arena = scratch,
        .anything = ARENA_NEW(scratch, Node),
        .funcs = ARENA_ARRAY(scratch, FuncNodes, program->funcs.count),
        .fields = ARENA_ARRAY(scratch, struct Field *, program->aliases.count),
        .class_fields = g_hash_table_new(g_int64_hash, g_int64_equal),
        .wide_calls = ARENA_ARRAY(scratch, Watcher *, program->selectors.count * 2),
    };
    f.anything->anything = true;
    seed(&f);
    VEC_FOR_EACH(func, f.reached) {
        scan_func(&f, func);
        flow_settle(&f);
    }
    g_hash_table_destroy(f.class_fields);
    rewrite_program(program, publish, &f);
}
