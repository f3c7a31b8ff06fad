/* Boxes, casts, tokens and typed references.
 *
 * `box` only notes what is to be boxed. Generic code often boxes a value just to test or convert
 * it, and then no object is made, which also keeps the type's virtual methods out of the program.
 */
#include "frontend/import/calls.h"
#include "frontend/method/importer.h"

static bool names_generic_parameter(Importer *imp)
{
    const Token *token = token_operand(imp, TOKEN_TYPE);
    return token && (token->type->kind == ELEMENT_VAR || token->type->kind == ELEMENT_MVAR);
}

static void import_box(Importer *imp)
{
    Type *type = token_type(imp);
    Value value = value_coerce(&imp->e, stack_pop(imp), type);
    /* Generic code may box a byref-like T in patterns that never make the box. */
    if ((type->kind == ELEMENT_BYREF || type_is_byref_like(type)) && !names_generic_parameter(imp))
        value = emit_box(&imp->e, type, value);
    else if (!type_is_reference(type))
        value = (Value){
            .kind = VALUE_REF, .type = type, .boxed = arena_copy(imp->arena, &value, sizeof value)};
    stack_push(imp, value);
}

/* The exact type of a box that is not yet made, and cannot be null. */
static Type *pending_box_type(Value value)
{
    return value.boxed && !type_nullable_value(value.type) ? value.type : NULL;
}

static bool box_passes(Type *boxed, Type *type)
{
    return type_can_cast(boxed, type_nullable_value(type) ? type_nullable_value(type) : type);
}

static bool is_only_tested(const Importer *imp)
{
    const IlInstruction *next = importer_peek(imp, 1);
    return next && (next->opcode == IL_BRTRUE || next->opcode == IL_BRFALSE);
}

static void import_isinst(Importer *imp)
{
    Emitter *e = &imp->e;
    Type *type = token_type(imp);
    Value value = stack_pop_unboxed(imp);
    IrInst *null = ir_const(&e->b, IR_REF, 0);
    if (pending_box_type(value)) {
        stack_push(imp, box_passes(value.type, type) ? value : value_of(e, null));
        return;
    }
    value = value_materialize(e, value);
    IrInst *passes = emit_is_instance(e, type, value);
    if (is_only_tested(imp) || e->invalid)
        stack_push(imp, value_of(e, passes));
    else
        stack_push(imp,
                   (Value){.kind = VALUE_REF,
                           .inst = ir_emit3(&e->b, IR_SELECT, IR_REF, passes, value.inst, null),
                           .type = type_nullable_value(type) ? NULL : type});
}

static void import_cast(Importer *imp, bool unboxes)
{
    Emitter *e = &imp->e;
    Type *type = token_type(imp);
    Value value = stack_pop_unboxed(imp);
    if (unboxes && value.boxed && value.type == type)
        stack_push(imp, *value.boxed);
    else if (pending_box_type(value) && type_is_reference(type) && type_can_cast(value.type, type))
        stack_push(imp, value);
    else if (unboxes)
        stack_push(imp, emit_unbox_any(e, type, value_materialize(e, value)));
    else
        stack_push(imp, emit_cast(e, type, value_materialize(e, value)));
}

static void import_ldstr(Importer *imp)
{
    const Token *token = token_operand(imp, TOKEN_STRING);
    if (!token)
        return;
    Value value = value_static_object(&imp->e, string_literal(imp->e.compiler, token->string));
    value.literal = &token->string;
    stack_push(imp, value);
}

static Value type_handle(Emitter *e, Value object)
{
    Value handle = value_struct(e, library_type(e->types, "System.RuntimeTypeHandle"), &object, 1);
    handle.named_type = object.named_type;
    return handle;
}

/* The built-in library tells members apart by a number. .NET's handles hold an object. */
static Value numbered_handle(Emitter *e, Type *type, uint32_t *number)
{
    if (!number || e->types->dotnet_folder)
        return value_zero(e, type);
    if (!*number)
        *number = ++e->compiler->member_handle_count;
    Value word = value_word(e, *number);
    return value_struct(e, type, &word, 1);
}

static Value member_handle(Importer *imp, const Token *token)
{
    Emitter *e = &imp->e;
    const Problem *problem;
    Value handle;
    if (token->kind == TOKEN_FIELD) {
        Field *field = field_resolve(e->types, token->member, imp->generics, &problem);
        handle = numbered_handle(e, library_type(e->types, "System.RuntimeFieldHandle"),
                                 field ? &field_symbols(field)->handle : NULL);
        handle.named_field = field;
    } else {
        Method *method = method_resolve(e->types, token->member, imp->generics, &problem);
        handle = numbered_handle(e, library_type(e->types, "System.RuntimeMethodHandle"),
                                 method ? &method_symbols(method)->handle : NULL);
        handle.method = method;
    }
    if (problem)
        emit_problem(e, problem);
    return handle;
}

static void import_ldtoken(Importer *imp)
{
    Emitter *e = &imp->e;
    const Token *token = token_operand(imp, TOKEN_TYPE);
    if (token && token->kind == TOKEN_TYPE) {
        Type *type = type_resolve(e->types, token->type, imp->generics);
        if (type->problem)
            emit_problem(e, type->problem);
        stack_push(imp, type_handle(e, value_type_object(e, type)));
    } else if (token) {
        stack_push(imp, member_handle(imp, token));
    }
}

static void import_typed_reference(Importer *imp)
{
    Emitter *e = &imp->e;
    IlOpcode opcode = imp->instruction->opcode;
    Type *reference_type = type_primitive(e->types, ELEMENT_TYPEDBYREF);
    if (opcode == IL_MKREFANY) {
        stack_push(imp, value_typed_reference(e, token_type(imp), stack_pop(imp)));
        return;
    }
    Value reference = value_coerce(e, stack_pop(imp), reference_type);
    Value actual = emit_get_field(e, reference, reference_type, "_type");
    if (opcode == IL_REFANYTYPE) {
        Type *object = type_primitive(e->types, ELEMENT_OBJECT);
        Method *find_object =
            type_find_method(library_type(e->types, "Kiln.Runtime.Intrinsics"), "TypeObject", 1);
        Choice choice = emit_if(e, emit_is_null(e, actual.inst), object);
        emit_else(e, &choice, value_zero(e, object));
        stack_push(imp,
                   type_handle(e, emit_end_if(e, &choice, emit_call(e, find_object, &actual))));
        return;
    }
    Value args[] = {value_of(e, ir_const(&e->b, IR_REF, 0)),
                    value_type_descriptor(e, token_type(imp))};
    emit_throw_if(e, ir_cmp(&e->b, IR_NE, value_to_address(e, actual), args[1].inst),
                  HELPER_THROW_INVALID_CAST, args);
    stack_push(imp, emit_get_field(e, reference, reference_type, "_value"));
}

static void import_arglist(Importer *imp)
{
    Emitter *e = &imp->e;
    if (!method_signature(imp->method)->is_vararg || imp->filter) {
        emit_invalid(e, "arglist can only be used in a vararg method");
        return;
    }
    Value list = value_of(e, emit_own_varargs(e));
    stack_push(imp,
               value_struct(e, library_type(e->types, "System.RuntimeArgumentHandle"), &list, 1));
}

bool import_object_operation(Importer *imp)
{
    Emitter *e = &imp->e;
    switch (imp->instruction->opcode) {
    case IL_BOX:
        import_box(imp);
        break;
    case IL_UNBOX:
        stack_push(imp, place_address(e, emit_unbox(e, token_type(imp), stack_pop(imp))));
        break;
    case IL_UNBOX_ANY:
    case IL_CASTCLASS:
        import_cast(imp, imp->instruction->opcode == IL_UNBOX_ANY);
        break;
    case IL_ISINST:
        import_isinst(imp);
        break;
    case IL_LDSTR:
        import_ldstr(imp);
        break;
    case IL_LDTOKEN:
        import_ldtoken(imp);
        break;
    case IL_MKREFANY:
    case IL_REFANYVAL:
    case IL_REFANYTYPE:
        import_typed_reference(imp);
        break;
    case IL_ARGLIST:
        import_arglist(imp);
        break;
    default:
        return false;
    }
    return true;
}
