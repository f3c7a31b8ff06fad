/* Reports the calls of reflection that cannot be answered ahead of time, or may not be. One that
 * always throws is an error in the program. Any other gets a warning, as does a dependency, which
 * the user cannot change and which may never make the call. */
#include "frontend/il/decode.h"
#include "frontend/program/chains.h"
#include "frontend/reflection/state.h"

#include <string.h>

typedef enum Certainty {
    FAILS_ALWAYS,
    FAILS_MAYBE,
    FAILS_WITHOUT_LITERAL, /* maybe, unless its first string is a literal */
} Certainty;

typedef struct Hazard {
    const char *method;
    Certainty certainty;
    const char *reason;
} Hazard;

static const char NO_INSTANCE[] =
    "may ask for an instance that was not compiled, and then throws NotSupportedException";
static const char NO_TYPE[] =
    "may ask for a type that was not compiled, and then throws NotSupportedException";
static const char NO_FILE[] = "reads the assembly's file, which a compiled program does not have";
static const char NO_HANDLES[] = "needs handles or tokens, which a compiled program does not have";

static const Hazard HAZARDS[] = {
    {"MakeGenericType", FAILS_MAYBE, NO_INSTANCE},
    {"MakeGenericMethod", FAILS_MAYBE, NO_INSTANCE},
    {"MakeArrayType", FAILS_MAYBE, NO_TYPE},
    {"GetType", FAILS_WITHOUT_LITERAL, NO_TYPE},
    {"Load", FAILS_WITHOUT_LITERAL, "finds only the assemblies that were compiled in"},
    {"GetMethodBody", FAILS_ALWAYS, NO_FILE},
    {"GetReferencedAssemblies", FAILS_ALWAYS, NO_FILE},
    {"get_ModuleVersionId", FAILS_ALWAYS, NO_FILE},
    {"get_MethodHandle", FAILS_ALWAYS, NO_HANDLES},
    {"get_FieldHandle", FAILS_ALWAYS, NO_HANDLES},
    {"ResolveField", FAILS_ALWAYS, NO_HANDLES},
    {"ResolveMember", FAILS_ALWAYS, NO_HANDLES},
    {"ResolveMethod", FAILS_ALWAYS, NO_HANDLES},
    {"ResolveType", FAILS_ALWAYS, NO_HANDLES},
};

static bool has_computed_name(const Reflection *reflection, const IrInst *call, Method *callee)
{
    TypeList params = method_signature(callee)->params;
    for (uint32_t i = 0; i < params.count; i++) {
        if (params.items[i]->kind == ELEMENT_STRING)
            return !instruction_literal(reflection->compiler, call->args[i]);
    }
    return false;
}

/* .NET's own tools for ahead-of-time compilation are silenced by this too. */
static bool is_suppressed(const MethodDef *def)
{
    static const char NAME[] =
        "System.Diagnostics.CodeAnalysis.UnconditionalSuppressMessageAttribute";
    bool is_found = attribute_find(&def->attributes, NAME);
    for (TypeDef *owner = def->owner; owner; owner = owner->enclosing) {
        type_def_load(owner);
        is_found |= attribute_find(&owner->attributes, NAME) != NULL;
    }
    return is_found;
}

/* The IR has no places unless it is for a debugger, so this finds the first such call in the IL. */
static SourceLoc locate_call(Arena *arena, MethodDef *def, const char *name)
{
    const MethodBody *body = method_def_body(def);
    IlInstruction instruction;
    for (uint32_t offset = 0; body && il_decode(body->code, offset, &instruction);
         offset = instruction.next_offset) {
        const Token *token = il_opcode_info(instruction.opcode)->operand == OPERAND_METHOD
                                 ? module_token(def->owner->module, (uint32_t)instruction.operand)
                                 : NULL;
        if (token && token->kind == TOKEN_METHOD && !strcmp(token->member->name, name))
            return method_body_loc(arena, def, body, offset);
    }
    return def->loc;
}

static void report(Reflection *reflection, const IrFunc *func, const Hazard *hazard)
{
    Compiler *compiler = reflection->compiler;
    MethodDef *def = func_own_method(func)->def;
    const Module *module = def->owner->module;
    bool is_programs = module_is_program(reflection, module);
    bool is_error = is_programs && hazard->certainty == FAILS_ALWAYS;
    /* Once for each method of the program, and once for a whole dependency. */
    const char *key = arena_printf(reflection->arena, "%p %s",
                                   is_programs ? (const void *)def : (const void *)module,
                                   is_programs ? hazard->method : "");
    if ((!is_error && is_suppressed(def)) ||
        !g_hash_table_add(reflection->warned, (void *)intern_name(key)))
        return;
    SourceLoc loc = locate_call(reflection->arena, def, hazard->method);
    const char *name = hazard->method + (g_str_has_prefix(hazard->method, "get_") ? 4 : 0);
    if (is_error)
        diag_error(compiler->diags, loc, "%s %s", name, hazard->reason);
    else
        diag_warning(compiler->diags, loc, "%s %s", name, hazard->reason);
    diag_note(compiler->diags, "reached by %s", chain_describe(reflection->arena, func));
}

void warnings_check_call(Reflection *reflection, const IrFunc *func, const IrInst *call,
                         Method *callee)
{
    if (!method_reflects(callee))
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(HAZARDS); i++) {
        const Hazard *hazard = &HAZARDS[i];
        if (!strcmp(hazard->method, callee->def->name) &&
            (hazard->certainty != FAILS_WITHOUT_LITERAL ||
             has_computed_name(reflection, call, callee)))
            report(reflection, func, hazard);
    }
}
