/* Verifies calls, constructions and delegates. */
#include "frontend/rings/access.h"
#include "frontend/rings/library.h"
#include "frontend/rings/verifier.h"

#include <string.h>

static bool is_constructor(const Method *method)
{
    return strcmp(method->def->name, ".ctor") == 0;
}

/* In the order in which they were pushed, after `skipped` empty places. */
static Item *pop_arguments(Verifier *v, uint32_t count, uint32_t skipped)
{
    Item *args = ARENA_ARRAY(v->arena, Item, count);
    for (uint32_t i = count; i > skipped; i--)
        args[i - 1] = item_pop(v);
    return args;
}

/* A rectangular array's methods have no definitions: their types come from the array's. */
static void verify_array_method(Verifier *v, const MemberRef *ref, Type *array)
{
    bool is_set = strcmp(ref->name, "Set") == 0;
    if (is_set)
        item_require(v, item_pop(v), array->element);
    for (uint32_t i = is_set; i < ref->method_sig->param_count; i++)
        item_pop_number(v);
    if (v->instruction.opcode == IL_NEWOBJ) {
        item_push(v, item_of_type(v, array));
        return;
    }
    if (v->instruction.opcode != IL_CALL && v->instruction.opcode != IL_CALLVIRT)
        verifier_refuse(v, "take the address of an array's method");
    item_require(v, item_pop(v), array);
    if (strcmp(ref->name, "Get") == 0)
        item_push(v, item_of_type(v, array->element));
    else if (!is_set)
        item_push(v, (Item){.kind = ITEM_BYREF,
                            .type = array->element,
                            .is_readonly = v->has_readonly_prefix});
}

static void check_callee(Verifier *v, Method *callee, Type *receiver)
{
    const MethodDef *def = callee->def;
    verifier_check_member(v, def->owner, def->name, def->flags, receiver);
    if (def->sig->kind == CALL_VARARG)
        verifier_refuse(v, "call %s, which takes variable arguments", method_name(callee));
    if (callee->args.count != def->sig->generic_count || strcmp(def->name, ".cctor") == 0)
        verifier_refuse(v, "call %s", method_name(callee));

    if (type_is(callee->owner, "System.Activator") && !callee->args.count)
        verifier_refuse(v, "use System.Activator with a Type, which is for the kernel ring");
    if (library_privilege(def->owner, def->name) == PRIVILEGE_MAKES_VALUES && callee->args.count &&
        !access_is_plain_data(v->trust, v->method->owner, callee->args.items[0]))
        verifier_refuse(v, "make a %s from bytes, as its fields are not all open numbers",
                        type_name(callee->args.items[0]));
}

static void check_direct_call(Verifier *v, Method *callee, Item receiver)
{
    if (type_is_value(callee->owner))
        return;
    bool is_overridable =
        (callee->def->flags & (METHOD_VIRTUAL | METHOD_FINAL)) == METHOD_VIRTUAL &&
        !(callee->def->owner->flags & TYPE_SEALED);
    if (is_constructor(callee) && !(receiver.is_this && is_constructor(v->method)))
        verifier_refuse(v, "run the constructor %s on an object that exists", method_name(callee));
    else if (is_overridable && !receiver.is_this &&
             !(receiver.type && type_is_value(receiver.type)))
        verifier_refuse(v, "call the virtual %s directly, except on 'this'", method_name(callee));
}

static Item check_receiver(Verifier *v, Method *callee, Item receiver)
{
    if (!v->constrained) {
        item_require(v, receiver, method_signature(callee)->params.items[0]);
        if (v->instruction.opcode == IL_CALL || is_constructor(callee))
            check_direct_call(v, callee, receiver);
        return receiver;
    }
    Item object = {.kind = ITEM_OBJECT, .type = v->constrained};
    item_require(v, receiver, type_byref_to(v->constrained));
    if (v->constrained != callee->owner)
        item_require(v, object, callee->owner);
    return object;
}

/* The shortest escape of the pointers that the callee may keep of an argument. `kept_until` is
 * ESCAPE_BY_RETURN for its result, and ESCAPE_ANYWHERE for what it stores through a `ref`. */
static Escape escape_of_arguments(Method *callee, const Item *args, Escape kept_until)
{
    Escape escape = ESCAPE_ANYWHERE;
    for (uint32_t i = 0; i < method_signature(callee)->params.count; i++) {
        Holder promise = parameter_promise(callee, i);
        if (promise.address <= kept_until)
            escape = MAX(escape, args[i].address);
        if (promise.contents <= kept_until && !promise.takes_returned)
            escape = MAX(escape, args[i].contents);
    }
    return escape;
}

static bool may_change_this(const Method *callee)
{
    const char *marker = "System.Runtime.CompilerServices.IsReadOnlyAttribute";
    bool is_span =
        type_is(callee->owner, "System.Span`1") || type_is(callee->owner, "System.ReadOnlySpan`1");
    return is_constructor(callee) ||
           !(is_span || attribute_find(&callee->def->attributes, marker) ||
             attribute_find(&callee->def->owner->attributes, marker));
}

static void check_arguments(Verifier *v, Method *callee, const Item *args)
{
    uint32_t first = !method_is_static(callee);
    for (uint32_t i = 0; i < method_signature(callee)->params.count; i++) {
        Holder promise = parameter_promise(callee, i);
        if (i >= first)
            item_require(v, args[i], promise.type);
        if (i >= first && args[i].is_readonly && !promise.is_readonly &&
            !idiom_is_inline_array_helper(v->method))
            verifier_refuse(v, "pass a read-only reference to %s, which may write through it",
                            method_name(callee));
        if (v->has_tail_prefix && item_escape(args[i]) == ESCAPE_NOWHERE)
            verifier_refuse(v, "pass a pointer into its frame to a tail call");
        bool is_written = i < first ? may_change_this(callee) : !promise.is_readonly;
        if (args[i].kind != ITEM_BYREF || !type_is_byref_like(args[i].type) || !is_written)
            continue;
        Escape stored = escape_of_arguments(
            callee, args, promise.takes_returned ? ESCAPE_BY_RETURN : ESCAPE_ANYWHERE);
        if (stored > args[i].contents)
            item_store_through(v, args[i], stored);
    }
    if (idiom_is_inline_array_helper(callee) && !idiom_fits_inline_array(v, callee, args))
        verifier_refuse(v, "index an inline array with anything but a constant that is in range");
}

static void push_result(Verifier *v, Method *callee, Type *type, const Item *args)
{
    if (type->kind == ELEMENT_VOID)
        return;
    Item result = item_of_type(v, type);
    Escape escape = escape_of_arguments(callee, args, ESCAPE_BY_RETURN);
    if (result.kind == ITEM_BYREF) {
        result.address = escape;
        result.is_readonly = result_is_readonly(callee);
    }
    if (result.type && type_is_byref_like(result.type))
        result.contents = escape;
    item_push(v, result);
}

static void verify_invocation(Verifier *v, Method *callee)
{
    const Signature *signature = method_signature(callee);
    Item *args = pop_arguments(v, signature->params.count, 0);
    Type *receiver = NULL;
    if (!method_is_static(callee))
        receiver = check_receiver(v, callee, args[0]).type;
    else if (v->constrained)
        item_require(v, (Item){.kind = ITEM_OBJECT, .type = v->constrained}, callee->owner);
    check_callee(v, callee, receiver);
    check_arguments(v, callee, args);
    push_result(v, callee, signature->result, args);
}

static bool converts_by_reference(Type *from, Type *to)
{
    return from == to || (type_is_reference(from) && type_can_cast(from, to));
}

/* Whether a method with its first `bound_count` arguments bound may stand for an Invoke. */
static bool fits_invoke(Method *target, Method *invoke, uint32_t bound_count)
{
    const Signature *has = method_signature(target), *needs = method_signature(invoke);
    if (!converts_by_reference(has->result, needs->result) ||
        result_is_readonly(target) > result_is_readonly(invoke))
        return false;
    for (uint32_t i = bound_count; i < has->params.count; i++) {
        Holder given = parameter_promise(invoke, i - bound_count + 1),
               taken = parameter_promise(target, i);
        if (!converts_by_reference(given.type, taken.type) || given.is_readonly > taken.is_readonly)
            return false;
    }
    return true;
}

static void verify_delegate(Verifier *v, Type *delegate, Item object, Item function)
{
    Method *target = function.method, *invoke = type_find_method(delegate, "Invoke", -1);
    if (!target || !invoke || method_is_static(invoke)) {
        verifier_refuse(v, "make a delegate from anything but ldftn, or dup and ldvirtftn");
        return;
    }
    TypeList params = method_signature(target)->params;
    uint32_t bound_count = params.count + 1 - method_signature(invoke)->params.count;
    if (bound_count > 1 || !fits_invoke(target, invoke, bound_count) ||
        object.kind != ITEM_OBJECT) {
        verifier_refuse(v, "make a %s of %s, whose signature is another", type_name(delegate),
                        method_name(target));
        return;
    }
    bool has_this = !method_is_static(target);
    if (bound_count && has_this && type_is_value(target->owner)) {
        if (object.type && object.type != target->owner)
            verifier_refuse(v, "use %s as a boxed %s", item_describe(v, object),
                            type_name(target->owner));
    } else if (bound_count) {
        item_require(v, object, params.items[0]);
    }
    if (has_this && !function.is_virtual)
        check_direct_call(v, target, object);
    check_callee(v, target, has_this && bound_count ? object.type : NULL);
}

static void verify_construction(Verifier *v, Method *constructor)
{
    uint32_t count = method_signature(constructor)->params.count;
    if (!is_constructor(constructor) || method_is_static(constructor)) {
        verifier_refuse(v, "construct an object with %s", method_name(constructor));
        return;
    }
    Item *args = pop_arguments(v, count, 1);
    check_callee(v, constructor, constructor->owner);
    if (type_is_delegate(constructor->owner) && count == 3)
        verify_delegate(v, constructor->owner, args[1], args[2]);
    else if (!idiom_is_data_span(v, constructor, args))
        check_arguments(v, constructor, args);
    push_result(v, constructor, constructor->owner, args);
}

/* The address is only a number until a delegate is made of it, which is when it is checked. */
static void verify_function_address(Verifier *v, Method *method)
{
    Item function = {.kind = ITEM_NUMBER,
                     .method = idiom_is_inline_array_helper(method) ? NULL : method};
    if (v->instruction.opcode == IL_LDVIRTFTN) {
        Item object = item_pop(v);
        item_require(v, object, method->owner);
        function.is_virtual = true;
        function.method = object.is_copy ? function.method : NULL;
    }
    item_push(v, function);
}

bool verify_call(Verifier *v)
{
    IlOpcode opcode = v->instruction.opcode;
    if (il_opcode_info(opcode)->operand != OPERAND_METHOD)
        return false;
    const Token *token = verifier_token(v, TOKEN_METHOD);
    if (!token)
        return true;
    MemberRef *ref = token->member;
    Type *owner = ref->owner ? verifier_type(v, ref->owner) : NULL;
    for (uint32_t i = 0; i < ref->type_arg_count; i++)
        verifier_type(v, ref->type_args[i]);

    const Problem *problem = NULL;
    Method *method = method_resolve(v->types, ref, v->generics, &problem);
    if (!method && owner && type_is_array(owner))
        verify_array_method(v, ref, owner);
    else if (!method)
        v->has_stopped = true;
    else if (opcode == IL_NEWOBJ)
        verify_construction(v, method);
    else if (opcode == IL_LDFTN || opcode == IL_LDVIRTFTN)
        verify_function_address(v, method);
    else
        verify_invocation(v, method);
    return true;
}
