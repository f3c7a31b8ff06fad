/* The settings of a project's runtimeconfig.json. .NET's host stores them all in AppContext before
 * Main. Here they are code in AppContext.GetData, so a program that never asks pays nothing. */
#include "frontend/dotnet/expansion.h"
#include "frontend/import/calls.h"

static void store_if_named(Emitter *e, Place result, Value name, const char *setting)
{
    Type *string = type_primitive(e->types, ELEMENT_STRING);
    g_auto(GStrv) parts = g_strsplit(setting, "=", 2);
    Value is_named = emit_call(e, type_find_method(string, "op_Equality", 2),
                               (Value[]){name, value_string(e, parts[0])});
    Choice choice = emit_if(e, emit_is_not_zero(e, is_named.inst), NULL);
    emit_store(e, string, result, value_string(e, parts[1]));
    emit_end_if(e, &choice, value_void());
}

/* What the program has stored itself comes first. */
bool expand_setting(Call *call)
{
    Emitter *e = call->emitter;
    const char *const *settings = e->compiler->settings;
    if (!settings || e->method != call->method)
        return false;
    const Signature *signature = method_signature(call->method);
    Callee original = {signature, .func = method_original_func(e->compiler, call->method)};
    Value stored = emit_callee(e, original, call->args);
    Place result = place_holding(e, signature->result, stored);
    Choice choice = emit_if(e, emit_is_null(e, stored.inst), NULL);
    for (; *settings; settings++)
        store_if_named(e, result, call->args[0], *settings);
    emit_end_if(e, &choice, value_void());
    call->result = emit_load(e, signature->result, result);
    return true;
}

bool expand_utf7_switch(Call *call)
{
    Emitter *e = call->emitter;
    call->result = value_int32(
        e, compiler_switch(e->compiler, "System.Text.Encoding.EnableUnsafeUTF7Encoding", false));
    return true;
}
