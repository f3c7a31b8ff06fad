#include "frontend/program/function_table.h"

#include "frontend/import/delegates.h"

static bool is_wanted(const Compiler *compiler)
{
    return compiler->function_table && compiler->function_table->symbol.live;
}

void function_table_keep(Reach *reach)
{
    Compiler *compiler = reach->compiler;
    for (uint32_t i = 0; is_wanted(compiler) && i < compiler->addressed_methods.count; i++) {
        Method *method = compiler->addressed_methods.items[i];
        if (method_func(compiler, method)->symbol.live)
            reach_keep_symbol(reach, &closed_entry(compiler, method)->symbol);
    }
}

void function_table_write(Compiler *compiler)
{
    if (!is_wanted(compiler))
        return;
    Table table = {compiler, compiler->function_table, 0};
    VEC_FOR_EACH(method, compiler->addressed_methods) {
        IrFunc *func = method_func(compiler, method);
        if (!func->symbol.live)
            continue;
        table_pointer(&table, &func->symbol, 0);
        table_pointer(&table, &closed_entry(compiler, method)->symbol, 0);
        table_word(&table, method_signature(method)->params.count);
    }
    table_word(&table, 0);
    table.data->read_only = true;
}
