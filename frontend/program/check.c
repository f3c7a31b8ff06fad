#include "frontend/program/check.h"
#include "frontend/import/converted.h"
#include "frontend/method/method.h"
#include "frontend/program/chains.h"

/* Stand-ins that meet the special constraints, so that generic code can be imported at all. */
static TypeList sample_arguments(TypeSystem *types, const GenericParams *params)
{
    Type **args = ARENA_ARRAY(types->arena, Type *, params->count);
    for (uint32_t i = 0; i < params->count; i++) {
        const GenericParam *param = &params->items[i];
        args[i] =
            type_primitive(types, param->flags & GENERIC_STRUCT ? ELEMENT_I4 : ELEMENT_OBJECT);
    }
    return (TypeList){args, params->count};
}

static Type *sample_type(TypeSystem *types, TypeDef *def)
{
    type_def_load(def);
    return type_instance(types, def, sample_arguments(types, &def->generics));
}

static void check_enum(Diags *diags, Type *type)
{
    uint32_t instance_fields = 0;
    VEC_FOR_EACH(field, type->def->fields)
        instance_fields += !(field->flags & FIELD_STATIC);
    if (instance_fields != 1 || type_underlying(type) == type)
        diag_error(diags, type->def->loc,
                   "the enum %s needs exactly one instance field, of an integer type",
                   type->def->name);
}

static void check_fields(Compiler *compiler, Type *type)
{
    VEC_FOR_EACH(def, type->def->fields) {
        Field *field = field_instance(type, def);
        if (!(def->flags & FIELD_STATIC) && type_is_interface(type))
            diag_error(compiler->diags, def->loc,
                       "the interface %s cannot have the instance field %s", type->def->name,
                       def->name);
        if ((def->flags & FIELD_STATIC) &&
            (field->type->kind == ELEMENT_BYREF || type_is_byref_like(field->type)))
            diag_error(
                compiler->diags, def->loc,
                "the static field %s cannot hold a managed pointer, which would outlive its frame",
                def->name);
        field_check_conversion(compiler, field);
    }
}

/* A type that only the library lacks is an error where it is used, since another library may have
 * it. */
static bool check_supertype(Reach *reach, const TypeDef *def, const Type *supertype)
{
    if (supertype->problem && supertype->problem->program_lacks) {
        Problem placed = *supertype->problem;
        placed.loc = def->loc;
        chain_report(reach, &placed);
    }
    return !supertype->problem;
}

static bool check_interfaces(Reach *reach, Type *type)
{
    const TypeDef *def = type->def;
    bool is_valid = true;
    TypeList interfaces = type_interfaces(type);
    for (uint32_t i = 0; i < interfaces.count && is_valid; i++) {
        Type *interface = interfaces.items[i];
        if (!check_supertype(reach, def, interface))
            is_valid = false;
        else if (!type_is_interface(interface))
            is_valid = diag_error(reach->compiler->diags, def->loc,
                                  "%s cannot implement %s, which is not an interface", def->name,
                                  type_name(interface));
        else if (interface->def == def)
            is_valid =
                diag_error(reach->compiler->diags, def->loc,
                           "inheritance cycle: the interface %s inherits from itself", def->name);
    }
    return is_valid;
}

static void check_override_owners(Diags *diags, Type *type)
{
    VEC_FOR_EACH(override, type->def->overrides) {
        const TypeSig *sig = override.declaration->owner;
        Type *owner = sig ? type_resolve(type->system, sig, type_generics(type)) : type;
        if (!owner->problem && !owner->is_open && !type_can_cast(type, owner))
            diag_error(
                diags, override.declaration->loc,
                "%s cannot override a method of %s, which it neither inherits from nor implements",
                type->def->name, type_name(owner));
    }
}

static void report_violation(Reach *reach, Type *type, SourceLoc loc)
{
    const Problem *violation = type_constraint_violation(type);
    if (violation && !violation->library_lacks) {
        Problem placed = *violation;
        placed.loc = loc;
        chain_report(reach, &placed);
    }
}

static void check_constraints(Reach *reach, Type *open)
{
    report_violation(reach, open, open->def->loc);
    VEC_FOR_EACH(field, open->def->fields)
        report_violation(reach, field_instance(open, field)->type, field->loc);
}

static void check_definition(Reach *reach, TypeDef *def)
{
    Compiler *compiler = reach->compiler;
    Type *type = sample_type(compiler->types, def);
    const Problem *problem = type_problem(type);
    /* A problem with no place of its own is a missing type, which matters only where it is used. */
    if (problem && problem->loc.file) {
        bool is_cycle = type->problem != NULL;
        if (!is_cycle || !reach->has_reported_cycle)
            chain_report(reach, problem);
        reach->has_reported_cycle |= is_cycle;
    }
    if (problem && type_base(type))
        check_supertype(reach, def, type->base);
    if (problem || !check_interfaces(reach, type))
        return;
    if (type_is_enum(type))
        check_enum(compiler->diags, type);
    check_constraints(reach, type_definition(type));
    check_override_owners(compiler->diags, type);
    type_check_overrides(type);
    check_fields(compiler, type_of_def(compiler->types, def));
}

void check_definitions(Reach *reach, Module *module)
{
    reach->current = NULL;
    VEC_FOR_EACH(def, module->types)
        check_definition(reach, def);
}

static void report_problems(Reach *reach, const IrFunc *func, bool thorough)
{
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block) {
            const Problem *problem =
                inst->op == IR_NEED && inst->imm == NEED_ERROR ? inst->origin : NULL;
            if (problem && (thorough || problem->program_lacks))
                chain_report(reach, problem);
        }
    }
}

static void check_method(Reach *reach, Method *method, bool thorough)
{
    IrFunc *func = method_func(reach->compiler, method);
    if (func->symbol.live || !method_def_body(method->def))
        return;
    func_build(reach->compiler, func);
    report_problems(reach, func, thorough);
    IR_FOR_EACH_BLOCK(block, func) {
        if (block->handler && block->handler->filter)
            func_build(reach->compiler, block->handler->filter);
    }
}

void check_unreached_methods(Reach *reach, Module *module, bool thorough)
{
    TypeSystem *types = reach->compiler->types;
    reach->current = NULL;
    VEC_FOR_EACH(def, module->types) {
        Type *type = sample_type(types, def);
        for (uint32_t i = 0; !type->problem && i < def->methods.count; i++) {
            MethodDef *method = def->methods.items[i];
            if (thorough || (!def->generics.count && !method->generics.count))
                check_method(
                    reach,
                    method_instance(type, method, sample_arguments(types, &method->generics)),
                    thorough);
        }
    }
}
