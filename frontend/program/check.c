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
        args[i] = type_primitive(types, param->flags & GENERIC_STRUCT ? ELEMENT_I4 : ELEMENT_OBJECT);
    }
    return (TypeList){args, params->count};
}

static Type *sample_type(TypeSystem *types, TypeDef *def)
{
    type_def_load(def);
    return type_instance(types, def, sample_arguments(types, &def->generics));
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
    if (problem)
        return;
    type_check_overrides(type);
    VEC_FOR_EACH(field, def->fields)
        field_check_conversion(compiler, field_instance(type_instance(compiler->types, def, (TypeList){0}), field));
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
            const Problem *problem = inst->op == IR_UNSUPPORTED && inst->imm == NEED_ERROR ? inst->origin : NULL;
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
                check_method(reach, method_instance(type, method, sample_arguments(types, &method->generics)), thorough);
        }
    }
}
