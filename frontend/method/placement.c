/* Objects that are not allocated in the nursery: `allocator.Alloc(() => new T(...))`, and `new`
 * assigned to something that is [ForeverFixed] or [Lockable].
 *
 * A lambda gets a twin, compiled from the same IL, whose last newobj asks a placer for storage. The
 * call site leaves the twin's address in a field that a single-cast delegate does not use. */
#include "frontend/import/fixed.h"
#include "frontend/method/importer.h"
#include "frontend/method/method.h"
#include "frontend/symbols/traces.h"

#include <string.h>

static void build_twin(Emitter *e, const Recipe *recipe)
{
    import_method_body(e, recipe->method, method_def_body(recipe->method->def));
}

static bool takes_placed_lambda(Method *method)
{
    if (method->args.count != 1 || method->def->sig->param_count != 1)
        return false;
    return method_is(method, "Kiln.Fixed", "New") ||
           (!strcmp(method->def->name, "Alloc") &&
            type_can_cast(method->owner, library_type(method->owner->system, "Kiln.IAllocator")));
}

/* The ldftn before the call. C# may keep the delegate in a cache on the way. */
static Method *lambda_before_call(Importer *imp)
{
    for (const IlInstruction *at = imp->instruction; at-- > imp->code.items;) {
        IlOpcode opcode = at->opcode;
        if (opcode == IL_LDFTN) {
            const Token *token =
                module_token(imp->method->def->owner->module, (uint32_t)at->operand);
            const Problem *problem;
            return token && token->kind == TOKEN_METHOD
                       ? method_resolve(imp->e.types, token->member, imp->generics, &problem)
                       : NULL;
        }
        bool is_caching = opcode == IL_NEWOBJ || opcode == IL_DUP || opcode == IL_STSFLD ||
                          opcode == IL_STFLD || opcode == IL_CONSTRAINED ||
                          (opcode == IL_STLOC && at[1].opcode == IL_STFLD) ||
                          (opcode == IL_LDLOC && at > imp->code.items && at[-1].opcode == IL_STFLD);
        if (!is_caching)
            break;
    }
    return NULL;
}

static bool is_placing_form(Importer *imp, Method *lambda)
{
    const MethodBody *body = method_def_body(lambda->def);
    IlInstruction previous = {0}, current = {0};
    uint32_t returns = 0;
    for (uint32_t offset = 0; body && offset < body->code.size_bytes;
         offset = current.next_offset) {
        previous = current;
        if (!il_decode(body->code, offset, &current))
            return false;
        returns += current.opcode == IL_RET;
        IlOperand operand = il_opcode_info(current.opcode)->operand;
        if (operand == OPERAND_BRANCH32 && current.operand == body->code.size_bytes - 1)
            return false;
    }
    if (returns != 1 || current.opcode != IL_RET || previous.opcode != IL_NEWOBJ ||
        lambda->def->sig->param_count)
        return false;
    const Token *token = module_token(lambda->def->owner->module, (uint32_t)previous.operand);
    Type *made = token && token->kind == TOKEN_METHOD && token->member->owner
                     ? type_resolve(imp->e.types, token->member->owner, method_generics(lambda))
                     : NULL;
    return made && (made->kind == ELEMENT_OBJECT ||
                    (made->kind == ELEMENT_CLASS && !type_is_delegate(made)));
}

static void attach_twin(Importer *imp, Value delegate, Type *delegate_type)
{
    static const IrParam TARGET_AND_PLACER[] = {{.type = IR_REF}, {.type = IR_REF}};
    static const IrSignature TWIN = {IR_CALL_MANAGED, IR_REF, IR_VOID, TARGET_AND_PLACER, 2};
    Emitter *e = &imp->e;
    Method *lambda = lambda_before_call(imp);
    if (!lambda || !is_placing_form(imp, lambda)) {
        emit_invalid(e, "an allocator needs a lambda of the form () => new T(...), for a class T, "
                        "written in the call");
        return;
    }
    MethodSymbols *symbols = method_symbols(lambda);
    if (!symbols->placing_twin) {
        symbols->placing_twin = generated_func(e->compiler, method_name(lambda), &TWIN,
                                               (Recipe){build_twin, .method = lambda});
        symbols->placing_twin->in_library = false;
        func_describe_for_traces(e->compiler, symbols->placing_twin, lambda);
    }
    emit_set_field(e, delegate, delegate_type, "_invocationCount",
                   value_of(e, emit_address(e, &symbols->placing_twin->symbol)));
}

bool import_placed_construction(Importer *imp, Method *constructor, Value *args)
{
    Emitter *e = &imp->e;
    const Recipe *recipe = e->b.func->symbol.origin;
    if (recipe->build != build_twin || imp->instruction != &imp->code.items[imp->code.count - 2])
        return false;
    Type *type = constructor->owner;
    emit_need(e, NEED_ALLOCATED, type);
    Method *place = type_find_method(library_type(e->types, "Kiln.Runtime.IPlacer"), "Place", 1);
    Value object = emit_virtual_call(
        e, place, (Value[]){value_of(e, ir_param(&e->b, 1)), value_type_descriptor(e, type)});
    object.type = type;
    emit_constructor_call(e, constructor, object, args);
    stack_push(imp, object);
    return true;
}

static const Attributes *setter_attributes(const MethodDef *setter)
{
    for (uint32_t i = 0; i < setter->owner->properties.count; i++) {
        const PropertyDef *property = &setter->owner->properties.items[i];
        if (property->setter && property->setter->name == setter->name)
            return &property->attributes;
    }
    return NULL;
}

void import_placed_arguments(Importer *imp, Method *method, const Value *args)
{
    const MethodDef *def = method->def;
    if (imp->e.b.func->in_library)
        return;
    uint32_t count = def->sig->param_count;
    if (takes_placed_lambda(method) && !takes_placed_lambda(imp->method)) {
        TypeList params = method_signature(method)->params;
        attach_twin(imp, args[0], params.items[params.count - 1]);
    }
    for (uint32_t i = 0; i < count; i++)
        emit_fixed_assignment(&imp->e,
                              def->params[i + 1].name ? def->params[i + 1].name : def->name,
                              &def->params[i + 1].attributes, args[i]);
    const Attributes *property =
        count && g_str_has_prefix(def->name, "set_") ? setter_attributes(def) : NULL;
    if (property)
        emit_fixed_assignment(&imp->e, def->name + strlen("set_"), property, args[count - 1]);
}
