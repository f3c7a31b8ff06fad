/* What the compiled code outside the library says of its use of reflection: the types that it names
 * and makes, its strings, and its delegates. */
#include "frontend/reflection/state.h"
#include "ir/edit.h"

#include <string.h>

Method *instruction_callee(const IrInst *inst)
{
    if (inst->op == IR_CALL_VIRTUAL)
        return ((const Dispatch *)inst->selector->origin)->method;
    const Recipe *recipe = inst->op == IR_CALL ? inst->symbol->origin : NULL;
    return recipe ? recipe->method : NULL;
}

static const IrData *object_of_class(const IrInst *inst, const char *class_name)
{
    const IrData *data = inst->op == IR_ADDRESS && inst->symbol->kind == IR_SYMBOL_DATA
                             ? (const IrData *)inst->symbol
                             : NULL;
    return data && data->object_class && type_is(data->object_class->origin, class_name) ? data
                                                                                         : NULL;
}

const char *instruction_literal(const Compiler *compiler, const IrInst *inst)
{
    enum { MAX_NAME_LENGTH = 1000 };
    const IrData *string = object_of_class(inst, "System.String");
    if (!string)
        return NULL;
    const uint8_t *units = string->bytes + object_bias(compiler) +
                           array_data_offset(compiler, string->object_class->origin);
    g_autofree char *text = g_utf16_to_utf8((const gunichar2 *)units, -1, NULL, NULL, NULL);
    return text && strlen(text) <= MAX_NAME_LENGTH ? intern_name(text) : NULL;
}

Type *instruction_typeof(const IrInst *inst)
{
    const IrData *object = object_of_class(inst, "System.RuntimeType");
    for (uint32_t i = 0; object && i < object->relocs.count; i++) {
        if (object->relocs.items[i].symbol)
            return descriptor_type((IrData *)object->relocs.items[i].symbol);
    }
    return NULL;
}

bool method_reflects(const Method *method)
{
    const char *owner = method->def->owner->name;
    return type_is_from_library(method->owner) &&
           (!strcmp(owner, "System.Type") || !strcmp(owner, "System.RuntimeType") ||
            !strcmp(owner, "System.Activator") || g_str_has_prefix(owner, "System.Reflection.") ||
            g_str_has_prefix(owner, "Kiln.Plugs.Type") ||
            !strcmp(owner, "Kiln.Plugs.AssemblyPlug"));
}

static void name_type(Reflection *reflection, Type *type)
{
    if (!type->is_open && g_hash_table_add(reflection->tokens, type))
        VEC_PUSH(reflection->arena, reflection->named_types, type);
    exposure_raise(reflection, type, EXPOSURE_NAMED);
}

static void note_created(Reflection *reflection, Type *type)
{
    if (g_hash_table_add(reflection->created, type))
        VEC_PUSH(reflection->arena, reflection->created_types, type);
}

static void note_typeof(Reflection *reflection, const Method *user, Type *type)
{
    /* Every record names itself so, whatever the program does with it. */
    if (!strcmp(user->def->name, "get_EqualityContract")) {
        note_created(reflection, type);
        return;
    }
    if (type->is_open && type->def && !type->args.count)
        instances_add_definition(reflection, type, user->def->owner->module);
    if (type_is_from_program(reflection, user->owner))
        name_type(reflection, type);
    /* A dependency's type arguments are most often the program's choice. */
    bool is_argument =
        type_list_contains(user->args, type) || type_list_contains(user->owner->args, type);
    /* A collection that it names is what it makes when the program asks for no particular one. */
    bool is_used = is_argument || !type_is_from_library(type) ||
                   (type->args.count && !type->is_open && type_is_collection(type));
    exposure_raise(reflection, type, is_used ? EXPOSURE_USED : EXPOSURE_MENTIONED);
    guesses_note_mention(reflection, user, type, is_argument ? MENTION_ARGUMENT : MENTION_TYPEOF);
}

static void note_address(Reflection *reflection, const Method *user, const IrInst *inst)
{
    const char *literal = instruction_literal(reflection->compiler, inst);
    Type *type = instruction_typeof(inst);
    if (inst->symbol->kind != IR_SYMBOL_DATA)
        VEC_PUSH(reflection->arena, reflection->delegate_targets, (IrFunc *)inst->symbol);
    if (type)
        note_typeof(reflection, user, type);
    if (literal)
        g_hash_table_add(reflection->literals, (void *)literal);
    if (literal && type_is_from_program(reflection, user->owner))
        VEC_PUSH(reflection->arena, reflection->type_names, literal);
}

static void note_object(Reflection *reflection, const Method *user, Type *type)
{
    bool is_own = !type_is_from_library(type);
    bool is_visible = !type->def || type_def_is_public(type->def);
    if (type_is_from_program(reflection, user->owner) ? is_own || is_visible : is_own && is_visible)
        exposure_raise(reflection, type, EXPOSURE_USED);
    if (is_own || is_visible)
        guesses_note_mention(reflection, user, type, MENTION_OBJECT);
}

static void note_new(Reflection *reflection, const Method *user, Type *type)
{
    note_object(reflection, user, type);
    if (type_is_from_program(reflection, user->owner))
        note_created(reflection, type);
}

static void note_call(Reflection *reflection, const Method *user, Method *callee)
{
    const char *name = callee->def->name;
    if (method_is(callee, "System.Type", "get_FullName") ||
        method_is(callee, "System.Type", "get_AssemblyQualifiedName"))
        reach_keep_symbol(reflection->compiler->reach,
                          &index_data(reflection, INDEX_SHAPES)->symbol);
    bool reflects = method_reflects(callee);
    if (reflects && g_str_has_prefix(name, "MakeGeneric"))
        g_hash_table_add(reflection->generic_makers, user->def->owner->module);
    reflection->lists_types |=
        reflects && (g_str_has_suffix(name, "edTypes") || !strcmp(name, "GetTypes"));
    Type *result = method_signature(callee)->result;
    if (!type_is_from_program(reflection, callee->owner))
        note_object(reflection, user, result);
    if (type_is_from_program(reflection, user->owner) && type_is_collection(result))
        note_created(reflection, result);
    json_note_call(reflection, callee);
}

static void scan_instruction(Reflection *reflection, const IrFunc *func, const IrInst *inst)
{
    const Method *user = func_own_method(func);
    Method *callee = instruction_callee(inst);
    if (callee) {
        note_call(reflection, user, callee);
        warnings_check_call(reflection, func, inst, callee);
    } else if (inst->op == IR_ADDRESS) {
        note_address(reflection, user, inst);
    } else if (inst->op == IR_NEW || inst->op == IR_NEW_ARRAY) {
        note_new(reflection, user, inst->class->origin);
    } else if (inst->op == IR_IS_INSTANCE) {
        note_object(reflection, user, inst->class->origin);
    } else if (inst->op == IR_VIRTUAL_TARGET) {
        VEC_PUSH(reflection->arena, reflection->delegate_selectors, inst->selector);
    }
}

void clues_scan_code(Reflection *reflection)
{
    const Reach *reach = reflection->compiler->reach;
    while (reflection->scanned_count < reach->compiled_count) {
        IrFunc *func = reach->funcs.items[reflection->scanned_count++];
        const Method *method = func_own_method(func);
        if (!method || type_is_from_library(method->owner) || json_is_generated(method))
            continue;
        IR_FOR_EACH_BLOCK(block, func) {
            IR_FOR_EACH_INST(inst, block)
                scan_instruction(reflection, func, inst);
        }
    }
}
