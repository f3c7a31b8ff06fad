/* Folding of type tests and calls. Ids, instances and targets are known once the program is
 * closed. */
#include "ir/analysis/classes.h"
#include "ir/image.h"
#include "ir/passes/simplify/simplifier.h"

#include "kiln/abi.h"

enum { MAX_MERGED_CLASSES = 8 };

static bool add_members(IrTarget *members, uint32_t *count, const IrClassSet *set)
{
    for (uint32_t i = 0; i < set->count; i++) {
        uint32_t at = 0;
        while (at < *count && (members[at].class != set->members[i].class ||
                               members[at].func != set->members[i].func))
            at++;
        if (at == MAX_MERGED_CLASSES)
            return false;
        members[at] = set->members[i];
        *count += at == *count;
    }
    return true;
}

void merge_classes(Simplifier *s, IrInst *phi)
{
    IrTarget members[MAX_MERGED_CLASSES];
    uint32_t count = 0;
    for (uint32_t i = 0; i < phi->arg_count; i++) {
        ClassSetStorage storage;
        const IrClassSet *set = classes_of(phi->args[i], &storage);
        if (phi->args[i] != phi && (!set || !add_members(members, &count, set)))
            return;
    }
    if (phi->classes && phi->classes->count <= count)
        return;
    IrClassSet set = {arena_copy(s->program->arena, members, count * sizeof *members), count};
    phi->classes = arena_copy(s->program->arena, &set, sizeof set);
}

/* Those of the object's classes that pass the tests of its type id on the way here. */
static const IrClassSet *classes_with_id(Simplifier *s, const IrInst *id, ClassSetStorage *storage)
{
    const IrClassSet *set = classes_of(ir_resolve(id->args[0]), storage);
    if (!set || set->count < 2)
        return set;
    IrTarget *members = ARENA_ARRAY(s->arena, IrTarget, set->count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < set->count; i++) {
        if (facts_may_equal(s, id, set->members[i].class->id))
            members[count++] = set->members[i];
    }
    storage->set = (IrClassSet){members, count};
    return &storage->set;
}

static const IrClassSet *classes_here(Simplifier *s, IrInst *object, ClassSetStorage *storage)
{
    IrInst key = {.op = IR_TYPE_ID, .type = IR_I32, .args = &object, .arg_count = 1};
    IrInst *id = s->program->closed ? *values_entry(s, &key) : NULL;
    if (!values_is_available(s, id))
        return classes_of(object, storage);
    const IrInst *known = facts_substitute(s, id);
    if (known->op != IR_CONST || known->imm <= 0 || known->imm >= s->program->classes.count)
        return classes_with_id(s, id, storage);
    storage->member = (IrTarget){s->program->classes.items[known->imm], NULL};
    storage->set = (IrClassSet){&storage->member, 1};
    return &storage->set;
}

uint32_t list_type_ids(const IrInst *id, int64_t *ids, uint32_t room)
{
    ClassSetStorage storage;
    const IrClassSet *set = classes_of(ir_resolve(id->args[0]), &storage);
    if (!set || set->count > room)
        return 0;
    for (uint32_t i = 0; i < set->count; i++)
        ids[i] = set->members[i].class->id;
    return set->count;
}

static Answer are_instances(const Simplifier *s, const IrClassSet *set, const IrClass *tested)
{
    if (!s->program->closed)
        return set && set->count == 1 && set->members->class == tested ? ANSWER_YES
                                                                       : ANSWER_UNKNOWN;
    if (!set)
        return tested->instances.count ? ANSWER_UNKNOWN : ANSWER_NO;
    uint32_t passing = 0;
    for (uint32_t i = 0; i < set->count; i++)
        passing += classes_is_instance(set->members[i].class, tested);
    if (passing == set->count)
        return ANSWER_YES;
    return passing ? ANSWER_UNKNOWN : ANSWER_NO;
}

static IrFunc *only_target(Simplifier *s, const IrInst *inst)
{
    ClassSetStorage storage;
    const IrClassSet *set = s->program->closed ? classes_here(s, inst->args[0], &storage) : NULL;
    IrFunc *only = NULL;
    for (uint32_t i = 0; set && i < set->count; i++) {
        IrFunc *target = classes_find_target(inst->selector, set->members[i].class);
        if (only && target && target != only)
            return NULL;
        only = target ? target : only;
    }
    return only;
}

static IrInst *fold_length(Simplifier *s, const IrInst *array)
{
    if (array->op == IR_NEW_ARRAY)
        return ir_resolve(array->args[0]);
    const IrData *data = image_data_at(array);
    int64_t offset = array->imm + KILN_LENGTH_OFFSET(s->program->target.pointer_bytes);
    ImageValue length;
    if (data && data->object_class && data->bytes &&
        image_read(s->program, data, offset, sizeof(int32_t), &length))
        return make_const(s, IR_I32, length.bits);
    return NULL;
}

IrInst *fold_object_query(Simplifier *s, IrInst *inst)
{
    IrInst *object = inst->args[0];
    if (inst->op == IR_LENGTH)
        return fold_length(s, object);
    if (inst->op == IR_IS_INSTANCE) {
        ClassSetStorage storage;
        Answer answer = are_instances(s, classes_here(s, object, &storage), inst->class);
        return answer == ANSWER_UNKNOWN ? NULL : make_const(s, IR_BOOL, answer == ANSWER_YES);
    }
    if (inst->op == IR_TYPE_ID) {
        const IrClass *exact = s->program->closed ? classes_exact(object) : NULL;
        return exact ? make_const(s, IR_I32, exact->id) : NULL;
    }
    IrFunc *target = only_target(s, inst);
    return target ? simplify_new(s, ir_address(&s->b, IR_PTR, &target->symbol, 0)) : NULL;
}

IrInst *fold_store_check(Simplifier *s, IrInst *inst)
{
    const IrClass *array = classes_exact(inst->args[0]);
    ClassSetStorage storage;
    const IrClassSet *values = classes_of(inst->args[1], &storage);
    if (is_const(inst->args[1], 0) || (array && array == inst->class) ||
        (array && array->element && are_instances(s, values, array->element) == ANSWER_YES))
        drop_inst(s, inst);
    return NULL;
}

IrInst *fold_init_check(Simplifier *s, IrInst *inst)
{
    if (inst->initializer->done)
        drop_inst(s, inst);
    return NULL;
}

static IrFunc *known_target(Simplifier *s, const IrInst *call)
{
    if (call->op == IR_CALL_VIRTUAL)
        return only_target(s, call);
    const IrInst *pointer = call->args[0];
    if (pointer->op != IR_ADDRESS || pointer->imm || pointer->symbol->kind != IR_SYMBOL_FUNC)
        return NULL;
    IrFunc *target = (IrFunc *)pointer->symbol;
    return ir_same_signature(target->signature, call->signature) ? target : NULL;
}

static void note_not_null_args(Simplifier *s, IrInst *call)
{
    uint64_t not_null = 0;
    for (uint32_t i = 0; i < call->arg_count && i < 64; i++) {
        if (ir_is_address(call->args[i]->type) && facts_not_null(s, call->args[i]))
            not_null |= (uint64_t)1 << i;
    }
    call->imm = (int64_t)not_null;
}

IrInst *fold_call(Simplifier *s, IrInst *inst)
{
    IrFunc *target = inst->op == IR_CALL ? NULL : known_target(s, inst);
    if (target) {
        if (inst->op == IR_CALL_INDIRECT) {
            inst->args++;
            inst->arg_count--;
        }
        inst->op = IR_CALL;
        inst->symbol = &target->symbol;
        inst->candidates = NULL;
        s->changed = true;
    }
    if (inst->op != IR_CALL)
        return NULL;
    note_not_null_args(s, inst);
    if (ir_callee(inst)->never_returns && !(inst->flags & IR_TAIL))
        cut_after(s, inst);
    return NULL;
}
