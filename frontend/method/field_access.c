/* The instructions that name a field. */
#include "frontend/import/converted.h"
#include "frontend/import/fixed.h"
#include "frontend/import/intrinsics/intrinsics.h"
#include "frontend/method/importer.h"

#include <string.h>

static bool loads(IlOpcode opcode)
{
    return opcode == IL_LDFLD || opcode == IL_LDSFLD;
}

static bool stores(IlOpcode opcode)
{
    return opcode == IL_STFLD || opcode == IL_STSFLD;
}

/* Keeps the stack right, so that whatever else is missing is found too. */
static void skip_missing_field(Importer *imp, const MemberRef *ref)
{
    IlOpcode opcode = imp->instruction->opcode;
    Type *type = type_resolve(imp->e.types, ref->field_sig, (Generics){0});
    if (type->is_open && ref->owner)
        type = type_substitute(
            type, type_generics(type_resolve(imp->e.types, ref->owner, imp->generics)));
    imp->stack.count -= (uint32_t)il_opcode_info(opcode)->pops;
    if (!stores(opcode))
        stack_push(imp, value_zero(&imp->e, loads(opcode) ? type : type_byref_to(type)));
}

/* The library reads a length as a field. Here it is a LENGTH, which nothing can alias. */
static bool is_length(const Field *field)
{
    return (field->owner->kind == ELEMENT_STRING && !strcmp(field->def->name, "_stringLength")) ||
           (type_is(field->owner, "System.Runtime.CompilerServices.RawArrayData") &&
            !strcmp(field->def->name, "Length"));
}

static void access_place(Importer *imp, Field *field, Place place, Value stored)
{
    Emitter *e = &imp->e;
    IlOpcode opcode = imp->instruction->opcode;
    bool is_converted = field_is_converted(e, field);
    if (imp->prefixes.is_volatile)
        place.flags |= IR_VOLATILE;
    if (loads(opcode)) {
        stack_push(imp, is_converted ? emit_converted_load(e, field, place)
                                     : emit_load(e, field->type, place));
    } else if (!stores(opcode)) {
        Value address = place_address(e, place);
        address.converted = is_converted || field_is_forever_fixed(field) ? field : NULL;
        stack_push(imp, address);
    } else if (is_converted) {
        emit_converted_store(e, field, place, stored);
    } else {
        emit_store(e, field->type, place, stored);
    }
}

/* The address may outlive the frame, so the value is in the image. */
static Value address_of_constant(Emitter *e, Field *field, Value constant)
{
    FieldSymbols *symbols = field_symbols(field);
    if (!symbols->constant) {
        Table table =
            table_begin(e->compiler, arena_printf(e->compiler->arena, "value of %s::%s",
                                                  type_name(field->owner), field->def->name));
        if (constant.kind == VALUE_REF)
            table_pointer(&table, constant.inst->symbol, 0);
        else
            table_word(&table, (uint64_t)constant.inst->imm);
        symbols->constant = table.data;
    }
    return place_address(e, place_at(emit_address(e, &symbols->constant->symbol), 0));
}

static void access_static(Importer *imp, Field *field, Value stored)
{
    Emitter *e = &imp->e;
    Value constant;
    if (!stores(imp->instruction->opcode) && expand_constant_field(e, field, &constant))
        stack_push(imp, loads(imp->instruction->opcode) ? constant
                                                        : address_of_constant(e, field, constant));
    else
        access_place(imp, field,
                     field_is_mapped(field) ? place_at(ir_const(&e->b, IR_PTR, 0), 0)
                                            : place_of_static(e, field),
                     stored);
}

static bool is_struct_itself(Value owner, const Field *field)
{
    return owner.kind == VALUE_STRUCT ||
           (type_is_value(field->owner) && owner.kind != VALUE_NATIVE && owner.kind != VALUE_I8 &&
            owner.kind == value_kind_of(field->owner));
}

static void access_instance(Importer *imp, Field *field, Value owner, Value stored)
{
    Emitter *e = &imp->e;
    IlOpcode opcode = imp->instruction->opcode;
    if (!e->b.func->in_library && type_fields_layout(field->owner)->puns_objects)
        emit_need(e, NEED_PUNNING, NULL);
    if (opcode == IL_LDFLD && is_length(field)) {
        stack_push(imp, value_of(e, emit_length(e, owner)));
    } else if (!is_struct_itself(owner, field)) {
        if (owner.kind == VALUE_REF && owner.type && !e->b.func->in_library &&
            !type_can_cast(owner.type, field->owner) && !type_can_cast(field->owner, owner.type))
            emit_need(e, NEED_PUNNING, NULL);
        access_place(imp, field, place_of_field(e, owner, field), stored);
        /* The address of a field behind a pointer is a pointer (ECMA-335 III.4.11). */
        if (opcode == IL_LDFLDA && owner.kind == VALUE_NATIVE && !stack_peek(imp, 0)->converted)
            stack_push(imp, value_of(e, value_to_native_pointer(e, stack_pop(imp))));
    } else if (opcode == IL_LDFLD && !field_is_converted(e, field)) {
        stack_push(imp, value_field(e, owner, field));
    } else {
        if (opcode != IL_LDFLD)
            emit_tolerated(e, "%s is given a struct, not its address", importer_mnemonic(imp));
        access_place(imp, field, place_offset(place_holding(e, field->owner, owner), field->offset),
                     stored);
    }
}

bool import_field_access(Importer *imp)
{
    Emitter *e = &imp->e;
    IlOpcode opcode = imp->instruction->opcode;
    if (il_opcode_info(opcode)->operand != OPERAND_FIELD)
        return false;
    const Token *token = token_operand(imp, TOKEN_FIELD);
    if (!token)
        return true;
    const Problem *problem;
    Field *field = field_resolve(e->types, token->member, imp->generics, &problem);
    if (field && imp->checks_constraints)
        problem = type_constraint_violation(field->owner);
    if (!field || problem) {
        emit_problem(e, problem);
        skip_missing_field(imp, token->member);
        return true;
    }
    bool names_instance = opcode == IL_LDFLD || opcode == IL_LDFLDA || opcode == IL_STFLD;
    Value stored = stores(opcode) ? stack_pop(imp) : value_void();
    Value owner = names_instance ? stack_pop(imp) : value_void();
    if (stores(opcode))
        emit_fixed_assignment(e, field->def->name, field_placement_attributes(field), stored);
    if (field->def->flags & FIELD_STATIC)
        access_static(imp, field, stored);
    else if (names_instance)
        access_instance(imp, field, owner, stored);
    else
        emit_invalid(e, "%s needs a static field, and %s is not one", importer_mnemonic(imp),
                     field->def->name);
    return true;
}
