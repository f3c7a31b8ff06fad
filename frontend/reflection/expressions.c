/* System.Linq.Expressions. Its interpreter runs the trees, and uses reflection for their calls. */
#include "frontend/reflection/state.h"

#include <string.h>

/* Plugs would do, but would load this assembly for every program. */
bool expressions_expand_call(Reflection *reflection, Emitter *e, Method *method, Value *args,
                             Value *result)
{
    Type *from_row = library_type(e->types, "Kiln.Plugs.FromRow");
    if (method_is(method, "System.Dynamic.Utils.DelegateHelpers", "CreateObjectArrayDelegate")) {
        *result = emit_call(e, type_find_method(from_row, "Interpreted", 2), args);
        return true;
    }
    if (!method_is(method, "System.Linq.Expressions.Expression", "CreateLambda"))
        return false;
    reflection->lambda_creator =
        module_find_type(method->def->owner->module, NULL,
                         intern_name("System.Linq.Expressions.ExpressionCreator`1"));
    if (!reflection->lambda_creator)
        return false;
    /* The maker takes all but the first argument, which is the delegate's type. */
    Signature signature = signature_without_first(method_signature(method));
    Value maker = emit_call(e, type_find_method(from_row, "LambdaMaker", 1), args);
    *result = emit_indirect_call(e, value_to_native_pointer(e, maker), &signature, args + 1);
    return true;
}

static void add_interpreter_entry(Reflection *reflection, Index index, Type *type)
{
    IrFunc *entry = type->def && !type_problem(type) && type_is_delegate(type)
                        ? interpreter_entry(reflection, type)
                        : NULL;
    if (entry)
        reach_keep_allocated(reflection->compiler->reach, type);
    index_add_for_type(reflection, index, type, pointer_to_function(entry));
}

static void add_lambda_maker(Reflection *reflection, Index index, Type *type)
{
    if (!type->def || type_problem(type) || !type_is_delegate(type))
        return;
    Type *creator = type_instance(type->system, reflection->lambda_creator, (TypeList){&type, 1});
    index_add_for_type(
        reflection, index, type,
        pointer_to_function(method_func(reflection->compiler,
                                        type_find_method(creator, "CreateExpressionFunc", -1))));
}

static void keep_sibling_methods(Reflection *reflection, Type *owner, const Method *method)
{
    VEC_FOR_EACH(def, owner->def->methods) {
        if (def->name != method->def->name ||
            def->sig->param_count != method->def->sig->param_count)
            continue;
        if (def->generics.count)
            instances_keep_method(reflection, owner, def, method->args);
        else
            g_hash_table_add(reflection->tokens, method_of_def(owner, def));
    }
}

/* Each operator puts its own MethodInfo into the tree. To run the tree in memory, the library swaps
 * that for the method of Enumerable with the same name and type arguments. */
static void keep_query_operator(Reflection *reflection, IrFunc *func, const Method *method)
{
    Module *linq = type_system_assembly(reflection->compiler->types, "System.Linq");
    Type *enumerable =
        type_of_def(reflection->compiler->types,
                    module_find_type(linq, NULL, intern_name("System.Linq.Enumerable")));
    VEC_PUSH(reflection->arena, reflection->delegate_targets, func);
    exposure_raise(reflection, enumerable, EXPOSURE_MENTIONED);
    keep_sibling_methods(reflection, enumerable, method);
}

static void note_function(Reflection *reflection, IrFunc *func)
{
    const Method *method = func_own_method(func);
    if (!method)
        return;
    /* This is where the type of a tree's delegate shows. */
    if (type_is(method->owner, "System.Linq.Expressions.Expression`1"))
        exposure_raise(reflection, method->owner->args.items[0], EXPOSURE_USED);
    if (type_is(method->owner, "System.Linq.Queryable"))
        VEC_PUSH(reflection->arena, reflection->query_operators, func);
}

void expressions_keep(Reflection *reflection)
{
    const Funcs *funcs = &reflection->compiler->reach->funcs;
    while (reflection->expression_count < funcs->count)
        note_function(reflection, funcs->items[reflection->expression_count++]);
    VEC_FOR_EACH(func, reflection->query_operators)
        keep_query_operator(reflection, func, func_own_method(func));
    if (index_is_reached(reflection, INDEX_GENERIC_METHODS))
        reflection->query_operators.count = 0;
    index_follow(reflection, INDEX_INTERPRETER_CODE, &reflection->exposed, add_interpreter_entry);
    index_follow(reflection, INDEX_LAMBDA_CODE, &reflection->exposed, add_lambda_maker);
}
