/* Where fields are, and the static constructors that guard the static ones. */
#include "frontend/import/emit.h"

#include <string.h>

Place place_of_field(Emitter *e, Value owner, Field *field)
{
    emit_require_type(e, field->owner);
    if (owner.kind == VALUE_REF) {
        emit_null_check(e, owner.inst);
        Place place = place_at(owner.inst, field_object_offset(e->compiler, field));
        place.alias = field_alias(e->compiler, field);
        return place;
    }
    if (!type_is_value(field->owner))
        emit_invalid(e, "the field %s::%s needs an object, but the stack holds %s",
                     type_name(field->owner), field->def->name, value_describe(owner));
    Place place = place_offset(place_through(e, owner), field->offset);
    if (type_is_byref_like(field->owner)) {
        place.flags |= IR_NO_BARRIER;
        place.alias = frame_alias(e->compiler);
    }
    return place;
}

static Value address_of_data(Emitter *e, IrData *data)
{
    return place_address(e, place_at(emit_address(e, &data->symbol), 0));
}

static void build_initializer(Emitter *e, const Recipe *recipe)
{
    Compiler *compiler = e->compiler;
    const IrInitializer *initializer = recipe->detail;
    const char *name = arena_printf(compiler->arena, "%s::<failure>", type_name(recipe->type));
    IrData *failure = ir_data_new(compiler->program, symbol_name(compiler, name),
                                  ir_type_layout(compiler->program, IR_REF));
    /* As TypeInitializationException names it: a nested type by its own name alone. */
    Value args[] = {address_of_data(e, initializer->state), address_of_data(e, failure),
                    value_of(e, emit_address(e, &initializer->constructor->symbol)),
                    value_string(e, recipe->type->def->name)};
    emit_helper(e, HELPER_RUN_STATIC_CONSTRUCTOR, args);
    ir_return(&e->b, NULL);
}

static Method *static_constructor(Type *type)
{
    Method *method = type_find_method(type, ".cctor", 0);
    return method && method->owner == type && method_is_static(method) ? method : NULL;
}

static bool has_storage_of_its_own(const Field *field)
{
    return (field->def->flags & (FIELD_STATIC | FIELD_LITERAL | FIELD_HAS_RVA)) == FIELD_STATIC &&
           !field_is_thread_static(field);
}

static IrInitializer *type_initializer(Compiler *compiler, Type *type)
{
    static const IrSignature NO_ARGUMENTS = {.convention = IR_CALL_MANAGED};
    TypeSymbols *symbols = type_symbols(type);
    Method *constructor = symbols->initializer ? NULL : static_constructor(type);
    if (!constructor)
        return symbols->initializer;
    IrInitializer *initializer = symbols->initializer = ARENA_NEW(compiler->arena, IrInitializer);
    const char *state = arena_printf(compiler->arena, "%s::<state>", type_name(type));
    initializer->state = ir_data_new(compiler->program, symbol_name(compiler, state),
                                     ir_type_layout(compiler->program, IR_I32));
    initializer->constructor = method_func(compiler, constructor);
    initializer->run = generated_func(
        compiler, arena_printf(compiler->arena, "%s::<initialize>", type_name(type)), &NO_ARGUMENTS,
        (Recipe){build_initializer, .type = type, .detail = initializer});
    initializer->run->inlining = IR_INLINE_NEVER;
    VEC_FOR_EACH(def, type->def->fields) {
        Field *field = def->flags & FIELD_STATIC ? field_instance(type, def) : NULL;
        if (field && has_storage_of_its_own(field))
            VEC_PUSH(compiler->arena, initializer->fields, static_field_data(compiler, field));
    }
    VEC_PUSH(compiler->arena, compiler->program->initializers, initializer);
    return initializer;
}

void emit_init_check(Emitter *e, Type *type)
{
    bool is_running =
        e->method && e->method->owner == type && !strcmp(e->method->def->name, ".cctor");
    IrInitializer *initializer =
        is_running || !type->def ? NULL : type_initializer(e->compiler, type);
    if (initializer)
        ir_emit0(&e->b, IR_INIT_CHECK, IR_VOID)->initializer = initializer;
}

Place place_of_static(Emitter *e, Field *field)
{
    if (field->def->flags & FIELD_LITERAL)
        emit_invalid(e, "%s is a literal, which has no storage", field->def->name);
    if (field->owner->is_open || field->type->problem || type_is_value(field->type))
        emit_require_type(e, field->owner->is_open ? field->owner : field->type);
    if (field->type->kind == ELEMENT_BYREF || type_is_byref_like(field->type))
        emit_invalid(e, "the static field %s cannot hold a managed pointer", field->def->name);
    /* A C# compiler's constant data needs no constructor. */
    if (!(field->def->flags & FIELD_HAS_RVA) || field->def->owner->module->file->text)
        emit_init_check(e, field->owner);
    Place place = field_is_thread_static(field)
                      ? place_at(ir_emit0(&e->b, IR_THREAD_STATICS, IR_PTR),
                                 thread_static_offset(e->compiler, field))
                      : place_at(emit_address(e, &static_field_data(e->compiler, field)->symbol),
                                 static_field_offset(e->compiler, field));
    place.flags |= IR_NO_BARRIER;
    place.alias = field_alias(e->compiler, field);
    return place;
}

static Field *library_field(Type *type, const char *name)
{
    Field *field = type_find_field(type, name);
    if (!field)
        g_error("the library's %s lacks the field %s", type_name(type), name);
    return field;
}

Value emit_get_field(Emitter *e, Value owner, Type *type, const char *name)
{
    Field *field = library_field(type, name);
    if (owner.kind == VALUE_STRUCT)
        return value_field(e, owner, field);
    return emit_load(e, field->type, place_of_field(e, owner, field));
}

void emit_set_field(Emitter *e, Value owner, Type *type, const char *name, Value value)
{
    Field *field = library_field(type, name);
    emit_store(e, field->type, place_of_field(e, owner, field), value);
}
