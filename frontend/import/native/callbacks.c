/* Calls from native code. Each has an outer function, which is not managed code and only enters and
 * leaves the runtime, around an inner one. */
#include "frontend/import/native/c_abi.h"
#include "frontend/import/native/marshal.h"
#include "frontend/import/native/native.h"
#include "frontend/model/attribute.h"
#include "kiln/entry_points.h"

/* No code is made at run time, so each delegate type has this many entries for its live objects. */
enum { ENTRIES_PER_DELEGATE_TYPE = 64 };

static const char CALLERS_ONLY[] = "System.Runtime.InteropServices.UnmanagedCallersOnlyAttribute";

typedef struct Entry {
    IrFunc *inner;
    IrData *handles; /* a delegate's: the inner function's last argument is the address of one */
    uint32_t index;
} Entry;

static void build_outer(Emitter *e, const Recipe *recipe)
{
    static const IrParam POINTERS[] = {{.type = IR_PTR}, {.type = IR_PTR}};
    static const IrSignature ENTER = {IR_CALL_LEAF, IR_VOID, IR_VOID, POINTERS, 2};
    static const IrSignature LEAVE = {IR_CALL_LEAF, IR_VOID, IR_VOID, POINTERS, 1};
    const Entry *entry = recipe->detail;
    const IrSignature *signature = e->b.func->signature;
    IrInst **args = ARENA_ARRAY(e->compiler->arena, IrInst *, signature->param_count + 1);
    for (uint32_t i = 0; i < signature->param_count; i++)
        args[i] = ir_param(&e->b, i);
    if (entry->handles)
        args[signature->param_count] = ir_address(&e->b, IR_PTR, &entry->handles->symbol,
                                                  (int64_t)entry->index * e->types->pointer_bytes);
    /* C may call back on a thread of its own. */
    if (!e->compiler->program->target.bare_metal)
        emit_need(e, NEED_THREADS, NULL);

    IrInst *transition = ir_slot_address(
        &e->b, ir_slot_new(e->b.func, NULL, (IrLayout){KILN_TRANSITION_BYTES, 16, NULL, 0}));
    emit_c_call(e, "kiln_enter_callback", &ENTER,
                (IrInst *[]){transition, emit_address(e, &e->b.func->symbol)});
    IrInst *results[2] = {ir_call(&e->b, entry->inner, args)};
    if (signature->second_result != IR_VOID)
        results[1] = ir_emit1(&e->b, IR_SECOND_RESULT, signature->second_result, results[0]);
    emit_c_call(e, "kiln_leave_managed", &LEAVE, &transition);
    ir_emit(&e->b, IR_RETURN, IR_VOID, results,
            (signature->result != IR_VOID) + (signature->second_result != IR_VOID));
}

static IrFunc *outer_func(Compiler *compiler, Method *method, const Signature *native, Entry entry)
{
    IrFunc *func =
        generated_func(compiler, arena_printf(compiler->arena, "%s (entry)", method_name(method)),
                       c_signature(compiler, native, IR_CALL_EXPORT),
                       (Recipe){build_outer, .method = method,
                                .detail = arena_copy(compiler->arena, &entry, sizeof entry)});
    func->unmanaged = true;
    func->inlining = IR_INLINE_NEVER;
    return func;
}

static IrFunc *inner_func(Compiler *compiler, const Signature *native, Recipe recipe)
{
    IrFunc *func = generated_func(
        compiler, arena_printf(compiler->arena, "%s (from C)", method_name(recipe.method)),
        c_signature(compiler, native, IR_CALL_EXPORT), recipe);
    func->inlining = IR_INLINE_NEVER;
    return func;
}

bool method_is_native_entry(const Method *method)
{
    return attribute_find(&method->def->attributes, CALLERS_ONLY) != NULL;
}

static void build_method_call(Emitter *e, const Recipe *recipe)
{
    const Signature *signature = method_signature(recipe->method);
    for (uint32_t i = 0; i <= signature->params.count; i++) {
        Type *type = i ? signature->params.items[i - 1] : signature->result;
        if (type->kind != ELEMENT_VOID && type_layout(type)->memory.ref_count)
            emit_invalid(
                e, "%s is UnmanagedCallersOnly, so it must be static and cannot take or give %s",
                method_name(recipe->method), type_name(type));
    }
    emit_c_return(e, signature, emit_call(e, recipe->method, emit_c_parameters(e, signature)));
}

IrFunc *native_entry(Compiler *compiler, Method *method)
{
    MethodSymbols *symbols = method_symbols(method);
    if (symbols->native_entry)
        return symbols->native_entry;
    const Signature *signature = method_signature(method);
    IrFunc *inner = inner_func(compiler, signature, (Recipe){build_method_call, .method = method});
    IrFunc *outer = outer_func(compiler, method, signature, (Entry){.inner = inner});
    AttributeArguments arguments;
    attribute_lookup(compiler->arena, &method->def->attributes, CALLERS_ONLY, 0, &arguments);
    const AttributeValue *name = attribute_named(&arguments, "EntryPoint");
    if (name && name->string && module_role(method->def->owner->module) == MODULE_INPUT) {
        outer->symbol.name = name->string;
        outer->symbol.exported = true;
    }
    return symbols->native_entry = outer;
}

static Marshalling plan_callback(Emitter *e, Method *invoke)
{
    Signature without_this = signature_without_first(method_signature(invoke));
    return marshalling_plan(e, &without_this, invoke->def);
}

static Signature with_handle(Compiler *compiler, Signature native)
{
    Type **params = ARENA_ARRAY(compiler->arena, Type *, native.params.count + 1);
    for (uint32_t i = 0; i < native.params.count; i++)
        params[i] = native.params.items[i];
    params[native.params.count] = type_pointer_to(type_primitive(compiler->types, ELEMENT_I));
    return (Signature){native.result, {params, native.params.count + 1}, false};
}

static void build_delegate_call(Emitter *e, const Recipe *recipe)
{
    Marshalling plan = plan_callback(e, recipe->method);
    Signature native = with_handle(e->compiler, plan.native);
    uint32_t count = plan.native.params.count;
    Value *given = emit_c_parameters(e, &native),
          *args = ARENA_ARRAY(e->compiler->arena, Value, count + 1);
    Value handle =
        emit_load(e, type_primitive(e->types, ELEMENT_I), place_at(given[count].inst, 0));
    args[0] = emit_load(e, recipe->method->owner, place_through(e, handle));
    for (uint32_t i = 0; i < count; i++)
        args[i + 1] = unmarshal_argument(e, &plan.marshallers[i + 1], given[i]);
    Value result = emit_call(e, recipe->method, args);
    for (uint32_t i = 0; i < count; i++)
        unmarshal_finish_argument(e, &plan.marshallers[i + 1]);
    emit_c_return(e, &native, unmarshal_result(e, &plan.marshallers[0], result));
}

/* native int (delegate) */
static void build_binder(Emitter *e, const Recipe *recipe)
{
    Compiler *compiler = e->compiler;
    Method *invoke = recipe->method;
    uint32_t word = e->types->pointer_bytes;
    Signature native = plan_callback(e, invoke).native, extended = with_handle(compiler, native);
    const char *name = arena_printf(compiler->arena, "%s (callbacks)", type_name(invoke->owner));
    Entry entry = {inner_func(compiler, &extended, (Recipe){build_delegate_call, .method = invoke}),
                   ir_data_new(compiler->program, symbol_name(compiler, name),
                               (IrLayout){ENTRIES_PER_DELEGATE_TYPE * word, word, NULL, 0}),
                   0};
    Table entries = table_begin(compiler, name);
    for (; entry.index < ENTRIES_PER_DELEGATE_TYPE; entry.index++)
        table_pointer(&entries, &outer_func(compiler, invoke, &native, entry)->symbol, 0);

    Value args[] = {value_of(e, emit_address(e, &entry.handles->symbol)),
                    value_int32(e, ENTRIES_PER_DELEGATE_TYPE), value_of(e, ir_param(&e->b, 0))};
    IrInst *index = emit_helper(e, HELPER_BIND_CALLBACK, args).inst;
    ir_return(&e->b,
              ir_load(&e->b, IR_PTR,
                      emit_index(e, emit_address(e, &entries.data->symbol), index, word), 0, NULL));
}

Value emit_delegate_pointer(Emitter *e, Type *type, Value delegate)
{
    static const IrParam DELEGATE = {.type = IR_REF};
    static const IrSignature BINDER = {IR_CALL_MANAGED, IR_PTR, IR_VOID, &DELEGATE, 1};
    TypeSymbols *symbols = type_symbols(type);
    if (!symbols->callback_binder)
        symbols->callback_binder = generated_func(
            e->compiler, arena_printf(e->compiler->arena, "%s (bind)", type_name(type)), &BINDER,
            (Recipe){build_binder, .method = type_find_method(type, "Invoke", -1)});
    Choice choice = emit_if(e, emit_is_null(e, delegate.inst), type_primitive(e->types, ELEMENT_I));
    emit_else(e, &choice, value_word(e, 0));
    return emit_end_if(e, &choice,
                       value_of(e, ir_call(&e->b, symbols->callback_binder, &delegate.inst)));
}
