/* Verifies the instructions that load, store or take the address of something. */
#include "frontend/rings/verifier.h"

#include <string.h>

/* The value that a byref points at. */
static Item item_behind(Verifier *v, Item byref, Type *type)
{
    Item item = item_of_type(v, type);
    if (item.kind == ITEM_BYREF)
        item.address = byref.contents;
    if (item.kind == ITEM_BYREF || type_is_byref_like(type))
        item.contents = byref.contents;
    return item;
}

static Item load_holder(Verifier *v, Holder *holder)
{
    Item item = item_of_type(v, holder->type);
    item.contents = holder->contents;
    item.is_this = holder == v->holders && !method_is_static(v->method);
    if (item.kind == ITEM_BYREF) {
        item.address = holder->address;
        item.is_readonly = holder->is_readonly;
        item.takes_returned = holder->takes_returned;
    }
    return item;
}

static void store_holder(Verifier *v, Holder *holder)
{
    Item item = item_pop(v);
    item_require(v, item, holder->type);
    holder_weaken(v, holder, item.address, item.contents);
    v->holders_changed |= (item.is_readonly && !holder->is_readonly) || holder->takes_returned;
    holder->is_readonly |= item.is_readonly;
    holder->takes_returned = false;
}

static void verify_variable(Verifier *v, bool is_argument)
{
    IlOpcode opcode = v->instruction.opcode;
    uint64_t index = (uint64_t)v->instruction.operand + (is_argument ? 0 : v->argument_count);
    if (index >= (is_argument ? v->argument_count : v->holder_count)) {
        verifier_refuse_invalid(v);
        return;
    }
    Holder *holder = &v->holders[index];
    if (opcode == IL_LDARG || opcode == IL_LDLOC)
        item_push(v, load_holder(v, holder));
    else if (index == 0 && !method_is_static(v->method))
        verifier_refuse(v, "change its own 'this'");
    else if (opcode == IL_STARG || opcode == IL_STLOC)
        store_holder(v, holder);
    else if (item_of_type(v, holder->type).kind == ITEM_BYREF)
        verifier_refuse(v, "take the address of a managed pointer");
    else
        item_push(v, (Item){.kind = ITEM_BYREF,
                            .type = holder->type,
                            .address = ESCAPE_NOWHERE,
                            .contents = holder->contents,
                            .holder = holder});
}

/* The type that ends a mnemonic such as ldind.u2, up to its size. NULL for `.ref`. */
static Type *type_in_mnemonic(Verifier *v)
{
    const char *mnemonic = il_opcode_info(v->instruction.opcode)->mnemonic;
    switch (mnemonic[strlen(mnemonic) - 1]) {
    case '1':
        return type_primitive(v->types, ELEMENT_I1);
    case '2':
        return type_primitive(v->types, ELEMENT_I2);
    case '4':
        return type_primitive(v->types, ELEMENT_I4);
    case '8':
        return type_primitive(v->types, ELEMENT_I8);
    case 'i':
        return type_primitive(v->types, ELEMENT_I);
    default:
        return NULL;
    }
}

/* Requires that the instruction's own type suits memory that holds `actual`. */
static void check_access_type(Verifier *v, Type *actual)
{
    bool has_token = il_opcode_info(v->instruction.opcode)->operand == OPERAND_TYPE;
    Type *written = has_token ? verifier_type_operand(v) : type_in_mnemonic(v);
    bool are_objects = type_is_reference(actual) && (!written || type_is_reference(written));
    if (!are_objects && !(written && types_are_alike(actual, written)))
        verifier_refuse(v, "access a %s as %s", type_name(actual),
                        written ? type_name(written) : "an object");
}

static void verify_indirect_load(Verifier *v)
{
    Item byref = item_pop_byref(v, false);
    check_access_type(v, byref.type);
    item_push(v, item_behind(v, byref, byref.type));
}

static void store_indirect(Verifier *v, Item value)
{
    Item byref = item_pop_byref(v, true);
    check_access_type(v, byref.type);
    item_require(v, value, byref.type);
    item_store_through(v, byref, item_escape(value));
}

static void verify_copy(Verifier *v)
{
    verify_indirect_load(v);
    store_indirect(v, item_pop(v));
}

/* The element type of the vector under an index. NULL if the path ends here. */
static Type *pop_vector(Verifier *v, bool has_index)
{
    if (has_index)
        item_pop_number(v);
    Item array = item_pop(v);
    if (array.kind != ITEM_OBJECT || (array.type && array.type->kind != ELEMENT_SZARRAY))
        verifier_refuse(v, "use %s as an array", item_describe(v, array));
    /* With null, the instruction is sure to throw. */
    v->has_stopped |= !array.type;
    return v->has_stopped ? NULL : array.type->element;
}

static void verify_element_load(Verifier *v)
{
    Type *element = pop_vector(v, true);
    if (!element)
        return;
    check_access_type(v, element);
    Item address = {.kind = ITEM_BYREF, .type = element, .is_readonly = v->has_readonly_prefix};
    if (v->instruction.opcode != IL_LDELEMA) {
        item_push(v, item_of_type(v, element));
        return;
    }
    /* The element's type is checked at run time, unless the address is only for reading. */
    if (!address.is_readonly)
        address.type = verifier_type_operand(v);
    item_push(v, address);
}

static void verify_element_store(Verifier *v)
{
    Item value = item_pop(v);
    Type *element = pop_vector(v, true);
    if (!element)
        return;
    check_access_type(v, element);
    item_require(v, value, element);
}

static Field *field_operand(Verifier *v)
{
    const Token *token = verifier_token(v, TOKEN_FIELD);
    if (token && token->member->owner)
        verifier_type(v, token->member->owner);
    const Problem *problem = NULL;
    Field *field = token ? field_resolve(v->types, token->member, v->generics, &problem) : NULL;
    v->has_stopped |= !field;
    return field;
}

/* Where the field is, as a byref. */
static Item pop_field_place(Verifier *v, Field *field, bool has_owner)
{
    Item place = {.kind = ITEM_BYREF, .type = field->type};
    Item owner = has_owner ? item_pop(v) : (Item){0};
    Type *receiver = NULL;
    if (field->def->flags & FIELD_STATIC) {
        place.field = field;
    } else if (!has_owner) {
        verifier_refuse(v, "use the instance field %s as a static one", field->def->name);
    } else if (!type_is_value(field->owner)) {
        item_require(v, owner, field->owner);
        receiver = owner.type;
    } else {
        bool is_copy = owner.kind != ITEM_BYREF && v->instruction.opcode == IL_LDFLD;
        item_require(v, owner, is_copy ? field->owner : type_byref_to(field->owner));
        place = (Item){.kind = ITEM_BYREF,
                       .type = field->type,
                       .address = owner.address,
                       .contents = owner.contents,
                       .is_readonly = owner.is_readonly,
                       .takes_returned = owner.takes_returned,
                       .holder = owner.holder};
    }
    verifier_check_member(v, field->def->owner, field->def->name, field->def->flags, receiver);
    place.is_readonly |= field->def->flags & FIELD_INIT_ONLY &&
                         field->def->owner->module != v->method->def->owner->module;
    return place;
}

static void verify_field(Verifier *v)
{
    IlOpcode opcode = v->instruction.opcode;
    Field *field = field_operand(v);
    if (!field)
        return;
    bool stores = opcode == IL_STFLD || opcode == IL_STSFLD;
    Item value = stores ? item_pop(v) : (Item){0};
    Item place = pop_field_place(v, field, opcode <= IL_STFLD);
    bool is_readonly_byref = attribute_find(&field->def->attributes,
                                            "System.Runtime.CompilerServices.IsReadOnlyAttribute");
    if (stores) {
        if (place.is_readonly || (value.is_readonly && !is_readonly_byref))
            verifier_refuse(v, "write to %s, which is read-only here", field->def->name);
        item_require(v, value, field->type);
        item_store_through(v, place, item_escape(value));
    } else if (opcode == IL_LDFLD || opcode == IL_LDSFLD) {
        Item loaded = item_behind(v, place, field->type);
        loaded.is_readonly = loaded.kind == ITEM_BYREF && is_readonly_byref;
        item_push(v, loaded);
    } else if (item_of_type(v, field->type).kind == ITEM_BYREF) {
        verifier_refuse(v, "take the address of a managed pointer");
    } else {
        place.contents = type_is_byref_like(field->type) ? place.contents : ESCAPE_ANYWHERE;
        item_push(v, place);
    }
}

bool verify_storage(Verifier *v)
{
    IlOpcode opcode = v->instruction.opcode;
    IlOperand operand = il_opcode_info(opcode)->operand;
    if (operand == OPERAND_ARG16 || operand == OPERAND_LOCAL16)
        verify_variable(v, operand == OPERAND_ARG16);
    else if (operand == OPERAND_FIELD)
        verify_field(v);
    else if ((opcode >= IL_LDIND_I1 && opcode <= IL_LDIND_REF) || opcode == IL_LDOBJ)
        verify_indirect_load(v);
    else if ((opcode >= IL_STIND_REF && opcode <= IL_STIND_R8) || opcode == IL_STIND_I ||
             opcode == IL_STOBJ)
        store_indirect(v, item_pop(v));
    else if (opcode == IL_CPOBJ)
        verify_copy(v);
    else if (opcode == IL_INITOBJ)
        check_access_type(v, item_pop_byref(v, true).type);
    else if ((opcode >= IL_LDELEMA && opcode <= IL_LDELEM_REF) || opcode == IL_LDELEM)
        verify_element_load(v);
    else if ((opcode >= IL_STELEM_I && opcode <= IL_STELEM_REF) || opcode == IL_STELEM)
        verify_element_store(v);
    else if (opcode == IL_LDLEN && pop_vector(v, false))
        item_push(v, (Item){.kind = ITEM_NUMBER});
    else
        return opcode == IL_LDLEN;
    return true;
}
