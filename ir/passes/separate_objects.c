/* Takes objects in the frame out of the phis that merge them with others, so that their fields can
 * become registers. `foreach` over an interface makes such phis: its enumerator is new, or else the
 * shared one of an empty collection.
 *
 * Phis beside the old ones tell the type id, and which of the objects arrived. Each use becomes a
 * choice between those objects and the old phi, which no longer holds them. Most uses follow a test
 * of the type id, so the simplifier then keeps just one arm. */
#include "ir/analysis/classes.h"
#include "ir/choice.h"
#include "ir/edit.h"
#include "ir/passes/passes.h"

enum { MAX_OBJECTS = 3, MAX_PHIS = 8, MAX_USES = 96 };

/* Phis that feed one another. */
typedef struct Web {
    VEC(IrInst *) phis, users;
    VEC(IrInst *) objects; /* those of its inputs that are in the frame */
    VEC(IrInst *) others;
    bool is_unfit;
} Web;

/* What stands beside a phi of a web. */
typedef struct Beside {
    struct IrInst *leader; /* union-find */
    Web *web;
    IrInst *id;
    IrInst *arrival; /* one more than the index in `objects`; 0 for any other */
} Beside;

static bool is_merge(const IrInst *value)
{
    return value->op == IR_PHI && value->type == IR_REF;
}

static IrInst *leader_of(Beside *beside, IrInst *phi)
{
    while (beside[phi->id].leader) {
        IrInst *next = beside[phi->id].leader;
        if (beside[next->id].leader)
            beside[phi->id].leader = beside[next->id].leader;
        phi = next;
    }
    return phi;
}

static Web *web_of(Beside *beside, IrInst *phi, Arena *arena)
{
    Web **web = &beside[leader_of(beside, phi)->id].web;
    if (!*web)
        *web = ARENA_NEW(arena, Web);
    return *web;
}

static uint32_t arrival_of(const Web *web, const IrInst *input)
{
    for (uint32_t i = 0; i < web->objects.count; i++) {
        if (web->objects.items[i] == input)
            return i + 1;
    }
    return 0;
}

static void add_input(Web *web, IrInst *input, Arena *arena)
{
    if (is_merge(input) || web->is_unfit || arrival_of(web, input))
        return;
    if (classes_is_frame_object(input))
        VEC_PUSH(arena, web->objects, input);
    else
        VEC_PUSH(arena, web->others, input);
    bool has_id = input->op == IR_ADDRESS || input->op == IR_NEW || (input->flags & IR_NOT_NULL);
    web->is_unfit = web->objects.count > MAX_OBJECTS || (!has_id && input->op != IR_CONST);
}

static void add_user(Web *web, IrInst *user, uint32_t index, Arena *arena)
{
    /* The fields would stay in memory anyway, or the user cannot be one arm of a choice. */
    web->is_unfit |= user->op == IR_PTR_ADD || user->op == IR_BITCAST || user->op == IR_SELECT ||
                     (ir_op_properties(user->op) & OP_TERMINATOR) ||
                     (user->next && user->next->op == IR_SECOND_RESULT);
    for (uint32_t i = 0; i < user->arg_count; i++)
        web->is_unfit |= i != index && is_merge(user->args[i]) && user->op != IR_STORE;
    web->is_unfit |= user->op == IR_STORE && index != 0;
    VEC_PUSH(arena, web->users, user);
}

static Beside *find_webs(IrFunc *func, Arena *arena)
{
    Beside *beside = ARENA_ARRAY(arena, Beside, func->inst_count);
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_PHI(phi, block) {
            for (uint32_t i = 0; is_merge(phi) && i < phi->arg_count; i++) {
                IrInst *own = leader_of(beside, phi);
                IrInst *other = is_merge(phi->args[i]) ? leader_of(beside, phi->args[i]) : own;
                if (other != own)
                    beside[own->id].leader = other;
            }
        }
    }
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block) {
            if (is_merge(inst))
                VEC_PUSH(arena, web_of(beside, inst, arena)->phis, inst);
            for (uint32_t i = 0; i < inst->arg_count; i++) {
                if (is_merge(inst))
                    add_input(web_of(beside, inst, arena), inst->args[i], arena);
                else if (is_merge(inst->args[i]))
                    add_user(web_of(beside, inst->args[i], arena), inst, i, arena);
            }
        }
    }
    return beside;
}

static void add_phis_beside(IrFunc *func, const Web *web, Beside *beside)
{
    VEC_FOR_EACH(phi, web->phis) {
        IrBuilder b = ir_before(func, phi);
        beside[phi->id].id = ir_phi(&b, IR_I32, NULL, NULL, 0);
        beside[phi->id].arrival = ir_phi(&b, IR_I32, NULL, NULL, 0);
    }
    VEC_FOR_EACH(phi, web->phis) {
        for (uint32_t i = 0; i < phi->arg_count; i++) {
            IrInst *input = phi->args[i];
            IrBuilder b = ir_before(func, phi->blocks[i]->last);
            Beside values = is_merge(input) ? beside[input->id] : (Beside){0};
            if (!values.id) {
                values.id = input->op == IR_CONST ? ir_const(&b, IR_I32, 0)
                                                  : ir_emit1(&b, IR_TYPE_ID, IR_I32, input);
                values.arrival = ir_const(&b, IR_I32, arrival_of(web, input));
            }
            ir_phi_add(func, beside[phi->id].id, values.id, b.block);
            ir_phi_add(func, beside[phi->id].arrival, values.arrival, b.block);
            if (arrival_of(web, input))
                phi->args[i] = ir_const(&b, IR_REF, 0);
        }
        phi->flags &= ~(uint32_t)IR_NOT_NULL;
    }
}

static bool may_have_class(const IrInst *value, const IrClass *class)
{
    ClassSetStorage storage;
    const IrClassSet *set = classes_of(value, &storage);
    for (uint32_t i = 0; set && i < set->count; i++) {
        if (set->members[i].class == class)
            return true;
    }
    return !set;
}

static IrInst *has_arrived(IrBuilder *b, const Web *web, Beside beside, IrInst *object)
{
    const IrClass *class = classes_exact(object);
    bool shares_class = false;
    VEC_FOR_EACH(other, web->objects)
        shares_class |= other != object && may_have_class(other, class);
    VEC_FOR_EACH(other, web->others)
        shares_class |= may_have_class(other, class);
    IrInst *has_class = ir_cmp(b, IR_EQ, beside.id, ir_const(b, IR_I32, class->id));
    if (!shares_class)
        return has_class;
    IrInst *arrival = ir_const(b, IR_I32, arrival_of(web, object));
    return ir_binary(b, IR_AND, has_class, ir_cmp(b, IR_EQ, beside.arrival, arrival));
}

/* The address of a slot is the same anywhere, but must be made where it is used. */
static IrInst *make_again(IrBuilder *b, const IrInst *address)
{
    IrInst *args[2];
    for (uint32_t i = 0; i < address->arg_count; i++)
        args[i] = make_again(b, address->args[i]);
    IrInst *copy = ir_clone(b, address);
    for (uint32_t i = 0; i < address->arg_count; i++)
        copy->args[i] = args[i];
    return copy;
}

static void separate_user(IrFunc *func, const Web *web, const Beside *all, IrInst *user)
{
    uint32_t index = 0;
    while (!is_merge(user->args[index]))
        index++;
    Beside beside = all[user->args[index]->id];
    if (user->op == IR_TYPE_ID) {
        ir_replace(func, user, beside.id);
        return;
    }
    Choice choice = choice_begin(func, user);
    VEC_FOR_EACH(object, web->objects) {
        IrBuilder arm = choice_if(&choice, has_arrived(&choice.b, web, beside, object), 0);
        IrInst *address = make_again(&arm, object);
        IrInst *copy = ir_clone(&arm, user);
        copy->args[index] = address;
        choice_yield(&choice, &arm, copy);
    }
    choice_end(&choice, ir_clone(&choice.b, user));
}

bool pass_separate_objects(IrFunc *func, Arena *scratch)
{
    uint32_t old_inst_count = func->inst_count;
    Beside *beside = find_webs(func, scratch);
    bool changed = false;
    for (uint32_t id = 0; id < old_inst_count; id++) {
        const Web *web = beside[id].web;
        if (!web || web->is_unfit || !web->objects.count || web->phis.count > MAX_PHIS ||
            web->users.count > MAX_USES)
            continue;
        add_phis_beside(func, web, beside);
        for (uint32_t i = web->users.count; i-- > 0;)
            separate_user(func, web, beside, web->users.items[i]);
        changed = true;
    }
    if (changed) {
        pass_clean_cfg(func, scratch);
        pass_tidy(func, scratch);
    }
    return changed;
}
