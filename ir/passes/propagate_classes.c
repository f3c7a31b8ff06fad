/* Finds the classes that each reference can have, in the whole program.
 *
 * Sets of classes flow along a graph whose nodes are parameters, results, phis and fields. A field
 * has one node for all objects. What comes through a pointer may be anything, and so may a set
 * that grows large. A function joins the graph when a call is found to reach it, so the targets
 * of a virtual call that no receiver selects add nothing. */
#include "ir/analysis/classes.h"
#include "ir/passes/passes.h"

enum { MAX_MEMBERS = 16 };

typedef struct Node Node;

/* A virtual call, or all the calls of a selector whose receiver may be anything. */
typedef struct Site {
    const IrSelector *selector;
    Node **args; /* NULL for those that are not references; none if the target is not called */
    Node *result;
    uint32_t members_linked;
} Site;

struct Node {
    VEC(IrTarget) members;
    bool anything, queued;
    VEC(Node *) flows_to;
    VEC(Site *) sites; /* whose receiver this is */
    const IrClassSet *published;
};

typedef struct FuncNodes {
    Node **params;
    Node *result;
    Node **values; /* by instruction id; NULL until the function is reached */
} FuncNodes;

typedef struct Flow {
    IrProgram *program;
    Arena *arena;
    Node *anything;
    FuncNodes *funcs;  /* by id */
    Node **fields;     /* by alias id; NULL if the IR does not show all that is stored there */
    Site **wide_sites; /* two by selector id: for taking the target's address, and for calling it */
    VEC(IrFunc *) reached;
    uint32_t scanned_count;
    VEC(Node *) changed;
} Flow;

static void note_change(Flow *f, Node *node)
{
    if (!node->queued) {
        node->queued = true;
        VEC_PUSH(f->arena, f->changed, node);
    }
}

static void make_anything(Flow *f, Node *node)
{
    if (node && !node->anything) {
        node->anything = true;
        note_change(f, node);
    }
}

static void add_member(Flow *f, Node *node, IrTarget member)
{
    if (!node || node->anything)
        return;
    VEC_FOR_EACH(known, node->members) {
        if (known.class == member.class && known.func == member.func)
            return;
    }
    node->anything = node->members.count == MAX_MEMBERS;
    VEC_PUSH(f->arena, node->members, member);
    note_change(f, node);
}

static void pour(Flow *f, const Node *from, Node *to)
{
    if (from->anything)
        make_anything(f, to);
    for (uint32_t i = 0; !to->anything && i < from->members.count; i++)
        add_member(f, to, from->members.items[i]);
}

static void connect(Flow *f, Node *from, Node *to)
{
    if (!from || !to || from == to || to->anything)
        return;
    pour(f, from, to);
    if (!from->anything)
        VEC_PUSH(f->arena, from->flows_to, to);
}

static Node *new_node(const Flow *f, IrType type)
{
    return type == IR_REF ? ARENA_NEW(f->arena, Node) : NULL;
}

static Node **new_params(const Flow *f, const IrSignature *signature)
{
    Node **params = ARENA_ARRAY(f->arena, Node *, signature->param_count);
    for (uint32_t i = 0; i < signature->param_count; i++)
        params[i] = new_node(f, signature->params[i].type);
    return params;
}

static const FuncNodes *reach(Flow *f, IrFunc *func)
{
    FuncNodes *nodes = &f->funcs[func->symbol.id];
    if (!nodes->values) {
        nodes->params = new_params(f, func->signature);
        nodes->result = func->entry ? new_node(f, func->signature->result) : f->anything;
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
        make_anything(f, nodes->params[i]);
}

static void link_target(Flow *f, const Site *site, IrTarget receiver, IrFunc *target)
{
    if (!site->args) {
        reach_from_outside(f, &target->symbol);
        return;
    }
    const FuncNodes *nodes = reach(f, target);
    add_member(f, nodes->params[0], receiver);
    for (uint32_t i = 1; i < target->signature->param_count; i++)
        connect(f, site->args[i], nodes->params[i]);
    connect(f, nodes->result, site->result);
}

static void link_all_targets(Flow *f, const Site *site)
{
    const IrSelector *selector = site->selector;
    Site **wide = &f->wide_sites[(selector->id * 2) + (site->args ? 1 : 0)];
    if (!*wide) {
        *wide = ARENA_NEW(f->arena, Site);
        **wide = (Site){selector, site->args ? new_params(f, selector->signature) : NULL,
                        new_node(f, selector->signature->result), 0};
        VEC_FOR_EACH(target, selector->targets)
            link_target(f, *wide, (IrTarget){target.class, NULL}, target.func);
    }
    for (uint32_t i = 1; site->args && i < selector->signature->param_count; i++)
        connect(f, site->args[i], (*wide)->args[i]);
    connect(f, (*wide)->result, site->result);
}

static void update_site(Flow *f, Site *site, const Node *receiver)
{
    while (!receiver->anything && site->members_linked < receiver->members.count) {
        IrTarget member = receiver->members.items[site->members_linked++];
        IrFunc *target = classes_find_target(site->selector, member.class);
        if (target)
            link_target(f, site, member, target);
    }
    if (receiver->anything)
        link_all_targets(f, site);
}

static IrTarget image_member(const IrData *object)
{
    VEC_FOR_EACH(reloc, object->relocs) {
        if (reloc.symbol && reloc.symbol->kind == IR_SYMBOL_FUNC)
            return (IrTarget){object->object_class, (IrFunc *)reloc.symbol};
    }
    return (IrTarget){object->object_class, NULL};
}

static Node *node_of_object(Flow *f, IrTarget member)
{
    Node *node = new_node(f, IR_REF);
    VEC_PUSH(f->arena, node->members, member);
    return node;
}

static Node *make_value_node(Flow *f, const FuncNodes *nodes, const IrInst *inst)
{
    if (inst->op == IR_PARAM)
        return nodes->params[inst->imm];
    if (inst->op == IR_PHI || inst->op == IR_SELECT || inst->op == IR_CALL_VIRTUAL ||
        inst->op == IR_CONST)
        return new_node(f, IR_REF);
    if (inst->op == IR_CALL)
        return reach(f, ir_callee(inst))->result;
    if (inst->op == IR_LOAD && inst->alias && f->fields[inst->alias->id])
        return f->fields[inst->alias->id];
    IrClass *exact = classes_exact(inst);
    if (exact && inst->op == IR_ADDRESS)
        return node_of_object(f, image_member((const IrData *)inst->symbol));
    return exact ? node_of_object(f, (IrTarget){exact, NULL}) : f->anything;
}

static void add_site(Flow *f, Node *const *values, const IrInst *inst)
{
    Site *site = ARENA_NEW(f->arena, Site);
    site->selector = inst->selector;
    if (inst->op == IR_CALL_VIRTUAL) {
        site->result = values[inst->id];
        site->args = ARENA_ARRAY(f->arena, Node *, inst->arg_count);
        for (uint32_t i = 0; i < inst->arg_count; i++)
            site->args[i] = values[inst->args[i]->id];
    }
    Node *receiver = values[inst->args[0]->id] ? values[inst->args[0]->id] : f->anything;
    if (!receiver->anything)
        VEC_PUSH(f->arena, receiver->sites, site);
    update_site(f, site, receiver);
}

static void connect_inst(Flow *f, const FuncNodes *nodes, const IrInst *inst)
{
    Node *const *values = nodes->values;
    switch (inst->op) {
    case IR_PHI:
    case IR_SELECT:
        for (uint32_t i = 0; i < inst->arg_count; i++)
            connect(f, values[inst->args[i]->id], values[inst->id]);
        break;
    case IR_STORE:
        if (inst->alias)
            connect(f, values[inst->args[1]->id], f->fields[inst->alias->id]);
        break;
    case IR_CALL: {
        const FuncNodes *callee = reach(f, ir_callee(inst));
        for (uint32_t i = 0; i < inst->arg_count; i++)
            connect(f, values[inst->args[i]->id], callee->params[i]);
        break;
    }
    case IR_CALL_VIRTUAL:
    case IR_VIRTUAL_TARGET:
        add_site(f, values, inst);
        break;
    case IR_RETURN:
        if (inst->arg_count)
            connect(f, values[inst->args[0]->id], nodes->result);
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

/* A new object that is given a function's address is taken for a delegate of that function. */
static void note_delegate(const FuncNodes *nodes, const IrInst *store)
{
    const IrInst *value = store->args[1];
    if (store->args[0]->op == IR_NEW && value->op == IR_ADDRESS &&
        value->symbol->kind == IR_SYMBOL_FUNC) {
        IrTarget *member = nodes->values[store->args[0]->id]->members.items;
        member->func = member->func ? member->func : (IrFunc *)value->symbol;
    }
}

static void scan_func(Flow *f, const IrFunc *func)
{
    const FuncNodes *nodes = &f->funcs[func->symbol.id];
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block) {
            if (inst->type == IR_REF)
                nodes->values[inst->id] = make_value_node(f, nodes, inst);
            else if (inst->op == IR_STORE)
                note_delegate(nodes, inst);
        }
    }
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block)
            connect_inst(f, nodes, inst);
    }
}

static void solve(Flow *f)
{
    while (f->changed.count || f->scanned_count < f->reached.count) {
        if (f->scanned_count < f->reached.count) {
            scan_func(f, f->reached.items[f->scanned_count++]);
            continue;
        }
        Node *node = f->changed.items[--f->changed.count];
        node->queued = false;
        VEC_FOR_EACH(to, node->flows_to)
            pour(f, node, to);
        VEC_FOR_EACH(site, node->sites)
            update_site(f, site, node);
    }
}

static Node *track_field(Flow *f, const IrAlias *alias)
{
    if (!alias || alias->addressable || f->program->puns_objects)
        return NULL;
    if (!f->fields[alias->id])
        f->fields[alias->id] = new_node(f, IR_REF);
    return f->fields[alias->id];
}

/* A field that no code stores to is the runtime's, or stays null. */
static bool note_stored_field(void *context, IrFunc *func, IrInst *inst)
{
    (void)func;
    if (inst->op == IR_STORE && inst->args[1]->type == IR_REF && inst->args[1]->op != IR_CONST)
        track_field(context, inst->alias);
    return false;
}

static void seed_data(Flow *f, const IrData *data)
{
    VEC_FOR_EACH(reloc, data->relocs) {
        reach_from_outside(f, reloc.symbol);
        if (reloc.symbol && reloc.symbol->kind == IR_SYMBOL_DATA &&
            ((IrData *)reloc.symbol)->object_class)
            add_member(f, track_field(f, reloc.alias), image_member((IrData *)reloc.symbol));
    }
}

static void seed(Flow *f)
{
    IrProgram *program = f->program;
    rewrite_program(program, note_stored_field, f);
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
        .fields = ARENA_ARRAY(scratch, Node *, program->aliases.count),
        .wide_sites = ARENA_ARRAY(scratch, Site *, program->selectors.count * 2),
    };
    f.anything->anything = true;
    seed(&f);
    solve(&f);
    rewrite_program(program, publish, &f);
}
