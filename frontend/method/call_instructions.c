/* call, callvirt, calli, newobj, jmp, ldftn and ldvirtftn, with their prefixes. */
#include "frontend/import/arrays.h"
#include "frontend/import/calls.h"
#include "frontend/import/converted.h"
#include "frontend/import/native/native.h"
#include "frontend/method/importer.h"

#include <string.h>

static Signature call_site_signature(Importer *imp, const MemberRef *ref, Type *owner)
{
    Type **method_args = ARENA_ARRAY(imp->arena, Type *, ref->type_arg_count);
    for (uint32_t i = 0; i < ref->type_arg_count; i++)
        method_args[i] = type_resolve(imp->e.types, ref->type_args[i], imp->generics);
    Generics generics = {owner ? owner->args : (TypeList){0}, {method_args, ref->type_arg_count}};
    return signature_resolve(imp->e.types, ref->method_sig, generics, owner);
}

/* Keeps the stack right, so that whatever else is missing is found too. */
static void skip_missing_method(Importer *imp, const MemberRef *ref, Type *owner)
{
    Emitter *e = &imp->e;
    IlOpcode opcode = imp->instruction->opcode;
    Signature signature = call_site_signature(imp, ref, owner);
    bool takes_address = opcode == IL_LDFTN || opcode == IL_LDVIRTFTN;
    uint32_t count = takes_address         ? opcode == IL_LDVIRTFTN
                     : opcode == IL_NEWOBJ ? ref->method_sig->param_count
                                           : signature.params.count;
    if (!stack_require(imp, count) || opcode == IL_JMP) {
        e->invalid = true;
        return;
    }
    imp->stack.count -= count;
    stack_push(imp, takes_address
                        ? value_word(e, 0)
                        : value_zero(e, opcode == IL_NEWOBJ && owner ? owner : signature.result));
}

static void import_array_method(Importer *imp, const MemberRef *ref, Type *type)
{
    bool constructs = imp->instruction->opcode == IL_NEWOBJ;
    uint32_t count = ref->method_sig->param_count + !constructs;
    if (constructs != (ref->name[0] == '.') || il_opcode_info(imp->instruction->opcode)->pops >= 0)
        emit_invalid(&imp->e, "%s cannot be used with an array's %s", importer_mnemonic(imp),
                     ref->name);
    if (imp->e.invalid || !stack_require(imp, count))
        return;
    Value *args = stack_pop_many(imp, count);
    stack_push(imp, constructs ? emit_new_array(&imp->e, type, args, count)
                               : emit_array_access(&imp->e, type, ref->name, args,
                                                   imp->prefixes.is_readonly));
}

static bool is_tail_position(Importer *imp)
{
    if (!imp->prefixes.is_tail)
        return false;
    const IlInstruction *next = imp->instruction + 1;
    if (imp->block->scope)
        emit_invalid(&imp->e, "a tail call cannot exit a try, a handler or a filter");
    if (next == imp->code.items + imp->code.count || next->opcode != IL_RET) {
        emit_tolerated(&imp->e, "the tail call is not followed by ret");
        return false;
    }
    return !imp->stack.count && !imp->e.invalid;
}

/* As .NET does, an ordinary call stands in where the callee needs the frame. */
static bool needs_frame(const Importer *imp, Callee callee, const Value *args)
{
    for (uint32_t i = 0; i < callee.signature->params.count; i++) {
        if (args[i].in_frame)
            return true;
    }
    for (uint32_t i = 0; i < imp->variable_count; i++) {
        if (imp->variables[i].is_pinned)
            return true;
    }
    return false;
}

static void finish_call(Importer *imp, Callee callee, const Value *args)
{
    if (is_tail_position(imp) && !needs_frame(imp, callee, args) &&
        emit_tail_call(&imp->e, callee, args, method_signature(imp->method)->result))
        imp->block_ended = true;
    else
        stack_push(imp, emit_callee(&imp->e, callee, args));
}

static void call_directly(Importer *imp, Method *method, Value *args)
{
    Value result;
    if (expand_call(&imp->e, method, args, &result))
        stack_push(imp, result);
    else
        finish_call(imp, callee_direct(&imp->e, method, args), args);
}

static void call_virtually(Importer *imp, Method *method, Value *args)
{
    Method *target = devirtualize(&imp->e, method, &args[0]);
    if (target)
        call_directly(imp, target, args);
    else
        finish_call(imp, callee_virtual(&imp->e, method, args), args);
}

/* What the value type itself has for the method, so that no box is needed; or NULL. */
static Method *own_implementation(Type *type, Method *method)
{
    DispatchFailure failure;
    if (method_is(method, "System.Object", "GetHashCode"))
        type = type_underlying(type);
    Method *target =
        type_can_cast(type, method->owner) ? method_dispatch(type, method, &failure) : NULL;
    return target && target->owner == type ? target : NULL;
}

/* ECMA-335 III.2.1. */
static void call_constrained(Importer *imp, Method *method, Value *args)
{
    Emitter *e = &imp->e;
    Type *type = imp->prefixes.constrained;
    Method *own = type_is_value(type) ? own_implementation(type, method) : NULL;
    if (own) {
        call_directly(imp, own, args);
        return;
    }
    args[0] = emit_box(e, type, emit_load(e, type, place_through(e, args[0])));
    call_virtually(imp, method, args);
}

/* NULL, after emitting a throw, if the type has no implementation. */
static Method *resolve_static_virtual(Importer *imp, Method *method)
{
    Type *type = imp->prefixes.constrained;
    if (!type || !method_is_static(method))
        return method;
    DispatchFailure failure;
    Method *target = method_dispatch(type, method, &failure);
    if (!target)
        emit_dispatch_failure(&imp->e, method, type, failure);
    return target;
}

/* Whether a pointer into the receiver can outlast the call, in the result or in an `out` span. */
static bool may_hand_out_this(const Signature *signature)
{
    for (uint32_t i = 1; i < signature->params.count; i++) {
        const Type *param = signature->params.items[i];
        if (param->kind == ELEMENT_BYREF && type_is_byref_like(param->element))
            return true;
    }
    return signature->result->kind == ELEMENT_BYREF || type_is_byref_like(signature->result);
}

/* Calls on boxes that are not yet made, which need none. */
static bool call_without_box(Importer *imp, Method *method, uint32_t count)
{
    Emitter *e = &imp->e;
    Value *receiver = stack_peek(imp, count - 1), *last = stack_peek(imp, 0);
    if (!receiver->boxed || type_nullable_value(receiver->type))
        return false;
    Type *type = receiver->type;
    Value result;
    if (method_is(method, "System.Object", "GetType")) {
        result = value_type_object(e, type);
    } else if (method_is(method, "System.Enum", "HasFlag") && last->boxed && last->type == type &&
               type_is_enum(type)) {
        IrInst *flags = last->boxed->inst;
        result = value_of(
            e, ir_cmp(&e->b, IR_EQ, ir_binary(&e->b, IR_AND, receiver->boxed->inst, flags), flags));
    } else {
        Method *own =
            imp->instruction->opcode == IL_CALLVIRT ? own_implementation(type, method) : NULL;
        if (!own || may_hand_out_this(method_signature(own)))
            return false;
        *receiver = place_address(e, place_holding(e, type, *receiver->boxed));
        call_directly(imp, own, stack_pop_many(imp, count));
        return true;
    }
    imp->stack.count -= count;
    stack_push(imp, result);
    return true;
}

/* `packet.Length.ToString()` takes the field's address, but a primitive's methods only read. */
static void copy_converted_receiver(Importer *imp, Method *method, Value *receiver)
{
    Emitter *e = &imp->e;
    Field *field = receiver->converted;
    if (field && (imp->prefixes.constrained == field->type || method->owner == field->type)) {
        Place place =
            field_is_mapped(field) ? place_at(receiver->inst, 0) : place_through(e, *receiver);
        *receiver =
            place_address(e, place_holding(e, field->type, emit_converted_load(e, field, place)));
    }
}

/* C passes a variable float32 as a float64. */
static Signature with_c_promotions(Importer *imp, Signature site, uint32_t fixed_count)
{
    Type **params = ARENA_ARRAY(imp->arena, Type *, site.params.count);
    for (uint32_t i = 0; i < site.params.count; i++) {
        bool is_promoted = i >= fixed_count && site.params.items[i]->kind == ELEMENT_R4;
        params[i] = is_promoted ? type_primitive(imp->e.types, ELEMENT_R8) : site.params.items[i];
    }
    site.params.items = params;
    return site;
}

static void call_with_varargs(Importer *imp, Method *method, const Signature *site)
{
    Emitter *e = &imp->e;
    if (!stack_require(imp, site->params.count))
        return;
    Value *args = stack_pop_many(imp, site->params.count);
    if (method->def->pinvoke) {
        Signature promoted = with_c_promotions(imp, *site, method->def->sig->param_count);
        stack_push(imp, emit_pinvoke(e, method, &promoted, args));
        return;
    }
    bool is_virtual = imp->instruction->opcode == IL_CALLVIRT && !devirtualize(e, method, &args[0]);
    Callee callee = is_virtual ? callee_virtual(e, method, args) : callee_direct(e, method, args);
    callee.varargs = emit_vararg_list(e, site, callee.signature->params.count, args);
    stack_push(imp, emit_callee(e, callee, args));
}

/* A class may give one of its virtual methods another's body, and a direct call gets that too. */
static Method *own_override(Method *method)
{
    DispatchFailure failure;
    bool may_have_one = method->def->owner->overrides.count && !type_is_interface(method->owner);
    Method *target = may_have_one ? method_dispatch(method->owner, method, &failure) : NULL;
    return target ? target : method;
}

static void import_method_call(Importer *imp, Method *declared, const MemberRef *ref)
{
    Emitter *e = &imp->e;
    const Signature *signature = method_signature(declared);
    uint32_t count = signature->params.count;
    bool is_virtual = imp->instruction->opcode == IL_CALLVIRT;
    if (is_virtual && method_is_static(declared))
        emit_invalid(e, "callvirt cannot call the static method %s", method_name(declared));
    if (e->invalid || !stack_require(imp, count))
        return;
    if (signature->is_vararg) {
        Signature site = signature_resolve(e->types, ref->method_sig, imp->generics,
                                           count ? signature->params.items[0] : NULL);
        call_with_varargs(imp, declared, &site);
        return;
    }
    if (!method_is_static(declared)) {
        copy_converted_receiver(imp, declared, stack_peek(imp, count - 1));
        if (call_without_box(imp, declared, count))
            return;
    }
    Value *args = stack_pop_many(imp, count);
    import_placed_arguments(imp, declared, args + !method_is_static(declared));
    Method *method = resolve_static_virtual(imp, declared);
    if (!method)
        stack_push(imp, value_zero(e, signature->result));
    else if (imp->prefixes.constrained && !method_is_static(method))
        call_constrained(imp, method, args);
    else if (is_virtual)
        call_virtually(imp, method, args);
    else
        call_directly(imp, own_override(method), args);
}

static void import_newobj(Importer *imp, Method *constructor)
{
    uint32_t count = constructor->def->sig->param_count;
    if (method_is_static(constructor) ||
        method_signature(constructor)->result->kind != ELEMENT_VOID)
        emit_invalid(&imp->e, "newobj needs a constructor, and %s is not one",
                     method_name(constructor));
    else if (strcmp(constructor->def->name, ".ctor") != 0)
        emit_tolerated(&imp->e, "newobj calls %s, which is not a constructor",
                       method_name(constructor));
    if (imp->e.invalid || !stack_require(imp, count))
        return;
    Value *args = stack_pop_many(imp, count);
    import_placed_arguments(imp, constructor, args);
    if (!import_placed_construction(imp, constructor, args))
        stack_push(imp, emit_construct(&imp->e, constructor, args));
}

static void import_jmp(Importer *imp, Method *method)
{
    Emitter *e = &imp->e;
    const Signature *own = method_signature(imp->method);
    if (imp->block->scope || imp->stack.count)
        emit_invalid(e, "jmp needs an empty stack, and cannot exit a try or a handler");
    if (method_signature(method)->params.count != own->params.count)
        emit_invalid(e, "jmp needs a method of the same signature, and %s is not one",
                     method_name(method));
    if (e->invalid)
        return;
    Value *args = ARENA_ARRAY(imp->arena, Value, imp->argument_count);
    for (uint32_t i = 0; i < imp->argument_count; i++)
        args[i] = variable_load(imp, &imp->variables[i]);
    Callee callee = callee_direct(e, method, args);
    callee.varargs = own->is_vararg ? emit_own_varargs(e) : NULL;
    if (!emit_tail_call(e, callee, args, own->result))
        emit_return(e, own->result, emit_callee(e, callee, args));
    imp->block_ended = true;
}

/* A small result has no defined upper bits here. On .NET the callee extends it, whatever the site
 * declares, so a callee that is known has the last word. */
static Type *indirect_result(Value pointer, Type *declared)
{
    Type *actual = pointer.method ? method_signature(pointer.method)->result : declared;
    return value_kind_of(actual) == VALUE_I4 && value_kind_of(declared) == VALUE_I4 ? actual
                                                                                    : declared;
}

static void import_calli(Importer *imp)
{
    Emitter *e = &imp->e;
    const Token *token = token_operand(imp, TOKEN_SIGNATURE);
    if (!token)
        return;
    const MethodSig *sig = token->signature;
    uint32_t count = sig->param_count + (sig->has_this && !sig->explicit_this);
    if (!stack_require(imp, count + 1))
        return;
    Value pointer = stack_pop(imp);
    IrInst *target = value_to_native_pointer(e, pointer);
    Value *args = stack_pop_many(imp, count);
    Type *object = type_primitive(e->types, ELEMENT_OBJECT);
    Signature site =
        signature_resolve(e->types, sig, imp->generics,
                          count && args[0].kind != VALUE_REF ? type_byref_to(object) : object);
    emit_null_check(e, target);
    if (sig->kind != CALL_DEFAULT && sig->kind != CALL_VARARG) {
        stack_push(imp, emit_marshalled_call(e, NULL, target, &site, args));
        return;
    }
    Signature fixed = site;
    fixed.result = indirect_result(pointer, site.result);
    fixed.params.count -= sig->param_count - sig->fixed_count;
    Callee callee = {.signature = &fixed, .target = target};
    if (site.is_vararg)
        callee.varargs = emit_vararg_list(e, &site, fixed.params.count, args);
    finish_call(imp, callee, args);
}

static void import_with_method(Importer *imp, Method *method, const MemberRef *ref)
{
    Emitter *e = &imp->e;
    switch (imp->instruction->opcode) {
    case IL_NEWOBJ:
        import_newobj(imp, method);
        break;
    case IL_JMP:
        import_jmp(imp, method);
        break;
    case IL_LDVIRTFTN:
        stack_push(imp, value_virtual_function(e, method, stack_pop(imp)));
        break;
    case IL_LDFTN:
        method = resolve_static_virtual(imp, method);
        stack_push(imp, method ? value_function(e, method) : value_word(e, 0));
        break;
    default:
        import_method_call(imp, method, ref);
    }
}

static const Problem *unusable_method(Importer *imp, Method *method)
{
    Emitter *e = &imp->e;
    if (method->owner->is_open || method->args.count != method->def->sig->generic_count)
        return problem_new(e->types, (SourceLoc){0}, "%s lacks its type arguments here",
                           method_name(method));
    const Signature *signature = method_signature(method);
    const Problem *problem = type_layout(signature->result)->problem;
    for (uint32_t i = 0; !problem && i < signature->params.count; i++)
        problem = type_layout(signature->params.items[i])->problem;
    return problem || !imp->checks_constraints ? problem : method_constraint_violation(method);
}

bool import_call(Importer *imp)
{
    Emitter *e = &imp->e;
    if (imp->instruction->opcode == IL_CALLI)
        import_calli(imp);
    if (il_opcode_info(imp->instruction->opcode)->operand != OPERAND_METHOD)
        return imp->instruction->opcode == IL_CALLI;
    const Token *token = token_operand(imp, TOKEN_METHOD);
    if (!token)
        return true;
    MemberRef *ref = token->member;
    Type *owner = ref->owner ? type_resolve(e->types, ref->owner, imp->generics) : NULL;
    if (owner && type_is_array(owner) && array_has_method(owner, ref)) {
        import_array_method(imp, ref, owner);
        return true;
    }
    const Problem *problem;
    Method *method = method_resolve(e->types, ref, imp->generics, &problem);
    problem = method ? unusable_method(imp, method) : problem;
    if (problem) {
        emit_problem(e, problem);
        skip_missing_method(imp, ref, method ? method->owner : owner);
    } else {
        import_with_method(imp, method, ref);
    }
    return true;
}
