/* The methods of Kiln.Plugs.Compiler: what the plugs cannot say in IL. */
#include "frontend/dotnet/expansion.h"
#include "frontend/import/delegates.h"

bool expand_move_bytes(Call *call)
{
    Emitter *e = call->emitter;
    ir_emit3(&e->b, IR_COPY_BYTES, IR_VOID, value_to_address(e, call->args[0]),
             value_to_address(e, call->args[1]), value_to_word(e, call->args[2], false));
    return true;
}

bool expand_clear_bytes(Call *call)
{
    Emitter *e = call->emitter;
    ir_emit3(&e->b, IR_SET_BYTES, IR_VOID, value_to_address(e, call->args[0]),
             ir_const(&e->b, IR_I8, 0), value_to_word(e, call->args[1], false));
    return true;
}

bool expand_run_static_constructors(Call *call)
{
    emit_construction_checks(call->emitter, call->args[0]);
    return true;
}

bool expand_only_reads(Call *call)
{
    Emitter *e = call->emitter;
    Type *delegate = method_signature(call->method)->params.items[0];
    Callee callee = callee_of_delegate(e, type_find_method(delegate, "Invoke", -1), call->args);
    IrInst *test = ir_emit1(&e->b, IR_ONLY_READS, IR_BOOL, callee.target);
    test->candidates = callee.candidates;
    test->alias = element_alias(e->compiler, call->method->args.items[0]);
    call->result = value_of(e, ir_resize(&e->b, test, IR_I32, false));
    return true;
}

bool expand_literals(Call *call)
{
    Emitter *e = call->emitter;
    Table *literals = &call->dotnet->literals;
    if (!literals->data) {
        *literals = table_begin(e->compiler, "string literals");
        table_pointer(literals, NULL, 0);
    }
    call->result = value_of(e, emit_address(e, &literals->data->symbol));
    return true;
}

/* The table is written anew each time that more code has been reached. */
void dotnet_list_literals(Compiler *compiler, Dotnet *dotnet)
{
    Table *literals = &dotnet->literals;
    if (!literals->data)
        return;
    IrClass *string = type_class(compiler, type_primitive(compiler->types, ELEMENT_STRING));
    literals->data->layout.size_bytes = 0;
    literals->data->relocs.count = 0;
    VEC_FOR_EACH(data, compiler->program->data)
        if (data->symbol.live && data->object_class == string)
            table_pointer(literals, &data->symbol, 0);
    table_pointer(literals, NULL, 0);
}
