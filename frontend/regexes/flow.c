/* One pass over each method builds a graph of copies. The IL is not checked yet, so nothing here
 * may rely on its being valid. */
#include "frontend/regexes/flow.h"

#include "frontend/il/decode.h"

#include <glib.h>
#include <string.h>

/* These keep the work linear in the size of the module. */
enum { MAX_NODES_SEARCHED = 2000, MAX_STACK_AT_BRANCH = 32 };
enum { MAX_CONCATENATIONS = 4, MAX_CONCATENATION_DEPTH = 2, MAX_PIECES = 4, MAX_COMBINATIONS = 16 };
enum { RESULT = -1, FIELD = -2 };

typedef struct Flow {
    Arena *arena;
    Module *module;
    const char *type_name;
    FlowCalls calls;
    GHashTable *members; /* the key of a field, a parameter or a result -> FlowNode */
    /* Of the current method: */
    const MethodDef *method;
    FlowNodes stack, locals;
    GHashTable *stacks_ahead; /* the target of a branch -> FlowNodes */
} Flow;

static FlowNode *new_node(Flow *flow)
{
    return ARENA_NEW(flow->arena, FlowNode);
}

static void copy(Flow *flow, FlowNode *target, FlowNode *source)
{
    if (target != source)
        VEC_PUSH(flow->arena, target->sources, source);
}

static void merge(Flow *flow, FlowNode *first, FlowNode *second)
{
    copy(flow, first, second);
    copy(flow, second, first);
}

static FlowNode *push(Flow *flow, FlowNode *node)
{
    VEC_PUSH(flow->arena, flow->stack, node);
    return node;
}

static FlowNode *pop(Flow *flow)
{
    return flow->stack.count ? flow->stack.items[--flow->stack.count] : new_node(flow);
}

/* `part` is the index of a parameter, RESULT or FIELD. Overrides share their nodes, since they
 * share a name; constructors do not. */
static FlowNode *member_node(Flow *flow, const char *owner, const char *name, int64_t part)
{
    g_autofree char *key =
        g_strdup_printf("%s %s %" G_GINT64_FORMAT, name[0] == '.' ? owner : "", name, part);
    FlowNode *node = g_hash_table_lookup(flow->members, key);
    if (!node) {
        node = new_node(flow);
        g_hash_table_insert(flow->members, g_steal_pointer(&key), node);
    }
    return node;
}

static const char *owner_name(const MemberRef *member)
{
    return member->owner && member->owner->name ? member->owner->name->name : "";
}

static bool is_foreign(const MemberRef *member)
{
    const TypeName *name = member->owner ? member->owner->name : NULL;
    while (name && name->enclosing)
        name = name->enclosing;
    return name && name->assembly && name->assembly != member->module->assembly;
}

static FlowNode *variable_node(Flow *flow, const IlInstruction *instruction)
{
    IlOperand operand = il_opcode_info(instruction->opcode)->operand;
    int64_t index = instruction->operand;
    if (operand == OPERAND_LOCAL16)
        return index < flow->locals.count ? flow->locals.items[index] : new_node(flow);
    index -= flow->method->sig->has_this;
    return index < 0 ? new_node(flow)
                     : member_node(flow, flow->method->owner->name, flow->method->name, index);
}

static void follow_field(Flow *flow, IlOpcode opcode, const MemberRef *field)
{
    FlowNode *value = opcode == IL_STFLD || opcode == IL_STSFLD ? pop(flow) : NULL;
    bool has_object = opcode == IL_LDFLD || opcode == IL_LDFLDA || opcode == IL_STFLD;
    FlowNode *object = has_object ? pop(flow) : NULL;
    /* Another assembly's objects, such as tuples, are containers. */
    FlowNode *node =
        object && is_foreign(field) ? object : member_node(flow, "", field->name, FIELD);
    if (value)
        copy(flow, node, value);
    else
        push(flow, node);
}

static FlowNode *foreign_result(Flow *flow, const MemberRef *callee, FlowNode **params)
{
    FlowNode *result = new_node(flow);
    const MethodSig *sig = callee->method_sig;
    if (strcmp(callee->name, "Concat") != 0 || sig->param_count > MAX_PIECES)
        return result;
    for (uint32_t i = 0; i < sig->param_count && sig->params[i]->kind == ELEMENT_STRING; i++)
        VEC_PUSH(flow->arena, result->pieces, params[i]);
    return result;
}

/* Generic code is taken to move values between its first argument and the others, and to give
 * the first. That fits collections, enumerators, tuples and LINQ. */
static void follow_call(Flow *flow, IlOpcode opcode, const MemberRef *callee)
{
    const MethodSig *sig = callee->method_sig;
    FlowNode **args = ARENA_ARRAY(flow->arena, FlowNode *, sig->param_count + 1);
    FlowNode **params = args + 1;
    for (uint32_t i = sig->param_count; i > 0; i--)
        params[i - 1] = pop(flow);
    args[0] = opcode == IL_NEWOBJ || (!sig->has_this && !sig->param_count) ? new_node(flow)
              : sig->has_this                                              ? pop(flow)
                                                                           : params[0];
    const char *owner = owner_name(callee);
    bool is_generic = callee->type_arg_count || strchr(owner, '`') ||
                      (callee->owner && callee->owner->kind == ELEMENT_GENERICINST);
    for (uint32_t i = 0; i < sig->param_count; i++) {
        if (is_generic)
            merge(flow, args[0], params[i]);
        if (!is_foreign(callee))
            copy(flow, member_node(flow, owner, callee->name, i), params[i]);
    }
    if (!strcmp(owner, flow->type_name))
        VEC_PUSH(flow->arena, flow->calls, (FlowCall){callee, params});
    if (opcode == IL_NEWOBJ || (is_generic && sig->result->kind != ELEMENT_VOID))
        push(flow, args[0]);
    else if (sig->result->kind != ELEMENT_VOID)
        push(flow, is_foreign(callee) ? foreign_result(flow, callee, params)
                                      : member_node(flow, owner, callee->name, RESULT));
}

/* False if the instruction moves no value that is followed. */
static bool follow_token(Flow *flow, IlOpcode opcode, const Token *token)
{
    IlOperand operand = il_opcode_info(opcode)->operand;
    if (operand == OPERAND_STRING && token->kind == TOKEN_STRING)
        push(flow, new_node(flow))->string = &token->string;
    else if (operand == OPERAND_FIELD && token->kind == TOKEN_FIELD)
        follow_field(flow, opcode, token->member);
    else if (operand != OPERAND_METHOD || token->kind != TOKEN_METHOD || opcode == IL_LDVIRTFTN)
        return false;
    else if (opcode == IL_LDFTN)
        push(flow, member_node(flow, owner_name(token->member), token->member->name, 0));
    else
        follow_call(flow, opcode, token->member);
    return true;
}

static void follow_other(Flow *flow, IlOpcode opcode)
{
    const IlOpcodeInfo *info = il_opcode_info(opcode);
    bool stores = g_str_has_prefix(info->mnemonic, "st");
    FlowNode *last = info->pops > 0 ? pop(flow) : new_node(flow);
    FlowNode *first = last;
    for (int i = 1; i < info->pops; i++)
        first = pop(flow);
    bool gives_nothing = info->flow != FLOW_NEXT || opcode == IL_NOP || opcode == IL_POP ||
                         opcode == IL_INITOBJ || opcode == IL_INITBLK || opcode == IL_CPBLK;
    if (stores)
        copy(flow, first, last);
    else if (!gives_nothing)
        push(flow, g_str_has_prefix(info->mnemonic, "ld") ? first : new_node(flow));
}

static void follow(Flow *flow, const IlInstruction *instruction)
{
    IlOpcode opcode = instruction->opcode;
    IlOperand operand = il_opcode_info(opcode)->operand;
    bool has_token =
        operand == OPERAND_STRING || operand == OPERAND_FIELD || operand == OPERAND_METHOD;
    const Token *token =
        has_token ? module_token(flow->module, (uint32_t)instruction->operand) : NULL;
    if (token && follow_token(flow, opcode, token))
        return;
    if (opcode == IL_STLOC || opcode == IL_STARG) {
        copy(flow, variable_node(flow, instruction), pop(flow));
    } else if (operand == OPERAND_LOCAL16 || operand == OPERAND_ARG16) {
        push(flow, variable_node(flow, instruction));
    } else if (opcode == IL_LDC_I4) {
        *push(flow, new_node(flow)) =
            (FlowNode){.is_integer = true, .integer = (int32_t)instruction->operand};
    } else if (opcode == IL_DUP) {
        push(flow, push(flow, pop(flow)));
    } else if (opcode == IL_RET) {
        copy(flow, member_node(flow, flow->method->owner->name, flow->method->name, RESULT),
             pop(flow));
    } else {
        follow_other(flow, opcode);
    }
}

/* Joins the stack with that of the branches to `offset`, and returns the joint one. */
static const FlowNodes *join_at(Flow *flow, int64_t offset)
{
    FlowNodes *joint = g_hash_table_lookup(flow->stacks_ahead, GINT_TO_POINTER(offset));
    if (!joint) {
        joint = ARENA_NEW(flow->arena, FlowNodes);
        g_hash_table_insert(flow->stacks_ahead, GINT_TO_POINTER(offset), joint);
    }
    for (uint32_t i = 0; i < MIN(flow->stack.count, MAX_STACK_AT_BRANCH); i++) {
        if (i == joint->count)
            VEC_PUSH(flow->arena, *joint, flow->stack.items[i]);
        merge(flow, joint->items[i], flow->stack.items[i]);
    }
    return joint;
}

static void follow_method(Flow *flow, MethodDef *method)
{
    const MethodBody *body = method_def_body(method);
    if (!body)
        return;
    flow->method = method;
    flow->stack.count = flow->locals.count = 0;
    g_hash_table_remove_all(flow->stacks_ahead);
    for (uint32_t i = 0; i < body->locals.count; i++)
        VEC_PUSH(flow->arena, flow->locals, new_node(flow));
    IlInstruction instruction;
    for (uint32_t at = 0; il_decode(body->code, at, &instruction); at = instruction.next_offset) {
        if (g_hash_table_contains(flow->stacks_ahead, GUINT_TO_POINTER(at))) {
            const FlowNodes *joint = join_at(flow, at);
            while (flow->stack.count < joint->count)
                push(flow, joint->items[flow->stack.count]);
        }
        follow(flow, &instruction);
        const IlOpcodeInfo *info = il_opcode_info(instruction.opcode);
        if (info->operand == OPERAND_BRANCH32 && flow->stack.count)
            join_at(flow, instruction.operand);
        if (info->flow == FLOW_BRANCH || info->flow == FLOW_END)
            flow->stack.count = 0;
    }
}

FlowCalls flow_find_calls(Arena *arena, Module *module, const char *type_name)
{
    g_autoptr(GHashTable) members = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) stacks_ahead = g_hash_table_new(NULL, NULL);
    Flow flow = {arena, module, type_name, .members = members, .stacks_ahead = stacks_ahead};
    VEC_FOR_EACH(type, module->types) {
        type_def_load(type);
        VEC_FOR_EACH(method, type->methods)
            follow_method(&flow, method);
    }
    return flow.calls;
}

static FlowNodes find_constants(Arena *arena, FlowNode *node, uint32_t depth);

static FlowNode *concatenate(Arena *arena, const Utf16 *left, const Utf16 *right)
{
    uint16_t *units = ARENA_ARRAY(arena, uint16_t, (size_t)left->length + right->length);
    for (uint32_t i = 0; i < left->length + right->length; i++)
        units[i] = i < left->length ? left->units[i] : right->units[i - left->length];
    FlowNode *node = ARENA_NEW(arena, FlowNode);
    node->string = arena_copy(arena, &(Utf16){units, left->length + right->length}, sizeof(Utf16));
    return node;
}

static FlowNodes combine_pieces(Arena *arena, FlowNodes pieces, uint32_t depth)
{
    static const Utf16 EMPTY = {0};
    FlowNodes starts = {0};
    VEC_PUSH(arena, starts, concatenate(arena, &EMPTY, &EMPTY));
    VEC_FOR_EACH(piece, pieces) {
        FlowNodes choices = find_constants(arena, piece, depth + 1);
        FlowNodes longer = {0};
        VEC_FOR_EACH(start, starts) {
            VEC_FOR_EACH(choice, choices) {
                if (choice->string && longer.count < MAX_COMBINATIONS &&
                    start->string->length + choice->string->length <= FLOW_MAX_STRING_LENGTH)
                    VEC_PUSH(arena, longer, concatenate(arena, start->string, choice->string));
            }
        }
        starts = longer;
    }
    return starts;
}

static FlowNodes find_constants(Arena *arena, FlowNode *node, uint32_t depth)
{
    FlowNode *queue[MAX_NODES_SEARCHED] = {node};
    uint32_t count = 1;
    node->is_visited = true;
    for (uint32_t at = 0; at < count; at++) {
        FlowNodes sources = queue[at]->sources;
        for (uint32_t i = 0; i < sources.count && count < MAX_NODES_SEARCHED; i++) {
            if (!sources.items[i]->is_visited)
                queue[count++] = sources.items[i];
            sources.items[i]->is_visited = true;
        }
    }
    FlowNodes constants = {0};
    for (uint32_t at = 0; at < count; at++) {
        queue[at]->is_visited = false;
        if (queue[at]->string || queue[at]->is_integer)
            VEC_PUSH(arena, constants, queue[at]);
    }
    uint32_t allowed = depth < MAX_CONCATENATION_DEPTH ? MAX_CONCATENATIONS : 0;
    for (uint32_t at = 0; at < count && allowed > 0; at++) {
        if (queue[at]->pieces.count == 0)
            continue;
        allowed--;
        FlowNodes strings = combine_pieces(arena, queue[at]->pieces, depth);
        VEC_FOR_EACH(string, strings)
            VEC_PUSH(arena, constants, string);
    }
    return constants;
}

FlowNodes flow_constants(Arena *arena, FlowNode *node)
{
    return find_constants(arena, node, 0);
}
