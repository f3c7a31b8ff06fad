/* Follows every path of a method until what is known where paths join stops changing. */
#include "frontend/rings/verifier.h"

#include "frontend/rings/access.h"

typedef struct Join {
    Items stack;
    bool is_reached, is_pending;
} Join;

typedef struct Walk {
    Verifier v;
    Join **joins; /* by IL offset */
    VEC(uint32_t) pending;
} Walk;

static const struct {
    IlOpcode opcode;
    const char *rule;
} NEVER_VERIFIABLE[] = {
    {IL_CALLI, "call through a function pointer (calli)"},
    {IL_JMP, "use jmp"},
    {IL_LOCALLOC, "allocate on the stack (localloc, or C#'s stackalloc)"},
    {IL_CPBLK, "copy raw memory (cpblk)"},
    {IL_INITBLK, "fill raw memory (initblk)"},
    {IL_ARGLIST, "take variable arguments"},
    {IL_MKREFANY, "use typed references"},
    {IL_REFANYVAL, "use typed references"},
    {IL_REFANYTYPE, "use typed references"},
    {IL_NO, "leave out run-time checks (no.)"},
};

static void mark_join(Walk *walk, int64_t offset)
{
    if (offset >= 0 && offset < walk->v.body->code.size_bytes && !walk->joins[offset])
        walk->joins[offset] = ARENA_NEW(walk->v.arena, Join);
}

static void for_each_target(Walk *walk, void (*visit)(Walk *walk, int64_t offset))
{
    const IlInstruction *instruction = &walk->v.instruction;
    IlOperand operand = il_opcode_info(instruction->opcode)->operand;
    if (operand == OPERAND_BRANCH32)
        visit(walk, instruction->operand);
    for (uint32_t i = 0; operand == OPERAND_SWITCH && i < instruction->operand; i++)
        visit(walk, il_switch_target(walk->v.body->code, instruction, i));
}

static void flow_to(Walk *walk, int64_t offset)
{
    Verifier *v = &walk->v;
    mark_join(walk, offset);
    Join *join = offset >= 0 && offset < v->body->code.size_bytes ? walk->joins[offset] : NULL;
    if (!join || (join->is_reached && join->stack.count != v->stack.count))
        verifier_refuse_invalid(v);
    if (!join || v->has_stopped)
        return;
    bool has_changed = !join->is_reached;
    for (uint32_t i = 0; i < v->stack.count; i++) {
        if (join->is_reached)
            has_changed |= item_merge(v, &join->stack.items[i], v->stack.items[i]);
        else
            VEC_PUSH(v->arena, join->stack, v->stack.items[i]);
    }
    join->is_reached = true;
    if (has_changed && !join->is_pending) {
        join->is_pending = true;
        VEC_PUSH(v->arena, walk->pending, (uint32_t)offset);
    }
}

static void verify_return(Verifier *v)
{
    Type *result = method_signature(v->method)->result;
    if (result->kind == ELEMENT_VOID)
        return;
    Item item = item_pop(v);
    item_require(v, item, result);
    if (item_escape(item) == ESCAPE_NOWHERE)
        verifier_refuse(v, "return a pointer that may be into its own frame");
    if (item.is_readonly && !result_is_readonly(v->method))
        verifier_refuse(v, "return a read-only reference as a writable one");
}

static Type *as_boxed(Type *type)
{
    Type *value = type_nullable_value(type);
    return value ? value : type;
}

static void verify_conversion(Verifier *v)
{
    IlOpcode opcode = v->instruction.opcode;
    Type *type = verifier_type_operand(v);
    item_require(v, item_pop(v),
                 opcode == IL_BOX ? type : type_primitive(v->types, ELEMENT_OBJECT));
    Item result = item_of_type(v, type);
    if (opcode == IL_UNBOX)
        result = (Item){.kind = ITEM_BYREF,
                        .type = type,
                        .address = as_boxed(type) == type ? ESCAPE_ANYWHERE : ESCAPE_NOWHERE};
    else if (opcode != IL_UNBOX_ANY)
        result = (Item){.kind = ITEM_OBJECT, .type = as_boxed(type)};
    item_push(v, result);
}

static void verify_handle(Verifier *v)
{
    const Token *token =
        module_token(v->method->def->owner->module, (uint32_t)v->instruction.operand);
    const char *handle = "System.RuntimeTypeHandle";
    if (token && token->kind != TOKEN_TYPE)
        handle =
            token->kind == TOKEN_FIELD ? "System.RuntimeFieldHandle" : "System.RuntimeMethodHandle";
    item_push(v, (Item){.kind = ITEM_STRUCT, .type = library_type(v->types, handle)});
}

static void verify_duplicate(Verifier *v)
{
    Item item = item_pop(v);
    item_push(v, item);
    item.is_copy = true;
    item_push(v, item);
}

static void verify_prefix(Verifier *v)
{
    IlOpcode opcode = v->instruction.opcode;
    v->has_readonly_prefix |= opcode == IL_READONLY;
    v->has_tail_prefix |= opcode == IL_TAIL;
    if (opcode == IL_CONSTRAINED)
        v->constrained = verifier_type_operand(v);
}

/* Arithmetic takes only numbers. A comparison can do no harm, whatever it is given. */
static void verify_numeric(Verifier *v)
{
    IlOpcode opcode = v->instruction.opcode;
    const IlOpcodeInfo *info = il_opcode_info(opcode);
    bool discards = opcode == IL_POP || info->flow != FLOW_NEXT;
    for (int i = 0; i < info->pops; i++) {
        if (discards || (opcode >= IL_CEQ && opcode <= IL_CLT_UN))
            item_pop(v);
        else
            item_pop_number(v);
    }
    if (!discards && opcode != IL_NOP && opcode != IL_BREAK)
        item_push(v, (Item){.kind = ITEM_NUMBER,
                            .is_constant = opcode == IL_LDC_I4,
                            .constant = v->instruction.operand});
}

static void verify_other(Verifier *v)
{
    IlOpcode opcode = v->instruction.opcode;
    if (opcode == IL_RET) {
        verify_return(v);
    } else if (opcode == IL_DUP) {
        verify_duplicate(v);
    } else if (opcode == IL_LDNULL || opcode == IL_LDSTR) {
        item_push(v, (Item){.kind = ITEM_OBJECT,
                            .type = opcode == IL_LDSTR ? type_primitive(v->types, ELEMENT_STRING)
                                                       : NULL});
    } else if (opcode == IL_BOX || opcode == IL_UNBOX || opcode == IL_UNBOX_ANY ||
               opcode == IL_CASTCLASS || opcode == IL_ISINST) {
        verify_conversion(v);
    } else if (opcode == IL_NEWARR) {
        item_pop_number(v);
        item_push(v, item_of_type(v, type_vector_of(verifier_type_operand(v))));
    } else if (opcode == IL_LDTOKEN) {
        verify_handle(v);
    } else if (opcode == IL_THROW) {
        item_require(v, item_pop(v), type_primitive(v->types, ELEMENT_OBJECT));
    } else if (opcode == IL_LEAVE) {
        v->stack.count = 0;
    } else {
        verify_numeric(v);
    }
}

static void verify_instruction(Verifier *v)
{
    IlOpcode opcode = v->instruction.opcode;
    for (size_t i = 0; i < G_N_ELEMENTS(NEVER_VERIFIABLE); i++) {
        if (NEVER_VERIFIABLE[i].opcode == opcode)
            verifier_refuse(v, "%s", NEVER_VERIFIABLE[i].rule);
    }
    if (v->has_stopped)
        return;
    if (il_opcode_info(opcode)->flow == FLOW_PREFIX) {
        verify_prefix(v);
        return;
    }
    if (!verify_storage(v) && !verify_call(v))
        verify_other(v);
    v->constrained = NULL;
    v->has_readonly_prefix = v->has_tail_prefix = false;
}

static void follow_path(Walk *walk, uint32_t offset)
{
    Verifier *v = &walk->v;
    walk->joins[offset]->is_pending = false;
    v->stack.count = 0;
    VEC_FOR_EACH(item, walk->joins[offset]->stack)
        item_push(v, item);
    for (v->has_stopped = false; !v->has_stopped; offset = v->instruction.next_offset) {
        if (!il_decode(v->body->code, offset, &v->instruction))
            verifier_refuse_invalid(v);
        verify_instruction(v);
        for_each_target(walk, flow_to);
        IlFlow flow = il_opcode_info(v->instruction.opcode)->flow;
        if (v->has_stopped || flow == FLOW_BRANCH || flow == FLOW_END)
            break;
        if (walk->joins[v->instruction.next_offset]) {
            flow_to(walk, v->instruction.next_offset);
            break;
        }
    }
    v->constrained = NULL;
    v->has_stopped = v->has_readonly_prefix = v->has_tail_prefix = false;
}

/* The exception, if the handler has one, is all that its stack starts with. */
static void enter_handler(Walk *walk, uint32_t offset, Type *exception)
{
    walk->v.stack.count = 0;
    if (exception)
        item_push(&walk->v, (Item){.kind = ITEM_OBJECT, .type = as_boxed(exception)});
    flow_to(walk, offset);
}

static void follow_all_paths(Walk *walk)
{
    Verifier *v = &walk->v;
    walk->joins = ARENA_ARRAY(v->arena, Join *, v->body->code.size_bytes + 1);
    for (uint32_t offset = 0; il_decode(v->body->code, offset, &v->instruction);
         offset = v->instruction.next_offset)
        for_each_target(walk, mark_join);

    Type *object = type_primitive(v->types, ELEMENT_OBJECT);
    VEC_FOR_EACH(clause, v->body->clauses) {
        Type *caught = clause.kind == CLAUSE_CATCH
                           ? type_resolve(v->types, clause.catch_type, v->generics)
                           : NULL;
        enter_handler(walk, clause.handler_start, clause.kind == CLAUSE_FILTER ? object : caught);
        if (clause.kind == CLAUSE_FILTER)
            enter_handler(walk, clause.filter_start, object);
    }
    enter_handler(walk, 0, NULL);
    while (walk->pending.count)
        follow_path(walk, walk->pending.items[--walk->pending.count]);
}

static void declare_holders(Verifier *v)
{
    v->argument_count = method_signature(v->method)->params.count;
    v->holders = ARENA_ARRAY(v->arena, Holder, v->argument_count + v->body->locals.count);
    for (; v->holder_count < v->argument_count; v->holder_count++)
        v->holders[v->holder_count] = parameter_promise(v->method, v->holder_count);
    VEC_FOR_EACH(local, v->body->locals) {
        Type *type = type_resolve(v->types, local.type, v->generics);
        v->holders[v->holder_count++].type = type;
        /* The importer zeroes every smaller local, with or without `init`. */
        if (!v->body->init_locals && !type_layout(type)->leaf_count &&
            !type_layout(type)->memory.ref_count &&
            !access_is_plain_data(v->trust, v->method->owner, type))
            verifier_refuse(v, "leave a large struct local uninitialised; write '.locals init'");
    }
    v->has_stopped = false;
}

void verify_method(const Trust *trust, Method *method)
{
    Walk walk = {.v = {.trust = trust,
                       .types = trust->types,
                       .arena = arena_create(),
                       .method = method,
                       .body = method_def_body(method->def),
                       .generics = method_generics(method)}};
    declare_holders(&walk.v);
    do {
        walk.v.holders_changed = false;
        follow_all_paths(&walk);
    } while (walk.v.holders_changed && !walk.v.has_refused);
    arena_destroy(walk.v.arena);
}
